"""What the miners left behind, and the miners."""

from game.dev.art.caves.acting import creatures, spirits, things
from game.dev.art.caves.enemies import parts
from game.dev.art.kit.anatomy.monsters import eye, flecks, glare, gnarled_fist, lit_crack, skull
from game.dev.art.kit.paint import INK, fade, glow, line
from game.dev.art.kit.palette import AMBER, BONE, MIST
from game.dev.art.kit.rigging import chain, in_battle, member, on_card, onto, part, rigged, socket
from game.dev.art.kit.shading.inking import around
from game.dev.art.kit.shading.reliefs import DEEP, THIN, relief, rimmed
from game.dev.art.kit.shapes import data, oval, sparkle
from game.dev.art.kit.strokes import tube
from game.dev.art.kit.svg import circle, copy, group, original, path, placed
from game.ui.rigs.rig import Anchor

_IRON = "#6c7484"


def knocker() -> str:
    stone, far = "#9c9488", "#6c6870"
    sorrow = (
        path("M108 146l20 -10l3 18l-20 4ZM146 136l26 12l-4 12l-22 -5Z", INK)
        + parts.round_eye(121, 150, 5, AMBER)
        + parts.round_eye(156, 151, 6, AMBER)
    )
    figure = (
        rimmed(
            "#f8e0b8",
            onto("ground", parts.pit_prop(44, 292, 226, 1), parts.pit_prop(14, 62, 92, 86)),
            onto("root", parts.rock(far, "190 240 226 238 230 274 240 292 184 292 194 274")),
            part(
                "arm",
                "128 190, 90 158",
                parts.rock(far, "124 176 132 202 92 208 76 190 80 160 100 160 102 182"),
            ),
            part(
                "hand",
                "91 162, 84 114",
                parts.haft("M96 184L84 114", parts.TIMBER, 5),
                parts.rock("#8c98ac", "60 108 104 98 108 120 62 130"),
                parts.rock(stone, "74 150 94 142 106 152 104 170 82 174"),
                on="arm",
            ),
            parts.rock(
                far,
                "128 168 170 134 222 140 250 184 238 240 196 262 138 250 120 210",
                lit_crack("M206 150l-6 16l12 12l-4 14", AMBER, 1),
            ),
            parts.salt_crystal(214, 146, 30, 22, AMBER)
            + parts.salt_crystal(228, 156, 40, 42, AMBER)
            + parts.salt_crystal(240, 174, 24, 64, AMBER),
            onto(
                "root", parts.rock(stone, "138 244 176 246 172 274 176 292 114 292 120 278 140 272")
            ),
            part(
                "off-arm",
                "210 186, 208 238",
                parts.rock(stone, "196 176 226 182 234 220 214 246 194 236 202 214"),
            ),
            part(
                "off-arm.2",
                "204 238, 200 266",
                parts.rock(
                    stone,
                    "186 234 212 230 224 250 212 270 186 268 178 250",
                    line("M190 254l2 12M200 256v12M210 254l-2 12", INK, 1.2, 0.6),
                ),
            ),
            part(
                "head",
                "150 178",
                parts.rock(stone, "172 142 198 132 192 160 176 168"),
                parts.rock(
                    stone, "104 134 120 112 160 110 182 134 180 176 150 194 110 182", sorrow
                ),
                part(
                    "jaw",
                    "142 174",
                    relief(
                        parts.CALCITE,
                        parts.fangs("110 178 30, 138 184 66, 174 174 34", 92, 5.4),
                        "M104 180Q116 164 136 168Q162 162 180 176Q160 190 136 180Q120 190 104 180Z",
                    ),
                    gain=0.3,
                ),
                path("M126 188q10 -11 22 0q-10 -4 -22 0Z", INK),
                parts.rock("#b8a898", "132 146 142 148 146 168 134 174 120 168"),
                relief(
                    parts.CALCITE,
                    tube("131 134 4, 116 140 4, 102 152 0", "146 134 4, 164 140 4.4, 180 154 0"),
                    depth=THIN,
                ),
                relief(
                    "#7c4c30",
                    "M92 126Q104 120 110 116Q114 92 142 92Q172 94 176 116L192 126Q140 116 92 126Z",
                ),
                parts.candle_stub(134, 104, 1.2, -4),
            ),
        )
        + onto("head", parts.drop(167, 166, 0.8))
        + on_card(
            parts.sound_arcs(56, 118, 180, AMBER, 26, 36, 46)
            + path(sparkle(58, 119, 13), "#fffbe0")
        )
    )
    return rigged(creatures.KNOCKER, "184 240", figure, socket(Anchor.MOUTH, "136 184", on="head"))


