"""Alpha-beta minimax with iterative deepening and a transposition table.

The search is *paranoid*: every rival is taken to minimise the searching seat's value. That makes
a game of any number of seats two-sided, so the pruning stays sound. Depth is counted in turns,
not moves, so that no position is evaluated halfway through a turn.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic

from ai.limit import Budget
from ai.protocol import Game, Move, State

MAX_DEPTH = 60
_TABLE_SIZE = 200_000
_SOLVED = MAX_DEPTH + 1  # the depth of a result that rests on finished games alone


@dataclass(frozen=True)
class Result(Generic[Move]):
    move: Move
    value: float | None  # `None` if the budget did not stretch to one move
    depth: int


@dataclass(slots=True)
class _Entry(Generic[Move]):
    depth: int
    lower_bound: float
    upper_bound: float
    move: Move


class _OutOfBudgetError(Exception):
    """Unwinds the search from wherever it stands."""


def minimax(
    game: Game[State, Move],
    worlds: Sequence[State],
    moves: Sequence[Move],
    budget: Budget,
    max_depth: int = MAX_DEPTH,
) -> Result[Move]:
    """The best of `moves` on average over `worlds`, the states that the mover may be in."""
    search = _Search(game, worlds, budget)
    result = Result(moves[0], None, 0)
    ranked = list(moves)
    try:
        for depth in range(1, max_depth + 1):
            estimates, best, values = search.estimates, -math.inf, []
            for move in ranked:
                value = search.average(move, depth, best)
                values.append(value)
                # The last depth's best goes first, so even an unfinished depth can be trusted.
                if value > best:
                    best, result = value, Result(move, value, depth)
            if search.estimates == estimates:
                break
            order = sorted(range(len(ranked)), key=values.__getitem__, reverse=True)
            ranked = [ranked[at] for at in order]
    except _OutOfBudgetError:
        pass
    return result


class _Search(Generic[State, Move]):
    def __init__(self, game: Game[State, Move], worlds: Sequence[State], budget: Budget) -> None:
        seat = game.mover(worlds[0])
        assert seat is not None
        self.estimates = 0  # if it stands still during a search, the result is exact
        self._game = game
        self._worlds = worlds
        self._seat = seat
        self._budget = budget
        self._table: dict[State, _Entry[Move]] = {}
        self._killers: dict[int, Move] = {}  # by depth, the last move to cause a cut-off

    def average(self, move: Move, depth: int, to_beat: float) -> float:
        """The move's mean value over the worlds; only an upper bound if not above `to_beat`."""
        count, total = len(self._worlds), 0.0
        for done, world in enumerate(self._worlds, 1):
            remaining = count - done  # each world to come is worth at most 1
            alpha = to_beat * count - total - remaining
            value = self._after(world, self._seat, move, depth, alpha, math.inf)
            total += value
            if value <= alpha:
                return min(to_beat, (total + remaining) / count)
        return total / count

    def _after(
        self, state: State, mover: int, move: Move, depth: int, alpha: float, beta: float
    ) -> float:
        if not self._budget.spend():
            raise _OutOfBudgetError
        state = self._game.successor(state, move)
        next_mover = self._game.mover(state)
        if next_mover is not None:
            depth -= next_mover != mover
            if depth > 0:
                return self._value(state, next_mover, depth, alpha, beta)
            self.estimates += 1
        return self._game.values(state)[self._seat]

    def _value(self, state: State, mover: int, depth: int, alpha: float, beta: float) -> float:
        """Exact between `alpha` and `beta`, and a bound outside them."""
        entry = self._table.get(state)
        if (
            entry
            and entry.depth >= depth
            and (known := _table_cutoff(entry, alpha, beta)) is not None
        ):
            self.estimates += entry.depth != _SOLVED
            return known

        estimates, low, high = self.estimates, alpha, beta
        maximising = mover == self._seat
        moves = self._ordered(state, depth, entry)
        best, best_move = -math.inf if maximising else math.inf, moves[0]
        for move in moves:
            value = self._after(state, mover, move, depth, low, high)
            if maximising and value > best:
                best, best_move, low = value, move, max(low, value)
            elif not maximising and value < best:
                best, best_move, high = value, move, min(high, value)
            if low >= high:
                self._killers[depth] = move
                break

        if entry or len(self._table) < _TABLE_SIZE:
            self._table[state] = _Entry(
                depth=_SOLVED if self.estimates == estimates else depth,
                lower_bound=best if best > alpha else -math.inf,
                upper_bound=best if best < beta else math.inf,
                move=best_move,
            )
        return best

    def _ordered(self, state: State, depth: int, entry: _Entry[Move] | None) -> list[Move]:
        """What was best here before, then what refuted a sibling, then the game's own order."""
        moves = list(self._game.moves(state))
        for first in (self._killers.get(depth), entry.move if entry else None):
            if first is not None and first in moves:
                moves.remove(first)
                moves.insert(0, first)
        return moves


def _table_cutoff(entry: _Entry[Move], alpha: float, beta: float) -> float | None:
    if entry.lower_bound >= beta or entry.lower_bound == entry.upper_bound:
        return entry.lower_bound
    return entry.upper_bound if entry.upper_bound <= alpha else None
