"""The backs of cards and tokens, which must hint at no colour, and the application's icon."""

from collections.abc import Iterator

from game.dev.art.kit.materials import GOLD, OUTLINE, SHADOW
from game.dev.art.kit.shading.inking import (
    BRASS,
    around,
    inked,
    modelled,
    pen,
    petal,
    star,
    stud,
    symmetric,
    umbra,
)
from game.dev.art.kit.svg import Drawing, circle, group, mirrored, path, placed, radial, rect, tag
from game.dev.art.saga.crests import HEATER, gilt_edged
from game.dev.art.saga.knights import cards, tokens
from game.dev.art.saga.knights.helms import KNIGHT_HELMS
from game.dev.art.saga.knights.orders import CLOTH, GILT, GLOW, paints

_SLATE, _DEEP_SLATE = "#394058", "#191c2a"
_LATTICE = radial("slate", "#47506c", "#2e3449", "#1e2232") + tag(
    "pattern",
    pen("M0 15L12.5 0L25 15L12.5 30Z", "#8c96b8", 0.8, 0.25),
    placed(12.5, 15, path(star(4, 4, 1.3), BRASS, opacity=0.3)),
    id="lattice",
    width=25,
    height=30,
    patternUnits="userSpaceOnUse",
)
_PAINTS = paints("red") + _LATTICE


def _card_back() -> str:
    panel = symmetric("M0 -192L104 -192Q104 -164 132 -164L132 164Q104 164 104 192L0 192")
    scroll = pen(
        "M4 -100C22 -132 58 -128 56 -108C54 -94 36 -98 41 -110M56 -112Q78 -112 88 -92", BRASS, 2.6
    )
    leaves = (
        placed(0, -112, inked(petal(size, 15), GILT, 1.2), turn=turn)
        for turn, size in ((-32, 42), (32, 42), (0, 62))
    )
    ornament = group(
        mirrored(scroll, placed(123, -183, inked(star(4, 12, 4), GILT, 1))),
        *leaves,
        stud(0, -110, 6, GILT),
    )
    sword = group(
        modelled(symmetric("M0 -74L6 -60L6 42L0 42"), GILT, umbra("M0 -80H9V50H0Z")),
        inked(symmetric("M0 40L17 38L17 46L3 47L3 64L0 64"), GILT),
        stud(0, 67, 5, GILT),
    )
    boss = inked(star(4, 36, 10), GILT) + around(4, umbra("M0 0V-36L7 -7Z"))
    seal = group(
        inked(star(24, 102, 86), GOLD),
        circle(0, 0, 86, _DEEP_SLATE, stroke=OUTLINE, stroke_width=2),
        circle(0, 0, 80, "none", stroke=GOLD, stroke_width=2),
        mirrored(placed(0, 0, sword, turn=45)),
        placed(0, 3, gilt_edged(HEATER, _SLATE, placed(0, -4, boss)), scale=0.82),
        filter=SHADOW,
    )
    printed = path(panel, "url(#lattice)"), pen(panel, OUTLINE, 6), pen(panel, GOLD, 3.5)
    return cards.card_stock("url(#slate)", placed(150, 210, *printed, around(2, ornament), seal))


def _token_back() -> str:
    return tokens.token_stock(
        rect(0, 0, tokens.WIDTH, tokens.HEIGHT, _SLATE),
        rect(0, 0, tokens.WIDTH, tokens.HEIGHT, "url(#lattice)"),
        circle(50, 70, 37, _DEEP_SLATE, stroke=GOLD, stroke_width=1.8),
        *(placed(50, y, path(star(4, 9, 3), BRASS)) for y in (18, 122)),
    )


def _icon() -> str:
    shield = gilt_edged(HEATER, CLOTH, circle(0, -8, 52, GLOW, opacity=0.7), rim=6)
    return placed(64, 64, shield, scale=1.1) + placed(64, 60, KNIGHT_HELMS["red"], scale=0.8)


def drawings() -> Iterator[Drawing]:
    yield Drawing(
        "saga/knights/back", cards.WIDTH, cards.HEIGHT, _PAINTS + _card_back(), cards.ZOOM
    )
    yield Drawing("saga/tokens/back", tokens.WIDTH, tokens.HEIGHT, _PAINTS + _token_back())
    yield Drawing("icon", 128, 128, _PAINTS + _icon(), zoom=3)
