"""The compiled rules against the readable ones, at every action of thousands of seeded games."""

import pytest
from msgspec import UNSET
from msgspec.structs import replace

from game.content.saga import components
from game.core.rng import Rng
from game.opponents.saga import packing
from game.saga.actions import End, Play
from game.saga.deal import Setup, deal
from game.saga.legality import legal_actions
from game.saga.pieces import LAND_OF, Knight, Power
from game.saga.rules import successor
from game.saga.scoring import scores

native = pytest.importorskip("ai.saga.native")


def opening(seed):
    """One game in four has odd hands, and one in eight has powers mixed as no side bears them."""
    rng = Rng(seed, "opening")
    players, kinds = 2 + seed % 3, rng.shuffled(Knight)[: rng.choice((2, 6, 24))]
    hands = tuple(
        tuple(rng.choice(kinds) for _ in range(1 + rng.below(12))) for _ in range(players)
    )
    setup = Setup(
        players=players,
        seed=seed,
        sides="random",
        troop_limit=rng.choice((5, 6)),
        max_rounds=rng.choice((1, 5, 30, 30, 30)),
        hands=UNSET if seed % 4 else hands,
    )
    state = deal(setup, components())
    if seed % 8 == 1:
        powers = [power for power in Power if rng.below(2)]
        lands = [
            replace(
                land,
                income=rng.below(4),
                powers=tuple(each for each in powers if LAND_OF[each] is land.colour),
            )
            for land in state.lands
        ]
        state = replace(state, lands=tuple(lands))
    return state


@pytest.mark.parametrize("games", [300, pytest.param(2000, marks=pytest.mark.slow)])
def test_the_compiled_rules_agree_on_legal_actions_positions_and_scores(games):
    verbs = set()
    for seed in range(games):
        rng, state = Rng(seed), opening(seed)
        position = native.Position(packing.layout(state))
        while True:
            moves = {packing.action(state, move): move for move in position.legal()}
            legal = legal_actions(state)
            assert len(position.legal()) == len(legal) and moves.keys() == set(legal), seed
            if not legal:
                break
            action = rng.choice(legal)
            if isinstance(action, Play) and action.troop is None:
                action = rng.choice(legal)  # so that troops grow, and lands change hands
            verbs.add((moves[action].verb, state.phase))
            position.play(moves[action])
            state = successor(state, action)
            if action != End() or state.mover is None or seed % 10 == 0:
                assert position.layout() == packing.layout(state), seed
                assert position.scores() == scores(state), seed
    assert len(verbs) == 13  # eight in a turn, two in a Muster and three in the Last Stand
