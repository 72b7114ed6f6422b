"""The ways to choose an action. Each sees only the mover's view, through samples of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from ai.limit import Budget
from ai.mcts import Style, mcts
from ai.minimax import MAX_DEPTH, minimax
from game.core.rng import Rng
from game.opponents import plans
from game.opponents.evaluation import Judge, shrewdly, values
from game.opponents.plans import Plan
from game.opponents.treadmill import off_the_treadmill
from game.saga.actions import Action
from game.saga.legality import legal_actions
from game.saga.rules import successor
from game.saga.scoring import scores
from game.saga.state import Phase, State
from game.saga.view import View, sample

_WORLDS = 3  # guesses at the rivals' face-down knights
_SHARE_SEEN, _FEWEST_SEEN = 0.25, 3  # of its options, in a lapse
_STYLE = Style(exploration=0.4, rollout_moves=1, rollout_width=2)


class Method(Protocol):
    def __call__(self, view: View, budget: Budget, rng: Rng, /) -> Action: ...


def at_random(view: View, budget: Budget, rng: Rng) -> Action:
    return rng.choice(legal_actions(sample(view, rng)))


def greedily(view: View, budget: Budget, rng: Rng) -> Action:
    """The action after which the mover would lead by most if the game ended there."""
    state = sample(view, rng)
    actions = rng.shuffled(legal_actions(state))

    def lead(action: Action) -> int:
        totals = list(scores(successor(state, action)))
        return totals.pop(state.turn) - max(totals)

    return max((action for action in actions if budget.spend()), key=lead, default=actions[0])


@dataclass(frozen=True)
class Minimax:
    turns: int = MAX_DEPTH  # how far it looks ahead, its own turn included
    lapses: float = 0.0  # the share of turns in which it sees only a few of its options
    judge: Judge = shrewdly

    def __call__(self, view: View, budget: Budget, rng: Rng) -> Action:
        worlds = _worlds(view, rng)
        options = _options(worlds[0])
        if is_fresh_turn(view) and len(view.hands[view.turn]) > 1 and rng.random() < self.lapses:
            options = _glimpse(options, rng)
        return minimax(_Saga(view.round, self.judge), worlds, options, budget, self.turns).move[0]


@dataclass(frozen=True)
class MonteCarlo:
    style: Style = _STYLE

    def __call__(self, view: View, budget: Budget, rng: Rng) -> Action:
        worlds = _worlds(view, rng)
        options = _options(worlds[0])
        return mcts(_Saga(view.round, shrewdly), worlds, options, budget, rng.random, self.style)[0]


def is_fresh_turn(view: View) -> bool:
    return view.phase is Phase.TURN and not (view.played or view.hired or view.withdrew)


class _Saga:
    """Saga as `ai.protocol.Game`."""

    moves = staticmethod(plans.likely_plans)
    successor = staticmethod(plans.carry_out)

    def __init__(self, this_round: int, judge: Judge) -> None:
        self._round = this_round
        self._judge = judge

    def mover(self, state: State) -> int | None:
        return state.mover

    def values(self, state: State) -> Sequence[float]:
        return values(state, self._round, self._judge)


def _options(state: State) -> list[Plan]:
    return off_the_treadmill(state, plans.all_plans(state))


def _worlds(view: View, rng: Rng) -> list[State]:
    puzzled = any(map(view.is_puzzled_by, range(view.players)))
    return list(dict.fromkeys(sample(view, rng) for _ in range(_WORLDS if puzzled else 1)))


def _glimpse(options: list[Plan], rng: Rng) -> list[Plan]:
    """Some of the plain plans. The best of them is a plausible mistake, not a senseless one."""
    plain = [plan for plan in options if len(plan) == 1] or options
    spotted = rng.shuffled(plain)[: max(_FEWEST_SEEN, round(len(plain) * _SHARE_SEEN))]
    return [plan for plan in plain if plan in spotted]
