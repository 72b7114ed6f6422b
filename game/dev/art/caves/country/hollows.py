"""The landmarks of the caves that nobody dug."""

from game.core.rng import Rng
from game.dev.art.caves.country.parts import crag, crystals, floor
from game.dev.art.caves.scenes.hollows import glowing_leaf
from game.dev.art.caves.scenes.props import cave_fern, roots
from game.dev.art.kit.cave.rock import crystal
from game.dev.art.kit.diorama import bush
from game.dev.art.kit.landmarks import landmarks
from game.dev.art.kit.paint import Tones, fade, glow, halo, inside, line, sheer
from game.dev.art.kit.palette import WOOD
from game.dev.art.kit.props.lights import candle
from game.dev.art.kit.scenery.sky import motes
from game.dev.art.kit.shading.studio import glint, solid
from game.dev.art.kit.shapes import polar, through
from game.dev.art.kit.svg import ellipse, path, placed, rect
from game.dev.art.kit.woods.glade import LEAF
from game.dev.art.kit.woods.growth import flower

AMETHYST = Tones("#f4dcff", "#a868e8", "#4c2890")
_HUSK = Tones("#e0d0e8", "#88749c", "#382850")
_GREY = Tones("#e0e8f0", "#8494ac", "#2c3450")


def _root_hall(rng: Rng) -> list[str]:
    mossy = Tones("#b8e090", "#4c8460", "#18343c")
    far = Tones("#68b890", "#28745c", "#143c38")
    spread = (
        (-22, 168, 190),
        (22, 12, 190),
        (-14, 132, 170),
        (14, 50, 170),
        (0, 92, 120),
        (-34, 176, 130),
        (34, 4, 130),
    )
    leaves = (76, 108, -50, "#ff90b8"), (124, 110, 40, "#80f090"), (100, 124, 110, "#ffd860")
    bole = "M68 46Q88 36 87 14H113Q112 36 132 46L112 43L101 52L90 43Z"
    return [
        floor(rng, mossy),
        crag(
            rng,
            "14 122, 20 66, 48 34, 100 26, 152 34, 180 66, 186 122",
            mossy,
            rect(16, 16, 170, 110, fade("#0c2828", "#288060")),
            glow(100, 100, 76, "#d0ffa0", 1, 0.7),
            placed(
                0, 30, *(roots(rng, (x, 0), 90, 150, 7, far) for x in range(70, 350, 44)), scale=0.5
            ),
        ),
        placed(
            100,
            38,
            *(roots(rng, (x, 0), turn, length, 19, WOOD) for x, turn, length in spread),
            scale=0.5,
        ),
        solid(
            bole, WOOD, line("M92 14q2 14 -6 26M101 12v32M109 14q-1 14 6 26", WOOD.dark, 0.9, 0.7)
        ),
        *(bush(rng, x, y, r, LEAF) for x, y, r in ((78, 27, 16), (122, 27, 16), (100, 23, 17))),
        *(glowing_leaf(*each, 0.9) for each in leaves),
    ]


def _air_shaft(rng: Rng) -> list[str]:
    return [
        floor(rng, _GREY),
        crag(rng, "22 124, 40 84, 62 58, 72 14, 128 14, 138 56, 162 86, 178 124", _GREY),
        ellipse(100, 15, 29, 9, fade(*_GREY[:2]), stroke=_GREY.dark, stroke_width=1.2),
        ellipse(100, 15, 18, 5, fade("#98d8ff", "#ffffff")),
        path("M87 28H113L134 128H66Z", fade(sheer("#fffbe0", 0.95), sheer("#fff0b0", 0.35))),
        path("M95 28H105L114 128H86Z", fade("#ffffff", sheer("#ffffff", 0.1))),
        glow(100, 128, 62, "#ffe8a0", 0.9, 0.3),
        ellipse(100, 128, 34, 9, halo("#ffffff", "#fff4b8", "#ffd868")),
        *(
            cave_fern(100 + side * 42, 134, size, -90 + side * lean, side * 3, "#68c868")
            for side in (-1, 1)
            for size, lean in ((38, -6), (28, 30))
        ),
        line("M100 128q2 -8 0 -16", "#388848", 1.6),
        flower(100, 110, 8, "#ffffff"),
        motes(rng, (84, 44, 116, 100), 6, "#ffffff"),
    ]


def _geode(rng: Rng) -> list[str]:
    rim = [polar(100, 78, rng.uniform(48, 54), turn) for turn in range(0, 360, 24)]
    hollow = through([(x, min(y, 120)) for x, y in rim]) + "Z"
    prisms = (
        crystal(*polar(100, 78, r, turn), length * rng.uniform(0.7, 1.25), turn - 90, AMETHYST)
        for r, length, step in ((38, 20, 36), (56, 28, 26))
        for turn in range(r, 360 + r, step)
    )
    return [
        floor(rng, Tones("#c8a0f0", "#6c50a0", "#2c2050")),
        crag(rng, "44 126, 24 88, 34 38, 74 8, 126 8, 166 38, 176 88, 156 126", _HUSK),
        inside(hollow, path(hollow, halo("#fff0c0", "#b860d0", "#381868")), *prisms),
        line(hollow, AMETHYST.light, 2.4),
        glow(100, 80, 32, "#ffd890", 0.9),
        crystals(100, 128, 26, AMETHYST),
        candle(100, 104, 14, 1.5),
        crystals(38, 134, 42, AMETHYST),
        crystals(164, 136, 34, AMETHYST),
        glint(70, 52, 6),
        glint(130, 92, 5),
    ]


drawings = landmarks("caves", _root_hall, _air_shaft, _geode)
