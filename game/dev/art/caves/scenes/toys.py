"""What the Cantors were given back."""

from game.dev.art.kit.cave.rock import WOOD
from game.dev.art.kit.paint import INK, line
from game.dev.art.kit.props.fixtures import spoked_wheel
from game.dev.art.kit.props.lights import LAMP_BRASS
from game.dev.art.kit.shading.brush import form, limb
from game.dev.art.kit.strokes import dots
from game.dev.art.kit.svg import circle, ellipse, group, path


def rocking_horse() -> str:
    body = (
        "M-46 -66Q-40 -82 -16 -76Q8 -72 16 -84Q22 -112 42 -114L45 -123L50 -112Q60 -104 68 -88"
        "Q66 -80 58 -82L44 -92Q40 -76 40 -62L58 -18L49 -16L26 -50Q0 -44 -24 -50L-48 -16L-57 -19Z"
    )
    dapples = dots(
        [(-36, -68), (-28, -61), (-38, -58), (-27, -71), (26, -66), (31, -76)], "#9898b0", 5
    )
    return group(
        limb("-44 -70 3, -62 -74 7, -64 -52 6, -74 -40 1", "#8c4428"),
        line("M20 -52L38 -14M-20 -52L-34 -14", "#a89c98", 7),
        limb("44 -112 4, 24 -112 8, 14 -94 8, 6 -80 3", "#8c4428"),
        form(
            body, "#f8f0e0", dapples, line("M62 -96L54 -82M48 -110L44 -92", "#d03838", 2.4), depth=5
        ),
        form(
            "M-19 -79Q-4 -70 12 -81L10 -58Q-4 -52 -16 -58Z",
            "#d03838",
            line("M-14 -61Q-4 -56 9 -61", LAMP_BRASS, 2),
        ),
        line("M57 -87Q34 -70 12 -80", "#d03838", 1.6),
        circle(52, -102, 2, INK),
        form(
            "M-82 -34Q0 12 82 -34L84 -25Q0 26 -84 -25Z",
            "#d03838",
            line("M-80 -28Q0 17 80 -28", LAMP_BRASS, 1.4),
        ),
    )


def small_toys() -> list[str]:
    """Each stands on the origin."""
    doll = group(
        line("M-4 -5L-14 -1M4 -5L14 -1M-4 -22L-13 -12M4 -22L13 -12", "#f0c8a0", 4),
        form("M-5 -25H5L13 -3Q0 2 -13 -3Z", "#e070a0", depth=2),
        line("M-8 -24Q-11 -40 0 -39Q11 -40 8 -24", "#f0b030", 5),
        circle(0, -30, 7, "#f8d8b0"),
        dots([(-3, -31), (3, -31)], INK, 1.8),
    )
    boat = group(
        form("M1 -44L18 -13H1ZM-2 -38V-13H-16Z", "#fff8e8", depth=1),
        form("M-20 -10H21L13 0H-13Z", "#4088d0", depth=2),
    )
    top = form(
        "M-2 -38H2V-30Q18 -28 18 -20Q8 -8 0 0Q-8 -8 -18 -20Q-18 -28 -2 -30Z",
        LAMP_BRASS,
        line("M-18 -22Q0 -15 18 -22M-12 -13Q0 -8 12 -13", "#d03838", 3.4),
        depth=3,
    )
    drum = group(
        line("M-14 -40L2 -25M14 -40L-2 -25", WOOD.light, 2),
        form(
            "M-16 -22H16V-2Q0 3 -16 -2Z",
            "#d03838",
            line("M-16 -20l5 18l6 -16l5 18l6 -18l5 16l5 -18", LAMP_BRASS, 1.2),
        ),
        ellipse(0, -22, 16, 4, "#fff0d0"),
    )
    ball = form(
        "M0 0A14 14 0 1 1 .1 0Z",
        "#f8e8c0",
        line("M-2 -29Q-12 -14 -2 1M7 -28Q14 -14 6 0", "#4088d0", 5),
    )
    duck = group(
        form(
            "M-19 -24Q-8 -17 2 -20C-4 -38 16 -40 14 -29L21 -27L13 -24Q20 -6 0 -6Q-16 -6 -19 -24Z",
            "#f8d040",
            depth=2,
        ),
        circle(9, -31, 1.1, INK),
        *(spoked_wheel(x, -5, 5, 4, WOOD) for x in (-8, 8)),
    )
    kite = group(
        form(
            "M0 -46L14 -30L0 -6L-14 -30Z",
            "#70c878",
            path("M0 -46V-30H16ZM0 -6V-30H-16Z", "#fff0d0"),
            depth=1,
        ),
        line("M0 -6Q10 -2 -12 0", "#d03838", 1.4),
    )
    return [doll, boat, top, drum, ball, duck, kite]
