"""The plates of what the Minstrel learns at the abbey, and of how it ends."""

from game.core.rng import Rng
from game.dev.art.cast import minstrel
from game.dev.art.kit.anatomy.profiles import LEATHER, SKIN
from game.dev.art.kit.paint import INK, across, fade, glow, inside, lamp, line, sheer, soft
from game.dev.art.kit.plates import STORY
from game.dev.art.kit.props.stonework import bell, stone_wall
from game.dev.art.kit.scenery.moor import card_sky, flakes, ranges, ridge
from game.dev.art.kit.scenery.plants import grass, treeline
from game.dev.art.kit.scenery.sky import birds, lightning, mist, rain, rays, streaks, sun, wash
from game.dev.art.kit.shading.brush import form, lit, shade
from game.dev.art.kit.shapes import arch, data, sparkle
from game.dev.art.kit.strokes import taper
from game.dev.art.kit.svg import circle, ellipse, flipped, group, path, placed, rect

_SEPIA = "#2c1c34"


def _empty_chair(rng: Rng) -> str:
    stone, green = "#a8a0a0", "#3ce070"
    worn = path(
        "M106 122Q102 92 112 80Q108 62 120 60Q132 62 128 80Q138 92 134 122Z",
        fade("#f8ecd0", "#c8b8a4"),
        filter=soft(1.2),
    )
    carving = line(arch(120, 124, 36, 88), "#5c546c", 1) + line(
        "M120 44l4 5l-4 5l-4 -5ZM140 56l-6 6l2 8l-4 5", "#5c546c", 0.7
    )
    arm = form(
        "M19 104Q25 98 31 104L36 114V156H23V116Z",
        stone,
        line("M23 116H36M29 122v28", "#5c546c", 0.8),
        depth=3,
    )
    chair = group(
        form(
            "M62 176V167H74V158H166V167H178V176Z",
            "#7c7488",
            line("M74 167H166M104 158v9M146 167v9", INK, 0.7, 0.6),
            depth=2,
        ),
        form(
            "M95 130V48L92 36L99 42Q106 28 120 18Q134 28 141 42L148 36L145 48V130Z",
            stone,
            worn,
            carving,
            depth=5,
        ),
        form(
            "M96 132H144V158H96Z",
            "#6c647c",
            line("M104 149l8 -6l16 12l8 -6l-8 -6l-16 12Z", "#a8a0a0", 1),
        ),
        form(
            "M100 122Q120 126 140 122L146 131V139H94V131Z",
            "#d8ccb8",
            shade("M94 131Q120 138 146 131V139H94Z", 0.25),
            depth=2,
        ),
        placed(120, 2, arm, flipped(arm)),
    )
    aisles = "".join(arch(x, 150, 40, 118) for x in (34, 206))
    return group(
        stone_wall(rng, "#181630", "#242040"),
        path(aisles, fade("#0a0818", "#1c2444"), stroke="#38345a", stroke_width=4),
        rect(0, 150, 240, 30, fade("#282440", "#141024")),
        path(
            "M132 -10H190L176 174H54Z",
            fade(sheer("#ffe8b0", 0.75), sheer("#ffe8b0", 0.14)),
            filter=soft(2),
        ),
        glow(116, 168, 86, "#ffe0a0", 0.7, 0.2),
        lit("#fff4d0", 0.9, -0.9, chair),
        path(
            "M146 -10H164L128 174H86Z",
            fade(sheer("#fff4d0", 0.35), sheer("#fff4d0")),
            filter=soft(1.5),
        ),
        glow(154, 118, 24, green, 0.45),
        form(taper("155 116 1.2, 164 124 2.4, 162 134 1.2, 172 142 2, 178 140 .4"), green, depth=1),
        form(taper("155 116 1.2, 154 128 2.2, 159 138 1.2, 157 146 .5"), green, depth=1),
        form(
            "M142 114L155 113Q156 102 162 106Q163 111 157 114Q168 110 168 116"
            "Q164 121 156 117L143 118Z",
            green,
            depth=1,
        ),
        flakes(rng, (100, 6, 176, 150), 60, 0.7, "#fff4d0"),
        grass(rng, (56, 172, 84, 178), 14, 9, "#34503c"),
    )


