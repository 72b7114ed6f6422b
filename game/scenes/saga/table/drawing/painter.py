"""Draws the table as the animator is showing it."""

from collections.abc import Sequence
from functools import lru_cache, partial

from pygame import FRect

from game.match.match import Seat
from game.saga import threats
from game.saga.actions import Play, Reinforce
from game.saga.pieces import Colour, strength_of
from game.saga.state import Phase
from game.saga.view import View
from game.scenes.saga.table import layout
from game.scenes.saga.table.animator import Animator
from game.scenes.saga.table.controller import Controller, Placement, Target
from game.scenes.saga.table.drawing import panels, strongholds, troops
from game.scenes.saga.table.layout import Layout
from game.ui import theme
from game.ui.drawing import backdrop
from game.ui.drawing.canvas import PANEL, PLAQUE, Align, Canvas

_LIT = "#6fe08a"
_OPEN: troops.Livery = "#1d6234", _LIT, theme.CREAM
_WINNING: troops.Livery = theme.GOLD, theme.INK, theme.INK


def draw_table(canvas: Canvas, seats: Sequence[Seat], animator: Animator, warns: bool) -> None:
    """What lies under the knights. `warns` marks the lands that can be taken."""
    table = animator.layout
    look = table, animator.tracks, animator.chronicle.page, warns
    canvas.layer(look, lambda: _draw_board(canvas, seats, animator, warns))
    for land in table.view.lands:
        if land.owner is not None:
            tween, cloth = animator.unfurling.get(land.colour), layout.banner(land.colour)
            cloth.h = round(cloth.h * (tween.value if tween else 1))
            canvas.picture(f"saga/banners/{table.view.houses[land.owner]}", cloth)
    animator.purse.draw(canvas)


def draw_targets(canvas: Canvas, table: Layout, controller: Controller) -> None:
    aimed = controller.aimed
    for action, target in controller.targets.items():
        _draw_target(canvas, table, action, target, action == aimed)


def rims(table: Layout, controller: Controller) -> dict[layout.Slot, str]:
    """The knights to outline: the one picked up, or else those that a click would use."""
    if controller.picked:
        return {controller.picked: theme.GOLD}
    return {slot: _LIT for slot in table.slots if controller.action_for(slot) in controller.options}


@lru_cache(maxsize=2)
def takers(view: View) -> dict[Colour, list[int]]:
    """The seats that could take each land with their next move, if any could."""
    found: dict[Colour, list[int]] = {}
    for seat in range(view.players):
        for land in threats.lands_in_reach(view, seat):
            found.setdefault(land, []).append(seat)
    return found


def _draw_board(canvas: Canvas, seats: Sequence[Seat], animator: Animator, warns: bool) -> None:
    table, view, tracks = animator.layout, animator.view, animator.tracks
    backdrop.draw_on_stage(canvas, "realm")
    for land in view.lands:
        look = land, land.colour in tracks.conquests
        area = layout.stronghold(land.colour).union(table.wall(land.colour)).inflate(8, 8)
        paint = partial(strongholds.draw_stronghold, canvas, table, *look)
        canvas.composite((look, table.text_size), area, paint)
    for troop in sorted(view.troops, key=lambda troop: table.camps[troop.id].rect.y):
        troops.draw_camp(canvas, table.camps[troop.id], view.houses[troop.owner])
    for troop in view.troops:
        livery = troops.OWN if troop.owner == table.home else troops.RIVAL
        camp, house = table.camps[troop.id], view.houses[troop.owner]
        troops.draw_label(canvas, camp, house, troop.strength, troops.need(view, troop), livery)
    if warns and view.mover == table.home:
        for colour, able in takers(view).items():
            rivals = [view.houses[seat] for seat in able if seat != table.home]
            ribbon, is_mine = table.ribbon(colour), table.home in able
            strongholds.draw_threat(canvas, ribbon, table.text_size, is_mine, rivals)
    _draw_players(canvas, seats, animator)
    _draw_sidebar(canvas, view)
    if animator.chronicle.is_shown:
        animator.chronicle.draw(canvas, view.houses)


