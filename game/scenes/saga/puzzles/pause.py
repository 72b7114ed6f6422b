"""The menu inside a puzzle, which has nothing to save."""

from collections.abc import Callable

from game.scenes.client import Client
from game.scenes.menu.dialog import Dialog
from game.scenes.menu.options import Options
from game.ui.drawing.canvas import around
from game.ui.input.inputs import Command
from game.ui.widgets.controls import Button, Controls


class TrialPause(Dialog):
    def __init__(self, client: Client, start_again: Callable[[], None]) -> None:
        stack = client.stack

        def restart() -> None:
            stack.pop()
            start_again()

        acts: list[tuple[str, Callable[[], None], Command | None]] = [
            ("Resume", stack.pop, None),
            ("Start again", restart, None),
            ("Rules", lambda: stack.handle(Command.HELP), Command.HELP),
            ("Settings", lambda: stack.push(Options(client)), None),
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
