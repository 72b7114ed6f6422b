"""The beasts of the wood that go on four feet."""

from game.dev.art.forest.acting import creatures
from game.dev.art.forest.enemies.parts import FIREFLY, MOSS, bead, flag_string, leaves
from game.dev.art.kit.anatomy.monsters import eye, flecks, paw, teeth
from game.dev.art.kit.paint import INK, glow, line
from game.dev.art.kit.palette import AMBER
from game.dev.art.kit.rigging import chain, in_battle, on_card, onto, part, rigged, socket
from game.dev.art.kit.shading.reliefs import DEEP, THIN, relief, rimmed
from game.dev.art.kit.shapes import oval
from game.dev.art.kit.strokes import folds, locks, tube
from game.dev.art.kit.svg import circle, ellipse, group, path, placed
from game.ui.rigs.rig import Anchor


def dancing_stoat() -> str:
    coat, cream = "#c07438", "#fff0d4"
    head = group(
        relief("#8c4c2c", oval(0, -21, 7, 8), depth=THIN),
        in_battle(path("M-28 5L-4 4L-6 17L-20 17Z", "#7c2038")),
        part(
            "jaw",
            "-5 13 6",
            path("M-32 4L-4 4L-8 16L-26 19Z", "#7c2038"),
            teeth("-29 5 7, -24 6 3, -16 7 3") + teeth("-24 18 5, -16 15 3", -1),
            relief(
                coat,
                "M22 -8Q14 -22 -6 -19Q-20 -16 -36 -4Q-38 3 -31 6L-8 8Q-16 16 -27 17Q-24 24 -8 22"
                "Q14 24 22 8Z",
                marks=path("M-40 1Q-16 2 -4 3Q12 6 20 26H-40Z", cream),
            ),
            within="-34 12.5, -20 11, -9 9, -2 12, -2 28, -34 28",
            gape=20,
            gain=0.8,
        ),
        socket(Anchor.MOUTH, "-26 10"),
        relief(coat, oval(16, -16, 9, 10), marks=ellipse(15, -15, 5, 6, "#f0b0a0"), depth=THIN),
        ellipse(-35, -2, 3.6, 3, "#4a2030"),
        bead(-12, -7, 4.4, "#e8c040") + line("M-19 -10L-5 -13", INK, 1.6),
        line("M-27 1l-20 -10M-27 2l-23 0M-26 3l-20 9", cream, 0.6),
    )
    whirl = line(
        "M84 206Q60 232 130 240M216 150Q244 170 196 184M96 262Q110 282 190 272", FIREFLY, 1.4, 0.55
    )
    figure = (
        on_card(whirl)
        + rimmed(
            "#ffd9a8",
            chain(
                "off-arm",
                "148 109, 181 90 5.4, 186 58",
                relief("#8c4c2c", tube("150 108 8, 182 90 5.4, 190 66 4.4, 184 56 4.4")),
                on="neck",
            ),
            chain(
                "kick",
                "160 218, 126 222 8, 112 241 4.6, 92 236",
                relief("#8c4c2c", tube("160 218 14, 126 222 8, 112 242 4.6, 92 236 4")),
            ),
            chain(
                "tail",
                "184 223, 218 225 7, 245 196 9, 234 132",
                relief(
                    coat,
                    tube("180 222 8, 216 226 7, 244 200 9, 248 164 13, 232 128 0"),
                    marks=path(
                        locks("226 120 66, 272 120 66", 90, 5, 4) + "M210 110h70v46h-70Z", "#28203c"
                    ),
                ),
            ),
            chain(
                "back-leg",
                "169 232 16, 158 250 10, 171 268 5, 160 290",
                chain(
                    "neck",
                    "146 160 20, 141 102 18, 116 66",
                    relief(
                        coat,
                        tube(
                            "116 66 16, 140 92 17, 140 126 20, 146 160 20, 170 194 22, 170 220 22"
                        ),
                        tube("172 222 17, 158 250 10, 172 268 5, 164 286 4.6"),
                        paw(164, 292, 0.85),
                        marks=path(
                            tube(
                                "102 80 10, 124 100 11, 122 130 13, 130 170 13,"
                                " 150 204 11, 146 230 4"
                            ),
                            cream,
                        )
                        + folds("182 208 0, 162 218 1.4, 154 238 0"),
                        depth=DEEP,
                    ),
                    within="90 40, 190 40, 190 148, 166 153, 126 167, 90 167",
                ),
                within="140 237, 200 239, 200 300, 140 300",
            ),
            chain(
                "arm",
                "142 122, 114 138 6.4, 78 131",
                relief(
                    coat,
                    tube("142 122 10, 114 138 6.4, 90 128 4.6, 78 132 4.6"),
                    marks=circle(78, 132, 9, cream) + line("M73 131h5M74 135h5", INK, 0.7),
                ),
                on="neck",
            ),
            part("head", "119 66", placed(108, 60, head, turn=10, scale=1.22), on="neck.2"),
        )
        + part("float", "76 210", leaves((50, 150, 100, 280), 5, 12, AMBER), on="root")
        + part("float#2", "236 80", leaves((200, 50, 270, 110), 4, 12, MOSS), on="root")
    )
    return rigged(creatures.STOAT, "170 222", figure)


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
    figure = (
        rimmed(
            "#ffd0a0",
            on_card(relief(dark, tube("120 222 16, 96 256 9, 74 258 6, 70 270 5.6"))),
            in_battle(
                chain(
                    "leg#2",
                    "120 222, 98 256 9, 96 282",
                    relief(dark, tube("120 222 16, 98 256 9, 96 284 5.6")),
                ),
                part("leg#2.3", "96 282", _trotter(96, 292)),
            ),
            chain(
                "back-leg#2",
                "216 212, 204 250 9, 207 282",
                relief(dark, tube("216 212 20, 204 250 9, 216 266 6, 206 284 5.6")),
            ),
            chain(
                "tail",
                "260 168, 281 154 2.4, 274 120",
                relief(dark, tube("260 168 3, 280 156 2.4, 284 138 2, 276 128 4, 272 118 0")),
            ),
            on_card(_trotter(70, 279, 6)) + part("back-leg#2.3", "207 282", _trotter(205, 292)),
            relief(
                dark, locks("92 146 26, 124 118 42, 170 122 34, 220 144 20, 250 156 10", -62, 5, 18)
            ),
            chain(
                "leg",
                "150 238 15, 135 264 8, 129 282",
                chain(
                    "back-leg",
                    "245 228 16, 264 256 7, 268 282",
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
                        + folds(
                            "222 186 0, 216 210 2, 226 234 0", "172 196 0, 172 220 2, 164 244 0"
                        ),
                        depth=DEEP,
                    ),
                    within="224 236, 262 224, 290 224, 290 300, 224 300",
                ),
                within="116 245, 165 242, 165 300, 116 300",
            ),
            part("back-leg.3", "268 282", _trotter(268, 292))
            + part("leg.3", "129 282", _trotter(127, 292)),
            flag_string("132 112 13, 160 160 14, 208 176 14, 250 152 13"),
            part(
                "head",
                "112 186",
                part(
                    "hair#2",
                    "88 152, 70 120",
                    relief(dark, "M82 156Q66 138 68 118Q90 126 98 148Z", depth=THIN),
                ),
                placed(-13, -5, relief("#c8bca0", tube(tusk), depth=THIN)),
                part(
                    "jaw",
                    "76 238 10",
                    relief(
                        "#7c5438",
                        "M112 142Q84 140 66 170Q50 196 22 210Q16 226 28 236Q44 238 60 234L44 248"
                        "Q54 256 76 250Q112 250 126 220Q134 176 112 142Z",
                        locks("118 158 18, 126 196 22, 114 232 22, 84 248 14", 36, 5),
                        marks=folds("60 186 0, 78 184 8, 100 172 0", opacity=0.6)
                        + path(
                            locks("80 216 18, 100 206 22, 112 186 16", 30, 2.4),
                            "#e8d0a8",
                            opacity=0.4,
                        )
                        + line("M58 234Q76 232 82 224M54 196q8 4 8 12", INK, 1.3, 0.7),
                    ),
                    within="36 242, 60 235, 78 228, 80 260, 36 260",
                    gape=10,
                    gain=0.4,
                ),
                part(
                    "hair",
                    "106 164, 124 122",
                    relief(
                        "#7c5438",
                        "M98 162Q100 132 124 120Q130 150 114 170Z",
                        marks=folds("106 164 3, 114 146 5, 122 126 0"),
                        depth=THIN,
                    ),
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
                onto("jaw", relief("#fff4dc", tube(tusk), depth=THIN)),
                eye(78, 184, 7, "#ff6838", -26),
                socket(Anchor.MOUTH, "40 236"),
                gain=0.7,
            ),
        )
        + on_card(glow(18, 250, 17, "#ffffff", 0.5))
        + on_card(flecks((210, 272, 296, 292), 10, 2.4, "#b08858"))
    )
    return rigged(creatures.BOAR, "190 200", figure)
