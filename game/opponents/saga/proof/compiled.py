"""The compiled solver, for readable positions. Import it only if there is one."""

from ai.limit import Budget
from ai.saga import native
from game.opponents.saga import packing
from game.opponents.saga.proof.plain import OutOfBudgetError
from game.saga.state import State


class CompiledProver:
    """As `PlainProver`."""

    def __init__(self, seat: int, budget: Budget, least_lead: int = 1) -> None:
        self._solver, self.budget = native.Solver(seat, least_lead), budget

    def wins(self, state: State, turns: int) -> bool:
        verdict = self._solver.wins(native.Position(packing.layout(state)), turns, self.budget)
        if verdict is None:
            raise OutOfBudgetError
        return verdict
