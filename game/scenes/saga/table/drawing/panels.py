"""Draws the players: name, fame, hand and the score if the game ended now."""

import math
from collections.abc import Collection

from pygame import FRect

from game.match.match import Seat
from game.saga.outlook import Standing
from game.saga.pieces import Knight
from game.scenes.saga import faces, words
from game.scenes.saga.portraits import draw_player
from game.scenes.saga.table import layout
from game.scenes.saga.table.layout import Layout
from game.ui import theme
from game.ui.drawing import text
from game.ui.drawing.canvas import PLAQUE, TILE, Align, Canvas, around

_SHORT_HAND = 2
_THINNEST_CHIP = 13
_TOKEN = 29, 40
_WARNINGS = "Can end the game next turn!", "Can end the game!", "Can end it!"


def _draw_plaque(canvas: Canvas, rect: FRect, is_moving: bool, is_dangerous: bool = False) -> str:
    """Gives the colour for the name."""
    if is_moving or is_dangerous:
        canvas.halo(rect, "#ff4030" if is_dangerous else theme.GOLD, 9)
    canvas.skin(PLAQUE, rect)
    return theme.GOLD if is_moving else theme.CREAM


def _hand_ink(table: Layout, seat: int) -> str:
    """The game ends with a player's last knight, so a hand that is nearly empty stands out."""
    view = table.view
    is_short = view.hand_sizes[seat] <= _SHORT_HAND and view.mover is not None
    return theme.BAD if is_short else theme.CREAM


def draw_home(canvas: Canvas, table: Layout, who: Seat, standing: Standing) -> None:
    view, seat, rect, size = table.view, table.home, layout.HOME, table.text_size
    name = theme.STRONG.times(size).coloured(_draw_plaque(canvas, rect, seat == view.mover))
    tray = layout.PURSE.inflate(4, 3)
    canvas.skin(TILE, tray, "#46301a")
    canvas.box(tray, None, theme.OLD_GOLD, radius=5)
    if not view.fame[seat]:
        canvas.picture("saga/coin", around(tray.center, 22), "#6a5030", 0.7)
    faces.draw_crest(canvas, view.houses[seat], (rect.x + 24, rect.y + 22), 24)
    name = text.fitted(who.name, name, rect.w - 52)
    canvas.text(who.name, name, (rect.x + 42, rect.y + 21), room=rect.w - 52)
    figures = (
        (32, "Fame", str(view.fame[seat]), theme.CREAM),
        (83, "Hand", str(view.hand_sizes[seat]), _hand_ink(table, seat)),
        (153, "Score", words.score(standing), theme.GOLD),
    )
    for x, label, value, ink in figures:
        canvas.text(label, theme.NOTE.times(size), (rect.x + x, rect.y + 46), Align.CENTRE)
        style = text.fitted(value, theme.NUMBER.times(min(size, 1.15)), 82).coloured(ink)
        canvas.text(value, style, (rect.x + x, rect.y + 66), Align.CENTRE)


def draw_rival(
    canvas: Canvas,
    table: Layout,
    seat: int,
    who: Seat,
    standing: Standing,
    *,
    recruits: Collection[Knight],
    can_end: bool,
) -> None:
    view, rect, size = table.view, table.panels[seat], table.text_size
    ink = _draw_plaque(canvas, rect, seat == view.mover, can_end)
    draw_player(canvas, who, view.houses[seat], (rect.x + 34, rect.centery), 38)
    left, right, y = rect.x + 68, rect.right - 11, rect.y + 17
    score, number = words.score(standing), theme.NUMBER.sized(18).times(size)
    edge = canvas.text(score, number.coloured(theme.GOLD), (right, y), Align.RIGHT).left - 5
    name, label = theme.STRONG.times(size).coloured(ink), theme.NOTE.times(size)
    if text.width(who.name, name) + text.width("Score", label) + 10 <= edge - left:
        edge = canvas.text("Score", label, (edge, y), Align.RIGHT).left - 5
    canvas.text(who.name, text.fitted(who.name, name, edge - left), (left, y), room=edge - left)

    figure, y = theme.STRONG.times(size), rect.y + 49
    canvas.picture("saga/coin", table.till(seat))
    left = canvas.text(str(view.fame[seat]), figure, (left + 21, y)).right + 7
    count = str(view.hand_sizes[seat])
    edge = canvas.text(count, figure.coloured(_hand_ink(table, seat)), (right, y), Align.RIGHT).left
    canvas.picture("saga/knights/back", around((edge - 9, y), 13, 18))
    line = FRect(left, y - _TOKEN[1] / 2, edge - 21 - left, _TOKEN[1])
    knights = faces.in_table_order(view.hands[seat])
    line.x = _draw_hand(canvas, knights, line, recruits) + 6
    if can_end:
        alarm, room = theme.SMALL_STRONG.times(size).coloured(theme.BAD), edge - 19 - line.x
        warning = next((each for each in _WARNINGS if text.width(each, alarm) <= room), "!")
        canvas.text(warning, alarm, line.midleft)


def _draw_hand(
    canvas: Canvas, knights: list[Knight], line: FRect, recruits: Collection[Knight]
) -> float:
    """Tokens if there is room, or else chips. Returns where they end."""
    rows = 1 if len(knights) * _THINNEST_CHIP <= line.w else 2
    abreast = max(1, math.ceil(len(knights) / rows))
    step = min(_TOKEN[0] + 1, line.w // abreast)
    size = _TOKEN if step >= 24 and rows == 1 else (max(9, step - 1), 31 if rows == 1 else 19)
    marked = {knights.index(each) for each in recruits if each in knights}
    places = []
    for index, knight in enumerate(knights):
        rank, file = divmod(index, abreast)
        y = line.centery + (rank - (rows - 1) / 2) * (size[1] + 1)
        places.append(around((line.x + size[0] / 2 + file * step, y), *size))
        faces.draw_knight(canvas, knight, places[-1])
    for index in marked:
        canvas.box(places[index].inflate(4, 4), None, theme.FOCUS, radius=5, line=2.5)
    return line.x + abreast * step
