from random import Random

from ai.limit import Budget, Limit
from ai.lines import Parameters, Rollout, plan

PARAMS = Parameters(prior_deviation=1.0, indifference_zone=0.05, expansion_margin=5.0)


class Toy:
    """A tree of moves, each a letter. `score` takes the line and the world's generator."""

    def __init__(self, tree, score, exact=False):
        self.tree, self.score, self.exact = tree, score, exact

    def children(self, line):
        return [(*line, move) for move in self.tree.get("".join(line), "")]

    def simulate(self, line, world):
        while onward := self.children(line):
            line = onward[0]
        return Rollout(self.score("".join(line), Random(world)), self.exact)


def search(problem, nodes=200):
    budget = Budget(Limit(nodes=nodes))
    return plan(problem, budget, PARAMS), budget.nodes


def test_it_finds_a_line_that_the_policy_would_miss_and_then_stops():
    scores = {"a": 2, "bx": 0, "byp": 1, "byq": 3}
    toy = Toy({"": "ab", "b": "xy", "by": "pq"}, lambda line, _: scores[line], exact=True)
    move, nodes = search(toy)
    assert move == "b" and nodes < 15


def test_a_small_edge_shows_through_luck_that_is_a_hundred_times_larger():
    toy = Toy({"": "abc"}, lambda line, rng: 100 * rng.random() + (line == "b"))
    assert search(toy, nodes=12)[0] == "b"


def test_a_guess_is_not_credited_with_knowing_the_world():
    """A search of each world by itself would call the coin right every time, and prefer it."""

    def score(line, rng):
        return 7.0 if line == "s" else 10.0 * (line[1] == rng.choice("ht"))

    assert search(Toy({"": "gs", "g": "ht"}, score), nodes=1000)[0] == "s"


def test_a_tie_or_a_spent_budget_leaves_the_policys_own_move():
    toy = Toy({"": "abc"}, lambda line, _: float(line == "c"), exact=True)
    assert search(toy, nodes=2) == ("a", 2)
    assert plan(toy, Budget(Limit(), cancelled=lambda: True), PARAMS) == "a"
