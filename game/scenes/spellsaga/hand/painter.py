"""Draws the cards of the hand and of the Action pile, as they stand now."""

from collections.abc import Collection

from pygame import FRect

from game.scenes.spellsaga.board.controller import Controller
from game.scenes.spellsaga.hand import face
from game.scenes.spellsaga.hand.layout import band, wide_card
from game.scenes.spellsaga.hand.standing import standing
from game.spellsaga.rules.secrecy import View
from game.ui import theme
from game.ui.drawing.canvas import Align, Canvas, around
from game.ui.theme import Point

_LIFT = 3


def draw_band(canvas: Canvas) -> None:
    """It changes only with the text size, so it belongs in the ground's layer."""
    canvas.box(band(canvas.text_size).inflate(40, 20).move(0, 10), "#0b091299", radius=14)


def draw_if_empty(canvas: Canvas, view: View) -> None:
    if not view.state.hand:
        style = theme.NOTE.coloured(theme.FAINT).times(canvas.text_size)
        canvas.text("Your hand is empty.", style, band(canvas.text_size).center, Align.CENTRE)


class HandPainter:
    """For one frame. `playable` are the cards that glow."""

    def __init__(
        self,
        canvas: Canvas,
        view: View,
        controller: Controller,
        playable: Collection[str],
        hovered: str | None,
    ) -> None:
        self._canvas, self._view, self._controller = canvas, view, controller
        self._playable, self._hovered = playable, hovered
        self._asked = {action.subject for action in controller.marks}

    def draw(self, card: str, rect: FRect, *, covered: bool = False) -> None:
        """One that is `covered` has no glow, which would spill over its neighbours."""
        canvas, view = self._canvas, self._view
        is_picked = card == self._controller.picked
        if card in view.state.hand and (is_picked or card == self._hovered):
            rect = rect.move(0, -_LIFT)
        if is_picked or (card in self._playable and not covered):
            canvas.halo(rect, theme.GOLD if is_picked else theme.GOOD, 4)
        now = standing(view, card)
        if now.hindrance and card in self._asked:
            now = now._replace(hindrance=None)
        face.draw(canvas, view.deck, view.face(card), rect, now)
        if card in self._playable:
            canvas.box(rect, None, theme.GOOD, line=1.5)


def draw_dragged(canvas: Canvas, view: View, card: str, at: Point) -> None:
    width, height = wide_card(canvas.text_size)
    rect = around((at[0], at[1] + 8 + height / 2), width, height)  # so that the aim shows
    canvas.halo(rect.move(0, 6), "#000000e0", 14)
    face.draw(canvas, view.deck, view.face(card), rect, standing(view, card))
