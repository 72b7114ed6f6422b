"""White glyphs, tinted at run time, and bold enough to read at 16 px."""

from collections.abc import Iterator

from game.dev.art.kit.paint import line
from game.dev.art.kit.shading.inking import GLYPH, HOLE
from game.dev.art.kit.svg import Drawing, circle, group, path, placed, rect, tag


def _flipped(glyph: str) -> str:
    return group(glyph, transform="matrix(-1 0 0 1 64 0)")


def _fanned_card(x: float, y: float, turn: float) -> str:
    gap = rect(-16.5, -23.5, 33, 47, HOLE, rx=7)
    return placed(x, y, gap, rect(-13, -20, 26, 40, GLYPH, rx=4), turn=turn, scale=0.94)


def _glyphs() -> dict[str, str]:
    undo = line("M22 24H38A15 15 0 0 1 38 54H22", GLYPH, 9) + path("M3 24L26 5V43Z", GLYPH)
    pips = (20, 20), (44, 20), (32, 32), (20, 44), (44, 44)
    return {
        "undo": undo,
        "redo": _flipped(undo),
        "menu": line("M10 16H54M10 32H54M10 48H54", GLYPH, 8),
        "left": line("M41 10L19 32L41 54", GLYPH, 11),
        "right": line("M23 10L45 32L23 54", GLYPH, 11),
        "play": path("M16 8L56 32L16 56Z", GLYPH),
        "pause": rect(13, 10, 14, 44, GLYPH, rx=3) + rect(37, 10, 14, 44, GLYPH, rx=3),
        "dice": rect(6, 6, 52, 52, GLYPH, rx=11)
        + group(*(circle(x, y, 5.6, HOLE) for x, y in pips)),
        "hand": _fanned_card(19.5, 35, -22)
        + _fanned_card(32, 29, 0)
        + _fanned_card(44.5, 35, 22)
        + placed(44.5, 35, path("M0 -10L7 0L0 10L-7 0Z", HOLE), turn=22),
    }


def drawings() -> Iterator[Drawing]:
    for name, glyph in _glyphs().items():
        # Drawn as a mask, so that holes are transparent and every pixel is white.
        body = tag("mask", glyph, id="glyph") + rect(0, 0, 64, 64, GLYPH, mask="url(#glyph)")
        yield Drawing(f"ui/icons/{name}", 64, 64, body)
