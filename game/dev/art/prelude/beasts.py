"""The dog and the geese, facing left on a 300 square, with their feet at y = 292."""

from game.dev.art.kit.anatomy.monsters import paw, teeth
from game.dev.art.kit.paint import INK, line
from game.dev.art.kit.rigging import chain, in_battle, member, on_card, part, rigged, socket
from game.dev.art.kit.shading.reliefs import DEEP, THIN, relief
from game.dev.art.kit.shapes import data, oval, polar
from game.dev.art.kit.strokes import folds, locks, tube
from game.dev.art.kit.svg import circle, ellipse, group, path, placed
from game.dev.art.prelude import acting
from game.ui.rigs.rig import Anchor

_BILL = "#ff9430"
# A goose's neck: its joints, and the polygon that parts it from the breast.
_UPRIGHT = "-39 -92 12, -35 -128 8, -46 -160", "-70 -92, -20 -92, -18 -185, -70 -185"
_STRETCHED = "-50 -73 11, -76 -66 8, -100 -72", "-50 -95, -50 -50, -125 -50, -125 -95"


def yard_dog() -> str:
    tan, dark, white = "#cc8c48", "#6c4028", "#f6ead0"
    skull = (
        "M106 116Q90 96 64 104Q50 108 46 122L20 132Q10 137 14 149Q19 161 36 160L62 158"
        "Q74 174 94 166"
        "Q114 146 106 116Z"
    )
    blaze = path("M66 102Q56 118 54 130Q70 140 68 164H6V126L44 112Z", white)
    saddle = path("M130 130Q132 184 164 186Q184 172 200 178Q236 180 250 140Z", dark)
    bib = path(locks("72 170 30, 84 196 34, 100 214 26", 50, 8), white)
    socks = path("M0 262l110 4l8 -6l8 6l110 -2l8 -6l8 6h48V300H0Z", white)
    figure = group(
        chain(
            "tail",
            "246 168, 272 182 10, 279 236",
            relief(
                tan,
                tube("246 168 9, 270 178 10, 282 206 8, 278 236 1"),
                locks("266 182 16, 278 216 16", 80),
            ),
        ),
        chain(
            "back-leg#2",
            "214 196, 206 232 12, 222 258 7, 212 290",
            chain(
                "arm",
                "104 200, 73 228 10, 82 262",
                relief(
                    "#94602f",
                    tube("214 196 20, 206 232 12, 222 258 7, 216 284 7"),
                    paw(212, 291),
                    tube("104 200 15, 74 226 10, 72 246 7, 84 260 8"),
                    marks=path("M50 240H100V280H50Z", "#c8bca8"),
                ),
                on="body",
                within="40 170, 140 170, 140 280, 40 280",
            ),
        ),
        chain(
            "leg",
            "129 210 17, 133 240 11, 122 280 8, 104 290",
            chain(
                "back-leg",
                "232 196 22, 231 228 16, 256 257 8, 250 290",
                relief(
                    tan,
                    tube("120 184 41, 166 182 33, 204 178 26, 228 182 28", "122 180 33, 88 144 28"),
                    tube("232 186 25, 232 226 16, 256 256 8, 254 284 7"),
                    tube("128 196 21, 132 236 11, 124 264 8, 122 284 8"),
                    paw(250, 292),
                    paw(118, 292),
                    locks("112 132 16, 140 148 18, 176 154 12", -40, 5),
                    locks("146 212 16, 190 200 12", 70, 5),
                    marks=saddle
                    + bib
                    + socks
                    + folds("144 184 0, 150 206 2, 142 230 0", "212 180 0, 206 202 2, 216 226 0"),
                    depth=DEEP,
                ),
                within="208 208, 232 200, 260 202, 276 250, 276 300, 220 300, 208 240",
            ),
            within="112 226, 128 214, 146 222, 146 300, 96 300, 96 250, 116 238",
        ),
        relief("#b83038", tube("116 124 5, 112 156 6, 88 182 5"), depth=THIN),
        circle(88, 192, 6, "#f2b35c", stroke=INK, stroke_width=1.2),
        part(
            "head",
            "94 146",
            path("M28 156L72 150L70 170L34 172Z", "#54182c"),
            part(
                "jaw",
                "78 164, 30 176",
                in_battle(path("M80 158L32 152L32 172Z", "#54182c")),
                relief(white, "M76 158L30 170Q28 180 42 180L84 172Z", depth=THIN),
                teeth("36 170 6, 42 168 3", -1),
                gape=8,
                gain=0.55,
            ),
            socket(Anchor.MOUTH, "30 164"),
            teeth("28 158 7, 44 158 4"),
            relief(
                tan,
                skull,
                marks=blaze + folds("34 130 0, 40 136 1, 38 144 0", "43 126 0, 49 133 1, 47 141 0"),
            ),
            relief("#2c2030", "M12 134Q20 128 28 132Q28 143 17 145Q10 142 12 134Z", depth=THIN),
            path("M58 126Q64 116 74 121Q72 131 58 126Z", "#fff6e8", stroke=INK, stroke_width=1.2),
            circle(64.6, 123.6, 3.6, "#3c2010") + circle(63.4, 122.4, 1.1, "#ffffff"),
            line("M57 115Q66 111 76 118", dark, 2.6),
            part(
                "dangle",
                "98 106, 104 152",
                relief(dark, "M84 102Q106 96 116 116Q122 140 106 154Q90 146 90 126Q82 114 84 102Z"),
                gain=0.7,
            ),
            gain=0.8,
        ),
        on_card(line("M110 286v5M117 286v5M242 286v5M249 286v5", INK, 1, 0.6)),
    )
    return rigged(acting.YARD_DOG, "176 184", figure)


