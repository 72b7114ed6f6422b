"""The parts of the wood behind the enemies on their cards."""

from game.core.rng import Rng
from game.dev.art.forest.enemies.parts import FIREFLY, GILT, PINK, flag_string, leaves, thorny_stems
from game.dev.art.kit.paint import INK, fade, glow, inside, lamp, line, mix, sheer
from game.dev.art.kit.scenery import plants, sky, terrain
from game.dev.art.kit.scenery.layers import Air, Layer
from game.dev.art.kit.shading.reliefs import THIN, relief
from game.dev.art.kit.shapes import CARD, data, oval, polar, through
from game.dev.art.kit.strokes import folds, locks, tube
from game.dev.art.kit.svg import circle, ellipse, flipped, mirrored, path, placed, rect


def wood(*boles: tuple[float, float], floor: float = 146) -> Layer:
    """Misty trunks, and in front of them the nearer `boles`, each an x and a width."""

    def layer(rng: Rng, air: Air) -> str:
        parts = []
        for nearness, count, width in ((0.1, 8, 6), (0.32, 5, 10)):
            stems = ""
            for index in range(count):
                x, w = (index + rng.uniform(0.1, 0.9)) * 240 / count, width * rng.uniform(0.6, 1.3)
                lean, fork = rng.uniform(-9, 9), rng.uniform(30, 76)
                stems += data(
                    "M",
                    x - w,
                    floor + 8,
                    "Q",
                    x - w * 0.2,
                    floor - 10,
                    x + lean - w * 0.4,
                    "0h",
                    w * 0.8,
                    "Q",
                    x + w * 0.2,
                    floor - 10,
                    x + w,
                    floor + 8,
                    "Z",
                )
                parts.append(
                    line(
                        data("M", x + lean * 0.4, fork, "q", lean * 2, -14, lean * 3, -fork),
                        air.tones(nearness).mid,
                        w * 0.3,
                    )
                )
            parts.append(
                path(stems, air.tones(nearness).mid)
                + sky.mist((0, floor - 70, 240, floor + 40), air.low, 0.42)
            )
        ground = terrain.hill(
            [(0, floor + 2), (70, floor - 3), (170, floor + 4), (240, floor - 2)],
            182,
            air.tones(0.62),
        )
        near = (plants.trunk(rng, x, floor + 22, w, air.tones(0.8)) for x, w in boles)
        return (
            "".join(parts) + ground + glow(120, floor + 16, 100, air.low, 0.45, 0.2) + "".join(near)
        )

    return layer


def light(x: float, y: float, r: float = 110) -> Layer:
    return lambda _, air: glow(x, y, r, air.low, 0.9)


def sunburst(x: float, y: float) -> Layer:
    return lambda rng, air: glow(x, y, 130, air.low) + sky.rays(rng, x, y, 220, "#ffffff", 0.5)


def shafts(x: float, slant: float) -> Layer:
    def layer(_: Rng, air: Air) -> str:
        beams = "".join(
            data("M", x + at, "0h", w, "l", slant + at + w, "180h", -w * 2.6, "Z")
            for at, w in ((-26, 6), (-10, 15), (14, 5), (26, 9))
        )
        return path(beams, fade(sheer(air.low, 0.6), sheer(air.low, 0.04)))

    return layer


def leaf_roof(_: Rng, air: Air) -> str:
    corners = (-6, -12, 64, 12), (176, -12, 246, 14)
    return "".join(leaves(box, 20, 20, air.tones(0.75).mid, 90) for box in corners)


def boughs(_: Rng, air: Air) -> str:
    """High in the crowns, with no ground in sight."""
    far = tube(
        "-10 150 9, 70 120 6, 130 60 3, 150 0 1",
        "250 120 8, 190 90 5, 160 30 1",
        "60 124 4, 40 60 3, 56 0 1",
    )
    low = leaves((-10, 168, 250, 196), 50, 30, air.tones(0.55).mid)
    return path(far, air.tones(0.3).mid) + leaves(CARD, 40, 13, air.tones(0.22).mid) + low


def starlight(rng: Rng, _: Air) -> str:
    return sky.stars(rng, (0, 0, 240, 150), 50)


def overhead(rng: Rng, air: Air) -> str:
    """The wood as its prey sees it, with every trunk leaning in."""
    trunks = "".join(
        through(
            [
                polar(130, 76, 170, turn - 6),
                polar(130, 76, rng.uniform(60, 84), turn),
                polar(130, 76, 170, turn + 6),
            ]
        )
        for turn in range(8, 360, 26)
    )
    rim = ((turn, *polar(120, 88, 132, turn)) for turn in range(0, 360, 15))
    crowns = (
        leaves((x - 9, y - 9, x + 9, y + 9), 4, 24, air.tones(0.75).mid, turn + 180)
        for turn, x, y in rim
    )
    return path(trunks, air.tones(0.6).mid) + "".join(crowns)


def crossways(_: Rng, air: Air) -> str:
    ends = (-20, 132), (40, 116), (96, 112), (160, 112), (214, 118), (270, 146), (20, 200)
    tracks = (
        path(
            tube(f"120 166 9, {x / 2 + 74} {y / 2 + 83} 5, {x} {y} {max(1, (y - 110) / 6)}"),
            air.low,
            opacity=0.6,
        )
        for x, y in ends
    )
    return "".join(tracks) + "".join(lamp(x, y - 4, 1.6, FIREFLY) for x, y in ends)


