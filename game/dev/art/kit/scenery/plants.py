"""Trees, crops and flowers."""

from collections.abc import Sequence

from game.core.rng import Rng
from game.dev.art.kit.paint import Tones, across, fade, inside, line, mix, sheer
from game.dev.art.kit.shapes import (
    Box,
    Point,
    data,
    height_at,
    oval,
    polar,
    rounded,
    scatter,
    through,
)
from game.dev.art.kit.svg import group, path, placed


def pine(rng: Rng, x: float, base: float, h: float, tones: Tones, tiers: int = 8) -> str:
    def side(sign: int) -> list[Point]:
        points = []
        for tier in range(1, tiers + 1):
            y = base - h + h * 0.9 * (tier + rng.uniform(-0.25, 0.25)) / tiers
            reach = sign * h * (0.012 + 0.2 * tier / tiers) * rng.uniform(0.75, 1.15)
            step = h / tiers
            points += [
                (x + reach * 0.7, y - step * 0.3),
                (x + reach, y - step * 0.1),
                (x + reach * 0.68, y + step * 0.05),
                (x + reach * 0.74, y + step * 0.24),
                (x + reach * 0.32, y + step * 0.05),
            ]
        return [*points, (x + sign * h * 0.018, base - h * 0.09), (x + sign * h * 0.02, base)]

    outline = through([*side(-1)[::-1], (x, base - h), *side(1)])
    return path(outline, across(tones.light, tones.mid, tones.dark, tones.dark))


def treeline(rng: Rng, crest: Sequence[Point], h: float, fill: str) -> str:
    """Distant firs along a ridge, as one shape."""
    tiers = max(2, round(h / 9))
    firs, x = "", crest[0][0]
    while x < crest[-1][0]:
        tall = h * rng.uniform(0.6, 1.2)
        # Whole units and relative steps keep a forest of thousands small.
        rise, out = round(tall / tiers), max(1, round(tall * 0.075))
        step = out + max(1, round(tall * 0.22 / tiers))
        up = f"{step} {-rise} {-out} 0 " * (tiers - 1) + f"{step - out + 1} {-rise} "
        down = f"{step - out + 1} {rise} " + f"{-out} 0 {step} {rise} " * (tiers - 1)
        foot = max(height_at(crest, x + side * tall / 4) for side in (-1, 1)) + h * 0.15
        firs += f"M{round(x - tall * 0.25)} {round(foot)}l{up}{down}Z"
        x += h * rng.uniform(0.14, 0.4)
    return path(firs, fill)


def _clump(rng: Rng, x: float, y: float, r: float) -> str:
    """A scalloped tuft of leaves."""
    lobes = 9 + int(r / 2.2)
    rim = []
    for lobe in range(lobes):
        dx, dy = polar(
            0, 0, r * rng.uniform(0.82, 1.08), (lobe + rng.uniform(0, 0.5)) * 360 / lobes
        )
        rim.append((round(x + dx, 1), round(y + dy * 0.66, 1)))
    bulge = round(r * 2.9 / lobes, 1)
    return data("M", *rim[-1], "A", *(data(bulge, bulge, "0 0 1", *point) for point in rim))


def foliage(rng: Rng, box: Box, count: int, r: float, tones: Tones) -> str:
    parts = []
    for x, y in scatter(rng, box, count)[::-1]:
        size = r * rng.uniform(0.7, 1.2)
        bright = fade(sheer(tones.light, 0.9), sheer(tones.mid, 0.2))
        parts.append(path(_clump(rng, x, y, size), fade(tones.mid, tones.mid, tones.dark)))
        parts.append(path(_clump(rng, x - size * 0.2, y - size * 0.22, size * 0.62), bright))
    return group(*parts)


def oak(rng: Rng, x: float, base: float, h: float, leaves: Tones) -> str:
    bole = path("M-3 0Q-1 -6 -2 -18H2Q1 -6 3 0Z", mix(leaves.dark, "#20140c", 0.5))
    boughs = foliage(rng, (-12, -22, 12, -15), 7, 8, leaves)
    crown = foliage(rng, (-7, -33, 7, -24), 5, 8, leaves)
    return placed(x, base, bole, boughs, crown, scale=h / 40)


