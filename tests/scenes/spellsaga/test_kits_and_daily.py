from datetime import date, timedelta
from functools import cache

import pytest
from msgspec.structs import replace

from game.content.decks import shelf
from game.drive.players.spellsaga import SpellPlayer
from game.drive.steering import Gamepad
from game.drive.tours.daily import played_at_random
from game.profile.campaign import outcome
from game.profile.daily import Score, score
from game.profile.settings import TextSize
from game.scenes.spellsaga import daily
from game.scenes.spellsaga.kits import KitChoice
from game.scenes.spellsaga.pages import ending
from game.spellsaga.cards.faces import Item
from game.spellsaga.cards.kits import Kit
from game.spellsaga.rules.legality import legal_actions
from tests.proofreader import Proofreader, faults

DAY = date(2026, 1, 1)


@pytest.fixture
def kitted_prelude(monkeypatch):
    real = shelf._built_in
    deck = real("prelude")
    item = next(card.id for card in deck.cards if isinstance(card, Item) and not card.start)
    blurb = ("Wide words make a long line. " * 5)[:140]
    kits = tuple(Kit(id_, f"The {id_} kit", blurb, item=item) for id_ in "abcd")
    offered = replace(deck, kits=kits)
    monkeypatch.setattr(shelf, "_built_in", cache(lambda n: offered if n == "prelude" else real(n)))


@pytest.fixture
def today(monkeypatch):
    class Calendar(date):
        now = DAY

        @classmethod
        def today(cls):
            return cls.now

    monkeypatch.setattr(daily, "date", Calendar)
    return Calendar


def names(driver):
    return {widget.name for widget in driver.client.stack.top.controls.widgets}


def test_the_chosen_kit_is_dealt_and_a_win_with_it_outlasts_going_back(driver, kitted_prelude):
    driver.press("Spell Saga: Campaign")
    driver.press("Begin")
    driver.press("Kit c")
    assert faults(driver) == []
    driver.press("Set out")
    game = outcome(SpellPlayer(driver).match)
    assert (game.setting.kit, game.setting.in_campaign) == ("c", True)
    progress = driver.client.storage.campaign
    assert progress.content.after(game).kits_won == {}
    progress.change(lambda old: old.after(replace(game, won=True)).back_at("prelude"))
    assert progress.content.kits_won == {"prelude": ("c",)}
    driver.client.stack.home()
    driver.press("Spell Saga: Campaign")
    assert faults(driver) == []
    driver.press("To find")
    assert faults(driver) == []
    driver.client.stack.home()
    driver.press("Spell Saga: Free play")
    driver.press("The Last Night")
    driver.press("Begin")
    driver.press("Set out")
    assert SpellPlayer(driver).view.deck.setting.kit == "c"


@pytest.mark.parametrize("visits", [[1], pytest.param(range(12), marks=pytest.mark.slow)])
def test_a_twist_is_legible_and_the_screen_follows_the_date(driver, today, visits):
    for back in range(7):
        kept = Score(DAY.toordinal() - back, "The Caves", "Restless Country", True, 100, 1400)
        driver.client.storage.daily.change(lambda old, kept=kept: old.including(kept))
    driver.press("Spell Saga: Tale of the day")
    assert "Play it again" in names(driver)
    for visit in visits:
        today.now = DAY + timedelta(4 * visit)
        driver.frame()
        for size in (TextSize.LARGEST, TextSize.USUAL):
            driver.client.change(text_size=size)
            assert faults(driver) == []
    assert "Begin" in names(driver)


def test_a_tale_keeps_the_campaigns_game_and_is_continued_even_after_midnight(driver, today):
    today.now = DAY + timedelta(-DAY.toordinal() % 4)  # The Highlands
    driver.press("Spell Saga: Campaign")
    driver.press("Begin")
    player = SpellPlayer(driver)
    player.perform(legal_actions(player.view)[0])
    driver.client.stack.home()
    for name in ("Spell Saga: Tale of the day", "Begin", "Start"):
        driver.press(name)
    driver.client.stack.home()
    storage = driver.client.storage
    storage.flush()
    assert len(list(storage.folder.glob("*-kept-*.saga"))) == 1
    driver.press("Spell Saga: Tale of the day")
    assert names(driver) == {"Continue", "Back"}
    begun, today.now = today.now, today.now + timedelta(1)
    driver.frame()
    driver.press("Finish the earlier one")
    assert SpellPlayer(driver).view.deck.setting.daily.day == begun.toordinal()


def test_a_kit_is_chosen_with_a_gamepad(driver, kitted_prelude):
    pad = Gamepad(driver.client)
    for name in ("Spell Saga: Campaign", "Begin", "Kit d", "Set out"):
        pad.press(name)
    assert SpellPlayer(pad).view.deck.setting.kit == "d"


def test_the_last_page_gives_the_score():
    match = played_at_random(DAY)
    assert str(score(match).points) in ending._daily_score(match)[0][1]


def letters(driver):
    """The height of each word's first line on the screen, by its opening."""
    page = Proofreader(driver.client.window.canvas.surface)
    driver.client.stack.top.draw(page)
    return {words[:8]: box.h for words, box in page.lines}


@pytest.mark.parametrize(
    ("open_screen", "words"),
    [
        (lambda client: KitChoice(client, shelf.load("highlands"), None, (), print), "You star"),
        (lambda client: daily.DailyScene(client, print), "The firs"),
    ],
)
def test_the_screens_grow_with_the_text_size(driver, open_screen, words):
    driver.client.stack.push(open_screen(driver.client))
    usual = letters(driver)
    driver.client.change(text_size=TextSize.LARGEST)
    largest = letters(driver)
    assert largest[words] > 1.2 * usual[words] and "Adds rul" not in largest
    assert faults(driver) == []
