"""What the map foretells, against what the engine then does."""

import pytest

from game.core.rng import Rng
from game.drive.spell_stages import settled
from game.spellsaga.cards import effects as fx
from game.spellsaga.rules import events
from game.spellsaga.rules.actions import END, Verb
from game.spellsaga.rules.prospects import Prospects, deed_places
from game.spellsaga.rules.state import Phase
from tests.spell_tables import enemy, morning, table

HEARTH = """ford place: start = true, cost = 1, trigger = [
    { when = "visit", needs = { have = "counters", most = 0 }, do = [
        { draw = 1 }, { counters = 2 }] },
    { when = "turn-end", do = { counters = -1 } }]"""
HUNTER = enemy("wolf", 'trigger = { when = "turn-end", do = { prowl = 1 } }')


def foretold(visit):
    """As changes to Source, the hand, Armor and the gauge. `None` if sums cannot tell it."""
    sums = dict.fromkeys(("source", "hand", "armor", "gauge"), 0)
    for _, effect, _ in visit.gains:
        match effect:
            case fx.Draw():
                sums[effect.to] += effect.amount
            case fx.Heal():
                sums["armor"] += effect.amount
            case fx.Spend():
                sums["source"] -= effect.amount
            case fx.Gauge():
                sums["gauge"] += effect.amount
            case fx.Peek() | fx.Mend() | fx.Drift():
                pass
            case _:
                return None
    return list(sums.values())


def holdings(state):
    return len(state.source), len(state.hand), len(state.armor), state.gauge


@pytest.mark.parametrize("name", ["highlands", "forest", "caves"])
def test_visits_and_enemies_steps_are_what_the_engine_then_makes_them(name):
    match, rng, gifts, walks = settled(name, chapter=2), Rng(3), 0, 0
    engine, state = match.engine, match.state
    for _ in range(260):
        legal, prospects = engine.legal_actions(state), Prospects(engine.observe(state, 0))
        for move in (action for action in legal if action.verb is Verb.MOVE):
            steps, sums = engine.apply(state, move), foretold(prospects.visit(move.subject))
            if sums and not any(isinstance(step.event, events.DeedAdvanced) for step in steps):
                after = next(s.after for s in steps if s.after.phase in (Phase.DRAW, Phase.SHARE))
                assert sums == [b - a for a, b in zip(*map(holdings, (state, after)), strict=True)]
                gifts += any(sums)
        if END in legal and not state.dusk:
            told = (step.event for step in engine.apply(state, END))
            taken = [event.place for event in told if isinstance(event, events.Walked)]
            assert [place for way in prospects.steps().values() for place in way] == taken
            walks += bool(taken)
        ways_on = [action for action in legal if action.verb not in (Verb.PLAY, Verb.USE)]
        state = engine.apply(state, rng.choice(ways_on))[-1].after
        state = match.state if state.result else state
    assert gifts > 3 and walks > 3


@pytest.mark.parametrize(("counters", "gains"), [(1, [fx.Draw(1)]), (2, [])])
def test_a_tired_place_gives_nothing_unless_it_rests_as_this_turn_ends(counters, gains):
    game = table(HEARTH)
    game.state.counters["ford"] = counters
    assert [gain.effect for gain in Prospects(game.view).visit("ford").gains] == gains
    assert len(game.after("end", "move ford").hand) == len(gains)


def test_an_enemy_that_will_have_stepped_to_a_place_waits_there():
    circling = HUNTER.replace("prowl = 1", 'prowl = 1, course = "clockwise"')
    prospects = Prospects(table(circling, roaming="wolf@ford").view)
    assert [prospects.visit(place).enemies for place in ("ford", "wood")] == [(), ("wolf",)]


def test_before_the_move_a_hunters_step_depends_on_it():
    prospects = Prospects(morning(HUNTER, roaming="wolf@wood").view)
    assert [prospects.steps(place) for place in ("ford", "wood")] == [{"wolf": ["ford"]}, {}]


def test_the_deeds_place_is_marked_until_it_is_done():
    view = settled("prelude").view(0)
    assert {view.deck[place].name for place in deed_places(view)} == {"The Fleece"}
    view.state.deed_done = True
    assert deed_places(view) == set()
