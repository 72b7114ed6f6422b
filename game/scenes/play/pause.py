"""The menu inside a game."""

from collections.abc import Callable, Mapping

from game.match.record import AnyMatch
from game.scenes.client import Client
from game.scenes.menu.dialog import Dialog
from game.scenes.menu.naming import ask_to_save
from game.scenes.menu.options import Options
from game.ui.drawing.canvas import around
from game.ui.input.inputs import Command
from game.ui.widgets.controls import Button, Controls


class Pause(Dialog):
    """With no `match`, there is nothing to save."""

    def __init__(
        self,
        client: Client,
        match: AnyMatch | None,
        ways_out: Mapping[str, Callable[[], None]] | None = None,
    ) -> None:
        stack = client.stack
        acts: list[tuple[str, Callable[[], None], Command | None]] = [
            ("Resume", stack.pop, None),
            *([("Save game", lambda: ask_to_save(client, match), None)] if match else []),
            ("Rules", lambda: stack.handle(Command.HELP), Command.HELP),
            ("Settings", lambda: stack.push(Options(client)), None),
            *((name, act, None) for name, act in (ways_out or {}).items()),
            ("Main menu", stack.home, None),
        ]
        super().__init__(client, "Paused", 400, 130 + 58 * len(acts))
        first = around((self.rect.centerx, self.rect.y + 124), 310, 46)
        self.controls = Controls(
            *(
                Button(name, first.move(0, 58 * row), act, primary=not row, shortcut=shortcut)
                for row, (name, act, shortcut) in enumerate(acts)
            )
        )
