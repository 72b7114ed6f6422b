"""The magpie, the jay and the owl."""

from game.core.rng import Rng
from game.dev.art.forest.enemies.parts import BARK, FIREFLY, MOSS, bead, leaves, pinions, talons
from game.dev.art.kit.anatomy.monsters import flecks
from game.dev.art.kit.paint import INK, glow, halo, line, soft
from game.dev.art.kit.palette import MIST
from game.dev.art.kit.props.music import note
from game.dev.art.kit.scenery import sky
from game.dev.art.kit.shading.inking import symmetric
from game.dev.art.kit.shading.reliefs import DEEP, THIN, relief, rimmed
from game.dev.art.kit.shapes import oval
from game.dev.art.kit.strokes import locks, tube
from game.dev.art.kit.svg import circle, flipped, mirrored, path, placed


def one_magpie() -> str:
    black, white = "#2c3050", "#f4f2f0"
    return rimmed(
        MIST,
        relief(
            "#6c5c58",
            tube(
                "194 282 11, 182 256 9, 150 226 7, 90 222 5, 20 232 2.4",
                "186 262 5, 166 278 4, 144 290 2",
                "194 280 8, 214 288 4, 236 291 1",
                "60 226 3, 40 208 0",
            ),
        ),
        pinions("172 160 112, 180 152 148, 184 146 104", (42, 28), "#248078", 8, "#8858c8"),
        line("M128 176l4 18l-10 22M148 176l6 20l-8 24", "#585068", 3.4),
        talons(122, 214, "#585068", 0, 0.6) + talons(146, 218, "#585068", 0, 0.6),
        relief(
            black,
            "M70 60Q80 36 106 42Q126 50 130 78Q172 98 194 152Q168 186 130 182Q84 170 76 122"
            "Q74 98 80 82Z",
            marks=path("M78 138L92 132L96 138L108 124Q150 140 176 176L130 196L84 170Z", white)
            + glow(98, 54, 28, "#5878c8", 0.6)
            + glow(90, 108, 26, "#8858c8", 0.4),
            depth=DEEP,
        ),
        pinions("132 140 84, 150 118 76", (22, 42), "#2858b0", 7, black),
        pinions("118 126 46, 144 104 46", (32, 44), "#30a0b8", 6),
        relief(
            white,
            "M108 104Q116 84 136 90Q158 100 168 122L154 117L156 128L140 120L138 128"
            "Q118 122 108 104Z",
            depth=THIN,
        ),
        relief(
            "#585870",
            "M76 54Q52 54 32 70Q56 74 80 74Z",
            marks=line("M34 69L80 65", INK, 1),
            depth=THIN,
        ),
        bead(91, 59, 5.4, "#c8d8f0") + line("M83 52L99 55", INK, 2.4),
        # One for sorrow.
        path("M90 68q6 10 0 13q-6 -3 0 -13", "#a8e8ff"),
        pinions("56 218 30, 57 218 30", (-158, -160), white, 4),
    )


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
    return song + rimmed(
        "#ffe8d0",
        relief(
            BARK,
            tube("60 286 4, 130 268 8, 200 276 9, 256 288 6", "96 276 4, 70 256 2.4, 50 254 0"),
        ),
        leaves((44, 248, 84, 272), 6, 20, MOSS, -140),
        pinions("176 212 84, 186 204 96, 192 194 84", (42, 14), black, 9, "#586098"),
        line("M132 222l6 18l-8 20M156 222l8 18l-8 22", "#b07860", 3.8),
        talons(130, 258, "#b07860", 0, 0.7) + talons(156, 260, "#b07860", 0, 0.7),
        relief(
            "#ece0d8",
            locks("98 70 26, 116 70 32, 132 86 22", -48, 4),
            marks=flecks((98, 44, 152, 84), 26, 2, black, 1),
            depth=THIN,
        ),
        path("M62 76L96 86L90 104L58 104L80 92Z", "#b83850"),
        relief(
            coat,
            "M86 78Q98 60 120 70Q140 80 140 118Q184 146 200 204Q176 232 138 228Q92 214 86 164"
            "Q82 134 86 106L94 94Z",
            marks=glow(86, 126, 34, "#ffffff", 0.9)
            + path(tube("92 100 4, 104 110 6, 110 124 1"), black)
            + path("M176 196L206 186V226H160Z", "#f8f4f0")
            + line(
                "M98 160q4 6 9 2M106 180q4 6 9 2M112 158q4 6 9 2M122 200q4 6 9 2", "#8c5450", 1, 0.6
            ),
            depth=DEEP,
        ),
        relief(
            "#484860",
            "M92 76Q74 66 54 70Q72 84 94 94Z",
            "M94 94Q74 98 54 102Q72 112 90 106Z",
            depth=THIN,
        ),
        bead(106, 86, 6, "#a8d8f8"),
        pinions("168 158 62, 190 134 90, 196 108 104, 182 98 92", (22, -72), black, 8.4, "#d8dcf0"),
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
    )


