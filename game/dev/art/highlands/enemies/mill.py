"""The Miller, before and after he comes apart."""

from game.dev.art.highlands.enemies.acting import bosses
from game.dev.art.highlands.enemies.limbs import Limb, jointed
from game.dev.art.kit.anatomy.monsters import claw, flecks, glare, gnarled_fist
from game.dev.art.kit.paint import INK, glow, line
from game.dev.art.kit.rigging import (
    chain,
    in_battle,
    onto,
    part,
    rigged,
    socket,
)
from game.dev.art.kit.shading.reliefs import DEEP, THIN, relief, rimmed
from game.dev.art.kit.shapes import data, oval, polar, through
from game.dev.art.kit.strokes import folds, hawser, locks, tube
from game.dev.art.kit.svg import group, path, placed
from game.ui.rigs.rig import Anchor

FLOUR = "#f0e8dc"
EYES = "#ff7a48"


def _miller_head(gape: float) -> str:
    return group(
        relief(
            FLOUR,
            "M-22 -14Q-18 -32 4 -30Q26 -26 26 -2L20 20L-20 20Z",
            marks=folds("-24 -8 4, -8 -4 5, 4 -5 6, 18 -10 2", opacity=0.8),
        ),
        relief(
            "#d4d0d0",
            "M-23 4Q-8 12 8 6L25 -4Q30 22 14 36H-16Q-28 22 -23 4Z",
            locks("-18 28 16, -2 34 22, 18 26 16", 104, 4),
            marks=line("M-16 26l-2 12M-4 32l-2 14M8 28l-2 14M18 14l-2 14", INK, 0.9, 0.35),
        ),
        path(data("M-17 23Q-14 13 -6 14Q3 13 7 22Q-4", 16 + gape, "-17 23Z"), INK),
        in_battle(
            part(
                "mouth",
                "-5 20",
                path("M-17 23Q-14 13 -6 14Q3 13 7 22Q-4 46 -17 23Z", INK),
                hidden=True,
            )
        ),
        socket(Anchor.MOUTH, "-6 20"),
        relief(
            FLOUR,
            "M-9 -6L-16 7Q-9 12 -2 7Z",
            tube("-25 -14 2, -11 -8 3", "-3 -8 3, 16 -16 2"),
            depth=THIN,
        ),
        relief("#b09c80", "M-25 -16Q-26 -40 4 -40Q30 -40 42 -14L28 -18L26 -12Q2 -28 -25 -16Z"),
        glare(-6, -4, 5.4, EYES),
    )


def _millstone(x: float, y: float, r: float) -> str:
    furrows = "".join(
        through([polar(x, y, r * 0.3, turn), polar(x, y, r * 0.95, turn + 34)])
        for turn in range(0, 360, 24)
    )
    dress = line(furrows, INK, 1.6, 0.5) + flecks((x - r, y - r, x + r, y + r), 30, 2, FLOUR, 0.5)
    eyelet = path(data("M", x - 9, y - 9, "h18v18h-18Z"), INK)
    return relief("#585868", oval(x + 12, y + 2, r * 0.94, r)) + relief(
        "#90909c", oval(x, y, r * 0.92, r), marks=dress + eyelet
    )


def miller() -> str:
    dust = flecks((56, 266, 244, 292), 30, 3, FLOUR, 0.5)
    figure = (
        glow(160, 190, 130, FLOUR, 0.25)
        + rimmed(
            "#fff8e8",
            part("off-hand", "262 72, 204 72", _millstone(204, 72, 60), on="off-arm.2"),
            jointed(
                "#686078",
                Limb(
                    "leg",
                    "124 214, 98 246 19, 98 274 14, 66 288",
                    tube("124 214 26, 98 246 19, 98 272 14"),
                ),
                Limb(
                    "back-leg",
                    "190 214, 213 245 19, 222 274 14, 196 288",
                    tube("190 214 26, 212 246 19, 222 272 14"),
                ),
            ),
            onto("leg.3", relief("#54443c", "M82 266h32v26H58q2 -16 24 -18Z", marks=dust)),
            onto("back-leg.3", relief("#54443c", "M206 266h32l4 26h-54q2 -14 18 -18Z", marks=dust)),
            chain(
                "arm",
                "96 118, 60 156 16, 40 204",
                relief(
                    FLOUR,
                    tube("96 118 21, 64 150 16, 50 172 16, 42 198 11"),
                    marks=folds("70 156 0, 58 162 2, 46 158 0"),
                    depth=DEEP,
                ),
            ),
            onto("arm.2", gnarled_fist(40, 206, FLOUR, 70, 1.9), socket(Anchor.HAND, "40 206")),
            relief(
                "#c8c4cc",
                "M78 108Q104 76 150 82Q204 88 222 124Q226 170 218 214Q150 240 96 212"
                "Q78 180 92 146L66 132Z",
                marks=folds("196 140 0, 204 170 4, 196 204 0", "80 116 0, 94 132 2, 94 148 0"),
                depth=DEEP,
            ),
            relief(
                "#e8d8b4",
                "M104 134L168 132Q176 166 196 180L198 250L176 244L164 258L140 248L118 258"
                "L92 246Q78 190 104 134Z",
                marks=folds("118 196 0, 114 226 3, 118 256 0", "166 196 0, 170 220 3, 166 254 0")
                + line(
                    "M136 180v-32m0 8l-6 -7m6 7l6 -7m-6 15l-7 -7m7 7l7 -7m-7 15l-7 -7m7 7l7 -7",
                    "#a87830",
                    2.2,
                )
                + flecks((90, 140, 200, 250), 30, 3.4, "#ffffff", 0.6),
                depth=DEEP,
            ),
            line("M108 136l-4 -38M164 134l8 -44", "#7a5638", 5),
            hawser("88 186 3, 140 196 3, 220 184 3"),
            jointed(
                FLOUR,
                Limb("off-arm", "204 124, 248 145", tube("204 124 22, 244 146 18")),
                Limb("off-arm.2", "248 145, 264 74", tube("250 144 17, 268 112 15, 266 80 10")),
                depth=DEEP,
            ),
            onto(
                "off-arm",
                relief(
                    "#c8c4cc",
                    "M184 98Q212 92 238 118L232 128L234 136L224 142L222 156Q196 152 184 136Z",
                    marks=line("M228 110l-18 42", INK, 1.4, 0.4),
                ),
            ),
            onto("off-arm.2", gnarled_fist(262, 70, FLOUR, -10, 1.8)),
            part("head", "124 100", placed(118, 76, _miller_head(2), scale=1.15, turn=-6)),
        )
        + onto("root", flecks((20, 130, 286, 286), 70, 1.4, "#ffffff"))
    )
    return rigged(bosses.MILLER, "156 214", figure)


