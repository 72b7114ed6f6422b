"""Card text that changes the rules: figures, rights, durations, amounts and conditions."""

import pytest

from game.spellsaga.cards.terms import Right, Stat
from game.spellsaga.rules.battle import forecast
from game.spellsaga.rules.events import Ignored
from tests.spell_tables import ally, charm, enemy, junk, morning, sung, table, tool

WOLF = enemy(attack=3, armor=3)
AXE = tool("axe", "{ attack = 5 }")


def battle(rule, **piles):
    cards = charm(rule), WOLF, AXE, tool("lid", "{ block = 2 }"), "air song", *junk("cup")
    return table(*cards, **{"action": "wolf", "items": "charm sword", "armor": 5} | piles)


def day(rule, *cards, **piles):
    return morning(charm(rule), *cards, items="charm", **piles)


def at_most(game, action):
    """How many of these legal actions can be taken in a row."""
    found = sorted(each for each in game.legal if each.startswith(action))
    return 1 + at_most(game.after(found[0]), action) if found else 0


def kept(game, *plays):
    """How many heroes and items the plays leave, answering any question with its first option."""
    for play in plays:
        game = game.after(play)
        game = game.after(min(game.legal)) if game.choice else game
    return len(game.heroes) + len(game.items)


# What can be seen in play under a rule about each figure, and its value when nothing is changed.
FIGURES = {
    "attack": (lambda r: forecast(battle(r).after("use sword 1")).damage, 2),
    "block": (lambda r: len(battle(r).after("fight").armor), 2),
    "initiative": (lambda r: int(forecast(battle(r)).heroes_first), 0),
    "enemy-attack": (lambda r: 5 - len(battle(r).after("fight").armor), 3),
    "enemy-armor": (lambda r: forecast(battle(r)).foes[0].armor, 3),
    "item-uses": (lambda r: at_most(battle(r, items="charm sword axe lid"), "use"), 1),
    "price": (
        lambda r: 3 - len(battle(r, hand="cup", source=3).after("play cup minstrel").source),
        1,
    ),
    "sight": (lambda r: len(table(charm(r), *junk("a", 2), items="charm", action="a").action), 0),
    "draws": (lambda r: len(day(r).visit("ford").hand), 1),
    "actions": (lambda r: len(day(r).visit("ford").events(Ignored)), 1),
    "source-limit": (lambda r: len(day(r, source=9).after("move ford").legal) - 1, 0),
    "item-limit": (
        lambda r: kept(
            battle(r, items="charm sword axe", hand="cup", source=1), "play cup minstrel"
        ),
        4,
    ),
    "hero-limit": (
        lambda r: kept(
            day(r, *map(ally, "abc"), allies="a b", hand="c", source=1), "move ford", "play c"
        ),
        4,
    ),
    "armor-limit": (lambda r: len(sung("{ heal = 5 }", charm(r), items="charm", armor=0).armor), 1),
}


@pytest.mark.parametrize("stat", Stat)
def test_card_text_can_change_each_figure(stat):
    seen, usual = FIGURES[stat]
    assert seen(f'{{ change = "{stat}", by = 1, needs = {{ have = "turn", least = 9 }} }}') == usual
    assert seen(f'{{ change = "{stat}", by = 1 }}') == usual + 1


def test_no_figure_falls_below_nought():
    assert day('{ change = "draws", by = -5 }').visit("ford").hand == []
    game = battle('{ change = "price", by = -5 }', hand="cup", source=2).after("play cup minstrel")
    assert len(game.source) == 2


@pytest.mark.parametrize(("of", "attacks"), [('"this"', [2, 1]), ('{ tag = "small" }', [1, 2])])
def test_a_change_can_be_narrowed_to_some_cards(of, attacks):
    wolf = enemy(text=f'lasting = {{ change = "enemy-attack", by = 1, of = {of} }}')
    game = table(wolf, enemy("rat", 'tags = ["small"]'), action="wolf rat")
    assert [foe.attack for foe in forecast(game).foes] == attacks


RIGHTS = {
    "strike-first": lambda r: forecast(battle(r, source=1)).heroes_first,
    "use-items": lambda r: "use sword 1" in battle(r).legal,
    "sing": lambda r: "play air" in battle(r, hand="air").legal,
    "buy": lambda r: "play cup minstrel" in battle(r, hand="cup", source=1).legal,
    "heal": lambda r: bool(sung("{ heal = 1 }", charm(r), items="charm", armor=0).armor),
    "defend": lambda r: len(battle(r, items="charm lid").after("use lid 1", "fight").armor) == 4,
    "walk": lambda r: day(r).legal != {"move hill"},
    "leave-rooms": lambda r: "move ford" in day(r, circle="hill+wood ford", here="wood").legal,
}


@pytest.mark.parametrize("right", Right)
def test_cannot_takes_away_each_right_and_beats_can_whichever_is_newer(right):
    """Ruling 23."""
    can, cannot = f'{{ can = "{right}" }}', f'{{ cannot = "{right}" }}'
    rules = can, cannot, f"{can}, {cannot}", f"{cannot}, {can}"
    assert [RIGHTS[right](rule) for rule in rules] == [True, False, False, False]


def test_can_gives_the_first_strike_without_the_source_for_it():
    assert forecast(battle('{ can = "strike-first" }', source=0)).heroes_first


def test_a_ban_on_buying_leaves_the_cards_that_are_never_bought():
    cards = charm('{ cannot = "buy" }'), "air song", "monk folk: cost = 1"
    game = table(*cards, items="charm", hand="air monk tale")
    assert game.legal == {"end", "play air", "play monk", "play tale"}


