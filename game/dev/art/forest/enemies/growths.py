"""The weeds, roots and toadstools that a child was warned about."""

from game.core.rng import Rng
from game.dev.art.forest.acting import haunts
from game.dev.art.forest.enemies import parts
from game.dev.art.kit.anatomy.monsters import claw, glare
from game.dev.art.kit.paint import INK, glow, halo, lamp, line
from game.dev.art.kit.palette import AMBER, MIST
from game.dev.art.kit.rigging import chain, member, onto, part, rigged, socket
from game.dev.art.kit.scenery import sky
from game.dev.art.kit.shading.inking import around
from game.dev.art.kit.shading.reliefs import DEEP, THIN, relief, rimmed
from game.dev.art.kit.shapes import oval, polar, through
from game.dev.art.kit.strokes import folds, locks, tube
from game.dev.art.kit.svg import circle, flipped, group, path, placed
from game.ui.rigs.rig import Anchor


def _seed(x: float, y: float, turn: float, scale: float) -> str:
    hairs = "".join(through([(0, 0), polar(0, 0, 13, angle)]) for angle in range(-80, 81, 20))
    down = glow(4, 0, 15, "#f0e8ff", 0.4) + line(hairs + "M0 0H-16", "#fbf6ff", 0.8)
    return placed(x, y, down, path("M-14 0l-4 -2.4L-30 0l12 2.4Z", AMBER), turn=turn, scale=scale)


def thistledown() -> str:
    rng = Rng(0, "thistledown")
    hairs = ""
    for turn in range(0, 360, 9):
        for reach in (rng.uniform(40, 52), rng.uniform(62, 70)):
            tuft = polar(0, 0, reach, turn + rng.uniform(-3, 3))
            hairs += through([(0, 0), tuft])
            hairs += "".join(
                through([tuft, polar(*tuft, 12, turn + by)]) for by in (-55, -20, 20, 55)
            )
    hand = "M-3 8L-2 -34L-8 -38L0 -58L8 -38L2 -34L3 8Z"
    clock = placed(
        172,
        110,
        circle(0, 0, 82, halo("#8c68c0", "#a890d8e0", "#dcd0f4b0", "#ffffff90", "#ffffff00")),
        line(hairs, "#fbf6ff", 0.6, 0.8),
        around(
            12, path("M0 -68l3.4 7l-3.4 8l-3.4 -8Z", parts.GILT, stroke="#5c3c20", stroke_width=0.7)
        ),
        part("minute", "0 0", placed(0, 0, relief("#4a2c68", hand, depth=THIN), turn=-24)),
        part("hour", "0 0", placed(0, 0, relief("#4a2c68", hand, depth=THIN), turn=42, scale=0.76)),
        relief(parts.GILT, oval(0, 0, 6, 6), depth=THIN),
    )
    blade = (
        "M0 0L-12 -16L-16 -8L-32 -26L-33 -14L-54 -28L-50 -14L-76 -10L-54 -2L-60 12"
        "L-38 4L-36 18L-22 6L-14 14Z"
    )
    leaf = relief("#58a878", blade, marks=line("M0 0Q-30 -8 -70 -10", "#d8f0c8", 1.2), depth=THIN)
    scales = locks("146 200 9, 170 208 10, 196 200 9", -90, 4, 0)
    plant = rimmed(
        MIST,
        part(
            "off-arm",
            "176 244, 240 224",
            placed(176, 244, flipped(leaf), turn=-14, scale=0.9),
            on="neck",
        ),
        chain(
            "neck",
            "169 270 5, 178 238 5, 172 204",
            parts.thorny_stems("#4c9468", "172 204 6, 178 240 5, 168 268 5, 174 288 7", thorn=5),
            within="150 190, 200 190, 200 270, 150 270",
        ),
        part("arm", "174 246, 104 224", placed(174, 246, leaf, turn=10), on="neck"),
        part(
            "head",
            "172 206",
            relief("#c058c0", locks("154 176 28, 172 174 26, 192 176 28", -90, 2.6, 4), depth=THIN),
            relief(
                "#58a070",
                "M152 168Q172 174 192 168L204 166L199 178L211 182L201 190L207 202L195 202"
                "Q172 226 149 202L137 202L143 190L133 182L145 178L140 166Z",
                marks=path(scales, "#2c6450") + glow(170, 188, 34, INK, 1, 0.5),
            ),
            glare(169, 187, 6.4, parts.FIREFLY),
            socket(Anchor.MOUTH, "160 150"),
            on="neck.2",
        ),
        onto("ground", parts.hummock(132, 216)),
    )
    darts = (
        (70, 78, -8, 1.1),
        (44, 122, -14, 1.25),
        (84, 160, -24, 1),
        (48, 190, -22, 0.9),
        (96, 36, 6, 0.8),
    )
    figure = (
        part("hair", "172 172, 172 110", clock, on="head", gain=0.5)
        + plant
        + "".join(
            part(f"float#{number}", f"{dart[0]} {dart[1]}", _seed(*dart))
            for number, dart in enumerate(darts, 1)
        )
    )
    return rigged(haunts.SEED_CLOCK, "174 288", figure)


