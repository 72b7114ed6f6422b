"""The plates of the last night, and of the morning that he is too late for."""

from game.core.rng import Rng
from game.dev.art.cast import chair, last_night
from game.dev.art.cast.minstrel import seated
from game.dev.art.kit.anatomy.profiles import hand
from game.dev.art.kit.paint import INK, Tones, fade, glow, inside, line, sheer, soft
from game.dev.art.kit.palette import IRON
from game.dev.art.kit.plates import STORY
from game.dev.art.kit.props.fixtures import icicles, masonry
from game.dev.art.kit.props.lights import candle, lantern
from game.dev.art.kit.props.music import Ribbon
from game.dev.art.kit.props.stonework import stone_wall
from game.dev.art.kit.scenery import moor
from game.dev.art.kit.scenery.plants import foliage
from game.dev.art.kit.scenery.sky import mist, rays, streaks, sun
from game.dev.art.kit.scenery.weather import AMBER, SNOW, cobbles, downpour, snow
from game.dev.art.kit.shading.brush import form, lit
from game.dev.art.kit.shading.studio import rivet
from game.dev.art.kit.shapes import arch, data
from game.dev.art.kit.strokes import dashed
from game.dev.art.kit.svg import circle, ellipse, group, path, placed, rect
from game.dev.art.prelude.close import LEAVES, STONE
from game.dev.art.prelude.town import OAK, abbey, drinker, roofs, tankard

_VOICE = "#ffe0a0"


def _last_night(rng: Rng) -> str:
    pane = "M146 16H228V108H146Z"
    outside = group(
        moor.card_sky("#101440", "#2c3c88", "#5c74b8", horizon=100),
        path("M140 110Q168 98 178 73Q204 68 232 73V110Z", fade("#a0a8dc", "#242c64", "#242c64")),
        abbey(204, 74, 0.24, STONE),
        roofs(rng, 240, 98, 9, "#161a40"),
        # The voice, with a gap where it cracked.
        Ribbon([(204, 62), (196, 40), (180, 36)], (1, 5), _VOICE).drawn(1, 0.6),
        Ribbon([(174, 41), (160, 44), (142, 30)], (5, 7), _VOICE).drawn(2, 0.6),
        line("M180 27l-5 7l4 3l-5 6l3 7", "#ffffff", 0.9),
        downpour(rng, (146, 16, 232, 108), 90),
    )
    return group(
        rect(0, 0, 240, 180, fade("#301820", "#48241c")),
        glow(26, 96, 110, "#ff8c34", 0.95),
        drinker(10, 128, 1.15, "#401818"),
        drinker(52, 126, 1, "#58241c", -1),
        rect(0, 124, 240, 56, fade("#301418", "#180c14")),
        line("M0 8H240M128 8V124M128 40L98 8", OAK, 8),
        lantern(34, 12, 0.9),
        inside(pane, outside),
        line(pane + "M146 80H228M187 80V108", OAK, 4),
        glow(150, 112, 90, AMBER, 0.5),
        lit("#ffe0a0", 0.9, 0, placed(74, 172, last_night.writing(), scale=0.96)),
        form(
            "M70 146H244V172H48Z",
            "#94582c",
            line("M62 155H244M56 164H244", INK, 0.6, 0.4),
            glow(164, 152, 60, AMBER, 0.7, 0.4),
        ),
        rect(48, 172, 196, 8, "#381c18"),
        group(last_night.page(0, 0, 0, 1.4), transform="translate(146 155) skewX(-20) scale(1 .5)"),
        line("M148 143l2 8", INK, 1),
        form("M178 160V152Q183 146 188 152V160Z", "#2c2c78", depth=1),
        ellipse(198, 152, 10, 2.6, "#d8a040"),
        candle(198, 152, 22, 1.2),
        tankard(208, 154, 0, 0.72),
    )


