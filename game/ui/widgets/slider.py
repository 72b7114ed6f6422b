"""A knob on a track."""

from collections.abc import Callable
from dataclasses import dataclass, field

from pygame import FRect

from game.ui import theme
from game.ui.drawing.canvas import Canvas, around
from game.ui.input.cursor import Spot
from game.ui.input.inputs import Command, Input
from game.ui.motion.tween import clamp
from game.ui.theme import Point
from game.ui.widgets.controls import Widget

_KNOB = 22
_KEYS: dict[Input, int] = {Command.LEFT: -1, Command.RIGHT: 1}


@dataclass(eq=False)
class Slider(Widget):
    """From 0 to 1. With the focus, left and right move it, and Enter turns it off and back on."""

    value: Callable[[], float]
    on_change: Callable[[float], None]
    notches: int = 20
    _before_off: float = field(default=0.5, init=False)

    holds_keys = True

    @property
    def track(self) -> FRect:
        return around(self.rect.center, self.rect.w - _KNOB, 8)

    @property
    def spot(self) -> Spot:
        return super().spot._replace(slides=True)

    def activate(self) -> None:
        if value := self.value():
            self._before_off = value
        self._move(0 if value else self._before_off)

    def drag(self, at: Point) -> bool:
        self._move((at[0] - self.track.x) / self.track.w)
        return True

    def edit(self, given: Input) -> bool:
        way = _KEYS.get(given, 0)
        if way:
            self._move(self.value() + way / self.notches)
        return bool(way)

    def _move(self, share: float) -> None:
        notch = round(clamp(share) * self.notches) / self.notches
        if notch != self.value():
            self.on_change(notch)

    def draw(self, canvas: Canvas, lit: bool, focused: bool) -> None:
        track = self.track
        x = track.x + track.w * self.value()
        groove = track.inflate(_KNOB, 2)
        canvas.box(groove, theme.NIGHT, theme.OLD_GOLD, radius=5)
        canvas.box(
            FRect(groove.topleft, (round((x - groove.x) / 4) * 4, groove.h)), theme.GOLD, radius=5
        )
        knob = around((x, track.centery), _KNOB)
        if lit:
            canvas.picture("ui/glow", around(knob.center, 3 * _KNOB), theme.GOLD, 0.8)
        canvas.box(knob, theme.CREAM, theme.OLD_GOLD, radius=_KNOB / 2, line=2)
