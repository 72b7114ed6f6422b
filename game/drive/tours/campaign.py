"""Plays through the campaign's screens with posted input, and checks what comes of it."""

from collections.abc import Callable, Sequence

import pygame

from game.drive.driver import expect
from game.drive.players.beginning import begin
from game.drive.players.spellsaga import SpellPlayer
from game.drive.spell_stages import crowded
from game.drive.tours.tour import CORNER, Tour
from game.opponents.spellsaga.levels import think
from game.profile.settings import Speed
from game.scenes.spellsaga.campaign.album import Album, Leaf
from game.scenes.spellsaga.campaign.scene import CampaignScene
from game.scenes.spellsaga.kits import KitChoice
from game.scenes.spellsaga.map.scene import MapScene, open_map
from game.spellsaga.cards.faces import Story
from game.spellsaga.rules.actions import Action, Verb

_TURNS = 3


class CampaignTour(Tour):
    def checks(self) -> Sequence[Callable[[], None]]:
        return self._prelude, self._onward, self._looking_back

    def _play_a_little(self, shot: str) -> SpellPlayer:
        driver = self._driver
        if "Start" in (widget.name for widget in driver.client.stack.top.controls.widgets):
            driver.press("Start")
        player = SpellPlayer(driver)
        while player.view.state.turn < _TURNS or not driver.shows(MapScene):
            player.perform(think(player.view, "mcts", nodes=8).action)
            if not player.await_decision():
                driver.press("Look back")
                break
        driver.hover(CORNER)
        self._shoot(shot, after=3)
        driver.key(pygame.K_ESCAPE)
        driver.press("Main menu")
        return player

    def _prelude(self) -> None:
        """the campaign begins with the Prelude, which can be skipped"""
        driver = self._driver
        driver.client.set_speed(Speed.INSTANT)
        driver.press("Spell Saga: Campaign")
        driver.press("Gentler")
        self._shoot("campaign-new")
        begin(driver)
        setting = self._play_a_little("spell-prelude").view.deck.setting
        expect(setting.difficulty == "gentler", "the deck should have the chosen difficulty")
        driver.press("Spell Saga: Campaign")
        driver.press("Skip it")
        expect(driver.scene(CampaignScene).chosen == "highlands", "Deck One should be next")

    def _onward(self) -> None:
        """winning a deck opens the next, and the chosen keepsake comes along"""
        driver = self._driver
        open_map(driver.client, crowded(finale=True, in_campaign=True))
        player = SpellPlayer(driver)
        finale = next(c for c in player.view.state.hand if isinstance(player.view.deck[c], Story))
        player.perform(Action(Verb.PLAY, finale))
        player.await_decision()
        driver.press("Campaign")
        keepsake = driver.client.storage.campaign.content.current.keepsakes[1]
        driver.press(f"Carry {keepsake}")
        driver.hover(CORNER)
        self._shoot("campaign", after=3)
        driver.press("Begin")
        if driver.shows(KitChoice):
            self._shoot("spell-kits")
            driver.press("Set out")
        match = self._play_a_little("spell-forest").match
        expect(keepsake in match.deal.arrived, "the keepsake should start in play")

    def _looking_back(self) -> None:
        """the campaign's journal and gallery show what has been met"""
        driver = self._driver
        driver.press("Spell Saga: Campaign")
        driver.press("Journal")
        driver.press("Close")
        driver.press("To find")
        self._shoot("campaign-remaining")
        driver.press("Close")
        driver.press("highlands")
        driver.press("Gallery")
        leaves = [each for each in driver.scene(Album).controls.widgets if isinstance(each, Leaf)]
        expect({leaf.is_met for leaf in leaves} == {True, False}, "only some cards should show")
        driver.hover(next(leaf for leaf in leaves if leaf.is_met).rect.center)
        self._shoot("gallery")
        driver.press("Back")
        driver.press("Back")
