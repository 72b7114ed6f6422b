"""What each rival is known by. A thing that is held has its grip on the origin."""

from game.dev.art.kit.materials import OUTLINE
from game.dev.art.kit.paint import across, glow, line
from game.dev.art.kit.shading.brush import form, limb, shade
from game.dev.art.kit.shading.inking import (
    BRASS,
    WHITE,
    around,
    cord,
    gleam,
    inked,
    modelled,
    pen,
    petal,
    star,
    stud,
    symmetric,
    twinkle,
)
from game.dev.art.kit.shapes import oval
from game.dev.art.kit.strokes import folds, spine, tube
from game.dev.art.kit.svg import group, mirrored, path, placed, rect
from game.dev.art.saga.emblems import emblem
from game.dev.art.saga.rivals.attire import (
    GILDING,
    LINEN,
    burnished,
    garment,
    gilded,
    ringlets,
    strung,
)
from game.scenes.saga.heraldry import LANDS

_ASH = "#a86a38"


def cross_goose() -> str:
    """In a saucepan, for the war. The origin is its eye."""
    body = (
        "M-13 -4C-8 -20 20 -20 23 4C25 30 10 50 26 72C60 80 60 130 40 140H-46"
        "C-50 110 -30 90 -12 78C-16 52 2 34 0 16Q-10 14 -14 8Z"
    )
    wing = folds("34 88 0, 4 98 1.6, -14 120 0", "36 100 0, 14 108 1.4, 2 124 0", opacity=0.3)
    pan = cord("M20 -17L42 -24", "#525c76", 4) + burnished("M-13 -8L-10 -27L21 -27L24 -8Z")
    return group(
        garment(body, "#fffdf6", wing),
        form("M-8 6L-30 15Q-18 19 -4 13Z", "#e0701c", depth=1),
        form("M-11 -5Q-20 2 -35 5Q-35 10 -26 9L-5 8Q-4 0 -11 -5Z", "#ff9828", depth=2),
        stud(3, 0, 3.2, OUTLINE),
        pen("M-3 -2.5L9 -6", width=2),
        placed(2, 0, pan, cord("M-15 -8H26", "#b4c4d6", 2), turn=10),
    )


def _florin(x: float, y: float, r: float = 7) -> str:
    return placed(x, y, gilded(oval(0, 0, r, r)), path(star(4, r * 0.7, r * 0.25), "#9a5c18"))


def fat_purse() -> str:
    seams = folds("-4 20 0, -20 40 2, -22 62 0", "4 20 0, 20 40 2, 22 62 0")
    mark = placed(0, 52, emblem("red", BRASS), scale=0.42)
    return group(
        _florin(-8, -34),
        _florin(8, -36),
        _florin(20, -56, 6),
        twinkle(4, -56, 8),
        garment("M-8 0L-22 -30Q-10 -24 0 -29Q10 -24 22 -30L8 0Z", "#b87038"),
        garment(symmetric("M0 0L8 0L9 18C44 30 46 78 0 78"), "#b87038", seams, mark),
        cord("M-11 20H11M-8 20Q-24 18 -28 30", BRASS, 2.4),
    )


def war_manual() -> str:
    """Open, and seen from its covers."""
    corners = gilded("M56 -34V-18L42 -30Z") + pen("M12 -14L48 -23V30L12 38Z", BRASS, 1.3)
    blades = mirrored(placed(0, 0, cord("M0 -15V14M-5 7H5", "#e8e8f0", 2), turn=35))
    half = inked("M0 -22Q16 -44 52 -41L54 -30L0 -10Z", LINEN, 1.1)
    half += pen("M4 -23Q20 -38 52 -37", "#b8a078", 0.8)
    half += form("M0 -20L57 -34V40L0 54Z", "#922c2c", corners)
    return group(
        mirrored(half),
        placed(30, 6, blades),
        form("M-6 -22Q0 -18 6 -22V54H-6Z", "#6c1c24", pen("M-6 -8H6M-6 8H6M-6 24H6", BRASS, 2)),
        form("M-40 -38L-42 -54L-37 -50L-33 -55L-32 -37Z", "#f0c040", depth=1),
    )


def tide_glass() -> str:
    bulbs = symmetric("M0 -28L15 -28C20 -10 3 -6 2 0C3 6 20 10 15 28L0 28")
    sand = path("M-9 -8H9L1 0V12L20 24V30H-20V24L-1 12V0Z", "#f8c850")
    ends = (form(f"M-24 {y}h48v7h-48Z", _ASH, depth=2) for y in (-34, 27))
    glass = modelled(bulbs, "#d8f4ffc0", sand, pen("M10 -24Q11 -16 6 -11", WHITE, 2), width=1.1)
    return group(glass, mirrored(cord("M20 -28V28", BRASS, 2.4)), *ends)


