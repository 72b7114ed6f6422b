"""Draws the map: the road, the places, and every card on the screen."""

import math
from collections.abc import Collection
from functools import partial
from itertools import pairwise

from pygame import FRect, Vector2

from game.scenes.spellsaga.board.controller import Controller, is_idle
from game.scenes.spellsaga.cards import faces, gallery
from game.scenes.spellsaga.hand.painter import HandPainter
from game.scenes.spellsaga.map import panels
from game.scenes.spellsaga.map.layout import Form, Spot
from game.scenes.spellsaga.map.ring import FOOTPRINT, on_ellipse
from game.scenes.spellsaga.map.sprites import Sprites
from game.spellsaga.cards.faces import Enemy, Place
from game.spellsaga.rules.actions import PLACINGS, Action, Verb
from game.ui import theme
from game.ui.drawing import text
from game.ui.drawing.canvas import Align, Canvas, around
from game.ui.theme import Point

_ROAD = "#e9d6a4"
_PACE = 11  # between the road's stones
NAME_HEIGHT = 18  # under a place


def _draw_road(canvas: Canvas, points: list[Point]) -> None:
    for at in points:
        canvas.picture("ui/glow", around(at, 34), "#0b0612a0")
    for at in points:
        canvas.box(around(at, 6), _ROAD, radius=3, alpha=0.85)


def draw_ground(canvas: Canvas, sprites: Sprites) -> None:
    plan = sprites.layout
    tiles = {s.spot.card: s.rect for s in sprites.all if s.spot.form is Form.TILE}
    links = [
        (tiles[one].center, tiles[other].center)
        for slot in plan.view.state.circle
        for one, other in pairwise(slot)
    ]

    def paint() -> None:
        panels.draw_plates(canvas, plan)
        dots = round(math.pi * sum(sprites.radii) / _PACE)
        points = [on_ellipse(sprites.radii, index / dots) for index in range(dots)]
        for start, end in links:
            steps = max(1, round(math.dist(start, end) / _PACE))
            between = (Vector2(start).lerp(end, step / steps) for step in range(steps))
            points += [(x, y) for x, y in between]
        _draw_road(canvas, points)

    heroes = len(plan.view.state.heroes), plan.view.hero_limit
    canvas.layer((plan.view.deck, heroes, plan.text_size, sprites.radii, *links), paint)
    panels.draw(canvas, plan)


