"""The last landmarks. What stood round each of them is only pencil now."""

from game.core.rng import Rng
from game.dev.art.cast.crowd import ADULTS, CHILDREN
from game.dev.art.cast.siblings import hair_bow
from game.dev.art.ending.country.remnants import GRASS, HAY, ROCK, pencilled
from game.dev.art.ending.props import chair
from game.dev.art.ending.scraps import barley, breaker
from game.dev.art.kit.diorama import (
    LAMP,
    TURF,
    block,
    cast_shadow,
    crown,
    knoll,
    pool,
    stone,
    sward,
    wall,
)
from game.dev.art.kit.landmarks import landmarks, plot
from game.dev.art.kit.paint import Tones, fade, glow, inside, line
from game.dev.art.kit.palette import BARK, IVORY, SCARLET, STEEL, WOOD
from game.dev.art.kit.scenery.sky import motes
from game.dev.art.kit.scenery.terrain import crag
from game.dev.art.kit.shading.studio import glint, rod, solid
from game.dev.art.kit.shapes import arch, data, oval, polar, polyline, scatter
from game.dev.art.kit.strokes import dashed, dots, tube
from game.dev.art.kit.svg import circle, path, placed

_ASHLAR = Tones("#fff0d8", "#c8a8a4", "#5c446c")


def _cave_mouth(rng: Rng) -> list[str]:
    skyline = polyline("26 126, 44 84, 66 66, 82 28, 108 20, 128 54, 152 74, 174 126")
    mouth = "M72 128L76 96L88 74L104 68L120 84L130 128Z"
    return [
        plot(rng, GRASS),
        pencilled("M10 118L26 62L36 70L52 40L80 80V118Z", "M52 40l-3 22l6 10M26 62l-2 20"),
        pencilled("M130 118V70L156 46L190 118Z", "M156 46l-2 20l8 14M168 84l-6 10M173 92l-6 10"),
        cast_shadow(100, 126, 58),
        crag(rng, skyline, 127, ROCK, 13),
        line(mouth, ROCK.light, 4, 0.6),
        path(mouth, fade("#0c0818", "#301838")),
        glow(101, 120, 28, "#ff9838"),
        line("M91 127a10 17 0 0 1 20 0M83 127a18 31 0 0 1 36 0", "#ffc890", 0.9, 0.6),
        path("M84 127H118Q112 138 128 148H88Q76 138 84 127Z", fade("#f8d098", "#d8b08400")),
        stone(rng, 62, 133, 28, 20, ROCK),
        stone(rng, 140, 133, 24, 16, ROCK),
        stone(rng, 34, 131, 20, 12, ROCK),
        stone(rng, 166, 131, 20, 13, ROCK),
    ]


def _the_chair(rng: Rng) -> list[str]:
    vault = arch(100, 120, 124, 114)[:-1]
    tracery = oval(100, 54, 36, 36) + "".join(
        oval(*polar(100, 54, 28, turn), 6.5, 6.5) for turn in range(0, 360, 30)
    )
    return [
        plot(rng, Tones("#e8c0c0", "#a07c9c", "#54406c")),
        line(oval(100, 128, 62, 15) + oval(100, 128, 46, 10), "#54406c", 0.8, 0.5),
        path(vault, fade("#583c88", "#d8789c", "#ffd098"), opacity=0.92),
        glow(100, 62, 52, "#ffd890", 0.9),
        line(tracery, "#fff4d0", 1.3),
        line(vault, "#54405c", 8.4, 0.8) + dashed(vault, "#f4e6cc", 6.6, 9, 1.2),
        wall(rng, "28 126, 28 70, 36 64, 38 72, 45 70, 45 126", 6, _ASHLAR),
        wall(rng, "153 126, 153 88, 160 82, 163 90, 170 88, 170 126", 6, _ASHLAR),
        cast_shadow(102, 132, 36),
        placed(100, 134, chair("#e4d8d0"), hair_bow(31, -60, 1.1, -12), scale=0.72),
    ]


def _doorpost(rng: Rng) -> list[str]:
    marks = (
        "".join(f"M88 {y}h9" for y in (116, 107, 97, 85, 72, 58, 44))
        + "M100 118h7M100 110h7M100 101h7"
    )
    house = "M110 120V48h34V120M116 120V55h22V120M44 66h22v22H44ZM55 66v22M44 77h22M30 56H170"
    return [
        plot(rng, GRASS),
        pencilled("M32 120V56H24L58 20H132V8h12V20L176 56H168V120Z", house),
        glow(100, 84, 56, "#ff9c48", 0.7),
        cast_shadow(96, 128, 36),
        wall(rng, "40 127, 40 114, 54 114, 54 100, 68 100, 68 84, 86 84, 86 127", 8, _ASHLAR),
        block("104 134, 104 128, 146 128, 146 134", 9, _ASHLAR),
        block(
            "86 130, 86 24, 92 30, 97 16, 102 27, 108 22, 108 130",
            7,
            WOOD,
            line("M92 30v10M101 28q-2 14 1 26", WOOD.dark, 0.8),
            line(marks, WOOD.dark, 2.6),
            line(marks, WOOD.light, 0.9),
        ),
        line("M100 62h8", "#ffffff", 2),
        glint(106, 62, 8),
        hair_bow(110, 99, 1, -14),
        sward(rng, GRASS, (36, 130, 100, 144), 7),
    ]


