"""The moves that deserve a second thought."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.match.match import Seat
from game.saga import outlook
from game.saga.actions import Action, End, Pass, Reveal
from game.saga.outlook import Forecast
from game.saga.state import Phase
from game.saga.view import View
from game.scenes.client import Client
from game.scenes.menu.dialog import Confirm
from game.scenes.saga import faces, words
from game.ui import theme
from game.ui.drawing.canvas import Align, Canvas
from game.ui.widgets.tooltip import Illustration

_ROW = 42


def warning(
    client: Client, seats: Sequence[Seat], view: View, action: Action, go_on: Callable[[], None]
) -> Confirm | None:
    if view.phase is Phase.FINAL or isinstance(action, End):
        return None
    forecast = outlook.forecast(view, action)
    if forecast.ends_game:
        cause = "Your hand is empty" if isinstance(action, Pass) else "This is your last knight"
        question = f"{cause}, so the game ends at once."
        exhibit = _scores(forecast, seats, view.turn)
        return Confirm(client, "End the game?", question, "End the game", go_on, exhibit)
    if isinstance(action, Reveal) and not forecast.conquest:
        question = "It would conquer nothing yet, and everybody would see it."
        return Confirm(client, "Reveal your knight?", question, "Reveal", go_on)
    if (conquest := forecast.conquest) and conquest.seat != view.seat:
        land, rival = words.LANDS[conquest.land], seats[conquest.seat].name
        question = f"Without this defender, {land} falls to {rival} at once."
        return Confirm(client, f"Give up {land}?", question, "Withdraw", go_on)
    return None


def _verdict(forecast: Forecast, seats: Sequence[Seat], seat: int) -> str:
    mine = forecast.standings[seat].low
    rivals = [each for other, each in enumerate(forecast.standings) if other != seat]
    low, high = max(each.low for each in rivals), max(each.high for each in rivals)
    if mine < low:
        return "You would lose."
    if forecast.after.phase is Phase.FINAL:
        last = forecast.after.turn
        # The knight stops costing its value, and may score it instead.
        swing = 2 * max(knight.strength for knight in forecast.after.hands[last])
        if mine <= max(high, forecast.standings[last].high + swing):
            return f"{seats[last].name} still gets a Last Stand, which may decide it."
    if mine > high:
        return "You would win."
    return "You would share the win." if low == high else "A face-down knight would decide it."


def _scores(forecast: Forecast, seats: Sequence[Seat], viewer: int) -> Illustration:
    order = sorted(range(len(seats)), key=lambda seat: -forecast.standings[seat].high)

    verdict = _verdict(forecast, seats, viewer)

    def draw(canvas: Canvas, rect: FRect) -> None:
        style = theme.STRONG.sized(18).coloured(theme.GOLD)
        canvas.text(verdict, style, (rect.centerx, rect.y + 8), Align.CENTRE, room=500)
        for rank, seat in enumerate(order):
            row = FRect(rect.x, rect.y + 32 + rank * _ROW, rect.w, _ROW - 4)
            canvas.box(row, theme.WELL, theme.GOLD if seat == viewer else "#3a3148")
            faces.draw_crest(canvas, forecast.after.houses[seat], (row.x + 22, row.centery), 24)
            canvas.text(seats[seat].name, theme.STRONG, (row.x + 44, row.centery), room=200)
            score = words.score(forecast.standings[seat])
            canvas.text(score, theme.NUMBER, (row.right - 14, row.centery), Align.RIGHT)

    return Illustration(370, 32 + _ROW * len(seats), draw)
