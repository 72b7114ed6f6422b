"""A long text in a pane that scrolls."""

from collections.abc import Iterable, Sequence

from pygame import FRect

from game.ui import theme
from game.ui.drawing import text
from game.ui.drawing.canvas import Canvas
from game.ui.input.inputs import Command, Input
from game.ui.motion.tween import clamp
from game.ui.theme import Point, Style
from game.ui.widgets.controls import Widget

_MARGIN = 24
_BAR = 44  # the breadth at the right that answers to the pointer
_SHORTEST_THUMB = 36


class Document(Widget):
    """With the focus, up and down move it by a line, and left, right and Enter by a page."""

    holds_keys = True

    def __init__(
        self, name: str, rect: FRect, paragraphs: Iterable[Sequence[str]], style: Style
    ) -> None:
        super().__init__(name, rect)
        self._style = style
        self.lines: list[str] = []
        for paragraph in paragraphs:
            self.lines += [""] * bool(self.lines)
            for line in paragraph:
                self.lines += text.wrap(line, style, rect.w - _MARGIN - _BAR)
        self.top = 0
        self._is_held = False
        self._rows = int((rect.h - _MARGIN) / style.leading)
        self._last_top = max(0, len(self.lines) - self._rows)
        self._track = FRect(rect.right - 22, rect.y + 14, 8, rect.h - 28)

    @property
    def shown(self) -> list[str]:
        return self.lines[self.top : self.top + self._rows]

    @property
    def scrolls(self) -> bool:
        return self._last_top > 0

    @property
    def thumb(self) -> FRect:
        track = self._track
        length = max(_SHORTEST_THUMB, track.h * self._rows / (self._rows + self._last_top))
        share = self.top / (self._last_top or 1)
        return FRect(track.x, track.y + (track.h - length) * share, track.w, length)

    def scroll(self, lines: int) -> bool:
        """Returns whether it moved."""
        before, self.top = self.top, int(clamp(self.top + lines, 0, self._last_top))
        return self.top != before

    def activate(self) -> None:
        self.scroll(self._rows - 1)

    def edit(self, given: Input) -> bool:
        page = self._rows - 1
        steps: dict[Input, int] = {
            Command.UP: -1,
            Command.DOWN: 1,
            Command.LEFT: -page,
            Command.RIGHT: page,
        }
        # Only down leads out of it, and only at its end.
        return given in steps and (self.scroll(steps[given]) or given is not Command.DOWN)

    def let_go(self) -> None:
        """Of the bar, which follows the pointer even when that strays to one side."""
        self._is_held = False

    def drag(self, at: Point) -> bool:
        self._is_held |= self.scrolls and at[0] > self.rect.right - _BAR
        if self._is_held:
            length = self.thumb.h
            share = (at[1] - self._track.y - length / 2) / (self._track.h - length)
            self.top = round(clamp(share) * self._last_top)
        return True

    def draw(self, canvas: Canvas, lit: bool, focused: bool) -> None:
        canvas.box(self.rect, theme.WELL, "#3a3148", radius=10)
        leading = self._style.leading
        first = self.rect.centery - leading * (self._rows - 1) / 2
        for row, line in enumerate(self.shown):
            if line:
                canvas.text(line, self._style, (self.rect.x + _MARGIN, first + leading * row))
        if self.scrolls:
            canvas.box(self._track, "#3a3148", radius=4)
            canvas.box(self.thumb, theme.GOLD, radius=4)
