"""The ways to choose an action that use the compiled search. Import it only if there is one."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from ai.limit import Budget
from ai.saga import native
from ai.saga.plain import MAX_WORLDS, MoveInfo, Params, PlainMove
from game.core.rng import MAX_SEED, Rng
from game.opponents.saga import packing
from game.opponents.saga.advice import Option
from game.opponents.saga.character import Character
from game.opponents.saga.loops import LOOPS_UNTIL
from game.opponents.saga.methods import worlds_of
from game.opponents.saga.weights import network
from game.saga.actions import Action
from game.saga.deal import MAX_ROUNDS
from game.saga.rules import successor
from game.saga.state import State
from game.saga.view import View

# Each was tuned in matches against its neighbours.
PUCT = Params(
    c_puct=0.5,  # the weight of a move's prior against its mean value
    first_play_urgency=0.1,  # an unvisited move is valued up to this far below its parent
    softmax_temperature=1.2,  # above 1, it flattens the priors
)
UCT = Params(
    c_uct=0.55,  # the weight of UCB1's exploration term
    conquest_rate=0.7,  # how often a rollout takes a conquest that is on offer
    join_rate=0.75,  # how often, otherwise, it joins a troop rather than start one
)
_TRUSTED_VISITS = 300  # a line goes on only through choices that were simulated so often


def _positions(worlds: Sequence[State], loops_until: int = LOOPS_UNTIL) -> list[native.Position]:
    return [native.Position(packing.layout(world, loops_until)) for world in worlds]


@dataclass(frozen=True)
class MonteCarlo:
    """PUCT with the network, or else UCT with rollouts."""

    has_network: bool
    params: Params
    most_nodes: int | None = None  # however large the budget
    character: Character | None = None

    def __call__(self, view: View, budget: Budget, rng: Rng) -> Action:
        return self.analyse(view, budget, rng)[0]

    def analyse(self, view: View, budget: Budget, rng: Rng) -> tuple[Action, list[MoveInfo]]:
        worlds = worlds_of(view, rng, MAX_WORLDS)
        search = self._begin(_positions(worlds), rng)
        if self.character:
            moves = {packing.action(worlds[0], move): move for move in search.moves()}
            leanings = self.character.leanings(worlds[0], list(moves), rng)
            search.focus({moves[action]: leaning for action, leaning in leanings.items()})
        if self.most_nodes:
            budget.cap(self.most_nodes)
        search.search(budget)
        ranked = search.move_infos()
        return packing.action(worlds[0], ranked[0].line[0]), ranked

    def options(
        self, worlds: Sequence[State], among: Collection[Action], budget: Budget, rng: Rng
    ) -> list[Option]:
        # People are not bound to keep out of the loops, so advice must reckon with every move.
        search = self._begin(_positions(worlds, MAX_ROUNDS), rng)
        moves = [move for move in search.moves() if packing.action(worlds[0], move) in among]
        search.focus(dict.fromkeys(moves, 0.0))
        search.search(budget)
        return [
            Option(
                _actions(worlds[0], search.principal_variation(info.line[0], _TRUSTED_VISITS)),
                info.chances,
                info.prior,
                info.visits,
                info.is_solved,
            )
            for info in search.move_infos()
        ]

    def _begin(self, positions: list[native.Position], rng: Rng) -> native.MonteCarlo:
        evaluator = network(len(positions[0].scores())) if self.has_network else None
        return native.MonteCarlo(positions, evaluator, self.params, rng.below(MAX_SEED))


@dataclass(frozen=True)
class Minimax:
    params: Params

    def __call__(self, view: View, budget: Budget, rng: Rng) -> Action:
        return self.analyse(view, budget, rng)[0]

    def analyse(
        self, view: View, budget: Budget, rng: Rng
    ) -> tuple[Action, list[tuple[int, float]]]:
        worlds = worlds_of(view, rng)
        search = native.Minimax(_positions(worlds), network(view.players), self.params)
        return packing.action(worlds[0], search.search(budget)), search.iterations


def _actions(state: State, line: Sequence[PlainMove]) -> tuple[Action, ...]:
    actions = []
    for move in line:
        actions.append(packing.action(state, move))
        state = successor(state, actions[-1])
    return tuple(actions)
