"""How a hint or a lesson points at something, in both games."""

from pygame import FRect

from game.ui import theme
from game.ui.drawing.canvas import Canvas, around
from game.ui.theme import Point

_CARD_HEIGHT = 100


def draw_lantern(canvas: Canvas, at: Point) -> None:
    canvas.box(around(at, 28), theme.NIGHT, theme.HINT, radius=14, line=2)
    canvas.picture("spell/icon-hint", around(at, 18), theme.HINT)


def draw_mark(canvas: Canvas, rect: FRect) -> None:
    canvas.box(rect.inflate(10, 10), f"{theme.HINT}24", theme.HINT, radius=10, line=4)
    # Words stand above and below. A card carries it on its picture, or it could mean a neighbour.
    is_card = rect.h >= _CARD_HEIGHT
    x, y = (rect.left + 12, rect.top + 0.4 * rect.h) if is_card else (rect.left - 7, rect.centery)
    draw_lantern(canvas, (max(16, x), y))
