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


class PlainTroop(NamedTuple):
    """An attack troop."""

    owner: int
    knights: tuple[int, ...]
    land: int
    face_down: int  # one of its knights, or NOBODY


class Layout(NamedTuple):
    troop_limit: int
    max_rounds: int
    loops_until: int  # after this round, a search leaves out the moves that could loop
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
    troops: tuple[PlainTroop, ...]  # oldest first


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


class PlainMove(NamedTuple):
    """A move. What it has no use for is 0."""

    verb: int
    knight: int
    target: int  # a troop's place in `Layout.troops`, or the land to reinforce


class Params(NamedTuple):
    """PUCT reads the first three, UCT the last three, and alpha-beta only the temperature."""

    c_puct: float = 0.0
    first_play_urgency: float = 0.0
    softmax_temperature: float = 1.0
    c_uct: float = 0.0
    conquest_rate: float = 0.0
    join_rate: float = 0.0


class MoveInfo(NamedTuple):
    line: tuple[PlainMove, ...]  # the move, and how the search would go on with the turn
    visits: int
    prior: float
    chances: tuple[float, ...]  # each seat's, of winning after it
    is_solved: bool
