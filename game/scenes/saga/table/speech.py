"""What the rivals say when a land falls, and the bubble in which a lone rival says it."""

from collections.abc import Sequence
from typing import NamedTuple

from game.match.match import Seat
from game.match.rivals import rival_of
from game.saga.events import Conquered
from game.scenes.saga.table import layout
from game.ui import theme
from game.ui.drawing import text
from game.ui.drawing.canvas import Align, Canvas, around
from game.ui.motion.tween import Tween

_SECONDS = 5.0
_SPOKEN = theme.Style(theme.Face.ITALIC, 16, theme.INK)
_PAPER = "#f3e6c2"
_PAD = 14


class Remark(NamedTuple):
    seat: int
    line: str


class Voices:
    """Each rival says all their lines for an occasion before repeating one."""

    def __init__(self, seats: Sequence[Seat]) -> None:
        self._seats = seats
        self._next: dict[tuple[str, ...], int] = {}

    def remark(self, event: Conquered) -> Remark | None:
        """The conqueror's, or else the loser's."""
        if rival := rival_of(self._seats[event.seat].level):
            return Remark(event.seat, self._pick(rival.conquest, event))
        if event.loser is not None and (rival := rival_of(self._seats[event.loser].level)):
            return Remark(event.loser, self._pick(rival.loss, event))
        return None

    def _pick(self, lines: tuple[str, ...], event: Conquered) -> str:
        index = self._next.get(lines, event.land.slot)  # so that games open on different lines
        self._next[lines] = index + 1
        return lines[index % len(lines)]


class Bubble:
    """Beside the rival's face. It keeps real time, so it can be read at any animation speed."""

    def __init__(self) -> None:
        self.line = ""
        self._tween = Tween(0)

    @property
    def is_showing(self) -> bool:
        return not self._tween.done

    def say(self, line: str) -> None:
        self.line, self._tween = line, Tween(_SECONDS)

    def hush(self) -> None:
        self._tween.finish()

    def update(self, seconds: float) -> None:
        self._tween.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        if not self.is_showing:
            return
        room, alpha = layout.SPEECH, self._tween.visibility(0.25)
        lines = text.wrap(self.line, _SPOKEN, room.w - 2 * _PAD)
        width = max(text.width(line, _SPOKEN) for line in lines) + 2 * _PAD
        bubble = around((room.right - width / 2, room.centery), width, 16 + 18 * len(lines))
        for gap, size in ((7, 9), (17, 5)):
            dot = around((room.right + gap, room.centery + 4), size)
            canvas.box(dot, _PAPER, radius=size / 2, alpha=alpha)
        canvas.box(bubble, _PAPER, theme.OLD_GOLD, radius=14, alpha=alpha)
        for row, line in enumerate(lines):
            at = bubble.centerx, bubble.y + 17 + 18 * row
            canvas.text(line, _SPOKEN, at, Align.CENTRE, alpha=alpha)
