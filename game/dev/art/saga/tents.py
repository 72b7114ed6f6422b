"""Each house's pavilion, kept dim because knights stand before it."""

from collections.abc import Iterator
from itertools import pairwise

from game.dev.art.kit.paint import across, fade, painted, soft
from game.dev.art.kit.shading.inking import cord, inked, modelled, pen, stud, symmetric
from game.dev.art.kit.svg import Drawing, ellipse, group, mirrored, num, path, placed, rect, tag
from game.dev.art.saga.charges import ARGENT, ASH, CHARGES, SABLE, SILVER
from game.dev.art.saga.crests import CAMPING_HOUSES, FIELDS

_ROOF = symmetric("M0 22C24 60 72 98 122 122Q70 138 0 138")
_WALL = symmetric("M0 120L112 120Q114 196 134 250Q76 268 0 268")
_SEAMS = (-122, -108, -84, -52, -18, 18, 52, 84, 108, 122)  # crowded as the canvas turns away
_ROUNDING = across("#00000038", "#ffffff1c", "#00000000", "#00000030", "#00000080")
_DUSK = tag(
    "filter",
    tag("feColorMatrix", values=".55 0 0 0 .11 0 .535 0 0 .11 0 0 .5 0 .11 0 0 0 1 0"),
    id="dusk",
    color_interpolation_filters="sRGB",
)


def _canvas_panels(house: str, outline: str, seams: str, *details: str) -> str:
    dark_half = rect(0, 0, 140, 280, SABLE) if house == "stag" else ""
    rounding = rect(-134, 0, 268, 280, _ROUNDING)
    return modelled(
        outline, FIELDS[house], dark_half, pen(seams, ASH, 1.8, 0.6), *details, rounding, width=3.5
    )


def _valance(house: str) -> str:
    """Flaps that are cut like the tail of the house's flag."""
    flaps = []
    for i, (left, right) in enumerate(pairwise(_SEAMS)):
        y0, y1 = (135 - 15 * (x / 122) ** 2 for x in (left, right))
        middle, low = (left + right) / 2, (y0 + y1) / 2
        hem, fill = {
            "eagle": (f"v14L{middle} {num(low + 32)} ", SABLE),
            "lion": (f"v14Q{middle} {num(low + 42)} ", ARGENT),
            "stag": (f"v28L{middle} {num(low + 16)} ", SABLE if middle < 0 else ARGENT),
            "wolf": ("v26L", SABLE if i % 2 else ARGENT),
        }[house]
        drop = 14 if house in ("eagle", "lion") else 27
        outline = f"M{left} {num(y0)}L{right} {num(y1)}{hem}{left} {num(y0 + drop)}Z"
        flaps += [inked(outline, fill, 2, SABLE), path(outline, SABLE, opacity=0.04 * i)]
    return group(*flaps, cord("M-122 121Q0 150 122 121", SILVER, 4))


def _pavilion(house: str) -> str:
    ribs = "".join(f"M0 22Q{num(x * 0.35)} 88 {x} 138" for x in _SEAMS[1:-1])
    seams = "".join(f"M{num(x * 0.92)} 130Q{num(x * 0.94)} 200 {num(x * 1.12)} 270" for x in _SEAMS)
    eaves = rect(-140, 126, 280, 66, fade("#000000c0", "#00000000"))
    hem = pen("M-134 246Q0 280 134 246", ASH if house != "wolf" else SABLE, 13, 0.8)
    flap = inked("M0 150Q10 204 46 226L42 266L58 264L54 224Q34 196 20 150Z", SILVER, 2.5, SABLE)
    ropes = cord("M120 126Q140 190 170 240M100 134Q122 206 152 262", SILVER, 1.6)
    pegs = cord("M172 233L168 248M154 255L150 270", ASH, 4)
    pavilion = group(
        _canvas_panels(house, _WALL, seams, hem, eaves),
        path(symmetric("M0 148L46 220L44 267L0 269"), "#000000"),
        mirrored(flap, cord("M44 226L56 223", SABLE, 3), ropes, pegs),
        cord("M0 30V10", SILVER, 4),
        _canvas_panels(house, _ROOF, ribs, placed(0, 98, CHARGES[house](), scale=0.76)),
        _valance(house),
        inked(symmetric("M0 18L12 38Q6 42 0 42"), SILVER, 2.5, SABLE),
        stud(0, 10, 6.5, SILVER),
        filter="url(#dusk)",
    )
    shadow = ellipse(6, 254, 158, 18, "#000000", opacity=0.45, filter=soft(4))
    return _DUSK + placed(180, 0, shadow, pavilion)


def drawings() -> Iterator[Drawing]:
    for house in CAMPING_HOUSES:
        yield Drawing(f"saga/tents/{house}", 360, 280, painted(_pavilion(house)), zoom=1)
