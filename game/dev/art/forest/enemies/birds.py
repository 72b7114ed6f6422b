"""The magpie and the jay."""

from game.dev.art.forest.acting import creatures
from game.dev.art.forest.enemies.parts import BARK, FIREFLY, MOSS, bead, leaves, pinions, talons
from game.dev.art.kit.anatomy.monsters import flecks
from game.dev.art.kit.paint import INK, glow, line
from game.dev.art.kit.palette import MIST
from game.dev.art.kit.props.music import note
from game.dev.art.kit.rigging import chain, in_battle, on_card, onto, part, rigged, socket
from game.dev.art.kit.shading.reliefs import DEEP, THIN, relief, rimmed
from game.dev.art.kit.strokes import locks, tube
from game.dev.art.kit.svg import path
from game.ui.rigs.rig import Anchor


def one_magpie() -> str:
    black, white = "#2c3050", "#f4f2f0"
    figure = rimmed(
        MIST,
        onto(
            "ground",
            relief(
                "#6c5c58",
                tube(
                    "194 282 11, 182 256 9, 150 226 7, 90 222 5, 20 232 2.4",
                    "186 262 5, 166 278 4, 144 290 2",
                    "194 280 8, 214 288 4, 236 291 1",
                    "60 226 3, 40 208 0",
                ),
            ),
        ),
        onto("ground", pinions("56 218 30, 57 218 30", (-158, -160), white, 4)),
        part(
            "tail",
            "178 154, 290 236",
            pinions("172 160 112, 180 152 148, 184 146 104", (42, 28), "#248078", 8, "#8858c8"),
        ),
        chain("leg", "128 176, 132 194 2, 122 214", line("M128 176l4 18l-10 22", "#585068", 3.4)),
        chain(
            "back-leg", "148 176, 154 196 2, 146 218", line("M148 176l6 20l-8 24", "#585068", 3.4)
        ),
        part("leg.3", "122 214", talons(122, 214, "#585068", 0, 0.6))
        + part("back-leg.3", "146 218", talons(146, 218, "#585068", 0, 0.6)),
        part(
            "head",
            "104 88 26",
            relief(
                black,
                "M70 60Q80 36 106 42Q126 50 130 78Q172 98 194 152Q168 186 130 182Q84 170 76 122"
                "Q74 98 80 82Z",
                marks=path("M78 138L92 132L96 138L108 124Q150 140 176 176L130 196L84 170Z", white)
                + glow(98, 54, 28, "#5878c8", 0.6)
                + glow(90, 108, 26, "#8858c8", 0.4),
                depth=DEEP,
            ),
            within="20 20, 150 20, 134 78, 128 82, 76 96, 20 96",
        ),
        part(
            "wing",
            "120 102, 205 172",
            pinions("132 140 84, 150 118 76", (22, 42), "#2858b0", 7, black),
            pinions("118 126 46, 144 104 46", (32, 44), "#30a0b8", 6),
            relief(
                white,
                "M108 104Q116 84 136 90Q158 100 168 122L154 117L156 128L140 120L138 128"
                "Q118 122 108 104Z",
                depth=THIN,
            ),
        ),
        onto(
            "head",
            part(
                "jaw",
                "78 68 4",
                relief(
                    "#585870",
                    "M76 54Q52 54 32 70Q56 74 80 74Z",
                    marks=line("M34 69L80 65", INK, 1),
                    depth=THIN,
                ),
                within="28 69.5, 84 65, 84 80, 28 80",
            ),
            socket(Anchor.MOUTH, "44 68"),
        ),
        onto("head", bead(91, 59, 5.4, "#c8d8f0") + line("M83 52L99 55", INK, 2.4)),
        # One for sorrow.
        onto("head", path("M90 68q6 10 0 13q-6 -3 0 -13", "#a8e8ff")),
    )
    return rigged(creatures.MAGPIE, "138 160", figure)


