"""The hint's panel: the advised action and its reason, laid clear of what it points at."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.core.words import capitalised
from game.opponents.spellsaga.reasons.claims import Hint
from game.opponents.spellsaga.reasons.words import why
from game.scenes.teaching.slip import least_hiding
from game.spellsaga.rules.secrecy import View
from game.spellsaga.text import prompts
from game.spellsaga.text.advice import advice
from game.ui import theme
from game.ui.drawing import text
from game.ui.drawing.canvas import Canvas

_WIDTHS = (340, 460, 620)  # a longer hint gets a wider panel, so that it stays low
_MOST_LINES = 4
_PAD = 14
_GAP = 4
_FILL = "#0d0a14f0"


class HintPanel:
    """It takes no input, so whatever lies under it can still be clicked."""

    def __init__(self, view: View, hint: Hint, text_size: float) -> None:
        self.key = hint, text_size
        self.title, self.reason = capitalised(advice(view, hint.action)), why(view, hint)
        if view.state.choice:  # the prompt line makes way for the panel
            self.reason = f"{prompts.prompt(view)} {self.reason}"
        self._heading = theme.STRONG.times(text_size).coloured(theme.HINT)
        self._body = theme.BODY.sized(15).times(text_size)
        self._marked: Sequence[FRect] | None = None
        for width in (each * text_size for each in _WIDTHS):
            if len(text.wrap(self.reason, self._body, width)) <= _MOST_LINES:
                break
        height = text.height(self.title, self._heading, width) + _GAP
        height += text.height(self.reason, self._body, width)
        self.rect = FRect(0, 0, round(width + 2 * _PAD), round(height + 2 * _PAD))

    def lay(self, marked: Sequence[FRect], scenery: Callable[[], list[FRect]]) -> None:
        """It moves only when it must, so that it does not follow a figure's breathing."""
        is_new = self._marked is None or len(marked) != len(self._marked)
        if is_new or self.rect.collidelist(marked) >= 0:
            self.rect, self._marked = least_hiding(self.rect.size, marked, scenery()), marked

    def draw(self, canvas: Canvas) -> None:
        column = self.rect.inflate(-2 * _PAD, -2 * _PAD)
        canvas.halo(self.rect.move(0, 4), "#000000d0", 14)
        canvas.box(self.rect, _FILL, theme.HINT, radius=10, line=2)
        column.y = canvas.paragraph(self.title, self._heading, column) + _GAP
        canvas.paragraph(self.reason, self._body, column)
