"""Folk whose last task is under the open sky."""

from collections.abc import Iterator

from game.core.rng import Rng
from game.dev.art.kit.anatomy.profiles import LEATHER, OLD, SOFT, WEATHERED, face, fist, hand
from game.dev.art.kit.paint import INK, fade, glow, halo, lamp, line
from game.dev.art.kit.plates import PORTRAIT, card_id
from game.dev.art.kit.scenery.moor import card_sky, heather, ranges, ridge
from game.dev.art.kit.scenery.plants import grass
from game.dev.art.kit.scenery.sky import cloud, mist, rays, stars, streaks, sun
from game.dev.art.kit.shading.brush import form, limb, lit, shade
from game.dev.art.kit.shapes import data, through
from game.dev.art.kit.strokes import taper
from game.dev.art.kit.svg import Drawing, circle, group, path, placed


def _kerchief(colour: str) -> str:
    cloth = (
        "M12 -11Q4 -25 -11 -18Q-20 -10 -17 4L-34 2L-26 10L-32 20L-13 11Q-4 6 -3 -3Q2 -10 12 -11Z"
    )
    return form(cloth, colour, shade("M2 -16Q-12 -10 -15 8Q-8 -8 2 -16Z"), depth=2.4)


def _cracked_mud(rng: Rng) -> str:
    rows = [
        [
            (
                120 + (column + rng.uniform(-0.3, 0.3)) * (12 + row * 4),
                112 + (row + rng.uniform(-0.3, 0.3)) ** 1.7 * 2,
            )
            for column in range(-9, 10)
        ]
        for row in range(1, 10)
    ]
    cracks = "".join(through(row) for row in rows)
    for index, row in enumerate(rows[:-1]):
        cracks += "".join(through([row[i], rows[index + 1][i]]) for i in range(index % 2, 19, 2))
    return path("M0 112H240V180H0Z", fade("#f6cc8c", "#b8683c")) + line(cracks, "#5c2c28", 0.9, 0.7)


def _ferrywoman(rng: Rng) -> str:
    hull = "M34 112Q50 134 84 134H160Q192 130 206 100L211 101Q206 156 160 160H84Q40 156 30 113Z"
    planks = line(
        "M36 126Q54 143 84 143H160Q194 140 207 116M46 142Q62 152 84 152H160Q186 150 200 136",
        INK,
        0.8,
        0.6,
    )
    skirt = "M108 88H130Q142 112 144 140H84Q88 128 76 122Q98 114 108 88Z"
    woman = group(
        limb("130 68 5, 146 66 4, 152 52 3", "#bcae98"),
        form(skirt, "#2c6478", shade("M112 94Q108 122 96 138H106ZM124 96L124 138H132Z")),
        form(
            "M116 62Q130 58 137 68Q138 80 130 93L107 91Q108 74 116 62Z",
            "#5a3a58",
            line("M106 90L132 92", "#e0787a", 4),
        ),
        limb("170 8 1.4, 114 130 1.8", "#8a5634", depth=1),
        placed(
            128, 46, face(SOFT, WEATHERED, eye="#3a2a20"), _kerchief("#1f8a94"), scale=0.76, turn=4
        ),
        limb("120 69 5.4, 116 88 4.6, 129 90 3", "#e6d8b8"),
        fist(133, 89, 20, 0.62, WEATHERED),
        fist(151, 50, -50, 0.62, WEATHERED),
    )
    return group(
        card_sky("#d0703c", "#f4b860", "#fff0c0", horizon=112),
        sun(122, 58, 38, "#fff0b8"),
        ranges(rng, 92, "#fcd898", "#b05c48"),
        _cracked_mud(rng),
        path(
            "M0 96Q40 102 78 113Q30 118 0 134ZM240 98Q200 104 172 113Q216 118 240 130Z", "#8a4a40"
        ),
        shade("M44 154L20 172H190L186 152Z", 0.4),
        lit(
            "#fff0c0",
            0.6,
            -0.9,
            placed(-27, -4, woman, scale=1.2),
            form(hull, "#6a3c30", planks, depth=5),
        ),
        limb("120 130 2.1, 99 176 2.2", "#8a5634", depth=1),
        line("M208 102q8 -2 8 8", INK, 1),
        form("M212 110h8l1 11h-10Z", "#f2b35c", depth=2),
        grass(rng, (0, 170, 30, 184), 16, 34, "#4a2428"),
    )


