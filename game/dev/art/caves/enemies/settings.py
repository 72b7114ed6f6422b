"""The galleries, pools and vaults behind the enemies on their cards."""

from game.core.rng import Rng
from game.dev.art.caves.enemies.parts import candle_stub, fangs
from game.dev.art.kit.paint import fade, glow, line, sheer, soft
from game.dev.art.kit.scenery import sky, water
from game.dev.art.kit.scenery.layers import Air, Layer
from game.dev.art.kit.shapes import arch, below, data, polar, roughened, scatter, through
from game.dev.art.kit.svg import group, path, placed

_SHEET = "M-9 -9H249V189H-9Z"


def mouths(x: float, y: float, wide: float = 1) -> Layer:
    """One mouth of rock within another, which recede to a light at (x, y)."""

    def layer(rng: Rng, air: Air) -> str:
        result = glow(x, y, 130, air.low)
        for r, nearness in ((52, 0.1), (76, 0.34), (102, 0.6), (130, 0.88)):
            ring = [polar(0, 0, r * rng.uniform(0.9, 1.1), turn) for turn in range(0, 360, 36)]
            lip = [
                (x + dx * wide, y + dy * 0.8)
                for dx, dy in roughened(rng, [*ring, ring[0]], 0.16, 2)
            ]
            tones = air.tones(nearness)
            roof = [(px, py) for px, py in lip[::3] if py < y - r * 0.4]
            drips = "".join(
                data(
                    "M",
                    round(px - r / 20),
                    round(py - 6),
                    "l",
                    r / 20,
                    round(r * rng.uniform(0.14, 0.36)),
                    r / 20,
                    -r * 0.3,
                    "Z",
                )
                for px, py in roof
            )
            result += (
                line(through(lip), tones.light, 3, 0.8)
                + path(_SHEET + through(lip) + "Z", tones.mid, fill_rule="evenodd")
                + path(drips, tones.mid)
            )
        return result

    return layer


def bedded_rock(x: float, y: float) -> Layer:
    """Bedded rock, close behind, with a pool of lamplight at (x, y)."""

    def layer(rng: Rng, air: Air) -> str:
        result = glow(x, y, 190, air.low) + glow(x, y, 90, air.low, 0.7)
        for level in range(4, 180, 25):
            bed = roughened(rng, [(-9, level + 12), (249, level - rng.uniform(0, 20))], 0.07, 3)
            joints = "".join(
                data("M", round(px), round(py), "l-3 9l2 8") for px, py in bed[rng.below(3) :: 3]
            )
            result += (
                path(below(bed, 190), air.high, opacity=0.07)
                + line(through(bed) + joints, air.high, 0.9, 0.4)
                + placed(0, 1.2, line(through(bed), air.low, 0.8, 0.4))
            )
        return result

    return layer


def timbers(x: float, y: float) -> Layer:
    """Sets of pit props down a gallery that vanishes at (x, y)."""

    def layer(_: Rng, air: Air) -> str:
        result = glow(x, y, 150, air.low)
        result += path(data("M", x, y, "L300 190H-60Z"), fade(sheer(air.middle), air.high))
        for scale in (0.24, 0.38, 0.6, 0.96):
            tones = air.tones(scale * 0.9)
            frame = (
                "M-122 110L-108 -84H-92L-104 110ZM122 110L108 -84H92L104 110ZM-130 -94H130V-76"
                "H-130Z"
            )
            braces = line("M-98 -46L-68 -80M98 -46L68 -80", tones.dark, 9)
            edges = line("M-104 110L-93 -75H93L104 110", tones.light, 2.4) + line(
                "M-112 90L-102 -60M112 90L102 -60M-80 -85H60", tones.dark, 1.2
            )
            result += placed(
                x + (120 - x) * scale,
                y + (90 - y) * scale,
                braces,
                path(frame, tones.mid),
                edges,
                scale=scale,
            )
        return result

    return layer


