"""Judges a puzzle as it is played, and plays its rival. It runs in the opponents' process."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from ai.limit import Budget, Limit
from ai.saga import is_compiled
from game.core.rng import Rng
from game.opponents.asking import STAND_IN_MS, Answer, Bots, Cancelled, Question
from game.opponents.saga.proof.plain import OutOfBudgetError, PlainProver, Prover
from game.opponents.saga.proof.turns import Turn, lead, whole_turns
from game.saga.actions import Action
from game.saga.outlook import options
from game.saga.state import State
from game.saga.view import View, sample

_PATIENCE_MS = 20_000  # only Python, in a few of the longest puzzles, needs more
_FIRST_LOOK_NODES = 1_000
_RESISTANCE_NODES = 20_000  # a lost rival need not keep the player waiting


@dataclass(frozen=True)
class Verdict:
    wins: bool | None  # whether the solver still wins in time; `None` if that is not known
    turn: Turn  # the mover's best


def prover(seat: int, budget: Budget) -> Prover:
    if not is_compiled():
        return PlainProver(seat, budget)
    from game.opponents.saga.proof.compiled import CompiledProver

    return CompiledProver(seat, budget)


def verdict(
    state: State, seat: int, turns: int, budget: Budget, *, is_won: bool = False
) -> Verdict:
    """`seat` must win within `turns` of either seat, this one included. `is_won` saves a proof."""
    mover, proof = state.turn, prover(seat, budget)
    # Of equally good turns, the one that gains most is the easiest to understand.
    choices = sorted(whole_turns(state), key=lambda each: _appeal(each[1], mover), reverse=True)
    wins, unsettled = True if is_won else None, dict(choices)
    with suppress(OutOfBudgetError):
        if mover == seat:
            turn = _first(unsettled, proof, turns - 1, budget, wins=True)
            return Verdict(turn is not None, turn or choices[0][0])
        if not is_won and (turn := _first(unsettled, proof, turns - 1, budget, wins=False)):
            return Verdict(False, turn)
        wins, proof.budget = True, budget
        budget.cap(budget.nodes + _RESISTANCE_NODES)
        for sooner in range(turns - 3, 0, -2):
            for turn, after in choices:
                if not proof.wins(after, sooner):
                    return Verdict(True, turn)
    return Verdict(wins, next(iter(unsettled), choices[0][0]))


def _first(
    unsettled: dict[Turn, State], proof: Prover, turns: int, budget: Budget, *, wins: bool
) -> Turn | None:
    """A turn with that result, having struck out those without.

    A hard one is put off, since another may settle the matter.
    """
    nodes = _FIRST_LOOK_NODES
    while unsettled:
        for turn, after in list(unsettled.items()):
            if not budget.spend():
                raise OutOfBudgetError
            proof.budget = Budget(Limit(nodes=nodes), lambda: not budget.spend())
            with suppress(OutOfBudgetError):
                if proof.wins(after, turns) == wins:
                    return turn
                del unsettled[turn]
        nodes *= 4
    return None


def _appeal(after: State, mover: int) -> tuple[int, int]:
    margin = lead(after, mover)
    return (1 if margin > 0 else -1) * (after.mover is None), margin


@dataclass(frozen=True)
class Judge(Bots[View, Action]):
    """Answers any question with a `Verdict`."""

    seat: int
    turns: int
    is_won: bool = False

    def think(self, view: View, level: str, limit: Limit, seed: int) -> Answer[Action]:
        budget = Budget(limit)
        return Answer(self._verdict(view, budget).turn[0], budget.nodes)

    def choices(self, view: View) -> Sequence[Action]:
        return options(view)

    def line(self, hint: Verdict) -> Turn:
        return hint.turn

    def seconds(self, level: str) -> float:
        return _PATIENCE_MS / 1000

    def gives_action(self, level: str) -> bool:
        return False

    def ponder(self, question: Question[View, Action], cancelled: Cancelled) -> Verdict:
        return self._verdict(question.view, Budget(Limit(ms=_PATIENCE_MS), cancelled))

    def stand_in(self, question: Question[View, Action]) -> Verdict:
        return self._verdict(question.view, Budget(Limit(ms=STAND_IN_MS)))

    def _verdict(self, view: View, budget: Budget) -> Verdict:
        state = sample(view, Rng(0))  # the only one, as a puzzle has no secret
        return verdict(state, self.seat, self.turns, budget, is_won=self.is_won)
