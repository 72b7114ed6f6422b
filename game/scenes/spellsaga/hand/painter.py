"""Draws the cards of the hand and of the Action pile, as they stand now."""

from collections.abc import Collection

from pygame import FRect

from game.scenes.spellsaga.board.controller import Controller
from game.scenes.spellsaga.hand import readable
from game.scenes.spellsaga.hand.layout import band, trophies, wide_card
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
    """For one frame. `playable` are the cards with a green rim."""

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
        """A trophy that is not `covered` is the top of the stack, and counts them all."""
        canvas, view = self._canvas, self._view
        is_picked = card == self._controller.picked
        if card in view.state.hand and (is_picked or card == self._hovered):
            rect = rect.move(0, -_LIFT)
        if is_picked:
            canvas.halo(rect, theme.GOLD, 7)
        now = standing(view, card, is_asked_for=card in self._asked)
        if now.trophies and not covered:
            now = now._replace(trophies=len(trophies(view)))
        readable.draw(canvas, view.deck, view.face(card), rect, now, may_lag=True)
        if card in self._playable:
            canvas.box(rect, None, theme.GOOD, line=2)


def draw_dragged(canvas: Canvas, view: View, card: str, at: Point) -> None:
    width, height = wide_card(canvas.text_size)
    rect = around((at[0], at[1] + 8 + height / 2), width, height)  # so that the aim shows
    canvas.halo(rect.move(0, 6), "#000000e0", 14)
    readable.draw(canvas, view.deck, view.face(card), rect, standing(view, card))
