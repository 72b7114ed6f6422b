"""Monte Carlo tree search for one player against hidden cards, on a few hundred simulations.

A node of the tree is a *line*: moves that can be fixed in advance, because none but the last shows
anything hidden. A rollout plays the line in a sampled *world* (a determinization), and then a
policy that sees only what the player would. No choice is fitted to one world: no strategy fusion.

The lines race on common random numbers: each meets the same worlds, and is compared with the leader
world by world. That cancels most of the luck, for which UCB1 would need far more rollouts.
"""

import math
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, Protocol, TypeVar

from ai.limit import Budget

Move = TypeVar("Move", bound=Hashable)

_TIE = 1e-6  # a smaller difference is rounding
_FEWEST_WORLDS = 3  # before a line can be given up
_WORLDS_TO_TRANSPOSE = 6  # lines that agree in so many are one plan in two orders
_WORLDS_TO_EXPAND = 4  # the children of a chancy line are dear, so it must have earned them
_MOST_WORLDS = 1024  # ends a race between near-equals, even with no budget


class Rollout(NamedTuple):
    value: float
    exact: bool  # nothing hidden came into it, so every world would give the same


class Problem(Protocol[Move]):
    def children(self, line: tuple[Move, ...]) -> Sequence[tuple[Move, ...]]:
        """The longer lines worth trying, the policy's own first. None once it has shown a card."""

    def simulate(self, line: tuple[Move, ...], world: int) -> Rollout: ...


@dataclass(frozen=True)
class Parameters:
    """In the units of the problem's values."""

    prior_deviation: float  # joins the observed ones, as a swing that a few worlds may have missed
    indifference_zone: float  # a gain too small to look for
    expansion_margin: float  # how far a line may trail the leader, and still be expanded
    z_score: float = 2.0  # in standard errors: the width of a lead's confidence bound


@dataclass(eq=False)
class _Line(Generic[Move]):
    moves: tuple[Move, ...]
    values: list[float] = field(default_factory=list)  # by world
    exact: bool = False
    expanded: bool = False

    def leads(self, other: "_Line[Move]") -> list[float]:
        """By how much, in each world that both have met."""
        if self.exact:
            return [self.values[0] - value for value in other.values]
        if other.exact:
            return [value - other.values[0] for value in self.values]
        return [mine - theirs for mine, theirs in zip(self.values, other.values, strict=False)]


def plan(problem: Problem[Move], budget: Budget, params: Parameters) -> Move:
    """The first move of the best line. It stops early once no other first move can catch up."""
    return ranked(problem, budget, params)[0][0]


def ranked(problem: Problem[Move], budget: Budget, params: Parameters) -> list[tuple[Move, ...]]:
    """The best line, and then those with another first move, from the closest."""
    search = _Search(problem, budget, params)
    while search.goes_on():
        pass
    return [search.leader.moves, *search.rivals()]


class _Search(Generic[Move]):
    def __init__(self, problem: Problem[Move], budget: Budget, params: Parameters) -> None:
        self._problem = problem
        self._budget = budget
        self._params = params
        self._lines = [_Line(moves) for moves in problem.children(())]
        self._seen: set[tuple[frozenset[Move], float]] = set()
        self._worlds = 1
        self.leader = self._lines[0]

    def goes_on(self) -> bool:
        """One round: the lines in the running meet more worlds, and the best one is expanded."""
        if len(self._lines) == 1 or not all(map(self._race, [self.leader, *self._lines])):
            return False
        rivals = [line for line in self._lines if line.moves[0] != self.leader.moves[0]]
        undecided = any(map(self._is_running, rivals)) and self._worlds < _MOST_WORLDS
        if not undecided and not any(map(self._may_expand, rivals)):
            return False
        if expandable := list(filter(self._may_expand, self._lines)):
            if not self._budget.spend():
                return False
            self._expand(max(expandable, key=self._lead))
        if undecided:
            self._worlds += 1 + self._worlds // 2  # geometric, so that there are few rounds
        return True

    def rivals(self) -> list[tuple[Move, ...]]:
        """Those that were never simulated come last."""
        lines = [line for line in self._lines if line.moves[0] != self.leader.moves[0]]
        lines.sort(key=lambda line: -self._lead(line) if line.values else math.inf)
        return [line.moves for line in lines]

    def _race(self, line: _Line[Move]) -> bool:
        """Brings it level with the leader, unless it falls behind. False if the budget ran out."""
        while not line.exact and len(line.values) < self._worlds:
            if line is not self.leader and not self._is_running(line):
                return True
            if not self._budget.spend():
                return False
            value, exact = self._problem.simulate(line.moves, len(line.values))
            line.exact = exact and not line.values
            line.values.append(value)
        if self._lead(line) > _TIE:
            self.leader = line
        return True

    def _lead(self, line: _Line[Move]) -> float:
        leads = line.leads(self.leader)
        return sum(leads) / len(leads)

    def _is_running(self, line: _Line[Move]) -> bool:
        """Whether more worlds might show it to be better than the leader."""
        if line.exact and self.leader.exact:
            return False
        leads, params = line.leads(self.leader), self._params
        count = len(leads)
        if count < _FEWEST_WORLDS:
            return True
        if count >= _WORLDS_TO_TRANSPOSE and max(map(abs, leads)) < _TIE:
            return False
        mean = sum(leads) / count
        squares = sum((lead - mean) ** 2 for lead in leads) + params.prior_deviation**2
        return mean + params.z_score * (math.sqrt(squares) / count) > params.indifference_zone

    def _may_expand(self, line: _Line[Move]) -> bool:
        if line.expanded or not (line.exact or len(line.values) >= _WORLDS_TO_EXPAND):
            return False
        return self._lead(line) > -self._params.expansion_margin

    def _expand(self, line: _Line[Move]) -> None:
        line.expanded = True
        outcome = frozenset(line.moves), round(line.values[0], 6)
        if outcome in self._seen:  # the same moves in another order
            return
        self._seen.add(outcome)
        if children := self._problem.children(line.moves):
            # Its simulations already went down the first child.
            line.moves, line.expanded = children[0], False
            self._lines += map(_Line, children[1:])
