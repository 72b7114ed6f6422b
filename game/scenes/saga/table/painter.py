"""Draws the table as the animator is showing it."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.match.match import Seat
from game.saga import outlook
from game.saga.actions import Play, Reinforce
from game.saga.pieces import ONCE_A_CONQUEST, House, strength_of
from game.saga.state import Land, Phase
from game.saga.view import SeenTroop, View
from game.scenes.saga import faces
from game.scenes.saga.heraldry import LANDS
from game.scenes.saga.table import layout
from game.scenes.saga.table.animator import Animator
from game.scenes.saga.table.controller import Controller, Placement, Target
from game.scenes.saga.table.panels import draw_panel
from game.ui import theme
from game.ui.drawing import backdrop
from game.ui.drawing.canvas import PANEL, PLAQUE, TILE, Align, Canvas, around

_LIT = "#6fe08a"
_SHADOW = 8
_NEUTRAL_WALL = "#a08868"


class _Livery(NamedTuple):
    wall: str  # tints the grey rampart
    fill: str  # tints the white tile
    rim: str
    ink: str = theme.CREAM


# Four steps of lightness, so that they differ in greyscale and to a colour-blind eye too.
_LIVERIES = {
    House.EAGLE: _Livery("#f4f0ff", "#f0e8d4", "#ffffff", theme.INK),
    House.LION: _Livery("#d84088", "#982c60", "#e0609c"),
    House.STAG: _Livery("#30e0d4", "#52c4bc", "#70e8e0", theme.INK),
    House.WOLF: _Livery("#4c5678", "#20243a", "#8089a8"),
}
_OPEN = _Livery(_LIT, "#246c38", _LIT)
_WINNING = _Livery(theme.GOLD, "#80601c", theme.GOLD)


def draw_table(
    canvas: Canvas, seats: Sequence[Seat], animator: Animator, controller: Controller
) -> None:
    """What lies under the knights."""
    table = animator.layout
    canvas.layer((table, animator.chronicle.page), lambda: _draw_board(canvas, seats, animator))
    for land in table.view.lands:
        if land.owner is not None:
            tween, cloth = animator.unfurling.get(land.colour), layout.banner(land.colour)
            cloth.h = round(cloth.h * (tween.value if tween else 1))
            canvas.picture(f"saga/banners/{table.view.houses[land.owner]}", cloth)
    for purse in animator.purses.values():
        purse.draw(canvas)
    aimed = controller.aimed
    for action, target in controller.targets.items():
        _draw_target(canvas, action, target, action == aimed)


def rims(table: layout.Layout, controller: Controller) -> dict[layout.Slot, str]:
    """The knights to outline: the one picked up, or else those that a click would use."""
    if controller.picked:
        return {controller.picked: theme.GOLD}
    return {slot: _LIT for slot in table.slots if controller.action_for(slot) in controller.options}


def _draw_board(canvas: Canvas, seats: Sequence[Seat], animator: Animator) -> None:
    table, view = animator.layout, animator.view
    backdrop.draw_table(canvas)
    for land in view.lands:
        owner = None if land.owner is None else view.houses[land.owner]
        look = land, owner, any(troop.land is land.colour for troop in view.troops)
        area = layout.column(land.colour).inflate(2 * _SHADOW, 2 * _SHADOW)
        canvas.composite(look, area, partial(_draw_land, canvas, *look))
    for troop in view.troops:
        row, figures = table.rows[troop.id], (troop.strength, _need(view, troop))
        house = view.houses[troop.owner]
        canvas.composite((house, figures), row, partial(_draw_troop, canvas, row, house, *figures))
    for seat, who in enumerate(seats):
        draw_panel(canvas, table, seat, who, animator.standings[seat])
    _draw_sidebar(canvas, view)
    animator.chronicle.draw(canvas, view.houses)


def _draw_troop(canvas: Canvas, row: FRect, house: House, strength: int, verdict: str) -> None:
    livery = _LIVERIES[house]
    canvas.skin(TILE, row, livery.fill)
    canvas.box(row, None, livery.rim, radius=5)
    _draw_row(canvas, row, house, strength, verdict, livery.ink)


def _draw_land(canvas: Canvas, land: Land, owner: House | None, is_attacked: bool) -> None:
    card, rack = layout.land_card(land.colour), layout.rack(land.colour)
    field, paint = layout.field(land.colour), LANDS[land.colour]
    canvas.box(field.union(rack).inflate(4, 4), f"{paint.dark}48", f"{paint.main}40", radius=8)
    if not is_attacked:
        mark = around((field.centerx, field.centery - 4), 64)
        canvas.picture(f"saga/emblems/{land.colour}", mark, paint.main, 0.16)
        hint = theme.NOTE.coloured(theme.FAINT)
        canvas.text("No attackers", hint, (field.centerx, mark.bottom + 18), Align.CENTRE)
    wall = _NEUTRAL_WALL if owner is None else _LIVERIES[owner].wall
    canvas.halo(card.union(rack).move(0, 3), "#000000c0", _SHADOW)
    canvas.picture("saga/rampart", layout.rampart(land.colour), wall)
    faces.draw_land(canvas, land, card)
    _draw_defence(canvas, land, theme.CREAM)
    if land.owner is not None and not ONCE_A_CONQUEST.isdisjoint(land.powers):
        badge = FRect(card.right - 59, card.y + 88, 50, 19)
        canvas.box(badge, "#120d1ce0", _LIT if land.ready else theme.FAINT, radius=9)
        style = theme.SMALL_STRONG.coloured(theme.GOOD if land.ready else theme.MUTED)
        canvas.text("ready" if land.ready else "used", style, badge.center, Align.CENTRE)


def _draw_defence(canvas: Canvas, land: Land, colour: str) -> None:
    rack = layout.rack(land.colour)
    x, y = rack.right - 23, rack.centery
    canvas.picture("saga/shield", around((x, y), 40, 45))
    canvas.text(str(land.strength), theme.NUMBER.coloured(colour), (x, y - 2), Align.CENTRE)


def _need(view: View, troop: SeenTroop) -> str:
    if lack := outlook.lack(view, troop):
        return f"need {lack}"
    return "too late" if view.phase is Phase.OVER else "wins!"  # a Last Stand conquers nothing


def _draw_row(
    canvas: Canvas, row: FRect, house: House, strength: int, verdict: str, colour: str
) -> None:
    """A troop's crest and figures. Its knights are sprites."""
    note = theme.SMALL.coloured(colour)
    figure = theme.NUMBER.coloured(colour)
    if row.h >= layout.TWO_LINES:
        faces.draw_crest(canvas, house, (row.x + 13, row.centery), 20)
        x, gap = row.right - 28, min(10, row.h / 4)
        figure = figure.sized(20 if row.h > 42 else 16)
        canvas.text(str(strength), figure, (x, row.centery - gap + 1), Align.CENTRE)
        canvas.text(verdict, note, (x, row.centery + gap), Align.CENTRE)
        return
    faces.draw_crest(canvas, house, (row.x + 10, row.centery), 14)
    right = row.right - 3
    if not layout.is_narrow(row):
        right = canvas.text(verdict, note, (right, row.centery), Align.RIGHT).left - 4
    canvas.text(str(strength), figure.sized(15), (right, row.centery), Align.RIGHT)


