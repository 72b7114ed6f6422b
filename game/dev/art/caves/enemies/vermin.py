"""The small lives of the workings."""

from game.dev.art.caves.acting import creatures
from game.dev.art.caves.enemies.parts import candle_stub, fangs, haft, round_eye
from game.dev.art.kit.anatomy.monsters import claw, flecks
from game.dev.art.kit.paint import INK, glow, line
from game.dev.art.kit.palette import AMBER
from game.dev.art.kit.props.lights import small_flame
from game.dev.art.kit.rigging import chain, in_battle, member, on_card, onto, part, rigged, socket
from game.dev.art.kit.shading.reliefs import THIN, relief, rimmed
from game.dev.art.kit.shapes import Point, data, oval, through
from game.dev.art.kit.strokes import locks, tube
from game.dev.art.kit.svg import flipped, group, mirrored, path, placed
from game.ui.rigs.rig import Anchor


def _bat() -> str:
    fur = "#8c6480"
    ribs = "M52 -48Q94 -44 122 -14M52 -48Q82 -24 94 16M52 -48Q62 -10 60 32M30 -12Q32 14 26 38"
    wing = relief(
        "#a8486c",
        "M8 -12Q32 -22 52 -48Q94 -54 122 -14Q100 -16 94 16Q76 4 60 32Q42 16 26 38Q20 24 8 30Z",
        marks=glow(66, -4, 52, "#ffa070", 0.7) + line(ribs, "#4c2444", 2.2),
    )
    ear = relief(
        fur,
        "M3 -32Q0 -62 27 -82Q40 -48 16 -22Z",
        marks=path("M9 -32Q9 -56 25 -72Q31 -48 15 -29Z", "#f8a8a0")
        + line("M13 -40l8 2M14 -48l10 2M18 -56l7 2", "#b85870", 1),
        depth=THIN,
    )
    muzzle = (
        path("M-10 -15Q0 -18 10 -15Q6 -3 0 -3Q-6 -3 -10 -15Z", "#48142c")
        + path("M-8 -16l2.4 8l2.2 -9ZM8 -16l-2.4 8l-2.2 -9Z", "#fff6e0")
        + relief("#f0a0a0", "M0 -30Q8 -20 4 -18H-4Q-8 -20 0 -30Z", depth=THIN)
        + round_eye(-9, -27, 3.4, AMBER)
        + round_eye(9, -27, 3.8, AMBER)
    )
    spar = haft("M10 -6L30 -12L52 -48l-4 -9", "#6c4864", 3.4)
    return group(
        part("wing", "10 -4", wing, spar, gain=0.8),
        flipped(part("off-wing", "10 -4", wing, spar, gain=0.8)),
        mirrored(haft("M6 30l7 16l-4 5m4 -5l3 6", "#6c4864", 3.4)),
        relief(fur, oval(0, 10, 16, 27), locks("-11 24 12, 0 32 12, 11 24 12", 90, 3)),
        relief("#e8c8a8", locks("-14 -10 20, 0 -6 28, 14 -10 20", 90, 3.4), depth=THIN),
        part(
            "head",
            "-2 -8",
            placed(
                -3,
                0,
                mirrored(ear),
                relief(fur, "M-17 -32Q0 -44 17 -32L23 -18L16 -17Q10 0 0 0Q-10 0 -16 -17L-23 -18Z"),
                placed(-2, 0, muzzle),
                socket(Anchor.MOUTH, "-2 -10"),
                turn=-6,
            ),
        ),
    )


def roost() -> str:
    bats = (
        (3, 62, 62, 0.4, -22),
        (2, 232, 54, 0.46, 14),
        (4, 226, 244, 0.5, -6),
        (5, 76, 256, 0.34, 16),
        (1, 148, 164, 1.08, -12),
    )
    figure = rimmed(
        "#f8d0c8",
        *(
            member(number, f"{x} {y}", placed(x, y, _bat(), scale=scale, turn=turn))
            for number, x, y, scale, turn in bats
        ),
    )
    return rigged(creatures.ROOST, "148 164", figure)


