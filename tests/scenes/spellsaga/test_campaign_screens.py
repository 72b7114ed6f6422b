import pygame
import pytest

from game.drive.players.beginning import begin
from game.drive.players.spellsaga import SpellPlayer
from game.match.match import Match, Seat
from game.scenes.menu.dialog import Confirm
from game.scenes.spellsaga.campaign.album import Leaf
from game.scenes.spellsaga.campaign.scene import CampaignScene
from game.scenes.spellsaga.map.scene import open_map
from game.spellsaga.rules.actions import Action, Verb
from game.spellsaga.rules.legality import legal_actions
from tests.spell_tables import ally, morning


def names(driver):
    return {widget.name for widget in driver.client.stack.top.controls.widgets}


def test_a_defeat_is_counted_and_the_deck_can_be_tried_again(driver):
    driver.press("Spell Saga: Campaign")
    begin(driver)
    player = SpellPlayer(driver)
    while player.await_decision():
        player.perform(legal_actions(player.view)[0])
    driver.press("Campaign")
    assert driver.client.storage.campaign.content.current.defeats == 1
    begin(driver, "Try again")
    assert SpellPlayer(driver).view.deck.setting.in_campaign


def test_an_unfinished_try_is_continued(driver):
    driver.press("Spell Saga: Campaign")
    begin(driver)
    player = SpellPlayer(driver)
    player.perform(legal_actions(player.view)[0])
    player.await_decision()
    driver.client.stack.home()
    driver.press("Spell Saga: Campaign")
    driver.key(pygame.K_RETURN)
    assert SpellPlayer(driver).match.state == player.match.state


def test_nothing_shows_of_a_deck_or_a_card_that_has_not_been_reached(driver):
    driver.press("Spell Saga: Free play")
    assert "The Highlands" in names(driver) and "The Forest" not in names(driver)
    begin(driver)
    hand = SpellPlayer(driver).view.state.hand
    driver.client.stack.home()
    driver.press("Spell Saga: Campaign")
    driver.press("forest")
    assert names(driver).isdisjoint({"Begin", "Free play", "Go back here"})
    driver.press("highlands")
    driver.press("Gallery")
    leaves = [each for each in driver.client.stack.top.controls.widgets if isinstance(each, Leaf)]
    assert all(leaf.is_met == (leaf.deck[leaf.card].start or leaf.card in hand) for leaf in leaves)
    assert "The Forest" not in names(driver)


def test_going_back_to_a_checkpoint_is_asked_first(driver):
    driver.press("Spell Saga: Campaign")
    driver.press("Skip it")
    driver.press("prelude")
    driver.press("Go back here")
    assert driver.shows(Confirm)
    assert driver.client.storage.campaign.content.current.deck == "highlands"
    driver.press("Undo it")
    assert driver.shows(CampaignScene) and "Skip it" in names(driver)


@pytest.fixture
def camped(driver):
    """The dog is camped at the wood, which is next to the ford too."""
    game = morning(ally(), allies="dog@wood")
    open_map(driver.client, Match(game.engine, game.state, [Seat("Player")], seed=0))
    return SpellPlayer(driver)


def test_a_camp_stays_where_it_is(driver, camped):
    driver.click(camped.board.controller.rect_of("ford").center)
    camped.await_decision()
    assert camped.match.state.at == {"minstrel": "ford", "dog": "wood"}


def test_a_hero_who_is_called_leaves_the_camp(camped):
    camped.perform(Action(Verb.MOVE, "ford"))
    assert camped.match.state.at == {"minstrel": "ford", "dog": "ford"}


def test_a_camp_moves_if_nobody_else_can_go(driver, camped):
    rect = camped.board.controller.rect_of("hill")
    driver.click((rect.right - 10, rect.bottom - 10))
    assert camped.match.state.at == {"minstrel": "hill", "dog": "hill"}
