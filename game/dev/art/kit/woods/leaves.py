"""Leaves, ferns and toadstools. A wood needs thousands, so each kind is defined once and reused."""

from collections.abc import Iterable, Sequence

from game.core.rng import Rng
from game.dev.art.kit.paint import INK, Tones, fade, glow, line, mix
from game.dev.art.kit.shading.brush import form, shade
from game.dev.art.kit.shapes import Box, Point, data, oval, polar, scatter
from game.dev.art.kit.svg import ellipse, group, path, placed, tag

GOLD = "#ffd970"
PINK = "#ff8fb8"
AUTUMN = (GOLD, "#f2a04a", "#b8e06a")


def _leaf_outline(x: float, y: float, length: float, heading: float, girth: float = 0.42) -> str:
    ends = polar(0, 0, length, heading)
    out, back = (polar(ends[0] / 2, ends[1] / 2, length * girth, heading + s) for s in (-90, 90))
    steps = *out, *ends, back[0] - ends[0], back[1] - ends[1], -round(ends[0]), -round(ends[1])
    return data("M", round(x), round(y), "q", *map(round, steps))


def _leaf_clump(name: str) -> str:
    rng = Rng(1, name)

    def ring(count: int, r: float, lift: float, start: float = 0, sweep: float = 360) -> str:
        blades = ""
        for at in range(count):
            turn = start + sweep * (at + rng.random()) / count
            x, y = polar(0, 0, r * rng.uniform(0.8, 1.1), turn)
            blades += _leaf_outline(
                x, y * 0.62 - lift, rng.uniform(22, 33), turn + rng.uniform(-40, 40)
            )
        return blades

    return group(
        path(oval(0, 0, 82, 52) + ring(36, 78, 0), "inherit"),
        path(
            oval(4, -20, 50, 26) + ring(20, 50, 18) + ring(9, 74, 0, 200, 150),
            "currentColor",
            opacity=0.36,
        ),
        path(ring(11, 44, 26, 170, 220) + ring(6, 14, 30), "currentColor", opacity=0.8),
        id=name,
    )


def _fern_frond() -> str:
    blades, x, y = "", 0.0, 0.0
    for step in range(19):
        heading, size = -92 + step * 2 + step**2 * 0.22, 6 + 50 * (1 - step / 19) * min(1, step / 3)
        blades += _leaf_outline(x, y, 20, heading, 0.15)
        blades += "".join(_leaf_outline(x, y, size, heading + side, 0.2) for side in (-66, 66))
        x, y = polar(x, y, 14 - step * 0.3, heading)
    return path(blades, "inherit", id="fern")


_STOCK = {
    "clump": _leaf_clump("clump"),
    "tuft": _leaf_clump("tuft"),
    "fern": _fern_frond(),
    "leaf": group(
        path("M0 50C-40 30 -34 -22 4 -56C30 -20 40 28 0 50Z", "inherit"),
        path("M0 50Q-4 0 4 -56C30 -20 40 28 0 50Z", INK, opacity=0.22),
        line("M3 66Q-5 20 2 -36M-1 28L-18 8M-1 28L18 10M-1 2L-14 -14M-1 2L14 -12", INK, 3, 0.4),
        id="leaf",
    ),
}


def stocked(body: str) -> str:
    """The body of a picture, after the definitions of the leaves that it uses."""
    return tag("defs", *(shape for name, shape in _STOCK.items() if f'"#{name}"' in body)) + body


def _copy(name: str, x: float, y: float, size: float, turn: float, facing: int = 1) -> str:
    scale = data(facing * size / 100, size / 100)
    moved = f"translate({round(x)} {round(y)})rotate({round(turn)})scale({scale})"
    return tag("use", href=f"#{name}", transform=moved)


def treetop(rng: Rng, points: Iterable[Point], r: float, tones: Tones) -> str:
    """A clump of leaves at each point, the later ones in front."""
    clumps = (
        _copy(
            rng.choice(("clump", "tuft")),
            x,
            y,
            r * rng.uniform(0.8, 1.2),
            rng.uniform(-16, 16),
            rng.choice((-1, 1)),
        )
        for x, y in points
    )
    return group(*clumps, fill=fade(tones.mid, tones.mid, tones.dark), color=tones.light)


def row(rng: Rng, course: Sequence[Point], count: int, stray: float = 6) -> list[Point]:
    """Points spread along a course, in no order."""
    points = []
    for at in range(count):
        leg, share = divmod((at + 0.5) / count * (len(course) - 1), 1)
        (x, y), (x2, y2) = course[int(leg) : int(leg) + 2]
        dx, dy = rng.uniform(-stray, stray), rng.uniform(-stray, stray)
        points.append((x + (x2 - x) * share + dx, y + (y2 - y) * share + dy))
    return rng.shuffled(points)


def fern_clump(x: float, y: float, h: float, top: str, foot: str) -> str:
    sweep = (-14, -1, 0.55), (8, 1, 0.6), (-40, -1, 0.46), (42, 1, 0.44), (-16, 1, 0.52)
    fronds = (_copy("fern", x, y, h * size, turn, facing) for turn, facing, size in sweep)
    return group(*fronds, fill=fade(top, foot))


def leaf(x: float, y: float, size: float, turn: float, colour: str) -> str:
    return group(_copy("leaf", x, y, size, turn), fill=colour)


def strewn(rng: Rng, points: Sequence[Point], size: float, colours: Sequence[str] = AUTUMN) -> str:
    heaps = []
    for at, colour in enumerate(colours):
        copies = (
            _copy("leaf", x, y, size * rng.uniform(0.6, 1.3), rng.uniform(-110, 110))
            for x, y in points[at :: len(colours)]
        )
        heaps.append(group(*copies, fill=colour))
    return group(*heaps)


def rising(rng: Rng, box: Box, count: int, size: float, colours: Sequence[str] = AUTUMN) -> str:
    """Leaves that fall upward, each with its wake below it."""
    points = scatter(rng, box, count)
    wake = "q", -size * 0.7, size * 0.8, 0, size * 1.5, "t0", size * 1.3
    wakes = "".join(data("M", round(x), round(y + size * 0.6), *wake) for x, y in points)
    return line(wakes, colours[0], size / 14, 0.25) + strewn(rng, points, size, colours)


def tall_toadstool(
    x: float, y: float, h: float, colour: str, turn: float = 0, shine: float = 0
) -> str:
    spots = oval(-18, -66, 6, 4) + oval(6, -76, 7, 4) + oval(24, -62, 5, 4) + oval(-1, -60, 4, 3)
    stalk = "M-10 0Q-4 -22 -7 -50H7Q6 -22 12 0Q0 5 -10 0Z"
    return placed(
        x,
        y,
        glow(0, -50, 90, colour, shine) if shine else "",
        ellipse(0, -50, 37, 8, mix(colour, "#ffe8c0", 0.6), stroke=INK, stroke_opacity=0.5),
        form(stalk, "#f4e4c8", shade("M-9 -50H9V-40L-9 -34Z"), depth=4),
        form(
            "M-40 -50C-38 -92 36 -94 40 -50Q0 -60 -40 -50Z",
            colour,
            path(spots + oval(-33, -57, 3, 3), "#fff4dc"),
            depth=5,
        ),
        scale=h / 84,
        turn=turn,
    )
