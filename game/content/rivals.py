"""Saga's sixteen ranks: how strongly each plays, and the character who holds it."""

from enum import StrEnum
from functools import cache
from typing import Annotated

from msgspec import Meta, Struct

from game.content.tables import read
from game.saga.pieces import Colour

POINTS_A_RANK = 100  # on the scale of ratings, so rank 7 stands at 700

Share = Annotated[float, Meta(ge=0, le=1)]
Lines = Annotated[tuple[str, ...], Meta(min_length=1)]


class Style(StrEnum):
    PLAIN = "plain"
    HIRER = "hirer"  # hires freely
    MASSER = "masser"  # builds one great troop
    RUNNER = "runner"  # hurries the end


class Rival(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    house: Colour  # the land that they hail from
    style: Style
    about: str
    conquest: Lines  # what they say on taking a land
    loss: Lines  # and on losing one
    victory: Lines
    defeat: Lines


class Rank(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    attention: Share  # of its moves, the share that it notices
    nodes: int | None = None  # simulations for each action; without it, the clock decides
    greed: Share = 0.0  # the share of its decisions in which it grabs whatever is on offer
    turn_ms: int = 500
    first_seat: Share = 0.5  # how often the first seat wins an even two-player game
    python_attention: Share | None = None  # for the same strength, if Python can reach it
    python_greed: Share = 0.0


class Calibration(Struct, frozen=True, forbid_unknown_fields=True):
    step: Share  # how often a rank beats the one below, on average
    rank: tuple[Rank, ...]


class _Rivals(Struct, frozen=True, forbid_unknown_fields=True):
    rival: tuple[Rival, ...]


@cache
def calibration() -> Calibration:
    return read("saga/ranks.toml", Calibration)


@cache
def rivals() -> tuple[Rival, ...]:
    """By rank, from the first."""
    return read("saga/rivals.toml", _Rivals).rival
