"""The menu inside a game."""

from collections.abc import Callable

from game.match.record import AnyMatch
from game.scenes.client import Client
from game.scenes.menu.naming import ask_to_save
from game.scenes.menu.options import Options


class Pause(Options):
    def __init__(self, client: Client, match: AnyMatch, show_help: Callable[[], None]) -> None:
        above = {
            "Resume": client.stack.pop,
            "Save game": lambda: ask_to_save(client, match),
            "How to play": show_help,
        }
        super().__init__(client, "Paused", above, ("Main menu", client.stack.home))
