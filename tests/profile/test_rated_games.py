"""Rated games through a session, with no window."""

import pickle

import pytest

from game.match import record, saga
from game.match.review import Review
from game.opponents.process import worker
from game.profile.climb import Climb
from game.profile.session import Session
from game.profile.storage import Storage
from game.saga.deal import Setup
from saves.errors import DamagedSaveError


class Hasty(worker.Thinker):
    """A rival that answers at once, with its first legal action."""

    def start(self):
        pass

    def _send(self, question):
        bots = pickle.loads(pickle.dumps(question.bots))  # as they reach the process
        self._action = bots.choices(question.view)[0]


class Broken(worker.Thinker):
    def start(self):
        pass


@pytest.fixture
def storage(home, monkeypatch):
    seeds = iter(range(100))
    monkeypatch.setattr(saga, "fresh_seed", lambda: next(seeds))
    opened = Storage(home)
    yield opened
    opened.close()


@pytest.fixture
def climb(storage):
    return Climb(storage, saga.KIND)


@pytest.fixture
def session(storage, climb):
    """Two rounds into a rated game."""
    return play(Session(storage, Hasty(), climb.begin()), until=3)


def play(session, until=1000, choice=0):
    match = session.match
    while not match.is_over and match.state.round < until:
        if not session.carry_on():
            session.act(match.engine.legal_actions(match.state)[choice])
    return session


def copy(match):
    return record.decode(record.encode(match), "it")


def stored(storage):
    storage.flush()
    return storage.statistics.reread()


def test_rated_games_alternate_the_first_seat(storage, climb):
    firsts = []
    for _ in range(3):
        session = Session(storage, Hasty(), climb.begin())
        firsts.append(session.match.seats[0].is_human)
        session.resign()
    assert firsts == [True, False, True] and len(climb.rating.history) == 3


def test_a_game_is_still_rated_after_it_is_saved_and_continued(session, storage, climb):
    storage.flush()
    play(Session(storage, Hasty(), storage.unfinished("saga").content))
    assert len(climb.rating.history) == 1 and not stored(storage).stakes


@pytest.mark.parametrize("is_open_meanwhile", [False, True])
def test_a_copy_that_ends_otherwise_does_not_count_again(
    session, storage, climb, is_open_meanwhile
):
    saved = copy(session.match)
    other = Session(storage, Hasty(), saved) if is_open_meanwhile else None
    session.resign()
    history = climb.rating.history
    play(other or Session(storage, Hasty(), saved))
    assert [game.assisted for game in stored(storage).games] == [False, True]
    assert climb.rating.history == history


def test_going_back_to_an_earlier_save_is_unrated_and_the_game_itself_stays_rated(session, storage):
    earlier = copy(session.match)
    later = copy(play(session, until=5).match)
    referee = Session(storage, Hasty(), earlier).referee
    assert not referee.is_rated and "further" in referee.take_news()
    assert Session(storage, Hasty(), later).referee.is_rated


@pytest.mark.parametrize("help_", [Session.undo, lambda it: it.take_hint(advice(it))])
def test_help_unrates_the_game_and_its_saved_copies(session, storage, climb, help_):
    saved = copy(session.match)
    help_(session)
    assert not stored(storage).stakes and storage.unfinished("saga").content.ticket is None
    assert not Session(storage, Hasty(), saved).referee.is_rated
    play(session)
    assert climb.rating.history == ()


def advice(session):
    view = session.match.view(session.match.mover)
    return session.kind.bots.stand_in(worker.Question(session.kind.bots, 0, view, "hint", 0))


def test_an_undo_after_the_end_leaves_the_result_standing(session, climb):
    play(session)
    history = climb.rating.history
    assert session.undo()
    play(session, choice=-1)
    assert len(history) == 1 and climb.rating.history == history


def test_a_stand_ins_move_unrates_the_game(storage, climb):
    session = play(Session(storage, Broken(), climb.begin()), until=2)
    assert not session.referee.is_rated and "stand-in" in session.referee.take_news()
    assert not stored(storage).stakes


def test_a_save_is_unrated_on_an_install_that_lacks_its_rank(storage, climb, monkeypatch):
    saved = copy(climb.begin(9))
    monkeypatch.setattr(saga, "highest_rank", lambda: 8)
    referee = Session(storage, Hasty(), saved).referee
    assert not referee.is_rated and "full strength" in referee.take_news()


@pytest.mark.parametrize("is_put_aside", [False, True])
def test_starting_another_rated_game_loses_the_one_under_way(session, storage, climb, is_put_aside):
    saved = copy(session.match)
    if is_put_aside:
        Session(storage, Hasty(), saga.start(Setup()))
    Session(storage, Hasty(), climb.begin())
    (lost,) = stored(storage).games
    assert lost.resigned and lost.rated and not (lost.won or climb.stakes)
    assert bool(storage.replay(lost).content) is not is_put_aside
    assert not Session(storage, Hasty(), saved).referee.is_rated


def test_a_game_in_which_the_player_has_not_moved_costs_nothing(storage, climb):
    Session(storage, Hasty(), climb.begin())
    climb.begin()
    assert stored(storage).games == ()


def test_a_resignation_is_a_loss_that_is_final_and_can_be_watched(session, storage):
    session.resign()
    (game,) = stored(storage).games
    assert not (game.won or session.can_undo() or storage.unfinished("saga").content)
    watched = Session(storage, Hasty(), storage.replay(game).content)
    assert not copy(watched.match).is_over
    while watched.carry_on():
        pass
    assert watched.match.is_over and saga.victors(watched.match) == [1]
    assert Review(watched.match).result == (0, 1)


def test_only_an_unrated_game_restarts(session, storage):
    assert not session.can_restart()
    session.unrate()
    session.restart()
    storage.flush()
    saved = storage.unfinished("saga").content
    assert (saved.log, saved.state) == ([], saved.deal) and not session.can_undo()


@pytest.mark.parametrize("fields", [{"resigned": 1}, {"resigned": 7}, {"ticket": "../x"}])
def test_an_impossible_resignation_or_ticket_is_damage(session, fields):
    with pytest.raises(DamagedSaveError):
        record.decode(record.encode(session.match) | fields, "it")