def _draw_target(canvas: Canvas, action: Placement, target: Target, aimed: bool) -> None:
    """Lights a place where the picked knight may go, with the figures that it would make."""
    rect, land, forecast = target
    after, seat = forecast.after, forecast.after.seat or 0
    wins = forecast.conquest
    _, fill, light, ink = _WINNING if wins else _OPEN
    if wins:
        canvas.box(layout.land_card(land).inflate(4, 4), None, theme.GOLD, radius=10, line=3)
    if rect == layout.land_card(land):
        canvas.box(rect.inflate(4, 4), None, light, radius=10, line=3)
        return
    canvas.halo(rect, light, 12 if aimed else 6)
    canvas.skin(TILE, rect, fill)
    canvas.box(rect, None, theme.CREAM if aimed else light, line=2)
    if isinstance(action, Reinforce):
        _draw_defence(canvas, after.land(land), theme.GOOD)
        return
    if wins:
        unseen = wins.turned_up.strength if wins.turned_up else 0
        strength, need = strength_of(after.land(land).knights) - unseen, "wins!"
    else:
        troop = after.troop(action.troop or after.next_troop - 1)
        strength, need = troop.strength, _need(after, troop)
    _draw_row(canvas, rect, after.houses[seat], strength, need, ink)
    if isinstance(action, Play) and action.troop is None and not layout.is_narrow(rect):
        canvas.text("New troop", theme.SMALL_STRONG, (rect.x + 29, rect.centery))


def _draw_sidebar(canvas: Canvas, view: View) -> None:
    bar, idle = layout.TOOLBAR, layout.IDLE
    canvas.skin(PLAQUE, bar)
    last = view.max_rounds - view.round < 5 and view.phase is not Phase.OVER
    canvas.text("Round", theme.NOTE, (bar.x + 41, bar.y + 17), Align.CENTRE)
    count = f"{view.round}/{view.max_rounds}" if last else str(view.round)
    style = theme.NUMBER.sized(15).coloured(theme.BAD) if last else theme.NUMBER
    canvas.text(count, style, (bar.x + 41, bar.y + 36), Align.CENTRE)
    canvas.skin(PANEL, idle)
    canvas.text("Idle knights", theme.LABEL, (idle.centerx, idle.y + 19), Align.CENTRE)
    if not view.idle:
        hint = "When a neutral land falls, its defenders wait here to be hired."
        column = FRect(idle.x + 18, idle.y + 56, idle.w - 36, 0)
        canvas.paragraph(hint, theme.NOTE.coloured(theme.FAINT), column, Align.CENTRE)
