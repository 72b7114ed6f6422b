"""The sixteen rivals as medallions on a road, which winds up from the first rank to the last."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

from pygame import FRect

from game.content.rivals import rivals
from game.opponents.saga.levels import highest_rank
from game.scenes.saga.portraits import draw_portrait
from game.ui import theme
from game.ui.drawing.canvas import Align, Canvas, around
from game.ui.widgets.controls import Widget

_ABREAST = 4
_MEDALLION = 92
_ROAD = "#5c4a2c"
_CHOSEN = "#f0c96a22"


@dataclass(eq=False)
class Rung(Widget):
    rank: int
    choose: Callable[[int], None]
    chosen: Callable[[], int | None]
    is_beaten: bool = False
    is_next: bool = False

    @property
    def face(self) -> FRect:
        return around((self.rect.centerx, self.rect.y + 6 + _MEDALLION / 2), _MEDALLION)

    def activate(self) -> None:
        self.choose(self.rank)

    def draw(self, canvas: Canvas, lit: bool, focused: bool) -> None:
        face, is_chosen = self.face, self.chosen() == self.rank
        if is_chosen or lit:
            canvas.box(self.rect, _CHOSEN, theme.GOLD if is_chosen else None, radius=10)
        if self.is_next:
            canvas.picture("ui/glow", face.inflate(70, 50), theme.GOLD)
        if self.is_beaten:
            canvas.picture("saga/laurel", around((face.centerx, face.centery + 3), 132, 104))
        rim = theme.GOLD if lit or is_chosen or self.is_next or self.is_beaten else theme.OLD_GOLD
        draw_portrait(canvas, self.rank, face, rim, is_dim=self.rank > highest_rank())
        number = around((face.left + 4, face.top + 13), 27)
        canvas.box(number, theme.NIGHT, rim, radius=13, line=1.5)
        canvas.text(str(self.rank), theme.NUMBER.sized(14), number.center, Align.CENTRE)
        if self.is_next or self.is_beaten:
            word, fill = ("Next", theme.RED_INK) if self.is_next else ("Beaten", theme.GREEN_INK)
            tag = around((face.centerx, face.bottom - 7), 62, 19)
            canvas.box(tag, fill, theme.GOLD, radius=9)
            canvas.text(word, theme.SMALL_STRONG, tag.center, Align.CENTRE)
        style = theme.SMALL_STRONG.coloured(theme.GOLD if is_chosen else theme.CREAM)
        canvas.text(self.name, style, (face.centerx, face.bottom + 15), Align.CENTRE)


def rungs(
    area: FRect, choose: Callable[[int], None], chosen: Callable[[], int | None]
) -> list[Rung]:
    width, height = area.w / _ABREAST, area.h * _ABREAST / len(rivals())
    made = []
    for index, rival in enumerate(rivals()):
        row, along = divmod(index, _ABREAST)
        column = _ABREAST - 1 - along if row % 2 else along
        cell = FRect(area.x + column * width, area.bottom - (row + 1) * height, width, height)
        made.append(Rung(rival.name, cell.inflate(-24, -4), index + 1, choose, chosen))
    return made


def draw_road(canvas: Canvas, stops: list[Rung], reached: int = 0) -> None:
    """In gold as far as the rank `reached`. It turns outside the names."""
    for low, high in pairwise(stops):
        (x, y), (to_x, to_y) = low.face.center, high.face.center
        legs = [(x, y), (to_x, to_y)]
        if y != to_y:
            bend = x + (low.rect.w / 2 + 6) * (1 if low.rank // _ABREAST % 2 else -1)
            legs[1:1] = [(bend, y), (bend, to_y)]
        for start, end in pairwise(legs):
            leg = around(start, 4).union(around(end, 4))
            canvas.box(leg, theme.GOLD if high.rank <= reached else _ROAD, radius=2)
