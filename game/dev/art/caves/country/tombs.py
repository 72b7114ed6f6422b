"""The Tombs' landmarks, in green masonry and bone-white dressings."""

from game.core.rng import Rng
from game.dev.art.caves.country.parts import floor
from game.dev.art.caves.scenes.props import baulk
from game.dev.art.caves.scenes.tombs import burial_niche, cantor, unfinished_slab
from game.dev.art.caves.scenes.toys import rocking_horse, small_toys
from game.dev.art.kit.cave.rock import BONE, WOOD, rubble
from game.dev.art.kit.diorama import wall
from game.dev.art.kit.landmarks import landmarks
from game.dev.art.kit.paint import INK, Tones, across, fade, glow, line
from game.dev.art.kit.palette import BRASS
from game.dev.art.kit.props.lights import LAMPLIGHT, candle
from game.dev.art.kit.shading.studio import rivet, rod, solid
from game.dev.art.kit.shapes import data, oval
from game.dev.art.kit.svg import ellipse, path, placed, rect

_GREEN = Tones("#b0e0c0", "#4c8c78", "#18343c")
_PAVING = Tones("#c8c8a0", "#688070", "#243038")
_RECESS = "#102830", "#286058", "#68b898"


def _lych_stair(rng: Rng) -> list[str]:
    steps = []
    for at in range(8):
        half, y = 17 + at * 4.6, 62 + at * 9.4
        tread = data("M", 103 - half, y, "h", half * 2 - 6, "l3 4h", -half * 2, "Z")
        steps += [
            rect(100 - half, y + 4, half * 2, 6, across(BONE.mid, BONE.dark), stroke=BONE.dark),
            path(tread, across("#fff8e0", BONE.light, BONE.mid)),
        ]
    return [
        floor(rng, _PAVING),
        wall(
            rng, "32 126, 32 92, 66 66, 66 38, 100 12, 134 38, 134 66, 168 92, 168 126", 10, _GREEN
        ),
        burial_niche(100, 63, 32, 42, "#c860b0", "#ffb8a0", "#fff4d0"),
        path("M90 62V53H88V50H112V53H110V62ZM93 50V41h2V50ZM105 50V41h2V50Z", "#703860"),
        *steps,
        glow(100, 68, 34, "#ffc0c0", 0.55),
        *(
            candle(100 + side * out, y, 9, 1.05)
            for out, y in ((27, 86), (42, 110), (57, 136))
            for side in (-1, 1)
        ),
    ]


def _toy_gallery(rng: Rng) -> list[str]:
    spots = (36, 80), (160, 80), (36, 116), (160, 116)
    return [
        floor(rng, _PAVING),
        wall(
            rng, "16 124, 16 48, 36 34, 56 48, 98 14, 140 48, 160 34, 180 48, 180 124", 10, _GREEN
        ),
        *(burial_niche(x, y, 25, 31, *_RECESS) for x, y in spots),
        *(
            placed(x, y - 2, toy, scale=0.56)
            for (x, y), toy in zip(spots, small_toys(), strict=False)
        ),
        burial_niche(98, 122, 72, 92, *_RECESS),
        glow(98, 86, 44, "#f8f0b8", 0.7),
        solid("M54 120H142L148 129V135H48V129Z", BONE, line("M48 129H148", BONE.dark), depth=2),
        placed(99, 127, rocking_horse(), scale=0.66),
        candle(160, 138, 10),
        candle(38, 138, 7),
    ]


def _ossuary(rng: Rng) -> list[str]:
    dome = "20 124, 20 70, 32 40, 60 21, 98 15, 136 21, 164 40, 176 70, 176 124, 130 112, 66 112"
    ribs = "".join(
        data("M98 16Q", 98 + out * 0.9, 22, 98 + out, 56 + abs(out) / 5)
        for out in (-76, -48, -16, 16, 48, 76)
    )
    seats = (
        (0, 110, "#c84848"),
        *((side * 32, 114, sash) for side, sash in ((-1, "#6080c8"), (1, "#e9b84e"))),
        *((side * 63, 126, sash) for side, sash in ((-1, "#a868b0"), (1, "#d88040"))),
    )
    return [
        floor(rng, _PAVING),
        wall(rng, dome, 10, _GREEN),
        rod(ribs, BRASS, 1.8),
        rivet(98, 13, 5, BRASS),
        ellipse(98, 131, 40, 10, "none", stroke=BRASS.mid, stroke_width=1.4),
        *(
            placed(
                98 + out,
                base,
                burial_niche(0, 0, 44, 106, "#0c2028", "#1c4c48"),
                glow(0, -70, 26, BRASS.mid),
                rect(-25, -5, 50, 9, fade(*BONE)),
                placed(0, -4, cantor(sash, rng.uniform(-12, 12))),
                scale=0.58 + abs(out) / 700,
            )
            for out, base, sash in seats
        ),
        glow(98, 131, 44, LAMPLIGHT, 0.7, 0.3),
        candle(98, 133, 9, 1.2),
    ]


def _ninth_grave(rng: Rng) -> list[str]:
    return [
        floor(rng, _PAVING),
        wall(
            rng, "22 122, 22 46, 64 14, 100 40, 100 62, 120 62, 120 96, 150 96, 150 122", 10, _GREEN
        ),
        burial_niche(62, 121, 46, 86, "#080818", "#1c2840", "#506888"),
        solid("M44 121V104L48 99H76L80 104V121Z", _PAVING, depth=2),
        path(oval(134, 131, 40, 6), INK, opacity=0.4),
        placed(128, 132, unfinished_slab(), scale=0.7, turn=5),
        rubble(rng, (86, 132, 170, 140), 9, 3.4, BONE),
        baulk((44, 135), (68, 139), 3),
        solid("M32 127Q40 124 46 128L44 140Q38 143 30 139Z", WOOD, depth=2),
        candle(88, 132, 11, 1.2),
    ]


drawings = landmarks("caves", _lych_stair, _toy_gallery, _ossuary, _ninth_grave)