def _score(rng: Rng) -> str:
    """Three staves, the last of which stops short."""
    staves, notes = "", []
    for top, end in (-50, 46), (-20, 46), (12, 23):
        rule = 4.5 if top > 0 else 3.5
        staves += "".join(data("M-46", top + row * rule, "H", end) for row in range(5))
        for x in range(-39, end - 9, 11):
            y = top + rule / 2 * (3 + rng.below(6))
            head = ellipse(0, 0, 2.7, 1.9, _SEPIA, transform="rotate(-20)")
            notes.append(placed(x, y, head, line("M2.3 -.6V-11", _SEPIA, 0.7)))
    ending = glow(27, 21, 26, "#ffb13c", 0.7), path("M22 9h1.6v24H22ZM27 9h4.6v24H27Z", INK)
    return group(*ending, line(staves, "#6c5048", 0.5), *notes)


def _holding_hand(*stains: str) -> tuple[str, str]:
    """The left hand, whose fingers go behind the page and whose thumb comes before it."""
    fingers = form(
        "M-84 62Q-88 36 -76 18Q-66 2 -50 -2L-44 40L-62 70Z",
        "#d09874",
        line("M-74 26Q-66 12 -54 9M-70 34Q-64 24 -54 20", "#7a4840", 0.7),
        path("M-66 -2H-50V16Q-60 18 -60 10Q-66 10 -66 -2Z", "#20184a"),
    )
    thumb = (
        "M-88 70Q-84 50 -72 41Q-62 35 -54 27Q-45 19 -39 23Q-35 28 -42 35Q-47 41 -51 48"
        "Q-51 64 -66 80Z"
    )
    nail = path("M-47 27Q-42 22 -39.6 25Q-39 29 -44 32Z", "#ffffff", opacity=0.25)
    front = group(
        form(thumb, SKIN, *stains, nail, line("M-57 35q4 1 6 5M-60 38q3 1 5 4", "#9a5c48", 0.6)),
        form("M-92 60L-60 78L-72 110H-122Z", "#e6d8b8", shade("M-90 72L-108 104H-98Z")),
        form("M-93 58L-58 77L-63 87L-99 68Z", LEATHER, depth=2),
    )
    return fingers, front


def _double_bar(rng: Rng) -> str:
    page = "M-56 -64Q0 -60 48 -66L57 -56Q53 -20 56 10L53 14L56 18V56Q0 52 -55 58Q-52 0 -56 -64Z"
    stain = path(
        "M-49 30Q-45 33 -47 37Q-51 39 -53 44Q-50 47 -46 42L-34 32L-38 24Q-44 23 -49 30Z",
        "#282060",
        opacity=0.9,
    )
    spots = line("M-58 45v0M-61 51v0", "#282060", 1.6) + line(
        "M-66 42q6 -2 12 -9", "#282060", 3, 0.35
    )
    fingers, thumb = _holding_hand(spots)
    _, writing_thumb = _holding_hand(stain, spots)
    smudge = path(taper("44 36 4, 34 42 3, 20 44 .4"), "#282060", opacity=0.4) + line(
        "M16 40v0M37 47v0", "#282060", 1.6
    )
    return group(
        stone_wall(rng, "#28101c", "#140c1c"),
        glow(120, 80, 150, "#e0603c", 0.8),
        placed(
            120,
            84,
            fingers,
            flipped(fingers),
            form(
                page,
                "#fbeac0",
                path(page, across("#a8703c55", "#a8703c00", "#a8703c00", "#a8703c44")),
                _score(rng),
                smudge,
                depth=2,
            ),
            path("M48 -66L57 -56L47 -55Z", "#c8a470"),
            thumb,
            placed(4, 6, flipped(writing_thumb)),
            turn=-4,
        ),
        glow(16, 150, 60, "#ffb13c", 0.5),
        flakes(rng, (0, 0, 240, 180), 50, 0.7, "#ffd8a0", 0.5),
    )


def _flight(x: float, y: float, steps: int, run: float, rise: float, colour: str) -> str:
    """Steps up from (x, y), on a sloping soffit. A negative `run` climbs to the left."""
    treads = data("v", -rise, "h", run) * steps
    outline = data("M", x, y, treads, "v", rise * 2.6, "L", x, y + rise * 2.6, "Z")
    joints = "".join(
        data("M", x + run * step, y - rise * step, "v", rise * 3) for step in range(steps)
    )
    return form(outline, colour, line(joints, INK, rise / 12, 0.5), depth=rise * 0.7)


