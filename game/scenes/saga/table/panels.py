"""Draws the players: name, fame, hand and the score if the game ended now."""

from game.match.match import Seat
from game.saga.outlook import Standing
from game.scenes.saga import faces, words
from game.scenes.saga.portraits import draw_player
from game.scenes.saga.table.layout import Layout
from game.ui import theme
from game.ui.drawing.canvas import PLAQUE, TILE, Align, Canvas, around

_SHORT_HAND = 2


def draw_panel(canvas: Canvas, table: Layout, seat: int, who: Seat, standing: Standing) -> None:
    view = table.view
    rect, tray = table.panels[seat]
    if seat == view.mover:
        canvas.halo(rect, theme.GOLD, 9)
    canvas.skin(PLAQUE, rect)
    canvas.skin(TILE, tray.inflate(4, 3), "#46301a")
    canvas.box(tray.inflate(4, 3), None, theme.OLD_GOLD, radius=5)
    if not view.fame[seat]:
        canvas.picture("saga/coin", around(tray.center, 22), "#6a5030", 0.7)
    name = theme.STRONG.coloured(theme.GOLD if seat == view.mover else theme.CREAM)
    # The game ends with a player's last knight, so a hand that is nearly empty stands out.
    is_short = view.hand_sizes[seat] <= _SHORT_HAND and view.mover is not None
    figures = [
        ("Fame", str(view.fame[seat]), theme.CREAM),
        ("Hand", str(view.hand_sizes[seat]), theme.BAD if is_short else theme.CREAM),
    ]
    score = "Score" if view.mover is None else "Score now", words.score(standing), theme.GOLD
    if seat == table.home:
        faces.draw_crest(canvas, view.houses[seat], (rect.x + 24, rect.y + 23), 24)
        canvas.text(who.name, name, (rect.x + 42, rect.y + 22), room=rect.w - 52)
        for x, figure in zip((32, 80, 152), (*figures, score), strict=True):
            _figure(canvas, *figure, (rect.x + x, rect.y + 47))
        return
    draw_player(canvas, who, view.houses[seat], (rect.x + 28, rect.centery), 33)
    canvas.text(who.name, name, (rect.x + 60, rect.y + 18), room=tray.left - rect.x - 64)
    left, y = rect.x + 60, rect.y + 37
    for label, value, colour in figures:
        left = canvas.text(label, theme.NOTE, (left, y)).right + 4
        left = canvas.text(value, theme.STRONG.coloured(colour), (left, y)).right + 10
    _figure(canvas, *score, (rect.right - 47, rect.y + 17))


def _figure(canvas: Canvas, label: str, value: str, colour: str, at: theme.Point) -> None:
    canvas.text(label, theme.NOTE, at, Align.CENTRE)
    style = theme.NUMBER.sized(20 if len(value) <= 6 else 15)
    canvas.text(value, style.coloured(colour), (at[0], at[1] + 19), Align.CENTRE)
