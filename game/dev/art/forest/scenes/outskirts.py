"""The places near the edge of the wood."""

from game.core.rng import Rng
from game.dev.art.kit.paint import INK, Tones, fade, glow, inside, line, sheer
from game.dev.art.kit.props.fixtures import timber
from game.dev.art.kit.props.lights import lantern
from game.dev.art.kit.scenery.plants import treeline
from game.dev.art.kit.scenery.sky import birds, mist, smoke, stars, streaks, sun, wash
from game.dev.art.kit.scenery.stage import wide_ridge
from game.dev.art.kit.shading.brush import form
from game.dev.art.kit.shapes import data, oval, through, winding
from game.dev.art.kit.svg import circle, ellipse, group, path, placed
from game.dev.art.kit.woods import glade
from game.dev.art.kit.woods.leaves import GOLD, fern_clump, row, strewn, treetop
from game.dev.art.kit.woods.timber import grown_limbs


def _wood_eaves(rng: Rng) -> str:
    light = glade.Light("#ffe6b0", "#58b498", "#1a5a5c", "#0a202c")
    gap = "M190 230V90Q220 10 320 10T450 90V230Z"
    hills = group(
        wash((180, 0, 460, 170), "#a878b0", "#f4a8a0", "#ffe8b8"),
        streaks(rng, (220, 50, 420, 110), 4, 120, "#fff0d8", 0.7),
        sun(346, 126, 13, "#ffe0a0"),
        wide_ridge(rng, (150, 140, 160, 118, 158, 130, 150, 140), "#b880a8", "#ffd0b0"),
        wide_ridge(rng, (170, 160, 150, 180, 152, 170, 160), "#8a5898", "#e8a8a8"),
        wide_ridge(rng, (190, 170, 176, 200, 186, 180), "#62407c", "#a8709c"),
        birds(rng, (270, 66, 340, 110), 5, "#583868", 1.3),
    )
    track = winding([(322, 186, 1), (300, 200, 6), (338, 216, 16), (296, 254, 46), (330, 360, 120)])
    gust = (150, 210), (240, 176), (330, 226), (430, 190), (470, 120), (540, 90)
    bark = light.bark(0.15)._replace(light="#ffd8a0")
    return group(
        glade.depths(rng, light),
        inside(gap, hills),
        glade.wood_floor(rng, light),
        path(track, fade("#ffe8b8", sheer("#e0b080", 0.55), sheer("#80805c", 0.15), sheer(INK))),
        grown_limbs(
            rng,
            bark,
            "110 244 1, 164 232 12, 180 180 18",
            "246 242 1, 204 226 12, 190 170 16",
            "184 120 14, 140 60 12, 120 -10 9",
            "180 236 40, 182 204 25, 178 100 24, 226 34 17, 340 6 8",
        ),
        grown_limbs(
            rng,
            bark,
            "530 246 1, 478 232 12, 460 180 18",
            "394 242 1, 438 226 12, 452 170 16",
            "462 116 14, 510 66 12, 520 -10 9",
            "460 238 40, 458 204 25, 466 96 23, 416 30 16, 300 12 7",
            side=-1,
        ),
        treetop(
            rng,
            row(rng, [(130, 40), (230, 16), (320, -2), (410, 14), (520, 44)], 14, 9),
            40,
            light.leaves(0.2),
        ),
        fern_clump(150, 250, 46, "#68c080", light.mid),
        fern_clump(492, 252, 50, "#68c080", light.mid),
        glade.pillars(rng, light, (24, 280, 40, 14), (622, 276, 36, -10)),
        line(
            "M130 214Q230 160 310 212T456 150T560 92M190 226Q250 196 320 230T470 176",
            "#fff0c8",
            0.9,
            0.4,
        ),
        strewn(rng, row(rng, gust, 27, 15), 11),
        glade.eaves(rng, light),
    )


def charcoal_clamp(rng: Rng) -> list[str]:
    dome = "M204 236C214 170 262 116 304 108H336C378 116 426 170 436 236Q320 254 204 236Z"
    sods = ""
    for tier in range(7):
        y = 122 + tier * 17
        sods += data("M200", y - 8, "Q320", y + 14, 440, y - 8)
        sods += "".join(
            data("M", x + tier % 2 * 14, y + 2, "l", (x - 310) / 12, 15)
            for x in range(206, 430, 28)
        )
    billets = "".join(
        data("M", x, 250, "l", (320 - x) / 9, -rng.uniform(30, 44)) for x in range(208, 440, 9)
    )
    vents = (282, 150), (346, 140), (256, 188), (318, 178), (378, 184)
    logs = [
        (452 + at * 15 + tier * 7.5, 238 - tier * 13) for tier in range(4) for at in range(4 - tier)
    ]
    return [
        form(
            dome,
            "#54443c",
            line(sods, INK, 1.4, 0.55),
            glow(320, 110, 90, "#ff8a3c", 0.7),
            line(billets, INK, 9),
            line(billets, "#8a5c40", 6),
            glow(320, 236, 80, "#ff7a2c", 0.8),
            depth=10,
        ),
        ellipse(320, 109, 17, 4, "#ffe9a0"),
        glow(320, 104, 44, "#ffb04c"),
        *(
            glow(x, y, 22, "#ff7a2c") + path(data("M", x - 7, y, "l5 -4l4 1l5 3l-6 3Z"), "#ffe090")
            for x, y in vents
        ),
        path(
            "M302 245Q302 214 320 214T338 245Z",
            fade("#ff7a2c", "#fff0b0"),
            stroke=INK,
            stroke_width=2.5,
        ),
        glow(320, 250, 90, "#ff9a3c", 0.7, 0.25),
        timber(
            "M404 244L358 116M424 240L374 112"
            + "".join(data("M", 399 - at * 6.5, 228 - at * 18, "l19 -4") for at in range(7)),
            2.6,
            glade.BARK,
        ),
        *(
            circle(x, y, 7.4, "#d8a068", stroke="#2c1c24", stroke_width=2)
            + line(oval(x, y, 3, 3), "#8a5838", 0.8)
            for x, y in logs
        ),
        # The watcher's seat has one leg, so that whoever dozes off falls over.
        timber("M172 246V220M156 219H188M132 246V150H158", 4.5, glade.BARK),
        lantern(154, 152, 1.2),
    ]


