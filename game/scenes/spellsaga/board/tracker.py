"""The face-down piles in order, with each card that the player can place."""

from itertools import groupby
from typing import NamedTuple

from pygame import FRect

from game.scenes.client import Client
from game.scenes.menu.dialog import Dialog
from game.scenes.spellsaga.board.unseen import UnseenCards
from game.scenes.spellsaga.cards import faces, odds
from game.scenes.spellsaga.cards.sheet import Sheet
from game.spellsaga.rules import secrecy
from game.spellsaga.rules.secrecy import View, is_known
from game.spellsaga.rules.state import Zone
from game.ui import theme
from game.ui.drawing.canvas import Align, Canvas, around
from game.ui.input.cursor import Spot
from game.ui.input.inputs import NOWHERE, Command, Hover, Input
from game.ui.widgets.controls import Button, Controls

_SIZE = (52, 71)
_ROW = 77
_ACROSS = 19
_SHELVES = {
    Zone.DECK: ("Deck, from the top", 3),
    Zone.SOURCE: ("Source, spent from the left", 1),
    Zone.ARMOR: ("Armor, lost from the left", 1),
}


class Slot(NamedTuple):
    card: str | None  # `None` is an unknown card, or in a long pile a run of them
    size: int
    zone: Zone
    rect: FRect


class Tracker(Dialog):
    def __init__(self, client: Client, view: View) -> None:
        depths = {
            zone: max(1, min(most, -(-len(view.state.pile(zone)) // _ACROSS)))
            for zone, (_, most) in _SHELVES.items()
        }
        super().__init__(client, "What you know", 1160, 276 + sum(depths.values()) * _ROW)
        self._view, self._pointer = view, NOWHERE
        self._labels: list[tuple[str, float]] = []
        self.slots: list[Slot] = []
        y = self.rect.y + 100
        for zone, (label, _) in _SHELVES.items():
            self._labels.append((f"{label} ({len(view.state.pile(zone))})", y))
            self._shelve(zone, y + 14, depths[zone])
            y += 30 + depths[zone] * _ROW
        done = FRect(self.rect.right - 200, self.rect.bottom - 70, 170, 44)
        self.controls = Controls(
            Button("Close", done, client.stack.pop, primary=True, shortcut=Command.BACK),
            Button(
                "Not yet seen",
                FRect(self.rect.right - 250, self.rect.y + 26, 220, 40),
                lambda: client.stack.push(UnseenCards(client, view)),
                caption=lambda: f"Not yet seen ({len(view.state.unknown)})",
            ),
        )

    def _shelve(self, zone: Zone, top: float, rows: int) -> None:
        entries: list[tuple[str | None, int]] = []
        pile = self._view.state.pile(zone)
        for known, run in groupby(pile, is_known):
            cards = list(run)
            if known or len(pile) <= rows * _ACROSS:
                entries += [(card if known else None, 1) for card in cards]
            else:
                entries.append((None, len(cards)))
        across = max(_ACROSS, -(-len(entries) // rows))
        step = (self.rect.w - 64 - _SIZE[0]) / (across - 1)
        for index, (card, size) in enumerate(entries):
            row, column = divmod(index, across)
            at = round(self.rect.x + 32 + column * step), top + row * _ROW
            self.slots.append(Slot(card, size, zone, FRect(at, _SIZE)))

    def spots(self) -> list[Spot]:
        return super().spots() + [Spot(slot.card, slot.rect) for slot in self.slots if slot.card]

    def handle(self, given: Input) -> None:
        if isinstance(given, Hover):
            self._pointer = given.at
        super().handle(given)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        view, left = self._view, self.rect.x + 32
        for label, y in self._labels:
            canvas.text(label, theme.LABEL, (left, y))
        for card, size, zone, rect in self.slots:
            if card:
                faces.draw_plain(canvas, view.deck, view.deck[card], rect)
                cost, at = view.deck[card].cost, (rect.centerx, rect.bottom - 14)
                canvas.text("–" if cost is None else str(cost), theme.STRONG, at, Align.CENTRE)
            else:
                faces.draw_back(canvas, rect, zone)
            if size > 1:
                canvas.box(around(rect.center, 40, 24), "#0d0a14e0", radius=8)
                canvas.text(f"{size} ?", theme.STRONG, rect.center, Align.CENTRE)
        chances = {least: secrecy.cut_odds(view, least) for least in range(1, 11)}
        cuts = "    ".join(f"{n}+: {odds.percent(p)}" for n, p in chances.items() if p or n == 1)
        canvas.text(f"The odds of a cut    {cuts}", theme.SMALL, (left, self.rect.bottom - 60))
        note = "A card seen as it cycles can be followed until the deck is next shuffled."
        canvas.text(note, theme.NOTE, (left, self.rect.bottom - 38))
        under = (slot for slot in reversed(self.slots) if slot.rect.collidepoint(self._pointer))
        if (slot := next(under, None)) and slot.card:
            Sheet(slot.rect, view, slot.card).draw(canvas)
