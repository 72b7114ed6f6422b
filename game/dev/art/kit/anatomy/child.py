"""The parts of a child, turned three quarters to the right. A head is 40 tall about its origin."""

from typing import Literal

from game.dev.art.kit.paint import INK, glow, line, mix
from game.dev.art.kit.shading.brush import form, shade
from game.dev.art.kit.shapes import Point, through
from game.dev.art.kit.svg import circle, ellipse, group, path, placed

FAIR = "#f6c8a2"
TAN = "#dca072"
BROWN = "#b0744c"

Mouth = Literal["smile", "set", "round", "laugh", "down"]
Brows = Literal["easy", "anxious", "stern"]
_LIPS: dict[Mouth, str] = {
    "smile": "M1.4 12.4Q6 15.6 10.4 12.2",
    "set": "M2.6 13.6Q6 12.8 9.6 13.4",
    "down": "M2.6 14.6Q6 11.6 9.6 14.2",
    "round": "M3.8 14a2.5 3 0 1 1 5 0a2.5 3 0 1 1 -5 0Z",
    "laugh": "M.6 11.4Q6 12.6 11.4 11.2Q10 17.6 6 17.4Q2 17 .6 11.4Z",
}
_BROWS: dict[Brows, str] = {
    "easy": "M-7 -5.4Q-3 -8 1.4 -6.2M10 -6.4Q13 -8 16.4 -5.6",
    "anxious": "M-7 -4.6Q-2 -5 1.4 -8M10 -8Q13 -5 16.6 -4.8",
    "stern": "M-7 -6.6Q-2 -6.6 2 -4.2M9.6 -4.2Q13 -6.4 16.6 -6.6",
}
SHUT = "M-7 1.6Q-3 5.4 1.4 2M9.8 2Q13 5.2 16.6 1.6"
SCREWED = "M-7 -.6L1 2.4L-6.6 4.4M16.8 -.6L10.2 2.4L16.6 4.4"
MERRY = "M-7 3Q-3 -1.6 1.4 3M9.8 3Q13 -1.6 16.6 3"

MOP = (
    "M-18 8L-23 4L-21 -2L-26 -7L-20 -11L-22 -19L-14 -19Q-10 -27 -1 -26L4 -30L6 -25Q16 -25 19 -17"
    "L25 -14L21 -11L21 -3L16 -11L12 -8L8 -14L2 -9L0 -14L-8 -8L-9 -12Q-13 -6 -14 2L-17 -1Z"
)
FRINGE = (
    "M-19 16Q-27 -4 -18 -17Q-4 -31 13 -21Q24 -13 21 4L17 -9L10 -9L8 -14L6 -9H-3L-5 -14L-7 -8"
    "L-12 -8Q-13 6 -10 18Z"
)
PARTED = "M-18 6Q-26 -10 -14 -21Q0 -29 14 -20Q23 -12 20 0Q15 -8 7 -15Q-2 -7 -12 -5L-14 3L-17 -1Z"


def _child_eye(x: float, width: float, iris: str, glance: float) -> str:
    return group(
        path("M-4.4 .4Q-3 -4 1 -3.6Q4 -3 4.4 .6Q3 3.6 0 3.6Q-3.4 3.4 -4.4 .4Z", "#fff8ec"),
        ellipse(glance, 0, 2.8, 3.4, iris),
        ellipse(glance, -0.2, 1.6, 2.1, INK),
        circle(glance + 1, -1.4, 0.9, "#ffffff"),
        line("M-5 .4Q-3 -4.2 1 -3.7Q4 -3 4.6 .2", INK, 1.2),
        transform=f"translate({x} 1.8) scale({width} 1)",
    )


def child_face(
    skin: str, eyes: str, mouth: Mouth, brows: Brows, *marks: str, glance: float = 1
) -> str:
    """`eyes` is the colour of the iris, or the lines of shut lids."""
    crease = mix(skin, "#4a1420", 0.68)
    outline = "M-18 -6C-18 -27 19 -27 19 -6Q18.4 0 19.8 6C20 14 12 20.6 4 20.4C-8 20 -18 12 -18 -6Z"
    gaze = line(eyes, INK, 1.2)
    if eyes.startswith("#"):
        gaze = _child_eye(-2.6, 1, eyes, glance) + _child_eye(13, 0.82, eyes, glance)
    hollow = "#6a2030" if mouth in ("round", "laugh") else "none"
    return group(
        form(
            outline,
            skin,
            glow(-5, 10, 9, "#e85060", 0.55),
            glow(17, 9, 6, "#e85060", 0.5),
            gaze,
            line(_BROWS[brows], mix(skin, INK, 0.75), 1.2),
            line("M8 6Q10 8.6 6.4 9.2", crease, 0.8),
            path(_LIPS[mouth], hollow, stroke=crease, stroke_width=0.9, stroke_linecap="round"),
            *marks,
            depth=2.2,
        ),
        ellipse(-17, 5, 3.6, 4.6, mix(skin, crease, 0.15), stroke=crease, stroke_width=0.7),
        line("M-16 3q-2.6 0 -1 4", crease, 0.6),
    )


