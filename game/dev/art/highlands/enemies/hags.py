"""The old women of the ford and of the storm."""

from game.dev.art.highlands.enemies.acting import uncanny
from game.dev.art.highlands.enemies.limbs import Limb, jointed
from game.dev.art.kit.anatomy import monsters
from game.dev.art.kit.paint import INK, glow, line
from game.dev.art.kit.palette import MIST
from game.dev.art.kit.rigging import (
    chain,
    onto,
    part,
    rigged,
    socket,
)
from game.dev.art.kit.shading.reliefs import DEEP, THIN, relief, rimmed
from game.dev.art.kit.shapes import oval
from game.dev.art.kit.strokes import along, folds, locks, tube
from game.dev.art.kit.svg import path
from game.ui.rigs.rig import Anchor


def washer() -> str:
    skin, red = "#b8d4cc", "#d42c3c"
    figure = rimmed(
        MIST,
        chain(
            "off-arm",
            "134 176, 104 196 5, 60 188",
            relief(skin, tube("134 176 8, 104 196 5, 62 188 4")),
        ),
        onto(
            "root",
            relief(
                "#47705c",
                "M122 150Q150 116 190 138Q228 166 234 230Q244 266 262 290H132Q126 262 122 240"
                "Q122 218 146 214Z",
                marks=folds(
                    "150 222 0, 180 240 4, 196 286 0",
                    "140 240 0, 148 262 3, 146 292 0",
                    "206 200 0, 220 250 3, 238 290 0",
                )
                + path(locks("130 294 18, 260 294 22", -96, 5), "#22384a"),
                depth=DEEP,
            ),
        ),
        relief(
            "#6b6480",
            "M120 146Q152 112 194 136Q220 156 226 192Q180 200 134 178Z",
            locks("150 180 18, 186 190 22, 220 188 24", 84, 4),
            marks=line(
                "M150 126q-4 30 8 66M174 126q0 34 12 70M196 136q6 30 12 60M130 152q46 -8 82 8"
                "M134 170q50 -4 88 8",
                "#b8a8c0",
                2.4,
                0.35,
            ),
        ),
        jointed(
            red,
            Limb(
                "hand",
                "102 220, 58 187",
                tube("50 180 7, 76 200 9, 102 222 7"),
                "M56 176L36 164L28 184L40 188L34 214L48 216L56 192Z",
                on="arm.2",
            ),
            Limb(
                "dangle",
                "102 222, 100 276",
                "M96 220L112 224L120 256L132 268L122 276L112 266L110 280"
                "L84 276L88 250L74 260L68 248Z",
                on="hand",
            ),
            marks=line(
                "M58 196q12 0 14 -12M68 204q12 0 14 -10M78 214q12 0 14 -10M100 232l-4 40"
                "M106 234l4 28",
                INK,
                1.6,
                0.5,
            ),
        ),
        chain(
            "arm",
            "156 176, 144 214 5.6, 102 220",
            relief(skin, tube("156 176 8, 146 212 5.6, 128 220 4.6, 106 220 4")),
        ),
        onto("off-arm.2", monsters.gnarled_fist(58, 187, skin, -50)),
        onto("hand", monsters.gnarled_fist(100, 220, skin, -50), socket(Anchor.HAND, "76 200")),
        part(
            "head",
            "128 150",
            part(
                "jaw",
                "109 166 4",
                relief(
                    skin,
                    "M124 126Q104 118 96 134L95 144L87 156L95 158L96 162L104 164L97 169"
                    "Q98 177 106 174Q128 166 130 146Z",
                    marks=folds(
                        "96 142 2, 106 143 5, 116 140 0", "114 150 0, 112 160 2, 106 168 0"
                    ),
                ),
                within="90 165, 104 164, 109 166, 116 178, 90 182",
                gape=20,
            ),
            socket(Anchor.MOUTH, "98 165"),
            part(
                "hair",
                "148 120 6, 208 120",
                relief(
                    "#e4ecec",
                    tube(
                        "98 128 3, 116 120 8, 134 134 9, 136 170 6, 130 206 0",
                        "118 122 5, 148 120 6, 178 112 4, 208 120 0",
                        "120 130 4, 122 160 4, 116 192 0",
                        "130 128 5, 152 142 5, 166 170 0",
                    ),
                    marks=line("M106 124q28 -2 28 56M126 124q24 2 46 -10", "#6a84a0", 0.9),
                    depth=THIN,
                ),
                within="148 100, 215 100, 215 130, 160 130, 148 126",
            ),
            monsters.eye(104, 143, 4, "#ff6a70"),
        ),
    ) + part(
        "float",
        "60 230",
        path(
            tube(
                "72 214 0, 72 226 2.2",
                "62 222 0, 62 236 2",
                "68 264 0, 68 278 2.4",
                "40 224 0, 40 238 2.2",
            ),
            "#ff4a58",
        ),
        on="root",
    )
    return rigged(uncanny.WASHER, "176 196", figure)


