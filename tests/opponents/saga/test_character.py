"""What the lower ranks overlook, and what a style leans to."""

import pytest

from game.content.rivals import Rank, Style
from game.core.rng import Rng
from game.dev.calibrate import Fixture, play
from game.opponents.saga.character import Character
from game.opponents.saga.levels import RANKS, ranked, think
from game.saga.actions import parse_action
from game.saga.legality import legal_actions
from game.saga.rules import successor
from game.saga.view import observe
from tests.tables import table

INATTENTIVE = Character(attention=0.0)


def considered(character, state, seed):
    return set(map(str, character.leanings(state, legal_actions(state), Rng(seed))))


def test_it_overlooks_most_moves_but_always_has_two_to_compare():
    state = table("r1 y1 g1 b1 p1 o1", "b1 b2")
    seen = [considered(INATTENTIVE, state, seed) for seed in range(20)]
    assert {len(each) for each in seen} == {2} and len(set().union(*seen)) == 6


def test_it_never_overlooks_the_knight_that_completes_a_troop():
    state = table("r4 y1 g1 b1 p1", "b1 b2", troops=[(0, "o4")])
    assert all("play r4 t1" in considered(INATTENTIVE, state, seed) for seed in range(20))


@pytest.mark.parametrize("level", RANKS[:8])
def test_having_hired_for_a_conquest_it_makes_it(level):
    state = table("y1 g1 b1", "b1 b2 p1", troops=[(0, "o4")], idle="r4", fame=(4, 0))
    view = observe(successor(state, parse_action("hire r4")), 0)
    assert {str(think(view, level, seed=seed).action) for seed in range(10)} == {"play r4 t1"}


@pytest.mark.parametrize(
    ("style", "habit", "is_more"),
    [(Style.HIRER, "hires", True), (Style.MASSER, "troops", False), (Style.RUNNER, "hires", False)],
)
def test_a_style_shows_in_whole_games(style, habit, is_more):
    pytest.importorskip("ai.saga.native")

    def count(own):
        levels = ranked(Rank(0.3, 1), own), ranked(Rank(0.3, 1), Style.PLAIN)
        games = [play(Fixture(levels, number, 0), lambda: False).habits for number in range(12)]
        return sum(game[habit] for game in games) / sum(game["rounds"] for game in games)

    assert (
        count(style) > 1.1 * count(Style.PLAIN)
        if is_more
        else 1.1 * count(style) < count(Style.PLAIN)
    )
