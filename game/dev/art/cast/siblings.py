"""Wren, and her brother as the road has left him. Story poses have their origin on the ground."""

from game.dev.art.cast import minstrel
from game.dev.art.cast.crowd import front_face
from game.dev.art.cast.minstrel import CLOAK, HOSE, LINEN
from game.dev.art.kit.anatomy.profiles import SKIN, SOFT, boot, face, fist, hand
from game.dev.art.kit.paint import INK, line, mix
from game.dev.art.kit.scenery.paper import piece, strand
from game.dev.art.kit.shading.brush import form, limb, shade
from game.dev.art.kit.strokes import taper
from game.dev.art.kit.svg import group, path, placed

GREEN = "#3cd070"
SHIFT = "#eadfc6"
NUT = "#8a5630"
PALE = "#f0c4a0"
CHALK = "#dcd8e0"


def hair_bow(x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    tails = taper("0 0 .8, -6 6 1.6, -6 13 .8, -13 19 1.5, -18 19 .3") + taper(
        "0 0 .8, 1 7 1.5, -2 12 .8, 0 17 .4"
    )
    loops = "M0 0C-6 -10 -15 -4 -10 0Q-6 2 0 0C3 -12 13 -9 10 -3Q7 1 0 0"
    return placed(
        x,
        y,
        piece(tails, GREEN, 0.5),
        strand(loops, GREEN, 1.7),
        line("M0 0h.1", "#1c8044", 3),
        scale=scale,
        turn=turn,
    )


def wren_profile(
    x: float,
    y: float,
    turn: float = 0,
    scale: float = 1,
    eye: str = "#4c7a48",
    hair: str = NUT,
    marks: str = "",
) -> str:
    mane = (
        "M13 -7Q14 -20 2 -22L4 -26L-3 -22Q-18 -23 -20 -6Q-21 4 -30 8L-23 10Q-25 17 -33 21"
        "L-22 21L-23 29L-14 23L-10 30Q-3 20 -5 10Q-7 2 -2 -1L0 6Q1 -3 5 -10L6 -6L9 -11Z"
    )
    strands = line(
        "M4 -18Q-12 -16 -14 2Q-15 12 -22 17M-2 -10Q-11 -4 -10 20M-6 -20Q-18 -16 -18 2",
        mix(hair, "#fff0d0", 0.35),
        0.7,
    )
    stray = line("M-8 -21q-7 -6 -13 -2M-19 -8q-6 0 -8 6", hair, 0.7)
    return placed(
        x,
        y,
        face(SOFT, PALE, mix(hair, INK, 0.4), eye),
        marks,
        stray,
        form(mane, hair, strands, depth=2),
        hair_bow(-17, -11, 0.85, 14),
        turn=turn,
        scale=scale,
    )


def wren_face(
    x: float, y: float, turn: float = 0, scale: float = 1, eyes: str = "shut", mouth: str = "still"
) -> str:
    mane = (
        "M0 -22Q-20 -23 -19 -2Q-19 8 -24 14L-19 14L-21 24L-14 21L-11 27L0 18L11 27L14 20L22 23"
        "L19 13L24 12Q19 6 19 -2Q20 -23 0 -22Z"
    )
    fringe = (
        "M-15 8Q-21 -18 -4 -22L-5 -26L1 -22Q21 -21 15 8Q13 -3 8 -9L7 -5L2 -12L-2 -6L-4 -11"
        "L-9 -5L-10 -8Q-13 0 -15 8Z"
    )
    strands = line("M0 -19Q-11 -17 -14 -4M3 -19Q12 -16 14 -4M-1 -17L-2 -11", "#c08c58", 0.7)
    return placed(
        x,
        y,
        form(mane, mix(NUT, INK, 0.18), depth=2),
        piece("M-4 12H4L5 21Q0 25 -5 21Z", mix(PALE, NUT, 0.25), 0.4),
        front_face(eyes, mouth, PALE),
        form(fringe, NUT, strands, depth=1.6),
        placed(15, -15, group(hair_bow(0, 0, 0.8, 16), transform="scale(-1 1)")),
        turn=turn,
        scale=scale,
    )


def bare_foot(x: float, y: float, turn: float = 0, scale: float = 1, skin: str = PALE) -> str:
    """From an ankle at (x, y), eight above the sole."""
    foot = form("M-3.4 -3L-5 5Q-5 8 -2 8H14Q17 6.6 13 4.6Q6 2 3.4 -3Z", skin, depth=1.4)
    return placed(x, y, foot, turn=turn, scale=scale)


def wren_walking() -> str:
    shift = (
        "M-8 -142Q2 -146 9 -139Q15 -122 10 -104Q20 -76 28 -52Q0 -42 -34 -54Q-14 -84 -11 -106"
        "Q-15 -126 -8 -142Z"
    )
    return group(
        limb("-8 -60 6, -16 -38 5, -30 -16 3", PALE),
        bare_foot(-30, -16, 32),
        limb("10 -60 6, 16 -38 5, 20 -8 3", PALE),
        bare_foot(20, -8),
        limb("4 -132 4, 20 -112 3.4, 38 -108 2.6", PALE),
        hand(38, -108, -14, 0.7, PALE),
        form(shift, SHIFT, shade("M-4 -104L-20 -50L-11 -48ZM4 -100L8 -48L14 -49Z", 0.2)),
        limb("-3 -128 4, -12 -106 3.4, -24 -90 2.6", PALE),
        hand(-24, -90, 125, 0.7, PALE),
        limb("-1 -135 6, -7 -119 6", SHIFT),
        wren_profile(3, -160, -12),
    )


def worn_head(x: float, y: float, turn: float = 0, scale: float = 1, eye: str = "#3c7a78") -> str:
    """The Minstrel's head, with chalk in the hair and a week's beard."""
    grey = line(
        "M.6 -7Q-1.6 -4 -1.6 0M-6 -5Q-10 0 -9 6M-11 -5Q-14 3 -13 11", "#a89ca4", 2, 0.45
    ) + line(
        "M0 -6L-1.6 -1M-7 -4Q-10 0 -9.4 5M-9 -5Q-12 1 -11 8M-13 -2Q-14.4 4 -15 9", CHALK, 0.4, 0.8
    )
    stubble = shade("M-1 6Q4 11 8 9L12.6 8.4L13 9.6L8 10.6L11.6 13.6Q13 19.6 8 19Q0 17 -1 6Z", 0.2)
    tired = line("M4.4 2.6Q6.4 4 9 3", "#8a5448", 0.5)
    darn = line("M-3 -26l2 4M0 -27l2 4M3 -27l2 4", CHALK, 0.6)
    return placed(
        x, y, minstrel.head(0, 0, eye=eye), grey, stubble, tired, darn, turn=turn, scale=scale
    )


def bare_head(x: float, y: float, turn: float = 0, scale: float = 1) -> str:
    """The Minstrel from the front, with his hat off."""
    hair = "#4a2a2a"
    fringe = (
        "M-14 5Q-21 -12 -11 -19L-12 -23L-4 -21Q6 -26 13 -18Q20 -12 14 5L11 -8L7 -11L2 -7L1 -12"
        "L-6 -7L-7 -11L-11 -6Z"
    )
    grey = line("M-14 1Q-16 -8 -11 -13M14 1Q16 -8 12 -13", "#a89ca4", 3, 0.6) + line(
        "M-2 -19Q-6 -16 -6 -11M5 -19Q3 -16 3 -12M-14 -2Q-14 -9 -9 -15", CHALK, 0.4
    )
    return placed(
        x,
        y,
        piece("M-15 -6Q-15 6 -20 11L-14 10L-14 16L0 10L14 16L14 10L20 11Q15 6 15 -6Z", hair),
        piece("M-5 12H5V26H-5Z", SKIN),
        front_face("shut", "sing", look=1),
        shade("M-12.4 3Q-9 10 -4 8Q1 6.4 6 8Q10 9 12.4 3Q9 16.6 0 17Q-9 16.6 -12.4 3Z", 0.18),
        form(fringe, hair, grey, depth=1.6),
        turn=turn,
        scale=scale,
    )


def darn(x: float, y: float, colour: str, turn: float = 0) -> str:
    square = "M-6 -5H6V6H-6Z"
    return placed(
        x,
        y,
        path(square, colour),
        path(square, stroke=LINEN, stroke_width=1.6, stroke_dasharray=".7 2.4"),
        turn=turn,
    )


def carrying() -> str:
    """He has her on his back, and her arm is round his neck."""
    coat = "M4 -196Q22 -202 32 -188Q34 -164 18 -140L26 -102L4 -98L-2 -106L-8 -96L-24 -102L-12 -142Z"
    return group(
        limb("-6 -110 12, -12 -60 8, -24 -36 7", HOSE),
        boot(-32, 0, 18),
        limb("8 -110 12, 26 -64 9, 24 -36 7", HOSE),
        boot(25, 0),
        form(taper("0 -190 5, -46 -170 8, -72 -192 4, -100 -172 8, -124 -186 1"), minstrel.RED),
        strand("M-124 -186q-14 -8 -22 4t-24 2M-116 -180q-10 16 -26 14", minstrel.RED, 0.8),
        form(
            coat,
            minstrel.COAT,
            line("M-16 -142L22 -136", "#3a2226", 6),
            darn(22, -164, "#8a6c48", 14),
            depth=6,
        ),
        form(
            "M-20 -194Q-4 -200 4 -186Q2 -160 -6 -146L14 -148L16 -126Q-14 -110 -34 -118"
            "Q-46 -134 -34 -164Z",
            SHIFT,
            shade("M-22 -170Q-32 -140 -20 -116L-14 -118Q-26 -140 -22 -170Z", 0.2),
        ),
        limb("12 -137 7, 30 -138 6, 26 -118 4.6, 20 -100 3", PALE),
        bare_foot(20, -100, 42),
        limb("13 -180 8, 0 -146 7, 18 -126 4.4", LINEN),
        hand(18, -126, -8, 0.8),
        worn_head(30, -222, 4),
        minstrel.scarf(23, -198),
        limb("-8 -184 4.6, 10 -176 4, 25 -184 2.8", PALE),
        hand(24, -184, -24, 0.62, PALE),
        limb("-16 -185 7, -2 -183 6", SHIFT),
        wren_face(-10, -208, 20, 0.95),
    )


def playing() -> str:
    """Hat on, scarf given away, and one of the band."""
    coat = "M-10 -198Q6 -202 15 -192Q20 -170 13 -142L24 -102L-22 -100L-14 -142Z"
    return group(
        form("M0 -200Q-22 -200 -30 -162Q-38 -120 -52 -84L-36 -88L-30 -76L-6 -98Z", CLOAK),
        limb("-6 -110 12, -10 -60 8, -18 -36 7", HOSE),
        boot(-22, 0, 10),
        limb("8 -110 12, 26 -64 9, 22 -36 7", HOSE),
        boot(23, 0),
        limb("10 -184 7, 34 -156 6, 58 -172 4", "#a89c8c"),
        worn_head(5, -220, -14, 1.15, eye=""),
        form(coat, minstrel.COAT, line("M-16 -140H16", "#3a2226", 6), depth=6),
        minstrel.lute(16, -142, 56, 0.95),
        fist(58, -170, -40, 0.85),
        limb("-2 -184 8, -14 -150 7, 6 -138 4.6", LINEN),
        hand(6, -138, -14, 0.8),
    )
