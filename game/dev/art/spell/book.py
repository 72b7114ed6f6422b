"""The open book on which story cards and the journal are written."""

from collections.abc import Iterator

from game.dev.art.kit.borders import EDGE, GOLD, both_edges, in_corners, polished
from game.dev.art.kit.materials import GRAIN
from game.dev.art.kit.paint import across, fade, glow, inside, line, mix, painted, sheer
from game.dev.art.kit.shapes import data, sparkle
from game.dev.art.kit.svg import Drawing, circle, group, mirrored, path, placed, rect

_PAPER, _TOAST, _SEPIA = "#f6e9c8", "#b98a44", "#8a6030"


def _leaf(depth: int) -> str:
    """A right-hand page, `depth` leaves under the open one, with the gutter at x = 0."""
    right, top, bottom = 484 + depth * 2.4, 23 + depth * 0.9, 570 + depth * 1.9
    return data(
        *("M0 32C40", 10 + depth, 130, 14 + depth, 240, top - 2, "S420", top + 1, right - 3, top),
        *("Q", right + 1, 160, right - 0.6, 300, "T", right, bottom),
        *("C400", bottom + 2, 330, bottom - 1, 240, bottom - 2, "S40", bottom - 10, "0 580Z"),
    )


def _cover() -> str:
    guard = "M3 66V17Q3 5 15 5H66Q58 16 46 18L18 46Q15 58 3 66Z"
    return group(
        rect(4, 7, 1032, 586, fade("#6a2c28", "#4a1c20", "#34131a"), rx=13, stroke=EDGE),
        rect(7, 10, 1026, 580, "none", rx=11, stroke="#a05a44", stroke_width=1.5, opacity=0.6),
        rect(12, 15, 1016, 570, "none", rx=8, stroke=GOLD.mid, stroke_dasharray="5 4", opacity=0.6),
        rect(484, 4, 72, 592, across("#34131a", "#6a2c28", "#200a10", "#6a2c28", "#34131a"), rx=8),
        in_corners(
            1040,
            600,
            path(guard, polished(GOLD), stroke="#3a220a", stroke_width=1.5),
            *(circle(x, y, 2.2, GOLD.dark) for x, y in ((12, 14), (48, 11), (9, 48))),
        ),
    )


def _page() -> str:
    vine = both_edges(
        line("M11 0H52C62 0 64 9 58 9C54 9 54 4 57 4M22 0C26 9 36 10 38 5M60 0H104", _SEPIA, 1.1),
        path("M68 0Q74 -7 83 -5Q77 1 68 0ZM80 0Q86 7 95 5Q89 -1 80 0Z", _SEPIA),
    )
    ornament = group(vine, path(sparkle(0, 0, 9, 0.35), _SEPIA), opacity=0.45)
    shadow = [sheer("#3a200c", share) for share in (0.7, 0.3, 0.14, 0.06, 0.02, 0)]
    under = (
        path(_leaf(depth), mix("#e8d4a4", "#b8945c", depth / 7), stroke=_SEPIA, stroke_width=0.6)
        for depth in range(6, 0, -1)
    )
    return group(
        line(_leaf(7), "#1a080c", 5, 0.5),
        *under,
        path(_leaf(0), _PAPER, stroke=_SEPIA, stroke_width=0.8),
        inside(
            _leaf(0),
            *(line(_leaf(0), _TOAST, width, 0.03) for width in range(4, 56, 6)),
            glow(470, 560, 110, _TOAST, 0.16),
            glow(110, 300, 90, "#fffaea", 0.4, 5),
            rect(0, 0, 48, 600, across(*shadow)),
        ),
        placed(469, 38, group(ornament, transform="scale(-1 1)")),
        placed(469, 557, group(ornament, transform="scale(-1 -1)")),
    )


def _book() -> str:
    ribbon = "M-5 26C-8 160 4 300 0 440C-1 500 6 550 3 598L12 589L21 597"
    ribbon += "C23 550 15 500 16 440C19 300 8 160 9 24Q2 16 -5 26Z"
    return painted(
        _cover(),
        placed(520, 0, mirrored(_page()), line("M0 32V580", "#3a200c", 1.4, 0.8)),
        inside("M20 12H1020V588H20Z", rect(0, 0, 1040, 600, EDGE, filter=GRAIN, opacity=0.3)),
        placed(519, 1, path(ribbon, "#2a1408", opacity=0.3)),
        placed(516, 0, path(ribbon, fade("#6c1226", "#b83444", "#8a1a2e", "#c8444e", "#8a1a2e"))),
    )


def drawings() -> Iterator[Drawing]:
    yield Drawing("spell/book", 1040, 600, _book(), zoom=1.6)
