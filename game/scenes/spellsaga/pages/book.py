"""An open book over the game: a plate on the left page, and words on the right."""

import weakref
from typing import NamedTuple

from pygame import FRect, Surface

from game.scenes.client import Client
from game.ui import theme
from game.ui.drawing import captioned, pictures, text
from game.ui.drawing.canvas import Align, Canvas, around
from game.ui.input.inputs import Command, Input
from game.ui.motion.tween import Tween, settle
from game.ui.scene import Pace, Scene
from game.ui.widgets.controls import Controls

BOOK = FRect(120, 30, 1040, 600)
BUTTON_LINE = 668
LEFT = FRect(BOOK.x + 64, BOOK.y + 56, 416, 490)
RIGHT = FRect(BOOK.x + 566, BOOK.y + 56, 404, 490)
_PLATE = 312
HEADING = 96
_INKED = theme.SMALL.sized(15).coloured(theme.INK)

Lines = list[tuple[str, str]]  # each a lead in bold, and its words


class Spread(NamedTuple):
    plate: Surface
    aside: str  # under the plate
    heading: str
    title: str
    prose: str
    notes: Lines


class Book(Scene):
    """Esc closes it, and Enter or Space presses its primary button."""

    is_overlay = True
    has_way_on = True

    def __init__(self, client: Client) -> None:
        self.client = client
        self.controls = Controls()
        self.ink = Tween(0.9, settle)  # the words fade in

    @property
    def pace(self) -> Pace:
        return Pace.STILL if self.ink.done else Pace.BUSY

    def update(self, seconds: float) -> None:
        self.ink.update(seconds)

    def handle(self, given: Input) -> None:
        if self.controls.handle(given):
            return
        main = self.controls.primary
        if given is Command.BACK:
            self.client.stack.pop()
        elif given in (Command.CONFIRM, Command.PROCEED) and self.ink.done and main:
            main.activate()

    def draw_spread(self, canvas: Canvas, spread: Spread) -> None:
        draw_covers(canvas)
        _draw_left(canvas, spread, self.ink.value)
        _draw_right(canvas, spread, self.ink.value)
        self.controls.draw(canvas)


def draw_covers(canvas: Canvas) -> None:
    canvas.halo(BOOK.inflate(-20, -20).move(0, 10), "#000000", 30)
    canvas.picture("spell/book", BOOK)


def draw_plate(canvas: Canvas, whole: Surface, plate: FRect) -> None:
    size = canvas.pixels(plate.w), canvas.pixels(plate.h)
    key = weakref.ref(whole), size  # or the canvas would keep every page's whole picture
    canvas.stamp(canvas.cached(key, lambda: pictures.covering(whole, size)), plate.center)
    canvas.box(plate.inflate(4, 4), None, theme.FADED_INK, radius=3, line=2.5)


def draw_title(canvas: Canvas, heading: str, title: str, column: FRect) -> None:
    """In the first `HEADING` of the column."""
    x, y = column.midtop
    small = text.fitted(heading, theme.LABEL.coloured(theme.RED_INK), column.w)
    canvas.text(heading, small, (x, y + 8), Align.CENTRE)
    large = theme.LABEL.coloured(theme.INK).sized(30)
    style = large if text.width(title, large) <= column.w else large.sized(19)
    canvas.text(title, style, (x, y + 42), Align.CENTRE, room=column.w)
    canvas.picture("ui/flourish", around((x, y + 74), 260, 16), theme.FADED_INK)


def _draw_left(canvas: Canvas, spread: Spread, alpha: float) -> None:
    italic = theme.Style(theme.Face.ITALIC, 17, theme.RED_INK).times(canvas.text_size)
    below = 18 + text.height(spread.aside, italic, LEFT.w) if spread.aside else 0
    plate = FRect(LEFT.x, 0, LEFT.w, min(_PLATE, LEFT.h - below))
    plate.y = LEFT.centery - (plate.h + below) / 2
    draw_plate(canvas, spread.plate, plate)
    canvas.paragraph(spread.aside, italic, plate.move(0, plate.h + 18), Align.CENTRE, alpha)


def _draw_right(canvas: Canvas, spread: Spread, alpha: float) -> None:
    for size in range(round(20 * canvas.text_size), 14, -1):  # the largest that fits
        italic = theme.Style(theme.Face.ITALIC, size, theme.INK)
        body = HEADING + text.height(spread.prose, italic, RIGHT.w) + 18
        if body + _height(spread.notes, RIGHT.w) <= RIGHT.h:
            break
    notes = _fitting(spread.notes, RIGHT.w, RIGHT.h - body)
    column = FRect(RIGHT.x, RIGHT.centery - (body + _height(notes, RIGHT.w)) / 2, RIGHT.w, 0)
    draw_title(canvas, spread.heading, spread.title, column)
    canvas.paragraph(spread.prose, italic, column.move(0, HEADING), alpha=alpha)
    _draw_lines(canvas, notes, column.move(0, body))


def _height(lines: Lines, width: float) -> float:
    return sum(captioned.height(*line, _INKED, width) + 3 for line in lines)


def _fitting(lines: Lines, width: float, height: float) -> Lines:
    kept: Lines = []
    for line in lines:
        if _height([*kept, line], width) <= height:
            kept.append(line)
    return kept


def _draw_lines(canvas: Canvas, lines: Lines, column: FRect) -> None:
    for line in lines:
        column.y = captioned.draw(canvas, *line, _INKED, column) + 3