def _last_field(rng: Rng) -> list[str]:
    fan = [
        (at, 100 + at * 4.4, 44 + at**2 * 0.4)
        for at in (-6, 6, -5, 5, -4, 4, -3, 3, -2, 2, -1, 1, 0)
    ]
    straws = (
        rod(
            data("M", 100 + at * 4, 132 - at**2 * 0.16 + at % 2 * 2, "Q", 100 - at * 0.4, 84, x, y),
            HAY,
            3.4,
        )
        for at, x, y in fan
    )
    ear = solid(
        oval(0, -8, 3.4, 10), HAY, line("M-3 -13l3 3l3 -3M-3 -8l3 3l3 -3", HAY.dark, 0.7), depth=0.8
    )
    ears = (
        placed(
            x, y + at % 2 * 7, line("M-1 -14l-2 -12M1 -14l2 -12", HAY.light, 0.6), ear, turn=at * 8
        )
        for at, x, y in fan
    )
    return [
        plot(rng, Tones("#c89c44", "#a07c38", "#70502c")),
        knoll("M20 126Q34 84 100 82Q166 84 180 126", Tones(HAY.mid, "#b07c34", HAY.dark)),
        barley(rng, 100, 44, 156, 26, "#ffe080"),
        barley(rng, 114, 26, 174, 32, "#ffd060"),
        barley(rng, 130, 20, 66, 36, "#ffe080"),
        barley(rng, 130, 136, 178, 36, "#ffe080"),
        cast_shadow(100, 132, 34),
        *straws,
        *ears,
        rod("M87 86Q100 90 113 86", SCARLET, 4.5),
        rod("M146 136L140 44M143 98l11 -4", BARK, 3.4),
        solid("M138 44Q170 30 190 66Q166 46 140 54Z", STEEL, depth=1.4),
        dots(
            scatter(rng, (24, 104, 64, 128), 7) + scatter(rng, (144, 104, 176, 128), 6),
            "#e8382c",
            4.4,
        ),
    ]


def _scrap_of_sea(rng: Rng) -> list[str]:
    surf = [polar(0, 0, 1, turn) for turn in range(-30, 215, 4)]
    return [
        plot(rng, Tones("#fff0c8", "#dcbc88", "#84684c")),
        pool(rng, oval(100, 124, 80, 15), Tones("#b8f8ec", "#48b8c0", "#2070a0")),
        inside(
            "M22 0V124a78 14 0 0 0 156 0V0Z",
            placed(102, 130, placed(-325, -226, *breaker(rng)), scale=0.62),
        ),
        line("M23 120Q20 134 100 137Q180 134 177 120", "#ffffff", 3),
        dots(
            [
                (100 + dx * 77 + rng.uniform(-2, 2), 123 + dy * 13 + rng.uniform(-3, 2))
                for dx, dy in surf
            ],
            "#f0ffff",
            6,
        ),
        dots(scatter(rng, (160, 36, 182, 96), 14), "#ffffff", 2),
        solid("M140 138l2 4l5 0l-4 3l2 4l-5 -2l-4 2l1 -4l-4 -3h5Z", SCARLET, depth=0.5),
    ]


def _village_green(rng: Rng) -> list[str]:
    colours = "#e8484c", "#ffd050", "#48a0d0"
    flags = (
        path(
            data("M", 95 + side * at * 12, 16 + at * 10 - at**2 * 0.62, "h10l-5 12Z"),
            colours[at % 3],
            stroke="#54405c",
            stroke_width=0.5,
        )
        for side in (-1, 1)
        for at in range(1, 7)
    )
    cottage = pencilled(
        "M-28 0V-30H-32L-20 -52H20L32 -30H28V0Z",
        "M-28 -30H28M-4 0V-20H6V0M-20 -22h9v9h-9ZM13 -22h9v9h-9Z",
    )
    folk = (
        cast_shadow(x, y, 9)
        + placed(x, y, ADULTS[at].drawn("down down", "still", (100 - x) / 5, "open"), scale=0.46)
        for x, y, at in ((70, 118, 1), (132, 118, 3), (44, 130, 2), (158, 130, 6))
    )
    return [
        plot(rng, TURF),
        placed(44, 114, cottage),
        placed(156, 114, cottage),
        line("M20 56Q66 54 100 16Q134 54 180 56", "#54405c", 1),
        *flags,
        cast_shadow(100, 128, 18),
        rod("M100 120V14", IVORY, 4) + dashed("M100 16V90", SCARLET.mid, 4, 5, 5),
        circle(100, 12, 4, "#ffd050", stroke=BARK.mid),
        rod(
            "M100 122V94M100 102H88v5M103 96q12 -2 14 14", Tones("#a8e0c8", "#38786c", "#183840"), 5
        ),
        block("82 132, 82 122, 112 122, 112 132", 7, _ASHLAR, top="#78d0e0"),
        *folk,
        sward(rng, TURF, (50, 134, 150, 146), 7),
    ]


def _three_trees(rng: Rng) -> list[str]:
    leaves, bark = Tones("#d0f898", "#38a070", "#184454"), Tones("#d8a098", "#7c5060", "#34203c")
    trees = (
        cast_shadow(x, base, 18)
        + solid(tube(f"{x} {base - 3} 8, {x + 1} {base - 18} 5, {x} {y} 4"), bark, depth=2)
        + crown(rng, x, y, r, leaves)
        for x, base, y, r in ((100, 114, 40, 42), (48, 124, 68, 33), (152, 124, 70, 33))
    )
    return [
        plot(rng, Tones("#88d098", "#40886c", "#20484c")),
        *trees,
        glow(100, 116, 44, LAMP, 0.9, 0.6),
        *(
            placed(x, 130, CHILDREN[at].seated(100 - x), scale=0.72)
            for x, at in ((74, 3), (126, 4), (91, 2), (109, 0))
        ),
        motes(rng, (40, 50, 160, 104), 9, "#ffd860", 1.6),
    ]


drawings = landmarks(
    "ending",
    _cave_mouth,
    _the_chair,
    _doorpost,
    _last_field,
    _scrap_of_sea,
    _village_green,
    _three_trees,
)
