"""Figures of straw and of peat."""

from game.dev.art.highlands.enemies.acting import undead
from game.dev.art.highlands.enemies.limbs import Limb, jointed
from game.dev.art.highlands.enemies.revenants import WOOD
from game.dev.art.kit.anatomy.monsters import claw, flecks, glare
from game.dev.art.kit.paint import INK, line
from game.dev.art.kit.palette import BONE
from game.dev.art.kit.rigging import (
    chain,
    part,
    rigged,
    socket,
)
from game.dev.art.kit.shading.reliefs import DEEP, THIN, relief, rimmed
from game.dev.art.kit.shapes import oval
from game.dev.art.kit.strokes import folds, hawser, locks, tube
from game.dev.art.kit.svg import group, path, placed
from game.ui.rigs.rig import Anchor


def tatterman() -> str:
    straw, sack = "#e8bc58", "#c8a474"
    patches = (
        path("M156 138l20 -3l3 20l-20 3Z", "#5c8858")
        + path("M92 112l14 -6l6 14l-14 6Z", "#b8803c")
        + line("M154 143h5m-4 8h5m5 -18v6m8 -7v6m3 9h6", BONE, 1)
    )
    stuffed = group(
        relief(WOOD, tube("54 134 3, 140 104 3, 238 72 3"), depth=THIN),
        relief(
            straw,
            locks("70 122 26, 74 136 26", 150, 2),
            locks("214 72 26, 220 86 26", -6, 2),
            locks("136 180 46, 180 180 48", 80, 2.4),
            depth=THIN,
        ),
        relief(
            "#6b4a80",
            "M68 118L124 94L160 88L212 68L220 92L176 118Q178 150 196 182L128 190"
            "Q132 156 122 128L76 142Z",
            locks("80 136 24, 118 124 30", 76, 4.4),
            locks("180 110 34, 214 90 30", 60, 4.4),
            locks("134 184 24, 164 182 28, 190 174 56", 54, 6),
            marks=patches
            + folds(
                "140 112 0, 146 150 3, 142 192 0", "168 106 0, 204 84 2", "84 130 0, 122 114 2"
            ),
            depth=DEEP,
        ),
    )
    for name, course, within, gain in (
        ("arm", "122 112 17, 58 133", "20 80, 116 88, 122 112, 124 132, 122 168, 20 180", 1),
        ("off-arm", "174 102 17, 234 73", "166 60, 260 40, 260 140, 200 152, 180 136, 174 102", 1),
        (
            "cloak",
            "158 170 26, 176 220",
            "110 172, 158 170, 200 160, 250 170, 250 250, 110 250",
            0.5,
        ),
    ):
        stuffed = part(name, course, stuffed, within=within, gain=gain)
    figure = rimmed(
        "#f8e0b0",
        relief(WOOD, tube("146 120 4, 164 214 4.4, 156 250 4, 162 290 3"), depth=THIN),
        stuffed,
        hawser("129 166 2, 156 168 2, 184 160 2"),
        part(
            "hand",
            "58 133, 24 140",
            claw(58, 133, "#a07c50", -14, 1.25),
            socket(Anchor.HAND, "36 138"),
            on="arm",
        ),
        part(
            "off-hand",
            "234 73, 264 58",
            placed(234, 73, group(claw(0, 0, "#a07c50", 30, 1.1), transform="scale(-1 1)")),
            on="off-arm",
        ),
        jointed(
            "#d0484c",
            tube("118 96 5, 140 98 6, 156 88 5"),
            Limb(
                "scarf",
                "152 90, 176 64 6, 196 56 4, 216 38",
                tube("152 90 4, 176 64 6, 196 56 4, 216 38 0"),
            ),
            depth=THIN,
        ),
        part(
            "head",
            "132 94",
            relief(
                straw,
                locks("106 62 24, 112 60 26", 120, 2),
                locks("142 50 26, 150 56 28", 50, 2),
                depth=THIN,
            ),
            relief(
                sack,
                "M106 58Q126 42 148 54Q156 78 140 92L146 102L132 98L120 104L120 94Q102 84 106 58Z",
                marks=path(oval(115, 69, 6, 6) + oval(134, 66, 7, 7), INK)
                + line("M112 82q14 10 30 -6M116 81l-2 7M122 83v7M129 82l1 7M135 78l3 7", INK, 1.7),
            ),
            part(
                "hair",
                "126 52, 130 16",
                relief(
                    "#4a3c44",
                    "M80 70Q92 56 104 50Q106 26 124 16L150 18L134 26L142 42Q158 40 174 46L154 52"
                    "Q116 54 96 68L94 64Z",
                    marks=line("M104 49q18 -9 38 -9", "#b8803c", 4),
                ),
                gain=0.35,
            ),
            glare(124, 67, 4.6, "#ff9a30"),
        ),
    )
    return rigged(undead.TATTERMAN, "162 289", figure)


