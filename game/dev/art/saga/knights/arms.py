"""Weapons and shields. A weapon stands upright with its grip on the origin."""

from game.dev.art.kit.materials import OUTLINE
from game.dev.art.kit.shading.inking import (
    BRASS,
    WHITE,
    cord,
    gleam,
    inked,
    modelled,
    pen,
    star,
    stud,
    symmetric,
    umbra,
)
from game.dev.art.kit.svg import group, mirrored, path, placed, rect
from game.dev.art.saga.crests import HEATER, gilt_edged
from game.dev.art.saga.emblems import emblem
from game.dev.art.saga.knights.orders import CLOTH, GILT, IVORY, LINING, WOOD
from game.scenes.saga.heraldry import LANDS


def badge(colour: str, fill: str = GILT) -> str:
    """The order's emblem, outlined as if it were sewn or riveted on."""
    edge = group(emblem(colour, OUTLINE), stroke=OUTLINE, stroke_width=4, stroke_linejoin="round")
    return edge + emblem(colour, fill)


def _sword_blade(outline: str, *details: str) -> str:
    return modelled(outline, "#f3f5f8", path("M0 -300H70V60H0Z", "#8f9db8"), *details)


def _shaft(top: float) -> str:
    return cord(f"M0 110V{top}", WOOD, 7) + pen(f"M-1.5 110V{top}", "#c08a50", 1.6)


_SPEARHEADS = {
    "red": "M0 -46Q2 -36 7 -30Q4 -24 10 -15Q9 -6 3 0L0 0",
    "yellow": "M0 -46L10 -14L3 0L0 0",
    "green": "M0 -46C12 -28 14 -12 3 0L0 0",
    "blue": "M0 -46L12 -12L4 -17L3 0L0 0",
    "purple": "M0 -46L6 -12Q13 -13 16 -24Q20 -2 0 0",
    "gold": "M0 -46L8 -20L4 -9L16 -7L3 0L0 0",
}


def spearhead(colour: str) -> str:
    return _sword_blade(symmetric(_SPEARHEADS[colour]))


def spear(colour: str) -> str:
    pennon = modelled(
        "M-3 6C-34 -6 -56 6 -108 -14Q-96 4 -74 13Q-90 18 -108 16C-60 36 -36 26 -3 40Z",
        IVORY,
        path("M0 -9H-42V60H0Z", CLOTH),
        pen("M-42 18Q-56 17 -76 13", LANDS[colour].main, 7),
        umbra("M-40 -9Q-46 20 -38 50H-56Q-62 20 -56 -9Z", 0.14),
    )
    top = placed(
        0,
        -208,
        pennon,
        placed(-22, 18, emblem(colour, LANDS[colour].ink), scale=0.4),
        spearhead(colour),
        inked("M-5 -2H5V6H-5Z", GILT, 1.2),
    )
    return _shaft(-208) + top


def drawn_bow(colour: str, draw: float) -> str:
    """Aimed to the right, with the string pulled `draw` units back from the grip."""
    recurved = colour in ("red", "purple", "gold")
    limb = (
        "M-4 0C-6 -24 10 -44 2 -76C-6 -108 -38 -122 -34 -152L-25 -168L-28 -150"
        "C-26 -126 4 -114 12 -78C18 -46 4 -24 6 0Z"
        if recurved
        else "M-4 0C-2 -60 -12 -112 -36 -160L-32 -163C-4 -118 8 -60 6 0Z"
    )
    wood = {"purple": IVORY, "gold": GILT, "blue": IVORY}.get(colour, "#b4743a")
    half = pen(f"M-32 -153L{-draw} 0", OUTLINE, 2.6, 0.6) + pen(
        f"M-32 -153L{-draw} 0", "#fff6e0", 1.2
    )
    half += modelled(limb, wood, pen("M-20 -22H20M-20 -72H20M-20 -82H20", LANDS[colour].main, 6))
    shot = placed(-draw, 0, bodkin(draw + 42), turn=90)
    return group(half, group(half, transform="scale(1 -1)"), shot)


def bodkin(length: float) -> str:
    """Pointing up from its nock."""
    vanes = inked(symmetric("M0 -34L7 -24L7 -4L0 -11"), IVORY, 1.1)
    tip = placed(0, 18 - length, _sword_blade(symmetric("M0 -18L7 3L0 0")))
    return vanes + cord(f"M0 0V{16 - length}", "#dcb478", 2.4) + tip


_STRAIGHT = symmetric("M0 -200L10 -178L10 -24L0 -24")
_WAVY = symmetric(
    "M0 -204L8 -180Q14 -168 8 -154Q5 -146 10 -134Q14 -124 9 -112Q6 -102 11 -90Q15 -80 10 -68"
    "Q7 -56 12 -44L10 -24L0 -24"
)
_SWORD_BLADES = {
    "red": _WAVY,
    "yellow": symmetric("M0 -204L7 -180L13 -24L0 -24"),
    "green": symmetric("M0 -202C22 -156 10 -110 7 -70L10 -24L0 -24"),
    "blue": _STRAIGHT,
    "purple": "M-8 -24C-4 -90 -4 -150 -20 -204C14 -170 14 -90 9 -24Z",
    "gold": "M-8 -24C-5 -70 -5 -120 -12 -160L-4 -168L-10 -202C30 -166 14 -90 9 -24Z",
}


