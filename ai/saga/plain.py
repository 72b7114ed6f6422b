"""The plain numbers that go into the compiled search, and come out of it.

Lands run red, yellow, green, blue, purple, gold. A knight is 4 * its colour's land + strength - 1,
and knights are listed in rising order.
"""

from enum import IntEnum
from typing import NamedTuple

NOBODY = -1
MAX_WORLDS = 8


class Land(NamedTuple):
    owner: int
    knights: tuple[int, ...]
    income: int
    ready: bool


class Ranks(NamedTuple):
    """An attack troop."""

    owner: int
    knights: tuple[int, ...]
    land: int
    face_down: int  # one of its knights, or NOBODY


class Layout(NamedTuple):
    troop_limit: int
    max_rounds: int
    patient_rounds: int  # after these, a search leaves out the moves that could loop
    powers: int  # a bit for each that is in the game, in the order of board.pxi
    round: int
    phase: int  # turn, muster, final or over
    turn: int
    played: bool
    hired: bool
    withdrew: bool
    fame: tuple[int, ...]
    hands: tuple[tuple[int, ...], ...]
    idle: tuple[int, ...]
    lands: tuple[Land, ...]
    troops: tuple[Ranks, ...]  # oldest first


class Verb(IntEnum):
    START = 0
    JOIN = 1
    HIDE = 2
    REINFORCE = 3
    REVEAL = 4
    HIRE = 5
    WITHDRAW = 6
    TAKE = 7
    PASS = 8
    END = 9


class Order(NamedTuple):
    """A move. What it has no use for is 0."""

    verb: int
    knight: int
    target: int  # a troop's place in `Layout.troops`, or the land to reinforce


class Style(NamedTuple):
    """How a search behaves."""

    exploration: float
    # With a network:
    doubt: float = 0.0  # how much worse an untried move is taken to be
    temperature: float = 1.0  # above 1 it evens out the priors
    # In rollouts, the chances of
    greed: float = 0.0  # taking a conquest that is on offer, and of
    joining: float = 0.0  # otherwise joining a troop rather than starting one


class Appraisal(NamedTuple):
    line: tuple[Order, ...]  # the move, and how the search would go on with the turn
    visits: int
    prior: float
    chances: tuple[float, ...]  # each seat's, of winning after it
    is_solved: bool
