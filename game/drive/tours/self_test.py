"""Plays through every screen with posted input, and checks what comes of it."""

from collections.abc import Callable
from pathlib import Path

from game.drive.driver import Driver
from game.drive.tours.campaign import CampaignTour
from game.drive.tours.credits import CreditsTour
from game.drive.tours.daily import DailyTour
from game.drive.tours.ladder import LadderTour
from game.drive.tours.learning import LearningTour
from game.drive.tours.puzzles import PuzzleTour
from game.drive.tours.saga import SagaTour
from game.drive.tours.saves import SavesTour
from game.drive.tours.spellsaga import SpellTour

_TOURS = (
    SagaTour,
    LadderTour,
    SpellTour,
    CampaignTour,
    SavesTour,
    LearningTour,
    PuzzleTour,
    DailyTour,
    CreditsTour,
)


def self_test(driver: Driver, shots: Path | None, report: Callable[[str], None]) -> None:
    for tour in _TOURS:
        for check in tour(driver, shots).checks():
            check()
            report(f"ok: {check.__doc__}")
