"""What every scene shares: a light, the depths of the wood, its floor and its roof."""

from typing import NamedTuple

from game.core.rng import Rng
from game.dev.art.kit.paint import INK, Tones, fade, glow, mix
from game.dev.art.kit.plates import MAP, PLACE, WIDE_STORY
from game.dev.art.kit.scenery.sky import mist, wash
from game.dev.art.kit.scenery.stage import beam, dapples, tufts
from game.dev.art.kit.shapes import Box, below, data, rounded, scatter
from game.dev.art.kit.strokes import dots
from game.dev.art.kit.svg import group, path, tag
from game.dev.art.kit.woods.leaves import GOLD, fern_clump, row, stocked, strewn, treetop
from game.dev.art.kit.woods.timber import course, giant, strip

BARK = Tones("#f0c078", "#8a5a3c", "#3c2434")
LEAF = Tones("#d4f07c", "#3a9a54", "#12484c")

WOOD_PLACE = PLACE._replace(prepare=stocked)
WOOD_STORY = WIDE_STORY._replace(prepare=stocked)
WOOD_MAP = MAP._replace(prepare=stocked)


class Light(NamedTuple):
    """The colours of a clearing, from its bright heart to its shadows."""

    glow: str
    haze: str
    mid: str
    deep: str
    moss: str = "#2c7a50"

    def leaves(self, shadow: float = 0) -> Tones:
        green = mix(self.moss, self.deep, shadow)
        return Tones(mix(green, self.haze, 0.8 - shadow * 0.5), green, mix(green, self.deep, 0.75))

    def bark(self, shadow: float = 0) -> Tones:
        brown = mix(mix("#6a4648", self.mid, 0.4), self.deep, shadow)
        return Tones(mix(brown, self.haze, 0.8), brown, mix(brown, self.deep, 0.75))


def air(light: Light, x: float = 320, y: float = 130) -> str:
    return group(
        wash((0, 0, 640, 360), light.deep, light.mid, mix(light.mid, light.haze, 0.5), light.mid),
        glow(x, y, 400, light.haze, 1, 0.8),
        glow(x, y, 230, light.glow),
    )


def depths(
    rng: Rng, light: Light, x: float = 320, foot: float = 215, gap: float = 60, bow: float = 0
) -> str:
    """Three ranks of trees, which part by `gap` round x and lean over it by `bow`."""
    parts = []
    for rank, (share, r, step) in enumerate(((0.25, 5, 46), (0.58, 8, 72), (0.95, 13, 116))):
        colour = mix(light.haze, light.mid, share)
        trunks = ""
        for sign in -1, 1:
            at = x + sign * (gap * rank + rng.uniform(12, 34))
            while -30 < at < 670:
                w, lean = r * rng.uniform(0.7, 1.3), rng.uniform(-16, 16) - sign * bow
                fork, out = foot * rng.uniform(0.35, 0.55), rng.choice((-1, 1)) * (30 + r * 2)
                bole = (at, foot + 6, w * 1.9), (at, foot - 22, w), (at - lean / 5, foot / 2, w)
                trunks += strip(course(*bole, (at + lean, -10, w * 0.8)))
                arm = (at - lean / 12, fork + 20, w / 2), (at + out * 0.8, fork - 20, w * 0.4)
                trunks += strip(course(*arm, (at + out + lean, -10, w / 4)))
                at += sign * step * rng.uniform(0.7, 1.3)
        leafy = Tones(mix(colour, light.glow, 0.22), colour, colour)
        dip = 74 - rank * 12
        roof = row(rng, [(-20, dip), (x - 120, dip - 40), (x + 120, dip - 40), (660, dip)], 11, 12)
        scrub = row(rng, [(-10, foot - 12 + rank * 6), (650, foot - 12 + rank * 6)], 11)
        stand = group(
            path(trunks, fade(mix(colour, light.deep, share * 0.5), colour, colour)),
            treetop(rng, [(a, b - rank * 10) for a, b in roof], 44, leafy),
            treetop(rng, [(a, b) for a, b in scrub if abs(a - x) > gap * rank], 30, leafy),
        )
        parts += [stand, glow(x, foot * 0.66, 250, light.glow, 0.42 - rank * 0.12)]
    # One blur, held to the picture's own bounds, bakes far faster than a roomy one for each rank.
    blur = tag("feGaussianBlur", stdDeviation=0.7)
    bounds: dict[str, str | float] = {"x": -8, "y": -8, "width": 656, "height": foot + 20}
    return group(
        air(light, x, foot * 0.62),
        tag(
            "filter",
            blur,
            id="far",
            filterUnits="userSpaceOnUse",
            color_interpolation_filters="sRGB",
            **bounds,
        ),
        group(*parts, filter="url(#far)"),
        mist((0, foot - 40, 640, foot + 30), light.haze, 0.3),
    )


