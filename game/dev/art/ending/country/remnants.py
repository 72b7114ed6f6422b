"""What is left between the roads. The late ones have gone back to pencil, or to music."""

from game.core.rng import Rng
from game.dev.art.kit.diorama import bush, cast_shadow, crown, fir, stone
from game.dev.art.kit.landmarks import props
from game.dev.art.kit.paint import Tones, line
from game.dev.art.kit.palette import BARK
from game.dev.art.kit.scenery.paper import island
from game.dev.art.kit.scenery.plants import sheaf
from game.dev.art.kit.shading.studio import rod, solid
from game.dev.art.kit.strokes import tube
from game.dev.art.kit.svg import path, placed

HAY = Tones("#fff0b0", "#e8b04c", "#8a5430")
ROCK = Tones("#f8ccb0", "#a87888", "#48305c")
GRASS = Tones("#d8c878", "#8c9450", "#484c3c")
_FADED = Tones("#d8c888", "#848c5c", "#3c4048")


def pencilled(outline: str, marks: str = "") -> str:
    """Something that nobody is thinking of."""
    paper = path(outline, "#f4e6cc", opacity=0.72)
    first_try = placed(0.9, -0.7, line(outline, "#54405c", 0.5, 0.5))
    return paper + first_try + line(outline + marks, "#54405c", 0.9, 0.9)


def _tree(rng: Rng) -> list[str]:
    bole = solid(tube("29 54 3, 31 44 2, 30 26 2"), BARK, depth=1)
    return [cast_shadow(30, 54, 13), bole, crown(rng, 30, 26, 22, _FADED)]


def _firs(_: Rng) -> str:
    return fir(35, 51, 45, _FADED) + fir(20, 55, 30, _FADED)


def _rocks(rng: Rng) -> str:
    return stone(rng, 30, 51, 24, 18, ROCK) + stone(rng, 17, 54, 12, 8, ROCK)


def _poppies(rng: Rng) -> str:
    return bush(rng, 29, 53, 16, _FADED, "#f05848")


def _stook(_: Rng) -> str:
    return sheaf(24, 52, 26, HAY) + sheaf(38, 55, 20, HAY)


def _fence(_: Rng) -> list[str]:
    unfinished = pencilled("M44 55V36h4V55Z", "M32 41H54M32 48H54")
    return [
        cast_shadow(22, 54, 12),
        unfinished,
        rod("M8 41H32M8 48H32M13 53V36M29 54V36", BARK, 2.6),
    ]


def _thicket(rng: Rng) -> str:
    return bush(rng, 22, 51, 14, _FADED) + bush(rng, 37, 54, 12, _FADED)


def _late_tree(_: Rng) -> str:
    leaves = "M18 36q-12 -4 -5 -14q-1 -11 10 -11q7 -8 14 0q12 0 10 11q7 10 -5 14q-12 5 -24 0Z"
    return pencilled("M26 54L28 36H32L35 54Z", "M18 55H44") + pencilled(
        leaves, "M36 33l6 -8M31 34l7 -10M20 22q2 -5 7 -4"
    )


def _late_house(_: Rng) -> str:
    return pencilled(
        "M10 54V34L22 19L42 15L52 30V49L34 54Z",
        "M22 19L34 35V54M34 35L52 30M18 54V42h8V54M40 39l6 -2v6l-6 2ZM31 23l6 8M36 21l6 8",
    )


def _late_islet(rng: Rng) -> list[str]:
    return [
        cast_shadow(27, 54, 11),
        island(rng, 30, 26, 38, GRASS.mid, ROCK.mid, 0.45),
        fir(28, 26, 21, _FADED),
    ]


def _late_notes(_: Rng) -> str:
    quavers = "M22 44V20L42 15V39a5 4 0 1 1 -2 -3V22L24 26V48a5 4 0 1 1 -2 -4Z"
    return cast_shadow(28, 55, 10) + pencilled(quavers)


drawings = props(
    "ending",
    _tree,
    _firs,
    _rocks,
    _poppies,
    _stook,
    _fence,
    _thicket,
    _late_tree,
    _late_house,
    _late_islet,
    _late_notes,
)
