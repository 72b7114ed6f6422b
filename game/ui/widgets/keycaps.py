"""The ring round the focus, and the keys or buttons to press, shown on what they press."""

from collections.abc import Sequence

from pygame import FRect

from game.ui import theme
from game.ui.drawing import text
from game.ui.drawing.canvas import Align, Canvas, around
from game.ui.input.cursor import Spot
from game.ui.input.devices import Devices
from game.ui.input.inputs import Command
from game.ui.theme import Point

_FACE_BUTTONS = {"A": "#7fd67f", "B": "#ff8f80", "X": "#86b8ff", "Y": "#ffd966"}
_STYLE = theme.SMALL_STRONG.coloured(theme.NIGHT)
_HEIGHT = 18
_WIDE = 190  # a narrower thing has no room beside its words


def _cap(name: str, at: Point) -> FRect:
    return around(at, max(_HEIGHT, round(text.width(name, _STYLE)) + 8), _HEIGHT).clamp(theme.STAGE)


def _perch(name: str, rect: FRect, others: Sequence[FRect]) -> Point:
    """Under it, or on another edge if there it might be read as a neighbour's."""
    clear = [each for each in others if not each.colliderect(rect.inflate(-8, -8))]
    under = rect.centerx, rect.bottom + 2
    beside = rect.right + 6, rect.centery
    edges = [under, rect.midright, rect.midleft] if rect.w > _WIDE else [under, beside]
    # One that the screen's edge pushed back would hide the thing.
    edges = [at for at in edges if at == under or _cap(name, at).right < theme.STAGE.right]
    return next((at for at in edges if _cap(name, at).inflate(8, 8).collidelist(clear) < 0), under)


def draw_cap(canvas: Canvas, name: str, at: Point, *, on_gamepad: bool) -> None:
    cap = _cap(name, at)
    fill = _FACE_BUTTONS.get(name, theme.CREAM) if on_gamepad else theme.CREAM
    canvas.box(cap.inflate(3, 3), fill, theme.NIGHT, radius=10 if on_gamepad else 5, line=1.5)
    canvas.text(name, _STYLE, cap.center, Align.CENTRE)


def draw_focus(canvas: Canvas, focus: Spot, spots: Sequence[Spot], devices: Devices) -> None:
    ring = FRect(focus.ring or focus.rect).inflate(6, 6)
    canvas.box(ring.inflate(4, 4), None, theme.NIGHT, radius=11, line=7)
    canvas.box(ring, None, theme.FOCUS, radius=9, line=3)
    caps = [(each.shortcut, each, each.rect) for each in spots if each.shortcut and each != focus]
    if not focus.is_inert:
        caps.append((Command.CONFIRM, focus, ring))
    for command, spot, rect in caps:
        if name := devices.name(command):
            others = [each.rect for each in spots if each != spot]
            draw_cap(canvas, name, _perch(name, rect, others), on_gamepad=devices.on_gamepad)
