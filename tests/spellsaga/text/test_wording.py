"""Rules text is generated from what a card does."""

from typing import get_args

import pytest

from game.spellsaga.cards.effects import Effect
from game.spellsaga.cards.faces import Moment, faces
from game.spellsaga.cards.terms import Right, Stat
from game.spellsaga.text.wording import rules
from tests.spell_tables import LAMP, MINSTREL, ally, deck_of, enemy

OTHERS = (
    enemy(text='tags = ["beast"]'),
    "monk folk: cost = 1",
    'oath song: do = { mark = "kept-faith" }',
    'gate place: cost = 1, group = "Keep", room = 1',
    LAMP,
)


def printed(card, face=0):
    deck = deck_of(*OTHERS, card)
    lines = rules(faces(deck[card.split()[0]])[face], deck)
    return " / ".join(" ".join(line).strip() for line in lines)


EFFECTS = {
    "attack = 2": "Attack 2.",
    'attack = "heroes"': "Attack 1 for each hero.",
    'attack = { of = { pile = "hand", type = "enemy" }, per = 2, times = 3, most = 6 }': (
        "Attack 3 for every 2 trophies in hand (at most 6)."
    ),
    'block = { of = "story", times = -1, plus = 5 }': "Block 5, and 1 less for each story card.",
    "draw = 1": "Draw 1 card.",
    'draw = 2, to = "source"': "Gain 2 Source.",
    'draw = 2, to = "action"': "Draw 2 Action cards.",
    "spend = 2": "Lose 2 Source.",
    "heal = 2": "Heal 2 armor.",
    "hurt = 2": "Lose 2 armor.",
    "hurt = 2, band = true": "Each hero takes 2 damage.",
    "peek = 1": "See the top card of the deck.",
    "peek = 3": "See the top 3 cards of the deck.",
    'cycle = { pile = "hand", count = 2 }': "Cycle 2 cards from hand.",
    'cycle = { pile = "action", type = "enemy", tag = "beast" }': (
        "Cycle a beast enemy in the battle."
    ),
    'take = "monk"': "Take Monk into your hand.",
    'take = { pile = "deck", type = "item", cost = 2 }': (
        "Search the deck for an item of cost 2 or less."
    ),
    'play = { pile = "aside", count = 2 }': "Put 2 cards from those set aside into play for free.",
    'stack = "this"': "Put Shade on top of the deck.",
    'shuffle = "here"': "Shuffle your place into the deck.",
    'banish = "attached"': "Set aside a card attached here.",
    'summon = "wolf"': "Bring Wolf into the battle.",
    'flip = { pile = "items", count = "all" }': "Flip all items.",
    'ready = "items"': "Ready an item.",
    'mend = "allies"': "Fully heal an ally.",
    "counters = 2": "Add 2 counters.",
    'counters = -1, cards = "beside"': "Remove 1 counter from a place next to you.",
    'counters = { of = "counters", times = -1 }': "Remove its counters.",
    'attach = "monk", to = "items"': "Attach Monk to an item.",
    'send = "wolf"': "Send Wolf to the farthest place.",
    "prowl = 2": "It walks 2 steps toward you.",
    'prowl = 1, course = "clockwise"': "It walks 1 step clockwise.",
    'drift = "here", steps = 2': "Drift your place 2 steps clockwise.",
    "gauge = 2": "Gain 2 light.",
    'gauge = { of = "depth", times = -1 }': "Lose 1 light for each step of depth.",
    'travel = "map"': "Shift to a place, without a visit.",
    "chapter = 1": "Shuffle chapter 1 into the deck.",
    'rule = { cannot = "heal" }': "You cannot heal this turn.",
    'rule = { cannot = "heal" }, lasts = "battle"': "You cannot heal this battle.",
    'rule = { cannot = "heal" }, lasts = 1': "You cannot heal until the end of next turn.",
    'rule = { cannot = "heal" }, lasts = 2': "You cannot heal for 2 more turns.",
    'mark = "kept-faith"': "Mark your story “kept faith”.",
    "stay = true": "It stays for another battle.",
    "cut = 3, then = { heal = 1 }, otherwise = { hurt = 1 }": (
        "Cut the deck: on 3 or more, heal 1 armor; if not, lose 1 armor."
    ),
    'cut = 0, then = { attack = "cut" }': "Cut the deck: attack 1 for each point of the cut.",
    'if = { at = "ford" }, then = [{ draw = 1 }, { heal = 1 }]': (
        "If you are at Ford, draw 1 card and heal 1 armor."
    ),
    'choose = [{ name = "A", pay.spend = 1, do.draw = 2 }, { name = "B" }]': (
        "You may spend 1 Source to draw 2 cards."
    ),
}