def _over_the_wall(rng: Rng) -> str:
    coping = "M86 184V114H244V184Z"
    return group(
        moor.card_sky("#101038", "#34388c", "#8c8cd0"),
        glow(186, 70, 110, "#e0d8ff", 0.6),
        streaks(rng, (0, 20, 120, 90), 5, 110, "#8c94d8", 0.4),
        moor.ridge(rng, "112 120 108 116", "#3c4484", "#303870"),
        glow(30, 150, 80, AMBER, 0.4),
        *(
            roofs(rng, 100, y, size, tone)
            for y, size, tone in ((128, 6, "#2c3068"), (146, 9, "#202450"), (172, 13, "#141634"))
        ),
        abbey(204, 120, 0.72, STONE),
        masonry(rng, coping, (86, 114, 244, 184), Tones("#9ca0d0", "#484c80", "#181830"), 12),
        icicles(rng, 84, 244, 114, 11, SNOW),
        line("M112 184Q96 160 100 124M106 164q20 -6 30 -26", "#24182c", 2.4),
        foliage(rng, (88, 142, 130, 184), 16, 7, LEAVES),
        lit("#ffe8c0", 0.8, -0.5, placed(100, 112, last_night.astride(), scale=0.64)),
        downpour(rng, (0, 0, 110, 180), 110),
        snow(rng, (100, 0, 240, 180), 110),
    )


def _keyhole(rng: Rng) -> str:
    hole = "M94 102A50 50 0 1 1 146 102L160 170H80Z"
    plate = "M120 -14Q186 -10 192 56Q190 96 176 112L192 190H48L64 112Q50 96 48 56Q54 -10 120 -14Z"
    grain = "".join(data("M", x, "0q", rng.below(9) - 4, "90 0 180") for x in range(3, 240, 7))
    within = group(
        stone_wall(rng, "#a85c34", "#5c2c28"),
        glow(120, 70, 90, "#ffd890", 0.9),
        placed(120, 84, chair.from_the_door(), scale=1.1),
        *(
            candle(x, y, h, 0.8)
            for x, y, h in ((88, 166, 10), (96, 164, 18), (144, 164, 22), (152, 166, 12))
        ),
        rect(60, 0, 120, 40, fade(sheer("#301420", 0.9), sheer("#301420"))),
    )
    return group(
        rect(0, 0, 240, 180, fade("#38202c", "#20142c")),
        line(grain, INK, 0.7, 0.5) + line("M22 0V180M218 0V180", INK, 2),
        form(
            plate,
            "#343450",
            line(plate, "#54587c", 7),
            glow(120, 90, 110, "#ff9c3c", 0.45),
            depth=5,
        ),
        *(
            rivet(120 + side * dx, y, 3.4, IRON)
            for side in (-1, 1)
            for dx, y in ((48, 18), (50, 100), (56, 166))
        ),
        line(hole, INK, 7) + line(hole, "#f0b060", 3),
        inside(hole, within, line(hole, INK, 3, 0.5)),
        moor.flakes(rng, (60, 10, 180, 176), 40, 0.7, "#fff0c0", 0.6),
    )


def _geese(x: float, y: float) -> str:
    """A skein, flying left."""
    goose = "M-9 0Q-7 -1.6 -6 -.4L-2 -.2Q-3 -4 4 -7Q1 -3 2 -.2L6 .4Q2 2.6 -2 1.2L-6 .5Z"
    places = ((abs(rank) * 9, rank * 6 - abs(rank)) for rank in range(-3, 4))
    return placed(x, y, *(placed(dx, dy, path(goose, "#38486c"), scale=0.9) for dx, dy in places))


