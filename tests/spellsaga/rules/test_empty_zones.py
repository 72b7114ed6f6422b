"""No effect can lock the game by having nothing to act on."""

from typing import get_args

import pytest

from game.spellsaga.cards.effects import Effect
from tests.spell_tables import LAMP, enemy, table

EMPTY = ["hand", "deck", "items", "allies", "beside", "attached"]
ON_NOTHING = {
    **{verb: ["2"] for verb in ["attack", "block", "draw", "spend", "heal", "hurt", "peek"]},
    **{
        verb: [f'"{pile}"' for pile in [*EMPTY, "roaming"]]
        for verb in ["cycle", "take", "stack", "shuffle", "banish"]
    },
    "play": ['"hand"', '"deck"', '"beyond"'],
    "summon": ['"roaming"', '{ pile = "deck", type = "enemy" }'],
    "send": ['"roaming"', '"this", to = "beside"'],
    "flip": ['"items"'],
    "ready": ['"items"'],
    "mend": ['"allies"'],
    "counters": ["-2", '1, cards = "items"'],
    "attach": ['"hand", to = "here"', '"monk", to = "items"', '"here", to = "map"'],
    "prowl": ["2"],
    "travel": ['"map"', '"farthest"', '"monk"'],
    "drift": ['"here"', '"beside"', '"map", course = "toward"'],
    "gauge": ["-2"],
    "chapter": ["1"],
    "rule": ['{ change = "draws", by = -5 }, lasts = 1'],
    "mark": ['"alone"'],
    "stay": ["true"],
    "cut": ["1, then = { draw = 1 }"],
    "if": ['{ have = "hand" }'],
    "choose": ['[{ name = "A", pay.spend = 1 }, { name = "B", pay.cycle = "hand" }]'],
}


@pytest.mark.parametrize("verb", ON_NOTHING)
def test_an_effect_with_nothing_to_act_on_asks_nothing_and_play_goes_on(verb):
    """It is the penalty of an enemy, on a table with no other card that could be taken."""
    penalty = ", ".join(f"{{ {verb} = {value} }}" for value in ON_NOTHING[verb])
    cards = enemy(text=f"penalty = [{penalty}]"), "monk folk: cost = 1", LAMP
    game = table(*cards, action="wolf", circle="hill", items="", armor=0, filler=0).after("fight")
    assert game.legal == ({"fight"} if verb == "stay" else {"end"})


def test_a_folk_stays_a_folk_if_nobody_can_carry_an_item():
    widow = """widow folk: cost = 1, item.name = "Shawl", use = { name = "Ask", do = "transform" },
        lasting = { change = "item-limit", to = 0 }"""
    game = table(widow, attached="widow", items="").after("use widow 1")
    assert (game.attached, game.legal) == (["widow"], {"end"})


def test_every_verb_is_tried_with_nothing_to_act_on():
    verbs = {effect.__struct_config__.tag for effect in get_args(Effect)}
    assert verbs == {*ON_NOTHING, "transform"}
