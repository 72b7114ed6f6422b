"""The table of keys in the settings, where each can be changed."""

from functools import partial

from pygame import FRect

from game.scenes.client import Client
from game.ui import theme
from game.ui.drawing import text
from game.ui.drawing.canvas import Align, Canvas
from game.ui.input import gamepad, keys
from game.ui.input.inputs import Command
from game.ui.widgets import keycaps
from game.ui.widgets.controls import Button, Widget

_TITLES = {
    Command.CONFIRM: "Choose",
    Command.PROCEED: "End turn, fight",
    Command.BACK: "Back, pause",
    Command.HELP: "Rules",
    Command.EARLIER: "Scroll up",
    Command.LATER: "Scroll down",
}
_DOWN = 8
_ROW = 42
_KEY = 112, 34


def _title(command: Command) -> str:
    return _TITLES.get(command, command.title())


class Bindings:
    def __init__(self, client: Client, area: FRect) -> None:
        self._client, self._area = client, area
        self._asking: Command | None = None
        self._cells = {
            command: FRect(
                (
                    area.x + area.w * (index // _DOWN + 1) / 2 - _KEY[0],
                    area.y + _ROW * (index % _DOWN),
                ),
                _KEY,
            )
            for index, command in enumerate(keys.USUAL)
        }

    def widgets(self) -> list[Widget]:
        client, area = self._client, self._area
        reset = Button(
            "Usual keys",
            FRect(area.right - 150, area.y + _ROW * _DOWN + 4, 150, _KEY[1]),
            partial(client.change, keys={}),
            enabled=lambda: bool(client.settings.keys),
        )
        return [*map(self._button, self._cells), reset]

    def _button(self, command: Command) -> Button:
        def caption() -> str:
            name = (
                "Press a key"
                if self._asking is command
                else self._client.devices.keymap.name(command)
            )
            return text.shortened(name, theme.STRONG.sized(15), _KEY[0] - 12)

        return Button(
            f"Key for {command}",
            self._cells[command],
            partial(self._ask, command),
            caption=caption,
            chosen=lambda: self._asking is command,
        )

    def _ask(self, command: Command) -> None:
        self._asking = command
        self._client.devices.listener = partial(self._bind, command)

    def _bind(self, command: Command, chord: str) -> None:
        self.cancel()
        if chord != keys.USUAL[Command.BACK] or command is Command.BACK:
            self._client.change(keys=self._client.devices.keymap.rebound(command, chord))

    def cancel(self) -> bool:
        """Returns whether a key was being asked for."""
        was_asking, self._asking = self._asking is not None, None
        self._client.devices.listener = None
        return was_asking

    def draw(self, canvas: Canvas) -> None:
        area = self._area
        canvas.box(FRect(area.x - 22, area.y - 24, 1, 476), theme.OLD_GOLD, radius=0)
        canvas.text("Keys", theme.LABEL, (area.x, area.y - 14))
        for command, cell in self._cells.items():
            canvas.text(_title(command), theme.BODY, (cell.x - 12, cell.centery), Align.RIGHT)
        y = area.y + _ROW * _DOWN + 21
        advice = "Esc leaves it as it is." if self._asking else "Choose a key to change it."
        canvas.text(advice, theme.NOTE, (area.x, y))
        canvas.text("Gamepad", theme.LABEL, (area.x, y + 37))
        for index, (command, name) in enumerate(gamepad.NAMES.items()):
            row, column = divmod(index, 5)
            at = area.x + 20 + 116 * column, y + 64 + 26 * row
            keycaps.draw_cap(canvas, name, at, on_gamepad=True)
            canvas.text(_title(command).partition(",")[0], theme.NOTE, (at[0] + 25, at[1]))
