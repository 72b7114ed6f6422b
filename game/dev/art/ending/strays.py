"""Enemies that the fraying has left half made. They face left."""

from itertools import islice

from game.core.rng import Rng
from game.dev.art.ending import acting
from game.dev.art.kit.anatomy.monsters import eye
from game.dev.art.kit.anatomy.profiles import boot, fist
from game.dev.art.kit.paint import glow, line
from game.dev.art.kit.rigging import chain, in_battle, on_card, onto, part, rigged, socket
from game.dev.art.kit.scenery.paper import PAPER, PENCIL, piece, strand
from game.dev.art.kit.shading.brush import form, limb, shade
from game.dev.art.kit.shapes import data, oval, polyline, roughened, scatter, through
from game.dev.art.kit.strokes import along, dashed, locks, tube
from game.dev.art.kit.svg import ellipse, flipped, group, mirrored, path, placed
from game.ui.rigs.rig import Anchor


def loose_thread() -> str:
    """A road that rears like a snake, and is more yarn the higher it goes."""
    road, yarn = "#c8a070", "#e8603c"
    spine = "150 280 13, 226 262 24, 238 206 23, 178 176 20, 164 134 17"
    neck = "166 142 18, 190 96 16, 172 52 15, 128 46 16, 104 64 14"
    setts = "".join(
        oval(x + side * r * 0.55 + at % 2 * 3, y + side * r * 0.3, 4.6, 3.2)
        for at, (x, y, r) in enumerate(along(spine, 10))
        for side in (-1, 0, 1)
    )
    twist = "".join(
        data(
            "M",
            round(x - r),
            round(y - r * 0.8),
            "q",
            round(r * 1.4),
            0,
            round(r * 2),
            round(r * 1.7),
        )
        for x, y, r in along(neck, 7)
    )
    plies = (
        ("M170 160q-30 -6 -40 16t-34 10", "170 160, 96 186", "neck.2"),
        ("M184 140q34 -10 44 -34t34 -16", "182 138, 262 90", "neck.3"),
        ("M196 84q28 -14 22 -38t24 -26", "196 84, 242 20", "neck.4"),
        ("M160 130q-22 -8 -30 6t-22 -2", "160 130, 108 134", "neck.3"),
    )
    fangs, tusk = "M68 68l2 18l6 -16ZM82 70l3 13l5 -13Z", "M78 102l0 -12l7 10Z"
    figure = group(
        *(
            part(f"dangle#{number}", course, strand(ply, yarn, 2.4), on=link)
            for number, (ply, course, link) in enumerate(plies, 1)
        ),
        piece(locks("40 288 12, 130 286 16, 250 282 22, 262 220 18", -60, 3), "#78a048"),
        form(
            "M18 292Q80 262 170 266L236 280L230 292Z",
            road,
            dashed("M30 290Q90 274 170 274M70 290Q120 282 200 285", "#8a6848", 5, 9, 3),
        ),
        chain(
            "neck",
            "242 226 24, 180 178 20, 164 135",
            form(
                tube(spine),
                road,
                path(setts, "#e8cc9c", stroke="#7a5840", stroke_width=0.9),
                glow(164, 134, 60, yarn),
                depth=8,
            ),
            within="120 100, 290 100, 290 226, 120 226",
        ),
        part(
            "dangle#5",
            "254 204, 274 160",
            strand("M254 204l20 -44", "#8a5c38", 3),
            piece("M260 158l28 11l8 -2l-4 -8l-28 -11Z", "#e8d0a0"),
            on="neck",
            gain=0.5,
        ),
        part(
            "dangle#6",
            "82 89, 26 116",
            strand("M80 88q-14 18 -30 12t-26 14M50 100q-2 16 -16 26", "#ffd890", 1.8),
            on="jaw",
        ),
        chain(
            "neck.3",
            "164 135, 189 98 16, 170 53 15, 122 50",
            form(tube(neck), yarn, line(twist, "#8a2830", 1.6), depth=6),
        ),
        on_card(piece(fangs + tusk, PAPER)),
        in_battle(onto("head", piece(fangs, PAPER)), onto("jaw", piece(tusk, PAPER))),
        part(
            "jaw",
            "116 66, 72 106",
            form(
                "M126 62Q112 96 72 110L78 102L66 103Q96 88 102 68Z",
                "#c8442c",
                line("M118 66Q104 92 78 104", "#ffb070", 1),
                depth=3,
            ),
            on="head",
            gape=30,
            gain=0.8,
        ),
        part(
            "head",
            "122 52, 60 62",
            socket(Anchor.MOUTH, "72 80"),
            form(
                "M134 34Q96 26 74 48L54 60L66 61L56 71Q96 76 130 66Z",
                yarn,
                line("M132 42Q96 36 64 60M132 52Q100 50 66 66M128 60Q104 66 80 68", "#8a2830", 1.3),
                depth=4,
            ),
            eye(96, 50, 8, "#fff0a0"),
            on="neck.5",
        ),
    )
    return rigged(acting.LOOSE_THREAD, "220 270", figure)