def doorway(_: Rng, air: Air) -> str:
    """The door of home, with no house round it."""
    frame = air.tones(0.85)
    return (
        glow(140, 90, 130, "#ffb860", 0.7)
        + rect(92, 10, 100, 172, fade("#ffe8a8", "#f09848"), stroke=frame.mid, stroke_width=8)
        + relief(
            "#8c5c40",
            "M194 8L228 -2V190L194 182Z",
            marks=line("M205 0V190M216 0V190", INK, 0.8, 0.6) + circle(221, 104, 2.6, GILT),
            depth=THIN,
        )
    )


def tents(_: Rng, air: Air) -> str:
    outline = "M-34 0L-30 -34Q-10 -44 0 -66Q10 -44 30 -34L34 0Z"
    stripes = "".join(f"M0 -66L{x} -34V0h7V-34Z" for x in range(-32, 30, 14))
    tent = (
        path(outline, mix(air.low, air.middle, 0.3))
        + inside(outline, path(stripes, mix(PINK, air.high, 0.4)))
        + path("M-8 0L0 -26L8 0Z", FIREFLY)
    )
    return (
        placed(28, 136, tent, scale=0.95)
        + placed(216, 140, tent, scale=1.2)
        + flag_string("-4 14 10, 70 34 10, 160 28 10, 244 4 10")
    )


def roundabout(_: Rng, air: Air) -> str:
    poles = line("M18 20V170M54 20V160M196 20V160M226 20V170", mix(GILT, air.middle, 0.5), 3)
    valance = "".join(
        path(f"M{x} -2h24v12a12 10 0 0 1 -24 0Z", ("#c83860", "#fff0e0")[x // 24 % 2], stroke=GILT)
        + lamp(x, 18, 1.8, FIREFLY)
        for x in range(0, 241, 24)
    )
    return (
        poles
        + ellipse(120, 184, 150, 26, fade("#8c3858", air.high), stroke=GILT, stroke_width=2)
        + valance
    )


def booth(_: Rng, air: Air) -> str:
    drape = relief(
        "#207878",
        "M-122 -2H-74Q-80 70 -110 104Q-98 140 -100 182H-122Z",
        marks=folds("-90 0 1, -96 56 2, -114 102 0", "-106 0 1, -108 56 2, -117 100 0")
        + line("M-124 106l18 -3", GILT, 4),
    )
    return (
        placed(120, 0, mirrored(drape))
        + relief("#b02c48", "M-2 172H242V184H-2Z", marks=line("M0 173H240", GILT, 3))
        + "".join(lamp(x, 171, 2.4, air.low) for x in range(30, 220, 36))
    )


def web(_: Rng, air: Air) -> str:
    turns = range(0, 361, 24)
    spokes = "".join(through([(150, 60), polar(150, 60, 220, turn)]) for turn in turns)
    rings = "".join(
        through([polar(150, 60, r, turn) for turn in turns]) for r in range(24, 190, 17)
    )
    return line(spokes + rings, air.low, 0.6, 0.6)


def thicket(_: Rng, air: Air) -> str:
    """Thorns, and the tower that they keep."""
    far = air.tones(0.4).mid
    tower = path("M196 180V66H191L208 26L225 66H220V180Z", far) + lamp(208, 78, 3, FIREFLY)
    return tower + thorny_stems(
        air.tones(0.75).mid,
        "-6 170 5, 30 120 4, 12 60 3, 44 14 1",
        "246 170 5, 200 140 4, 232 100 3, 244 40 2",
        "-6 100 3, 40 150 4, 90 184 4",
    )


def rings_at(x: float, y: float) -> Layer:
    return lambda _, air: "".join(
        circle(x, y, r, "none", stroke=air.low, stroke_width=r / 30, opacity=0.55 - r / 400)
        for r in range(30, 200, 22)
    )


def hiders(_: Rng, air: Air) -> str:
    """Two children, keeping very still."""
    child = path(oval(0, -22, 7, 7.6) + "M-10 4Q-10 -15 0 -15T10 4Z", air.tones(1).dark) + path(
        oval(0, -22, 1.1, 1.4) + oval(4.4, -22, 1.1, 1.4), FIREFLY
    )
    return placed(20, 176, child, scale=1.3) + placed(44, 182, child)


def leverets(_: Rng, air: Air) -> str:
    """The small ones, come closer to see."""
    shape = (
        oval(0, 0, 13, 13)
        + oval(6, -16, 8, 7)
        + tube("2 -20 2, -3 -32 3, -5 -42 0", "6 -20 2, 6 -33 3, 8 -42 0")
    )
    hare = line(shape, air.low, 1.4) + path(shape, air.tones(1).dark) + circle(9, -17, 1.2, air.low)
    return (
        placed(26, 172, hare) + placed(56, 182, hare, scale=0.75) + placed(214, 176, flipped(hare))
    )


def ferns(rng: Rng, air: Air) -> str:
    fronds = (
        "-2 184 13, 10 152 10, 34 134 3",
        "10 190 12, 34 168 9, 62 164 3",
        "244 186 13, 232 154 10, 210 140 3",
    )
    blades = "".join(locks(frond, -150, 2.6) + locks(frond, 10, 2.6) for frond in fronds)
    return path(blades, air.tones(0.95).mid) + plants.grass(
        rng, (0, 180, 240, 186), 26, 12, air.tones(1).dark
    )


def updraught(colour: str) -> Layer:
    return lambda rng, _: (
        leaves((4, 10, 56, 170), 6, 8, colour) + leaves((190, 10, 236, 170), 6, 8, colour)
    )


def glimmers(rng: Rng, _: Air) -> str:
    return sky.motes(rng, CARD, 16, FIREFLY, 1.2)


def embers(rng: Rng, _: Air) -> str:
    return sky.motes(rng, CARD, 26, "#ff8838", 1.2)


def drizzle(rng: Rng, air: Air) -> str:
    return sky.rain(rng, CARD, 60, air.low)
