"""Plays through Spell Saga's screens with posted input, and checks what comes of it."""

from collections.abc import Callable, Sequence

import pygame

from game.drive.driver import expect
from game.drive.players.beginning import begin
from game.drive.players.spellsaga import SpellPlayer
from game.drive.spell_stages import battle, crowded, full_hand, recruiting, well_armed
from game.drive.tours.tour import CORNER, Tour
from game.match.spellsaga import SpellMatch
from game.opponents.spellsaga.levels import think
from game.profile.session import Session
from game.profile.settings import Speed, Telling
from game.scenes.spellsaga.battle.scene import BattleScene
from game.scenes.spellsaga.board.presenter import Presenter
from game.scenes.spellsaga.board.tracker import Tracker
from game.scenes.spellsaga.hand.layout import trophies
from game.scenes.spellsaga.map import layout
from game.scenes.spellsaga.map.scene import MapScene
from game.scenes.spellsaga.pages.ending import Ending
from game.scenes.spellsaga.story.scene import StagedScene
from game.spellsaga.cards.effects import Attack
from game.spellsaga.cards.faces import Song, Story, Use
from game.spellsaga.rules.actions import Action, Verb
from game.spellsaga.rules.legality import legal_actions
from game.spellsaga.rules.secrecy import View
from game.spellsaga.rules.state import Result

_MID_GAME = 8


def plain_attack(view: View) -> Action | None:
    """A use or song that only attacks, and asks nothing."""
    for action in legal_actions(view):
        face = view.face(action.subject) if action.verb in (Verb.USE, Verb.PLAY) else None
        text = face.use[int(action.target) - 1] if face and action.verb is Verb.USE else face
        if isinstance(text, Use | Song) and list(map(type, text.pay + text.do)) == [Attack]:
            return action
    return None


