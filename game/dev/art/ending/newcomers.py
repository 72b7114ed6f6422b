"""Animals that nobody has seen before, which come of singing it raggedly."""

from game.dev.art.kit.paint import INK, line
from game.dev.art.kit.scenery.paper import piece, strand
from game.dev.art.kit.shading.brush import form
from game.dev.art.kit.shapes import oval
from game.dev.art.kit.strokes import taper
from game.dev.art.kit.svg import circle, path, placed


def steeple_sheep(x: float, y: float, scale: float) -> str:
    fleece = (
        "M-26 -40q-8 -12 4 -18q2 -12 16 -8q10 -8 18 0q0 -14 3 -22q-4 -10 1 -16q-3 -10 3 -16h11"
        "q4 8 0 16q4 8 0 16q4 10 0 20q6 14 -4 24q-4 12 -16 8q-10 8 -18 0q-14 6 -18 -4Z"
    )
    curls = line(
        "M-14 -52a3 3 0 1 0 5 1M2 -56a3 3 0 1 0 5 1M-2 -44a3 3 0 1 0 5 1M16 -52a3 3 0 1 0 5 1"
        "M20 -80a2.4 2.4 0 1 0 4 1M21 -100a2.4 2.4 0 1 0 4 1",
        "#d8a058",
        1,
    )
    return placed(
        x,
        y,
        strand("M-18 -40L-20 0M-10 -38L-8 0M10 -38L8 0M18 -42L22 0", "#584070", 2.6),
        form(fleece, "#fff0dc", curls),
        piece(
            "M20 -126Q30 -134 38 -126L46 -118Q44 -112 36 -114Q20 -114 20 -126ZM22 -126L10 -124"
            "Q14 -118 22 -121Z",
            "#584070",
        ),
        strand("M26 -130c-4 -12 -16 -6 -10 0", "#ffd860", 2.4),
        circle(33, -124, 1.6, "#ffffff"),
        scale=scale,
    )


def sky_fish(x: float, y: float, scale: float, colour: str) -> str:
    scales = line("M-8 -7q4 7 0 14M0 -8q4 8 0 16M8 -6q3 6 0 12", "#fff4d0", 1)
    return placed(
        x,
        y,
        piece("M16 0Q26 -12 36 -12Q30 0 36 12Q26 12 16 0Z", "#ff6c98"),
        form("M-26 0Q-8 -20 22 0Q-8 18 -26 0Z", colour, scales, depth=3),
        piece("M-8 -3Q-8 -26 16 -32L12 -25L18 -24L11 -18L15 -15L6 -11L8 -7Z", "#ffffff"),
        circle(-17, -2, 2.6, "#ffffff"),
        circle(-17.6, -2, 1.3, INK),
        scale=scale,
        turn=10,
    )


def moth_hare(x: float, y: float, scale: float) -> str:
    """Half a hare, finished by somebody who had not seen one."""
    fur = "#c88848"
    return placed(
        x,
        y,
        form(
            "M2 -30Q6 -70 32 -62Q38 -46 20 -34Q36 -30 28 -18Q14 -16 2 -30Z",
            "#58c8e0",
            path(oval(22, -52, 6, 6), "#ffe060"),
            circle(22, -52, 2.6, "#6c3c9c"),
            depth=2,
        ),
        form(
            "M-14 -36Q10 -40 18 -14Q20 0 8 0H-20Q-20 -4 -14 -5Q-18 -20 -14 -36Z",
            fur,
            line("M8 -20Q-6 -18 -2 -3", "#6c4024", 1),
        ),
        piece(
            taper("-14 -46 2, -14 -62 4, -10 -76 1") + taper("-10 -46 2, -3 -60 4, 4 -70 1"), fur
        ),
        form("M-6 -46Q-20 -54 -30 -38Q-28 -30 -14 -31Q-4 -34 -6 -46Z", fur, depth=2),
        circle(-19, -42, 2, INK),
        scale=scale,
    )
