"""Heads in profile, hands and boots. All face right; a head is 36 tall about its origin."""

from game.dev.art.kit.paint import INK, glow, line, mix
from game.dev.art.kit.shading.brush import form, limb, shade
from game.dev.art.kit.svg import circle, ellipse, group, path, placed

SKIN = "#eab48c"
WEATHERED = "#d39670"
LEATHER = "#6e432f"

_BROW = "M-12 -10C-8 -20 8 -20 11 -10Q12.6 -6 11.8 -3"
_NAPE = "Q4 18 2 16.5L2 27H-10C-8 18 -9 12 -12 6Q-16 -3 -12 -10Z"
YOUNG = (
    _BROW + "Q13.5 1 16.4 5.2Q16 7 12.8 7.4L13.5 10L12.2 11.1L13 12.5L11.6 14Q13 19.6 8 19" + _NAPE
)
SOFT = (
    _BROW
    + "Q11.8 1.4 14.6 4.4Q14.6 6.2 12.2 6.8L12.8 9.4L11.6 10.6L12 11.8L10.6 13.2Q10.4 17.6 6 17.2"
    + _NAPE
)
OLD = _BROW + "Q17 1 18 7Q16 8.6 12.8 8L13 10.6L11.6 11.4L12 13.4Q15 19 9 19.6" + _NAPE


def face(profile: str, skin: str = SKIN, brow: str = "#3a2226", eye: str = "") -> str:
    """`eye` is the colour of the iris; without one the eye is shut."""
    crease = mix(skin, "#4a1c28", 0.6)
    gaze = line("M3.6 -.6Q6.4 1.8 9.6 .2", INK, 0.9)
    if eye:
        gaze = group(
            path("M3.4 -.8Q6.6 -3.4 9.6 -1.8L9 1.2Q6 1.4 3.4 -.8Z", "#fff6e8"),
            ellipse(7.9, -0.6, 1.4, 1.8, eye),
            ellipse(8.2, -0.7, 0.7, 1.1, INK),
            line("M3 -.8Q6.6 -3.4 10 -1.9", INK, 0.95),
        )
    wrinkles = line("M11 6Q7 9 7.6 14M4 3Q6 4 8.4 3M2 -9.5Q7 -11 10.4 -9", crease, 0.5, 0.8)
    return form(
        profile,
        skin,
        glow(4, 6.5, 8, "#e0585a", 0.45),
        shade("M-6 5Q-3 14 4 17.4L3 23Q-6 19 -10 9Z", 0.28),
        shade("M2 -3.6Q8 -5.6 12 -3.4L10 2Q5 3 2 -3.6Z", 0.14),
        gaze,
        path("M2 -4.6Q6 -7.2 11.4 -5.8L11.2 -4.4Q6 -5.6 2 -4.6Z", brow),
        line("M12.4 10.9Q10 11.2 8.4 10.8M13.4 5.8q-1.4 -.8 -2 .4", crease, 0.7),
        wrinkles if profile == OLD else "",
        line("M-3 0C-7 -3 -8 4 -3.6 6.4M-4 1.6q-1.4 .4 -.4 2.4", crease, 0.6),
        depth=2,
    )


def fist(x: float, y: float, turn: float = 0, scale: float = 1, skin: str = SKIN) -> str:
    """Closed round an upright grip at (x, y), with the wrist to the left."""
    knuckles = "M-9 -3.4Q-5 -7.6 0 -7L4 -6.4Q7 -5 6 -3Q7.4 -1 6 .4Q7 2.6 5.2 3.6Q5.6 6.6 2 6.8"
    fingers = line("M6 -3H0M6 .4H.6M5 3.6H.6M-4 -3Q-1 -2 1 -4", mix(skin, INK, 0.55), 0.6)
    closed = form(knuckles + "Q-4 7 -9 3.4Z", skin, fingers, depth=1.6)
    return placed(x, y, closed, turn=turn, scale=scale)


def hand(x: float, y: float, turn: float = 0, scale: float = 1, skin: str = SKIN) -> str:
    """Open, reaching right from a wrist at (x, y)."""
    outline = (
        "M-1 -3Q6 -6.4 11 -5.6L20 -4Q21.6 -2.6 19.6 -2.2L13 -2.8L21.4 -.4Q22.6 1.4 20.4 1.4L13 0"
        "L19.4 3Q20.2 5 18 4.6L11 2.6L8.6 3.4L13 6.4Q13.4 8.6 11 8Q4 6.6 -1 3Z"
    )
    return placed(x, y, form(outline, skin, depth=1.2), turn=turn, scale=scale)


def boot(x: float, y: float, turn: float = 0, colour: str = LEATHER, scale: float = 1) -> str:
    """Knee high, with its sole on (x, y) and its shaft leaning by `turn`."""
    foot = form("M-8 0L-7 -15H5Q9 -9 19 -6.6Q25 -5 25 0H4L2 -1.6L1 0Z", colour, depth=2)
    shaft = limb("0 0 6, 0 -16 6.6, 0 -38 9", colour, shade("M-8 -8L8 -12L-8 -12Z"))
    cuff = form("M-12 -47Q0 -45 12 -50L11 -35Q0 -31 -10 -35Z", mix(colour, SKIN, 0.3), depth=2)
    leg = placed(-1, -11, shaft, cuff, circle(5, -39, 1.2, "#f2b35c"), turn=turn)
    return placed(x, y, foot, leg, scale=scale)


def hood(colour: str, *wearer: str) -> str:
    """Round a head at the origin."""
    hollow = "M18 -14Q21 10 12 29L-14 24V-18Z"
    cowl = (
        "M20 -13Q8 -28 -10 -23Q-22 -19 -38 -4Q-28 -5 -23 0Q-22 14 -26 26Q-6 38 14 28L8 22"
        "Q-6 14 -3 -2Q2 -13 20 -13Z"
    )
    folds = shade("M-6 -18Q-20 -2 -8 22Q-26 4 -6 -18ZM-22 24Q-6 32 10 26Q-6 36 -22 24Z")
    return group(
        form(hollow, mix(colour, INK, 0.55), depth=1), *wearer, form(cowl, colour, folds, depth=3)
    )
