"""The Minstrel calls the game over, and the hidden children look out."""

from game.core.rng import Rng
from game.dev.art.cast import minstrel
from game.dev.art.kit.anatomy import child
from game.dev.art.kit.anatomy.profiles import fist, hand
from game.dev.art.kit.paint import INK, Tones, fade, glow, line, sheer
from game.dev.art.kit.plates import STILL_LIFE
from game.dev.art.kit.props.music import Ribbon
from game.dev.art.kit.scenery.plants import foliage, grass
from game.dev.art.kit.scenery.sky import motes
from game.dev.art.kit.shading.brush import form, limb, lit
from game.dev.art.kit.shapes import (
    oval,
    winding,
)
from game.dev.art.kit.strokes import folds, tube
from game.dev.art.kit.svg import ellipse, flipped, group, path, placed
from game.dev.art.kit.woods import thickets

_SONG = "#ffd860"
_BARK = "#484060"
_LEAVES = Tones("#58a088", "#245c60", "#102c44")


def _caller() -> str:
    return group(
        limb("-3 -50 6, -8 -24 4.6, -14 0 4", minstrel.HOSE),
        limb("4 -50 6, 12 -26 4.6, 12 0 4", minstrel.HOSE),
        line("M-14 1h7M12 1h8", "#6e432f", 6),
        form("M-4 -92Q-24 -80 -32 -36L-4 -42Z", minstrel.CLOAK),
        form(
            "M-9 -90Q2 -96 11 -88L10 -64L16 -44H-14L-9 -64Z",
            minstrel.COAT,
            line("M-10 -63H11", "#3a2226", 4),
        ),
        minstrel.head(2, -108, -14, 0.72),
        placed(1, -92, minstrel.scarf(0, 0, "-8 0 4, -26 4 5, -46 -4 1"), scale=0.66),
        limb("2 -84 5, 20 -80 4.4, 19 -96 3", minstrel.LINEN),
        hand(19, -95, -84, 0.6),
    )


def _girl() -> str:
    """Half out from behind her tree, and not yet letting go of it."""
    skin, hair = child.FAIR, "#e8b040"
    face = child.child_face(
        skin, "#4a8c4c", "smile", "anxious", child.freckles(), child.smudge(), glance=1.5
    )
    return group(
        limb("10 80 6, 26 104 4.6, 24 126 4", skin),
        form(
            "M4 18Q18 20 24 28Q26 50 36 86Q10 98 -22 88V30Z",
            "#d05848",
            child.pleats((12, 46, 22, 92), (2, 50, 2, 94)),
            child.sewn_patch(20, 70, 9, "#e8c070"),
            line("M-10 50Q8 56 27 49", "#f0d8a0", 2.4),
            depth=5,
        ),
        form("M2 18Q14 26 22 22L22 31L14 28L7 32Z", "#f8ecd0", depth=1),
        limb("23 32 4, 31 52 3.6, 16 40 2.8", skin, depth=2),
        limb("22 29 5.4, 26 39 5.6", "#d05848"),
        fist(13, 37, 220, 0.66, skin),
        placed(14, 0, face, child.hair(child.FRINGE, hair), turn=15),
        form(
            "M-60 -80H-8Q-14 -20 -8 30Q-8 80 8 110H-60Z",
            _BARK,
            folds(
                "-20 -70 0, -24 -10 1.6, -19 50 0",
                "-32 -30 0, -34 30 2, -24 100 0",
                "-15 50 0, -12 80 1.2, -4 104 0",
            ),
            glow(-8, 80, 26, "#58a060", 0.6),
            depth=7,
        ),
        line("M-7 26l-7 -2M-6 29.4l-9 -1.4M-6 33l-9 -.4M-6 36.4l-7 .4", "#6a3830", 3.8),
        line("M-7 26l-7 -2M-6 29.4l-9 -1.4M-6 33l-9 -.4M-6 36.4l-7 .4", skin, 2.8),
    )


def _dangler() -> str:
    """Hanging by his knees."""
    face = child.child_face(child.BROWN, "#5a3018", "round", "easy") + child.hair(
        child.MOP, "#3c2430"
    )
    return group(
        limb("-6 40 5, -7 62 5", "#584878"),
        limb("6 40 5, 7 62 5", "#584878"),
        limb("-12 24 4, -28 10 3.4, -31 -12 3", child.BROWN),
        limb("12 24 4, 27 12 3.4, 32 -8 3", child.BROWN),
        flipped(child.child_hand(-32, -7, -10, 0.7, child.BROWN)),
        child.child_hand(-31, -11, 0, 0.7, child.BROWN),
        form("M-14 18H14L14 46H-14Z", "#3c9c94", line("M-14 28h28M-14 37h28", "#e8f0d8", 2.4)),
        face,
    )


def _hollow_log(head: str) -> str:
    grain = folds(
        "4 -11 0, 30 -13 1, 56 -12 0", "16 0 0, 36 -3 1, 60 -2 0", "14 10 0, 36 7 1, 56 6 0"
    )
    return group(
        glow(20, 18, 50, INK, 0.8, 0.15),
        form(
            "M0 -18L52 -19Q66 -4 54 13L0 18Z",
            "#6c4c44",
            grain,
            glow(24, -19, 22, "#78b858", 0.9, 0.4),
        ),
        form(oval(0, 0, 19, 18), "#b88c5c", ellipse(0, 0, 16, 15, INK), depth=1.5),
        placed(0, 1, flipped(head), scale=0.56, turn=8),
        line("M-9 13v3M-6.6 14v3M-4.2 14.6v3M5 14.6v3M7.4 14v3M9.8 13v3", child.TAN, 2),
    )


def _all_in_free(rng: Rng) -> list[str]:
    smallest = child.child_face(child.TAN, "#5a3018", "set", "anxious") + child.hair(
        child.PARTED, "#a8502c"
    )
    eyes = (ellipse(x + dx, y, 1, 1.4, "#fff4c0") for x, y in ((22, 50), (74, 44)) for dx in (0, 4))
    return [
        thickets.glade(rng, thickets.MIDNIGHT, (80, 100)),
        path(
            winding([(130, 184, 50), (104, 158, 24), (60, 144, 26), (70, 132, 6)]),
            fade(sheer(_SONG, 0.6), sheer(_SONG, 0.1)),
        ),
        glow(62, 104, 84, _SONG, 0.75),
        *eyes,
        Ribbon([(66, 84), (86, 74), (94, 96), (120, 108), (146, 96)], (1, 4, 7, 3), _SONG).drawn(4),
        glow(48, 147, 24, INK, 0.6, 0.15),
        lit("#ffe8a0", 0.7, -0.5, placed(48, 146, _caller(), scale=0.6)),
        placed(110, 52, _dangler(), turn=176, scale=0.7),
        form(tube("230 34 9, 176 12 6, 140 14 5, 108 11 4.4, 76 20 3, 48 16 1"), _BARK, depth=3),
        foliage(rng, (20, -4, 92, 16), 16, 9, _LEAVES),
        foliage(rng, (146, -6, 210, 8), 12, 9, _LEAVES),
        placed(106, 154, _hollow_log(smallest)),
        lit("#ffe8a0", -0.9, -0.4, placed(186, 70, flipped(_girl()), scale=1.14)),
        grass(rng, (0, 178, 240, 188), 70, 13, "#102838"),
        motes(rng, (20, 30, 170, 150), 14, _SONG),
    ]


drawings = STILL_LIFE.series("forest", _all_in_free)
