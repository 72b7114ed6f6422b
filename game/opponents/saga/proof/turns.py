"""Whole turns, as the puzzles count them."""

from collections.abc import Iterable, Iterator
from functools import reduce

from game.saga.actions import Action
from game.saga.legality import legal_actions
from game.saga.rules import successor
from game.saga.scoring import scores
from game.saga.state import Phase, State

Turn = tuple[Action, ...]


def is_same_turn(before: State, after: State) -> bool:
    """A Last Stand is apart from the turn that ended the game."""
    return after.phase in (Phase.TURN, Phase.MUSTER) and after.turn == before.turn


def whole_turns(state: State) -> Iterator[tuple[Turn, State]]:
    """Each position that the rest of this turn can lead to, once, with one way there."""
    seen: set[State] = set()

    def onward(done: Turn, before: State) -> Iterator[tuple[Turn, State]]:
        for action in legal_actions(before):
            if (after := successor(before, action)) not in seen:
                seen.add(after)
                if is_same_turn(state, after):
                    yield from onward((*done, action), after)
                else:
                    yield (*done, action), after

    return onward((), state)


def after(state: State, actions: Iterable[Action]) -> State:
    return reduce(successor, actions, state)


def lead(state: State, seat: int) -> int:
    """If the game ended now."""
    totals = list(scores(state))
    return totals.pop(seat) - max(totals)
