import pytest

from game.content.saga import components
from game.core.rng import Rng
from game.saga.actions import Hide
from game.saga.deal import Setup, deal
from game.saga.legality import legal_actions
from game.saga.rules import successor


@pytest.fixture
def opening():
    return deal(Setup(seed=1), components())


@pytest.fixture(scope="session")
def positions():
    """Every unfinished position of a few random games, with each number of players and side."""
    found = []
    for seed in range(12):
        sides = ("crown", "back", "random", "back")[seed % 4]
        state = deal(Setup(players=2 + seed % 3, seed=seed, sides=sides), components())
        rng = Rng(seed)
        while state.mover is not None:
            found.append(state)
            actions = legal_actions(state)
            hides = [action for action in actions if isinstance(action, Hide)]
            state = successor(state, rng.choice(hides or actions))
    return found
