"""Decks that load are decks that play: the example, and decks changed at random."""

import random
import re

import msgspec
import pytest
from msgspec import inspect as types

from game.content.decks import checks
from game.content.decks.problem import DeckError
from game.content.decks.reading import parse
from game.content.decks.shapes import choices, type_of, words
from game.spellsaga.cards.faces import Face, faces
from game.spellsaga.deal import deal
from game.spellsaga.engine import SpellSaga
from game.spellsaga.rules.state import Result
from game.spellsaga.text import wording
from tests.paths import EXAMPLE

FILES = {path.name: path.read_bytes() for path in sorted(EXAMPLE.glob("*.toml"))}
DECK = parse(FILES)
NAMES = {"card": list(DECK.by_id), "tag": ["shore"], "mark": ["lit"]}
TOKEN = re.compile(rb'"[^"\n]*"|\w+|\S')
ODD = [
    b"",
    b"[]",
    b"{}",
    b"-1",
    b"1e99",
    b"nan",
    b"2001-01-01",
    b'""',
    b"'''",
    b"\xff",
    b"\0",
    b".",
]
TEXT = ("use", "trigger", "lasting", "pay", "needs", "do", "prize", "penalty", "deed")


def play(deck, seed, actions):
    for card in deck.cards:
        for face in faces(card):
            wording.rules(face, deck)
    engine, state, rng = SpellSaga(deck), deal(deck, seed), random.Random(seed)
    for _ in range(actions):
        if state.result:
            break
        state = engine.apply(state, rng.choice(engine.legal_actions(state)))[-1].after
    assert engine.restore(msgspec.to_builtins(state)) == state
    return state.result


def mistyped(rng):
    name = rng.choice(list(FILES))
    data = FILES[name]
    for _ in range(rng.randint(1, 2)):
        tokens = list(TOKEN.finditer(data))
        old, new = rng.choice(tokens), rng.choice([rng.choice(tokens)[0], rng.choice(ODD)])
        data = data[: old.start()] + new + data[old.end() :]
    return {**FILES, name: data}


def invented(rng, wanted, key="", depth=0):
    """Any value of the type, so that a new word of the vocabulary is tried too."""
    options = choices(wanted)
    if depth > 4:  # the simplest, so that it ends
        options = sorted(options, key=lambda option: len(getattr(option, "fields", ())))[:4]
    match option := rng.choice(options):
        case types.VarTupleType():
            count = max(option.min_length or 0, rng.choice([1, 1, 2]))
            return tuple(invented(rng, option.item_type, key, depth) for _ in range(count))
        case types.StructType():
            likely = ("pile", "by", "then", "do")
            parts = [
                part
                for part in option.fields
                if part.required or rng.random() < (0.8 if part.name in likely else 0.15)
            ]
            return option.cls(**{p.name: invented(rng, p.type, p.name, depth + 1) for p in parts})
        case types.IntType():
            return max(option.ge, rng.choice([-1, 0, 1, 1, 2, 3, option.le]))
        case types.BoolType():
            return rng.random() < 0.5
        case types.StrType():
            return rng.choice(NAMES.get(key, ["Word"]))
    return rng.choice(list(words([option]).values()))


def rewritten(rng, tries):
    """The example, with every invented piece of text that the checks accept."""
    deck = DECK
    for _ in range(tries):
        cards, index = list(deck.cards), rng.randrange(len(deck.cards))
        card: Face = cards[index]
        part = rng.choice([part for part in type_of(type(card)).fields if part.name in TEXT])
        value = invented(rng, part.type, part.name)
        cards[index] = msgspec.structs.replace(card, **{part.name: value})
        if not checks.problems(changed := msgspec.structs.replace(deck, cards=tuple(cards))):
            deck = changed
    return deck


def test_the_example_deck_can_be_won():
    assert any(play(DECK, seed, 300) is Result.WON for seed in range(30))


def test_a_mistyped_deck_is_played_or_explained():
    refusals = []
    for seed in range(150):
        try:
            play(parse(mistyped(random.Random(seed))), seed, 10)
        except DeckError as error:
            refusals.append(error.problems)
    assert 30 < len(refusals) < 150
    assert all(each.file and str(each).isprintable() for found in refusals for each in found)


@pytest.mark.parametrize("seed", range(8))
def test_any_text_that_the_checks_accept_can_be_played(seed):
    deck = rewritten(random.Random(seed), tries=40)
    assert deck.cards != DECK.cards
    play(deck, seed, 60)
