"""The mill, and the rooms where the harvest was kept."""

from collections.abc import Iterator

from game.core.rng import Rng
from game.dev.art.kit.paint import INK, Tones, across, fade, glow, halo, line, mix, sheer
from game.dev.art.kit.plates import PLACE
from game.dev.art.kit.props.fixtures import masonry, sack, spoked_wheel, timber, twigs
from game.dev.art.kit.props.lights import lantern
from game.dev.art.kit.scenery import stage
from game.dev.art.kit.scenery.plants import foliage
from game.dev.art.kit.scenery.sky import birds, mist, sun
from game.dev.art.kit.shapes import data, oval, scatter
from game.dev.art.kit.strokes import bough, dashed, dots
from game.dev.art.kit.svg import Drawing, circle, ellipse, group, path, placed, rect

_LINEN = Tones("#fff0d0", "#c0a080", "#584040")


def _mill_yard() -> Drawing:
    rng = Rng(2, "yard")
    wood, autumn = Tones("#f0c080", "#7a4a30", "#281820"), Tones("#ffd070", "#d0702c", "#6c2c2c")
    wall = "M296 220V104L374 36L452 104V142H506V220Z"
    cloud = Tones("#fff8e0", "#e8e4c8", "#c0ccb8")
    return PLACE.drawing(
        "decks/highlands/pictures/mill-yard",
        stage.wide_sky("#4c7c8c", "#a0c0b0", "#fce8b8"),
        sun(190, 36, 13, "#fff0c0"),
        stage.billows(rng, [(380, 110), (490, 60), (570, 40), (660, 70)], 17, cloud),
        stage.wide_ridge(rng, [128, 112, 146, 160, 150, 126, 136], "#7c9c98", "#dcd8ac"),
        stage.billows(
            rng, [(-9, 168), (200, 186), (650, 168)], 9, Tones("#f0d090", "#c0a070", "#888860")
        ),
        stage.ground(rng, Tones("#b09858", "#64543c", "#201a20"), 206),
        *(
            stage.edge_lit(
                bough([(x, 216, 7), (x + 4, 186, 4), (x - 4, 130, 2)]), wood.dark, wood.mid
            )
            + foliage(rng, (x - 30, 112, x + 30, 168), 9, 24, autumn)
            for x in (40, 596)
        ),
        rect(414, 40, 16, 44, across("#b8a890", "#484050")),
        masonry(rng, wall, (296, 36, 506, 220), Tones("#fff0c8", "#a89884", "#403848")),
        path("M300 104L374 38L448 104Z", fade("#a89078", "#ecdab4")),
        timber(
            "M298 104H450M374 42V62M336 74V104M412 74V104M340 104l20 -18M408 104l-20 -18", 4, wood
        ),
        stage.edge_lit("M280 110L374 22L468 110l-10 5L374 40L290 115Z", "#4c2c38", "#f0b078"),
        stage.edge_lit("M452 118L520 146v7H452Z", "#4c2c38", "#f0b078"),
        path("M364 92V72a10 10 0 0 1 20 0V92ZM412 124h20v24h-20ZM468 168h18v18h-18Z", "#ffc860"),
        line("M374 62V92M364 78h20M422 124v24M412 136h20M477 168v18M468 177h18", wood.dark, 1.8),
        path("M406 220V182a16 16 0 0 1 32 0V220Z", fade("#2c5058", "#182430"), stroke=wood.dark),
        timber("M96 84V214M172 78V214M96 146L172 86M96 146H172L96 208", 5, wood),
        timber("M-6 82L268 68", 11, wood),
        path(oval(280, 218, 136, 9), fade("#284c58", "#88c0c0")),
        circle(296, 148, 72, INK, opacity=0.35),
        dashed(oval(284, 146, 70, 70), wood.dark, 20, 5, 13.3),
        spoked_wheel(291, 146, 60, 8, Tones(wood.mid, wood.dark, INK)),
        spoked_wheel(282, 146, 63, 8, wood),
        dashed(oval(282, 146, 63, 63), wood.dark, 2, 2, 14.5),
        circle(282, 146, 36, "none", stroke=wood.mid, stroke_width=4),
        *(
            path(
                bough([(x, y, 4), (x + 1, y + 9, 3), (x - 1, y + h, 0.3)]),
                fade("#8cac50", "#34502c"),
            )
            for x, y, h in (
                (246, 94, 26),
                (254, 88, 38),
                (264, 85, 18),
                (318, 94, 24),
                (222, 140, 30),
            )
        ),
        rect(190, 216, 190, 11, fade("#386068", "#88b8b4"), rx=5),
        stage.dapples(rng, (170, 216, 390, 226), 12, 30, "#fff8e0", 0.6),
        sack(462, 224, 0.7, _LINEN),
        sack(486, 225, 0.6, _LINEN, 12),
        birds(rng, (470, 16, 560, 50), 4, "#34404c"),
        dots(scatter(rng, (0, 226, 640, 330), 70), "#e08c38", 2.4, 0.55),
        stage.tufts(rng, (0, 220, 640, 233), 26, 11, "#403c28"),
        stage.verge(rng, "#16121a"),
    )


