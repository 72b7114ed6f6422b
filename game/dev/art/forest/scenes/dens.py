"""The places where the children eat and sleep."""

from game.core.rng import Rng
from game.dev.art.forest.scenes.props import acorn_cup, berry
from game.dev.art.kit.paint import INK, Tones, fade, glow, line, sheer, soft
from game.dev.art.kit.shading.brush import form, limb
from game.dev.art.kit.shapes import oval
from game.dev.art.kit.strokes import taper
from game.dev.art.kit.svg import ellipse, group, path
from game.dev.art.kit.woods import glade
from game.dev.art.kit.woods.leaves import GOLD, PINK, leaf, row, tall_toadstool, treetop
from game.dev.art.kit.woods.timber import briar, grown_limbs


def bramble_house(rng: Rng) -> list[str]:
    canes, thorn = Tones("#ffb0a8", "#9c4060", "#401c44"), "#ffd8b8"
    mound = [(200, 218), (216, 150), (270, 96), (330, 84), (390, 112), (430, 166), (444, 220)]
    door = "M296 236V204Q296 176 320 176T344 204V236Z"
    fruit = (232, 150), (286, 98), (372, 112), (412, 170), (270, 166), (346, 136)
    return [
        path("M190 236C200 50 440 50 452 236Z", "#10283c"),
        treetop(
            rng,
            row(rng, mound, 13)
            + row(rng, [(250, 220), (268, 150), (330, 120), (380, 160), (392, 220)], 9),
            36,
            Tones("#8cd0a0", "#22685c", "#10283c"),
        ),
        briar(rng, "186 238 5, 186 130 5, 280 62 4, 380 100 4, 410 232 3", canes, thorn),
        briar(rng, "452 238 5, 466 140 5, 370 74 4, 262 120 4, 232 236 3", canes, thorn),
        briar(rng, "350 84 3, 392 40 3, 440 52 2, 428 82 1, 410 68 1", canes, thorn),
        glow(320, 210, 90, GOLD, 0.8),
        path(door, fade("#ffb04c", "#fff4c0")),
        line("M298 202H342M298 220H342", "#a85c2c", 1.6),
        *(acorn_cup(x, y, 0.44) for x in (307, 320, 333) for y in (201, 219)),
        briar(rng, "290 240 5, 284 176 5, 320 160 5, 356 176 5, 350 240 5", canes, thorn, 3),
        form(
            "M346 196Q352 182 372 184V246L346 237Z",
            "#3c9a88",
            line("M355 186V240M364 184V243", INK, 0.8, 0.6),
            depth=2,
        ),
        treetop(
            rng,
            [(196, 232), (440, 232), (410, 238), (276, 92), (214, 136), (440, 150), (380, 100)],
            20,
            Tones("#a8e0a8", "#2c7864", "#10283c"),
        ),
        *(berry(x, y, 10, "#a050d8", rng.uniform(-20, 20)) for x, y in fruit),
        path("M296 237H344L390 300H250Z", fade(sheer(GOLD, 0.55), sheer(GOLD)), filter=soft(2)),
        form(
            "M206 238L202 258Q240 268 280 258L276 238Z",
            glade.BARK.mid,
            line("M216 240v20M232 240v22M258 240v22", glade.BARK.dark, 1.2),
        ),
        ellipse(241, 238, 36, 7, "#f0cc90", stroke=glade.BARK.dark),
        *(acorn_cup(x, y, 0.95) for x, y in ((219, 238), (262, 238), (240, 242))),
        tall_toadstool(404, 260, 26, PINK),
    ]


def _bramble_den(rng: Rng) -> str:
    light = glade.Light("#f8c0e8", "#9c68b8", "#3c3070", "#120e2c", "#285058")
    return group(
        glade.depths(rng, light),
        glade.wood_floor(rng, light),
        glade.ground_shadow(320, 240, 150),
        *bramble_house(rng),
        glade.pillars(rng, light, (30, 262, 36, 18), (612, 256, 30, -24)),
        glade.fireflies(rng, (130, 80, 520, 250), 18),
        glade.eaves(rng, light),
    )


def berries_over_broth(rng: Rng) -> list[str]:
    cane = Tones("#d0e880", "#5c9848", "#1c4c40")
    fruit = (
        (226, 104, 25, "#e83858", 8),
        (330, 62, 31, "#f04868", -4),
        (422, 112, 24, "#e83858", -10),
        (166, 166, 15, "#7858d8", 6),
        (478, 176, 15, "#7858d8", -8),
    )
    fronds = (
        (268, 70, -40),
        (206, 84, -70),
        (386, 56, 50),
        (444, 92, 66),
        (290, 40, -16),
        (262, 150, 40),
        (384, 150, -36),
        (176, 140, -60),
        (470, 150, 56),
    )
    steam = taper("304 204 1, 292 184 6, 312 166 4, 298 140 .4") + taper(
        "334 204 1, 346 186 5, 328 166 5, 342 142 .4"
    )
    return [
        *(leaf(x, y, 52, turn, "#48a858") for x, y, turn in fronds),
        grown_limbs(
            rng,
            cane,
            "256 230 5, 290 130 4, 256 76 3, 226 84 2, 226 106 2",
            "380 230 6, 404 100 5, 366 34 4, 330 40 3, 330 64 2",
            "400 230 4, 372 130 4, 398 88 3, 422 96 2, 422 114 2",
            "220 230 3, 204 150 3, 170 146 2, 166 168 1",
            "430 230 3, 446 160 3, 476 158 2, 478 178 1",
        ),
        *(berry(*each) for each in fruit),
        limb("330 214 3, 388 182 3, 394 178 4", "#e0b070", depth=2),
        form(
            "M272 210Q274 240 302 246V250H338V246Q366 240 368 210Z",
            "#b87840",
            line("M276 224Q320 240 364 224", glade.BARK.dark, 1.2),
        ),
        ellipse(320, 210, 48, 9, "#f0b850", stroke="#ffe8b8", stroke_width=2.6),
        line(oval(322, 210, 20, 3.4), "#fff4d0", 1),
        path(
            "M330 146q7 12 0 13q-7 -1 0 -13M328 180q6 10 0 11q-6 -1 0 -11",
            GOLD,
            stroke="#a86428",
            stroke_width=0.6,
        ),
        path(steam, "#ffffff", opacity=0.55, filter=soft(1.6)),
    ]


def _berry_patch(rng: Rng) -> str:
    light = glade.Light("#f0ffd0", "#70c8a0", "#1c6060", "#0a2028")
    return group(
        glade.depths(rng, light),
        glade.wood_floor(rng, light),
        glade.sunbeams(light, 250, 50),
        glade.ground_shadow(320, 242, 170),
        treetop(
            rng,
            row(rng, [(160, 218), (240, 192), (400, 192), (484, 220)], 13),
            40,
            light.leaves(0.15),
        ),
        *berries_over_broth(rng),
        glade.pillars(rng, light, (40, 258, 30, -20), (626, 272, 40, -6)),
        glade.fireflies(rng, (120, 60, 520, 250), 16),
        glade.eaves(rng, light),
    )


drawings = glade.WOOD_PLACE.series("forest", _bramble_den, _berry_patch)
