"""Each reason is something that the position shows."""

import pytest

from game.match.match import Seat
from game.match.saga import named
from game.opponents.saga.advice import Advice
from game.saga.actions import parse_action
from game.saga.legality import legal_actions
from game.saga.outlook import threats
from game.saga.pieces import Colour
from game.saga.view import observe
from game.scenes.saga import phrases, reasons
from tests.tables import random_game, table

SEATS = [Seat("Player"), Seat("Master", "master")]


@pytest.mark.parametrize(
    ("state", "line", "expected"),
    [
        (
            table("r4 g1 g2", "b1", troops=[(0, "o4")]),
            ["play r4 t1"],
            "You take Goldspire, which pays 2 fame a turn.",
        ),
        (
            table("r4 g1 g2", "b1", troops=[(0, "g1")], green=(1, "g2 r1")),
            ["play r4 t1"],
            "You take Greenwood from Master, who must take 2 knights back.",
        ),
        (
            table("r4", "b1 b2", fame=(7, 5)),
            ["play r4 new"],
            "The game ends with 7 for you and 2 for Master.",
        ),
        (
            table("r1", "b1 b2", fame=(2, 9), idle="g2"),
            ["hire g2", "play r1 new"],
            "your last one does not end the game yet",
        ),
        (
            table("r4 g1 g2", "b4 b1", troops=[(1, "p2")], purple=(0, "p3")),
            ["reinforce r4 purple"],
            "Master can no longer take Purplemoor with one knight.",
        ),
        (
            table("r1 r2 g1", "b1 b2", troops=[(1, "o3")], fame=(4, 4), idle="g4", played=True),
            ["hire g4", "end"],
            "Master can no longer take Goldspire with one knight.",
        ),
        (table("r4 g2 g1", "b1"), ["play r4 new"], "Next turn, the green 2 could take Redkeep."),
        (
            table("y4 g1 g2", "b1", yellow=(1, "")),
            ["play y4 new"],
            "You take Yellowmead from Master.",
        ),
        (table("r4 g2 g1", "b1", round=100), ["play r4 new"], "will need 2 more"),
        (
            table("r4 r1 r2", "b1", idle="g2", fame=(2, 0)),
            ["play r4 new"],
            "the idle green 2 could take Redkeep",
        ),
        (
            table("o1 g1 g2", "b1", troops=[(0, "r1 y1 g1 b1")]),
            ["play o1 t1"],
            "is then full, with a strength of 5",
        ),
        (table("r1 g1 g2", "b1"), ["play r1 new"], "The troop at Redkeep will need 5 more."),
    ],
)
def test_a_reason(state, line, expected):
    advice = Advice(tuple(map(parse_action, line)), (0.5, 0.5))
    assert expected in reasons.reason(observe(state, 0), advice, SEATS)


def test_a_mistake_is_told_in_the_past_with_what_it_allowed():
    view = observe(table("r4 g1 g2", "b4 b1", troops=[(1, "p2")], purple=(0, "p3")), 0)
    played, better = parse_action("play g1 new"), [parse_action("reinforce r4 purple")]
    assert phrases.deed(view, played) == "Started a troop at Greenwood with the green 1."
    drawback = reasons.drawback(view, played, better, SEATS)
    assert drawback == "That lets Master take Purplemoor with the blue 4."


def test_a_threat_counts_only_knights_that_the_seat_holds_or_can_afford():
    def threatened(fame):
        state = table("r1", "o4", troops=[(1, "o3")], idle="g3", fame=(0, fame))
        return set(threats(observe(state, 0), 1))

    assert (threatened(2), threatened(3)) == (set(), {Colour.GOLD})


def test_only_what_is_certain_is_called_so():
    assert [reasons.percent(0.999), reasons.percent(0), reasons.percent(1, True)] == [
        "99%",
        "1%",
        "100%",
    ]


@pytest.mark.parametrize("seed", range(3))
def test_every_legal_action_has_words(seed):
    seats = named([None] * 3)
    for state, _ in random_game(seed, sides=("back", "crown", "random")[seed]):
        view = observe(state, state.mover)
        for action in legal_actions(state)[::2]:
            assert reasons.orders(view, [action]).endswith(".")
            assert reasons.reason(view, Advice((action,), (0.3,) * 3), seats).endswith(".")
