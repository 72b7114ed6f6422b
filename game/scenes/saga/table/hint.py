"""Shows the advice for the position: on the table itself, and in words beside it."""

import math
from functools import lru_cache

from pygame import FRect, Vector2

from game.match.match import Seat
from game.opponents.saga.advice import Advice
from game.opponents.saga.coach import wording
from game.opponents.saga.coach.voice import Voice
from game.profile.session import Hint
from game.saga.actions import Action, End, Hide, Hire, Pass, Play, Reinforce, Reveal, Take, Withdraw
from game.saga.phrases import percent
from game.saga.pieces import LAND_OF, Power
from game.saga.view import View
from game.scenes.play.marks import draw_lantern
from game.scenes.saga.table import layout
from game.scenes.saga.table.controller import lifted
from game.scenes.saga.table.layout import Layout, Place, Slot, Zone
from game.ui import theme
from game.ui.drawing import text
from game.ui.drawing.canvas import PANEL, Align, Canvas, around

_MARGIN = 16
_DOT_GAP = 15


@lru_cache(maxsize=1)
def _words(view: View, advice: Advice, seats: tuple[Seat, ...]) -> tuple[str, str, str]:
    """What to do, why, and the chance that it gives."""
    best, voice = advice.best, Voice(tuple(seat.name for seat in seats), view.turn)
    chance = percent(best.chances[view.turn], best.is_certain)
    return wording.orders(view, best.turn), wording.reason(view, advice, voice), chance


def knight_slot(table: Layout, action: Action) -> Slot | None:
    """The knight to click."""
    match action:
        case Play(knight) | Hide(knight) | Reinforce(knight):
            place = Place(Zone.HAND, table.home)
        case Hire(knight) | Take(knight):
            place = Place(Zone.IDLE)
        case Withdraw(knight):
            place = Place(Zone.LAND, LAND_OF[Power.WITHDRAW].slot)
        case _:
            return None
    return next((slot for slot in table.slots if slot[:2] == (place, knight)), None)


def destination(table: Layout, action: Action) -> FRect | None:
    match action:
        case Play() | Hide() | Reinforce():
            return table.site(action)[0]
        case Reveal(troop):
            return table.camps[troop].rect
        case End() | Pass():
            return layout.MAIN_BUTTON
    return None


def trail(table: Layout, action: Action) -> list[FRect]:
    """All that the marks of an action cover, with their goal last."""
    slot, goal = knight_slot(table, action), destination(table, action)
    start = slot.pose.rect if slot else None
    way = []
    if start and goal:
        between = (Vector2(start.midtop).lerp(goal.midbottom, share / 8) for share in range(9))
        way = [around((x, y), 8) for x, y in between]
    raised = lifted(slot).rect if slot and slot.place.zone is Zone.HAND else None
    return [each for each in (start, raised, *way, goal) if each]


def draw_marks(canvas: Canvas, table: Layout, action: Action, picked: Slot | None) -> None:
    slot, goal = knight_slot(table, action), destination(table, action)
    if picked and slot and picked.knight is slot.knight:
        slot = None
    elif picked:
        goal = None  # it would seem to be meant for the knight that is held
    for rect in (goal, layout.HIDE_BUTTON if isinstance(action, Hide) else None):
        if rect:
            canvas.box(rect.inflate(6, 6), f"{theme.HINT}20", theme.HINT, radius=8, line=3)
    if slot and slot.place.zone is not Zone.HAND:
        canvas.box(slot.pose.rect.inflate(8, 8), None, theme.HINT, radius=7, line=4)
    if slot:
        draw_lantern(canvas, (slot.pose.x, slot.pose.rect.top - 12))
    if slot and goal:
        start, end = Vector2(slot.pose.rect.midtop) - (0, 20), Vector2(goal.midbottom)
        dots = max(2, round(start.distance_to(end) / _DOT_GAP))
        for dot in range(1, dots):
            share = dot / dots
            at = start.lerp(end, share) + Vector2(0, 26 * math.sin(math.pi * share) * (share - 0.5))
            canvas.box(around((at.x, at.y), 8), theme.HINT, theme.NIGHT, radius=4)


def draw_words(canvas: Canvas, hint: Hint[Action, View], seats: tuple[Seat, ...]) -> None:
    """In the chronicle's place."""
    plate, (what, why, chance) = layout.LOG, _words(hint.view, hint.answer, seats)
    canvas.halo(plate, theme.HINT, 8, 0.7)
    canvas.box(plate.inflate(-4, -4), theme.NIGHT, radius=8)
    canvas.skin(PANEL, plate)
    x, column = plate.centerx, FRect(plate.x + _MARGIN, plate.y + 54, plate.w - 2 * _MARGIN, 0)
    canvas.picture("spell/icon-hint", around((x - 32, plate.y + 28), 22), theme.HINT)
    canvas.text("Hint", theme.HEADING.coloured(theme.HINT), (x - 16, plate.y + 28))
    foot = plate.bottom - 84
    for size in (16, theme.SMALLEST):
        orders, reason = theme.STRONG.sized(size), theme.NOTE.sized(size)
        needed = text.height(what, orders, column.w) + text.height(why, reason, column.w)
        if column.y + needed + 14 <= foot:
            break
    column.y = canvas.paragraph(what, orders, column) + 10
    canvas.paragraph(why, reason, column)
    canvas.box(FRect(column.x, foot, column.w, 1), theme.OLD_GOLD, radius=1)
    canvas.text("Your chance to win", theme.SMALL, (x, foot + 20), Align.CENTRE)
    canvas.text(chance, theme.NUMBER.sized(30).coloured(theme.HINT), (x, foot + 50), Align.CENTRE)
