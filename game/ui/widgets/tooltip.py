"""A parchment that explains the thing under the pointer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from pygame import FRect

from game.ui import theme
from game.ui.drawing import text
from game.ui.drawing.canvas import PARCHMENT, Align, Canvas
from game.ui.input.inputs import Focus, Hover, Input
from game.ui.motion.tween import Tween

_PAD = 16
_GAP = 5
_TITLE = theme.LABEL.sized(17).coloured(theme.RED_INK)
_PLAIN = theme.SMALL.sized(15).coloured(theme.INK)
_STRONG = theme.SMALL_STRONG.sized(15).coloured(theme.INK)


class Line(NamedTuple):
    words: str
    style: theme.Style = _PLAIN
    figure: str = ""  # set flush right


def strong(words: str, colour: str = theme.INK, figure: str = "") -> Line:
    return Line(words, _STRONG.coloured(colour), figure)


class Illustration(NamedTuple):
    width: float
    height: float
    draw: Callable[[Canvas, FRect], None]


def clear_of(spared: FRect | None, plate: FRect, subject: FRect, canvas: Canvas) -> FRect:
    """The nearest place for a tip that covers neither what is `spared` nor its own subject."""
    if spared is None or not plate.colliderect(spared := canvas.within(spared.inflate(8, 8))):
        return plate
    stage, subject = canvas.stage.inflate(-8, -8), canvas.within(subject)
    both = spared, subject.inflate(12, 12)
    lefts = [plate.x, *(x for each in both for x in (each.left - plate.w - 1, each.right + 1))]
    tops = [plate.y, *(y for each in both for y in (each.top - plate.h - 1, each.bottom + 1))]
    return min(
        (FRect((x, y), plate.size).clamp(stage) for x in lefts for y in tops),
        key=lambda at: (
            at.colliderect(spared),
            at.colliderect(subject),
            abs(at.x - plate.x) + 3 * abs(at.y - plate.y),
        ),
    )


@dataclass(frozen=True)
class Tooltip:
    subject: FRect  # what it must not cover
    title: str
    lines: Sequence[Line]
    illustration: Illustration | None = None
    width: float = 250
    above: bool = False  # rather than beside
    delay: float = theme.TOOLTIP_DELAY

    def draw(self, canvas: Canvas, spared: FRect | None = None) -> None:
        canvas = canvas.lens
        plate = clear_of(spared, self._place(canvas), self.subject, canvas)
        canvas.halo(plate.move(0, 4), "#000000d0", 14)
        canvas.skin(PARCHMENT, plate)
        column = FRect(plate.x + _PAD, plate.y + _PAD - 2, self.width, 0)
        if art := self.illustration:
            art.draw(canvas, FRect(plate.centerx - art.width / 2, column.y + 2, *art[:2]))
            column.y += art.height + 2 * _GAP
        for line in self._all_lines():
            if line.figure:
                at = column.right, column.y + line.style.leading / 2
                canvas.text(line.figure, line.style, at, Align.RIGHT)
            column.y = canvas.paragraph(line.words, line.style, column) + self._gap(line)

    def _all_lines(self) -> list[Line]:
        return [Line(self.title, _TITLE), *self.lines] if self.title else list(self.lines)

    def _gap(self, line: Line) -> float:
        return 0 if line.figure else _GAP

    def _place(self, canvas: Canvas) -> FRect:
        height = sum(
            text.height(line.words, line.style, self.width) + self._gap(line)
            for line in self._all_lines()
        )
        if self.illustration:
            height += self.illustration.height + 2 * _GAP
        plate = FRect(
            0, 0, self.width + 2 * _PAD, height + 2 * _PAD - 2 - self._gap(self._all_lines()[-1])
        )
        subject, stage = canvas.within(self.subject), canvas.stage.inflate(-8, -8)
        if self.above:
            plate.midbottom = subject.centerx, subject.top - 8
        elif subject.right + 8 + plate.w <= stage.right:
            plate.topleft = subject.right + 8, subject.top
        else:
            plate.topright = subject.left - 8, subject.top
        return plate.clamp(stage)


class Tip(Protocol):
    @property
    def subject(self) -> FRect: ...

    @property
    def delay(self) -> float: ...


class Lingering:
    """How long the pointer has rested on something that has a tip."""

    def __init__(self) -> None:
        self._on: tuple[FRect, Tween] | None = None

    @property
    def is_waiting(self) -> bool:
        return self._on is not None and not self._on[1].done

    @property
    def is_due(self) -> bool:
        return self._on is not None and self._on[1].done

    def follow(self, given: Input, tip: Tip | None) -> None:
        """Where the scene has put the focus, the player has not asked for a tip."""
        if not (tip and isinstance(given, Hover)) or (isinstance(given, Focus) and given.is_led):
            self.stop()
        elif self._on is None or self._on[0] != tip.subject:
            self._on = tip.subject, Tween(tip.delay)

    def stop(self) -> None:
        self._on = None

    def update(self, seconds: float) -> None:
        if self._on:
            self._on[1].update(seconds)