class SpellTour(Tour):
    def checks(self) -> Sequence[Callable[[], None]]:
        return (
            self._opening,
            self._saving,
            self._defeat,
            self._hand,
            self._battle,
            self._boss,
            self._scene,
            self._fall,
            self._victory,
        )

    def _opening(self) -> None:
        """a story is begun from the menu, and its first turns are played"""
        driver = self._driver
        driver.press("Spell Saga: Free play")
        driver.press("Seed")
        driver.write("7")
        self._shoot("spell-setup")
        begin(driver)
        self._shoot("spell-story", after=1)
        driver.client.set_speed(Speed.INSTANT)
        player = SpellPlayer(driver)
        self._shoot("spell-opening")
        while player.view.state.turn < _MID_GAME or not driver.shows(MapScene):
            player.perform(think(player.view, "mcts", nodes=20).action)
            expect(player.await_decision(), "the planner should live through the opening")
        player.check_drawn_cards()

    def _saving(self) -> None:
        """hints, the tracker, the journal, undo and Continue work"""
        driver = self._driver
        player = SpellPlayer(driver)
        driver.press("Hint")
        driver.until(lambda: player.session.hint, "a hint")
        expect(player.session.advised in legal_actions(player.view), "the hint should be legal")
        driver.hover(CORNER)
        self._shoot("spell-hint")
        driver.click(layout.PILES.center)
        driver.scene(Tracker)
        self._shoot("spell-tracker")
        driver.press("Close")
        driver.press("Journal")
        self._shoot("spell-journal")
        driver.press("Close")
        state = player.match.state
        driver.key(pygame.K_z, pygame.KMOD_CTRL)
        expect(player.match.state != state, "undo should take an action back")
        driver.press("Redo")
        expect(player.match.state == state, "redo should put it back")
        driver.key(pygame.K_ESCAPE)
        driver.press("Main menu")
        driver.press("Spell Saga: Continue")
        expect(SpellPlayer(driver).match.state == state, "Continue should resume the story")

    def _defeat(self) -> None:
        """a minstrel who never lifts a hand is defeated, and can try the same deal again"""
        driver = self._driver
        player = SpellPlayer(driver)
        while player.await_decision():
            player.perform(legal_actions(player.view)[0])
        expect(player.view.state.result is Result.LOST, "the story should be lost")
        self._shoot("spell-defeat", after=1)
        driver.press("Same seed")
        expect(SpellPlayer(driver).match.state == player.match.deal, "a retry should keep the deal")

    def _stage(self, match: SpellMatch) -> None:
        """With no notice about the game that it displaces, which would cover the picture."""
        client = self._driver.client
        client.stack.home(
            MapScene(client, Presenter(client, Session(client.storage, client.thinker, match)))
        )

    def _hand(self) -> None:
        """each card of a hand of 16 can be pointed at, and a stacked trophy can be paid"""
        self._stage(full_hand(trophies=3))
        player = SpellPlayer(self._driver)
        self._driver.hover(CORNER)
        self._shoot("spell-hand", after=1)
        hand, controller = player.view.state.hand, player.board.controller
        pieces = [each for each in player.board.pieces() if each.card in hand]
        is_clear = all(controller.piece_at(each.rect.center) == each for each in pieces)
        expect(len(pieces) == 16 and is_clear, "no card in hand should cover another")
        lowest, *_, top = trophies(player.view)
        for action in (
            Action(Verb.PLAY, "old-moss"),
            *(Action(Verb.CHOOSE, c) for c in (lowest, top)),
        ):
            player.perform(action)
            player.await_decision()
        expect(len(trophies(player.view)) == 1, "two trophies should pay for Old Moss")

    def _battle(self) -> None:
        """a choice is taken back, and a crowded battle is fought, with physics"""
        driver = self._driver
        driver.client.set_speed(Speed.FAST)
        self._stage(crowded(in_battle=True))
        player = SpellPlayer(driver)
        scene = driver.scene(BattleScene)
        self._change_of_mind(player)
        while action := plain_attack(player.view):
            player.perform(action)
            player.await_decision()
        driver.hover(CORNER)
        self._shoot("spell-battle")
        player.fight()
        driver.until(lambda: scene.stage.remains, "a fall")
        self._shoot("spell-clash", after=0.15)

    def _change_of_mind(self, player: SpellPlayer) -> None:
        state = player.match.state
        attack = plain_attack(player.view)
        assert attack
        player.perform(attack)
        player.await_decision()
        player.take_back(attack)
        expect(player.match.state == state, "a second click should take a choice back")
        expect(not player.match.assisted, "taking it back should not assist the game")

    def _boss(self) -> None:
        """a boss makes its own move, and changes its stage"""
        driver = self._driver
        self._stage(well_armed("beacon-hill", "miller"))
        player = SpellPlayer(driver)
        boss = driver.scene(BattleScene).stage.fighters["miller"]
        for words in ("fight", "fight", "use woodaxe 1", "use yew-bow 2", "fight"):
            player.await_decision()
            player.perform(player.match.engine.parse_action(words))
        driver.until(lambda: boss.face.id == "miller-2", "the boss's second stage")
        self._shoot("spell-boss", after=0.35)

    def _scene(self) -> None:
        """a recruit has a staged scene, which is only a line the second time"""
        driver = self._driver
        driver.client.change(telling=Telling.SCENES)
        self._stage(recruiting("isla"))
        player = SpellPlayer(driver)
        player.perform(Action(Verb.PLAY, "isla"))
        driver.until(lambda: driver.shows(StagedScene), "the scene")
        self._shoot("spell-scene", after=1.5)
        player.await_decision()
        driver.press("Undo")
        player.await_decision()
        player.perform(Action(Verb.PLAY, "isla"))
        driver.until(lambda: player.presenter.narrator.lines.showing, "the line")
        self._shoot("spell-line", after=0.6)
        driver.scene(MapScene)
        driver.client.change(telling=Telling.JOURNAL)

    def _fall(self) -> None:
        """the minstrel falls before the last page"""
        driver = self._driver
        self._stage(battle("heather-moor", {}, ["gargoyle", "bone-stag"], source=0))
        player = SpellPlayer(driver)
        player.fight()
        driver.until(lambda: player.match.is_over and driver.shows(BattleScene), "the last scene")
        self._shoot("spell-fall", after=1.15)
        expect(driver.scene(BattleScene).stage.hero.is_down, "the minstrel should fall")
        expect(not player.await_decision(), "the last page should follow")

    def _victory(self) -> None:
        """a crowded map shows, and the finale wins"""
        driver = self._driver
        self._stage(crowded(finale=True))
        player = SpellPlayer(driver)
        driver.hover(CORNER)
        self._shoot("spell-map", after=1)
        player.check_drawn_cards()
        finale = next(c for c in player.view.state.hand if isinstance(player.view.deck[c], Story))
        player.perform(Action(Verb.PLAY, finale))
        player.await_decision()
        driver.scene(Ending)
        expect(player.view.state.result is Result.WON, "the finale should win")
        self._shoot("spell-victory", after=1)
        driver.press("Main menu")