def _charcoal_stack(rng: Rng) -> str:
    light = glade.Light("#ffb070", "#a85c6c", "#42305c", "#150f28", "#3c5048")
    clamp = charcoal_clamp(rng)
    return group(
        glade.depths(rng, light),
        glade.wood_floor(rng, light),
        group(smoke(rng, 320, 112, 130, "#ffd0a0", "#6c5478"), opacity=0.85),
        glade.ground_shadow(320, 242, 130),
        *clamp,
        glade.pillars(rng, light, (52, 256, 32, -16), (596, 262, 38, 12)),
        glade.fireflies(rng, (250, 10, 420, 150), 30, "#ffa04c"),
        glade.eaves(rng, light),
    )


def _cottage(x: float, y: float, scale: float) -> str:
    return placed(
        x,
        y,
        path("M-10 0V-10H10V0Z", "#c8a0a8"),
        path("M-13 -9L-7 -18H4V-22H7V-18L13 -9Z", "#3c2c54"),
        glow(0, -3, 16, GOLD, 0.8),
        path("M-3 0V-8H3V0Z", "#fff0b0"),
        path("M-1.6 0L-.8 -4a1.2 1.2 0 1 1 1.6 0L1.6 0Z", INK),
        scale=scale,
    )


def crows_nest() -> list[str]:
    return [
        timber("M300 76L318 94M340 76L322 94", 3, glade.BARK),
        form(
            "M292 56H348L344 78H296Z",
            "#b07c48",
            line(
                "M302 56v22M311 56v22M320 56v22M329 56v22M338 56v22M290 61h60", glade.BARK.dark, 1
            ),
            depth=3,
        ),
        form("M336 50L366 40L368 47L338 54Z", GOLD, depth=1.5),
        timber("M292 57H274", 2, glade.BARK),
        lantern(277, 57, 0.9),
    ]


def _lookout_pine(rng: Rng) -> str:
    light = glade.Light("#ffd0a0", "#c888a0", "#34447c", "#101430", "#245858")
    needles = Tones("#a8d8a0", "#1e6858", "#0c2c3c")

    def tier(y: float, reach: float) -> str:
        hem = [
            (320 + reach * at / 8, y + 8 - at * at / 9 + at % 2 * rng.uniform(-11, -6))
            for at in range(-8, 9)
        ]
        skirt = through(hem) + data(
            "Q",
            320 + reach * 0.3,
            y - 14,
            320,
            y - 42,
            "Q",
            320 - reach * 0.3,
            y - 14,
            *hem[0],
            "Z",
        )
        combed = "".join(
            data("M", round(320 + (a - 320) * 0.5), y - 16, "L", round(a), round(b - 2))
            for a, b in hem[::2]
        )
        return form(skirt, needles.mid, line(combed, needles.light, 0.9, 0.4))

    rungs = "".join(data("M", 313, y, "l15", rng.uniform(-3, 3)) for y in range(192, 238, 8))
    return group(
        wash((0, 0, 640, 160), light.deep, light.mid, light.haze, light.glow),
        wash((0, 159, 640, 230), light.haze, light.mid),
        glow(320, 110, 170, light.glow, 0.8),
        stars(rng, (0, 0, 640, 110), 40),
        streaks(rng, (60, 60, 580, 120), 6, 170, "#ffd0b8", 0.45),
        wide_ridge(rng, (134, 122, 140, 156, 146, 120, 136), "#6c5890", "#b888a8"),
        *(
            _cottage(x, y, size)
            for x, y, size in (
                (150, 150, 0.9),
                (178, 158, 1.2),
                (206, 154, 0.8),
                (440, 152, 0.9),
                (468, 158, 1.2),
                (496, 148, 0.8),
            )
        ),
        treeline(rng, [(-10, 184), (320, 200), (650, 182)], 24, "#3c4c7c"),
        mist((0, 178, 640, 220), light.haze, 0.5),
        treeline(rng, [(-10, 210), (320, 226), (650, 208)], 36, "#203c5c"),
        glade.wood_floor(rng, light),
        glade.ground_shadow(320, 242, 70),
        grown_limbs(
            rng,
            glade.BARK,
            "280 244 1, 308 236 7, 316 200 8",
            "362 245 1, 332 236 7, 324 200 8",
            "320 242 14, 320 200 11, 320 110 7, 320 20 2",
        ),
        *(tier(y, reach) for y, reach in ((176, 98), (152, 82), (128, 66), (106, 50))),
        line(rungs, "#f0cc90", 2.4),
        tier(44, 26),
        *crows_nest(),
        glade.pillars(rng, light, (6, 270, 30, -8), (636, 272, 30, 8)),
        glade.fireflies(rng, (120, 180, 520, 250), 16),
        glade.eaves(rng, light),
    )


drawings = glade.WOOD_PLACE.series("forest", _wood_eaves, _charcoal_stack, _lookout_pine)
