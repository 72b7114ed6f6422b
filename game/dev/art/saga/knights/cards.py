"""The knights as full cards: frame, value medallion, pennant and name ribbon."""

from collections.abc import Iterator

from game.dev.art.kit.materials import GOLD, GRAIN, OUTLINE, SHADOW
from game.dev.art.kit.paint import mix
from game.dev.art.kit.shading.inking import BRASS, inked, pen, star, symmetric, within
from game.dev.art.kit.svg import (
    Drawing,
    circle,
    clipped,
    group,
    linear,
    mirrored,
    placed,
    rect,
    tag,
)
from game.dev.art.saga.crests import gilt_edged
from game.dev.art.saga.emblems import emblem
from game.dev.art.saga.knights import backdrops
from game.dev.art.saga.knights.figures import figure
from game.dev.art.saga.knights.orders import GILT, ORDERS, paints
from game.scenes.saga.heraldry import LANDS, Tincture

WIDTH, HEIGHT, ZOOM = 300, 420, 1.5
RANKS = (1, 2, 3, 4)

_WINDOW = "M17 372V17H249Q283 17 283 51V372Z"
_STAGE = "M20 372V4H297V345H280V372Z"  # weapons may break out over the frame
# Where each rank's head is, and how large the figure is.
_STANCES = {1: (158, 152, 1.1), 2: (156, 122, 1.14), 3: (162, 130, 1.06), 4: (160, 134, 1.02)}


def card_stock(fill: str, *printed: str) -> str:
    """The card's edge, gilt line and paper grain, around whatever is printed on it."""
    edge = rect(0, 0, WIDTH, HEIGHT, OUTLINE, rx=16)
    return clipped(
        "card",
        edge,
        edge,
        rect(3, 3, WIDTH - 6, HEIGHT - 6, fill, rx=13.5),
        rect(7.5, 7.5, WIDTH - 15, HEIGHT - 15, "none", rx=10, stroke=GOLD, stroke_width=1.5),
        *printed,
        rect(0, 0, WIDTH, HEIGHT, OUTLINE, filter=GRAIN, opacity=0.7),
    )


def _contour(colour: str) -> str:
    """A heavy outline and a halo, which lift a figure off a sky of its own colour."""
    return tag(
        "filter",
        tag("feGaussianBlur", in_="SourceAlpha", stdDeviation=0.9),
        tag("feColorMatrix", values="0 0 0 0 .1 0 0 0 0 .07 0 0 0 0 .13 0 0 0 6 -.5"),
        tag(
            "feDropShadow",
            dx=0,
            dy=0,
            stdDeviation=4,
            flood_color=ORDERS[colour].sky[3],
            flood_opacity=0.7,
            result="edge",
        ),
        tag("feComposite", in_="SourceGraphic", in2="edge"),
        id="contour",
        color_interpolation_filters="sRGB",
    )


def _medallion(colour: str) -> str:
    _, main, dark, ink = LANDS[colour]
    pennant = gilt_edged(symmetric("M0 -52L30 -52L30 25L0 43"), main, rim=2.5)
    return group(
        placed(52, 132, pennant, placed(0, 0, emblem(colour, ink), scale=0.76)),
        circle(52, 54, 43, GOLD, stroke=OUTLINE, stroke_width=1.8),
        circle(52, 54, 36.7, main, stroke=dark, stroke_width=1.5),
        filter=SHADOW,
    )


def _name_ribbon(tincture: Tincture) -> str:
    tail = inked("M120 -22H146L138 4L146 32H120Z", mix(tincture.dark, OUTLINE, 0.4))
    tail += pen("M120 -20H143L135.5 4L143 30H120", BRASS, 1.6)
    band = symmetric("M0 -35Q70 -35 128 -31L128 34Q70 32 0 32")
    # Deepened towards the middle, where the name is written in cream even on yellow.
    deep = mix(tincture.dark, "#100a08", 0.3)
    silk = linear(
        "silk", mix(tincture.dark, tincture.main, 0.3), tincture.dark, deep, deep, tincture.dark
    )
    cloth = silk + gilt_edged(band, "url(#silk)", rim=3)
    return placed(150, 372, group(mirrored(tail), cloth, filter=SHADOW))


def _card(colour: str, rank: int) -> str:
    light, main, dark, _ = tincture = LANDS[colour]
    x, y, scale = _STANCES[rank]
    picture = within(
        _WINDOW,
        backdrops.order_sky(colour, rank, x, y),
        backdrops.homeland(colour, rank),
    )
    knight = group(placed(x, y, figure(colour, rank), scale=scale), filter="url(#contour)")
    border = linear("border", mix(main, light, 0.2), main, mix(main, dark, 0.3), towards=(0.5, 1))
    return (
        border
        + _contour(colour)
        + card_stock(
            "url(#border)",
            picture,
            pen(_WINDOW, OUTLINE, 6),
            pen(_WINDOW, GOLD, 3.5),
            placed(276, 24, inked(star(4, 15, 5), GILT, 1.2)),
            within(_STAGE, knight),
            _medallion(colour),
            _name_ribbon(tincture),
        )
    )


def drawings() -> Iterator[Drawing]:
    for colour, order in ORDERS.items():
        for rank in RANKS:
            body = paints(colour, champion=rank == 4) + _card(colour, rank)
            yield Drawing(f"saga/knights/{order.letter}{rank}", WIDTH, HEIGHT, body, ZOOM)
