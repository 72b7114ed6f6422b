"""Bad air."""

from game.dev.art.caves.acting import spirits
from game.dev.art.caves.enemies.joints import limbs, open_mouth
from game.dev.art.caves.enemies.parts import davy_lamp, fire, rock
from game.dev.art.kit.anatomy.youth import open_hand
from game.dev.art.kit.paint import INK, glow, halo, lamp, line, soft
from game.dev.art.kit.props.lights import small_flame
from game.dev.art.kit.rigging import chain, onto, part, rigged, socket
from game.dev.art.kit.shading.reliefs import DEEP, relief, rimmed
from game.dev.art.kit.shapes import data, oval
from game.dev.art.kit.strokes import folds, tube
from game.dev.art.kit.svg import circle, flipped, path, placed
from game.ui.rigs.rig import Anchor


def firedamp() -> str:
    """Both hands are clamped over its mouth, and the breath burns in its chest."""
    gas, pale = "#3c68e0", "#88ccff"
    body = (
        "M110 100Q150 84 186 98C236 116 240 190 196 220C172 238 204 250 190 270Q180 286 150 291"
        "Q170 274 156 262C140 250 106 240 96 212C70 180 74 124 110 100Z"
    )
    ribs = folds(
        "92 168 0, 114 182 3, 142 176 0",
        "98 190 0, 120 202 3, 144 194 0",
        "110 210 0, 128 218 2.4, 146 211 0",
        "216 164 0, 188 182 3.4, 154 176 0",
        "208 188 0, 184 202 3, 154 194 0",
        "192 210 0, 172 218 2.4, 154 211 0",
        colour="#801c48",
        opacity=0.7,
    )
    breath = glow(148, 186, 104, "#ff4820") + circle(
        148, 186, 62, halo("#ffffff", "#ffe070", "#ff8828", "#ff482000")
    )
    sockets = path(
        "M108 74Q114 62 126 62L128 80Q116 86 108 74ZM168 74Q158 58 142 61L140 80Q158 88 168 74Z",
        "#141450",
    )
    stare = lamp(120, 74, 3.4, "#ffb040") + lamp(151, 74, 4, "#ffb040")
    mantle = "80 186 30, 86 130 54, 116 100 50, 190 104 70, 222 160 62, 206 210 34"
    figure = (
        glow(150, 150, 144, "#4878ff", 0.6)
        + part("wing", "150 98", fire(mantle, -78, 8, "#2840b8", "#3c88f8", "#a8e8ff"), gain=0.4)
        + part(
            "hair",
            "138 52, 146 14",
            fire("108 66 32, 136 50 42, 168 64 50", -74, 7, "#3858e0", "#48a8ff", "#e0f8ff"),
            on="head",
            gain=0.6,
        )
        + rimmed(
            "#a8e8ff",
            chain(
                "tail",
                "157 238 28, 174 266 14, 150 291",
                relief(gas, body, marks=breath + ribs, depth=DEEP),
                within="100 238, 220 238, 220 300, 100 300",
                gain=0.5,
            ),
            part(
                "head",
                "138 112",
                relief(
                    pale,
                    "M104 72Q104 40 138 40Q172 42 172 76Q182 104 156 118Q136 126 118 118"
                    "Q94 102 104 72Z",
                    marks=sockets + glow(136, 120, 44, "#ffa050", 0.8),
                ),
                open_mouth(136, 104, 11, "#ffd860"),
            ),
            limbs(
                "#5890f0",
                ("arm", "98 118, 70 156", "98 118 10, 70 156 8"),
                ("arm.2", "70 156, 112 120", "70 156 8, 112 120 5"),
                ("off-arm", "198 118, 212 158", "198 118 11, 212 158 9"),
                ("off-arm.2", "212 158, 164 122", "212 158 9, 164 122 5.4"),
            ),
            onto("arm.2", flipped(open_hand(-110, 122, pale, 46, 1.6))),
            onto("off-arm.2", open_hand(166, 124, "#b8e4ff", 40, 1.75)),
            onto(
                "ground",
                rock("#48445c", "104 292 112 276 132 272 148 292"),
                rock("#48445c", "166 292 182 276 204 280 212 292"),
            ),
        )
        + onto("head", stare)
        + "".join(
            part(f"float#{number}", f"{x} {y}", small_flame(x, y, size, "#58b0ff"))
            for number, (x, y, size) in enumerate(((48, 110, 20), (252, 216, 22), (78, 244, 16)), 1)
        )
    )
    return rigged(spirits.FIREDAMP, "150 210", figure, socket(Anchor.MOUTH, "134 104", on="head"))


