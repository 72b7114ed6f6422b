"""The Minstrel underground, and Wren. All face right, with their origin on the ground."""

from game.dev.art.cast import minstrel
from game.dev.art.cast.minstrel import CLOAK, HOSE, LINEN
from game.dev.art.kit.anatomy.profiles import SOFT, boot, face, fist, hand
from game.dev.art.kit.paint import line
from game.dev.art.kit.palette import WREN_GREEN
from game.dev.art.kit.props.lights import pit_lamp
from game.dev.art.kit.shading.brush import form, limb, shade
from game.dev.art.kit.strokes import taper
from game.dev.art.kit.svg import group, placed

_SHIFT = "#f0e4cc"
_PALE = "#f2c4a0"
_HAIR = "#7c4a2a"


def with_lamp(gaze: float, arm: str, *held: str, lamp: str = "lit", stride: float = 0) -> str:
    """260 tall. There is no wind here, so his scarf hangs. `lamp` is "lit", "out" or "held".

    The arm and what it holds are measured from his hips, which are at (0, -114).
    """
    coat = "M-10 -84Q6 -88 15 -78Q20 -56 13 -28L25 14L-22 14L-14 -28Z"
    cloak = "M0 -86Q-22 -86 -27 -48Q-30 0 -44 40L-32 35L-26 46L-16 36L-6 42Q-2 -40 0 -86Z"
    trim = line("M-16 -26H16", "#3a2226", 6) + line("M-22 11H25", "#f2b35c", 2)
    hung = line("M-62 -100V-88", LINEN, 1.2) + pit_lamp(-62, -90, 0.95, lamp == "lit")
    body = group(
        form(coat, minstrel.COAT, trim, depth=6),
        form(cloak, CLOAK, shade("M-14 -60Q-18 0 -26 46L-16 36Q-10 -10 -14 -60Z"), depth=5),
        minstrel.lute(-24, -32, -26, 0.85),
        "" if lamp == "held" else hung,
        minstrel.head(6, -108, gaze),
        minstrel.scarf(2, -86, "-6 -86 4, -18 -72 6, -12 -52 4, -20 -30 6, -16 -14 1"),
        *held,
        limb(arm, LINEN),
        form("M-5 -73Q4 -81 13 -73L15 -61Q5 -56 -4 -60Z", minstrel.COAT, depth=2),
    )
    return group(
        limb(f"-6 -110 12, {-8 - stride / 2} -60 8, {-15 - stride} -36 7", HOSE),
        boot(-19 - stride * 1.3, 0, 8 + stride),
        limb(f"8 -110 12, {18 + stride} -62 9, {18 + stride} -36 7", HOSE),
        boot(19 + stride, 0),
        placed(0, -114, body),
    )


def wren_head(x: float, y: float, turn: float, scale: float = 1, eye: str = "") -> str:
    hair = (
        "M13 -7L9 -10L8 -5L4 -10Q1 -3 -2 -2Q-5 6 -2 16L-6 13Q-5 24 -10 31L-12 25L-19 33"
        "L-19 25L-27 27Q-20 18 -22 8L-26 8Q-20 0 -19 -8L-23 -11L-16 -14"
        "Q-10 -23 1 -21L5 -25L5 -20Q14 -17 13 -7Z"
    )
    strands = line("M2 -17Q-12 -12 -13 10M-6 -17Q-18 -6 -17 20M-5 -4Q-10 8 -9 22", "#b47c48", 0.7)
    bow = "M-15 -11Q-27 -22 -27 -13Q-24 -9 -17 -9L-28 0L-24 2L-15 -8Q-4 -12 -9 -19Q-14 -19 -15 -11Z"
    return placed(
        x,
        y,
        face(SOFT, _PALE, "#5c3420", eye),
        form(hair, _HAIR, strands, depth=2),
        form(bow, WREN_GREEN, depth=1),
        turn=turn,
        scale=scale,
    )


def _side_foot(x: float, y: float, turn: float = 0) -> str:
    bare = form("M-4 -11L-6 -2Q-6 0 -2 0H15Q17 -2 13 -4Q6 -6 4 -11Z", _PALE, depth=1.4)
    return placed(x, y, bare, turn=turn)


