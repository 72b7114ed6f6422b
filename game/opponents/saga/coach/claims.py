"""What the coach may say.

A `turn` counts every seat's, from 0 for the present one. A claim that names no seat is about the
seat that is to move.
"""

from dataclasses import dataclass
from enum import Enum, auto

from game.saga.pieces import Colour, Knight, Knights


class Elsewhere(Enum):
    """What the rules say of a conquest, had the present turn been the other line's."""

    UNTOLD = auto()
    OPEN = auto()  # it could be made as soon, so the move is not its cause
    BARRED = auto()  # it could not be made in the seat's next turn


@dataclass(frozen=True)
class Takes:
    seat: int
    land: Colour
    turn: int
    loser: int | None
    routed: int  # the old defenders
    knights: Knights  # played to the troop after the present turn, in order
    is_undone: bool = False  # past the account, the conqueror loses it or the mover regains it
    elsewhere: Elsewhere = Elsewhere.UNTOLD


@dataclass(frozen=True)
class Siege:
    """The rival's play in that turn leaves them so many knights short, to the end of the line."""

    rival: int
    turn: int
    knights: int


@dataclass(frozen=True)
class Holds:
    """The present turn takes the land, and nobody takes it again in the line."""

    land: Colour
    turns: int  # of the mover's that follow in the line
    fame: int  # which it pays in them
    siege: Siege | None  # the most dangerous


@dataclass(frozen=True)
class Exposes:
    """These knights would take the land that the present turn gains. The line stops too soon."""

    land: Colour
    rival: int
    knights: Knights


@dataclass(frozen=True)
class Reaches:
    """The knight could take the land next turn. After the other line's turn, nothing could."""

    land: Colour
    knight: Knight
    is_kept: bool  # it could already, and the other turn spends it


@dataclass(frozen=True)
class Ends:
    seat: int | None  # whose hand is empty; `None` at the round limit
    turn: int
    scores: tuple[int, ...] | None  # `None` if a secret hides them, or the chances belie them
    is_settled: bool  # this turn does it, and no Last Stand follows


@dataclass(frozen=True)
class Account:
    """What one line brings. For each land that it names, no earlier conquest is left out."""

    conquests: tuple[Takes, ...] = ()
    holds: Holds | None = None
    exposes: Exposes | None = None
    reaches: tuple[Reaches, ...] = ()
    ends: Ends | None = None
    outlasts: bool = False  # it goes on after the turn in which the other line ends
    winner: int | None = None  # who can force a win
    plan: tuple[tuple[Knight, Colour], ...] = ()  # the mover's next plays, and where


@dataclass(frozen=True)
class Waits:
    """Nobody takes the land in the best line, and one knight would in each turn up to that one."""

    land: Colour
    turn: int


@dataclass(frozen=True)
class Answers:
    """After the best turn, however the rival takes the land next turn, one knight retakes it."""

    land: Colour
    rival: int
    is_on_offer: bool  # the other turn takes it; or else it leaves no such answer


@dataclass(frozen=True)
class Denies:
    """The rival could take the land next turn after the other turn, and not after the best."""

    land: Colour
    rival: int


@dataclass(frozen=True)
class Races:
    """The knights in hand after the best turn and after the other: more only if behind."""

    knights: int
    otherwise: int


Point = Waits | Answers | Denies | Races
