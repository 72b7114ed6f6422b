"""A hint's words at the table, and the buttons that play its two lines."""

from functools import lru_cache, partial

from game.match.match import Seat
from game.opponents.saga.advice import Advice, Line
from game.opponents.saga.coach import wording
from game.opponents.saga.coach.voice import Voice
from game.saga.phrases import percent
from game.saga.view import View
from game.scenes.client import Client
from game.scenes.saga.coach.demonstration import Demonstration
from game.scenes.saga.coach.strip import Counsel, Saying, Strip, button_place, strip, strong
from game.scenes.saga.table import layout
from game.scenes.saga.table.presenter import SagaSession
from game.scenes.saga.table.tracks import history
from game.ui import theme
from game.ui.input.inputs import Command
from game.ui.widgets.controls import Button


@lru_cache(maxsize=1)
def _counsel(view: View, advice: Advice, seats: tuple[Seat, ...]) -> Counsel:
    best, voice = advice.best, Voice(tuple(seat.name for seat in seats), view.turn)
    sayings = strong(wording.orders(view, best.turn)), Saying(wording.reason(view, advice, voice))
    chance = percent(best.chances[view.turn], best.is_certain)
    return Counsel("Hint", theme.HINT, sayings, chance, "to win")


class Hints:
    def __init__(self, client: Client, session: SagaSession) -> None:
        self._client, self._session = client, session

    @property
    def _advice(self) -> Advice | None:
        hint = self._session.hint
        return hint.answer if hint else None

    def strip(self, *, may_hide: bool) -> Strip | None:
        """It leaves room for the button that plays a knight face down."""
        if not (hint := self._session.hint):
            return None
        counsel = _counsel(hint.view, hint.answer, self._session.match.seats)
        left = layout.PROMPT.x if may_hide else counsel.left
        return strip(counsel._replace(left=left), self._client.text_size)

    def buttons(self) -> list[Button]:
        return [
            Button(
                "Show me",
                button_place(0),
                partial(self._demonstrate, is_best=True),
                visible=lambda: self._advice is not None,
                shortcut=Command.HINT,
            ),
            Button(
                "The other way",
                button_place(1),
                partial(self._demonstrate, is_best=False),
                visible=lambda: bool(self._advice and self._advice.other),
            ),
        ]

    def _demonstrate(self, *, is_best: bool) -> None:
        client, match, hint = self._client, self._session.match, self._session.hint
        assert hint
        line: Line = hint.answer.best if is_best else hint.answer.other
        about = _counsel(hint.view, hint.answer, match.seats).sayings[-1]
        past, ink = history(match, hint.done), theme.HINT if is_best else theme.GOLD
        client.stack.push(
            Demonstration(client, match.seats, hint.view, past, line.actions, about, ink=ink)
        )
