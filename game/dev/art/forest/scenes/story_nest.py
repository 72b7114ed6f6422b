"""The plates of the way to the middle of the dream."""

from game.core.rng import Rng
from game.dev.art.cast import minstrel
from game.dev.art.forest.enemies.owl import moon_owl
from game.dev.art.forest.scenes.cast import hummer, urchin, urchin_head
from game.dev.art.forest.scenes.props import WICK, bow, weave
from game.dev.art.kit.anatomy.child import BROWN, FAIR, FRINGE, MOP, PARTED, TAN
from game.dev.art.kit.anatomy.profiles import SOFT, face
from game.dev.art.kit.paint import INK, Tones, fade, glow, halo, line, mix, soft
from game.dev.art.kit.palette import WREN_GREEN
from game.dev.art.kit.props.music import Ribbon
from game.dev.art.kit.scenery.sky import stars
from game.dev.art.kit.shading.brush import form, lit, shade
from game.dev.art.kit.shading.reliefs import RELIEFS
from game.dev.art.kit.shapes import data, oval, scatter
from game.dev.art.kit.strokes import twine
from game.dev.art.kit.svg import ellipse, group, path, placed
from game.dev.art.kit.woods import glade
from game.dev.art.kit.woods.leaves import (
    GOLD,
    fern_clump,
    leaf,
    rising,
    row,
    tall_toadstool,
    treetop,
)
from game.dev.art.kit.woods.timber import briar, grown_limbs

_THREADS = WICK, WICK, "#c89860", "#a87048", "#40b868"


def _wood_turns(rng: Rng) -> str:
    light = glade.Light("#ffc8b0", "#d05880", "#50245c", "#160c28", "#2c6058")
    canes, thorn = Tones("#e87890", "#58244c", "#200c28"), "#ffc8b0"
    green = Tones("#90d090", "#286858", "#142c3c")
    locks = row(rng, [(300, 244), (230, 246), (176, 210), (174, 150)], 9)
    locks += row(rng, [(272, 222), (226, 210), (200, 180)], 5, 3)
    locks += [(244, 194), (230, 172), (188, 132), (214, 152), (204, 124)]
    return group(
        # The whole wood tips as she turns, so it is drawn larger than the plate.
        placed(
            -50,
            -130,
            glade.depths(rng, light, 330, 250),
            glade.wood_floor(rng, light, 250),
            turn=14,
            scale=1.2,
        ),
        placed(278, 176, face(SOFT, "#a8cc90", "#285040"), turn=-66, scale=5),
        treetop(rng, row(rng, [(490, 190), (410, 226), (350, 262), (490, 270)], 10), 48, green),
        treetop(rng, row(rng, [(170, 170), (160, 230), (230, 256), (310, 262)], 9), 44, green),
        treetop(rng, locks, 30, Tones("#f0b870", "#98582c", "#48283c")),
        bow(196, 180, 1.3, 20),
        path("M-10 290Q200 270 490 330V360H-10Z", fade("#40284c", light.deep)),
        lit("#ffc8b0", 1.2, -0.8, placed(96, 318, minstrel.climbing(), scale=0.56, turn=-6)),
        form("M104 322L110 300L136 296L150 322Z", "#584060"),
        briar(
            rng, "190 370 10, 170 290 8, 250 250 7, 330 290 5, 300 330 3, 268 306 1", canes, thorn
        ),
        briar(rng, "300 370 11, 400 310 9, 466 200 8, 430 90 6, 370 80 3, 384 122 1", canes, thorn),
        briar(rng, "490 350 9, 400 270 7, 330 330 6, 220 340 4, 150 330 1", canes, thorn),
        briar(rng, "10 370 10, -4 230 9, 40 100 7, 130 40 5, 180 66 3, 150 90 1", canes, thorn),
        rising(rng, (200, 14, 400, 80), 7, 12, ("#ffb0a0", "#78b880")),
    )


