"""What a player who has read no rules needs: true prices, plain words, and a country that stays."""

import math
import re

import pygame
import pytest
from pygame import FRect

from game.content.decks import shelf
from game.drive.spell_stages import settled
from game.scenes.spellsaga.cards import faces
from game.scenes.spellsaga.cards.sheet import Sheet
from game.scenes.spellsaga.hand import readable
from game.scenes.spellsaga.hand.standing import standing
from game.scenes.spellsaga.map.country import ground
from game.scenes.spellsaga.map.country.roads import altered, country
from game.scenes.spellsaga.map.layout import Layout
from game.spellsaga.cards.faces import Story
from game.spellsaga.rules import circle
from game.spellsaga.rules.actions import parse
from game.spellsaga.text.plain import Plain
from game.spellsaga.text.summary import summary
from tests.proofreader import Proofreader
from tests.scenes.spellsaga.test_country import BOUNDS, sit
from tests.spell_tables import sung, table
from tests.spellsaga.text.test_summary import DECKS

JARGON = re.compile(r"(?i)\bcycle\b|transform|initiative|acknowledge|\bsight\b|item lock")


@pytest.mark.parametrize("name", DECKS)
def test_deeds_and_short_lines_have_no_jargon(name):
    deck = shelf.load(name)
    said = [point for card in deck.cards for point in summary(card, deck, bool)]
    stories = [card for card in deck.cards if isinstance(card, Story)]
    said += [Plain(deck, story).way(way) for story in stories for way in story.deed]
    assert said and not list(filter(JARGON.search, said))


@pytest.mark.parametrize(
    ("card", "badges"),
    [
        ("moss item: cost = 1", ["gem"]),
        ("moss folk: cost = 1", []),
        ("moss folk: cost = 3", ["square"]),
        ("moss song: cost = 3", []),
    ],
)
def test_only_a_price_is_on_a_gem(driver, monkeypatch, card, badges):
    drawn, view = [], table(card, hand="moss").view
    monkeypatch.setattr(faces, "draw_badge", lambda *_: drawn.append("gem"))
    monkeypatch.setattr(faces, "draw_rank", lambda *_: drawn.append("square"))
    page, rect = Proofreader(pygame.Surface((1280, 720))), FRect((9, 9), readable.CARD)
    readable.draw(page, view.deck, view.face("moss"), rect, standing(view, "moss"))
    Sheet(rect, view, "moss").draw(page)
    assert drawn == badges * 2


def test_a_card_on_offer_warns_if_it_must_wait():
    take = '{ take = { pile = "deck", type = "item" } }'
    view = sung(take, "cup item: cost = 1", "crown item: cost = 3", top="cup crown").view
    assert standing(view, "cup", is_asked_for=True).hindrance is None
    assert standing(view, "crown", is_asked_for=True).hindrance.words == "From chapter 3"


def test_an_enlarged_card_glosses_its_terms(driver):
    view = table('air song: do.cycle = { pile = "hand" }', hand="air").view
    page = Proofreader(pygame.Surface((1280, 720)))
    Sheet(FRect(9, 9, 9, 9), view, "air").draw(page)
    assert page.lines[-1][0] == "put under the deck."


def test_one_click_pays_with_the_weakest_trophies(driver):
    foes = [f"{n} enemy: attack = 1, armor = {a}" for n, a in (("ox", 5), ("rat", 1), ("cat", 2))]
    song = 'air song: pay.cycle = { pile = "hand", type = "enemy", count = 2 }, do.heal = 1'
    player = sit(driver, table(song, *foes, hand="air ox rat cat"))
    player.perform(parse("play air"))
    player.await_decision()
    *cards, weakest = player.board.controller.popup.controls.widgets
    assert {each.card for each in cards} == {"ox", "rat", "cat"}
    driver.click(weakest.rect.center)
    player.await_decision()
    assert player.view.state.hand == ["ox"]


def test_a_rule_that_ends_with_the_turn_does_not_dim_the_next_move(driver):
    player = sit(driver, sung('{ rule = { cannot = "walk" }, lasts = "turn" }'))
    assert player.board.walks >= set(player.view.roads[player.view.state.here])


def test_a_new_place_lands_by_the_spot_that_was_chosen(driver):
    view = settled("highlands", 3).view(0)
    deck, slots = view.deck, view.state.circle
    before = country(deck, slots, BOUNDS)
    for after, gap in before.gaps.items():
        sites = altered(before, deck, circle.inserted(slots, "salt-well", after), BOUNDS).ring.sites
        assert min(sites, key=lambda place: math.dist(sites[place].foot, gap)) == "salt-well"


@pytest.mark.parametrize(("places", "lettering"), [(4, 1.2), (None, 1)])
def test_names_grow_with_the_text_where_there_is_room(driver, places, lettering):
    assert Layout(settled("highlands", places).view(0), 1.2).ring.lettering == lettering


def test_the_prelude_is_night_until_its_last_chapter():
    deck = shelf.load("prelude")
    last = sum(isinstance(card, Story) and not card.finale for card in deck.cards)
    assert [ground.lateness(deck, n) for n in range(1, last + 1)] == [0] * (last - 1) + [1]
