"""The Cuckoo, and what is inside it."""

from game.core.rng import Rng
from game.dev.art.forest.acting import bosses
from game.dev.art.forest.enemies.parts import FIREFLY, RIBBON, bead, pinions
from game.dev.art.kit.paint import fade, halo, inside, line, soft
from game.dev.art.kit.rigging import in_battle, onto, part, rigged, socket
from game.dev.art.kit.scenery import sky
from game.dev.art.kit.shading.reliefs import DEEP, THIN, relief, rimmed
from game.dev.art.kit.shapes import data, oval, scatter, winding
from game.dev.art.kit.strokes import locks, tube
from game.dev.art.kit.svg import circle, ellipse, group, path, placed, rect
from game.ui.rigs.rig import Anchor

DOWN = "#8890b0"
FLANGE = "#f8c848"


def _nest(half: float) -> str:
    """Woven of candlewick and green thread, and far too small."""
    bowl = data(
        "M",
        -half,
        -34,
        "Q0 -20",
        half,
        -34,
        "Q",
        half * 0.8,
        2,
        0,
        "0Q",
        -half * 0.8,
        2,
        -half,
        "-34Z",
    )
    rng = Rng(0, "nest")

    def strands(count: int) -> str:
        starts = scatter(rng, (-half - 6, -32, half - 34, -8), count)
        return "".join(
            data("M", round(x), round(y), "q20", rng.below(12), 42, rng.below(14) - 6)
            for x, y in starts
        )

    wick = strands(26)
    return group(
        relief("#9c8058", bowl),
        line(wick, "#4c3830", 3.2),
        line(wick, "#ecdcb4", 2),
        line(strands(9), RIBBON, 1.5),
    )


def cuckoo() -> str:
    barring = "".join(
        f"M{x} {y}q6 6 13 1" for y in range(146, 262, 11) for x in range(66 + y % 2 * 9, 190, 18)
    )
    figure = rimmed(
        "#ffe8c0",
        part(
            "tail",
            "234 208, 294 204",
            pinions("232 216 56, 240 200 60", (14, -24), "#585c84", 8, "#f0f0f8"),
        ),
        part(
            "off-wing", "88 180, 36 184", pinions("88 190 44, 84 168 54", (150, 196), "#585c84", 7)
        ),
        part(
            "head",
            "146 134 48",
            relief(
                DOWN,
                oval(164, 192, 90, 78),
                tube("150 140 50, 136 88 41"),
                locks("130 52 16, 160 58 18, 176 84 12", -56, 3),
                locks("200 128 12, 240 158 12", -30, 3),
                marks=ellipse(126, 210, 66, 70, "#f0e8dc", filter=soft(9))
                + line(barring, "#60648c", 2.4, 0.8),
                depth=DEEP,
            ),
            within="60 20, 200 20, 194 112, 190 122, 100 146, 60 146",
        ),
        part(
            "wing",
            "196 162, 262 226",
            pinions("196 196 62, 220 166 66", (52, 36), "#60648c", 8, "#e0d8d8"),
            pinions("186 176 36, 214 152 38", (58, 38), DOWN, 7),
        ),
        # What shows between the halves of the shut bill.
        onto("head", in_battle(path("M50 32Q100 46 126 98Q80 80 50 32Z", "#5c1028"))),
        part(
            "maw",
            "122 96",
            part(
                "gullet",
                "120 98 4",
                path(
                    "M56 36Q100 44 126 98Q90 124 38 116Q72 84 56 36Z",
                    halo("#5c1028", "#d83838", "#ff8848"),
                ),
                on="jaw",
                within="20 70, 130 98, 130 130, 20 130",
            ),
            on="head",
        ),
        onto("jaw", relief("#ff9890", tube("108 102 6, 84 100 6, 64 94 0"), depth=THIN)),
        onto(
            "head",
            part(
                "jaw",
                "122 98 6",
                relief(
                    "#585068",
                    "M46 28Q96 24 122 62L122 92Q96 48 46 28Z",
                    "M28 116Q80 122 122 100Q112 132 76 130Q48 128 28 116Z",
                    depth=THIN,
                ),
                relief(
                    FLANGE, tube("46 29 1, 92 52 3.4, 124 96 5.4, 84 117 3.6, 28 116 1"), depth=THIN
                ),
                within="20 104, 112 100, 130 96, 130 140, 20 140",
                gape=40,
                gain=0.6,
            ),
            socket(Anchor.MOUTH, "76 84"),
        ),
        onto("head", circle(142, 74, 12, FLANGE) + bead(142, 74, 9, "#7c4828")),
        onto("root", placed(160, 293, _nest(72))),
    )
    return rigged(bosses.CUCKOO, "160 256", figure)


