"""The table for a puzzle, and for a mistake of the player's own."""

from collections.abc import Sequence
from datetime import date

from game.content.puzzles import Puzzle, Theme
from game.core.errors import ContentError
from game.profile.puzzles.progress import Mistake
from game.profile.puzzles.rating import rating
from game.profile.puzzles.retrying import Retrying
from game.profile.puzzles.serving import nearest
from game.profile.puzzles.solving import Solving
from game.profile.puzzles.trial import Outcome
from game.scenes.client import Client
from game.scenes.saga.puzzles import pages, panel
from game.scenes.saga.puzzles.pages import Page
from game.scenes.saga.puzzles.trial_table import TrialTable
from game.ui.drawing.canvas import Canvas
from game.ui.widgets.controls import Button


def open_puzzle(
    client: Client, puzzle: Puzzle, theme: Theme | None = None, shown: Sequence[Puzzle] = ()
) -> None:
    """In place of any that is open. With a `theme`, the next is of that theme too."""
    try:
        solving = Solving(client.storage, client.thinker, puzzle, date.today())
    except ContentError as error:
        client.say(str(error))
        return
    if isinstance(client.stack.top, TrialTable):
        client.stack.pop()
    client.stack.push(PuzzleTable(client, solving, theme, [*shown, puzzle]))


class PuzzleTable(TrialTable):
    hint_tip = "Names the idea, for free. Then it shows the move, which counts as a miss."

    def __init__(
        self, client: Client, solving: Solving, theme: Theme | None, shown: Sequence[Puzzle]
    ) -> None:
        self.solving, self._theme, self._shown = solving, theme, shown
        self._tells_theme = theme is not None
        super().__init__(client, solving, ("Next", self._next))
        self.controls.widgets += [
            Button("Skip", panel.UPPER_BUTTON, self._next, visible=lambda: not self._is_solved),
            Button(
                "Play again", panel.UPPER_BUTTON, self._try_again, visible=lambda: self._is_solved
            ),
        ]

    @property
    def _is_solved(self) -> bool:
        return self.page.outcome is Outcome.SOLVED

    def _next(self) -> None:
        progress = self._client.storage.puzzles.content
        puzzle = nearest(progress, date.today(), self._theme, self._shown)
        open_puzzle(self._client, puzzle, self._theme, self._shown)

    def _page(self) -> Page:
        progress = self._client.storage.puzzles.content
        self._tells_theme |= self.solving.outcome is not Outcome.OPEN
        points, streak = (
            rating(progress.attempts),
            progress.streak(self.solving.day or date.today()),
        )
        return pages.of_puzzle(self.solving, points, streak, tells_theme=self._tells_theme)

    def _ask_hint(self) -> None:
        if self._tells_theme or self.solving.turns_left < self.solving.puzzle.turns:
            super()._ask_hint()
        else:
            self._tells_theme = True
            self.page = self._page()

    def _draw_goal(self, canvas: Canvas) -> None:
        solving = self.solving
        is_counting = solving.puzzle.turns > 1 and self.animator.view.mover is not None
        title = "Today’s puzzle" if solving.day else "Puzzle"
        left = solving.turns_left if is_counting else None
        panel.draw_goal(canvas, title, pages.goal(solving.puzzle), left)


class MistakeTable(TrialTable):
    hint_tip = "Shows the master’s move."

    def __init__(self, client: Client, mistake: Mistake) -> None:
        self.retrying = retrying = Retrying(client.storage, client.thinker, mistake)
        super().__init__(client, retrying, ("Done", client.stack.pop))
        self.controls.widgets.append(Button("Start again", panel.UPPER_BUTTON, self._try_again))

    def _page(self) -> Page:
        return pages.of_mistake(self.retrying)

    def _draw_goal(self, canvas: Canvas) -> None:
        panel.draw_goal(canvas, "From your own game", "Find a better turn", None)
