"""Each game's screens by name, and opening a match or a lesson on them."""

from pathlib import Path

from game.match import record
from game.match.record import AnyMatch
from game.scenes.client import Client
from game.scenes.play.screens import Screens
from game.scenes.saga.screens import SagaScreens
from game.scenes.spellsaga.screens import SpellScreens
from saves.errors import SaveError
from saves.timeout import BETWEEN_FRAMES

SCREENS: dict[str, Screens] = {each.kind.name: each for each in (SagaScreens(), SpellScreens())}


def open_match(client: Client, match: AnyMatch) -> None:
    SCREENS[match.engine.name].open(client, match)


def open_lesson(client: Client, game: str) -> None:
    SCREENS[game].teach(client, SCREENS[game].kind.first_lesson())


def open_file(client: Client, path: Path) -> None:
    try:
        match = record.load(path, BETWEEN_FRAMES)
    except SaveError as error:
        client.say(str(error))
    else:
        open_match(client, match)
