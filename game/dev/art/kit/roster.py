"""A deck's enemies: each is a battle figure, and that figure before a setting on its card."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from game.core.rng import Rng
from game.dev.art.kit.plates import FIGURE, Plate, centred, wide_vignette
from game.dev.art.kit.scenery.layers import Air, Layer
from game.dev.art.kit.shading.reliefs import RELIEFS, backlit
from game.dev.art.kit.svg import Drawing

_CARD = Plate(240, 180, under=(RELIEFS,), over=(wide_vignette(0, 0, 0.06, 0.6),))


class Enemy(NamedTuple):
    figure: Callable[[], str]
    focus: tuple[float, float, float]  # the figure's point at the card's centre, and its scale
    air: Air
    behind: tuple[Layer, ...]
    before: Layer
    shines: bool = False  # pale or glowing, so the light behind does not darken it

    def drawn(self, figure: str, picture: str, sky: Layer, seed: str) -> Iterator[Drawing]:
        """The battle figure and the card, under those names."""
        rng, air, body = Rng(1, seed), self.air, self.figure()
        yield FIGURE.drawing(figure, RELIEFS, body)
        yield _CARD.drawing(
            picture,
            *(layer(rng, air) for layer in (sky, *self.behind)),
            centred(body if self.shines else backlit(air.low, body), *self.focus),
            self.before(rng, air),
        )


def roster(
    deck: str, enemies: Mapping[str, Enemy], sky: Layer, seed: str = ""
) -> Iterator[Drawing]:
    """Each card is seeded by `seed` followed by its id."""
    for name, enemy in enemies.items():
        figure, picture = f"decks/{deck}/figures/{name}", f"decks/{deck}/pictures/{name}"
        yield from enemy.drawn(figure, picture, sky, seed + name)
