"""Faces and hair, turned slightly to the right. The origin is between the ears, at eye level."""

from typing import NamedTuple

from game.dev.art.kit.materials import BLUR, OUTLINE
from game.dev.art.kit.paint import mix
from game.dev.art.kit.shading.inking import WHITE, inked, modelled, pen, within
from game.dev.art.kit.svg import circle, ellipse, flipped, group, path, placed


class Hairstyle(NamedTuple):
    back: str
    fringe: str
    strands: str
    braided: bool = False


class Looks(NamedTuple):
    skin: str
    hair: str
    eyes: str
    style: Hairstyle
    woman: bool = False
    bearded: bool = False
    freckled: bool = False


_NAPE = "M-33 -22C-40 -2 -34 16 -24 26H22C32 16 37 -2 33 -22Z"
_PARTED = (
    "M-31 10C-44 -28 -24 -51 2 -50C28 -50 42 -26 31 8C30 -10 22 -20 12 -30"
    "C4 -16 -14 -12 -24 -9Q-28 -2 -31 10Z",
    "M10 -40C0 -26 -18 -24 -29 -12M2 -43C-12 -38 -26 -32 -31 -22M16 -38Q28 -28 31 -14",
)
TOUSLED = Hairstyle(
    "M-33 -22Q-42 0 -38 14L-33 10Q-34 22 -27 28L24 24Q35 12 34 -22Z",
    "M-27 6L-32 -4C-44 -34 -20 -53 3 -51C30 -52 43 -28 31 -2Q29 -14 24 -21"
    "Q24 -15 20 -12Q18 -21 12 -26"
    "Q8 -16 -2 -12Q1 -18 0 -23Q-8 -14 -18 -13L-16 -20Q-25 -12 -27 6Z",
    "M8 -38Q4 -28 -4 -24M-6 -38Q-20 -32 -26 -20M18 -38Q26 -32 29 -22",
)
CURLY = Hairstyle(
    _NAPE,
    "M-27 4Q-37 2 -35 -8Q-43 -15 -37 -24Q-41 -36 -30 -40Q-29 -52 -16 -51Q-8 -60 2 -54Q14 -59 20 -50"
    "Q33 -50 33 -38Q42 -32 37 -22Q40 -12 30 -6L27 -19Q20 -18 17 -24Q10 -19 4 -24Q-4 -19 -9 -24"
    "Q-15 -18 -22 -20Q-23 -8 -27 4Z",
    "M-29 -28q1 -7 8 -7M-16 -40q4 -6 10 -3M4 -44q7 -3 10 3M20 -36q7 0 7 7"
    "M-5 -32q5 -4 9 0M-33 -12q0 -5 4 -6",
)
FLOWING = Hairstyle(
    "M-32 -26C-50 0 -38 20 -56 42Q-66 58 -58 72Q-52 64 -44 62L36 62Q50 50 42 32"
    "C36 16 44 -4 32 -26Z",
    *_PARTED,
)
BOB = Hairstyle("M-32 -26C-46 -2 -46 26 -30 39L30 37C44 24 42 -4 32 -26Z", *_PARTED)
BRAID = Hairstyle(_NAPE, *_PARTED, braided=True)

_BROW = "M-29 -20C-30 -46 30 -46 30 -20C31 -8 30 0 29.5 8"
_SOFT_JAW = _BROW + "C28 22 16 35 7 38Q3 39 -1 37.5C-12 33 -25 24 -28 10Z"
_FIRM_JAW = _BROW + "C29 22 22 32 13 39Q5 42 -4 40C-14 35 -26 27 -28 10Z"
_BEARD = (
    "M-28 2C-29 30 -14 46 5 50C22 44 31 26 30 4Q27 18 19 21Q12 16 5 18.5Q-3 16 -10 22Q-23 18 -25 2Z"
    "M-4 25Q5 22 14 24.5Q12 32 5 31Q-2 32 -4 25Z"
)


def _shadow(looks: Looks) -> str:
    return mix(looks.skin, "#6a2030", 0.34)


