"""One player's chance to win, from the first decision to the result."""

from collections.abc import Sequence

import pygame
from pygame import FRect, Surface

from game.match.review import Moment, Review
from game.scenes.saga.table.layout import LOG
from game.ui import theme
from game.ui.drawing import pictures
from game.ui.drawing.canvas import Canvas, around
from game.ui.motion.tween import clamp
from game.ui.theme import Point

PLOT = FRect(LOG.x + 16, LOG.y + 92, LOG.w - 32, 86)

_SUPERSAMPLE = 3
_BELOW = "#f0c96a40"


class Graph:
    def __init__(self, review: Review) -> None:
        self._review = review
        self._steps = max(1, len(review.rounds))

    def point(self, index: int, chance: float) -> Point:
        return PLOT.x + PLOT.w * index / self._steps, PLOT.bottom - PLOT.h * chance

    def index_at(self, x: float) -> int:
        return round(clamp((x - PLOT.x) / PLOT.w) * self._steps)

    def _series(self, seat: int) -> list[float]:
        """Before each decision, so that a mistake is the fall that follows its dot."""
        review = self._review
        chances = [moment.best.chances for moment in review.moments]
        return [each[seat] for each in chances + [review.result] * review.is_done]

    def draw(
        self, canvas: Canvas, seat: int, chosen: int | None, dots: Sequence[tuple[Moment, str]]
    ) -> None:
        canvas.box(PLOT.inflate(8, 8), theme.WELL, "#ffffff20")
        canvas.box(FRect(PLOT.x, PLOT.centery, PLOT.w, 1), "#ffffff30", radius=0)
        series = self._series(seat)
        if len(series) > 1:
            key = self, len(series), seat
            canvas.stamp(canvas.cached(key, lambda: self._curve(series, canvas.scale)), PLOT.center)
        if chosen is not None:
            x, _ = self.point(chosen, 0)
            canvas.box(FRect(x - 1, PLOT.y - 4, 2, PLOT.h + 8), theme.FOCUS, radius=1)
        for moment, ink in dots:
            at = self.point(self._review.moments.index(moment), moment.best.chances[seat])
            canvas.box(around(at, 10), ink, theme.NIGHT, radius=5)

    def _curve(self, series: list[float], scale: float) -> Surface:
        area, zoom = PLOT.inflate(8, 8), scale * _SUPERSAMPLE
        large = pictures.blank((round(area.w * zoom), round(area.h * zoom)))
        outline = [(0, 0.0), *enumerate(series), (len(series) - 1, 0.0)]
        points = [(pygame.Vector2(self.point(*each)) - area.topleft) * zoom for each in outline]
        pygame.draw.polygon(large, _BELOW, points)
        pygame.draw.lines(large, theme.GOLD, False, points[1:-1], round(2 * zoom))
        return pygame.transform.smoothscale_by(large, 1 / _SUPERSAMPLE)
