"""What grows and lies on the field. All of it is low, so that a knight may stand anywhere."""

from collections import defaultdict
from collections.abc import Iterator

from game.core.rng import Rng
from game.dev.art.kit.paint import Tones, fade, glow, halo, line, mix
from game.dev.art.kit.scenery import plants, sky
from game.dev.art.kit.shapes import Box, Point, data, oval, polar, scatter, through
from game.dev.art.kit.svg import group, path, placed
from game.dev.art.saga.realm.ground import SWELLS
from game.dev.art.saga.realm.plan import FOOT, JOINS, WIDTH
from game.dev.art.saga.realm.soil import GOLD, NEAR, PURPLE, RED, depth, land_at, size, soil
from game.dev.art.saga.realm.ways import banks, is_clear

_FIELD: Box = 0, FOOT + 4, WIDTH, NEAR
_PETALS = "#c85040", "#e0d460", "#d8e0c0", "#80a8e0", "#b080d8", "#d88840"
_SHADOW = "#0e1024"


def _drifts(rng: Rng, box: Box, drifts: int, each: int, reach: float) -> Iterator[Point]:
    """Things grow in company."""
    for x, y in scatter(rng, box, drifts):
        for _ in range(each):
            dx, dy = polar(0, 0, reach * size(y) * rng.random(), rng.uniform(0, 360))
            if y + dy * 0.3 > FOOT + 2 and is_clear(x + dx, y + dy * 0.3):
                yield x + dx, y + dy * 0.3


def _tuft(rng: Rng, x: float, y: float, h: float) -> str:
    blades = ""
    for blade in range(-2, 3):
        tall, sway = h * rng.uniform(0.6, 1.1) * (1 - abs(blade) * 0.14), h * (blade * 0.22 + 0.1)
        steps = 0, -tall * 0.6, sway, -tall, h * 0.07 - sway, tall * 0.45, h * 0.15 - sway, tall
        blades += data(
            "M",
            round(x + blade * h * 0.12, 1),
            round(y, 1),
            "q",
            *(round(step, 1) for step in steps),
            "Z",
        )
    return blades


def _grass(rng: Rng) -> str:
    spots = [*_drifts(rng, _FIELD, 250, 8, 22)]
    spots += [(rng.uniform(0, JOINS[-1]), FOOT + rng.uniform(1, 4)) for _ in range(200)]
    spots += [
        (x + rng.uniform(-4, 4), y + 1.5)
        for crest in SWELLS
        for x, y in crest[3:-3]
        for _ in range(2)
    ]
    dark: dict[str, str] = defaultdict(str)
    light: dict[str, str] = defaultdict(str)
    for x, y in spots:
        land = land_at(x + rng.uniform(-24, 24), y)
        if not is_clear(x, y) or (land in (RED, GOLD) and rng.random() > 0.1 + depth(y)):
            continue
        tones, h = soil(land, y), rng.uniform(4, 7.6) * size(y)
        dark[tones.dark] += _tuft(rng, x + 1.2, y + 0.4, h)
        if rng.random() < 0.7:
            light[mix(tones.light, "#d8d890", 0.12)] += _tuft(rng, x - 0.6, y, h * 0.9)
    return group(*(path(d, colour, opacity=0.75) for colour, d in (*dark.items(), *light.items())))


def _flowers(rng: Rng) -> str:
    heads: dict[str, str] = defaultdict(str)
    for x, y in _drifts(rng, (120, FOOT + 24, 900, NEAR - 20), 70, 11, 15):
        r = rng.uniform(0.6, 1.1) * size(y)
        heads[_PETALS[land_at(x, y)]] += oval(x, y - 3, r * 1.2, r * 0.85)
    return group(*(path(d, colour, opacity=0.7) for colour, d in heads.items()))


def _stone(rng: Rng, x: float, y: float, r: float) -> str:
    mid = mix(soil(land_at(x, y), y).mid, "#686474", 0.5)
    peak, shoulder = rng.uniform(-4, 1), rng.uniform(-7, -4)
    body = data("M-10 0L-8 -5L", peak, "-9L7", shoulder, "L10 0Q0 3 -10 0Z")
    face = data("M-10 0L-8 -5L", peak, "-9L5", shoulder - 0.6, "L-1 -3.4L-4 1Z")
    return placed(
        x,
        y,
        path(oval(6, 1.6, 15, 3.4), _SHADOW, opacity=0.3),
        path(body, fade(mix(mid, _SHADOW, 0.25), mix(mid, _SHADOW, 0.55))),
        path(face, fade(mix(mid, "#f8dcb0", 0.36), mid)),
        scale=r / 10,
    )


