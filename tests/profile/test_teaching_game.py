"""A teaching game, through a session with no window. Each position is decided by force."""

import pytest

from game.drive.stages import staged
from game.match import record
from game.match.saga import LADDER
from game.opponents.saga.advice import Advice, Line
from game.opponents.saga.coach.counsel import is_blunder
from game.profile.session import Session
from game.profile.storage import Storage
from game.saga.actions import parse_action
from tests.paths import FORMATS
from tests.tables import table
from tests.thinkers import Absent, Obedient

# Whoever takes gold first wins.
RACE = table("r4 g1", "b4", troops=[(0, "o4"), (1, "o3")])
# The last knight wins at gold, and loses anywhere else.
LAST = table("r4", "b1", troops=[(0, "o4")], fame=(0, 4))


@pytest.fixture
def storage(home):
    opened = Storage(home)
    yield opened
    opened.close()


@pytest.fixture
def thinker():
    return Obedient()


@pytest.fixture
def teach(storage, thinker):
    def begin(state, action, thinker=thinker):
        match = staged(state, [None, "greedy"])
        match.teach()
        session = Session(storage, thinker, match)
        session.act(parse_action(action))
        return run(session)

    return begin


def run(session):
    """As the table does, for some frames."""
    for _ in range(8):
        session.poll()
        session.carry_on()
    return session


def counted(storage):
    storage.flush()
    return [(game.won, game.assisted) for game in storage.statistics.content.games]


def texts(actions):
    return list(map(str, actions))


def test_a_blunder_holds_the_rival_and_shows_the_reply_and_the_better_move(teach):
    session = teach(RACE, "play g1 new")
    blunder = session.blunder
    assert session.match.log == texts(blunder.turn.played) == ["play g1 new", "end"]
    assert session.is_held and not session.awaits_player
    assert texts(blunder.reply) == ["play b4 t2"] and texts(blunder.better) == ["play r4 t1", "end"]
    assert blunder.words.startswith("With this move, ") and "Greedy" in blunder.words


def test_taking_it_back_restores_the_position_with_the_better_move_as_the_hint(teach):
    session = teach(RACE, "play g1 new")
    view = session.blunder.turn.view
    session.take_back()
    assert session.match.state == RACE and session.match.view(0) == view
    assert session.awaits_player and not (session.blunder or session.can_redo())
    session.act(session.advised)
    assert not run(session).blunder and session.match.log[:2] == ["play r4 t1", "end"]
    assert len(session.match.log) > 2


def test_playing_on_lets_the_rival_move_and_asks_no_second_time(teach, thinker):
    session = teach(RACE, "play g1 new")
    session.play_on()
    assert run(session).match.is_over and thinker.asked.count("check") == 1


def test_a_blunder_that_ends_the_game_is_counted_only_if_it_stands(teach, storage):
    session = teach(LAST, "play r4 new")
    assert session.match.is_over and session.blunder.reply == () and counted(storage) == []
    assert storage.unfinished("saga").content.state == LAST
    session.play_on()
    session.play_on()
    assert counted(storage) == [(False, True)]


def test_the_win_after_a_take_back_is_the_only_result(teach, storage):
    session = teach(LAST, "play r4 new")
    session.take_back()
    session.act(session.advised)
    assert not run(session).is_held and counted(storage) == [(True, True)]


def test_an_end_that_is_undone_while_held_is_counted_when_it_is_redone(teach, storage):
    session = teach(LAST, "play r4 new")
    assert session.undo() and not session.is_held and counted(storage) == []
    assert session.redo() and counted(storage) == [(False, True)]


@pytest.mark.parametrize("leave", [Session.undo, Session.resign, Session.restart, Session.play_on])
def test_a_late_answer_is_dropped(teach, thinker, storage, leave):
    thinker.is_slow = True
    session = teach(RACE, "play g1 new")
    assert session.is_held and not session.blunder
    leave(session)
    thinker.is_slow = False
    assert not (run(session).is_held or session.blunder)
    assert len(counted(storage)) == session.match.is_over


def test_after_a_rest_the_turn_is_weighed_again(teach, thinker):
    thinker.is_slow = True
    session = teach(RACE, "play g1 new")
    session.rest()
    thinker.is_slow = False
    assert run(session).blunder


def test_with_no_process_the_game_goes_on_unjudged(teach, storage):
    session = teach(LAST, "play r4 new", Absent())
    assert not session.is_held and counted(storage) == [(False, True)]


def test_an_ordinary_game_is_never_held(storage, thinker):
    session = Session(storage, thinker, staged(LAST, [None, "greedy"]))
    session.act(parse_action("play r4 new"))
    assert not session.is_held and counted(storage) == [(False, False)]


@pytest.mark.parametrize(
    ("best", "played", "expected"),
    [(0.6, 0.3, True), (0.6, 0.5, False), (0.15, 0, False), (1, 0.75, False)],
)
def test_a_small_loss_or_a_decided_game_gets_no_nagging(best, played, expected):
    one, other = (parse_action("play r4 t1"),), (parse_action("play r4 new"),)
    advice = Advice(Line(one, (), (best, 1 - best)), Line(other, (), (played, 1 - played)))
    assert is_blunder(advice, 0, other) == expected


def test_the_mark_unrates_a_game_and_outlasts_a_save_and_a_rematch(storage, thinker):
    match = LADDER.duel(1, moves_first=True)
    match.ticket = "0" * 16
    match.teach()
    assert not Session(storage, thinker, match).referee.is_rated
    stored = record.load(FORMATS / "2-teaching.saga")
    for each in (storage.unfinished("saga").content, stored, stored.return_match()):
        assert each.is_teaching and each.assisted and each.ticket is None
    assert not record.load(FORMATS / "2-saga.saga").is_teaching
