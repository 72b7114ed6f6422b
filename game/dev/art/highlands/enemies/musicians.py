"""The dead who still try to make music."""

from game.dev.art.highlands.enemies.acting import undead
from game.dev.art.highlands.enemies.limbs import Limb, jointed
from game.dev.art.kit.anatomy.monsters import claw, gnarled_fist, skull
from game.dev.art.kit.paint import INK, glow, line
from game.dev.art.kit.palette import AMBER, BONE, MIST
from game.dev.art.kit.rigging import (
    chain,
    onto,
    part,
    rigged,
    socket,
)
from game.dev.art.kit.shading.reliefs import DEEP, THIN, relief, rimmed
from game.dev.art.kit.strokes import folds, hawser, tube
from game.dev.art.kit.svg import group, path, placed
from game.ui.rigs.rig import Anchor


def hollow_piper() -> str:
    ghost = "#8cf0d0"
    tartan = line(
        "M130 170l-14 60M150 170l-4 60M170 170l8 60M188 170l20 60M110 188h100M110 208h100",
        "#1c3a34",
        7,
        0.65,
    ) + line("M140 170l-9 60M160 170l2 60M179 170l14 60M110 198h100M110 218h100", AMBER, 1, 0.8)
    drones = "190 122 3, 196 22 2.4", "196 124 3, 228 38 2.4", "200 128 3, 252 66 2.4"
    garters = line("M104 252h24M176 254l22 -8", "#c84850", 4)
    figure = (
        rimmed(
            MIST,
            part(
                "dangle",
                "196 126, 226 40",
                relief("#54382c", tube(*drones), depth=THIN),
                relief(
                    BONE,
                    tube(
                        "196 16 5, 196 24 3.6",
                        "230 33 5, 227 41 3.6",
                        "256 61 5, 250 68 3.6",
                        "193 66 4, 193 70 4",
                        "213 78 4, 212 81 4",
                        "227 95 4, 225 98 4",
                    ),
                    depth=THIN,
                ),
                hawser("195 40 1, 208 56 1, 222 54 1, 230 74 1, 243 77 1", "#e0787a"),
                chain(
                    "scarf",
                    "243 78, 263 96 4, 284 128",
                    relief("#a83840", tube("243 78 2, 262 94 4, 268 116 3, 284 128 0"), depth=THIN),
                ),
                gain=0.35,
            ),
            chain(
                "leg",
                "140 214, 112 233 5, 120 281 5, 98 290",
                relief(BONE, tube("140 214 6, 112 232 5, 116 252 4"), depth=THIN),
                relief(
                    "#48506a",
                    tube("115 248 7, 120 282 5"),
                    "M126 278v14H96q6 -9 18 -12Z",
                    marks=garters,
                ),
            ),
            chain(
                "back-leg",
                "176 214, 185 245 6, 206 281 5, 186 290",
                relief(BONE, tube("176 214 6, 186 248 4"), depth=THIN),
                relief(
                    "#48506a",
                    tube("186 246 7, 206 282 5"),
                    "M211 278l2 14h-28q4 -8 16 -12Z",
                    marks=garters,
                ),
            ),
            relief("#a83840", "M136 168H180Q196 196 206 222Q160 238 116 220Z", marks=tartan),
            relief(
                "#3e5a58",
                "M120 92Q146 78 176 92Q188 130 180 174H134Q116 134 120 92ZM148 102"
                "Q128 104 130 130Q134 160 152 162Q170 154 170 128Q168 104 148 102Z",
            ),
            relief(
                BONE,
                tube(
                    "156 102 2, 160 130 2.4, 156 162 2",
                    "130 112 2, 142 118 0",
                    "130 126 2, 143 131 0",
                    "168 114 2, 156 119 0",
                ),
                depth=THIN,
            ),
            relief(
                "#a83840",
                "M172 124Q190 108 208 122Q226 150 200 166Q178 172 170 152Z",
                marks=placed(40, -56, tartan),
            ),
            line("M176 126L130 74", "#54382c", 3.4),
            jointed(
                "#3e5a58",
                Limb(
                    "arm",
                    "122 102, 96 126 7, 100 158",
                    tube("122 102 9, 96 126 7", "96 126 7, 99 152 5"),
                ),
                Limb(
                    "off-arm",
                    "178 100, 196 163 7, 122 178",
                    tube("178 100 10, 190 128 9, 196 162 7", "196 163 7, 166 174 7, 122 178 5"),
                ),
            ),
            part(
                "hand",
                "100 160, 86 212",
                relief("#54382c", tube("104 142 2.4, 98 180 2.8, 88 206 4, 86 212 7"), depth=THIN),
                gnarled_fist(100, 160, BONE, 10, 0.85),
                socket(Anchor.MOUTH, "86 212"),
                on="arm.2",
            ),
            onto("off-arm.2", claw(120, 178, BONE, 0, 0.8)),
            part(
                "head",
                "140 84",
                placed(134, 62, skull(ghost), turn=-14),
                part(
                    "hair",
                    "151 37, 178 10",
                    relief("#d0484c", tube("150 38 2, 160 22 4.4, 178 10 0"), depth=THIN),
                ),
                relief(
                    "#384478", "M114 52Q102 38 124 30Q156 22 164 42Q162 50 150 48Q132 44 114 52Z"
                ),
            ),
        )
        + glow(146, 134, 28, ghost, 0.55)
        + part(
            "scarf#2",
            "84 216, 44 190",
            path(
                tube(
                    "82 218 0, 58 216 2, 44 194 2.4, 58 176 1.4, 50 156 0",
                    "80 226 0, 50 234 1.6, 28 216 0",
                ),
                ghost,
                opacity=0.7,
            ),
            on="hand",
        )
    )
    return rigged(undead.PIPER, "156 196", figure)