def _moon_face(x: float, y: float, scale: float, turn: float, *, awake: bool) -> str:
    seas = (
        oval(-20, -30, 13, 8)
        + oval(22, -32, 7, 5)
        + oval(34, 18, 9, 11)
        + oval(-34, 22, 6, 7)
        + oval(12, 38, 6, 4)
    )
    heart = symmetric("M0 -20C-14 -46 -48 -36 -46 -2C-44 24 -18 40 0 48")
    socket = path(
        "M-34 -12Q-16 -14 -7 6Q-22 14 -32 4Q-36 -2 -34 -12Z"
        if awake
        else "M-35 -6Q-20 -6 -8 4Q-26 14 -35 -6Z",
        INK,
    )
    gaze = (
        glow(-21, 0, 22, "#8c80b8", 0.6)
        + socket
        + circle(-21, 2, 4.4 if awake else 3, FIREFLY)
        + circle(-21, 2, 1.7, INK)
    )
    features = placed(
        -4,
        0,
        line(heart, "#b8a078", 1.6, 0.8),
        mirrored(gaze),
        line("M0 -20V8", "#b8a078", 1),
        relief("#d8a878", "M0 6Q8 14 0 32Q-8 14 0 6Z", depth=THIN),
    )
    disc = circle(
        0,
        0,
        54,
        halo("#ffffff", "#fffbe8", "#fff6d8", "#e8d8a8"),
        stroke="#8c7858",
        stroke_width=1.2,
    )
    ruff = pinions("-44 18 18, -30 38 24, 0 48 26, 30 38 24, 44 18 18", (140, 40), "#b8bce8", 5)
    return placed(
        x,
        y,
        ruff,
        glow(0, 0, 76, "#fff6d8", 0.9),
        disc,
        path(seas, "#b8b0b0", opacity=0.5, filter=soft(1.2)),
        features,
        scale=scale,
        turn=turn,
    )


def moon_owl() -> str:
    night = "#4c5498"
    breast = "".join(
        f"M{x} {y}l3 5l3 -5" for y in range(142, 236, 13) for x in range(120 + y % 2 * 7, 176, 14)
    )
    wing = (
        pinions("92 176 78, 116 180 92", (92, 78), night, 8, "#a0a8e0")
        + pinions("90 146 50, 116 146 52", (100, 84), "#6068b0", 7)
        + relief(night, "M116 104Q78 118 84 166L94 158L98 170L108 158L116 164Q126 130 116 104Z")
    )
    return rimmed(
        "#d8e0ff",
        relief(
            "#585068",
            tube("24 262 2, 90 274 7, 190 270 10, 278 284 8", "230 276 5, 262 244 3, 266 216 0"),
        ),
        pinions("140 230 58, 170 230 58", (100, 72), "#383c78", 8),
        relief(
            "#c8c8e8",
            tube(
                "150 140 42, 150 190 40, 150 220 28",
                "134 230 11, 130 256 6",
                "166 230 11, 168 256 6",
            ),
            marks=line(breast, night, 1.2, 0.7),
            depth=DEEP,
        ),
        wing,
        placed(302, 0, flipped(wing)),
        talons(130, 256, "#d8b878", 0, 0.95) + talons(168, 256, "#d8b878", 0, 0.95),
        sky.motes(Rng(0, "plumage"), (88, 130, 114, 230), 7, "#ffffff", 1.5),
        sky.motes(Rng(1, "plumage"), (188, 130, 214, 230), 7, "#ffffff", 1.5),
    ) + _moon_face(148, 80, 1.08, -8, awake=False)


def owl_stooping() -> str:
    night = "#4c5498"
    return rimmed(
        "#d8e0ff",
        pinions("108 140 40, 84 104 56, 74 78 66, 82 66 58", (170, 275), "#383c78", 8, "#9098d0"),
        relief("#383c78", tube("124 150 20, 96 110 16, 82 68 10")),
        pinions("186 186 64, 196 170 70", (48, -4), night, 9, "#e0e4ff"),
        relief("#9898c8", tube("136 196 14, 104 222 9, 72 230 5")),
        talons(70, 230, "#c8a868", 62, 1.35),
        relief(
            "#d4d4ee",
            tube("124 156 36, 160 178 33, 196 180 14", "166 196 18, 150 230 11, 122 250 5.6"),
            marks=flecks((130, 150, 196, 220), 22, 1.8, night),
            depth=DEEP,
        ),
        talons(120, 251, "#e0c080", 48, 1.5),
        pinions(
            "176 160 52, 200 126 72, 210 94 80, 204 78 70, 192 72 56",
            (30, -92),
            night,
            8.4,
            "#e0e4ff",
        ),
        pinions("168 154 32, 192 120 40, 200 88 44, 190 72 34", (26, -84), "#7880c8", 6.4),
        relief(
            night,
            tube("150 148 20, 178 114 17, 190 74 11"),
            marks=flecks((140, 66, 200, 160), 24, 1.2, "#ffffff", 0.9),
        ),
    ) + _moon_face(104, 156, 0.88, -18, awake=True)