def _feather(x: float, y: float, turn: float, scale: float) -> str:
    vane = "M-11 2Q-6 -7 6 -6L5 -4L8 -6Q13 -6 17 -9Q14 0 6 3L3 1.4L3 4Q-5 6 -11 2Z"
    quill = line("M-16 4Q2 0 14 -6", "#9ab0c8", 0.6)
    return placed(
        x,
        y,
        glow(0, 0, 20, "#ffffff", 0.25),
        path(vane, fade("#ffffff", "#dce8f4")),
        quill,
        turn=turn,
        scale=scale,
    )


def _goose_girl(rng: Rng) -> str:
    gold = "#f0b848"
    hair = "M12 -9Q10 -22 -6 -20Q-20 -16 -16 4Q-12 12 -6 10Q-8 0 -2 -2Q6 -4 8 -11Z"
    dress = (
        "M100 80Q112 76 119 84L118 104Q132 124 134 148Q112 158 94 150Q78 152 62 138Q90 128 99 104Z"
    )
    apron = path("M110 104H120Q134 124 134 142Q122 148 110 146Q114 124 110 104Z", "#f4ecd8")
    girl = group(
        limb("96 144 4, 88 158 3, 80 166 2.2, 86 170 1.6", "#eab48c", depth=1.5),
        limb("118 146 4, 122 168 2.4, 130 170 1.6", "#eab48c", depth=1.5),
        form(
            taper("100 64 4, 86 76 4.4, 72 68 3.4, 60 72 1.6, 52 68 .4"),
            gold,
            line("M90 68l2 8M83 70l-1 8M76 67l-2 8", "#9a5a20", 0.7),
            depth=2,
        ),
        form(
            dress,
            "#c2503c",
            apron,
            shade("M102 108Q96 136 82 148L94 150Z"),
            line("M98 104H120", "#5a2430", 3),
        ),
        placed(
            110,
            60,
            face(SOFT, brow="#9a5a20", eye="#3a6ab0"),
            form(hair, gold, line("M6 -15Q-10 -14 -11 4", "#b87828", 0.7), depth=2),
            scale=0.9,
            turn=-6,
        ),
        line("M138 98Q150 50 180 34M164 46l2 -9", "#4a2c24", 1.3),
        limb("110 88 4, 124 99 3.2, 136 92 2.4", "#eab48c", depth=1.5),
        limb("108 86 5.6, 116 93 5", "#f4ecd8", depth=2),
        fist(140, 90, -10, 0.58),
    )
    flock = (
        (160, 138, -30, 1.3), (188, 118, 20, 1.1), (164, 104, -60, 0.9), (196, 86, -20, 0.9),
        (216, 62, 30, 0.6), (176, 72, 10, 0.6), (204, 40, -40, 0.5), (200, 154, 10, 1.2),
        (50, 112, 30, 0.9),
    )  # fmt: skip
    return group(
        card_sky("#24508c", "#4c94bc", "#c4e6dc"),
        cloud(rng, 60, 104, 150, "#e6f4ec", "#7cb4cc", 1.2),
        ranges(rng, 124, "#94c8cc", "#2c5c68"),
        ridge(rng, "158 162 160 148", "#5c8a48", "#24402c", 0.02),
        lit("#fff8dc", 0.7, -0.6, placed(-24, -12, girl, scale=1.25)),
        grass(rng, (0, 172, 240, 184), 110, 14, "#1c3428"),
        *(_feather(*feather) for feather in flock),
    )


