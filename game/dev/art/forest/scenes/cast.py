"""The village children and the wren, as the plates need them."""

from game.dev.art.forest.scenes.props import bow
from game.dev.art.kit.anatomy.child import (
    FAIR,
    MOP,
    Brows,
    Mouth,
    child_face,
    child_hand,
    hair,
    pleats,
    sewn_patch,
    shank,
)
from game.dev.art.kit.anatomy.profiles import fist
from game.dev.art.kit.paint import INK, line
from game.dev.art.kit.shading.brush import form, limb, shade
from game.dev.art.kit.shapes import oval
from game.dev.art.kit.svg import circle, ellipse, group, path, placed
from game.dev.art.kit.woods.leaves import GOLD, leaf


def urchin_head(
    skin: str, locks: str, cut: str = MOP, mouth: Mouth = "set", brows: Brows = "anxious"
) -> str:
    return (
        child_face(skin, "#4a6038", mouth, brows)
        + hair(cut, locks)
        + leaf(-14, -22, 15, -40, "#8cd060")
    )


def urchin(colour: str, skin: str, top: str, *, calling: bool = False) -> str:
    """With the head `top` on the origin, and feet 104 below it."""
    smock = (
        "M-11 17Q2 23 13 17Q22 44 26 76L18 72L13 81L4 74L-5 82L-11 74L-20 80L-26 73Q-21 38 -11 17Z"
    )
    arm = limb("-9 27 6, -14 46 5, -9 58 4", colour) + fist(-7, 63, 70, 0.62, skin)
    if calling:
        arm = limb("-8 27 6, -2 46 5, 11 32 4", colour) + child_hand(12, 29, 30, 0.85, skin)
    return group(
        shank((-8, 70), (-8, 84), (-11, 97), skin, 4.4),
        shank((9, 70), (11, 84), (9, 97), skin, 4.4),
        form(smock, colour, pleats((2, 46, 7, 82)), sewn_patch(14, 60, 9, "#c8a060")),
        top,
        arm,
    )


def wren_at_nine() -> str:
    """Running to the right with her whistle held up. The origin is in her face."""
    brown, linen = "#8a5430", "#f0e4c8"
    shift = "M-12 17Q0 23 11 17Q16 46 26 72Q-10 88 -46 68Q-24 48 -12 17Z"
    return group(
        form("M-8 -22Q-34 -22 -50 -4L-40 -4L-54 12L-38 9L-42 24Q-16 22 -8 8Z", brown, depth=3),
        placed(-18, 66, shank((0, 0), (-1, 18), (-2, 36), FAIR, 4.4), turn=52),
        placed(4, 68, shank((0, 0), (6, 16), (-2, 35), FAIR, 4.4), turn=-24),
        limb("8 26 4.4, 28 24 3.6, 39 6 3", FAIR, depth=2),
        form(shift, linen, pleats((-10, 42, -26, 80), (2, 44, 4, 82))),
        limb("-9 28 4.6, -26 36 3.6, -30 50 3", FAIR, depth=2),
        fist(-30, 53, 100, 0.58, FAIR),
        limb("-7 25 6, -15 31 6", linen, depth=2),
        limb(
            "37 14 2, 49 -30 2",
            "#dce8f0",
            line("M43 -9h0M44.4 -14h0M45.8 -19h0", INK, 1.5),
            depth=1,
        ),
        fist(40, 2, 14, 0.62, FAIR),
        placed(0, 0, child_face(FAIR, "#3c7a78", "laugh", "easy"), hair(MOP, brown), turn=-10),
        bow(-23, -15, 0.6, 60),
    )


def hummer() -> str:
    """A wren, singing to the right, with one wing that hangs."""
    russet, bar = "#b8703c", "#54301c"
    body = "M-44 -16Q-22 -32 0 -34Q8 -56 30 -52Q46 -48 46 -30Q50 10 18 26Q-26 40 -44 -16Z"
    tail = "M-42 -2Q-62 -34 -64 -68Q-54 -78 -42 -72Q-38 -44 -22 -24Z"
    wing = "M10 -16Q-18 -24 -34 4L-54 34L-38 29L-38 38L-22 29L-18 35Q22 16 10 -16Z"
    return group(
        line("M2 26L6 44l-9 4m9 -4l10 4M18 22L24 42l-7 5m7 -5l11 3", "#6c4030", 2.2),
        form(
            tail,
            russet,
            line(
                "M-66 -62l26 -5M-64 -52l26 -6M-60 -42l26 -7M-56 -32l26 -8M-52 -22l24 -9", bar, 1.8
            ),
        ),
        form("M42 -45L66 -56L47 -38L66 -36L43 -32Z", GOLD, depth=1.4),
        form(
            body,
            russet,
            path("M50 -34Q26 -36 18 -16Q12 12 -18 36H56Z", "#f8dcac"),
            line(
                "M26 -8l3 3l3 -3M34 0l3 3l3 -3M20 6l3 3l3 -3M10 18l3 3l3 -3M34 -18l3 3l3 -3",
                russet,
                1,
            ),
            line("M40 -47Q26 -51 10 -40", "#fff0d0", 2.6),
            shade(oval(-10, 10, 26, 22), 0.25),
            depth=6,
        ),
        form(
            wing,
            "#985830",
            line("M-8 0L-38 29M-2 6L-22 29", bar, 1),
            line("M-34 8q10 12 24 18M-40 17q8 8 18 13M-28 0q12 12 28 18", bar, 1.8, 0.7),
            line("M-18 -6h0M-11 -2h0M-4 2h0M3 4h0", "#fff4dc", 3),
        ),
        ellipse(31, -40, 4, 4.2, INK),
        circle(32.4, -41.6, 1.4, "#ffffff"),
    )