def mocking_jay() -> str:
    coat, black = "#d89c88", "#2c2c48"
    bars = "".join(f"M{x} 90q-12 36 8 76" for x in range(150, 230, 7))
    covert = "M146 148Q148 116 176 96L212 104Q214 126 196 146Q172 160 146 148Z"
    stave = "".join(
        f"M56 {78 + i}Q{4 + i * 6} {80 - i * 2} {14 + i * 6} {46 + i * 2}T{110} {8 + i * 5}"
        for i in range(5)
    )
    # Four bars, of which the last is still to be sung.
    song = line(stave, FIREFLY, 0.8, 0.7) + "".join(
        note(x, y, FIREFLY, 1.35) for x, y in ((28, 70), (42, 40), (74, 31))
    )
    figure = part("float", "56 78", song) + rimmed(
        "#ffe8d0",
        onto(
            "ground",
            relief(
                BARK,
                tube("60 286 4, 130 268 8, 200 276 9, 256 288 6", "96 276 4, 70 256 2.4, 50 254 0"),
            ),
            leaves((44, 248, 84, 272), 6, 20, MOSS, -140),
        ),
        part(
            "tail",
            "184 204, 270 250",
            pinions("176 212 84, 186 204 96, 192 194 84", (42, 14), black, 9, "#586098"),
        ),
        chain("leg", "132 222, 138 240 2, 130 258", line("M132 222l6 18l-8 20", "#b07860", 3.8)),
        chain(
            "back-leg", "156 222, 164 240 2, 156 260", line("M156 222l8 18l-8 22", "#b07860", 3.8)
        ),
        part("leg.3", "130 258", talons(130, 258, "#b07860", 0, 0.7))
        + part("back-leg.3", "156 260", talons(156, 260, "#b07860", 0, 0.7)),
        part(
            "hair",
            "114 74, 134 48",
            relief(
                "#ece0d8",
                locks("98 70 26, 116 70 32, 132 86 22", -48, 4),
                marks=flecks((98, 44, 152, 84), 26, 2, black, 1),
                depth=THIN,
            ),
            on="head",
        ),
        on_card(path("M62 76L96 86L90 104L58 104L80 92Z", "#b83850")),
        in_battle(
            onto("head", path("M62 76L96 86L92 102L72 98Z", "#b83850")),
            onto("jaw", path("M76 88L96 88L90 104L58 104Z", "#b83850")),
        ),
        part(
            "head",
            "113 120 27",
            relief(
                coat,
                "M86 78Q98 60 120 70Q140 80 140 118Q184 146 200 204Q176 232 138 228Q92 214 86 164"
                "Q82 134 86 106L94 94Z",
                marks=glow(86, 126, 34, "#ffffff", 0.9)
                + path(tube("92 100 4, 104 110 6, 110 124 1"), black)
                + path("M176 196L206 186V226H160Z", "#f8f4f0")
                + line(
                    "M98 160q4 6 9 2M106 180q4 6 9 2M112 158q4 6 9 2M122 200q4 6 9 2",
                    "#8c5450",
                    1,
                    0.6,
                ),
                depth=DEEP,
            ),
            within="40 30, 160 30, 146 112, 140 116, 84 128, 40 128",
        ),
        onto(
            "head",
            part(
                "jaw",
                "91 98 4",
                relief(
                    "#484860",
                    "M92 76Q74 66 54 70Q72 84 94 94Z",
                    "M94 94Q74 98 54 102Q72 112 90 106Z",
                    depth=THIN,
                ),
                within="48 96, 76 94, 96 93.5, 96 116, 48 116",
                gape=24,
            ),
            socket(Anchor.MOUTH, "66 88"),
        ),
        onto("head", bead(106, 86, 6, "#a8d8f8")),
        part(
            "wing",
            "140 152, 240 70",
            pinions(
                "168 158 62, 190 134 90, 196 108 104, 182 98 92", (22, -72), black, 8.4, "#d8dcf0"
            ),
            pinions("164 158 42, 186 140 46", (22, -6), "#f8f4f0", 7),
            relief(
                "#48a8f8",
                covert,
                marks=line(bars, "#18285c", 2.6)
                + line("M150 134L210 108M160 150L210 124", "#e0f4ff", 1, 0.8),
                depth=THIN,
            ),
            relief(
                "#b87c70",
                "M124 160Q124 128 152 110L178 92Q176 116 160 130L166 134L154 144L160 152L146 158"
                "L148 168Q130 172 124 160Z",
            ),
        ),
    )
    return rigged(creatures.JAY, "146 206", figure)
