"""The campaign's decks have prose for every moment that matters."""

import pytest

from game.content import campaign
from game.content.decks import shelf
from game.spellsaga.cards.faces import Enemy, Folk, Hero, Story
from game.spellsaga.cards.passages import Occasion

LEGS = campaign.plan().leg
each_deck = pytest.mark.parametrize("name", [leg.deck for leg in LEGS])


def moments(card):
    match card:
        case Hero(start=False):
            return {(when, card.id) for when in (Occasion.MEET, Occasion.JOIN, Occasion.FALL)}
        case Folk(item=None):
            return {(Occasion.MEET, card.id)}
        case Folk():
            return {(Occasion.MEET, card.id), (Occasion.TRANSFORM, card.id)}
        case Enemy(aside=True):
            stages = {(Occasion.STAGE, stage.id) for stage in card.stage}
            return {(Occasion.MEET, card.id), (Occasion.DEFEAT, card.id), *stages}
    return set()


@each_deck
def test_every_way_of_every_deed_is_told_and_recalled(name):
    deck = shelf.load(name)
    stories = [card for card in deck.cards if isinstance(card, Story)]
    ways = {(story.id, way.name) for story in stories for way in story.deed}
    assert {(p.card, p.way) for p in deck.passages if p.recall} == ways


@each_deck
def test_folk_allies_and_bosses_have_their_moments_in_any_game_that_holds_them(name):
    deck = shelf.load(name)
    for card in deck.cards:
        told = {
            (p.when, p.card)
            for p in deck.passages
            if p.after in (None, card.after) and not (p.at or p.unless or p.ally)
        }
        assert moments(card) <= told


@each_deck
def test_every_ally_remarks_on_four_places(name):
    deck = shelf.load(name)
    visits = [p for p in deck.passages if p.when is Occasion.VISIT]
    for card in deck.cards:
        if isinstance(card, Hero) and not card.start:
            assert len({p.at for p in visits if p.card == card.id}) >= 4, card.id


def test_every_choice_comes_back():
    returns = {p.after for leg in LEGS for p in shelf.load(leg.deck).passages if p.after}
    assert returns == set(campaign.ways_by_mark(LEGS))
