"""The roof of the wood from above, dim enough to lie under the tiles."""

from game.core.rng import Rng
from game.dev.art.kit.paint import Tones, fade, glow, mix
from game.dev.art.kit.scenery.sky import mist, wash
from game.dev.art.kit.shapes import height_at, winding
from game.dev.art.kit.svg import group, path
from game.dev.art.kit.woods.glade import WOOD_MAP, fireflies
from game.dev.art.kit.woods.leaves import GOLD, PINK, treetop

_HAZE, _DEEP = "#34586c", "#0a1824"
_STREAM = (
    (560, 70, 3),
    (470, 130, 10),
    (620, 200, 16),
    (400, 300, 24),
    (560, 410, 32),
    (440, 550, 44),
)
_GLADES = (170, 230, PINK), (790, 330, GOLD), (250, 440, "#80f0d0"), (740, 150, "#80f0d0")


def _map(rng: Rng) -> str:
    parts = [
        wash((0, 0, 960, 70), "#181c40", "#584878"),
        glow(560, 56, 300, "#d890a0", 0.5, 0.2),
        wash((0, 60, 960, 540), _HAZE, "#142c3c", _DEEP),
        path(winding(_STREAM), fade("#68809c", "#2c5468", "#204458")),
    ]
    stream = [(y, x) for x, y, _ in _STREAM]
    y, r = 62.0, 26.0
    while y < 580:
        far = max(0, 1 - y / 380) ** 1.5
        xs = [at * r * 1.25 + rng.uniform(-r, r) / 3 for at in range(int(800 / r) + 2)]
        trees = [
            (x, y + rng.uniform(-r, r) / 4)
            for x in xs
            if (y < 90 or abs(x - height_at(stream, y)) > r * 0.95)
            and all(abs(x - a) > r or abs(y - b - r / 4) > r / 2 for a, b, _ in _GLADES)
        ]
        trees = rng.shuffled(trees)
        for at, green in enumerate(("#183c44", "#262c50", "#1a4440")):
            tones = mix(green, "#78b8a8", 0.15), green, mix(green, _DEEP, 0.7)
            parts.append(
                treetop(
                    rng, trees[at::3], r, Tones(*(mix(tone, _HAZE, far * 0.85) for tone in tones))
                )
            )
        y, r = y + r * 0.8, r * 1.09
    return group(
        *parts,
        *(glow(x, y, 80, colour, 0.2, 0.45) for x, y, colour in _GLADES),
        mist((0, 70, 960, 190), "#7888b0", 0.12),
        group(fireflies(rng, (0, 120, 960, 540), 44), opacity=0.3),
    )


drawings = WOOD_MAP.series("forest", _map)
