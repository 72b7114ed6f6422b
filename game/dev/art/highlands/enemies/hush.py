"""The Hush on the Minstrel's track, with the world rubbed out behind it."""

from collections.abc import Iterator

from game.core.rng import Rng
from game.dev.art.cast import minstrel
from game.dev.art.cast.hush import VOID, hush
from game.dev.art.kit.paint import (
    across,
    fade,
    glow,
    inside,
    line,
    sheer,
    soft,
)
from game.dev.art.kit.palette import MIST
from game.dev.art.kit.plates import FIGURE, PORTRAIT
from game.dev.art.kit.props.music import note
from game.dev.art.kit.scenery.moor import card_sky, heather, ranges, ridge
from game.dev.art.kit.scenery.sky import stars, streaks, sun
from game.dev.art.kit.shading.brush import form, lit
from game.dev.art.kit.shading.reliefs import RELIEFS
from game.dev.art.kit.shapes import (
    data,
    polyline,
    roughened,
    through,
    winding,
)
from game.dev.art.kit.strokes import folds, taper, tube
from game.dev.art.kit.svg import (
    Drawing,
    ellipse,
    flipped,
    group,
    path,
    placed,
    rect,
)

_PAPER = "#ece8dc"
_FOLD = "#8c94d8"


def _finger_to_lips() -> str:
    outline = (
        "M-1.6 -30Q.6 -33 2.4 -30L3 -19L4 -8Q9 -2 8 5Q7 11 5 15L7 30H-5L-4 15Q-11 11 -12 5"
        "Q-15 1 -12 -1.6Q-13 -6 -9 -6.4Q-8 -11 -2.4 -9L-2 -19Z"
    )
    creases = (
        "M-9 -6.4Q-5 -6 -3 -3M-12 -1.6Q-8 -1 -5 2M-12 5Q-8 4 -6 6M-1 -19h3M-1 -17.6h3"
        "M-.6 -27q1 1 2.4 0"
    )
    thumb = form(taper("4 9 3.2, 1 1 2.4, -4 -4 1.7"), "#e4f0f0", depth=1)
    return form(outline, "#e4f0f0", line(creases, "#485078", 0.6), depth=2) + thumb


def _looming(rng: Rng) -> str:
    robe = (
        "M126 20C106 22 94 42 94 64Q94 80 102 90Q86 100 84 122Q82 152 72 184H250V160"
        "Q232 162 220 152"
        "Q238 152 250 140Q222 142 206 126Q224 130 242 118Q200 118 182 102Q172 92 156 86"
        "Q164 62 156 40Q166 36 178 44Q162 16 126 20Z"
    )
    cowl = "M116 36C102 46 99 62 102 74Q107 90 119 98Q142 84 141 62Q138 44 116 36Z"
    drapes = (
        "122 28 0, 144 46 1.6, 149 70 1.4, 134 94 0", "138 26 0, 152 32 .9, 166 33 0",
        "98 96 0, 114 106 1.4, 138 102 1.4, 158 88 0", "132 112 0, 152 108 1.2, 168 96 0",
        "166 106 0, 170 138 1.6, 156 170 0", "180 112 0, 194 146 1.8, 226 174 0",
        "178 142 0, 184 166 1.2, 198 184 0", "94 112 0, 92 146 1.2, 84 180 0",
    )  # fmt: skip
    sleeve = "M108 122Q120 114 134 122Q150 140 152 160Q138 172 116 184Q118 150 108 122Z"
    return group(
        group(line(robe, "#ffffff", 6, 0.9), filter=soft(3)),
        path(robe, VOID),
        inside(
            robe,
            glow(190, 170, 80, "#38307c", 0.8),
            *(line(robe, _FOLD, width, 0.12) for width in (5, 11, 20)),
            stars(rng, (130, 110, 240, 220), 70, 0.7),
            folds(*drapes, colour=_FOLD, opacity=0.6),
        ),
        line(robe, "#f0fffb", 1),
        line(cowl, _FOLD, 5, 0.3),
        path(cowl, "#000000"),
        line(cowl, MIST, 0.9),
        glow(119, 76, 20, MIST, 0.3),
        placed(120, 96, _finger_to_lips(), turn=-4, scale=1.05),
        path(sleeve, fade("#24204c", VOID)),
        line("M116 184Q118 150 108 122Q120 128 134 122Q150 140 152 160", MIST, 0.8, 0.8),
        folds("120 130 0, 128 152 1.2, 126 174 0", "130 130 0, 140 148 1, 141 164 0", colour=_FOLD),
    )


