"""`saga` with no command: opens the window."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.crash import report
from saves.home import home

# The game is imported late, so that `--help` and wrong flags are answered without loading it.
if TYPE_CHECKING:
    from game.match.record import AnyMatch
    from game.scenes.client import Client


def run(arguments: argparse.Namespace) -> int:
    return launch()


@contextmanager
def first_frame(
    folder: Path, match: "AnyMatch | None" = None, *, unseen: bool = False
) -> Iterator["Client"]:
    """All that a player waits for at start-up."""
    from game.ui import memory

    with memory.importing():
        from game.ui.drawing import backdrop

        if not match:
            backdrop.read_panorama_ahead()

        from game.profile.storage import Storage
        from game.scenes.client import Client
        from game.scenes.menu.main_menu import MainMenu
        from game.scenes.menu.opening import open_match
        from game.ui.window import Window

    with Client(Window(unseen=unseen), Storage(folder)) as client:
        client.stack.push(MainMenu(client))
        if match:
            open_match(client, match)
        client.frame([], 0)
        yield client


def launch(match: "AnyMatch | None" = None) -> int:
    """Opens the menu, or a match on top of it."""
    with first_frame(home(), match) as client:
        from game.scenes.menu.mishap import Mishap
        from game.scenes.teaching.welcome import Welcome

        if not match and client.storage.preferences.is_known and not client.settings.welcomed:
            client.stack.push(Welcome(client))
        client.thinker.start()  # now, since it cannot once the executable has been moved
        client.start_sound()
        client.devices.pads.start()  # only now, since looking for them takes a while
        while True:
            try:
                client.run()
                return 0
            except Exception as error:
                if len(client.stack) < 2 or isinstance(client.stack.top, Mishap):
                    raise  # the menu itself is broken, so there is nothing to fall back on
                client.thinker.cancel()
                client.stack.home(Mishap(client, report(error)))