def storm_hag() -> str:
    skin, bolt = "#a8c4b0", "#d8f070"

    def billows(colour: str, course: str) -> str:
        puffs = "".join(
            oval(x, y + index % 3 * 5, r * 1.1, r * (1 - index % 2 * 0.3))
            for index, (x, y, r) in enumerate(along(course, 19))
        )
        return relief(colour, puffs, marks=glow(130, 262, 70, bolt, 0.55), depth=DEEP)

    figure = (
        onto(
            "root",
            monsters.lit_crack("M120 244l-14 20l14 2l-18 20M204 244l8 16l-10 4l12 20", bolt, 2.4),
        )
        + rimmed(
            "#dcecc8",
            part(
                "float",
                "170 200",
                billows("#59647e", "70 212 18, 130 196 28, 210 194 32, 268 206 16"),
                on="root",
            ),
            part(
                "hair",
                "128 70, 226 56",
                relief(
                    "#d8e0e8", locks("124 56 84, 134 72 104, 136 86 80", -10, 6, -16), depth=THIN
                ),
                on="head",
                gain=0.7,
            ),
            chain(
                "arm",
                "128 110, 92 116 4.6, 63 95",
                relief(skin, tube("128 110 7, 92 116 4.4, 62 94 3.4")),
            ),
            jointed(
                "#4c3c74",
                Limb(
                    "cloak",
                    "174 136, 250 130",
                    locks("164 104 70, 184 136 84, 200 172 66", -4, 9, -20),
                    gain=0.6,
                ),
                "M118 98Q146 80 170 102Q196 130 214 196L122 206Q104 180 108 164Q116 150 136 150Z",
                locks("110 112 26, 128 112 34", 84, 4),
                marks=folds(
                    "140 150 0, 160 170 4, 164 204 0",
                    "170 120 0, 196 146 3, 250 140 0",
                    "120 166 0, 130 184 3, 130 204 0",
                ),
                depth=DEEP,
            ),
            chain(
                "off-arm",
                "152 112, 176 139 4.6, 146 148",
                relief(skin, tube("152 112 7, 176 138 4.6", "176 139 4.6, 144 148 3.4")),
            ),
            onto("off-arm.2", monsters.claw(146, 148, skin, 0, 0.85)),
            part(
                "hand",
                "63 95, 42 74",
                monsters.claw(63, 95, skin, 44),
                socket(Anchor.HAND, "42 68"),
                on="arm.2",
            ),
            part(
                "head",
                "128 94",
                part(
                    "jaw",
                    "118 91 4",
                    relief(
                        skin,
                        "M132 60Q114 48 104 64L102 72Q90 76 85 90L101 85L103 89L115 89"
                        "L104 97L98 108"
                        "Q122 106 134 86Z",
                        marks=folds(
                            "102 71 2, 112 72 4.6, 124 68 0", "122 78 0, 122 90 2, 112 100 0"
                        ),
                    ),
                    within="92 94, 115 89, 118 91, 126 104, 92 114",
                    gape=24,
                ),
                monsters.teeth("105 88 4, 111 88 3"),
                relief(
                    "#e8eef0",
                    tube("106 60 2, 122 52 6, 146 54 5, 176 40 0", "128 60 5, 138 80 5, 162 90 0"),
                    depth=THIN,
                ),
            ),
            part(
                "float#2",
                "160 226",
                billows("#424a68", "40 234 12, 90 228 22, 160 224 28, 220 228 22, 270 230 11"),
                on="root",
            ),
            onto("head", monsters.eye(111, 72, 4.2, bolt)),
        )
        + part(
            "arrow",
            "42 68",
            glow(42, 66, 38, bolt, 0.9)
            + monsters.lit_crack(
                "M58 16L40 38L54 42L40 68L22 84L30 96L18 122M40 68l-18 -14l-2 -14", bolt, 2.2
            ),
            on="hand",
        )
    )
    return rigged(uncanny.STORM_HAG, "160 196", figure)
