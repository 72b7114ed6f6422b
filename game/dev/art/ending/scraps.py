"""The places that can be spent: a field, a wave and the end of a dream."""

from game.core.rng import Rng
from game.dev.art.cast.crowd import CHILDREN
from game.dev.art.ending.ground import PAPER_PLACE, dawn_sky, last_ground, worn_scene
from game.dev.art.kit.paint import INK, Tones, fade, glow, inside, line, mix
from game.dev.art.kit.scenery.paper import adrift, piece, strand
from game.dev.art.kit.scenery.plants import foliage, sheaf, treeline
from game.dev.art.kit.scenery.sky import motes
from game.dev.art.kit.scenery.water import ripples
from game.dev.art.kit.shading.brush import form
from game.dev.art.kit.shapes import data, oval, scatter
from game.dev.art.kit.strokes import dots, locks
from game.dev.art.kit.svg import ellipse, path, placed


def barley(rng: Rng, y: float, left: float, right: float, h: float, colour: str) -> str:
    stalks = ears = awns = ""
    for x, base in scatter(rng, (left, y - 3, right, y + 3), round((right - left) * 9 / h)):
        x, top, lean = round(x), round(base - h * rng.uniform(0.7, 1)), h / 14
        stalks += data("M", x - 2, y, "L", x, top)
        ears += data("M", x, top, "l", round(lean, 1), -h // 5)
        awns += data("M", x, top, "l", round(lean * 3), -h // 2.6)
    return (
        line(stalks, mix(colour, "#54301c", 0.45), h / 44)
        + line(awns, "#fff0b8", 0.4)
        + line(ears, colour, h / 13)
    )


def _last_field(rng: Rng) -> str:
    hay = Tones("#fff0b0", "#e8b04c", "#8a5430")
    return worn_scene(
        rng,
        [(-10, 120, 160, 150), (660, 90, 170, 170)],
        "#886030",
        dawn_sky(rng, (240, 110), "#3c74b0", "#98c4d8", "#fff0c0"),
        adrift(rng, "#d0dcd0", (120, 90, 60), (470, 76, 44), (560, 130, 70)),
        path("M30 222Q120 160 320 156Q520 160 610 222Z", fade("#ffe490", "#d89838")),
        barley(rng, 182, 150, 490, 18, "#f8d878"),
        barley(rng, 202, 80, 560, 28, "#f8cc60"),
        last_ground(rng, "#b88c3c"),
        barley(rng, 226, 30, 262, 48, "#ffd868"),
        barley(rng, 226, 392, 610, 48, "#ffd868"),
        sheaf(316, 234, 104, hay),
        line(
            "M306 170L286 230M312 170L304 234M322 170L326 234M328 170L346 230M308 162L298 136"
            "M316 162V130M324 162L334 136",
            "#94602c",
            1.1,
        ),
        barley(rng, 150, 294, 338, 36, "#ffe080"),
        line("M303 166h26", "#b83c34", 5),
        strand("M384 238L356 112M370 174l14 -4", "#7a4c30", 4),
        form("M354 112Q396 92 432 132Q396 110 357 123Z", "#dce8f0", depth=2),
        dots(
            scatter(rng, (60, 196, 250, 226), 12) + scatter(rng, (400, 196, 580, 226), 12),
            "#e8403c",
            5,
        ),
    )


def breaker(rng: Rng) -> list[str]:
    """The one wave, 350 wide, which stands on (325, 226)."""
    wave = (
        "M150 222Q212 200 232 138C254 56 350 30 406 72Q438 100 416 130Q410 104 384 106"
        "C340 112 336 196 420 204Q470 206 500 222Q320 240 150 222Z"
    )
    flow = "".join(
        data(
            "M",
            180 + at * 34,
            "226C",
            270 + at * 16,
            190,
            226 + at * 22,
            60 + at * 12,
            380,
            70 + at * 7,
        )
        for at in range(5)
    )
    crest = (
        (250, 104, 7),
        (264, 84, 9),
        (282, 68, 11),
        (304, 58, 12),
        (328, 52, 14),
        (354, 52, 15),
        (380, 60, 16),
        (402, 74, 16),
        (418, 94, 14),
        (422, 114, 10),
        (416, 132, 6),
    )
    foam = "".join(
        oval(
            round(x + rng.uniform(-13, 9)),
            round(y + rng.uniform(-6, 14)),
            round(r * size),
            round(r * size),
        )
        for x, y, r in crest
        for size in (0.7, 0.55, 0.45, 0.4, 0.3, 0.3, 0.2, 0.2)
    )
    claws = locks("300 58 16, 350 54 30, 396 72 34, 420 104 28", 62, 5, 44)
    return [
        inside(
            wave,
            path(wave, fade("#68e0d0", "#1c90ac", "#184c84")),
            line(flow, "#c8fff0", 2, 0.5),
            line("M384 106C340 112 336 196 420 204", "#103c70", 22, 0.4),
            glow(300, 110, 60, "#d8ffd8", 0.5),
            path("M268 150q14 -16 28 -10l8 -8v16l-8 -4q-12 12 -28 6Z", "#143c68"),
        ),
        line(wave, "#143c5c", 1.2),
        piece(claws, "#e8fcfc"),
        line(foam, "#4c9cb8", 2),
        path(foam, fade("#ffffff", "#d8f4f4")),
    ]


def _scrap_of_sea(rng: Rng) -> str:
    wave = breaker(rng)
    return worn_scene(
        rng,
        [(10, 130, 210, 150), (650, 20, 170, 140)],
        "#806c68",
        dawn_sky(rng, (392, 160), "#b8688c", "#f8b0a0", "#fff0c8"),
        adrift(rng, "#f8c8b8", (540, 140, 60), (120, 80, 50)),
        line(
            "M0 200H640M40 192q10 -7 20 0t20 0t20 0t20 0t20 0M520 194q10 -7 20 0t20 0t20 0",
            "#9c7484",
            1,
        ),
        last_ground(rng, "#b8946c"),
        ellipse(324, 228, 200, 17, "#58b0b8", stroke="#ffffff", stroke_width=2.4),
        *wave,
        dots(scatter(rng, (410, 60, 470, 170), 26), "#ffffff", 3),
        ripples(rng, (150, 220, 500, 242), 22, 50, "#ffffff", 0.8),
    )


def _three_trees(rng: Rng) -> str:
    leaves = Tones("#c8f090", "#38a070", "#184454")
    trees = (
        form(
            data(
                "M",
                x - w * 1.5,
                "226Q",
                x - w * 0.4,
                200,
                x - w * 0.6,
                top + 50,
                "L",
                x - w * 1.8,
                top,
                "l",
                w * 0.6,
                -4,
                "L",
                x,
                top + 30,
                "L",
                x + w * 1.2,
                top - 4,
                "l",
                w * 0.6,
                4,
                "L",
                x + w * 0.6,
                top + 50,
                "Q",
                x + w * 0.4,
                200,
                x + w * 1.5,
                "226Z",
            ),
            "#6c4858",
            line(data("M", x - 3, "220q5 -40 0 -80M", x + 6, "214v-50"), INK, 1, 0.4),
            depth=6,
        )
        + foliage(rng, (x - 44, top - 28, x + 44, top + 18), 14, 30, leaves)
        for x, top, w in ((214, 100, 17), (428, 104, 17), (320, 62, 25))
    )
    rising = (
        placed(
            x,
            y,
            path("M0 0Q-5 -6 0 -13Q5 -6 0 0Z", rng.choice(("#f890b8", "#a8e080"))),
            turn=rng.below(60) - 30,
        )
        for x, y in scatter(rng, (140, 10, 500, 200), 26)
    )
    return worn_scene(
        rng,
        [(10, 110, 190, 170), (630, 110, 190, 170)],
        "#285850",
        dawn_sky(rng, (372, 164), "#484488", "#c088b0", "#ffe0b8"),
        treeline(rng, [(0, 226), (150, 216)], 130, "#6c7c94"),
        treeline(rng, [(490, 216), (640, 226)], 130, "#6c7c94"),
        last_ground(rng, "#388068"),
        *trees,
        *rising,
        glow(320, 214, 80, "#ffd870", 0.7, 0.6),
        *(
            placed(x, 240, CHILDREN[at].seated((320 - x) / 3), scale=1.25)
            for x, at in ((270, 3), (370, 4), (295, 2), (345, 1), (320, 0))
        ),
        motes(rng, (190, 130, 450, 220), 12, "#ffd860", 2),
    )


drawings = PAPER_PLACE.series("ending", _last_field, _scrap_of_sea, _three_trees)
