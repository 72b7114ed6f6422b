from statistics import fmean

import pytest

from ai.limit import Budget, Limit
from ai.minimax import minimax


def plain(game, state, move, seat, depth, visited=None):
    """Paranoid minimax with no pruning and no table."""
    mover, state = game.mover(state), game.successor(state, move)
    if visited is not None:
        visited.append(state)
    depth -= game.mover(state) != mover
    if game.mover(state) is None or depth == 0:
        return game.values(state)[seat]
    best = max if game.mover(state) == seat else min
    return best(plain(game, state, each, seat, depth, visited) for each in game.moves(state))


def search(game, budget=None, **options):
    budget = budget or Budget(Limit())
    return minimax(game, [game.start], game.moves(game.start), budget, **options)


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("depth", [1, 2, 3, 4, 5, 60])
def test_pruning_never_changes_the_result(maze, seats, depth):
    for seed in range(12):
        game = maze(seed, seats)
        truth = {move: plain(game, game.start, move, 0, depth) for move in game.moves(game.start)}
        verdict = search(game, max_depth=depth)
        assert verdict.value == truth[verdict.move] == max(truth.values())


def test_pruning_never_changes_the_average_over_worlds(maze):
    class Doors(maze):
        def moves(self, state):
            return range(3)[: len(super().moves(state))]

        def successor(self, state, move):
            return super().moves(state)[move]

    for seed in range(30):
        game, worlds = Doors(seed, 2), [(0, room, 0) for room in range(3)]
        truth = [fmean(plain(game, world, move, 0, 4) for world in worlds) for move in range(3)]
        verdict = minimax(game, worlds, range(3), Budget(Limit()), max_depth=4)
        assert verdict.value == pytest.approx(max(truth)) == truth[verdict.move]


def test_all_its_depths_together_cost_a_fraction_of_one_plain_search(maze):
    game, budget, visited = maze(1, 2, turns=8), Budget(Limit()), []
    search(game, budget)
    for move in game.moves(game.start):
        plain(game, game.start, move, 0, 8, visited)
    assert budget.nodes * 10 < len(visited)


def test_a_seat_that_moves_twice_is_not_its_own_opponent(tree):
    game = tree(a=(0, {"safe": [0.6, 0.4], "combo": (0, {"slip": [0, 1], "win": [1, 0]})}))
    verdict = minimax(game, [("a",)], ["safe", "combo"], Budget(Limit()), max_depth=1)
    assert (verdict.move, verdict.value) == ("combo", 1)


def test_it_does_not_bet_on_one_world(gamble):
    worlds = [("heads",), ("tails",)]
    assert minimax(gamble, worlds, gamble.moves(worlds[0]), Budget(Limit())).move == "hedge"


def test_it_stops_deepening_once_the_game_is_solved(maze):
    assert search(maze(0, 2, turns=4)).depth == 4


def test_cut_short_anywhere_it_reports_a_true_value_for_its_move(maze):
    game = maze(3, 2, turns=20)
    for nodes in range(10, 400, 13):
        budget = Budget(Limit(nodes=nodes))
        verdict = search(game, budget)
        assert budget.nodes == nodes
        assert verdict.value == plain(game, game.start, verdict.move, 0, verdict.depth)


def test_cancelled_at_once_it_gives_the_likeliest_move(maze):
    game = maze(0, 2)
    verdict = search(game, Budget(Limit(), cancelled=lambda: True))
    assert (verdict.move, verdict.value) == (game.moves(game.start)[0], None)