def white_weather() -> str:
    """A hole in the picture, with the paint curling back from it."""
    rng = Rng(1, "white-weather")
    corners = polyline(
        "14 150, 44 122, 30 92, 78 76, 92 36, 150 40, 190 14, 224 52, 272 60, 256 104, "
        "288 140, 246 170, 262 206, 214 200, 216 256, 178 218, 150 288, 132 220, 84 258, "
        "88 196, 40 196, 52 168, 14 150"
    )
    hole = through(roughened(rng, corners, 0.17, 2)) + "Z"
    ruled = "".join(
        data("M0", 60 + row * 6 + band * 56, "q150 -16 300 0")
        for band in range(3)
        for row in range(5)
    )
    whorls = (
        "M150 70C200 44 250 80 230 118C214 144 180 126 192 104Q202 92 212 104M164 176"
        "C200 196 240 170 244 140M150 262q26 -44 0 -70M196 222q10 -16 4 -32M104 224"
        "q16 -16 14 -34"
    )
    hatch = "".join(data("M", x, "214l26 -40") for x in range(50, 250, 6))
    curls = (
        part(
            f"dangle#{number}",
            data(x, y, ",", x, y - 20),
            placed(
                x,
                y,
                form(
                    "M-26 2Q-24 -14 -10 -15L24 -12Q32 -6 26 2Z",
                    colour,
                    line("M-22 -8L26 -6", "#ffffff", 1.4, 0.6),
                    depth=4,
                ),
                ellipse(25, -5, 4, 7, "#e0d0b8", stroke=PENCIL, stroke_width=1),
                line("M25 -9q4 4 0 8q-2 -3 0 -5", PENCIL, 0.8),
                turn=turn,
            ),
        )
        for number, x, y, turn, colour in (
            (1, 56, 86, -20, "#6ca4d8"),
            (2, 122, 40, 4, "#f09c88"),
            (3, 246, 58, 10, "#6ca4d8"),
            (4, 64, 200, 180, "#80b060"),
        )
    )
    flakes = (
        placed(
            x,
            y,
            piece(
                "M-5 -3L4 -6L6 3L-2 6Z",
                rng.choice(("#6ca4d8", "#f09c88", "#80b060", PAPER, "#f8c860")),
            ),
            turn=rng.below(90),
            scale=rng.uniform(0.5, 1.2),
        )
        for x, y in scatter(rng, (24, 200, 276, 286), 24)
    )
    # A wind's head, as on the edge of a map, that nobody got round to inking.
    features = (
        "M150 72Q112 66 104 100Q104 112 88 130Q90 136 100 136Q100 144 90 148L97 153L91 159"
        "Q104 160 106 172Q120 190 150 178M112 112q12 10 26 0M110 100q14 -8 30 -2M116 118l-3 5"
        "M124 119l-1 6M132 117l2 5M122 140a17 17 0 1 1 2 28"
    )
    figure = group(
        *(part(f"float#{row + 1}", "150 240", *islice(flakes, 6)) for row in range(4)),
        part(
            "tail",
            "154 222 21, 150 286",
            form(
                hole,
                "#fffaf0",
                path(hole, "#fffaf0"),
                line(ruled, PENCIL, 0.5, 0.3),
                line(whorls, PENCIL, 1.3),
                line(hatch, PENCIL, 0.7, 0.5),
                part("head", "140 130", line(features, "#4c3c54", 2), gain=0.6),
                depth=3,
            ),
            within="130 222, 180 222, 180 300, 130 300",
            gain=0.6,
        ),
        *curls,
        part(
            "scarf",
            "84 152, 12 160",
            socket(Anchor.MOUTH, "88 152"),
            strand(
                "M84 152q-40 -10 -72 20M84 156q-40 6 -60 60M82 148q-36 -24 -72 -24", "#ffffff", 1.2
            ),
            on="head",
        ),
    )
    return rigged(acting.WHITE_WEATHER, "150 140", figure)


