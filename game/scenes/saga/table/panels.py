"""Draws the players: name, fame, hand and the score if the game ended now."""

from game.match.match import Seat
from game.saga.outlook import Standing
from game.scenes.saga import faces, words
from game.scenes.saga.table.layout import Layout
from game.ui import theme
from game.ui.canvas import PLAQUE, TILE, Align, Canvas, around


def draw_panel(canvas: Canvas, table: Layout, seat: int, who: Seat, standing: Standing) -> None:
    view = table.view
    rect, tray = table.panels[seat]
    if seat == view.mover:
        canvas.halo(rect, theme.GOLD, 9)
    canvas.skin(PLAQUE, rect)
    canvas.skin(TILE, tray.inflate(4, 3), "#a06c34")
    if not view.fame[seat]:
        canvas.picture("saga/coin", around(tray.center, 22), "#6a5030", 0.7)
    name = theme.STRONG.coloured(theme.GOLD if seat == view.mover else theme.CREAM)
    figures = {"Fame": view.fame[seat], "Hand": view.hand_sizes[seat]}
    if seat == table.home:
        faces.draw_crest(canvas, view.houses[seat], (rect.x + 24, rect.y + 23), 24)
        canvas.text(who.name, name, (rect.x + 42, rect.y + 22), room=rect.w - 52)
        for x, (label, value) in zip((32, 80), figures.items(), strict=True):
            _figure(canvas, label, str(value), (rect.x + x, rect.y + 47))
        _figure(canvas, "Score now", words.score(standing), (rect.right - 52, rect.y + 47), True)
        return
    faces.draw_crest(canvas, view.houses[seat], (rect.x + 27, rect.centery), 32)
    canvas.text(who.name, name, (rect.x + 50, rect.y + 18), room=tray.left - rect.x - 56)
    left = rect.x + 50
    for label, value in figures.items():
        box = canvas.text(label, theme.NOTE, (left, rect.y + 37))
        left = canvas.text(str(value), theme.STRONG, (box.right + 4, rect.y + 37)).right + 10
    _figure(canvas, "Score now", words.score(standing), (rect.right - 47, rect.y + 17), True)


def _figure(canvas: Canvas, label: str, value: str, at: theme.Point, golden: bool = False) -> None:
    canvas.text(label, theme.NOTE, at, Align.CENTRE)
    style = theme.NUMBER.sized(20 if len(value) <= 6 else 15)
    colour = theme.GOLD if golden else theme.CREAM
    canvas.text(value, style.coloured(colour), (at[0], at[1] + 19), Align.CENTRE)
