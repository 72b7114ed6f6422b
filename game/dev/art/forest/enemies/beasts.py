"""The beasts of the wood that go on four feet."""

from game.dev.art.forest.enemies.parts import FIREFLY, GILT, MOSS, bead, flag_string, frill, leaves
from game.dev.art.kit.anatomy.monsters import eye, flecks, paw, teeth
from game.dev.art.kit.paint import INK, glow, line
from game.dev.art.kit.palette import AMBER, MIST
from game.dev.art.kit.props.music import note
from game.dev.art.kit.shading.reliefs import DEEP, THIN, relief, rimmed
from game.dev.art.kit.shapes import oval
from game.dev.art.kit.strokes import folds, hawser, locks, tube
from game.dev.art.kit.svg import circle, ellipse, group, path, placed


def dancing_stoat() -> str:
    coat, cream = "#c07438", "#fff0d4"
    head = group(
        relief("#8c4c2c", oval(0, -21, 7, 8), depth=THIN),
        path("M-32 4L-4 4L-8 16L-26 19Z", "#7c2038"),
        teeth("-29 5 7, -24 6 3, -16 7 3") + teeth("-24 18 5, -16 15 3", -1),
        relief(
            coat,
            "M22 -8Q14 -22 -6 -19Q-20 -16 -36 -4Q-38 3 -31 6L-8 8Q-16 16 -27 17Q-24 24 -8 22"
            "Q14 24 22 8Z",
            marks=path("M-40 1Q-16 2 -4 3Q12 6 20 26H-40Z", cream),
        ),
        relief(coat, oval(16, -16, 9, 10), marks=ellipse(15, -15, 5, 6, "#f0b0a0"), depth=THIN),
        ellipse(-35, -2, 3.6, 3, "#4a2030"),
        bead(-12, -7, 4.4, "#e8c040") + line("M-19 -10L-5 -13", INK, 1.6),
        line("M-27 1l-20 -10M-27 2l-23 0M-26 3l-20 9", cream, 0.6),
    )
    whirl = line(
        "M84 206Q60 232 130 240M216 150Q244 170 196 184M96 262Q110 282 190 272", FIREFLY, 1.4, 0.55
    )
    return (
        whirl
        + rimmed(
            "#ffd9a8",
            relief(
                "#8c4c2c",
                tube(
                    "150 108 8, 182 90 5.4, 190 66 4.4, 184 56 4.4",
                    "160 218 14, 126 222 8, 112 242 4.6, 92 236 4",
                ),
            ),
            relief(
                coat,
                tube("180 222 8, 216 226 7, 244 200 9, 248 164 13, 232 128 0"),
                marks=path(
                    locks("226 120 66, 272 120 66", 90, 5, 4) + "M210 110h70v46h-70Z", "#28203c"
                ),
            ),
            relief(
                coat,
                tube("116 66 16, 140 92 17, 140 126 20, 146 160 20, 170 194 22, 170 220 22"),
                tube("172 222 17, 158 250 10, 172 268 5, 164 286 4.6"),
                paw(164, 292, 0.85),
                marks=path(
                    tube("102 80 10, 124 100 11, 122 130 13, 130 170 13, 150 204 11, 146 230 4"),
                    cream,
                )
                + folds("182 208 0, 162 218 1.4, 154 238 0"),
                depth=DEEP,
            ),
            relief(
                coat,
                tube("142 122 10, 114 138 6.4, 90 128 4.6, 78 132 4.6"),
                marks=circle(78, 132, 9, cream) + line("M73 131h5M74 135h5", INK, 0.7),
            ),
            placed(108, 60, head, turn=10, scale=1.22),
        )
        + leaves((50, 150, 100, 280), 5, 12, AMBER)
        + leaves((200, 50, 270, 110), 4, 12, MOSS)
    )


def _trotter(x: float, y: float, turn: float = 0) -> str:
    return placed(x, y, relief("#3c3040", "M-7 -10H7L8 0H1L0 -4L-2 0H-12Z", depth=THIN), turn=turn)


def brindled_boar() -> str:
    coat, dark = "#96683f", "#44302e"
    brindle = folds(
        *(f"{x} 116 0, {x + 12} 156 4, {x + 7} 184 2, {x + 12} 222 0" for x in range(128, 250, 17)),
        colour="#2c1c24",
        opacity=0.6,
    )
    tusk = "64 240 5.4, 46 230 5.4, 42 208 3.6, 52 188 0"
    return (
        rimmed(
            "#ffd0a0",
            relief(
                dark,
                tube(
                    "120 222 16, 96 256 9, 74 258 6, 70 270 5.6",
                    "216 212 20, 204 250 9, 216 266 6, 206 284 5.6",
                    "260 168 3, 280 156 2.4, 284 138 2, 276 128 4, 272 118 0",
                ),
            ),
            _trotter(70, 279, 6) + _trotter(205, 292),
            relief(
                dark, locks("92 146 26, 124 118 42, 170 122 34, 220 144 20, 250 156 10", -62, 5, 18)
            ),
            relief(
                coat,
                "M70 168Q92 112 142 110Q186 116 218 138Q262 146 266 190Q264 222 240 232"
                "Q200 232 180 240Q130 250 96 232Z",
                tube(
                    "240 200 25, 246 238 13, 266 258 7, 268 284 6",
                    "146 206 24, 150 246 13, 136 266 7.6, 128 284 6.4",
                ),
                locks("166 236 14, 214 226 12", 60),
                marks=brindle
                + folds("222 186 0, 216 210 2, 226 234 0", "172 196 0, 172 220 2, 164 244 0"),
                depth=DEEP,
            ),
            _trotter(268, 292) + _trotter(127, 292),
            flag_string("132 112 13, 160 160 14, 208 176 14, 250 152 13"),
            relief(dark, "M82 156Q66 138 68 118Q90 126 98 148Z", depth=THIN),
            placed(-13, -5, relief("#c8bca0", tube(tusk), depth=THIN)),
            relief(
                "#7c5438",
                "M112 142Q84 140 66 170Q50 196 22 210Q16 226 28 236Q44 238 60 234L44 248"
                "Q54 256 76 250Q112 250 126 220Q134 176 112 142Z",
                locks("118 158 18, 126 196 22, 114 232 22, 84 248 14", 36, 5),
                marks=folds("60 186 0, 78 184 8, 100 172 0", opacity=0.6)
                + path(locks("80 216 18, 100 206 22, 112 186 16", 30, 2.4), "#e8d0a8", opacity=0.4)
                + line("M58 234Q76 232 82 224M54 196q8 4 8 12", INK, 1.3, 0.7),
            ),
            relief(
                "#7c5438",
                "M98 162Q100 132 124 120Q130 150 114 170Z",
                marks=folds("106 164 3, 114 146 5, 122 126 0"),
                depth=THIN,
            ),
            placed(
                23,
                223,
                relief(
                    "#d89088",
                    oval(0, 0, 8, 15),
                    marks=path(oval(-3, -2, 1.8, 4) + oval(3, 0, 2, 4), INK),
                    depth=THIN,
                ),
                turn=-14,
            ),
            relief("#fff4dc", tube(tusk), depth=THIN),
            eye(78, 184, 7, "#ff6838", -26),
        )
        + glow(18, 250, 17, "#ffffff", 0.5)
        + flecks((210, 272, 296, 292), 10, 2.4, "#b08858")
    )


