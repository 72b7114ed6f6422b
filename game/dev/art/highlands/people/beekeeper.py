"""The Beekeeper, hat in hand, before a hive that he has put into mourning."""

from game.core.rng import Rng
from game.dev.art.highlands.people.elders import elder_face
from game.dev.art.kit.anatomy.profiles import hand
from game.dev.art.kit.paint import INK, Tones, fade, glow, inside, line
from game.dev.art.kit.plates import PORTRAIT
from game.dev.art.kit.props.fixtures import masonry
from game.dev.art.kit.scenery.moor import card_sky, heather
from game.dev.art.kit.scenery.plants import foliage, oak
from game.dev.art.kit.scenery.sky import rays, sun
from game.dev.art.kit.shading.brush import form, limb, lit
from game.dev.art.kit.shapes import (
    data,
    oval,
    scatter,
)
from game.dev.art.kit.strokes import dashed, folds, taper, tube
from game.dev.art.kit.svg import circle, ellipse, group, path, placed, rect

_SMOCK = "#e6dcc0"
_SKIN = "#e4a880"


def _skep(x: float, y: float, scale: float) -> str:
    """Coils of straw, tied with black crape."""
    coils = (
        form(
            taper(
                f"{-half} {-4 - row * 7} 4.2, 0 {2 - row * 7.4:g} 4.4, {half} {-4 - row * 7} 4.2"
            ),
            "#e8a840",
            dashed(
                data("M", -half - 3, -4 - row * 7, "q", half + 3, 6, half * 2 + 6, 0),
                "#8a5020",
                9,
                0.6,
                4,
            ),
            depth=2,
        )
        for row, half in enumerate((25, 26, 25, 24, 21, 17, 11, 3))
    )
    crape = "#241c34"
    return placed(
        x,
        y,
        form("M-35 1H35V8H25L29 56H22L17 8H-17L-22 56H-29L-25 8H-35Z", "#7a4c30", depth=2),
        *coils,
        path("M-11 3V-3Q-5 -12 1 -3V3Z", INK),
        form("M-27 -35Q0 -26 27 -35L29 -28Q0 -19 -29 -28Z", crape, depth=1.5),
        form(
            "M14 -27Q0 -42 1 -26Q4 -20 14 -27Q30 -42 29 -27Q24 -21 14 -27"
            "L26 -2L21 -5L18 0L14 -22L11 -4L8 -8L4 -6Z",
            crape,
            depth=1.5,
        ),
        scale=scale,
    )


def _bee(x: float, y: float, scale: float) -> str:
    return placed(
        x,
        y,
        glow(0, 0, 9, "#ffe890", 0.6),
        path("M0 -1Q-3 -8 1 -7Q3 -5 0 -1Q6 -8 6 -4Q4 -1 0 -1Z", "#ffffff", opacity=0.9),
        form(oval(0, 0, 4, 2.5), "#ffc830", line("M-.6 -3v6M2 -3v6", INK, 1.2), depth=0.6),
        circle(-4, 0, 1.7, INK),
        scale=scale,
        turn=x * 5 % 50 - 25,
    )


