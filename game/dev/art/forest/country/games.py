"""The landmarks of the places where the children eat and play."""

from game.core.rng import Rng
from game.dev.art.forest.country.parts import BUSH, MOSS, clearing, leafage
from game.dev.art.forest.scenes.dens import berries_over_broth, bramble_house
from game.dev.art.forest.scenes.games import LACE_KNOT, stone_with_steps, wrapped_sweet
from game.dev.art.forest.scenes.props import bow
from game.dev.art.kit.landmarks import landmarks
from game.dev.art.kit.paint import INK, Tones, line
from game.dev.art.kit.palette import WOOD
from game.dev.art.kit.props.music import note
from game.dev.art.kit.shading.studio import solid
from game.dev.art.kit.shapes import oval
from game.dev.art.kit.strokes import twine
from game.dev.art.kit.svg import ellipse, placed
from game.dev.art.kit.woods.glade import BARK, Light
from game.dev.art.kit.woods.leaves import GOLD, PINK, fern_clump
from game.dev.art.kit.woods.timber import grown_limbs


def _bramble_den(rng: Rng) -> str:
    turf = Tones("#d0a8e0", "#70609c", "#282c4c")
    return clearing(rng, turf, *bramble_house(rng), scale=0.58)


def _berry_patch(rng: Rng) -> str:
    bushes = "200 216, 440 216, 246 196, 394 196, 290 176, 350 176, 320 204"
    return clearing(rng, MOSS, leafage(rng, bushes, 46, BUSH), *berries_over_broth(rng), scale=0.54)


def _rope_swing(rng: Rng) -> str:
    sunny = Tones("#fff4a0", "#88b848", "#28584c")
    seat = solid("M-44 -3L-34 -14H48L40 -3V7H-44Z", WOOD, line("M-44 -3H40L48 -14", WOOD.dark, 1.6))
    return clearing(
        rng,
        MOSS._replace(light="#f0e890"),
        ellipse(376, 248, 56, 10, "#d8b070", opacity=0.8),
        grown_limbs(
            rng,
            BARK,
            "296 256 1, 250 242 11, 222 200 18",
            "156 254 1, 190 240 10, 208 200 16",
            "220 140 18, 264 84 15, 350 76 11, 420 66 8, 470 70 2",
            "216 248 36, 214 212 25, 222 140 22, 204 80 19, 200 40 14",
            side=-1,
        ),
        twine("M326 70L352 204M392 62L422 194", "#ffe8b0", 4.6),
        placed(386, 206, seat, turn=-9, scale=1.15),
        bow(410, 144, 1.5, 20),
        leafage(rng, "178 66, 452 48, 400 30, 214 32, 340 30, 276 28, 236 56", 46, sunny),
        line("M278 190Q298 208 324 212M290 182Q304 194 322 198", "#fffbe0", 2.4, 0.8),
        fern_clump(176, 258, 40, "#a0e080", BUSH.mid),
    )


def _snare_line(rng: Rng) -> str:
    rust = Tones("#ffe080", "#e07830", "#682834")
    laces = (
        ("M366 66L376 124", "#fff4e0"),
        ("M376 124L386 176", "#f05050"),
        ("M386 176L394 228Q420 240 440 226", "#68d8e8"),
        (oval(322, 236, 72, 20), "#fff4e0"),
    )
    knots = (376, 124, "#f05050"), (386, 176, "#68d8e8"), (394, 226, "#f05050")
    return clearing(
        rng,
        Tones("#f8c878", "#a07444", "#40302c"),
        grown_limbs(
            rng, BARK, "204 246 24, 204 216 15, 194 130 12, 244 52 9, 326 36 6, 368 68 3", side=-1
        ),
        leafage(rng, "182 104, 322 32, 188 60, 274 26, 226 34", 40, rust),
        leafage(rng, "452 176, 462 222, 432 206", 40, rust),
        *(twine(d, colour, 6) for d, colour in laces),
        *(
            placed(x, y, twine("M0 0" + LACE_KNOT, colour, 2.4), scale=1.9)
            for x, y, colour in knots
        ),
        placed(-200, -132, *wrapped_sweet(), scale=1.6),
        *(ellipse(x, 196, 6, 7, "#fff8e0") + ellipse(x - 2, 197, 3, 4, INK) for x in (432, 449)),
    )


def _calling_stone(rng: Rng) -> str:
    light = Light("#e0ffff", "#58b8e0", "#20488c", "#0c1434")
    calls = (244, 112, GOLD), (296, 78, PINK), (350, 100, "#a0ffd0"), (404, 84, GOLD)
    return clearing(
        rng,
        Tones("#a8e0f0", "#4880a8", "#1c3050"),
        placed(16, 0, *stone_with_steps(rng, light)),
        *(note(x, y, colour, 2.8, rng.uniform(-14, 14)) for x, y, colour in calls),
        scale=0.56,
    )


drawings = landmarks("forest", _bramble_den, _berry_patch, _rope_swing, _snare_line, _calling_stone)
