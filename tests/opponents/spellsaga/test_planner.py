"""Spell Saga's bots, on made-up positions with one right answer."""

import time
from itertools import product

import pytest

from game.content.decks import shelf
from game.core.errors import GameError
from game.core.rng import Rng
from game.opponents.asking import Question
from game.opponents.process.worker import Thinker
from game.opponents.spellsaga.bots import SpellBots
from game.opponents.spellsaga.evaluation import Evaluator
from game.opponents.spellsaga.levels import LEVELS, think
from game.opponents.spellsaga.methods import _Turn, align
from game.opponents.spellsaga.policy import Policy
from game.spellsaga.rules.legality import legal_actions
from game.spellsaga.rules.secrecy import observe, sample
from game.spellsaga.rules.state import Phase, Result
from game.spellsaga.rules.tableau import Tableau
from tests.spell_tables import ally, card, enemy, junk, morning, random_game, table, tool
from tests.spellsaga.made_up import generated

SKIRL = "skirl song: do = { attack = 2 }"
BALM = "balm song: do = { heal = 1 }"


def quest(way):
    return card("dawn", "story", f'start = true, next = "tale", deed = {{ name = "Do", {way} }}')


def advice(game, level="mcts"):
    return str(think(game.view, level).action)


def turn(game):
    """The planner's actions to the end of the turn."""
    start, actions = game.turn, []
    while game.turn == start and not game.result:
        actions.append(advice(game))
        game = game.after(actions[-1])
    return actions


@pytest.fixture(scope="module")
def views():
    deck = shelf.load("highlands")
    return [observe(deck, state) for seed in range(3) for state, _ in random_game(deck, seed, 90)]


@pytest.mark.parametrize("level", LEVELS)
def test_each_level_is_legal_repeatable_and_within_its_nodes(views, level):
    for view in views[::9]:
        before = view.state.copy()
        answer = think(view, level, nodes=8, seed=3)
        assert answer == think(view, level, nodes=8, seed=3)
        assert answer.action in legal_actions(view) and answer.nodes <= 8
        assert view.state == before


def test_what_a_search_remembers_changes_no_simulation(views):
    decks = map(generated, range(4))
    strange = [observe(deck, state) for deck in decks for state, _ in random_game(deck, 0, 24)]
    for view in views[::12] + strange[::4]:
        search = _Turn(view, Rng(0))
        first = search.children(())[:2]
        for world, line in product(range(4), first):
            assert search.simulate(line, world) == _Turn(view, Rng(0)).simulate(line, world)
        for line in search.children(first[0])[:2]:
            assert search.simulate(line, 4) == _Turn(view, Rng(0)).simulate(line, 4)


@pytest.mark.parametrize("seed", range(6))
def test_they_play_decks_that_they_have_never_met(seed):
    deck = generated(seed)
    for state, _ in random_game(deck, seed, 25):
        view = observe(deck, state)
        for level in ("greedy", "mcts"):
            assert think(view, level, nodes=6).action in legal_actions(view)


@pytest.mark.parametrize("level", LEVELS)
def test_a_cancelled_search_still_answers(level):
    view = morning().view
    assert think(view, level, cancelled=lambda: True).action in legal_actions(view)


def test_an_unknown_level_and_a_finished_game_are_refused():
    with pytest.raises(GameError, match="choose from random, greedy, mcts"):
        think(morning().view, "hint")
    view = morning().view
    view.state.result = Result.LOST
    with pytest.raises(GameError, match="over"):
        think(view, "mcts")


def test_the_planner_dodges_an_ambush_only_if_the_player_has_seen_it():
    cards = (
        enemy("ogre", attack=3, armor=9),
        """ford place: start = true, cost = 1, trigger = { when = "visit", do = { heal = 1 } }""",
        """wood place: start = true, cost = 1,
            lasting = { change = "actions", to = 0, needs = { at = "this" } }""",
        *junk("coin cup", 99),
    )

    def move(top, known=""):
        return advice(morning(*cards, top=top, filler=15, story=5, armor=3, known=known))

    assert move("coin cup ogre") == move("ogre coin cup") == "move ford"
    assert move("coin cup ogre", known="coin cup ogre") == "move wood"


