"""A kept picture goes stale if its key leaves out something that it shows; and it may wait."""

import pytest
from pygame import Color, FRect

from game.drive.players.spellsaga import SpellPlayer
from game.drive.spell_stages import crowded, full_hand
from game.drive.stages import staged
from game.opponents.spellsaga.levels import think
from game.profile.settings import MAGNIFICATION
from game.scenes.play.pause import Pause
from game.scenes.saga.table.scene import open_table
from game.scenes.spellsaga.board.popup import Entry, Popup
from game.scenes.spellsaga.hand import readable
from game.scenes.spellsaga.map.scene import open_map
from game.ui.drawing import allowance
from game.ui.drawing.canvas import Canvas
from game.ui.scene import Pace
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


def late_frame(client):
    """One that has no time to spare. Returns what it drew."""
    canvas = client.window.canvas
    with canvas.allowance.of(0):
        client.draw()
    return canvas.surface.get_buffer().raw


@pytest.fixture
def painted(driver, monkeypatch):
    """The cards whose faces are painted, on a still map, by a clock that stands."""
    driver.client.change(reduced_motion=True)
    open_map(driver.client, full_hand())
    driver.wait(0.5)
    found, paint = [], readable._Painter.paint
    monkeypatch.setattr(readable._Painter, "paint", lambda it: found.append(it.face) or paint(it))
    monkeypatch.setattr(allowance, "perf_counter", lambda: 0.0)
    return found


def enlarge_the_hand(client):
    client.change(text_size=max(MAGNIFICATION, key=MAGNIFICATION.get))
    client.stack.top.resume()


def open_a_menu(client):
    board = client.stack.top
    cards = [card for card in board.view.state.hand if board.view.deck[card].kind != "place"]
    entries = [Entry(card, print, card) for card in cards[:6]]
    board.controller.popup = Popup(board.view, "Choose.", entries)


@pytest.mark.parametrize("change", [enlarge_the_hand, open_a_menu])
def test_late_frames_paint_a_card_each_and_end_with_the_whole_picture(driver, painted, change):
    client = driver.client
    change(client)
    picture, counts = late_frame(client), [len(painted)]
    while client.window.canvas.allowance.is_behind:
        assert client.pace is Pace.BUSY and len(counts) < 40
        picture, counts = late_frame(client), [*counts, len(painted) - sum(counts)]
    assert max(counts) == 1 and sum(counts) >= 6
    client.draw()
    assert picture == client.window.canvas.surface.get_buffer().raw


def test_a_card_that_waits_to_be_painted_looks_as_it_did(driver):
    canvas, rect = driver.client.window.canvas, FRect(10, 10, 40, 40)
    canvas.replacing("slot", "red", rect, lambda: canvas.box(rect, "#ff0000"))
    rect = FRect(100, 10, 80, 40)
    with canvas.allowance.of(0):
        canvas.replacing("slot", "blue", rect, lambda: canvas.box(rect, "#0000ff"))
    assert canvas.surface.get_at((170, 30)) == Color("#ff0000")


def test_the_scene_behind_a_dialog_is_whole_however_late_the_frame(driver, painted):
    enlarge_the_hand(driver.client)
    driver.client.stack.push(Pause(driver.client, driver.client.stack.top.session.match))
    late_frame(driver.client)
    assert len(painted) >= 16
