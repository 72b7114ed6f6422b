"""`saga check-deck`: lists what is wrong with a deck, or sums it up."""

import argparse
import io
import sys
from collections import Counter
from collections.abc import Iterator

from game.content.decks import pictures, shelf
from game.content.decks.problem import DeckError
from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.faces import Enemy, faces
from game.spellsaga.cards.terms import CardType
from game.spellsaga.text import wording
from saves.home import decks_folder

_PLURALS = {"hero": "heroes", "folk": "folk", "enemy": "enemies"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "deck",
        metavar="NAME_OR_PATH",
        help=f"{', '.join(shelf.BUILT_IN)}, a deck's folder, or the name of one of your decks",
    )
    parser.add_argument("--cards", action="store_true", help="also print each card's rules text")


def run(arguments: argparse.Namespace) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a console may lack a card's letters
    try:
        deck = shelf.load(arguments.deck, decks_folder())
    except DeckError as error:
        if not error.problems[0].file:
            raise  # there is no deck to check
        print("\n".join(map(str, error.problems)), file=sys.stderr)
        return 1
    if arguments.cards:
        print("\n".join(_cards(deck)))
    left_out = list(pictures.left_out(deck.origin))
    for problem in left_out:
        print(problem, file=sys.stderr)
    print(_summary(deck, len(left_out)))
    return 0


def _summary(deck: Deck, left_out: int) -> str:
    counts = Counter(card.kind for card in deck.cards)
    kinds = ", ".join(_counted(counts[kind], kind) for kind in CardType if counts[kind])
    verdict = f"plays without {left_out} of its pictures" if left_out else "has no problems"
    kits = f" Its kits: {', '.join(kit.id for kit in deck.kits)}." if deck.kits else ""
    return f"{deck.name} {verdict}. Its {len(deck.cards)} cards: {kinds}.{kits}"


def _counted(count: int, kind: CardType) -> str:
    noun = "story card" if kind is CardType.STORY else str(kind)
    return f"{count} {noun if count == 1 else _PLURALS.get(noun, noun + 's')}"


def _cards(deck: Deck) -> Iterator[str]:
    for card in deck.cards:
        for face in faces(card):
            facts: list[str] = [card.id, card.kind] if face is card else [face.kind]
            if face.cost is not None:
                facts.append(f"cost {face.cost}")
            if isinstance(face, Enemy):
                facts += [f"attack {face.attack}", f"armor {face.armor}"]
            yield f"{'' if face is card else 'Then '}{face.name} ({', '.join(facts)})"
            for line in wording.rules(face, deck):
                yield "  " + f"{line.lead} {line.words}".strip()
        yield ""
