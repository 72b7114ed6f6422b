"""White glyphs, tinted at run time, and bold enough to read at 16 px."""

from collections.abc import Iterator

from game.dev.art.kit.paint import line
from game.dev.art.kit.shading.inking import GLYPH, HOLE, symmetric
from game.dev.art.kit.svg import Drawing, circle, ellipse, mirrored, path, placed, rect, tag


def _solid(d: str) -> str:
    return path(d, GLYPH)


def _hole(d: str) -> str:
    return path(d, HOLE)


def _types() -> dict[str, str]:
    """Every glyph is drawn round the origin, 16 units each way."""
    return {
        "hero": _solid(symmetric("M0 -15C8 -13 12 -8 12 0L13 11L3 15L0 15"))
        + _hole(symmetric("M0 -1L9 -4L9 1L3 4L3 16L0 16")),
        "item": _solid("M-4 -6C-16 2 -16 14 -6 14H6C16 14 16 2 4 -6Z")
        + _solid("M-4 -8L-8 -14Q-4 -12 0 -15Q4 -12 8 -14L4 -8Z")
        + line("M1 -6Q2 0 7 2M0 -6Q-2 -1 -1 4", HOLE, 1.8),
        "place": _solid("M-16 13L-4 -12L4 3L8 -4L16 13Z")
        + line("M-9 1l3 -2l2.6 3l2.6 -3M4 3l4 7", HOLE, 1.8)
        + circle(9, -11, 3.2, GLYPH),
        "camp": _solid("M0 -15L16 13H-16Z") + _hole("M0 -2L6 14H-6Z"),
        "folk": _solid(
            symmetric("M0 -15C6 -12 10 -6 9 1L7 4C12 6 14 9 14 14L0 14"),
        )
        + _hole(symmetric("M0 -8C6 -5 6 2 0 6")),
        "song": _solid("M-7 -10L13 -15V7H10V-7L-4 -3.5V10H-7Z")
        + ellipse(-9.4, 10, 5.4, 4.3, GLYPH)
        + ellipse(7.6, 7, 5.4, 4.3, GLYPH),
        "story": mirrored(
            _solid("M1.2 -8Q7 -13 15 -11V10Q7 8 1.2 13Z"),
            line("M5 -4Q8 -6 11.4 -5.6M5 2Q8 0 11.4 .4", HOLE, 1.8),
        ),
        "enemy": _solid(symmetric("M0 -8L5 -8L13 -15L13 -3L15 3L7 9L3 15L0 15"))
        + mirrored(_hole("M2 3L10 -3L8 3.4Z"), _hole("M0 9H2.8L0 12.4Z")),
    }


def _rules() -> dict[str, str]:
    sword = _solid("M0 -20L4 -14V6H-4V-14Z") + line("M-7 8H7M0 8V16", GLYPH, 3.6)
    heater = symmetric("M0 -15Q6 -11 13 -11C14 3 9 11 0 15.5")
    return {
        "attack": placed(0, 0, sword, circle(0, 17, 2.9, GLYPH), turn=45),
        "block": _solid(heater) + _hole("M0 -10.6Q4 -8.2 9.6 -7.8C9.6 2 6 8 0 11.4Z"),
        "source": _solid("M0 -15.5C3 -8 11 -3 11 4.4A11 11 0 0 1 -11 4.4C-11 -3 -3 -8 0 -15.5Z")
        + line("M-6.4 4.4A6.4 6.4 0 0 0 -1 10.8", HOLE, 2.2),
        "cut": rect(-14, 4, 24, 4.4, GLYPH, rx=1.4)
        + rect(-14, 10, 24, 4.4, GLYPH, rx=1.4)
        + placed(
            2,
            -7,
            rect(-12, -5, 24, 4.4, GLYPH, rx=1.4),
            rect(-12, 1, 24, 4.4, GLYPH, rx=1.4),
            turn=-18,
        ),
        "deed": line("M-10 -13.5V14", GLYPH, 3.2)
        + _solid("M-7 -13C0 -15 5 -9 15 -11L9 -4L15 2C5 4 0 -2 -7 1Z"),
        "trophy": mirrored(_solid("M6 -7Q12 -8 11 -15.5Q20 -5 9 0Z"))
        + _solid(symmetric("M0 -9C8 -9 11 -3 10 4L6 8L5.6 14.6L0 14.6"))
        + mirrored(ellipse(4.3, 1.6, 2.8, 3, HOLE), line("M2 11.6V15", HOLE, 1.3))
        + _hole("M0 5l1.8 3.6h-3.6Z"),
    }


def _controls() -> dict[str, str]:
    quill = "M1 6C0 -5 7 -13 15.5 -15C15 -6 10 2 3 4Z"
    return {
        "journal": rect(-14, -11, 22, 26, GLYPH, rx=2.6)
        + line("M-9.4 -12V16", HOLE, 1.6)
        + path(quill, GLYPH, stroke=HOLE, stroke_width=4.4, paint_order="stroke")
        + line("M2 4L-2 10", HOLE, 2.2),
        "hint": circle(0, -12, 2.8, "none", stroke=GLYPH, stroke_width=1.8)
        + _solid("M-3 -10H3L8.6 -5L7 11L9 15H-9L-7 11L-8.6 -5Z")
        + _hole("M-5.8 -4H5.8L4.6 10.6H-4.6Z")
        + _solid("M0 -3C5 4 4 9 0 9C-4 9 -5 4 0 -3Z")
        + mirrored(line("M11.6 3H15M11.6 -3L14 -5M11.4 9L14 11", GLYPH, 1.9)),
        "eye": _solid("M-15.6 0Q0 -20 15.6 0Q0 20 -15.6 0Z")
        + circle(0, 0, 7, HOLE)
        + circle(0, 0, 3.8, GLYPH),
        "lock": line("M-6.5 -2V-6.5A6.5 6.5 0 0 1 6.5 -6.5V-2", GLYPH, 3.6)
        + rect(-12, -3, 24, 18, GLYPH, rx=3)
        + circle(0, 3.6, 2.9, HOLE)
        + line("M0 4V10", HOLE, 2.4),
        "tick": line("M-12 1L-4 10L12 -10", GLYPH, 5.6),
        "compass": _solid("M0 -15L13 14L0 7L-13 14Z"),
        "walk": _solid("M-12 -14H3V-10H-12Z")
        + _solid("M-11 -8.4H2V-1C5 4 15 3 15 9.6H-12Q-13 4 -11 0Z")
        + _solid("M-12 11H15V14H0L-4 12.6V14.6H-12Z"),
        "flip": line("M7 -8A11 11 0 1 0 10 6", GLYPH, 4.6) + _solid("M15 -1L1 -3L13 -15Z"),
    }


def drawings() -> Iterator[Drawing]:
    for name, glyph in (_types() | _rules() | _controls()).items():
        # Drawn as a mask, so that holes are transparent and every pixel is white.
        mask = tag("mask", placed(16, 16, glyph), id="glyph")
        body = mask + rect(0, 0, 32, 32, GLYPH, mask="url(#glyph)")
        yield Drawing(f"spell/icon-{name}", 32, 32, body, zoom=4)