def trip_root() -> str:
    grain = folds(
        "228 284 0, 232 220 2, 214 160 2, 176 134 0",
        "250 284 0, 248 220 1.6, 232 160 0",
        "208 280 0, 214 236 1.6, 208 200 0",
        "110 150 0, 90 180 1.6, 88 210 0",
    )
    moss = path(locks("104 132 14, 150 106 20, 206 118 22, 244 170 18", 96, 5), parts.MOSS)
    shoe = relief(
        "#d8404c",
        "M-18 8Q-21 -3 -6 -4L1 -9V-16H15Q19 -4 17 8Z",
        marks=line("M-18 8H18", "#e8d0a8", 5)
        + line("M-5 -4l3 3M-2 -7l4 3M1 -11l4 1", "#fff3dc", 1.2),
        depth=THIN,
    )
    trunk = relief(
        parts.BARK,
        tube("230 264 27, 232 220 23, 214 160 27, 168 134 30, 118 144 20, 90 180 13, 82 210 13"),
        tube(
            "84 208 7, 52 204 5, 28 218 3.4, 20 240 0",
            "82 212 7, 56 228 5, 46 252 3, 54 270 0",
            "84 214 6, 78 242 4.6, 86 266 0",
            "88 208 6, 110 224 4.4, 112 248 0",
        ),
        tube(
            "196 122 9, 210 94 5, 202 72 3, 212 52 0",
            "208 96 3, 232 86 2, 240 70 0",
            "150 112 7, 138 90 4, 144 72 0",
            "222 264 12, 198 282 7, 176 288 2",
        ),
        marks=grain
        + moss
        + path("M134 134L154 142L150 153Q134 152 134 134M166 143L194 130Q196 152 172 153Z", INK),
        depth=DEEP,
    )
    trunk = part("neck", "231 220 23, 200 140", trunk, within="80 30, 270 30, 270 220, 80 220")
    trunk = part(
        "arm",
        "114 147 19, 86 196",
        trunk,
        on="neck",
        within="60 110, 98 116, 127 172, 127 216, 60 216",
    )
    trunk = part(
        "hand", "85 194 13, 50 240", trunk, on="arm", within="0 192, 128 196, 128 274, 0 274"
    )
    figure = rimmed(
        parts.FIREFLY,
        chain(
            "tail",
            "246 280, 277 250 7, 270 202",
            relief("#5c4434", tube("246 280 9, 276 254 7, 280 216 4, 266 200 2, 260 212 0")),
        ),
        onto("ground", relief("#5c4434", tube("150 284 7, 140 256 5, 156 236 3, 170 246 0"))),
        trunk,
        part(
            "jaw",
            "190 166",
            relief("#6c4c34", locks("136 160 16, 166 164 26, 192 170 16", 92, 3), depth=THIN),
            on="neck",
            gain=0.4,
        ),
        onto("neck", socket(Anchor.MOUTH, "156 168"), glare(161, 143, 9.4, "#c8f060")),
        part(
            "dangle",
            "21 238, 30 268",
            line("M21 238Q24 246 30 252", "#f0e0c0", 1.2),
            placed(30, 268, shoe, turn=-28, scale=1.15),
            on="hand",
        ),
        onto("neck", parts.leaves((204, 52, 244, 76), 4, 15, parts.MOSS)),
        onto("ground", parts.hummock(112, 292)),
    )
    return rigged(haunts.TRIP_ROOT, "230 280", figure)


