"""Trying turns at a position of a lesson in strategy."""

from contextlib import closing
from unittest.mock import Mock

import pytest

from game.content import strategy
from game.match.attempt import Attempt
from game.opponents.process.worker import Thinker
from game.opponents.saga.proof.turns import lead, whole_turns
from game.profile.storage import Storage
from game.profile.studying import Studying
from game.saga.actions import parse_action


@pytest.fixture
def study(home):
    """A lesson's rival is scripted, so the thinker has nothing to answer."""
    with closing(Storage(home)) as storage:
        thinker = Mock(Thinker, **{"answer.return_value": None})
        yield lambda topic, number: Studying(storage, thinker, Attempt(topic, number))


def play(session, turn):
    for action in turn:
        session.act(parse_action(str(action)))
    while session.carry_on():
        pass


@pytest.mark.parametrize("number", [0, 1])
@pytest.mark.parametrize("topic", strategy.TOPICS)
def test_every_turn_leads_to_a_win_or_to_an_answer_and_another_try(study, topic, number):
    opening, wins = study(topic, number).match.state, 0
    for turn, _ in whole_turns(opening):
        session = study(topic, number)
        attempt = session.attempt
        while not attempt.is_searching:
            attempt.turn_page()
        assert session.advised is None
        play(session, turn)
        if attempt.variation and not attempt.variation.wins:
            assert attempt.is_answered and not (session.awaits_player or session.can_undo())
            attempt.try_again()
            assert attempt.is_searching and session.match.state == opening
            continue
        if attempt.variation:
            attempt.sum_up()
        while not attempt.is_last:
            play(session, [session.advised]) if session.advised else attempt.turn_page()
        assert session.match.is_over and lead(session.match.state, 0) > 0
        wins += 1
    assert wins == 1 + sum(len(each.turns) for each in attempt.exercise.variation if each.wins)


def test_a_turn_can_be_taken_back_until_it_is_ended(study):
    session = study("tempo", 0)
    session.attempt.index = 2
    play(session, ["play b2 t2"])
    assert session.undo() and not session.can_undo()
    play(session, ["play r3 t1", "end"])
    assert session.attempt.step.title == "You got there first" and not session.can_undo()


def test_two_running_copies_keep_each_others_finished_lessons(home):
    with closing(Storage(home)) as one, closing(Storage(home)) as other:
        for storage, name in ((one, "saga-tempo"), (other, "saga-ending")):
            storage.change_settings(lessons=(name, name))
            storage.flush()
    with closing(Storage(home)) as later:
        assert later.settings.lessons == ("saga-tempo", "saga-ending")
