"""Monte Carlo tree search for one player against hidden cards, on a few hundred simulations.

A node of the tree is a *line*: moves that can be fixed in advance, because none but the last shows
anything hidden. A simulation plays the line in a sampled world, and a policy that sees only what
the player would plays on. So no choice is fitted to one world: there is no strategy fusion.

Every line meets the same worlds in the same order, and is compared with the leader world by world.
That cancels most of the luck, which UCB1's separate means would need far more simulations to do.
"""

import math
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, Protocol, TypeVar

from ai.limit import Budget

Move = TypeVar("Move", bound=Hashable)

_TIE = 1e-6
_FEWEST_WORLDS = 3  # before a line can be given up
_WORLDS_TO_BE_TWINS = 6  # lines that agree in so many are one plan in two orders
_WORLDS_TO_BRANCH = 4  # the branches of a chancy line are dear, so it must have earned them
_MOST_WORLDS = 1024


class Trial(NamedTuple):
    value: float
    exact: bool  # nothing hidden came into it, so every world would give the same


class Puzzle(Protocol[Move]):
    def branches(self, line: tuple[Move, ...]) -> Sequence[tuple[Move, ...]]:
        """The longer lines worth trying, the policy's own first. None once it has shown a card."""

    def simulate(self, line: tuple[Move, ...], world: int) -> Trial: ...


@dataclass(frozen=True)
class Style:
    """In the units of the puzzle's values."""

    luck: float  # a swing that a few worlds may have missed
    indifference: float  # a gain too small to look for
    reach: float  # how far behind the leader a line may be, and still have its branches tried
    confidence: float = 2.0  # in standard errors


@dataclass(eq=False)
class _Line(Generic[Move]):
    moves: tuple[Move, ...]
    values: list[float] = field(default_factory=list)  # by world
    exact: bool = False
    branched: bool = False

    def leads(self, other: "_Line[Move]") -> list[float]:
        """By how much, in each world that both have met."""
        if self.exact:
            return [self.values[0] - value for value in other.values]
        if other.exact:
            return [value - other.values[0] for value in self.values]
        return [mine - theirs for mine, theirs in zip(self.values, other.values, strict=False)]


def plan(puzzle: Puzzle[Move], budget: Budget, style: Style) -> Move:
    """The first move of the best line. It stops early once no other first move can catch up."""
    search = _Search(puzzle, budget, style)
    while search.goes_on():
        pass
    return search.leader.moves[0]


class _Search(Generic[Move]):
    def __init__(self, puzzle: Puzzle[Move], budget: Budget, style: Style) -> None:
        self._puzzle = puzzle
        self._budget = budget
        self._style = style
        self._lines = [_Line(moves) for moves in puzzle.branches(())]
        self._seen: set[tuple[frozenset[Move], float]] = set()
        self._worlds = 1
        self.leader = self._lines[0]

    def goes_on(self) -> bool:
        """One round: the lines in the running meet more worlds, and the best of them branches."""
        if len(self._lines) == 1 or not all(map(self._race, [self.leader, *self._lines])):
            return False
        rivals = [line for line in self._lines if line.moves[0] != self.leader.moves[0]]
        undecided = any(map(self._is_running, rivals)) and self._worlds < _MOST_WORLDS
        if not undecided and not any(map(self._may_branch, rivals)):
            return False
        if ripe := list(filter(self._may_branch, self._lines)):
            if not self._budget.spend():
                return False
            self._branch(max(ripe, key=self._lead))
        if undecided:
            self._worlds += 1 + self._worlds // 2
        return True

    def _race(self, line: _Line[Move]) -> bool:
        """Brings it level with the leader, unless it falls behind. False if the budget ran out."""
        while not line.exact and len(line.values) < self._worlds:
            if line is not self.leader and not self._is_running(line):
                return True
            if not self._budget.spend():
                return False
            value, exact = self._puzzle.simulate(line.moves, len(line.values))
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
        leads, style = line.leads(self.leader), self._style
        count = len(leads)
        if count < _FEWEST_WORLDS:
            return True
        if count >= _WORLDS_TO_BE_TWINS and max(map(abs, leads)) < _TIE:
            return False
        mean = sum(leads) / count
        error = math.sqrt(sum((lead - mean) ** 2 for lead in leads) + style.luck**2) / count
        return mean + style.confidence * error > style.indifference

    def _may_branch(self, line: _Line[Move]) -> bool:
        if line.branched or not (line.exact or len(line.values) >= _WORLDS_TO_BRANCH):
            return False
        return self._lead(line) > -self._style.reach

    def _branch(self, line: _Line[Move]) -> None:
        line.branched = True
        outcome = frozenset(line.moves), round(line.values[0], 6)
        if outcome in self._seen:  # the same moves in another order
            return
        self._seen.add(outcome)
        if branches := self._puzzle.branches(line.moves):
            # Its simulations already went down the first branch.
            line.moves, line.branched = branches[0], False
            self._lines += map(_Line, branches[1:])
