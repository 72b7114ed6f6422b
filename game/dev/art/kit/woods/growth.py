"""Leaves, ferns and other small things that grow."""

from game.core.rng import Rng
from game.dev.art.kit.paint import INK, line, mix
from game.dev.art.kit.shading.brush import form, shade
from game.dev.art.kit.shapes import Box, Point, data, oval, polar, scatter, through
from game.dev.art.kit.svg import circle, group, path, placed

GREEN = "#6cb444"
GOLD = "#f0b83c"
RUST = "#d8622c"


def _xy(point: Point) -> str:
    return data(round(point[0], 1), round(point[1], 1))


def leaf_blade(x: float, y: float, length: float, turn: float, girth: float = 0.36) -> str:
    """The outline of a leaf from its stalk, short enough to be merged by the dozen."""
    left, right = (polar(0, 0, length * 0.6, turn + side * girth * 120) for side in (-1, 1))
    tip = polar(0, 0, length, turn)
    back = right[0] - tip[0], right[1] - tip[1]
    return f"M{_xy((x, y))}q{_xy(left)} {_xy(tip)}q{_xy(back)} {_xy((-tip[0], -tip[1]))}"


def veined_leaf(x: float, y: float, length: float, turn: float, colour: str = GREEN) -> str:
    """Inked and veined. It points along `turn`, in degrees clockwise from the right."""
    dark = mix(colour, INK, 0.65)
    return placed(
        x,
        y,
        path("M0 0C3 -8 13 -7 20 0C13 6 3 7 0 0Z", colour, stroke=dark, stroke_width=0.8),
        shade("M0 0H20C13 6 3 7 0 0Z", 0.22),
        line("M-3 .6L0 0H16M4 0l3 -3M9 0l3 -2.6M5 0l3 3M10 0l2 2", dark, 0.6),
        turn=turn,
        scale=length / 20,
    )


def loose_leaves(
    rng: Rng, box: Box, count: int, size: float, colour: str, opacity: float = 1
) -> str:
    leaves = (
        leaf_blade(x, y, size * rng.uniform(0.6, 1.2), rng.uniform(0, 360))
        for x, y in scatter(rng, box, count)
    )
    return path("".join(leaves), colour, opacity=opacity)


def fern(x: float, y: float, length: float, turn: float, curl: float, colour: str) -> str:
    stem, fronds = [(x, y)], ""
    for step in range(11):
        heading = turn + curl * step / 10
        stem.append(polar(*stem[-1], length / 11 * (1.3 - step * 0.06), heading))
        for side in (-62, 62):
            fronds += leaf_blade(*stem[-1], length * (0.27 - step * 0.021), heading + side, 0.17)
    return line(through(stem), colour, length / 50) + path(fronds, colour)


def toadstool(x: float, y: float, scale: float, colour: str = "#e8487c", turn: float = 0) -> str:
    spots = oval(-9, -27, 3.4, 2.2) + oval(4, -32, 3, 1.8) + oval(12, -24, 2.6, 2)
    return placed(
        x,
        y,
        form("M-5 0Q-2 -10 -4 -20H4Q3 -10 6 0Q0 2 -5 0Z", "#f0e2c4", depth=2),
        form("M-20 -19C-17 -41 17 -41 20 -19Q0 -13 -20 -19Z", colour, path(spots, "#fff2dc")),
        scale=scale,
        turn=turn,
    )


def flower(x: float, y: float, r: float, colour: str, heart: str = GOLD, petals: int = 7) -> str:
    ring = "".join(leaf_blade(x, y, r, 360 * i / petals, 0.3) for i in range(petals))
    edge = mix(colour, INK, 0.5)
    return path(ring, colour, stroke=edge, stroke_width=0.4) + circle(x, y, r * 0.28, heart)


def burrs(r: float, *points: Point) -> str:
    hooks = "".join(
        through([point, polar(*point, r * 1.7, turn)])
        for point in points
        for turn in range(10, 370, 33)
    )
    balls = "".join(oval(x, y, r, r) for x, y in points)
    return group(
        line(hooks, "#3a2a14", r * 0.55),
        line(hooks, "#c8b078", r * 0.22),
        path(balls, "#6c4c2c", stroke="#b89860", stroke_width=0.4),
    )


def berries(colour: str, r: float, *points: Point) -> str:
    """Blackberries or mulberries."""
    cells = (-1, -1), (1, -1), (-1.4, 0.6), (1.4, 0.6), (0, 2), (0, 0)

    def dots(shift: float) -> str:
        return "".join(
            f"M{_xy((x + dx * r + shift, y + dy * r - shift))}h0"
            for x, y in points
            for dx, dy in cells
        )

    return group(
        line(dots(0), mix(colour, INK, 0.75), r * 2.5),
        line(dots(0), colour, r * 1.5),
        line(dots(r * 0.3), "#ffe0f4", r * 0.5),
    )
