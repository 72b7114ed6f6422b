"""A snapshot that no game could reach is refused, and one that is accepted plays on."""

from copy import deepcopy

import msgspec
import pytest

from game.core.errors import ImpossibleStateError
from game.core.rng import Rng
from game.spellsaga.engine import SpellSaga
from game.spellsaga.rules.agenda import Stage
from game.spellsaga.rules.state import Phase
from tests.spell_tables import ally, deck_of, junk, morning, random_game, reloaded
from tests.spellsaga.made_up import EVERYTHING

FORD = """ford place: start = true, trigger = { when = "visit", do = [
    { rule = { cannot = "sing" } }, { cycle = { pile = "hand", count = 2 } }, { draw = 1 }] }"""
PEEKING = {"type": "have", "what": {"pile": "deck", "type": "enemy"}}


def plain(state):
    return msgspec.json.decode(msgspec.json.encode(state))


@pytest.fixture
def waiting():
    """At step 3, with one of two cards chosen."""
    cards = FORD, ally(), *junk("a b c"), "air song"
    game = morning(*cards, hand="a b c", allies="dog", attached="air@sword")
    return game.after("move ford", "choose a")


def deep(levels):
    need = {"type": "marked", "mark": "x"}
    for _ in range(levels):
        need = {"type": "not", "condition": need}
    return need


TAMPERINGS = {
    "unknown field": lambda s: s.update(luck=1),
    "each card once": lambda s: s["hand"].append("a"),
    "face that it does not have": lambda s: s.update(turned={"sword": 1}),
    "wrong card is in story": lambda s: s["story"].append(s["hand"].pop()),
    "starting card is missing": lambda s: s["heroes"].reverse(),
    "cards in play do not match": lambda s: s["arrived"].pop("sword"),
    "empty slot": lambda s: s["circle"].append([]),
    "off the map": lambda s: s.update(here="a"),
    "tokens do not match": lambda s: s["at"].pop("dog"),
    "attached to nothing": lambda s: s["host"].update(sword="hill"),
    "in a ring": lambda s: s["host"].update(air="air"),
    "record of a card that is not in play": lambda s: s.update(wounds={"a": 1}),
    "one card twice": lambda s: s.update(flipped=["sword", "sword"]),
    "not in its deck": lambda s: s.update(strikes=[{"card": "x", "amount": 1}]),
    "deed does not fit": lambda s: s.update(progress=[0]),
    "out of range": lambda s: s.update(turn=0),
    "record of the shuffles": lambda s: s["unknown"].update(a=[1, 1]),
    "agenda names a wrong card": lambda s: s["agenda"][-1].update(card="x"),
    "text that its card does not have": lambda s: s["agenda"][1]["effect"].update(amount=9),
    "rule that its card does not make": lambda s: s["edicts"][0]["rule"].update(needs=[PEEKING]),
    "nested too deeply": lambda s: s["edicts"][0]["rule"].update(needs=[deep(5000)]),
    "middle of an effect": lambda s: s.pop("choice"),
    "middle of a step": lambda s: s["agenda"].pop(0),
    "nothing asks": lambda s: s.update(result="won"),
    "question is not the one": lambda s: s["choice"]["options"].append("sword"),
    "that its cards ask": lambda s: s["choice"].update(answers=["sword"]),
}


@pytest.mark.parametrize(("why", "tamper"), TAMPERINGS.items(), ids=TAMPERINGS)
def test_a_tampered_snapshot_is_refused_with_the_reason(waiting, why, tamper):
    snapshot = plain(waiting.state)
    assert waiting.engine.restore(snapshot) == waiting.state
    tamper(snapshot)
    with pytest.raises(ImpossibleStateError, match=why):
        waiting.engine.restore(snapshot)


@pytest.mark.parametrize("snapshot", [None, 3, "state", [], {}, {1: 2}])
def test_what_is_no_snapshot_at_all_is_refused(waiting, snapshot):
    with pytest.raises(ImpossibleStateError):
        waiting.engine.restore(snapshot)


def slots(value):
    """Every list or table inside, with each of its keys."""
    if isinstance(value, list | dict):
        for key in range(len(value)) if isinstance(value, list) else value:
            yield value, key
            yield from slots(value[key])


def tampered(snapshot, donor, words, rng):
    """Changes or drops one value, repeats one, or takes a field from another snapshot."""
    field = rng.choice(
        [*snapshot, *[each for each in ("agenda", "choice") if each in snapshot] * 5]
    )
    holder, key = rng.choice([(snapshot, field), *slots(snapshot[field])])
    match rng.below(5), holder[key]:
        case 0, _:
            del holder[key]
        case 1, _ if isinstance(holder, list):
            holder.insert(rng.below(len(holder)), deepcopy(holder[key]))
        case 2, _:
            other = rng.choice(list(donor))
            snapshot[other] = deepcopy(donor[other])
        case _, bool(flag):
            holder[key] = not flag
        case _, int(number):
            holder[key] = rng.choice([-1, 0, number + 1, 8, 199, 200, 2**63])
        case _:
            holder[key] = rng.choice(words.get(key, words["card"]))
    return snapshot


@pytest.mark.parametrize("seed", range(3))
def test_a_snapshot_that_is_accepted_plays_on_without_a_fault(seed):
    deck, rng = deck_of(*EVERYTHING), Rng(seed, "tamper")
    engine, accepted = SpellSaga(deck), 0
    states = [state for n in range(3) for state, _ in random_game(deck, 3 * seed + n, 80)]
    states += [state for state in states if state.choice] * 5
    words = {"card": list(deck.by_id), "stage": list(Stage), "phase": list(Phase)}
    for _ in range(500):
        snapshot = tampered(plain(rng.choice(states)), plain(rng.choice(states)), words, rng)
        try:
            state = engine.restore(snapshot)
        except ImpossibleStateError:
            continue
        accepted += 1
        for _ in range(6):
            view = engine.observe(state, 0)
            assert engine.describe(view) and engine.observe(engine.sample(view, rng), 0) == view
            if not state.result:
                state = engine.apply(state, rng.choice(engine.legal_actions(state)))[-1].after
        assert reloaded(engine, state) == state
    assert 50 < accepted < 400