def _eye_and_brow(looks: Looks, gaze: float) -> str:
    """The eye on the picture's right, with its brow."""
    almond = "M-6.5 1.5Q-4 -4.2 2 -4Q5.5 -3.6 7.5 -0.8Q4 4.6 -6.5 1.5Z"
    iris = group(
        circle(gaze, -0.6, 3.8, looks.eyes),
        circle(gaze, -0.6, 2, OUTLINE),
        circle(gaze * 1.9, -1.8, 1, WHITE),
    )
    if looks.woman:
        lash = "M-7 1.8Q-4 -5.6 3 -5.2Q7 -4.6 10.5 -4.2L7.5 -0.2Q5 -3.4 1 -3.2Q-4 -3 -7 1.8Z"
        brow = "M-7.5 -8Q2 -13.5 6 -12.5L11 -9.5Q4 -12 -7 -6.2Z"
    else:
        lash = "M-7 1.8Q-4 -5 2 -4.8Q6 -4.4 8.8 -0.6Q5 -3 1 -3Q-4 -2.8 -7 1.8Z"
        brow = "M-8 -9Q0 -12 6 -12.2L11 -8.4Q4 -9.6 -8 -5.6Z"
    return group(
        ellipse(0.5, -3, 8.5, 4.5, _shadow(looks), opacity=0.45),
        path(almond, "#fffaf2"),
        within(almond, iris),
        path(lash, OUTLINE),
        path(brow, mix(looks.hair, OUTLINE, 0.5)),
    )


def _mouth(looks: Looks) -> str:
    lips = mix(looks.skin, "#b02438", 0.6 if looks.woman else 0.25)
    return group(
        path("M-3 24.5Q2 21.8 5 23.2Q8 21.8 12.5 24Q10 29.8 5 29.6Q0 29.8 -3 24.5Z", lips),
        pen("M-4 24.2Q5 27.2 13.5 23.4", mix(lips, OUTLINE, 0.7), 1.2),
        pen("M3 27.8H6.5", WHITE, 0.9, 0.35),
    )


def neck(looks: Looks) -> str:
    chin_shadow = path("M-20 20H20V42Q4 52 -20 36Z", _shadow(looks))
    return modelled("M-15 20L-17 56L2 76L18 56L15 20Z", looks.skin, chin_shadow)


def knight_face(looks: Looks) -> str:
    shadow, ink = _shadow(looks), mix(looks.skin, "#30101c", 0.7)
    modelling = group(
        path("M-34 -40V44H6Q-16 30 -21 10Q-23 -4 -18 -12Q6 -22 32 -14V-40Z", shadow, opacity=0.55),
        ellipse(-11, 13, 8, 4.5, "#e8484c", opacity=0.24, filter=BLUR),
        ellipse(22, 13, 6, 4.5, "#e8484c", opacity=0.24, filter=BLUR),
        pen("M28 -8Q29 20 12 35", "#fff4dc", 2.4, 0.35),
    )
    freckles = ((-14, 10), (-10, 12), (-6, 9.5), (17, 10), (21, 11.5), (23, 9))
    return group(
        inked("M-27 -2C-36 -9 -38 8 -27 15Z", mix(looks.skin, shadow, 0.5), 1.3),
        modelled(_SOFT_JAW if looks.woman else _FIRM_JAW, looks.skin, modelling, width=1.4),
        path(_BEARD, looks.hair, fill_rule="evenodd") if looks.bearded else "",
        placed(-9, 1, flipped(_eye_and_brow(looks, -0.8))),
        placed(17.5, 1, _eye_and_brow(looks, 0.8), scale=0.94),
        path("M2.5 -2Q4 7 0.5 13.5Q4 18.5 9.5 15.5Q4 15 4.4 10Z", shadow, opacity=0.75),
        pen("M1.5 15Q5.5 17.6 9.6 14.6", ink, 1.1),
        pen("M6.6 4L7.8 11.5", WHITE, 1.4, 0.3),
        _mouth(looks),
        *(circle(x, y, 0.7, shadow) for x, y in freckles if looks.freckled),
    )


def back_hair(looks: Looks) -> str:
    return inked(looks.style.back, mix(looks.hair, OUTLINE, 0.25))


def forelock(looks: Looks) -> str:
    sheen = pen(looks.style.strands, mix(looks.hair, "#fff0d0", 0.35), 1.5)
    return inked(looks.style.fringe, looks.hair, 1.4) + sheen


def braid(looks: Looks) -> str:
    if not looks.style.braided:
        return ""
    plait = inked("M-7 -6Q0 -10 7 -6Q9 4 0 9Q-9 4 -7 -6Z", looks.hair, 1.2)
    plait += pen("M-4 -1L1 5", mix(looks.hair, "#fff0d0", 0.35), 1.3)
    tuft = inked("M-35 78Q-43 92 -33 102Q-25 92 -30 78Z", looks.hair, 1.2)
    plaits = (
        placed(-28 - 0.8 * i, 18 + 10 * i, plait, turn=18 * (-1) ** i) for i in range(6, -1, -1)
    )
    return group(tuft, *plaits)
