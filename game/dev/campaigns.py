"""Records a winning campaign for each ending, for the tests: `python -m game.dev.campaigns`.

The planner plays. It is steered by being shown a deck in which the unwanted choices are impossible.
"""

import argparse
from collections.abc import Collection
from pathlib import Path

import msgspec
from msgspec.structs import replace

from game.content import campaign as content
from game.content.decks import shelf
from game.match import spellsaga
from game.match.spellsaga import SpellMatch
from game.opponents.spellsaga.levels import think
from game.profile.campaign import Campaign, outcome
from game.spellsaga.cards.deck import Deck, Setting
from game.spellsaga.cards.effects import Take
from game.spellsaga.cards.faces import Card, Story, Way
from game.spellsaga.cards.terms import Cards, Condition, Either, Have, Marked, Tally
from game.spellsaga.rules.secrecy import View

FILE = Path(__file__).parents[2] / "tests" / "profile" / "campaigns.json"
_NEVER = (Have(Tally.TURN, most=0),)
_SEEDS = 60
_LAST_TURN = 80
_NODES = 16  # enough to win most games at the gentlest difficulty


class Recording(msgspec.Struct, frozen=True):
    deck: str
    seed: int
    actions: str  # between semicolons


def finales(deck: Deck) -> list[str]:
    return [card.id for card in deck.cards if isinstance(card, Story) and card.finale]


def marks_for(deck: Deck, finale: str) -> set[str]:
    """Those that the text which brings this finale asks for."""
    triggers = (trigger for card in deck.cards for trigger in card.trigger)
    needs = next((t.needs for t in triggers if Take(Cards(card=finale)) in t.do), ())
    return {mark for need in needs for mark in _marks(need)}


def _marks(need: Condition) -> list[str]:
    if isinstance(need, Either):
        return _marks(need.conditions[-1])
    return [need.mark] if isinstance(need, Marked) else []


def _steered(card: Card, marks: Collection[str], finale: str) -> Card:
    if not isinstance(card, Story):
        return card
    if card.finale:
        return card if card.id == finale else replace(card, needs=_NEVER)
    wanted = [any(mark in marks for mark in made) for made in content.marks_of(card)]
    if not any(wanted):
        return card
    ways = zip(card.deed, wanted, strict=True)
    return replace(card, deed=tuple(w if ok else Way(w.name, needs=_NEVER) for w, ok in ways))


def _serves(match: SpellMatch, marks: Collection[str], finale: str) -> bool:
    view = match.view(0)
    stories = (card for card in view.deck.cards if isinstance(card, Story))
    here = {mark for story in stories for way in content.marks_of(story) for mark in way}
    return view.tale.id == finale and here & set(marks) <= set(view.state.marks)


def _win(deck: Deck, marks: Collection[str], finale: str) -> SpellMatch:
    shown = replace(deck, cards=tuple(_steered(card, marks, finale) for card in deck.cards))
    for seed in range(_SEEDS):
        match = spellsaga.start(deck, seed)
        while not match.is_over and match.state.turn < _LAST_TURN:
            match.apply(
                think(View(shown, match.view(0).state), "mcts", nodes=_NODES, seed=seed).action
            )
        if _serves(match, marks, finale):
            print(f"{deck.name}: {finale}, with seed {seed}", flush=True)
            return match
    raise SystemExit(f"In {_SEEDS} games of {deck.name}, the planner never came to {finale}.")


def gentlest() -> Campaign:
    return Campaign.new().at_difficulty(content.plan().difficulty[0].id)


def record() -> dict[str, list[Recording]]:
    last = shelf.load(content.plan().leg[-1].deck)
    won: dict[tuple[str, Setting], list[SpellMatch]] = {}  # campaigns share what they can
    found: dict[str, list[Recording]] = {}
    for ending in finales(last):
        campaign, marks, found[ending] = gentlest(), marks_for(last, ending), []
        while not campaign.current.is_won:
            deck = campaign.next_deck()
            finale = ending if deck.origin == last.origin else finales(deck)[0]
            known = won.setdefault((deck.origin, deck.setting), [])
            if not any(_serves(each, marks, finale) for each in known):
                known.append(_win(deck, marks, finale))
            match = next(each for each in known if _serves(each, marks, finale))
            found[ending].append(Recording(deck.origin, match.seed, ";".join(match.log)))
            campaign = campaign.after(outcome(match))
    return found


def main() -> None:
    argparse.ArgumentParser(description=f"Record {FILE.name} again.").parse_args()
    FILE.write_bytes(msgspec.json.format(msgspec.json.encode(record())) + b"\n")


if __name__ == "__main__":
    main()
