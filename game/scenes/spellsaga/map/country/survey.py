"""How the country has come to lie. It follows from the game's moves alone, so a reload keeps it."""

from collections.abc import Iterable
from itertools import groupby

from game.scenes.spellsaga.map.country.roads import Country, altered, country
from game.spellsaga.cards.deck import Deck
from game.spellsaga.rules.state import Circle

Bounds = tuple[float, float, float, float]


class Survey:
    def __init__(self, deck: Deck) -> None:
        self._deck = deck
        self._circles: list[Circle] = []  # as the game has had them, each unlike the last
        self._countries: list[Country] = []  # of the first so many
        self._bounds: Bounds | None = None

    def retrace(self, circles: Iterable[Circle]) -> None:
        """These are all that there have been, so that undo and a battle leave no trace."""
        old, self._circles = self._circles, [circle for circle, _ in groupby(circles)]
        pairs = enumerate(zip(old, self._circles, strict=False))
        shared = next((n for n, (a, b) in pairs if a != b), len(self._circles))
        del self._countries[shared:]

    def laid(self, circle: Circle, bounds: Bounds) -> Country:
        """As near as may be to how the circle before it lay."""
        if self._circles[-1:] != [circle]:
            self._circles.append(circle)
        if bounds != self._bounds:
            self._bounds, self._countries = bounds, []
        found = self._countries
        for each in self._circles[len(found) :]:
            found.append(
                altered(found[-1], self._deck, each, bounds)
                if found
                else country(self._deck, each, bounds)
            )
        return found[-1]
