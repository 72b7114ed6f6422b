"""Closed helms and their crests. The origin is between the eyes."""

from game.dev.art.kit.materials import BLUR, OUTLINE
from game.dev.art.kit.shading.inking import (
    BRASS,
    WHITE,
    cord,
    inked,
    modelled,
    pen,
    petal,
    star,
    stud,
    symmetric,
    umbra,
)
from game.dev.art.kit.svg import circle, ellipse, flipped, group, mirrored, path, placed
from game.dev.art.saga.emblems import emblem
from game.dev.art.saga.knights.orders import ARMOUR, CLOTH, GILT, IVORY, LINING, PLATE, SLIT
from game.scenes.saga.heraldry import LANDS

_ROUND = symmetric("M0 -48C24 -48 36 -32 35 -6C36 10 34 24 30 34L0 52")
_POINTED = symmetric("M0 -58C14 -48 36 -36 35 -6L36 34L0 52")
_FLAT = symmetric("M0 -46Q20 -46 30 -40L36 -8L35 36L0 52")
_FLARED = symmetric("M0 -50C26 -50 35 -30 34 -6C34 14 36 28 41 38Q22 42 8 54L0 46")


def _breaths(top: float, rows: int) -> str:
    holes = ((10 + 7 * i, top + 7 * row - 2 * i) for i in range(3) for row in range(rows))
    return mirrored(*(circle(x, y, 1.7, SLIT) for x, y in holes))


_SIGHT = path(symmetric("M0 -1L30 -8L29 1L0 8"), SLIT)
_CROSS = group(
    _SIGHT,
    _breaths(19, 3),
    inked(symmetric("M0 -9L37 -17L37 -10L4 -2L3.5 42L0 52"), GILT, 1.1),
    inked(symmetric("M0 -60L3 -60L4 -10L0 -9"), GILT, 1.1),
)
_TEE = symmetric("M0 3L6 -4L27 -8Q28 5 10 9L6 46L0 46")
_BARBUTE = pen(_TEE, OUTLINE, 8) + pen(_TEE, BRASS, 5.6) + path(_TEE, SLIT)
_GRILLE = group(
    inked(symmetric("M0 -20Q20 -20 37 -10L33 20Q16 36 0 44"), PLATE, 1.3),
    _SIGHT,
    mirrored(pen("M6 16V32M13 14V28M20 12V23M27 10V17", SLIT, 3)),
    cord("M-36 -11Q-18 -20 0 -20Q18 -20 36 -11", BRASS, 3),
    cord("M0 -50V-21", BRASS, 3.5),
)
_BEAK = group(
    path(symmetric("M0 -12L31 -10L30 4L0 12"), SLIT),
    inked(symmetric("M0 10L38 -1L35 24L0 48"), PLATE, 1.3),
    umbra("M0 10L38 -1L35 24L0 48Z", 0.2),
    _breaths(21, 2),
    cord("M-37 0L0 10L37 0", BRASS, 2),
    inked(symmetric("M0 -30Q10 -16 38 -20L38 -10L10 -6L0 3"), GILT, 1.2),
)
_MASK = group(
    inked(symmetric("M0 -14L37 -16L37 -7Q33 13 14 13Q7 12 5 8L5 22L0 28"), GILT, 1.2),
    mirrored(path("M6 0Q16 -9 29 -6Q27 7 15 6Q9 6 6 0Z", SLIT)),
    mirrored(pen("M9 29V39M16 23V35M23 20V31", SLIT, 2.6)),
    cord("M0 -56V-15", BRASS, 4),
)


def _helm(shell: str, visor: str) -> str:
    light = pen("M-25 -20Q-23 -35 -11 -40", WHITE, 3, 0.7)
    rim = pen(shell, OUTLINE, 1)
    return modelled(shell, ARMOUR, light, rim, visor, umbra("M0 -70H50V60H0Z", 0.16), width=2)


KNIGHT_HELMS = {
    "red": _helm(_ROUND, _CROSS),
    "yellow": _helm(_ROUND, _GRILLE),
    "green": _helm(_POINTED, _MASK),
    "blue": _helm(_FLARED, _BARBUTE),
    "purple": _helm(_POINTED, _BEAK),
    "gold": _helm(_FLAT, _CROSS),
}
_CHAMPION_HELMS = {
    "red": _helm(_FLARED, _BEAK),
    "yellow": _helm(_FLARED, _BARBUTE),
    "green": _helm(_ROUND, _BEAK),
    "blue": _helm(_POINTED, _MASK),
    "purple": _helm(_POINTED, _BARBUTE),
    "gold": _helm(_ROUND, _GRILLE),
}


def _fan(blade: str, turns: tuple[float, ...], y: float) -> str:
    return group(*(placed(0, y, blade, turn=turn) for turn in turns))