def _draw_players(canvas: Canvas, seats: Sequence[Seat], animator: Animator) -> None:
    table = animator.layout
    for seat, (who, standing) in enumerate(zip(seats, animator.standings, strict=True)):
        if seat == table.home:
            panels.draw_home(canvas, table, who, standing)
            continue
        recruits = [knight for owner, knight in animator.tracks.recruits if owner == seat]
        can_end = threats.can_end_game(table.view, seat)
        paint = partial(
            panels.draw_rival,
            canvas,
            table,
            seat,
            who,
            standing,
            recruits=recruits,
            can_end=can_end,
        )
        view = table.view
        hand = view.hands[seat], view.hand_sizes[seat], view.fame[seat], view.houses[seat]
        look = who, standing, hand, view.mover in (seat, None), view.mover is None, can_end
        canvas.composite(
            (look, *recruits, table.text_size), table.panels[seat].inflate(20, 20), paint
        )


def _draw_target(
    canvas: Canvas, table: Layout, action: Placement, target: Target, aimed: bool
) -> None:
    """Lights a place where the picked knight may go, with the figures that it would make."""
    rect, land, forecast = target
    after, wins = forecast.after, forecast.conquest
    light = theme.GOLD if wins else _LIT
    if wins:
        prize = layout.stronghold(land).union(table.wall(land))
        canvas.box(prize.inflate(4, 4), f"{light}20", light, radius=10, line=3)
    wash = f"{light}{'60' if aimed else '30'}"
    canvas.box(rect, wash, theme.CREAM if aimed else light, radius=9, line=3 if aimed else 2)
    if isinstance(action, Reinforce):
        strongholds.draw_defence(canvas, after.land(land), theme.GOOD)
        return
    if not (camp := table.camps[action.troop] if action.troop else table.openings.get(land)):
        return
    if wins:
        unseen = wins.turned_up.strength if wins.turned_up else 0
        strength, need = strength_of(after.land(land).knights) - unseen, "wins!"
    else:
        troop = after.troop(action.troop or after.next_troop - 1)
        strength, need = troop.strength, troops.need(after, troop)
    house = after.houses[after.seat or 0]
    troops.draw_label(canvas, camp, house, strength, need, _WINNING if wins else _OPEN)
    title = theme.SMALL_STRONG.times(table.text_size).shadowed()
    if isinstance(action, Play) and not action.troop and camp.label.y - rect.y >= title.leading:
        canvas.text("New troop", title, (rect.centerx, (rect.y + camp.label.y) / 2), Align.CENTRE)


def _draw_sidebar(canvas: Canvas, view: View) -> None:
    bar, idle, size = layout.TOOLBAR, layout.IDLE, canvas.text_size
    canvas.skin(PLAQUE, bar)
    last = view.max_rounds - view.round < 5 and view.phase is not Phase.OVER
    canvas.text("Round", theme.NOTE.times(size), (bar.x + 41, bar.y + 17), Align.CENTRE)
    count = f"{view.round}/{view.max_rounds}" if last else str(view.round)
    style = theme.NUMBER.sized(15).coloured(theme.BAD) if last else theme.NUMBER
    canvas.text(count, style, (bar.x + 41, bar.y + 37), Align.CENTRE)
    canvas.skin(PANEL, idle)
    canvas.text("Idle knights", theme.LABEL.times(size), (idle.centerx, idle.y + 19), Align.CENTRE)
    if not view.idle:
        hint = "When a neutral land falls, its defenders wait here to be hired."
        column = FRect(idle.x + 14, idle.y + 96 - 40 * size, idle.w - 28, 0)
        canvas.paragraph(hint, theme.NOTE.times(size).coloured(theme.FAINT), column, Align.CENTRE)
