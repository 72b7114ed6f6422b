"""What stands between the town's streets. The late ones come out with the morning."""

from game.core.rng import Rng
from game.dev.art.kit.diorama import LAMP, TURF, bush, cast_shadow, crown, dwelling, sward
from game.dev.art.kit.landmarks import props
from game.dev.art.kit.paint import Tones, glow, line
from game.dev.art.kit.palette import BARK, BRASS, IRON, IVORY, SCARLET, WOOD
from game.dev.art.kit.props.fixtures import sack, spoked_wheel
from game.dev.art.kit.props.lights import lantern
from game.dev.art.kit.shading.studio import rod, solid
from game.dev.art.kit.shapes import oval
from game.dev.art.kit.strokes import dashed, tube
from game.dev.art.kit.svg import circle, path, placed
from game.dev.art.prelude.streets import cask

PLASTER = Tones("#fff0d0", "#d0b498", "#605070")
TILES = Tones("#d88c70", "#90484c", "#402438")
SLATES = Tones("#a8b8e8", "#4c5c9c", "#202450")
LEAVES = Tones("#90c088", "#3c7864", "#183444")
_IN_SHADE = Tones("#c8c0c8", "#948ca4", "#444064")


def _tiled_house(_: Rng) -> str:
    return dwelling(28, 54, 1, _IN_SHADE, TILES)


def _slated_house(_: Rng) -> str:
    return dwelling(28, 54, 0.95, _IN_SHADE, SLATES)


def _lamp_post(_: Rng) -> list[str]:
    return [
        glow(32, 53, 22, LAMP, 0.6, 0.3),
        rod("M24 54V12q0 -5 9 -3M21 54h6", IRON, 2.2),
        lantern(33, 9, 0.5),
    ]


def _casks(_: Rng) -> list[str]:
    return [
        cast_shadow(28, 53, 15),
        placed(22, 52, cask(0, 0), scale=0.75),
        placed(37, 55, cask(0, 0), scale=0.62),
    ]


def _lime_tree(rng: Rng) -> list[str]:
    bole = solid(tube("30 54 3.4, 30 44 2.2, 30 26 2"), BARK, depth=1)
    return [cast_shadow(30, 54, 14), bole, crown(rng, 30, 25, 24, LEAVES)]


def _hedge(rng: Rng) -> str:
    return bush(rng, 21, 51, 14, LEAVES) + bush(rng, 37, 54, 14, LEAVES)


def _handcart(_: Rng) -> list[str]:
    return [
        cast_shadow(28, 54, 16),
        sack(24, 40, 0.36, _IN_SHADE),
        rod("M38 43L55 50M40 44V53", BARK, 1.8),
        solid("M10 35L40 38V46L12 44Z", BARK, depth=1),
        spoked_wheel(23, 47, 7.5, 6, WOOD),
    ]


def _late_cockerel(_: Rng) -> list[str]:
    tail = tube("25 27 3, 18 15 2.6, 11 20 .4", "25 28 3, 17 22 2.4, 12 29 .4")
    return [
        cast_shadow(30, 54, 14),
        rod("M14 54V40M30 55V38M46 54V40M10 44H50", WOOD, 2.4),
        line("M29 32v6M32 32v6", BRASS.mid, 1.2),
        solid(tail, LEAVES, depth=0.6),
        path("M33 14q0 -6 3 -3q3 -3 3 3ZM38 17q3 5 -1 5Z", SCARLET.mid),
        solid(
            "M22 25Q30 26 33 15Q37 11 39 15L43 15L39 18Q42 33 30 34Q23 33 22 25Z",
            Tones("#ffd890", "#d8782c", "#6c2c20"),
            depth=1.4,
        ),
    ]


def _late_washing(_: Rng) -> list[str]:
    return [
        cast_shadow(28, 54, 17),
        rod("M7 54V24M53 54V24", WOOD, 1.8),
        line("M7 25Q30 32 53 25", IVORY.mid, 0.8),
        solid("M12 27L28 29L30 46Q21 43 14 45Z", IVORY, depth=1.2),
        solid("M32 29L48 27L51 33L46 34L47 43H36L36 35L32 35Z", SCARLET, depth=1),
    ]


def _late_sunflowers(rng: Rng) -> list[str]:
    heads = (
        line(f"M{x} {y}L{x / 2 + 15:g} 54", TURF.dark, 1.6)
        + dashed(oval(x, y, 4.6, 4.6), "#ffd040", 4.6, 2.3, 0.6)
        + circle(x, y, 3, BARK.mid)
        for x, y in ((30, 17), (18, 29), (42, 27))
    )
    return [*heads, bush(rng, 30, 55, 12, TURF)]


def _late_roses(rng: Rng) -> str:
    return bush(rng, 29, 53, 19, TURF, "#ff8898") + sward(rng, TURF, (14, 53, 46, 57), 4)


drawings = props(
    "prelude",
    _tiled_house,
    _slated_house,
    _lamp_post,
    _casks,
    _lime_tree,
    _hedge,
    _handcart,
    _late_cockerel,
    _late_washing,
    _late_sunflowers,
    _late_roses,
)