def _the_stair(rng: Rng) -> str:
    tower = "M128 184L152 -4H206L232 184Z"
    hung = (
        (64, 176, 0.2, 14),
        (118, 143, 0.3, 18),
        (152, 121, 0.27, 12),
        (188, 98, 0.24, 20),
        (222, 76, 0.2, 14),
    )
    far = (140, 46, 0.14), (160, 52, 0.15), (184, 62, 0.16), (150, 22, 0.09), (212, 6, 0.08)
    return group(
        card_sky("#0c1820", "#28504c", "#84b494", horizon=170),
        glow(84, 76, 90, "#d4f4c8", 0.7),
        streaks(rng, (0, 90, 110, 150), 6, 120, "#b8dcb8", 0.5),
        lightning(rng, (40, -4), (20, 110), "#d4ffe0"),
        inside(
            tower,
            path(tower, fade("#28484a", "#14222c")),
            line("".join(f"M120 {y}q60 -7 120 0" for y in range(8, 184, 9)), INK, 0.5, 0.4),
            path(tower, across("#b4e4c444", "#0c101800", "#0c1018aa")),
            path(arch(178, 160, 12, 28) + arch(178, 86, 8, 16), "#f2b35c"),
        ),
        _flight(130, 30, 22, 4.4, 1.5, "#84a890"),
        _flight(236, 72, 17, -6.4, 2.4, "#70948a"),
        *(bell(x, y, size, 16) for x, y, size in far),
        wash((0, 0, 240, 44), "#0c1820", sheer("#0c1820")),
        streaks(rng, (40, 4, 240, 34), 7, 150, "#1c3434", 0.8),
        *(
            line(data("M", x + 2, y - 12, "l-2 11"), INK, 0.9)
            + glow(x, y + 8, 20, "#f2b35c", 0.35)
            + bell(x, y, size, turn)
            for x, y, size, turn in hung
        ),
        lit(
            "#e0ffe0",
            -0.7,
            -0.9,
            _flight(16, 184, 21, 11, 7, "#66787c"),
            placed(91, 135, minstrel.climbing(), scale=0.36),
            tint="#c8c8c0",
        ),
        mist((0, 150, 240, 200), "#84b494", 0.5),
        rain(rng, (0, -6, 244, 176), 120, "#e0ffe8"),
    )


def _one_note(rng: Rng) -> str:
    rings = (
        circle(
            112, 76, r, "none", stroke="#fffbe0", stroke_width=2.6 - r / 80, opacity=0.85 - r / 230
        )
        for r in (44, 60, 80, 104, 132)
    )
    belfry = "M-2 -2H242V44Q224 18 190 12Q150 4 110 6Q30 10 20 84V182H-2Z"
    frame = path(belfry, fade("#341c38", "#1c1228")) + inside(
        belfry, path(belfry, stroke="#5c3450", stroke_width=20, stroke_dasharray="12 1")
    )
    beam = form("M-2 12H242V21H-2Z", "#4a2c30", depth=3)
    return group(
        card_sky("#6c4488", "#f0887c", "#ffcc70", "#fff6c8", horizon=120),
        streaks(rng, (130, 36, 240, 80), 4, 100, "#fff0c8"),
        sun(158, 102, 15, "#ffe090"),
        rays(rng, 158, 102, 190, "#fffbe0", 0.45),
        ranges(rng, 116, "#ffd498", "#a05878"),
        path("M150 122q-20 6 -4 10t-30 12q50 -6 38 -13t0 -9Z", "#fff4c8"),
        treeline(rng, [(-4, 160), (110, 154), (244, 142)], 9, "#48385c"),
        ridge(rng, "160 154 142", "#48385c", "#2c2c48", 0.01),
        *rings,
        treeline(rng, [(-4, 174), (120, 168), (244, 156)], 14, "#14242c"),
        ridge(rng, "174 168 156", "#14242c", "#0a1218", 0.01),
        treeline(rng, [(-4, 184), (244, 178)], 16, "#060e14"),
        *(
            ellipse(
                186, 160, r, r * 0.5, "none", stroke="#70ffa0", stroke_width=0.6, opacity=1 - r / 28
            )
            for r in (9, 18)
        ),
        lamp(186, 160, 2.8, "#3cff80"),
        path(sparkle(186, 160, 10, 0.06), "#d8ffe0"),
        birds(rng, (176, 66, 228, 100), 6, "#6c3858", 0.8),
        lit("#ffd890", 1, 0.8, frame, beam),
        line("M72 20Q50 80 54 134", "#3c2030", 1),
        lit(
            "#fff4c0",
            1,
            -0.2,
            bell(94, 26, 1.12, -26),
            placed(
                92,
                20,
                form("M-22 -7H22V4H-22Z", LEATHER, line("M-9 -7V4M9 -7V4", INK, 2.4)),
                turn=-26,
            ),
        ),
        lit(
            "#ffe0a0",
            0.7,
            -0.5,
            path("M0 168H66L72 174V182H0Z", "#241630"),
            placed(46, 169, minstrel.standing(), scale=0.24),
            tint="#d0a0a8",
        ),
    )


drawings = STORY.series("highlands", _empty_chair, _double_bar, _the_stair, _one_note)
