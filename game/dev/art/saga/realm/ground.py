"""The bare field: its soils, the swell of the land, and the evening's light and shadow on it."""

import math
from collections import defaultdict

from game.core.rng import Rng
from game.dev.art.kit.paint import fade, glow, inside, line, mix, sheer, soft
from game.dev.art.kit.shapes import (
    Point,
    below,
    data,
    polar,
    polyline,
    rounded,
    scatter,
    sliver,
    through,
)
from game.dev.art.kit.svg import group, path, rect
from game.dev.art.saga.realm.plan import FOOT, HEIGHT, JOINS, WIDTH
from game.dev.art.saga.realm.soil import (
    BLUE,
    GOLD,
    GREEN,
    NEAR,
    PURPLE,
    RED,
    YELLOW,
    border,
    depth,
    land_at,
    size,
    soil,
)

_SHADE = "#0e1028"
SWELLS = [
    rounded(polyline(crest))
    for crest in (
        "-40 372, 40 344, 130 350, 230 380",
        "290 376, 380 346, 460 352, 530 384",
        "690 384, 770 350, 850 354, 930 386",
        "860 372, 950 336, 1030 346, 1120 372",
        "110 420, 220 386, 320 396, 420 428",
        "830 436, 940 392, 1040 402, 1200 440",
        "-60 450, 20 420, 110 436, 190 474",
        "570 486, 680 446, 800 438, 940 484",
        "210 484, 320 444, 420 446, 520 478",
        "-40 580, 110 544, 280 542, 480 578",
        "580 584, 760 546, 930 532, 1160 570",
    )
]


def _soils(rng: Rng) -> str:
    """Each land is laid over the last in thin coats, whose edges never quite agree."""
    coats = []
    for land in range(6):
        paint = fade(*(soil(land, y).mid for y in range(FOOT, HEIGHT + 1, 52)))
        if not land:
            coats.append(rect(0, FOOT, WIDTH, HEIGHT - FOOT, paint))
            continue
        for coat in range(8):
            edge = [
                (border(land, y) + ((coat - 3.5) * 8 + rng.uniform(-13, 13)) * size(y), y)
                for y in range(FOOT, HEIGHT + 6, 5)
            ]
            outline = through([*rounded(edge, 1), (WIDTH, HEIGHT), (WIDTH, FOOT)])
            coats.append(path(outline, paint, opacity=1 / (8 - coat)))
    return group(*coats)


def _drift() -> str:
    """Sand that hides the field's far edge where the wall has ended."""
    crest = rounded(polyline("1040 290, 1110 262, 1200 280, 1290 258"))
    sand = soil(GOLD, FOOT)
    return path(below(crest, FOOT + 50), fade(sand.light, sand.mid, sand.mid, sheer(sand.mid)))


def _patch(rng: Rng, x: float, y: float, r: float, blade: float) -> str:
    """A level blot, whose far edge is a fringe of grass."""
    corners = [polar(0, 0, r * rng.uniform(0.55, 1.2), turn) for turn in range(0, 361, 30)]
    edge = rounded([(x + dx, y + dy * 0.24) for dx, dy in corners], 3)
    return through(
        [
            (px + rng.uniform(-1, 1), py - at % 2 * blade * rng.random())
            for at, (px, py) in enumerate(edge)
        ]
    )


def _turf(rng: Rng) -> str:
    """Patches stray over the borders, so that neighbours interlock."""
    patches = []
    for x, y in scatter(rng, (0, FOOT + 14, 1120, NEAR), 210):
        land = land_at(x + rng.uniform(-44, 44), y)
        if land in (BLUE, PURPLE) and rng.random() < 0.1 + depth(y) * 0.4:
            land = GREEN
        light, mid, dark = soil(land, y)
        blade = 0 if land in (RED, GOLD) else 4 * size(y)
        outline = _patch(rng, x, y, rng.uniform(24, 58) * size(y), blade)
        tone = rng.choice((light, mix(light, mid, 0.5), mix(dark, mid, 0.3)))
        patches.append(path(outline, fade(sheer(tone, 0.75), sheer(tone, 0.4), sheer(mid, 0.1))))
    return group(*patches)


