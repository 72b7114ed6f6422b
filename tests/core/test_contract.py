"""What every engine promises, checked over seeded random games."""

import json

import msgpack
import msgspec
import pytest

from game.content.decks.shelf import load
from game.core.rng import Rng
from game.saga.engine import SAGA
from game.spellsaga.engine import SpellSaga
from tests import spell_tables
from tests.spellsaga.made_up import EVERYTHING
from tests.tables import random_game

GAMES = [
    (SAGA, list(random_game(seed, 2 + seed % 3, "back" if seed % 2 else "random")))
    for seed in range(12)
] + [
    (SpellSaga(deck), list(spell_tables.random_game(deck, seed, length=100)))
    for deck in (load("highlands"), spell_tables.deck_of(*EVERYTHING))
    for seed in range(3)
]

pytestmark = pytest.mark.parametrize(("engine", "game"), GAMES, ids=map(str, range(len(GAMES))))


def test_observing_a_sample_gives_the_same_knowledge_and_the_same_legal_actions(engine, game):
    rng = Rng(0)
    for state, _ in game:
        for seat in (None, *range(engine.seats(state))):
            knowledge = engine.observe(state, seat)
            twin = engine.sample(knowledge, rng)
            assert engine.observe(twin, seat) == knowledge
            if seat == engine.mover(state):
                assert engine.legal_actions(twin) == engine.legal_actions(state)
                assert engine.restore(msgspec.to_builtins(twin)) == twin


def test_every_unfinished_state_lists_its_actions_once_in_a_notation_that_reads_back(engine, game):
    for state, _ in game:
        actions = engine.legal_actions(state)
        assert 0 < len(actions) == len(set(map(str, actions)))
        assert [engine.parse_action(str(action)) for action in actions] == actions


def test_every_state_survives_msgpack(engine, game):
    for state, action in game:
        for each in (state, engine.apply(state, action)[-1].after):
            packed = msgpack.packb(msgspec.to_builtins(each))
            assert engine.restore(msgpack.unpackb(packed)) == each


def test_every_step_can_be_observed_and_described(engine, game):
    for state, action in game:
        for step in engine.apply(state, action):
            assert json.loads(json.dumps(engine.describe(engine.observe(step.after, 0))))
            assert msgspec.to_builtins(step.event)["type"]
