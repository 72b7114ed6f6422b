from functools import cache

import pytest

from game.drive.driver import at_the_menu
from game.drive.players.saga import SagaPlayer
from game.drive.stages import staged
from game.profile.settings import Speed
from game.saga.state import State
from game.scenes.saga.table.scene import open_table
from game.ui.drawing import pictures

_load_once = cache(pictures.load)


@pytest.fixture
def driver(home, monkeypatch):
    # Decoding the menu's backdrops for every test would take a fifth of the suite's time.
    monkeypatch.setattr(pictures, "load", _load_once)
    with at_the_menu(home, (1280, 720)) as hands:
        hands.client.set_speed(Speed.INSTANT)
        yield hands


@pytest.fixture
def sit(driver):
    """Opens a match, or a position with these levels, and waits for a human's turn."""

    def sit_down(game, levels=None):
        if isinstance(game, State):
            game = staged(game, levels or [None] * game.players)
        open_table(driver.client, game)
        player = SagaPlayer(driver)
        player.await_turn()
        return player

    return sit_down
