"""Each theme of a puzzle, as the player is told it."""

from typing import NamedTuple

from game.content.puzzles import Theme
from game.ui import theme as style
from game.ui.drawing.canvas import Canvas, around
from game.ui.theme import Point


class Caption(NamedTuple):
    name: str
    idea: str
    picture: str
    tint: str | None = style.GOLD


CAPTIONS = {
    Theme.CONQUEST: Caption(
        "The right conquest", "Take the right land, with the right knight.", "saga/swords", None
    ),
    Theme.RESTRAINT: Caption(
        "Restraint", "A land is there for the taking, and you must leave it.", "spell/icon-eye"
    ),
    Theme.LAST_KNIGHT: Caption(
        "The last knight",
        "You could end the game now, but it is too soon.",
        "saga/powers/last-stand",
    ),
    Theme.HIRE: Caption(
        "The hire", "An idle knight is worth more than its price.", "saga/coin", None
    ),
    Theme.WITHDRAWAL: Caption(
        "The withdrawal", "A defender of Yellowmead is needed elsewhere.", "saga/powers/withdraw"
    ),
    Theme.TIE: Caption(
        "The tie", "A tie takes nothing yet. Draw level, and wait.", "saga/powers/walls"
    ),
    Theme.SACRIFICE: Caption(
        "The sacrifice",
        "Let your rival have a land that you could have held.",
        "saga/powers/hollow",
    ),
    Theme.OWN_LAND: Caption(
        "Your own land",
        "Conquer a land of yours, and take its knights to hand.",
        "saga/powers/shelter",
    ),
    Theme.REINFORCE: Caption(
        "Reinforcement", "Your knight belongs on the walls of Purplemoor.", "saga/powers/reinforce"
    ),
}


def draw_emblem(canvas: Canvas, theme: Theme, centre: Point, size: float) -> None:
    caption = CAPTIONS[theme]
    canvas.box(around(centre, size), "#1c1430", style.OLD_GOLD, radius=size / 2, line=1.5)
    canvas.picture(caption.picture, around(centre, size * 0.64), caption.tint)
