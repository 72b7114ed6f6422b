"""The player knows what could be seen and remembered, and nothing else."""

from collections import Counter
from itertools import permutations
from math import prod

import pytest

from game.core.rng import Rng
from game.spellsaga.rules import secrecy
from game.spellsaga.rules.state import FACE_DOWN
from tests.spell_tables import Position, enemy, junk, morning, sung, table, tool

CARDS = [f"{id_} item: cost = {cost}" for cost, id_ in enumerate("abcdef", 1)]


def seen(game):
    steps = [(step.event, game.engine.observe(step.after, 0)) for step in game.steps]
    return game.view, game.legal, game.engine.describe(game.view), steps


def test_games_that_differ_only_in_hidden_order_and_seed_look_the_same():
    cards = *CARDS, enemy(), tool("well", '{ draw = 1, to = "source" }, { heal = 1 }')
    actions = "move ford", "use well 1", "source 1", "play tale-2", "play cup minstrel", "fight"
    usual = {"hand": "tale-2 cup", "items": "well", "story": 2, "filler": 0}
    one, other = (
        morning(*cards, *junk("cup g"), **usual, **piles).after(*actions)
        for piles in (
            {"top": "a b c wolf d", "source": "e", "armor": "g", "seed": 1},
            {"top": "e d b wolf a", "source": "c", "armor": "g", "seed": 2},
        )
    )
    assert one.state != other.state
    assert seen(one) == seen(other)


def test_a_search_tells_which_cards_the_deck_holds_but_not_their_order():
    one, other = (
        sung('{ take = "deck" }', *CARDS, top=top, filler=0, source="d", armor="e", seed=seed)
        for seed, top in enumerate(["a b c", "c a b"])
    )
    assert seen(one) == seen(other)
    assert secrecy.chances(one.view, one.view.state.deck) == pytest.approx(dict.fromkeys("abc", 1))


def test_a_card_seen_to_cycle_is_followed_into_source_until_a_shuffle():
    game = sung('{ cycle = "hand" }, { draw = 2, to = "source" }', *CARDS, hand="a", filler=1)
    assert game.view.state.source == ["?1", "a"]
    game = sung('{ cycle = "hand" }, { shuffle = "items" }', *CARDS, hand="a", filler=1)
    assert game.view.state.deck == ["?2"] * 3


def layout(state):
    return tuple(card for zone in FACE_DOWN for card in state.pile(zone))


def tiny(text, **piles):
    usual = {"top": "a b c", "source": "d", "armor": "e", "hand": "f", "filler": 0}
    return sung(text, *CARDS, **usual | piles)


def worlds(game, pool, spots):
    """Brute force: every layout with the pool's cards dealt in some order to these positions."""
    for order in permutations(pool):
        dealt = dict(zip(spots, order, strict=True))
        yield tuple(dealt.get(spot, card) for spot, card in enumerate(layout(game.state)))


def after_a_second_shuffle():
    """Three of a to e stay in the deck, f is shuffled in, and the top card goes to Source."""
    game = tiny('{ shuffle = "hand" }, { draw = 1, to = "source" }')
    for source, armor, *rest in permutations("abcde"):
        if rest == sorted(rest):
            for top, *deck in permutations([*rest, "f"]):
                yield game, (*deck, source, top, armor)


def cases():
    game = tiny('{ cycle = "hand" }, { spend = 1 }')  # a b c f d, and e
    yield game, list(worlds(game, "abcde", [0, 1, 2, 4, 5]))
    game = tiny("{ peek = 1 }, { hurt = 1 }")  # a b c e, and d
    yield game, list(worlds(game, "bcd", [1, 2, 4]))
    games, layouts = zip(*after_a_second_shuffle(), strict=True)
    yield games[0], list(layouts)


CASES = list(cases())
each_case = pytest.mark.parametrize(("game", "layouts"), CASES, ids=["cycled", "shown", "shuffled"])


@each_case
def test_the_chances_of_each_position_are_those_of_brute_force(game, layouts):
    hidden = layout(game.view.state)
    for spots in [[spot] for spot in range(len(hidden))] + [[0, 1], [0, len(hidden) - 1]]:
        counts = Counter(each[spot] for each in layouts for spot in spots)
        expected = {card: count / len(layouts) for card, count in counts.items()}
        found = secrecy.chances(game.view, [hidden[spot] for spot in spots])
        assert found == pytest.approx(expected)


@each_case
@pytest.mark.parametrize("spent", [0, 1])
def test_the_odds_of_a_cut_are_those_of_brute_force(game, layouts, spent):
    size = len(game.pile) + min(spent, len(game.source))
    for least in range(8):
        wins = sum(game.deck[card].cost >= least for each in layouts for card in each[:size])
        odds = secrecy.cut_odds(game.view, least, spent)
        assert odds == pytest.approx(wins / size / len(layouts))


def test_a_cut_of_an_empty_deck_is_sure_to_give_nought():
    view = table(filler=0).view
    assert (secrecy.cut_odds(view, 0), secrecy.cut_odds(view, 1)) == (1, 0)


@each_case
def test_samples_are_spread_evenly_over_the_layouts_that_fit(game, layouts):
    rng, view, draws = Rng(1), game.view, 12 * len(layouts) + 500
    counts = Counter(layout(secrecy.sample(view, rng)) for _ in range(draws))
    assert set(counts) == set(layouts)
    mean = draws / len(layouts)
    chi_squared = sum((count - mean) ** 2 / mean for count in counts.values())
    assert chi_squared < len(layouts) + 4 * (2 * len(layouts)) ** 0.5


def test_a_sample_has_luck_of_its_own():
    game = tiny("{ peek = 1 }", seed=7)
    seeds = {secrecy.sample(game.view, Rng(number)).seed for number in range(5)}
    assert len(seeds | {7}) == 6


def test_over_three_shuffles_the_odds_never_rule_out_the_truth():
    """They are approximate once Source from an old shuffle has been spent into a newer one."""
    text = '{ shuffle = "hand" }, { heal = 1 }, { spend = 1 }, { shuffle = "items" }'
    for seed in range(10):
        game = tiny(text, story=2, seed=seed)
        pairs = zip(layout(game.view.state), layout(game.state), strict=True)
        assert prod(secrecy.chances(game.view, [gap]).get(card, 0) for gap, card in pairs) > 0
        assert Position(game.deck, secrecy.sample(game.view, Rng(seed))).view == game.view


@pytest.mark.parametrize(
    ("text", "known", "tells"),
    [
        ("{ draw = 1 }", "", True),
        ("{ draw = 1 }", "a", False),
        ('{ draw = 1, to = "action" }', "", True),
        ('{ draw = 1, to = "source" }, { spend = 1 }, { heal = 1 }', "", False),
        ("{ hurt = 1 }", "", True),
        ("{ hurt = 1 }", "e", False),
        ("{ peek = 1 }", "", True),
        ("{ peek = 1 }", "a", False),
        ("{ cut = 1 }", "a b c", True),
        ('{ take = "deck" }', "", True),
        ('{ shuffle = "hand" }', "", False),
    ],
)
def test_undoing_a_step_is_an_unfair_help_only_if_it_showed_something(text, known, tells):
    game = tiny(text, known=known, story=2)
    assert any(map(game.engine.tells_secret, game.steps)) is tells
