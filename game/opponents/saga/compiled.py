"""The ways to choose an action that use the compiled search. Import it only if there is one."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from ai.limit import Budget
from ai.saga import native
from ai.saga.plain import MAX_WORLDS, Appraisal, Order, Style
from game.core.errors import ContentError
from game.core.rng import MAX_SEED, Rng
from game.opponents.saga import packing, weights
from game.opponents.saga.advice import Advice
from game.opponents.saga.loops import PATIENT_ROUNDS
from game.opponents.saga.methods import worlds_of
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
        return self.analyse(view, budget, rng)[0]

    def analyse(self, view: View, budget: Budget, rng: Rng) -> tuple[Action, list[Appraisal]]:
        worlds = worlds_of(view, rng, MAX_WORLDS)
        ranked = self._search(_positions(worlds), budget, rng)
        return packing.action(worlds[0], ranked[0].line[0]), ranked

    def advise(self, view: View, budget: Budget, rng: Rng, only: Action | None = None) -> Advice:
        worlds = worlds_of(view, rng, MAX_WORLDS)
        # People are not bound to keep off the treadmill, so advice must reckon with every move.
        positions = _positions(worlds, MAX_ROUNDS)
        legal = positions[0].legal()
        forced = next((each for each in legal if packing.action(worlds[0], each) == only), None)
        ranked = self._search(positions, budget, rng, forced)
        best = next(each for each in ranked if forced in (None, each.line[0]))
        # What holds for some guesses at a face-down knight may not hold for the true one.
        is_certain = best.is_solved and not view.is_puzzled
        return Advice(_actions(worlds[0], best.line), best.chances, is_certain)

    def _search(
        self, positions: list[native.Position], budget: Budget, rng: Rng, only: Order | None = None
    ) -> list[Appraisal]:
        judge = network(len(positions[0].scores())) if self.is_learned else None
        search = native.MonteCarlo(positions, judge, self.style, rng.below(MAX_SEED))
        if self.most_nodes:
            budget.cap(self.most_nodes)
        search.search(budget, only)
        return search.appraisals()


@dataclass(frozen=True)
class Minimax:
    style: Style

    def __call__(self, view: View, budget: Budget, rng: Rng) -> Action:
        return self.analyse(view, budget, rng)[0]

    def analyse(
        self, view: View, budget: Budget, rng: Rng
    ) -> tuple[Action, list[tuple[int, float]]]:
        worlds = worlds_of(view, rng)
        search = native.Minimax(_positions(worlds), network(view.players), self.style)
        return packing.action(worlds[0], search.search(budget)), search.iterations


def _actions(state: State, line: Sequence[Order]) -> tuple[Action, ...]:
    actions = []
    for order in line:
        actions.append(packing.action(state, order))
        state = successor(state, actions[-1])
    return tuple(actions)
