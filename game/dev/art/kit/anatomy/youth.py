"""Young faces, turned a little to the left, with hands and feet to match."""

from game.dev.art.kit.paint import INK, fade, inside, line, mix
from game.dev.art.kit.shading.reliefs import THIN, relief
from game.dev.art.kit.shapes import data, oval
from game.dev.art.kit.strokes import along
from game.dev.art.kit.svg import circle, ellipse, group, path, placed, tag

_LIP = "#8c3440"
SMILE = path("M-8 12.6Q-3 14 3 12Q1 17.4 -3 17.2Q-6.6 17 -8 12.6Z", _LIP) + path(
    "M-7 13.2Q-3 14.2 2 12.7L1.4 14.2Q-3 15.6 -6.4 14.4Z", "#fff6e8"
)
STILL = line("M-7 13.6Q-3 15.8 2 13.2", "#5c2c38", 1) + line("M-5 17h3", INK, 0.8, 0.25)
SINGING = ellipse(-3.4, 15, 2.4, 3, "#3c2030")
AGAPE = path("M-8 12Q-3 9.6 2 12Q2 20 -3.4 20.4Q-8 19 -8 12Z", "#180f24")
BITTEN = line("M-8 15Q-3 13 2.6 15.4", "#5c2028", 1.2) + line("M0 15q1 3 -.4 6", "#c01c28", 1.7)


def _youth_eye(iris: str, look: float) -> str:
    if not iris:
        return line("M-4.4 .6Q0 4.4 4.8 .2M3 2l1.4 1.6", "#2a1828", 1.1)
    almond = "M-4.4 .6Q-3 -3.6 .6 -3.4Q3.6 -3 4.6 .8Q0 4.4 -4.4 .6Z"
    ball = circle(look, -0.2, 2.8, iris) + circle(look, -0.2, 1.5, INK)
    return (
        path(almond, "#fff6e8")
        + inside(almond, ball, circle(look - 1, -1.2, 0.8, "#ffffff"))
        + line("M-4.6 .6Q-3 -3.6 .6 -3.4Q3.6 -3 5.2 .8", "#2a1828", 1.15)
    )


def youth_face(
    skin: str,
    mouth: str,
    iris: str = "",
    *,
    look: float = -1,
    worry: float = 0,
    brow: str = "#4a2a2a",
    marks: str = "",
) -> str:
    """A head 46 tall about its origin. Without an `iris` the eyes are shut."""
    outline = "M-17 -10C-17 -27 19 -28 19 -6Q19 6 15 12Q7 21 -4 22.6Q-11 21 -15 13Q-19 6 -17 -2Z"
    crease = mix(skin, "#4a1c28", 0.55)
    brows = data("M-15 -5Q-12 -7 -7.6", -6 - worry, "M.6", -6 - worry, "Q6 -7.4 10.6 -4.6")
    features = (
        marks
        + group(_youth_eye(iris, look), transform="translate(-10.6 1) scale(.84 1)")
        + placed(5.4, 1, _youth_eye(iris, look))
        + line(brows, brow, 1.3)
        + line("M-5 3Q-5.4 6 -7 8Q-6 10 -3.4 9.4", crease, 0.9)
        + mouth
    )
    return (
        relief(mix(skin, "#4a1c38", 0.2), "M-4 16H10L11 33Q2 38 -5 32Z", depth=THIN)
        + relief(skin, oval(19, 4, 3.6, 5), marks=line("M20 2q2 2 -1 5", crease, 0.8), depth=THIN)
        + relief(skin, outline, marks=features, depth=THIN)
    )


def open_hand(x: float, y: float, skin: str, turn: float = 0, scale: float = 1) -> str:
    """Reaching left from its wrist, with the thumb uppermost."""
    outline = (
        "M1 -3Q-3 -4 -5 -7L-9 -11Q-12 -12 -11.6 -9L-9 -4.6L-19 -6.4Q-22 -5.4 -19.6 -3.6L-12 -2"
        "L-21.4 -1.6Q-24 0 -21.4 1.3L-12 1.1L-20 3.6Q-22 5.6 -19 6.2L-11 4L-16 8Q-17 10.4 -14 10"
        "L-8 6.4Q-3 6 1 3Z"
    )
    return placed(x, y, relief(skin, outline, depth=THIN), turn=turn, scale=scale)


def youth_foot(x: float, y: float, skin: str, turn: float = 0) -> str:
    """With its ankle at (x, y), and its sole 11 below."""
    outline = "M-4 -3Q-5 3 -16 6Q-21 8 -19 11H4Q7 9 4 2V-3Z"
    toes = line("M-16 8v3M-13 8v3", INK, 0.6, 0.5)
    return placed(x, y, relief(skin, outline, marks=toes, depth=THIN), turn=turn)


def plait(course: str, colour: str) -> str:
    links = along(course, 4.4)
    x, y, _ = links[-1]
    tuft = relief(colour, data("M", x, y, "q-8 8 -4 15l3 -4l2 5l2 -5l3 3q1 -8 -6 -14Z"), depth=THIN)
    return tuft + group(
        *(
            tag("circle", cx=x + (index % 2 - 0.5) * r * 0.7, cy=y, r=r * 0.92)
            for index, (x, y, r) in enumerate(reversed(links))
        ),
        fill=fade(colour, mix(colour, "#6c3820", 0.35)),
        stroke=mix(colour, INK, 0.65),
        stroke_width=0.6,
    )


def daisy(x: float, y: float, r: float, petals: str = "#ffffff", heart: str = "#f8b828") -> str:
    rays = line("M-4 0H4M0 -4V4M-2.8 -2.8L2.8 2.8M2.8 -2.8L-2.8 2.8", petals, 2.1)
    shadow = circle(0.3, 0.5, 5.2, INK, opacity=0.35)
    return placed(x, y, shadow, rays, circle(0, 0, 1.9, heart), scale=r / 5)
