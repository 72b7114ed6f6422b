"""The Salt Well: a stone face that has wept itself white, and the handkerchiefs left beside it."""

from game.core.rng import Rng
from game.dev.art.kit.paint import Tones, across, fade, glow, inside, line, sheer
from game.dev.art.kit.plates import PLACE
from game.dev.art.kit.props.fixtures import icicles, masonry, timber
from game.dev.art.kit.scenery import stage
from game.dev.art.kit.scenery.sky import cloud, rays, streaks, sun
from game.dev.art.kit.shading.brush import form, lit, shade
from game.dev.art.kit.shapes import (
    roughened,
    scatter,
    sparkle,
    through,
)
from game.dev.art.kit.strokes import dashed, folds, tube
from game.dev.art.kit.svg import ellipse, group, mirrored, path, placed

_SALT = "#fffaf6"
_WOOD = Tones("#f8e4e0", "#6a4858", "#38243c")
_STONE = Tones("#e4d0dc", "#7c7098", "#3c3464")


def _weeping_face() -> str:
    """Carved, and seen from the front."""
    veil = "M0 -52C34 -52 44 -20 42 10Q42 40 54 62H-54Q-42 40 -42 10C-44 -20 -34 -52 0 -52Z"
    oval_face = "M0 -36C22 -34 29 -14 27 6Q24 34 0 42Q-24 34 -27 6C-29 -14 -22 -34 0 -36Z"
    carving = mirrored(
        shade("M4 -12Q14 -6 23 -6Q22 6 12 5Q5 3 4 -12Z", 0.22),
        line("M4 -13Q12 -7 22 -6M6 0Q13 6 21 1", _STONE.dark, 1.7),
        line("M0 27Q5 25 9 30M0 18Q3 19 5 16", _STONE.dark, 1.4),
    )
    tears = mirrored(
        path(
            tube("13 5 1.4, 15 22 2.6, 15 42 3, 18 62 4.4, 19 84 7", "19 4 .8, 22 14 1.2, 22 22 2"),
            fade(_SALT, "#e0f4f8"),
        )
    )
    drapes = mirrored(folds("12 -45 0, 33 -16 2, 34 24 2, 44 60 0", "26 34 0, 28 48 1.6, 32 62 0"))
    return group(
        form(veil, "#8c80a8", drapes, depth=8),
        line(oval_face, _STONE.dark, 6, 0.6),
        form(
            oval_face,
            "#d0c0d4",
            carving,
            shade("M-1 -8L-6 16L0 19Z", 0.25),
            shade("M-5 32Q0 36 5 32Z"),
            line("M8 -36l-3 9l4 5l-2 6", _STONE.dark, 0.7),
            depth=5,
        ),
        tears,
    )


def _thorn(rng: Rng) -> str:
    boughs = (
        "150 216 13, 160 176 8, 146 136 7, 166 96 5, 210 66 3, 262 50 .6",
        "148 140 5, 116 108 3.4, 78 94 2, 44 98 .5", "162 102 4, 146 66 2.6, 112 44 .5",
        "156 166 4, 192 136 2.6, 240 124 .5", "186 80 2.4, 190 48 1.4, 214 26 .4",
        "114 108 2, 102 78 1.2, 78 64 .4", "146 68 1.6, 154 44 1, 146 26 .4",
    )  # fmt: skip
    knots = (
        (60, 96),
        (84, 96),
        (108, 104),
        (124, 51),
        (184, 82),
        (208, 67),
        (236, 57),
        (200, 133),
        (226, 126),
        (92, 72),
        (198, 39),
    )
    dyes = _SALT, "#e8788c", _SALT, "#78c0c8", "#f8d898"
    cloth = "M-2 -2Q1 -4 3 -1Q8 4 9 14Q4 11 2 5Q5 16 -1 30Q-4 22 -10 19Q-5 10 -2 -2Z"
    return group(
        stage.edge_lit(tube(*boughs), "#483454", "#ffd8d0", (-2, 1)),
        *(
            placed(
                x,
                y,
                form(
                    cloth,
                    dyes[index % 5],
                    shade("M0 2L-5 22L-2 27Z", 0.2),
                    line("M-9 16L1 25M-3 1H4", "#a85878", 1, 0.6),
                    depth=2,
                ),
                turn=rng.uniform(-10, 26),
                scale=rng.uniform(0.75, 1),
            )
            for index, (x, y) in enumerate(knots)
        ),
    )


def _crystals(rng: Rng, x: float, base: float, height: float) -> str:
    prism = path("M-5 0L-6 -30L0 -40L1 0Z", "#a898c8") + path(
        "M1 0L0 -40L6 -31L5 0Z", fade(_SALT, "#f8d0d4")
    )
    return group(
        *(
            placed(
                x + lean * height / 90,
                base,
                prism,
                turn=lean,
                scale=height / 40 * rng.uniform(0.8, 1) * (1 - abs(lean) / 70),
            )
            for lean in (-36, 34, -16, 18, 0)
        )
    )


