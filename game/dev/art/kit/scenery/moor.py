"""Open country behind a person on a card."""

from game.core.rng import Rng
from game.dev.art.kit.paint import INK, fade, line, mix
from game.dev.art.kit.scenery.plants import grass
from game.dev.art.kit.scenery.sky import wash
from game.dev.art.kit.shapes import Box, below, data, roughened, scatter
from game.dev.art.kit.svg import group, path, rect

BLOOM = ("#6b3f7a", "#a4569a", "#e08fb4")


def card_sky(*colours: str, horizon: float = 140) -> str:
    return rect(0, 0, 240, 180, colours[-1]) + wash((0, 0, 240, horizon), *colours)


def ridge(rng: Rng, heights: str, top: str, foot: str, roughness: float = 0.1) -> str:
    """Hills right across the card, through evenly spaced `heights`."""
    ys = [float(y) for y in heights.split()]
    crest = [(-4 + 248 * index / (len(ys) - 1), y) for index, y in enumerate(ys)]
    return path(below(roughened(rng, crest, roughness), 181), fade(top, foot, foot))


def ranges(rng: Rng, y: float, haze: str, near: str) -> str:
    """Three ranges that come out of the haze, the farthest at about height y."""
    layers = []
    for depth in range(3):
        heights = " ".join(
            str(y + depth * 13 + (step + depth) % 2 * -11 + rng.uniform(-7, 7))
            for step in range(7 - depth)
        )
        colour = mix(haze, near, 0.28 + depth * 0.3)
        layers.append(ridge(rng, heights, colour, mix(colour, haze, 0.45)))
    return group(*layers)


def heather(rng: Rng, box: Box, count: int, h: float, bloom: tuple[str, ...] = BLOOM) -> str:
    """Sprigs whose bells, in each colour of `bloom` from dark to light, shrink to the tip."""
    stems, bells = "", [""] * len(bloom)
    for x, y in scatter(rng, box, count):
        tall, sway = h * rng.uniform(0.55, 1.1), h * rng.uniform(-0.35, 0.4)
        stems += data("M", round(x), round(y), "q0", round(-tall / 2), round(sway), round(-tall))
        for step in range(9):
            up = 0.45 + step * 0.07
            aside = (step % 2 - 0.5) * h * 0.13 * (1.15 - up) * 1.6
            at = round(round(x) + sway * up**2 + aside, 1), round(round(y) - tall * up, 1)
            bells[step * len(bloom) // 9] += "M" + data(*at) + "h0"
    dots = (line(d, bloom[i], h * (0.115 - i * 0.024)) for i, d in enumerate(bells))
    dark = mix(bloom[0], INK, 0.7)
    return group(grass(rng, box, count // 2, h * 0.8, dark), line(stems, dark, h / 30), *dots)


def flakes(rng: Rng, box: Box, count: int, size: float, colour: str, opacity: float = 0.8) -> str:
    """Snow, dust or flour."""
    dots = "".join(data("M", round(x, 1), round(y, 1), "h0") for x, y in scatter(rng, box, count))
    return line(dots, colour, size, opacity)