def wren_asleep() -> str:
    """On her side with her knees drawn up, 190 long, her head to the right."""
    shift = (
        "M46 -20Q46 -40 28 -45Q-2 -52 -30 -36Q-50 -22 -40 -4Q-34 6 -20 13L-12 27"
        "Q14 30 20 16Q20 4 6 -10Q28 -2 42 -8Z"
    )
    folds = shade(
        "M8 -9Q-4 -22 -20 -22Q-4 -26 14 -16ZM-34 -8L-4 24L-14 4ZM-20 -10L12 16L2 -2Z", 0.22
    )
    spill = (
        "M52 -36Q72 -50 86 -34Q92 -22 104 -22Q100 -16 92 -17Q96 -8 104 -6Q90 -2 84 -8Q84 2 74 4Z"
    )
    return group(
        form(spill, "#643820", line("M78 -34Q86 -16 98 -7", "#b47c48", 0.7), depth=1.4),
        limb("-14 8 6, -38 10 5, -56 6 3", "#dca888"),
        _side_foot(-63, 6, 104),
        limb("0 22 6.4, -26 23 5.6, -48 22 3.2", _PALE),
        _side_foot(-55, 22, 112),
        form(shift, _SHIFT, folds, depth=5),
        hand(50, 4, -16, 0.95, "#dca888"),
        wren_head(61, -17, 52, 0.98),
        hand(48, 8, -10, 0.85, _PALE),
        limb("24 -26 5, 24 8 4.2, 49 8 2.8", _PALE),
        form("M17 -32Q25 -42 33 -32L32 -14Q24 -10 17 -14Z", _SHIFT, depth=1.4),
    )


def wren_groping() -> str:
    """215 tall, unsteady, with one hand out to the light."""
    shift = (
        "M2 -170Q14 -174 22 -162Q26 -146 19 -124Q26 -90 28 -52L12 -48L0 -52L-24 -50"
        "Q-12 -96 -6 -126Q-10 -156 2 -170Z"
    )
    folds = shade("M0 -120L-10 -50H-2ZM12 -116L12 -48L18 -50Z", 0.2)
    return group(
        limb("-6 -60 6, -14 -38 5.4, -26 -13 3.4", "#dca888"),
        _side_foot(-29, -5, 22),
        limb("14 -60 6, 17 -38 5.4, 16 -9 3.4", _PALE),
        _side_foot(16, 0),
        wren_head(18, -190, -14, 1, "#5c7c40"),
        form(shift, _SHIFT, folds, depth=5),
        limb("8 -154 5, 24 -126 4, 50 -136 2.8", _PALE),
        hand(50, -136, -28, 0.8, _PALE),
        form("M0 -160Q8 -168 15 -160L21 -145Q14 -138 6 -140Z", _SHIFT, depth=2),
    )


def wren_running() -> str:
    """At nine, 130 tall, holding up her whistle."""
    shift = "M2 -96Q14 -100 20 -88L18 -66L37 -28Q4 -16 -27 -28Q-8 -60 2 -96Z"
    return group(
        limb("-8 -46 5.4, -18 -24 4.6, -42 -26 3", "#dca888"),
        _side_foot(-49, -27, 100),
        limb("12 -46 5.4, 30 -30 4.6, 28 -8 3", _PALE),
        _side_foot(28, 0),
        limb("6 -88 4, -14 -78 3.4, -26 -66 3", "#dca888"),
        wren_head(18, -114, -10, 0.95, "#5c7c40"),
        form(shift, _SHIFT, shade("M6 -70L-10 -22H0Z", 0.2)),
        form(
            taper("50 -92 2, 62 -130 2.4"),
            "#e4eef8",
            line("M59 -122L63 -134", "#d04040", 6),
            depth=1,
        ),
        limb("12 -86 4.4, 34 -82 3.6, 48 -97 2.8", _PALE),
        fist(52, -101, -30, 0.65, _PALE),
    )


def girl_singing() -> str:
    """The First, 140 tall, with her hands clasped as she was taught."""
    smock = "M-8 -98Q4 -100 12 -92L12 -70L24 -30Q0 -24 -22 -30L-10 -70Q-14 -90 -8 -98Z"
    hair = "M12 -8Q2 -12 -1 -2Q-4 8 -12 10Q-22 0 -15 -14Q-4 -26 10 -15Z"
    head = group(
        limb("-12 2 4, -20 18 3.6, -14 38 2", "#e8b848", depth=1.4),
        face(SOFT, _PALE),
        line("M11 11h-1.4", "#58202c", 3.4),
        form(hair, "#e8b848", depth=1.6),
    )
    return group(
        limb("-6 -34 4.6, -7 -8 3", "#dca888"),
        _side_foot(-7, 0),
        limb("8 -34 4.6, 8 -8 3", _PALE),
        _side_foot(8, 0),
        placed(3, -117, head, turn=-10, scale=0.92),
        form(smock, "#fff4dc", line("M-12 -70H14M-22 -35Q0 -29 24 -35", "#a82818", 3)),
        limb("1 -92 4.4, 4 -72 3.6, 18 -78 3", _PALE),
        fist(22, -80, -20, 0.6, _PALE),
    )
