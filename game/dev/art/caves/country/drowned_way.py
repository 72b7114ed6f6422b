"""The Drowned Way's landmarks, in blue rock over brine."""

from game.core.rng import Rng
from game.dev.art.caves.country.parts import crag, crystals, floor, stalagmite, water
from game.dev.art.caves.scenes.drowned_way import CYAN, SALT, rowing_boat, salt_curtain
from game.dev.art.caves.scenes.props import baulk, rings
from game.dev.art.kit.cave.rock import WOOD
from game.dev.art.kit.landmarks import landmarks
from game.dev.art.kit.paint import Tones, fade, glow, lamp, line
from game.dev.art.kit.props.lights import LAMPLIGHT, candle, lantern
from game.dev.art.kit.scenery.water import spray
from game.dev.art.kit.shading.studio import glint, solid
from game.dev.art.kit.shapes import polyline, scatter, through
from game.dev.art.kit.strokes import dots
from game.dev.art.kit.svg import circle, path, placed, rect

_ROCK = Tones("#98e0e8", "#3c809c", "#142c50")
_BRINE = Tones("#d8ffff", "#2ca0c0", "#103058")


def _landing(rng: Rng) -> list[str]:
    return [
        floor(rng, _ROCK),
        crag(rng, "84 108, 94 56, 122 24, 154 28, 178 62, 188 108", _ROCK),
        path("M116 104Q114 56 138 54Q162 58 162 104Z", fade("#060c20", "#103058")),
        water(rng, 104, 120, 80, 23, _BRINE, glow(70, 118, 30, LAMPLIGHT, 0.7, 0.5)),
        baulk((34, 118), (34, 28), 7),
        baulk((35, 50), (52, 33), 3),
        baulk((28, 32), (68, 32), 5),
        *(baulk((x, 138), (x, 122), 5) for x in (24, 56)),
        solid(
            "M24 110H66L60 126H16Z",
            WOOD,
            line("M33 110l-7 16M41 110l-6 16M50 110l-6 16M58 110l-6 16", WOOD.dark, 0.9),
            depth=2,
        ),
        rings(120, 128, (46, 56), 0.14, CYAN),
        placed(120, 130, rowing_boat(), scale=0.72),
        line("M66 101Q50 108 37 92M30 89l8 2M30 94l8 1", "#fff0c8", 1.6),
        lantern(60, 32, 1.05),
    ]


def _glow_grotto(rng: Rng) -> list[str]:
    stars = polyline("42 92, 52 72, 66 80, 70 56"), polyline("128 48, 134 72, 148 64, 158 90")
    return [
        floor(rng, _ROCK),
        crag(
            rng,
            "8 122, 12 66, 44 22, 100 4, 156 22, 188 66, 192 122",
            _ROCK,
            rect(10, 10, 180, 114, fade("#0c1040", "#183890", "#2c90c8")),
            dots(scatter(rng, (24, 24, 176, 108), 70), "#a8f8ff", 1.3),
            glow(98, 60, 44, "#a8ffe8", 0.7),
            path("M112 38A23 23 0 1 0 116 76A20 20 0 0 1 112 38Z", "#f0fff0"),
            *(line(through(figure), CYAN, 0.8) for figure in stars),
            *(lamp(x, y, 2, CYAN) for figure in stars for x, y in figure),
        ),
        water(rng, 100, 124, 62, 13, _BRINE, glow(98, 122, 26, "#ffffff", 0.9, 0.3)),
        *(
            stalagmite(x, y, h, _ROCK)
            for x, y, h in ((36, 132, 32), (166, 132, 40), (154, 137, 20))
        ),
        lamp(48, 134, 2, LAMPLIGHT),
    ]


def _salt_falls(rng: Rng) -> list[str]:
    tiers = (0, -62, 84, 62), (-106, -50, 50, 50), (108, -58, 52, 58)
    upper = (-52, -118, 50, 70), (54, -128, 52, 76), (0, -196, 54, 92)
    return [
        floor(rng, _ROCK),
        crag(rng, "22 120, 36 70, 66 44, 78 8, 122 6, 136 40, 166 66, 180 120", _ROCK),
        water(rng, 100, 126, 76, 16, _BRINE),
        placed(100, 122, *(salt_curtain(rng, *tier) for tier in tiers + upper), scale=0.46),
        spray(rng, (44, 123, 158, 127), 16, 3.4, "#f4ffff"),
        crystals(24, 134, 26, SALT),
        crystals(176, 134, 22, SALT),
        glint(84, 42, 7),
        glint(136, 84, 6),
    ]


def _the_sump(rng: Rng) -> list[str]:
    green = Tones("#a0f0d8", "#348888", "#102c40")
    fangs = (66, 72, 24), (76, 67, 13), (122, 66, 36), (133, 72, 18)
    bubbles = (96, 122, 3), (108, 114, 2.2), (100, 106, 3.6), (88, 113, 1.6)
    return [
        floor(rng, green),
        crag(rng, "10 118, 14 64, 30 18, 62 12, 92 36, 134 42, 172 68, 190 118", green),
        path("M42 114Q46 68 100 64Q154 68 158 114Z", "#04141c"),
        glow(100, 108, 52, "#60ffd8", 1, 0.6),
        water(
            rng,
            100,
            123,
            72,
            20,
            Tones("#d8fff0", "#20b8a0", "#0c3848"),
            glow(100, 116, 46, "#f0fff8", 1, 0.3),
            rings(100, 121, (12, 26, 42, 58), 0.26, "#ffffff"),
        ),
        *(stalagmite(x, y, -h, green) for x, y, h in fangs),
        *(circle(x, y, r, "#ffffff55", stroke="#ffffff", stroke_width=0.8) for x, y, r in bubbles),
        candle(168, 128, 10, 1.1),
    ]


drawings = landmarks("caves", _landing, _glow_grotto, _salt_falls, _the_sump)
