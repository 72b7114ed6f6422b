"""The plates of the way to the middle of the dream."""

from collections.abc import Iterator

from game.core.rng import Rng
from game.dev.art.forest.enemies.birds import moon_owl
from game.dev.art.forest.enemies.cuckoo import cuckoo
from game.dev.art.forest.scenes.cast import hummer
from game.dev.art.forest.scenes.glade import BARK, Light, air, depths, fireflies, floor, plates
from game.dev.art.forest.scenes.leaves import GOLD, GREEN, crown, fern, rising, row, toadstool
from game.dev.art.forest.scenes.props import WICK, bow, weave
from game.dev.art.forest.scenes.timber import briar, wood
from game.dev.art.highlands.enemies.brush import RELIEFS
from game.dev.art.highlands.people import minstrel
from game.dev.art.highlands.people.anatomy import SOFT, face
from game.dev.art.highlands.people.brush import INK, form, lit
from game.dev.art.highlands.things.stave import Ribbon
from game.dev.art.paint import Tones, fade, glow, halo, line, mix, soft
from game.dev.art.scenery.shapes import data, oval
from game.dev.art.scenery.sky import rays, stars
from game.dev.art.svg import Drawing, ellipse, group, path, placed

_THREADS = WICK, WICK, "#c89860", "#a87048", "#40b868"


def _wood_turns(rng: Rng) -> str:
    light = Light("#ffc8b0", "#d05880", "#50245c", "#160c28", "#2c6058")
    canes, thorn = Tones("#e87890", "#58244c", "#200c28"), "#ffc8b0"
    green = Tones("#90d090", "#286858", "#142c3c")
    locks = row(rng, [(300, 244), (230, 246), (176, 210), (174, 150)], 9)
    locks += row(rng, [(272, 222), (226, 210), (200, 180)], 5, 3)
    locks += [(244, 194), (230, 172), (188, 132), (214, 152), (204, 124)]
    return group(
        # The whole wood tips as she turns, so it is drawn larger than the plate.
        placed(-50, -130, depths(rng, light, 330, 250), floor(rng, light, 250), turn=14, scale=1.2),
        placed(278, 176, face(SOFT, "#a8cc90", "#285040"), turn=-66, scale=5),
        crown(rng, row(rng, [(490, 190), (410, 226), (350, 262), (490, 270)], 10), 48, green),
        crown(rng, row(rng, [(170, 170), (160, 230), (230, 256), (310, 262)], 9), 44, green),
        crown(rng, locks, 30, Tones("#f0b870", "#98582c", "#48283c")),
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


def _the_nest(rng: Rng) -> str:
    light = Light("#fff4c0", "#d8a858", "#48604c", "#142028", "#3c7040")
    bark = BARK._replace(mid="#6c4838")
    return group(
        RELIEFS,
        air(light, 220, 110),
        rays(rng, 200, 90, 340, light.glow, 0.3),
        crown(
            rng,
            row(rng, [(-10, 290), (200, 340), (490, 290)], 10, 12),
            60,
            Tones(light.haze, light.mid, light.mid),
        ),
        wood(
            rng,
            bark,
            "470 380 40, 462 200 30, 490 -10 28",
            "500 350 36, 320 322 25, 160 336 17, -10 316 9",
        ),
        placed(142, -2, cuckoo(), scale=1.04),
        weave(rng, 312, 262, 112, 62, _THREADS),
        line("M214 288q-14 20 -2 36t-8 34M400 296q16 18 4 34t8 30", GREEN, 1.6),
        lit(light.glow, 1, -0.8, placed(84, 316, minstrel.standing(), scale=0.46)),
        crown(
            rng,
            [*row(rng, [(-10, 100), (20, 20), (130, -14)], 7), (440, -4), (484, 30)],
            52,
            light.leaves(0.4),
        ),
        rising(rng, (50, 90, 150, 190), 5, 12),
    )


def _small_bird(rng: Rng) -> str:
    light = Light("#7080c0", "#34448c", "#182050", "#080a20", "#204860")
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
        air(light, 340, 60),
        stars(rng, (0, 0, 480, 220), 44, 1.3),
        wood(rng, light.bark(0.5), "490 170 11, 420 166 7, 380 156 3"),
        placed(262, -8, moon_owl(), scale=0.62),
        crown(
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
    light = Light("#b8f0c8", "#388878", "#144048", "#081420")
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
        depths(rng, light, 240, 150),
        floor(rng, light, 150, 250),
        wood(rng, bark, "250 150 150, 250 60 104, 250 -20 96"),
        crown(rng, [(100, 176), (146, 186), (356, 186), (400, 174)], 36, light.leaves(0.4)),
        path(way, "#140c20"),
        group(*throat, filter=soft(2)),
        path("M150 200Q250 168 350 200L380 240H120Z", fade("#5c4c38", "#2c483c00")),
        ellipse(250, 210, 130, 28, halo("#4c4834", "#4c4834", "#2c483c00")),
        glow(250, 178, 70, "#ffb04c", 0.7, 0.5),
        wood(
            rng,
            bark,
            "-10 220 6, 90 180 18, 160 90 30, 170 -20 34",
            "40 300 1, 90 240 11, 168 200 19, 170 90 24, 250 20 26, 250 -20 26",
        ),
        wood(
            rng,
            bark,
            "490 210 6, 400 176 18, 340 90 30, 330 -20 34",
            "460 306 1, 410 244 11, 332 204 19, 334 90 24, 256 24 24, 240 -20 22",
            side=-1,
        ),
        line("M226 66q-6 18 2 30M250 58q6 14 -1 26M276 68q6 16 0 32", bark.mid, 2),
        line("M322 150q-20 6 -16 22t-12 16", GREEN, 1.6),
        *prints,
        crown(rng, [(10, 10), (70, 0), (0, 70), (430, 0), (480, 50)], 54, light.leaves(0.4)),
        toadstool(110, 268, 34, "#e85878", -8, 0.3),
        toadstool(378, 264, 26, "#e85878", 10, 0.3),
        fern(20, 366, 110, "#389068", light.deep),
        fern(456, 368, 104, "#389068", light.deep),
        fireflies(rng, (60, 80, 420, 280), 16),
    )


def drawings() -> Iterator[Drawing]:
    return plates(_wood_turns, _the_nest, _small_bird, _bare_feet)
