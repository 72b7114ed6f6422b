"""Folk who died and kept on working."""

from game.dev.art.highlands.enemies.brush import (
    AMBER,
    BONE,
    DEEP,
    INK,
    MIST,
    THIN,
    folds,
    form,
    limb,
    locks,
    rimmed,
)
from game.dev.art.highlands.enemies.parts import claw, fist, flecks, glare, rope
from game.dev.art.paint import glow, line
from game.dev.art.scenery.shapes import oval, sparkle
from game.dev.art.svg import group, path, placed, tag

WOOD = "#7a5638"


def _skull(eyes: str) -> str:
    outline = "M-15 -6Q-16 -22 2 -22Q18 -20 17 -2Q16 8 9 11L7 22Q-2 27 -10 22L-11 11Q-18 8 -15 -6Z"
    hollows = oval(-9, -2, 4.6, 5.4) + oval(5, -2, 6, 5.6) + "M-3 4l3 7h-6Z"
    grin = line("M-11 16q9 3 19 -1M-7 13v7M-3 14v7M1 14v7M5 13v6", INK, 0.9)
    return form(BONE, outline, marks=path(hollows, INK) + grin, depth=THIN) + glare(
        -1.6, -3, 2.9, eyes
    )


def toll_keeper() -> str:
    coat = "#3c5488"
    return (
        rimmed(
            MIST,
            form(WOOD, limb("204 290 2.6, 222 40 2.6"), depth=THIN),
            form(
                "#b4bcc8",
                "M225 6L229 36L226 46L248 54L225 58L224 68L218 66Q206 66 202 82Q184 56 204 30Q208 44 219 46L218 36Z",
                marks=flecks((196, 30, 240, 76), 10, 3, "#a05830"),
                depth=THIN,
            ),
            form(
                "#34303e",
                limb("140 210 9, 122 250 7, 120 282 6", "168 210 9, 178 250 7, 184 282 6"),
                "M126 278v14H98q4 -9 16 -12ZM190 278v14h-26q4 -9 14 -12Z",
            ),
            form(coat, limb("126 104 10, 108 138 9, 80 140 9")),
            form(
                coat,
                "M120 92Q146 78 174 94L170 152Q196 200 236 244L214 242L216 260L196 248L188 266L170 250L152 256L144 204L132 254L120 244L104 252Q114 196 128 154Z",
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
            form(coat, limb("170 104 10, 190 138 9, 208 128 8")),
            form(
                "#8c3444",
                "M112 108L120 86L116 68L138 80L168 64L166 84Q184 92 190 114L172 110L164 120L140 106L126 118Z",
                limb("86 132 4, 86 148 4"),
            ),
            form("#e8e4d8", "M130 84h14l2 14l-6 -2l1 14l-7 -4l-4 6Z", depth=THIN),
            fist(215, 126, BONE),
            claw(80, 143, BONE, 4, 0.9),
            form(
                "#f8cc58",
                oval(52, 123, 7, 3.4),
                oval(66, 122, 7, 4),
                oval(59, 118, 6, 3.4),
                depth=THIN,
            ),
            form(
                "#b07838",
                "M36 124H80Q76 141 58 141Q40 141 36 124Z",
                marks=line("M36 127h44", AMBER, 2),
            ),
            placed(136, 62, _skull("#ffd060"), turn=-8),
            form(
                "#2c3458",
                "M98 50Q114 44 118 28Q138 14 156 26Q162 36 180 34Q168 54 146 46Q132 44 122 54Q112 48 98 50Z",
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
        form(
            WOOD,
            limb("146 120 4, 164 214 4.4, 156 250 4, 162 290 3", "54 134 3, 140 104 3, 238 72 3"),
            depth=THIN,
        ),
        form(
            straw,
            locks("70 122 26, 74 136 26", 150, 2),
            locks("214 72 26, 220 86 26", -6, 2),
            locks("136 180 46, 180 180 48", 80, 2.4),
            depth=THIN,
        ),
        form(
            "#6b4a80",
            "M68 118L124 94L160 88L212 68L220 92L176 118Q178 150 196 182L128 190Q132 156 122 128L76 142Z",
            locks("80 136 24, 118 124 30", 76, 4.4),
            locks("180 110 34, 214 90 30", 60, 4.4),
            locks("134 184 24, 164 182 28, 190 174 56", 54, 6),
            marks=patches
            + folds(
                "140 112 0, 146 150 3, 142 192 0", "168 106 0, 204 84 2", "84 130 0, 122 114 2"
            ),
            depth=DEEP,
        ),
        rope("129 166 2, 156 168 2, 184 160 2"),
        claw(58, 133, "#a07c50", -14, 1.25),
        placed(234, 73, group(claw(0, 0, "#a07c50", 30, 1.1), transform="scale(-1 1)")),
        form(
            "#d0484c",
            limb("118 96 5, 140 98 6, 156 88 5"),
            limb("152 90 4, 176 64 6, 196 56 4, 216 38 0"),
            depth=THIN,
        ),
        form(
            straw,
            locks("106 62 24, 112 60 26", 120, 2),
            locks("142 50 26, 150 56 28", 50, 2),
            depth=THIN,
        ),
        form(
            sack,
            "M106 58Q126 42 148 54Q156 78 140 92L146 102L132 98L120 104L120 94Q102 84 106 58Z",
            marks=path(oval(115, 69, 6, 6) + oval(134, 66, 7, 7), INK)
            + line("M112 82q14 10 30 -6M116 81l-2 7M122 83v7M129 82l1 7M135 78l3 7", INK, 1.7),
        ),
        form(
            "#4a3c44",
            "M80 70Q92 56 104 50Q106 26 124 16L150 18L134 26L142 42Q158 40 174 46L154 52Q116 54 96 68L94 64Z",
            marks=line("M104 49q18 -9 38 -9", "#b8803c", 4),
        ),
        glare(124, 67, 4.6, "#ff9a30"),
    )


def peat_man() -> str:
    hide = "#56604e"
    ribs = folds(
        *(
            f"{122 + i * 3} {128 + i * 10} 0, {142 + i * 2} {134 + i * 10} 2.2, 168 {122 + i * 12} 0"
            for i in range(4)
        ),
        opacity=0.55,
    )
    return rimmed(
        "#e8cc98",
        form(
            "#363e38",
            limb("124 108 10, 92 130 6.4, 76 132 7, 50 124 4.4"),
            limb("178 190 15, 198 230 9, 220 250 8, 234 282 5"),
            locks("66 130 18, 100 130 24", 90, 2.6),
        ),
        claw(52, 124, "#4c5648", 8, 1.2),
        form(
            hide,
            "M110 100Q132 68 168 82Q194 104 186 146Q184 168 194 192L152 204Q152 180 136 166Q112 140 110 100Z",
            limb("166 194 16, 134 224 11, 134 246 9, 140 284 6"),
            marks=ribs + flecks((120, 90, 190, 270), 30, 2.4, "#301c1c", 0.4),
            depth=DEEP,
        ),
        form(
            "#3c3428",
            "M148 184Q172 188 192 176L198 196L148 200Z",
            locks("152 196 26, 194 192 32", 84, 4),
        ),
        form(
            hide,
            limb("168 102 13, 190 136 8, 190 152 7.4, 180 174 6.6, 166 192 4.4"),
            marks=folds("170 104 0, 186 134 1.6, 184 164 0"),
        ),
        claw(167, 190, "#7c8468", -52, 1.15),
        form(
            "#6c9044",
            limb("132 80 3, 158 78 6, 182 98 3"),
            locks("138 78 18, 176 88 24", -70, 1.8),
            locks("150 82 14, 180 98 18", 80, 3),
            depth=THIN,
        ),
        form(
            "#363e38",
            "M134 276h13l2 16h-34q6 -9 19 -10ZM228 276l12 -2l4 18h-30q4 -8 14 -9Z",
            locks("124 226 22, 140 236 20", 90, 2.4),
            locks("196 236 22, 216 254 18", 90, 2.4),
            depth=THIN,
        ),
        rope("100 104 3.4, 118 112 3.4, 136 98 3.4, 134 84 3.4"),
        rope("134 98 2.6, 164 66 2.6, 200 64 2.6, 226 48 2.6"),
        path(locks("224 50 14, 227 47 14", -30, 1.2), "#d2ab68"),
        placed(
            106,
            76,
            form(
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
            form(
                "#b85c2c",
                locks("-18 -14 30, -10 -20 14, 4 -21 16, 16 -14 44, 20 -2 36", 92, 2),
                depth=THIN,
            ),
            glare(-4, 0, 3.6, "#d8f088"),
            turn=14,
            scale=1.1,
        ),
        form("#6c9044", locks("120 118 30, 140 112 44, 154 100 22", 90, 2.2), depth=THIN),
    )


def deserter() -> str:
    rust = flecks((90, 40, 220, 290), 64, 5.6, "#b45c2c", 0.75)
    steel, ghost = "#8c96a4", "#7ce0f0"

    def plate(*outlines: str, marks: str = "") -> str:
        return form(steel, *outlines, marks=tag("use", href="#rust") + marks)

    return (
        tag("defs", group(rust, id="rust"))
        + rimmed(
            MIST,
            form(
                "#8c3440",
                "M150 92L186 90Q214 120 232 170L184 190Z",
                locks("192 110 50, 212 146 60, 200 180 54", 42, 8),
                marks=folds("188 104 0, 214 160 4, 246 204 0"),
            ),
            plate(limb("146 188 13, 120 220 10"), limb("176 188 13, 190 224 10")),
            plate(
                limb("116 240 9, 119 256 9, 122 278 6"),
                limb("200 244 9, 210 258 9, 220 278 6"),
                "M128 280v12H92q10 -10 24 -12ZM227 280l3 12h-32q6 -8 16 -12Z",
            ),
            plate("M104 224l12 -9l13 10l-11 12ZM182 230l11 -10l14 8l-10 12Z"),
            plate(
                "M138 166H182L192 196L168 202L160 190L150 202L126 194Z",
                marks=line("M132 176q28 8 54 0M128 186q30 8 62 0", INK, 1.2, 0.7),
            ),
            plate(limb("132 108 9, 112 138 7, 84 138 6")),
            plate(
                "M130 94Q154 102 180 92Q192 124 178 158Q158 166 140 158Q118 128 130 94Z",
                marks=line("M146 100q-8 28 6 60", MIST, 1.4, 0.7)
                + path("M160 138l8 -4l2 8l7 3l-9 4l-4 7l-3 -8l-6 -2Z", INK),
            ),
            path(oval(153, 93, 19, 6), INK),
            form(WOOD, "M40 120L150 116L170 112L172 130L140 127L40 128Z", depth=THIN),
            line("M74 82L116 120L70 164", BONE, 1),
            form("#5c6474", limb("74 82 1.4, 56 98 3, 48 123 4, 54 148 3, 70 164 1.4"), depth=THIN),
            line("M116 118H30", BONE, 2) + path("M16 118l16 -5v10Z", "#ffffff"),
            plate(limb("182 114 9, 176 146 8", "170 148 7, 136 134 6")),
            plate(
                "M166 104Q176 84 198 96Q208 110 202 126Q182 116 168 122Z",
                marks=line("M168 112q18 -8 36 4", INK, 1.2, 0.7),
            ),
            fist(130, 131, steel) + fist(84, 132, steel, 80),
            placed(
                146,
                58,
                form(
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


def hollow_piper() -> str:
    ghost = "#8cf0d0"
    tartan = line(
        "M130 170l-14 60M150 170l-4 60M170 170l8 60M188 170l20 60M110 188h100M110 208h100",
        "#1c3a34",
        7,
        0.65,
    ) + line("M140 170l-9 60M160 170l2 60M179 170l14 60M110 198h100M110 218h100", AMBER, 1, 0.8)
    drones = "190 122 3, 196 22 2.4", "196 124 3, 228 38 2.4", "200 128 3, 252 66 2.4"
    return (
        rimmed(
            MIST,
            form("#54382c", limb(*drones), depth=THIN),
            form(
                BONE,
                limb(
                    "196 16 5, 196 24 3.6",
                    "230 33 5, 227 41 3.6",
                    "256 61 5, 250 68 3.6",
                    "193 66 4, 193 70 4",
                    "213 78 4, 212 81 4",
                    "227 95 4, 225 98 4",
                ),
                depth=THIN,
            ),
            rope("195 40 1, 208 56 1, 222 54 1, 230 74 1, 243 77 1", "#e0787a"),
            form("#a83840", limb("243 78 2, 262 94 4, 268 116 3, 284 128 0"), depth=THIN),
            form(BONE, limb("140 214 6, 112 232 5, 116 252 4", "176 214 6, 186 248 4"), depth=THIN),
            form(
                "#48506a",
                limb("115 248 7, 120 282 5", "186 246 7, 206 282 5"),
                "M126 278v14H96q6 -9 18 -12ZM211 278l2 14h-28q4 -8 16 -12Z",
                marks=line("M104 252h24M176 254l22 -8", "#c84850", 4),
            ),
            form("#a83840", "M136 168H180Q196 196 206 222Q160 238 116 220Z", marks=tartan),
            form(
                "#3e5a58",
                "M120 92Q146 78 176 92Q188 130 180 174H134Q116 134 120 92ZM148 102Q128 104 130 130Q134 160 152 162Q170 154 170 128Q168 104 148 102Z",
            ),
            form(
                BONE,
                limb(
                    "156 102 2, 160 130 2.4, 156 162 2",
                    "130 112 2, 142 118 0",
                    "130 126 2, 143 131 0",
                    "168 114 2, 156 119 0",
                ),
                depth=THIN,
            ),
            form(
                "#a83840",
                "M172 124Q190 108 208 122Q226 150 200 166Q178 172 170 152Z",
                marks=placed(40, -56, tartan),
            ),
            line("M176 126L130 74", "#54382c", 3.4),
            form(
                "#3e5a58",
                limb("122 102 9, 96 126 7", "96 126 7, 99 152 5"),
                limb("178 100 10, 190 128 9, 196 162 7", "196 163 7, 166 174 7, 122 178 5"),
            ),
            form("#54382c", limb("104 142 2.4, 98 180 2.8, 88 206 4, 86 212 7"), depth=THIN),
            fist(100, 160, BONE, 10, 0.85),
            claw(120, 178, BONE, 0, 0.8),
            placed(134, 62, _skull(ghost), turn=-14),
            form("#d0484c", limb("150 38 2, 160 22 4.4, 178 10 0"), depth=THIN),
            form("#384478", "M114 52Q102 38 124 30Q156 22 164 42Q162 50 150 48Q132 44 114 52Z"),
        )
        + glow(146, 134, 28, ghost, 0.55)
        + path(
            limb(
                "82 218 0, 58 216 2, 44 194 2.4, 58 176 1.4, 50 156 0",
                "80 226 0, 50 234 1.6, 28 216 0",
            ),
            ghost,
            opacity=0.7,
        )
    )


def _monk(habit: str) -> str:
    """A singer whose hem is at the origin."""
    return group(
        form(
            habit,
            "M-24 -170Q-40 -152 -40 -110L-46 0H-24L-18 -6L-6 0H22L30 -7L52 0Q40 -90 38 -140Q34 -164 18 -174Z",
            marks=folds("-18 -100 0, -22 -50 3, -20 0 1", "8 -110 0, 12 -50 4, 22 0 1"),
            depth=DEEP,
        ),
        form(
            habit,
            "M10 -232Q-22 -226 -30 -194Q-32 -176 -26 -166L-38 -150Q-6 -130 38 -150L24 -172Q34 -196 20 -218L26 -232Z",
        ),
        path("M-8 -216Q-28 -204 -25 -182Q-22 -166 -12 -158Q12 -170 11 -192Q8 -208 -8 -216Z", INK),
        form(
            "#dcd8cc",
            "M-21 -197Q-8 -208 5 -197Q8 -178 -10 -163Q-23 -174 -21 -197Z",
            marks=path("M-21 -194l8 3q-2 7 -8 3ZM2 -195l-10 4q4 7 10 2Z", INK)
            + line("M-11 -190l-3 9h4", INK, 0.8, 0.5)
            + line("M-18 -187v10M-2 -187v12", "#6a84b0", 1, 0.7),
            depth=THIN,
        ),
    )


def mute_choir() -> str:
    staves = "".join(
        f"M{86 + i} {160 + i * 6}q20 -6 38 3M136 {163 + i * 6}q18 -10 38 -5" for i in range(4)
    )
    return rimmed(
        MIST,
        placed(158, 276, _monk("#4c4668"), scale=1.12),
        placed(76, 292, _monk("#5c4858"), scale=0.94),
        placed(226, 292, _monk("#6c5448"), scale=0.98),
        form("#5c4858", "M48 158Q58 186 86 188L84 222Q48 218 40 186Z"),
        form("#6c5448", "M236 150Q226 182 186 184L192 222Q250 208 256 164Z"),
        rope("192 226 2, 226 228 2, 268 220 2") + rope("212 229 2, 208 250 2, 212 270 2"),
        form("#8c2c38", "M74 156L130 164L186 152L184 198L130 206L80 200Z"),
        form(
            "#fff0c8",
            "M80 150Q108 142 130 158Q152 140 180 146L178 192Q152 188 130 201Q108 190 84 194Z",
            marks=line(staves, "#8a6440", 0.8) + line("M130 158v43", "#8a6440", 1.6),
            depth=THIN,
        ),
        form("#d0484c", "M127 202h7v30l-3.5 -5l-3.5 5Z", depth=THIN),
        fist(83, 194, "#dcd8cc", 20, 0.85) + fist(181, 191, "#dcd8cc", -20, 0.85),
    ) + glow(130, 156, 74, AMBER, 0.45)
