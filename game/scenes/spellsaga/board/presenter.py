"""Shows a session on whichever scene is up: how far the screen has got, and a planned move."""

from collections import deque

from game.core.engine import Step
from game.match.battles.choices import begins_battle
from game.match.battles.jobs import Job
from game.match.intention import Intention
from game.match.match import Move
from game.match.spellsaga import judging
from game.profile.session import Session
from game.scenes.client import Client
from game.scenes.play.replay_bar import ReplayBar
from game.scenes.spellsaga.cards import gallery
from game.scenes.spellsaga.story.narrator import Narrator
from game.scenes.teaching.note import Answer
from game.scenes.teaching.tutor import Tutor
from game.spellsaga.cards.faces import Card
from game.spellsaga.rules import events
from game.spellsaga.rules.actions import END, FREE_STEPS, Action, Verb
from game.spellsaga.rules.agenda import Question
from game.spellsaga.rules.events import Event
from game.spellsaga.rules.legality import destinations, legal_actions
from game.spellsaga.rules.secrecy import View
from game.spellsaga.rules.state import Circle, Phase, Result, State, Zone

SeenStep = Step[Event, View]
SpellSession = Session[State, Action, Event, View]

_SLICE = 0.002  # seconds


class Presenter:
    def __init__(
        self, client: Client, session: SpellSession, afterwards: Answer | None = None
    ) -> None:
        """`afterwards` is the main button of a lesson's last note."""
        self.session, self._match = session, session.match
        self.tutor = Tutor(client, session.lesson, afterwards)
        self.narrator = Narrator(client, session)
        self.bar = ReplayBar(session.replay, self.jump) if session.replay else None
        self.view = session.match.view(0)  # as far as the screen has got
        self.deck = self.view.deck
        self.pending: deque[SeenStep] = deque()  # what has happened and is still to be shown
        self.told_ending = False
        self.interrupted = False  # a planned move was dropped
        self.laying: str | None = None  # a place that is being bought in mid-battle
        self._skirmish = self._judging()
        self._plan: list[Action] = []
        self._intention: Intention | None = None
        self._called: set[str] = set()  # heroes in camps who are to come on the next move
        gallery.expect(self.deck, _at_hand(self.view))
        gallery.expect_art()

    @property
    def is_skirmish(self) -> bool:
        """Whether the newest battle is fought by itself."""
        return self._skirmish is not None and self._skirmish.result()

    def think_ahead(self) -> None:
        """A slice of each frame, while the enemy is still being drawn."""
        if self._skirmish:
            self._skirmish.advance(_SLICE)

    @property
    def circles(self) -> list[Circle]:
        """After each step that the screen has shown, from the deal."""
        found = [step.after.circle for move in self._match.moves for step in move.steps]
        return [self._match.start.circle, *found[: len(found) - len(self.pending)]]

    @property
    def is_battle_on(self) -> bool:
        return (self.pending[0].after if self.pending else self.view).state.phase is Phase.BATTLE

    @property
    def is_falling(self) -> bool:
        """Whether what is next is the loss of the story, which is acted on the battle's stage."""
        return bool(self.pending) and self.pending[0].event == events.GameEnded(Result.LOST)

    @property
    def in_battle(self) -> bool:
        """Whether what is next belongs on the battle's screen. A place is laid on the map."""
        if self.pending:
            is_laying = lays_a_place(self.pending[0])
        else:
            choice = self.view.state.choice
            is_laying = choice is not None and choice.question is Question.SPOT
        return self.is_falling or (self.is_battle_on and not (self.laying or is_laying))

    def act(self, *plan: Action) -> None:
        """The first at once, and the rest as the screen catches up, if it still stands."""
        if plan[0].verb is Verb.MOVE:
            plan = (*self._holds(plan[0]), *plan)
        action, *self._plan = plan
        self.interrupted = False
        if action == END:
            self._intention = Intention(self._match.view(0), plan[1:]) if plan[1:] else None
            self._plan = []
        self._show(self.session.act(action))

    def _show(self, move: Move[State, Action, Event]) -> None:
        steps = self._match.seen(move, 0)
        if move.action.verb is Verb.MOVE:
            self._called = set()
        if begins_battle(move):
            self._intention = self._intention and self._intention._replace(has_fought=True)
            self._skirmish = self._judging()
        elif move.action.verb in FREE_STEPS:
            self._skirmish = None
        self.pending += steps
        gallery.expect(self.deck, _to_be_drawn(steps))

    def _judging(self) -> Job[bool] | None:
        return judging(self._match, self._match.state)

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
        view = self._match.view(0)
        free = [hero for hero in view.state.heroes if hero not in view.state.held]
        able = [hero for hero in free if move.subject in destinations(view, hero)]
        staying = [hero for hero in able if hero in self.camped]
        if (self.session.hint and move == self.session.advised) or staying == able:
            return []
        return [Action(Verb.HOLD, hero) for hero in staying]

    def carry_on(self) -> bool:
        """Takes the next planned action, or one that is no choice. Says whether it did."""
        plan, self._plan = self._plan, []
        if plan and plan[0] in legal_actions(self.view):
            self.act(*plan)
        elif resumed := self._resumed():
            self.act(*resumed)
        elif move := self.session.carry_on():
            self._show(move)
        return bool(self.pending)

    def _resumed(self) -> tuple[Action, ...]:
        state, intention = self.view.state, self._intention
        if not intention or state.choice or state.phase not in (Phase.MOVE, Phase.CLOSE):
            return ()
        self._intention = None
        plan = () if state.result else intention.resumed(self.view)
        self.interrupted = not plan
        return plan

    def release(self, hero: str) -> None:
        """Lets a hero who was held back move after all."""
        others = [each for each in self.view.state.held if each != hero]
        self.session.retract(lambda action: action.verb is Verb.HOLD)
        for other in others:
            if (hold := Action(Verb.HOLD, other)) in legal_actions(self._match.view(0)):
                self.session.act(hold)

    def jump(self) -> None:
        """Catches up with the session at once."""
        self.view, self._plan, self._intention = self._match.view(0), [], None
        self.told_ending = self.interrupted = False
        self.laying, self._skirmish = None, self._judging()
        self.pending.clear()
        self.narrator.forget()


def lays_a_place(step: SeenStep) -> bool:
    return isinstance(step.event, events.Moved) and step.event.to is Zone.PLACE


def _to_be_drawn(steps: list[SeenStep]) -> list[Card]:
    """The cards that these steps show; and in a battle, those of its buttons."""
    view = steps[-1].after
    shown = (step.event for step in steps if isinstance(step.event, events.Moved | events.WasCut))
    return [view.face(event.card) for event in shown if event.card] + _at_hand(view)


def _at_hand(view: View) -> list[Card]:
    state = view.state
    cards = [state.here, *state.items, *state.hand] if state.phase is Phase.BATTLE else []
    return list(map(view.face, cards))
