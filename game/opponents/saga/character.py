"""How a rank differs from the bare search: the moves that it overlooks, and those it leans to."""

from collections.abc import Sequence
from typing import NamedTuple

from game.content.rivals import Style
from game.core.rng import Rng
from game.opponents.saga.loops import without_loops
from game.saga.actions import Action, Hire, Play, Withdraw
from game.saga.rules import successor
from game.saga.scoring import scores
from game.saga.state import Phase, State

_FEWEST_NOTICED = 2  # so that its move is always one that it judged better than another
# A leaning is added to a move's logit.
_LIKED, _DISLIKED = 1.5, -1.5


class Character(NamedTuple):
    attention: float = 1.0  # the share of its moves that it notices
    greed: float = 0.0  # the share of its decisions in which it grabs whatever is on offer
    style: Style = Style.PLAIN
    is_impulsive: bool = False  # it looks so little ahead that it needs rules of thumb

    def leanings(self, state: State, actions: Sequence[Action], rng: Rng) -> dict[Action, float]:
        """For each action that it considers."""
        if self.is_impulsive:
            actions = _sensible(state, actions)
        noticed = self._noticed(state, actions, rng)
        if rng.random() < self.greed:
            noticed = _most_tempting(state, noticed)
        return {each: self._leaning(state, each) for each in noticed}

    def _noticed(self, state: State, actions: Sequence[Action], rng: Rng) -> Sequence[Action]:
        # Nobody plays their last knight without looking.
        if state.phase is not Phase.TURN or state.played or len(state.hands[state.turn]) < 2:
            return actions
        if self.attention >= 1:
            return actions
        count = max(_FEWEST_NOTICED, int(self.attention * len(actions) + rng.random()))
        spotted = rng.shuffled(actions)[:count]
        return [
            each
            for each in actions
            if each in spotted or _is_prepared(state, each) or self._leaning(state, each) > 0
        ]

    def _leaning(self, state: State, action: Action) -> float:
        match self.style, action:
            case Style.HIRER, Hire():
                return _LIKED
            case Style.RUNNER, Hire() | Withdraw():
                return _DISLIKED
            case Style.MASSER, Play(troop=troop):
                own = [each for each in state.troops if each.owner == state.turn]
                greatest = max(own, key=lambda each: len(each.knights), default=None)
                if greatest and troop in (greatest.id, None):
                    return _LIKED if troop else _DISLIKED
        return 0.0


def _sensible(state: State, actions: Sequence[Action]) -> Sequence[Action]:
    """It takes a win, or the conquest that it has hired or withdrawn for, and shuns a loop."""
    if len(state.hands[state.turn]) == 1:
        ends = (each for each in actions if successor(state, each).mover is None)
        if wins := [each for each in ends if lead_after(state, each) > 0]:
            return wins
    if (state.hired or state.withdrew) and (
        conquests := [each for each in actions if _conquers(state, each)]
    ):
        actions = conquests
    return [plan[0] for plan in without_loops(state, [(each,) for each in actions])]


def lead_after(state: State, action: Action) -> int:
    """The mover's, if the game ended there."""
    totals = list(scores(successor(state, action)))
    return totals.pop(state.turn) - max(totals)


def _most_tempting(state: State, actions: Sequence[Action]) -> list[Action]:
    """A knight for hire after its own is played, or else the most points right now."""
    if state.played and (hires := [each for each in actions if isinstance(each, Hire)]):
        return [*hires]
    leads = {each: lead_after(state, each) for each in actions}
    return [each for each in actions if leads[each] == max(leads.values())]


def _is_prepared(state: State, action: Action) -> bool:
    """A troop that it has built is one knight from its land."""
    return isinstance(action, Play) and action.troop is not None and _conquers(state, action)


def _conquers(state: State, action: Action) -> bool:
    if not isinstance(action, Play):
        return False
    lands = zip(state.lands, successor(state, action).lands, strict=True)
    return any(before.owner != after.owner == state.turn for before, after in lands)
