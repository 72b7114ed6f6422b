import pygame
import pytest

from game.content.licences.notice import Notice
from game.drive.steering import Gamepad, Keyboard
from game.package import notices
from game.profile.settings import TextSize
from game.scenes.menu import credits
from game.scenes.menu.credits import Credits, Licence
from game.scenes.menu.main_menu import MainMenu
from game.ui.input.inputs import Command
from tests.proofreader import faults

LONG = Notice("Long", "\n\n".join(f"Clause {n} OF MANY " * 9 for n in range(40)), "1.0")


@pytest.fixture(autouse=True)
def as_many_as_an_executable_could_have(monkeypatch):
    names = [*notices.table().libraries, *(notice.name for notice in credits.notices())]
    listed = [LONG, *(Notice(name, "") for name in [*names, "pyinstaller", "typing_extensions"])]
    monkeypatch.setattr(credits, "notices", lambda: listed)


def read(hands):
    hands.press("Credits")
    hands.press("Long")
    return hands.scene(Licence).document


def test_the_longest_list_and_the_largest_text_fit(driver):
    driver.client.change(text_size=list(TextSize)[-1])
    driver.press("Credits")
    places = [widget.rect for widget in driver.scene(Credits).controls.widgets]
    assert faults(driver) == []
    assert all(len(place.collidelistall(places)) == 1 for place in places)
    driver.press("Long")
    assert faults(driver) == []
    assert " ".join(driver.scene(Licence).document.lines).split() == LONG.text.split()


def test_a_package_with_no_notice_says_so(driver):
    driver.press("Credits")
    driver.press("zlib")
    assert "without its licence" in driver.scene(Licence).document.shown[0]


def test_the_wheel_and_the_bar_scroll_and_a_click_on_the_words_does_not(driver):
    document = read(driver)
    driver.post(pygame.MOUSEWHEEL, y=-2)
    driver.frame()
    assert document.top == 8
    driver.drag(document.thumb.center, (0, 720))
    assert document.shown[-1] == document.lines[-1]
    driver.click(document.rect.center)
    assert document.shown[-1] == document.lines[-1]
    driver.click((document.thumb.centerx, document.rect.y + 2))
    assert document.top == 0


@pytest.mark.parametrize("device", [Keyboard, Gamepad])
def test_the_arrows_read_every_line_and_then_lead_out(driver, device):
    hands = device(driver.client, frame_seconds=0.3)
    document = read(hands)
    for command in (Command.UP, Command.DOWN, Command.DOWN, Command.UP):
        hands.give(command)
    hands.frame()
    assert document.top == 1
    while document.top + len(document.shown) < len(document.lines):
        last = document.shown[-1]
        hands.command(Command.RIGHT)
        assert last in document.shown
    hands.command(Command.DOWN)
    hands.command(Command.CONFIRM)
    hands.scene(Credits)
    hands.command(Command.BACK)
    hands.scene(MainMenu)
