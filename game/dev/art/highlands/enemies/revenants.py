"""Folk who died and kept on working."""

from game.dev.art.kit.anatomy.monsters import claw, flecks, glare, gnarled_fist, skull
from game.dev.art.kit.paint import INK, glow, line
from game.dev.art.kit.palette import AMBER, BONE, MIST
from game.dev.art.kit.shading.reliefs import DEEP, THIN, relief, rimmed
from game.dev.art.kit.shapes import oval, sparkle
from game.dev.art.kit.strokes import folds, hawser, locks, tube
from game.dev.art.kit.svg import group, path, placed, tag

WOOD = "#7a5638"


def toll_keeper() -> str:
    coat = "#3c5488"
    return (
        rimmed(
            MIST,
            relief(WOOD, tube("204 290 2.6, 222 40 2.6"), depth=THIN),
            relief(
                "#b4bcc8",
                "M225 6L229 36L226 46L248 54L225 58L224 68L218 66Q206 66 202 82Q184 56 204 30"
                "Q208 44 219 46L218 36Z",
                marks=flecks((196, 30, 240, 76), 10, 3, "#a05830"),
                depth=THIN,
            ),
            relief(
                "#34303e",
                tube("140 210 9, 122 250 7, 120 282 6", "168 210 9, 178 250 7, 184 282 6"),
                "M126 278v14H98q4 -9 16 -12ZM190 278v14h-26q4 -9 14 -12Z",
            ),
            relief(coat, tube("126 104 10, 108 138 9, 80 140 9")),
            relief(
                coat,
                "M120 92Q146 78 174 94L170 152Q196 200 236 244L214 242L216 260L196 248"
                "L188 266L170 250L152 256L144 204L132 254L120 244L104 252Q114 196 128 154Z",
                marks=folds(
                    "164 166 0, 176 210 3, 192 256 0",
                    "176 180 0, 214 240 2",
                    "130 170 0, 120 240 2",
                )
                + line("M134 96l6 58l4 50l8 52M140 154l-8 98", AMBER, 1.6)
                + path("M120 150h56v9h-56Z", "#2a2030"),
                depth=DEEP,
            ),
            path(
                oval(146, 124, 2.2, 2.2) + oval(147, 135, 2.2, 2.2) + oval(148, 146, 2.2, 2.2),
                AMBER,
            ),
            line(
                "M140 150h10v9h-10ZM162 160a5 5 0 1 0 .1 0M160 170l-3 16h4M165 170l4 13h4",
                AMBER,
                1.5,
            ),
            relief(coat, tube("170 104 10, 190 138 9, 208 128 8")),
            relief(
                "#8c3444",
                "M112 108L120 86L116 68L138 80L168 64L166 84Q184 92 190 114L172 110L164 120"
                "L140 106L126 118Z",
                tube("86 132 4, 86 148 4"),
            ),
            relief("#e8e4d8", "M130 84h14l2 14l-6 -2l1 14l-7 -4l-4 6Z", depth=THIN),
            gnarled_fist(215, 126, BONE),
            claw(80, 143, BONE, 4, 0.9),
            relief(
                "#f8cc58",
                oval(52, 123, 7, 3.4),
                oval(66, 122, 7, 4),
                oval(59, 118, 6, 3.4),
                depth=THIN,
            ),
            relief(
                "#b07838",
                "M36 124H80Q76 141 58 141Q40 141 36 124Z",
                marks=line("M36 127h44", AMBER, 2),
            ),
            placed(136, 62, skull("#ffd060"), turn=-8),
            relief(
                "#2c3458",
                "M98 50Q114 44 118 28Q138 14 156 26Q162 36 180 34Q168 54 146 46Q132 44 122 54"
                "Q112 48 98 50Z",
                marks=line("M98 50q14 -2 24 4q10 -10 24 -8q22 8 34 -12", AMBER, 4),
            ),
        )
        + glow(58, 116, 26, AMBER, 0.7)
        + path(sparkle(52, 112, 8), "#fffbe0")
    )


def tatterman() -> str:
    straw, sack = "#e8bc58", "#c8a474"
    patches = (
        path("M156 138l20 -3l3 20l-20 3Z", "#5c8858")
        + path("M92 112l14 -6l6 14l-14 6Z", "#b8803c")
        + line("M154 143h5m-4 8h5m5 -18v6m8 -7v6m3 9h6", BONE, 1)
    )
    return rimmed(
        "#f8e0b0",
        relief(
            WOOD,
            tube("146 120 4, 164 214 4.4, 156 250 4, 162 290 3", "54 134 3, 140 104 3, 238 72 3"),
            depth=THIN,
        ),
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
        hawser("129 166 2, 156 168 2, 184 160 2"),
        claw(58, 133, "#a07c50", -14, 1.25),
        placed(234, 73, group(claw(0, 0, "#a07c50", 30, 1.1), transform="scale(-1 1)")),
        relief(
            "#d0484c",
            tube("118 96 5, 140 98 6, 156 88 5"),
            tube("152 90 4, 176 64 6, 196 56 4, 216 38 0"),
            depth=THIN,
        ),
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
        relief(
            "#4a3c44",
            "M80 70Q92 56 104 50Q106 26 124 16L150 18L134 26L142 42Q158 40 174 46L154 52"
            "Q116 54 96 68L94 64Z",
            marks=line("M104 49q18 -9 38 -9", "#b8803c", 4),
        ),
        glare(124, 67, 4.6, "#ff9a30"),
    )


