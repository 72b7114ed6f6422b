"""Heroes and enemies face each other before the scenery of the place."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.scenes.spellsaga import faces, gallery
from game.scenes.spellsaga.board import Board
from game.scenes.spellsaga.controller import Piece
from game.scenes.spellsaga.director import SeenStep
from game.spellsaga.actions import FIGHT
from game.ui import theme
from game.ui.canvas import Align, Canvas, around
from game.ui.scene import Pace
from game.ui.tween import Script
from game.ui.widgets import Button, Widget


class BattleScene(Board):
    refusals_at = 640, 460

    def pieces(self) -> Sequence[Piece]:
        state = self.view.state
        rows = {150: state.heroes + self.view.foes, 400: state.items, 600: state.hand}
        return [
            Piece(card, FRect((20 + 84 * index, y), faces.CARD))
            for y, cards in rows.items()
            for index, card in enumerate(cards)
        ]

    def buttons(self) -> list[Widget]:
        if FIGHT not in self.controller.legal:
            return []
        fight = partial(self.propose, FIGHT)
        return [Button(str(FIGHT), around((640, 330), 200, 48), fight, primary=True)]

    def make_way(self) -> bool:
        director = self.director
        if director.in_battle and (director.pending or not self.view.state.result):
            return False
        self.client.stack.pop()
        return True

    def script(self, step: SeenStep) -> Script:
        yield 0.05

    def jump(self) -> None:
        pass

    def animate(self, seconds: float) -> None:
        pass

    @property
    def motion(self) -> Pace:
        return Pace.STILL

    def paint(self, canvas: Canvas) -> None:
        view = self.view
        canvas.surface.fill(theme.NIGHT)
        gallery.draw(canvas, view.deck, view.face(view.state.here), theme.STAGE)
        for card, rect in self.pieces():
            faces.draw_card(canvas, view.deck, view.face(card), rect)
        canvas.text(*self.prompt(), (640, 100), Align.CENTRE)
