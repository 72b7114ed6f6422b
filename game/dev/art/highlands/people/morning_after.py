"""The first plate of the Highlands: he wakes, and finds the ink on his fingers."""

from game.core.rng import Rng
from game.dev.art.cast import minstrel
from game.dev.art.highlands.people.geese import skein
from game.dev.art.kit.paint import (
    Tones,
    fade,
    glow,
    line,
)
from game.dev.art.kit.plates import STORY
from game.dev.art.kit.scenery.moor import card_sky, heather, ranges, ridge
from game.dev.art.kit.scenery.plants import tussocks
from game.dev.art.kit.scenery.sky import cloud, mist, rays, streaks, sun
from game.dev.art.kit.shading.brush import form, limb, lit
from game.dev.art.kit.shapes import (
    scatter,
    sparkle,
    winding,
)
from game.dev.art.kit.strokes import dots, folds, tube
from game.dev.art.kit.svg import circle, group, path, placed

_STAIN = "#171340"


def _inky_hand() -> str:
    outline = (
        "M-7 6Q-7 -4 -11 -10Q-16 -14 -19 -21L-23 -26Q-23 -31 -18 -28Q-13 -24 -9 -19L-10 -34L-12 -46"
        "Q-10 -51 -6.5 -47L-3.6 -35L-2.6 -28L-1.6 -39L-1 -51Q2 -55 4.4 -50.6L4.6 -38L3.8 -27.6"
        "L7.4 -37L10 -46Q13.6 -48.6 14.8 -44L12.6 -34L9.4 -24.6L14 -30L17.6 -35.6"
        "Q21.4 -36.6 21 -32.4L17.4 -25.6L13 -18Q12 -6 7 -1L7 6Z"
    )
    ink = (
        "M-16 -56H18V-40Q12 -37 9 -41L5 -36Q3 -30 1 -35L-3 -33Q-5 -27 -7 -32L-14 -34Z"
        "M-26 -34L-12 -28Q-12 -22 -15 -23Q-15 -17 -20 -18Z"
    )
    return form(
        outline,
        "#f0bc94",
        glow(1, -14, 12, "#e0585a", 0.4),
        line(
            "M-9 -18Q0 -14 -1 -3M-7 -22Q2 -19 10 -14M0 -24Q6 -21 12 -21M8 -32l4 1M14 -28l3 2",
            "#a05c50",
            0.5,
        ),
        path(ink, _STAIN),
        path(
            tube("-5.6 -34 1.2, -5 -26 .6, -4.4 -19 1.3", "2 -36 1, 1.4 -29 .5, 1.6 -25 1"), _STAIN
        ),
        dots([(5, -15), (2, -11), (7, -19)], _STAIN, 1.3),
        line("M-9 -46l1.4 6M1.6 -50v7", "#8c9cf0", 0.7),
        depth=1.5,
    )


def _sitting_up() -> str:
    cloak = "M74 94Q44 96 34 126Q26 154 4 172V190H96Z"
    coat = "M66 100Q88 92 104 106Q116 132 112 186H52Q50 130 66 100Z"
    return group(
        form(
            cloak,
            minstrel.CLOAK,
            folds("56 108 0, 42 144 3, 22 178 0", "56 130 0, 48 160 2, 44 182 0"),
            depth=7,
        ),
        limb("100 186 17, 150 150 14, 184 196 10", minstrel.HOSE, depth=6),
        limb(
            "100 112 8, 122 150 8, 145 128 6.4", "#cdbfa4", folds("112 138 0, 122 146 1, 132 142 0")
        ),
        placed(147, 123, _inky_hand(), turn=14, scale=0.94),
        form(
            "M135 122Q146 121 156 129L150 137Q142 130 132 130Z",
            minstrel.LINEN,
            dots([(146, 127), (149, 130)], _STAIN, 1.6),
            depth=1.5,
        ),
        form(
            coat,
            minstrel.COAT,
            line("M101 112Q108 144 104 184", minstrel.GOLD, 1.4),
            line("M104 108L66 176", "#6e432f", 6),
            path("M87 128l6 3l-4 7l-6 -3Z", stroke=minstrel.GOLD, stroke_width=1.3),
            depth=8,
        ),
        limb(
            "68 116 10, 54 150 8.6, 50 186 7",
            minstrel.LINEN,
            folds("48 146 0, 56 150 1, 63 148 0", "47 154 0, 54 157 .8, 61 156 0"),
            depth=5,
        ),
        form(
            "M56 112Q66 99 80 109L78 130Q64 134 53 124Z",
            minstrel.COAT,
            line("M53 122Q64 132 78 128", minstrel.GOLD, 1.6),
        ),
        minstrel.head(93, 69, 15, 1.42),
        placed(
            83,
            100,
            minstrel.scarf(0, 0, "-10 0 4, -24 8 5, -32 26 3.4, -48 34 5, -60 46 .6"),
            scale=1.35,
        ),
    )


def _dew(rng: Rng) -> str:
    beads = (
        glow(x, y, 4, "#fff0d8", 0.5)
        + circle(x, y, 1.2, fade("#8c78c0", "#ffffff"))
        + circle(x + 0.4, y - 0.5, 0.35, "#ffffff")
        for x, y in scatter(rng, (0, 156, 240, 178), 34)
    )
    glints = "".join(sparkle(x, y, 3.4) for x, y in scatter(rng, (130, 146, 236, 174), 6))
    return group(*beads, path(glints, "#fffbe8"))


def _waking(rng: Rng) -> str:
    bloom = Tones("#f0a0b8", "#94508c", "#502c68")
    return group(
        card_sky("#30346c", "#84588c", "#f0907c", "#ffe4a4", horizon=116),
        streaks(rng, (0, 30, 240, 90), 9, 110, "#ffc8a8", 0.45),
        cloud(rng, 20, 100, 110, "#ffc8a8", "#b06c90"),
        sun(172, 100, 11, "#ffd890"),
        rays(rng, 172, 100, 150, "#fff0c0", 0.2),
        ranges(rng, 108, "#f8b498", "#74447c"),
        path(
            winding([(206, 142, 30), (178, 131, 16), (202, 124, 8), (180, 118, 2)]),
            fade("#fff4c8", "#f0a898"),
        ),
        mist((0, 110, 240, 140), "#ffe0c8", 0.5),
        ridge(rng, "126 132 140 142 136", "#74407c", "#241438", 0.03),
        tussocks(rng, (0, 140, 240, 166), 40, 8, [bloom]),
        skein("128 17 .3, 149 20 .4, 174 25 .5, 206 35 .66, 198 59 .46, 180 70 .34", "#fff0e4", -8),
        lit("#ffe0a0", 0.9, -0.4, minstrel.lute(196, 164, 48, 0.62), _sitting_up(), tint="#f0d8d8"),
        heather(rng, (0, 174, 240, 184), 54, 16),
        heather(rng, (-4, 178, 34, 192), 14, 40),
        heather(rng, (160, 184, 244, 196), 20, 30),
        _dew(rng),
    )


drawings = STORY.series("highlands", _waking)