def _egg(rng: Rng) -> str:
    """150 tall, on the origin. What is inside shows only as the red of its gape."""
    shell = "M0 -150C36 -150 58 -92 58 -56C58 -18 32 0 0 0S-58 -18 -58 -56C-58 -92 -36 -150 0 -150Z"
    speckles = "".join(
        oval(round(x), round(y), size := round(rng.uniform(0.8, 3.4), 1), size * 0.8)
        for x, y in scatter(rng, (-58, -150, 58, -10), 80)
    )
    gap = "M-44 -96L-28 -88L-19 -104L-6 -92L7 -110L18 -94L36 -102L19 -86L8 -95L-4 -76L-18 -93"
    gap += "L-27 -82Z"
    cracks = "M7 -110l-4 -12l7 -8l-3 -10M-4 -76l7 11l-6 9l5 12M3 -65l13 3M36 -102l14 8M-44 -96l-8 3"
    return form(
        shell,
        "#c8ece0",
        glow(-30, -10, 90, "#40386c", 0.6),
        glow(22, -116, 40, "#ffffff", 0.8),
        path(speckles, "#6c4048", opacity=0.7),
        glow(-2, -92, 48, "#ff9048", 0.55, 0.6),
        line(cracks, "#381428", 1.4),
        path(gap, halo(GOLD, "#f04830", "#701830"), stroke="#381428", stroke_width=1.4),
        depth=9,
    )


def _the_nest(rng: Rng) -> str:
    light = glade.Light("#fff0c0", "#d8a060", "#50405c", "#181428", "#3c7040")
    grey = Tones("#fff4d8", "#a09488", "#484058")
    far = Tones("#d8c0a0", "#786c70", "#383048")
    # The chair is turned to the left, towards those who have come to it.
    back = "M288 214L296 62L290 36L308 46Q322 22 348 8Q374 24 386 50L406 42L398 70L394 222Z"
    grain = "M308 200L311 64Q324 38 348 24Q372 40 382 68L380 210M390 90q-4 40 -2 90M348 30v30"
    grain += "M362 56q-8 26 0 44t-2 60M372 70q-4 20 1 40M330 50q-5 16 -2 34"
    grain += "M350 84q-7 10 0 22q6 -12 0 -22"
    children = (
        (62, 326, "#e0a838", FAIR, "#d86a28", MOP),
        (84, 334, "#d85888", BROWN, "#2c1c28", FRINGE),
        (44, 336, "#58a860", TAN, "#e8c878", PARTED),
    )
    visitors = (
        placed(
            x,
            y - 27,
            urchin(smock, skin, placed(0, 0, urchin_head(skin, locks, cut, "round"), turn=-20)),
            scale=0.26,
        )
        for x, y, smock, skin, locks, cut in children
    )
    return group(
        glade.depths(rng, light, 170, 286, gap=120),
        glade.wood_floor(rng, light, 286, 150),
        glade.sunbeams(light, 150, -70, 330, 0.3),
        glade.ground_shadow(320, 322, 110),
        grown_limbs(
            rng,
            far,
            "300 308 15, 298 280 9, 298 220 10",
            "184 318 1, 210 308 6, 218 280 8",
            "218 314 15, 220 280 9, 214 220 10, 204 150 8, 250 138 7, 298 126 6",
            "298 96 7, 260 70 5, 236 30 2",
            side=-1,
        ),
        grown_limbs(rng, grey, "390 120 9, 426 94 6, 432 56 2", side=-1),
        form(
            back,
            grey.mid,
            glow(320, 60, 70, light.glow, 0.5),
            line(grain, grey.dark, 1.4, 0.7),
            depth=8,
        ),
        treetop(
            rng, [(226, 30), (256, 46), (266, 18), (456, 40), (428, 58), (470, 76)], 30, glade.LEAF
        ),
        grown_limbs(
            rng,
            grey,
            "462 330 1, 414 320 8, 392 280 11",
            "390 326 22, 390 290 13, 390 214 13",
            "226 342 1, 270 332 8, 290 290 11",
            "352 344 1, 312 334 8, 292 290 11",
            "292 338 21, 292 300 12, 288 236 14",
            side=-1,
        ),
        form(
            "M196 222L290 204L404 214V234L290 254L198 238Z",
            "#c8b8a0",
            shade("M190 222L290 236L410 213V260H190Z", 0.35),
            line("M204 230l70 12M304 243l86 -15", grey.dark, 1, 0.6),
        ),
        ellipse(292, 190, 84, 15, "#3c2830", stroke="#c8a878", stroke_width=5),
        placed(292, 218, _egg(rng), scale=1.04, turn=-7),
        weave(rng, 292, 188, 88, 48, _THREADS),
        grown_limbs(rng, grey, "372 226 9, 366 196 7, 364 160 7, 396 140 5"),
        bow(372, 186, 0.9),
        twine("M240 216q-10 24 0 44t-4 36M336 222q10 20 2 36t6 28", WICK, 1.8),
        line("M214 204Q176 216 180 268T127 297M322 226q-8 22 0 42", WREN_GREEN, 1.6),
        *(leaf(x, y, 20, turn, "#68c860") for x, y, turn in ((212, 176, -60), (400, 262, 50))),
        glow(90, 326, 90, GOLD, 0.5, 0.3),
        glade.ground_shadow(118, 330, 14),
        *(glade.ground_shadow(x, y, 9) for x, y, *_ in children),
        lit(light.glow, 0.6, -0.5, *visitors, placed(118, 330, minstrel.standing(), scale=0.24)),
        fern_clump(462, 368, 70, "#389068", light.deep),
        treetop(rng, row(rng, [(-10, 80), (16, 16), (110, -14)], 7), 48, light.leaves(0.6)),
        rising(rng, (50, 100, 170, 240), 6, 10),
        glade.fireflies(rng, (30, 120, 460, 310), 18),
    )


