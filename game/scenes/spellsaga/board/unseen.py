"""The tracker's second page: the cards that lie face down where the player cannot tell."""

from collections import Counter
from itertools import groupby
from typing import NamedTuple

from pygame import FRect

from game.core.words import capitalised
from game.scenes.client import Client
from game.scenes.menu.dialog import Dialog
from game.scenes.spellsaga.cards import faces
from game.scenes.spellsaga.cards.sheet import Sheet
from game.scenes.spellsaga.hand.layout import KINDS
from game.spellsaga.cards.terms import CardType
from game.spellsaga.rules.secrecy import View
from game.spellsaga.text.phrases import plural
from game.ui import theme
from game.ui.drawing.canvas import Align, Canvas, Skin
from game.ui.input.cursor import Spot
from game.ui.input.inputs import NOWHERE, Command, Hover, Input
from game.ui.widgets.controls import Button, Controls

_COLUMN, _ROW = 190, 27
_LIST = 1160, 490  # at its largest
_FEWEST_ROWS = 6
_NOTE = "They lie in the deck, Source or armor. A shuffle brings seen cards back to this list."


class Unseen(NamedTuple):
    card: str
    copies: int


class Line(NamedTuple):
    kind: CardType
    entry: Unseen | None  # `None` is the kind's heading
    rect: FRect


def unseen(view: View) -> list[Unseen]:
    """By kind, cost and name. A chapter that is still set aside is not among them."""
    deck = view.deck
    copies = Counter(deck.originals.get(card, card) for card in view.state.unknown)

    def order(card: str) -> tuple[int, int, str, str]:
        return KINDS.index(deck[card].kind), deck[card].cost or 0, deck[card].name, card

    return [Unseen(card, copies[card]) for card in sorted(copies, key=order)]


class UnseenCards(Dialog):
    def __init__(self, client: Client, view: View) -> None:
        entries, row = unseen(view), int(_ROW * client.text_size)
        across = int(_LIST[0] / (_COLUMN * client.text_size))
        # Each kind needs a line for its heading, and may need a blank one before it.
        needed = len(entries) + 2 * len({view.deck[each.card].kind for each in entries})
        down = min(_LIST[1] // row, max(_FEWEST_ROWS, -(-needed // across)))
        super().__init__(client, "Not yet seen", _LIST[0] + 60, 190 + down * row)
        self._view, self._pointer, self._page = view, NOWHERE, 0
        self._style = theme.SMALL.sized(15).times(client.text_size)
        self.pages = self._paginated(entries, across, down, row)
        done = FRect(self.rect.right - 200, self.rect.bottom - 70, 170, 44)
        back = Button("Back", done, client.stack.pop, primary=True, shortcut=Command.BACK)
        more = Button("More", done.move(-180, 0), self._turn, caption=self._page_number)
        self.controls = Controls(back, *[more] * (len(self.pages) > 1))

    def _paginated(
        self, cards: list[Unseen], across: int, down: int, height: int
    ) -> list[list[Line]]:
        width = _LIST[0] // across
        pages: list[list[Line]] = [[]]
        index, deck = 0, self._view.deck
        for kind, entries in groupby(cards, lambda each: deck[each.card].kind):
            index += index % down == down - 1  # no heading ends a column
            for entry in (None, *entries):
                page, place = divmod(index, across * down)
                column, row = divmod(place, down)
                at = self.rect.x + 34 + column * width, self.rect.y + 98 + row * height
                pages += [[]] * (page == len(pages))
                pages[page].append(Line(kind, entry, FRect(at, (width - 8, height - 2))))
                index += 1
        return pages

    def _page_number(self) -> str:
        return f"More ({self._page + 1} of {len(self.pages)})"

    def _turn(self) -> None:
        self._page = (self._page + 1) % len(self.pages)

    def spots(self) -> list[Spot]:
        lines = self.pages[self._page]
        return super().spots() + [Spot(each.entry.card, each.rect) for each in lines if each.entry]

    def handle(self, given: Input) -> None:
        if isinstance(given, Hover):
            self._pointer = given.at
        super().handle(given)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        lines = self.pages[self._page]
        for line in lines:
            self._draw_line(canvas, line)
        note = _NOTE if lines else "You can place every card."
        canvas.text(note, theme.NOTE, (self.rect.x + 34, self.rect.bottom - 48))
        for _, entry, rect in lines:
            if entry and rect.collidepoint(self._pointer):
                Sheet(rect, self._view, entry.card).draw(canvas)

    def _draw_line(self, canvas: Canvas, line: Line) -> None:
        kind, entry, rect = line
        deck, style = self._view.deck, self._style
        if entry is None:
            count = sum(deck[card].kind is kind for card in self._view.state.unknown)
            noun = {CardType.HERO: "ally", CardType.STORY: "story card"}.get(kind, kind.value)
            heading = theme.LABEL.sized(style.size + 1).coloured(faces.HUES[kind])
            canvas.text(f"{capitalised(plural(noun))} ({count})", heading, rect.midleft)
            return
        card = deck[entry.card]
        canvas.skin(Skin(f"spell/plate-{kind}", 7), rect, "#b4b0bc")
        if card.cost is not None:
            faces.draw_cost(canvas, card, (rect.x + rect.h / 2, rect.centery), rect.h)
        left, right = rect.x + rect.h + 4, rect.right - 6
        if entry.copies > 1:
            right = canvas.text(f"×{entry.copies}", style, (right, rect.centery), Align.RIGHT).x - 4
        canvas.text(card.name, style, (left, rect.centery), room=right - left)
