"""Plays through every screen with posted input, and checks what comes of it."""

from collections.abc import Callable
from pathlib import Path

from game.drive.campaign_tour import CampaignTour
from game.drive.driver import Driver
from game.drive.learning_tour import LearningTour
from game.drive.saga_tour import SagaTour
from game.drive.saves_tour import SavesTour
from game.drive.spell_tour import SpellTour


def self_test(driver: Driver, shots: Path | None, report: Callable[[str], None]) -> None:
    for tour in (SagaTour, SpellTour, CampaignTour, SavesTour, LearningTour):
        for check in tour(driver, shots).checks():
            check()
            report(f"ok: {check.__doc__}")
