import random

from ai import mcts as module
from ai.limit import Budget, Limit
from ai.mcts import Params, mcts


def choose(game, *worlds, budget=None, **params):
    budget = budget or Budget(Limit(nodes=500))
    rng = random.Random(0).random
    return mcts(game, worlds, game.moves(worlds[0]), budget, rng, Params(**params))


def test_it_sees_through_a_move_that_is_only_good_on_average(tree):
    trap = (1, {"a": [1, 0], "b": [1, 0], "c": [1, 0], "refute": [0, 1]})
    assert choose(tree(a=(0, {"trap": trap, "safe": [0.6, 0.4]})), ("a",)) == "safe"


def test_each_rival_plays_for_itself_and_not_against_the_mover(tree):
    offer = (1, {"spite": [0, 0, 1], "accept": [0.5, 0.5, 0]})
    assert choose(tree(a=(0, {"safe": [0.3, 0.3, 0.4], "offer": offer})), ("a",)) == "offer"


def test_a_seat_that_moves_twice_is_not_its_own_opponent(tree):
    combo = (0, {"slip": [0, 1], "win": [1, 0]})
    assert choose(tree(a=(0, {"safe": [0.6, 0.4], "combo": combo})), ("a",)) == "combo"


def test_it_does_not_bet_on_one_world(gamble):
    assert choose(gamble, ("heads",), ("tails",)) == "hedge"


def test_a_rollout_cut_short_is_judged_by_the_evaluation(tree):
    late_win = (1, {"on": (0, {"on": [1, 0]})})  # unfinished positions are worth 0.5
    game = tree(a=(0, {"safe": [0.6, 0.4], "late": late_win}))
    assert choose(game, ("a",), budget=Budget(Limit(nodes=2)), rollout_moves=1) == "safe"
    assert choose(game, ("a",), budget=Budget(Limit(nodes=2)), rollout_moves=None) == "late"


def test_a_full_tree_stops_growing_but_the_simulations_go_on(maze, monkeypatch):
    monkeypatch.setattr(module, "_TREE_SIZE", 10)
    game, budget, made = maze(0, 3), Budget(Limit(nodes=200)), []
    game.successor = lambda state, move: made.append(move) or move
    choose(game, game.start, budget=budget, rollout_moves=0)
    assert (len(made), budget.nodes) == (10 + len(game.moves(game.start)), 200)


def test_cancelled_at_once_it_gives_the_likeliest_move(maze):
    game, budget = maze(0, 2), Budget(Limit(), cancelled=lambda: True)
    assert choose(game, game.start, budget=budget) == game.moves(game.start)[0]
