"""The paper behind the world: pencil, staves, loose threads, and land that has come adrift."""

import zlib

from game.core.rng import Rng
from game.dev.art.kit.paint import INK, across, fade, glow, halo, inside, line, mix, sheer
from game.dev.art.kit.plates import STORY, Plate, oval_vignette
from game.dev.art.kit.scenery.sky import sun, wash
from game.dev.art.kit.shapes import (
    Box,
    Point,
    data,
    polar,
    roughened,
    rounded,
    scatter,
    sliver,
    through,
)
from game.dev.art.kit.svg import ellipse, group, num, path, placed, rect, tag

PAPER = "#f8efdc"
PENCIL = "#6c5a66"
GOLD = "#ffd27a"

Patch = tuple[float, float, float, float]  # an ellipse: x, y and its two radii

# A warm vignette, since an inky one would turn bare paper grey.
PAPER_CARD = Plate(240, 180, 2, (rect(0, 0, 240, 180, PAPER),), (oval_vignette("#50243c", 0.4),))
PAPER_STORY = PAPER_CARD._replace(zoom=STORY.zoom)


def _rubbing(name: str, bare: list[Patch], w: float, h: float) -> str:
    """Soft white patches under hatching, which a steep curve will break into crayon strokes."""
    rng, strokes, x = Rng(1, name), ["", ""], 0
    while x < w + h:
        x += 1 + rng.below(4)
        strokes[rng.below(2)] += data("M", x, -rng.below(30), "l", -h - 30, h + 30)
    patch = halo("#ffffff", "#ffffff", "#ffffff", "#ffffff80", "#ffffff00")
    return group(
        rect(0, 0, w, h, "#000000"),
        *(ellipse(*where, patch) for where in bare),
        *(
            path(d, stroke=tone, stroke_width=1.2, stroke_opacity=0.2)
            for d, tone in zip(strokes, ("#ffffff", "#000000"), strict=True)
        ),
        id=name,
    )


def worn(bare: list[Patch], *parts: str, size: Point = (240, 180)) -> str:
    """The parts, rubbed back to pencil on paper in each `bare` patch."""
    name = f"worn{zlib.crc32(str(bare).encode()):x}"
    graphite = (
        tag(
            f"feFunc{channel}",
            type="table",
            tableValues=data(
                *((dark + (light - dark) * share) / 255 for share in (0, 0.15, 0.4, 0.7, 1, 1))
            ),
        )
        for channel, dark, light in zip(
            "RGB", bytes.fromhex(PENCIL[1:]), bytes.fromhex(PAPER[1:]), strict=True
        )
    )
    effect = tag(
        "filter",
        tag("feImage", href=f"#{name}bare"),
        tag("feColorMatrix", values="0 " * 15 + "2.2 0 0 0 -.5", result="bare"),
        # The line work is whatever is darker than its surroundings.
        tag(
            "feColorMatrix",
            in_="SourceGraphic",
            values=".3 .6 .1 -1 1 " * 3 + "0 0 0 0 1",
            result="grey",
        ),
        tag("feGaussianBlur", stdDeviation=1),
        tag("feComposite", in2="grey", operator="arithmetic", k2=-6, k3=6, k4=1),
        tag("feComponentTransfer", *graphite),
        tag("feComposite", in2="bare", operator="in"),
        tag("feComposite", in2="SourceGraphic", operator="atop"),
        id=name,
        filterUnits="userSpaceOnUse",
        color_interpolation_filters="sRGB",
        x=0,
        y=0,
        width=size[0],
        height=size[1],
    )
    return tag("defs", _rubbing(name + "bare", bare, *size), effect) + group(
        *parts, filter=f"url(#{name})"
    )


def piece(d: str, colour: str, ink: float = 0.7) -> str:
    """A solid that costs one element, for crowds and small things."""
    fill = across(mix(colour, "#1d1238", 0.36), colour, mix(colour, "#fff0d0", 0.14))
    return path(d, fill, stroke=mix(colour, INK, 0.72), stroke_width=ink, stroke_linejoin="round")


def strand(d: str, colour: str, width: float = 1) -> str:
    """A thread, inked so that it shows on paper and on the dark alike."""
    return line(d, mix(colour, INK, 0.65), width + 0.8) + line(d, colour, width)


def stave(d: str, colour: str = PENCIL, gap: float = 3, opacity: float = 0.35) -> str:
    """Five rules, of which the top one follows `d`."""
    rule = line(d, colour, gap / 7)
    return group(*(placed(0, gap * row, rule) for row in range(5)), opacity=opacity)


def threads(rng: Rng, ends: list[Point], length: float, colour: str, width: float = 0.5) -> str:
    """One dangles from each of the ends."""
    d = ""
    for x, y in ends:
        drop, sway = round(length * rng.uniform(0.25, 0.6)), round(length * rng.uniform(-0.2, 0.2))
        d += data("M", round(x), round(y), "q", sway, drop / 2, 0, drop, "t", -sway / 2, drop)
    return line(d, colour, width, 0.85)


