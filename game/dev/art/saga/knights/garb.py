"""What a miniature wears below the neck. The origin is on the ground, between its feet."""

from game.dev.art.kit.materials import OUTLINE
from game.dev.art.kit.shading.inking import (
    BRASS,
    WHITE,
    cord,
    inked,
    modelled,
    pen,
    symmetric,
    umbra,
)
from game.dev.art.kit.svg import flipped, group, mirrored, placed, rect
from game.dev.art.saga.knights.figures import jointed_limb
from game.dev.art.saga.knights.orders import CLOTH, GILT, LEATHER, LINING


def _stout_boot(fill: str) -> str:
    """Its toe points right, and the origin is under its ankle."""
    outline = "M-14 -32H14L13 -19Q30 -16 30 -3Q30 0 26 0H-13Q-17 -10 -14 -32Z"
    shine = pen("M8 -14Q18 -14 23 -9", WHITE, 3, 0.35)
    return modelled(outline, fill, shine, width=2.5) + inked("M-17 -37H17L15 -26H-15Z", fill, 2.5)


def planted_legs(apart: float, boots: str) -> str:
    thigh = jointed_limb((apart - 4, -76), (apart, -28), (16, 13), LINING)
    return mirrored(thigh, placed(apart, 0, _stout_boot(boots)))


def striding_legs(boots: str) -> str:
    return group(
        jointed_limb((-14, -72), (-34, -42), (17, 14), LINING),
        jointed_limb((-34, -42), (-58, -36), (14, 13), LINING),
        placed(-84, -26, _stout_boot(boots), turn=66),
        jointed_limb((8, -74), (46, -56), (17, 15), LINING),
        jointed_limb((46, -56), (48, -30), (15, 13), LINING),
        placed(52, -1, _stout_boot(boots), turn=-8),
    )


def belted_coat(half: int, hem: int, *details: str, dagged: bool = False) -> str:
    """`half` as wide as the chest, and down to y = `hem`."""
    flare = half + 12
    edge = f"Q{flare / 2} {hem + 9} 0 {hem + 9}"
    if dagged:
        edge = "".join(f"L{flare * i / 4} {hem + (14 if i % 2 else 0)}" for i in (3, 2, 1, 0))
    waist = f"Q{half + 4} -124 {half - 2} -88L{flare} {hem}"
    outline = symmetric(f"M0 -166L{half - 6} -154{waist}{edge}")
    border = mirrored(pen(f"M{flare} {hem}{edge}", BRASS, 9))
    folds = mirrored(umbra(f"M{half / 2} -82L{half / 2 - 2} -20H{half / 2 + 14}Z", 0.24))
    flank = umbra(f"M{half - 20} -170Q{half - 6} -110 {half - 16} -86L{half} -20H99V-170Z", 0.2)
    belt = pen("M-70 -90Q0 -72 70 -90", OUTLINE, 13) + pen("M-70 -90Q0 -72 70 -90", LEATHER, 9)
    buckle = rect(-6, -89, 17, 16, GILT, rx=4, stroke=OUTLINE, stroke_width=2)
    return modelled(outline, CLOTH, border, folds, *details, flank, belt, buckle, width=2.8)


def hanging_cloak(half: int, hem: int) -> str:
    outline = symmetric(
        f"M0 -166L{half - 34} -160C{half - 8} -140 {half - 6} -80 {half} {hem}"
        f"Q{half - 12} {hem + 10} {half - 26} {hem + 4}L0 {hem}"
    )
    inner = symmetric(f"M0 -160L{half - 40} -150Q{half - 20} -90 {half - 16} 0L0 0")
    return modelled(outline, CLOTH, inked(inner, LINING, 2), width=2.5)


def flying_cloak(scale: float) -> str:
    outline = (
        "M20 -10C-20 -22 -36 2 -62 -2Q-84 -6 -102 -20C-112 4 -92 14 -98 36C-104 56 -84 62 -88 86"
        "C-64 74 -30 98 20 76Z"
    )
    folds = umbra("M0 0Q-50 24 -110 6V30Q-50 42 0 0ZM0 20Q-40 56 -100 56V80Q-30 70 0 20Z", 0.34)
    folds += pen("M-102 -20C-112 4 -92 14 -98 36C-104 56 -84 62 -88 86", BRASS, 10)
    light = pen("M-20 -7Q-56 4 -94 -10M-44 40Q-72 42 -96 34", WHITE, 3, 0.3)
    return placed(-12, -152, modelled(outline, CLOTH, folds, light, width=2.5), scale=scale)


def shrouded_body() -> str:
    """A cloak that is drawn shut, under a hood with nobody in it."""
    cloak = symmetric("M0 -180L40 -166C70 -146 66 -80 76 -14Q58 -2 40 -10Q20 0 0 -6")
    fold = umbra("M30 -130Q30 -60 38 0H56Q46 -70 30 -130Z")
    opening = inked("M0 -140Q-4 -70 -16 -4H18Q6 -70 0 -140Z", LINING, 2.5)
    cowl = symmetric("M0 -180L44 -170Q64 -154 67 -128Q30 -124 0 -100")
    hood = "M8 -292C-30 -282 -60 -240 -57 -196Q-52 -156 0 -142Q52 -156 57 -196Q60 -254 8 -292Z"
    hollow = "M3 -254Q38 -232 38 -196Q32 -170 1 -158Q-32 -170 -37 -196Q-34 -232 3 -254Z"
    creases = pen("M-8 -272Q-42 -248 -47 -208", WHITE, 3, 0.3)
    return group(
        modelled(cloak, CLOTH, fold, flipped(fold), opening, width=2.5),
        modelled(cowl, CLOTH, mirrored(pen("M67 -128Q30 -124 0 -100", BRASS, 8)), width=3),
        modelled(hood, CLOTH, umbra("M8 -292Q56 -220 24 -140H70V-292Z"), creases, width=3),
        cord(hollow, BRASS, 7),
        inked(hollow, "#0d0c14"),
        inked("M0 -146L11 -133L0 -120L-11 -133Z", GILT, 2.5),
    )
