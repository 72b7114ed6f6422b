"""The settings, on their own and inside the pause screen."""

from collections.abc import Callable

from pygame import FRect

from game.match.settings import Speed
from game.scenes.client import Client
from game.scenes.menu.dialog import Dialog
from game.ui import theme
from game.ui.canvas import Canvas, around
from game.ui.widgets import Button, Controls, choices

_WIDTH = 460
_ROW = 68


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
        super().__init__(client, title, _WIDTH, 326 + 54 * len(above))
        x, top = self.rect.centerx, self.rect.y + 118
        self._speed = FRect(self.rect.x + 40, top + 54 * len(above) + 6, _WIDTH - 80, 34)
        self._screen = self._speed.move(0, _ROW)
        leave_name, on_leave = leave or ("Done", client.stack.pop)
        self.controls = Controls(
            *(
                Button(name, around((x, top + 54 * row), _WIDTH - 80, 44), act, primary=not row)
                for row, (name, act) in enumerate(above.items())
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
            Button(leave_name, around((x, self.rect.bottom - 52), _WIDTH - 80, 44), on_leave),
        )

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.text("Animation speed", theme.LABEL, (self._speed.x, self._speed.y - 14))
        canvas.text("Display (F11)", theme.LABEL, (self._screen.x, self._screen.y - 14))


class Pause(Options):
    def __init__(self, client: Client, show_help: Callable[[], None]) -> None:
        above = {"Resume": client.stack.pop, "How to play": show_help}
        super().__init__(client, "Paused", above, ("Main menu", client.stack.home))
