import multiprocessing
import os

import pytest

from game.core.rng import Rng
from game.drive.stages import crowded_table, shared_screen
from game.match import record, saga
from game.profile import library
from game.profile.autosave import window_of
from game.profile.settings import Speed
from game.profile.statistics import Finished
from game.profile.storage import Storage
from game.saga.actions import Reveal
from game.saga.deal import Setup


@pytest.fixture
def storage(home):
    kept = Storage(home)
    yield kept
    kept.close()


def entries(storage):
    storage.flush()
    return list(library.entries(storage.folder))


def displaced(storage, match):
    told = []
    storage.make_room_for(match, lambda: told.append(True))
    storage.flush()
    kept = [record.load(path) for path in storage.folder.glob("*-kept-*")]
    assert len(kept) == len(told)
    return kept[0] if kept else None


def test_a_new_game_keeps_the_unfinished_one_that_it_displaces(storage):
    old = shared_screen()
    storage.autosave(old)
    assert displaced(storage, shared_screen()) is None
    assert displaced(storage, saga.start(Setup())).state == old.state


def test_a_game_whose_history_was_lost_is_kept_too(storage):
    old = shared_screen()
    old.start, old.log = old.state, []
    storage.autosave(old)
    assert displaced(storage, saga.start(Setup())).state == old.state


def test_a_displaced_game_is_kept_from_the_previous_copy_of_a_damaged_autosave(storage):
    old = shared_screen()
    for _ in range(2):
        storage.autosave(old)
        storage.flush()
    (storage.folder / "autosave.saga").write_bytes(b"junk")
    assert displaced(storage, saga.start(Setup())).state == old.state
    assert (storage.folder / "autosave.saga").read_bytes() == b"junk"


def test_a_displaced_game_is_kept_only_if_it_has_moved_on_from_its_named_save(storage):
    old = shared_screen()
    storage.save_as(old, "Mine")
    storage.autosave(old)
    assert displaced(storage, saga.start(Setup())) is None
    old.apply(Reveal(4))
    storage.autosave(old)
    assert displaced(storage, saga.start(Setup()))


def test_a_finished_game_is_not_offered_to_continue(storage):
    match = shared_screen()
    while not match.is_over:
        match.apply(match.engine.legal_actions(match.state)[0])
    storage.autosave(match)
    assert storage.unfinished("saga") == (None, None)


def test_settings_are_kept_between_runs(storage, home):
    storage.change_settings(speed=Speed.FAST)
    storage.close()
    assert Storage(home).settings.speed is Speed.FAST


@pytest.mark.parametrize("name", ["../../up", "/tmp/x", "CON", "autosave", "a\\b:c*", "."])
def test_a_name_is_only_text(storage, tmp_path, name):
    storage.save_as(shared_screen(), name)
    (entry,) = entries(storage)
    assert (entry.name, window_of(entry.path)) == (name, None)
    assert list(tmp_path.rglob("*.saga")) == [entry.path]
    assert entry.path.parent == storage.folder


def test_renaming_changes_nothing_but_the_name(storage):
    match = shared_screen()
    storage.save_as(match, "Old")
    (before,) = entries(storage)
    before.rename("New")
    (after,) = entries(storage)
    assert (after.name, after.heading.saved_at) == ("New", before.heading.saved_at)
    assert after.load().content.log == match.log


def test_a_deleted_save_does_not_come_back_from_its_previous_copy(storage):
    storage.save_as(shared_screen(), "Mine")
    storage.save_as(crowded_table(), "Mine", over=entries(storage)[0])
    (entry,) = entries(storage)
    assert entry.load().content.state == crowded_table().state
    entry.delete()
    assert list(storage.folder.iterdir()) == []


def test_old_drafts_are_swept_and_young_ones_are_left(home):
    (home / "saves").mkdir(parents=True)
    old, young = (home / "saves" / f".two-sagas-{age}.tmp" for age in ("old", "young"))
    old.touch(), young.touch()
    os.utime(old, (0, 0))
    Storage(home).close()
    assert list((home / "saves").iterdir()) == [young]


def _play(home, seed, barrier, reports):
    storage, match, rng = Storage(home), saga.start(Setup(seed=seed)), Rng(seed)
    barrier.wait()
    for _ in range(30):
        match.apply(rng.choice(match.engine.legal_actions(match.state)))
        storage.autosave(match)
        storage.change_settings(speed=rng.choice(list(Speed)))
        storage.flush()
    barrier.wait()
    storage.close()
    reports.put((match.log, storage.take_notice()))


def test_two_running_copies_keep_their_own_games(home):
    context = multiprocessing.get_context("spawn")
    barrier, reports = context.Barrier(2, timeout=60), context.Queue()
    copies = [context.Process(target=_play, args=(home, seed, barrier, reports)) for seed in (1, 2)]
    for copy in copies:
        copy.start()
    logs, notices = zip(*(reports.get(timeout=60) for _ in copies), strict=True)
    for copy in copies:
        copy.join()
    storage = Storage(home)
    assert (*notices, storage.take_notice()) == (None, None, None)
    assert sorted(entry.load().content.log for entry in entries(storage)) == sorted(logs)
    assert sorted(window_of(entry.path) for entry in entries(storage)) == [1, 2]
    assert not list(home.rglob("*unreadable*"))
    storage.close()


def _count_games(home, copy, barrier):
    storage = Storage(home)
    barrier.wait()
    for number in range(25):
        game = Finished(f"{copy}{number:015}", "saga", 0, "", "", True, False, 1)
        storage.statistics.change(lambda results, game=game: results.including(game))
        storage.flush()
    storage.close()


def test_two_running_copies_lose_none_of_each_others_results(home, storage):
    context = multiprocessing.get_context("spawn")
    barrier = context.Barrier(2, timeout=60)
    copies = [context.Process(target=_count_games, args=(home, n, barrier)) for n in (1, 2)]
    for copy in copies:
        copy.start()
    for copy in copies:
        copy.join()
    assert len(storage.statistics.content.games) == 50