def _walker() -> str:
    return group(
        line("M0 -22L7 -10L6 0h4M-1 -22L-4 -10L-11 -2l3 2", "#241c38", 3.6),
        form("M-3 -46Q7 -46 7 -34L6 -18L-18 -15Q-8 -28 -3 -46Z", minstrel.CLOAK, depth=2),
        minstrel.lute(-7, -28, -16, 0.28),
        minstrel.head(2, -53, 8, 0.4),
        path(tube("5 -45 2, -8 -45 2, -22 -50 .4"), minstrel.RED),
    )


def _rubbed_out(rng: Rng) -> str:
    """Bare paper, in strokes that fray into what is left of the moor."""
    strokes = (
        tube(data(rng.uniform(58, 96), y + 12, "0, 130", y, "5, 250", y - 24, 7))
        for y in range(-8, 212, 6)
    )
    return group(*(path(stroke, _PAPER, opacity=0.8) for stroke in strokes))


def _pencilled(rng: Rng) -> str:
    """The hills as they were before they were coloured."""
    parts: list[str] = []
    for crest in (
        "150 84, 184 58, 198 68, 218 42, 244 72",
        "156 98, 190 84, 212 94, 244 82",
        "170 110, 210 104, 244 112",
    ):
        skyline = roughened(rng, polyline(crest), 0.12, 3)
        hatching = "".join(data("M", x, y + 1, "l-4", rng.uniform(4, 11)) for x, y in skyline)
        parts += line(through(skyline), "#58546c", 0.6, 0.8), line(hatching, "#58546c", 0.35, 0.5)
    return group(*parts)


def _card(rng: Rng) -> str:
    stave = "".join(
        data("M26", 110 + row * 0.6, "C4", 50 + row * 3, 60, 40 + row * 4, 104, 56 + row * 4)
        for row in range(5)
    )
    return group(
        card_sky("#34306c", "#b85c7c", "#ffc07c", horizon=116),
        sun(52, 100, 8, "#ffd890"),
        streaks(rng, (0, 14, 120, 80), 6, 90, "#ffc8a8", 0.5),
        ranges(rng, 106, "#f0a890", "#64386c"),
        ridge(rng, "138 142 150 150", "#64346c", "#241438", 0.03),
        path(
            winding([(92, 184, 30), (60, 160, 15), (30, 148, 9), (6, 139, 3)]),
            fade("#f0b890", "#94687c"),
        ),
        rect(56, 0, 184, 180, across(sheer(_PAPER), sheer("#9894a8", 0.8), _PAPER, _PAPER, _PAPER)),
        _rubbed_out(rng),
        _pencilled(rng),
        line(stave, "#ffe8a8", 0.5, 0.9),
        placed(31, 80, note(0, 0, "#ffe090"), scale=0.6),
        placed(56, 62, note(0, 0, "#ffe090"), scale=0.7),
        placed(80, 60, note(0, 0, "#c8c4d0"), scale=0.6, turn=30),
        *(
            ellipse(x, y, r, r * 0.4, VOID)
            for x, y, r in ((48, 156, 2), (58, 158, 2.4), (60, 165, 3), (71, 168, 3.4))
        ),
        lit("#ffe0a0", -0.6, -0.4, placed(36, 152, flipped(_walker()), scale=0.76)),
        _looming(rng),
        heather(rng, (-4, 174, 50, 190), 24, 20),
    )


def drawings() -> Iterator[Drawing]:
    yield FIGURE.drawing("decks/highlands/figures/hush", RELIEFS, hush())
    yield PORTRAIT.paint("decks/highlands/pictures/hush", _card)
