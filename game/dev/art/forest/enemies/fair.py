"""What Wren remembers of the fair."""

from game.dev.art.forest.enemies.parts import FIREFLY, GILT, PINK, bead, frill, held_out_hand, rose
from game.dev.art.kit.anatomy.monsters import flecks, gnarled_fist
from game.dev.art.kit.paint import INK, glow, line
from game.dev.art.kit.shading.inking import symmetric
from game.dev.art.kit.shading.reliefs import DEEP, THIN, relief, rimmed
from game.dev.art.kit.shapes import oval, sparkle
from game.dev.art.kit.strokes import folds, hawser, locks, tube
from game.dev.art.kit.svg import circle, ellipse, flipped, group, path, placed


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
    return (
        rimmed(
            "#fff0f8",
            hawser(
                "250 240 2.6, 282 204 2.6, 272 150 2.6, 246 108 2.6, 258 76 2.6,"
                " 280 88 2.6, 268 104 2.6",
                "#f4ecd8",
            ),
            relief(
                "#fff4e4",
                "M16 262L50 268L150 256L262 250L290 240L280 266L292 290L250 292H50L12 291L26 278Z",
                marks=stripes,
                depth=THIN,
            ),
            relief("#e880a8", oval(80, 146, 21, 29), marks=ellipse(78, 148, 12, 19, "#b84878")),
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
            relief(
                sugar,
                ear,
                marks=ellipse(120, 146, 14, 22, "#d85890")
                + line("M122 102Q120 114 131 114Q130 126 142 124Q142 134 153 134", "#ffffff", 7),
            ),
            path("M38 232Q62 240 84 228Q74 256 54 254Z", "#7c2048"),
            relief(
                "#ffffff",
                "M38 231L47 234L46 256L39 254Z",
                "M49 235L58 236L56 258L48 257Z",
                depth=THIN,
            ),
            relief(
                sugar,
                tube("116 250 12, 96 270 8, 76 274 6", "216 262 12, 190 272 8, 168 274 6"),
                marks=line("M70 273h9M72 277h8M162 273h9M164 277h8", "#a03868", 0.9),
            ),
            relief("#e83868", oval(19, 214, 9, 8), depth=THIN),
            glow(72, 198, 22, "#ff3060", 0.6)
            + bead(72, 198, 8, "#f02850")
            + line("M60 193L82 185", "#7c2048", 3),
        )
        + line("M36 214L6 186M38 216L28 178M36 222L4 240", "#ffffff", 0.9)
        + path(
            "".join(
                sparkle(*at) for at in ((178, 122, 12), (238, 170, 8), (150, 206, 7), (58, 182, 6))
            ),
            "#ffffff",
        )
    )


def galloper() -> str:
    paint = "#f8f0e8"
    barley_sugar = line("".join(f"M122 {y}l20 -10" for y in range(20, 296, 12)), "#a86820", 3)
    heart = symmetric("M0 -8C-8 -22 -24 -12 -18 2Q-12 12 0 20")
    pole = relief(GILT, "M127 14H137V284H127Z", marks=barley_sugar, depth=THIN)
    hooves = (
        relief(GILT, tube(hoof), depth=THIN)
        for hoof in (
            "56 200 5, 62 208 6.4",
            "34 176 5, 30 186 6.4",
            "268 236 5, 276 243 6.4",
            "232 250 5, 236 259 6.4",
        )
    )
    return rimmed(
        "#ffe0e8",
        pole,
        relief(GILT, oval(132, 13, 8, 8), depth=THIN),
        relief(
            "#c83860",
            "M92 292V284Q132 272 172 284V292Z",
            marks=path(frill("100 287 2, 164 287 2", 10), FIREFLY),
            depth=THIN,
        ),
        relief(
            "#b8b0c8",
            tube(
                "108 164 14, 70 146 8, 48 148 6, 36 172 4.4",
                "206 176 18, 204 208 10, 226 222 6, 232 248 4.4",
            ),
        ),
        relief(
            PINK,
            tube(
                "236 146 5, 260 130 9, 280 150 9, 276 184 5, 288 200 0",
                "240 148 4, 262 156 7, 260 186 0",
            ),
            marks=line("M244 140Q282 120 276 180", "#ffd8e4", 1.2),
        ),
        relief(
            PINK,
            locks("80 48 22, 104 66 30, 118 100 28, 126 128 18", -4, 6, 44),
            marks=line("M96 52q14 -4 24 4M112 78q14 -4 24 4", "#ffd8e4", 1.2),
        ),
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
        *hooves,
        relief(
            "#30a0a0",
            "M152 136Q180 142 204 132L202 172Q178 186 156 174Z",
            marks=line("M156 138L160 171Q178 181 198 169L200 136", GILT, 3),
            depth=THIN,
        ),
        relief("#c83860", "M148 126Q174 146 202 120Q206 152 178 156Q152 154 148 126Z", depth=THIN),
        path("M24 104L52 96L44 118L32 116Z", "#8c2040")
        + line("M28 110L46 102M35 116L46 108", "#ffffff", 3.6),
        relief(
            paint,
            "M84 52Q66 44 54 58Q40 80 20 96Q16 108 26 110L50 98L35 118Q40 125 48 119"
            "Q58 106 70 102Q90 96 92 74Z",
            "M72 52L74 28Q86 38 85 56Z",
            marks=glow(68, 88, 13, PINK, 0.8)
            + line("M34 82L54 104L82 58M54 58L84 62", "#c83860", 3)
            + ellipse(26, 98, 2, 3, INK),
        ),
        circle(54, 102, 3.4, GILT)
        + ellipse(59, 72, 6.4, 5, "#ffffff", stroke=INK)
        + bead(58, 72, 3.2, "#3878c8")
        + path("M60 79q3 6 0 8q-3 -2 0 -8", "#68c0f0"),
        rose(84, 60, 6),
        placed(132, 168, relief("#d82848", heart, depth=THIN), line(heart, GILT, 1.6)),
        relief(GILT, "M127 118H137V164Q132 168 127 164Z", marks=barley_sugar, depth=THIN),
    )


