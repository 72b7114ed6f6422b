"""`saga arena`: seeded matches between Saga's opponents, or the balance of a Spell Saga deck."""

import argparse
import io
import json
import os
import sys
from collections.abc import Generator
from contextlib import closing
from typing import TypeVar

import msgspec
from tqdm import tqdm

from ai.limit import Limit
from game.cli import decks
from game.cli.arguments import UsageError, add_sides, one_of, seed, whole_number
from game.headless import arena_report, balance_report, balance_table
from game.headless.arena import OWN_TIME, PROGRAM_PREFIX, Tournament, outcomes
from game.headless.balance import Trial, diaries
from game.match import saga, spellsaga
from game.opponents.saga.levels import LEVELS
from game.opponents.spellsaga.levels import LEVELS as SPELL_LEVELS
from game.saga.deal import MAX_PLAYERS, MIN_PLAYERS, Sides

T = TypeVar("T")

_MAX_GAMES = 10**6
_MAX_MS = 3_600_000
_MAX_NODES = 10**12
_MAX_JOBS = 60  # Windows cannot wait on more pipes
_BAR_DELAY_SECONDS = 1.0  # keeps a quick run, or a quick failure, out of a log
_LEVEL = "mcts"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", choices=list(_GAMES))
    parser.add_argument(
        "--seats",
        type=_entrants,
        metavar="A,B",
        help=f"saga, required: {MIN_PLAYERS} to {MAX_PLAYERS} of {', '.join(LEVELS)}, "
        f"LEVEL{OWN_TIME}MS with its own time, "
        f"or {PROGRAM_PREFIX}COMMAND for an outside program",
    )
    add_sides(parser)
    decks.add_arguments(parser)
    parser.add_argument(
        "--level",
        type=lambda name: one_of(name, SPELL_LEVELS, "a level"),
        help=f"spell-saga: {', '.join(SPELL_LEVELS)}; default: {_LEVEL}",
    )
    parser.add_argument(
        "--games", type=whole_number(1, _MAX_GAMES), default=100, metavar="N", help="default: 100"
    )
    parser.add_argument(
        "--ms", type=whole_number(1, _MAX_MS), metavar="N", help="time for each action"
    )
    parser.add_argument(
        "--nodes",
        type=whole_number(1, _MAX_NODES),
        metavar="N",
        help="work for each action; without --ms, the results are repeatable",
    )
    parser.add_argument("--seed", type=seed, default=0, metavar="N", help="of the first deal")
    parser.add_argument(
        "--jobs",
        type=whole_number(1, _MAX_JOBS),
        default=min(_cores(), _MAX_JOBS),
        metavar="N",
        help="games at a time; default: one for each core",
    )
    parser.add_argument("--json", action="store_true", help="print the results as JSON")


def run(arguments: argparse.Namespace) -> int:
    for game, (flags, _) in _GAMES.items():
        for flag in flags:
            if game != arguments.game and getattr(arguments, flag) is not None:
                raise _misuse(f"--{flag} is for {game}, not {arguments.game}")
    results, table = _GAMES[arguments.game][1](arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a console may lack a deck's letters
    print(json.dumps(msgspec.to_builtins(results)) if arguments.json else table)
    return 0


def _rate(arguments: argparse.Namespace) -> tuple[msgspec.Struct, str]:
    if arguments.seats is None:
        raise _misuse("the following arguments are required: --seats")
    limit = Limit(arguments.ms, arguments.nodes)
    sides: Sides = arguments.sides or "crown"
    tournament = Tournament(arguments.seats, arguments.games, arguments.seed, sides, limit)
    games = _watched(outcomes(tournament, arguments.jobs), tournament.games)
    results = arena_report.report(tournament, games)
    return results, arena_report.table(results)


def _balance(arguments: argparse.Namespace) -> tuple[msgspec.Struct, str]:
    deck, wishes = decks.chosen(arguments)
    limit = Limit(arguments.ms, arguments.nodes)
    trial = Trial(deck, arguments.level or _LEVEL, arguments.games, arguments.seed, limit, wishes)
    trial.set_out(trial.seed)  # a bad wish is refused before any process starts
    results = balance_report.report(trial, _watched(diaries(trial, arguments.jobs), trial.games))
    return results, balance_table.table(results)


# For each game: its own flags, and what its arena measures.
_GAMES = {
    saga.KIND.name: (("seats", "sides"), _rate),
    spellsaga.KIND.name: ((*decks.FLAGS, "level"), _balance),
}


def _watched(games: Generator[T, None, None], total: int) -> list[T]:
    """All of the games, played behind a progress bar."""
    with (
        closing(games),
        tqdm(
            games,
            total=total,
            unit="game",
            leave=False,
            delay=0 if sys.stderr and sys.stderr.isatty() else _BAR_DELAY_SECONDS,
            disable=sys.stderr is None,
        ) as progress,
    ):
        return list(progress)


def _misuse(complaint: str) -> UsageError:
    return UsageError(f"{complaint} (see 'saga arena --help').")


def _entrants(text: str) -> tuple[str, ...]:
    names = tuple(name.strip() for name in text.split(","))
    if not MIN_PLAYERS <= len(names) <= MAX_PLAYERS:
        raise argparse.ArgumentTypeError(
            f"name {MIN_PLAYERS} to {MAX_PLAYERS} seats, separated by commas"
        )
    for name in names:
        if name == PROGRAM_PREFIX:
            raise argparse.ArgumentTypeError(f"'{PROGRAM_PREFIX}' needs a command after it")
        if not name.startswith(PROGRAM_PREFIX):
            level, timed, ms = name.partition(OWN_TIME)
            one_of(level, [*LEVELS, f"{PROGRAM_PREFIX}COMMAND"], "a level")
            if timed:
                whole_number(1, _MAX_MS)(ms)
    return names


def _cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