def _stones(rng: Rng) -> str:
    spots = [
        *_drifts(rng, _FIELD, 30, 3, 13),
        *_drifts(rng, (0, FOOT + 6, 170, 480), 14, 3, 12),
        *_drifts(rng, (500, FOOT + 10, 690, 470), 22, 4, 12),
    ]
    spots.sort(key=lambda spot: spot[1])
    return group(*(_stone(rng, x, y, (2 + 6 * rng.random() ** 3) * size(y)) for x, y in spots))


def _crust(rng: Rng, x: float, y: float, r: float) -> str:
    """Redkeep's ground is still cooling: plates of basalt, with fire between them."""
    step, reach = r / 4.4, range(-7, 8)
    corners = {
        (i, j): (
            x + (i + rng.uniform(-0.42, 0.42)) * step * 0.8,
            y + (j + (i + j) % 2 * 0.35 + rng.uniform(-0.3, 0.3)) * step * 0.36,
        )
        for i in reach
        for j in range(-5, 6)
    }
    cracks = "".join(
        through([corner, corners[other]])
        for (i, j), corner in corners.items()
        for other in ((i + 1, j), (i, j + 1))[: 1 + (i + j) % 2]
        if other in corners and rng.random() < 0.9
    )
    return group(
        glow(x, y, r * 1.5, "#1c0c14", 0.85, 0.42),
        line(cracks, halo("#180810", "#180810a0", "#18081000"), 2.2),
        line(cracks, halo("#f08838", "#c84420d0", "#a0281860", "#80181800", "#80181800"), 1),
        glow(x, y, r * 0.9, "#f04818", 0.22, 0.4),
    )


def _heather(rng: Rng) -> str:
    kinds = Tones("#9868b8", "#5c3880", "#281c44"), Tones("#a870ac", "#683c7c", "#2c1c40")
    spots = sorted(_drifts(rng, (700, FOOT + 8, 900, 500), 44, 6, 20), key=lambda spot: spot[1])
    parts, bells = [], ""
    for x, y in spots:
        if land_at(x + rng.uniform(-20, 20), y) != PURPLE:
            continue
        r = rng.uniform(3.4, 6.4) * size(y)
        parts.append(path(oval(x + r * 0.6, y + 0.6, r * 1.6, r * 0.3), _SHADOW, opacity=0.2))
        parts.append(plants.tussocks(rng, (x, y, x, y + 0.1), 1, r, kinds))
        for at in scatter(rng, (x - r, y - r * 0.8, x + r * 0.6, y - r * 0.2), 4):
            bells += data("M", *at, "v-.8")
    return group(*parts, line(bells, "#d0a0e8", 0.9, 0.55))


def _clover(rng: Rng) -> str:
    """Greenwood's undergrowth creeps out from under its wall."""
    leaves = Tones("#80a858", "#3c683c", "#1c382c")
    spots = [*_drifts(rng, (364, FOOT + 4, 510, 470), 16, 4, 11)]
    spots += _drifts(rng, (364, FOOT + 3, 526, FOOT + 6), 12, 3, 9)
    spots.sort(key=lambda spot: spot[1])
    return group(
        *(plants.foliage(rng, (x - 3, y - 2, x + 3, y), 2, 4.4 * size(y), leaves) for x, y in spots)
    )


def _reeds(rng: Rng) -> str:
    parts = []
    for x, y in sorted(banks(), key=lambda spot: spot[1]):
        luck, h = rng.random(), rng.uniform(7, 11) * size(y)
        if not FOOT + 12 < y < NEAR or 478 < y < 522:  # the bridge
            continue
        if luck < 0.2:
            heads = data("M", x + h * 0.1, y - h, "v-2.4M", x - h * 0.2, y - h * 0.8, "v-2.4")
            parts += [
                path(_tuft(rng, x + 1, y, h), "#18302c"),
                path(_tuft(rng, x, y, h), "#648858"),
            ]
            parts.append(line(heads, "#7c5030", 1.3))
        elif luck < 0.36:
            parts.append(_stone(rng, x, y + 1, h * 0.4))
    return group(*parts)


def growth(rng: Rng) -> str:
    return group(
        *(
            _crust(rng, *spot)
            for spot in ((132, 346, 36), (22, 334, 26), (40, 404, 46), (122, 470, 36))
        ),
        _clover(rng),
        _heather(rng),
        _stones(rng),
        _grass(rng),
        _reeds(rng),
        _flowers(rng),
        sky.motes(rng, (350, 330, 540, 470), 7, "#c8e878", 0.9),
    )
