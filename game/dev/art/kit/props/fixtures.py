"""Stone, timber and small things that stand in more than one place."""

from game.core.rng import Rng
from game.dev.art.kit.paint import INK, Tones, across, fade, inside, line, mix, sheer
from game.dev.art.kit.scenery.paper import piece
from game.dev.art.kit.scenery.stage import edge_lit
from game.dev.art.kit.shapes import Box, data, polar, roughened, through
from game.dev.art.kit.strokes import Knot, bough
from game.dev.art.kit.svg import circle, ellipse, group, path, placed


def masonry(rng: Rng, outline: str, box: Box, tones: Tones, course: int = 9, rim: str = "") -> str:
    """The outline filled with coursed stone. `box` must cover it."""
    left, top, right, bottom = (round(side) for side in box)
    shades = ["", "", "", ""]
    for y in range(top, bottom, course):
        x = left - rng.below(course)
        while x < right:
            w = course + rng.below(course * 3 // 2)
            shades[rng.below(4)] += f"M{x} {y + 1}l{w - 2} {rng.below(2)}V{y + course - 1}H{x}z"
            x += w
    colours = (
        mix(tones.mid, tones.light, 0.3),
        mix(tones.mid, tones.light, 0.1),
        tones.mid,
        mix(tones.mid, tones.dark, 0.25),
    )
    return inside(
        outline,
        path(outline, mix(tones.mid, tones.dark, 0.55)),
        *(
            path(blocks, colour, stroke=colour, stroke_width=1.3, stroke_linejoin="round")
            for blocks, colour in zip(shades, colours, strict=True)
        ),
        path(outline, fade(sheer(tones.dark), sheer(tones.dark, 0.15), sheer(tones.dark, 0.6))),
        line(outline, rim or tones.light, 2.4, 0.7),
    )


def boulder(rng: Rng, x: float, base: float, w: float, h: float, tones: Tones) -> str:
    corners = (-0.5, 0), (-0.44, -0.6), (-0.2, -1), (0.24, -0.92), (0.45, -0.5), (0.52, 0)
    edge = roughened(rng, [(x + a * w, base + b * h) for a, b in corners], 0.1, 1)
    cap = [*edge[2:8], (x + w * 0.05, base - h * 0.55), (x - w * 0.25, base - h * 0.62)]
    body = through(edge) + data("Q", x, base + h * 0.22, *edge[0])
    return path(body, fade(tones.mid, tones.dark)) + path(through(cap), fade(*tones[:2]))


def twigs(rng: Rng, start: Knot, heading: float, length: float, depth: int) -> str:
    """The outline of a crooked branch that forks `depth` times."""
    x, y, half = start
    knots, forks = [start], ""
    for step in (1, 2, 3, 4):
        heading += rng.uniform(-28, 28)
        x, y = polar(x, y, length / 4, heading)
        knots.append((x, y, half * (1 - step / 4.3)))
        if depth and step < 3:
            aside = rng.uniform(30, 60) * (1 if step % 2 else -1)
            forks += twigs(rng, knots[-1], heading + aside, length * 0.6, depth - 1)
    return bough(knots, 0) + forks


def timber(d: str, width: float, tones: Tones) -> str:
    """Squared beams along a line, lit from the upper left."""
    edge = path(d, stroke=tones.light, stroke_width=width, transform="translate(-1 -1)")
    return (
        edge + path(d, stroke=tones.dark, stroke_width=width) + line(d, tones.mid, width / 3, 0.6)
    )


def sack(x: float, base: float, scale: float, tones: Tones, turn: float = 0) -> str:
    body = "M-15 0Q-21 -4 -17 -18Q-16 -29 -4 -35L-9 -43Q-3 -40 0 -44Q4 -40 9 -42L4 -35"
    return placed(
        x,
        base,
        ellipse(2, 0, 23, 3.5, INK, opacity=0.4),
        path(body + "Q17 -29 17 -16Q22 -3 15 0Q0 3 -15 0Z", across(*tones)),
        line("M-2 -33Q-9 -27 -9 -19M2 -33Q7 -28 8 -22M-13 -5Q-2 0 9 -5", tones.dark, 0.8, 0.6),
        line("M-5 -35H5l4 7", "#4a2a1c", 1.6),
        scale=scale,
        turn=turn,
    )


def spoked_wheel(x: float, y: float, r: float, spokes: int, tones: Tones) -> str:
    arms = "".join(
        through([(x, y), polar(x, y, r, 12 + 360 * at / spokes)]) for at in range(spokes)
    )
    return group(
        line(arms, tones.dark, r * 0.12),
        line(arms, tones.mid, r * 0.06),
        circle(x, y, r, "none", stroke=tones.dark, stroke_width=r * 0.2),
        circle(x, y, r, "none", stroke=fade(tones.light, tones.mid), stroke_width=r * 0.13),
        circle(x, y, r * 0.2, fade(*tones), stroke=tones.dark),
        circle(x, y, r * 0.08, INK),
    )


def perched_crow(x: float, y: float, scale: float = 1) -> str:
    body = "M-1 0L0 -4L-5 -4L-13 -1L-6 -8Q-3 -13 2 -14Q3 -19 7 -17L12 -15L7 -14Q8 -7 2 -4L2 0Z"
    return placed(x, y, path(body, INK), circle(5.6, -15.6, 0.7, "#f2b35c"), scale=scale)


def sheep(x: float, base: float, scale: float, facing: int = 1) -> str:
    fleece = (
        "M-20 -14q-7 -3 -4 -9q-3 -7 4 -9q2 -6 9 -4q5 -4 10 -1q6 -3 10 0q8 -2 10 4q6 4 3 10"
        "q0 7 -6 8q-3 6 -9 3q-5 4 -10 1q-6 3 -10 -1q-5 2 -7 -2Z"
    )
    ewe = group(
        line("M-15 -14l-2 7l1 7M-9 -13l-1 7l2 6M8 -13V0M14 -14l3 6l-1 8", "#2a2234", 2.4),
        edge_lit(fleece, fade("#f6ecd6", "#e2d8c8", "#9c9cae"), "#ffffff"),
        line("M-15 -24q1 4 5 3M-5 -19q3 3 6 0M-4 -29q2 3 6 2M8 -22q2 3 5 1", "#a9a0a4", 0.8),
        path("M16 -36Q22 -42 27 -36L33 -27Q32 -22 27 -24Q17 -26 16 -36Z", "#2a2234"),
        line("M22 -38c-5 -6 -13 0 -9 6c2 3 6 1 5 -2", "#d2a262", 2.4),
        circle(25, -33, 0.9, "#ffe9a8"),
        transform=f"scale({facing} 1)",
    )
    return placed(x, base, ewe, scale=scale)


def icicles(rng: Rng, left: float, right: float, y: float, drop: float, colour: str) -> str:
    """A crust along a ledge, with spikes below it."""
    crust = data("M", right, y, "Q", (left + right) / 2, y - 7, left, y - 1, "v3")
    while left < right - 2:
        w, h = 2 + rng.below(3), round(drop * rng.random() ** 2) + 1
        crust += data("l", w / 2, h, w / 2, -h)
        left += w
    return path(crust + "Z", colour)


def cottage(wall: str = "#f0dcc0", roof: str = "#b0683c") -> str:
    return group(
        piece("M8 -28V-40H14V-24Z", mix(wall, INK, 0.3), 0.5),
        piece("M-20 0V-18H20V0Z", wall, 0.5),
        piece("M-24 -16L-15 -33H15L24 -16Z", roof, 0.5),
        path("M-4 0V-12H3V0ZM-15 -12h6v6h-6ZM9 -12h6v6H9Z", "#54344c"),
    )
