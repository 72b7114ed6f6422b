"""The mine's landmarks, in shale and timber."""

from game.core.rng import Rng
from game.dev.art.caves.country.parts import crag, floor
from game.dev.art.caves.scenes.props import baulk, bristles, cave_fern, held_pick, pit_frame, planks
from game.dev.art.caves.scenes.workings import SUMMER, bait_tin, chalk_window, full_tub, whistle_tag
from game.dev.art.kit.cave.rock import WOOD, dimmed, rubble
from game.dev.art.kit.diorama import flanks, roof
from game.dev.art.kit.landmarks import landmarks
from game.dev.art.kit.paint import INK, Tones, fade, glow, inside, line
from game.dev.art.kit.palette import BRASS, STEEL
from game.dev.art.kit.props.fixtures import sack
from game.dev.art.kit.props.lights import LAMPLIGHT, lantern, pit_lamp
from game.dev.art.kit.shading.studio import glint, rivet, rod, solid
from game.dev.art.kit.shapes import data
from game.dev.art.kit.strokes import dashed
from game.dev.art.kit.svg import ellipse, group, path, placed, rect

_SHALE = Tones("#e8dcd0", "#8c8490", "#342c44")
_COAL = Tones("#98acd8", "#343858", "#100e20")
_SOOT = rect(0, 0, 200, 130, "#1c2038", opacity=0.7)  # for the chalk to show on
_TRODDEN = Tones("#d8a468", "#8c6450", "#3c2c38")


def _lamp_room(rng: Rng) -> list[str]:
    tags = [(x, y) for x in (74, 86, 114, 126) for y in (74, 87, 100)]
    return [
        floor(rng, _TRODDEN),
        path("M30 116H170L178 132H22Z", fade(WOOD.mid, WOOD.light), stroke=WOOD.dark),
        rect(22, 132, 156, 4, WOOD.dark),
        flanks("30 132, 30 56, 174 56, 174 132", 14, dimmed(WOOD, 0.2)),
        planks(rng, (30, 54, 168, 118), 10, WOOD),
        rect(30, 54, 140, 22, fade(INK, "#140f2200"), opacity=0.7),
        rect(65, 64, 70, 46, "#16343c", stroke=WOOD.light, stroke_width=2.4),
        *(rivet(x, y, 4, BRASS) for x, y in tags),
        glow(100, 88, 24, "#c8f0ff", 0.8),
        placed(100, 63, whistle_tag(), scale=0.72, turn=3),
        *(baulk((x, 132), (x, 56), 7) for x in (27, 173)),
        path("M170 18L191 50L180 58Z", WOOD.dark, stroke=INK),
        roof("14 58, 42 18, 170 18, 180 58", Tones("#ffb078", "#b85838", "#582428")),
        baulk((13, 58), (181, 58), 5),
        baulk((41, 18), (171, 18), 4),
        *(baulk((x - 14, 108), (x + 14, 108), 3) for x in (47, 153)),
        *(pit_lamp(x, 74, 0.96) for x in (47, 153)),
        sack(42, 138, 0.5, _TRODDEN),
        glint(104, 82, 6),
    ]


def _adit(rng: Rng) -> list[str]:
    veins = "M30 92l10 -9 8 2 8 -12M146 66l9 7 3 12 11 6M78 40l14 -6 10 4 16 -7"
    return [
        floor(rng, _SHALE),
        crag(
            rng,
            "10 124, 20 78, 52 50, 74 14, 108 6, 140 38, 172 62, 190 124",
            _SHALE,
            line(veins, SUMMER.mid, 4, 0.4),
            line(veins, SUMMER.light, 1.3),
        ),
        path("M62 124L66 54H134L138 124Z", "#58241c"),
        glow(100, 94, 46, "#ff9c30"),
        path("M62 125L90 104H110L138 125Z", fade("#ffe098", "#b87848")),
        glow(100, 92, 22, "#fffbe0"),
        *(
            pit_frame(100, 94 + 32 * far, 40 * far, 74 * far, dimmed(WOOD, 1 - far, "#ffb040"))
            for far in (0.42, 0.68)
        ),
        glow(100, 132, 54, LAMPLIGHT, 0.7, 0.3),
        *(
            baulk((100 - half, y), (100 + half, y), half / 7)
            for y, half in ((110, 9), (116, 13), (124, 17), (133, 22), (143, 27))
        ),
        rod("M96 105L80 147M104 105L120 147", STEEL, 1.5),
        pit_frame(100, 127, 41, 78),
        held_pick(44, 122, 14, 0.42),
        pit_lamp(150, 52, 0.7),
    ]


