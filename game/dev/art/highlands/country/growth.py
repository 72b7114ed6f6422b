"""What grows and lies between the roads. The late ones have been remembered back to life."""

from game.core.rng import Rng
from game.dev.art.kit.diorama import (
    TURF,
    bush,
    cast_shadow,
    crown,
    fir,
    stone,
    sward,
    wall,
)
from game.dev.art.kit.landmarks import props
from game.dev.art.kit.paint import Tones
from game.dev.art.kit.palette import BARK
from game.dev.art.kit.props.fixtures import sheep, twigs
from game.dev.art.kit.scenery.plants import spikes
from game.dev.art.kit.shading.studio import solid
from game.dev.art.kit.shapes import scatter
from game.dev.art.kit.strokes import dots, tube

HEATHER = Tones("#f0a8e4", "#a858b0", "#48246c")
PINE = Tones("#8cb484", "#3c7060", "#183440")
ROWAN = Tones("#d8d868", "#62903c", "#203c34")
_WEATHERED = Tones("#c4c8cc", "#808898", "#3c4260")
_AT_FOOT = 14, 52, 46, 57


def _pine(_: Rng) -> str:
    return fir(30, 54, 50, PINE)


def _pines(_: Rng) -> str:
    return fir(36, 49, 44, PINE) + fir(18, 53, 34, PINE) + fir(41, 55, 24, PINE)


def _boulders(rng: Rng) -> str:
    return stone(rng, 27, 51, 28, 22, _WEATHERED) + stone(rng, 42, 54, 13, 9, _WEATHERED)


def _heather(rng: Rng) -> str:
    faded = Tones("#b8a4c8", "#7c6498", "#3c3460")
    return bush(rng, 24, 50, 14, faded, "#d8cce4") + bush(rng, 37, 54, 11, faded, "#d8cce4")


def _dyke(rng: Rng) -> list[str]:
    return [
        cast_shadow(26, 53, 17),
        wall(rng, "6 53, 7 37, 26 36, 27 42, 35 43, 37 53", 6, _WEATHERED, course=5),
        stone(rng, 46, 55, 10, 6, _WEATHERED),
    ]


def _thorn(rng: Rng) -> str:
    boughs = twigs(rng, (27, 54, 3), -85, 42, 2) + twigs(rng, (27, 44, 2), -130, 24, 1)
    return cast_shadow(28, 54, 11) + solid(
        boughs, Tones("#8c8088", "#54444c", "#302838"), depth=0.5
    )


def _cairn(rng: Rng) -> list[str]:
    courses = (54, 26), (46, 20), (39, 14), (33, 8)
    return [stone(rng, 30, y, w, 10, _WEATHERED) for y, w in courses]


def _late_rowan(rng: Rng) -> list[str]:
    return [
        cast_shadow(30, 54, 14),
        solid(tube("29 54 3, 31 42 2, 29 26 2"), BARK, depth=1),
        crown(rng, 30, 24, 23, ROWAN),
        dots(scatter(rng, (14, 14, 46, 32), 14), "#f8583c", 2.4),
    ]


def _late_gorse(rng: Rng) -> str:
    return bush(rng, 24, 50, 16, ROWAN, "#ffe040") + bush(rng, 38, 55, 12, HEATHER, "#ffd0f0")


def _late_ewe(rng: Rng) -> list[str]:
    return [
        cast_shadow(27, 53, 16),
        sheep(22, 51, 0.62),
        sheep(45, 56, 0.36, -1),
        sward(rng, TURF, _AT_FOOT, 4),
    ]


def _late_foxgloves(rng: Rng) -> list[str]:
    return [
        spikes(rng, (18, 50, 40, 54), 9, 36, "#8c3070", ("#f890d0", "#e068c0")),
        bush(rng, 30, 55, 10, ROWAN),
    ]


drawings = props(
    "highlands",
    _pine,
    _pines,
    _boulders,
    _heather,
    _dyke,
    _thorn,
    _cairn,
    _late_rowan,
    _late_gorse,
    _late_ewe,
    _late_foxgloves,
)
