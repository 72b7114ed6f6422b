from game.saga import phrases
from game.saga.actions import parse_action
from game.saga.view import observe
from tests.tables import table


def test_a_deed_is_told_in_the_past():
    view = observe(table("r4 g1 g2", "b4 b1"), 0)
    deed = phrases.deed(view, parse_action("play g1 new"))
    assert deed == "Started a troop at Greenwood with the green 1."


def test_one_of_several_troops_at_a_land_is_named_by_its_knights():
    view = observe(table("y1 g2", "b4", troops=[(0, "r2"), (0, "r1 b2")]), 0)
    assert [phrases.phrase(view, parse_action(f"play y1 {each}")) for each in ("t1", "t2")] == [
        "add the yellow 1 to the lone red 2 at Redkeep",
        "add the yellow 1 to the troop of red 1 and blue 2 at Redkeep",
    ]


def test_only_what_is_certain_is_called_so():
    said = [phrases.percent(0.999), phrases.percent(0), phrases.percent(1, True)]
    assert said == ["99%", "1%", "100%"]
