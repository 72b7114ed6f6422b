"""Wren in the chair, as far as she is ever seen in the Prelude."""

from game.dev.art.kit.anatomy.profiles import hand
from game.dev.art.kit.paint import INK, line
from game.dev.art.kit.shading.brush import form, limb, shade
from game.dev.art.kit.strokes import taper
from game.dev.art.kit.svg import flipped, group, path, placed

_STONE = "#b8aca8"
_CARVING = "#5c546c"
_SKIN = "#f4c8a4"
_SHIFT = "#f4e8cc"
_HAIR = "#7a4a2c"


def _tied_ribbon(x: float, y: float) -> str:
    green = "#3ce070"
    return placed(
        x,
        y,
        form(taper("0 0 1, 7 8 2.2, 5 17 1.2, 11 25 .5"), green, depth=1),
        form(taper("0 0 1, -2 11 2, 2 21 .5"), green, depth=1),
        form("M0 0Q0 -10 6 -7Q7 -3 2 -1Q11 -4 10 2Q6 5 0 1Q-9 5 -9 -1Q-7 -5 0 0Z", green, depth=1),
    )


def _hanging_foot(x: float, y: float, turn: float) -> str:
    """Hanging toes down, seen from the front."""
    outline = "M-2.6 -3Q-3.4 3 -4 8Q-4.6 13.6 -2 13.6Q3 14 4.4 10.6Q3.6 4 2.6 -3Z"
    toes = line("M-1.4 13.4v-2.6M.4 13.2v-2M2 12.6v-1.8M3.3 11.8v-1.4", "#9a5c48", 0.35)
    return placed(x, y, path(outline, _SKIN, stroke="#9a5c48", stroke_width=0.4), toes, turn=turn)


def _signing() -> str:
    """It lies on the arm of the chair, with the forefinger lifted."""
    outline = (
        "M3 -4Q-2 -6 -5 -6L-12 -13Q-15 -13.6 -14 -10.6L-8 -3.4Q-12 -2 -12 2Q-11.6 4.6 -9 4"
        "Q-7 5.4 -5 4Q-2 5.6 2 4Q5 1 3 -4Z"
    )
    curled = line("M-9 4Q-9.6 0 -6 -1M-5 4Q-5.6 1 -3 0", "#9a5c48", 0.45)
    return form(outline, _SKIN, curled, depth=1)


def from_the_door() -> str:
    """From the shoulders down, facing us. The origin is the front of the seat."""
    arm = form(
        "M22 -20Q28 -26 34 -20L38 -12V62H25V-10Z",
        _STONE,
        line("M25 -10H38M31 -4v60", _CARVING, 0.8),
        depth=3,
    )
    leg = limb("8 0 5.6, 7.6 16 4.8, 6 32 2.6", _SKIN, depth=1.5) + _hanging_foot(6, 34, -6)
    bodice = "M-16 -78H16Q11 -44 13 -22H-13Q-11 -44 -15 -70Z"
    lap = (
        "M-13 -25Q0 -21 13 -25Q21 -18 21 -8L22 11Q12 15 0 12Q-12 15 -22 11L-21 -8Q-21 -18 -13 -25Z"
    )
    knees = shade("M-23 -6Q-10 -15 0 -8Q10 -15 23 -6V16H-23Z", 0.2)
    pleats = shade("M-12 -6L-16 14H-11ZM0 -8L-3 14H3ZM12 -6L11 14H16Z", 0.2)
    folds = shade("M-6 -56L-9 -22H-4ZM5 -50L4 -22H9ZM-14 -30Q0 -26 14 -30V-20H-14Z", 0.2)
    return group(
        form("M-27 0V-90H27V0Z", "#9c9098", line("M-21 0V-90M21 0V-90", _CARVING, 1)),
        form(
            "M-26 6H26V62H-26Z",
            "#544860",
            line("M-18 34l9 -7l18 14l9 -7l-9 -7l-18 14Z", "#7c7488", 1),
        ),
        form("M-27 -4H27V8H-27Z", "#d8ccb8", depth=2),
        form(
            "M-56 80V71H-44V62H44V71H56V80Z", "#8c8090", line("M-44 71H44", INK, 0.7, 0.6), depth=2
        ),
        arm,
        flipped(arm),
        leg,
        placed(0, -1.5, flipped(leg)),
        limb("15 -70 4.4, 21 -42 3.6, 28 -26 2.6", _SKIN, depth=1.5),
        limb("-15 -70 4.4, -21 -42 3.6, -28 -26 2.6", _SKIN, depth=1.5),
        form(bodice, _SHIFT, folds),
        form(lap, _SHIFT, knees, pleats, depth=2),
        *(
            form(taper(lock), _HAIR, depth=1)
            for lock in ("-10 -80 5, -13 -62 4, -9 -50 .4", "10 -80 5, 12 -62 4, 8 -53 .4")
        ),
        _tied_ribbon(32, -12),
        form(
            "M23 -27Q28 -30 32 -26L33 -17Q28 -14 23 -17Z",
            _SKIN,
            line("M26 -21v5M28.4 -21v5M30.6 -21v5", "#9a5c48", 0.4),
            depth=1,
        ),
        placed(-28, -24, _signing()),
    )


def from_behind() -> str:
    """Turned away from us and to the left, so that only her hair shows. It stands on its origin."""
    hair = (
        "M-2 -118Q-22 -124 -27 -106Q-31 -94 -27 -84L-29 -74L-23 -78L-21 -68L-16 -75L-10 -66L0 -80Z"
    )
    strands = line("M-10 -116Q-24 -104 -22 -82M-6 -108Q-16 -96 -15 -78", "#b88050", 0.7)
    back = "M-10 -12V-124L-13 -136L-6 -130Q2 -146 14 -154Q28 -144 34 -128L41 -133L38 -121V-12Z"
    carving = "M-2 -22V-116Q2 -132 14 -140Q26 -130 30 -114V-22ZM14 -112l6 8l-6 8l-6 -8Z"
    foot = "M-3 -3L-5 3L-13 9Q-13 12 -9 11L2 6Q4 4 2.6 -3Z"
    return group(
        *(
            limb(f"{x} -54 4.4, {x} -42 4, {x + 1} -31 2.6", skin, depth=1.5)
            + placed(x + 1, -30, form(foot, skin, depth=1))
            for x, skin in ((-55, "#d8a484"), (-47, _SKIN))
        ),
        form("M-8 -90Q-24 -90 -26 -68L-54 -64Q-63 -60 -61 -46L-40 -44L-8 -48Z", _SHIFT),
        form(
            "M-40 -12V-62Q-44 -70 -36 -70L-8 -66V-12Z",
            "#a0949c",
            line("M-40 -60L-8 -57M-33 -50v30h18v-29Z", _CARVING, 0.8),
        ),
        limb("-14 -84 4.4, -22 -72 3.6, -40 -73 2.4", _SKIN, depth=1.4),
        hand(-37, -73, 172, 0.56, _SKIN),
        form(hair, _HAIR, strands, depth=2),
        form(back, _STONE, line(carving, _CARVING, 1), depth=6),
        form(
            "M-58 4V-4H-46V-12H46V-4H58V4Z", "#948898", line("M-46 -4H46", INK, 0.7, 0.5), depth=2
        ),
        _tied_ribbon(-33, -63),
    )
