"""`saga play`: opens straight into a game."""

import argparse

from game.cli import decks
from game.cli.arguments import UsageError, add_sides, one_of, seed
from game.cli.menu import launch
from game.content.campaign import wished
from game.match import saga, spellsaga
from game.match.match import fresh_seed
from game.opponents.saga.levels import LEVELS
from game.saga.deal import MAX_PLAYERS, MIN_PLAYERS, Setup

HUMAN = "human"
_USUAL_SEATS = "human,novice,novice"
_FOREIGN_FLAGS = {"saga": decks.FLAGS, "spell-saga": ("seats", "sides")}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", choices=list(_FOREIGN_FLAGS))
    parser.add_argument("--seed", type=seed, help="fixes the deal (default: any)")
    parser.add_argument(
        "--seats",
        type=_seats,
        help=f"saga: who plays, in turn order: {', '.join([HUMAN, *LEVELS])} "
        f"(default: {_USUAL_SEATS})",
    )
    add_sides(parser)
    decks.add_arguments(parser)


def _seats(text: str) -> list[str | None]:
    words = [one_of(word.strip(), [HUMAN, *LEVELS], "a player") for word in text.split(",")]
    if not MIN_PLAYERS <= len(words) <= MAX_PLAYERS:
        raise argparse.ArgumentTypeError(f"Saga needs {MIN_PLAYERS} to {MAX_PLAYERS} seats")
    return [None if word == HUMAN else word for word in words]


def run(arguments: argparse.Namespace) -> int:
    for flag in _FOREIGN_FLAGS[arguments.game]:
        if getattr(arguments, flag) is not None:
            raise UsageError(f"--{flag} is not for {arguments.game} (see 'saga play --help').")
    deal = fresh_seed() if arguments.seed is None else arguments.seed
    if arguments.game == "spell-saga":
        return launch(spellsaga.start(wished(*decks.chosen(arguments), deal), deal))
    seats = arguments.seats or _seats(_USUAL_SEATS)
    setup = Setup(players=len(seats), seed=deal, sides=arguments.sides or "crown")
    return launch(saga.start(setup, saga.named(seats)))
