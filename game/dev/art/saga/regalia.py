"""Saga's small full-colour signs: fame, defence, battle and victory."""

import math
from collections.abc import Iterator

from game.dev.art.kit.materials import GOLD, MATERIALS, OUTLINE
from game.dev.art.kit.shading import inking
from game.dev.art.kit.svg import Drawing, circle, ellipse, group, linear, mirrored, path, placed
from game.dev.art.saga.crests import HEATER, gilt_edged

_BRIGHT = "url(#bright)"
_PAINTS = (
    MATERIALS
    + linear("bright", "#fff6c4", "#f7c948", "#c9861e", towards=(0.6, 1))
    + linear("iron", "#4d5873", "#262b40", "#141624", towards=(0.4, 1))
)
_RUBY, _SAPPHIRE = "#d42a3c", "#2f74dc"


def _coin() -> str:
    facets = inking.around(5, path("M0 0V-19L5 -6.9Z", "#e9ac34"))
    return group(
        circle(0, 0, 30, _BRIGHT, stroke="#4a2a08", stroke_width=2.5),
        circle(0, 0, 23, "#d0901f", stroke="#94590f", stroke_width=1.8),
        placed(1, 2, path(inking.star(5, 20, 9), "#7c470b")),
        path(inking.star(5, 19, 8.5), "#fff6c4"),
        facets,
        inking.pen("M-24 -11A26.5 26.5 0 0 1 -6 -25.8", "#ffffff", 2, 0.9),
    )


def _defence() -> str:
    return placed(0, 0, gilt_edged(HEATER, "url(#iron)", rim=6), scale=0.69)


def _swords() -> str:
    sword = group(
        inking.modelled(
            inking.symmetric("M0 -60L7 -47L6 26L0 26"), "#f4f6fa", path("M0 -60H9V30H0Z", "#93a0b8")
        ),
        inking.cord("M0 30V46", "#6a3c20", 6),
        inking.inked(inking.symmetric("M0 23Q10 25 18 20L20 27Q10 32 0 31"), _BRIGHT),
        inking.stud(0, 50, 5.5, _BRIGHT),
        inking.stud(0, 27, 2.8, _RUBY),
    )
    return placed(0, 0, sword, turn=-45) + placed(0, 0, sword, turn=45)


def _crown() -> str:
    points = inking.symmetric("M0 -26Q5 -6 13 -3Q20 -6 22 -19Q25 -2 31 -1Q37 -4 41 -14L34 22L0 24")
    band = inking.symmetric("M0 18Q20 18 36 14L35 27Q20 32 0 32")
    return group(
        path("M-32 8C-32 -22 32 -22 32 8Z", "#8c1628", stroke=OUTLINE, stroke_width=1.5),
        inking.modelled(points, _BRIGHT, inking.umbra("M12 -30H50V30H18Z", 0.12), width=2),
        inking.inked(band, _BRIGHT, 2),
        mirrored(
            inking.stud(22, -20, 4, inking.CREAM),
            inking.stud(41, -15, 4, inking.CREAM),
            inking.stud(20, 23.5, 3.4, _SAPPHIRE),
        ),
        inking.stud(0, -28, 5, inking.CREAM),
        inking.inked("M0 -5L6 5L0 14L-6 5Z", _RUBY, 1.2),
        inking.gleam("M0 -4V5H-5Z", 0.5),
        inking.stud(0, 25, 4, _RUBY),
    )


def _laurel() -> str:
    ink, radius, pairs = "#4a2a08", 112, 10
    leaf = inking.inked(inking.petal(46, 18), _BRIGHT, 1.4, ink) + inking.pen(
        "M0 -3V-36", "#a86c18", 1.2
    )
    stem = "M-26 128Q-6 112 19 110A112 112 0 0 0 79 -79"
    branch = [inking.pen(stem, ink, 6), inking.pen(stem, inking.BRASS, 3.5)]
    for i in reversed(range(pairs + 1)):
        degrees = 76 - 12 * i
        x, y = radius * math.cos(math.radians(degrees)), radius * math.sin(math.radians(degrees))
        turns = (-8,) if i == pairs else (-38, 28)
        sprig = [placed(0, 0, leaf, turn=turn) for turn in turns]
        berry = inking.stud(0, -19, 3.5, inking.CREAM) if i % 2 else ""
        branch.append(placed(x, y, *sprig, berry, turn=degrees, scale=1 - 0.02 * i))
    bow = inking.inked("M0 110L30 124L22 127L24 136L0 118Z", "#8c1628") + inking.inked(
        "M0 112C18 92 36 104 28 116Q16 122 0 114Z", _RUBY
    )
    knot = ellipse(0, 113, 7, 8, GOLD, stroke=OUTLINE, stroke_width=1.5)
    return mirrored(*branch) + mirrored(bow) + knot


def drawings() -> Iterator[Drawing]:
    for name, width, height, body in (
        ("coin", 64, 64, _coin()),
        ("shield", 72, 80, _defence()),
        ("swords", 96, 96, _swords()),
        ("crown", 96, 72, _crown()),
        ("laurel", 320, 280, _laurel()),
    ):
        centred = placed(width / 2, height / 2, body)
        yield Drawing(f"saga/{name}", width, height, _PAINTS + centred, zoom=3)
