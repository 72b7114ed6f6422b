"""Opens a match of either game."""

from pathlib import Path

from game.match import record
from game.match.record import AnyMatch
from game.saga.engine import SAGA
from game.scenes.client import Client
from game.scenes.saga.table.scene import open_table
from game.scenes.spellsaga.map.scene import open_map
from saves.errors import SaveError


def open_match(client: Client, match: AnyMatch) -> None:
    (open_table if match.engine is SAGA else open_map)(client, match)


def open_file(client: Client, path: Path) -> None:
    try:
        match = record.load(path)
    except SaveError as error:
        client.say(str(error))
    else:
        open_match(client, match)
