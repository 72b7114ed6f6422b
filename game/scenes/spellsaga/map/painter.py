"""Draws the map's screen: the country, the panels, and every card on them."""

import math
from collections.abc import Collection

from pygame import FRect

from game.match.formalities import is_idle
from game.scenes.spellsaga.board.controller import Controller
from game.scenes.spellsaga.cards import faces
from game.scenes.spellsaga.hand.painter import HandPainter
from game.scenes.spellsaga.map.country.painter import Cues
from game.scenes.spellsaga.map.layout import Form, Spot
from game.scenes.spellsaga.map.sprites import Sprites
from game.spellsaga.rules.actions import PLACINGS, Action, Verb
from game.ui import theme
from game.ui.drawing.canvas import Canvas, around

_ON_PANELS = Form.PORTRAIT, Form.SQUARE, Form.TOKEN


class Painter:
    """For one frame."""

    def __init__(self, canvas: Canvas, sprites: Sprites, controller: Controller) -> None:
        self._canvas, self._sprites, self._controller = canvas, sprites, controller
        self._view = sprites.layout.view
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

    def cues(self, walks: Collection[str], camped: Collection[str]) -> Cues:
        is_live = self._controller.view is not None
        return Cues(is_live, frozenset(walks), camped, self._open, self._hovered)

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
        if spot.form is Form.CARD:
            self._hand.draw(card, rect, covered=spot.covered)
        elif spot.form is Form.SQUARE:
            if card in self._open:
                canvas.halo(rect, theme.GOOD, 6)
            faces.draw_square(canvas, view.deck, face, rect, flipped=card in state.flipped)
        elif spot.form in _ON_PANELS:
            if card in self._open:
                canvas.picture("ui/glow", rect.inflate(rect.w * 1.2, rect.h * 1.2), theme.GOOD)
            faces.draw_token(canvas, view.deck, face, rect)
        if state.choice and card in state.choice.answers:
            canvas.box(rect, "#0d0a14a0")
            faces.draw_icon(canvas, "tick", rect.center, min(rect.size) * 0.5, theme.GOOD)
        if card in state.counters and spot.form in (*_ON_PANELS, Form.CARD):
            at = rect.right - 5, rect.bottom - 7
            faces.draw_badge(canvas, "counter", state.counters[card], at, 22)

    def _draw_mark(self, rect: FRect, *, lit: bool) -> None:
        colour = "#ffffff" if lit else theme.GOOD
        gaps = self._sprites.layout.country.gaps.values()
        if any(math.dist(rect.center, gap) < 1 for gap in gaps):
            self._canvas.picture("ui/glow", rect.inflate(40, 40), theme.GOOD)
            self._canvas.box(rect.inflate(-8, -8), "#17381f", colour, radius=16, line=2)
            for size in ((16, 3), (3, 16)):
                self._canvas.box(around(rect.center, *size), colour, radius=1)
        else:
            self._canvas.box(rect.inflate(4, 4), None, colour, radius=8, line=3)
