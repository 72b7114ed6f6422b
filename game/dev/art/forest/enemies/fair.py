"""What Wren remembers of the fair."""

from game.dev.art.forest.acting import creatures
from game.dev.art.forest.enemies.parts import FIREFLY, GILT, PINK, bead, frill, rose
from game.dev.art.kit.anatomy.monsters import flecks
from game.dev.art.kit.paint import INK, glow, line
from game.dev.art.kit.rigging import chain, in_battle, onto, part, rigged, socket
from game.dev.art.kit.shading.inking import symmetric
from game.dev.art.kit.shading.reliefs import DEEP, THIN, relief, rimmed
from game.dev.art.kit.shapes import oval, sparkle
from game.dev.art.kit.strokes import folds, hawser, locks, tube
from game.dev.art.kit.svg import circle, ellipse, path, placed
from game.ui.rigs.rig import Anchor


def sugar_mouse() -> str:
    sugar = "#ffa8c8"
    crystals = flecks((40, 110, 260, 270), 70, 1.5, "#ffffff", 0.8)
    facets = path(
        "M130 130L176 108L196 140L160 164ZM196 140L236 150L226 190Z", "#ffffff", opacity=0.18
    )
    stripes = line("".join(f"M{x} 296l14 -50" for x in range(20, 290, 22)), "#40b0a8", 8)
    # She had one bite, from the ear.
    ear = (
        "M112 170Q88 146 98 118Q106 102 122 102Q120 114 131 114Q130 126 142 124Q142 134 153 134"
        "Q152 162 128 176Z"
    )
    figure = (
        rimmed(
            "#fff0f8",
            chain(
                "tail",
                "252 238, 282 200 3, 270 146 3, 250 90",
                hawser(
                    "250 240 2.6, 282 204 2.6, 272 150 2.6, 246 108 2.6, 258 76 2.6,"
                    " 280 88 2.6, 268 104 2.6",
                    "#f4ecd8",
                ),
                gain=0.35,
            ),
            onto(
                "ground",
                relief(
                    "#fff4e4",
                    "M16 262L50 268L150 256L262 250L290 240L280 266L292 290L250 292H50"
                    "L12 291L26 278Z",
                    marks=stripes,
                    depth=THIN,
                ),
            ),
            part(
                "hair#2",
                "84 168, 78 120",
                relief("#e880a8", oval(80, 146, 21, 29), marks=ellipse(78, 148, 12, 19, "#b84878")),
                on="head",
                gain=0.6,
            ),
            part(
                "head",
                "106 208 46",
                relief(
                    sugar,
                    "M18 216Q48 176 96 160Q130 104 188 108Q262 122 264 222Q264 268 230 272H100"
                    "Q80 266 72 250Q36 242 18 216Z",
                    marks=facets
                    + crystals
                    + folds(
                        "226 196 0, 190 214 2.4, 188 256 0",
                        "124 196 0, 128 226 2, 108 250 0",
                        colour="#a03868",
                    ),
                    depth=DEEP,
                ),
                within="0 150, 92 150, 106 162, 108 250, 74 254, 0 254",
                gain=0.7,
            ),
            part(
                "hair",
                "118 170, 118 110",
                relief(
                    sugar,
                    ear,
                    marks=ellipse(120, 146, 14, 22, "#d85890")
                    + line(
                        "M122 102Q120 114 131 114Q130 126 142 124Q142 134 153 134", "#ffffff", 7
                    ),
                ),
                on="head",
                gain=0.6,
            ),
            onto(
                "head",
                part(
                    "jaw",
                    "84 232",
                    in_battle(
                        relief(sugar, "M48 250Q70 246 86 226Q90 260 56 260Z", depth=THIN),
                        path("M38 232Q62 240 84 228Q74 256 54 254Z", "#7c2048"),
                    ),
                    gain=0.5,
                ),
                path("M38 232Q62 240 84 228Q74 256 54 254Z", "#7c2048"),
            ),
            onto(
                "head",
                relief(
                    "#ffffff",
                    "M38 231L47 234L46 256L39 254Z",
                    "M49 235L58 236L56 258L48 257Z",
                    depth=THIN,
                ),
                socket(Anchor.MOUTH, "48 246"),
            ),
            part(
                "arm",
                "116 250, 76 274",
                relief(
                    sugar,
                    tube("116 250 12, 96 270 8, 76 274 6"),
                    marks=line("M70 273h9M72 277h8", "#a03868", 0.9),
                ),
            ),
            part(
                "foot",
                "216 262",
                relief(
                    sugar,
                    tube("216 262 12, 190 272 8, 168 274 6"),
                    marks=line("M162 273h9M164 277h8", "#a03868", 0.9),
                ),
            ),
            onto(
                "head",
                relief("#e83868", oval(19, 214, 9, 8), depth=THIN),
                glow(72, 198, 22, "#ff3060", 0.6)
                + bead(72, 198, 8, "#f02850")
                + line("M60 193L82 185", "#7c2048", 3),
            ),
        )
        + onto("head", line("M36 214L6 186M38 216L28 178M36 222L4 240", "#ffffff", 0.9))
        + part(
            "float",
            "178 160",
            path(
                "".join(
                    sparkle(*at)
                    for at in ((178, 122, 12), (238, 170, 8), (150, 206, 7), (58, 182, 6))
                ),
                "#ffffff",
            ),
        )
    )
    return rigged(creatures.SUGAR_MOUSE, "180 240", figure)


