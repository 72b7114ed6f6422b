"""In a teaching game: what is wrong with the turn just played, and the offer to take it back."""

from collections.abc import Callable
from functools import cached_property

from game.match.coach import Blunder
from game.opponents.saga.coach import wording
from game.opponents.saga.coach.guess import Guess
from game.saga.actions import Action, End
from game.saga.phrases import percent
from game.saga.view import View, observe
from game.scenes.client import Client
from game.scenes.saga.coach.demonstration import Demonstration
from game.scenes.saga.coach.exhibit import Exhibit, Marks
from game.scenes.saga.coach.strip import Counsel, Saying, button_place, strong
from game.scenes.saga.table.presenter import Presenter
from game.scenes.saga.table.tracks import history
from game.ui import theme
from game.ui.input.inputs import Command, Input
from game.ui.widgets.controls import Button, Controls


class SecondChance(Exhibit):
    def __init__(
        self, client: Client, presenter: Presenter, blunder: Blunder[Action, View]
    ) -> None:
        match, seat = presenter.session.match, blunder.turn.view.turn
        super().__init__(client, match.seats, match.view(seat), seat, history(match))
        self._match, self._blunder = match, blunder

        def answering(act: Callable[[], None]) -> Callable[[], None]:
            def answer() -> None:
                client.stack.pop()
                act()

            return answer

        take_back, play_on = answering(presenter.take_back), answering(presenter.session.play_on)
        self.controls = Controls(
            Button(
                "Take it back", button_place(1, 1), take_back, primary=True, shortcut=Command.UNDO
            ),
            Button("Play on", button_place(1), play_on, shortcut=Command.BACK),
            Button(
                "Show me",
                button_place(0, span=2),
                self._demonstrate,
                caption=lambda: "Show me the reply",
                visible=lambda: bool(blunder.reply),
                shortcut=Command.HINT,
            ),
        )

    @cached_property
    def _reply(self) -> tuple[Action, ...]:
        """The next rival's turn."""
        reply = self._blunder.reply
        return reply[: reply.index(End()) + 1] if End() in reply else reply

    @cached_property
    def counsel(self) -> Counsel:
        blunder, view = self._blunder, self.animator.view
        seat, advice = blunder.turn.view.turn, blunder.answer
        best, played = advice.best, advice.line_of(blunder.turn.played)
        sayings = [Saying(blunder.words)]
        if self._reply and view.mover not in (None, seat):
            name, orders = (
                self._seats[view.turn].name,
                wording.orders(self._rivals_view, self._reply),
            )
            sayings.insert(0, strong(f"{name}’s best reply: {orders}", theme.BAD))
        chance, before = (percent(each.chances[seat], each.is_certain) for each in (played, best))
        return Counsel("Wait!", theme.BAD, tuple(sayings), chance, f"was {before}", 2)

    @property
    def _rivals_view(self) -> View:
        """The player's own, from the rival's chair, so that it holds no secret of theirs."""
        return observe(Guess(self.animator.view).state, self.animator.view.turn)

    @property
    def marks(self) -> Marks:
        return [(action, theme.BAD) for action in self._reply if action != End()]

    def _demonstrate(self) -> None:
        client, blunder, view = self._client, self._blunder, self.animator.view
        past, about = history(self._match), Saying(blunder.words)
        client.stack.push(
            Demonstration(
                client, self._seats, view, past, blunder.reply, about, ink=theme.BAD, home=view.seat
            )
        )

    def handle(self, given: Input) -> None:
        if not self.controls.handle(given) and given in (Command.CONFIRM, Command.PROCEED):
            self._client.stack.steer()
