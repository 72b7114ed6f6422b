"""The two stages of the Great Hush as rigs, cut from the drawings that their cards show."""

from game.dev.art.cast import hush
from game.dev.art.cast.hush import HAND, HOOD, VOID
from game.dev.art.ending import hush_acting
from game.dev.art.kit.paint import glow, inside
from game.dev.art.kit.palette import MIST
from game.dev.art.kit.rigging import onto, part, rigged, socket
from game.dev.art.kit.shapes import oval
from game.dev.art.kit.svg import path, placed, rect, unmarked
from game.ui.rigs.rig import Anchor


def _hand() -> str:
    """It has no arm, and goes where it likes."""
    return part(
        "float",
        "128 112",
        glow(129, 76, 26, MIST, 0.25),
        socket(Anchor.HAND, "133 62"),
        inside(HAND, unmarked(hush.hush())),
    )


def mantled() -> str:
    shadow = glow(127, 138, 34, VOID) * 2  # or the cuff would leave a notch in the sky
    handless = hush.great_hush(), path(HAND, VOID, stroke=VOID, stroke_width=3), shadow
    return rigged(
        hush_acting.GREAT_HUSH,
        "150 200",
        part("head", "143 84 31", *handless, within=HOOD, gain=0.6),
        onto("head", hush.empty_cowl()),  # which also hides the finger that is drawn on it
        _hand(),
    )


def ruled() -> str:
    """The thin line is a `foot`, since it stands by itself."""
    whole = hush.great_hush_2()
    return rigged(
        hush_acting.RULED_LINES,
        "207 288",
        hush.staff_lines(),
        part("float#2", "84 129", inside(oval(84, 129, 13, 13), whole), on="root"),
        part("float#3", "84 167", inside(oval(84, 167, 13, 13), whole), on="root"),
        inside("M166.6 0H300V300H149V280L166.6 240Z", whole),
        rect(180, 36, 56, 128, VOID),
        placed(72, 14, part("head", "136 70", hush.empty_cowl(), gain=0.6)),
        part(
            "foot",
            "131 278, 131 6",
            inside("M120.6 4H141.4V260L148 296H110L120.6 260Z", whole),
            on="root",
        ),
        placed(72, 14, _hand()),
    )
