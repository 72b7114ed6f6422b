"""Draws the cards of the hand and of the Action pile, as they stand now."""

from collections.abc import Callable, Collection
from functools import cache, partial

from pygame import FRect

from game.scenes.spellsaga.board.controller import Controller
from game.scenes.spellsaga.cards import faces
from game.scenes.spellsaga.hand.layout import band
from game.scenes.spellsaga.memo import until_changed
from game.spellsaga.cards.faces import Enemy
from game.spellsaga.rules.legality import Offer
from game.spellsaga.rules.secrecy import View
from game.ui import theme
from game.ui.drawing.canvas import Align, Canvas, around
from game.ui.theme import Point

_LIFT = 4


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

    def draw(self, card: str, rect: FRect, *, covered: bool = False) -> None:
        canvas, view = self._canvas, self._view
        is_picked = card == self._controller.picked
        if card in view.state.hand and (is_picked or card == self._hovered):
            rect = rect.move(0, -_LIFT)
        if is_picked or card in self._playable:
            canvas.halo(rect, theme.GOLD if is_picked else theme.GOOD, 7)
        dim, price = _standings(view)(card)
        dim &= not any(action.subject == card for action in self._controller.marks)
        face = view.face(card)
        faces.draw_card(canvas, view.deck, face, rect, dim=dim, named=not covered, price=price)
        if card in self._playable:
            canvas.box(rect, None, theme.GOOD, line=2)


@until_changed
def _standings(view: View) -> Callable[[str], tuple[bool, int]]:
    return cache(partial(_standing, view))


def _standing(view: View, card: str) -> tuple[bool, int]:
    if isinstance(view.face(card), Enemy):
        is_dim = card in view.state.action and not view.acknowledges(card)
    else:
        is_dim = card not in view.state.drawn and Offer(view).against_playing(card) is not None
    return is_dim, view.price(card)


def draw_dragged(canvas: Canvas, view: View, card: str, at: Point) -> None:
    rect = around((at[0], at[1] + 62), *faces.CARD)  # under the pointer, so that the aim shows
    canvas.halo(rect.move(0, 6), "#000000e0", 14)
    faces.draw_card(canvas, view.deck, view.face(card), rect)