def booth_puppet() -> str:
    red, wood = "#d83448", "#f4c8a0"
    head = group(
        relief(
            wood,
            "M22 -20Q0 -34 -20 -20L-22 -10Q-48 -8 -50 16Q-40 6 -24 8L-6 14L-24 22Q-34 22 -40 18"
            "Q-40 40 -14 38Q20 36 26 6Z",
            marks=glow(-46, 8, 20, red, 0.9)
            + glow(-36, 26, 13, red, 0.7)
            + circle(4, 8, 8, red, opacity=0.7)
            + line("M14 -22l-3 10l4 6", INK, 0.7, 0.6),
        ),
        path(
            "M-25 8Q-10 14 0 8Q-6 24 -25 22Q-20 15 -25 8Z",
            "#ffffff",
            stroke="#7c1830",
            stroke_width=1.6,
        )
        + line("M-22 16Q-10 18 -3 13M-17 11v11M-11 12v8", INK, 0.6),
        ellipse(-10, -8, 7, 6.4, "#ffffff", stroke=INK)
        + bead(-12, -8, 3.4, "#38a0c8")
        + line("M-20 -15Q-8 -24 2 -14", INK, 2.4),
        relief(red, "M-22 -22Q-10 -44 -22 -52Q-32 -54 -40 -44Q-38 -68 -12 -66Q26 -58 28 -10Z"),
        relief(GILT, tube("-22 -22 3.4, 4 -23 4, 27 -10 3.4"), oval(-41, -40, 5, 5), depth=THIN),
    )
    stripes = line(
        "M140 130Q132 200 112 270M168 130Q170 200 164 270M196 126Q208 200 216 270", GILT, 10
    )
    return glow(168, 268, 50, "#a060e0", 0.6, 0.5) + rimmed(
        "#ffe0c0",
        relief("#a82440", tube("190 146 12, 226 164 10, 248 144 8")),
        placed(250, 142, flipped(held_out_hand(0, 0, wood, 50, 1.05))),
        relief(
            red,
            "M136 122H182Q206 100 224 106Q212 118 212 150Q206 190 236 254Q170 236 102 256"
            "Q126 214 120 184Q116 150 136 122Z",
            marks=stripes,
            depth=DEEP,
        ),
        # The glove is open below, and empty.
        path(
            "M102 256Q170 226 236 254Q214 278 192 270Q168 284 144 272Q120 278 102 256Z",
            "#180f28",
            stroke=GILT,
            stroke_width=3.4,
            stroke_linejoin="round",
        ),
        relief(GILT, oval(225, 104, 5, 5), depth=THIN),
        *(
            relief("#fff4e4", oval(x, y, 5, 5), depth=THIN)
            for x, y in ((150, 166), (149, 188), (146, 210))
        ),
        relief(
            "#d8b078",
            "M62 186L54 184L56 140L24 30L44 24L68 138Z",
            "M60 140L52 22L62 22L68 140Z",
            marks=line("M36 40L60 130", "#7c5030", 0.8),
            depth=THIN,
        ),
        relief(red, tube("138 148 13, 104 172 11, 76 162 9")),
        relief("#fff4e4", frill("78 152 4.4, 75 172 4.4", 6), depth=THIN),
        gnarled_fist(61, 158, wood, 0, 1.25),
        relief(
            "#fff4e4",
            frill("120 128 9, 152 140 10, 188 126 9", 10),
            marks=line("M130 126l-4 14M144 130l-2 18M160 130l2 18M174 126l6 14", "#8c80a8", 1),
        ),
        placed(156, 86, head, scale=1.16, turn=-4),
    )
