"""Afternoon: he takes the chair, and she walks out."""

from game.core.rng import Rng
from game.dev.art.cast import minstrel, siblings
from game.dev.art.cast.minstrel import CLOAK, HOSE, LINEN
from game.dev.art.cast.siblings import darn, hair_bow
from game.dev.art.ending.props import chair, raised_finger, skein, song
from game.dev.art.kit.anatomy.profiles import LEATHER, SKIN, fist
from game.dev.art.kit.paint import INK, Tones, across, fade, glow, inside, line, sheer
from game.dev.art.kit.props.fixtures import cottage
from game.dev.art.kit.props.stonework import stone_wall
from game.dev.art.kit.scenery.moor import card_sky, flakes, ridge
from game.dev.art.kit.scenery.paper import PAPER_STORY
from game.dev.art.kit.scenery.plants import oak
from game.dev.art.kit.scenery.sky import sun
from game.dev.art.kit.shading.brush import form, limb, lit, shade
from game.dev.art.kit.shapes import arch
from game.dev.art.kit.strokes import dashed
from game.dev.art.kit.svg import flipped, group, path, placed, rect


def _enthroned() -> str:
    """He sits in the chair, about its origin."""
    shin = form("M1 -54H18Q21 -46 17 -34H5Q1 -44 1 -54Z", HOSE, depth=2) + form(
        "M4 -36H18L17 -20Q22 -14 16 -13H6Q2 -14 5 -20Z",
        LEATHER,
        line("M4 -32H18", "#a87c58", 3),
        depth=2,
    )
    knee = form(
        "M2 -58H15Q20 -54 19 -46L17 -34H5L3 -46Z",
        "#585078",
        shade("M2 -45Q11 -41 20 -45V-34H2Z"),
        depth=2,
    )
    hem = form("M-14 -62H14L19 -54Q10 -58 0 -52Q-10 -58 -19 -54Z", minstrel.COAT, depth=1)
    return group(
        form("M-12 -98Q-24 -94 -24 -56H24Q24 -94 12 -98Z", CLOAK),
        form(
            "M-8 -98H8Q18 -96 17 -84L13 -64L19 -48H-19L-13 -64L-17 -84Q-18 -96 -8 -98Z",
            minstrel.COAT,
            line("M-14 -64H14", "#3a2226", 4),
            darn(-6, -76, "#8a6c48", 10),
        ),
        shin,
        flipped(shin),
        knee,
        flipped(knee),
        hem,
        limb("-16 -90 5, -25 -76 4.6, -28 -68 3.6", LINEN),
        fist(-29, -63, 90, 0.66),
        limb("16 -90 5, 26 -72 4.8, 36 -66 3.6", LINEN),
        siblings.bare_head(0, -114, 5, 0.8),
        placed(0, -96, minstrel.scarf(1, 0, "6 4 4, 10 20 5, 6 34 4, 9 44 1"), scale=0.7),
        glow(38, -82, 13, "#fff4c8", 0.8),
        raised_finger(40, -70, 1, SKIN, 8),
    )


def _tenth_cantor(rng: Rng) -> str:
    door = arch(184, 146, 68, 130)
    afternoon = group(
        card_sky("#4c98d8", "#a8d8ec", "#fff4c8", horizon=104),
        sun(204, 74, 6, "#fff0b0"),
        ridge(rng, "100 100 100 100 92 84 100 90", "#8ca8c8", "#c8dcc8"),
        ridge(rng, "110 110 110 110 112 104 110", "#b8d064", "#68a048", 0.03),
        placed(162, 112, cottage(), scale=0.34),
        line("M166 98q-3 -5 1 -9t0 -9", "#ffffff", 1.2, 0.7),
        oak(rng, 211, 116, 22, Tones("#d8e880", "#68a048", "#2c6444")),
        path("M166 146Q200 124 186 110Q210 122 204 146Z", "#fce8b0"),
        flakes(rng, (150, 120, 220, 146), 40, 1.1, "#ffffff"),
        skein(204, 50, 0.24, "#ffffff"),
    )
    keyhole = "M228 86a2.2 2.2 0 1 1 2 0l1.4 6h-4.8Z"
    hat = group(
        form(
            "M-6 -7C-14 -26 -34 -30 -52 -18L-40 -19L-42 -13L-30 -17L-30 -11L-20 -14Z",
            "#fbf0da",
            depth=1.6,
        ),
        form(
            "M-16 0Q-18 -14 -9 -21Q-3 -17 5 -19Q12 -12 13 -2Z",
            CLOAK,
            line("M-17 -6Q-2 -11 13 -8", "#f2b35c", 3),
            depth=3,
        ),
        form("M-31 7Q-22 -5 -2 -6Q16 -8 31 -3Q18 2 2 1Q-16 1 -31 7Z", CLOAK, depth=2),
    )
    return group(
        stone_wall(rng, "#301c30", "#5c3438"),
        glow(176, 90, 150, "#f8a048", 0.75),
        path(arch(66, 146, 96, 144), fade("#1c1028", "#40243c"), stroke="#84543f", stroke_width=4),
        glow(70, 66, 60, "#ffb860", 0.7),
        rect(0, 146, 240, 34, fade("#5c3838", "#24142c")),
        line("M0 154H240M0 166H240M130 146L110 180M170 146L166 180M210 146L222 180", INK, 0.5, 0.4),
        line(door, "#58342c", 13),
        dashed(door, "#d09c68", 11, 10, 0.9),
        inside(door, afternoon),
        path("M150 146H218L196 180H40Z", fade("#ffe8a8f0", "#ffc87060")),
        path("M178 146H192L150 180H122Z", "#54303c", fill_opacity=0.55),
        form(
            "M218 146V62Q220 34 240 16V162Z",
            "#7a482c",
            line("M225 36V152M233 20V158", INK, 0.5, 0.5),
            line("M218 68L240 58M218 126L240 134", "#2c2030", 3),
            depth=2,
        ),
        path("M224.6 78h9v18h-9Z", "#d8a048"),
        path(keyhole, INK),
        path("M152 60L30 130V170L150 146Z", across(sheer("#ffe0a0"), sheer("#ffe0a0", 0.24))),
        lit("#fff8d8", 0.6, -0.4, placed(185, 146, siblings.wren_walking(), scale=0.4)),
        lit(
            "#ffe8b0",
            0.8,
            -0.3,
            placed(
                66,
                174,
                chair("#c0a898"),
                hair_bow(-33, -44, 0.55, 0),
                _enthroned(),
                placed(-27, -137, hat, turn=-24, scale=0.6),
                scale=1.04,
            ),
            minstrel.lute(12, 156, 6, 0.56),
        ),
        song(
            [(74, 64), (100, 68), (120, 44), (136, 14), (172, 18), (206, 10), (222, -12)],
            "#ffb848",
            0.6,
            7,
            8,
        ),
        flakes(rng, (100, 50, 170, 150), 40, 0.6, "#fff4d0"),
    )


drawings = PAPER_STORY.series("ending", _tenth_cantor)
