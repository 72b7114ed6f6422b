"""The eyes, hands, teeth and marks that enemies share."""

from game.core.rng import Rng
from game.dev.art.kit.paint import INK, fade, glow, line, mix
from game.dev.art.kit.palette import BONE
from game.dev.art.kit.shading.reliefs import THIN, relief
from game.dev.art.kit.shapes import Box, data, oval, scatter
from game.dev.art.kit.strokes import along, tube
from game.dev.art.kit.svg import group, path, placed


def eye(x: float, y: float, size: float, colour: str, turn: float = -18) -> str:
    """A narrowed, shining eye. The default slant scowls to the left."""
    almond = "M-5 0L5 -1Q4 4 -1 3Q-4 2.4 -5 0Z"
    pupil = line(almond, colour, 1.2, 0.8) + path(
        almond, fade("#ffffff", mix(colour, "#ffffff", 0.3))
    )
    return glow(x, y, size * 3.4, colour, 0.6) + placed(x, y, pupil, scale=size / 5.8, turn=turn)


def glare(x: float, y: float, size: float, colour: str) -> str:
    """Two eyes, in a face turned a little to the left."""
    return eye(x - size * 1.5, y, size * 0.8, colour, 26) + eye(x + size * 1.4, y, size, colour)


def claw(x: float, y: float, colour: str, turn: float = 0, scale: float = 1) -> str:
    """A grasping hand that reaches left from its wrist."""
    fingers = tube(
        "2 0 3.4, -9 0 5.4",
        "-9 -3 2.2, -19 -10 1.8, -29 -8 .3",
        "-10 -1 2.2, -23 -3 1.8, -32 3 .3",
        "-10 2 2.2, -21 5 1.7, -27 13 .3",
        "-5 3 2.4, -9 11 1.8, -15 16 .3",
    )
    return placed(x, y, relief(colour, fingers, depth=THIN), scale=scale, turn=turn)


def gnarled_fist(x: float, y: float, colour: str, turn: float = 0, scale: float = 1) -> str:
    """A hand closed round something upright."""
    knuckles = line("M-8 -3.6h8M-9 .4h9M-8 4.4h7M-1 -7q5 1 4 6", INK, 0.8, 0.6)
    outline = "M-7 -8Q0 -11 6 -7Q10 0 6 7Q0 10 -7 8Q-10 0 -7 -8Z"
    return placed(x, y, relief(colour, outline, marks=knuckles, depth=THIN), scale=scale, turn=turn)


def paw(x: float, y: float, size: float = 1) -> str:
    """The outline of a foot whose sole is at y."""
    steps = (6, -11, 6, 0, -15, 0, -15, -7, -5, -8, -3, -13)
    ax, ay, bx, by, cx, cy, dx, dy, ex, ey, fx, fy = (
        (y if index % 2 else x) + step * size for index, step in enumerate(steps)
    )
    return data("M", ax, ay, "L", bx, by, cx, cy, "Q", dx, dy, ex, ey, "L", fx, fy, "Z")


def teeth(course: str, down: float = 1) -> str:
    """Fangs along a course whose sizes are their lengths."""
    row = (
        data("M", x - 2, y, "l2.2", size * down, 1.8, -size * down)
        for x, y, size in along(course, 4)
    )
    return path("".join(row), "#fff6e0")


def flecks(box: Box, count: int, size: float, colour: str, opacity: float = 0.7) -> str:
    """Ash, lichen, rust or flour."""
    rng = Rng(count, colour)
    spots = "".join(
        oval(round(x), round(y), size * rng.uniform(0.4, 1.2), size * rng.uniform(0.35, 0.8))
        for x, y in scatter(rng, box, count)
    )
    return path(spots, colour, opacity=opacity)


def lit_crack(d: str, colour: str, width: float = 1.6) -> str:
    """A crack with light behind it."""
    core = mix(colour, "#ffffff", 0.7)
    return group(
        line(d, colour, width * 5, 0.16), line(d, colour, width * 2.2, 0.6), line(d, core, width)
    )


def skull(eyes: str) -> str:
    outline = "M-15 -6Q-16 -22 2 -22Q18 -20 17 -2Q16 8 9 11L7 22Q-2 27 -10 22L-11 11Q-18 8 -15 -6Z"
    hollows = oval(-9, -2, 4.6, 5.4) + oval(5, -2, 6, 5.6) + "M-3 4l3 7h-6Z"
    grin = line("M-11 16q9 3 19 -1M-7 13v7M-3 14v7M1 14v7M5 13v6", INK, 0.9)
    return relief(BONE, outline, marks=path(hollows, INK) + grin, depth=THIN) + glare(
        -1.6, -3, 2.9, eyes
    )
