"""The metals and outlines of cards, badges, panels and the book."""

from game.dev.art.kit.paint import Tones, fade, mix
from game.dev.art.kit.shapes import data
from game.dev.art.kit.svg import group, mirrored, placed

EDGE = "#0b0812"
GOLD = Tones("#fff2b8", "#dcab4c", "#8a5a1c")
SILVER = Tones("#f6faff", "#aebdd2", "#56647f")
BRONZE = Tones("#ecd9a0", "#a98c50", "#574424")
COPPER = Tones("#ffdcb0", "#d08e52", "#7a4420")


def polished(metal: Tones) -> str:
    """A vertical sheen, which survives being stretched."""
    return fade(metal.light, metal.mid, mix(metal.mid, metal.dark, 0.6), metal.mid, metal.dark)


def slab(x: float, y: float, w: float, h: float, r: float) -> str:
    """A rounded rectangle as path data, so that a second one can be a hole in it."""
    bend, wide, tall = data("a", r, r, "0 0 1"), w - 2 * r, h - 2 * r
    return data(
        *("M", x + r, y, "h", wide, bend, r, r, "v", tall, bend, -r, r),
        *("h", -wide, bend, -r, -r, "v", -tall, bend, r, -r, "Z"),
    )


def in_corners(width: float, height: float, *ornament: str) -> str:
    """An ornament drawn for the top left corner, reflected into all four."""
    top = mirrored(placed(-width / 2, -height / 2, *ornament))
    return placed(width / 2, height / 2, top, group(top, transform="scale(1 -1)"))


def both_edges(*ornament: str) -> str:
    """An ornament drawn along a corner's top edge, repeated down its side."""
    return group(*ornament, group(*ornament, transform="matrix(0 1 1 0 0 0)"))
