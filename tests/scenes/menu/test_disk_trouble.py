"""What the window does while the disk refuses or hangs."""

import os
import threading

import msgspec
import pygame
import pytest

from game.drive.driver import at_the_menu
from game.drive.players.monkey import Monkey
from game.drive.stages import crowded_table, shared_screen
from game.drive.steering import Gamepad, Keyboard
from game.match import record
from game.profile.campaign import Campaign
from game.profile.settings import Settings, Speed
from game.scenes.menu.main_menu import MainMenu
from game.scenes.menu.opening import open_match
from game.scenes.menu.quitting import UNATTENDED_SECONDS, Quitting
from game.scenes.menu.saved_games import SavedGames
from game.scenes.menu.statistics import StatisticsScene
from game.scenes.menu.unavailable import Unavailable
from game.scenes.spellsaga.campaign.scene import CampaignScene
from saves import files
from tests.disk import refusal
from tests.proofreader import faults


def close_window(driver):
    driver.post(pygame.WINDOWCLOSE)
    driver.post(pygame.QUIT)
    driver.frame()


@pytest.fixture
def unsaved(driver, disk):
    driver.client.storage.flush()
    disk.refuse("write")
    driver.client.change(volume=0.1)
    driver.client.storage.save_as(crowded_table(), "Mine")
    driver.client.storage.flush()
    driver.frame_seconds = UNATTENDED_SECONDS / 2
    return driver


def test_quitting_says_what_is_unsaved_waits_and_goes_on_when_it_lands(unsaved, disk, home):
    unsaved.press("Quit")
    what, why, _ = unsaved.scene(Quitting).paragraphs
    assert "“Mine” and the settings" in what and "No space" in why
    assert faults(unsaved) == []
    unsaved.press("Stay")
    unsaved.scene(MainMenu)
    close_window(unsaved)
    unsaved.wait(2 * UNATTENDED_SECONDS)
    assert len(unsaved.client.stack) == 2
    disk.obey(None)
    unsaved.client.storage.flush()
    unsaved.frame()
    assert not unsaved.client.stack and files.read(home / "settings.msgpack")["volume"] == 0.1


@pytest.mark.parametrize("hands", [Keyboard, Gamepad])
def test_the_player_stays_or_quits_anyway_without_a_mouse(unsaved, hands):
    player = hands(unsaved.client)
    close_window(unsaved)
    player.press("Stay")
    unsaved.scene(MainMenu)
    close_window(unsaved)
    player.press("Quit anyway")
    assert not unsaved.client.stack


@pytest.mark.parametrize("events", [[pygame.QUIT], [pygame.WINDOWMINIMIZED, pygame.WINDOWCLOSE]])
def test_a_signal_or_a_minimised_window_does_not_wait_for_ever(unsaved, events):
    client = unsaved.client
    client.frame(map(pygame.Event, events), 0)
    unsaved.scene(Quitting)
    unsaved.until(lambda: not client.stack, "the end")
    assert client.storage.unsaved


@pytest.mark.parametrize(
    ("name", "button", "screen"),
    [
        ("campaign", "Spell Saga: Campaign", CampaignScene),
        ("statistics", "Statistics", StatisticsScene),
    ],
)
def test_a_screen_waits_for_its_file_instead_of_showing_an_empty_one(
    driver, disk, name, button, screen
):
    disk.refuse("stat", f"{name}.msgpack")
    driver.press(button)
    assert driver.shows(Unavailable) and faults(driver) == []
    disk.obey(None)
    driver.client.storage.flush()
    driver.until(lambda: driver.shows(screen), "the screen")
    assert len(driver.client.stack) == 2


@pytest.mark.parametrize(
    ("button", "scene"), [("Quit", "menu.Quitting"), ("Statistics", "menu.Unavailable")]
)
def test_a_monkey_crashes_nothing_while_the_disk_refuses(driver, disk, tmp_path, button, scene):
    monkey = Monkey(driver, 1, tmp_path)

    def refuse(operation):
        raise refusal(operation)

    disk.obey(refuse)
    driver.client.change(volume=0.1)
    driver.client.storage.flush()
    for _ in range(10):
        monkey.return_to_the_menu()
        driver.press(button)
        monkey.meddle(8)
    assert monkey.visits[scene] >= 10


def test_what_could_not_be_read_at_the_start_appears_when_it_can(home, disk):
    def unreadable(operation):
        if operation[0] == "read":
            raise refusal(operation)

    (home / "saves").mkdir(parents=True)
    files.write(home / "settings.msgpack", msgspec.to_builtins(Settings(Speed.FAST, volume=0.2)))
    files.write(home / "campaign.msgpack", msgspec.to_builtins(Campaign.new().skipping("prelude")))
    record.save(shared_screen(), home / "saves" / "autosave.saga")
    disk.obey(unreadable)
    with at_the_menu(home, (800, 450)) as driver:
        client = driver.client
        driver.until(lambda: client.toast, "a notice")
        assert "Could not read" in client.toast.sentence
        client.storage.campaign.change(lambda campaign: campaign.back_at("prelude"))
        disk.obey(None)
        client.storage.flush()
        driver.until(lambda: client.audio.volume == 0.2, "the settings")
        assert client.stack.top.controls["Continue"] and client.settings.speed is Speed.FAST
        assert client.storage.campaign.reread().current.deck == "prelude"


def test_play_and_the_menus_go_on_while_a_write_hangs(driver, disk):
    gate, hung = threading.Event(), []

    def hang(operation):
        if operation[0] == "fsync":
            hung.append(not gate.wait(60))

    disk.obey(hang)
    try:
        for match in (shared_screen(), crowded_table([None] * 4)):
            open_match(driver.client, match)
            driver.client.stack.home()
        for button in ("Statistics", "Back", "Spell Saga: Campaign", "Back", "Continue"):
            driver.press(button)
        assert driver.client.stack.top.session.match.state == match.state
        assert not hung
    finally:
        gate.set()


def test_the_list_opens_before_the_saves_are_read_and_fills_as_they_are(driver, disk, home):
    client, gate = driver.client, threading.Event()
    (home / "saves").mkdir(parents=True)
    for number in range(9):
        record.save(crowded_table(), home / "saves" / f"{number}.saga")
        os.utime(home / "saves" / f"{number}.saga", (number, number))
    disk.obey(lambda operation: operation[:2] == ("open", "0.saga") and gate.wait(60))
    client.stack.push(screen := SavedGames(client))
    try:
        while len(screen.rows) < 4:
            client.advance([], 0)
        assert screen.is_loading and ("read", "0.saga", 1) not in disk.seen
    finally:
        gate.set()
    driver.frame()
    driver.press("Older")
    driver.press("Older")
    assert len(screen.rows) == 1


def test_a_save_that_cannot_be_read_now_is_listed_as_such_until_it_can(driver, disk):
    driver.client.storage.save_as(crowded_table(), "Mine")
    driver.client.storage.flush()
    disk.refuse("read")
    driver.press("Saved games")
    screen, driver.frame_seconds = driver.scene(SavedGames), 1
    assert [row.title for row in screen.rows] == ["Cannot be read just now"]
    disk.obey(None)
    driver.until(lambda: [row.title for row in screen.rows] == ["Mine"], "the save")
