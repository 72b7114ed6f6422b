"""A book of several spreads, to leaf through."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect, Surface

from game.scenes.client import Client
from game.scenes.spellsaga.cards import gallery
from game.scenes.spellsaga.pages import book
from game.scenes.spellsaga.pages.leaves import Leaf
from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.faces import Card
from game.ui import theme
from game.ui.drawing import text
from game.ui.drawing.canvas import Align, Canvas, around
from game.ui.input.inputs import Input, Scroll
from game.ui.motion.tween import Tween, settle
from game.ui.sound.sounds import Sound

_PLATES = 120, 290  # the least and the most height


class Frontispiece(NamedTuple):
    """The page that opens a chapter."""

    deck: Deck
    story: Card | None  # whose picture it has; without one, that of a defeat
    heading: str
    title: str
    prose: str

    @property
    def plate(self) -> Surface:
        deck, story = self.deck, self.story
        return gallery.picture(deck, story) if story else gallery.extra(deck, "fallen", "story")

    def draw(self, canvas: Canvas, column: FRect, alpha: float) -> None:
        room = column.h - book.HEADING - 10
        for size in range(round(18 * canvas.text_size), theme.SMALLEST - 1, -1):
            italic = theme.Style(theme.Face.ITALIC, size, theme.INK)
            if (spare := room - text.height(self.prose, italic, column.w)) >= _PLATES[0]:
                break
        plate = FRect(column.x, column.y, column.w, max(1, min(_PLATES[1], spare)))
        book.draw_plate(canvas, self.plate, plate)
        below = FRect(column.x, plate.bottom + 14, column.w, 0)
        book.draw_title(canvas, self.heading, self.title, below)
        canvas.paragraph(self.prose, italic, below.move(0, book.HEADING - 4), alpha=alpha)


Spread = tuple[Frontispiece | Leaf, Leaf]


def spreads(first: Frontispiece, rest: Sequence[Leaf]) -> list[Spread]:
    padded = [*rest, Leaf([], [])]
    return [(first, rest[0]), *zip(padded[1::2], padded[2::2], strict=False)]


class Volume(book.Book):
    def __init__(self, client: Client, spreads: list[Spread], at: int = 0) -> None:
        super().__init__(client)
        self.spreads, self.spread = spreads, at

    def can_turn(self, by: int) -> bool:
        return 0 <= self.spread + by < len(self.spreads)

    def turn(self, by: int) -> None:
        if by and self.can_turn(by):
            self.spread += by
            self.client.audio.play(Sound.PAGE)
            self.ink = Tween(0.4, settle)

    def handle(self, given: Input) -> None:
        if isinstance(given, Scroll):
            self.turn(given.pages)
        else:
            super().handle(given)

    def draw(self, canvas: Canvas) -> None:
        book.draw_covers(canvas)
        left, right = self.spreads[self.spread]
        left.draw(canvas, book.LEFT, self.ink.value)
        right.draw(canvas, book.RIGHT, self.ink.value)
        if not right.rows:
            canvas.picture("ui/flourish", around(book.RIGHT.center, 260, 16), theme.FADED_INK)
        if len(self.spreads) > 1:
            folio = f"{self.spread + 1} of {len(self.spreads)}"
            at = book.RIGHT.centerx, book.RIGHT.bottom - 4
            canvas.text(folio, theme.SMALL.coloured(theme.FADED_INK), at, Align.CENTRE)
        self.controls.draw(canvas)
