"""White glyphs, tinted at run time, and bold enough to read at 16 px."""

from collections.abc import Iterator

from game.dev.art.paint import line
from game.dev.art.svg import Drawing, circle, group, path, placed, rect, tag

INK, HOLE = "#ffffff", "#000000"


def _flipped(glyph: str) -> str:
    return group(glyph, transform="matrix(-1 0 0 1 64 0)")


def _fanned_card(x: float, y: float, turn: float) -> str:
    gap = rect(-16.5, -23.5, 33, 47, HOLE, rx=7)
    return placed(x, y, gap, rect(-13, -20, 26, 40, INK, rx=4), turn=turn, scale=0.94)


def _glyphs() -> dict[str, str]:
    undo = line("M22 24H38A15 15 0 0 1 38 54H22", INK, 9) + path("M3 24L26 5V43Z", INK)
    left = line("M41 10L19 32L41 54", INK, 11)
    pips = (20, 20), (44, 20), (32, 32), (20, 44), (44, 44)
    return {
        "undo": undo,
        "redo": _flipped(undo),
        "menu": line("M10 16H54M10 32H54M10 48H54", INK, 8),
        "left": left,
        "right": _flipped(left),
        "dice": rect(6, 6, 52, 52, INK, rx=11) + group(*(circle(x, y, 5.6, HOLE) for x, y in pips)),
        "hand": _fanned_card(19.5, 35, -22)
        + _fanned_card(32, 29, 0)
        + _fanned_card(44.5, 35, 22)
        + placed(44.5, 35, path("M0 -10L7 0L0 10L-7 0Z", HOLE), turn=22),
        "trophy": path("M16 5H48V22Q48 37 36 41V49Q47 50 48 60H16Q17 50 28 49V41Q16 37 16 22Z", INK)
        + line("M16 13H6Q5 30 21 33M48 13H58Q59 30 43 33", INK, 5.5),
        "hourglass": line("M13 7H51M13 57H51", INK, 7)
        + line("M18 8C18 26 28 26 28 32S18 38 18 56M46 8C46 26 36 26 36 32S46 38 46 56", INK, 5)
        + path("M21 20H43L32 35ZM19 56Q22 46 32 42Q42 46 45 56Z", INK),
        "person": circle(32, 18, 13.5, INK) + path("M7 59Q7 35 32 35T57 59Z", INK),
        "eye": path("M1 32Q14 12 32 12T63 32Q50 52 32 52T1 32Z", INK)
        + circle(32, 32, 14, HOLE)
        + circle(32, 32, 8, INK),
        "helm": path("M11 26Q11 8 32 2Q53 8 53 26L55 52L32 62L9 52Z", INK)
        + path("M16 24L32 27L48 24V32L36 35V52H28V35L16 32Z", HOLE),
    }


def drawings() -> Iterator[Drawing]:
    for name, glyph in _glyphs().items():
        # Drawn as a mask, so that holes are transparent and every pixel is white.
        body = tag("mask", glyph, id="glyph") + rect(0, 0, 64, 64, INK, mask="url(#glyph)")
        yield Drawing(f"ui/icons/{name}", 64, 64, body)
