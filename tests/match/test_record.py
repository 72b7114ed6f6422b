import copy
from functools import partial
from pathlib import Path

import msgpack
import pytest

from game.core.rng import Rng
from game.drive.stages import shared_screen
from game.match import record, saga
from game.match.settings import Settings, Speed
from game.match.storage import Storage
from game.saga import outlook
from game.saga.actions import End, Reveal
from game.saga.deal import Setup
from saves.errors import DamagedSaveError


def plain(match):
    return msgpack.unpackb(msgpack.packb(record.encode(match)))


def play_out(match, rng, actions=10**6):
    for _ in range(actions):
        if not match.is_over:
            match.apply(rng.choice(match.engine.legal_actions(match.state)))
            outlook.standings(match.view(None))
    return match


def test_a_save_of_format_1_opens_undoes_and_plays_on():
    match = record.load(Path(__file__).with_name("format-1.saga"))
    assert match.state.troop(4).face_down == "o2"
    assert len(match.moves) == 16
    match.undo()
    assert play_out(match, Rng(0)).is_over


def test_undoing_past_a_reveal_marks_the_game_as_assisted_for_good():
    match = shared_screen()
    match.undo()
    match.redo()
    assert not match.assisted
    match.apply(Reveal(4))
    match.undo()
    assert record.decode(plain(match), "it").assisted


def test_a_log_that_misses_the_snapshot_starts_history_there():
    original = shared_screen()
    data = plain(original)
    data["log"][0] = "play y1 new"
    match = record.decode(data, "it")
    assert (match.moves, match.history_lost, match.state) == ([], True, original.state)
    match.apply(Reveal(4))
    again = record.decode(plain(match), "it")
    again.undo()
    assert (again.state, again.rematch().state) == (original.state, original.deal)


def leaves(data, path=()):
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield (*path, key)
            yield from leaves(data[key], (*path, key))


def test_a_tampered_save_is_refused_or_else_playable():
    rng, original = Rng(1), plain(shared_screen())
    paths = [path for path in leaves(original) if path[0] != "deal"]
    junk = [None, -1, 0, 1, 3, 2**40, True, "", "r4", "final", "muster", "over", [], {}, ["g3"]]
    refused = 0
    for _ in range(1500):
        data = holder = copy.deepcopy(original)
        *way, last = rng.choice(paths)
        for key in way:
            holder = holder[key]
        holder[last] = rng.choice(junk)
        try:
            match = record.decode(data, "it")
        except DamagedSaveError:
            refused += 1
        else:
            play_out(match, rng, 12)
    assert 1000 < refused < 1500


def test_taking_back_skips_the_computers_moves_and_formalities():
    match = saga.start(Setup(), saga.named([None, "novice"]))
    assert not match.can_take_back(partial(saga.is_decision, match))
    for _ in range(2):
        match.apply(match.engine.legal_actions(match.state)[0])
        match.apply(End())
    reached = match.state
    match.take_back(partial(saga.is_decision, match))
    assert match.state == match.deal
    match.put_back(partial(saga.is_decision, match))
    assert match.state == reached


@pytest.fixture
def storage(home):
    kept = Storage(home)
    yield kept
    kept.close()


def test_a_new_game_keeps_the_unfinished_one_that_it_displaces(storage):
    old = shared_screen()
    storage.autosave(old)
    assert storage.make_room_for(old) is None
    assert record.load(storage.make_room_for(saga.start(Setup()))).state == old.state


def test_a_finished_game_is_not_offered_to_continue(storage):
    storage.autosave(play_out(shared_screen(), Rng(0)))
    assert storage.unfinished() == (None, None)


def test_settings_are_kept_between_runs(storage, home):
    storage.change_settings(Settings(speed=Speed.FAST))
    storage.close()
    assert Storage(home).settings.speed is Speed.FAST


def test_an_empty_settings_file_is_named_and_the_defaults_hold(home):
    home.mkdir()
    (home / "settings.msgpack").touch()
    storage = Storage(home)
    assert storage.settings == Settings()
    assert "settings.msgpack is damaged" in storage.take_notice()
