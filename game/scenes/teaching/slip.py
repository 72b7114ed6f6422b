"""A slip of parchment with a title and a few sentences, laid where it hides least."""

from collections.abc import Sequence
from math import dist

from pygame import FRect

from game.ui import theme
from game.ui.drawing import text
from game.ui.drawing.canvas import PARCHMENT, Align, Canvas
from game.ui.theme import Point

_WIDTH = 372
_PAD = 20
_GAP = 8  # between paragraphs
_GRID = 24
_FOOT = 46  # for its buttons


def _covered(rect: FRect, others: Sequence[FRect]) -> float:
    return sum((part := rect.clip(other)).w * part.h for other in others)


def least_hiding(size: Point, subjects: Sequence[FRect], others: Sequence[FRect]) -> FRect:
    """Near the `subjects` and clear of them, and if it can be, of the `others`."""
    stage = theme.STAGE.inflate(-12, -12)
    clear = [each.inflate(28, 28) for each in subjects]
    goal = subjects[-1].center if subjects else stage.center
    places = (
        FRect((x, y), size).clamp(stage)
        for x in range(0, round(stage.w - size[0]) + 2 * _GRID, _GRID)
        for y in range(0, round(stage.h - size[1]) + 2 * _GRID, _GRID)
    )
    return min(
        places,
        key=lambda at: (
            600 * _covered(at, clear) + 3 * _covered(at, others) + 20 * dist(at.center, goal)
        ),
    )


class Slip:
    def __init__(self, title: str, words: str, tally: str, text_size: float) -> None:
        self.title, self._paragraphs, self._tally = title, words.splitlines(), tally
        self._heading = theme.LABEL.sized(19).times(text_size).coloured(theme.RED_INK)
        self._body = theme.BODY.times(text_size).coloured(theme.INK)
        width = _WIDTH * text_size
        self._top = _PAD + self._heading.leading
        heights = [text.height(each, self._body, width - 2 * _PAD) for each in self._paragraphs]
        body = sum(heights) + _GAP * (len(heights) - 1)
        self.rect = FRect(0, 0, round(width), round(self._top + body + _FOOT + _PAD - 4))

    def lay(self, subjects: Sequence[FRect], others: Sequence[FRect] = ()) -> None:
        self.rect = least_hiding(self.rect.size, subjects, others)

    def button(self, width: float, *, is_main: bool) -> FRect:
        left = self.rect.right - _PAD - width if is_main else self.rect.x + _PAD
        return FRect(left, self.rect.bottom - _FOOT - 4, width, 34)

    def draw(self, canvas: Canvas) -> None:
        rect = self.rect
        canvas.halo(rect.move(0, 5), "#000000e0", 18)
        canvas.skin(PARCHMENT, rect)
        y = rect.y + _PAD + self._heading.size / 2 - 2
        canvas.text(self.title, self._heading, (rect.x + _PAD, y))
        if self._tally:
            style = theme.SMALL.coloured(theme.FADED_INK)
            canvas.text(self._tally, style, (rect.right - _PAD, y), Align.RIGHT)
        column = FRect(rect.x + _PAD, rect.y + self._top, rect.w - 2 * _PAD, 0)
        for words in self._paragraphs:
            column.y = canvas.paragraph(words, self._body, column) + _GAP
