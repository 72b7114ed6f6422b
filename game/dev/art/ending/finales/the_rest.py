"""Dusk: she sleeps, and the geese come down."""

from game.core.rng import Rng
from game.dev.art.cast import minstrel, siblings
from game.dev.art.cast.crowd import ADULTS
from game.dev.art.cast.minstrel import CLOAK, HOSE, LINEN
from game.dev.art.cast.siblings import PALE, SHIFT, bare_foot
from game.dev.art.ending.props import goose, song
from game.dev.art.kit.anatomy.profiles import LEATHER, fist, hand
from game.dev.art.kit.paint import fade, glow, lamp, line
from game.dev.art.kit.scenery.moor import card_sky, heather, ridge
from game.dev.art.kit.scenery.paper import PAPER_STORY, wisps
from game.dev.art.kit.scenery.plants import grass, treeline
from game.dev.art.kit.scenery.sky import stars
from game.dev.art.kit.scenery.water import ripples
from game.dev.art.kit.shading.brush import form, limb, lit, shade
from game.dev.art.kit.svg import circle, ellipse, flipped, group, path, placed, rect


def _asleep_on_his_shoulder() -> str:
    """Both under his cloak, with the lute in his lap."""
    return group(
        form(
            "M-8 -80Q-34 -78 -40 -44Q-44 -18 -60 2H74Q70 -30 58 -50Q48 -66 22 -74Z",
            CLOAK,
            shade("M-30 -56Q-36 -20 -48 2H-36Z"),
            depth=5,
        ),
        form("M-12 -78Q2 -82 16 -76Q24 -50 20 -14H-22Q-26 -54 -12 -78Z", minstrel.COAT, depth=5),
        form(
            "M22 -56Q36 -62 48 -52Q54 -36 52 -26Q74 -26 84 -8Q84 2 70 3H20Q14 -30 22 -56Z",
            SHIFT,
            shade("M50 -26Q60 -14 58 3H52Q54 -14 50 -26ZM66 -22Q74 -10 72 3H68Z", 0.2),
        ),
        limb("76 -12 4.4, 92 -9 3", "#d8a888"),
        bare_foot(92, -9, -48, 0.8, "#d8a888"),
        limb("78 -4 4.4, 96 -2 3", PALE),
        bare_foot(96, -2, -34, 0.8),
        limb("46 -46 4, 48 -28 3.4, 34 -24 2.6", PALE),
        placed(35, -24, flipped(hand(0, 0, -10, 0.6, PALE))),
        form("M34 -64Q56 -60 62 -40L66 -26L56 -30L52 -24Q48 -46 36 -54Z", CLOAK, depth=3),
        limb("-14 -8 10, -42 -12 9, -8 2 6", HOSE),
        limb("4 -8 10, 30 -8 8, 4 2 6", HOSE),
        limb("-12 0 6, 14 3 6, 22 -3 4", LEATHER),
        placed(-2, -24, flipped(minstrel.lute(0, 0, 68, 0.74))),
        limb("-18 -66 7, -34 -38 6, -40 -36 4", LINEN),
        fist(-42, -40, -110, 0.7),
        siblings.worn_head(2, -100, 15, 1, eye=""),
        minstrel.scarf(0, -78, "-8 -76 4, -22 -66 5, -20 -50 4, -27 -40 1"),
        siblings.wren_face(29, -68, -24, 0.88, mouth="smile"),
    )


def _the_rest(rng: Rng) -> str:
    shore = (
        placed(x, 103.6, ADULTS[at].drawn(arms), scale=0.09)
        for at, (x, arms) in enumerate(
            (
                (146, "down out"),
                (152, "out down"),
                (165, "clasp clasp"),
                (216, "down out"),
                (222, "out down"),
            )
        )
    )
    afloat = ((172, 128, 0.42), (196, 138, 0.55), (222, 124, 0.36), (150, 117, 0.28))
    ending = line("M226 17v15", "#ffe8c0", 0.7) + rect(228.4, 16.6, 2.2, 15.8, "#ffe8c0")
    return group(
        card_sky("#0c1038", "#28286c", "#7c4890", "#f0887c", "#ffd490", horizon=100),
        stars(rng, (0, 0, 240, 66), 70, 0.75),
        glow(184, 98, 100, "#ffb870", 0.9, 0.5),
        circle(186, 99, 9, "#fff4d0"),
        wisps(rng, (110, 60, 240, 88), 5, 80, "#ffb8a0"),
        ridge(rng, "62 74 70 84 94 98 98 82", "#54407c", "#8c5488", 0.07),
        treeline(rng, [(-4, 100), (70, 102), (140, 105)], 13, "#2c2858"),
        rect(0, 103, 240, 77, fade("#f8a888", "#84508c", "#28286c", "#141440")),
        path("M0 102H140Q160 101 176 103.6Q120 108 0 116ZM206 104Q224 100 240 100V108Z", "#2c2858"),
        lit("#ffc890", 0.2, -0.2, *shore, tint="#604878"),
        *(lamp(x, 101, 0.6, "#ffc860") for x in (140, 160, 228)),
        glow(186, 118, 22, "#ffe0a0", 0.8, 1.8),
        ripples(rng, (172, 105, 200, 158), 30, 24, "#ffecc0", 0.8),
        ripples(rng, (100, 108, 240, 170), 26, 34, "#c890c0", 0.4),
        group(
            song(
                [(40, 110), (0, 76), (14, 22), (90, 4), (160, 30), (206, 24), (229, 24.5)],
                "#8c78c8",
                2,
                7.4,
                0,
            ),
            opacity=0.6,
        ),
        *(
            placed(
                x,
                y,
                ellipse(0, 0, 2.4, 1.7, "#fff4d8"),
                glow(0, 0, 8, "#ffd890", 0.7),
                line("M2.1 -.4V-8", "#fff4d8", 0.5),
            )
            for x, y in ((126, 15), (152, 23), (178, 29), (206, 32))
        ),
        ending,
        *(
            ellipse(x, y + 0.6, 26 * size, 3.6 * size, "none", stroke="#ffe0c8", stroke_width=0.4)
            + goose(x, y, size, "#f8e4e0", 2)
            for x, y, size in afloat
        ),
        *(
            placed(x, y, flipped(goose(0, 0, size, "#fce8e0", beat, turn)))
            for x, y, size, beat, turn in (
                (228, 52, 0.26, 1, 12),
                (212, 62, 0.32, 0, 12),
                (226, 80, 0.36, 0, 8),
                (164, 78, 0.44, 1, 10),
                (208, 106, 0.56, 0, -14),
            )
        ),
        path("M0 138Q90 136 158 158Q186 168 200 180H0Z", fade("#38305c", "#100c24")),
        glow(84, 112, 76, "#ffb890", 0.35),
        lit(
            "#ffd8a0",
            0.9,
            -0.4,
            placed(66, 162, _asleep_on_his_shoulder(), scale=0.94),
            tint="#e8ccdc",
        ),
        heather(rng, (0, 176, 160, 188), 34, 17, ("#382860", "#68448c", "#c884b0")),
        grass(rng, (204, 180, 244, 186), 16, 36, "#100c24"),
    )


drawings = PAPER_STORY.series("ending", _the_rest)