def _gravedigger(rng: Rng) -> str:
    cap = "M-17 -6Q-20 -22 -2 -22Q12 -22 14 -13L25 -8Q6 -11 -17 -6Z"
    whiskers = shade("M-3 6Q4 12 10 9L13 13Q15 20 8 20Q-2 16 -3 6Z", 0.3)
    waistcoat = "M104 84Q122 78 134 92Q140 120 134 156H92Q86 110 104 84Z"
    man = group(
        limb("128 94 7, 144 114 6, 154 100 4", "#a89c90"),
        form(
            waistcoat,
            "#3f4c5c",
            line("M128 96Q134 124 128 156", INK, 1),
            line("M132 118v0M132 128v0M131 138v0", "#f2b35c", 2),
            depth=7,
        ),
        placed(
            123,
            66,
            face(OLD, WEATHERED, "#c8c8d0", "#4a3a30"),
            whiskers,
            form("M-2 -8L-6 -1L-9 10L-17 8L-15 -8Z", "#b8b8c4", depth=1),
            form(cap, "#4a3c40", depth=3),
            turn=10,
        ),
        form("M108 82Q120 92 130 86L128 94L132 104L122 97Q110 94 106 88Z", "#d8a040", depth=2),
        limb("157 96 2.2, 159 130 2.2", "#9a6a40", depth=1),
        form(
            "M148 124H170Q172 146 160 156Q148 146 148 124Z", "#a8b4c4", line("M159 124v16", INK, 1)
        ),
        limb("128 121 5, 150 104 3.6", WEATHERED),
        limb("108 98 8, 114 122 7, 127 121 6", "#dcd0b8"),
        fist(156, 101, -30, 0.85, WEATHERED),
    )
    return group(
        card_sky("#1c0e24", "#5c1c34", "#b8443c"),
        stars(rng, (0, 0, 240, 90), 30),
        glow(126, 70, 120, "#ff6a48", 0.6),
        circle(126, 70, 54, halo("#ffc088", "#ffa070", "#f07050")),
        streaks(rng, (0, 30, 240, 100), 5, 120, "#5c1c34", 0.7),
        ranges(rng, 122, "#a03c40", "#2a1428"),
        ridge(rng, "136 132 134 132", "#84484c", "#3c2030", 0.03),
        path("M82 138H172L186 160H72Z", "#0c0814"),
        lit(
            "#ffb080",
            0.8,
            -0.8,
            form("M40 142L36 104Q50 82 66 100L70 140Z", "#66607a", depth=6),
            form("M172 146Q186 116 204 114Q226 118 244 144Z", "#7a4a40"),
            man,
            tint="#e0c8d0",
        ),
        ridge(rng, "160 156 152 154 152 157 160", "#644044", "#24162a", 0.08),
        grass(rng, (0, 158, 240, 182), 80, 11, INK),
        path("M65 144h12l2 17h-16Z", "#f2b35c"),
        lamp(71, 153, 4.4, "#ffc860"),
        line("M65 144h12l2 17h-16ZM66 144l5 -5l5 5M71 139c-6 -8 6 -8 0 0", INK, 1.4),
    )


def _skep(x: float, y: float, scale: float) -> str:
    dome = "M-27 0C-31 -34 -16 -54 0 -54C16 -54 31 -34 27 0Q0 6 -27 0Z"
    coils = "".join(data("M-30", -7 * row, "q30 8 60 0") for row in range(1, 8))
    stitches = path(
        coils,
        stroke="#fbe09a",
        stroke_width=3,
        stroke_dasharray=".6 4",
        transform="translate(0 3.4)",
    )
    door = path("M-3 3V-4Q3 -12 9 -4V3Z", INK)
    stand = form("M-33 0H33V7H24L28 46H21L16 7H-16L-21 46H-28L-24 7H-33Z", LEATHER, depth=2)
    return placed(
        x,
        y,
        stand,
        form(dome, "#dc9c3c", line(coils, "#7a4420", 1.2), stitches, door, depth=8),
        scale=scale,
    )


