"""Mountains, crags, hills and stones."""

from collections.abc import Sequence

from game.core.rng import Rng
from game.dev.art.kit.paint import Tones, across, fade, inside, line, mix, sheer
from game.dev.art.kit.shapes import (
    Point,
    below,
    data,
    height_at,
    roughened,
    rounded,
    scatter,
    through,
)
from game.dev.art.kit.svg import group, path, placed


def mountain(
    rng: Rng, summit: Point, base: float, half: float, tones: Tones, haze: str, snow: str = ""
) -> str:
    """One peak whose foot is lost in haze. Negative `half` lights it from the right."""
    x, y = summit
    h = base - y

    def slope(spread: float) -> list[Point]:
        out, down = rng.uniform(0.26, 0.4), rng.uniform(0.38, 0.48)
        shoulder = [(out, down), (out + 0.09, down - 0.03), (1, 1)]
        return roughened(rng, [summit, *((x + spread * a, y + h * b) for a, b in shoulder)], 0.09)

    def spur(top: Point, size: float) -> list[Point]:
        bends = (0, 0), (-0.05, 0.2), (0.06, 0.36), (-0.05, 0.6), (0.1, 1)
        course = [(top[0] + half * size * dx, top[1] + h * size * dy) for dx, dy in bends]
        return roughened(rng, course, 0.16, 2)

    def facet(ridge: list[Point], size: float, colour: str) -> str:
        top_x, top_y = ridge[0]
        back = roughened(
            rng, [ridge[-1], (top_x - half * size * 0.4, top_y + h * size * 0.7), ridge[0]], 0.1
        )
        return path(through(ridge + back), fade(colour, sheer(colour)))

    sunny, shady = slope(-half), slope(half)
    outline = through(sunny[::-1] + shady) + "Z"
    parts = [
        path(outline, tones.dark),
        path(through(spur(summit, 1)[::-1] + sunny), fade(tones.light, tones.mid, tones.dark)),
        *(facet(spur(shady[at], 0.6), 0.6, tones.mid) for at in (5, 16)),
        *(facet(spur(sunny[at], 0.55), 0.2, tones.dark) for at in (4, 8)),
    ]
    if snow:
        hem = [
            (x + half * step / 30, y + h * (0.17 + step % 2 * 0.1) * rng.uniform(0.7, 1.4))
            for step in range(-11, 12)
        ]
        parts.append(path(below(roughened(rng, hem, 0.14, 2), y), snow, opacity=0.36))
    parts.append(path(outline, fade(sheer(haze), sheer(haze, 0.15), haze)))
    return inside(outline, *parts)


def hill(skyline: Sequence[Point], bottom: float, tones: Tones, rim: float = 1) -> str:
    crest = rounded(skyline)
    turf = path(below(crest, bottom), fade(mix(tones.light, tones.mid, 0.5), tones.mid, tones.dark))
    return turf + line(through(crest), tones.light, rim, 0.7)


def crag(rng: Rng, skyline: Sequence[Point], bottom: float, tones: Tones, grain: float = 9) -> str:
    """Bare rock, broken into upright buttresses about `grain` wide."""
    edge = roughened(rng, skyline, 0.11)
    outline = below(edge, bottom)
    left, right, top = skyline[0][0], skyline[-1][0], min(y for _, y in skyline)
    count = round((right - left) * (bottom - top) / grain**2 / 2.4)
    facets = []
    for x, y in scatter(rng, (left, top - grain, right, bottom), count):
        if y < height_at(edge, x) - grain * 2:
            continue
        w, h = grain * rng.uniform(0.6, 1.5), grain * rng.uniform(2.5, 5)
        lean = (x - (left + right) / 2) / (right - left) * h * 0.5
        ridge = [
            (x, y),
            (x + lean * 0.4 + w * rng.uniform(-0.3, 0.3), y + h * 0.4),
            (x + lean, y + h),
        ]
        lit = [(x + lean - w, y + h), (x - w * 0.9, y + h * 0.3), (x - w * 0.55, y + h * 0.06)]
        unlit = [(x + lean + w, y + h), (x + w * 0.6, y + h * 0.14)]
        tone = rng.choice((tones.light, mix(tones.light, tones.mid, 0.5), tones.mid))
        facets.append(path(through(ridge + lit), fade(tone, sheer(tones.mid))))
        facets.append(path(through(ridge + unlit), fade(tones.dark, sheer(tones.dark, 0.1))))
    return inside(
        outline,
        path(outline, tones.mid),
        *facets,
        path(outline, across(sheer(tones.dark), sheer(tones.dark, 0.1), sheer(tones.dark, 0.7))),
        path(outline, fade(sheer(tones.dark), sheer(tones.dark, 0.15), sheer(tones.dark, 0.8))),
        line(through(edge), tones.light, grain / 6, 0.6),
    )


def dune(x: float, y: float, half: float, bottom: float, tones: Tones) -> str:
    """A crest at (x, y), whose sharp edge snakes down between sunlit and shaded sand."""
    h = bottom - y
    lee = data("C", x + half * 0.3, y + h * 0.1, x + half * 0.5, y + h * 0.6, x + half, bottom)
    windward = data(
        "M", x - half, bottom, "C", x - half * 0.6, y + h * 0.5, x - half * 0.3, y, x, y
    )
    edge = data(
        "H", x + half * 0.2, "C", x - half * 0.35, y + h * 0.55, x + half * 0.25, y + h * 0.4
    )
    return group(
        path(windward + lee, fade(tones.light, tones.mid)),
        path(data("M", x, y, lee, edge, x, y), fade(mix(tones.mid, tones.dark, 0.75), tones.mid)),
    )


def menhir(rng: Rng, x: float, base: float, h: float, tones: Tones, rune: str = "") -> str:
    """A standing stone, with a sign that shines in the colour `rune`."""
    shoulder = rng.uniform(-37, -31)
    corners = [(-8.0, 0.0), (-8, -22), (-5, -38), (2, -40), (7, shoulder), (9, 0)]
    outline = through(roughened(rng, corners, 0.09, 2)) + "Z"
    lit = through(roughened(rng, [(-12, -44), (3, -42), (-2, -30), (-4, 2), (-12, 2)], 0.12, 2))
    parts = [
        path(outline, across(tones.mid, tones.mid, tones.dark)),
        inside(outline, path(lit, fade(tones.light, sheer(tones.light, 0.2)))),
        line("M5 -31l-3 3l1 3M-6 -9l5 2l4 -1", tones.dark, 0.6, 0.7),
    ]
    if rune:
        sign = "M0 -26l3.6 5l-3.6 5l-3.6 -5ZM0 -21v.1M0 -30v.1M0 -12v.1M-3.6 -16l3.6 8l3.6 -8"
        parts += [line(sign, rune, 3, 0.22), line(sign, rune, 0.9)]
    return placed(x, base, *parts, scale=h / 40, turn=rng.uniform(-5, 5))
