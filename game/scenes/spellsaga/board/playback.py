"""Shows the steps of a game one after another, until the player must act."""

from abc import abstractmethod

from pygame import FRect

from game.profile.settings import TEMPO, Speed
from game.scenes.client import Client
from game.scenes.spellsaga import narration
from game.scenes.spellsaga.board import searches
from game.scenes.spellsaga.board.presenter import Presenter, SeenStep
from game.spellsaga.rules import events
from game.spellsaga.rules.secrecy import View
from game.spellsaga.rules.state import Phase, Zone
from game.ui.motion.tween import Script, Timeline
from game.ui.scene import Pace, Scene
from game.ui.sound.sounds import Sound
from game.ui.theme import Point


class Playback(Scene):
    """A subclass turns each step into a script."""

    bar_at: FRect  # in a replay
    refusals_at: Point

    def __init__(self, client: Client, presenter: Presenter) -> None:
        self.client, self.presenter, self.session = client, presenter, presenter.session
        self.narration = ""
        self._timeline = Timeline()
        self._has_fought = False  # the last step ended a battle
        self._revision = self.session.match.revision

    @property
    @abstractmethod
    def is_live(self) -> bool:
        """Whether the screen has caught up, and waits for the player."""

    @abstractmethod
    def _follow(self, view: View | None) -> None:
        """The player may now act on this view; or with `None`, may not."""

    @abstractmethod
    def make_way(self) -> bool:
        """Hands over to another scene if the next thing to show is not this one's."""

    @abstractmethod
    def script(self, step: SeenStep) -> Script:
        """Shows a step. It may set `presenter.view` to `step.after` early, when it suits."""

    @abstractmethod
    def jump(self) -> None:
        """Shows `presenter.view` at once, and forgets whatever was moving."""

    @abstractmethod
    def animate(self, seconds: float) -> None: ...

    @property
    @abstractmethod
    def motion(self) -> Pace:
        """What its own animation needs."""

    @property
    def view(self) -> View:
        return self.presenter.view

    @property
    def is_still(self) -> bool:
        """Whether it waits for the player, or is a replay that has stopped."""
        replay = self.session.replay
        is_stopped = replay and not (replay.is_due or self.presenter.pending or self._timeline.busy)
        return self.is_live or bool(is_stopped)

    def restart(self) -> None:
        """The session has jumped to another position."""
        self.presenter.jump()
        self._timeline, self.narration = Timeline(), ""
        self._revision = self.session.match.revision
        if not self.session.replay:
            self.client.audio.play(Sound.UNDO)
        self._follow(None)
        self.jump()

    def _play(self, step: SeenStep) -> Script:
        self.narration = narration.telling(step.event, step.after) or self.narration
        narrator = self.presenter.narrator
        happenings = narrator.happenings(later_steps=len(self.presenter.pending))
        yield from self.script(step)
        self.presenter.view = step.after
        narrator.hear(happenings, step.after)
        self._has_fought = isinstance(step.event, events.BattleEnded)
        if self.presenter.pending and searches.is_in_vain(step, self.presenter.pending[0]):
            self.client.say(searches.IN_VAIN, self.refusals_at)
        if isinstance(step.event, events.LoopStopped):
            self.client.audio.play(Sound.REFUSAL)
            self.client.say(step.event.message)

    def _is_interrupted(self) -> bool:
        """Opens a staged scene or a story card's page, if it is time for one."""
        coming = (step.event for step in self.presenter.pending)
        scene = self.presenter.narrator.interruption(
            in_battle=self.view.state.phase is Phase.BATTLE and not self._has_fought,
            before_a_page=any(isinstance(e, events.Moved) and e.to is Zone.STORY for e in coming),
        )
        if scene:
            self.client.stack.push(scene)
        return scene is not None

    def _advance(self, *, hurry: bool) -> None:
        """Starts each step as the last one ends, until the player must act."""
        presenter = self.presenter
        while self.client.stack.top is self and not self.is_live:
            if self._timeline.busy:
                if not hurry:
                    return
                self._timeline.finish()
            elif self._has_just_acted() and not hurry:
                return  # this frame has had the action and its save to pay for
            elif (presenter.bar and presenter.bar.is_held) or self._gives_way():
                return
            elif presenter.pending:
                self._timeline.add(self._play(presenter.pending.popleft()))
                self._timeline.update(0)
            elif not presenter.carry_on():
                if self.session.replay and not presenter.view.state.result:
                    return
                self.narration = ""
                self._follow(presenter.view)

    def _has_just_acted(self) -> bool:
        last, self._revision = self._revision, self.session.match.revision
        return last != self._revision

    def _gives_way(self) -> bool:
        return self._is_interrupted() or self.make_way()

    def _hurry(self) -> None:
        with self.client.audio.burst():
            self._advance(hurry=True)

    def resume(self) -> None:
        self._follow(None)
        if bar := self.presenter.bar:
            bar.rect, bar.is_held, bar.on_jump = self.bar_at, False, self._show_position

    def _show_position(self) -> None:
        """Of a replay that has jumped. One that is scrubbed to its end stays on the map."""
        self.restart()
        self.presenter.told_ending = self.session.match.is_over

    @property
    def pace(self) -> Pace:
        reading = Pace.AMBIENT if self.presenter.narrator.lines.busy else Pace.STILL
        return max(self.motion, reading) if self.is_still else Pace.BUSY

    def update(self, seconds: float) -> None:
        speed, was_live = self.client.settings.speed, self.is_live
        self.presenter.think_ahead()
        self._timeline.update(seconds * TEMPO[speed])
        if speed is Speed.INSTANT and not self.session.replay:
            self._hurry()
            if not was_live:
                self.jump()
        else:
            self._advance(hurry=False)
        self.animate(seconds * TEMPO[speed])
        self.presenter.narrator.lines.update(seconds)
