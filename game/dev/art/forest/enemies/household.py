"""The grown-ups of the house, as a child who has not seen them for years would dream them."""

from game.dev.art.forest.acting import haunts
from game.dev.art.forest.enemies import parts
from game.dev.art.kit.anatomy.monsters import gnarled_fist, paw
from game.dev.art.kit.paint import INK, fade, glow, line
from game.dev.art.kit.rigging import chain, onto, part, rigged, socket
from game.dev.art.kit.shading.inking import star
from game.dev.art.kit.shading.reliefs import DEEP, THIN, relief, rimmed
from game.dev.art.kit.shapes import oval
from game.dev.art.kit.strokes import folds, tube
from game.dev.art.kit.svg import ellipse, group, path, placed, rect
from game.ui.rigs.rig import Anchor


def almost_mother() -> str:
    dress, skin = "#5c68a8", "#f4dcc4"
    gingham = line(
        "".join(f"M{x} 100V280" for x in range(124, 210, 9))
        + "".join(f"M110 {y}H210" for y in range(104, 280, 9)),
        "#d84858",
        4.2,
        0.36,
    )
    # The face has been tried several times, and rubbed out.
    tries = line(
        oval(-9, -13, 3, 3) + oval(10, -9, 4, 3) + oval(-2, 2, 3, 2) + "M-10 17q8 5 16 -2",
        "#8c8098",
        0.7,
        0.5,
    )
    crayon = (
        line(oval(-9, -4, 1.2, 1.4) + oval(6, 1, 1.6, 1.8), "#3c5898", 2.4)
        + line("M-12 -7l-2 -2M-9 -8v-3M7 -3l1 -3M10 -2l3 -2M-2 0l-3 7h3", "#584858", 0.8)
        + line("M-9 12Q-5 16 -1 15", "#c85868", 1.2)
        + path("M1 15l5 -2", stroke="#c85868", stroke_dasharray="1 1.4")
    )
    head = group(
        relief(
            "#7c4c30",
            oval(3, -5, 23, 24),
            oval(24, -16, 11, 11),
            marks=line("M20 -22q10 0 10 10", INK, 0.8, 0.5),
        ),
        relief(
            "#fff8ec",
            oval(-1, 1, 18, 23),
            marks=glow(8, -8, 14, "#8c8098", 0.4) + tries + crayon,
            depth=THIN,
        ),
        relief(
            "#7c4c30", "M-20 0Q-24 -28 0 -28Q24 -26 20 4Q14 -14 -4 -20Q-16 -14 -20 0Z", depth=THIN
        ),
    )
    figure = rimmed(
        "#ffe8c8",
        part(
            "tail",
            "184 151, 236 170",
            relief(
                "#fff4ec",
                tube(
                    "184 150 3, 212 136 7, 216 152 4, 186 152 2", "186 152 3, 220 176 5, 244 176 0"
                ),
                depth=THIN,
            ),
        ),
        chain(
            "arm",
            "146 102, 113 124 7, 54 112",
            relief(skin, tube("116 124 6, 86 128 5, 54 112 3.8"), depth=THIN),
        ),
        part(
            "hand",
            "54 112, 26 100",
            parts.held_out_hand(54, 112, skin, 24, 1.1),
            on="arm.2",
            gain=0.5,
        ),
        onto("arm", relief("#484c88", tube("146 102 11, 114 124 9"))),
        relief(skin, tube("160 70 6, 163 94 7"), depth=THIN),
        part(
            "foot",
            "162 154 21",
            relief(
                dress,
                "M140 96Q162 86 186 96Q194 120 182 152Q214 200 228 284Q170 298 106 286"
                "Q114 200 142 152Q130 122 140 96Z",
                marks=folds("192 190 0, 204 240 2.4, 208 290 0")
                + line("M106 283Q170 295 228 281", "#fff4ec", 3),
                depth=DEEP,
            ),
            relief("#fff4ec", parts.frill("120 256 4, 154 264 4, 192 258 4", 6), depth=THIN),
            relief(
                "#fff8f0",
                "M142 96H147L149 112H168L172 94H177L174 152Q192 196 194 256Q156 268 118 254"
                "Q122 196 143 152Z",
                marks=gingham + folds("144 170 0, 136 214 1.6, 134 258 0", opacity=0.2),
                depth=THIN,
            ),
            relief(
                "#fff8f0", "M140 148H183V156H139Z", "M150 204H178V222Q164 234 150 222Z", depth=THIN
            ),
            on="root",
            within="90 156, 240 156, 240 300, 90 300",
        ),
        onto("root", parts.rose(164, 215, 6) + line("M152 207h24", "#d84858", 0.8)),
        chain(
            "off-arm",
            "184 106, 136 177 5.4, 78 178",
            relief(skin, tube("176 140 6.4, 136 178 5.4, 78 178 3.8"), depth=THIN),
        ),
        part(
            "off-hand",
            "78 178, 46 178",
            parts.held_out_hand(78, 178, skin, -2, 1.2),
            on="off-arm.2",
        ),
        onto("off-arm", relief(dress, tube("184 106 11, 184 128 10, 174 142 9"))),
        part(
            "head",
            "160 78",
            placed(156, 56, head, turn=-17, scale=1.22),
            socket(Anchor.MOUTH, "158 74"),
        ),
    )
    return rigged(haunts.ALMOST_MOTHER, "162 154", figure)