def wick_thief() -> str:
    skin, far = "#84b0dc", "#5878ac"
    features = (
        glow(92, 170, 52, AMBER, 0.75)
        + round_eye(105, 137, 7, AMBER)
        + round_eye(130, 138, 10, AMBER)
        + line("M97 128l11 -5M121 122q12 0 20 8M110 164q7 -4 14 1", "#242848", 1.8)
    )
    trunk = tube("146 166 14, 172 182 20, 184 212 16")
    leg = tube("182 216 12, 146 232 7, 140 238 6, 156 270 3.6", "156 270 4, 142 286 4, 120 290 1.4")
    ribs = line("M160 190q6 6 14 4M164 199q6 5 13 3", INK, 1.2, 0.4)
    stubs = (186, 140, -8), (198, 142, 10), (209, 148, 24), (218, 158, 42)
    figure = (
        rimmed(
            "#d8f0ff",
            chain(
                "tail",
                "196 214, 240 221 3.4, 261 197 2.4, 244 178",
                relief(far, tube("196 214 5, 240 222 3.4, 262 196 2.4, 250 176 1.6, 238 186 0")),
            ),
            chain(
                "back-leg",
                "190 214, 203 250 5.4, 234 258 3.6, 220 290",
                relief(
                    far,
                    tube(
                        "190 214 10, 200 248 6, 206 252 5, 234 258 3.4",
                        "234 257 4, 232 278 3.4, 220 290 1.4",
                    ),
                ),
            ),
            chain(
                "arm",
                "146 172, 119 197 4, 88 186",
                relief(far, tube("146 172 6, 122 196 4, 116 198 4, 86 186 3")),
            ),
            part(
                "dangle",
                "178 166, 214 200",
                *(candle_stub(x, y, 1.5, turn, lit=False) for x, y, turn in stubs),
                relief(
                    "#a88458",
                    "M172 140Q200 130 224 156Q244 190 214 202Q184 200 172 140Z",
                    marks=line("M176 148q26 -4 44 18", INK, 2, 0.5)
                    + path("M208 174l14 -3l3 13l-14 3Z", "#6c5040"),
                ),
                gain=0.4,
            ),
            on_card(relief(skin, trunk, leg, marks=ribs)),
            in_battle(
                relief(skin, trunk, marks=ribs),
                chain("leg", "182 216, 142 236 6.4, 156 270 4, 122 289", relief(skin, leg)),
            ),
            relief("#5c4c74", "M166 204L198 196L204 226L194 222L188 238L180 226L168 232Z"),
            part(
                "head",
                "140 162",
                relief(far, "M108 124Q84 116 68 92Q100 92 120 112Z"),
                relief(
                    skin,
                    "M96 136Q96 104 128 104Q158 106 156 138Q152 166 120 174Q100 170 96 136Z",
                    marks=features,
                ),
                part(
                    "hair",
                    "151 138, 204 98",
                    relief(
                        skin,
                        "M148 128Q168 98 206 96Q190 136 152 148Z",
                        marks=path("M156 134Q170 110 194 104Q180 130 156 140Z", "#8c6cac"),
                        depth=THIN,
                    ),
                    gain=0.6,
                ),
                relief("#e8f8ff", locks("114 108 12, 128 105 20, 142 110 14", -66, 3), depth=THIN),
                relief("#b8b4d8", "M116 140Q104 148 92 158Q106 160 117 153Z", depth=THIN),
            ),
            chain(
                "off-arm",
                "158 178, 134 211 4.6, 92 200",
                relief(skin, tube("158 178 7, 138 210 4.6, 130 213 4.4, 92 200 3.2")),
                gain=0.5,
            ),
            onto("arm.2", claw(90, 186, far, 4, 0.7)),
            onto(
                "off-arm.2",
                relief(
                    "#b8bcd8",
                    tube(
                        "94 200 3.4, 78 202 6, 62 196 3.4, 54 182 .6",
                        "74 198 3, 66 190 2.4, 63 178 .6",
                        "84 198 3, 85 189 2, 82 183 .6",
                    ),
                    depth=THIN,
                ),
            ),
        )
        + onto("off-arm.2", glow(72, 178, 54, AMBER, 0.55))
        + part("hair#2", "73 195, 73 156", small_flame(73, 195, 40), on="off-arm.2")
    )
    return rigged(
        creatures.WICK_THIEF, "182 212", figure, socket(Anchor.MOUTH, "116 164", on="head")
    )


