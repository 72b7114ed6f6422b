"""Open country."""

from collections.abc import Iterator

from game.core.rng import Rng
from game.dev.art.kit.paint import INK, Tones, fade, glow, inside, line, mix, sheer
from game.dev.art.kit.plates import PLACE
from game.dev.art.kit.props.fixtures import boulder, perched_crow, twigs
from game.dev.art.kit.scenery import stage
from game.dev.art.kit.scenery.plants import foliage, pine, treeline
from game.dev.art.kit.scenery.sky import birds, mist, rays, streaks, sun
from game.dev.art.kit.shapes import data, oval, roughened, scatter, through, winding
from game.dev.art.kit.strokes import bough, dots
from game.dev.art.kit.svg import Drawing, circle, ellipse, group, path, placed


def _stone(rng: Rng, x: float, base: float, w: float, h: float, far: float = 0) -> str:
    """A monolith with the sun behind it, and its long shadow."""
    side = 1 if x > 320 else -1
    shape = (-0.5, 0), (-0.54, 0.5), (-0.36, 0.96), (0.05, 1), (0.42, 0.86), (0.54, 0.35), (0.5, 0)
    edge = roughened(rng, [(x + a * w * side, base - b * h) for a, b in shape], 0.05, 2)
    face = roughened(rng, [edge[10], (x - side * w * 0.2, base - h * 0.6), (x, base)], 0.1, 2)
    body = fade(mix("#57395e", "#e0908a", far), mix("#281a3a", "#e0908a", far))
    reach = x + (x - 320) * 2.2
    shadow = through([edge[0], edge[-1], (reach + side * w * 1.5, 360), (reach - side * w, 360)])
    lichen = scatter(rng, (x - w * 0.3, base - h * 0.7, x + w * 0.35, base - 4), 12)
    return group(
        path(shadow, "#22163a", opacity=0 if far else 0.45),
        stage.edge_lit(through(edge), body, "#ffd89a", (side * 2.2, 1.2)),
        path(through(edge[:10] + face), "#e8907a", opacity=0.2),
        dots(lichen, "#c99a7a", w / 16, 0.3),
    )


def _standing_stones() -> Drawing:
    rng = Rng(2, "stones")
    lintel = roughened(
        rng, [(243, 80), (240, 52), (320, 44), (398, 47), (403, 76), (243, 80)], 0.04
    )
    spiral = "M0 0a2 2 0 0 1 4 0a4 4 0 0 1 -8 0a6 6 0 0 1 12 0a8 8 0 0 1 -16 0"
    far = (128, 20, 46), (178, 18, 56), (236, 17, 50), (408, 17, 52), (466, 19, 58), (516, 20, 44)
    return PLACE.drawing(
        "decks/highlands/pictures/standing-stones",
        stage.wide_sky("#46397a", "#b8628a", "#f59a72", "#ffdf96"),
        rays(rng, 320, 158, 380, "#ffe6b0", 0.35),
        streaks(rng, (0, 30, 640, 130), 8, 190, "#ffc9a0"),
        sun(320, 158, 19, "#ffcf70"),
        stage.peaks(rng, [(60, 122), (575, 112)], "#9a5a88", "#f8b48a"),
        stage.wide_ridge(rng, [170, 184, 176, 188, 180, 186, 168], "#b8688a", "#f8b48a"),
        stage.ground(rng, Tones("#e09a62", "#6e4a50", "#241a34"), 204),
        *(_stone(rng, x, 208, w, h, 0.4) for x, w, h in far),
        mist((0, 190, 640, 220), "#ffd0a0", 0.4),
        glow(320, 232, 170, "#ffd080", 0.75, 0.3),
        _stone(rng, 272, 222, 46, 160),
        _stone(rng, 369, 222, 46, 162),
        stage.edge_lit(through(lintel), fade("#62406a", "#3c284c"), "#ffd89a", (0, -2)),
        _stone(rng, 196, 223, 40, 112),
        _stone(rng, 448, 223, 42, 122),
        _stone(rng, 92, 226, 48, 104),
        _stone(rng, 556, 226, 50, 92),
        *(placed(x, y, line(spiral, "#ffc880", 1.2, 0.7)) for x, y in ((268, 126), (371, 150))),
        glow(320, 158, 70, "#fff0c0", 0.6),
        stage.tufts(rng, (40, 223, 610, 229), 36, 9, "#33203e"),
        birds(rng, (440, 40, 540, 80), 5, "#40284e"),
        stage.verge(rng, "#1a1228"),
    )


