"""A position that is being changed: its events, its agenda, its questions and its chance."""

from collections.abc import Container, Iterable, Sequence

from game.core.engine import Step
from game.core.rng import Rng
from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.effects import Effect
from game.spellsaga.cards.faces import Card, Enemy, Moment, Place
from game.spellsaga.rules.agenda import Advance, Choice, Question, Resolve, Run, Stage, Task
from game.spellsaga.rules.events import Event, Fired
from game.spellsaga.rules.state import MAX_ACTIONS, State
from game.spellsaga.rules.tableau import Tableau

_RUNS = {stage: Run(stage) for stage in Stage}
_VISIT, _BATTLE, _PLAY = Moment.VISIT, Moment.BATTLE, Moment.PLAY


class Undecided(Exception):  # noqa: N818 (it is no error)
    """The task cannot go on until the player has chosen."""

    def __init__(self, choice: Choice) -> None:
        self.choice = choice


class Game(Tableau):
    """It changes `state` in place. With no list of `steps` it records nothing, for speed."""

    __slots__ = ("_answers", "_asked", "_queued", "steps")

    def __init__(
        self, deck: Deck, state: State, steps: list[Step[Event, State]] | None = None
    ) -> None:
        super().__init__(deck, state)
        self.steps = steps
        self._queued: list[Task] = []
        self._answers: tuple[str, ...] = ()
        self._asked = 0

    def emit(self, event: Event) -> None:
        if self.steps is not None:
            self.steps.append(Step(event, self.state.copy()))

    def chance(self) -> Rng:
        self.state.rolls += 1
        return Rng(self.state.seed, f"spell-saga/{self.state.rolls}")

    def next_serial(self) -> int:
        self.state.serial += 1
        return self.state.serial

    def then(self, *tasks: Task | Stage) -> None:
        """These come next, in the order given, and before whatever was waiting already."""
        for task in tasks:
            self._queued.append(_RUNS[task] if isinstance(task, str) else task)

    def resolve(self, effects: Iterable[Effect], card: str, it: str | None = None) -> None:
        for effect in effects:
            self._queued.append(Resolve(effect, card, it))

    def finish_task(self) -> None:
        if self._queued:
            self.state.agenda += self._queued[::-1]
            self._queued = []
        if self._answers:
            self._answers, self._asked = (), 0

    def recall(self, answers: tuple[str, ...]) -> None:
        """Gives the next task the player's answers so far."""
        self._answers, self._asked = answers, 0

    def ask(self, question: Question, card: str | None, options: Sequence[str]) -> str:
        """A task is run again from its start for each answer: ask before changing anything."""
        if len(options) == 1:
            return options[0]
        return self._put(question, card, options)

    def _put(self, question: Question, card: str | None, options: Sequence[str]) -> str:
        if self._asked < len(self._answers) and self._answers[self._asked] in options:
            self._asked += 1
            return self._answers[self._asked - 1]
        if self.state.actions >= MAX_ACTIONS:
            return options[0]
        raise Undecided(Choice(question, card, tuple(options), self._answers[: self._asked]))

    def pick(
        self,
        question: Question,
        card: str | None,
        options: Sequence[str],
        count: int,
        spared: Container[str] = (),
    ) -> list[str]:
        """So many of the options, or as many as there are. The `spared` are never picked."""
        left = [option for option in options if option not in spared] if spared else [*options]
        if count >= len(options):
            return left
        picked = []
        for _ in range(min(count, len(left))):
            picked.append(self._put(question, card, left))
            left.remove(picked[-1])
        return picked

    def fire_own(self, moment: Moment, card: str, face: Card | None = None) -> None:
        for trigger in (face or self.face(card)).trigger:
            if trigger.when is moment and self.holds(trigger.needs, card):
                self.emit(Fired(card))
                self.resolve(trigger.do, card)

    def fire(self, moment: Moment, it: str | None = None) -> None:
        """Sets off the cards in play, oldest first, and then the deed."""
        state = self.state
        hearing = []
        for listener in self.deck.listeners[moment]:
            if listener.card in state.arrived:
                card, trigger = listener.card, listener.trigger
                if (
                    state.turn % trigger.every == 0
                    and self._hears(card, listener.face, moment, it)
                    and (it is None or self.fits(it, trigger.of, card))
                    and self.holds(trigger.needs, card, it)
                ):
                    hearing.append((card, trigger))
        if len(hearing) > 1:
            hearing.sort(key=lambda heard: state.arrived[heard[0]])
        for card, trigger in hearing:
            self.emit(Fired(card))
            self.resolve(trigger.do, card, it)
        if not state.deed_done:
            story = self.tale
            for index, way in enumerate(story.deed):
                if (
                    way.when is moment
                    and it != story.id
                    and (it is None or self.fits(it, way.of, story.id))
                    and self.holds(way.needs, story.id, it)
                ):
                    self.then(Advance(story.id, index))

    def _hears(self, card: str, face: Card, moment: Moment, it: str | None) -> bool:
        if not self.is_active(card) or self.face(card) is not face:
            return False
        if moment is _VISIT:
            ground = self.state.host.get(card, card)
            return ground == it or type(self.deck.by_id[ground]) is not Place
        if moment is _BATTLE:
            return card in self.state.action or type(face) is not Enemy
        return moment is not _PLAY or card != it
