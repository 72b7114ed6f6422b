"""The hand can be read and reached, and the tracker tells no secret."""

import itertools

import pygame
import pytest

from game.content.decks import shelf
from game.core.rng import Rng
from game.drive.players.spellsaga import SpellPlayer
from game.drive.spell_stages import full_hand
from game.match import spellsaga
from game.profile.settings import MAGNIFICATION, TextSize
from game.scenes.spellsaga.board.unseen import UnseenCards, unseen
from game.scenes.spellsaga.hand import readable
from game.scenes.spellsaga.hand.layout import KINDS, arrange, band
from game.scenes.spellsaga.hand.lines import UNTOLD
from game.scenes.spellsaga.hand.standing import Standing, standing
from game.scenes.spellsaga.map.scene import open_map
from game.spellsaga.rules.secrecy import observe, sample
from game.spellsaga.rules.state import FACE_DOWN
from tests.proofreader import Proofreader, faults
from tests.spellsaga.text.test_summary import DECKS


@pytest.mark.parametrize("size", MAGNIFICATION.values())
@pytest.mark.parametrize(("trophies", "cards"), [(0, 1), (3, 9), (0, 16), (16, 16), (6, 30)])
def test_a_hand_is_grouped_and_no_card_hides_another(trophies, cards, size):
    view = full_hand(trophies, cards).view(0)
    hand = arrange(view, size)
    kinds = [KINDS.index(view.deck[each.card].kind) for each in hand]
    assert len(hand) == cards and kinds == sorted(kinds)
    assert sum(each.covered for each in hand) == max(0, trophies - 1)
    assert all(band(size).contains(each.rect) and each.rect.w >= 20 for each in hand)
    assert not any(a.rect.colliderect(b.rect) for a, b in itertools.combinations(hand, 2))


@pytest.mark.parametrize("name", DECKS)
def test_every_card_says_what_it_does_in_a_hand_of_sixteen(driver, monkeypatch, name):
    monkeypatch.setattr(readable.gallery, "draw", lambda *_, **__: None)  # reading them is slow
    deck, view = shelf.load(name), full_hand().view(0)
    page = Proofreader(pygame.Surface((1280, 720)))
    for page.text_size in MAGNIFICATION.values():
        rect = arrange(view, page.text_size)[0].rect
        for card in (
            each for each in deck.cards if each is not deck.hero and each is not deck.opening
        ):
            page.lines = []
            readable.draw(page, deck, card, rect, Standing())
            said = [words for words, _ in page.lines]
            assert card.name in said and UNTOLD[0] not in said, said
    assert page.faults == []


@pytest.mark.parametrize(("height", "count"), [(65, 3), (50, 2), (36, 1), (24, 0)])
def test_a_card_that_is_squeezed_says_less(driver, height, count):
    deck, page = shelf.load("highlands"), Proofreader(pygame.Surface((1280, 720)))
    readable.draw(page, deck, deck["old-moss"], pygame.FRect(9, 9, 200, height), Standing())
    said = [words for words, _ in page.lines if words not in ("Old Moss", "Ally")]
    assert len(said) == count and page.faults == []


def test_a_dim_card_says_why():
    view = full_hand().view(0)
    reasons = {card: standing(view, card).hindrance for card in view.state.hand}
    assert reasons["skirl"].words == "Only in a battle"
    assert reasons["isla"].words == "From chapter 4"
    assert reasons["old-moss"].words == "Needs 2 trophies"
    assert reasons["sling"] is None


def test_the_keys_reach_every_card_of_a_hand_of_thirty(driver):
    open_map(driver.client, full_hand(6, 30))
    player = SpellPlayer(driver)
    board = player.board
    spots = {spot.name: spot for spot in board.spots()}
    for card in player.view.state.hand:
        assert board.controller.piece_at(board.aim(spots[card])).card == card


@pytest.mark.parametrize("name", DECKS)
def test_equal_views_list_the_same_unseen_cards_and_no_later_chapter(name):
    match = spellsaga.start(shelf.load(name), 3)
    view, state = match.view(0), match.state
    listed = unseen(view)
    for seed in range(3):
        assert unseen(observe(view.deck, sample(view, Rng(seed)))) == listed
    face_down = [card for zone in FACE_DOWN for card in state.pile(zone)]
    assert sum(each.copies for each in listed) == len(face_down) > 0
    assert all(view.deck[each.card].chapter == 1 for each in listed)
    assert not {each.card for each in listed} & {*state.aside}


@pytest.mark.parametrize("size", [TextSize.USUAL, TextSize.LARGEST])
def test_the_tracker_lists_the_unseen_cards_legibly(driver, size):
    driver.client.change(text_size=size)
    open_map(driver.client, full_hand())
    player = SpellPlayer(driver)
    player.board.show_tracker()
    driver.press("Not yet seen")
    driver.hover((0, 0))
    lines = itertools.chain(*driver.scene(UnseenCards).pages)
    assert [each.entry for each in lines if each.entry] == unseen(player.view)
    assert faults(driver) == []
