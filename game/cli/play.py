"""`saga play`: opens straight into a game."""

import argparse

from game.cli import decks
from game.cli.arguments import UsageError, add_sides, one_of, seed
from game.cli.menu import launch
from game.content.campaign import wished
from game.match import saga, spellsaga
from game.match.match import fresh_seed
from game.match.record import AnyMatch
from game.opponents.saga.levels import LEVELS
from game.saga.deal import MAX_PLAYERS, MIN_PLAYERS, Setup

HUMAN = "human"
_USUAL_SEATS = "human,novice,novice"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", choices=list(_GAMES))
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


def _saga(arguments: argparse.Namespace, deal: int) -> AnyMatch:
    seats = arguments.seats or _seats(_USUAL_SEATS)
    setup = Setup(players=len(seats), seed=deal, sides=arguments.sides or "crown")
    return saga.start(setup, saga.named(seats))


def _spell_saga(arguments: argparse.Namespace, deal: int) -> AnyMatch:
    return spellsaga.start(wished(*decks.chosen(arguments), deal), deal)


# For each game: its own flags, and how they start it.
_GAMES = {
    saga.KIND.name: (("seats", "sides"), _saga),
    spellsaga.KIND.name: (decks.FLAGS, _spell_saga),
}


def run(arguments: argparse.Namespace) -> int:
    own, start = _GAMES[arguments.game]
    for flag in (flag for flags, _ in _GAMES.values() for flag in flags if flag not in own):
        if getattr(arguments, flag) is not None:
            raise UsageError(f"--{flag} is not for {arguments.game} (see 'saga play --help').")
    return launch(start(arguments, fresh_seed() if arguments.seed is None else arguments.seed))
