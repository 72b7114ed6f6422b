"""What the country tells the player about the next move. It is worked out once for a view."""

from functools import cached_property

from game.scenes.spellsaga.map.country import signs
from game.scenes.spellsaga.map.country.signs import Sign
from game.scenes.spellsaga.map.layout import Form, Layout
from game.spellsaga.rules.prospects import Prospects, deed_places
from game.spellsaga.rules.state import Phase
from game.ui.theme import Point


class Guide:
    def __init__(self, plan: Layout) -> None:
        self.plan, self._view = plan, plan.view
        self.deed_places = deed_places(plan.view)
        self._signs: dict[frozenset[str], dict[str, Sign]] = {}
        self._steps: dict[str | None, dict[str, list[str]]] = {}

    @cached_property
    def _prospects(self) -> Prospects:
        return Prospects(self._view)

    def signs(self, walks: frozenset[str]) -> dict[str, Sign]:
        if walks not in self._signs:
            plan, view = self.plan, self._view
            noted = {
                place: signs.notes(
                    view,
                    place,
                    self._prospects.visit(place),
                    is_for_the_deed=place in self.deed_places,
                )
                for place in plan.ring.sites
                if place in walks
            }
            figures = [spot.rect for spot in plan.spots if spot.form in (Form.FIGURE, Form.FOLK)]
            bounds = plan.bounds.inflate(22, 0).move(-7, 0)
            self._signs[walks] = signs.posted(view, plan.ring, noted, figures, bounds)
        return self._signs[walks]

    def place_at(self, at: Point, walks: frozenset[str]) -> str | None:
        """Whose sign or name lies there."""
        ring = self.plan.ring
        plates = [(place, sign.rect) for place, sign in self.signs(walks).items()]
        named = ring.sites if ring.shows_names else ()
        plates += [(place, signs.name_plate(self._view, ring, place)) for place in named]
        return next((place for place, rect in plates if rect.collidepoint(at)), None)

    def steps(self, aimed: str | None) -> dict[str, list[str]]:
        """Of the enemies. Before the move, they follow the place that the player points at."""
        state = self._view.state
        place = aimed if state.phase is Phase.MOVE else None
        if place not in self._steps:
            self._steps[place] = self._prospects.steps(place) if state.roaming else {}
        return self._steps[place]