def trunk(rng: Rng, x: float, base: float, w: float, tones: Tones, lean: float = 0) -> str:
    """The bole of a giant tree, from its roots up out of the picture."""

    def fibre(side: float) -> list[Point]:
        girth = (1.5, 0.0), (0.62, 0.07), (0.5, 0.3), (0.42, 0.62), (0.55, 0.85), (1.0, 1.0)
        return rounded(
            [
                (x + w * (side * out + rng.uniform(-0.06, 0.06)) + lean * up, base * (1 - up))
                for out, up in girth
            ],
            2,
        )

    outline = through(fibre(-1) + fibre(1)[::-1]) + "Z"
    furrows = "".join(through(fibre(step / 5)) for step in range(-3, 5))
    bark = across(tones.light, tones.light, tones.mid, tones.dark, tones.dark, tones.dark)
    return path(outline, bark) + inside(
        outline,
        line(furrows, tones.dark, w / 28, 0.55),
        line(through(fibre(-0.95)), tones.light, w / 8, 0.7),
    )


def palm_tree(x: float, base: float, h: float, leaves: Tones, lean: float = 0) -> str:
    leaflets = "l-2 5l-1 -5.6l-2.4 4l-.6 -5l-2.6 3.6l-.4 -4.4l-2.6 3l-.4 -3.2l-3 2.4"
    frond = path(f"M0 0Q10 -9 21 3{leaflets}Z", fade(leaves.mid, leaves.dark))
    half = group(*(placed(0, 0, frond, turn=turn, scale=0.9) for turn in (-58, -26, 4, 38)))
    return placed(
        x,
        base,
        path("M-2 0Q-3 -22 3 -44H5Q0 -22 2 0Z", across(leaves.mid, leaves.dark)),
        placed(4, -44, half, group(half, transform="scale(-1 1) rotate(8)")),
        scale=h / 54,
        turn=lean,
    )


def grass(rng: Rng, box: Box, count: int, h: float, colour: str) -> str:
    blades = ""
    for x, y in scatter(rng, box, count):
        tall, sway = h * rng.uniform(0.5, 1.1), h * rng.uniform(-0.35, 0.45)
        blades += data("M", x, y, "q0", -tall * 0.6, sway, -tall)
        blades += data("q", h * 0.06 - sway, tall * 0.4, h * 0.1 - sway, tall, "Z")
    return path(blades, colour)


def spikes(rng: Rng, box: Box, count: int, h: float, stalk: str, heads: Sequence[str]) -> str:
    """Stalks with beaded heads: wheat, or heather."""
    beads = "".join(
        data(
            "M0",
            -15 - row * 2.6,
            "q",
            side * out,
            -0.4,
            side * out,
            "-4q",
            -side * out,
            0.8,
            -side * out,
            4,
        )
        for row, out in enumerate((2, 2.4, 2.4, 2.1, 1.6, 1))
        for side in (-1, 1)
    )
    stem = line("M-1 0Q0 -8 0 -33", stalk, 0.6)
    return group(
        *(
            placed(
                x,
                y,
                stem,
                path(beads, rng.choice(heads), stroke=stalk, stroke_width=0.25),
                scale=h / 30 * rng.uniform(0.7, 1.1),
                turn=rng.uniform(-10, 18),
            )
            for x, y in scatter(rng, box, count)
        )
    )


def tussocks(rng: Rng, box: Box, count: int, r: float, kinds: Sequence[Tones]) -> str:
    """Low bushes, which grow towards the viewer."""
    _, top, _, bottom = box
    bushes = []
    for x, y in scatter(rng, box, count):
        size, tones = r * (0.35 + (y - top) / (bottom - top)), rng.choice(kinds)
        tips = [
            polar(0, 0, size * rng.uniform(0.7, 1.1) * (0.75 if turn % 20 else 1), turn)
            for turn in range(180, 361, 10)
        ]
        outline = through([(x + dx * 1.3, y + dy * 0.8) for dx, dy in tips])
        bushes.append(path(outline, fade(tones.light, tones.mid, sheer(tones.dark, 0.3))))
    return group(*bushes)


def sheaf(x: float, base: float, h: float, tones: Tones) -> str:
    return placed(
        x,
        base,
        path(oval(5, 0, 13, 2), tones.dark, opacity=0.55),
        path("M-8 0Q-7 -8 -2.4 -13L-5 -19Q0 -22 5 -19L2.4 -13Q7 -8 8 0Q0 2 -8 0Z", across(*tones)),
        line("M-2.6 -13H2.6M-1 -12L-4 0M1 -12L3 0M-1 -14L-2 -20M1 -14L2 -20", tones.dark, 0.7, 0.8),
        scale=h / 20,
    )
