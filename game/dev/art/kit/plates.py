"""Finishes a card or a figure."""

from game.dev.art.kit.paint import painted
from game.dev.art.kit.shading.brush import haloed
from game.dev.art.kit.shading.studio import picture
from game.dev.art.kit.svg import Drawing


def card(name: str, *parts: str) -> Drawing:
    """Without grain, which the trunks and leaves hide but the WebP would pay for."""
    return picture(f"decks/forest/pictures/{name}", lambda _: ["".join(parts)])


def figure(name: str, body: str) -> Drawing:
    outlined = painted(haloed("#ffe9c4", body))
    return Drawing(f"decks/forest/figures/{name}", 300, 300, outlined, 2.2)
