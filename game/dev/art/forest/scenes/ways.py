"""The ways through the wood, some of which walk."""

from game.core.rng import Rng
from game.dev.art.kit.paint import INK, Tones, fade, glow, inside, line, mix, sheer
from game.dev.art.kit.props.lights import lantern
from game.dev.art.kit.scenery.sky import wash
from game.dev.art.kit.scenery.stage import dapples
from game.dev.art.kit.shading.brush import form, shade
from game.dev.art.kit.shapes import data, oval, polyline, scatter, winding
from game.dev.art.kit.strokes import dots
from game.dev.art.kit.svg import circle, ellipse, group, path, placed
from game.dev.art.kit.woods import glade
from game.dev.art.kit.woods.leaves import GOLD, fern_clump, rising, row, tall_toadstool, treetop
from game.dev.art.kit.woods.timber import course, grown_limbs, strip


def oak_on_tiptoe(rng: Rng) -> list[str]:
    face = group(
        glow(330, 138, 34, "#f8d090", 0.9),
        line("M308 132q7 7 14 1M334 132q6 6 12 -1", INK, 2.4),
        line("M306 124q7 -7 15 -4M334 119q7 -2 12 4M329 132l5 14l-6 2", glade.BARK.dark, 2),
        ellipse(329, 158, 4, 4.6, INK),
    )
    return [
        grown_limbs(
            rng,
            Tones(glade.BARK.mid, "#5c3c38", glade.BARK.dark),
            "306 170 11, 272 186 8, 246 172 5, 228 196 3, 216 200 1",
            "322 176 11, 346 204 7, 330 222 4, 340 240 1",
            "304 136 8, 268 150 6, 244 128 4, 228 130 1",
            side=-1,
        ),
        grown_limbs(
            rng,
            glade.BARK,
            "254 244 1, 256 222 5, 292 212 9, 308 168 15",
            "404 226 1, 390 210 4, 388 168 10, 330 180 15",
            "310 116 13, 270 88 10, 236 76 5",
            "334 114 13, 370 90 10, 410 78 5",
            "314 190 20, 318 166 31, 326 130 27, 320 96 30, 322 60 20",
        ),
        line("M256 228l-10 15M257 230l7 14M392 212l19 6M393 214l2 15", glade.BARK.dark, 2.4),
        face,
        grown_limbs(rng, glade.BARK, "350 128 7, 384 150 6, 352 168 4, 334 168 4, 331 148 2"),
        treetop(
            rng,
            row(rng, [(212, 84), (270, 66), (370, 66), (430, 86)], 8),
            38,
            Tones(glade.LEAF.mid, "#1e6448", glade.LEAF.dark),
        ),
        treetop(
            rng,
            [
                *row(rng, [(226, 66), (270, 34), (320, 22), (370, 34), (418, 66)], 9),
                (290, 70),
                (350, 68),
                (320, 48),
            ],
            37,
            glade.LEAF,
        ),
        lantern(228, 130, 1.1),
        dots(scatter(rng, (230, 36, 410, 90), 16), "#f2b35c", 4.4),
    ]


def _walking_oak(rng: Rng) -> str:
    light = glade.Light("#fff8b8", "#9cd078", "#2a7060", "#0c2a30", "#3c8440")
    return group(
        glade.depths(rng, light, gap=90),
        glade.wood_floor(rng, light),
        glade.sunbeams(light, 210, 70),
        glade.ground_shadow(312, 243, 100),
        path(
            "".join(
                oval(x, y, 9, 2.4) for x, y in ((204, 240), (170, 232), (142, 238), (112, 230))
            ),
            light.deep,
            opacity=0.6,
        ),
        *oak_on_tiptoe(rng),
        glade.pillars(rng, light, (14, 264, 34, 20), (610, 250, 26, 18)),
        rising(rng, (110, 70, 210, 200), 7, 10),
        glade.eaves(rng, light, drop=30),
    )


def spotted_doe(rng: Rng) -> list[str]:
    doe = (
        "M-40 -66Q-22 -76 4 -70Q20 -72 24 -86L28 -106Q16 -112 14 -126Q28 -124 33 -113L38 -114"
        "Q40 -126 50 -130Q52 -118 45 -110L60 -98Q62 -92 55 -92L42 -94Q42 -70 34 -54L46 -38L38 -16"
        "L34 -18L39 -36L25 -44L22 -22L23 0H19L16 -24L13 -42Q-6 -38 -22 -44L-30 -26L-24 0H-28"
        "L-37 -26L-35 -38L-48 -24L-50 0H-54L-54 -28Q-44 -42 -46 -58L-55 -68Q-47 -72 -40 -66Z"
    )
    return [
        placed(
            308,
            200,
            form(
                doe,
                "#f0bc68",
                path(oval(0, -36, 34, 9) + oval(44, -80, 6, 16), "#fff4d0"),
                dots(scatter(rng, (-40, -68, 12, -54), 15), "#fff8e0", 2.8),
                shade("M18 -122Q27 -120 29 -111Q21 -113 18 -122Z"),
                wash((-60, -34, 60, 1), sheer("#ffe8a8"), "#ffe8a8"),
            ),
            ellipse(43, -104, 2.5, 2.1, INK),
            circle(43.8, -104.8, 0.7, "#ffffff"),
            circle(59, -95.6, 2.1, INK),
            scale=1.2,
        ),
    ]