class Painter:
    """`walks` are the places that a click would visit, and `camped` the heroes who would stay."""

    def __init__(
        self,
        canvas: Canvas,
        sprites: Sprites,
        controller: Controller,
        walks: Collection[str],
        camped: Collection[str],
    ) -> None:
        self._canvas, self._sprites, self._controller = canvas, sprites, controller
        self._view = sprites.layout.view
        self._walks, self._camped = walks, camped
        self._open = {action.subject for action in controller.legal if self._is_worthwhile(action)}
        piece = None if controller.popup else controller.piece_at(controller.pointer)
        self._hovered = piece.card if piece else None
        self._hand = HandPainter(canvas, self._view, controller, self._open, self._hovered)

    def _is_worthwhile(self, action: Action) -> bool:
        if action.verb is Verb.USE:
            return not is_idle(
                self._view, self._view.face(action.subject).use[int(action.target) - 1]
            )
        return action.verb in (Verb.PLAY, *PLACINGS)

    def draw(self) -> None:
        controller = self._controller
        for sprite in self._sprites.all:
            spot = sprite.spot
            if not (controller.dragging and spot.card == controller.picked):
                self._draw_spot(spot, sprite.rect)
        for action, rect in controller.marks.items():
            self._draw_mark(rect, lit=action == controller.aimed)

    def _draw_spot(self, spot: Spot, rect: FRect) -> None:
        canvas, view, state = self._canvas, self._view, self._view.state
        if spot.form is Form.BACK:
            faces.draw_back(canvas, rect)
            return
        card, face = spot.card, view.face(spot.card)
        if spot.form is Form.TILE:
            self._draw_tile(card, rect)
        elif spot.form is Form.CARD:
            self._hand.draw(card, rect, covered=spot.covered)
        elif spot.form is Form.SQUARE:
            if card in self._open:
                canvas.halo(rect, theme.GOOD, 6)
            faces.draw_square(canvas, view.deck, face, rect, flipped=card in state.flipped)
        else:
            if card in self._open or isinstance(face, Enemy):
                glow = "#ff3020" if isinstance(face, Enemy) else theme.GOOD
                canvas.picture("ui/glow", rect.inflate(rect.w * 1.2, rect.h * 1.2), glow)
            is_held = spot.form is Form.TOKEN and card in state.held
            faces.draw_token(canvas, view.deck, face, rect, dim=is_held)
            if is_held:
                faces.draw_icon(canvas, "lock", rect.center, 16)
            elif spot.form is Form.TOKEN and card in self._camped:
                corner = rect.right - 4, rect.y + 4
                canvas.box(around(corner, 18), "#0d0a14e0", theme.OLD_GOLD, radius=9)
                faces.draw_icon(canvas, "camp", corner, 13, theme.GOLD)
        if state.choice and card in state.choice.answers:
            canvas.box(rect, "#0d0a14a0")
            faces.draw_icon(canvas, "tick", rect.center, min(rect.size) * 0.5, theme.GOOD)
        is_second = spot.form is Form.TOKEN and card in state.heroes
        if card in state.counters and not is_second:
            inset = 12 if spot.form is Form.TILE else 5
            at = rect.right - inset, rect.bottom - inset - 2
            faces.draw_badge(canvas, "counter", state.counters[card], at, 22)

    def _draw_tile(self, place: str, rect: FRect) -> None:
        is_walk, scale = place in self._walks, self._sprites.layout.ring.scale
        look = place in self._view.roads, is_walk, is_walk and place == self._hovered
        key, paint = (
            (self._view.deck, place, look, scale),
            partial(self._paint_tile, place, rect, *look),
        )
        self._canvas.composite(
            key, around(rect.center, max(rect.w + 38, FOOTPRINT.x * scale), rect.h + 38), paint
        )

    def _paint_tile(self, place: str, rect: FRect, is_open: bool, is_walk: bool, lit: bool) -> None:
        canvas, view = self._canvas, self._view
        face = view.deck[place]
        if is_walk:
            canvas.halo(rect, "#fff3c4" if lit else theme.GOLD, 18 if lit else 13)
        else:
            canvas.halo(rect.move(0, 3), "#000000d0", 9)
        tint = None if is_open else faces.DIM
        gallery.draw(canvas, view.deck, face, rect.inflate(-4, -4), radius=7, tint=tint)
        canvas.picture("spell/tile", rect, tint)
        if is_walk:
            canvas.box(rect, None, theme.GOLD, radius=8, line=2)
        if not is_open:
            faces.draw_icon(canvas, "lock", rect.center, rect.h * 0.4, theme.MUTED)
        if not self._sprites.layout.ring.shows_names:
            return
        name = f"{face.room} · {face.name}" if isinstance(face, Place) and face.room else face.name
        colour = theme.GOLD if is_walk else theme.CREAM if is_open else theme.MUTED
        style, room = (
            theme.SMALL.coloured(colour),
            FOOTPRINT.x * self._sprites.layout.ring.scale - 8,
        )
        width = min(room, text.width(name, style)) + 8
        label = around((rect.centerx, rect.bottom + NAME_HEIGHT / 2), round(width), NAME_HEIGHT)
        canvas.box(label, "#0d0a14d8", radius=5)
        canvas.text(name, style, label.center, Align.CENTRE, room=room)

    def _draw_mark(self, rect: FRect, *, lit: bool) -> None:
        colour = "#ffffff" if lit else theme.GOOD
        if any(math.dist(rect.center, gap) < 1 for gap in self._sprites.layout.ring.gaps.values()):
            self._canvas.picture("ui/glow", rect.inflate(40, 40), theme.GOOD)
            self._canvas.box(rect.inflate(-8, -8), "#17381f", colour, radius=16, line=2)
            for size in ((16, 3), (3, 16)):
                self._canvas.box(around(rect.center, *size), colour, radius=1)
        else:
            self._canvas.box(rect.inflate(4, 4), None, colour, radius=8, line=3)
