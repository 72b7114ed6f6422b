import pygame
import pytest

from game.content.saga import components
from game.drive.players.saga import SagaPlayer
from game.drive.stages import shared_screen
from game.match import record
from game.match.match import Seat
from game.profile.storage import Storage
from game.scenes.saga.setup import SetupScene
from game.scenes.saga.wishes import Wishes


def begin(driver, *presses):
    for name in ("Custom game", *presses):
        widget, _, typed = name.partition("=")
        driver.press(widget)
        driver.write(typed)
    driver.press("Begin")


def test_the_default_is_a_first_game(driver):
    begin(driver)
    match = SagaPlayer(driver).match
    assert [seat.is_human for seat in match.seats] == [True, False, False]
    assert {land.side for land in match.deal.lands} == {"crown"}
    assert {land.colour: land.knights for land in match.deal.lands} == components().first_game


def test_every_choice_reaches_the_game(driver):
    begin(
        driver, "4 players", "Rival 1", "Brother Osric", "Human 4", "Name 2=Zoë", "Set 1",
        "Starts 2", "Bluehaven", "Shuffled", "6 knights", "Seed=4x2",
    )  # fmt: skip
    match = SagaPlayer(driver).match
    assert match.seats == (
        Seat("Zoë", "rank1"),
        Seat("Squire Dunstan", "rank2"),
        Seat("Player"),
        Seat("Brother Osric", "rank3"),
    )
    assert match.deal.houses == ("eagle", "stag", "wolf", "lion")
    assert [land.colour for land in match.deal.lands if land.side == "back"] == ["blue"]
    assert (match.seed, match.deal.troop_limit) == (42, 6)
    assert {land.colour: land.knights for land in match.deal.lands} != components().first_game


def test_the_choices_but_not_the_seed_are_there_at_the_next_run(driver, home):
    begin(driver, "2 players", "Name 1=Zoë", "Rival 2", "Big Hamo", "All back", "Seed=4")
    driver.client.storage.flush()
    later = Storage(home)
    wishes = Wishes.recalled(later.settings.setups["saga"])
    later.close()
    assert wishes.start().seats == (Seat("Zoë"), Seat("Big Hamo", "rank5"))
    assert set(wishes.sides.values()) == {"back"} and wishes.seed == ""


@pytest.mark.parametrize(
    "junk", [{"players": 9}, {"chairs": []}, {"starter": 3}, {"sides": {}}, {"troop_limit": "x"}]
)
def test_stored_choices_that_are_impossible_give_the_defaults(junk):
    assert Wishes.recalled(Wishes(first_defenders=False).remembered() | junk) == Wishes()


def test_a_wrong_setup_says_why_and_keeps_what_was_typed(driver):
    begin(driver, "Seed=" + "9" * 19)
    assert "seed must be" in driver.client.toast.sentence
    driver.press("Seed")
    driver.key(pygame.K_BACKSPACE)
    driver.press("Name 1")
    driver.write("Tib")
    driver.press("Begin")
    assert "same name" in driver.client.toast.sentence
    assert driver.scene(SetupScene).wishes.seed == "9" * 18


def test_a_new_game_asks_before_it_displaces_an_unfinished_one(driver, home):
    driver.client.storage.autosave(shared_screen())
    begin(driver)
    driver.press("Start")
    assert SagaPlayer(driver).match.log == []
    assert record.load(home / "saves" / "autosave-kept-1.saga").state == shared_screen().state


def test_the_menus_work_by_keyboard(driver):
    for key in (pygame.K_DOWN, pygame.K_RETURN, pygame.K_RETURN):
        driver.key(key)
    assert SagaPlayer(driver).match.log == []