def peat_man() -> str:
    hide = "#56604e"
    ribs = folds(
        *(
            f"{122 + i * 3} {128 + i * 10} 0, {142 + i * 2} {134 + i * 10} 2, 168 {122 + i * 12} 0"
            for i in range(4)
        ),
        opacity=0.55,
    )
    return rimmed(
        "#e8cc98",
        relief(
            "#363e38",
            tube("124 108 10, 92 130 6.4, 76 132 7, 50 124 4.4"),
            tube("178 190 15, 198 230 9, 220 250 8, 234 282 5"),
            locks("66 130 18, 100 130 24", 90, 2.6),
        ),
        claw(52, 124, "#4c5648", 8, 1.2),
        relief(
            hide,
            "M110 100Q132 68 168 82Q194 104 186 146Q184 168 194 192L152 204Q152 180 136 166"
            "Q112 140 110 100Z",
            tube("166 194 16, 134 224 11, 134 246 9, 140 284 6"),
            marks=ribs + flecks((120, 90, 190, 270), 30, 2.4, "#301c1c", 0.4),
            depth=DEEP,
        ),
        relief(
            "#3c3428",
            "M148 184Q172 188 192 176L198 196L148 200Z",
            locks("152 196 26, 194 192 32", 84, 4),
        ),
        relief(
            hide,
            tube("168 102 13, 190 136 8, 190 152 7.4, 180 174 6.6, 166 192 4.4"),
            marks=folds("170 104 0, 186 134 1.6, 184 164 0"),
        ),
        claw(167, 190, "#7c8468", -52, 1.15),
        relief(
            "#6c9044",
            tube("132 80 3, 158 78 6, 182 98 3"),
            locks("138 78 18, 176 88 24", -70, 1.8),
            locks("150 82 14, 180 98 18", 80, 3),
            depth=THIN,
        ),
        relief(
            "#363e38",
            "M134 276h13l2 16h-34q6 -9 19 -10ZM228 276l12 -2l4 18h-30q4 -8 14 -9Z",
            locks("124 226 22, 140 236 20", 90, 2.4),
            locks("196 236 22, 216 254 18", 90, 2.4),
            depth=THIN,
        ),
        hawser("100 104 3.4, 118 112 3.4, 136 98 3.4, 134 84 3.4"),
        hawser("134 98 2.6, 164 66 2.6, 200 64 2.6, 226 48 2.6"),
        path(locks("224 50 14, 227 47 14", -30, 1.2), "#d2ab68"),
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
        relief("#6c9044", locks("120 118 30, 140 112 44, 154 100 22", 90, 2.2), depth=THIN),
    )


def deserter() -> str:
    rust = flecks((90, 40, 220, 290), 64, 5.6, "#b45c2c", 0.75)
    steel, ghost = "#8c96a4", "#7ce0f0"

    def plate(*outlines: str, marks: str = "") -> str:
        return relief(steel, *outlines, marks=tag("use", href="#rust") + marks)

    return (
        tag("defs", group(rust, id="rust"))
        + rimmed(
            MIST,
            relief(
                "#8c3440",
                "M150 92L186 90Q214 120 232 170L184 190Z",
                locks("192 110 50, 212 146 60, 200 180 54", 42, 8),
                marks=folds("188 104 0, 214 160 4, 246 204 0"),
            ),
            plate(tube("146 188 13, 120 220 10"), tube("176 188 13, 190 224 10")),
            plate(
                tube("116 240 9, 119 256 9, 122 278 6"),
                tube("200 244 9, 210 258 9, 220 278 6"),
                "M128 280v12H92q10 -10 24 -12ZM227 280l3 12h-32q6 -8 16 -12Z",
            ),
            plate("M104 224l12 -9l13 10l-11 12ZM182 230l11 -10l14 8l-10 12Z"),
            plate(
                "M138 166H182L192 196L168 202L160 190L150 202L126 194Z",
                marks=line("M132 176q28 8 54 0M128 186q30 8 62 0", INK, 1.2, 0.7),
            ),
            plate(tube("132 108 9, 112 138 7, 84 138 6")),
            plate(
                "M130 94Q154 102 180 92Q192 124 178 158Q158 166 140 158Q118 128 130 94Z",
                marks=line("M146 100q-8 28 6 60", MIST, 1.4, 0.7)
                + path("M160 138l8 -4l2 8l7 3l-9 4l-4 7l-3 -8l-6 -2Z", INK),
            ),
            path(oval(153, 93, 19, 6), INK),
            relief(WOOD, "M40 120L150 116L170 112L172 130L140 127L40 128Z", depth=THIN),
            line("M74 82L116 120L70 164", BONE, 1),
            relief(
                "#5c6474", tube("74 82 1.4, 56 98 3, 48 123 4, 54 148 3, 70 164 1.4"), depth=THIN
            ),
            line("M116 118H30", BONE, 2) + path("M16 118l16 -5v10Z", "#ffffff"),
            plate(tube("182 114 9, 176 146 8", "170 148 7, 136 134 6")),
            plate(
                "M166 104Q176 84 198 96Q208 110 202 126Q182 116 168 122Z",
                marks=line("M168 112q18 -8 36 4", INK, 1.2, 0.7),
            ),
            gnarled_fist(130, 131, steel) + gnarled_fist(84, 132, steel, 80),
            placed(
                146,
                58,
                relief(
                    steel,
                    "M-20 4Q-22 -24 2 -26Q24 -24 24 0L40 16L16 14L8 22L-18 22L-27 10Z",
                    marks=flecks((-20, -26, 30, 22), 12, 5, "#b45c2c")
                    + path("M-26 -3L14 -5L12 3L-26 5Z", INK)
                    + line("M-4 -26q-8 8 -8 20M-14 11v6M-8 11v6M-2 11v6", INK, 1.3, 0.7),
                ),
                glare(-8, -0.6, 4, ghost),
                turn=-8,
            ),
        )
        + glow(152, 88, 22, ghost, 0.8, 0.5)
        + glow(165, 144, 12, ghost)
    )
