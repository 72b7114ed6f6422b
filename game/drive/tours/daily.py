"""Plays the tale of the day with posted input, and checks what comes of it."""

from collections.abc import Callable, Sequence
from datetime import date

from game.content.daily import tale_of
from game.core.rng import Rng
from game.drive.driver import expect
from game.drive.players.spellsaga import SpellPlayer
from game.drive.tours.tour import CORNER, Tour
from game.match import spellsaga
from game.scenes.menu.dialog import Confirm

_EARLIER = date(2024, 5, 1)  # fixed, so that the check plays the same game on any day


def played_at_random(day: date, seed: int = 0) -> spellsaga.SpellMatch:
    tale, rng = tale_of(day), Rng(seed)
    match = spellsaga.start(tale.deck, tale.daily.seed)
    while not match.is_over:
        match.apply(rng.choice(match.engine.legal_actions(match.state)))
    return match


class DailyTour(Tour):
    def checks(self) -> Sequence[Callable[[], None]]:
        return (self._tale,)

    def _tale(self) -> None:
        """the tale of the day begins with its twist, and a finished one keeps its score"""
        driver, storage = self._driver, self._driver.client.storage
        storage.conclude(played_at_random(_EARLIER))
        expect(storage.daily.content.on(_EARLIER), "a finished tale should have a score")
        driver.press("Spell Saga: Tale of the day")
        driver.hover(CORNER)
        self._shoot("daily")
        driver.press("Begin")
        for answer in ("Read ahead", "Start"):
            names = [widget.name for widget in driver.client.stack.top.controls.widgets]
            if driver.shows(Confirm) and answer in names:
                driver.press(answer)
        expect(SpellPlayer(driver).view.deck.setting.daily, "the tale should have its twist")
        driver.client.stack.home()
