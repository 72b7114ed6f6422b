"""What stands between the roads. The late ones are the dream going toward morning."""

from game.core.rng import Rng
from game.dev.art.forest.country.parts import birch, fir_tier, leafage
from game.dev.art.kit.landmarks import props
from game.dev.art.kit.paint import INK, Tones, glow, line
from game.dev.art.kit.props.music import note
from game.dev.art.kit.shading.studio import solid
from game.dev.art.kit.shapes import data, oval
from game.dev.art.kit.svg import ellipse, group, placed
from game.dev.art.kit.woods.glade import LEAF
from game.dev.art.kit.woods.growth import flower
from game.dev.art.kit.woods.leaves import GOLD, PINK, fern_clump, stocked, tall_toadstool
from game.dev.art.kit.woods.timber import grown_limbs

_LEAVES = Tones("#80c8a0", "#2c7864", "#10303c")
_BARK = Tones("#b08868", "#64483c", "#2c2030")
_CROWN = "-34 -84, 34 -84, -20 -116, 22 -114, 0 -92"


def _standing(*parts: str) -> str:
    """Parts that stand on the origin, drawn three times too large for the wood's coarse limbs."""
    return stocked(group(glow(32, 53, 26, INK, 0.9, 0.25), placed(30, 54, *parts, scale=1 / 3)))


def _tree(rng: Rng, leaves: Tones) -> str:
    limbs = "0 -40 7, -30 -80 4", "0 -40 7, 30 -84 4", "0 0 15, 0 -20 9, 2 -90 7"
    return _standing(grown_limbs(rng, _BARK, *limbs, side=-1), leafage(rng, _CROWN, 42, leaves))


def _oak(rng: Rng) -> str:
    return _tree(rng, _LEAVES)


def _fir(_rng: Rng) -> str:
    tiers = (fir_tier(0, -40 - tier * 28, 56 - tier * 11, _LEAVES) for tier in range(4))
    return _standing(line("M0 -4V-40", _BARK.mid, 13), *tiers)


def _birches(rng: Rng) -> str:
    trunks = group(birch(-16, -4, 110, 5, -8), birch(16, 0, 96, 5, 10), opacity=0.8)
    return _standing(trunks, leafage(rng, "-28 -112, 30 -98, 0 -126", 33, _LEAVES))


def _bush(rng: Rng) -> str:
    violet = Tones("#a898d0", "#4c508c", "#1c2444")
    return _standing(leafage(rng, "0 -42, -28 -18, 28 -16", 34, violet))


def _ferns(_rng: Rng) -> str:
    return _standing(fern_clump(0, 0, 62, _LEAVES.light, _LEAVES.mid))


def _toadstools(_rng: Rng) -> str:
    caps = (-12, -4, 66, -6), (28, 2, 40, 12), (-38, 4, 28, -14)
    return _standing(*(tall_toadstool(x, y, h, "#a85890", turn) for x, y, h, turn in caps))


def _stump(_rng: Rng) -> str:
    bole = "M-48 2Q-28 -10 -28 -46H28Q28 -10 50 2L22 0L10 9L-8 2L-22 8L-28 0Z"
    return _standing(
        solid(bole, _BARK, line("M-14 -40V-4M4 -38V-2M18 -40V-10", _BARK.dark, 2), depth=9),
        ellipse(0, -46, 28, 10, _BARK.light, stroke=_BARK.dark, stroke_width=2),
        line(oval(0, -46, 17, 5.6) + oval(0, -46, 7, 2), _BARK.mid, 1.6),
        fern_clump(-38, 6, 28, _LEAVES.light, _LEAVES.mid),
    )


def _late_blossom(rng: Rng) -> str:
    return _tree(rng, Tones("#fff0f0", "#f098b8", "#884878"))


def _late_golden_tree(rng: Rng) -> str:
    return _tree(rng, Tones("#fff4b0", "#e8a840", "#884830"))


def _late_flowers(_rng: Rng) -> str:
    heads = (-38, -34, PINK), (-12, -62, "#ffffff"), (22, -48, GOLD), (44, -24, "#ffffff")
    stalks = "".join(data("M", x / 3, "0Q", x, y / 3, x, y) for x, y, _ in heads)
    return _standing(
        line(stalks, LEAF.mid, 3.4),
        fern_clump(0, 4, 30, LEAF.light, LEAF.mid),
        *(flower(x, y, 19, colour, "#e88830") for x, y, colour in heads),
    )


def _late_singing_bush(rng: Rng) -> str:
    bush = leafage(rng, "0 -42, -28 -18, 28 -16", 34, LEAF)
    return _standing(bush, note(-26, -80, GOLD, 2.2, -10), note(20, -100, PINK, 2.2, 10))


drawings = props(
    "forest",
    *(_oak, _fir, _birches, _bush, _ferns, _toadstools, _stump),
    *(_late_blossom, _late_golden_tree, _late_flowers, _late_singing_bush),
)
