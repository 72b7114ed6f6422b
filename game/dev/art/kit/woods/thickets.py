"""The dreamed wood behind a card: seen level, from below, from above and close to."""

from typing import NamedTuple

from game.core.rng import Rng
from game.dev.art.kit.paint import INK, fade, glow, line, mix, sheer
from game.dev.art.kit.scenery.plants import grass
from game.dev.art.kit.scenery.sky import mist, motes
from game.dev.art.kit.shapes import CARD, Point, data, polar, scatter, through
from game.dev.art.kit.svg import group, path, rect
from game.dev.art.kit.woods.growth import GOLD, fern, leaf_blade, loose_leaves


class Haze(NamedTuple):
    """The colour of the air between the trunks."""

    bright: str
    air: str
    dark: str


EMERALD = Haze("#d8f8a0", "#2a9a68", "#08262c")
TEAL = Haze("#b0f4dc", "#1a8088", "#081c30")
MOSS = Haze("#fff4a8", "#88a83c", "#14301e")
AMBER = Haze("#ffe8a0", "#d8862c", "#2a2224")
EMBER = Haze("#ffb868", "#94382c", "#160f24")
PINK = Haze("#ffdcc4", "#d85490", "#2a1440")
VIOLET = Haze("#e0b8f8", "#6c44a8", "#140f34")
MIDNIGHT = Haze("#78c8e0", "#1c4884", "#070c24")
WAKING = Haze("#f0f6f0", "#7c9ca0", "#16262c")


def _bole(x: float, base: float, half: float, lean: float, fork: float) -> str:
    """A trunk from its roots to the top of the card, with one bough on the side of `fork`."""
    top, waist = x + lean, x + lean * 0.1

    def whole(*steps: str | float) -> str:
        return data(*(step if isinstance(step, str) else round(step) for step in steps))

    stem = whole("M", x - half * 2.4, base, "C", x - half * 0.6, base - half, waist - half)
    stem += whole("", base * 0.6, top - half * 0.8, -4, "H", top + half * 0.8, "C", waist + half)
    stem += whole("", base * 0.6, x + half * 0.6, base - half, x + half * 2.4, base, "Z")
    crook, y, reach = x + lean * 0.45, base * 0.42, fork * (22 + half * 1.6)
    ends = sorted((crook + reach - half * 0.3, crook + reach + half * 0.4))
    high, low = (y - half * 1.6, y)[:: 1 if fork > 0 else -1]
    bough = whole("M", crook, high, "Q", ends[0] - fork * 4, high - 18, ends[0], -4, "H", ends[1])
    return stem + bough + whole("Q", ends[1] - fork * 4, low - 18, crook, low, "Z")


def light_shafts(rng: Rng, x: float, colour: str, strength: float = 0.3) -> str:
    beams = ""
    for step in range(4):
        at, w = round(x + step * 24 + rng.uniform(-14, 0)), round(rng.uniform(4, 13))
        beams += data("M", at, "0h", w, "l", w - 64, "170h", -w * 2.4, "Z")
    return path(beams, fade(sheer(colour, strength), sheer(colour, strength * 0.6), sheer(colour)))


def updrift(rng: Rng, count: int, colour: str = GOLD) -> str:
    """Leaves that fall upward, each with a faint trail beneath it."""
    points = [(round(x), round(y)) for x, y in scatter(rng, (8, 20, 232, 140), count)]
    trails = "".join(data("M", x, y + 2, "q-3 6 0 13") for x, y in points)
    leaves = "".join(leaf_blade(x, y, rng.uniform(5, 9), rng.uniform(-130, -50)) for x, y in points)
    return line(trails, colour, 0.5, 0.3) + path(leaves, colour, opacity=0.85)


def glade(
    rng: Rng, light: Haze, focus: Point = (120, 80), ground: float = 150, splay: float = 0
) -> str:
    """Three ranks of trunks, the nearest at the edges. They lean outwards by `splay`."""
    bright, air, dark = light
    parts = [
        rect(*CARD, fade(mix(air, dark, 0.45), air, mix(air, bright, 0.3), air)),
        glow(*focus, 135, bright, 0.95),
    ]
    ranks = ((10, 44, 78, 108, 142, 170, 204, 232), (46, 192), (0, 240))
    for rank, places in enumerate(ranks):
        base, boles = ground - 8 + rank * 11, ""
        for x in places:
            lean = rng.uniform(-12, 12) + (x - 120) / 120 * splay
            half = (3.4, 8, 19)[rank] * rng.uniform(0.75, 1.25)
            boles += _bole(x + rng.uniform(-11, 11), base, half, lean, rng.choice((-1, 1)))
        tone = mix(air, dark, (0.2, 0.45, 0.82)[rank])
        if rank:
            parts.append(line(boles.replace("Z", ""), bright, 1.2, 0.3))
        parts.append(path(boles, fade(mix(tone, dark, 0.4), tone), opacity=1 if rank else 0.42))
        if rank == 0:
            parts.append(mist((0, ground - 44, 240, ground + 20), mix(air, bright, 0.4), 0.8))
            parts.append(loose_leaves(rng, (0, -4, 240, 26), 30, 12, tone, 0.7))
            turf = data("M0", base, "q60 -8 120 -2t120 -2V200H0Z")
            parts.append(path(turf, fade(mix(air, dark, 0.15), mix(air, dark, 0.7), dark)))
    furrows = "".join(
        data("M", round(x + side), round(y), "q2 12 0", round(rng.uniform(18, 40)))
        for side in (0, 228)
        for x, y in scatter(rng, (0, 10, 12, ground - 30), 6)
    )
    return group(
        *parts,
        line(furrows, air, 0.8, 0.3),
        glow(focus[0], ground + 8, 90, bright, 0.4, 0.2),
        light_shafts(rng, focus[0], bright),
        loose_leaves(rng, (0, -6, 240, 8), 30, 16, mix(air, dark, 0.85)),
        updrift(rng, 6, mix(GOLD, bright, 0.4)),
        motes(rng, (14, 30, 226, 150), 6, "#ffe070", 1.2),
    )