def peat_man() -> str:
    hide = "#56604e"
    ribs = folds(
        *(
            f"{122 + i * 3} {128 + i * 10} 0, {142 + i * 2} {134 + i * 10} 2, 168 {122 + i * 12} 0"
            for i in range(4)
        ),
        opacity=0.55,
    )
    figure = rimmed(
        "#e8cc98",
        jointed(
            "#363e38",
            Limb(
                "arm",
                "124 108, 90 131 6.6, 52 124",
                tube("124 108 10, 92 130 6.4, 76 132 7, 50 124 4.4"),
                locks("66 130 18, 100 130 24", 90, 2.6),
            ),
            Limb(
                "back-leg",
                "178 190, 198 231 9, 233 280 5, 212 290",
                tube("178 190 15, 198 230 9, 220 250 8, 234 282 5"),
            ),
        ),
        part(
            "hand",
            "52 124, 18 120",
            claw(52, 124, "#4c5648", 8, 1.2),
            socket(Anchor.HAND, "36 122"),
            on="arm.2",
        ),
        jointed(
            hide,
            "M110 100Q132 68 168 82Q194 104 186 146Q184 168 194 192L152 204Q152 180 136 166"
            "Q112 140 110 100Z",
            Limb(
                "leg",
                "166 194, 134 226 11, 139 280 6, 117 290",
                tube("166 194 16, 134 224 11, 134 246 9, 140 284 6"),
            ),
            marks=ribs + flecks((120, 90, 190, 270), 30, 2.4, "#301c1c", 0.4),
            depth=DEEP,
        ),
        part(
            "cloak",
            "172 188, 174 226",
            relief(
                "#3c3428",
                "M148 184Q172 188 192 176L198 196L148 200Z",
                locks("152 196 26, 194 192 32", 84, 4),
            ),
            gain=0.4,
        ),
        chain(
            "off-arm",
            "168 102, 190 144 8, 167 190",
            relief(
                hide,
                tube("168 102 13, 190 136 8, 190 152 7.4, 180 174 6.6, 166 192 4.4"),
                marks=folds("170 104 0, 186 134 1.6, 184 164 0"),
            ),
        ),
        part("off-hand", "167 190, 146 218", claw(167, 190, "#7c8468", -52, 1.15), on="off-arm.2"),
        relief(
            "#6c9044",
            tube("132 80 3, 158 78 6, 182 98 3"),
            locks("138 78 18, 176 88 24", -70, 1.8),
            locks("150 82 14, 180 98 18", 80, 3),
            depth=THIN,
        ),
        jointed(
            "#363e38",
            Limb("leg.3", "", "M134 276h13l2 16h-34q6 -9 19 -10Z"),
            Limb("back-leg.3", "", "M228 276l12 -2l4 18h-30q4 -8 14 -9Z"),
            Limb("leg.2", "", locks("124 226 22, 140 236 20", 90, 2.4)),
            Limb("back-leg.2", "", locks("196 236 22, 216 254 18", 90, 2.4)),
            depth=THIN,
        ),
        hawser("100 104 3.4, 118 112 3.4, 136 98 3.4, 134 84 3.4"),
        chain(
            "scarf",
            "134 98, 164 66 3.4, 200 64 3.4, 236 42",
            hawser("134 98 2.6, 164 66 2.6, 200 64 2.6, 226 48 2.6"),
            path(locks("224 50 14, 227 47 14", -30, 1.2), "#d2ab68"),
        ),
        part(
            "head",
            "116 100",
            placed(
                106,
                76,
                relief(
                    "#7c8468",
                    "M-18 -12Q-4 -28 16 -16Q26 0 14 18L0 32Q-10 34 -14 26L-16 12Q-22 4 -18 -12Z",
                    marks=path(
                        oval(-12, 0, 5, 5)
                        + oval(4, 0, 7, 5.4)
                        + "M-11 16q6 -5 12 1l-3 11h-6ZM-5 4l2 7h-6Z",
                        "#1c1014",
                    )
                    + folds("14 6 0, 8 12 2, 4 22 0"),
                ),
                relief(
                    "#b85c2c",
                    locks("-18 -14 30, -10 -20 14, 4 -21 16, 16 -14 44, 20 -2 36", 92, 2),
                    depth=THIN,
                ),
                glare(-4, 0, 3.6, "#d8f088"),
                turn=14,
                scale=1.1,
            ),
        ),
        relief("#6c9044", locks("120 118 30, 140 112 44, 154 100 22", 90, 2.2), depth=THIN),
    )
    return rigged(undead.PEAT_MAN, "172 192", figure)
