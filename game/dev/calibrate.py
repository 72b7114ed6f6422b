"""Sets the strength of Saga's ranks by play: `python -m game.dev.calibrate`.

The first rank is tuned to match `greedy`, and each of the next to beat the one below by one step.
The slowest are too dear to tune, so their budgets rise evenly to the master's.
"""

import argparse
import math
import os
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from msgspec import to_builtins
from msgspec.structs import replace

import assets
from ai.limit import Limit
from ai.ratings import wilson_interval
from game.content.rivals import Calibration, Rank, Style, calibration, rivals
from game.content.saga import components
from game.headless.pool import pooled
from game.opponents.asking import Cancelled
from game.opponents.saga.backends import BACKEND, PYTHON
from game.opponents.saga.levels import LEVELS, Level, consult, ranked
from game.saga.actions import Hire, Play
from game.saga.deal import Setup, deal
from game.saga.rules import successor
from game.saga.scoring import scores, winners
from game.saga.view import observe

FILE = Path(assets.__file__).parent / "saga" / "ranks.toml"
_STEP = 0.64  # in log odds: a win rate of 65%
_BAND = 0.58, 0.78  # of the win rates that will do for a step
_MOST_CORRECTIONS = 2
_TUNED = 12  # ranks
_TIMED = (Rank(1.0, turn_ms=350), Rank(1.0, turn_ms=2000))
_TIMED_NODES = 12_000  # about what the first of those does for a turn's first action
_GAMES, _SLOW_GAMES, _TRIAL_GAMES = 400, 100, 150
_GAINS = (
    1.0,
    0.9,
    0.6,
    0.45,
    0.35,
    0.25,
)  # of each trial, falling as in Robbins and Monro's method
_SLOPE = 3.0  # log odds for a unit of the dial, roughly
_DOUBLING = 0.1  # of the simulations, on the dial
_GREEDIEST = -0.8  # where the dial begins
_PYTHON_DIALS = (-0.7, -0.35, 0.0, 0.5, 0.75, 1.0)
_PYTHON_GAMES = 200
_SEEDS = 10_000  # each batch of matches has its own


class Fixture(NamedTuple):
    levels: tuple[Level, ...]
    number: int
    seed: int


class Played(NamedTuple):
    """As the first of the levels saw it."""

    seat: int
    win: float
    habits: Counter[str]