def _gallows_oak() -> Drawing:
    rng = Rng(5, "oak")
    boughs = [
        [(312, 228, 44), (318, 204, 25), (306, 165, 23), (316, 128, 25), (310, 98, 14)],
        [(316, 138, 15), (352, 102, 12), (396, 94, 8), (436, 100, 7), (474, 78, 4), (530, 74, 1)],
        [(310, 146, 15), (268, 112, 12), (226, 118, 8), (190, 90, 6), (150, 92, 3), (108, 70, 1)],
        [(312, 116, 13), (282, 78, 10), (252, 66, 7), (236, 36, 4), (196, 20, 1)],
        [(310, 112, 12), (330, 72, 10), (318, 44, 6), (334, 20, 3), (328, 0, 1)],
        [(324, 84, 7), (364, 58, 6), (394, 52, 4), (414, 26, 3), (452, 16, 1)],
        [(304, 200, 12), (278, 220, 8), (252, 220, 4), (222, 228, 1)],
        [(324, 200, 12), (350, 220, 8), (376, 221, 4), (404, 228, 1)],
    ]
    wood = "".join(bough(branch) for branch in boughs)
    for branch in boughs[1:6]:
        for x, y, half in branch[2:]:
            heading = -90 + (x - 316) * 0.3 + rng.uniform(-35, 35)
            wood += twigs(rng, (x, y + 1, max(1.3, half * 0.5)), heading, 44, 1)
    bark = "M296 220Q308 200 296 170T290 128M312 222Q318 204 314 190M332 218Q322 190 326 160"
    return PLACE.drawing(
        "decks/highlands/pictures/gallows-oak",
        stage.wide_sky("#340c22", "#8e1a2a", "#dc4630", "#ff9a52"),
        glow(372, 128, 230, "#ff8a48", 0.8),
        circle(372, 128, 82, fade("#ffdca0", "#ff9450")),
        streaks(rng, (0, 20, 640, 176), 11, 230, "#7a142c", 0.5),
        stage.wide_ridge(rng, [140, 166, 158, 192, 186, 160, 146], "#8a2030", "#e85c3c"),
        stage.wide_ridge(rng, [192, 182, 200, 204, 200, 186, 194], "#561428", "#a8302e"),
        stage.ground(rng, Tones("#8a2c2c", "#421426", "#190a1a")),
        path("M270 226H360L330 360H90Z", INK, opacity=0.35),
        stage.edge_lit(wood, fade("#260c1e", "#1a0a18"), "#f0703e", (-1.2, 0.4)),
        line(bark + "M322 140Q334 116 360 104M300 134Q280 116 256 115", "#64202c", 1.5),
        path("M306 152Q318 160 313 182Q299 176 306 152Z", "#080410", stroke="#64202c"),
        line("M404 90V142M404 146C388 166 396 178 404 178S420 166 404 146", "#1a0a18", 3),
        line("M400 136h8M400 140h8M400 144h8M400 148h8", "#1a0a18", 3),
        line("M400 89l1 13M405 89l1 13", "#c8804a", 1.6),
        perched_crow(450, 89, 1.2),
        perched_crow(208, 100, 1.1),
        birds(rng, (500, 20, 610, 120), 6, INK, 1.5),
        *(boulder(rng, x, 220, 30, 14, Tones("#b8422e", "#421426", INK)) for x in (70, 150, 560)),
        stage.tufts(rng, (0, 218, 640, 232), 40, 11, "#220b1c"),
        stage.verge(rng, "#100612"),
    )


def _sprays(rng: Rng, left: float, colour: str) -> str:
    """Heather close to the eye: stems beaded with bells."""
    stems = "".join(
        f"M{round(x)} {round(y)}q0 -20 {rng.below(24) - 8} -44"
        for x, y in scatter(rng, (left, 345, left + 120, 385), 16)
    )
    bells = path(
        stems, stroke=colour, stroke_width=4, stroke_dasharray="1 4", stroke_linecap="round"
    )
    return line(stems, "#2c1444", 1.2) + bells


