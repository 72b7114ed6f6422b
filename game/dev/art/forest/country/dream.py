"""The landmarks of the places that Wren is dreaming hardest."""

from game.core.rng import Rng
from game.dev.art.forest.country.parts import BUSH, MOSS, clearing, leafage
from game.dev.art.forest.scenes.dream import fair_stalls, reflecting_pool, roundabout
from game.dev.art.forest.scenes.heart import nest_of_lullabies, rooted_chair
from game.dev.art.forest.scenes.props import bow
from game.dev.art.kit.landmarks import landmarks
from game.dev.art.kit.paint import Tones, fade, glow, halo, line, sheer
from game.dev.art.kit.shapes import data, oval, polar, rounded, through
from game.dev.art.kit.svg import path, placed
from game.dev.art.kit.woods.glade import BARK, LEAF, Light
from game.dev.art.kit.woods.leaves import GOLD, fern_clump, strewn, tall_toadstool
from game.dev.art.kit.woods.timber import course, grown_limbs

_ONE_TREE = Tones("#fff4d8", "#a09488", "#484058")


def _fairy_ring(rng: Rng) -> str:
    ring = sorted((polar(0, 0, 1, at * 40 + 110) for at in range(9)), key=lambda at: at[1])
    caps = [
        tall_toadstool(
            320 + x * 126,
            232 + y * 32,
            62 + 52 * x * x - y * 32,
            rng.choice(("#f04868", "#ff78a0")),
            x * 9,
        )
        for x, y in ring
    ]
    turns = (polar(0, 0, 24 + at * 3, at * 50) for at in range(22))
    whirl = [(320 + x, 226 - at * 9.4 + y * 0.24) for at, (x, y) in enumerate(turns)]
    return clearing(
        rng,
        Tones("#d0b0ff", "#7060c0", "#282860"),
        glow(320, 232, 120, "#a0ffd8", 0.9, 0.3),
        line(oval(320, 232, 126, 32), "#a0ffd8", 6, 0.8),
        *caps[:5],
        line(through(rounded(whirl, 2)), "#fff0c0", 3, 0.9),
        strewn(rng, whirl[6:], 19),
        *caps[5:],
    )


def _mirror_pool(rng: Rng) -> str:
    light = Light("#e8f8ff", "#80b0d0", "#2c5074", "#0c1830")
    willow = Tones("#d8f8e0", "#68b0a0", "#24546c")
    strands = "".join(
        data("M", x, "56q-7 30 -4", round(abs(x - 330) * 0.4 + rng.uniform(36, 66)))
        for x in range(176, 420, 13)
    )
    return clearing(
        rng,
        Tones("#a8d8e0", "#508898", "#1c3850"),
        grown_limbs(
            rng,
            BARK,
            "206 130 9, 260 70 7, 370 50 3",
            "196 214 24, 200 170 15, 212 100 13, 240 40 8",
            side=-1,
        ),
        placed(28, 42, *reflecting_pool(rng, light), scale=0.92),
        line(strands, willow.mid, 7),
        path(
            strands,
            stroke=willow.light,
            stroke_width=4,
            stroke_dasharray="9 9",
            stroke_linecap="round",
        ),
        leafage(rng, "196 58, 388 50, 340 34, 236 34, 288 30", 42, willow),
    )


def _fairground(rng: Rng) -> str:
    return clearing(
        rng,
        Tones("#ffc0b0", "#a86080", "#40284c"),
        placed(70, 44, *fair_stalls(), scale=0.78),
        *roundabout(),
        scale=0.54,
    )


def _heartwood(rng: Rng) -> str:
    bark = Tones("#ffc0a8", "#b84858", "#501840")
    heart = (30, 246, 27), (22, 212, 13), (118, 136, 22), (126, 52, 18), (46, 26, 11), (0, 84, 2)
    root = (124, 256, 1), (66, 244, 8), (30, 216, 11)
    trunks = (
        grown_limbs(
            rng,
            bark,
            *(course(*((320 + side * x, y, r) for x, y, r in limb)) for limb in (root, heart)),
            side=-1,
        )
        for side in (-1, 1)
    )
    return clearing(
        rng,
        Tones("#ffa8a0", "#a04868", "#401c3c"),
        leafage(
            rng,
            "186 110, 454 110, 184 62, 456 62, 220 28, 420 28, 268 22, 372 22",
            38,
            Tones("#ffb8c0", "#c84078", "#501848"),
        ),
        path(
            "M320 226C170 140 190 30 280 40L320 76L360 40C450 30 470 140 320 226Z",
            halo("#fffbe8", "#ffd0a8", "#f86880"),
        ),
        *trunks,
        strewn(rng, [(296, 120), (340, 106), (324, 156), (356, 140)], 19, ("#d83058", "#a02850")),
        *(fern_clump(x, 250, 42, "#ff98a0", "#802850") for x in (204, 436)),
    )


def _nest_tree(rng: Rng) -> str:
    return clearing(
        rng,
        MOSS,
        leafage(rng, "226 110, 414 110, 214 70, 426 70, 256 46, 384 46, 260 90, 380 90", 42, BUSH),
        *rooted_chair(rng),
        leafage(rng, "222 50, 418 50, 190 84, 450 84", 30, LEAF),
        bow(384, 148, 1.4),
        *(fern_clump(x, 256, 40, "#a0e080", BUSH.mid) for x in (204, 438)),
        scale=0.53,
    )


def _wrens_nest(rng: Rng) -> str:
    night = Tones("#98a8f0", "#44509c", "#181c48")
    return clearing(
        rng,
        MOSS,
        grown_limbs(
            rng,
            _ONE_TREE,
            "310 240 16, 214 214 13, 186 150 8, 180 100 3",
            "330 240 16, 426 214 13, 454 150 8, 460 100 3",
            "320 256 54, 320 236 38, 320 200 40",
            side=-1,
        ),
        leafage(
            rng,
            "198 140, 442 140, 204 96, 436 96, 246 58, 394 58, 320 48, 270 116, 370 116",
            46,
            night,
        ),
        path("M304 78H336L420 160H220Z", fade(sheer(GOLD, 0.6), sheer(GOLD))),
        glow(320, 50, 52, GOLD, 0.9),
        path("M311 46A15 15 0 1 1 329 46L336 82H304Z", "#fff8d8", stroke="#c8903c", stroke_width=4),
        placed(0, -12, *nest_of_lullabies(rng)),
        scale=0.54,
    )


drawings = landmarks(
    "forest", _fairy_ring, _mirror_pool, _fairground, _heartwood, _nest_tree, _wrens_nest
)
