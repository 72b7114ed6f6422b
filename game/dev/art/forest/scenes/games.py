"""The places where the children play."""

from game.core.rng import Rng
from game.dev.art.forest.scenes.props import bow, ripples_of_sound
from game.dev.art.kit.anatomy.profiles import boot
from game.dev.art.kit.paint import INK, Tones, glow, line
from game.dev.art.kit.props.fixtures import timber
from game.dev.art.kit.props.music import note
from game.dev.art.kit.shading.brush import form, shade
from game.dev.art.kit.shapes import data, oval, polar, rounded, through
from game.dev.art.kit.strokes import twine
from game.dev.art.kit.svg import ellipse, group, path, placed
from game.dev.art.kit.woods import glade
from game.dev.art.kit.woods.leaves import AUTUMN, GOLD, PINK, fern_clump, rising, row, treetop
from game.dev.art.kit.woods.timber import grown_limbs

LACE_KNOT = "m0 0c-16 -14 -18 8 0 0c16 -14 18 8 0 0l7 11m-7 -11l-8 10"


def _rope_swing(rng: Rng) -> str:
    light = glade.Light("#fffbd8", "#ffd078", "#4c8a70", "#10303c", "#4c8a40")
    seat = form(
        "M-40 -3L-30 -11H44L36 -3V5H-40Z",
        "#c8884c",
        shade("M-40 -3H36L44 -11V5H-40Z", 0.4),
        depth=2,
    )
    return group(
        glade.depths(rng, light, 370, gap=90),
        glade.wood_floor(rng, light, x=350),
        glade.sunbeams(light, 430, -90),
        ellipse(326, 243, 62, 7, "#c8a060", opacity=0.6),
        glade.ground_shadow(356, 243, 34),
        line("M236 182Q276 208 322 204M254 176Q282 192 312 191", "#fffbe0", 1.4, 0.7),
        grown_limbs(
            rng,
            glade.BARK._replace(mid="#6c4838"),
            "268 250 1, 204 238 12, 150 200 26",
            "150 130 24, 206 66 19, 300 58 13, 400 44 9, 490 60 2",
            "140 240 66, 140 206 40, 152 130 34, 124 50 34, 110 -20 40",
        ),
        twine("M288 70L332 194M346 64L396 180", "#f0d8a0", 3),
        twine(
            "M284 46q-4 14 2 27M290 46q-4 14 2 27M342 41q-4 13 2 25M348 40q-4 13 2 25", "#f0d8a0", 3
        ),
        placed(362, 193, seat, turn=-13, scale=1.1),
        bow(380, 143, 1.15, 30),
        treetop(
            rng,
            row(rng, [(40, 40), (170, 14), (320, 8), (430, 18), (510, 50)], 15, 8),
            42,
            glade.LEAF._replace(mid="#2c7c4c"),
        ),
        fern_clump(98, 262, 60, "#80c060", light.deep),
        glade.pillars(rng, light, (622, 262, 30, -10)),
        rising(rng, (400, 80, 540, 220), 11, 11, ("#e8783c", "#c8503c", "#68a840")),
        glade.eaves(rng, light, drop=40),
    )


def wrapped_sweet() -> list[str]:
    return [
        glow(326, 226, 30, "#fff0c0", 0.7),
        form("M312 224l-11 -6v14ZM340 224l11 -7v14Z", PINK, depth=1),
        form(
            oval(326, 225, 15, 9), PINK, line("M318 216l5 18M329 216l5 18", "#ffffff", 3), depth=2
        ),
    ]


def _snare_line(rng: Rng) -> str:
    light = glade.Light("#ffe090", "#d08848", "#5c4438", "#1c1420", "#6c5830")
    rust = Tones("#ffd070", "#c8602c", "#582434")
    laces = (
        ("M352 58L364 104", "#f4e8d0", 364, 104),
        ("M364 104L376 148", "#e5484c", 376, 148),
        ("M376 148L394 222", "#58c0d0", 387, 192),
        (oval(330, 230, 62, 14), "#f4e8d0", 0, 0),
        ("M394 228Q414 238 436 232", "#e5484c", 394, 226),
        ("M436 232Q470 236 500 214", "#58c0d0", 436, 232),
    )
    return group(
        glade.depths(rng, light, 340),
        glade.wood_floor(rng, light),
        glade.sunbeams(light, 420, -70),
        glade.ground_shadow(230, 244, 60),
        grown_limbs(
            rng,
            glade.BARK,
            "250 70 4, 236 40 3, 246 14 1",
            "206 242 17, 206 220 10, 196 130 8, 244 48 6, 318 34 4, 354 60 2",
        ),
        treetop(rng, [(196, 84), (240, 26), (290, 24), (214, 50), (334, 28)], 27, rust),
        timber("M394 238L398 208l-10 5", 5, glade.BARK),
        *(twine(d, colour, 3) for d, colour, _, _ in laces),
        *(
            twine(data("M", x, y, LACE_KNOT), colour, 1.8)
            for _, colour, x, y in laces[:3] + laces[4:]
        ),
        *wrapped_sweet(),
        *(
            boot(x, y, turn, colour, size)
            for x, y, turn, colour, size in (
                (142, 252, -8, "#8a5438", 0.7),
                (236, 256, 10, "#5c6c88", 0.62),
                (262, 260, -4, "#a86040", 0.5),
            )
        ),
        treetop(
            rng, [(530, 204), (496, 196), (560, 226), (506, 226)], 38, rust._replace(mid="#8c4428")
        ),
        *(
            ellipse(x, 204, 3, 3.8, "#fff8e0", stroke=INK, stroke_width=1.6)
            + ellipse(x - 1, 204, 1.6, 2, INK)
            for x in (490, 501)
        ),
        glade.pillars(rng, light, (36, 262, 36, -12), (618, 258, 30, 16)),
        rising(rng, (390, 60, 520, 170), 9, 10, AUTUMN[:2]),
        glade.eaves(rng, light),
    )