def _toadstool(cap: str, outline: str, tilt: float) -> str:
    """One man, 200 tall, standing on the origin."""
    flesh = "#eadfc4"
    spots = (
        oval(-34, -24, 9, 6)
        + oval(-4, -42, 11, 6)
        + oval(28, -24, 10, 7)
        + oval(-4, -16, 7, 5)
        + oval(-54, -8, 5, 3)
        + oval(52, -8, 6, 4)
    )
    gills = "".join(through([(0, 12), (x, -2)]) for x in range(-64, 65, 8))
    hollows = oval(-13, -118, 6, 8) + oval(6, -118, 7, 8) + oval(-5, -100, 3.4, 5)
    return group(
        chain(
            "arm",
            "-14 -80, -38 -72 5, -54 -84",
            relief("#b8a898", tube("-14 -80 6, -38 -72 5, -54 -84 4")),
        ),
        onto("root", relief("#b8a898", tube("10 -30 11, 20 -8 9"), oval(17, -6, 15, 7))),
        onto("arm.2", claw(-52, -83, "#b8a898", 24, 0.7)),
        onto(
            "hair",
            placed(
                0,
                -142,
                relief("#b8889c", oval(0, 2, 62, 15), marks=line(gills, INK, 0.8, 0.5), depth=THIN),
                turn=tilt,
            ),
        ),
        part(
            "foot",
            "-14 -26 11",
            part(
                "head",
                "0 -86 23",
                relief(
                    flesh,
                    "M-21 -146H19Q20 -100 31 -58Q34 -24 0 -22Q-34 -24 -29 -58Q-22 -100 -21 -146Z",
                    tube("-12 -34 12, -18 -8 9"),
                    oval(-24, -6, 15, 7),
                    marks=path(hollows, INK)
                    + folds(
                        "-24 -140 12, 24 -140 12",
                        "-8 -70 0, -12 -50 1.2, -8 -32 0",
                        "8 -60 0, 10 -44 1.2, 6 -30 0",
                        opacity=0.3,
                    ),
                ),
                within="-40 -160, 40 -160, 40 -86, -40 -86",
            ),
            on="root",
            within="-46 -26, -24 -28, -2 -21, -2 4, -46 4",
        ),
        onto(
            "head",
            socket(Anchor.MOUTH, "-5 -100"),
            lamp(-14, -117, 2.2, "#d0ff70") + lamp(5, -117, 2.4, "#d0ff70"),
        ),
        chain(
            "off-arm",
            "22 -80, 23 -59 5.4, 2 -52",
            relief(flesh, tube("22 -80 6, 24 -58 5.4, 2 -52 4"), depth=THIN),
            claw(2, -52, flesh, 4, 0.7),
        ),
        relief(
            "#fff6e4",
            "M-23 -92Q0 -86 22 -92L35 -74L22 -77L16 -68L6 -75L-4 -67L-12 -75L-24 -69L-26 -77"
            "L-35 -75Z",
            depth=THIN,
        ),
        part(
            "hair",
            "0 -142, 0 -190",
            placed(
                0, -142, relief(cap, outline, marks=path(spots, "#fff3dc"), depth=DEEP), turn=tilt
            ),
            on="head",
            gain=0.4,
        ),
    )


def toadstool_men() -> str:
    dome = "M-68 4Q-60 -52 0 -54Q60 -52 68 4Q0 -10 -68 4Z"
    cone = "M-64 6Q-34 -20 -18 -60Q-4 -92 16 -84Q10 -76 18 -56Q34 -18 64 6Q0 -10 -64 6Z"
    figure = rimmed(
        "#ffe0d0",
        placed(228, 286, member(3, "0 -28", _toadstool("#8c58c8", cone, 8)), scale=0.98),
        placed(142, 291, member(1, "0 -28", _toadstool("#e03c40", dome, -9)), scale=1.2),
        placed(56, 293, member(2, "0 -28", _toadstool("#f09838", dome, 6)), scale=0.66),
    ) + part(
        "float",
        "150 120",
        sky.motes(Rng(0, "spores"), (20, 50, 280, 200), 14, "#d0ff70", 1.8),
        on="root",
    )
    return rigged(haunts.TOADSTOOLS, "142 260", figure)