def miller_wheel() -> str:
    x, y, wood, water = 164, 150, "#84603c", "#78c8dc"
    turns = range(8, 368, 24)
    paddles = "".join(
        through(
            [
                polar(x, y, r, turn + lead)
                for r, lead in ((96, -6), (122, -4), (122, 15), (112, 15), (112, 3), (96, 4))
            ]
        )
        + "Z"
        for turn in turns
    )
    spokes = tube(*(data(x, y, "6,", *polar(x, y, 96, turn), 4) for turn in range(8, 368, 45)))
    ring = oval(x, y, 104, 104) + data("M", x - 84, y, "a84 84 0 0 0 168 0a84 84 0 0 0 -168 0Z")
    bolts = "".join(oval(*polar(x, y, 94, turn), 2.4, 2.4) for turn in turns)
    shreds = tube(
        *(
            data(
                *polar(x, y, 20, turn),
                "13,",
                *polar(x, y, 52, turn + 26),
                "8,",
                *polar(x, y, 72, turn + 58),
                "4,",
                *polar(x, y, 80, turn + 92),
                0,
            )
            for turn in range(0, 360, 60)
        )
    )
    foam = line(
        "M196 44q60 24 68 100M258 170q2 50 -16 86M60 282q30 -12 60 -2M150 280q50 10 100 -6",
        "#ffffff",
        2.2,
        0.8,
    )
    figure = rimmed(
        "#e0f8f8",
        part(
            "wheel",
            "164 150, 164 28",
            relief("#a07848", paddles, depth=THIN),
            relief("#5c4430", spokes, depth=THIN),
            relief(
                wood, ring, marks=line(oval(x, y, 94, 94), INK, 1, 0.4) + path(bolts, "#d8d0c0")
            ),
        ),
        onto(
            "ground",
            relief(
                water,
                tube(
                    "150 34 0, 206 44 9, 254 96 13, 268 170 14, 252 250 17",
                    "240 70 3, 276 96 4, 290 140 0",
                ),
                locks("60 272 20, 150 268 26, 250 262 26", -130, 7, -50),
                "M30 292Q14 268 30 246Q34 266 56 266Q52 250 64 238Q72 264 104 262Q130 252 160 264"
                "Q200 268 236 244Q270 246 288 228Q296 270 276 292Z",
                marks=foam,
            ),
        ),
        jointed(
            "#c4bcc0",
            Limb(
                "off-arm",
                "150 130, 126 78 10, 76 44",
                tube("150 130 13, 126 78 10, 104 52 8, 76 44 6"),
            ),
            Limb("off-arm#2", "190 130, 216 86 9, 204 48", tube("190 130 12, 216 86 9, 204 48 6")),
            Limb(
                "off-arm#3",
                "180 180, 204 222 9, 170 240",
                tube("180 180 12, 204 222 9, 170 240 6"),
                gain=0.4,
            ),
        ),
        onto("off-arm.2", claw(78, 44, FLOUR, 4, 1.4)),
        onto("off-arm#2.2", claw(205, 50, FLOUR, 56, 1.3)),
        onto("off-arm#3.2", claw(172, 240, FLOUR, -6, 1.3)),
        part("wheel#2", "164 150, 164 100", relief("#d8d0cc", shreds)),
        jointed(
            FLOUR,
            Limb(
                "arm",
                "136 150, 96 144 11, 54 122",
                tube("136 150 15, 96 144 11, 76 134 11, 54 122 7"),
            ),
            Limb(
                "arm#2",
                "144 176, 112 208 10, 66 206",
                tube("144 176 14, 112 208 10, 92 212 10, 66 206 7"),
                gain=0.7,
            ),
        ),
        part(
            "hand",
            "56 123, 16 110",
            claw(56, 123, FLOUR, 18, 1.5),
            socket(Anchor.HAND, "36 118"),
            on="arm.2",
            gain=0.3,
        ),
        onto("arm#2.2", claw(68, 206, FLOUR, 2, 1.5)),
        glow(x - 4, y, 60, INK, 0.8),
        part("head", "162 152", placed(x - 4, y - 4, _miller_head(34), scale=1.3, turn=-14)),
    ) + onto("root", flecks((20, 226, 290, 276), 20, 2.2, "#ffffff", 0.9))
    return rigged(bosses.WHEEL, "164 150", figure)
