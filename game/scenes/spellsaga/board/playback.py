"""Shows the steps of a game one after another, until the player must act."""

from abc import abstractmethod

from pygame import FRect

from game.profile.settings import TEMPO, Speed
from game.scenes.client import Client
from game.scenes.spellsaga import narration
from game.scenes.spellsaga.board.director import Director, SeenStep
from game.scenes.spellsaga.pages.journal import Journal, pages_of
from game.spellsaga.rules import events
from game.spellsaga.rules.secrecy import View
from game.spellsaga.rules.state import Zone
from game.ui.motion.tween import Script, Timeline
from game.ui.scene import Pace, Scene
from game.ui.sound.sounds import Sound


class Playback(Scene):
    """A subclass turns each step into a script."""

    bar_at: FRect  # in a replay

    def __init__(self, client: Client, director: Director) -> None:
        self.client, self.director = client, director
        self.narration = ""
        self._timeline = Timeline()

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
        """Shows a step. It may set `director.view` to `step.after` early, when it suits."""

    @abstractmethod
    def jump(self) -> None:
        """Shows `director.view` at once, and forgets whatever was moving."""

    @abstractmethod
    def animate(self, seconds: float) -> None: ...

    @property
    @abstractmethod
    def motion(self) -> Pace:
        """What its own animation needs."""

    @property
    def view(self) -> View:
        return self.director.view

    @property
    def _is_still(self) -> bool:
        """Whether it waits for the player, or is a replay that has stopped."""
        replay = self.director.replay
        is_stopped = replay and not (replay.is_due or self.director.pending or self._timeline.busy)
        return self.is_live or bool(is_stopped)

    def restart(self) -> None:
        """The director has jumped to another position."""
        self._timeline, self.narration = Timeline(), ""
        if not self.director.replay:
            self.client.audio.play(Sound.UNDO)
        self._follow(None)
        self.jump()

    def _play(self, step: SeenStep) -> Script:
        self.narration = narration.telling(step.event, step.after) or self.narration
        yield from self.script(step)
        self.director.view = step.after
        match step.event:
            case events.LoopStopped(message=message):
                self.client.audio.play(Sound.REFUSAL)
                self.client.say(message)
            case events.Moved(card=card, to=Zone.STORY) if not step.after.tale.finale:
                self.client.stack.push(Journal(self.client, pages_of(self.director.match), card))

    def _advance(self, *, hurry: bool) -> None:
        """Starts each step as the last one ends, until the player must act."""
        director = self.director
        while self.client.stack.top is self and not self.is_live:
            if self._timeline.busy:
                if not hurry:
                    return
                self._timeline.finish()
            elif (director.bar and director.bar.is_held) or self.make_way():
                return
            elif director.pending:
                self._timeline.add(self._play(director.pending.popleft()))
                self._timeline.update(0)
            elif not director.carry_on():
                if director.replay and not director.view.state.result:
                    return
                self.narration = ""
                self._follow(director.view)

    def _hurry(self) -> None:
        with self.client.audio.burst():
            self._advance(hurry=True)

    def resume(self) -> None:
        self._follow(None)
        if bar := self.director.bar:
            bar.rect, bar.is_held, bar.on_jump = self.bar_at, False, self._show_position

    def _show_position(self) -> None:
        self.director.show_position()
        self.restart()

    @property
    def pace(self) -> Pace:
        return self.motion if self._is_still else Pace.BUSY

    def update(self, seconds: float) -> None:
        speed, was_live = self.client.settings.speed, self.is_live
        self._timeline.update(seconds * TEMPO[speed])
        if speed is Speed.INSTANT and not self.director.replay:
            self._hurry()
            if not was_live:
                self.jump()
        else:
            self._advance(hurry=False)
        self.animate(seconds * TEMPO[speed])
