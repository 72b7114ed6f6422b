"""The flags that choose a Spell Saga deck, and what it begins with."""

import argparse

from game.content.campaign import NOTHING, Wishes, plan
from game.content.decks import shelf
from game.match.spellsaga import DEFAULT_DECK
from game.spellsaga.cards.deck import STANDARD, Deck
from game.spellsaga.cards.kits import EVERY_KIT
from saves.home import decks_folder

FLAGS = ("deck", "difficulty", "carry", "marks", "kit")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--deck",
        metavar="NAME_OR_PATH",
        help=f"spell-saga: {', '.join(shelf.BUILT_IN)}, or your own; default: {DEFAULT_DECK}",
    )
    parser.add_argument(
        "--difficulty",
        metavar="NAME",
        help=f"spell-saga: {', '.join(each.id for each in plan().difficulty)}; default: {STANDARD}",
    )
    parser.add_argument(
        "--carry",
        metavar="ID",
        help=f"spell-saga: an ally or item of an earlier deck, or {NOTHING}; default: the deck's",
    )
    parser.add_argument(
        "--marks",
        metavar="A,B",
        type=_marks,
        help=f"spell-saga: the choices made in earlier decks, or {NOTHING}; default: by the seed",
    )
    parser.add_argument(
        "--kit",
        metavar="ID",
        help=f"spell-saga: a starting kit, or in the arena '{EVERY_KIT}'; default: the first",
    )


def _marks(text: str) -> list[str]:
    marks = [mark.strip() for mark in text.split(",") if mark.strip()]
    return [] if [mark.lower() for mark in marks] == [NOTHING] else marks


def chosen(arguments: argparse.Namespace) -> tuple[Deck, Wishes]:
    deck = shelf.load(DEFAULT_DECK if arguments.deck is None else arguments.deck, decks_folder())
    return deck, Wishes(arguments.difficulty, arguments.carry, arguments.marks, arguments.kit)
