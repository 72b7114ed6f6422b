from contextlib import closing

import pytest

from game.drive.stages import thrown_game
from game.match import review_record
from game.profile import statistics
from game.profile.reviewing import Reviewing
from game.profile.storage import Storage
from saves import files
from tests.paths import FORMATS
from tests.thinkers import Absent, Obedient

GAME = statistics.finished(thrown_game()).id


def review(home, thinker=None):
    """In a run of the program of its own. Returns it, and whether it opened at once."""
    with closing(Storage(home)) as storage:
        reviewing = Reviewing(storage, thinker or Obedient(), thrown_game())
        was_kept = reviewing.review.is_done
        while not reviewing.review.is_done:
            reviewing.poll()
        return reviewing.review, was_kept


@pytest.fixture
def path(home):
    with closing(Storage(home)) as storage:
        storage.conclude(thrown_game())
    return home / "replays" / f"{GAME}.review"


def test_a_review_opens_at_once_after_a_restart_and_the_game_counts_once(home, path):
    (first, was_kept), (second, is_kept) = review(home), review(home)
    assert (was_kept, is_kept) == (False, True) and first.moments == second.moments
    with closing(Storage(home)) as storage:
        (game,) = storage.statistics.reread().games
        assert storage.replay(game).content.log == thrown_game().log


def test_a_review_goes_with_its_replay(home, path):
    review(home)
    assert path.exists()
    path.with_suffix(".saga").unlink()
    Storage(home).close()
    assert not path.exists()


def test_a_stand_ins_review_is_not_kept(home, path):
    assert review(home, Absent())[0].is_done and not path.exists()


def first_line(**fields):
    def spoil(data):
        for line in filter(None, data["moments"][0]):
            line.update(fields)
        return data

    return spoil


@pytest.mark.parametrize(
    "spoil",
    [
        None,
        lambda data: [data],
        lambda data: data | {"game": "0" * 16},
        lambda data: data | {"moments": data["moments"][1:]},
        first_line(turn=[]),
        first_line(turn=["play r4 new"], sequel=[]),
        first_line(sequel=["play p4 t9"]),
        first_line(sequel=["dance"]),
        first_line(chances=[1.0]),
        first_line(chances=[float("nan"), 0.0]),
    ],
)
def test_a_review_that_is_damaged_or_does_not_fit_is_worked_out_again(home, path, spoil):
    review(home)
    if spoil:
        files.write(path, spoil(files.read(path)))
    else:
        path.write_bytes(path.read_bytes()[:-9])
    assert [review(home)[1], review(home)[1]] == [False, True]


def test_a_review_stored_by_a_release_opens_whole():
    data = files.read(FORMATS / "2-thrown-game.review")
    kept = review_record.decode(data, thrown_game(), data["game"])
    assert len(kept.moments) == len(data["moments"]) == 3
    assert kept.comment(kept.mistakes(0)[0]).startswith("With this move, the game ends")
