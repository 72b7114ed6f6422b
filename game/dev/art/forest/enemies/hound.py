"""The hound that tracks without a sound."""

from game.dev.art.forest.acting import creatures
from game.dev.art.forest.enemies.parts import FIREFLY, GILT, frill
from game.dev.art.kit.anatomy.monsters import eye
from game.dev.art.kit.paint import INK, glow, line
from game.dev.art.kit.palette import MIST
from game.dev.art.kit.props.music import note
from game.dev.art.kit.rigging import chain, in_battle, on_card, part, rigged, socket
from game.dev.art.kit.shading.reliefs import DEEP, THIN, relief, rimmed
from game.dev.art.kit.shapes import oval
from game.dev.art.kit.strokes import folds, hawser, tube
from game.dev.art.kit.svg import circle, group, path, placed
from game.ui.rigs.rig import Anchor


def lymer() -> str:
    coat, saddle, felt = "#c8a888", "#3c3454", "#9890a8"
    wrinkles = line(
        "M-4 -21q-8 4 -9 10M3 -20q-7 5 -7 11M-20 4Q-12 12 -14 28M-8 6q5 10 1 20", INK, 1, 0.5
    )
    strap = line("M-34 -12Q-28 8 -32 32M-30 6L14 0", INK, 5.6) + line(
        "M-34 -12Q-28 8 -32 32M-30 6L14 0", "#9c3040", 4
    )
    head = group(
        in_battle(path("M-46 14L-2 10L-4 26L-36 28Z", "#5c2030")),
        part(
            "jaw",
            "-2 20 8",
            relief(
                coat,
                "M24 -8Q20 -28 -2 -25Q-14 -24 -20 -13L-50 -9Q-58 2 -52 16Q-46 32 -28 28Q-14 36 2 28"
                "Q22 26 24 -8Z",
                marks=glow(-50, 4, 32, saddle, 0.9)
                + wrinkles
                + strap
                + path("M-19 -10L-5 -10Q-6 3 -12 3Q-18 0 -19 -10Z", "#7c3040"),
            ),
            within="-56 20, -30 19, -4 13, 2 40, -56 40",
            gain=0.6,
        ),
        socket(Anchor.MOUTH, "-46 18"),
        relief("#302840", "M-56 -9Q-48 -13 -43 -8Q-42 2 -53 4Q-59 0 -56 -9Z", depth=THIN),
        eye(-12, -7, 5.4, "#a8e8ff", 8) + circle(-30, 6, 2.6, GILT),
    )
    # Its feet are tied up in felt.
    muffles = (
        part(
            f"{name}.3",
            f"{x} 268",
            relief(
                felt,
                oval(x - 3, 284, 13, 8),
                tube(f"{x} 264 6.4, {x} 282 7.4"),
                marks=line(
                    f"M{x - 8} 266l16 4l-16 5l18 5M{x - 8} 278l8 14M{x - 14} 280l6 12",
                    INK,
                    0.9,
                    0.6,
                ),
                depth=THIN,
            ),
        )
        for name, x in (("leg#2", 106), ("leg", 156), ("back-leg#2", 214), ("back-leg", 272))
    )
    figure = (
        rimmed(
            MIST,
            chain(
                "leg#2",
                "130 190, 128 230 8, 108 268",
                relief("#7c6868", tube("130 190 14, 128 230 8, 114 258 6, 108 269 5.4")),
            ),
            chain(
                "back-leg#2",
                "224 166, 206 214 11, 216 268",
                relief("#7c6868", tube("224 166 18, 206 214 11, 222 248 5.6, 216 269 5")),
            ),
            chain(
                "tail",
                "250 142, 274 116 5, 278 82 3.6, 264 56",
                relief(saddle, tube("250 142 7, 274 116 5, 278 82 3.6, 264 56 0")),
            ),
            chain(
                "leg",
                "155 208 12, 158 234 8, 156 268",
                chain(
                    "back-leg",
                    "244 188 16, 268 238 6.4, 272 268",
                    part(
                        "neck",
                        "112 168 27, 74 192",
                        relief(
                            coat,
                            "M104 142Q126 120 156 128Q196 136 226 126Q258 126 262 160L246 190"
                            "Q222 176 204 182Q176 212 136 212Q104 196 104 142Z",
                            tube(
                                "128 162 29, 98 174 24, 74 192 21",
                                "242 160 20, 244 202 15, 270 240 6.4, 272 269 5.4",
                                "150 176 18, 158 218 10, 156 252 6.4, 156 269 5.6",
                            ),
                            marks=path(
                                "M126 120Q146 168 186 168Q216 164 232 150L268 140V110Z", saddle
                            )
                            + folds(
                                "178 172 0, 182 184 1.4, 178 198 0",
                                "189 172 0, 192 180 1.4, 189 190 0",
                                "136 170 0, 136 192 1.6, 146 214 0",
                                "226 162 0, 224 178 1.4, 232 198 0",
                            ),
                            depth=DEEP,
                        ),
                        within="40 120, 102 132, 108 142, 118 168, 116 200, 106 230, 40 230",
                    ),
                    within="224 190, 266 182, 290 182, 290 300, 224 300",
                ),
                within="142 213, 174 206, 174 300, 142 300",
            ),
            *muffles,
            chain(
                "scarf",
                "112 138, 118 102 2, 152 90 2, 166 56",
                hawser(
                    "112 138 1.6, 116 104 1.6, 150 92 1.6, 170 64 1.6, 158 44 1.6,"
                    " 146 58 1.6, 168 70 1.6",
                    "#b04850",
                ),
            ),
            relief(
                "#9c3040",
                tube("108 144 5, 120 168 5.4, 118 196 5"),
                marks=path(frill("110 148 1.8, 120 168 1.8, 118 194 1.8", 9), GILT),
                depth=THIN,
            ),
            part(
                "head",
                "82 190",
                placed(70, 200, head, turn=-34, scale=1.12),
                part(
                    "dangle",
                    "84 180, 88 256",
                    relief(
                        "#5c4454",
                        "M72 176Q90 168 96 188Q108 226 100 254Q88 268 76 250Q70 230 76 208Z",
                        marks=folds("84 184 0, 88 220 2, 86 252 0"),
                    ),
                ),
                on="neck",
            ),
        )
        + on_card(line("M22 244Q4 262 30 268T70 280", FIREFLY, 1.4, 0.6))
        + on_card(note(36, 282, FIREFLY, 1.3, -10))
    )
    return rigged(creatures.LYMER, "190 164", figure)
