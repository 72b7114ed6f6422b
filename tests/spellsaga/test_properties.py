"""What holds in random games of generated decks, whatever their cards say."""

import json

import msgspec
import pytest

from game.core.errors import IllegalActionError
from game.core.rng import Rng
from game.spellsaga.cards.faces import faces
from game.spellsaga.deal import deal
from game.spellsaga.engine import SpellSaga
from game.spellsaga.rules import flow, secrecy
from game.spellsaga.rules.actions import Action, Verb
from game.spellsaga.rules.events import Moved
from game.spellsaga.rules.game import Game
from game.spellsaga.rules.state import MAX_ACTIONS, MAX_BATTLES, Phase, Zone
from game.spellsaga.text import wording
from tests.spell_tables import reloaded
from tests.spellsaga.made_up import generated

SHOWN = 30  # steps of one action; a loop can make hundreds


@pytest.mark.parametrize("seed", range(16))
def test_random_play_of_a_generated_deck_keeps_every_promise(seed):
    deck, rng = generated(seed), Rng(seed, "play")
    engine, state = SpellSaga(deck), deal(deck, seed)
    for face in (face for card in deck.cards for face in faces(card)):
        assert all(line.words.endswith(".") for line in wording.rules(face, deck))
    for number in range(120):
        if state.result:
            state = deal(deck, seed + number)
            continue
        legal = engine.legal_actions(state)
        check_secrecy(engine, state, legal, rng)
        check_refusal(engine, state, legal, rng)
        action = rng.choice(legal)
        steps = engine.apply(state, action)
        for step in steps[-SHOWN:]:
            check_step(engine, step)
        flow.perform(unrecorded := Game(deck, state.copy()), action)
        state = steps[-1].after
        assert unrecorded.state == state == reloaded(engine, state)
        check_turn(unrecorded)


def check_secrecy(engine, state, legal, rng):
    view = engine.observe(state, 0)
    twin = engine.sample(view, rng)
    assert (engine.observe(twin, 0), engine.legal_actions(twin)) == (view, legal)
    assert sum(secrecy.chances(view, view.state.deck).values()) == pytest.approx(len(state.deck))


def check_refusal(engine, state, legal, rng):
    words = [*state.hand, *state.arrived, "1", "x"]
    action = Action(rng.choice(list(Verb)), rng.choice(words), rng.choice([*words, "", "", "1"]))
    if action not in legal and action.verb is not Verb.SWAP:
        with pytest.raises(IllegalActionError, match=r"\.$"):
            engine.apply(state, action)


def check_step(engine, step):
    cards = [card for zone in Zone for card in step.after.pile(zone)]
    assert sorted(cards) == sorted(engine.deck.by_id)
    assert json.dumps(engine.describe(engine.observe(step.after, 0)))
    assert msgspec.to_builtins(step.event)["type"]
    if isinstance(step.event, Moved):
        assert step.event.card not in step.after.unknown


def check_turn(game):
    state = game.state
    assert state.battles <= MAX_BATTLES
    if not (state.result or state.choice):
        assert state.actions < MAX_ACTIONS
        assert bool(game.foes) or state.phase is not Phase.BATTLE
        assert not game.foes or state.phase is not Phase.CLOSE or state.battles == MAX_BATTLES
