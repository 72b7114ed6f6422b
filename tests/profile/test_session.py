"""Both games, played through a session with no window."""

import json

import pytest

from game.content.decks import shelf
from game.dev.campaigns import gentlest
from game.match import saga, spellsaga
from game.match.games import GAMES
from game.opponents.process import worker
from game.profile.session import Session
from game.profile.storage import Storage
from game.saga.deal import Setup
from tests.paths import CAMPAIGNS

RECORDED = json.loads(CAMPAIGNS.read_text("utf-8"))
FIRST, *REST = RECORDED
AGAIN = "the cards have changed; run: python -m game.dev.campaigns"
STARTS = {
    "saga": lambda: saga.start(Setup(seed=1), saga.named([None, "greedy"])),
    "spell-saga": lambda: spellsaga.start(shelf.load("prelude"), 1),
}


@pytest.fixture
def thinker(monkeypatch):
    """With no process to be had, its stand-in answers at once."""
    monkeypatch.setattr(worker.Thinker, "start", lambda _: None)
    return worker.Thinker()


@pytest.fixture
def storage(home):
    opened = Storage(home)
    yield opened
    opened.close()


@pytest.fixture(params=list(GAMES))
def session(request, storage, thinker):
    return Session(storage, thinker, STARTS[request.param]())


def decide(session):
    """The first legal action, and all that follows by itself."""
    match = session.match
    session.act(match.engine.legal_actions(match.state)[0])
    while session.carry_on():
        pass
    assert match.is_over or session.awaits_player


def saved(storage, session):
    storage.flush()
    return storage.unfinished(session.kind.name).content


def test_undo_and_redo_go_from_decision_to_decision_and_are_saved(session, storage):
    assert not session.undo()
    decide(session)
    log = list(session.match.log)
    assert saved(storage, session).log == log
    assert session.undo() and session.match.log == saved(storage, session).log == []
    assert session.redo() and session.match.log == saved(storage, session).log == log


def test_a_hint_is_legal_and_marks_the_saved_game_as_assisted(session, storage):
    match = session.match
    session.ask_hint()
    session.poll()
    assert session.advised in match.engine.legal_actions(match.state)
    assert saved(storage, session).assisted


def test_a_finished_game_counts_once_however_often_it_is_redone_or_watched(
    session, storage, thinker
):
    while not session.match.is_over:
        decide(session)
    assert session.undo() and session.redo()
    watching = Session(storage, thinker, session.match)
    while watching.carry_on():
        assert not (watching.can_undo() or watching.awaits_player)
    assert watching.match.state == session.match.state
    assert saved(storage, session) is None
    assert [game.game for game in storage.statistics.reread().games] == [session.kind.name]


@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_is_followed_to_its_end_and_leaves_no_trace(game, storage, thinker):
    lesson = GAMES[game].first_lesson()
    session = Session(storage, thinker, lesson.match, lesson)
    while lesson.step:
        if not session.carry_on():
            session.act(session.advised) if session.advised else lesson.turn_page()
    assert session.match.log and not session.can_undo()
    assert saved(storage, session) is None and not storage.statistics.reread().games


@pytest.mark.parametrize(
    "ending", [FIRST, *(pytest.param(e, marks=pytest.mark.slow) for e in REST)]
)
def test_a_recorded_campaign_wins_across_a_restart_at_every_deck(ending, home, thinker):
    for game in RECORDED[ending]:
        storage = Storage(home)
        storage.campaign.change(lambda campaign: campaign.at_difficulty(gentlest().difficulty))
        deck = storage.campaign.content.next_deck()
        assert deck.origin == game["deck"], AGAIN
        match = saved(storage, Session(storage, thinker, spellsaga.start(deck, game["seed"])))
        session = Session(storage, thinker, match)
        for action in map(match.engine.parse_action, game["actions"].split(";")):
            assert action in match.engine.legal_actions(match.state), AGAIN
            session.act(action)
        storage.close()
    storage = Storage(home)
    campaign, results = storage.campaign.content, storage.statistics.content
    storage.close()
    assert campaign.endings == (ending,)
    assert [at.deck for at in campaign.checkpoints if at.is_won] == list(shelf.BUILT_IN)
    assert set(campaign.met) == set(shelf.BUILT_IN)
    assert [game.won for game in results.games] == [True] * len(shelf.BUILT_IN)