def _beekeeper(rng: Rng) -> str:
    smock = "M84 88Q106 82 116 102Q114 136 118 184H40Q42 112 84 88Z"
    veil = "M-23 -10H24Q28 14 16 30Q-4 38 -22 26Q-28 8 -23 -10Z"
    mesh = "".join(data("M", x, "-10q", x * 0.2, "20", -x * 0.2, "41") for x in range(-20, 24, 4))
    hat = "M-38 -7Q-26 -15 -15 -16Q-14 -30 0 -30Q14 -30 15 -16Q28 -15 39 -7Q0 -3 -38 -7Z"
    keeper = group(
        form(
            smock,
            "#e6e0cc",
            shade("M78 110Q62 146 62 184H74ZM98 130L92 184H104Z", 0.22),
            line("M46 150Q80 160 118 152", "#4d6b45", 5),
            depth=9,
        ),
        placed(
            113,
            72,
            face(SOFT),
            path(veil, "#e8f0ec", opacity=0.33),
            line(veil + mesh, "#ffffff", 0.4, 0.65),
            form(hat, "#d8b060", line("M-15 -17Q0 -13 15 -17", "#6b3f7a", 4), depth=3),
            turn=20,
            scale=1.05,
        ),
        _skep(160, 136, 1.05),
        hand(133, 122, -42, 0.95),
        limb("92 106 10, 106 138 9, 130 124 5.6", "#e6e0cc"),
    )
    return group(
        card_sky("#3c5c34", "#a4b04c", "#fbe896"),
        sun(168, 58, 14, "#fff0a0"),
        rays(rng, 168, 58, 170, "#fff6c0", 0.35),
        ranges(rng, 116, "#e0dc84", "#3c5c3c"),
        ridge(rng, "150 146 150 144", "#4d6b45", "#1e3024", 0.03),
        _skep(216, 144, 0.42),
        _skep(22, 142, 0.36),
        lit("#fff6c0", 0.8, -0.8, keeper),
        heather(rng, (0, 178, 240, 192), 60, 26),
    )


def _cottager(rng: Rng) -> str:
    shawl = "M110 86Q130 86 136 104L132 130L104 150L84 128Q88 94 110 86Z"
    woman = group(
        form("M98 120H132Q144 150 146 184H80Z", "#4a4468", depth=7),
        placed(120, 70, face(OLD, WEATHERED, "#d8d8d8", "#4a3a30"), _kerchief("#b85a50")),
        line("M162 112V124", INK, 1.4),
        fist(160, 110, -10, 0.8, WEATHERED),
        limb("122 106 8, 136 126 7, 153 112 4.4", "#4a4468"),
        form(
            shawl,
            "#6b8a5a",
            line("M84 112L134 100M86 126L134 114M104 88V150M118 88V144", "#e6d8b8", 2, 0.4),
            depth=6,
        ),
    )
    return group(
        card_sky("#2c2c58", "#7a6494", "#f0b898"),
        stars(rng, (0, 0, 240, 80), 30),
        glow(130, 80, 80, "#ffd8b0", 0.5),
        ranges(rng, 116, "#c898a0", "#2c2444"),
        path("M14 160V132H8L24 110H30V102H37V110H54L68 132H63V160Z", "#261c38"),
        lamp(40, 140, 3, "#ffc860"),
        mist((0, 140, 240, 186), "#c898a0", 0.4),
        lit("#ffe0a0", 0.9, 0, woman),
        path("M154 128h16l2 22h-20Z", "#f2b35c"),
        lamp(162, 140, 6, "#ffc860"),
        line("M154 128h16l2 22h-20ZM155 128l7 -6l7 6", INK, 1.8),
        heather(rng, (0, 178, 240, 190), 50, 22),
    )


def drawings() -> Iterator[Drawing]:
    folk = _ferrywoman, _goose_girl, _gravedigger, _beekeeper
    scenes = {f"decks/highlands/pictures/{card_id(scene)}": scene for scene in folk}
    for name, scene in (*scenes.items(), ("spell/picture-folk", _cottager)):
        yield PORTRAIT.drawing(name, scene(Rng(1, name)))