def loose_roof() -> str:
    stone = "#8c7c74"
    scowl = (
        line("M20 62L120 44L270 62M22 84L110 74L276 90", INK, 1.2, 0.3)
        + flecks((40, 40, 260, 110), 26, 2.2, "#d8c8a8", 0.4)
        + path("M46 72l36 14l-6 14l-24 -4ZM158 68l-50 18l8 16l34 -4Z", INK)
        + lit_crack("M196 24l-10 26l16 18l-12 24l14 30M202 68l26 8l8 16", "#ff9048", 1.2)
    )
    falling = (
        "84 196 102 188 114 202 104 218 86 214",
        "140 222 152 216 160 228 148 238",
        "48 228 60 224 64 236 52 242",
        "168 182 178 178 182 190 172 194",
    )
    dust = "M96 166v16M104 170v12M150 192v18M56 200v18M174 160v12"
    figure = on_card(line(dust, parts.CALCITE, 1.4, 0.6)) + rimmed(
        "#f8dcb8",
        chain(
            "leg",
            "220 116, 247 204 10, 226 288",
            parts.pit_prop(226, 292, 92, 13),
            parts.pit_prop(247, 204, 92, -17),
            relief(
                "#e8c088", "M238 212l-8 -16l12 6l2 -14l6 12l18 -10l-8 14l14 4l-18 6Z", depth=THIN
            ),
        ),
        relief("#6c6068", parts.fangs("50 120 36, 140 126 44, 250 112 30", 90, 8)),
        part(
            "float#1",
            "110 122",
            relief(
                parts.CALCITE, parts.fangs("30 116 56, 70 124 74, 130 126 52, 204 118 44", 92, 8.6)
            ),
        ),
        parts.rock("#6c6068", "70 40 96 12 170 8 214 34 150 60"),
        parts.rock(stone, "10 74 40 38 130 26 236 26 286 58 280 108 210 124 120 132 26 124", scowl),
        glare(96, 89, 1, AMBER) + eye(66, 87, 10, AMBER, 28) + eye(132, 85, 13, AMBER),
        *(
            part(
                f"float#{number}",
                " ".join(corners.split()[:2]),
                parts.rock(stone, corners),
                on="root",
            )
            for number, corners in enumerate(falling, 2)
        ),
        onto(
            "ground",
            parts.rock("#6c6068", "186 292 194 272 216 268 228 292"),
            parts.rock(stone, "222 292 232 278 254 276 266 292"),
            parts.rock(stone, "96 292 106 280 122 282 128 292"),
        ),
    )
    return rigged(things.LOOSE_ROOF, "220 116", figure, socket(Anchor.MOUTH, "90 140", on="body"))


def _wheel(number: int, x: float, y: float) -> str:
    spokes = around(6, line("M0 0Q7 -9 0 -20", "#a8b0bc", 3))
    tyre = parts.haft(oval(0, 0, 21, 21), "#8890a0", 5)
    bracket = in_battle(path("M-9 -20H9L4 3H-4Z", "#484858"))
    wheel = circle(0, 0, 21, "#201c2c"), spokes, tyre, circle(0, 0, 5, AMBER)
    return placed(x, y, bracket, part(f"wheel#{number}", "0 0, 0 23", *wheel))


