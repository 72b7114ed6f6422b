"""Playing on from a view without leaning on a rival's face-down knight."""

from collections.abc import Iterator, Sequence

from game.core.engine import Step
from game.core.rng import Rng
from game.saga import rules
from game.saga.actions import Action, Hide, Play, Reinforce, Reveal
from game.saga.engine import SAGA
from game.saga.events import Event, GameEnded
from game.saga.pieces import Knight
from game.saga.state import State
from game.saga.view import View, observe, sample


class Guess:
    """One state that fits the view, and which actions would go the same way in all the others."""

    def __init__(self, view: View) -> None:
        self.state = sample(view, Rng(0))
        self._suspects: dict[int, set[Knight]] = {}  # by troop, where there are several
        for secret in view.secrets:
            if view.is_puzzled_by(secret.owner):
                face_up = {each.colour for each in view.troop(secret.troop).knights if each}
                suspects = {each for each in secret.suspects if each.colour not in face_up}
                if len(suspects) > 1:
                    self._suspects[secret.troop] = suspects

    def is_sure(self, state: State, action: Action) -> bool:
        """Of a legal action, in a state that sure actions have led to."""
        if not self._suspects:
            return True
        if isinstance(action, Reveal) and action.troop in self._suspects:
            return False
        if isinstance(action, Play | Hide) and action.troop in self._suspects:
            colours = {each.colour for each in self._suspects[action.troop]}
            if action.knight.colour in colours:
                return False
        if isinstance(action, Play | Hide | Reinforce) and not self._holds(state, action.knight):
            return False
        after = rules.successor(state, action)
        return all(map(after.troop, self._suspects))  # a troop that conquers is turned up

    def _holds(self, state: State, knight: Knight) -> bool:
        seat = state.turn
        troops = [each for each in state.troops if each.owner == seat and each.id in self._suspects]
        pool = state.hands[seat].count(knight) + sum(each.face_down is knight for each in troops)
        return pool > sum(knight in self._suspects[each.id] for each in troops)


def preview(view: View, actions: Sequence[Action]) -> Iterator[list[Step[Event, View]]]:
    """Each action of a line as the viewer would see it, in the form of `Match.seen`.

    What only a face-down knight could decide is left out: its turning up, and the final scores.
    """
    guess = Guess(view)
    state = guess.state
    for action in actions:
        steps = rules.apply(state, action)
        is_sure, state = guess.is_sure(state, action), steps[-1].after
        yield [
            Step(SAGA.witness(step.event, view.seat), observe(step.after, view.seat))
            for step in (steps if is_sure else steps[:1])
            if not (view.is_puzzled and isinstance(step.event, GameEnded))
        ]