def _keeper() -> str:
    white = "#f0ece8"
    beard = (
        "M-14 2Q-10 12 -2 12Q6 8 14 11L17 6Q21 22 14 32L12 29Q10 38 4 41L2 35L-2 37Q-16 24 -14 2Z"
    )
    head = group(
        elder_face(
            "#5880a0",
            white,
            form(
                beard,
                white,
                line("M-8 16Q-6 26 -2 31M3 22Q3 28 5 34M12 20Q13 24 11 28", "#a8a0b0", 0.6),
                depth=2.4,
            ),
            ellipse(6.6, 16, 3, 1.8, "#5a2428"),
            form("M7 9Q-2 9 -5 19Q3 17 7 13Q11 17 17 17Q15 9 7 9Z", white, depth=1),
        ),
        form(
            "M-9 -17Q-19 -19 -20 -11L-24 -10L-21 -5L-24 0L-19 2L-19 9L-13 5Q-14 -6 -9 -11Z",
            white,
            depth=1.5,
        ),
        form(oval(-14, 3, 3, 4.6), _SKIN, depth=1),
        glow(7, -16, 7, "#fff4d8", 0.7, 0.5),
    )
    veil = "M-23 4Q-22 26 -10 38Q-8 50 -2 56Q2 46 8 48Q8 36 14 30Q24 20 23 4Z"
    mesh = "".join(data("M", x, "0v60M-30", x + 28, "h60") for x in range(-27, 30, 3))
    hat = group(
        path(veil, "#ffffff", opacity=0.3),
        inside(veil, line(mesh, "#ffffff", 0.2, 0.4)),
        line(veil + "M-12 18Q-8 34 -2 52M10 18Q6 32 4 44", "#ffffff", 0.6, 0.7),
        form(
            oval(0, 0, 25, 20),
            "#d8ac58",
            line(oval(0, 0, 21, 16.4) + oval(0, 0, 17, 13), "#9a6c30", 0.5),
            depth=2,
        ),
        form(oval(1, 1, 13, 11), "#e8c070", line(oval(1, 1, 13, 11), "#241c34", 4), depth=3),
    )
    return group(
        limb("120 98 8, 140 122 7, 156 106 5", "#c8bca0"),
        form(
            "M98 80Q120 82 128 102Q132 140 128 186H52Q52 100 98 80Z",
            _SMOCK,
            path("M92 108H134V186H78Q90 150 92 108Z", "#4c6c48"),
            line("M96 110L92 84", "#4c6c48", 4),
            folds("68 132 0, 64 160 2, 64 184 0"),
            depth=9,
        ),
        placed(117, 62, head, turn=13, scale=1.04),
        placed(114, 132, hat, turn=-8, scale=0.88),
        hand(88, 133, -22, 0.9, _SKIN),
        limb(
            "86 102 10, 68 134 9, 87 134 5.6",
            _SMOCK,
            folds("62 126 0, 70 129 1, 78 127 0"),
            depth=4,
        ),
        _skep(184, 138, 1.08),
        hand(155, 107, -46, 0.9, _SKIN),
    )


def _beekeeper(rng: Rng) -> str:
    far, near = Tones("#f0e08c", "#b0b864", "#7c9858"), Tones("#b8cc58", "#4c7c3c", "#1c4030")
    swarm = (
        (152, 56, 0.9),
        (170, 42, 0.7),
        (178, 64, 1.15),
        (200, 52, 0.8),
        (216, 76, 1),
        (160, 76, 0.6),
        (226, 104, 0.7),
        (90, 42, 0.7),
        (40, 92, 0.7),
    )
    apples = (
        form(oval(x, y, 3, 3), "#e04838", depth=1.2) for x, y in scatter(rng, (4, 6, 84, 32), 8)
    )
    return group(
        card_sky("#78a488", "#e8d888", "#ffe8a8", horizon=110),
        sun(186, 56, 12, "#fff0a0"),
        *(oak(rng, x, 122, h, far) for x, h in ((60, 66), (146, 44), (228, 62))),
        masonry(
            rng, "M0 108H240V140H0Z", (0, 108, 240, 140), Tones("#f0d098", "#c09868", "#846450"), 7
        ),
        rect(0, 134, 240, 46, fade("#a8b450", "#24442c")),
        rays(rng, 186, 56, 190, "#fff6c0", 0.25),
        form(tube("4 160 10, 12 90 7, 8 40 6, 0 0 5"), "#584034"),
        form(tube("10 62 4, 34 30 3, 90 8 1"), "#584034", depth=2),
        foliage(rng, (-10, -8, 100, 22), 30, 12, near),
        foliage(rng, (196, -10, 250, 10), 10, 11, near),
        *apples,
        _skep(36, 134, 0.44),
        lit("#fff6c0", 0.8, -0.8, _keeper()),
        *(_bee(*bee) for bee in swarm),
        heather(rng, (-4, 178, 56, 192), 20, 28),
        heather(rng, (140, 180, 244, 194), 30, 26),
    )


drawings = PORTRAIT.series("highlands", _beekeeper)