def _tramway(rng: Rng) -> list[str]:
    def deck(x: float) -> float:
        return 66 + x * 0.31

    legs = 26, 58, 90, 122
    return [
        floor(rng, _SHALE),
        crag(rng, "8 120, 10 60, 24 20, 54 14, 74 52, 92 120", _SHALE),
        path("M24 76V38H56V86Z", INK),
        pit_frame(40, 82, 17, 44),
        *(baulk((x, 132), (x + 32, deck(x + 32) + 5), 3, dimmed(WOOD, 0.3)) for x in legs[:3]),
        *(baulk((x, deck(x) + 3), (x, 134), 5.5) for x in (*legs, 154)),
        baulk((16, deck(16) + 6), (186, deck(186) + 6), 6),
        dashed(data("M16", deck(16) + 2, 186, deck(186) + 2), WOOD.light, 3, 5, 4),
        rod(data("M15", deck(15), 187, deck(187)), STEEL, 1.8),
        placed(112, deck(112) - 1, full_tub(rng), scale=0.58, turn=17),
        rubble(rng, (150, 134, 172, 141), 4, 4, SUMMER),
    ]


def _pony_stall(rng: Rng) -> list[str]:
    side = "M0 132V78Q18 78 32 96V122Z"
    partition = group(
        inside(side, planks(rng, (0, 76, 34, 134), 8, WOOD)),
        rod("M0 78Q18 78 32 96", WOOD, 3),
        baulk((32, 123), (32, 90), 5),
        rivet(32, 88, 4, WOOD),
        baulk((0, 135), (0, 66), 7),
        rivet(0, 64, 5, WOOD),
    )
    straw = Tones("#fff0a8", "#e8b448", "#a06428")
    return [
        floor(rng, _TRODDEN),
        crag(
            rng, "20 120, 24 50, 46 14, 100 8, 154 16, 176 54, 180 120", _SHALE, _SOOT, relief=0.15
        ),
        placed(-60, 12, *chalk_window(), scale=0.5),
        placed(22, 0, partition),
        group(partition, transform="translate(178 0) scale(-1 1)"),
        solid("M46 128Q60 100 100 100Q142 100 156 128Q100 146 46 128Z", straw),
        bristles(rng, (56, 112, 146, 134), 50, (8, 7), straw.dark, 0.7),
        ellipse(100, 116, 26, 7, fade("#784420", straw.mid)),
        bristles(rng, (54, 122, 148, 138), 60, (9, 7), straw.light, 0.8),
        rod("M32 96c-8 17 18 17 10 0", STEEL, 2.4),
        lantern(152, 36, 0.95),
    ]


def _coal_face(rng: Rng) -> list[str]:
    seam = "M58 108L48 74L64 42L100 30L136 42L150 76L140 108L100 114Z"
    return [
        floor(rng, _SHALE),
        crag(rng, "10 124, 14 56, 40 26, 84 8, 134 12, 180 40, 190 124", _COAL, relief=0.9),
        glow(100, 74, 72, "#60e0b0", 0.6),
        line(seam, INK, 5),
        inside(
            seam,
            path(seam, fade("#88b8c0", "#f4f8c8", "#a8d898")),
            path("M40 96Q70 76 98 90Q130 74 160 92V120H40Z", "#58a078"),
            line("M70 48l-4 12M84 40l-4 12M124 46l-4 12M136 62l-4 12M66 70l-4 12", "#ffffff", 1),
            cave_fern(98, 114, 50, -128, -3.6, "#20684c"),
            cave_fern(102, 114, 52, -56, 3.6, "#20684c"),
            cave_fern(97, 114, 78, -102, 2.8, "#0c4434"),
        ),
        line(seam, "#c8f0e0", 1.2),
        baulk((30, 130), (34, 40), 7),
        baulk((20, 42), (56, 36), 6),
        rubble(rng, (52, 120, 148, 128), 12, 9.5, _COAL),
        held_pick(166, 122, -16, 0.55),
        pit_lamp(47, 39, 0.72),
        glint(164, 50, 4, "#c8dcff"),
    ]


def _bait_cabin(rng: Rng) -> list[str]:
    room = "M42 122V76Q44 36 100 34Q156 36 158 76V122"
    colours = "#d85040", "#5890c8", "#e9b84e", "#68a878", "#f0e4c8"
    return [
        floor(rng, _TRODDEN),
        crag(rng, "12 124, 18 70, 48 26, 100 12, 152 26, 182 70, 188 124", _SHALE),
        inside(
            room + "Z",
            path(room, fade("#d8b880", "#fff0c8")),
            rect(40, 88, 120, 26, "#50887c"),
            rect(40, 112, 120, 12, _TRODDEN.mid),
            line(room, INK, 18, 0.25),
        ),
        line(room, "#401c20", 11),
        dashed(room, "#d07048", 9, 6, 1.1),
        baulk((56, 88), (144, 88), 3),
        *(placed(x, 86, bait_tin(0, 0, colours[x % 5], x % 3), scale=0.55) for x in (67, 133)),
        *(baulk((x, 120), (x + splay, 136), 5) for x, splay in ((54, -4), (146, 4))),
        solid("M46 113H154L160 121V125H40V121Z", WOOD, depth=2),
        *(
            placed(58 + at * 21, 118, bait_tin(0, 0, colour, at % 3), scale=0.72)
            for at, colour in enumerate(colours)
        ),
        lantern(100, 38, 1.4),
    ]


drawings = landmarks("caves", _lamp_room, _adit, _tramway, _pony_stall, _coal_face, _bait_cabin)
