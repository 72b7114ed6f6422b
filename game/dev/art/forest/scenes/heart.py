"""The places in the middle of the dream."""

from game.core.rng import Rng
from game.dev.art.forest.scenes.props import WICK, bow, weave
from game.dev.art.kit.paint import Tones, glow, halo, line, mix, soft
from game.dev.art.kit.palette import WREN_GREEN
from game.dev.art.kit.props.music import Ribbon
from game.dev.art.kit.scenery.sky import mist, stars
from game.dev.art.kit.scenery.stage import beam
from game.dev.art.kit.shading.brush import form, shade
from game.dev.art.kit.shapes import data, oval, polyline
from game.dev.art.kit.svg import ellipse, group, path
from game.dev.art.kit.woods import glade
from game.dev.art.kit.woods.leaves import GOLD, fern_clump, leaf, rising, row, treetop
from game.dev.art.kit.woods.timber import course, grown_limbs, strip


def _heartwood(rng: Rng) -> str:
    light = glade.Light("#ffd0b0", "#f05870", "#6c1c4c", "#1c0a24", "#50284c")
    parts = [
        glade.depths(rng, light, bow=70, gap=110),
        glade.wood_floor(rng, light),
        glow(320, 136, 130, "#fff0d0"),
    ]
    for rank, (foot, belly, girth) in enumerate(((22, 104, 17), (96, 176, 25), (190, 262, 34))):
        bark = Tones(
            *(mix(tone, light.deep, rank * 0.24) for tone in ("#ffb8a0", "#9c3c50", "#40143c"))
        )
        for sign in -1, 1:
            base, top = 236 + rank * 14, 42 - rank * 36
            knots = (
                (foot + 8, base, girth * 1.5),
                (foot, base - 26, girth * 0.7),
                (belly, 140, girth * 1.35),
                (belly + 4, top + 10, girth),
                (belly * 0.36, top - 8, girth * 0.5),
                (2, top + 46, 1),
            )
            trunk = course(*((320 + sign * x, y, r) for x, y, r in knots))
            parts += [
                grown_limbs(rng, bark, trunk, side=-sign),
                path(strip(trunk, -0.04, 0.04), "#ff9c88", opacity=0.7 - rank * 0.2),
            ]
    veins = "".join(
        data("M", 320 + at * 12, "244q", at * 16, 10, at * 30, "14t", at * 44, 30 - at * at * 2)
        for at in (-3, -2, -1, 1, 2, 3)
    )
    return group(
        *parts,
        *(
            fern_clump(320 + sign * x, y, h, "#c05068", light.deep)
            for sign in (-1, 1)
            for x, y, h in ((44, 250, 30), (122, 266, 42), (222, 286, 56))
        ),
        line(veins, "#ff7888", 1.4, 0.3),
        mist((0, 214, 640, 262), "#ffb0b0", 0.22),
        rising(rng, (274, 100, 366, 180), 7, 10, ("#d83058", "#a02850")),
        glade.fireflies(rng, (120, 60, 520, 250), 22, "#ffb8a8"),
        glade.eaves(rng, light),
    )


def rooted_chair(rng: Rng) -> list[str]:
    grey = Tones("#fff4d8", "#a09488", "#484058")
    back = "M280 170V62L275 44L287 52Q298 32 320 18Q342 32 353 52L365 44L360 62V170Z"
    worn = path(
        "M300 160Q294 120 309 104Q302 80 320 78Q338 80 331 104Q346 120 340 160Z",
        "#fff4d8",
        filter=soft(1.6),
    )
    grain = line(
        "M290 160V66Q300 44 320 32Q340 44 350 66V160M285 150q3 -30 0 -60M355 140q-3 -30 0 -60",
        grey.dark,
        1.2,
        0.7,
    )
    sides = []
    for sign in -1, 1:
        limbs = (
            ((62, 238, 1), (40, 228, 6), (34, 176, 7)),
            ((36, 96, 6), (70, 76, 4), (92, 44, 1)),
            ((104, 248, 1), (70, 240, 6), (58, 200, 9)),
            ((32, 252, 1), (52, 240, 6), (58, 200, 9)),
            ((60, 244, 13), (57, 210, 10), (58, 170, 10), (60, 130, 8)),
            ((38, 118, 6), (54, 122, 8), (66, 134, 10)),
        )
        sides.append(
            grown_limbs(
                rng,
                grey,
                *(course(*((320 + sign * x, y, r) for x, y, r in each)) for each in limbs),
                side=-sign,
            )
        )
    return [
        form(back, grey.mid, worn, grain, depth=7),
        *sides,
        form(
            "M280 158H360L374 172V186H266V172Z",
            "#c8b8a0",
            shade("M260 172Q320 180 380 172V190H260Z", 0.35),
            depth=3,
        ),
    ]


