"""Saga positions in a line or two, so that a test reads like a rules question."""

from msgspec.structs import replace

from game.content.saga import components
from game.core.rng import Rng
from game.drive.stages import knights
from game.saga import invariants
from game.saga.deal import Setup, deal
from game.saga.engine import SAGA
from game.saga.pieces import ONCE_A_CONQUEST, Colour, Side, pile
from game.saga.state import Troop


def table(*hands, back="", troops=(), idle="", fame=None, **rest):
    """First-game defenders, but for lands given as `red=(owner, "r4 g2")`.

    `troops` are `(owner, "r4 g2")` and get the ids t1, t2, ... Other keywords go to the state.
    """
    setup = Setup(
        hands=tuple(map(knights, hands)),
        sides=dict.fromkeys(map(Colour, back.split()), Side.BACK),
        defenders=components().first_game,
    )
    state = deal(setup, components())
    lands = list(state.lands)
    for land in state.lands:
        if held := rest.pop(land.colour, None):
            ready = not ONCE_A_CONQUEST.isdisjoint(land.powers)
            lands[land.colour.slot] = replace(
                land, owner=held[0], knights=knights(held[1]), ready=ready
            )
    ranks = [(owner, knights(notation)) for owner, notation in troops]
    fields = {
        "lands": tuple(lands),
        "troops": tuple(
            Troop(number, owner, each[0].colour, each)
            for number, (owner, each) in enumerate(ranks, 1)
        ),
        "next_troop": len(ranks) + 1,
        "idle": pile(knights(idle)),
        "fame": fame or state.fame,
        "round": 20,
    }
    state = replace(state, **fields | rest)
    invariants.check(state)
    return state


def after(state, *actions):
    for text in actions:
        state = SAGA.apply(state, SAGA.parse_action(text))[-1].after
    return state


def legal(state):
    return set(map(str, SAGA.legal_actions(state)))


def random_game(seed, players=3, sides="random"):
    """Yields each position with the action taken in it. Powers are favoured, to be exercised."""
    rng = Rng(seed, "test")
    setup = Setup(players=players, seed=seed, sides=sides, troop_limit=5 + seed % 2, max_rounds=30)
    state = deal(setup, components())
    while state.mover is not None:
        actions = SAGA.legal_actions(state)
        hiding = [each for each in actions if str(each).startswith("hide")]
        joining = [each for each in actions if not str(each).endswith("new")]
        keeping = [each for each in joining if not str(each).startswith("reveal")]
        action = rng.choice(rng.choice([hiding or keeping or actions, keeping or actions, actions]))
        yield state, action
        state = SAGA.apply(state, action)[-1].after