def _heather_moor() -> Drawing:
    rng = Rng(4, "heather")
    white, warm = Tones("#fffaf0", "#fbe4d4", "#b8a4d0"), Tones("#fff4e0", "#e4c4d4", "#a898cc")
    waves = []
    for row, y in enumerate((190, 202, 218, 246, 284, 326)):
        bloom = mix("#c070c8", "#4a2068", row / 5.5)
        tones = Tones(mix(bloom, "#ffc0e8", 0.4 - row * 0.06), bloom, mix(bloom, "#30184c", 0.75))
        crest = [(x, y + rng.uniform(-9, 9)) for x in range(-20, 700, 110)]
        waves.append(stage.billows(rng, crest, 7 + row * 2, tones, 22 + row * 9))
        waves.append(stage.dapples(rng, (0, y + 4, 640, y + 20), 5, 150, "#2c3048", 0.3))
        for colour in (tones.light, tones.dark):
            sprigs = "".join(
                f"M{round(x)} {round(at)}l{rng.below(3) - 1} {-1 - row}"
                for x, at in scatter(rng, (0, y, 640, y + 16 + row * 6), 56)
            )
            waves.append(line(sprigs, colour, 1.1 + row * 0.25, 0.7))
    bole = bough([(316, 220, 10), (320, 200, 5), (310, 168, 5), (322, 136, 4), (340, 96, 1)])
    bole += bough([(313, 176, 3), (296, 146, 3), (282, 114, 1)])
    bole += bough([(316, 156, 3), (350, 140, 2), (384, 118, 1)])
    leaves = Tones("#c8b04c", "#46603c", "#1c2c34")
    berries = [
        (x + dx, y + dy)
        for x, y in scatter(rng, (284, 100, 368, 128), 10) + scatter(rng, (304, 72, 356, 98), 6)
        for dx, dy in ((0, 0), (3, 1), (1, 3))
    ]
    return PLACE.drawing(
        "decks/highlands/pictures/heather-moor",
        stage.wide_sky("#2e58a0", "#6c94cc", "#c4c0e0", "#fadcd0"),
        stage.billows(
            rng, [(130, 170), (230, 84), (290, 30), (380, 22), (450, 90), (560, 160)], 24, white
        ),
        stage.billows(rng, [(-30, 90), (50, 52), (120, 84), (170, 136), (290, 172)], 19, warm),
        stage.billows(rng, [(370, 172), (480, 122), (550, 62), (610, 56), (670, 90)], 19, warm),
        stage.billows(rng, [(-20, 150), (110, 140), (320, 166), (520, 146), (660, 152)], 12, white),
        stage.wide_ridge(rng, [172, 160, 182, 186, 180, 166, 176], "#7468b0", "#c898d0"),
        path("M0 196H640V360H0Z", fade("#8a4aa0", "#241238")),
        *waves,
        glow(300, 204, 300, "#ffc8c0", 0.5, 0.1),
        ellipse(344, 222, 66, 5, "#30184c", opacity=0.5),
        stage.edge_lit(bole, "#2a1c34", "#e8c8b0"),
        foliage(rng, (274, 102, 394, 130), 14, 17, leaves),
        foliage(rng, (298, 68, 368, 100), 10, 17, leaves),
        dots(berries, "#f2452e", 3.2),
        boulder(rng, 286, 223, 34, 17, Tones("#e8d8e0", "#84769c", "#3c2c58")),
        *(_sprays(rng, left, colour) for colour in ("#2c1444", "#b868c4") for left in (0, 520)),
        birds(rng, (130, 30, 210, 66), 4, "#283060"),
    )