def _plume(colour: str) -> str:
    light = LANDS[colour].light
    streamer = modelled(
        "M3 -44C10 -92 -44 -104 -64 -66C-74 -46 -66 -28 -80 -12Q-62 -12 -55 -30Q-54 -14 -60 -2"
        "C-34 -14 -44 -44 -28 -56Q-12 -64 -5 -44Z",
        CLOTH,
        pen("M-2 -58C-10 -92 -58 -86 -63 -36M-8 -62C-26 -78 -52 -62 -48 -26", light, 1.6, 0.8),
    )
    ostrich = inked("M-2 0C-16 -20 -20 -52 0 -58C20 -52 16 -20 2 0Z", IVORY, 1.3)
    ostrich += pen("M0 -4V-50M0 -24L-8 -34M0 -24L8 -34M0 -36L-7 -45M0 -36L7 -45", "#a99c92", 1)
    quill = modelled(
        "M2 0C4 -44 -30 -62 -70 -46C-44 -42 -18 -30 -3 0Z",
        CLOTH,
        pen("M-1 -4C-8 -38 -36 -52 -62 -47", light, 1.5),
    )
    brush = inked("M-4 -20L-9 -66Q0 -74 9 -66L4 -20Z", CLOTH, 1.2) + pen("M0 -40V-66", light, 1.2)
    horn = modelled(
        "M26 -34C48 -36 54 -56 44 -84C74 -62 68 -18 30 -14Z",
        IVORY,
        pen("M38 -40L46 -16M46 -46L62 -34M50 -56L66 -54", BRASS, 3),
    )
    badge = group(emblem(colour, GILT), stroke=OUTLINE, stroke_width=1.8)
    return {
        "red": streamer + stud(0, -49, 5.5, GILT),
        "yellow": _fan(ostrich, (-38, 38), -40) + _fan(ostrich.replace(IVORY, CLOTH), (0,), -44),
        "green": _fan(quill, (-48, -22, 4), -48) + stud(0, -56, 5, GILT),
        "blue": _fan(brush, (-65, 65, -52, 52, -39, 39, -26, 26, -13, 13, 0), -18),
        "purple": placed(0, -8, streamer, scale=0.85) + placed(0, -76, badge, scale=0.72, turn=-52),
        "gold": mirrored(horn),
    }[colour]


def _crest_wing(fill: str) -> str:
    quills = ((92, 36), (72, 48), (53, 62), (35, 76), (18, 88))
    feathers = (
        placed(0, 0, inked(petal(length, 17), fill, 1.3), turn=turn) for turn, length in quills
    )
    coverts = (placed(0, 0, inked(petal(32, 12), GILT, 1.1), turn=turn) for turn in (76, 50, 24))
    return placed(31, -12, *feathers, *coverts)


def _grand_crest(colour: str) -> str:
    dragon_wing = modelled(
        "M28 -22Q34 -66 54 -106Q60 -82 86 -76Q72 -62 86 -42Q66 -40 68 -16Q48 -22 34 -2Z",
        CLOTH,
        umbra("M30 -14L86 -76V-42ZM30 -14L68 -16L34 0Z"),
        pen("M31 -14L86 -76M31 -14L86 -42M31 -14L68 -16", OUTLINE, 1.6),
    ) + cord("M29 -22Q34 -66 54 -106", BRASS, 2.6)
    antler = inked(
        "M16 -38Q22 -54 32 -62Q20 -72 20 -92Q28 -76 41 -69L49 -76Q40 -90 44 -110Q48 -92 56 -85"
        "Q64 -94 66 -108Q72 -92 62 -78Q76 -78 86 -90Q84 -68 56 -68L48 -61Q62 -56 76 -62"
        "Q64 -44 40 -52Q32 -44 29 -30Z",
        IVORY,
    )
    fin = modelled(
        "M26 -30Q30 -70 44 -104Q50 -80 68 -80Q62 -60 78 -52Q64 -40 70 -22Q52 -22 34 -4Z",
        IVORY,
        path("M20 -20Q30 -50 36 -62Q58 -50 52 -12L30 0Z", LANDS["blue"].light),
        pen(
            "M30 -18L68 -80M30 -18L78 -52M30 -18L70 -22M30 -18Q34 -60 44 -100",
            LANDS["blue"].main,
            2,
        ),
    )
    leaves = placed(30, -26, _fan(inked(petal(34, 15), CLOTH, 1.2), (110, 76, 44), 0))
    moon = symmetric("M0 -52C34 -52 54 -76 40 -112C84 -84 72 -24 0 -22")
    halo = inked(star(12, 86, 50), CLOTH) + placed(0, 0, inked(star(12, 70, 48), GILT), turn=15)
    flame = group(emblem("red", GILT), stroke=OUTLINE, stroke_width=1.6)
    return {
        "red": mirrored(dragon_wing) + placed(0, -68, flame, scale=0.85),
        "yellow": placed(
            0, -26, halo, circle(0, 0, 50, "#fffbd8", stroke=OUTLINE, stroke_width=1.3)
        ),
        "green": mirrored(antler, leaves),
        "blue": mirrored(fin),
        "purple": modelled(moon, IVORY, pen(moon, BRASS, 6))
        + placed(0, -88, inked(star(4, 19, 6), GILT, 1.2)),
        "gold": mirrored(placed(-2, -4, _crest_wing(IVORY), turn=2))
        + ellipse(0, -52, 27, 22, LINING),
    }[colour]


def _coronet(colour: str) -> str:
    if colour == "gold":
        points = "M0 -84L10 -54L23 -74L27 -50L42 -64L34 -26Q18 -32 0 -32"
    else:
        points = "M0 -58L8 -41L18 -48L22 -36L35 -40L34 -22Q18 -30 0 -27"
    jewels = mirrored(stud(21, -34, 2.4, CLOTH)) + stud(0, -38, 5.5, CLOTH)
    return inked(symmetric(points), GILT, 1.4) + jewels


def knight_helm(colour: str) -> str:
    return _plume(colour) + KNIGHT_HELMS[colour]


def champion_helm(colour: str) -> str:
    eye = ellipse(17, -1, 8, 4, LANDS[colour].light, filter=BLUR)
    eye += path("M10 1L24 -3.5Q21 3 10 1Z", WHITE)
    return group(_grand_crest(colour), _CHAMPION_HELMS[colour], _coronet(colour), eye, flipped(eye))