def sledge() -> str:
    iron = across("#30344c", "#6a7490", "#aab4c8", "#565e7c")
    block = modelled(
        "M-36 -120L-29 -127H29L36 -120V-86L29 -79H-29L-36 -86Z",
        iron,
        gleam("M-40 -130H40V-120H-40Z"),
        shade("M-40 -87H40V-70H-40Z"),
        pen("M-24 -127V-79M24 -127V-79M8 -112l6 5M-14 -96l5 -3", opacity=0.6),
        glow(-36, -84, 30, "#ff7a28", 0.8),
    )
    return limb("0 50 7, 0 -134 6", _ASH, pen("M-9 -70L9 -66M-9 -60L9 -56", width=3)) + block


def frothing_mug() -> str:
    staves = pen("M-48 -30V30M-37 -30V30M-26 -30V30", opacity=0.4)
    hoops = cord("M-62 -14H-10M-62 20H-10", "#b4c4d6", 4)
    return group(
        cord("M-16 -16C8 -24 8 24 -16 18", "#8290ac", 5),
        garment("M-57 -28H-17L-13 32H-61Z", _ASH, staves, hoops),
        limb("-54 -28 5, -56 -16 3, -56 -8 4", "#fffaf0", depth=1),
        ringlets("-48 -36 8, -36 -40 9, -26 -36 8", "#fffaf0"),
        ringlets("-55 -29 7, -37 -29 8, -19 -29 7", "#fffaf0"),
    )


def bagged_hare() -> str:
    """Looking out of a sack. The origin is between its eyes."""
    fur = "#d8b488"
    ears = (
        garment(tube(course), fur, line(spine(course), "#e8908c", 4))
        for course in ("-7 -12 4, -13 -40 8, -9 -66 1", "8 -12 4, 18 -40 7, 36 -36 2")
    )
    cheek = stud(10, 0, 3.8, OUTLINE) + pen("M0 15q4 5 8 1", width=1)
    cheek += pen("M10 13L30 9M10 15L30 18", WHITE, 0.7)
    return group(
        *ears,
        garment(symmetric("M0 -19C16 -19 18 -4 21 8C23 30 8 28 0 28"), fur, glow(0, 16, 20, WHITE)),
        mirrored(cheek),
        inked("M-3.5 9H3.5L0 14Z", "#d86870", 0.8),
        garment(
            "M-30 20Q0 32 30 18L24 34Q48 60 40 90H-40Q-46 56 -24 36Z",
            "#a8905c",
            folds("-12 40 0, -22 56 2, -22 80 0", "10 40 0, 20 56 2, 20 80 0"),
        ),
        cord("M-25 35Q0 44 25 34", "#e0c890", 2.4),
    )


def tourney_lance() -> str:
    stripes = (pen(f"M-14 {y}l28 -18", "#7a38b4", 11) for y in range(-30, -240, -32))
    favour = "M0 -168C-14 -180 -30 -164 -48 -178L-40 -164L-50 -154C-28 -146 -16 -164 0 -158Z"
    return group(
        placed(0, -38, form(favour, "#f6c84c", depth=2)),
        cord("M0 -20V50", "#583828", 9),
        form("M-11 -30L-4 -240H4L11 -30Z", LINEN, *stripes),
        burnished(symmetric("M0 -52L10 -52Q13 -32 28 -24Q16 -18 0 -18")),
    )


def ships_wheel() -> str:
    spoke = limb("0 0 3, 0 -46 3.5, 0 -56 2.5, 0 -66 6", "#c88848", depth=2)
    rim = cord(oval(0, 0, 42, 42), "#8a4c28", 11) + pen(oval(0, 0, 42, 42), "#d09458", 3)
    rivets = around(8, stud(0, -42, 3, BRASS))
    return group(around(8, spoke), rim, rivets, stud(0, 0, 12, GILDING))


def coin_scales() -> str:
    """Hanging from the origin, with gold outweighing a sword."""
    pan = pen("M-15 40L0 0L15 40", width=1.1) + burnished("M-18 40H18Q0 58 -18 40Z")
    coins = _florin(-6, 37, 6) + _florin(6, 37, 6) + _florin(0, 30, 6)
    dagger = placed(0, 30, cord("M0 12V-12", "#e8ecf4", 3), cord("M0 -22V-12M-6 -12H6", BRASS, 2))
    return group(
        cord("M0 0V32", "#b4c4d6", 3),
        placed(-25, 36, coins, pan),
        placed(25, 24, dagger, pan),
        cord("M-25 36L25 24", "#b4c4d6", 3),
        stud(0, 30, 4, "#c02838"),
    )