def runaway_tub() -> str:
    rivets = path(
        "M116 136H250M124 222H240M182 146V214",
        stroke="#e0c8a8",
        stroke_width=3.4,
        stroke_dasharray="0 11",
        stroke_linecap="round",
    )
    side = (
        flecks((110, 140, 250, 226), 22, 5, "#5c3028", 0.5)
        + line("M100 136H260M110 222H250M182 130V230", "#484858", 13)
        + rivets
    )
    maw = "M58 190L108 192L112 218L66 214Z"
    front = (
        path(maw, fade("#ffe070", "#f05820"), stroke=INK, stroke_width=3)
        + parts.haft("M66 188l6 28M77 188l5 29M88 189l4 29M99 189l3 30", "#585868", 3.4)
        + path("M48 152l28 12l-3 11l-20 -4ZM112 152l-28 13l3 11l22 -4Z", INK)
        + line("M36 136H116", "#585868", 13)
    )
    coal = (
        "56 132 64 108 88 102 100 132",
        "196 132 204 104 230 106 244 132",
        "120 120 132 86 162 82 176 116",
        "86 132 98 100 126 102 138 132",
        "160 132 170 98 198 96 210 132",
        "128 132 140 110 164 112 172 132",
        "214 66 230 58 242 72 228 86",
        "256 88 268 84 272 98 260 102",
        "180 56 190 52 194 64 184 68",
    )
    loads = (coal[:3], 0.3), (coal[3:6], 0.2), (coal[6:7], 1.2), (coal[7:8], 1), (coal[8:], 1.5)
    tub = group(
        _wheel(1, 84, 240),
        *(
            part(
                f"float#{number}",
                " ".join(lumps[0].split()[:2]),
                *(parts.rock("#3c3c54", lump) for lump in lumps),
                gain=gain,
            )
            for number, (lumps, gain) in enumerate(loads, 1)
        ),
        relief("#747488", "M40 130H114L122 230L62 224Z", marks=front),
        relief("#b86038", "M112 130H258L240 230H122Z", marks=side, depth=DEEP),
        eye(63, 164, 8, AMBER, 30) + eye(98, 164, 9, AMBER, -22),
        _wheel(2, 146, 244),
        _wheel(3, 218, 244),
        part(
            "tail",
            "248 215, 286 200",
            parts.haft(
                oval(256, 214, 7, 4) + oval(268, 209, 7, 4) + oval(279, 202, 7, 4), _IRON, 2
            ),
        ),
    )
    sleepers = "".join(data("M", x, "292l6 -9h20l-4 9Z") for x in range(20, 270, 42))
    sparks = (
        "M160 276l46 -14M164 279l70 -6M158 272l26 -20M232 258l40 -20M238 264l48 -6M100 278l22 -8"
    )
    figure = rimmed(
        "#ffd8a8",
        onto(
            "ground",
            relief(parts.TIMBER, sleepers, depth=THIN),
            parts.haft("M12 281H288", "#a8b0bc", 4),
        ),
        placed(-22, 28, tub, turn=-7),
    ) + on_card(
        glow(160, 276, 22, AMBER)
        + lit_crack(sparks, "#ffa030", 1)
        + path(sparkle(158, 277, 14), "#fffbe0")
    )
    return rigged(things.RUNAWAY_TUB, "160 262", figure, socket(Anchor.MOUTH, "84 218", on="body"))