@pytest.mark.parametrize(("effect", "words"), EFFECTS.items(), ids=EFFECTS)
def test_each_effect_reads_as_what_it_does(effect, words):
    assert printed(enemy("shade", f"prize = {{ {effect} }}")) == f"Prize: {words}"


def test_every_effect_is_tried():
    verbs = {effect.__struct_config__.tag for effect in get_args(Effect)}
    assert verbs == {text.split()[0] for text in EFFECTS} | {"transform"}  # which is a folk's


@pytest.mark.parametrize(
    ("condition", "words"),
    [
        ('have = "allies"', "you have an ally"),
        ('have = "source", least = 3', "you have 3 or more Source"),
        ('have = "hand", most = 0', "you have no cards in hand"),
        ('have = "armor", most = 2', "you have at most 2 armor"),
        ('have = "story", least = 2, most = 4', "you have 2 to 4 story cards"),
        ('have = "counters", least = 2, most = 2', "it has exactly 2 counters"),
        ('have = "turn", least = 9', "it is turn 9 or later"),
        ('have = "roaming"', "there is an enemy on the map"),
        ('have = "monk", most = 0', "Monk is not in play"),
        ('at = "monk"', "you are with Monk"),
        ('near = "ford"', "you are next to Ford"),
        ('marked = "kept-faith"', "your story is marked “kept faith”"),
        ('either = [{ at = "ford" }, { near = "wood" }]', "you are at Ford or next to Wood"),
        ('not = { at = "ford" }', "you are not at Ford"),
    ],
)
def test_each_condition_reads_as_what_it_asks(condition, words):
    assert printed(f"air song: needs = {{ {condition} }}") == f"Play only if {words}."


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ('change = "attack", by = 1, needs.at = "ford"', "+1 attack while you are at Ford."),
        ('change = "enemy-armor", by = -2, of.tag = "beast"', "Beast enemies have −2 armor."),
        ('change = "enemy-attack", to = 0, of = "wolf"', "Wolf has attack set to 0."),
        ('change = "price", by = -1, of.type = "place"', "Places cost 1 less Source."),
        ('change = "draws", by = 1', "+1 card drawn each turn."),
        ('change = "draws", by = 2', "+2 cards drawn each turn."),
        ('change = "actions", to = 0', "You draw no Action cards."),
        ('change = "sight", to = 4', "You Acknowledge costs up to 4."),
        ('change = "sight", by = 1', "You Acknowledge cards that cost 1 more."),
        ('change = "source-limit", by = "story"', "+1 Source limit for each story card."),
        ('can = "strike-first"', "You strike first."),
        ('cannot = "walk"', "You cannot leave your place."),
    ],
)
def test_a_lasting_rule_reads_as_what_it_changes(rule, words):
    assert printed(f"air song: lasting = {{ {rule} }}") == words


def test_no_two_figures_rights_or_moments_read_alike():
    texts = [f'lasting = {{ change = "{stat}", by = 1 }}' for stat in Stat]
    texts += [f'lasting.{verb} = "{right}"' for right in Right for verb in ("can", "cannot")]
    texts += [f'trigger = {{ when = "{moment}", do.draw = 1 }}' for moment in Moment]
    assert len({printed(f"air song: {text}") for text in texts}) == len(texts)


