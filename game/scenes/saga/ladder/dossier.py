"""A rival's portrait, with who they are and how they play."""

from pygame import FRect

from game.content.rivals import POINTS_A_RANK, Style, rivals
from game.opponents.saga.backends import are_weights_refused
from game.scenes.saga import words
from game.scenes.saga.heraldry import LANDS
from game.scenes.saga.portraits import draw_portrait
from game.ui import theme
from game.ui.drawing.canvas import Align, Canvas, around

STYLES = {
    Style.PLAIN: "Plays a balanced game",
    Style.HIRER: "Hires knights freely",
    Style.MASSER: "Masses one great troop",
    Style.RUNNER: "Hurries the end",
}

_PORTRAIT = 264
_ABOUT = theme.Style(theme.Face.ITALIC, 16)


def why_unreached() -> str:
    if are_weights_refused():
        return "This rival’s data is damaged or out of date. Install the game again."
    return "This rival needs the compiled search. Install a C compiler, and then the game again."


def draw_dossier(canvas: Canvas, rank: int, column: FRect) -> None:
    """It takes 440 units from the top of the column."""
    rival, x = rivals()[rank - 1], column.centerx
    paint, frame = LANDS[rival.house], around((x, column.y + _PORTRAIT / 2), _PORTRAIT)
    canvas.halo(frame, paint.main, 16)
    draw_portrait(canvas, rank, frame, theme.GOLD, radius=12)
    y = frame.bottom + 30
    canvas.text(rival.name, theme.TITLE.sized(24), (x, y), Align.CENTRE)
    house = f"Rank {rank}, rated {rank * POINTS_A_RANK}  ·  House of {words.LANDS[rival.house]}"
    line = canvas.text(house, theme.NOTE, (x + 11, y + 28), Align.CENTRE)
    canvas.picture(f"saga/emblems/{rival.house}", around((line.left - 14, y + 28), 17), paint.light)
    canvas.text(STYLES[rival.style], theme.STRONG.coloured(paint.light), (x, y + 54), Align.CENTRE)
    canvas.paragraph(rival.about, _ABOUT, FRect(column.x, y + 72, column.w, 0), Align.CENTRE)