def freckles() -> str:
    return line("M-6 8h0M-3 9.6h0M-1 7.6h0M-8 10h0M13 8h0M15.6 9h0M16 7h0", "#a85430", 0.9)


def smudge() -> str:
    return line("M-9 9l5 -1.4M-8 11.4l5 -1.4", "#6a4430", 1.2, 0.4)


def hair(outline: str, colour: str) -> str:
    strands = "M4 -23Q-8 -22 -15 -12M5 -22Q-2 -19 -5 -15M7 -22Q13 -19 16 -14"
    return form(outline, colour, line(strands, mix(colour, "#fff0d0", 0.35), 0.8, 0.8), depth=2)


def shank(hip: Point, knee: Point, ankle: Point, skin: str, girth: float = 5) -> str:
    """A bare leg and its foot in one outline, so that no seam crosses the ankle."""
    (hx, hy), (kx, ky), (x, y) = hip, knee, ankle
    slim = girth * 0.62
    outline = (
        f"M{hx - girth - 1:g} {hy:g}Q{kx - girth - 2:g} {ky:g} {x - slim:g} {y:g}"
        f"q-3 7 1 7h{slim * 2 + 9:g}q3 -3 -2 -4q-6 -1 -8 -5"
        f"Q{kx + girth + 1:g} {ky:g} {hx + girth + 1:g} {hy:g}Z"
    )
    toes = line(f"M{x + slim + 7:g} {y + 5:g}l1 2m-4 -2l1 2", mix(skin, INK, 0.6), 0.5)
    return form(outline, skin, glow(x, y + 7, 12, "#5a3c28", 0.6), toes, depth=2)


def sewn_patch(x: float, y: float, size: float, colour: str, turn: float = 8) -> str:
    square = "M-5 -5H5V5H-5Z"
    stitches = "M-3 -6v2M2 -6v2M4 -2h2M4 2h2M2 4v2M-2 4v2M-6 2h2M-6 -2h2"
    return placed(
        x, y, path(square, colour), line(stitches, "#2a1c28", 0.6), turn=turn, scale=size / 10
    )


def pleats(*creases: tuple[float, float, float, float]) -> str:
    """Each hangs from a point to the hem, where it is widest."""
    return shade(
        "".join(through([(x, y), (x2 - 2.4, y2), (x2 + 2.4, y2)]) for x, y, x2, y2 in creases), 0.28
    )


def child_hand(x: float, y: float, turn: float, scale: float, skin: str) -> str:
    """An open hand, upright from a wrist at (x, y), with its thumb on the left."""
    outline = (
        "M-3.4 1Q-5 -2 -9 -7.4Q-9.4 -10.4 -7 -9L-4.4 -6.6L-5 -15.6Q-3.8 -18 -2.4 -15.8L-1.8 -17.4"
        "Q-.4 -19.4 .8 -17L1.4 -16.4Q3 -18 3.8 -15.4L4 -13.4Q6 -15 6.2 -12Q6.4 -4 3.4 1Z"
    )
    fingers = line("M-2.2 -15.6L-1.8 -10M1 -16.4L.9 -10M3.9 -13.4L3.4 -9", mix(skin, INK, 0.6), 0.5)
    return placed(x, y, form(outline, skin, fingers, depth=1), turn=turn, scale=scale)


def pointing(x: float, y: float, turn: float, scale: float, skin: str, *worn: str) -> str:
    """A hand with its first finger up, from a wrist at (x, y)."""
    outline = (
        "M-3.4 1Q-7 -4 -5 -9L-4.6 -19Q-3 -21.4 -1.4 -19L-1 -11Q.6 -12.6 2 -10.6Q4 -11.6 4.6 -9.4"
        "Q7 -9.6 6.6 -6Q6 -2 3.4 1Z"
    )
    knuckles = line(
        "M-1 -11V-7.6M2 -10.6V-7M4.6 -9.4V-6.4M-5 -7Q-1 -8.6 1 -5.6Q-1 -4 -3 -4.4",
        mix(skin, INK, 0.6),
        0.5,
    )
    return placed(x, y, form(outline, skin, knuckles, depth=1), *worn, turn=turn, scale=scale)