def _brushwork(rng: Rng) -> str:
    dabs: dict[str, str] = defaultdict(str)
    for x, y in scatter(rng, (0, FOOT + 2, WIDTH, NEAR), 2400):
        tones = soil(land_at(x + rng.uniform(-30, 30), y), y)
        w = rng.uniform(10, 44) * size(y)
        dabs[rng.choice(tones)] += sliver(x, y, w, w * rng.uniform(0.05, 0.11))
    return group(*(path(d, colour, opacity=0.17) for colour, d in dabs.items()))


def _swell(crest: list[Point]) -> str:
    """A lit brow, and the hollow that lies in shade behind it."""
    (left, _), (right, low) = crest[0], crest[-1]
    top, half = min(y for _, y in crest), (right - left) / 2
    behind = through([*crest, (right, top - 60), (left, top - 60)]) + "Z"
    before = through([*crest, (right, low + 60), (left, low + 60)]) + "Z"
    middle = left + half
    sunlit = soil(land_at(middle, top), top).light
    return group(
        inside(behind, glow(middle, top + 10, half, _SHADE, 0.5, 0.34)),
        inside(before, glow(middle - half * 0.12, top + 2, half * 0.88, sunlit, 0.95, 0.38)),
    )


def _furrows(rng: Rng) -> str:
    """Yellowmead's reaped strips, which fan out from the wall."""
    rows = ""
    for row in range(-14, 15):
        course = [
            (250 + row * (9 + step * 0.5) + 26 * math.sin(step / 9), FOOT + 6 + step * 5.0)
            for step in range(32 - abs(row * 7) % 9)
        ]
        rows += "".join(
            data(
                "M",
                x + at,
                y + rng.uniform(-1.6, 1.6),
                "l",
                at * 0.4,
                -rng.uniform(1.6, 4) * size(y),
            )
            for x, y in course
            if land_at(x, y) == YELLOW and rng.random() < 0.9
            for at in (-1.6, 0, 1.8)
        )
    return group(line(rows, "#34341c", 0.9, 0.3), transform="translate(1.4 1)") + line(
        rows, "#c8b858", 0.7, 0.45
    )


def _sand_ripples(rng: Rng) -> str:
    waves = ""
    for x, y in scatter(rng, (880, FOOT + 14, WIDTH, 500), 110):
        w = rng.uniform(9, 15) * size(y)
        for row in range(3):
            if land_at(x - 10, y) == GOLD:
                waves += data(
                    "M", x + row * 4, y + row * 3 * size(y), "q", w / 2, -2.4, w, "-.4t", w, 1
                )
    shade = group(line(waves, "#401c14", 0.9, 0.22), transform="translate(.4 1)")
    return shade + line(waves, "#e8a060", 0.7, 0.26)


def ground(rng: Rng) -> str:
    return group(
        _soils(rng),
        _drift(),
        _turf(rng),
        *map(_swell, SWELLS),
        _brushwork(rng),
        _furrows(rng),
        _sand_ripples(rng),
    )


def daylight() -> str:
    """The wall's long shadow, and the low sun that slants past it."""
    teeth = "".join(data("M", x, FOOT + 19, "l5 6h11l-5 -6Z") for x in range(0, JOINS[-1], 18))
    turrets = "".join(data("M", x + 26, FOOT + 19, "l-8 0l30 24h15l-23 -24Z") for x in JOINS)
    shadow = data("M-20", FOOT - 2, "H", JOINS[-1], "l26 21H-20Z") + teeth + turrets
    return group(
        path(shadow, _SHADE, opacity=0.3, filter=soft(1.6)),
        rect(0, FOOT, JOINS[-1] + 6, 12, fade(sheer(_SHADE, 0.6), sheer(_SHADE))),
        rect(0, FOOT - 40, WIDTH, HEIGHT, fade(sheer(_SHADE), *[sheer(_SHADE, 0.04)] * 12)),
        glow(300, 380, 520, "#ffb860", 0.12, 0.2),
    )
