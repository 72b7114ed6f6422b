"""The compiled searches: that what they call certain is so, and that they stay within bounds."""

from array import array
from functools import cache

import pytest

from ai.limit import Budget, Limit
from ai.saga.plain import NOBODY, PlainMove, PlainTroop, Verb
from game.content.saga import components
from game.core.rng import Rng
from game.opponents.saga import packing
from game.saga.deal import Setup, deal
from game.saga.legality import legal_actions
from game.saga.pieces import Knight
from game.saga.rules import successor
from game.saga.scoring import scores, winners

native = pytest.importorskip("ai.saga.native")
from game.opponents.saga.compiled import PUCT, UCT  # noqa: E402
from game.opponents.saga.weights import network  # noqa: E402


def position(state):
    return native.Position(packing.layout(state))


def searched(state, has_network, nodes):
    evaluator, params = (network(state.players), PUCT) if has_network else (None, UCT)
    search, budget = (
        native.MonteCarlo([position(state)], evaluator, params, 0),
        Budget(Limit(nodes=nodes)),
    )
    search.search(budget)
    return search.move_infos(), budget.nodes


@cache
def truth(state):
    """The first seat's share of the win with perfect play, by the readable engine."""
    if state.mover is None:
        won = winners(scores(state))
        return (0 in won) / len(won)
    goal, values = float(state.mover == 0), []
    for action in legal_actions(state):
        values.append(truth(successor(state, action)))
        if values[-1] == goal:
            break
    return (min if state.mover else max)(values)


@cache
def endings():
    """Short games, played at random up to their last round."""
    found = []
    for seed in range(16):
        rng = Rng(seed)
        hands = tuple(tuple(rng.choice(tuple(Knight)) for _ in range(5)) for _ in range(2))
        state = deal(Setup(seed=seed, sides="random", hands=hands, max_rounds=5), components())
        while state.mover is not None and state.round < 4:
            state = successor(state, rng.choice(legal_actions(state)))
        found += [state] * (state.mover == 0)
    assert {truth(state) for state in found} >= {0, 1}
    return found


def test_the_master_solves_endings_and_stops():
    for state in endings():
        (best, *_), nodes = searched(state, True, 500_000)
        assert nodes < 500_000 and best.is_solved and best.chances[0] == truth(state)


@pytest.mark.parametrize("has_network", [True, False])
def test_what_a_search_calls_solved_is_so(has_network):
    claims = [
        (each.chances[0], truth(successor(state, packing.action(state, each.line[0]))))
        for state in endings()
        for each in searched(state, has_network, 20_000)[0]
        if each.is_solved
    ]
    assert len(claims) > 20 and all(claimed == true for claimed, true in claims)


def test_minimax_plays_endings_perfectly():
    for state in endings():
        search = native.Minimax([position(state)], network(2), PUCT)
        action = packing.action(state, search.search(Budget(Limit(nodes=500_000))))
        assert truth(successor(state, action)) == truth(state)


def test_a_search_goes_on_when_its_tree_is_full():
    move_infos, nodes = searched(deal(Setup(max_rounds=7), components()), False, 1_100_000)
    assert nodes == sum(each.visits for each in move_infos) == 1_100_000


@pytest.mark.parametrize("has_network", [True, False])
def test_the_most_moves_that_the_limits_allow_fit_the_buffers(has_network):
    opening = packing.layout(deal(Setup(sides="back"), components()))
    lands = [land._replace(knights=(), owner=0, ready=True) for land in opening.lands]
    troops = (PlainTroop(0, (0,), 0, NOBODY),) * 35
    crowd = opening._replace(hands=(tuple(range(24)), (0,)), lands=tuple(lands), troops=troops)
    world = native.Position(crowd)
    evaluator, params = (network(2), PUCT) if has_network else (None, UCT)
    search = native.MonteCarlo([world], evaluator, params, 0)
    search.search(Budget(Limit(nodes=5000)))
    assert len(search.move_infos()) == len(world.legal()) > 1400


@pytest.mark.parametrize(
    "change",
    [
        {"hands": ((0,) * 49, (1,))},
        {"hands": ((24,), (1,))},
        {"hands": ((), (1,))},
        {"hands": ((0,),) * 5},
        {"turn": 2},
        {"troops": (PlainTroop(0, (), 0, NOBODY),) * 99},
        {"troops": (PlainTroop(0, (0, 1), 0, NOBODY),)},
        {"troops": (PlainTroop(0, (0,), 6, NOBODY),)},
        {"lands": ()},
    ],
)
def test_a_layout_out_of_bounds_is_refused(change):
    with pytest.raises(ValueError, match=r"must be|repeats|empty"):
        native.Position(packing.layout(deal(Setup(), components()))._replace(**change))


def test_what_does_not_fit_together_is_refused():
    two, three = (position(deal(Setup(players=count), components())) for count in (2, 3))
    with pytest.raises(ValueError, match="not legal"):
        two.play(PlainMove(Verb.JOIN, 0, 50))
    with pytest.raises(ValueError, match="another number"):
        native.MonteCarlo([three], network(2), PUCT, 0)
    with pytest.raises(ValueError, match="weights"):
        native.Network(2, array("f", [0.0]))
