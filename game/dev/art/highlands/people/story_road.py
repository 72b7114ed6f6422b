"""The plates of the Minstrel's road across the moor."""

from game.core.rng import Rng
from game.dev.art.cast import minstrel
from game.dev.art.kit.anatomy.profiles import hand
from game.dev.art.kit.paint import INK, fade, glow, inside, lamp, line, sheer
from game.dev.art.kit.plates import STORY
from game.dev.art.kit.props.lights import flame
from game.dev.art.kit.scenery.moor import card_sky, flakes, heather, ranges, ridge
from game.dev.art.kit.scenery.plants import grass, treeline
from game.dev.art.kit.scenery.sky import mist, moon, motes, stars, streaks
from game.dev.art.kit.scenery.water import ripples
from game.dev.art.kit.shading.brush import form, limb, lit, shade
from game.dev.art.kit.shapes import data, polar, sparkle, winding
from game.dev.art.kit.strokes import taper
from game.dev.art.kit.svg import circle, ellipse, group, path, placed


def _names(rng: Rng) -> str:
    road = winding([(104, 184, 44), (132, 156, 22), (196, 138, 13), (140, 122, 7), (172, 111, 3)])
    sketch = "M169 111Q184 106 174 101T186 92M175 111Q190 106 178 101T187 92"
    wood = "#8a6448"
    post = group(
        limb("126 160 3.4, 129 40 2.6", wood, depth=2),
        placed(
            128,
            54,
            form("M-6 -6H34L43 0L34 6H-6Z", "#e6d0a4", depth=2),
            circle(0, 0, 1, INK),
            turn=-7,
        ),
        placed(
            128,
            69,
            form("M6 -6H-18L-26 0L-18 6H6Z", "#d4bc94", depth=2),
            circle(0, 0, 1, INK),
            turn=5,
        ),
        placed(
            128,
            86,
            form("M-5 -5H24L31 0L24 5H-5Z", "#d4bc94", depth=2),
            circle(0, 0, 1, INK),
            turn=9,
        ),
    )
    return group(
        card_sky("#2c6478", "#88bcb8", "#f6f0d4", horizon=104),
        streaks(rng, (0, 16, 200, 66), 5, 110, "#f0f4e0", 0.5),
        glow(188, 90, 90, "#fff8dc"),
        line(
            "M130 96L156 78L166 84L196 62L214 78L224 74L244 88M196 62l-3 12l5 8M156 78l1 9",
            "#5c7c80",
            0.5,
            0.8,
        ),
        line("M200 70l-3 5M204 73l-4 7M208 76l-4 7M212 80l-3 5", "#5c7c80", 0.35, 0.7),
        ridge(rng, "84 74 92 100 104 100", "#84b0ac", "#dce8cc"),
        ridge(rng, "106 100 112 110 114", "#5c9088", "#a4c4a4", 0.05),
        ridge(rng, "120 128 124 130 122", "#44705c", "#34543f", 0.04),
        ridge(rng, "146 150 156 146", "#2c4838", "#16242a", 0.04),
        line(road, "#ffe8a0", 4, 0.2),
        path(road, fade("#fffbe0", "#f6d088", "#b88c5c")),
        path(sketch, stroke="#b87c2c", stroke_width=0.9, stroke_dasharray="9 1.5 4 2 2 2"),
        lamp(187, 91, 2, "#ffd060"),
        path(sparkle(187, 91, 9), "#ffffff"),
        motes(rng, (150, 96, 204, 130), 12, "#ffe090", 0.8),
        shade("M72 166L40 180H78L100 166Z"),
        lit(
            "#fff8d8",
            0.8,
            -0.5,
            post,
            placed(76, 168, minstrel.standing(), scale=0.46),
            tint="#d0d0d0",
        ),
        heather(rng, (0, 166, 52, 190), 18, 22),
        heather(rng, (164, 164, 240, 190), 24, 22),
    )


