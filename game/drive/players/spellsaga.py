"""Plays Spell Saga as a person does: by clicking what is on the screen."""

from collections.abc import Sequence
from itertools import takewhile

from pygame import FRect

from game.drive.driver import Driver, expect
from game.scenes.menu.dialog import Confirm
from game.scenes.spellsaga.battle.scene import BattleScene
from game.scenes.spellsaga.board.scene import Board
from game.scenes.spellsaga.map.layout import Form
from game.scenes.spellsaga.map.scene import MapScene
from game.scenes.spellsaga.pages.ending import Ending
from game.scenes.spellsaga.pages.journal import StoryPage
from game.scenes.spellsaga.story.scene import StagedScene
from game.spellsaga.rules.actions import END, FIGHT, Action, Verb
from game.spellsaga.rules.agenda import Question
from game.spellsaga.rules.legality import destinations, legal_actions
from game.spellsaga.rules.secrecy import View
from game.ui.theme import Point
from game.ui.widgets.controls import Controls

_MOST_CLICKS = 12  # for one action, pages included


class SpellPlayer:
    def __init__(self, driver: Driver) -> None:
        self._driver = driver
        self.await_decision()
        self.session, self.presenter = self.board.session, self.board.presenter
        self.match = self.session.match

    @property
    def board(self) -> Board:
        top = self._driver.client.stack.top
        assert isinstance(top, Board), top
        return top

    @property
    def view(self) -> View:
        return self.presenter.view

    def await_decision(self) -> bool:
        """Reads any story page and staged scene on the way. False once the ending shows."""
        driver = self._driver

        def is_waiting() -> bool:
            top = driver.client.stack.top
            if isinstance(top, BattleScene) and top.orders.is_behind:
                return False
            if isinstance(top, StagedScene):
                return top.is_ready
            return isinstance(top, StoryPage | Ending) or (isinstance(top, Board) and top.is_live)

        driver.until(is_waiting, "a decision")
        while driver.shows(StoryPage) or driver.shows(StagedScene):
            driver.press("Go on")
            driver.until(is_waiting, "a decision")
        return not driver.shows(Ending)

    def perform(self, *plan: Action) -> None:
        """Clicks for the last action. Any before it are those that the same click takes."""
        done, action = len(self.match.log), plan[-1]
        if action == END:
            self._driver.until(self.board.has_had_a_look, "the end of the turn")
        if action.verb is Verb.MOVE:
            self._call_camps(plan)
        for _ in range(_MOST_CLICKS):
            self._driver.click(next_click(self.board, action))
            if action == FIGHT and self._is_fight_due():
                self._driver.until(lambda: not self._is_fight_due(), "the search for a rescue")
            if self._driver.shows(Confirm):
                self._driver.click(self._driver.client.stack.top.controls.widgets[-1].rect.center)
            if len(self.match.log) > done:
                break
            self._driver.until(lambda: self.board.is_live, "the map, to lay a place on")
        taken = self.match.log[done : done + 1]
        expect(taken == [str(plan[0])], f"the clicks for '{action}' should take it, not {taken}")

    def next_plan(self, recorded: Sequence[Action]) -> Sequence[Action]:
        """Of a whole game's actions, the next; or with it all that a click on a place takes."""
        rest, board = recorded[len(self.match.log) :], self.board
        first = 0
        if rest[0] == END:  # with the answers to whatever the end of the turn asks
            first = 1 + len(list(takewhile(lambda each: each.verb is Verb.CHOOSE, rest[1:])))
        holds = list(takewhile(lambda each: each.verb is Verb.HOLD, rest[first:]))
        plan = rest[: first + len(holds) + 1]
        move, camped = plan[-1], self.presenter.camped
        if move.verb is Verb.MOVE and isinstance(board, MapScene) and move.subject in board.walks:
            able = [h for h in self.view.state.heroes if move.subject in destinations(self.view, h)]
            staying = [each.subject for each in holds]
            if staying == [hero for hero in able if hero in camped and hero in staying]:
                return plan
            if holds[0].subject not in camped:
                return rest[: first + 1]
        return rest[:1]

    def rejoin(self, recorded: Sequence[Action]) -> bool:
        """Puts in one recorded action where the session took a formality instead, if it did."""
        for done, (taken, action) in enumerate(zip(self.match.log, recorded, strict=False)):
            if taken != str(action):
                self.session.revise(done, [action])
                self.board.restart()
                return True
        return False

    def _is_fight_due(self) -> bool:
        top = self._driver.client.stack.top
        return isinstance(top, BattleScene) and top.orders.is_fight_due

    def fight(self) -> None:
        """And fells whoever is offered first. It does not wait for the blows."""
        self.perform(FIGHT)
        while (choice := self.match.state.choice) and choice.question is Question.FELL:
            if not self.session.awaits_player:
                return  # they are all alike
            self.await_decision()
            self.perform(legal_actions(self.view)[0])

    def take_back(self, action: Action) -> None:
        """Of a battle's choice, by its button."""
        self._driver.press(f"chosen {action}")
        self.await_decision()

    def _call_camps(self, plan: Sequence[Action]) -> None:
        """A move takes every hero who is not held, and a click leaves the camps behind."""
        for hero in sorted(self.presenter.camped - set(self.view.state.held)):
            hold = Action(Verb.HOLD, hero)
            if hold not in plan and plan[-1].subject in destinations(self.view, hero):
                self._driver.click(next_click(self.board, hold))

    def check_drawn_cards(self) -> None:
        """The map shows each open card that the engine has, and no other."""
        state, scene = self.match.view(0).state, self._driver.scene(MapScene)
        drawn = {
            each.spot.card for each in scene.animator.sprites.all if each.spot.form is not Form.BACK
        }
        open_cards = {*state.hand, *state.action, *state.arrived, *state.fallen} - {*state.story}
        echoes = {*state.drawn, *(edict.card for edict in state.edicts)}
        expect(open_cards <= drawn <= open_cards | echoes, "the map should show the engine's cards")


def next_click(board: Board, action: Action) -> Point:
    """Where a player would click next, to take the action."""
    controller = board.controller
    controls = controller.popup.controls if controller.popup else board.controls
    card = action.subject
    if rect := _widget(controls, str(action)) or _widget(controls, card):
        return rect.center
    if action in controller.marks:
        return controller.exposed(
            controller.marks[action], card if action.verb is Verb.CHOOSE else ""
        )
    if controller.popup:
        more = _widget(controls, "More")
        expect(more, f"the menu should offer '{action}'")
        return more.center if more else controller.popup.rect.center
    pieces = [piece.rect for piece in board.pieces() if piece.card == card]
    if pieces and (isinstance(board, MapScene) or action.verb not in (Verb.USE, Verb.ANSWER)):
        return controller.exposed(pieces[-1 if action.verb is Verb.HOLD else 0], card)
    button = _widget(controls, "Hand" if action.verb is Verb.PLAY else "More")
    expect(button, f"something on the screen should lead to '{action}'")
    return button.center if button else (0, 0)


def _widget(controls: Controls, name: str) -> FRect | None:
    return next((each.rect for each in controls.widgets if each.name == name), None)