def stone_with_steps(rng: Rng, light: glade.Light) -> list[str]:
    stone = "#8890b0"
    spiral = through(rounded([polar(322, 196, 2 + at * 1.1, at * 45) for at in range(22)], 1))
    palm = "M0 0v-2M-3 -2l-4 -5M-2 -4l-2 -8M1 -4v-9M3 -3l3 -8M3 0l6 -3"
    hands = (
        (254, 196, PINK),
        (276, 216, GOLD),
        (368, 192, GOLD),
        (392, 210, PINK),
        (284, 186, "#ffffff"),
        (362, 220, "#ffffff"),
    )
    return [
        form(
            "M216 158L206 184L214 204L208 232L250 244L300 241L350 248L424 238L438 208"
            "L428 190L434 156Z",
            stone,
            shade("M390 170L404 200L392 250H446V160Z", 0.25),
            shade("M200 214L246 226L300 244H200Z", 0.25),
            line("M240 166l8 30l-6 34M410 166l-6 18l8 20", INK, 1.2, 0.6),
            shade("M200 150H440V172Q320 192 200 172Z", 0.45),
            glow(322, 200, 46, "#80f0ff", 0.7),
            depth=9,
        ),
        form(
            "M204 156L222 142L268 138L296 132L372 135L424 144L442 158L420 169L376 171"
            "L350 178L286 174L256 176L212 167Z",
            "#c0d0e0",
            shade("M200 156Q320 174 444 156V190H200Z", 0.3),
            glow(320, 148, 80, "#ffffff", 1, 0.2),
        ),
        placed(0, 8, line(spiral, "#e0ffff", 2.4)),
        *(
            placed(
                x,
                y + 6,
                line(palm, colour, 2.2),
                ellipse(0, -1, 4, 3.6, colour),
                turn=rng.uniform(-24, 24),
            )
            for x, y, colour in hands
        ),
        form(
            "M184 238L188 192Q210 184 232 192L238 242Z",
            stone,
            path("M184 186H236V197Q210 202 184 197Z", "#c0d0e0"),
        ),
        form(
            "M150 246L156 220Q178 212 202 220L208 248Q180 254 150 246Z",
            stone,
            path("M150 214H206V225Q180 230 150 225Z", "#c0d0e0"),
        ),
        treetop(
            rng,
            [(428, 232), (452, 238), (424, 164), (434, 178), (406, 170)],
            17,
            light.leaves()._replace(mid="#2c8870"),
        ),
        fern_clump(244, 252, 26, "#68d0b0", light.mid),
    ]


def _calling_stone(rng: Rng) -> str:
    light = glade.Light("#e0ffff", "#58b8e0", "#20488c", "#0c1434", "#205868")
    calls = (
        (252, 96, GOLD),
        (292, 58, PINK),
        (352, 50, "#a0ffd0"),
        (396, 92, GOLD),
        (322, 112, "#ffffff"),
        (200, 62, "#a0ffd0"),
        (446, 56, PINK),
    )
    return group(
        glade.depths(rng, light._replace(glow="#90e0f0"), gap=80, bow=-30),
        glade.wood_floor(rng, light),
        ripples_of_sound(320, 124, (34, 62, 94, 132, 176), "#ffffff"),
        glade.ground_shadow(320, 242, 150),
        *stone_with_steps(rng, light),
        *(note(x, y, colour, 1.9, rng.uniform(-14, 14)) for x, y, colour in calls),
        glade.pillars(rng, light, (50, 254, 28, -46), (592, 258, 30, 44)),
        glade.fireflies(rng, (120, 100, 520, 250), 16, "#b0f8ff"),
        glade.eaves(rng, light, drop=36),
    )


drawings = glade.WOOD_PLACE.series("forest", _rope_swing, _snare_line, _calling_stone)
