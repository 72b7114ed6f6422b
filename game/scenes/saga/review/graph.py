"""Each player's chance to win, from the first decision to the result."""

from collections.abc import Sequence
from itertools import pairwise

import pygame
from pygame import FRect, Surface

from game.match.review import Moment, Review
from game.saga.pieces import House
from game.scenes.saga import faces
from game.scenes.saga.heraldry import HOUSES
from game.ui import theme
from game.ui.drawing import pictures
from game.ui.drawing.canvas import Align, Canvas, around
from game.ui.motion.tween import clamp
from game.ui.theme import Point

PLOT = FRect(92, 124, 716, 186)

_SUPERSAMPLE = 3
_LABEL_ROOM = 34  # between two rounds' numbers
_CREST = 20


def ink(house: House) -> str:
    """A set's colour, light enough for a dark panel."""
    return HOUSES[house].light if house is House.WOLF else HOUSES[house].main


class Graph:
    def __init__(self, review: Review, houses: Sequence[House]) -> None:
        self._review, self._houses = review, houses
        self._steps = max(1, len(review.rounds))

    def point(self, index: int, chance: float) -> Point:
        return PLOT.x + PLOT.w * index / self._steps, PLOT.bottom - PLOT.h * chance

    def index_at(self, x: float) -> int:
        return round(clamp((x - PLOT.x) / PLOT.w) * self._steps)

    def marker(self, moment: Moment) -> Point:
        index = self._review.moments.index(moment)
        return self.point(index, moment.best.chances[moment.seat])

    def _series(self) -> list[tuple[float, ...]]:
        """Before each decision, so that a mistake is the fall that follows its marker."""
        review = self._review
        return [moment.best.chances for moment in review.moments] + [review.result] * review.is_done

    def draw(self, canvas: Canvas, seat: int, chosen: int | None, marked: Sequence[Moment]) -> None:
        self._draw_axes(canvas)
        if chosen is not None:
            x, _ = self.point(chosen, 0)
            canvas.box(FRect(x - 1, PLOT.y - 4, 2, PLOT.h + 8), theme.HINT, radius=1)
        series = self._series()
        if len(series) > 1:
            key = self, len(series), seat
            lines = canvas.cached(key, lambda: self._lines(series, seat, canvas.scale))
            canvas.stamp(lines, PLOT.center)
            self._draw_crests(canvas, series)
        for number, moment in reversed(list(enumerate(marked, 1))):
            draw_badge(canvas, number, self.marker(moment))

    def _draw_axes(self, canvas: Canvas) -> None:
        canvas.box(PLOT.inflate(8, 8), theme.WELL)
        for quarter in range(5):
            _, y = self.point(0, quarter / 4)
            canvas.box(FRect(PLOT.x, y, PLOT.w, 1), "#ffffff22", radius=1)
            if quarter % 2 == 0:
                canvas.text(f"{25 * quarter}%", theme.NOTE, (PLOT.x - 10, y), Align.RIGHT)
        y, last, rounds = PLOT.bottom + 18, -1e9, self._review.rounds
        canvas.text("Round", theme.NOTE, (PLOT.x - 10, y), Align.RIGHT)
        for number in dict.fromkeys(rounds):
            x, _ = self.point(rounds.index(number), 0)
            if x - last >= _LABEL_ROOM:
                canvas.box(FRect(x, PLOT.y, 1, PLOT.h), "#ffffff12", radius=1)
                canvas.text(str(number), theme.NOTE, (x + 2, y), Align.CENTRE)
                last = x

    def _lines(self, series: list[tuple[float, ...]], seat: int, scale: float) -> Surface:
        area, zoom = PLOT.inflate(12, 12), scale * _SUPERSAMPLE
        large = pictures.blank((round(area.w * zoom), round(area.h * zoom)))
        for each in sorted(range(len(self._houses)), key=lambda other: other == seat):
            colour, width = ink(self._houses[each]), zoom * (3.2 if each == seat else 1.6)
            points = [
                (pygame.Vector2(self.point(index, chances[each])) - area.topleft) * zoom
                for index, chances in enumerate(series)
            ]
            for start, end in pairwise(points):
                side = (end - start).normalize().rotate(90) * width / 2
                pygame.draw.polygon(
                    large, colour, [start + side, end + side, end - side, start - side]
                )
                pygame.draw.circle(large, colour, end, width / 2)
        return pygame.transform.smoothscale_by(large, 1 / _SUPERSAMPLE)

    def _draw_crests(self, canvas: Canvas, series: list[tuple[float, ...]]) -> None:
        """At the lines' ends, so that they can be told apart without their colours."""
        lowest = PLOT.bottom + _CREST
        for seat in sorted(range(len(self._houses)), key=series[-1].__getitem__):
            x, y = self.point(len(series) - 1, series[-1][seat])
            lowest = min(y, lowest - _CREST - 4)
            faces.draw_crest(canvas, self._houses[seat], (x + 22, lowest), _CREST)


def draw_badge(canvas: Canvas, number: int, at: Point) -> None:
    canvas.box(around(at, 24), theme.RED_INK, theme.CREAM, radius=12, line=1.5)
    canvas.text(str(number), theme.NUMBER.sized(15), at, Align.CENTRE)
