"""The searches of one position, and the lines that they expect."""

from collections import deque

from ai.limit import Budget
from ai.saga.plain import MAX_WORLDS
from game.core.rng import Rng
from game.opponents.saga.advice import Actions, Line, Option, Search
from game.opponents.saga.coach.guess import Guess
from game.opponents.saga.methods import worlds_of
from game.opponents.saga.proof.turns import after, is_same_turn
from game.saga.actions import Action
from game.saga.legality import legal_actions
from game.saga.rules import successor
from game.saga.state import Phase, State
from game.saga.view import View

# The turns in a line, by the number of players. Each ends on a turn of the mover's.
HORIZON = {2: 7, 3: 7, 4: 9}
LEAST_NODES = 64  # a search that was given fewer is not believed
_LEAST_TURNS = 2  # the mover's and the next rival's, whatever the budget


class Analysis:
    """Every search spends from the one budget."""

    def __init__(self, view: View, search: Search, budget: Budget, rng: Rng) -> None:
        self.view, self.guess, self.budget = view, Guess(view), budget
        self._search, self._rng = search, rng
        others = worlds_of(view, rng, MAX_WORLDS - 1)
        self._worlds = list(dict.fromkeys([self.guess.state, *others]))

    def options(self) -> list[Option]:
        return self._search(self._worlds, legal_actions(self.guess.state), self.budget, self._rng)

    def option(self, opening: Actions) -> Option:
        """What comes of these actions of the mover's."""
        worlds = [after(world, opening[:-1]) for world in self._worlds]
        (option,) = self._search(worlds, opening[-1:], self.budget, self._rng)
        return option._replace(line=opening[:-1] + option.line)

    def follow(self, option: Option, *, is_deep: bool = True) -> Line:
        """Searches on where the option's own line ends: to the horizon, or just for this turn."""
        state, planned = self.guess.state, deque(option.line)
        horizon, least = HORIZON[state.players], _LEAST_TURNS if is_deep else 1
        is_certain, is_doubtful = option.is_solved and not self.view.is_puzzled, False
        turns: list[Actions] = []
        turn: list[Action] = []
        while state.mover is not None:
            is_needed = len(turns) < least or state.phase is Phase.FINAL
            if len(turns) >= horizon and not (is_needed or (is_certain and planned)):
                break
            share = 1 / (1 + max(1, horizon - len(turns)))
            if not planned and (is_deep or is_needed):
                planned += self._expected(state, legal_actions(state), share, is_needed)
            if planned and not self.guess.is_sure(state, planned[0]):
                if not turns:  # the mover turns a secret up, and all the rest would hang on it
                    return Line((*turn, planned[0]), (), option.chances)
                planned.clear()
                if is_needed:
                    sure = [act for act in legal_actions(state) if self.guess.is_sure(state, act)]
                    planned += self._expected(state, sure, share, is_needed)
                    is_doubtful = True
            if not planned:
                break
            turn.append(planned.popleft())
            before, state = state, successor(state, turn[-1])
            if before.phase is Phase.FINAL or not is_same_turn(before, state):
                turns.append(tuple(turn))
                turn = []
        return Line(turns[0], sum(turns[1:], ()), option.chances, is_certain, is_doubtful)

    def _expected(
        self, state: State, among: list[Action], share: float, is_needed: bool
    ) -> Actions:
        if len(among) <= 1:
            return tuple(among)
        if self.budget.is_spent and not is_needed:
            return ()
        before = self.budget.nodes
        with self.budget.portion(share):
            best = self._search([state], among, self.budget, self._rng)[0]
            is_starved = self.budget.is_spent and self.budget.nodes - before < LEAST_NODES
        return () if is_starved and not is_needed else best.line
