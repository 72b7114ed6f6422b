"""The Painted Cave's landmarks, in ochre."""

from game.core.rng import Rng
from game.dev.art.cast.minstrel import lute
from game.dev.art.caves.country.parts import crag, floor
from game.dev.art.caves.scenes import paintings
from game.dev.art.caves.scenes.painted_cave import CITRINE, hay_rake, haycock
from game.dev.art.caves.scenes.paintings import CHALK, RUDDLE, SOOT, crawler, handprint
from game.dev.art.caves.scenes.props import bristles, fat_lamp
from game.dev.art.kit.landmarks import landmarks
from game.dev.art.kit.paint import Tones, fade, glow, line
from game.dev.art.kit.shading.studio import glint
from game.dev.art.kit.shapes import data, polar, polyline, scatter
from game.dev.art.kit.strokes import dots
from game.dev.art.kit.svg import flipped, group, path, placed, rect

_OCHRE = Tones("#ffc888", "#c06838", "#58242c")


def _crawlway(rng: Rng) -> list[str]:
    throat = (36, "#280c18"), (28, "#702820"), (20, "#e07830"), (12, "#fff0b0")
    queue = (46, 96, -38), (72, 72, -16), (108, 64, 4), (142, 80, 30)
    return [
        floor(rng, _OCHRE),
        crag(
            rng,
            "12 124, 14 82, 46 44, 96 26, 148 40, 182 80, 186 124",
            _OCHRE,
            rect(10, 30, 180, 96, fade("#ffd8a0", "#e89858"), opacity=0.85),
            *(
                placed(x, y, crawler((RUDDLE, SOOT)[at % 2]), scale=0.74, turn=turn)
                for at, (x, y, turn) in enumerate(queue)
            ),
            dots([polar(100, 120, 44, turn) for turn in range(190, 356, 13)], CHALK, 3.4),
        ),
        *(path(data("M", 100 - r, "120a", r, r, "0 0 1", 2 * r, "0Z"), tone) for r, tone in throat),
        glow(100, 124, 48, "#ffd878", 0.9, 0.3),
        lute(84, 124, 72, 0.5),
    ]


def _hall_of_beasts(rng: Rng) -> list[str]:
    return [
        floor(rng, _OCHRE),
        crag(
            rng,
            "8 124, 4 62, 20 16, 78 12, 128 6, 184 20, 196 70, 192 124",
            _OCHRE,
            rect(10, 10, 180, 116, fade("#f0c488", "#fff0c8", "#f0c488"), opacity=0.92),
            placed(84, 108, paintings.mammoth(), scale=0.64),
            placed(148, 56, flipped(paintings.aurochs()), scale=0.3),
            placed(158, 112, flipped(paintings.great_auk()), scale=0.48),
        ),
        *(fat_lamp(x, 135, 0.8) for x in (54, 146)),
    ]


def _hall_of_hands(rng: Rng) -> list[str]:
    hands = polyline("48 104, 74 100, 100 101, 126 100, 152 104, 58 78, 142 78, 80 74, 120 74")
    return [
        floor(rng, _OCHRE),
        crag(
            rng,
            "16 124, 28 66, 58 22, 100 2, 142 22, 172 66, 184 124",
            _OCHRE,
            rect(20, 10, 160, 116, fade("#d85830", "#a03020"), opacity=0.85),
            glow(100, 44, 44, "#fff0d0"),
            glow(100, 44, 26, "#fff0d0"),
            *(
                handprint(x, y, 0.95, (100 - x) / 4, (CHALK, SOOT, "#f8c058")[at % 3], False)
                for at, (x, y) in enumerate(hands)
            ),
            handprint(100, 45, 0.85, 4, RUDDLE, False),
        ),
        *(fat_lamp(x, 135, 0.7) for x in (56, 144)),
    ]


def _hay_meadow(rng: Rng) -> list[str]:
    rows = []
    for row, colour in enumerate(("#c888a0", "#e8a878", CITRINE.mid, CITRINE.light)):
        stems, ears = "", ""
        for x, y in scatter(rng, (20, 110 + row * 5, 104 - row * 10, 114 + row * 5), 15 - row * 2):
            h, lean = rng.uniform(46, 66) - row * 5, rng.uniform(-7, 5)
            stems += data("M", x, y, "l", lean, -h)
            ears += data("M", x + lean, y - h, "l-3.4 -6 3.4 -11 3 11z")
        rows += [
            line(stems, colour, 1.5),
            path(ears, colour, stroke=CITRINE.dark, stroke_width=0.6),
        ]
    return [
        floor(rng, _OCHRE._replace(light=CITRINE.light, mid="#d89850")),
        bristles(rng, (60, 116, 172, 144), 70, (1, 5), CITRINE.mid),
        group(*rows),
        haycock(rng, 166, 116, 0.55),
        group(haycock(rng, 0, 0, 1), transform="translate(122 128) scale(1.02 1.35)"),
        placed(76, 137, hay_rake(0, 0, -4), scale=0.56),
        glint(106, 76, 7),
        glint(42, 56, 6),
    ]


drawings = landmarks("caves", _crawlway, _hall_of_beasts, _hall_of_hands, _hay_meadow)
