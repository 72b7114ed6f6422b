"""The colours and jointed parts that the hidden children share."""

from game.dev.art.kit.anatomy import child
from game.dev.art.kit.rigging import chain, in_battle, part, socket
from game.dev.art.kit.shapes import Point, oval
from game.dev.art.kit.svg import path
from game.ui.rigs.rig import Anchor

TWIG = "#7a5232"
LINEN = "#efe4c8"


def head(*art: str) -> str:
    """With a mouth that opens to sing or cry out."""
    mouth = part("mouth", "6 14", path(oval(6, 14, 4.6, 3.4), "#6a2030"), hidden=True)
    return part("head", "0 19", *art, in_battle(mouth), socket(Anchor.MOUTH, "8 14"))


def leg(name: str, hip: Point, knee: Point, ankle: Point, skin: str, girth: float = 5) -> str:
    """The knee's knot is set a little forward, so that it bends that way."""
    (hip_x, hip_y), (x, y) = hip, ankle
    knee_x = max(knee[0], (hip_x + x) / 2 + 1.5)
    course = f"{hip_x} {hip_y}, {knee_x} {knee[1] - 2} {girth}, {x} {y} 3.4, {x + 12} {y + 5}"
    return chain(name, course, child.shank(hip, knee, ankle, skin, girth))


def grip(wrist: str, at: str, *art: str) -> str:
    return part("hand", wrist, socket(Anchor.HAND, at), *art, on="arm.2")
