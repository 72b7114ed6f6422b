"""A game being played or watched by a person. It needs no window: the scenes only present it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Any, Generic

from game.core.engine import Action, Event, Knowledge, State
from game.match.coach import Blunder, Turn
from game.match.games import kind_of
from game.match.lesson import Lesson
from game.match.match import Match, Move
from game.match.replay import Replay
from game.opponents.asking import HINT, Question
from game.opponents.process.worker import Thinker
from game.profile import campaign
from game.profile.referee import Referee
from game.profile.storage import Storage


@dataclass(frozen=True)
class Hint(Generic[Action, Knowledge]):
    line: tuple[Action, ...]  # what is still to do
    view: Knowledge  # as it was asked for
    done: int  # the match's actions before that
    answer: Any  # the search's, from which a game may give its reasons


class Session(Generic[State, Action, Event, Knowledge]):
    """A match that is already over is replayed. Neither that nor a lesson is saved or counted.

    `on_displaced` is called if another unfinished game has to be moved out of the autosave.
    """

    is_practice = False  # such a game is not saved or counted either

    def __init__(
        self,
        storage: Storage,
        thinker: Thinker,
        match: Match[State, Action, Event, Knowledge],
        lesson: Lesson | None = None,
        on_displaced: Callable[[], None] | None = None,
    ) -> None:
        self._storage, self._thinker, self.lesson = storage, thinker, lesson
        self.kind = kind_of(match)
        self.replay = Replay(match) if match.is_over and match.moves else None
        self.match = self.replay.match if self.replay else match
        self.humans = [] if match.is_over else match.humans  # those who may act
        self.referee = Referee(storage.statistics, match)
        self.hint: Hint[Action, Knowledge] | None = None
        self.awaits_hint = False
        self.blunder: Blunder[Action, Knowledge] | None = None  # until `take_back` or `play_on`
        self._weighed: Turn[Action, Knowledge] | None = None  # the turn that the game is held for
        self._is_saved = not (match.is_over or lesson or self.is_practice)
        self._asked: int | None = None  # the position that an opponent is thinking about
        self._is_decision = partial(self.kind.is_decision, self.match)
        # Buttons ask at every frame, so these are kept for as long as the position is.
        self._has_decided = lru_cache(1)(lambda _: self.match.can_take_back(self._is_decision))
        self._formality = lru_cache(1)(lambda _: self.kind.unasked(self.match, self.match.state))
        if match.is_teaching:
            self.referee.unrate()
        if self._is_saved:
            storage.make_room_for(match, on_displaced)
            storage.autosave(match)
            if match.is_teaching or len(match.humans) < len(match.seats):
                thinker.start()
        if not match.is_over:
            self._meet([match.state])

    @property
    def _movers_view(self) -> Knowledge:
        return self.match.view(self.match.mover)

    @property
    def awaits_player(self) -> bool:
        """Whether a person has something to decide."""
        is_to_move = self.match.mover in self.humans and not self.is_held
        return is_to_move and not self._formality(self.match.revision)

    # Playing

    def act(self, action: Action) -> Move[State, Action, Event]:
        match, hint, is_human = self.match, self.hint, self.match.mover in self.humans
        move = match.apply(action)
        if self.lesson and is_human:
            self.lesson.witness(action)
        self._meet([step.after for step in move.steps])
        coach = self.kind.coach if is_human and match.is_teaching and self._is_saved else None
        weighed = coach.finished_turn(match) if coach else None
        if not weighed:
            self._conclude()
        self._changed(weighed)
        self.referee.follow(by_human=is_human)
        if hint and hint.line[1:] and hint.line[0] == action:
            self.hint = replace(hint, line=hint.line[1:])  # it stays while it is followed
        return move

    def poll(self) -> None:
        """Call it at every frame, so that an opponent thinks while the last move is being shown."""
        match = self.match
        if self._weighed:
            self._weigh(self._weighed)
            return
        if (level := self._opponent) and not self.lesson and self._asked != match.revision:
            self._asked = match.revision
            self._ask(level, match.seed)
        answer = self._thinker.answer(match.revision)
        if answer and self.awaits_hint:
            self.take_hint(answer)

    def carry_on(self) -> Move[State, Action, Event] | None:
        """Makes the next move that is no person's decision, if one is ready."""
        match = self.match
        if self.replay:
            return self.replay.advance() if self.replay.is_due else None
        if self.is_held:
            self.poll()
        if match.is_over or self.is_held:
            return None
        if not self._opponent:
            action = self._formality(match.revision)
        elif self.lesson:
            action = match.engine.parse_action(self.lesson.reply())
        else:
            self.poll()
            action = self._thinker.answer(match.revision)
            if action and self._thinker.stood_in:
                self.referee.note_stand_in()
        return self.act(action) if action else None

    @property
    def _opponent(self) -> str | None:
        """The level of the computer that is to move."""
        mover = self.match.mover
        return None if mover is None or self.replay else self.match.seats[mover].level

    def rest(self) -> None:
        """Stops any thinking. `poll` asks the opponent, or the coach, again."""
        self._thinker.cancel()
        self._asked, self.awaits_hint = None, False

    # The teaching game

    @property
    def is_held(self) -> bool:
        """The coach is weighing the last turn, or has a `blunder`. An ended game may yet go on."""
        return self._weighed is not None

    def take_back(self) -> None:
        """Undoes the whole turn of the blunder, and shows the better one as the hint."""
        if blunder := self.blunder:
            while len(self.match.log) > blunder.turn.done:
                self.match.undo()
            self.match.forget_future()
            self._changed()
            self.take_hint(blunder.answer)

    def play_on(self) -> None:
        """Lets the turn stand."""
        if self.is_held:
            self._conclude()
            self._changed()

    def _weigh(self, turn: Turn[Action, Knowledge]) -> None:
        coach, position = self.kind.coach, self.match.revision
        assert coach
        if self.blunder:
            return
        if self._asked != position:
            self._asked = position
            self._thinker.ask(
                Question(self.kind.bots, position, turn.view, coach.level, 0, turn.played)
            )
        if answer := self._thinker.answer(position):
            if not self._thinker.stood_in:  # a stand-in's glance accuses nobody
                self.blunder = coach.blunder(self.match, turn, answer)
            if not self.blunder:
                self.play_on()

    # Giving up, and starting again

    def can_resign(self) -> bool:
        """Only a lone human can, or the others would be left with no game."""
        is_alone = len(self.humans) == 1 and self.kind.ladder is not None
        return self._is_saved and is_alone and not self.match.is_over

    def resign(self) -> None:
        if self.can_resign():
            self.match.resign(self.humans[0])
            self._storage.conclude(self.match)
            self._changed()

    def can_restart(self) -> bool:
        return self._is_saved and not (self.referee.is_rated or self.match.is_over)

    def restart(self) -> None:
        if self.can_restart():
            self.match.restart()
            self._changed()

    def unrate(self) -> None:
        self.referee.unrate()
        self._autosave()

    # Hints

    @property
    def advised(self) -> Action | None:
        """The action to mark, for a lesson or a hint."""
        if self.lesson and self.lesson.awaited:
            return self.match.engine.parse_action(self.lesson.awaited[0])
        return self.hint.line[0] if self.hint else None

    def ask_hint(self) -> None:
        is_busy = self.lesson or self.hint or self.awaits_hint or self.is_held
        if self.match.mover in self.humans and not is_busy:
            self.awaits_hint = True
            self._ask(HINT, len(self.match.log))

    def take_hint(self, answer: object) -> None:
        self.hint = Hint(
            self.kind.bots.line(answer), self._movers_view, len(self.match.log), answer
        )
        self.awaits_hint, self.match.assisted = False, True
        self.unrate()

    def _ask(self, level: str, seed: int) -> None:
        position, view = self.match.revision, self._movers_view
        self._thinker.ask(Question(self.kind.bots, position, view, level, seed))

    # Undo and redo. Each says whether it did anything.

    def can_undo(self) -> bool:
        is_open = bool(self.humans) and not self.lesson and self.match.resigned is None
        return is_open and self._has_decided(self.match.revision)

    def can_redo(self) -> bool:
        return bool(self.humans) and self.match.can_redo

    def undo(self) -> bool:
        if is_possible := self.can_undo():
            self.referee.unrate()
            self.match.take_back(self._is_decision)
            self._changed()
        return is_possible

    def redo(self) -> bool:
        if is_possible := self.can_redo():
            self.match.put_back(self._is_decision)
            if self.match.is_teaching:  # its end may have been undone while it was held
                self._conclude()
            self._changed()
        return is_possible

    def retract(self, is_part: Callable[[Action], bool]) -> None:
        """Undoes the picks of a choice that is still being made."""
        while self.match.moves and is_part(self.match.moves[-1].action):
            self.match.undo()
        self._changed()

    def revise(self, done: int, actions: Sequence[Action]) -> None:
        """Takes back a choice that showed nothing, and keeps these later ones. It is no help."""
        self.match.revise(done, actions)
        self._changed()

    # What is kept

    def _changed(self, weighed: Turn[Action, Knowledge] | None = None) -> None:
        self.rest()
        self.hint, self.blunder, self._weighed = None, None, weighed
        self._autosave()

    def _conclude(self) -> None:
        if self.match.is_over and self._is_saved:
            self._storage.conclude(self.match)

    def _autosave(self) -> None:
        # A held game stays saved as it was one action ago, so that none ends uncounted.
        if self._is_saved and not self.is_held:
            self._storage.autosave(self.match)

    def _meet(self, states: list[Any]) -> None:
        """Adds the cards that have shown to the campaign's gallery."""
        deck = self.kind.deck(self.match)
        if deck and self.kind.has_campaign and (change := campaign.meeting(deck, states)):
            self._storage.campaign.change(change)


AnySession = Session[Any, Any, Any, Any]
