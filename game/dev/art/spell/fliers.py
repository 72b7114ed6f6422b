"""The creatures of a swarm, each with its wings up and down."""

from collections.abc import Iterator

from game.dev.art.kit.borders import EDGE
from game.dev.art.kit.paint import fade, line, painted
from game.dev.art.kit.shading.inking import inked
from game.dev.art.kit.shapes import data
from game.dev.art.kit.svg import Drawing, circle, ellipse, mirrored, path, placed

_DARK = "#2a2038"


def _moth(lift: float) -> str:
    wing = data(
        "M2 -4Q20", -34 * lift, 46, -30 * lift, "Q42", -2 * lift, 24, 4, "Q30 26 12 24Q4 16 2 6Z"
    )
    half = inked(wing, fade("#ffffff", "#c4bed0"), 3, EDGE) + circle(27, -13 * lift, 4.5, _DARK)
    return mirrored(half) + ellipse(0, 4, 5, 19, _DARK)


def _bird(lift: float) -> str:
    """Diving at the viewer, so that it suits either side."""
    wing = "M2 -4Q18 -20 48 -10L40 -5L45 0L35 1L38 7L28 6L28 12L19 9Q10 12 2 10Z"
    feathers, rim = fade("#453c5c", "#17121f"), "#b9b0d0"
    half = placed(0, 0, inked(wing, feathers, 2, rim), turn=-34 * lift)
    body = inked("M0 -26L7 -30L5 -12Q10 2 6 13L0 24L-6 13Q-10 2 -5 -12L-7 -30Z", feathers, 2, rim)
    face = mirrored(circle(3.4, 10, 1.8, "#ff7a3c")) + path("M-3 15H3L0 27Z", "#d8c8a0")
    return mirrored(half) + body + face


def _bee(lift: float) -> str:
    wing = placed(8, -8, ellipse(17, 0, 19, 9, "#eaf6ffc0"), turn=-32 * lift)
    stripes = "".join(line(f"M-14 {y}Q0 {y + 6} 14 {y}", _DARK, 6) for y in (0, 13))
    body = ellipse(0, 7, 16, 24, fade("#ffe066", "#e89a1c"), stroke=_DARK, stroke_width=3)
    return mirrored(wing) + body + stripes + circle(0, -20, 10, _DARK)


def drawings() -> Iterator[Drawing]:
    for name, creature in (("moth", _moth), ("bird", _bird), ("bee", _bee)):
        for pose, lift in (("", 1.0), ("-flap", -0.2)):
            body = painted(placed(50, 50, creature(lift)))
            yield Drawing(f"spell/fx-{name}{pose}", 100, 100, body, 2.4)