def _the_present(rng: Rng) -> str:
    light = arch(104, 122, 104, 116)
    morning = group(
        moor.card_sky("#4c9ce0", "#a8dcf4", "#fff8d8", horizon=112),
        sun(74, 44, 8, "#fff4c0"),
        streaks(rng, (50, 50, 160, 90), 4, 60, "#ffffff"),
        moor.ridge(rng, "104 98 106 96 104", "#a8ccb8", "#c8dca0"),
        moor.ridge(rng, "112 116 110 114", "#88b868", "#68a058"),
        _geese(104, 40),
    )
    return group(
        stone_wall(rng, "#9c8080", "#74586c"),
        glow(104, 70, 150, "#ffe8b8", 0.85),
        inside(light, morning),
        line(light, "#8c7070", 8) + dashed(light, "#ecd4b0", 6, 11),
        rect(0, 150, 240, 30, fade("#b89480", "#6c5060")),
        line("M0 150H240M0 160H240M40 150L20 180M110 150V180", "#5c4458", 0.6, 0.5),
        path(
            "M56 60L146 30L240 130V180H96Z",
            fade(sheer("#fff8d8", 0.4), sheer("#fff8d8", 0.12)),
            filter=soft(2),
        ),
        glow(136, 168, 90, "#fff0c0", 0.8, 0.16),
        glow(60, 170, 54, INK, 0.6, 0.12),
        lit("#fff8e0", -0.8, -0.7, placed(194, 168, chair.from_behind())),
        glow(122, 76, 36, "#ffffff", 0.7),
        lit("#fff8e0", 0.7, -0.7, placed(62, 170, last_night.offering(), scale=0.68)),
        placed(122, 175, last_night.hat(), scale=0.52),
        moor.flakes(rng, (70, 30, 200, 150), 50, 0.7, "#fffbe8"),
    )


def _fallen(rng: Rng) -> str:
    voice = Ribbon([(186, 72), (150, 60), (120, 20), (60, 44), (-10, 14)], (1, 6, 9, 12), _VOICE)
    return group(
        moor.card_sky("#343868", "#8c6c94", "#e8a098", "#ffd8a8", horizon=118),
        sun(112, 106, 9, "#ffd8a0"),
        rays(rng, 112, 106, 150, "#ffe8c8", 0.25),
        streaks(rng, (0, 40, 240, 96), 6, 110, "#f8c0b0", 0.5),
        path(
            "M104 132Q132 120 142 98Q160 90 200 92T244 104V140H104Z",
            fade("#f0d8e0", "#8c6c94", "#7c6088"),
        ),
        abbey(192, 96, 0.48, Tones("#e0b8c0", "#846890", "#584870")),
        voice.drawn(7, 0.85),
        roofs(rng, 240, 126, 11, "#7c5c84", "#7c5c84"),
        mist((0, 122, 240, 152), "#f0b8a8", 0.7),
        cobbles(rng, (0, 140, 240, 180), Tones("#f0c0b0", "#987890", "#40304c")),
        masonry(
            rng, "M-4 170V70H24V170Z", (-4, 70, 24, 170), Tones("#c898a0", "#544468", "#201830"), 10
        ),
        path(
            "M128 162Q140 154 170 156T214 160Q232 168 200 170Q180 176 150 171Q118 170 128 162Z",
            fade("#ffd8b0", "#8c6c94"),
        ),
        group(
            last_night.page(0, 0, 12),
            circle(6, 0, 9, "#38388c", opacity=0.5, filter=soft(2)),
            transform="translate(168 163) scale(1 .42)",
        ),
        glow(70, 168, 70, INK, 0.8, 0.12),
        lit(
            "#ffd8b0",
            0.8,
            -0.5,
            placed(
                44,
                166,
                seated(
                    40,
                    "2 -72 8, 22 -48 7, 48 -56 4.4",
                    "-8 -88 5, -20 -70 7, -18 -44 4, -28 -20 7, -24 0 .6",
                    hand(48, -57, 40),
                ),
                scale=0.64,
            ),
            tint="#c8b4cc",
        ),
    )


drawings = STORY.series("prelude", _last_night, _over_the_wall, _keyhole, _the_present, _fallen)
