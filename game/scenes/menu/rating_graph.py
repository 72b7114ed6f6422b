"""The history of the player's rating, game by game."""

import math
from itertools import pairwise

import pygame
from pygame import FRect, Surface

from game.content.rivals import POINTS_A_RANK
from game.profile.rating import Rating
from game.ui import theme
from game.ui.drawing import pictures
from game.ui.drawing.canvas import Align, Canvas, around

_FIGURES = 150  # the width beside the graph
_MOST_LINES = 4
_MOST_DOTS = 50
_SUPERSAMPLE = 2
_RULE = "#ffffff1c"
_SHADE = "#f0c96a28"
_NOTHING = "Play a rated game, and your rating’s history is drawn here."


def draw_rating(canvas: Canvas, rating: Rating, rect: FRect) -> None:
    canvas.box(rect, theme.WELL)
    x = rect.x + _FIGURES / 2
    canvas.text("Your rating", theme.LABEL, (x, rect.centery - 42), Align.CENTRE)
    canvas.text(str(rating.points), theme.NUMBER.sized(40), (x, rect.centery - 4), Align.CENTRE)
    plot = FRect(rect.x + _FIGURES + 40, rect.y + 16, rect.w - _FIGURES - 60, rect.h - 32)
    if not rating.history:
        canvas.text(_NOTHING, theme.NOTE, plot.center, Align.CENTRE)
        return
    values = (rating.history[0].before, *(each.after for each in rating.history))
    facts = f"Best {max(values)}", f"{len(rating.history)} game" + "s" * (len(values) > 2)
    for row, fact in enumerate(facts):
        canvas.text(fact, theme.NOTE, (x, rect.centery + 30 + 19 * row), Align.CENTRE)
    _draw_plot(canvas, rating, values, plot)


def _draw_plot(canvas: Canvas, rating: Rating, values: tuple[int, ...], plot: FRect) -> None:
    low = min(values) // POINTS_A_RANK * POINTS_A_RANK
    step = POINTS_A_RANK * max(1, math.ceil((max(values) - low) / POINTS_A_RANK / _MOST_LINES))
    span = step * max(1, math.ceil((max(values) - low) / step))
    for mark in range(0, span + 1, step):
        y = plot.bottom - plot.h * mark / span
        canvas.box(FRect(plot.x, y, plot.w, 1), _RULE, radius=0)
        canvas.text(str(low + mark), theme.NOTE, (plot.x - 10, y), Align.RIGHT)
    shares = [(n / (len(values) - 1), 1 - (value - low) / span) for n, value in enumerate(values)]
    size = canvas.pixels(plot.w), canvas.pixels(plot.h)
    curve = canvas.cached(("rating", values, size), lambda: _curve(shares, size, canvas.scale))
    canvas.stamp(curve, plot.center)
    if len(rating.history) <= _MOST_DOTS:
        for change, (across, down) in zip(rating.history, shares[1:], strict=True):
            dot = around((plot.x + plot.w * across, plot.y + plot.h * down), 9)
            canvas.box(dot, theme.GOOD if change.game.won else theme.BAD, theme.NIGHT, radius=4)


def _curve(shares: list[theme.Point], size: pictures.Size, scale: float) -> Surface:
    large = pictures.blank((size[0] * _SUPERSAMPLE, size[1] * _SUPERSAMPLE))
    large.fill((*pygame.Color(theme.GOLD)[:3], 0))
    points = [(across * large.width, down * large.height) for across, down in shares]
    pygame.draw.polygon(large, _SHADE, [*points, large.size, (0, large.height)])
    for start, end in pairwise(points):
        pygame.draw.line(large, theme.GOLD, start, end, round(2.5 * scale * _SUPERSAMPLE))
    return pygame.transform.smoothscale(large, size)
