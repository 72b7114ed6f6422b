from functools import partial

import msgpack

from game.drive.stages import shared_screen
from game.match import record, saga
from game.saga.actions import End, Reveal
from game.saga.deal import Setup


def plain(match):
    return msgpack.unpackb(msgpack.packb(record.encode(match)))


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


def test_taking_back_skips_the_computers_moves_and_formalities():
    match = saga.start(Setup(), saga.named([None, "novice"]))
    assert not match.can_take_back(partial(saga.KIND.is_decision, match))
    for _ in range(2):
        match.apply(match.engine.legal_actions(match.state)[0])
        match.apply(End())
    reached = match.state
    match.take_back(partial(saga.KIND.is_decision, match))
    assert match.state == match.deal
    match.put_back(partial(saga.KIND.is_decision, match))
    assert match.state == reached
