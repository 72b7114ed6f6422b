"""The abbey's gate, and its rooms cut open."""

from game.core.rng import Rng
from game.dev.art.highlands.places.abbey import great_bell, rose_window
from game.dev.art.kit.diorama import (
    LAMP,
    SNOW,
    block,
    bush,
    cast_shadow,
    drum,
    fir,
    floor,
    roof,
    stone,
    wall,
)
from game.dev.art.kit.landmarks import landmarks, plot
from game.dev.art.kit.paint import Tones, fade, glow, lamp, line
from game.dev.art.kit.palette import BARK, IVORY, WOOD
from game.dev.art.kit.props.fixtures import icicles, perched_crow, twigs
from game.dev.art.kit.props.lights import candle
from game.dev.art.kit.shading.studio import rod, rope, solid
from game.dev.art.kit.shapes import arch
from game.dev.art.kit.strokes import dashed, dots
from game.dev.art.kit.svg import circle, path, placed

_STONE = Tones("#dce4f8", "#7884b0", "#2c3058")


def _abbey_gate(rng: Rng) -> list[str]:
    gate = arch(100, 126, 32, 56)
    return [
        plot(rng, SNOW),
        cast_shadow(104, 124, 56),
        wall(
            rng,
            "20 122, 20 104, 30 104, 30 92, 160 92, 160 106, 172 106, 172 122",
            8,
            _STONE,
            SNOW.light,
        ),
        wall(rng, "70 126, 70 54, 100 22, 112 38, 116 34, 130 54, 130 126", 9, _STONE, SNOW.light),
        wall(
            rng,
            "128 128, 128 48, 136 48, 136 60, 144 60, 144 74, 150 74, 150 128",
            8,
            _STONE,
            SNOW.light,
        ),
        drum(rng, 60, 125, 14, 80, _STONE, SNOW.light),
        solid("M43 47Q55 28 60 6Q65 28 77 47Q60 55 43 47Z", SNOW),
        *(
            path(arch(x, y, 7, 18), LAMP, stroke=_STONE.dark)
            for x, y in ((59, 80), (100, 60), (138, 100))
        ),
        line(gate, _STONE.dark, 9) + dashed(gate[:-1], _STONE.light, 6.5, 5),
        path(gate, fade("#6c3840", "#ffb050", "#fff4d0")),
        line("M92 76V98M100 71V100M108 76V98M87 84H113M84 93H116", _STONE.dark, 1.6),
        glow(100, 128, 42, LAMP, 0.8, 0.45),
        icicles(rng, 46, 75, 94, 9, SNOW.light),
        dots([(99 - at * 2 + at % 2 * 5, 130 + at * 3) for at in range(6)], SNOW.dark, 2.6),
        perched_crow(135, 46, 0.8),
        fir(172, 132, 40, Tones("#ffffff", "#88a8b8", "#2c4460")),
    ]


def _abbey_cloister(rng: Rng) -> list[str]:
    teal, ice = Tones("#c8f4f0", "#4c94a4", "#183450"), Tones("#ffffff", "#c8f0f8", "#60a0bc")
    bays = [(x, 108, 17, 34) for x in (64, 88, 112, 136)] + [(32, 128, 18, 42), (162, 128, 18, 42)]
    arches = [
        path(arch(x, y, w, h), fade("#0c1830", "#20405c"), stroke=teal.light, stroke_width=1.8)
        + lamp(x, y - h / 2, 1.8, LAMP)
        for x, y, w, h in bays
    ]
    tree = twigs(rng, (100, 122, 4), -90, 66, 2)
    tree += twigs(rng, (100, 102, 2), -125, 34, 1) + twigs(rng, (100, 98, 2), -55, 36, 1)
    return [
        plot(rng, ice),
        wall(rng, "48 60, 48 32, 59 10, 70 32, 70 60", 6, teal, SNOW.light),
        path(arch(59, 46, 7, 16), LAMP),
        wall(rng, "40 108, 40 66, 160 66, 160 108", 8, teal),
        roof("36 68, 46 50, 164 50, 172 68", Tones("#c8f0f8", "#4880a8", "#204068")),
        icicles(rng, 38, 170, 68, 8, SNOW.light),
        *arches[:4],
        wall(rng, "18 128, 18 80, 32 66, 46 80, 46 128", 12, teal, SNOW.light),
        wall(rng, "148 128, 148 80, 162 66, 176 80, 176 128", 10, teal, SNOW.light),
        *arches[4:],
        drum(rng, 100, 128, 22, 8, teal, ice.mid),
        line(tree, teal.dark, 2.4) + path(tree, fade(SNOW.light, ice.mid, ice.dark)),
        *(bush(rng, x, 134, 11, ice, "#f0384c") for x in (62, 138)),
    ]


def _abbey_choir(rng: Rng) -> list[str]:
    violet = Tones("#d0b8ec", "#70589c", "#281c48")
    stalls = (36, 130, 52), (52, 121, 48), (158, 121, 48), (168, 130, 50)
    spots = (68, "#f0485c"), (90, "#4c8cf0"), (114, "#ffc850"), (136, "#48c8a0")
    return [
        plot(rng, SNOW),
        floor(violet),
        wall(
            rng,
            "44 115, 44 66, 58 66, 60 42, 104 8, 148 42, 150 72, 168 72, 168 115",
            9,
            violet,
            SNOW.light,
        ),
        glow(104, 60, 56, "#e090ff", 0.6),
        placed(104, 60, rose_window(32)),
        *(glow(x, 131, 22, hue, 1, 0.4) for x, hue in spots),
        *(
            solid(arch(x, y, 17, h), WOOD, path(arch(x, y - 15, 10, h - 22), BARK.dark), depth=1.5)
            for x, y, h in stalls
        ),
        rod("M102 126V108M95 127H109", BARK, 3.6),
        solid(
            "M88 110l3 -11q7 -2 11 2q4 -4 11 -2l3 11q-9 -2 -14 2q-5 -4 -14 -2Z",
            IVORY,
            line("M102 101v10", IVORY.dark),
            depth=0.6,
        ),
        candle(74, 122, 16, 0.8),
        candle(132, 122, 16, 0.8),
    ]


def _abbey_belfry(rng: Rng) -> list[str]:
    grey = Tones("#f8e4bc", "#88909c", "#2c3448")
    return [
        plot(rng, SNOW),
        cast_shadow(102, 130, 52),
        wall(rng, "52 132, 54 46, 140 46, 142 132", 16, grey),
        path(
            "M68 116V70Q68 50 97 50T126 70V116Z",
            fade("#142030", "#38686c", "#d8c080"),
            stroke=grey.light,
            stroke_width=2,
        ),
        path("M146 108V66q4 -14 7 -4V104Z", "#142030"),
        block("48 122, 48 116, 145 116, 145 122", 3, grey, top=SNOW.light),
        roof("42 49, 78 28, 102 4, 128 26, 166 38, 148 49", Tones("#b0f0d0", "#409888", "#1c4450")),
        icicles(rng, 43, 148, 49, 7, SNOW.light),
        glow(97, 88, 46, LAMP, 0.6),
        rod("M66 60H128", WOOD, 4.5),
        circle(97, 112, 4, "#6c4828"),
        placed(97 - 320 * 0.34, 47, great_bell(), scale=0.34),
        rope("M126 60Q134 100 130 130q-2 8 -14 7", IVORY, 1.8),
        stone(rng, 34, 130, 22, 15, grey),
        stone(rng, 168, 132, 18, 12, grey),
    ]


drawings = landmarks("highlands", _abbey_gate, _abbey_cloister, _abbey_choir, _abbey_belfry)
