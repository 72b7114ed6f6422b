"""The settings, on their own and inside the pause screen."""

from collections.abc import Callable

from pygame import FRect

from game.match.settings import Speed
from game.scenes.client import Client
from game.scenes.menu.dialog import Dialog
from game.ui import theme
from game.ui.canvas import Align, Canvas, around
from game.ui.slider import Slider
from game.ui.sounds import Sound
from game.ui.widgets import Button, Controls, choices

_WIDTH = 460
_ROW = 68


def _places(count: int) -> list[FRect]:
    """For the buttons above: two abreast, after a wide one if their number is odd."""
    wide, half = count % 2, (_WIDTH - 90) / 2
    cells = (divmod(index, 2) for index in range(2 * wide, count + wide))
    pairs = [FRect((half + 10) * column, 54 * row, half, 44) for row, column in cells]
    return [FRect(0, 0, _WIDTH - 80, 44)] * wide + pairs


class Options(Dialog):
    """`above` are further buttons, which stand over the settings."""

    def __init__(
        self,
        client: Client,
        title: str = "Settings",
        above: dict[str, Callable[[], None]] | None = None,
        leave: tuple[str, Callable[[], None]] | None = None,
    ) -> None:
        above = above or {}
        places = _places(len(above))
        depth = max((place.bottom + 10 for place in places), default=0)
        super().__init__(client, title, _WIDTH, 326 + _ROW + depth)
        x, top = self.rect.centerx, self.rect.y + 118
        self._speed = FRect(self.rect.x + 40, top + depth + 6, _WIDTH - 80, 34)
        self._screen = self._speed.move(0, _ROW)
        self._volume = self._screen.move(0, _ROW)
        leave_name, on_leave = leave or ("Done", client.stack.pop)
        self.controls = Controls(
            *(
                Button(name, places[index].move(self._speed.x, top - 22), act, primary=not index)
                for index, (name, act) in enumerate(above.items())
            ),
            *choices(
                self._speed,
                {speed.title(): speed for speed in Speed},
                lambda: client.storage.settings.speed,
                client.set_speed,
            ),
            *choices(
                self._screen,
                {"Window": False, "Fullscreen": True},
                lambda: client.storage.settings.fullscreen,
                client.set_fullscreen,
            ),
            Slider("Volume", self._volume, lambda: client.audio.volume, self._set_volume),
            Button(leave_name, around((x, self.rect.bottom - 52), _WIDTH - 80, 44), on_leave),
        )

    def _set_volume(self, volume: float) -> None:
        self.client.set_volume(volume)
        self.client.audio.play(Sound.LAND)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.text("Animation speed", theme.LABEL, (self._speed.x, self._speed.y - 14))
        canvas.text("Display (F11)", theme.LABEL, (self._screen.x, self._screen.y - 14))
        audio, y = self.client.audio, self._volume.y - 14
        canvas.text("Volume", theme.LABEL, (self._volume.x, y))
        canvas.text(f"{audio.volume:.0%}", theme.STRONG, (self._volume.right, y), Align.RIGHT)
        if audio.volume and not audio.works:
            canvas.text("No sound device", theme.NOTE, (self._volume.centerx, y), Align.CENTRE)
