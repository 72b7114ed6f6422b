"""`saga arena`: seeded matches between opponents, with win rates and Elo."""

import argparse
import json
import os
import sys
from contextlib import closing

import msgspec
from tqdm import tqdm

from ai.limit import Limit
from game.cli.arguments import add_sides, one_of, seed, whole_number
from game.match.arena import PROGRAM_PREFIX, Tournament, outcomes
from game.match.arena_report import report, table
from game.opponents.levels import LEVELS
from game.saga.deal import MAX_PLAYERS, MIN_PLAYERS

_MAX_GAMES = 10**6
_MAX_MS = 3_600_000
_MAX_NODES = 10**12
_MAX_JOBS = 60  # Windows cannot wait on more pipes
_BAR_DELAY_SECONDS = 1.0  # keeps a quick run, or a quick failure, out of a log


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", choices=["saga"])
    parser.add_argument(
        "--seats",
        required=True,
        type=_entrants,
        metavar="A,B",
        help=f"{MIN_PLAYERS} to {MAX_PLAYERS} of {', '.join(LEVELS)}, "
        f"or {PROGRAM_PREFIX}COMMAND for an outside program",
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
    add_sides(parser)
    parser.add_argument(
        "--jobs",
        type=whole_number(1, _MAX_JOBS),
        default=min(_cores(), _MAX_JOBS),
        metavar="N",
        help="games at a time; default: one for each core",
    )
    parser.add_argument("--json", action="store_true", help="print the results as JSON")


def run(arguments: argparse.Namespace) -> int:
    limit = Limit(arguments.ms, arguments.nodes)
    tournament = Tournament(
        arguments.seats, arguments.games, arguments.seed, arguments.sides, limit
    )
    with (
        closing(outcomes(tournament, arguments.jobs)) as games,
        tqdm(
            games,
            total=tournament.games,
            unit="game",
            leave=False,
            delay=0 if sys.stderr and sys.stderr.isatty() else _BAR_DELAY_SECONDS,
            disable=sys.stderr is None,
        ) as progress,
    ):
        results = report(tournament, list(progress))
    print(json.dumps(msgspec.to_builtins(results)) if arguments.json else table(results))
    return 0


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
            one_of(name, [*LEVELS, f"{PROGRAM_PREFIX}COMMAND"], "a level")
    return names


def _cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