def _monk(habit: str, head: str) -> str:
    """A singer whose hem is at the origin."""
    return group(
        relief(
            habit,
            "M-24 -170Q-40 -152 -40 -110L-46 0H-24L-18 -6L-6 0H22L30 -7L52 0Q40 -90 38 -140"
            "Q34 -164 18 -174Z",
            marks=folds("-18 -100 0, -22 -50 3, -20 0 1", "8 -110 0, 12 -50 4, 22 0 1"),
            depth=DEEP,
        ),
        part(
            head,
            "0 -160",
            relief(
                habit,
                "M10 -232Q-22 -226 -30 -194Q-32 -176 -26 -166L-38 -150Q-6 -130 38 -150L24 -172"
                "Q34 -196 20 -218L26 -232Z",
            ),
            path(
                "M-8 -216Q-28 -204 -25 -182Q-22 -166 -12 -158Q12 -170 11 -192Q8 -208 -8 -216Z", INK
            ),
            relief(
                "#dcd8cc",
                "M-21 -197Q-8 -208 5 -197Q8 -178 -10 -163Q-23 -174 -21 -197Z",
                marks=path("M-21 -194l8 3q-2 7 -8 3ZM2 -195l-10 4q4 7 10 2Z", INK)
                + line("M-11 -190l-3 9h4", INK, 0.8, 0.5)
                + line("M-18 -187v10M-2 -187v12", "#6a84b0", 1, 0.7),
                depth=THIN,
            ),
            gain=0.8,
        ),
    )


def mute_choir() -> str:
    staves = "".join(
        f"M{86 + i} {160 + i * 6}q20 -6 38 3M136 {163 + i * 6}q18 -10 38 -5" for i in range(4)
    )
    figure = rimmed(
        MIST,
        placed(158, 276, _monk("#4c4668", "head#2"), scale=1.12),
        placed(76, 292, _monk("#5c4858", "head"), scale=0.94),
        placed(226, 292, _monk("#6c5448", "head#3"), scale=0.98),
        part(
            "arm",
            "50 168, 84 200",
            relief("#5c4858", "M48 158Q58 186 86 188L84 222Q48 218 40 186Z"),
        ),
        part(
            "off-arm",
            "244 162, 188 200",
            relief("#6c5448", "M236 150Q226 182 186 184L192 222Q250 208 256 164Z"),
        ),
        hawser("192 226 2, 226 228 2, 268 220 2"),
        chain("dangle", "212 229, 208 250 3, 212 270", hawser("212 229 2, 208 250 2, 212 270 2")),
        part(
            "float",
            "130 194",
            relief("#8c2c38", "M74 156L130 164L186 152L184 198L130 206L80 200Z"),
            relief(
                "#fff0c8",
                "M80 150Q108 142 130 158Q152 140 180 146L178 192Q152 188 130 201Q108 190 84 194Z",
                marks=line(staves, "#8a6440", 0.8) + line("M130 158v43", "#8a6440", 1.6),
                depth=THIN,
            ),
            part(
                "dangle#2",
                "130 203, 130 232",
                relief("#d0484c", "M127 202h7v30l-3.5 -5l-3.5 5Z", depth=THIN),
            ),
            gnarled_fist(83, 194, "#dcd8cc", 20, 0.85)
            + gnarled_fist(181, 191, "#dcd8cc", -20, 0.85),
            socket(Anchor.HAND, "130 170"),
            socket(Anchor.MOUTH, "130 170"),
        ),
    ) + onto("float", glow(130, 156, 74, AMBER, 0.45))
    return rigged(undead.CHOIR, "150 230", figure)