def _pans(rng: Rng) -> str:
    """Ridges of dried salt, in cells that widen towards the viewer."""
    rows = [
        [
            (
                320 + (column + rng.uniform(-0.25, 0.25)) * (22 + row * 9),
                205 + (row + rng.uniform(-0.3, 0.3)) ** 2 * 2,
            )
            for column in range(-12, 13)
        ]
        for row in range(1, 10)
    ]
    ridges = "".join(through(roughened(rng, row, 0.035, 1)) for row in rows)
    for index, row in enumerate(rows[:-1]):
        ridges += "".join(
            through(roughened(rng, [row[i], rows[index + 1][i]], 0.1, 2))
            for i in range(index % 2, 25, 2)
        )
    return placed(-1, 1.2, line(ridges, "#5c548c", 1.4, 0.25)) + line(ridges, _SALT, 1.2, 0.45)


def _roof(rng: Rng) -> str:
    roof = "M228 62Q264 46 278 20H362Q376 46 412 62Z"
    tiles = (dashed(f"M220 {y}H420", "#8c6480", 6, 9 + y % 3) for y in (31, 41, 51))
    return group(
        inside(
            roof, path(roof, fade("#6a4868", "#38243c")), *tiles, glow(400, 56, 70, "#ffc8b8", 0.5)
        ),
        icicles(rng, 276, 364, 21, 11, _SALT),
        icicles(rng, 227, 413, 61, 11, _SALT),
    )


def _salt_well(rng: Rng) -> str:
    drum = "M250 178Q320 196 390 178V216Q320 236 250 216Z"
    cliff = Tones("#ffdcd4", "#b490b4", "#7c6ca0")
    return group(
        stage.wide_sky("#28587c", "#68a8b4", "#f4d4c8", "#f8b0a8"),
        cloud(rng, 560, 110, 230, "#ffe4d8", "#b8a8c0"),
        streaks(rng, (0, 30, 640, 150), 9, 200, "#ffe8e4"),
        sun(470, 140, 14, "#ffe4d4"),
        rays(rng, 470, 140, 300, "#fff0e0", 0.16),
        stage.peaks(rng, [(50, 132), (600, 144)], cliff.dark, "#f4c8c4", _SALT),
        stage.wide_ridge(rng, [190, 184, 194, 196, 192, 186, 192], "#a488b0", "#f4d8d4"),
        stage.ground(rng, Tones("#fce8e4", "#a8a0c0", "#48446c"), 204),
        _pans(rng),
        glow(470, 212, 110, "#fff0dc", 0.8, 0.14),
        path(
            "M250 218L90 262H270L390 220ZM118 222L0 246H30L142 222Z",
            across(sheer("#484078"), sheer("#484078", 0.45)),
        ),
        placed(-22, 0, _thorn(rng)),
        path(
            "M90 228Q110 222 114 210Q130 214 144 207Q148 222 170 227Q128 236 90 228Z",
            fade(_SALT, "#c8b8d4"),
        ),
        timber("M260 178V56M380 178V56M260 82L282 58M380 82L358 58", 8, _WOOD),
        masonry(rng, "M264 180V120H376V180Z", (262, 118, 378, 182), _STONE, 11),
        line("M265 120H375", _SALT, 4),
        ellipse(320, 178, 71, 14, "#e8dce8"),
        ellipse(320, 178, 59, 9, fade("#3c3464", "#101830")),
        ellipse(320, 183, 22, 2.4, "#58b8c0"),
        lit("#ffe8dc", 2, -1, placed(320, 115, _weeping_face(), scale=0.9)),
        _roof(rng),
        masonry(rng, drum, (248, 176, 392, 232), _STONE, 11),
        path(drum, across(sheer("#2c2850", 0.5), sheer("#2c2850"), sheer("#ffe0d8", 0.4))),
        line("M251 179Q320 198 389 179", _SALT, 6),
        icicles(rng, 252, 280, 183, 22, _SALT),
        icicles(rng, 280, 360, 188, 28, _SALT),
        icicles(rng, 360, 388, 183, 22, _SALT),
        *(
            _crystals(rng, x, y, h)
            for x, y, h in (
                (242, 224, 30),
                (398, 224, 34),
                (106, 226, 24),
                (44, 214, 36),
                (590, 216, 62),
                (548, 212, 26),
            )
        ),
        form(
            "M424 204H446L443 226H427Z", "#8a6058", line("M424 210h22M424 221h22", "#38243c", 1.6)
        ),
        line("M424 204Q435 186 446 204", "#38243c", 1.4),
        icicles(rng, 423, 447, 204, 8, _SALT),
        path("".join(sparkle(x, y, 4) for x, y in scatter(rng, (220, 150, 600, 236), 12)), _SALT),
    )


drawings = PLACE.series("highlands", _salt_well)
