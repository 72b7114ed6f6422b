"""Marks a move on the table, for a hint, a lesson or the review."""

import math
from collections.abc import Sequence

from pygame import FRect, Vector2

from game.saga.actions import Action, End, Hide, Hire, Pass, Play, Reinforce, Reveal, Take, Withdraw
from game.saga.pieces import LAND_OF, Power
from game.scenes.play.marks import draw_lantern
from game.scenes.saga import faces
from game.scenes.saga.table import layout
from game.scenes.saga.table.controller import lifted
from game.scenes.saga.table.layout import Layout, Place, Slot, Zone
from game.ui import theme
from game.ui.drawing.canvas import Canvas, around

_DOT_GAP = 15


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
        case Play(_, int(troop)) | Hide(_, troop) | Reveal(troop) if troop not in table.camps:
            return None  # an earlier action of the same turn starts it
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
    raised = lifted(table, slot).rect if slot and slot.place.zone is Zone.HAND else None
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
        is_under_strip = table.is_cramped and slot.place.zone is Zone.HAND
        x, y = slot.pose.rect.midtop
        draw_lantern(canvas, (x, y + 14 if is_under_strip else y - 12))
    if slot and goal:
        start, end = Vector2(slot.pose.rect.midtop) - (0, 20), Vector2(goal.midbottom)
        dots = max(2, round(start.distance_to(end) / _DOT_GAP))
        for dot in range(1, dots):
            share = dot / dots
            at = start.lerp(end, share) + Vector2(0, 26 * math.sin(math.pi * share) * (share - 0.5))
            canvas.box(around((at.x, at.y), 8), theme.HINT, theme.NIGHT, radius=4)


def draw_outlines(canvas: Canvas, table: Layout, marks: Sequence[tuple[Action, str]]) -> None:
    """Of several actions, each in its colour. Where they meet, a later one goes round the other."""
    drawn: list[FRect] = []
    for action, ink in marks:
        is_homes = table.view.turn == table.home or not isinstance(action, Play | Hide | Reinforce)
        slot = knight_slot(table, action) if is_homes else None
        goal = None if isinstance(action, End | Pass) else destination(table, action)
        for rect in filter(None, (slot and slot.pose.rect, goal)):
            ring = 4 + 8 * drawn.count(rect)
            canvas.box(rect.inflate(ring, ring), f"{ink}18", ink, radius=8, line=3)
            drawn.append(rect)
        if goal and isinstance(action, Play) and action.troop is None and drawn.count(goal) == 1:
            figure = around(goal.center, 30, 42) if goal.h >= 44 else around(goal.center, 26, 20)
            if action.knight.colour in table.openings:
                faces.draw_knight(canvas, action.knight, figure)
