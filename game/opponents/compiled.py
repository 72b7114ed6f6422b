"""The ways to choose an action that use the compiled search. Import it only if there is one."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from ai.limit import Budget
from ai.saga import native
from ai.saga.plain import MAX_WORLDS, Order, Style
from game.core.errors import ContentError
from game.core.rng import MAX_SEED, Rng
from game.opponents import packing, weights
from game.opponents.advice import Advice
from game.opponents.methods import worlds_of
from game.opponents.treadmill import PATIENT_ROUNDS
from game.saga.actions import Action
from game.saga.deal import MAX_ROUNDS
from game.saga.rules import successor
from game.saga.state import State
from game.saga.view import View

# Each was tuned in matches against its neighbours.
LEARNED = Style(exploration=0.5, doubt=0.1, temperature=1.2)
ROLLOUTS = Style(exploration=0.55, greed=0.7, joining=0.75)


@cache
def network(players: int) -> native.Network:
    try:
        return native.Network(players, weights.read(players))
    except (OSError, ValueError) as error:
        name = weights.file_name(players)
        raise ContentError(f"{name} is missing or damaged; install the game again.") from error


def _positions(worlds: Sequence[State], patience: int = PATIENT_ROUNDS) -> list[native.Position]:
    return [native.Position(packing.layout(world, patience)) for world in worlds]


@dataclass(frozen=True)
class MonteCarlo:
    """PUCT with the network, or else UCT with rollouts."""

    is_learned: bool
    style: Style
    most_nodes: int | None = None  # however large the budget

    def __call__(self, view: View, budget: Budget, rng: Rng) -> Action:
        return self.advise(view, budget, rng).line[0]

    def advise(self, view: View, budget: Budget, rng: Rng, only: Action | None = None) -> Advice:
        worlds = worlds_of(view, rng, MAX_WORLDS)
        # A player may make a move that the search would have left out.
        positions = _positions(worlds, MAX_ROUNDS if only else PATIENT_ROUNDS)
        judge = network(view.players) if self.is_learned else None
        search = native.MonteCarlo(positions, judge, self.style, rng.below(MAX_SEED))
        legal = positions[0].legal() if only else []
        forced = next((each for each in legal if packing.action(worlds[0], each) == only), None)
        if self.most_nodes:
            budget.cap(self.most_nodes)
        search.search(budget, forced)
        best = next(each for each in search.appraisals() if forced in (None, each.line[0]))
        return Advice(_actions(worlds[0], best.line), best.chances, best.is_solved)


@dataclass(frozen=True)
class Minimax:
    style: Style

    def __call__(self, view: View, budget: Budget, rng: Rng) -> Action:
        worlds = worlds_of(view, rng)
        search = native.Minimax(_positions(worlds), network(view.players), self.style)
        return packing.action(worlds[0], search.search(budget))


def _actions(state: State, line: Sequence[Order]) -> tuple[Action, ...]:
    actions = []
    for order in line:
        actions.append(packing.action(state, order))
        state = successor(state, actions[-1])
    return tuple(actions)
