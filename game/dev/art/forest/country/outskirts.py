"""The landmarks of the wood's edge and of its ways."""

from game.core.rng import Rng
from game.dev.art.forest.country.parts import (
    BUSH,
    MOSS,
    NEEDLES,
    birch,
    clearing,
    fir_tier,
    leafage,
)
from game.dev.art.forest.scenes.outskirts import charcoal_clamp, crows_nest
from game.dev.art.forest.scenes.ways import oak_on_tiptoe, spotted_doe
from game.dev.art.kit.landmarks import landmarks
from game.dev.art.kit.paint import Tones, fade, glow, halo, inside, line, sheer
from game.dev.art.kit.props.fixtures import cottage
from game.dev.art.kit.shapes import data, winding
from game.dev.art.kit.svg import circle, path, placed, rect
from game.dev.art.kit.woods.glade import BARK, LEAF
from game.dev.art.kit.woods.leaves import GOLD, fern_clump, row, strewn, tall_toadstool
from game.dev.art.kit.woods.timber import course, grown_limbs

_TRACK = fade("#fff0c0", "#e8c080", sheer("#c8a070", 0.2))


def _wood_eaves(rng: Rng) -> str:
    hills = inside(
        "M226 232V110Q250 44 320 44T414 110V232Z",
        rect(220, 40, 200, 150, fade("#c880b8", "#ffb0a0", "#ffe8b8")),
        glow(346, 138, 70, "#fff4d0"),
        circle(346, 138, 17, "#fffbe8"),
        path("M220 176L282 132L330 168L372 150L420 178V240H220Z", "#b070a8"),
        path("M220 186Q270 170 320 198Q370 176 420 190V240H220Z", fade("#784890", MOSS.mid)),
    )
    return clearing(
        rng,
        MOSS,
        hills,
        path(winding([(324, 196, 2), (304, 210, 9), (338, 228, 22), (310, 280, 52)]), _TRACK),
        grown_limbs(
            rng,
            BARK,
            "160 252 1, 200 238 11, 216 190 15",
            "216 120 12, 186 84 9, 172 50 5",
            "220 246 32, 220 208 21, 212 110 20, 256 46 14, 334 30 7",
            side=-1,
        ),
        grown_limbs(
            rng,
            BARK,
            "482 252 1, 440 238 11, 424 190 15",
            "424 120 12, 456 86 9, 468 50 5",
            "420 246 32, 420 208 21, 428 110 20, 386 46 14, 306 30 7",
            side=-1,
        ),
        leafage(rng, "182 74, 458 76, 216 42, 424 42, 270 28, 372 28, 320 26", 46, LEAF),
        fern_clump(178, 256, 44, "#a0e080", BUSH.mid),
        strewn(rng, row(rng, [(250, 200), (330, 232), (420, 200), (480, 140)], 9, 12), 16),
    )


def _charcoal_stack(rng: Rng) -> str:
    puffs = (322, 94, 20), (332, 66, 27), (356, 40, 33), (394, 22, 28), (424, 14, 18)
    smoke = halo("#f0d0c0", "#c8b0b8", sheer("#9888a8", 0.8), sheer("#9888a8"))
    return clearing(
        rng,
        Tones("#e8a868", "#8c6448", "#302c34"),
        *(circle(x, y, r * 1.2, smoke) for x, y, r in puffs[::-1]),
        *charcoal_clamp(rng),
    )


def _lookout_pine(rng: Rng) -> str:
    rungs = "".join(data("M311", y, "l19", rng.uniform(-3, 3)) for y in range(206, 246, 9))
    dusky = Tones("#88b8b8", "#346480", "#14283c")
    saplings = (
        fir_tier(x, 218 - tier * 26, 46 - tier * 11, dusky) for x in (208, 436) for tier in range(3)
    )
    return clearing(
        rng,
        MOSS,
        line("M208 240V210M436 240V210", BARK.dark, 10),
        *saplings,
        grown_limbs(
            rng,
            BARK,
            "276 252 1, 306 242 8, 316 200 8",
            "366 252 1, 334 242 8, 324 200 8",
            "320 248 17, 320 200 13, 320 110 8, 320 20 3",
            side=-1,
        ),
        line(rungs, "#ffe0a0", 3.4),
        *(fir_tier(320, 176 - tier * 27, 108 - tier * 19, NEEDLES) for tier in range(4)),
        fir_tier(320, 20, 32, NEEDLES),
        placed(-160, -40, *crows_nest(), scale=1.5),
    )


def _walking_oak(rng: Rng) -> str:
    return clearing(rng, MOSS, placed(0, 8, *oak_on_tiptoe(rng)), scale=0.53)


def _deer_path(rng: Rng) -> str:
    gold = Tones("#f8f0a0", "#a8c060", "#38644c")
    return clearing(
        rng,
        Tones("#a8e8c8", "#489888", "#1c444c"),
        path(winding([(370, 204, 16), (280, 226, 46), (360, 254, 54), (296, 284, 46)]), _TRACK),
        birch(226, 222, 180, 8, 8),
        birch(424, 224, 180, 8, -6),
        birch(180, 246, 180, 11, -6),
        birch(464, 248, 170, 11, 8),
        leafage(rng, "232 34, 420 38, 174 66, 468 72, 196 44, 446 50", 38, gold),
        placed(-40, 4, *spotted_doe(rng), scale=1.16),
        fern_clump(204, 256, 36, "#88e0b8", BUSH.mid),
    )


def _sunken_lane(rng: Rng) -> str:
    parts = [
        path("M200 232V150Q220 60 320 60T440 150V232Z", halo("#fffbd0", "#e8f098", "#58a858")),
        path("M220 208H420V240H220Z", fade(MOSS.light, MOSS.mid)),
        placed(320, 208, cottage("#fff8e8", "#d86838"), scale=1.4),
        path(winding([(320, 208, 12), (314, 226, 34), (326, 250, 54), (320, 284, 76)]), _TRACK),
    ]
    hoop = "-118 -24, 118 -24, -116 -70, 116 -70, -92 -116, 92 -116, -48 -146, 48 -146, 0 -154"
    deep = Tones("#88d078", "#287850", "#0c3438")
    for size, base, tones in (0.8, 222, LEAF), (1.2, 246, deep):
        boughs = (
            course(
                *(
                    (side * x, y, r)
                    for x, y, r in ((84, 2, 11), (100, -50, 8), (80, -112, 6), (-16, -140, 2))
                )
            )
            for side in (-1, 1)
        )
        arch = leafage(rng, hoop, 34, tones), grown_limbs(rng, BARK, *boughs, side=-1)
        parts.append(placed(320, base, *arch, scale=size))
    return clearing(
        rng,
        MOSS,
        *parts,
        tall_toadstool(196, 262, 34, "#e5533c"),
        glow(320, 230, 70, GOLD, 0.4, 0.3),
    )


drawings = landmarks(
    "forest", _wood_eaves, _charcoal_stack, _lookout_pine, _walking_oak, _deer_path, _sunken_lane
)
