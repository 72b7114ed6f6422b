"""The settings."""

from collections.abc import Mapping
from functools import partial

from pygame import FRect

from game.profile.settings import Speed, Telling, TextSize
from game.scenes.client import Client
from game.scenes.menu.bindings import Bindings
from game.scenes.menu.dialog import Dialog
from game.ui import theme
from game.ui.drawing.canvas import Align, Canvas
from game.ui.input.inputs import Command, Hover, Input, Release
from game.ui.sound.sounds import Sound
from game.ui.widgets.controls import Button, Controls, choices
from game.ui.widgets.slider import Slider

_FIRST = FRect(112, 134, 430, 29)
_ROW = 55
_KEYS = FRect(596, 144, 572, 400)
_VOLUMES = {"Effects": "volume", "Music": "music"}
_CHOICES: dict[str, tuple[str, Mapping[str, object]]] = {
    "Display": ("fullscreen", {"Window": False, "Fullscreen": True}),
    "Animation speed": ("speed", {speed.title(): speed for speed in Speed}),
    "Motion": ("reduced_motion", {"Full": False, "Reduced": True}),
    "Text size": ("text_size", {size.title(): size for size in TextSize}),
    "Lands that can be taken": ("marks_threats", {"Marked": True, "Unmarked": False}),
    "Explain new terms": ("explains", {"Explain": True, "Never": False}),
    "Spell Saga's story": ("telling", {telling.title(): telling for telling in Telling}),
}
_LABELS = [*_VOLUMES, *_CHOICES]


def _row(label: str) -> FRect:
    return _FIRST.move(0, _ROW * _LABELS.index(label))


class Options(Dialog):
    def __init__(self, client: Client) -> None:
        super().__init__(client, "Settings", 1140, 668)
        self._bindings = Bindings(client, _KEYS)
        self.controls = Controls(
            *(
                Slider(
                    label, _row(label), partial(self._value, key), partial(self._set_volume, key)
                )
                for label, key in _VOLUMES.items()
            ),
            *(button for label in _CHOICES for button in self._choices(label)),
            *self._bindings.widgets(),
            Button("Done", FRect(520, 622, 240, 44), client.stack.pop, shortcut=Command.BACK),
        )

    def _setting(self, key: str) -> object:
        return getattr(self.client.settings, key)

    def _value(self, key: str) -> float:
        return float(getattr(self.client.settings, key))

    def _choices(self, label: str) -> list[Button]:
        client, row, (key, options) = self.client, _row(label), _CHOICES[label]
        more = []
        if key == "explains":
            row.w -= 145
            again = partial(client.change, explains=True, explained=())
            place = FRect(row.right + 4, row.y, 141, row.h)
            more = [
                Button("Start afresh", place, again, enabled=lambda: any(client.settings.explained))
            ]
        elif key == "telling":
            row.w -= 145
            place, again = FRect(row.right + 4, row.y, 141, row.h), partial(client.change, seen=())
            more = [Button("See again", place, again, enabled=lambda: any(client.settings.seen))]
        current = partial(self._setting, key)
        return choices(row, options, current, lambda value: client.change(**{key: value})) + more

    def _set_volume(self, key: str, volume: float) -> None:
        self.client.change(**{key: volume})
        if key == "volume":
            self.client.audio.play(Sound.LAND)

    def pause(self) -> None:
        self._bindings.cancel()

    def handle(self, given: Input) -> None:
        if not isinstance(given, Hover | Release) and self._bindings.cancel():
            return
        super().handle(given)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for label in _LABELS:
            canvas.text(label, theme.LABEL, (_FIRST.x, _row(label).y - 12))
        for label, key in _VOLUMES.items():
            volume, y = self._value(key), _row(label).y - 12
            canvas.text(f"{volume:.0%}", theme.STRONG, (_FIRST.right, y), Align.RIGHT)
            if volume and not self.client.audio.works:
                canvas.text("No sound device", theme.NOTE, (_FIRST.centerx, y), Align.CENTRE)
        sample = theme.BODY.times(self.client.text_size).coloured(theme.MUTED)
        at = _FIRST.right, _row("Text size").y - 13
        canvas.text("Of the table, cards and tips", sample, at, Align.RIGHT)
        self._bindings.draw(canvas)
