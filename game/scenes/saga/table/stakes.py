"""What is at stake at the table: the rating's plaque, and the questions before it is given up."""

from collections.abc import Callable

from game.match import saga
from game.profile.climb import Climb
from game.scenes.client import Client
from game.scenes.menu.dialog import Confirm
from game.scenes.saga.table import layout
from game.scenes.saga.table.presenter import SagaSession
from game.ui import theme
from game.ui.drawing.canvas import PLAQUE, Canvas, around

Act = Callable[[], None]

_EMBLEM = layout.STAKES.x + 28, layout.STAKES.centery
_UNRATING = (
    "A hint or an undo makes this game unrated. Win or lose, your rating stays as it is, "
    "and you will not be asked again."
)


class Stakes:
    def __init__(self, client: Client, session: SagaSession) -> None:
        self._client, self._session = client, session
        is_rated = session.referee.is_rated
        self._points = Climb(client.storage, saga.KIND).rating.points if is_rated else None

    def unrated(self, act: Act) -> Act:
        """The act, once the player has agreed to lose the game's rating by it."""

        def agree() -> None:
            self._session.unrate()
            act()

        def ask() -> None:
            if self._session.referee.is_rated:
                self._confirm("Play on unrated?", _UNRATING, "Play unrated", agree)
            else:
                act()

        return ask

    def ways_out(self, reopen: Act) -> dict[str, Act]:
        """For the pause menu, by caption."""
        session, ways = self._session, {}

        def restart() -> None:
            session.restart()
            reopen()

        def resign() -> None:
            self._client.stack.pop()  # the pause menu
            session.resign()

        if session.can_restart():
            again = "The same deal begins again, and the moves so far are forgotten."
            ways["Restart"] = lambda: self._confirm("Start again?", again, "Restart", restart)
        if session.can_resign():
            loss = "It counts as a loss" + ", for your rating too" * session.referee.is_rated + "."
            ways["Resign"] = lambda: self._confirm("Resign this game?", loss, "Resign", resign)
        return ways

    def _confirm(self, title: str, question: str, answer: str, act: Act) -> None:
        self._client.stack.push(Confirm(self._client, title, question, answer, act))

    def update(self) -> None:
        if news := self._session.referee.take_news():
            self._client.tell(news, layout.NOTICES)

    def draw(self, canvas: Canvas) -> None:
        match = self._session.match
        if match.is_over:
            return
        if match.is_teaching and len(match.seats) == 2:  # more rivals leave no room along the top
            _draw_plaque(canvas, "Teaching game", "It is not rated", theme.HINT)
            canvas.picture("spell/icon-hint", around(_EMBLEM, 26), theme.HINT)
        elif self._points is not None:
            title, ink = ("Rated game", theme.GOLD) if match.ticket else ("Unrated", theme.MUTED)
            _draw_plaque(canvas, title, f"Your rating: {self._points}", ink)
            canvas.picture(
                "saga/crown", around(_EMBLEM, 32, 24), None if match.ticket else theme.FAINT
            )


def _draw_plaque(canvas: Canvas, title: str, note: str, ink: str) -> None:
    plate = layout.STAKES
    canvas.skin(PLAQUE, plate)
    canvas.text(title, theme.LABEL.sized(15).coloured(ink), (plate.x + 52, plate.y + 18))
    canvas.text(note, theme.NOTE, (plate.x + 52, plate.y + 37))