def _billow(x: float, y: float, r: float, colour: str) -> str:
    curl = line("M-13 2C-14 -14 10 -16 11 -2C11 8 -3 9 -3 1q1 -4 5 -3", "#b0a0e0", 1.1, 0.55)
    return placed(x, y, relief(colour, oval(0, 0, 22, 17), marks=curl), scale=r / 22)


def blackdamp() -> str:
    smoke, far = "#443c68", "#2c2850"
    lids = "".join(
        glow(x, 166, 17, "#c8f0a0", 0.5)
        + path(data("M", x - r, 164, "h", 2 * r, "q", -r, r * 1.2, -2 * r, "0Z"), "#e8ffc0")
        + line(data("M", x - r - 1, 164, "h", 2 * r + 2), INK, 2)
        for x, r in ((83, 7), (108, 9))
    )
    smile = line("M84 186q12 8 26 -2M76 154q6 -4 13 -1M100 152q10 -4 18 2", "#b0a0e0", 1.5, 0.8)
    drift = folds(
        "128 216 0, 170 240 2, 214 216 2, 270 254 0",
        "140 250 0, 180 260 2, 220 240 2, 262 270 0",
        colour="#b0a0e0",
        opacity=0.4,
    )
    billows = (
        (222, 226, 24), (254, 250, 22), (180, 244, 27), (270, 278, 17), (226, 268, 30),
        (166, 277, 20), (74, 278, 17),
    )  # fmt: skip
    fumes = tube(
        "110 140 16, 160 120 16, 200 150 14, 244 130 9, 250 96 0",
        "150 200 20, 200 184 18, 250 196 14, 274 160 0",
        "30 282 8, 150 262 26, 276 270 14",
    )
    figure = (
        path(fumes, "#6858a0", opacity=0.55, filter=soft(5))
        + rimmed(
            "#c0b0f0",
            chain(
                "hair",
                "104 148, 164 142 12, 202 110",
                relief(
                    far,
                    tube(
                        "100 148 20, 134 130 15, 168 142 10, 200 128 6, 204 108 3, 188 104 0",
                        "120 160 16, 156 166 9, 186 160 0",
                    ),
                ),
                on="head",
                gain=0.6,
            ),
            chain(
                "tail",
                "250 256, 277 222 9, 269 192 5, 280 168",
                relief(far, tube("250 256 16, 278 222 9, 268 192 5, 280 168 0")),
            ),
            chain(
                "arm",
                "108 216, 60 255 11, 72 212",
                relief(far, tube("108 216 12, 66 258 11, 56 256 10, 62 230 7, 72 212 5")),
            ),
            relief(
                smoke,
                "M94 206Q120 188 146 204Q166 222 182 214Q214 186 244 220Q262 246 288 268"
                "Q294 290 260 290H110Q88 250 94 206Z",
                marks=drift,
                depth=DEEP,
            ),
            part(
                "head",
                "106 198",
                *(
                    _billow(x, y, r, far)
                    for x, y, r in ((142, 190, 22), (136, 160, 24), (112, 138, 24), (82, 142, 19))
                ),
                relief(
                    "#5c5490",
                    "M70 166Q70 142 98 142Q128 144 128 170Q122 196 92 208Q74 196 70 166Z",
                    marks=path(oval(82, 165, 10, 9) + oval(108, 165, 13, 10), INK, opacity=0.6)
                    + lids
                    + smile,
                ),
                open_mouth(96, 189, 6, "#c8f0a0"),
            ),
            onto("arm.2", open_hand(72, 212, "#6c64a0", 108, 1.25)),
            *(
                part(
                    f"float#{number}",
                    f"{x} {y}",
                    _billow(x, y, r, far),
                    gain=0.8 if y < 260 else 0.3,
                )
                for number, (x, y, r) in enumerate(billows, 1)
            ),
            chain(
                "off-arm",
                "140 212, 137 253 9, 104 274",
                relief("#544c80", tube("140 212 12, 140 248 9, 128 262 8, 102 274 6")),
                open_hand(104, 274, "#6c64a0", -4, 1.5),
                gain=0.1,
            ),
        )
        + onto("ground", davy_lamp(30, 292, 1.3, 5))
    )
    return rigged(spirits.BLACKDAMP, "150 270", figure, socket(Anchor.MOUTH, "94 190", on="head"))