def test_neither_the_rollouts_nor_the_evaluation_can_tell_two_worlds_apart(views):
    for view in views[::2]:
        evaluator, worlds = Evaluator(view), [sample(view, Rng(seed)) for seed in range(3)]
        assert len({evaluator.value(world) for world in worlds}) == 1
        if view.state.phase is not Phase.MOVE:
            policy = Policy(view.deck, evaluator)
            assert len({policy.action(Tableau(view.deck, world)) for world in worlds}) == 1


def test_an_aligned_world_still_fits_what_the_player_knows(views):
    for view in views:
        world = sample(view, Rng(0))
        align(world, world.copy())
        assert observe(view.deck, world) == view


@pytest.mark.parametrize("level", ["greedy", "mcts"])
def test_a_free_weapon_is_used_before_a_song_is_spent(level):
    game = table(enemy(armor=2), SKIRL, action="wolf", hand="skirl", source=1)
    assert advice(game, level) == "use sword 1"


def test_a_song_is_added_when_the_weapon_is_not_enough():
    game = table(enemy(attack=2, armor=4), SKIRL, action="wolf", hand="skirl", source=1)
    assert sorted(turn(game)) == ["end", "fight", "play skirl", "use sword 1"]


def test_a_song_that_cannot_turn_the_battle_is_kept():
    game = table(enemy(armor=9), SKIRL, action="wolf", hand="skirl", source=1)
    assert turn(game) == ["use sword 1", "fight", "end"]


def test_a_weapon_is_bought_in_battle_if_that_wins_it():
    axe = tool("axe", "{ attack = 5 }")
    game = table(enemy(attack=2, armor=5), axe, action="wolf", hand="axe", source=2)
    assert turn(game)[:3] == ["play axe minstrel", "use axe 1", "fight"]


def test_a_heal_is_kept_until_it_heals():
    assert turn(table(BALM, hand="balm", story=3, armor=3)) == ["end"]
    assert turn(table(BALM, hand="balm", story=3, armor=0)) == ["play balm", "end"]


def test_it_walks_the_short_way_to_the_deed():
    places = [f"{name} place: cost = 1" for name in ("moor", "tarn", "well")]
    deed = quest('needs = { at = "tarn" }')
    assert advice(morning(deed, *places, circle="hill ford moor well tarn wood")) == "move wood"
    assert advice(morning(deed, *places, circle="hill ford tarn moor well wood")) == "move ford"


def test_it_pays_for_a_deed_and_plays_the_story():
    game = table(quest("pay = { spend = 3 }"), source=3)
    assert turn(game) == ["deed 1", "play tale", "end"]


def test_it_keeps_away_from_a_boss_that_would_kill_it():
    cards = (quest('when = "defeat", of = "ogre"'), enemy("ogre", attack=3, armor=5))
    assert advice(morning(*cards, roaming="ogre@ford")) == "move wood"
    axe = tool("axe", "{ attack = 5 }")
    assert advice(morning(*cards, axe, items="axe", roaming="ogre@ford", source=1)) == "move ford"


@pytest.mark.parametrize(("source", "move"), [(2, "move wood"), (6, "move ford")])
def test_with_nothing_left_to_wait_for_it_pays_a_toll_on_the_way(source, move):
    cards = quest('needs = { at = "tarn" }'), enemy("troll", attack=3, armor=9)
    places = [f"{name} place: cost = 1" for name in ("moor", "tarn", "well", "glen")]
    circle = "hill ford tarn moor well glen wood"
    game = morning(*cards, *places, circle=circle, roaming="troll@ford", armor=7, source=source)
    assert advice(game) == move


def test_it_leaves_an_ally_behind_only_for_a_reason():
    watch = 'lasting = { change = "block", by = 2, needs = { not = { at = "this" } } }'
    assert advice(morning(ally("dog", watch), allies="dog")) == "hold dog"
    assert advice(morning(ally("dog"), allies="dog")).startswith("move")


def test_the_worker_gives_a_hint():
    view = table(enemy(armor=2), action="wolf", source=1).view
    with Thinker(clock=lambda: 0) as thinker:
        thinker.ask(Question(SpellBots(), 1, view, "hint", 0))
        deadline = time.monotonic() + 60
        while (hint := thinker.answer(1)) is None and time.monotonic() < deadline:
            time.sleep(0.005)
        assert str(hint.action) == "use sword 1"
        with pytest.raises(GameError, match="not a level"):
            thinker.ask(Question(SpellBots(), 2, view, "master", 0))
