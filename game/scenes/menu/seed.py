"""The field in which a player may fix a deal."""

from pygame import FRect

from game.core.rng import MAX_SEED
from game.ui.widgets.controls import Field


def seed_field(rect: FRect) -> Field:
    return Field("Seed", rect, lambda: "Any", len(str(MAX_SEED)), "0123456789".__contains__)
