import pytest

from game.dev.byways import BYWAYS
from game.dev.soak import seconds_lost_to_a_kill
from game.drive.driver import at_the_menu
from game.drive.players.beginning import begin
from game.drive.players.monkey import Monkey
from game.match import record


@pytest.mark.parametrize(
    ("button", "scene"),
    [("Custom game", "saga.TableScene"), ("Spell Saga: Free play", "spellsaga.MapScene")],
)
def test_a_monkey_crashes_nothing(home, button, scene):
    with at_the_menu(home, (800, 450)) as driver:
        driver.press(button)
        driver.press("Seed")
        driver.write("1")
        begin(driver)
        monkey = Monkey(driver, 1, home)
        monkey.meddle(400)
    assert monkey.visits[scene] > 0 and len(monkey.visits) > 1


def test_each_byway_leads_to_its_screen(home):
    with at_the_menu(home, (800, 450)) as driver:
        monkey = Monkey(driver, 1, home)
        for byway in BYWAYS.values():
            monkey.return_to_the_menu()
            byway(driver)
            monkey.meddle(1)
    assert monkey.visits == dict.fromkeys(BYWAYS, 1)


def test_killing_the_game_while_it_saves_damages_no_file(home):
    for after in (0.2, 0.3, 0.5):
        seconds_lost_to_a_kill(home, after)
    saves = list((home / "saves").glob("*.saga*"))
    assert saves and all(record.load(path).state.turn for path in saves)