def _small_bird(rng: Rng) -> str:
    light = glade.Light("#7080c0", "#34448c", "#182050", "#080a20", "#204860")
    bars = "".join(data("M", x, "0V-70Q", x, "-108 0 -112") for x in (-40, -27, -13, 0, 13, 27, 40))
    bars += "M-40 -70Q0 -62 40 -70M-40 -14L-72 -6V-56L-40 -62M-51 -11V-60M-62 -8V-58" + oval(
        0, -120, 7, 7
    )
    cage = (
        line(bars, INK, 4)
        + line(bars, "#d8a850", 2)
        + form("M-46 -4Q0 4 46 -4V8Q0 16 -46 8Z", "#c89040")
    )
    return group(
        RELIEFS,
        glade.air(light, 340, 60),
        stars(rng, (0, 0, 480, 220), 44, 1.3),
        grown_limbs(rng, light.bark(0.5), "490 170 11, 420 166 7, 380 156 3"),
        placed(262, -8, moon_owl(), scale=0.62),
        treetop(
            rng, row(rng, [(-10, 20), (10, 200), (120, 260), (490, 240)], 13), 50, light.leaves(0.4)
        ),
        ellipse(200, 286, 210, 52, halo("#ffe0a0", "#b87848", "#40283c")),
        line(oval(200, 286, 206, 50), "#8a6850", 9),
        path(
            oval(200, 286, 206, 50) + oval(204, 290, 184, 42),
            stroke=WICK,
            stroke_width=3,
            stroke_dasharray="50 22",
            opacity=0.6,
        ),
        placed(352, 288, cage, scale=0.8, turn=4),
        glow(180, 216, 150, GOLD, 0.6),
        placed(166, 238, hummer(), scale=1.4),
        Ribbon(
            [(258, 172), (292, 140), (250, 100), (180, 112), (130, 70), (170, 24)],
            (1, 9, 12, 4),
            "#b8ff90",
            3,
        ).drawn(6, 1.5),
        weave(rng, 200, 286, 226, 130, _THREADS),
    )