def _shut_bill() -> str:
    outline = "M38 144Q92 116 140 76Q186 116 234 144Q186 180 137 214Q90 180 38 144Z"
    nostrils = path(oval(124, 122, 3, 7) + oval(154, 122, 3, 7), "#282038")
    seam = tube("40 142 8, 88 152 6, 137 178 4, 186 152 6, 232 142 8")
    return relief("#585068", outline, marks=nostrils) + relief(FLANGE, seam, depth=THIN)


def gape() -> str:
    maw = (
        "M140 24Q176 76 232 132Q236 146 226 158Q184 206 136 242Q90 206 46 158Q36 146 42 132"
        "Q100 78 140 24Z"
    )
    cottage = (
        path("M-6 0V-8H6V0Z", "#fff0d8")
        + path("M-8 -7L0 -15L8 -7Z", "#b84038")
        + rect(-2, -5, 3, 4, "#7c4020")
    )
    loaf = relief(
        "#e0a050",
        "M-20 6Q-22 -10 0 -11Q22 -10 20 6Z",
        marks=line("M-11 -7l4 7M-2 -9l4 8M8 -8l4 7", "#fff0c8", 2),
        depth=THIN,
    )
    world = inside(
        maw,
        sky.wash((30, 20, 240, 170), "#6c1838", "#e05848", "#ffb868", "#fff0b8"),
        sky.sun(138, 126, 12, FIREFLY),
        path("M30 150Q76 112 122 146Q176 116 240 144V250H30Z", "#a09878"),
        path("M30 170Q90 140 140 162Q190 140 240 164V250H30Z", fade("#88b858", "#2c6848")),
        path("M30 200Q120 166 240 196V250H30Z", fade("#f0c858", "#a86830")),
        path(winding([(140, 160, 1), (120, 172, 3), (152, 186, 6), (134, 240, 14)]), "#fff0c8"),
        *(
            placed(x, y, cottage, scale=size)
            for x, y, size in (
                (92, 162, 1.1),
                (108, 158, 0.8),
                (170, 160, 1.2),
                (188, 160, 0.9),
                (176, 134, 0.5),
            )
        ),
        placed(137, 204, loaf),
        path(maw, stroke="#8c1830", stroke_width=26, opacity=0.7, filter=soft(5)),
    )
    figure = rimmed(
        "#ffe8c0",
        part(
            "off-wing", "70 220, 16 228", pinions("72 236 54, 62 206 54", (150, 196), "#585c84", 8)
        ),
        part(
            "wing", "226 220, 288 222", pinions("222 238 62, 234 204 58", (26, -24), "#585c84", 8)
        ),
        relief(
            DOWN,
            oval(148, 162, 104, 110),
            locks("172 62 20, 220 90 22, 246 140 16", -38, 4),
            locks("56 122 14, 92 76 18", -140, 4),
            marks=line(
                "".join(f"M60 {y}" + "q9 8 18 1" * 10 for y in range(204, 270, 11)),
                "#f0e8dc",
                3,
                0.7,
            ),
            depth=DEEP,
        ),
        part(
            "float#2", "76 84", circle(76, 84, 10, FLANGE) + bead(76, 84, 7.4, "#7c4828"), gain=0.6
        ),
        part(
            "float", "210 84", circle(210, 84, 12, FLANGE) + bead(210, 84, 9, "#7c4828"), gain=0.6
        ),
        onto("root", placed(148, 293, _nest(84))),
        part(
            "maw",
            "138 160",
            relief(
                "#585068",
                "M142 6Q168 50 206 100H72Q116 54 142 6Z",
                "M70 186H204Q168 228 135 262Q104 226 70 186Z",
                depth=THIN,
            ),
            world,
            relief(
                FLANGE,
                tube("140 22 2, 184 82 4.6, 230 136 8, 222 162 7, 180 206 4.6, 136 244 2"),
                tube("140 22 2, 94 82 4.6, 43 136 8, 50 162 7, 92 206 4.6, 136 244 2"),
                depth=THIN,
            ),
        ),
        in_battle(part("bill", "138 160", _shut_bill(), hidden=True)),
        socket(Anchor.MOUTH, "136 150"),
    )
    return rigged(bosses.GAPE, "148 258", figure)
