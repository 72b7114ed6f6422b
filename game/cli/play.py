"""`saga play`: opens straight into a game."""

import argparse

from game.cli.arguments import add_sides, one_of, seed
from game.cli.menu import launch
from game.match import saga
from game.opponents.levels import LEVELS
from game.saga.deal import MAX_PLAYERS, MIN_PLAYERS, Setup

HUMAN = "human"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", choices=["saga"])
    parser.add_argument(
        "--seats",
        type=_seats,
        default="human,novice,novice",
        help=f"who plays, in turn order: {', '.join([HUMAN, *LEVELS])} (default: %(default)s)",
    )
    parser.add_argument("--seed", type=seed, help="deals the sets and defenders (default: any)")
    add_sides(parser)


def _seats(text: str) -> list[str | None]:
    words = [one_of(word.strip(), [HUMAN, *LEVELS], "a player") for word in text.split(",")]
    if not MIN_PLAYERS <= len(words) <= MAX_PLAYERS:
        raise argparse.ArgumentTypeError(f"Saga needs {MIN_PLAYERS} to {MAX_PLAYERS} seats")
    return [None if word == HUMAN else word for word in words]


def run(arguments: argparse.Namespace) -> int:
    setup = Setup(
        players=len(arguments.seats),
        seed=saga.fresh_seed() if arguments.seed is None else arguments.seed,
        sides=arguments.sides,
    )
    return launch(saga.start(setup, saga.named(arguments.seats)))
