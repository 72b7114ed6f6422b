"""The plates of the hidden children and their games."""

from game.core.rng import Rng
from game.dev.art.cast import minstrel
from game.dev.art.forest.enemies.finder import finder
from game.dev.art.forest.scenes.cast import urchin, urchin_head, wren_at_nine
from game.dev.art.forest.scenes.props import WICK, awning, bunting, ripples_of_sound, stallholder
from game.dev.art.kit.anatomy.child import BROWN, FAIR, FRINGE, MOP, PARTED, TAN
from game.dev.art.kit.anatomy.profiles import hand
from game.dev.art.kit.paint import INK, fade, glow, inside, line
from game.dev.art.kit.props.music import Ribbon
from game.dev.art.kit.shading.brush import form, lit, shade
from game.dev.art.kit.shading.reliefs import RELIEFS
from game.dev.art.kit.shapes import data, oval, scatter
from game.dev.art.kit.strokes import taper
from game.dev.art.kit.svg import ellipse, flipped, group, path, placed, rect
from game.dev.art.kit.woods import glade
from game.dev.art.kit.woods.leaves import GOLD, PINK, rising, row, strewn, tall_toadstool, treetop
from game.dev.art.kit.woods.timber import giant, grown_limbs


def _following(rng: Rng) -> str:
    light = glade.Light("#90e0a8", "#309880", "#145058", "#081c2c")
    hum = Ribbon(
        [(404, 190), (350, 236), (290, 200), (270, 120), (200, 100), (160, 140)],
        (13, 12, 9, 2),
        GOLD,
        3,
    )
    return group(
        glade.depths(rng, light, 340, 262),
        glade.wood_floor(rng, light, 262, 330),
        glade.sunbeams(light, 330, -80, 310, 0.3),
        giant(rng, 236, 276, 15, light.bark(0.1), -8, 1),
        glow(380, 200, 80, "#f0ffb0"),
        hum.drawn(7, 1.6),
        giant(rng, 412, 306, 42, light.bark(0.35)._replace(light="#e0ffb0"), 14, -1),
        glade.ground_shadow(130, 334, 50),
        lit("#e8ffc0", 1.6, -0.6, placed(130, 334, minstrel.standing(), scale=0.8)),
        rising(rng, (170, 40, 470, 310), 18, 14),
        glade.eaves(rng, light, 480),
    )


def _hidden_children(rng: Rng) -> str:
    light = glade.Light("#ffe8b0", "#a8a070", "#34504c", "#141830")
    hollow = "M336 300Q322 170 388 112Q452 170 444 300Z"
    huddled = "M-8 14Q-24 20 -26 50L-24 110H24L26 50Q24 20 8 14Z"
    sleeves = line("M-15 32L-14 48L12 44M15 32L15 54L-24 60M-10 20L0 28L10 20", INK, 1.2, 0.6)
    return group(
        glade.depths(rng, light, 200, 262),
        glade.wood_floor(rng, light, 262, 240),
        giant(rng, 392, 296, 84, glade.BARK._replace(mid="#64443c", light="#c89860"), 0, -1),
        line(hollow, "#b08050", 7),
        inside(
            hollow,
            path(hollow, fade(INK, "#40242c")),
            *(
                ellipse(x, y, 2.2, 2.8, GOLD)
                for x, y in ((378, 150), (387, 150), (402, 172), (411, 173))
            ),
            placed(366, 198, form(huddled, "#38788c", sleeves)),
            placed(366, 198, flipped(urchin_head(BROWN, "#2c1c28", FRINGE)), scale=0.95, turn=-12),
            placed(412, 230, form(huddled, "#a84858", sleeves)),
            placed(412, 230, flipped(urchin_head(FAIR, "#d86a28", MOP, "round")), turn=8),
        ),
        treetop(rng, [(352, 300), (400, 304), (452, 296)], 36, light.leaves(0.2)),
        glade.ground_shadow(120, 334, 80),
        glade.ground_shadow(266, 334, 36),
        lit("#ffe8b0", 1.4, -0.8, placed(124, 332, minstrel.kneeling(), scale=1.2)),
        placed(
            268,
            226,
            flipped(urchin("#e0a838", TAN, urchin_head(TAN, "#6c4028", MOP, "smile"))),
            scale=1.04,
        ),
        glade.fireflies(rng, (60, 60, 330, 220), 16),
        treetop(
            rng, row(rng, [(-10, 40), (140, 0), (330, 0), (490, 30)], 12), 54, light.leaves(0.5)
        ),
    )


