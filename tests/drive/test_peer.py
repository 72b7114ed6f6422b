import pytest

from game.content.saga import components
from game.saga.deal import Setup, deal

pyspiel = pytest.importorskip("pyspiel", reason="the extra 'peer' is not installed")
from game.drive.bench import peer  # noqa: E402


def test_openspiel_plays_our_saga_to_the_end_and_a_clone_leaves_its_original_alone():
    opening = peer._Game(deal(Setup(), components())).new_initial_state()
    state, choices = opening.clone(), len(opening.legal_actions())
    while not state.is_terminal():
        state.apply_action(state.legal_actions()[0])
    assert sum(state.returns()) == 1
    assert len(opening.legal_actions()) == choices and opening.returns() == [0, 0]


def test_openspiels_bot_searches_our_saga():
    assert peer.simulations_a_second(deal(Setup(max_rounds=2), components()), 1) > 0
