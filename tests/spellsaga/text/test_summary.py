"""The few words on a card's face are generated, and never false."""

import re

import pytest

from game.content.decks import shelf
from game.spellsaga.cards.faces import faces
from game.spellsaga.text.gist import gist
from game.spellsaga.text.summary import MORE, summary
from game.spellsaga.text.wording import Wording, in_one_line
from tests.spell_tables import deck_of, enemy
from tests.spellsaga.text.test_wording import EFFECTS, OTHERS

DECKS = "prelude", "highlands", "forest", "caves", "ending"


def told(card, letters=999):
    deck = deck_of(*OTHERS, card)
    return summary(deck[card.split()[0]], deck, lambda points: len(" ".join(points)) <= letters)


def gist_of(effect):
    deck = deck_of(*OTHERS, enemy("shade", f"prize = {{ {effect} }}"))
    return gist(deck["shade"].prize, deck["shade"], deck)


@pytest.mark.parametrize(
    ("effect", "words"),
    [
        ("heal = 1", "Heal 1"),
        ('draw = 2, to = "source"', "+2 Source"),
        ('attack = { of = "heroes", plus = 2, most = 4 }', "Attack 2, +1 per hero (max 4)"),
        ("cut = 3, then.attack = 7", "Attack 7 if lucky"),
        ('if = { at = "ford" }, then.heal = 1', "Maybe heal 1"),
        ('take = { pile = "deck", type = "item", cost = 2 }', "Find a cheap item"),
    ],
)
def test_an_effect_has_a_gist(effect, words):
    assert gist_of(effect) == words


def test_only_counters_have_no_gist():
    assert {each.split()[0] for each in EFFECTS if not gist_of(each)} == {"counters"}


AXE = """axe item: cost = 1, use = [
    { name = "Hew", pay.spend = 2, needs.at = "ford", do = [{ attack = 5 }, { block = 1 }] },
    { name = "Chop", do.attack = 2 }]"""


@pytest.mark.parametrize(
    ("letters", "points"),
    [
        (99, ["Pay 2 Source: attack 5, block 1 at Ford", "Or attack 2"]),
        (45, [f"Pay 2 Source: attack 5, block 1 at Ford{MORE}"]),
        (30, [f"Attack 5 for 2 Source at Ford{MORE}"]),
        (15, [f"Can attack 5{MORE}"]),
        (5, []),
    ],
)
def test_a_summary_that_leaves_something_out_says_so_and_promises_no_more(letters, points):
    assert told(AXE, letters) == points


def test_an_enemys_rule_says_whom_it_helps():
    assert told(enemy("giant", 'lasting.can = "strike-first"'))[1] == "You strike first"


def test_a_story_card_warns_of_what_it_takes():
    deck = shelf.load("highlands")
    chair = next(card for card in deck.cards if card.name == "The Empty Chair")
    assert summary(chair, deck, bool)[:2] == ["Next chapter, +1 armor", "Lose 5 Source"]


@pytest.mark.parametrize("name", DECKS)
def test_no_card_prints_a_bare_symbol_or_an_empty_option(name):
    deck = shelf.load(name)
    texts = [in_one_line(face, deck) for card in deck.cards for face in faces(card)]
    assert not [each for each in texts if re.search(r"~|&|[Nn]othing|step \d", each)]


def test_an_option_that_does_nothing_says_what_it_means():
    deck = shelf.load("highlands")
    keeper = deck["toll-keeper"]
    refusal = keeper.trigger[0].do[0].options[1]
    assert Wording(deck, keeper).option(refusal) == "Pay nothing, and go on with the battle."
