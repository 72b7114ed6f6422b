"""The list of a player's moments that matter, and the crests that choose the player."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from game.match.review import Moment, Review
from game.saga.pieces import House
from game.scenes.saga import faces
from game.ui import theme
from game.ui.drawing.canvas import Align, Canvas, around
from game.ui.widgets.controls import Widget

_MOST_MISTAKES, _MOST_GOOD_MOVES = 4, 2


class Highlight(NamedTuple):
    name: str
    title: str
    moment: Moment
    change: float | None  # in the chance to win
    ink: str


def highlights(review: Review, seat: int) -> list[Highlight]:
    mistakes = enumerate(review.mistakes(seat)[:_MOST_MISTAKES], 1)
    good = enumerate(review.best_moves(seat)[:_MOST_GOOD_MOVES], 1)
    found = [Highlight(f"Mistake {n}", "Mistake", m, -m.loss, theme.BAD) for n, m in mistakes]
    found += [Highlight(f"Best move {n}", "Best", m, m.gain, theme.GOOD) for n, m in good]
    if turn := review.turning_point:
        found.append(Highlight("Turning point", "Turning point", turn.moment, None, theme.HINT))
    return found


@dataclass(eq=False)
class _Choice(Widget):
    choose: Callable[[], None]
    is_chosen: Callable[[], bool]

    def activate(self) -> None:
        self.choose()

    def draw(self, canvas: Canvas, lit: bool, focused: bool) -> None:
        rim = theme.GOLD if lit or self.is_chosen() else "#ffffff24"
        canvas.box(self.rect, "#f0c96a30" if self.is_chosen() else theme.WELL, rim)


@dataclass(eq=False)
class SeatTab(_Choice):
    house: House

    def draw(self, canvas: Canvas, lit: bool, focused: bool) -> None:
        super().draw(canvas, lit, focused)
        faces.draw_crest(canvas, self.house, self.rect.center, 20)


@dataclass(eq=False)
class HighlightRow(_Choice):
    highlight: Highlight

    def draw(self, canvas: Canvas, lit: bool, focused: bool) -> None:
        super().draw(canvas, lit, focused)
        (x, y), (_, title, moment, change, ink) = self.rect.midleft, self.highlight
        canvas.box(around((x + 10, y), 10), ink, radius=5)
        title = title if change is None else f"{title} {change:+.0%}".replace("-", "−")
        canvas.text(title, theme.SMALL_STRONG.coloured(ink), (x + 18, y))
        canvas.text(f"round {moment.view.round}", theme.NOTE, (self.rect.right - 5, y), Align.RIGHT)
