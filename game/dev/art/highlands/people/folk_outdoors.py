"""Folk whose last task is under the open sky."""

from collections.abc import Iterator

from game.core.rng import Rng
from game.dev.art.kit.anatomy.profiles import OLD, WEATHERED, face, fist
from game.dev.art.kit.paint import INK, glow, halo, lamp, line
from game.dev.art.kit.plates import PORTRAIT
from game.dev.art.kit.scenery.moor import card_sky, heather, ranges, ridge
from game.dev.art.kit.scenery.plants import grass
from game.dev.art.kit.scenery.sky import mist, stars, streaks
from game.dev.art.kit.shading.brush import form, limb, lit, shade
from game.dev.art.kit.svg import Drawing, circle, group, path, placed


def _kerchief(colour: str) -> str:
    cloth = (
        "M12 -11Q4 -25 -11 -18Q-20 -10 -17 4L-34 2L-26 10L-32 20L-13 11Q-4 6 -3 -3Q2 -10 12 -11Z"
    )
    return form(cloth, colour, shade("M2 -16Q-12 -10 -15 8Q-8 -8 2 -16Z"), depth=2.4)


def _gravedigger(rng: Rng) -> str:
    cap = "M-17 -6Q-20 -22 -2 -22Q12 -22 14 -13L25 -8Q6 -11 -17 -6Z"
    whiskers = shade("M-3 6Q4 12 10 9L13 13Q15 20 8 20Q-2 16 -3 6Z", 0.3)
    waistcoat = "M104 84Q122 78 134 92Q140 120 134 156H92Q86 110 104 84Z"
    man = group(
        limb("128 94 7, 144 114 6, 154 100 4", "#a89c90"),
        form(
            waistcoat,
            "#3f4c5c",
            line("M128 96Q134 124 128 156", INK, 1),
            line("M132 118v0M132 128v0M131 138v0", "#f2b35c", 2),
            depth=7,
        ),
        placed(
            123,
            66,
            face(OLD, WEATHERED, "#c8c8d0", "#4a3a30"),
            whiskers,
            form("M-2 -8L-6 -1L-9 10L-17 8L-15 -8Z", "#b8b8c4", depth=1),
            form(cap, "#4a3c40", depth=3),
            turn=10,
        ),
        form("M108 82Q120 92 130 86L128 94L132 104L122 97Q110 94 106 88Z", "#d8a040", depth=2),
        limb("157 96 2.2, 159 130 2.2", "#9a6a40", depth=1),
        form(
            "M148 124H170Q172 146 160 156Q148 146 148 124Z", "#a8b4c4", line("M159 124v16", INK, 1)
        ),
        limb("128 121 5, 150 104 3.6", WEATHERED),
        limb("108 98 8, 114 122 7, 127 121 6", "#dcd0b8"),
        fist(156, 101, -30, 0.85, WEATHERED),
    )
    return group(
        card_sky("#1c0e24", "#5c1c34", "#b8443c"),
        stars(rng, (0, 0, 240, 90), 30),
        glow(126, 70, 120, "#ff6a48", 0.6),
        circle(126, 70, 54, halo("#ffc088", "#ffa070", "#f07050")),
        streaks(rng, (0, 30, 240, 100), 5, 120, "#5c1c34", 0.7),
        ranges(rng, 122, "#a03c40", "#2a1428"),
        ridge(rng, "136 132 134 132", "#84484c", "#3c2030", 0.03),
        path("M82 138H172L186 160H72Z", "#0c0814"),
        lit(
            "#ffb080",
            0.8,
            -0.8,
            form("M40 142L36 104Q50 82 66 100L70 140Z", "#66607a", depth=6),
            form("M172 146Q186 116 204 114Q226 118 244 144Z", "#7a4a40"),
            man,
            tint="#e0c8d0",
        ),
        ridge(rng, "160 156 152 154 152 157 160", "#644044", "#24162a", 0.08),
        grass(rng, (0, 158, 240, 182), 80, 11, INK),
        path("M65 144h12l2 17h-16Z", "#f2b35c"),
        lamp(71, 153, 4.4, "#ffc860"),
        line("M65 144h12l2 17h-16ZM66 144l5 -5l5 5M71 139c-6 -8 6 -8 0 0", INK, 1.4),
    )


def _cottager(rng: Rng) -> str:
    shawl = "M110 86Q130 86 136 104L132 130L104 150L84 128Q88 94 110 86Z"
    woman = group(
        form("M98 120H132Q144 150 146 184H80Z", "#4a4468", depth=7),
        placed(120, 70, face(OLD, WEATHERED, "#d8d8d8", "#4a3a30"), _kerchief("#b85a50")),
        line("M162 112V124", INK, 1.4),
        fist(160, 110, -10, 0.8, WEATHERED),
        limb("122 106 8, 136 126 7, 153 112 4.4", "#4a4468"),
        form(
            shawl,
            "#6b8a5a",
            line("M84 112L134 100M86 126L134 114M104 88V150M118 88V144", "#e6d8b8", 2, 0.4),
            depth=6,
        ),
    )
    return group(
        card_sky("#2c2c58", "#7a6494", "#f0b898"),
        stars(rng, (0, 0, 240, 80), 30),
        glow(130, 80, 80, "#ffd8b0", 0.5),
        ranges(rng, 116, "#c898a0", "#2c2444"),
        path("M14 160V132H8L24 110H30V102H37V110H54L68 132H63V160Z", "#261c38"),
        lamp(40, 140, 3, "#ffc860"),
        mist((0, 140, 240, 186), "#c898a0", 0.4),
        lit("#ffe0a0", 0.9, 0, woman),
        path("M154 128h16l2 22h-20Z", "#f2b35c"),
        lamp(162, 140, 6, "#ffc860"),
        line("M154 128h16l2 22h-20ZM155 128l7 -6l7 6", INK, 1.8),
        heather(rng, (0, 178, 240, 190), 50, 22),
    )


def drawings() -> Iterator[Drawing]:
    scenes = {"decks/highlands/pictures/gravedigger": _gravedigger, "spell/picture-folk": _cottager}
    for name, scene in scenes.items():
        yield PORTRAIT.drawing(name, scene(Rng(1, name)))
