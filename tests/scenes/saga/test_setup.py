import pygame

from game.content.saga import components
from game.drive.players.saga import SagaPlayer
from game.drive.stages import shared_screen
from game.match import record
from game.match.match import Seat
from game.scenes.saga.setup import SetupScene


def begin(driver, *presses):
    for name in ("New game", *presses):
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
        driver, "4 players", "Master", "Name 2=Zoë", "Set 1", "Starts 2", "Bluehaven", "Shuffled",
        "6 knights", "Seed=4x2",
    )  # fmt: skip
    match = SagaPlayer(driver).match
    assert match.seats == (
        Seat("Zoë", "novice"),
        Seat("Novice 2", "novice"),
        Seat("Adept", "adept"),
        Seat("Master", "master"),
    )
    assert match.deal.houses == ("eagle", "stag", "wolf", "lion")
    assert [land.colour for land in match.deal.lands if land.side == "back"] == ["blue"]
    assert (match.seed, match.deal.troop_limit) == (42, 6)
    assert {land.colour: land.knights for land in match.deal.lands} != components().first_game


def test_a_wrong_setup_says_why_and_keeps_what_was_typed(driver):
    begin(driver, "Seed=" + "9" * 19)
    assert "seed must be" in driver.client.toast.sentence
    driver.press("Seed")
    driver.key(pygame.K_BACKSPACE)
    driver.press("Name 1")
    driver.write("Novice 1")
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