def gear(x: float, y: float, r: float, tones: Tones) -> str:
    cogs = round(r / 2.4)
    pitch = 6.2832 * r * 1.14 / cogs
    teeth = oval(x, y, r * 1.14, r * 1.14)
    return group(
        group(
            dashed(teeth, tones.light, r * 0.2, pitch / 2, pitch / 2), transform="translate(0 -1)"
        ),
        dashed(teeth, mix(tones.mid, tones.dark, 0.4), r * 0.2, pitch / 2, pitch / 2),
        spoked_wheel(x, y, r, 6, tones),
        dashed(oval(x, y, r, r), tones.dark, 2, 2, pitch),
    )


def _mill_loft() -> Drawing:
    rng = Rng(3, "loft")
    wood, oak = Tones("#b87840", "#50301e", "#24141a"), Tones("#d89048", "#50281c", "#1c0e12")
    boards = "".join(f"M{x} 0V215" for x in range(6, 640, 19))
    return PLACE.drawing(
        "decks/highlands/pictures/mill-loft",
        rect(0, 0, 640, 216, across("#2c1a1c", "#6c4428", "#a87038", "#6c4428", "#2c1a1c")),
        line(boards, wood.dark, 1.2, 0.5),
        glow(320, 110, 220, "#ffd888", 0.9),
        stage.flagstones(rng, Tones("#9c6c40", "#543424", "#1c1218"), joints=0),
        path("M0 0H250L0 170ZM640 0H390L640 170Z", "#20121a"),
        line("M0 120L176 0M0 70L104 0M640 120L464 0M640 70L536 0", wood.mid, 7),
        timber("M-8 176L256 -4M648 176L384 -4M96 110V218M544 110V218", 14, wood),
        glow(232, 74, 84, "#fff0c0"),
        circle(232, 74, 27, "#fffbe8", stroke=wood.dark, stroke_width=6),
        line("M205 74H259M232 47V101", wood.dark, 2.6),
        timber("M330 0V216M290 216L330 160L370 216", 12, wood),
        gear(424, 76, 33, oak),
        gear(330, 130, 62, oak),
        gear(428, 184, 28, oak),
        stage.beam("M212 90L250 54L540 250H330Z", "#fff0c0", 0.34),
        stage.beam("M216 92L228 78L400 250H350ZM236 70L250 58L520 250H450Z", "#fff8e0", 0.3),
        glow(410, 238, 140, "#ffe8b0", 0.6, 0.16),
        line("M168 58V128", "#d0a870", 1.6),
        sack(168, 164, 0.9, _LINEN),
        *(
            sack(x, y, size, _LINEN, turn)
            for x, y, size, turn in (
                (206, 218, 1.1, -6),
                (240, 224, 1.25, 5),
                (176, 224, 0.95, -10),
                (50, 224, 1.2, 4),
                (490, 223, 1.15, 6),
                (590, 224, 1.1, -5),
            )
        ),
        path(
            "M250 226Q268 222 278 212Q290 223 318 227Q284 231 250 226Z", fade("#fffaec", "#d8bc98")
        ),
        *(
            dots(scatter(rng, (x - 34, y - 30, x + 44, y + 30), 36), "#fffaec", size, 0.75)
            for x, y, size in ((272, 104, 1.1), (320, 144, 1.7), (372, 180, 1.2), (420, 204, 1.5))
        ),
    )


def _jar(x: float, base: float, h: float, colour: str) -> str:
    glass = "M-5 -20H5V-17Q9 -16 9 -12V-2Q9 0 6 0H-6Q-9 0 -9 -2V-12Q-9 -16 -5 -17Z"
    return placed(
        x,
        base,
        glow(0, -9, 22, colour, 0.4),
        path(glass, across(mix(colour, "#ffffff", 0.35), colour, mix(colour, INK, 0.6))),
        path("M-6 -22H6L7 -17H-7Z", "#d8c0a0"),
        line("M-6 -12V-4", "#ffffff", 1.2, 0.6),
        scale=h / 22,
    )