WIDOW = """widow folk: cost = 1, use = { name = "Ask", pay.spend = 1, do = "transform" },
    item = { name = "Shawl", use = { name = "Wrap", flips = false, do.block = 1 } }"""


@pytest.mark.parametrize(
    ("card", "words"),
    [
        (f"{MINSTREL}, armor = 2", "Carries 3 items. +9 Source limit. At most 3 heroes. +2 armor."),
        (
            ally(text="regenerating = true", item_limit=1),
            "Carries 1 item. Survives up to 2 damage. Regenerates each turn.",
        ),
        (
            """ford place: start = true, trigger = { when = "visit", do.draw = 1 },
                use = { name = "Drink", do.heal = 1, needs.have = "source" }""",
            "On a visit: Draw 1 card. / "
            "Drink (once a visit): Heal 1 armor. Only if you have 1 or more Source.",
        ),
        (OTHERS[3], "Keep: Room 1, the entrance."),
        ("pit place: cost = 1, annex = true", "Enters play as a room of another place."),
        (WIDOW, "Ask (once a visit): Spend 1 Source to turn them into Shawl."),
        ("relic item: pay = { hurt = 1 }", "To play: Lose 1 armor."),
        (
            'cup item: cost = 1, trigger = { when = "defeat", of.tag = "beast", do.heal = 1 }',
            "When you defeat a beast enemy: Heal 1 armor.",
        ),
        (
            enemy("ogre", 'penalty.spend = 1, stage = { name = "Worse", attack = 1, armor = 1 }'),
            "Penalty: Lose 1 Source. / Boss: It has 1 more stage, each a new battle.",
        ),
        (
            """dawn story: start = true, next = "tale", deed = [
                { name = "Hunt", when = "defeat", times = 2, do.heal = 1 },
                { name = "Give", needs.at = "ford", pay.spend = 3 },
                { name = "Wait", when = "turn-end", times = 5 }]""",
            "Hunt: Defeat 2 enemies. Then heal 1 armor. / Give: At Ford, spend 3 Source."
            " / Wait: End 5 turns.",
        ),
        (
            """spring place: cost = 1, trigger = [
                { when = "visit", needs = { have = "counters", most = 0 }, do.counters = 5 },
                { when = "turn-end", needs.have = "counters", do.counters = -1 }]""",
            "On a visit: If it is rested, it needs 5 turns’ rest.",
        ),
        (
            "idol item: pay = [{ hurt = 1 }, { spend = 2 }, { gauge = -1 }]",
            "To play: Spend 2 Source and 1 light, and lose 1 armor.",
        ),
        ("finale story: cost = 0, finale = true", "Finale: You win."),
    ],
    ids=lambda text: text.split()[0],
)
def test_each_type_of_card_prints_its_own_lines(card, words):
    assert printed(card) == words


def test_a_folks_item_has_its_own_text():
    assert printed(WIDOW, face=1) == "Wrap: Block 1. Once a turn, without flipping."


def test_a_room_says_where_the_next_one_lies():
    deck = deck_of(
        'gate place: cost = 1, group = "Keep", room = 1, compass = "east"',
        'hall place: cost = 1, group = "Keep", room = 2',
    )
    assert rules(deck["gate"], deck)[0].words == "Room 1, the entrance. The next lies east."
    assert rules(deck["hall"], deck)[0].words == "Room 2."


def test_a_heros_own_place_is_told_from_the_partys():
    with_us, apart = '{ at = "this" }', '{ not = { at = "this" } }'
    lasting = ", ".join(f'{{ change = "attack", by = 1, needs = {n} }}' for n in (with_us, apart))
    assert printed(ally(text=f"lasting = [{lasting}]", item_limit=0)) == (
        "Carries no items. Survives up to 2 damage. / +1 attack while they are with the party."
        " / +1 attack while they wait at another place."
    )
