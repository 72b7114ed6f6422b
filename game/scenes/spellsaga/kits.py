"""Choosing a starting kit, as a deck is about to begin."""

from collections.abc import Callable, Container
from dataclasses import dataclass

from pygame import FRect

from game.content.decks.kits import kitted
from game.scenes.client import Client
from game.scenes.menu.dialog import Dialog
from game.scenes.spellsaga.cards import faces, gallery
from game.scenes.spellsaga.cards.sheet import printed
from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.faces import Card
from game.spellsaga.cards.kits import Kit
from game.spellsaga.text import wording
from game.ui import theme
from game.ui.drawing import text
from game.ui.drawing.canvas import PLAQUE, Align, Canvas, around
from game.ui.input.inputs import Command
from game.ui.widgets.controls import Button, Controls, Widget

_ROW, _WIDEST, _GAP, _PAD = 1190, 350, 16, 12
_TILE_HEIGHT = 510
_PICTURE = 60, 210  # its least and greatest height
_PROSE = theme.Style(theme.Face.ITALIC, 16)
_RULES = theme.SMALL.coloured(theme.GOLD)


def cover(deck: Deck, kit: Kit) -> Card:
    return deck[kit.cover or next(iter(kit.dealt), deck.item.id)]


def draw_seal(canvas: Canvas, plate: FRect) -> None:
    """On the picture of something that has been won."""
    at = plate.right - 20, plate.y + 20
    canvas.box(around(at, 28), "#17381f", theme.GOOD, radius=14, line=2)
    faces.draw_icon(canvas, "tick", at, 17, theme.GOOD)


@dataclass(eq=False)
class KitCard(Widget):
    """A card that a kit starts with. Pointing at it shows its text."""

    deck: Deck
    card: str
    on_click: Callable[[], None]
    is_crowded: bool  # so that its name would be cut by the next card

    def activate(self) -> None:
        self.on_click()

    def draw(self, canvas: Canvas, lit: bool, focused: bool) -> None:
        if lit:
            canvas.halo(self.rect, theme.GOLD, 8)
        draw = faces.draw_plain if self.is_crowded else faces.draw_card
        draw(canvas, self.deck, self.deck[self.card], self.rect)


class KitChoice(Dialog):
    def __init__(
        self,
        client: Client,
        deck: Deck,
        chosen: str | None,
        won: Container[str],
        set_out: Callable[[str], None],
    ) -> None:
        step = min(_WIDEST, (_ROW + _GAP) / len(deck.kits))
        row = step * len(deck.kits) - _GAP
        super().__init__(client, "Choose your kit", max(560, row + 60), _TILE_HEIGHT + 180)
        self._deck, self._won, self._set_out = deck, won, set_out
        self.chosen = chosen or deck.kits[0].id
        first = FRect(self.rect.centerx - row / 2, self.rect.y + 94, step - _GAP, _TILE_HEIGHT)
        self._tiles = [(kit, first.move(step * n, 0)) for n, kit in enumerate(deck.kits)]
        x, y = self.rect.centerx, self.rect.bottom - 44
        self.controls = Controls(
            *(widget for tile in self._tiles for widget in self._widgets(*tile)),
            Button("Back", around((x - 120, y), 220, 44), client.stack.pop, shortcut=Command.BACK),
            Button("Set out", around((x + 120, y), 220, 44), self._agree, primary=True),
        )

    def _widgets(self, kit: Kit, tile: FRect) -> list[Widget]:
        def choose() -> None:
            self.chosen = kit.id

        deck, (width, height) = kitted(self._deck, kit.id), faces.CARD
        cards = deck.item.id, *kit.play, *kit.hand
        step = min(width + 6, (tile.w - 2 * _PAD - width) / max(1, len(cards) - 1))
        first = FRect(tile.x + _PAD, tile.bottom - _PAD - height, width, height)
        above = FRect(tile.x, tile.y, tile.w, first.y - tile.y - 2)
        return [
            _Pick(f"Kit {kit.id}", above, choose),
            *(
                KitCard(
                    f"{kit.id} {card}",
                    first.move(round(step * n), 0),
                    deck,
                    card,
                    choose,
                    step < width - 6,
                )
                for n, card in enumerate(cards)
            ),
        ]

    def _agree(self) -> None:
        self.client.stack.pop()
        self._set_out(self.chosen)

    def _words(self, kit: Kit) -> list[tuple[str, theme.Style]]:
        rules = wording.added_to_hero(kitted(self._deck, kit.id), kit.lasting, kit.trigger)
        found = [(kit.blurb, _PROSE), *([(" ".join(rules), _RULES)] if rules else [])]
        return [(words, style.times(self.client.text_size)) for words, style in found]

    def draw(self, canvas: Canvas) -> None:
        self.draw_frame(canvas)
        needed = max(
            sum(text.height(*each, tile.w - 2 * _PAD) + 6 for each in self._words(kit))
            for kit, tile in self._tiles
        )
        spare = _TILE_HEIGHT - faces.CARD[1] - 2 * _PAD - 68 - needed
        for kit, tile in self._tiles:
            self._draw_tile(canvas, kit, tile, min(max(spare, _PICTURE[0]), _PICTURE[1]))
        self.controls.draw(canvas)
        if isinstance(aimed := self.controls.hovered, KitCard):
            printed(aimed.rect, aimed.deck, aimed.card).draw(canvas)

    def _draw_tile(self, canvas: Canvas, kit: Kit, tile: FRect, picture: float) -> None:
        is_chosen, aimed = kit.id == self.chosen, self.controls.hovered
        if is_chosen or (aimed and tile.contains(aimed.rect)):
            canvas.halo(tile, theme.GOLD, 12, 1 if is_chosen else 0.4)
        canvas.skin(PLAQUE, tile)
        if is_chosen:
            canvas.box(tile, None, theme.GOLD, radius=8, line=2)
        plate = FRect(tile.x + _PAD, tile.y + _PAD, tile.w - 2 * _PAD, picture)
        tint = None if is_chosen else "#a9a4b4"
        gallery.draw(canvas, self._deck, cover(self._deck, kit), plate, radius=6, tint=tint)
        canvas.box(plate, None, theme.OLD_GOLD, radius=6, line=1.5)
        if kit.id in self._won:
            draw_seal(canvas, plate)
        at, size = (plate.centerx, plate.bottom + 22), self.client.text_size
        heading = text.fitted(kit.name, theme.HEADING.times(size), plate.w)
        canvas.text(kit.name, heading, at, Align.CENTRE, room=plate.w)
        column, foot = plate.move(0, plate.h + 42), tile.bottom - _PAD - faces.CARD[1] - 14
        for words, style in self._words(kit):
            if column.y + text.height(words, style, column.w) > foot - 8:
                words = "Adds rules to your hero."  # a homemade kit can say a great deal
            column.y = canvas.paragraph(words, style, column) + 6
        canvas.text("You start with", theme.NOTE.times(size), (plate.x, foot))


@dataclass(eq=False)
class _Pick(Widget):
    """The dialog draws the tile, since its cards lie on it."""

    on_click: Callable[[], None]

    def activate(self) -> None:
        self.on_click()

    def draw(self, canvas: Canvas, lit: bool, focused: bool) -> None:
        pass