def _barrel(x: float, base: float, scale: float) -> str:
    staves = path("M-16 0Q-23 -22 -16 -44H16Q23 -22 16 0Z", across("#a87850", "#5c3830", "#20141c"))
    seams = line("M-7 0Q-11 -22 -7 -44M6 0Q10 -22 6 -44", "#20141c", 0.8)
    hoops = line("M-18 -9Q0 -6 18 -9M-18 -35Q0 -32 18 -35", "#28303c", 3)
    return placed(x, base, staves, seams, hoops, ellipse(0, -44, 16, 3, "#b08c64"), scale=scale)


def _root_cellar() -> Drawing:
    rng = Rng(5, "cellar")
    wood, day = Tones("#d0c898", "#5c4434", "#261a1c"), "#dcf4c8"
    vault = "M50 216C50 70 170 26 320 26S590 70 590 216"
    rungs = "".join(data("M", 303 - at, 52 + at * 19, "h", 34 + at * 2) for at in range(9))
    roots = ""
    for x in (14, 70, 126, 178, 232, 404, 456, 510, 566, 624):
        reach = 70 + abs(x - 320) * 0.3
        for half, share in ((8, 1.0), (4, 0.75), (2, 1.15)):
            start = x + rng.uniform(-20, 20)
            knots = [
                (start + rng.uniform(-11, 11), reach * share * at / 5 - 6, half * (1 - at / 5.2))
                for at in range(6)
            ]
            roots += bough(knots, 1) + twigs(rng, knots[3], rng.uniform(55, 125), 30, 0)
    preserves = "#f2a03c", "#d8404c", "#8cc050", "#a860c8", "#f0d060"
    return PLACE.drawing(
        "decks/highlands/pictures/root-cellar",
        rect(0, 0, 640, 216, fade("#241820", "#34221e")),
        dots(scatter(rng, (0, 0, 640, 216), 130), "#54382c", 5, 0.6),
        masonry(rng, vault, (50, 26, 590, 216), Tones("#789070", "#3c4840", "#161a20"), 14),
        path(vault, halo(sheer(INK), sheer(INK, 0.1), sheer(INK, 0.55))),
        dashed(vault, "#54483e", 15, 17, 2),
        stage.ground(rng, Tones("#5c5440", "#342a28", "#141018"), 214),
        glow(320, 110, 170, "#a8d8a0", 0.5),
        timber("M150 140H268M150 182H268M372 140H490M372 182H490", 4, wood),
        timber("M154 134V218M264 134V218M376 134V218M486 134V218", 4, wood),
        *(
            _jar(left + at * 24, y, rng.uniform(20, 30), rng.choice(preserves))
            for left in (173, 395)
            for y in (137, 179)
            for at in range(4)
        ),
        stage.edge_lit(roots, fade("#4c3024", "#8c6844"), "#c0ac78", (0.9, 0.4)),
        glow(320, 30, 110, day, 0.8),
        path("M274 12H366L354 46H286Z", fade("#ffffff", day), stroke=wood.dark, stroke_width=5),
        stage.tufts(rng, (292, 42, 350, 44), 6, 12, "#6ca050"),
        stage.beam("M284 44H356L410 240H230Z", day, 0.65),
        glow(320, 230, 130, day, 0.7, 0.16),
        timber("M304 28L293 224M336 28L347 224" + rungs, 4, wood),
        dots(scatter(rng, (268, 60, 372, 210), 44), "#f4ffe8", 1.2, 0.7),
        _barrel(108, 224, 1.25),
        _barrel(536, 224, 1.3),
        _barrel(580, 226, 0.9),
        lantern(536, 135, 1.1),
        *(sack(x, 224, 0.8, Tones("#c8b080", "#806444", "#302424")) for x in (190, 222, 452)),
        *(
            path("M0 0q7 -9 12 -1q-1 6 -12 1", "#c8687c", transform=f"translate({x} 225)")
            for x in (240, 252, 396, 410, 421)
        ),
        mist((0, 200, 640, 240), "#6c8c70", 0.15),
    )


def drawings() -> Iterator[Drawing]:
    yield from (_mill_yard(), _mill_loft(), _root_cellar())