def _listener(rng: Rng) -> str:
    absence = (
        "M156 16Q143 18 139 32Q137 41 141 46Q133 52 134 70Q136 96 130 118H214Q194 114 186 104"
        "Q196 106 204 102Q184 98 177 84Q184 88 192 86Q172 76 168 58Q166 50 159 45Q163 34 160 25"
        "Q162 20 168 19Z"
    )
    him = minstrel.seated(
        16,
        "0 -70 8, 22 -50 7, 52 -62 4.4",
        "-8 -86 4, -30 -76 7, -38 -40 5, -62 -20 7, -84 -6 1",
        hand(52, -62, -20),
    )
    return group(
        card_sky("#0a1428", "#14445c", "#4c9c9c", horizon=112),
        stars(rng, (0, 0, 240, 100), 110),
        moon(150, 52, 36, "#a8e4dc"),
        streaks(rng, (0, 50, 240, 96), 5, 110, "#14445c", 0.6),
        ridge(rng, "96 84 104 100 108 92", "#1e5464", "#347880"),
        line(absence, "#e4fff8", 1.6, 0.7),
        path(absence, "#04040c"),
        line("M144 52Q142 84 138 108M154 54Q156 86 168 106", "#143440", 0.7),
        # The moon shows through the hood: there is nobody in it.
        path("M148 26Q141 32 143 42Q147 47 151 41Q154 33 148 26Z", "#d4f0ec"),
        ridge(rng, "128 120 112 104 108 120", "#060a18", "#102c3c", 0.05),
        mist((0, 110, 240, 150), "#4c9c9c", 0.4),
        ridge(rng, "150 148 152 146", "#161428", "#0a0814", 0.03),
        glow(132, 164, 84, "#ff8a3c", 0.7, 0.3),
        glow(136, 148, 54, "#ff9a3c", 0.6),
        lit(
            "#ffc070",
            1,
            0,
            minstrel.lute(38, 156, -20, 0.4),
            placed(72, 167, him, scale=0.48),
            tint="#c89488",
        ),
        flame(142, 164, 0.58),
        line("M130 168L152 162M133 162L155 168", "#2a1420", 3),
        motes(rng, (134, 112, 152, 140), 8, "#ffb050", 0.7),
        grass(rng, (0, 174, 240, 184), 90, 12, "#06050e"),
    )


def _mill() -> str:
    spokes = "".join(data("M-22 -12L", *polar(-22, -12, 16, turn)) for turn in range(0, 360, 30))
    return group(
        form("M-16 2V-30L2 -50L20 -30L42 -26V2Z", "#6a6080", shade("M20 -30H44V2H20Z")),
        form("M-21 -27L2 -55L28 -51L47 -25L21 -27L2 -48L-16 -27Z", "#30284a", depth=2),
        path("M-2 -24v-8h7v8ZM4 2v-13h9v13Z", "#ffd078"),
        glow(2, -28, 14, "#ffc860", 0.7),
        line(spokes, "#261e3a", 1.5),
        circle(-22, -12, 13, "none", stroke="#261e3a", stroke_width=3),
    )


def _flour(rng: Rng) -> str:
    stream = winding(
        [(150, 190, 72), (150, 160, 42), (182, 138, 26), (130, 120, 14), (160, 103, 6)]
    )
    stone = form(
        "M-9 0Q-8 -7 -1 -8Q7 -7 10 0Q0 3 -9 0Z",
        "#5c5880",
        path("M-9 -4Q0 -2 9 -5V-9H-9Z", "#f4f0f8"),
        depth=2,
    )
    eddies = (
        "M130 166q20 -6 44 -2M150 152q18 -6 34 -8M150 174q24 -4 44 2M168 136q-4 -5 -16 -8"
        "M140 119q2 -4 10 -7"
    )
    return group(
        card_sky("#34386c", "#9480b0", "#f8d0c0", horizon=100),
        streaks(rng, (0, 14, 240, 70), 6, 110, "#f0d0d8", 0.45),
        glow(170, 76, 80, "#ffe4d0", 0.7),
        ranges(rng, 80, "#d8b4c4", "#5c5488"),
        treeline(rng, [(-4, 102), (110, 108), (244, 100)], 18, "#4c4878"),
        ridge(rng, "102 106 104 102", "#444468", "#242440", 0.03),
        lit("#ffe4d0", -0.6, -0.6, placed(180, 105, _mill(), scale=0.95)),
        line(stream, "#d8d0f0", 6, 0.2),
        path(stream, fade("#ffffff", "#fff8ec", "#dcd8ec")),
        inside(
            stream,
            line(stream, "#9c94c0", 7, 0.3),
            line(stream, "#6c6494", 2, 0.5),
            ripples(rng, (100, 108, 220, 180), 46, 22, "#b4acd0"),
        ),
        line(eddies, "#aca4cc", 0.7),
        *(
            placed(x, y, stone, scale=size)
            for x, y, size in ((132, 124, 0.5), (200, 146, 0.8), (186, 168, 1), (152, 138, 0.55))
        ),
        glow(158, 102, 22, "#ffffff", 0.8),
        flakes(rng, (110, 80, 220, 160), 90, 0.8, "#ffffff", 0.7),
        path("M0 150Q60 144 104 156Q116 166 96 180H0Z", "#1c1a32"),
        lit("#fff4e8", 0.8, 0.2, placed(76, 158, minstrel.kneeling(), scale=0.64), tint="#c0b0d0"),
        line("M132 148v9M129 149v5", "#b8b0d4", 0.8),
        ellipse(131, 159, 10, 2.4, "none", stroke="#aca4cc", stroke_width=0.6),
        heather(rng, (0, 170, 94, 190), 40, 18),
        grass(rng, (208, 150, 240, 184), 36, 30, "#16142a"),
    )


