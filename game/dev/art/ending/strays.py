"""Enemies that the fraying has left half made. They face left."""

from game.core.rng import Rng
from game.dev.art.kit.anatomy.monsters import eye
from game.dev.art.kit.anatomy.profiles import boot, fist
from game.dev.art.kit.paint import INK, glow, line
from game.dev.art.kit.scenery.paper import PAPER, PENCIL, piece, strand, worn
from game.dev.art.kit.shading.brush import form, limb, shade
from game.dev.art.kit.shapes import data, oval, polyline, roughened, scatter, through
from game.dev.art.kit.strokes import along, dashed, locks, tube
from game.dev.art.kit.svg import ellipse, group, mirrored, path, placed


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
        "M170 160q-30 -6 -40 16t-34 10",
        "M184 140q34 -10 44 -34t34 -16",
        "M196 84q28 -14 22 -38t24 -26",
        "M160 130q-22 -8 -30 6t-22 -2",
    )
    return group(
        *(strand(ply, yarn, 2.4) for ply in plies),
        piece(locks("40 288 12, 130 286 16, 250 282 22, 262 220 18", -60, 3), "#78a048"),
        form(
            "M18 292Q80 262 170 266L236 280L230 292Z",
            road,
            dashed("M30 290Q90 274 170 274M70 290Q120 282 200 285", "#8a6848", 5, 9, 3),
        ),
        form(
            tube(spine),
            road,
            path(setts, "#e8cc9c", stroke="#7a5840", stroke_width=0.9),
            glow(164, 134, 60, yarn),
            depth=8,
        ),
        strand("M254 204l20 -44", "#8a5c38", 3),
        piece("M260 158l28 11l8 -2l-4 -8l-28 -11Z", "#e8d0a0"),
        strand("M80 88q-14 18 -30 12t-26 14M50 100q-2 16 -16 26", "#ffd890", 1.8),
        form(tube(neck), yarn, line(twist, "#8a2830", 1.6), depth=6),
        piece("M68 68l2 18l6 -16ZM82 70l3 13l5 -13ZM78 102l0 -12l7 10Z", PAPER),
        form(
            "M126 62Q112 96 72 110L78 102L66 103Q96 88 102 68Z",
            "#c8442c",
            line("M118 66Q104 92 78 104", "#ffb070", 1),
            depth=3,
        ),
        form(
            "M134 34Q96 26 74 48L54 60L66 61L56 71Q96 76 130 66Z",
            yarn,
            line("M132 42Q96 36 64 60M132 52Q100 50 66 66M128 60Q104 66 80 68", "#8a2830", 1.3),
            depth=4,
        ),
        eye(96, 50, 8, "#fff0a0"),
    )


def hare() -> str:
    fur = "#c88848"
    body = "M96 124Q130 112 170 122Q226 124 238 168Q238 196 206 200Q170 176 140 184Q104 188 88 156Z"
    ticks = line(
        "M112 140l10 3M126 134l10 3M120 154l10 3M140 146l10 3M104 152l7 5M146 132l10 3",
        "#6c4024",
        1.1,
    )
    return group(
        limb("204 176 18, 214 218 10, 250 236 6, 262 282 5", "#a06838"),
        limb("108 164 9, 80 176 6, 46 166 4.6, 36 172 4", "#a06838"),
        form(oval(244, 146, 13, 12), "#fff6e8"),
        form(body, fur, path("M84 150Q110 190 190 180V200H84Z", "#f8e8c8"), ticks, depth=8),
        limb("208 160 26, 196 206 13, 228 236 7, 222 286 6", fur),
        limb("120 156 14, 102 196 7, 66 200 5, 54 210 5", fur),
        form("M90 100Q86 50 116 16Q128 60 102 104Z", "#a06838", glow(116, 18, 26, INK)),
        form(
            "M96 104Q116 52 164 34Q154 84 108 114Z",
            fur,
            path("M106 102Q122 64 152 48Q140 82 106 102Z", "#f0a8a0"),
            glow(164, 34, 22, INK),
        ),
        form(
            "M112 108Q96 88 70 100Q52 110 42 128Q42 140 58 144Q86 156 110 142Z",
            fur,
            glow(54, 140, 24, "#fff6e8"),
            path("M40 124l9 2l-5 8Z", "#6c2c38"),
            line("M45 133q6 8 16 3", INK, 1),
            depth=5,
        ),
        path("M68 119Q74 107 88 110Q86 123 68 119Z", "#ffc040", stroke=INK, stroke_width=1.8),
        ellipse(77, 115, 2.6, 4, INK),
        line("M54 132l-34 -6M54 134l-32 6", PAPER, 0.7),
    )


def hare_guides() -> str:
    """The circles and lines that a drawing starts from."""
    guides = (
        oval(208, 162, 34, 34)
        + oval(197, 206, 12, 12)
        + oval(228, 236, 8, 8)
        + "M160 140L262 166M208 162L197 206L228 236L222 286"
    )
    return line(guides, "#8c7c94", 0.7)


def half_a_hare() -> str:
    return worn([(250, 200, 122, 190)], hare(), size=(300, 300)) + hare_guides()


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
        )
        for x, y, turn, colour in (
            (56, 86, -20, "#6ca4d8"),
            (122, 40, 4, "#f09c88"),
            (246, 58, 10, "#6ca4d8"),
            (64, 200, 180, "#80b060"),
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
    return group(
        *flakes,
        form(
            hole,
            "#fffaf0",
            path(hole, "#fffaf0"),
            line(ruled, PENCIL, 0.5, 0.3),
            line(whorls, PENCIL, 1.3),
            line(hatch, PENCIL, 0.7, 0.5),
            line(features, "#4c3c54", 2),
            depth=3,
        ),
        *curls,
        strand("M84 152q-40 -10 -72 20M84 156q-40 6 -60 60M82 148q-36 -24 -72 -24", "#ffffff", 1.2),
    )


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
    sleeve = (
        limb("26 116 11, 58 140 9, 88 120 8", coat)
        + limb("84 123 9, 90 119 9.6", "#8a3c44")
        + _pointing(104, 110, -28)
    )
    return group(
        dashed("M128 236V250M142 236V250M160 236V250M174 236V250", PAPER, 1.4, 3, 3),
        placed(150, 0, mirrored(boot(18, 292, 0, "#54405c", 0.85), sleeve)),
        form(
            skirts,
            coat,
            front,
            shade("M128 180L112 238L124 236ZM172 180L176 236L188 238Z"),
            depth=7,
        ),
        dashed(oval(149, 78, 19, 24), "#ffffff", 2, 5, 4),
        placed(146, 56, hat, turn=-9),
    )
