"""Keeps a game going for whichever scene shows it: actions, undo, hints and the autosave."""

from collections import deque
from functools import lru_cache

from game.content.decks import shelf
from game.core.engine import Step
from game.match import spellsaga
from game.match.replay import Replay
from game.match.spellsaga import SpellMatch
from game.scenes.client import Client
from game.scenes.play.replay_bar import ReplayBar
from game.scenes.spellsaga.cards import gallery
from game.scenes.teaching.tutor import Tutor
from game.spellsaga.cards.faces import Card
from game.spellsaga.rules import events
from game.spellsaga.rules.actions import Action, Verb
from game.spellsaga.rules.events import Event
from game.spellsaga.rules.legality import destinations, legal_actions
from game.spellsaga.rules.secrecy import View
from game.spellsaga.rules.state import Phase, State, Zone

SeenStep = Step[Event, View]


class Director:
    """A match that is already over is replayed."""

    def __init__(self, client: Client, match: SpellMatch, tutor: Tutor | None = None) -> None:
        self.replay = Replay(match) if match.is_over else None
        self._client, self.match = client, self.replay.match if self.replay else match
        self.tutor = tutor or Tutor(client)
        self.bar = ReplayBar(self.replay, self.show_position) if self.replay else None
        self.view = self.match.view(0)  # as far as the screen has got
        self.deck = self.view.deck
        self.pending: deque[SeenStep] = deque()  # what has happened and is still to be shown
        self.hint: Action | None = None
        self.awaits_hint = False
        self.told_ending = False
        self.interrupted = False  # a planned move was dropped
        self._plan: list[Action] = []
        self._has_decided = lru_cache(1)(lambda _: self.match.can_take_back(self._is_decision))
        self._called: set[str] = set()  # heroes in camps who are to come on the next move
        if not self.replay:
            self._meet([self.view])
            gallery.expect(self.deck, _at_hand(self.view))
            self._changed()

    @property
    def in_battle(self) -> bool:
        """Whether what is to be shown next belongs on the battle's screen."""
        return (self.pending[0].after if self.pending else self.view).state.phase is Phase.BATTLE

    def act(self, *plan: Action) -> None:
        """The first at once, and the rest as the screen catches up, unless a surprise comes."""
        if plan[0].verb is Verb.MOVE:
            plan = (*self._holds(plan[0]), *plan)
        action, *self._plan = plan
        self.tutor.witness(action)
        steps = self.match.seen(self.match.apply(action), 0)
        if action.verb is Verb.MOVE:
            self._called = set()
        self._meet([step.after for step in steps])
        if self.match.is_over:
            self._client.storage.conclude(self.match)
        self.interrupted = bool(self._plan) and any(map(_is_surprise, steps))
        if self.interrupted:
            self._plan = []
        self.pending += steps
        gallery.expect(self.deck, _to_be_drawn(steps))
        self._changed()

    @property
    def camped(self) -> set[str]:
        """The heroes who are away from the party, and stay there unless only they can move."""
        state = self.view.state
        return {hero for hero in state.heroes if state.at[hero] != state.here} - self._called

    def call(self, hero: str) -> bool:
        """A hero in a camp will come along. Says whether that is news; if not, it is undone."""
        self._called ^= {hero}
        return hero in self._called

    def _holds(self, move: Action) -> list[Action]:
        """The rules move everyone who can come, so a camp has to be held back each turn."""
        view = self.match.view(0)
        free = [hero for hero in view.state.heroes if hero not in view.state.held]
        able = [hero for hero in free if move.subject in destinations(view, hero)]
        staying = [hero for hero in able if hero in self.camped]
        if move == self.hint or staying == able:
            return []
        return [Action(Verb.HOLD, hero) for hero in staying]

    def _meet(self, views: list[View]) -> None:
        """For the gallery."""
        deck = self.deck
        if deck.origin in shelf.BUILT_IN:
            seen = {
                view.face(card).id
                for view in views
                for card in (*view.state.arrived, *view.state.hand, *view.state.action)
                if card != deck.setting.carry
            }
            faces = sorted(seen)
            self._client.storage.progress.change(lambda each: each.meeting(deck.origin, faces))

    def carry_on(self) -> bool:
        """Takes the next planned action, or one that is no choice. Says whether it did."""
        plan, self._plan = self._plan, []
        if self.replay:
            if self.replay.is_due:
                self.pending += self.match.seen(self.replay.advance(), 0)
        elif plan and plan[0] in legal_actions(self.view):
            self.act(*plan)
        elif plan and plan[0].verb is Verb.MOVE:
            self.interrupted = True  # the place has drifted out of reach
        elif action := spellsaga.formality(self.view):
            self.act(action)
        return bool(self.pending)

    def _is_decision(self, state: State) -> bool:
        return spellsaga.formality(self.match.engine.observe(state, 0)) is None

    def can_undo(self) -> bool:
        is_free = not (self.replay or self.tutor.lesson)
        return is_free and self._has_decided(self.match.position)

    def can_redo(self) -> bool:
        return not self.replay and self.match.can_redo

    def undo(self) -> None:
        self.match.take_back(self._is_decision)
        self._jump()

    def redo(self) -> None:
        self.match.put_back(self._is_decision)
        self._jump()

    def release(self, hero: str) -> None:
        """Lets a hero who was held back move after all."""
        others = [each for each in self.view.state.held if each != hero]
        while self.match.moves and self.match.moves[-1].action.verb is Verb.HOLD:
            self.match.undo()
        for other in others:
            if (hold := Action(Verb.HOLD, other)) in legal_actions(self.match.view(0)):
                self.match.apply(hold)
        self._jump()

    def show_position(self) -> None:
        """Of a replay that has jumped. One that is scrubbed to its end stays on the map."""
        self._jump()
        self.told_ending = self.match.is_over

    def ask_hint(self) -> None:
        self.awaits_hint = True
        self._client.thinker.ask(self.match.position, self.view, "hint", len(self.match.log))

    def poll_hint(self) -> None:
        if self.awaits_hint and (hint := self._client.thinker.answer(self.match.position)):
            self.hint, self.awaits_hint = hint, False
            self.match.assisted = True
            self._client.storage.autosave(self.match)

    def _jump(self) -> None:
        self.view, self._plan, self.told_ending = self.match.view(0), [], False
        self.interrupted = False
        self.pending.clear()
        self._changed()

    def _changed(self) -> None:
        self._client.thinker.cancel()
        self.hint, self.awaits_hint = None, False
        if not (self.replay or self.tutor.lesson):
            self._client.storage.autosave(self.match)


def _to_be_drawn(steps: list[SeenStep]) -> list[Card]:
    """The cards that these steps show; and in a battle, those of its buttons."""
    view = steps[-1].after
    shown = (step.event for step in steps if isinstance(step.event, events.Moved | events.WasCut))
    return [view.face(event.card) for event in shown if event.card] + _at_hand(view)


def _at_hand(view: View) -> list[Card]:
    state = view.state
    cards = [state.here, *state.items, *state.hand] if state.phase is Phase.BATTLE else []
    return list(map(view.face, cards))


def _is_surprise(step: SeenStep) -> bool:
    """Whether it could change the player's mind about where to go."""
    event = step.event
    if isinstance(event, events.Moved):
        return event.to in (Zone.ROAMING, Zone.HAND) or event.origin is Zone.PLACE
    return isinstance(event, events.Walked | events.BattleBegan)