def island(
    rng: Rng,
    x: float,
    y: float,
    w: float,
    turf: str = "#8fa85a",
    rock: str = "#8a5670",
    deep: float = 0.5,
) -> str:
    """A clod of the world, whose level top is centred on (x, y)."""
    r, h = w / 2, w * deep
    corners = (
        (-1, 0),
        (-0.86, 0.3),
        (-0.66, 0.34),
        (-0.5, 0.7),
        (-0.3, 0.58),
        (rng.uniform(-0.1, 0.15), 1),
        (0.34, 0.56),
        (0.52, 0.66),
        (0.7, 0.3),
        (0.9, 0.24),
        (1, 0),
    )
    keel = [(x + a * r, y + b * h * rng.uniform(0.85, 1.1)) for a, b in corners]
    under = through(roughened(rng, keel, 0.14, 2 if w > 50 else 1)) + "Z"
    facets = "".join(
        through([(a, b), (a - r * 0.06, y), (a - r * 0.3, y), (a - r * 0.2, b)]) + "Z"
        for a, b in keel[1::2]
    )
    strata = "".join(
        data("M", x - r, y + h * at, "q", r, w * 0.14, w, 0) for at in (0.1, 0.24, 0.42)
    )
    brink = [
        (x + r * a, y + w * b * rng.uniform(0.7, 1.2))
        for a, b in (
            (-1.04, 0),
            (-0.7, -0.07),
            (0, -0.09),
            (0.7, -0.07),
            (1.06, 0),
            (0.9, 0.05),
            (0.4, 0.08),
            (-0.2, 0.09),
            (-0.85, 0.06),
            (-1.04, 0),
        )
    ]
    top = through(roughened(rng, rounded(brink, 1), 0.08, 1)) + "Z"
    return group(
        threads(rng, keel[1:-1:2], w * 0.36, mix(rock, INK, 0.2), min(0.7, w / 90)),
        path(under, across(mix(rock, INK, 0.3), rock, mix(rock, GOLD, 0.4))),
        inside(under, path(facets, INK, opacity=0.17), line(strata, INK, w / 130, 0.2)),
        path(top, mix(turf, INK, 0.45), transform=f"translate(0 {num(w / 45)})"),
        path(top, fade(mix(turf, "#fff0b0", 0.45), turf)),
    )


def adrift(rng: Rng, haze: str, *islands: tuple[float, float, float]) -> str:
    """Far islands, as x, y and width. The smaller they are, the deeper in haze."""
    return group(
        *(
            island(
                rng,
                x,
                y,
                w,
                mix("#8fa85a", haze, max(0.2, 0.7 - w / 140)),
                mix("#7a4a70", haze, max(0.2, 0.7 - w / 140)),
            )
            for x, y, w in islands
        )
    )


def beams(rng: Rng, x: float, y: float, reach: float, colour: str, strength: float) -> str:
    """Rays, unblurred. Each has its opposite, so that the gradient centres on (x, y)."""
    fan = ""
    for turn in range(0, 180, 15):
        start = turn + rng.uniform(-4, 4)
        end = start + rng.uniform(3, 9)
        fan += (
            through([polar(x, y, reach, edge) for edge in (start, end, end + 180, start + 180)])
            + "Z"
        )
    return path(fan, halo(sheer(colour, strength), sheer(colour, strength * 0.4), sheer(colour)))


def wisps(rng: Rng, box: Box, count: int, w: float, colour: str, strength: float = 0.6) -> str:
    """Long thin clouds."""
    paint = across(sheer(colour), sheer(colour, strength), sheer(colour, strength), sheer(colour))
    return group(
        *(
            path(
                "".join(
                    sliver(
                        round(x + w * rng.uniform(-0.2, 0.2)),
                        round(y) + layer * w / 50,
                        round(w * rng.uniform(0.4, 1)),
                        w / 40,
                    )
                    for layer in range(3)
                ),
                paint,
            )
            for x, y in scatter(rng, box, count)
        )
    )


def sunrise(rng: Rng, light: Point, *colours: str, horizon: float = 150, r: float = 10) -> str:
    """A card's sky, with the sun at `light` and the paper's ruling showing through.

    A sun of no radius is only a glow, to set behind the subject.
    """
    return group(
        rect(0, 0, 240, 180, colours[-1]),
        wash((0, 0, 240, horizon), *colours),
        stave(f"M0 {14 + rng.below(20)}q60 -14 120 -2t120 -8", "#fff8e8", opacity=0.4),
        beams(rng, *light, 170, "#fff6d8", 0.4 if r else 0.14),
        wisps(rng, (0, 20, 240, horizon * 0.7), 4, 100, colours[-1], 0.4),
        sun(*light, r, colours[-1]) if r else glow(*light, 70, colours[-1], 0.7),
    )
