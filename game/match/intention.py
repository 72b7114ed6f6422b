"""A move that is clicked before the turn has ended. It stands unless the ending brings news."""

from typing import NamedTuple

from game.spellsaga.cards.faces import Enemy
from game.spellsaga.rules.actions import END, Action
from game.spellsaga.rules.legality import legal_actions
from game.spellsaga.rules.prospects import Prospects
from game.spellsaga.rules.secrecy import View
from game.spellsaga.rules.state import Phase


class Intention(NamedTuple):
    seen: View  # at the click
    actions: tuple[Action, ...]  # that follow the end of the turn
    has_fought: bool = False  # since then

    def resumed(self, view: View) -> tuple[Action, ...]:
        """What to do once questions and battles are over. Nothing, if the player might rethink."""
        if self._has_changed(view) or (self.has_fought and self._is_worse_off(view)):
            return ()
        if view.state.phase is Phase.MOVE:
            return self.actions if self.actions[0] in legal_actions(view) else ()
        # A battle has reopened the turn.
        has_new_steps = not {*legal_actions(view)} <= {*legal_actions(self.seen)}
        return () if has_new_steps or not view.state.armor else (END, *self.actions)

    def _has_changed(self, view: View) -> bool:
        """An enemy's step is no news if the map had marked it, nor is a trophy."""
        then, now = self.seen.state, view.state
        gained = (view.deck[card] for card in now.hand if card not in then.hand)
        if {*then.places} != {*now.places} or not all(isinstance(c, Enemy) for c in gained):
            return True
        steps = Prospects(self.seen).steps() if now.roaming else {}
        foretold = then.at | {enemy: places[-1] for enemy, places in steps.items()}
        return any(foretold.get(each) != now.at[each] for each in now.roaming + now.heroes)

    def _is_worse_off(self, view: View) -> bool:
        then, now = self.seen.state, view.state
        is_hurt = any(harm > then.wounds.get(ally, 0) for ally, harm in now.wounds.items())
        piles = (then.armor, now.armor), (then.source, now.source), (then.heroes, now.heroes)
        return is_hurt or any(len(after) < len(before) for before, after in piles)