def _nest_tree(rng: Rng) -> str:
    light = glade.Light("#f8ffe0", "#68b8a0", "#1c4858", "#081828")
    tied = (
        (276, 110, -60),
        (364, 128, 60),
        (250, 196, -70),
        (392, 184, 60),
        (246, 140, -50),
        (396, 214, 80),
    )
    chair = rooted_chair(rng)
    return group(
        glade.depths(rng, light, gap=110, foot=222),
        glade.wood_floor(rng, light, 222),
        glade.ground_shadow(320, 246, 110),
        *chair,
        treetop(
            rng, [(228, 44), (412, 44), (250, 66), (274, 40), (392, 68), (358, 30)], 22, glade.LEAF
        ),
        *(leaf(x, y, 20, turn, "#68c860") for x, y, turn in tied),
        line("M250 204l22 -4M252 207l20 -1M368 190l22 3M368 194l22 -4", WICK, 1.1),
        bow(382, 146, 0.9),
        path(oval(320, 18, 16, 6), glade.BARK.mid, stroke=glade.BARK.dark),
        line("M302 14q18 8 36 0M304 19q16 7 32 -1", WICK, 1.4),
        glade.sunbeams(light, 330, -10, 260, 0.25),
        *(fern_clump(x, 254, 30, "#78c890", light.mid) for x in (232, 412)),
        glade.pillars(rng, light, (4, 262, 26, -10), (638, 262, 26, 10)),
        rising(rng, (130, 80, 230, 220), 6, 9),
        glade.fireflies(rng, (150, 60, 500, 250), 24),
        glade.eaves(rng, light, drop=30),
    )


def nest_of_lullabies(rng: Rng) -> list[str]:
    return [
        ellipse(
            320,
            166,
            112,
            28,
            halo("#fff4c0", "#f0b050", "#6c4038"),
            stroke="#8a5c40",
            stroke_width=9,
        ),
        path(oval(320, 166, 112, 28), stroke=WICK, stroke_width=2, stroke_dasharray="26 14"),
        Ribbon(
            polyline("320 66, 300 100, 390 120, 420 160, 320 150, 224 152, 240 186, 390 176"),
            (2, 8, 9, 9, 7),
            GOLD,
            3,
        ).drawn(11, 1.1),
        weave(rng, 320, 168, 116, 82, (WICK, WICK, "#c89860", "#a87048", "#40b868")),
        line("M226 206q-22 10 -14 28t-22 16M410 210q24 6 18 24t24 14", WREN_GREEN, 1.3),
    ]


def _wrens_nest(rng: Rng) -> str:
    light = glade.Light("#8878c0", "#484c9c", "#1c2458", "#0a0c24", "#204860")
    keyhole = "M311 46A15 15 0 1 1 329 46L336 82H304Z"
    bough = Tones("#8878a0", "#3c3050", "#14102c")
    return group(
        glade.air(light, 320, 150),
        stars(rng, (0, 0, 640, 240), 70, 1.2),
        grown_limbs(
            rng,
            bough,
            "170 260 22, 120 170 16, 130 80 12, 80 -10 8",
            "126 130 8, 190 70 5, 210 -10 3",
        ),
        grown_limbs(
            rng,
            bough,
            "470 260 22, 530 180 16, 510 90 12, 560 -10 8",
            "520 130 8, 456 80 5, 440 -10 3",
            side=-1,
        ),
        treetop(
            rng,
            row(rng, [(-10, 180), (90, 216), (320, 236), (550, 216), (650, 170)], 18, 10),
            46,
            light.leaves(0.2),
        ),
        grown_limbs(
            rng, bough, "-30 310 76, 160 300 70, 330 312 80, 500 300 72, 670 310 70", side=-1
        ),
        glow(320, 246, 220, GOLD, 0.3, 0.14),
        glow(320, 48, 76, GOLD, 0.9),
        path(keyhole, "#fff8d8", stroke="#c8903c", stroke_width=3),
        beam("M304 82H336L420 170H220Z", GOLD, 0.6),
        treetop(rng, [(214, 240), (244, 246), (400, 246), (430, 240)], 28, light.leaves()),
        glade.ground_shadow(320, 250, 110),
        *nest_of_lullabies(rng),
        glade.fireflies(rng, (170, 50, 470, 230), 22),
        treetop(
            rng,
            row(rng, [(-10, 90), (70, 20), (200, -6)], 8, 12)
            + row(rng, [(440, -6), (570, 20), (650, 90)], 8, 12),
            48,
            light.leaves(0.4),
        ),
    )


drawings = glade.WOOD_PLACE.series("forest", _heartwood, _nest_tree, _wrens_nest)
