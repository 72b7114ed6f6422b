"""Trying a lost game again from its last chapter, with no window."""

import json

import pytest

from game.dev.campaigns import gentlest
from game.match import record, spellsaga
from game.match.chronicle import chapters
from game.match.retry import retry
from game.opponents.process.worker import Thinker
from game.profile.session import Session
from game.profile.storage import Storage
from game.spellsaga.rules.actions import parse
from game.spellsaga.rules.state import Phase, Result
from tests.paths import CAMPAIGNS

WON = next(iter(json.loads(CAMPAIGNS.read_text("utf-8")).values()))[0]
ACTIONS = [parse(each) for each in WON["actions"].split(";")]


@pytest.fixture
def storage(home):
    opened = Storage(home)
    opened.campaign.change(lambda _: gentlest())
    yield opened
    opened.close()


def lose(storage, chapter=2):
    """Follows a won game into that chapter, and then only walks on."""
    match = spellsaga.start(storage.campaign.content.next_deck(), WON["seed"])
    session = Session(storage, Thinker(), match)
    while len(match.state.story) < chapter:
        session.act(ACTIONS[len(match.log)])
    while not match.is_over:
        session.act(match.engine.legal_actions(match.state)[0])
    assert match.state.result is Result.LOST
    return match


def reloaded(match):
    return record.decode(record.encode(match), "save")


def test_a_retry_starts_with_the_chapters_first_turn_and_keeps_the_story_before_it(storage):
    lost = lose(storage)
    log, told = list(lost.log), chapters(lost)
    again = reloaded(retry(reloaded(lost)))
    assert (again.state.phase, again.state.turn) == (Phase.MOVE, told[-1].turn + 1)
    assert again.state.story == lost.state.story and chapters(again)[:-1] == told[:-1]
    assert again.log == log[: len(again.moves)] and not again.history_lost
    assert again.assisted and not again.can_redo
    assert lost.log == log and lost.is_over and not lost.assisted


def test_the_loss_counts_once_and_a_won_retry_carries_the_campaign_on_as_assisted(storage):
    again = retry(lose(storage, chapter=1))
    session = Session(storage, Thinker(), again)
    storage.flush()
    assert storage.unfinished("spell-saga").content.state == again.state
    assert retry(again) is None and again.log == []
    for action in ACTIONS:
        session.act(action)
    storage.flush()
    games = storage.statistics.content.games
    assert [(game.won, game.assisted) for game in games] == [(False, False), (True, True)]
    first = storage.campaign.content.checkpoints[0]
    assert first.is_won and first.defeats == 1
    assert retry(again) is None


def test_with_its_log_lost_a_game_goes_back_only_as_far_as_it_can(storage):
    lost = lose(storage)
    last_turn = max(n for n, move in enumerate(lost.moves) if move.before.phase is Phase.MOVE)
    saved = reloaded(lost.up_to(last_turn))
    saved.log[0] = "move nowhere"
    for move in lost.moves[last_turn:] if not saved.moves else ():
        saved.apply(move.action)
    assert retry(reloaded(saved)).state == lost.moves[last_turn].before

    over = reloaded(lost)
    over.log[0] = "move nowhere"
    assert retry(over) is None