def lymer() -> str:
    coat, saddle, felt = "#c8a888", "#3c3454", "#9890a8"
    wrinkles = line(
        "M-4 -21q-8 4 -9 10M3 -20q-7 5 -7 11M-20 4Q-12 12 -14 28M-8 6q5 10 1 20", INK, 1, 0.5
    )
    strap = line("M-34 -12Q-28 8 -32 32M-30 6L14 0", INK, 5.6) + line(
        "M-34 -12Q-28 8 -32 32M-30 6L14 0", "#9c3040", 4
    )
    head = group(
        relief(
            coat,
            "M24 -8Q20 -28 -2 -25Q-14 -24 -20 -13L-50 -9Q-58 2 -52 16Q-46 32 -28 28Q-14 36 2 28"
            "Q22 26 24 -8Z",
            marks=glow(-50, 4, 32, saddle, 0.9)
            + wrinkles
            + strap
            + path("M-19 -10L-5 -10Q-6 3 -12 3Q-18 0 -19 -10Z", "#7c3040"),
        ),
        relief("#302840", "M-56 -9Q-48 -13 -43 -8Q-42 2 -53 4Q-59 0 -56 -9Z", depth=THIN),
        eye(-12, -7, 5.4, "#a8e8ff", 8) + circle(-30, 6, 2.6, GILT),
    )
    # Its feet are tied up in felt.
    muffles = (
        relief(
            felt,
            oval(x - 3, 284, 13, 8),
            tube(f"{x} 264 6.4, {x} 282 7.4"),
            marks=line(
                f"M{x - 8} 266l16 4l-16 5l18 5M{x - 8} 278l8 14M{x - 14} 280l6 12", INK, 0.9, 0.6
            ),
            depth=THIN,
        )
        for x in (106, 156, 214, 272)
    )
    return (
        rimmed(
            MIST,
            relief(
                "#7c6868",
                tube(
                    "130 190 14, 128 230 8, 114 258 6, 106 282 5.4",
                    "224 166 18, 206 214 11, 222 248 5.6, 214 282 5",
                ),
            ),
            relief(saddle, tube("250 142 7, 274 116 5, 278 82 3.6, 264 56 0")),
            relief(
                coat,
                "M104 142Q126 120 156 128Q196 136 226 126Q258 126 262 160L246 190"
                "Q222 176 204 182Q176 212 136 212Q104 196 104 142Z",
                tube(
                    "128 162 29, 98 174 24, 74 192 21",
                    "242 160 20, 244 202 15, 270 240 6.4, 272 282 5.4",
                    "150 176 18, 158 218 10, 156 252 6.4, 156 282 5.6",
                ),
                marks=path("M126 120Q146 168 186 168Q216 164 232 150L268 140V110Z", saddle)
                + folds(
                    "178 172 0, 182 184 1.4, 178 198 0",
                    "189 172 0, 192 180 1.4, 189 190 0",
                    "136 170 0, 136 192 1.6, 146 214 0",
                    "226 162 0, 224 178 1.4, 232 198 0",
                ),
                depth=DEEP,
            ),
            *muffles,
            hawser(
                "112 138 1.6, 116 104 1.6, 150 92 1.6, 170 64 1.6, 158 44 1.6,"
                " 146 58 1.6, 168 70 1.6",
                "#b04850",
            ),
            relief(
                "#9c3040",
                tube("108 144 5, 120 168 5.4, 118 196 5"),
                marks=path(frill("110 148 1.8, 120 168 1.8, 118 194 1.8", 9), GILT),
                depth=THIN,
            ),
            placed(70, 200, head, turn=-34, scale=1.12),
            relief(
                "#5c4454",
                "M72 176Q90 168 96 188Q108 226 100 254Q88 268 76 250Q70 230 76 208Z",
                marks=folds("84 184 0, 88 220 2, 86 252 0"),
            ),
        )
        + line("M22 244Q4 262 30 268T70 280", FIREFLY, 1.4, 0.6)
        + note(36, 282, FIREFLY, 1.3, -10)
    )
