"""The two songs that he still knows."""

from game.core.rng import Rng
from game.dev.art.kit.anatomy.profiles import WEATHERED, fist
from game.dev.art.kit.paint import glow, line
from game.dev.art.kit.plates import STILL_LIFE
from game.dev.art.kit.props.music import Ribbon, note
from game.dev.art.kit.scenery import backdrops
from game.dev.art.kit.scenery.sky import rays
from game.dev.art.kit.scenery.weather import AMBER, downpour, drips
from game.dev.art.kit.shading.brush import form, limb
from game.dev.art.kit.shading.studio import glint
from game.dev.art.kit.svg import flipped, placed
from game.dev.art.prelude.town import drinker, street, tankard


def _toast(sleeve: str, pot: str, skin: str) -> str:
    """An arm from the lower left, whose pot reaches x = 0."""
    return (
        tankard(-62, 98, 14, 1.9, pot)
        + limb("-136 150 17, -104 112 14, -84 96 11", sleeve)
        + fist(-66, 96, 8, 1.7, skin)
    )


def _last_orders(rng: Rng) -> list[str]:
    chorus = Ribbon(
        [(-10, 70), (40, 10), (120, 44), (196, 6), (250, 66)], (7, 12, 12, 7), "#ffd878"
    )
    return [
        backdrops.rough_wall(rng, "#300c18", "#c84830"),
        rays(rng, 120, 84, 170, "#ffd890", 0.4),
        glow(120, 84, 90, AMBER, 0.8),
        *(drinker(x, 186, 1.2, "#38101c", 1 if x < 120 else -1) for x in (30, 80, 160, 210)),
        chorus.drawn(8, 1.1),
        placed(
            120,
            0,
            _toast("#3c7850", "#b0b8cc", "#eab48c"),
            flipped(_toast("#3c5898", "#c8843c", WEATHERED)),
        ),
        line("M110 62h0M122 54h0M132 64h0M116 70h0", "#fff8e4", 4.6),
        glint(120, 88, 10),
    ]


def _rain_song(rng: Rng) -> list[str]:
    cloud = (
        "M52 70Q26 70 30 52Q34 38 54 42Q56 16 84 22Q100 0 126 14Q152 2 168 28Q194 24 196 46"
        "Q218 48 214 62Q210 72 192 70Q160 80 130 72Q90 82 52 70Z"
    )
    breath = Ribbon(
        [(-6, 172), (90, 176), (206, 140), (236, 84), (176, 56)], (4, 11, 10, 3), "#78e0ff"
    )
    falling = (52, 104), (82, 124), (108, 100), (132, 128), (158, 104), (44, 138), (180, 116)
    return [
        street(rng, ("#08102c", "#143c78", "#3c8cc4"), 134),
        downpour(rng, (36, 70, 206, 170), 220),
        breath.drawn(0),
        form(
            cloud,
            "#8ca4d8",
            line(
                "M54 42Q70 40 76 52M126 14Q140 22 138 36M168 28Q170 44 156 50M90 56Q106 44 122 56",
                "#dce8ff",
                1.6,
                0.7,
            ),
            depth=9,
        ),
        *(note(x, y, "#78e0ff", 1.45, 10) for x, y in falling),
        drips(
            (68, 92), (96, 88), (140, 90), (110, 134), (66, 142), (184, 86), (156, 130), size=1.5
        ),
    ]


drawings = STILL_LIFE.series("prelude", _last_orders, _rain_song)