def _goose_wing(x: float, y: float, turn: float, colour: str) -> str:
    """Raised from the shoulder at (x, y)."""
    quills = []
    for at in range(9):
        root = 6 + at * 0.5, -62 + at * 7
        heading, length = -66 + at * 10, 70 - at * 3.6
        middle, tip = polar(*root, length * 0.6, heading), polar(*root, length, heading + 4)
        quills.append(relief(colour, tube(data(*root, "5,", *middle, "7,", *tip, 1.5)), depth=THIN))
    coverts = "M-10 6Q-20 -40 4 -78Q22 -78 24 -62Q34 -54 30 -42Q38 -32 32 -22Q36 -8 24 4Z"
    return placed(x, y, *quills, relief(colour, coverts), turn=turn)


def _goose(neck: str, head: tuple[float, float, float], colour: str, winged: bool) -> str:
    """It stands on its origin, and hisses."""
    body = "M-44 -66Q-30 -96 14 -88Q44 -84 72 -100Q70 -64 44 -42Q10 -20 -24 -34Q-48 -44 -44 -66Z"
    legs = (
        chain(
            name,
            f"{x} -38, {x + 3} -19 2.8, {x} -4 2.6, {x - 18} -1",
            relief(
                _BILL,
                tube(f"{x} -36 3.4, {x + 3} -18 2.6, {x} -4 2.6"),
                f"M{x + 4} -6V0H{x - 22}l6 -4l-3 -3Z",
                depth=THIN,
            ),
        )
        for name, x in (("leg", -8), ("back-leg", 20))
    )
    x, y, turn = head
    joints, within = _STRETCHED if y > -100 else _UPRIGHT
    bill = "M-9 -8Q-18 -6 -32 -5Q-33 -1 -28 -1L-13 2L-28 8Q-28 11 -24 11L-8 8Z"
    folded = relief(
        colour,
        "M-18 -72Q10 -88 62 -84Q44 -50 8 -50Q-16 -52 -18 -72Z",
        marks=line("M10 -74Q34 -72 54 -80M6 -65Q28 -62 46 -70M4 -57Q22 -55 34 -60", INK, 1, 0.35),
    )
    return group(
        part("off-wing", "-8 -80, -30 -150", _goose_wing(-10, -80, -22, "#b8c0d8"))
        if winged
        else "",
        *legs,
        chain("neck", joints, relief(colour, body, tube(neck), oval(x, y, 14, 12)), within=within),
        part(
            "wing",
            "4 -72, 30 -140",
            _goose_wing(6, -72, 18, colour) if winged else folded,
            gain=0.45 if winged else 1,
        ),
        placed(
            x,
            y,
            part(
                "head",
                "0 0, -30 0",
                socket(Anchor.MOUTH, "-26 2"),
                path("M-10 0L-26 0L-24 8Z", "#a82c44"),
                part(
                    "jaw",
                    "-10 3 3",
                    relief(_BILL, bill, depth=THIN),
                    within="-6 2, -34 2, -34 14, -6 14",
                    gape=16,
                    gain=0.6,
                ),
                ellipse(-3, -3, 2.6, 2.8, INK) + circle(-3.8, -3.8, 0.8, "#ffffff"),
                line("M-8 -6L2 -8", INK, 1.2),
                on="neck.2",
                gain=0.6,
            ),
            turn=turn,
        ),
    )


def abbey_geese() -> str:
    tall = "-26 -66 18, -42 -100 10, -34 -134 8, -44 -160 9"
    low = "-26 -62 18, -54 -74 10, -76 -66 8, -98 -72 9"
    figure = group(
        placed(
            176, 286, member(2, "0 -52", _goose(tall, (-48, -163, 16), "#fbf8f0", True)), scale=1.08
        ),
        placed(
            240,
            292,
            member(3, "0 -52", _goose(tall, (-48, -163, -4), "#b8b0ac", False)),
            scale=0.74,
        ),
        placed(
            126, 292, member(1, "0 -52", _goose(low, (-102, -73, 4), "#fbf8f0", False)), scale=0.88
        ),
    )
    return rigged(acting.ABBEY_GEESE, "160 230", figure)