def ground_at(y: float) -> Layer:
    def layer(rng: Rng, air: Air) -> str:
        tones = air.tones(0.62)
        edge = roughened(rng, [(-9, y), (249, y)], 0.03, 4)
        pebbles = "".join(
            data("M", round(px), round(py), "l2 -3l5 -1l3 4Z")
            for px, py in scatter(rng, (0, y + 4, 240, 180), 14)
        )
        return (
            path(below(edge, 190), fade(tones.light, tones.dark))
            + line(through(edge), air.low, 0.8, 0.5)
            + path(pebbles, tones.dark)
        )

    return layer


def pool_at(y: float) -> Layer:
    return lambda rng, air: (
        sky.wash((0, y, 240, 180), sheer(air.low, 0.8), air.middle, air.high)
        + water.ripples(rng, (0, y, 240, 180), 30, 26, air.low)
    )


def shaft(x: float, slant: float) -> Layer:
    """Light from a hole in the roof."""
    return lambda _, air: group(
        *(
            path(
                data("M", x - half, "-5h", 2 * half, "l", slant + half * 2, "190h", -6 * half, "Z"),
                fade(sheer(air.low, 0.55), sheer(air.low, 0.05)),
            )
            for half in (7, 14, 22)
        ),
        filter=soft(1.2),
    )


def burst(x: float, y: float) -> Layer:
    return lambda rng, air: sky.rays(rng, x, y, 190, air.low, 0.5)


def niches(rng: Rng, air: Air) -> str:
    """A wall of short graves, each with its candle."""
    tones = air.tones(0.7)
    courses = "".join(
        data("M0", y, "H240") + "".join(data("M", x + y % 28, y, "v14") for x in range(0, 240, 28))
        for y in range(0, 180, 14)
    )
    result = glow(120, 80, 170, air.low, 0.9) + line(courses, air.high, 0.7, 0.3)
    for x in (22, 218):
        for y in (70, 146):
            result += path(
                arch(x, y, 30, 54), tones.dark, stroke=tones.light, stroke_width=3
            ) + candle_stub(x + rng.uniform(-5, 5), y - 1, 0.7)
    return result


def vault(x: float) -> Layer:
    """Arch behind arch, down to a light."""

    def layer(_: Rng, air: Air) -> str:
        result = glow(x, 100, 130, air.low)
        for width, nearness in ((70, 0.1), (116, 0.32), (170, 0.58), (236, 0.85)):
            tones, opening = air.tones(nearness), arch(x, 186, width, 96 + width * 0.52)
            result += path(_SHEET + opening, tones.mid, fill_rule="evenodd") + path(
                opening, stroke=tones.light, stroke_width=width / 30, stroke_dasharray="14 1.4"
            )
        return result

    return layer


def door(_: Rng, air: Air) -> str:
    planks = "".join(data("M", x, "0V180") for x in range(8, 240, 28))
    straps = "M0 34H240M0 146H240"
    studs = path(
        straps,
        stroke=air.low,
        stroke_width=3,
        stroke_dasharray="0 14",
        stroke_linecap="round",
        opacity=0.6,
    )
    return line(planks, air.high, 1.6) + line(straps, air.tones(1).dark, 13) + studs


def dunes(_: Rng, air: Air) -> str:
    return path("M0 150Q60 134 130 152T240 146V180H0Z", fade(air.low, air.middle)) + path(
        "M0 172Q90 156 160 170T240 164V180H0Z", fade(air.middle, air.high)
    )


def pool_of_light(_: Rng, air: Air) -> str:
    cracks = (
        "M0 40l30 -6l12 8l26 -10M42 42l-4 18M180 20l24 8l36 -8M204 28l4 20M70 150l-8 -18l-24 -4"
    )
    return glow(110, 90, 170, air.low) + line(cracks, air.high, 0.9, 0.4)


def stalagmites(_: Rng, air: Air) -> str:
    teeth = fangs("0 184 70, 44 184 16", -90, 7) + fangs("200 184 18, 240 184 64", -90, 7)
    return path(teeth, air.tones(1).dark, stroke=air.tones(0.6).light, stroke_width=0.5)