def galloper() -> str:
    paint = "#f8f0e8"
    barley_sugar = line("".join(f"M122 {y}l20 -10" for y in range(20, 296, 12)), "#a86820", 3)
    heart = symmetric("M0 -8C-8 -22 -24 -12 -18 2Q-12 12 0 20")
    pole = relief(GILT, "M127 14H137V284H127Z", marks=barley_sugar, depth=THIN)
    hooves = (
        onto(shin, relief(GILT, tube(hoof), depth=THIN))
        for shin, hoof in (
            ("arm.2", "56 200 5, 62 208 6.4"),
            ("off-arm.2", "34 176 5, 30 186 6.4"),
            ("kick.2", "268 236 5, 276 243 6.4"),
            ("kick#2.2", "232 250 5, 236 259 6.4"),
        )
    )
    figure = rimmed(
        "#ffe0e8",
        onto(
            "root",
            pole,
            relief(GILT, oval(132, 13, 8, 8), depth=THIN),
            relief(
                "#c83860",
                "M92 292V284Q132 272 172 284V292Z",
                marks=path(frill("100 287 2, 164 287 2", 10), FIREFLY),
                depth=THIN,
            ),
        ),
        chain(
            "off-arm",
            "108 164, 49 148 6, 34 178",
            relief("#b8b0c8", tube("108 164 14, 70 146 8, 48 148 6, 36 172 4.4")),
        ),
        chain(
            "kick#2",
            "206 176, 205 207 10, 232 240",
            relief("#b8b0c8", tube("206 176 18, 204 208 10, 226 222 6, 232 248 4.4")),
        ),
        chain(
            "tail",
            "236 146, 266 140 14, 280 196",
            relief(
                PINK,
                tube(
                    "236 146 5, 260 130 9, 280 150 9, 276 184 5, 288 200 0",
                    "240 148 4, 262 156 7, 260 186 0",
                ),
                marks=line("M244 140Q282 120 276 180", "#ffd8e4", 1.2),
            ),
            gain=0.6,
        ),
        part(
            "hair",
            "102 84, 136 90",
            relief(
                PINK,
                locks("80 48 22, 104 66 30, 118 100 28, 126 128 18", -4, 6, 44),
                marks=line("M96 52q14 -4 24 4M112 78q14 -4 24 4", "#ffd8e4", 1.2),
            ),
            on="neck",
            gain=0.3,
        ),
        chain(
            "arm",
            "90 176 12, 55 175 6.4, 57 202",
            chain(
                "kick",
                "226 190 15, 251 212 6.4, 270 238",
                part(
                    "neck",
                    "105 120 22, 80 68",
                    relief(
                        paint,
                        "M96 140Q120 126 150 138Q180 142 206 132Q242 130 244 164Q240 192 212 192"
                        "Q180 192 160 198Q116 204 96 186Q84 164 96 140Z",
                        tube("114 160 27, 104 118 21, 94 84 17, 78 66 15"),
                        tube(
                            "110 178 15, 76 174 9, 54 174 6.4, 55 198 4.4",
                            "222 168 21, 228 200 12, 252 212 6.4, 267 235 4.4",
                        ),
                        marks=flecks((204, 140, 240, 186), 12, 3.4, "#a8a0c8", 0.6)
                        + line("M82 128Q100 140 128 118", "#30a0a0", 9)
                        + path(frill("86 131 2.2, 104 131 2.2, 124 121 2.2", 8), FIREFLY),
                        depth=DEEP,
                    ),
                    within="56 40, 132 40, 130 114, 80 126, 56 126",
                ),
                within="208 194, 244 184, 290 190, 290 250, 208 250",
            ),
            within="40 160, 87 160, 90 192, 90 220, 40 220",
        ),
        *hooves,
        relief(
            "#30a0a0",
            "M152 136Q180 142 204 132L202 172Q178 186 156 174Z",
            marks=line("M156 138L160 171Q178 181 198 169L200 136", GILT, 3),
            depth=THIN,
        ),
        relief("#c83860", "M148 126Q174 146 202 120Q206 152 178 156Q152 154 148 126Z", depth=THIN),
        part(
            "head",
            "80 68",
            path("M24 104L52 96L44 118L32 116Z", "#8c2040")
            + line("M28 110L46 102M35 116L46 108", "#ffffff", 3.6),
            part(
                "jaw",
                "54 103 5",
                relief(
                    paint,
                    "M84 52Q66 44 54 58Q40 80 20 96Q16 108 26 110L50 98L35 118Q40 125 48 119"
                    "Q58 106 70 102Q90 96 92 74Z",
                    "M72 52L74 28Q86 38 85 56Z",
                    marks=glow(68, 88, 13, PINK, 0.8)
                    + line("M34 82L54 104L82 58M54 58L84 62", "#c83860", 3)
                    + ellipse(26, 98, 2, 3, INK),
                ),
                within="30 119, 50 98, 63 108, 50 128, 30 128",
                gape=25,
                gain=0.5,
            ),
            circle(54, 102, 3.4, GILT)
            + ellipse(59, 72, 6.4, 5, "#ffffff", stroke=INK)
            + bead(58, 72, 3.2, "#3878c8")
            + path("M60 79q3 6 0 8q-3 -2 0 -8", "#68c0f0"),
            rose(84, 60, 6),
            socket(Anchor.MOUTH, "34 110"),
            on="neck",
        ),
        placed(132, 168, relief("#d82848", heart, depth=THIN), line(heart, GILT, 1.6)),
        onto(
            "root",
            relief(GILT, "M127 118H137V164Q132 168 127 164Z", marks=barley_sugar, depth=THIN),
        ),
    )
    return rigged(creatures.GALLOPER, "132 166", figure)
