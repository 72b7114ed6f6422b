"""How a hint or a lesson points at something, in both games."""

from pygame import FRect

from game.ui import theme
from game.ui.canvas import Canvas, around
from game.ui.theme import Point


def draw_lantern(canvas: Canvas, at: Point) -> None:
    canvas.box(around(at, 28), theme.NIGHT, theme.HINT, radius=14, line=2)
    canvas.picture("spell/icon-hint", around(at, 18), theme.HINT)


def draw_mark(canvas: Canvas, rect: FRect) -> None:
    canvas.box(rect.inflate(10, 10), f"{theme.HINT}24", theme.HINT, radius=10, line=4)
    draw_lantern(canvas, (max(16, rect.left - 7), rect.centery))  # words stand above and below