def _hind_leg(name: str, colour: str) -> str:
    bars = "".join(data("M", 160 + n * 7.4, 196 - n * 15, "l18 -3l4 16") for n in range(7))
    return chain(
        f"{name}.2",
        "224 76, 254 272 2.6, 282 290",
        relief(colour, fangs("229 96 12, 252 256 15", -14, 6), depth=THIN)
        + relief(
            colour,
            tube("224 76 5, 240 170 3.6, 254 272 2.6"),
            "M252 270l30 19l-4 3l-28 -14Z",
            depth=THIN,
        ),
    ) + part(
        name,
        "166 218, 224 76",
        relief(
            colour,
            tube("166 218 13, 184 176 19, 208 116 8, 224 76 5.4"),
            marks=line(bars, "#7c3c28", 2.4, 0.6),
        )
        + relief("#a85838", oval(224, 75, 7, 7), depth=THIN),
    )


def _leg(name: str, colour: str, width: float, *points: Point) -> str:
    joints = ", ".join(data(x, y, width / 2) for x, y in points)
    return chain(name, joints, haft(through(points), colour, width))


def cave_cricket() -> str:
    shell, far = "#f0c488", "#a8744c"
    plates = (
        (214, 232, 16, 50),
        (200, 218, 25, 38),
        (180, 204, 33, 24),
        (156, 196, 38, 8),
        (130, 196, 37, -8),
        (106, 202, 31, -22),
    )
    figure = rimmed(
        "#ffe8c0",
        placed(-44, 0, _hind_leg("back-leg#2", far)),
        _leg("leg#2", far, 4, (100, 222), (58, 236), (44, 280), (26, 290)),
        _leg("leg#3", far, 4, (130, 226), (104, 246), (112, 282), (98, 290)),
        part("tail", "222 240, 254 240", haft("M222 238q18 2 30 -8M220 244q18 10 34 6", far, 2.4)),
        *(
            placed(
                x,
                y,
                relief(
                    shell,
                    oval(0, 0, 21, r),
                    marks=line(oval(-3, 0, 24, r + 3), "#9c5030", 7, 0.75)
                    + flecks((-12, -r, 14, 0), 5, 1.8, "#9c5030"),
                ),
                turn=turn,
            )
            for x, y, r, turn in plates
        ),
        chain(
            "hair",
            "72 188, 86 84 2, 190 22",
            haft("M72 188C60 100 90 30 190 22", shell, 1.8),
            on="head",
            gain=0.6,
        ),
        chain(
            "hair#2",
            "66 190, 26 114 2, 44 44",
            haft("M66 190C30 150 8 90 44 44", shell, 1.8),
            on="head",
            gain=0.6,
        ),
        part(
            "jaw",
            "59 237",
            relief("#8c3c28", "M56 234Q38 246 52 264L53 254L58 255L58 248L66 240Z", depth=THIN),
            on="head",
            gain=-0.8,
        ),
        part(
            "jaw#2",
            "73 239",
            relief("#8c3c28", "M78 238Q86 258 66 268L69 258L64 256L68 250L66 240Z", depth=THIN),
            on="head",
            gain=0.8,
        ),
        part(
            "head",
            "88 206",
            relief(
                "#f8e0b8",
                "M56 196Q70 174 92 188Q104 212 84 238Q68 250 54 238Q48 216 56 196Z",
                marks=line(
                    "M53 226q16 8 34 0M56 234q12 6 26 0M70 190q-6 14 -4 30", "#9c5030", 1.3, 0.7
                ),
            ),
            haft("M54 232l-16 -2l-8 14M84 236l8 12l-6 12", shell, 2.4),
        ),
        _leg("leg", shell, 5, (112, 224), (88, 250), (82, 282), (64, 290)),
        _leg("leg#4", shell, 5, (142, 226), (160, 244), (146, 282), (130, 290)),
        _hind_leg("back-leg", shell),
    )
    return rigged(
        creatures.CAVE_CRICKET, "150 210", figure, socket(Anchor.MOUTH, "60 254", on="head")
    )
