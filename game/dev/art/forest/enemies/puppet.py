"""The glove puppet from the booth at the fair."""

from game.dev.art.forest.acting import haunts
from game.dev.art.forest.enemies.parts import GILT, bead, frill, held_out_hand
from game.dev.art.kit.anatomy.monsters import gnarled_fist
from game.dev.art.kit.paint import INK, glow, line
from game.dev.art.kit.rigging import chain, in_battle, onto, part, rigged, socket
from game.dev.art.kit.shading.reliefs import DEEP, THIN, relief, rimmed
from game.dev.art.kit.shapes import oval
from game.dev.art.kit.strokes import tube
from game.dev.art.kit.svg import circle, ellipse, flipped, group, path, placed
from game.ui.rigs.rig import Anchor


def booth_puppet() -> str:
    red, wood = "#d83448", "#f4c8a0"
    head = group(
        in_battle(path("M-24 10L0 10L-2 28L-22 28Z", "#5c1020")),
        part(
            "jaw",
            "2 18 10",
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
            within="-43 15, -26 15.5, -4 14, 6 16, 10 42, -43 42",
            gain=0.5,
        ),
        socket(Anchor.MOUTH, "-22 16"),
        ellipse(-10, -8, 7, 6.4, "#ffffff", stroke=INK)
        + bead(-12, -8, 3.4, "#38a0c8")
        + line("M-20 -15Q-8 -24 2 -14", INK, 2.4),
        part(
            "hair",
            "2 -22, -20 -60",
            relief(red, "M-22 -22Q-10 -44 -22 -52Q-32 -54 -40 -44Q-38 -68 -12 -66Q26 -58 28 -10Z"),
            relief(
                GILT, tube("-22 -22 3.4, 4 -23 4, 27 -10 3.4"), oval(-41, -40, 5, 5), depth=THIN
            ),
            gain=0.3,
        ),
    )
    stripes = line(
        "M140 130Q132 200 112 270M168 130Q170 200 164 270M196 126Q208 200 216 270", GILT, 10
    )
    figure = onto("ground", glow(168, 268, 50, "#a060e0", 0.6, 0.5)) + rimmed(
        "#ffe0c0",
        chain(
            "off-arm",
            "190 146, 226 163 10, 249 143",
            relief("#a82440", tube("190 146 12, 226 164 10, 248 144 8")),
        ),
        part(
            "off-hand",
            "249 143, 268 120",
            placed(250, 142, flipped(held_out_hand(0, 0, wood, 50, 1.05))),
            on="off-arm.2",
        ),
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
        part("dangle", "223 105, 230 108", relief(GILT, oval(225, 104, 5, 5), depth=THIN)),
        *(
            relief("#fff4e4", oval(x, y, 5, 5), depth=THIN)
            for x, y in ((150, 166), (149, 188), (146, 210))
        ),
        part(
            "weapon",
            "61 158",
            relief(
                "#d8b078",
                "M62 186L54 184L56 140L24 30L44 24L68 138Z",
                "M60 140L52 22L62 22L68 140Z",
                marks=line("M36 40L60 130", "#7c5030", 0.8),
                depth=THIN,
            ),
            on="hand",
        ),
        chain(
            "arm",
            "138 148, 104 171 11, 72 161",
            relief(red, tube("138 148 13, 104 172 11, 76 162 9")),
            relief("#fff4e4", frill("78 152 4.4, 75 172 4.4", 6), depth=THIN),
        ),
        part("hand", "70 160, 58 60", gnarled_fist(61, 158, wood, 0, 1.25), on="arm.2"),
        relief(
            "#fff4e4",
            frill("120 128 9, 152 140 10, 188 126 9", 10),
            marks=line("M130 126l-4 14M144 130l-2 18M160 130l2 18M174 126l6 14", "#8c80a8", 1),
        ),
        part("head", "156 126", placed(156, 86, head, scale=1.16, turn=-4)),
    )
    return rigged(haunts.PUPPET, "164 210", figure)
