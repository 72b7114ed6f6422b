"""Things that turn up in more than one scene."""

from collections.abc import Sequence

from game.core.rng import Rng
from game.dev.art.kit.paint import INK, fade, halo, lamp, line, mix
from game.dev.art.kit.palette import WREN_GREEN
from game.dev.art.kit.shading.brush import form, shade
from game.dev.art.kit.shapes import Point, data, oval
from game.dev.art.kit.strokes import taper
from game.dev.art.kit.svg import circle, ellipse, group, path, placed
from game.dev.art.kit.woods.leaves import GOLD, PINK

WICK = "#ecdcb4"


def bow(x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    """Wren's ribbon."""
    tails = taper("0 0 1.5, -9 12 3.4, -4 20 2, -14 32 .4") + taper("0 0 1.5, 8 10 3, 18 20 .4")
    loops = "M0 0C-20 -20 -24 8 0 0C22 -18 22 10 0 0Z"
    ink = mix(WREN_GREEN, INK, 0.7)
    silk = path(tails + loops, fade("#8cf8a0", WREN_GREEN, "#1c9a58"), stroke=ink, stroke_width=0.9)
    return placed(x, y, silk, circle(0, 0, 2.8, WREN_GREEN, stroke=ink), scale=scale, turn=turn)


def acorn_cup(x: float, y: float, scale: float = 1) -> str:
    return placed(
        x,
        y,
        ellipse(0, 0, 12, 2.6, "#8cd060", stroke=INK, stroke_width=0.6),
        line("M8 -10q8 -1 5 4q-2 3 -7 3", "#5a3424", 1.6),
        path("M-9 -12Q-9 0 0 0T9 -12Z", fade("#e0a458", "#8a5230"), stroke=INK, stroke_width=0.7),
        line(
            "M-7 -8q2 3 3.5 0q2 3 3.5 0q2 3 3.5 0q2 3 3.5 0M-4 -4q2 3 4 0q2 3 4 0", "#5a3424", 0.7
        ),
        ellipse(0, -12, 9, 2.4, "#6a3420", stroke="#ffe8b8"),
        scale=scale,
    )


def berry(x: float, y: float, r: float, colour: str, turn: float = 0) -> str:
    """It hangs from (x, y)."""
    skin = halo(mix(colour, "#ffffff", 0.2), colour, mix(colour, INK, 0.45))
    rows = (23, (0,)), (20, (-5, 5)), (14, (-8, 8)), (7, (-8, 8)), (17, (0,)), (11, (-3.4, 3.4))
    drupes = [(at, down) for down, ats in (*rows, (5, (-3, 3))) for at in ats]
    glints = "".join(data("M", at + 1.2, down - 1.6, "h.3") for at, down in drupes)
    return placed(
        x,
        y,
        group(*(circle(at, down, 4.3, "inherit") for at, down in drupes), fill=skin),
        line(glints, "#ffffff", 1.4, 0.8),
        path("M0 -2L-13 3L-5 3L-6 9L0 4L6 9L5 3L13 3Z", "#68b850", stroke=INK, stroke_width=0.4),
        scale=r / 12,
        turn=turn,
    )


def bunting(start: Point, end: Point, sag: float, count: int, size: float = 1) -> str:
    (x, y), (x2, y2) = start, end
    parts = [line(data("M", x, y, "Q", (x + x2) / 2, (y + y2) / 2 + sag * 2, x2, y2), INK, size)]
    for at in range(1, count):
        share = at / count
        a, b = x + (x2 - x) * share, y + (y2 - y) * share + sag * 4 * share * (1 - share)
        flag = path("M-6 0H6L0 15Z", (PINK, "#5ad8c8", "#fff0d0")[at // 2 % 3])
        slope = ((y2 - y) + sag * 4 * (1 - 2 * share)) / (x2 - x) * 50
        parts.append(
            placed(a, b, flag, scale=size, turn=slope)
            if at % 2
            else lamp(a, b + 2, 2.4 * size, GOLD)
        )
    return group(*parts)


def awning(x: float, y: float, top: float, half: float, h: float, colour: str) -> str:
    """Striped canvas with a scalloped hem at y. `top` and `half` are its half widths."""
    parts = []
    for at in range(9):
        a, b = at / 4.5 - 1, (at + 1) / 4.5 - 1
        cloth = "#fff0d8" if at % 2 else colour
        gore = data("M", x + a * top, y - h, "Q", x + a * (top + half) * 0.42, y - h * 0.35)
        gore += data("", x + a * half, y, "H", x + b * half, "Q", x + b * (top + half) * 0.42)
        gore += data("", y - h * 0.35, x + b * top, y - h, "Z")
        hem = data("M", x + a * half, y, "v", half / 16, "a", half / 9, half / 11, "0 0 0")
        hem += data("", half / 4.5, 0, "V", y, "Z")
        parts.append(path(gore, fade(mix(cloth, "#40204c", 0.45), cloth)))
        parts.append(path(hem, mix(cloth, "#40204c", 0.2)))
    return group(*parts, stroke="#40204c", stroke_width=0.7, stroke_linejoin="round")


def stallholder(x: float, y: float, scale: float, colour: str) -> str:
    """From the waist up, with no face."""
    apron = path("M-13 -34H13L17 0H-17Z", "#f4e4cc") + line("M-12 -34L-9 -50M12 -34L9 -50", WICK, 2)
    folds = shade("M-21 -32L-19 0H-23ZM21 -32L19 0H23Z", 0.6)
    return placed(
        x,
        y,
        form("M-31 0Q-34 -44 -14 -48L0 -52L14 -48Q34 -44 31 0Z", colour, apron, folds),
        form("M-5 -58H5L6 -48Q0 -42 -6 -48Z", "#d8a88c", depth=2),
        form(oval(0, -67, 12, 15), "#f6d8bc", shade("M-14 -84H14V-71Q0 -76 -14 -71Z"), depth=3),
        form(
            "M-24 -74Q-18 -79 -12 -80L-10 -93Q0 -97 10 -93L12 -80Q18 -79 24 -74Q0 -79 -24 -74Z",
            "#d8a850",
            line("M-12 -82Q0 -85 12 -82", "#c03860", 3),
            depth=2,
        ),
        scale=scale,
    )


def weave(rng: Rng, x: float, y: float, rx: float, deep: float, colours: Sequence[str]) -> str:
    """The near wall of a nest whose rim is centred on (x, y)."""
    dip = rx * 0.2
    wall = data("M", x - rx, y, "Q", x, y + dip * 2, x + rx, y, "C", x + rx, y + deep * 1.3)
    parts = [path(wall + data("", x - rx, y + deep * 1.3, x - rx, y), "#3c2830")]
    for at in range(54):
        down = 1 - at / 54
        reach = rx * (1.04 - 0.56 * down**2.4)
        start = rng.uniform(-1.05, 0.35)
        ends = start, start + 0.35, start + 0.7
        a, b, c = (
            (x + s * reach, y + down * (deep - dip) + dip * (1 - s * s) + rng.uniform(-6, 6))
            for s in ends
        )
        strand = data("M", *map(round, a), "Q", *map(round, (b[0], b[1] + dip / 3, *c)))
        colour = mix(rng.choice(colours), "#3c2848", down * 0.62)
        parts.append(path(strand, stroke="#2c1c2c", stroke_width=rx / 26 + 1.6))
        parts.append(path(strand, stroke=colour, stroke_width=rx / 26))
    return group(*parts, stroke_linecap="round")


def ripples_of_sound(x: float, y: float, radii: Sequence[float], colour: str) -> str:
    return group(
        *(
            circle(
                x,
                y,
                r,
                "none",
                stroke=colour,
                stroke_width=2.4 - at * 0.35,
                opacity=0.7 / (1 + at * 0.6),
            )
            for at, r in enumerate(radii)
        )
    )