def sealed_letter() -> str:
    flap = shade("M-28 -44L0 -20L28 -44V-41L0 -17L-28 -41Z")
    return group(
        form("M-28 -44H28V-4H-28Z", LINEN, flap, depth=2),
        inked("M-2 -20L-9 -1L-3 -4L0 -14L4 -2L9 -2L2 -20Z", "#7a38b4", 0.7),
        placed(0, -21, form(star(9, 8.5, 7), "#c82838", depth=1)),
        placed(0, -21, emblem("purple", "#ffb0a0"), scale=0.15),
    )


def tower_mace() -> str:
    keep = symmetric("M0 -112L4 -112L4 -104L10 -104L10 -112L19 -112L19 -94L14 -88L16 -54L0 -54")
    courses = pen("M-20 -94H20M-20 -88H20M-20 -64H20M-6 -64v10M7 -64v10", width=0.9, opacity=0.5)
    slit = inked("M-3 -68V-79Q0 -85 3 -79V-68Z", "#ff8a28", 1)
    bands = pen("M-9 -40H9M-9 -30H9M-9 30H9", BRASS, 4)
    return group(
        limb("0 50 6, 0 -54 6", "#40202c", bands),
        gilded(keep, courses, slit),
        gilded("M-19 -56H19L8 -44H-8Z"),
    )


def leafing_crozier() -> str:
    crook = (
        "0 60 4, 0 -60 4, 0 -140 4.5, 10 -166 4.5, 2 -190 4.5, -20 -194 4, -32 -176 4,"
        " -22 -160 3.4, -10 -168 3, -15 -177 3"
    )
    leaf = form(petal(20, 11), "#8cd860", pen("M0 0V-15", "#27823f", 0.8), depth=2)
    sprouts = ((11, -172, 50), (5, -190, 25), (-14, -197, -15), (3, -112, 40), (-3, -96, -35))
    return group(
        *(placed(x, y, leaf, turn=turn) for x, y, turn in sprouts),
        gilded(tube(crook)),
        stud(0, -134, 8, "#30b060"),
    )


def puppet_knight() -> str:
    """Dangling from a crossbar on the origin."""
    limbs = "M-8 70L-19 72L-22 58M8 70L18 76L24 68M-4 88L-12 96L-8 108M4 88L7 100L14 108"
    return group(
        pen("M-26 2L-22 58M26 -4L24 68M0 0V46M-12 1V96", "#fff6e0", 0.9),
        cord("M-28 2L28 -4", "#583828", 4),
        cord(limbs, "#b4c4d6", 4.5),
        cord("M-22 60L-29 38M-27 56L-18 53", WHITE, 1.6),
        form("M-9 66H9L11 92H-11Z", "#d03038", pen("M0 66V92M-10 76H10", LINEN, 3), depth=2),
        placed(
            1,
            58,
            form(petal(22, 10), "#d03038", depth=1),
            burnished("M-8 8V-5Q0 -14 8 -5V8Q0 11 -8 8Z", pen("M-6 -1H6M0 -1V6", width=2)),
            turn=18,
        ),
    )


def royal_sceptre() -> str:
    cup = gilded(symmetric("M0 -80L15 -88Q16 -72 5 -68L5 -60L0 -60"))
    return group(
        glow(0, -94, 44, "#9ce0ff"),
        gilded("M-4 50V-66H4V50Z"),
        strung("0 -58 6, 0 -36 4", GILDING),
        placed(0, -114, gilded(star(4, 13, 5))),
        stud(0, -92, 14, "#38a0f4"),
        cup,
        twinkle(6, -98, 10),
    )


def worn_pack() -> str:
    """A knight of every colour, fanned."""
    cards = (
        placed(
            0,
            0,
            form("M-13 -62H9L13 -58V-8H-13Z", "#e8d8b4", depth=1),
            rect(-10.5, -59, 21, 46, tincture.main, rx=2),
            placed(-2, -49, emblem(colour, tincture.ink), scale=0.23),
            turn=-46 + 18 * index,
        )
        for index, (colour, tincture) in enumerate(LANDS.items())
    )
    return group(glow(0, -34, 70, "#ffe9c4", 0.6), *cards)