def test_a_story_cards_armor_is_not_healing():
    game = table(charm('{ cannot = "heal" }'), items="charm", hand="tale", armor=3)
    assert len(game.after("play tale").armor) == 4


@pytest.mark.parametrize(("order", "limit"), [("a b", 6), ("b a", 3)])
def test_the_newest_card_sets_a_figure_and_then_every_change_is_added(order, limit):
    """Ruling 23."""
    cards = [charm(f'{{ change = "source-limit", to = {to} }}', id_) for id_, to in ("a2", "b5")]
    game = table(*cards, charm('{ change = "source-limit", by = 1 }'), items=f"charm {order}")
    assert game.source_limit == limit


def test_a_printed_rule_counts_as_newer_than_the_cards_before_it():
    old = charm('{ change = "source-limit", to = 2 }')
    assert (
        sung('{ rule = { change = "source-limit", to = 5 } }', old, items="charm").source_limit == 5
    )


ROOMY = '{ change = "source-limit", by = 1 }'


def test_a_card_breaks_a_rule_from_when_it_enters_play_until_it_is_cycled():
    """The two golden rules, and ruling 23."""
    game = table(charm(ROOMY), 'loss song: do.cycle = "charm"', hand="charm loss", source=1)
    assert game.source_limit == 9
    game = game.after("play charm minstrel", "end", "move ford")
    assert (game.source_limit, game.after("play loss").source_limit) == (10, 9)


def test_a_songs_rule_lasts_for_the_turn():
    """Ruling 23."""
    game = table(f"air song: lasting = {ROOMY}", hand="air").after("play air")
    assert (game.source_limit, game.after("end").source_limit) == (10, 9)


@pytest.mark.parametrize(
    ("lasts", "limits"), [('"turn"', [10, 9, 9, 9]), (1, [10, 10, 9, 9]), (2, [10, 10, 10, 9])]
)
def test_a_printed_duration_wins_even_when_its_card_has_gone(lasts, limits):
    """Ruling 23."""
    game, seen = sung(f'{{ rule = {ROOMY}, lasts = {lasts} }}, {{ banish = "this" }}'), []
    for place in ("ford", "hill", "ford", "hill"):
        seen.append(game.source_limit)
        game = game.after("end").visit(place)
    assert seen == limits


def test_a_rule_for_one_battle_ends_with_it():
    text = '{ rule = { change = "block", by = 1 }, lasts = "battle" }'
    game = sung(text, enemy(text='penalty = "stay"'), action="wolf").after("fight")
    assert (len(game.armor), len(game.after("fight").armor)) == (3, 2)


@pytest.mark.parametrize(
    ("amount", "value"),
    [
        ('"story"', 2),
        ('"source"', 5),
        ('"armor"', 4),
        ('"heroes"', 3),
        ('"turn"', 7),
        ('"deck"', 8),
        ('{ of = { type = "hero", cost = 1 } }', 3),
        ('{ of = "source", per = 2 }', 2),
        ('{ of = "source", per = 2, times = 3, plus = 1 }', 7),
        ('{ of = "source", times = 3, most = 4 }', 4),
        ('{ of = "story", times = -1, plus = 3 }', 1),
        ('{ of = "source", times = 999 }', 999),
    ],
)
def test_an_amount_can_count_the_table(amount, value):
    piles = {"story": 2, "source": 5, "armor": 4, "allies": "dog bear", "turn": 7}
    game = sung(f"{{ counters = {amount} }}", ally(), ally("bear"), **piles)
    assert game.counters == {"spell": value}


def test_an_amount_can_count_its_own_counters_and_the_last_cut():
    text = '{ cut = 0, then = { counters = "cut" } }, { counters = "counters" }'
    assert sung(text, *junk("a", 4), top="a", filler=0).counters == {"spell": 8}


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ('{ have = "source" }', True),
        ('{ have = "hand" }', False),
        ('{ have = "source", least = 2 }', True),
        ('{ have = "source", least = 3 }', False),
        ('{ have = "source", most = 2 }', True),
        ('{ have = "source", most = 1 }', False),
        ('{ have = "hand", most = 1 }', True),
        ('{ have = "sword" }', True),
        ('{ have = "finale" }', False),
        ('{ at = "hill" }', True),
        ('{ at = "ford" }', False),
        ('{ at = "sword" }', True),
        ('{ at = "monk" }', False),
        ('{ near = "monk" }', True),
        ('{ near = "hill" }', False),
        ('{ near = "wolf" }', False),
        ('{ marked = "sworn" }', True),
        ('{ marked = "met" }', False),
        ('{ either = [{ at = "ford" }, { at = "hill" }] }', True),
        ('{ either = [{ at = "ford" }, { at = "wood" }] }', False),
        ('{ not = { at = "ford" } }', True),
        ('{ not = { at = "hill" } }', False),
        ('{ at = "hill" }, { at = "ford" }', False),
    ],
)
def test_each_condition_asks_what_it_says(condition, holds):
    game = sung(
        f'{{ mark = "sworn" }}, {{ if = [{condition}], then = {{ mark = "met" }} }}',
        *(enemy(), "monk folk: cost = 1", "moor place: cost = 1"),
        circle="hill ford moor wood",
        attached="monk@ford",
        roaming="wolf@moor",
        source=2,
    )
    assert ("met" in game.marks) is holds