def play(fixture: Fixture, cancelled: Cancelled) -> Played:
    """Each deal is played once in every rotation of the seats, on random sides."""
    levels, players = fixture.levels, len(fixture.levels)
    seat, habits = fixture.number % players, Counter[str]()
    setup = Setup(players=players, seed=fixture.seed + fixture.number // players, sides="random")
    state = deal(setup, components())
    while (mover := state.mover) is not None:
        level, seed = levels[mover - seat], fixture.seed + fixture.number
        action = consult(observe(state, mover), level, Limit(), seed, cancelled).action
        if mover == seat:
            habits["hires"] += isinstance(action, Hire)
            habits["troops"] += isinstance(action, Play) and action.troop is None
        state = successor(state, action)
    habits["rounds"] = state.round
    won = winners(scores(state))
    return Played(seat, (seat in won) / len(won), habits)


class Referee:
    def __init__(self, seed: int, jobs: int) -> None:
        self._seed, self._jobs = seed, jobs

    def games(self, levels: Sequence[Level], count: int) -> list[Played]:
        self._seed += _SEEDS
        fixtures = (Fixture(tuple(levels), number, self._seed) for number in range(count))
        return list(pooled(play, fixtures, self._jobs))

    def odds(self, level: Level, other: Level, count: int = _GAMES) -> float:
        return _log_odds(self.games((level, other), count))


def _log_odds(games: Sequence[Played]) -> float:
    wins = sum(game.win for game in games)
    return math.log((wins + 0.5) / (len(games) - wins + 0.5))


def _share(log_odds: float) -> float:
    return round(1 / (1 + math.exp(-log_odds)), 2)


def _dialled(dial: float) -> Rank:
    """Below 0 the dial adds greed, up to 1 it is the attention, and then it adds simulations."""
    if dial < 0:
        return Rank(0.0, 1, greed=round(dial / _GREEDIEST, 2))
    if dial <= 1:
        return Rank(round(dial**2, 2), 1)  # the first few moves that it notices matter most
    return Rank(1.0, round(2 ** ((dial - 1) / _DOUBLING)))


def _levels(ranks: Sequence[Rank]) -> list[Level]:
    return [ranked(rank, rival.style) for rank, rival in zip(ranks, rivals(), strict=False)]


def tune(referee: Referee) -> list[Rank]:
    ranks: list[Rank] = []
    below, dial = LEVELS["greedy"], _GREEDIEST / 2
    for rival in rivals()[:_TUNED]:
        target = _STEP if ranks else 0.0
        dial += target / _SLOPE
        for gain in _GAINS:
            odds = referee.odds(ranked(_dialled(dial), rival.style), below, _TRIAL_GAMES)
            dial = max(_GREEDIEST, dial + gain * (target - odds) / _SLOPE)
        ranks.append(_dialled(dial))
        below = ranked(ranks[-1], rival.style)
        print(f"{rival.name}: {ranks[-1]}", flush=True)
    # From the last rank but one, since the last spends many of its simulations on its style.
    budgets = np.geomspace(ranks[-2].nodes or 1, _TIMED_NODES, len(rivals()) - _TUNED + 1)
    return [*ranks, *(Rank(1.0, round(nodes)) for nodes in budgets[2:-1]), *_TIMED]


def _dial_of(rank: Rank) -> float:
    if rank.greed:
        return rank.greed * _GREEDIEST
    return math.sqrt(rank.attention) + _DOUBLING * math.log2(rank.nodes or 1)


def prove(referee: Referee, ranks: list[Rank], number: int) -> list[Played]:
    """A rank's match with the one below. One that misses the band is corrected, and plays anew."""
    for corrections_left in reversed(range(_MOST_CORRECTIONS + 1)):
        below, level = [LEVELS["greedy"], *_levels(ranks)][number - 1 : number + 1]
        games = referee.games((level, below), _SLOW_GAMES if level.turn_ms else _GAMES)
        is_off = not _BAND[0] <= sum(game.win for game in games) / len(games) <= _BAND[1]
        if not (is_off and corrections_left and number > 1 and not level.turn_ms):
            break
        rank = ranks[number - 1]
        tuned = _dialled(_dial_of(rank) + _GAINS[3] * (_STEP - _log_odds(games)) / _SLOPE)
        ranks[number - 1] = replace(
            rank, attention=tuned.attention, nodes=tuned.nodes, greed=tuned.greed
        )
    return games


def measure(referee: Referee, ranks: list[Rank]) -> Calibration:
    """On fresh deals. The first seat's advantage is smoothed over the ranks."""
    steps, advantages = [], []
    for number in range(1, len(ranks) + 1):
        games = prove(referee, ranks, number)
        first, second = (_log_odds([g for g in games if g.seat == seat]) for seat in (0, 1))
        steps.append(_log_odds(games))
        advantages.append((first - second) / 2)
        print(f"rank{number}: {_rate(games)}, first seat {_share(advantages[-1])}", flush=True)
    numbers = np.arange(len(ranks))
    smooth = np.polyval(np.polyfit(numbers, advantages, 2), numbers)
    seated = (
        replace(rank, first_seat=_share(odds)) for rank, odds in zip(ranks, smooth, strict=True)
    )
    return Calibration(_share(float(np.mean(steps[1:]))), tuple(seated))


def match_python(referee: Referee, ranks: Sequence[Rank]) -> list[Rank]:
    """Each rank that the Python search reaches gets the setting at which it does."""
    ladder, near = _levels(ranks), 0
    strengths: list[float] = []
    for dial in _PYTHON_DIALS:
        python = ranked(_in_python(Rank(1.0), dial), Style.PLAIN, PYTHON)
        lead = referee.odds(python, ladder[near], _PYTHON_GAMES) / _STEP
        strengths.append(max([near + lead, *strengths]))
        near = max(0, round(strengths[-1]) + 1)
        print(f"Python at {dial} is rank {strengths[-1] + 1:.1f}", flush=True)
    return [
        _in_python(rank, float(np.interp(n, strengths, _PYTHON_DIALS)))
        if n <= strengths[-1]
        else rank
        for n, rank in enumerate(ranks)
    ]


def _in_python(rank: Rank, dial: float) -> Rank:
    setting = _dialled(dial)
    return replace(rank, python_attention=setting.attention, python_greed=setting.greed)


def count_styles(referee: Referee) -> None:
    """Each styled rank against itself with no style, but for the slowest."""
    for number, (rank, rival) in enumerate(zip(calibration().rank, rivals(), strict=True), 1):
        if rival.style is not Style.PLAIN and rank.nodes:
            styled, plain = ranked(rank, rival.style), ranked(rank, Style.PLAIN)
            print(
                f"rank{number}, {rival.style}:",
                _habits(referee.games((styled, plain), _SLOW_GAMES)),
            )
            print(
                "  with no style:", _habits(referee.games((plain, plain), _SLOW_GAMES)), flush=True
            )


def _habits(games: Sequence[Played]) -> str:
    total = sum((game.habits for game in games), Counter[str]())
    return ", ".join(f"{total[name] / len(games):.1f} {name}" for name in sorted(total))


def _rate(games: Sequence[Played]) -> str:
    wins = sum(game.win for game in games)
    low, high = wilson_interval(wins, len(games))
    return f"{wins / len(games):.1%} ({low:.1%} to {high:.1%}) of {len(games)}"


def write(found: Calibration) -> None:
    lines = ["# Written by `python -m game.dev.calibrate`.", "", f"step = {found.step}"]
    for rank in to_builtins(found.rank):
        lines += ["", "[[rank]]", *(f"{key} = {value}" for key, value in rank.items())]
    FILE.write_text("\n".join(lines) + "\n", "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description="Set the strength of Saga's ranks by play.")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    parser.add_argument("--styles", action="store_true", help="only count what each style does")
    arguments = parser.parse_args()
    if BACKEND is PYTHON:
        parser.error("calibration needs the compiled search; install again with a C compiler")
    referee = Referee(arguments.seed, arguments.jobs)
    if arguments.styles:
        count_styles(referee)
        return
    ranks = match_python(referee, tune(referee))
    write(Calibration(_share(_STEP), tuple(ranks)))  # so that they can be tried meanwhile
    write(measure(referee, ranks))


if __name__ == "__main__":
    main()
