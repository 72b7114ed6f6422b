"""Rain, snow and wet stone."""

from collections.abc import Sequence

from game.core.rng import Rng
from game.dev.art.kit.paint import INK, Tones, fade, glow, line, mix, sheer
from game.dev.art.kit.scenery.moor import flakes
from game.dev.art.kit.scenery.sky import wash
from game.dev.art.kit.scenery.stage import dapples
from game.dev.art.kit.shapes import Box, Point, data, oval, scatter
from game.dev.art.kit.svg import group, path, placed

AMBER = "#ffb84c"
WET = "#cfe4ff"
SNOW = "#eef4ff"
SLATE = Tones("#7484b8", "#323c68", "#12142c")


def downpour(rng: Rng, box: Box, count: int, colour: str = WET, length: int = 12) -> str:
    """A fine far veil, and a few long near streaks."""

    def streaks(many: int, long: int) -> str:
        drops = scatter(rng, box, many)
        return "".join(f"M{round(x)} {round(y) - 6}l{-long / 4:g} {long}" for x, y in drops)

    return line(streaks(count, length), colour, 0.45, 0.3) + line(
        streaks(count // 4, length * 3 // 2), colour, 0.7, 0.45
    )


def snow(rng: Rng, box: Box, count: int) -> str:
    return flakes(rng, box, count, 1, SNOW, 0.6) + flakes(rng, box, count // 3, 2, SNOW, 0.9)


def splashes(rng: Rng, box: Box, count: int, r: float, colour: str = WET) -> str:
    """Rings where the rain lands."""
    rings = ""
    for x, y in scatter(rng, box, count):
        reach = round(r * (0.4 + (y - box[1]) / (box[3] - box[1])))
        rings += oval(round(x), round(y), reach, reach / 4)
    return line(rings, colour, 0.5, 0.4)


def drips(*points: Point, size: float = 1) -> str:
    drop = path("M0 -4Q3 1 1.6 2.2Q0 3.4 -1.6 2.2Q-3 1 0 -4Z", fade("#8cbcf0", "#f0f8ff"))
    return group(*(placed(x, y, drop, scale=size) for x, y in points))


def cobbles(rng: Rng, box: Box, tones: Tones, lamps: Sequence[float] = ()) -> str:
    """A wet street. The light of each lamp, given by its x, runs down it."""
    left, top, right, bottom = box
    deep = bottom - top
    edges, stones = [], []
    y, h = top + 1.0, 1.8
    while y < bottom + h:
        share = min(1, (y - top) / deep)
        # Each course is one dashed stroke, whose round caps make the stones.
        dashes = " ".join(data(round(h * rng.uniform(0.5, 1.9), 1), h * 1.1) for _ in range(5))
        course = data("M", left - rng.below(30), y, "Q", (left + right) / 2, y + h, right + 20, y)
        colour = mix(tones.mid, tones.dark, share * 0.85)
        edges.append(
            path(
                course,
                stroke=mix(tones.light, tones.mid, share * 0.9),
                stroke_width=h * 0.8,
                stroke_dasharray=dashes,
                transform=f"translate(0 {-h / 7:.1f})",
            )
        )
        stones.append(path(course, stroke=colour, stroke_width=h * 0.8, stroke_dasharray=dashes))
        y, h = y + h * 1.08, h * 1.11
    shine = [glow(x, top + deep * 0.25, deep * 0.42, AMBER, 0.9, 1.7) for x in lamps]
    gleams = (
        glow(x, top + deep * 0.12, deep * 0.5, AMBER, 0.4, 0.5)
        + dapples(rng, (x - deep / 9, top, x + deep / 9, top + deep * 0.55), 14, 22, "#ffd88c", 0.5)
        for x in lamps
    )
    return group(
        wash(box, mix(tones.mid, tones.dark, 0.4), tones.dark),
        group(*edges, stroke_linecap="round"),
        *shine,
        group(*stones, stroke_linecap="round", opacity=0.85),
        *gleams,
        splashes(rng, box, round((right - left) / 22), 6),
        wash(box, sheer(INK), sheer(INK, 0.45)),
    )