def wood_floor(rng: Rng, light: Light, top: float = 215, x: float = 320) -> str:
    turf = mix(light.moss, light.mid, 0.35)
    edge = rounded([(at, top + rng.uniform(-5, 4)) for at in range(-20, 700, 85)], 2)
    box = 0, top + 6, 640, 360
    dim = mix(turf, light.deep, 0.55)
    litter = strewn(rng, scatter(rng, (0, (top + 14) * 2.5, 640, 900), 21), 15, (turf, "#8a6840"))
    return group(
        path(below(edge, 360), fade(mix(turf, light.haze, 0.4), dim, light.deep)),
        glow(x, top + 20, 250, light.glow, 0.5, 0.17),
        dapples(rng, box, 18, 120, light.deep, 0.25),
        dapples(rng, (x - 200, top + 6, x + 200, top + 70), 18, 44, light.glow, 0.2),
        group(litter, transform="scale(1 .4)", opacity=0.5),
        tufts(rng, (0, top + 4, 640, top + 46), 7, 9, dim),
    )


def sunbeams(light: Light, x: float, slant: float, foot: float = 250, strength: float = 0.4) -> str:
    beams = (
        data("M", x + at, -5, "h", w, "l", slant + at * 0.6 + w, foot, "h", -w * 2.6, "Z")
        for at, w in ((-62, 9), (-30, 22), (12, 7), (38, 15))
    )
    return beam("".join(beams), light.glow, strength)


def pillars(rng: Rng, light: Light, *trees: tuple[float, float, float, float]) -> str:
    """Near trees, each an x, a base, a radius and a lean, lit from the middle."""
    return group(
        *(
            giant(rng, x, base, r, light.bark(0.3 + r / 130), lean, 1 if x < 300 else -1)
            for x, base, r, lean in trees
        )
    )


def eaves(rng: Rng, light: Light, width: float = 640, drop: float = 60) -> str:
    """The nearest leaves overhead, and ferns in the corners below."""
    left, right = [(-10, drop), (70, 10), (190, -14)], [(width - 190, -14), (width - 70, 10)]
    roof = row(rng, left, 6, 10) + row(rng, [*right, (width + 10, drop)], 6, 10)
    frond = mix(light.moss, light.deep, 0.25)
    return group(
        treetop(rng, roof, 50, light.leaves(0.68)),
        fern_clump(22, 366, 124, frond, mix(light.deep, INK, 0.6)),
        fern_clump(width - 26, 368, 112, frond, mix(light.deep, INK, 0.6)),
    )


def fireflies(rng: Rng, box: Box, count: int, colour: str = GOLD) -> str:
    points = scatter(rng, box, count)
    return group(
        *(glow(round(x), round(y), 9, colour, 0.7) for x, y in points[::2]),
        dots(points[::2], mix(colour, "#ffffff", 0.7), 2.4),
        dots(points[1::2], colour, 1.5, 0.8),
    )


def ground_shadow(x: float, y: float, r: float) -> str:
    return glow(x, y, r * 1.5, INK, 0.85, 0.13)