def _hilt(colour: str) -> str:
    curve = -10 if colour in ("red", "green", "purple") else 6
    guard = symmetric(f"M0 -34Q16 -28 28 {curve - 32}L31 {curve - 25}Q16 -20 0 -21")
    return group(
        cord("M0 -22V24", "#4a2a1c", 8),
        inked(guard, GILT),
        stud(0, -27, 4.5, CLOTH),
        stud(0, 29, 8, GILT),
    )


def sword(colour: str) -> str:
    return _sword_blade(_SWORD_BLADES[colour]) + _hilt(colour) + pen("M-3 -40V-150", WHITE, 1.6)


def flaming_sword() -> str:
    fire = (
        "M-14 -30C-34 -60 -18 -76 -30 -108L-20 -100C-30 -136 -14 -150 -22 -184L-13 -174"
        "C-16 -204 2 -216 2 -246C20 -222 12 -200 18 -184L25 -198C34 -164 18 -150 24 -128L32 -140"
        "C36 -104 20 -96 24 -74L31 -82Q32 -48 14 -30Z"
    )
    return group(
        inked(fire, "#ff9a28", 1.4, "#b82018"),
        group(path(fire, "#ffe680"), transform="scale(.72 .95)"),
        placed(0, 0, _sword_blade(_WAVY), _hilt("red"), scale=1.06),
    )


def great_head(colour: str) -> str:
    spike = _sword_blade(symmetric("M0 -56L7 -30L4 0L0 0"))
    socket = inked("M-7 -22H7V30H-7Z", GILT) + stud(0, 2, 5.5, CLOTH)
    bit = "M5 -12Q18 -14 22 -38C46 -18 46 24 22 44Q18 18 5 16Z"
    axe = modelled(
        bit, "#9aa8c0", pen("M22 -38C46 -18 46 24 22 44", WHITE, 10), pen("M12 2H26", BRASS, 3)
    )
    tine = _sword_blade("M0 20Q22 18 21 -8L20 -22L13 -18L26 -50L34 -16L28 -21C34 14 22 30 0 30Z")
    glaive = "M-6 24C-20 -4 -16 -46 14 -72C2 -40 14 -26 32 -30C22 -18 22 0 32 14Q14 8 6 24Z"
    hammer = modelled(
        symmetric("M0 -16L18 -16L24 -23L36 -23L36 25L24 25L18 18L0 18"),
        "#8f9db8",
        gleam("M-40 -24H40V-10H-40Z"),
        mirrored(inked("M18 -24H24V26H18Z", GILT, 1)),
    )
    return {
        "yellow": _sword_blade(star(10, 37, 21)) + stud(0, 0, 21, GILT) + stud(0, 0, 10, CLOTH),
        "green": spike + mirrored(axe) + socket,
        "blue": mirrored(tine)
        + _sword_blade(symmetric("M0 -66L10 -32L4 -37L4 24L0 24"))
        + placed(0, 34, socket, scale=0.7),
        "purple": _sword_blade(glaive) + placed(0, 32, socket, scale=0.8),
        "gold": spike + hammer + socket,
    }[colour]


def great_weapon(colour: str) -> str:
    if colour == "red":
        return flaming_sword()
    bindings = group(*(inked(f"M-5 {y}h10v6h-10Z", GILT, 1) for y in (-92, -64, -36, 30)))
    head = placed(0, -146, great_head(colour), scale=0.94)
    return group(_shaft(-150), bindings, head)


def shield(colour: str) -> str:
    kite = symmetric("M0 -56C26 -56 44 -44 43 -18C42 14 22 44 0 66")
    buckler = symmetric("M0 -50C28 -50 49 -28 49 -1C49 26 28 48 0 48")
    bouched = symmetric("M0 -56Q14 -44 34 -52L46 -38Q38 -10 44 14Q34 44 0 56")
    outline, division = {
        "red": (HEATER, path("M0 -60H60V60H0Z", LINING)),
        "yellow": (buckler, path(star(12, 62, 26), WHITE, opacity=0.55)),
        "green": (kite, path("M-60 50L0 -10L60 50V80H-60Z", LINING)),
        "blue": (HEATER, rect(-60, -60, 120, 26, IVORY)),
        "purple": (bouched, path("M0 -60V0H60V-60ZM0 0V60H-60V0Z", LINING)),
        "gold": (bouched, path("M-60 -60L60 60V-60L-60 60Z", LINING)),
    }[colour]
    charge = placed(0, -3, badge(colour, GILT if colour == "yellow" else IVORY), scale=0.86)
    return gilt_edged(outline, CLOTH, division, charge, gleam("M-60 -60H20L-60 30Z", 0.12))


def quiver() -> str:
    nocks = (placed(x, y, bodkin(90), turn=180 + x) for x, y in ((-11, -66), (11, -68), (0, -76)))
    case = modelled("M-15 -26H15L12 70H-12Z", WOOD, pen("M-16 -21H16", BRASS, 6))
    return group(*nocks, case)
