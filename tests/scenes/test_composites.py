"""A kept picture goes stale if its key leaves out something that it shows."""

import pytest

from game.drive.players.spellsaga import SpellPlayer
from game.drive.spell_stages import crowded
from game.drive.stages import staged
from game.opponents.spellsaga.levels import think
from game.scenes.saga.table.scene import open_table
from game.scenes.spellsaga.map.scene import open_map
from game.ui.drawing.canvas import Canvas
from tests.tables import random_game


@pytest.fixture
def paintings(monkeypatch):
    """Paints every composite afresh, and notes each list of parts that a key has stood for."""
    found, parts, cached = {}, [], Canvas.cached

    def note(canvas, key, make):
        parts.append(key)
        return cached(canvas, key, make)

    def repaint(canvas, key, rect, paint):
        first = len(parts)
        paint()
        found.setdefault((key, rect.size), set()).add(tuple(parts[first:]))

    monkeypatch.setattr(Canvas, "cached", note)
    monkeypatch.setattr(Canvas, "composite", repaint)
    return found


def ambiguous(paintings):
    assert len(paintings) > 15
    return [key for key, looks in paintings.items() if len(looks) > 1]


def test_each_key_of_the_table_stands_for_one_picture(driver, paintings):
    for state, *_ in list(random_game(2, 3, "random"))[:-1:3]:
        open_table(driver.client, staged(state, [None] * 3))
        driver.client.stack.top.draw(driver.client.window.canvas)
    assert ambiguous(paintings) == []


def test_each_key_of_the_map_and_of_a_battle_stands_for_one_picture(driver, paintings):
    open_map(driver.client, crowded(in_battle=True))
    player = SpellPlayer(driver)
    for _ in range(30):
        player.perform(think(player.view, "greedy").action)
        if not player.await_decision():
            break
    assert ambiguous(paintings) == []
