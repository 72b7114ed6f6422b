"""The table, for a position that is tried and judged."""

from abc import abstractmethod
from collections.abc import Callable, Hashable

from game.profile.puzzles.trial import Outcome, Trial
from game.saga.actions import Action
from game.scenes.client import Client
from game.scenes.play.pause import Pause
from game.scenes.saga.puzzles import panel
from game.scenes.saga.puzzles.pages import Page
from game.scenes.saga.table.scene import TableScene
from game.ui.drawing.canvas import Canvas
from game.ui.input.cursor import Spot
from game.ui.scene import Pace
from game.ui.sound.sounds import Sound
from game.ui.widgets.controls import Button


class TrialTable(TableScene):
    """It lies on the list of puzzles. Its `page` waits until the table has shown the verdict."""

    topic = "saga-puzzles"

    def __init__(
        self, client: Client, trial: Trial, onward: tuple[str, Callable[[], None]]
    ) -> None:
        """`onward` is the caption and the act of the main button, once it is solved."""
        super().__init__(client, trial)
        self.animator.chronicle.is_shown = False
        self._trial, self._way_on = trial, onward
        self.page = self._page()
        self._told = trial.match.revision, trial.outcome
        hint = self.controls["Hint"]
        hint.enabled = lambda: self.is_settled and trial.outcome is not Outcome.SOLVED
        self.controls.widgets.append(Button("All puzzles", panel.LOWER_BUTTON, client.stack.pop))

    @abstractmethod
    def _page(self) -> Page: ...

    @abstractmethod
    def _draw_goal(self, canvas: Canvas) -> None: ...

    @property
    def is_settled(self) -> bool:
        """Whether all that follows from the player's last action has been shown."""
        trial = self._trial
        return not self.animator.playing and (trial.is_stopped or trial.awaits_player)

    @property
    def _is_watching(self) -> bool:
        """Whether the main button leads away from this try."""
        trial = self._trial
        if trial.outcome is Outcome.OPEN or not self.is_settled:
            return False
        return trial.is_stopped or self._closing_action() not in self.controller.options

    def _proceed_caption(self) -> str:
        if not self._is_watching:
            return super()._proceed_caption()
        return self._way_on[0] if self._trial.outcome is Outcome.SOLVED else "Try again"

    def _proceed(self) -> None:
        if not self._is_watching:
            super()._proceed()
        elif self._trial.outcome is Outcome.SOLVED:
            self._way_on[1]()
        else:
            self._try_again()

    def _try_again(self) -> None:
        self._trial.try_again()
        self._client.audio.play(Sound.UNDO)
        self._show_position()

    def _ask_hint(self) -> None:
        super()._ask_hint()
        self._show_position()

    def _show_position(self) -> None:
        self.presenter.show_position()
        self._follow()
        self.page = self._page()

    def _propose(self, action: Action) -> None:
        """With no warning, which would tell the answer."""
        self.presenter.act(action)
        self.animator.update(0)  # the card leaves the player's grip in this very frame
        self._follow()

    def _show_pause(self) -> None:
        def start_again() -> None:
            self._client.stack.pop()
            self._try_again()

        self._client.stack.push(Pause(self._client, None, {"Start again": start_again}))

    def _show_results(self) -> None:
        """The page tells them."""

    def _follow(self) -> None:
        trial = self._trial
        live = trial.awaits_player and not (trial.is_stopped or self.animator.playing)
        self.controller.follow(self.animator.layout, live)

    def spots(self) -> list[Spot]:
        spots = super().spots()
        if self._is_watching and not self.controller.picked:
            spots.sort(key=lambda spot: spot != self.controls["Proceed"].spot)
        return spots

    @property
    def decision(self) -> Hashable:
        return super().decision, self._is_watching

    @property
    def pace(self) -> Pace:
        if self.animator.moving:
            return Pace.BUSY
        is_waiting = not self.is_settled or self._trial.awaits_hint or self._lingering.is_waiting
        return Pace.AMBIENT if is_waiting else Pace.STILL

    def update(self, seconds: float) -> None:
        super().update(seconds)
        trial = self._trial
        if self.is_settled and self._told != (trial.match.revision, trial.outcome):
            self._told, before = (trial.match.revision, trial.outcome), self.page.outcome
            self.page = self._page()
            if trial.outcome is Outcome.SOLVED:
                self._client.audio.play(Sound.VICTORY)
                self.animator.proclaim(f"{self.page.heading}!")
            elif trial.outcome is Outcome.FAILED and before is Outcome.OPEN:
                self._client.audio.play(Sound.FAILURE)

    def _draw_guidance(self, canvas: Canvas) -> None:
        if self.animator.view.players == 2:  # more rivals leave no room along the top
            self._draw_goal(canvas)
        panel.draw_page(canvas, self.page)
        if self.animator.playing or not self._trial.is_stopped:
            super()._draw_guidance(canvas)