def _pointing(x: float, y: float, turn: float) -> str:
    glove = "#fff6e8"
    return placed(
        x,
        y,
        limb("2 -4.6 2.4, 22 -5 1.9", glove, depth=1),
        fist(0, 0, skin=glove),
        turn=turn,
        scale=1.25,
    )


def somebody_else() -> str:
    """A suit of clothes that points both ways."""
    coat = "#d09c34"
    skirts = (
        "M128 104L150 112L172 104Q188 108 186 126L176 170Q196 206 204 240L164 232L150 190"
        "L136 232L96 240Q104 206 124 170L114 126Q112 108 128 104Z"
    )
    front = (
        path("M134 104L150 156L166 104Z", "#1c1430")
        + line("M132 104L124 124L150 158L176 124L168 104M150 158V190", "#7a5020", 1.6)
        + line("M144 164h0M144 176h0M157 164h0M157 176h0", "#fff0c0", 4)
    )
    hat = group(
        form(
            "M-22 0L-27 -42Q0 -50 27 -42L22 0Z",
            "#3c7c68",
            line("M-24 -8Q0 -4 24 -8", "#d8483c", 8),
            depth=6,
        ),
        form("M-44 -4Q-30 2 0 -2Q30 2 44 -4Q36 12 0 9Q-36 12 -44 -4Z", "#3c7c68", depth=3),
    )
    sleeve = limb("26 116 11, 58 140 9, 88 120 8", coat) + limb("84 123 9, 90 119 9.6", "#8a3c44")
    glove, shoe = _pointing(104, 110, -28), boot(18, 292, 0, "#54405c", 0.85)

    def side(prefix: str) -> str:
        arm = chain(f"{prefix}arm", "26 116, 58 137 9, 92 118", sleeve)
        hand = part(f"{prefix}hand", "94 116, 128 96", glove, on=f"{prefix}arm.2", gain=0.4)
        return onto("root", shoe) + arm + hand

    figure = group(
        onto("root", dashed("M128 236V250M142 236V250M160 236V250M174 236V250", PAPER, 1.4, 3, 3)),
        on_card(placed(150, 0, mirrored(shoe, sleeve + glove))),
        in_battle(
            placed(150, 0, side("off-"), flipped(side(""))), socket(Anchor.HAND, "22 92", "hand")
        ),
        part(
            "cloak",
            "150 172 26, 150 236",
            form(
                skirts,
                coat,
                front,
                shade("M128 180L112 238L124 236ZM172 180L176 236L188 238Z"),
                depth=7,
            ),
            within="80 172, 220 172, 220 255, 80 255",
            gain=0.5,
        ),
        part("head", "149 104", dashed(oval(149, 78, 19, 24), "#ffffff", 2, 5, 4)),
        part("float", "146 56", placed(146, 56, hat, turn=-9), on="head"),
    )
    return rigged(acting.SOMEBODY_ELSE, "150 176", figure)
