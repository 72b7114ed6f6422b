"""The knights as tiny table cards: a band for the value and the emblem, and a portrait."""

from collections.abc import Iterator

from game.dev.art.kit.materials import GOLD, OUTLINE
from game.dev.art.kit.shading.inking import BRASS, pen
from game.dev.art.kit.svg import Drawing, circle, clipped, placed, rect
from game.dev.art.saga.emblems import emblem
from game.dev.art.saga.knights.cards import RANKS
from game.dev.art.saga.knights.figures import figure
from game.dev.art.saga.knights.orders import GLOW, ORDERS, SKY, paints
from game.scenes.saga.heraldry import LANDS

WIDTH, HEIGHT = 100, 140
_BAND = 48


def token_stock(*printed: str) -> str:
    face = rect(3.5, 3.5, WIDTH - 7, HEIGHT - 7, "none", rx=7, stroke=GOLD, stroke_width=2.6)
    inside = rect(3.5, 3.5, WIDTH - 7, HEIGHT - 7, OUTLINE, rx=7)
    return rect(0, 0, WIDTH, HEIGHT, OUTLINE, rx=10) + clipped("token", inside, *printed) + face


def _token(colour: str, rank: int) -> str:
    tincture = LANDS[colour]
    return token_stock(
        rect(0, 0, WIDTH, HEIGHT, SKY),
        circle(73, 56, 56, GLOW),
        placed(72, 58 if rank < 3 else 70, figure(colour, rank), scale=0.66 if rank < 3 else 0.58),
        rect(0, 0, _BAND, HEIGHT, tincture.main),
        pen(f"M{_BAND + 1} 0V{HEIGHT}", OUTLINE, 2.6),
        pen(f"M{_BAND + 0.6} 0V{HEIGHT}", BRASS, 1.2),
        placed(26, 102, emblem(colour, tincture.ink), scale=0.63),
    )


def drawings() -> Iterator[Drawing]:
    for colour, order in ORDERS.items():
        for rank in RANKS:
            body = paints(colour, champion=rank == 4) + _token(colour, rank)
            yield Drawing(f"saga/tokens/{order.letter}{rank}", WIDTH, HEIGHT, body)