def morning() -> str:
    gown, skin = "#f8a850", "#ffdca0"
    features = (
        glow(-13, 7, 10, "#f05848", 0.7) + glow(10, 7, 12, "#f05848", 0.7),
        line("M-16 -12Q-11 -18 -5 -13M1 -13Q8 -19 14 -12", "#9c4820", 1.4),
        ellipse(-10, -5, 4, 3.2, "#ffffff") + ellipse(6, -5, 4.8, 3.4, "#ffffff"),
        parts.bead(-11, -4.6, 2.3, "#3888d8") + parts.bead(5, -4.6, 2.5, "#3888d8"),
        line("M-15 -5q4 -5 9 -1M1 -6q5 -5 10 1", "#6c2c18", 1.1),
        path("M-9 12Q-3 13 5 11Q2 20 -3 19Q-8 18 -9 12Z", "#a82838")
        + line("M-7 13.2H2", "#ffffff", 1.6),
    )
    sun = placed(
        166,
        64,
        relief("#ffb838", star(14, 58, 34), depth=THIN),
        placed(0, 0, path(star(14, 48, 30), "#fff0a0"), turn=13),
    )
    splash = tube(
        "40 150 4, 30 152 4, 24 166 3, 23 186 0", "22 192 0, 22 202 3", "30 208 0, 30 216 2.4"
    )
    figure = (
        onto("root", glow(162, 110, 108, parts.FIREFLY, 0.6))
        + rimmed(
            "#fff8d8",
            part("wheel", "166 64, 166 6", sun, on="head"),
            onto(
                "root",
                relief(
                    "#7c4430",
                    paw(124, 292, 1.2),
                    tube("132 262 7, 125 284 6", "210 262 7, 226 280 6, 216 289 4"),
                    depth=THIN,
                ),
            ),
            part("arm", "142 112, 118 145", relief("#d88040", tube("142 112 12, 118 144 10"))),
            part(
                "arm.2",
                "118 145, 90 174",
                relief(skin, tube("118 146 8, 100 166 6, 76 176 5"), depth=THIN),
            ),
            part(
                "foot",
                "166 162 26",
                relief(
                    gown,
                    "M138 102Q166 90 196 102Q206 130 192 160Q236 196 262 254Q226 280 180 272"
                    "Q140 280 106 266Q116 200 142 160Q124 130 138 102Z",
                    marks=rect(90, 200, 190, 84, fade("#f0688800", "#f06888", "#8858b0"))
                    + folds("200 186 0, 222 226 2.4, 232 270 0"),
                    depth=DEEP,
                ),
                relief(
                    "#fffcf0",
                    "M144 116H180L180 160Q200 200 204 250Q160 264 120 250Q126 196 146 160Z",
                    marks=folds(
                        "152 176 0, 142 216 1.6, 142 256 0",
                        "172 176 0, 180 216 1.6, 180 256 0",
                        opacity=0.18,
                    )
                    + line("M140 160H184", parts.GILT, 4),
                ),
                on="root",
                within="90 164, 280 164, 280 290, 90 290",
            ),
            relief("#fffcf0", "M146 94L164 102L186 94L182 112L164 104L148 112Z", depth=THIN),
            chain(
                "off-arm",
                "194 112, 224 134 9, 197 162",
                relief(skin, tube("226 136 8, 214 156 6.4, 198 162 5"), depth=THIN),
                relief(gown, tube("194 112 13, 224 132 10")),
                gnarled_fist(195, 163, skin, 20, 0.9),
                gain=0.4,
            ),
            part(
                "dangle",
                "106 160, 108 216",
                relief(
                    "#fffcf0",
                    "M96 164L114 152L118 214L98 220Z",
                    marks=line("M96 206l24 -6M96 211l24 -6", "#4888d0", 1.8),
                    depth=THIN,
                ),
                on="arm.2",
            ),
            part(
                "hand",
                "88 176, 88 150",
                part("dangle#2", "38 150, 24 200", relief("#a8e4f8", splash, depth=THIN)),
                relief(
                    "#f0f4f8",
                    "M34 150H118Q112 182 76 184Q42 182 34 150Z",
                    marks=line("M36 160Q76 174 116 160", "#4888d0", 3),
                ),
                ellipse(76, 150, 42, 8, "#88d0f0", stroke="#f8fcff", stroke_width=2.6),
                parts.held_out_hand(92, 186, skin, 6, 0.95),
                socket(Anchor.HAND, "56 148"),
                on="arm.2",
            ),
            part(
                "head",
                "165 94",
                placed(
                    165,
                    66,
                    parts.visage(skin, *features),
                    relief(
                        "#f89030",
                        "M-19 -8Q-22 -30 2 -30Q24 -28 21 -6Q12 -20 -3 -22Q-14 -18 -19 -8Z",
                        depth=THIN,
                    ),
                    scale=1.25,
                ),
                socket(Anchor.MOUTH, "162 84"),
            ),
        )
        + onto("hand", line("M70 138q-8 -12 0 -22t0 -20M88 138q-8 -10 0 -20", "#ffffff", 2.4, 0.45))
    )
    return rigged(haunts.MORNING, "166 162", figure)
