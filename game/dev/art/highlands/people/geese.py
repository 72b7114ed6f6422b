"""The geese that hang where they were when the world stopped."""

from game.dev.art.kit.paint import INK, glow, line, mix
from game.dev.art.kit.shading.brush import form
from game.dev.art.kit.strokes import knots, tube
from game.dev.art.kit.svg import circle, group, path, placed

_RAISED = (
    "M7 -1Q9 -12 2 -18Q-6 -25 -17 -29L-13 -23L-16 -23L-11 -18L-14 -17L-9 -13L-11 -11"
    "L-7 -8L-9 -6L-6 1Z"
)
_LOWERED = "M7 0Q10 9 4 15Q-2 21 -11 24L-8 19L-11 19L-7 14L-10 13L-7 9L-9 7L-6 0Z"


def _goose(wing: str, plumage: str) -> str:
    body = tube(
        "-19 1 .4, -11 1.4 3.6, -1 2 5.6, 9 0 3.8, 16 -2.4 1.8, 24 -3.4 1.6, 28 -4 2.5, 31 -3.4 1.5"
    )
    pinions = glow(-15, -28, 17, "#3c3050") + glow(-10, 24, 14, "#3c3050")
    return group(
        placed(5, 0, form(_RAISED, mix(plumage, "#584870", 0.5), depth=1), turn=20, scale=0.8),
        line("M-9 5l-8 1.4l-2 -1m2 1l-2 1.4", "#f08030", 1.1),
        path("M31 -5.4L37.4 -2.6L31 -1.6Z", "#f08030"),
        form(body, plumage, depth=1.6),
        form(wing, plumage, pinions, depth=1.4),
        circle(29, -4.6, 0.6, INK),
    )


def skein(course: str, plumage: str, turn: float) -> str:
    """A goose at each "x y scale" of the course, each caught at its own wingbeat."""
    wings = _RAISED, _LOWERED, _RAISED
    return group(
        *(
            placed(x, y, _goose(wings[index % 3], plumage), scale=scale, turn=turn)
            for index, (x, y, scale) in enumerate(knots(course))
        )
    )