def _black_tarn() -> Drawing:
    rng = Rng(7, "tarn")
    water, rock = oval(320, 168, 218, 54), Tones("#a8bcb0", "#4c6466", "#1e2c38")
    harp = [(262, 178), (286, 150), (330, 162), (372, 142), (392, 176), (334, 194), (330, 162)]
    flash = "M0 -7L1 -1L9 0L1 1L0 7L-1 1L-9 0L-1 -1Z"
    shore = (98, 172), (118, 200), (168, 214), (470, 215), (522, 201), (546, 176), (150, 134)
    return PLACE.drawing(
        "decks/highlands/pictures/black-tarn",
        stage.wide_sky("#6c8c90", "#b4ccc4", "#eef0d4", horizon=100),
        streaks(rng, (0, 10, 640, 60), 7, 220, "#f4f6e4", 0.5),
        stage.peaks(
            rng, [(250, 52), (410, 44), (70, 8), (580, 4)], "#3e5660", "#a4bcb4", "#ffffff"
        ),
        stage.wide_ridge(rng, [84, 100, 108, 106, 108, 98, 80], "#5a7a70", "#7c9680"),
        mist((0, 84, 640, 126), "#dfeadc", 0.55),
        stage.ground(rng, Tones("#7c9680", "#3e5a54", "#121c28"), 128),
        ellipse(320, 169, 226, 58, fade("#30464a", "#b4c8b4")),
        inside(
            water,
            path(water, fade("#03030a", "#090a24", "#10123a")),
            placed(320, 170, glow(0, 0, 190, "#5a50d0", 0.6, 0.14), turn=-9),
            dots(scatter(rng, (100, 114, 540, 222), 220), "#a8b8ff", 0.9, 0.8),
            dots(scatter(rng, (100, 114, 540, 222), 50), "#ffffff", 1.7),
            line(through(harp), "#a8c8ff", 0.6, 0.45),
            *(placed(x, y, glow(0, 0, 15, "#90b8ff"), path(flash, "#ffffff")) for x, y in harp[:6]),
        ),
        *(boulder(rng, x, y, rng.uniform(26, 44), rng.uniform(12, 22), rock) for x, y in shore),
        *(
            pine(rng, x, y, h, Tones("#3c5a58", "#203840", "#14222e"))
            for x, y, h in ((56, 176, 84), (22, 200, 130), (590, 180, 80), (622, 204, 124))
        ),
        stage.tufts(rng, (140, 222, 500, 230), 22, 13, "#1c3036"),
        stage.verge(rng, "#0c141e"),
    )


def _road() -> Drawing:
    """The stand-in for a place that has no picture."""
    rng = Rng(1, "road")
    bends = [(330, 146, 2), (296, 160, 7), (372, 178, 14), (270, 204, 30), (330, 250, 80)]
    road, firs = winding([*bends, (320, 360, 190)]), Tones("#6c8450", "#2c4844", "#1a2a36")
    return PLACE.drawing(
        "spell/picture-place",
        stage.wide_sky("#3a6488", "#94b0b0", "#ffdc9c", horizon=150),
        sun(330, 112, 16, "#ffd888"),
        streaks(rng, (0, 24, 640, 100), 8, 190, "#fff0d0"),
        stage.peaks(rng, [(140, 62), (510, 54)], "#586890", "#d8cca8"),
        stage.wide_ridge(rng, [150, 132, 146, 144, 148, 128, 144], "#748c80", "#b8b880"),
        treeline(rng, [(0, 150), (120, 162), (240, 184)], 17, "#4c6c64"),
        path("M0 150Q130 156 280 196Q470 150 640 152V230H0Z", fade("#8c9c58", "#4d6b45")),
        stage.ground(rng, Tones("#94984e", "#4d6040", "#1a2428"), 204),
        path(road, fade("#fff0c0", "#d0a470", "#4c3c40")),
        inside(road, stage.dapples(rng, (120, 190, 520, 360), 40, 50, "#5c4440", 0.3)),
        *(pine(rng, x, 216, h, firs) for x, h in ((40, 140), (92, 96), (548, 84), (598, 126))),
        stage.edge_lit("M408 222V150h5V222ZM390 156H434l9 7l-9 7H390Z", "#3a2a30", "#ffdc9c"),
        path(data("M408 222l50 26h10l-55 -26Z"), fade(sheer(INK, 0.4), sheer(INK))),
        stage.verge(rng, "#121a20"),
    )


def drawings() -> Iterator[Drawing]:
    yield from (_standing_stones(), _gallows_oak(), _heather_moor(), _black_tarn(), _road())