def _deer_path(rng: Rng) -> str:
    light = glade.Light("#d8fff0", "#58a8a8", "#1e5468", "#0c1c34", "#246860")
    track = winding(
        [
            (300, 196, 44),
            (350, 208, 34),
            (250, 226, 26),
            (390, 252, 38),
            (260, 300, 56),
            (330, 362, 90),
        ]
    )

    def birch(x: float, base: float, r: float, pale: str) -> str:
        lean = rng.uniform(-14, 14)
        bole = course(
            (x, base, r * 1.3), (x, base - 30, r), (x - lean / 2, 90, r), (x + lean, -10, r * 0.7)
        )
        scars = "".join(
            data(
                "M",
                round(x + rng.choice((-1.6, 0.2)) * r),
                y + rng.below(12),
                "q",
                r,
                -4,
                r * 1.6,
                "0q",
                -r,
                3,
                -r * 1.6,
                0,
            )
            for y in range(0, int(base), 19)
        )
        return inside(
            strip(bole),
            path(strip(bole), fade(light.mid, pale, pale)),
            path(strip(bole, -1, -0.1), light.deep, opacity=0.4),
            path(scars, light.deep),
        )

    return group(
        glade.depths(rng, light._replace(glow="#70c8c0"), foot=198),
        glade.wood_floor(rng, light, 198),
        path(
            track,
            fade("#ffe8a8", sheer("#d8c888", 0.5), sheer("#80a080", 0.2), sheer(light.mid, 0.1)),
        ),
        dots(row(rng, [(320, 208), (288, 226), (350, 252), (300, 296)], 16, 7), light.deep, 3, 0.5),
        birch(236, 204, 6, "#9cd0c8"),
        birch(420, 208, 7, "#9cd0c8"),
        glow(312, 130, 120, GOLD, 0.5),
        *spotted_doe(rng),
        glow(304, 200, 70, "#ffe8a8", 0.9, 0.2),
        *(
            birch(x, base, r, "#d0e8dc")
            for x, base, r in (
                (196, 222, 9),
                (470, 228, 11),
                (128, 244, 13),
                (548, 250, 14),
                (40, 280, 20),
                (618, 290, 20),
            )
        ),
        *(
            fern_clump(x, y, 40, "#60c0a0", light.mid)
            for x, y in ((200, 228), (462, 234), (122, 250), (552, 256))
        ),
        glade.fireflies(rng, (220, 90, 420, 250), 34),
        glade.eaves(rng, light),
    )


def _sunken_lane(rng: Rng) -> str:
    light = glade.Light("#fff4b0", "#88d070", "#1c6848", "#08201f")
    parts = [
        glade.air(light, 320, 170),
        form(
            "M296 206V166H352V206Z",
            "#fff0d0",
            path("M306 206V182q7 -8 14 0V206Z", "#3c9a78"),
            path("M331 178h12v12h-12Z", "#f2a04a"),
            depth=2,
        ),
        form("M288 168L302 144H336V134H344V144L360 168Z", "#d8984c", depth=3),
        glade.wood_floor(rng, light, 206),
        path(
            winding(
                [(320, 206, 14), (312, 222, 36), (334, 250, 66), (308, 296, 130), (320, 362, 200)]
            ),
            fade("#ffe8a8", "#767848", "#24382c", light.deep),
        ),
        dapples(rng, (250, 214, 390, 290), 34, 50, light.deep, 0.22),
        line(
            "M292 210V192M299 210V194M306 210V194M290 198H308M290 206H308M336 210V194"
            "M343 210V194M350 210V192M334 198H352M334 206H352",
            "#8a5a3c",
            2,
        ),
    ]
    for ring, scale in enumerate((0.62, 0.92, 1.36, 2.0, 2.9)):
        near = ring / 4
        leafy = Tones(
            *(
                mix(mix(tone, light.glow, max(0, 0.45 - near)), light.deep, near * 0.78)
                for tone in glade.LEAF
            )
        )
        bark = Tones(
            *(
                mix(mix(tone, light.haze, max(0, 0.4 - near)), light.deep, near * 0.66)
                for tone in glade.BARK
            )
        )
        hoop = polyline("-112 -10, -104 -80, -54 -128, 0 -138, 54 -128, 104 -80, 112 -10")
        sides = []
        for sign in -1, 1:
            bank = data(
                "M",
                sign * 52,
                30,
                "Q",
                sign * 66,
                22,
                sign * 78,
                -4,
                "T",
                sign * 170,
                -40,
                "V44Q",
                sign * 90,
                44,
                sign * 52,
                "30Z",
            )
            sway = rng.uniform(-7, 7)
            bough = course(
                (sign * 62, 26, 1),
                (sign * 88, 4, 5),
                (sign * 92, -30, 9),
                (sign * 84 + sway, -84, 6),
                (sign * 34, -116 + sway, 4),
                (sign * -26, -116 + sign * 12, 1),
            )
            sides += [
                path(bank, fade(leafy.mid, bark.dark)),
                grown_limbs(rng, bark, bough, side=-sign),
                fern_clump(sign * 74, 30, 26, leafy.light, leafy.mid),
            ]
        parts.append(
            placed(320, 194, treetop(rng, row(rng, hoop, 15), 36, leafy), *sides, scale=scale)
        )
    return group(
        *parts,
        glade.sunbeams(light, 290, 30, 270, 0.22),
        tall_toadstool(206, 262, 24, "#e5533c", 8),
        rising(rng, (220, 70, 420, 230), 9, 8),
        glade.fireflies(rng, (140, 80, 500, 260), 20),
    )


drawings = glade.WOOD_PLACE.series("forest", _walking_oak, _deer_path, _sunken_lane)
