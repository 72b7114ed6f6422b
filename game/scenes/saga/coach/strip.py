"""The strip above the hand in which the coach speaks. The camps close ranks to make room."""

from functools import cached_property, lru_cache
from typing import NamedTuple

from pygame import FRect

from game.scenes.saga.table import layout
from game.ui import theme
from game.ui.drawing import text
from game.ui.drawing.canvas import PLAQUE, Align, Canvas

_BOTTOM = 581
_LEAST_HEIGHT = 82
_BADGE = 104
_BUTTON = 132, 32
_PAD = 8
_LARGEST = 1.15  # of the text; any larger, and it would leave no room for the camps


class Saying(NamedTuple):
    words: str
    style: theme.Style = theme.BODY.sized(15)


class Counsel(NamedTuple):
    title: str
    ink: str
    sayings: tuple[Saying, ...]
    figure: str = ""
    unit: str = ""  # of the figure
    button_columns: int = 1
    left: float = layout.BOARD.x


def strong(words: str, ink: str = theme.CREAM) -> Saying:
    return Saying(words, theme.STRONG.sized(15).coloured(ink))


def button_place(row: int, column: int = 0, span: int = 1) -> FRect:
    """Of two rows. Columns count from the right."""
    width, height = _BUTTON
    place = FRect(0, 0, (width + 4) * span - 4, height)
    right = layout.BOARD.right - _PAD - (width + 4) * column
    return place.move_to(bottomright=(right, _BOTTOM - 7 - (height + 4) * (1 - row)))


class Strip:
    def __init__(self, counsel: Counsel, text_size: float) -> None:
        self._counsel, size = counsel, min(text_size, _LARGEST)
        self._sayings = [Saying(words, style.times(size)) for words, style in counsel.sayings]
        left = counsel.left + _BADGE + 2 * _PAD
        self._column = FRect(left, 0, button_place(0, counsel.button_columns - 1).x - 12 - left, 0)

    @cached_property
    def _text_height(self) -> float:
        return sum(text.height(*each, self._column.w) for each in self._sayings)

    @cached_property
    def rect(self) -> FRect:
        height, left = max(_LEAST_HEIGHT, round(self._text_height) + 14), self._counsel.left
        return FRect(left, _BOTTOM - height, layout.BOARD.right - left, height)

    @property
    def floor(self) -> float:
        return self.rect.top - 4

    def draw(self, canvas: Canvas) -> None:
        area = self.rect.inflate(16, 16)
        canvas.composite((self._counsel, *self._sayings), area, lambda: self._paint(canvas))

    def _paint(self, canvas: Canvas) -> None:
        rect, (title, ink, _, figure, unit, *_) = self.rect, self._counsel
        canvas.halo(rect, ink, 7, 0.6)
        canvas.skin(PLAQUE, rect)
        x, y = rect.x + _PAD + _BADGE / 2, rect.centery
        heading = text.fitted(title, theme.LABEL.coloured(ink), _BADGE - 8)
        canvas.text(title, heading, (x, y - 24 * bool(figure)), Align.CENTRE)
        canvas.text(figure, theme.NUMBER.sized(24).coloured(ink), (x, y), Align.CENTRE)
        canvas.text(unit, theme.NOTE, (x, y + 22), Align.CENTRE)
        rule = FRect(rect.x + _PAD + _BADGE - 2, rect.y + 12, 1, rect.h - 24)
        canvas.box(rule, theme.OLD_GOLD, radius=0)
        column = self._column.move(0, y - self._text_height / 2)
        for words, style in self._sayings:
            column.y = canvas.paragraph(words, style, column)


strip = lru_cache(maxsize=4)(Strip)  # screens ask at every frame