def _coming_ready(rng: Rng) -> str:
    light = glade.Light("#e0f0ff", "#7898c0", "#2c3c68", "#0c1028", "#28505c")
    eyes = (44, 336), (86, 343), (372, 344), (424, 334), (456, 348)
    return group(
        RELIEFS,
        glade.depths(rng, light, 320, 258),
        glade.wood_floor(rng, light, 258, 260),
        ripples_of_sound(262, 78, (66, 100, 146, 204), "#d8f0ff"),
        glade.pillars(rng, light, (14, 290, 34, -10)),
        glade.ground_shadow(366, 320, 70),
        placed(196, 16, finder(), scale=1.04),
        glow(150, 240, 130, GOLD, 0.75),
        glade.ground_shadow(142, 318, 36),
        placed(152, 206, wren_at_nine()),
        treetop(
            rng,
            row(rng, [(-10, 326), (120, 356), (330, 362), (490, 326)], 12, 4),
            44,
            light.leaves(0.7),
        ),
        *(
            ellipse(x + at, y, 3.4, 3.8, "#fff4d8")
            + ellipse(x + at + (1 if x < 240 else -1), y - 1, 1.9, 2.2, INK)
            for x, y in eyes
            for at in (-6, 6)
        ),
        treetop(rng, row(rng, [(-10, 50), (70, 10), (180, -14)], 6), 50, light.leaves(0.6)),
    )


def _her_dream(rng: Rng) -> str:
    light = glade.Light("#ffe0b0", "#f080a0", "#6c3070", "#1c1030", "#484058")
    checks = "".join(f"M{x} 196v60" for x in range(196, 490, 22)) + "M180 208H490M180 230H490"
    hem = "M184 198H490V240" + "q-17 16 -34 0" * 9 + "Z"

    def apple(x: float, r: float) -> str:
        shine = line(
            data("M", x + r * 0.2, 196 - r * 1.7, "q", r * 0.5, 2, r * 0.56, r * 0.6),
            "#ffffff",
            2.6,
            0.8,
        )
        return (
            line(data("M", x, 180, "l3", -r * 3), WICK, 3.4)
            + ellipse(x, 197, r * 1.1, 3, "#a83020")
            + form(oval(x, 197 - r, r * 1.08, r), "#e02c38", shine, depth=5)
        )

    cake = "M410 198V152Q444 140 478 152V198Z"
    icing = path(
        "M406 140H482V166q-6 12 -12 0q-6 -6 -12 4q-6 10 -12 -2q-6 -6 -12 0q-7 14 -14 0l-14 -4Z",
        "#ffd0e0",
    )
    return group(
        glade.depths(rng, light, 130, 286),
        glade.wood_floor(rng, light, 286, 200),
        awning(48, 232, 1, 54, 60, "#38a8a0"),
        path("M2 240H94L98 290H-2Z", "#d8a0a8"),
        path("M48 244L66 290H30Z", "#fff0b0"),
        bunting((-10, 60), (200, 50), 26, 10, 1.4),
        rect(200, 40, 290, 160, fade("#58244c", "#f8a870"), opacity=0.9),
        placed(344, 206, stallholder(0, 0, 1, "#2c8888"), scale=1.66),
        grown_limbs(
            rng,
            glade.BARK,
            "204 336 11, 204 250 9, 202 120 6, 202 20 6",
            "458 336 11, 458 280 10, 458 220 11",
            side=-1,
        ),
        awning(346, 34, 140, 170, 50, "#f04c88"),
        form(hem, "#fff0dc", line(checks, "#e85880", 11, 0.4)),
        apple(232, 19),
        apple(274, 16),
        form(cake, "#d89850", line("M408 184H480", "#c03048", 5), icing),
        form(oval(444, 140, 7, 7), "#e02c38", depth=2),
        glade.ground_shadow(404, 334, 44),
        placed(
            420,
            308,
            form(
                oval(0, 0, 28, 28),
                "#d8884c",
                line(oval(0, 0, 22, 22), "#8c4428", 1.4),
                path("M-12 9L-15 -9L-6 -1L0 -14L6 -1L15 -9L12 9Z", "#8c4428"),
            ),
        ),
        glade.ground_shadow(140, 346, 50),
        lit("#ffe0b0", 1.4, -0.6, placed(146, 346, minstrel.standing(), scale=0.72)),
        glade.fireflies(rng, (10, 90, 180, 200), 10),
    )