def _fallen(rng: Rng) -> str:
    bough = group(
        path(taper("206 164 5, 196 126 4, 208 98 3.4, 186 68 2.4, 160 54 .5", 0.3), INK),
        path(taper("204 102 2.4, 226 78 1.8, 222 46 .4", 0.3), INK),
        path(taper("190 74 1.6, 194 50 1.2, 182 30 .3", 0.3), INK),
        path(
            "M196 134l-11 -6l11 1ZM201 108l-10 -1l11 -4ZM218 86l11 2l-9 -6ZM224 66"
            "l-8 -6l8 2ZM193 54l7 -7l-7 3ZM174 62l-1 -9l4 9ZM188 41l-8 0l7 -3Z",
            INK,
        ),
    )
    cold = "#5c3c74", "#9a70a8", "#f4f0fc"
    snow = path(
        "M-20 -8Q-28 8 -17 22Q-21 10 -16 4Q-17 -4 -12 -12Q-12 -20 -5 -33Q-14 -26 -20 -8Z", "#f4f8ff"
    )
    return group(
        card_sky("#1c2440", "#52648a", "#b8c4d4", horizon=120),
        glow(110, 84, 80, "#e4ecf4", 0.5),
        ranges(rng, 102, "#a8b4c8", "#44506e"),
        ridge(rng, "136 130 134 140 132", "#c4d0e4", "#66729a", 0.03),
        heather(rng, (0, 136, 240, 142), 30, 9, cold),
        lit("#e4ecf8", -0.5, -0.9, bough),
        form(taper("186 68 3, 170 88 5, 150 84 2, 132 102 5, 116 100 .5"), minstrel.RED, depth=2),
        form(
            taper("188 68 3, 160 74 6, 136 54 3, 108 72 7, 84 58 4, 62 66 .5"),
            minstrel.RED,
            depth=3,
        ),
        limb("184 65 3, 190 73 3", minstrel.RED, depth=1.5),
        ellipse(108, 160, 62, 8, fade("#343858", sheer("#343858", 0.3))),
        lit("#ffffff", 0, -1.4, minstrel.lute(90, 142, 74, 0.98), tint="#d8ccd8"),
        placed(90, 142, snow, turn=74, scale=0.98),
        path(
            "M0 166Q40 156 80 161Q110 166 140 157Q190 152 240 164V180H0Z",
            fade("#dce4f4", "#7884ac"),
        ),
        heather(rng, (8, 168, 52, 184), 30, 30, cold),
        heather(rng, (160, 166, 232, 184), 44, 26, cold),
        flakes(rng, (0, 0, 240, 180), 170, 0.9, "#ffffff", 0.6),
        flakes(rng, (0, 0, 240, 180), 50, 1.9, "#ffffff"),
    )


drawings = STORY.series("highlands", _names, _listener, _flour, _fallen)
