"""The ways to choose an action in Python. Each sees only samples of the mover's view."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import partial, reduce
from typing import Protocol

from ai.limit import Budget
from ai.mcts import Params, mcts
from ai.minimax import MAX_DEPTH, minimax
from game.core.rng import Rng
from game.opponents.saga import plans
from game.opponents.saga.advice import Option
from game.opponents.saga.character import Character, lead_after
from game.opponents.saga.evaluation import Evaluator, chances, full_evaluation, values
from game.opponents.saga.loops import without_loops
from game.opponents.saga.plans import Plan
from game.saga.actions import Action, End
from game.saga.legality import legal_actions
from game.saga.rules import successor
from game.saga.state import Phase, State
from game.saga.view import View, sample

_WORLDS = 3  # guesses at the rivals' face-down knights
_PARAMS = Params(
    c_uct=0.4,  # the weight of UCB1's exploration term
    rollout_moves=1,  # plans in a rollout, before the evaluation takes over
    rollout_width=2,  # a rollout draws among so many of the likeliest plans
)


class Method(Protocol):
    def __call__(self, view: View, budget: Budget, rng: Rng, /) -> Action: ...


def at_random(view: View, budget: Budget, rng: Rng) -> Action:
    return rng.choice(legal_actions(sample(view, rng)))


def greedily(view: View, budget: Budget, rng: Rng) -> Action:
    """The action after which the mover would lead by most if the game ended there."""
    state = sample(view, rng)
    actions = rng.shuffled(legal_actions(state))

    return max(
        (action for action in actions if budget.spend()),
        key=partial(lead_after, state),
        default=actions[0],
    )


@dataclass(frozen=True)
class Minimax:
    turns: int = MAX_DEPTH  # how far it looks ahead, its own turn included
    character: Character | None = None  # only what it overlooks counts here
    evaluate: Evaluator = full_evaluation

    def __call__(self, view: View, budget: Budget, rng: Rng) -> Action:
        worlds = worlds_of(view, rng)
        options = _options(worlds[0])
        if self.character:
            firsts = list(dict.fromkeys(plan[0] for plan in options))
            noticed = self.character.leanings(worlds[0], firsts, rng)
            options = [plan for plan in options if plan[0] in noticed]
        game = _Saga(view.round, self.evaluate)
        return minimax(game, worlds, options, budget, self.turns).move[0]


@dataclass(frozen=True)
class MonteCarlo:
    params: Params = _PARAMS
    evaluate: Evaluator = full_evaluation

    def __call__(self, view: View, budget: Budget, rng: Rng) -> Action:
        worlds = worlds_of(view, rng)
        game = _Saga(view.round, self.evaluate)
        return mcts(game, worlds, _options(worlds[0]), budget, rng.random, self.params)[0]


def options(
    worlds: Sequence[State], among: Collection[Action], budget: Budget, rng: Rng
) -> list[Option]:
    """Minimax finds the best. The others follow in the order in which they were tried."""
    game, state = _Saga(worlds[0].round, full_evaluation), worlds[0]
    tried = [plan for plan in plans.all_plans(state) if plan[0] in among]
    best = minimax(game, worlds, tried, budget).move
    found: dict[Action, Option] = {}
    for plan in (best, *tried):
        if plan[0] in found:
            continue
        after = reduce(successor, plan, state)
        line = (*plan, End()) if after.played and after.phase is Phase.TURN else plan
        after = plans.apply_plan(after, ())
        is_solved = after.mover is None
        if plan is best and (mover := after.mover) is not None:
            replies = (plans.apply_plan(after, reply) for reply in plans.likely_plans(after))
            after = max(replies, key=lambda each: game.values(each)[mover])
        found[plan[0]] = Option(line, chances(after), 1 / (1 + tried.index(plan)), 0, is_solved)
    return list(found.values())


def is_fresh_turn(view: View) -> bool:
    return view.phase is Phase.TURN and not (view.played or view.hired or view.withdrew)


class _Saga:
    """Saga as `ai.protocol.Game`."""

    moves = staticmethod(plans.likely_plans)
    successor = staticmethod(plans.apply_plan)

    def __init__(self, this_round: int, evaluate: Evaluator) -> None:
        self._round = this_round
        self._evaluate = evaluate

    def mover(self, state: State) -> int | None:
        return state.mover

    def values(self, state: State) -> Sequence[float]:
        return values(state, self._round, self._evaluate)


def _options(state: State) -> list[Plan]:
    return without_loops(state, plans.all_plans(state))


def worlds_of(view: View, rng: Rng, guesses: int = _WORLDS) -> list[State]:
    """Different states that fit the view."""
    return list(dict.fromkeys(sample(view, rng) for _ in range(guesses if view.is_puzzled else 1)))