def _call_and_answer(rng: Rng) -> str:
    light = glade.Light("#c8fff0", "#38a0b0", "#184070", "#0a1230", "#205868")
    return group(
        glade.depths(rng, light, 240, 288),
        glade.wood_floor(rng, light, 288, 240),
        grown_limbs(
            rng,
            light.bark(0.1),
            "10 196 14, 70 164 10, 150 166 3",
            "8 370 44, 12 290 26, 4 140 24, 14 -10 26",
        ),
        grown_limbs(
            rng,
            light.bark(0.1),
            "476 210 14, 410 182 10, 336 186 3",
            "474 370 44, 468 290 26, 478 140 24, 466 -10 26",
            side=-1,
        ),
        Ribbon(
            [(104, 84), (160, 30), (250, 40), (300, 110), (366, 84)], (2, 11, 12, 4), GOLD, 3
        ).drawn(5, 1.5),
        Ribbon(
            [(378, 104), (320, 150), (240, 110), (170, 130), (160, 210), (110, 228)],
            (2, 11, 12, 4),
            PINK,
            3,
        ).drawn(5, 1.5),
        Ribbon(
            [(112, 266), (170, 250), (190, 170), (290, 160), (330, 240), (420, 250)],
            (2, 10, 12, 3),
            "#90ffc0",
            3,
        ).drawn(5, 1.5),
        placed(
            82,
            76,
            urchin(
                "#e0a838", FAIR, urchin_head(FAIR, "#d86a28", MOP, "round", "easy"), calling=True
            ),
            scale=0.8,
        ),
        placed(
            400,
            94,
            flipped(
                urchin(
                    "#d85888",
                    BROWN,
                    urchin_head(BROWN, "#2c1c28", FRINGE, "round", "easy"),
                    calling=True,
                )
            ),
            scale=0.8,
        ),
        placed(
            88,
            256,
            urchin(
                "#58a860", TAN, urchin_head(TAN, "#e8c878", PARTED, "laugh", "easy"), calling=True
            ),
            scale=0.85,
        ),
        glade.ground_shadow(258, 338, 40),
        lit("#e0fff0", 1, -1, placed(258, 338, minstrel.standing(), scale=0.56)),
        treetop(
            rng,
            [(0, 0), (50, -8), (430, -6), (484, 10), (440, 356), (484, 330)],
            50,
            light.leaves(0.5),
        ),
    )


def _fallen(rng: Rng) -> str:
    light = glade.Light("#b8c8f0", "#586898", "#242c54", "#0a0c20", "#284850")
    asleep = placed(0, 0, minstrel.head(0, 0, 0, 1, ""), turn=-62, scale=1.7)
    quilt = "M130 312Q136 252 190 250Q260 246 310 272Q350 256 392 290L400 322Z"
    colours = ("#a85838", "#d08840", "#7c4840", "#e8b858")
    heap = row(rng, [(176, 268), (240, 260), (300, 280), (380, 290)], 28, 8) + scatter(
        rng, (130, 284, 396, 324), 52
    )
    return group(
        glade.depths(rng, light, 250, 250),
        glade.wood_floor(rng, light, 250, 250),
        giant(rng, 46, 300, 56, light.bark(0.3), -10, 1),
        glade.sunbeams(light, 290, -70, 310, 0.35),
        form(
            taper("170 250 5, 204 214 9, 186 170 4, 226 128 11, 212 84 5, 240 44 .6"), minstrel.RED
        ),
        minstrel.lute(410, 280, 20, 1.05),
        placed(136, 250, asleep),
        placed(172, 268, minstrel.scarf(0, 0), turn=-66, scale=1.5),
        path(quilt, "#48282c", transform="translate(26 6) scale(.94 1)"),
        hand(226, 252, 4, 1.4),
        strewn(rng, [(x + 14, y + 4) for x, y in heap], 24, colours),
        shade("M0 330Q240 316 480 330V360H0Z", 0.2),
        tall_toadstool(92, 330, 30, "#88d8e8", -8, 0.5),
        tall_toadstool(116, 336, 19, "#88d8e8", 10, 0.4),
        rising(rng, (250, 50, 400, 220), 8, 15, colours[1::2]),
        glade.fireflies(rng, (110, 120, 440, 260), 12),
        treetop(
            rng, row(rng, [(-10, 50), (120, 0), (380, -6), (490, 50)], 11), 52, light.leaves(0.6)
        ),
    )


drawings = glade.WOOD_STORY.series(
    "forest", _following, _hidden_children, _coming_ready, _her_dream, _call_and_answer, _fallen
)
