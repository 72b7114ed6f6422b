"""Pictures for the items and songs of decks that bring none of their own."""

from collections.abc import Iterator

from game.core.rng import Rng
from game.dev.art.kit.paint import glow, line
from game.dev.art.kit.palette import BARK, BRASS, IVORY, LEATHER
from game.dev.art.kit.plates import STILL_LIFE
from game.dev.art.kit.props.music import Ribbon, note
from game.dev.art.kit.scenery import backdrops as at
from game.dev.art.kit.scenery.sky import motes, stars
from game.dev.art.kit.shading.inking import symmetric
from game.dev.art.kit.shading.studio import glint, rivet, rod, shadow, solid
from game.dev.art.kit.shapes import Point, oval
from game.dev.art.kit.svg import Drawing, mirrored, path, placed


def _item(rng: Rng) -> list[str]:
    seam = path("M-51 -28V0Q-50 13 0 16Q50 13 51 0V-28", stroke=IVORY.mid, stroke_dasharray="3 2.4")
    strap = solid("M23 -34H35V34L29 40L23 34Z", BARK, depth=1.6)
    satchel = (
        rod("M-52 -20C-60 -96 60 -96 52 -20", BARK, 7),
        placed(22, -30, solid("M-7 0V-26H7V0Z", IVORY), solid(oval(0, -26, 7, 3), IVORY), turn=14),
        solid(
            symmetric("M0 -30L52 -30Q62 10 58 36Q56 50 0 50"), LEATHER, shadow(0, 22, 74), depth=7
        ),
        solid(symmetric("M0 -35L48 -35Q57 -34 57 -22L56 2Q54 19 0 22"), LEATHER, seam),
        mirrored(strap, rod("M21 8H37V22H21ZM29 8V17", BRASS, 2.2), rivet(29, -24, 2, BRASS)),
        line("M0 -16l8 11l-8 11l-8 -11Z", LEATHER.dark, 1.6),
    )
    return [
        at.rough_wall(rng, "#101a2c", "#5888b4"),
        at.table(rng, 140, "#ffd090"),
        shadow(120, 154, 96),
        placed(120, 104, *satchel),
        glint(83, 112, 7),
    ]


def _song(rng: Rng) -> list[str]:
    bends: list[Point] = [(-8, 158), (60, 160), (70, 92), (150, 132), (190, 52), (250, 34)]
    return [
        at.clouded_sky(rng, at.VIOLET),
        stars(rng, (0, 0, 240, 110), 50),
        at.loch(rng, at.VIOLET, 146),
        glow(120, 84, 90, "#e098ff", 0.6),
        Ribbon(bends, (4, 11, 14, 6), "#e0a8ff").drawn(6),
        note(110, 108, "#ffd070", 5, 6),
        motes(rng, (20, 20, 220, 150), 14, "#ffe0a0"),
    ]


def drawings() -> Iterator[Drawing]:
    yield STILL_LIFE.paint("spell/picture-item", _item)
    yield STILL_LIFE.paint("spell/picture-song", _song)
