"""Passages that do not stop play: one at a time, where they hide the least."""

from collections import deque
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

import pygame
from pygame import FRect, Vector2

from game.scenes.spellsaga.cards import faces
from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.faces import Card
from game.ui import theme
from game.ui.drawing import text
from game.ui.drawing.canvas import PARCHMENT, Canvas, around
from game.ui.motion.tween import Tween, clamp
from game.ui.theme import Point

_ROOM = FRect(10, 110, 1260, 440)  # between the bar and prompt above, and the hand below
_USUAL = theme.STAGE.centerx, 140
_WIDTH, _MARGIN, _TOKEN = 350, 16, 52
_GRID = 30
_COST_OF_A_STEP = 14  # a stage unit further from its place is as bad as hiding so many square ones
_MOST_WAITING = 4
_LETTERS_A_SECOND = 16
_TAIL, _PAPER = 30, "#e9d7a9"


class Line(NamedTuple):
    deck: Deck
    words: str
    about: Card | None = None  # whose portrait it has
    speaker: str | None = None  # their card in play, if the words are their own


class Lines:
    def __init__(self) -> None:
        self._waiting: deque[Line] = deque(maxlen=_MOST_WAITING)  # the journal keeps the rest
        self.showing: Line | None = None
        self._time = Tween(0)
        self._placed: tuple[Hashable, FRect] | None = None

    @property
    def busy(self) -> bool:
        return bool(self.showing or self._waiting)

    @property
    def rect(self) -> FRect | None:
        """Where the line that shows was last drawn."""
        return self._placed[1] if self._placed else None

    def add(self, line: Line) -> None:
        self._waiting.append(line)

    def update(self, seconds: float) -> None:
        """In real time, whatever the speed: reading takes as long."""
        self._time.update(seconds * (1.3 if len(self._waiting) > 1 else 1))
        if self._time.done:
            self.showing, self._placed = self._waiting.popleft() if self._waiting else None, None
            if self.showing:
                self._time = Tween(2.2 + len(self.showing.words) / _LETTERS_A_SECOND)

    def draw(
        self,
        canvas: Canvas,
        layout: Hashable,
        obstacles: Callable[[], Sequence[FRect]],
        area: Callable[[str], FRect | None],
        pointer: Point,
    ) -> None:
        """It looks for a better spot when `layout` changes, and thins under the pointer."""
        if not (line := self.showing):
            return
        style = theme.Style(theme.Face.ITALIC, 17, theme.INK).times(canvas.text_size)
        figure = area(line.speaker) if line.speaker else None
        size, key = _size(line, style), (layout, style)
        if self._placed is None or self._placed[0] != key:
            self._placed = key, clearest(size, figure, obstacles(), self.rect)
        rect = self._placed[1]
        alpha = self._time.visibility(0.3) * (0.25 if rect.collidepoint(pointer) else 1)
        canvas.halo(rect.move(0, 3), "#000000", 12, alpha * 0.7)
        if figure and alpha > 0.8:
            _draw_tail(canvas, rect, figure)
        _draw_slip(canvas, line, style, rect, alpha)


def _indent(line: Line) -> float:
    return _TOKEN + 10 if line.about else 0


def _room(style: theme.Style) -> float:
    return _WIDTH * style.size / 17


def _size(line: Line, style: theme.Style) -> Point:
    rows = text.wrap(_quoted(line), style, _room(style))
    name = [text.width(line.about.name, theme.LABEL)] if line.about and line.speaker else []
    width = max(*name, 0, *(text.width(row, style) for row in rows)) * 1.03  # small type runs wide
    height = max(len(rows) * style.leading + 22 * len(name), _TOKEN if line.about else 0)
    return round(width + _indent(line) + 2 * _MARGIN + 8), round(height + 2 * _MARGIN - 4)


def _quoted(line: Line) -> str:
    return f"“{line.words}”" if line.speaker else line.words


def clearest(
    size: Point, figure: FRect | None, obstacles: Sequence[FRect], old: FRect | None = None
) -> FRect:
    """Near the speaker's figure, or else near the top. It stays at `old` unless that is poor."""
    goal = Vector2((figure.centerx, figure.top - _TAIL - size[1] / 2) if figure else _USUAL)
    avoided = [*obstacles, *([figure.inflate(_TAIL, _TAIL)] * 3 if figure else [])]

    def cost(rect: FRect) -> float:
        hidden = (rect.clip(avoided[index]) for index in rect.collidelistall(avoided))
        return sum(each.w * each.h for each in hidden) + _COST_OF_A_STEP * goal.distance_to(
            rect.center
        )

    spots = [
        around((x, y), *size).clamp(_ROOM)
        for x in range(int(_ROOM.x + size[0] / 2), int(_ROOM.right - size[0] / 2) + _GRID, _GRID)
        for y in range(int(_ROOM.y + size[1] / 2), int(_ROOM.bottom - size[1] / 2) + _GRID, _GRID)
    ]
    best = min([around((goal.x, goal.y), *size).clamp(_ROOM), *spots], key=cost)
    is_good_enough = old and old.size == best.size and cost(old) < cost(best) + 3000
    return old if old and is_good_enough else best


def _draw_tail(canvas: Canvas, rect: FRect, figure: FRect) -> None:
    head, inner = Vector2(figure.centerx, figure.top + figure.h / 5), rect.inflate(-44, -36)
    root = Vector2(clamp(head.x, inner.left, inner.right), clamp(head.y, inner.top, inner.bottom))
    if (distance := root.distance_to(head)) > _TAIL:
        along = (head - root) / distance
        tip, side = root + along * min(distance - 10, 12 + _TAIL), along.rotate(90) * 15
        corners = [canvas.to_pixels((at.x, at.y)) for at in (root + side, tip, root - side)]
        pygame.draw.polygon(canvas.surface, _PAPER, corners)
        pygame.draw.aalines(canvas.surface, theme.FADED_INK, False, corners)


def _draw_slip(canvas: Canvas, line: Line, style: theme.Style, rect: FRect, alpha: float) -> None:
    canvas.skin(PARCHMENT, rect, alpha=alpha)
    column = FRect(rect.x + _MARGIN + 4 + _indent(line), 0, _room(style), 0)
    column.y = rect.centery - text.height(_quoted(line), style, column.w) / 2
    if line.about and alpha > 0.6:
        token = around((rect.x + _MARGIN + _TOKEN / 2, rect.centery), _TOKEN)
        faces.draw_token(canvas, line.deck, line.about, token)
    if line.about and line.speaker:
        name = theme.LABEL.coloured(theme.RED_INK)
        canvas.text(line.about.name, name, column.topleft, alpha=alpha)
        column.y += 11
    canvas.paragraph(_quoted(line), style, column, alpha=alpha)