def _bare_feet(rng: Rng) -> str:
    light = glade.Light("#b8f0c8", "#388878", "#144048", "#081420")
    bark = Tones("#d8b078", "#54443c", "#1c1c2c")
    way = "M176 190Q180 70 250 54Q320 70 326 190Z"
    sole = "M-5 16Q-9 8 -7 -2Q-11 -14 -2 -16Q10 -17 8 -6Q1 2 4 12Q3 21 -5 16Z"
    toes = (
        oval(6, -22, 3.4, 3.8)
        + oval(0, -22.5, 2.2, 2.6)
        + oval(-4.6, -21, 2, 2.3)
        + oval(-8.4, -18, 1.7, 2)
        + oval(-11, -14, 1.4, 1.6)
    )
    steps = (
        (176, 330, -8),
        (246, 306, 26),
        (212, 272, 4),
        (276, 256, 30),
        (262, 230, -26),
        (278, 214, -14),
        (240, 202, -20),
        (256, 188, 6),
    )
    prints = []
    for at, (x, y, turn) in enumerate(steps):
        size = 1.5 * 0.85**at
        mark = path(
            sole + toes, "#fff0b8", transform=f"rotate({turn}) scale({-1 if at % 2 else 1} 1)"
        )
        prints += [
            glow(x, y, size * 38, GOLD, 0.45, 0.7),
            group(mark, transform=f"translate({x} {y}) scale({data(size, size * 0.72)})"),
        ]
    throat = (
        path(
            oval(251, 130 + at * 13, 72 - at * 12, 72 - at * 11),
            mix("#140c20", "#f09040", (at / 4) ** 2),
        )
        for at in range(5)
    )
    return group(
        glade.depths(rng, light, 240, 150),
        glade.wood_floor(rng, light, 150, 250),
        grown_limbs(rng, bark, "250 150 150, 250 60 104, 250 -20 96"),
        treetop(rng, [(100, 176), (146, 186), (356, 186), (400, 174)], 36, light.leaves(0.4)),
        path(way, "#140c20"),
        group(*throat, filter=soft(2)),
        path("M150 200Q250 168 350 200L380 240H120Z", fade("#5c4c38", "#2c483c00")),
        ellipse(250, 210, 130, 28, halo("#4c4834", "#4c4834", "#2c483c00")),
        glow(250, 178, 70, "#ffb04c", 0.7, 0.5),
        grown_limbs(
            rng,
            bark,
            "-10 220 6, 90 180 18, 160 90 30, 170 -20 34",
            "40 300 1, 90 240 11, 168 200 19, 170 90 24, 250 20 26, 250 -20 26",
        ),
        grown_limbs(
            rng,
            bark,
            "490 210 6, 400 176 18, 340 90 30, 330 -20 34",
            "460 306 1, 410 244 11, 332 204 19, 334 90 24, 256 24 24, 240 -20 22",
            side=-1,
        ),
        line("M226 66q-6 18 2 30M250 58q6 14 -1 26M276 68q6 16 0 32", bark.mid, 2),
        line("M322 150q-20 6 -16 22t-12 16", WREN_GREEN, 1.6),
        *prints,
        treetop(rng, [(10, 10), (70, 0), (0, 70), (430, 0), (480, 50)], 54, light.leaves(0.4)),
        tall_toadstool(110, 268, 34, "#e85878", -8, 0.3),
        tall_toadstool(378, 264, 26, "#e85878", 10, 0.3),
        fern_clump(20, 366, 110, "#389068", light.deep),
        fern_clump(456, 368, 104, "#389068", light.deep),
        glade.fireflies(rng, (60, 80, 420, 280), 16),
    )


drawings = glade.WOOD_STORY.series("forest", _wood_turns, _the_nest, _small_bird, _bare_feet)
