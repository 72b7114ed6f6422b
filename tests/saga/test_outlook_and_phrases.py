from game.saga import phrases
from game.saga.actions import parse_action
from game.saga.outlook import threats
from game.saga.pieces import Colour
from game.saga.view import observe
from tests.tables import table


def test_a_deed_is_told_in_the_past():
    view = observe(table("r4 g1 g2", "b4 b1"), 0)
    deed = phrases.deed(view, parse_action("play g1 new"))
    assert deed == "Started a troop at Greenwood with the green 1."


def test_a_threat_counts_only_knights_that_the_seat_holds_or_can_afford():
    def threatened(fame):
        state = table("r1", "o4", troops=[(1, "o3")], idle="g3", fame=(0, fame))
        return set(threats(observe(state, 0), 1))

    assert (threatened(2), threatened(3)) == (set(), {Colour.GOLD})


def test_only_what_is_certain_is_called_so():
    said = [phrases.percent(0.999), phrases.percent(0), phrases.percent(1, True)]
    assert said == ["99%", "1%", "100%"]