def bracken(rng: Rng, light: Haze) -> str:
    """Drawn last, along the bottom and in its corners."""
    near, far = mix(light.dark, light.air, 0.08), mix(light.dark, light.air, 0.5)
    return group(
        fern(2, 186, rng.uniform(54, 68), -78, 60, far),
        fern(238, 186, rng.uniform(54, 68), -102, -60, far),
        fern(-4, 184, 58, -46, 56, near),
        fern(244, 184, 58, -134, -56, near),
        grass(rng, (30, 180, 210, 186), 10, 13, near),
    )


def canopy(rng: Rng, light: Haze, focus: Point = (120, 80)) -> str:
    """Looking straight up, with every trunk pointing at the gap."""
    bright, air, dark = light
    parts = [rect(*CARD, air), glow(*focus, 170, bright), glow(*focus, 80, bright)]
    for rank in range(3):
        tone, boles, leaves = mix(air, dark, 0.05 + rank * 0.34), "", ""
        for step in range(8 - rank):
            turn = (step + rng.uniform(0, 0.5)) * 360 / (8 - rank) + rank * 25
            tip = polar(*focus, 44 + rank * 22, turn)
            feet = (polar(*focus, 200, turn + side * (2 + rank * 2.4)) for side in (-1, 1))
            boles += through([tip, *feet]) + "Z"
            for _ in range(9):
                at = polar(*focus, 58 + rank * 26 + rng.uniform(0, 26), turn + rng.uniform(-20, 20))
                leaves += leaf_blade(*at, 9 + rank * 4, rng.uniform(0, 360))
        opacity = 0.55 + rank * 0.22
        parts.append(group(path(boles, tone), path(leaves, tone), opacity=opacity))
    return group(*parts, motes(rng, (14, 14, 226, 166), 7, "#ffe070", 1.2))


def litter(rng: Rng, light: Haze) -> str:
    """Looking straight down at fallen leaves, in a pool of light."""
    bright, air, dark = light
    return group(
        rect(*CARD, dark),
        loose_leaves(rng, CARD, 70, 26, mix(dark, air, 0.25)),
        loose_leaves(rng, CARD, 50, 20, mix(dark, air, 0.55)),
        glow(120, 90, 150, air, 0.8),
        loose_leaves(rng, CARD, 30, 14, mix(air, bright, 0.3), 0.5),
        glow(120, 90, 90, bright, 0.5),
    )


def bark(rng: Rng, light: Haze) -> str:
    """One trunk, so near that it fills the card."""
    bright, air, dark = light
    furrows = "".join(
        data("M", x + round(rng.uniform(-6, 6)), y + round(rng.uniform(-24, 24)))
        + data("q", round(rng.uniform(-9, -1)), "36 0 76q", round(rng.uniform(-1, 5)), "-40 0 -76")
        for x in range(4, 244, 13)
        for y in (-36, 40, 116)
    )
    return group(
        rect(*CARD, mix(air, dark, 0.65)),
        glow(130, 76, 170, air),
        path(furrows, bright, opacity=0.16, transform="translate(2.4 0)"),
        path(furrows, dark, opacity=0.7),
        glow(130, 76, 100, bright, 0.5),
        light_shafts(rng, 140, bright),
    )


def card_bunting(y: float, sag: float, rise: float = 0, size: float = 1) -> str:
    """Right across the card."""
    colours = "#ff7aa8", "#ffd45c", "#5cd0c0", "#fff0dc"
    knots = [(i * 20 - 10, y + sag * (1 - (i / 6.5 - 1) ** 2) - rise * i / 13) for i in range(14)]
    flags = (
        path(
            through([(x + 2, top), (x + 10, top + 16 * size), (x + 18, knots[i + 1][1])]) + "Z",
            colours[i % 4],
            stroke=INK,
            stroke_width=0.4,
        )
        for i, (x, top) in enumerate(knots[:-1])
    )
    return group(*flags, line(through(knots), "#3a2238", 1))
