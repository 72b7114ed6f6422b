"""Chooses the rival for a seat of a custom game."""

from collections.abc import Callable

from pygame import FRect

from game.opponents.saga.levels import highest_rank
from game.scenes.client import Client
from game.scenes.menu.dialog import Dialog
from game.scenes.saga.ladder.dossier import draw_dossier, why_unreached
from game.scenes.saga.ladder.rungs import Rung, draw_road, rungs
from game.ui.drawing.canvas import Canvas, around
from game.ui.input.cursor import Spot
from game.ui.input.inputs import Command
from game.ui.widgets.controls import Button, Controls


class RivalPicker(Dialog):
    def __init__(self, client: Client, rank: int, on_pick: Callable[[int], None]) -> None:
        super().__init__(client, "Choose a rival", 1200, 660)
        self._rank, self._on_pick = rank, on_pick
        area = FRect(self.rect.x + 26, self.rect.y + 92, 756, 542)
        self._rungs = rungs(area, self._pick, lambda: rank)
        self._column = FRect(area.right + 30, area.y + 14, 350, 0)
        place = around((self._column.centerx, self.rect.bottom - 54), 220, 44)
        back = Button("Back", place, client.stack.pop, shortcut=Command.BACK)
        self.controls = Controls(*self._rungs, back)

    def spots(self) -> list[Spot]:
        """The present choice first."""
        spots = super().spots()
        return spots[self._rank - 1 :] + spots[: self._rank - 1]

    def _pick(self, rank: int) -> None:
        if rank > highest_rank():
            self.client.say(why_unreached())
        else:
            self.client.stack.pop()
            self._on_pick(rank)

    def draw(self, canvas: Canvas) -> None:
        self.draw_frame(canvas)
        draw_road(canvas, self._rungs)
        hovered = self.controls.hovered
        draw_dossier(
            canvas, hovered.rank if isinstance(hovered, Rung) else self._rank, self._column
        )
        self.controls.draw(canvas)
