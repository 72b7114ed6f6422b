"""Counting the clicks of a recorded game."""

from game.dev import clicks
from game.drive.driver import at_the_menu
from game.profile.settings import Speed


def test_a_click_on_a_place_spares_the_click_that_ends_the_turn(home):
    game = next(clicks.recorded())
    with at_the_menu(home, (1024, 600)) as driver:
        driver.client.set_speed(Speed.INSTANT)
        turns = clicks.count(driver.client, game)
    assert len(turns) == game.state.turn and all(turn.clicks["move"] for turn in turns)
    assert sum(turn.clicks["end"] for turn in turns) < game.log.count("end") / 2
    assert f"({len(turns)})" in clicks.report(turns)
