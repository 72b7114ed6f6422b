"""The widgets of the list of puzzles: a theme, and a kept position."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from game.content.puzzles import Theme
from game.profile.puzzles.progress import Mistake
from game.saga import phrases
from game.saga.actions import parse_action
from game.saga.view import observe
from game.scenes.saga import faces
from game.scenes.saga.puzzles.themes import CAPTIONS, draw_emblem
from game.ui import theme
from game.ui.drawing.canvas import Align, Canvas
from game.ui.widgets.controls import Widget


def _draw_well(canvas: Canvas, rect: FRect, lit: bool) -> None:
    if lit:
        canvas.halo(rect, theme.GOLD, 7, 0.6)
    canvas.box(rect, "#1d1630" if lit else "#110d1c", theme.GOLD if lit else "#ffffff24", line=1.5)


def draw_bar(canvas: Canvas, bar: FRect, share: float) -> None:
    canvas.box(bar, "#ffffff20", radius=bar.h / 2)
    if share:
        filled = FRect(bar.topleft, (max(bar.h, round(bar.w * share)), bar.h))
        canvas.box(filled, theme.GOOD if share == 1 else theme.GOLD, radius=bar.h / 2)


@dataclass(eq=False)
class ThemeTile(Widget):
    theme: Theme
    solved: int
    total: int
    play: Callable[[], None]

    def activate(self) -> None:
        self.play()

    def draw(self, canvas: Canvas, lit: bool, focused: bool) -> None:
        rect, caption = self.rect, CAPTIONS[self.theme]
        _draw_well(canvas, rect, lit)
        draw_emblem(canvas, self.theme, (rect.x + 33, rect.centery), 48)
        column = FRect(rect.x + 66, rect.centery - 19, rect.w - 72, 0)
        canvas.text(caption.name, theme.LABEL.sized(15), (column.x, column.y - 11), room=column.w)
        canvas.paragraph(caption.idea, theme.NOTE, column)
        at = rect.right - 10, rect.centery + 31
        count = canvas.text(f"{self.solved}/{self.total}", theme.SMALL_STRONG, at, Align.RIGHT)
        bar = FRect(column.x, count.centery - 2, rect.right - 58 - column.x, 5)
        draw_bar(canvas, bar, self.solved / self.total)


@dataclass(eq=False)
class MistakeTile(Widget):
    mistake: Mistake
    play: Callable[[], None]

    def activate(self) -> None:
        self.play()

    def draw(self, canvas: Canvas, lit: bool, focused: bool) -> None:
        rect, state = self.rect, self.mistake.state
        _draw_well(canvas, rect, lit)
        canvas.text(f"Round {state.round}", theme.LABEL, (rect.x + 12, rect.y + 19))
        for place, house in enumerate(reversed(state.houses)):
            faces.draw_crest(canvas, house, (rect.right - 20 - 24 * place, rect.y + 19), 19)
        deed = phrases.deed(observe(state, state.turn), parse_action(self.mistake.action))
        canvas.paragraph(deed, theme.NOTE, FRect(rect.x + 12, rect.y + 33, rect.w - 24, 0))
