"""`saga` with no command: opens the window."""

import argparse

from game.cli.crash import report
from game.match.record import AnyMatch
from game.profile.storage import Storage
from saves.home import home


def run(arguments: argparse.Namespace) -> int:
    return launch()


def launch(match: AnyMatch | None = None) -> int:
    """Opens the menu, or a match on top of it."""
    # Imported late, so that `--help` and wrong flags are answered without loading pygame.
    from game.scenes.client import Client
    from game.scenes.menu.main_menu import MainMenu
    from game.scenes.menu.mishap import Mishap
    from game.scenes.menu.opening import open_match
    from game.scenes.teaching.welcome import Welcome
    from game.ui.window import Window

    with Client(Window(), Storage(home())) as client:
        client.stack.push(MainMenu(client))
        if match:
            open_match(client, match)
        elif client.storage.preferences.is_known and not client.settings.welcomed:
            client.stack.push(Welcome(client))
        client.frame([], 0)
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
