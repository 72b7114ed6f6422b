"""Announced moves and packs on the battle's screen."""

import pytest

from game.drive.steering import Gamepad
from game.scenes.spellsaga.battle.scene import BattleScene
from game.scenes.spellsaga.map.scene import MapScene
from game.spellsaga.rules.actions import parse
from tests.proofreader import Proofreader, faults
from tests.scenes.spellsaga.test_choosing import begin, do
from tests.spell_tables import enemy, table

OGRE = enemy(
    "ogre",
    """copies = 3, penalty = { hurt = 2 }, move = [
    { name = "Toll", attack = 3, immune = true, penalty = { hurt = 1 },
      answer = { pay = { spend = 1 }, attack = 0 } },
    { name = "The Longest Name That There Is", answer = { sing = 1, armor = 2 } }]""",
    armor=9,
)


def written(driver):
    page = Proofreader(driver.client.window.canvas.surface)
    driver.client.stack.top.draw(page)
    return {words for words, _ in page.lines}


def outlook(driver):
    return driver.scene(BattleScene).orders.outlook


@pytest.mark.parametrize("hands", [None, Gamepad])
def test_a_paid_answer_is_a_button_that_the_forecast_counts_and_can_be_taken_back(driver, hands):
    driver = hands(driver.client) if hands else driver
    player = begin(driver, table(OGRE, action="ogre", source=1, armor=9))
    assert {"Toll", "Toll lands", "Pay 1 Source", "Cannot fall"} <= written(driver)
    assert outlook(driver).armor_lost == 4
    do(player, "answer ogre")
    assert "Toll is answered" in written(driver) and outlook(driver).armor_lost == 0
    player.take_back(parse("answer ogre"))
    assert player.match.log == []
    do(player, "answer ogre", "fight")
    assert {"Its last move", "Play a song"} <= written(driver)
    assert outlook(driver).armor_lost == 3  # now with its own penalty


def test_three_enemies_with_moves_are_legible(driver):
    player = begin(driver, table(OGRE, action="ogre ogre-2 ogre-3", source=2, armor=9))
    assert faults(driver) == []
    do(player, "answer ogre", "answer ogre-2", "fight")
    assert faults(driver) == []


def test_the_player_can_hold_back_from_one_that_may_be_spared(driver):
    player = begin(driver, table(enemy("pup", "spare = true"), action="pup"))
    do(player, "use sword 1", "fight", "choose none")
    assert driver.scene(MapScene) and "pup" not in player.match.state.hand
