"""Opens a match or a lesson of either game."""

from pathlib import Path

from game.match import record
from game.match.lesson import Lesson
from game.match.record import AnyMatch
from game.saga.engine import SAGA
from game.scenes.client import Client
from game.scenes.saga.results import Onward
from game.scenes.saga.setup import SetupScene
from game.scenes.saga.table.scene import TableScene, open_table
from game.scenes.spellsaga.map.scene import open_map, open_map_lesson
from saves.errors import SaveError
from saves.timeout import BETWEEN_FRAMES


def open_match(client: Client, match: AnyMatch) -> None:
    (open_table if match.engine is SAGA else open_map)(client, match)


def open_lesson(client: Client, game: str) -> None:
    lesson = Lesson(game)
    if game == SAGA.name:
        onward = Onward("Play a whole game", lambda: client.stack.home(SetupScene(client)))
        client.stack.home(TableScene(client, lesson.match, lesson, onward))
    else:
        open_map_lesson(client, lesson)


def open_file(client: Client, path: Path) -> None:
    try:
        match = record.load(path, BETWEEN_FRAMES)
    except SaveError as error:
        client.say(str(error))
    else:
        open_match(client, match)
