"""What holds in every game."""

from hypothesis import given
from hypothesis import strategies as st

from game.match import saga
from game.match.match import Match
from game.saga import invariants
from game.saga.actions import End, Hide, Hire, Pass, Play, Reinforce, Reveal, Take, Withdraw
from game.saga.engine import SAGA
from game.saga.legality import objection
from game.saga.pieces import COLOURS, Knight
from tests.tables import random_game

games = st.builds(random_game, st.integers(0, 10**6), st.integers(2, 4)).map(list)


@given(games)
def test_knights_are_conserved_through_every_step(game):
    census = invariants.census(game[0][0])
    for state, action in game:
        for step in SAGA.apply(state, action):
            assert invariants.census(step.after) == census


@given(games)
def test_undo_restores_every_earlier_position_and_redo_returns(game):
    opening = game[0][0]
    match = Match(SAGA, opening, saga.named([None] * opening.players), 0)
    for _, action in game:
        match.apply(action)
    end = match.state
    for state, _ in reversed(game):
        match.undo()
        assert match.state == state
    while match.can_redo:
        match.redo()
    assert match.state == end


@given(games)
def test_exactly_the_legal_actions_meet_no_objection(game):
    for state, _ in game[::7]:
        troops = range(1, state.next_troop + 1)
        conceivable = [End(), Pass(), *map(Reveal, troops)]
        for knight in Knight:
            conceivable += [Play(knight, None), Hire(knight), Take(knight), Withdraw(knight)]
            conceivable += [kind(knight, troop) for kind in (Play, Hide) for troop in troops]
            conceivable += [Reinforce(knight, colour) for colour in COLOURS]
        allowed = {str(action) for action in conceivable if objection(state, action) is None}
        assert allowed == set(map(str, SAGA.legal_actions(state)))
