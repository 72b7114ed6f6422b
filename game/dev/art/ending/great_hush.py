"""The two stages of the Great Hush as rigs, cut from the drawings that their cards show."""

from game.dev.art.cast import hush
from game.dev.art.cast.hush import VOID
from game.dev.art.ending import hush_acting
from game.dev.art.kit.paint import across, glow, inside, line
from game.dev.art.kit.palette import MIST
from game.dev.art.kit.rigging import onto, part, rigged, socket
from game.dev.art.kit.shapes import oval
from game.dev.art.kit.svg import path, placed, rect, unmarked
from game.ui.rigs.rig import Anchor

_COWL = "M136 28C118 36 110 56 114 72Q120 92 134 100Q158 82 157 58Q154 38 136 28Z"
_HAND = (
    "M131 60Q134 58 135 62L137 78L139 94Q143 104 137 116L128 146L117 142L125 117Q117 114 117 109"
    "Q113 105 116 102Q113 97 118 95Q118 90 124 91L131 93L131 78Z"
)


def _face() -> str:
    """The empty cowl, which also hides the finger that is drawn on it."""
    return path(_COWL, "#000000") + line(_COWL, MIST, 1.2, 0.85) + socket(Anchor.MOUTH, "130 76")


def _hand() -> str:
    """It has no arm, and goes where it likes."""
    return part(
        "float",
        "128 112",
        glow(129, 76, 26, MIST, 0.25),
        socket(Anchor.HAND, "133 62"),
        inside(_HAND, unmarked(hush.hush())),
    )


def mantled() -> str:
    shadow = glow(127, 138, 34, VOID) * 2  # or the cuff would leave a notch in the sky
    handless = hush.great_hush(), path(_HAND, VOID, stroke=VOID, stroke_width=3), shadow
    hood = "80 0, 210 0, 210 74, 174 80, 112 87, 80 90"
    return rigged(
        hush_acting.GREAT_HUSH,
        "150 200",
        part("head", "143 84 31", *handless, within=hood, gain=0.6),
        onto("head", _face()),
        _hand(),
    )


def ruled() -> str:
    """The thin line is a `foot`, since it stands by itself."""
    whole = hush.great_hush_2()
    gilt = across("#ffe0a000", "#ffe0a0", "#ffffff")
    return rigged(
        hush_acting.RULED_LINES,
        "207 288",
        *(rect(8, 71 + row * 38, 162, 2.6, gilt) for row in range(5)),
        part("float#2", "84 129", inside(oval(84, 129, 13, 13), whole), on="root"),
        part("float#3", "84 167", inside(oval(84, 167, 13, 13), whole), on="root"),
        inside("M166.6 0H300V300H149V280L166.6 240Z", whole),
        rect(180, 36, 56, 128, VOID),
        placed(72, 14, part("head", "136 70", _face(), gain=0.6)),
        part(
            "foot",
            "131 278, 131 6",
            inside("M120.6 4H141.4V260L148 296H110L120.6 260Z", whole),
            on="root",
        ),
        placed(72, 14, _hand()),
    )
