"""Keeps the game going: whose turn it is, who may see what, the opponents, undo and autosave."""

from collections.abc import Callable
from functools import partial

from game.match import saga
from game.match.replay import Replay
from game.opponents.saga.advice import Advice
from game.saga.actions import Action, End
from game.saga.events import TurnBegan
from game.saga.pieces import Power
from game.saga.view import View
from game.scenes.client import Client
from game.scenes.saga.handover import Handover
from game.scenes.saga.table.animator import Animator
from game.scenes.saga.table.hint import Hint
from game.scenes.teaching.tutor import Tutor
from game.ui.sound.sounds import Sound


class Director:
    """A match that is already over is replayed."""

    def __init__(
        self, client: Client, match: saga.SagaMatch, tutor: Tutor, on_end: Callable[[], None]
    ) -> None:
        self.replay = Replay(match) if match.is_over and match.moves else None
        match = self.replay.match if self.replay else match
        self._client, self.match, self._tutor, self._on_end = client, match, tutor, on_end
        self._humans = [] if self.replay else match.humans
        # With several humans, nobody's secrets show until that player is known to be looking.
        self.viewer = self._humans[0] if len(self._humans) == 1 else None
        self._is_decision = partial(saga.is_decision, match)
        self._asked: int | None = None
        self._ended: int | None = None
        self.hint: Hint | None = None
        self.awaits_hint = False
        home = match.mover if match.mover in self._humans else next(iter(match.humans), 0)
        self.animator = Animator(match.seats, self.view, home or 0, client.audio)
        self._retell()
        if not match.is_over:
            self._autosave()

    @property
    def view(self) -> View:
        return self.match.view(self.viewer)

    @property
    def awaits_viewer(self) -> bool:
        """Whether the next move is up to the player who is looking."""
        return self.viewer is not None and self.match.mover == self.viewer

    @property
    def has_work(self) -> bool:
        """Whether `update` has something to do that no input will prompt."""
        if self.awaits_viewer:
            return self.awaits_hint or saga.is_formality(self.match.state)
        if self.replay and not self.match.is_over:
            return self.replay.is_due
        return self._ended != self.match.position

    def act(self, action: Action) -> None:
        if self.awaits_viewer:
            self._tutor.witness(action)
        move = self.match.apply(action)
        if self.match.is_over and not self._tutor.lesson:
            self._client.storage.conclude(self.match)
        self.hint = self.hint and self.hint.after(action)
        if self.awaits_hint:
            self.rest()
        self._veil()
        self.animator.play(self.match.seen(move, self.viewer))
        self._autosave()

    def ask_hint(self) -> None:
        if self.awaits_viewer and not (self.hint or self.awaits_hint):
            self.awaits_hint = True
            self._client.thinker.ask(self.match.position, self.view, "hint", 0)

    def show_hint(self, advice: Advice) -> None:
        """The advice is for the mover, who may not be looking yet."""
        self.hint = Hint.of(self.match.view(self.match.mover), advice, self.match.seats)
        self.awaits_hint, self.match.assisted = False, True
        self._autosave()

    def can_undo(self) -> bool:
        is_free = self._humans and not self._tutor.lesson
        return bool(is_free) and self.match.can_take_back(self._is_decision)

    def can_redo(self) -> bool:
        return bool(self._humans) and self.match.can_redo

    def undo(self) -> None:
        if self.can_undo():
            self._travel(lambda match: match.take_back(self._is_decision))

    def redo(self) -> None:
        if self.can_redo():
            self._travel(lambda match: match.put_back(self._is_decision))

    def show_position(self) -> None:
        """Of a replay that has jumped. One that is scrubbed to its end stays on the table."""
        self.animator.jump(self.view, self.animator.layout.home)
        self._retell()
        self._ended = self.match.position

    def rest(self) -> None:
        """Stops the opponent's thinking; `update` asks again."""
        self._client.thinker.cancel()
        self._asked, self.awaits_hint = None, False

    def update(self) -> None:
        match, mover = self.match, self.match.mover
        level = None if mover is None or self.replay else match.seats[mover].level
        lesson = self._tutor.lesson
        if level and not lesson and self._asked != match.position:
            # The opponent thinks while the last move is still being shown.
            self._asked = match.position
            self._client.thinker.ask(match.position, match.view(mover), level, match.seed)
        answer = self._client.thinker.answer(match.position)  # polling also keeps its queue moving
        if answer and self.awaits_hint:
            self.show_hint(answer)
        if self.animator.playing:
            return
        if mover is None:
            if self._ended != match.position and not (lesson and lesson.step):
                self._ended = match.position
                self._on_end()
        elif self.replay:
            if self.replay.is_due:
                self.animator.play(match.seen(self.replay.advance(), None))
        elif level and lesson:
            self.act(match.engine.parse_action(lesson.reply()))
        elif level:
            if answer:
                self.act(answer)
        elif mover != self.viewer:
            self._hand_over(mover)
        elif saga.is_formality(match.state):
            self.act(End())

    def _hand_over(self, seat: int) -> None:
        def take_seat() -> None:
            self.viewer = seat
            self.animator.jump(self.view, seat)

        if self._is_private(seat):
            name, house = self.match.seats[seat].name, self.view.houses[seat]
            self._client.stack.push(Handover(self._client, name, house, take_seat))
        else:
            take_seat()
            self.animator.proclaim(f"{self.match.seats[seat].name}’s turn")

    def _is_private(self, seat: int) -> bool:
        """Whether the seat has a face-down knight, or could choose one."""
        view = self.match.view(None)
        return view.is_puzzled_by(seat) or view.is_ready(Power.HIDE, seat)

    def _veil(self) -> None:
        if len(self._humans) > 1 and self.match.mover != self.viewer:
            self.viewer = None

    def _travel(self, step: Callable[[saga.SagaMatch], None]) -> None:
        self.rest()
        step(self.match)
        self._ended = self.hint = None
        self._veil()
        self.animator.jump(self.view, self.animator.layout.home)
        self._client.audio.play(Sound.UNDO)
        self._retell()
        self._autosave()

    def _retell(self) -> None:
        history = self.match.events(None)
        start = self.match.engine.observe(self.match.start, None)
        self.animator.chronicle.rewrite([TurnBegan(start.turn, start.round), *history])

    def _autosave(self) -> None:
        if not (self.replay or self._tutor.lesson):
            self._client.storage.autosave(self.match)