def _miner(coat: str, *arms: str) -> str:
    """Standing on the origin."""
    ribs = path("M-18 -150H4L-4 -104H-16Z", INK) + line(
        "M-18 -138h18M-18 -129h16M-18 -120h14M-18 -111h12M-11 -144v38", BONE, 3
    )
    boots = "M-29 -18H-8V0H-44Q-44 -10 -29 -12Z", "M13 -18H33V0H0Q0 -10 13 -12Z"
    return group(
        on_card(
            relief("#443c4c", "M-22 -96H24L26 -50L32 -14H14L4 -66L-10 -46L-10 -14H-28L-30 -52Z"),
            relief("#5c4030", "".join(boots), depth=THIN),
        ),
        in_battle(
            chain(
                "back-leg",
                "12 -90, 14 -52 10, 23 -13 9, 2 -2",
                relief("#443c4c", "M-2 -96H24L26 -50L32 -14H14L4 -54Z"),
                relief("#5c4030", boots[1], depth=THIN),
            ),
            chain(
                "leg",
                "-10 -90, -20 -50 10, -19 -13 9, -42 -2",
                relief("#443c4c", "M-22 -96H6L-10 -46V-14H-28L-30 -52Z"),
                relief("#5c4030", boots[0], depth=THIN),
            ),
        ),
        relief(
            coat,
            "M-26 -146Q0 -164 26 -146Q34 -116 30 -78L18 -84L10 -74L-2 -84L-26 -78"
            "Q-30 -116 -26 -146Z",
            marks=ribs
            + line("M-30 -98H34", "#2a2030", 6)
            + flecks((0, -140, 30, -84), 7, 3, INK, 0.4),
        ),
        relief("#c04838", "M-20 -156H14L4 -144L-6 -142L-14 -132L-14 -144Z", depth=THIN),
        part("head", "-5 -156", copy("miner", -6, -176, 1, -5)),
        socket(Anchor.MOUTH, "-8 -160", on="head"),
        *arms,
    )


def night_shift() -> str:
    cap = relief(
        "#4c4048",
        "M-30 -8Q-22 -12 -18 -14Q-16 -32 2 -32Q20 -30 21 -12L24 -6Q-4 -14 -30 -8Z",
        depth=THIN,
    )
    pick = parts.haft("M-30 -104L30 -206", parts.TIMBER, 4.4) + relief(
        "#a8b0bc", "M-10 -220Q36 -220 62 -176Q32 -204 -10 -220Z", depth=THIN
    )
    shovel = parts.haft("M-38 -50V-160", parts.TIMBER, 4) + relief(
        "#a8b0bc", "M-52 -56H-24V-24Q-30 -8 -38 -4Q-48 -10 -52 -24Z"
    )
    dial = (
        circle(0, 0, 11, "#fff8e0")
        + around(12, line("M0 -8v-2", INK, 0.8))
        + line("M0 -8V5", INK, 1.6)
    )
    watch = line("M-58 -126v20", AMBER, 1.6) + placed(
        -58, -96, relief(AMBER, oval(0, 0, 14, 14), depth=THIN), dial
    )
    left = _miner(
        "#6c7450",
        part("hand", "-36 -124, -38 -10", shovel, on="arm.2"),
        chain(
            "arm",
            "16 -140, 2 -116 8, -30 -122",
            relief("#6c7450", tube("16 -140 9, 4 -114 8, -28 -122 6")),
        ),
        onto("hand", gnarled_fist(-37, -124, BONE)),
    )
    right = _miner(
        "#84583c",
        part("hand", "-18 -122, 30 -206", pick, on="arm.2"),
        chain(
            "arm",
            "20 -140, 17 -112 8, -12 -120",
            relief("#84583c", tube("20 -140 9, 20 -110 8, -10 -120 6")),
        ),
        onto("hand", gnarled_fist(-19, -122, BONE, 30)),
    )
    foreman = _miner(
        "#4c6894",
        chain(
            "arm",
            "-22 -140, -34 -118 8, -54 -125",
            relief("#4c6894", tube("-22 -140 9, -34 -116 8, -52 -124 6")),
        ),
        part("dangle", "-58 -126, -58 -96", watch, on="arm.2"),
        onto("arm.2", gnarled_fist(-58, -127, BONE, 20)),
        chain(
            "off-arm",
            "20 -142, 40 -116 8, 24 -97",
            relief("#4c6894", tube("20 -142 9, 42 -116 8, 26 -98 6")),
            gnarled_fist(20, -96, BONE),
        ),
    )
    figure = original(
        "miner", skull("#90e8ff"), cap, parts.candle_stub(-11, -17, 0.75, -6)
    ) + rimmed(
        MIST,
        member(2, "64 196", placed(64, 288, left, scale=0.98)),
        member(3, "232 194", placed(232, 288, right, scale=1.0)),
        member(1, "162 182", placed(162, 292, foreman, scale=1.18)),
    )
    return rigged(spirits.NIGHT_SHIFT, "162 182", figure)
