"""What the coach may say. Each claim is a fact about one line.

A `turn` counts every seat's, from 0 for the present one. A claim that names no seat is about the
seat that is to move.
"""

from dataclasses import dataclass
from enum import Enum, auto

from game.saga.pieces import Colour, Knight, Knights, Power


class Origin(Enum):
    """How a conquering knight came to its player's hand."""

    HAND = auto()
    HIRED = auto()  # in the turn of the conquest
    HANDED_BACK = auto()  # by a conquest of the present turn


@dataclass(frozen=True)
class Takes:
    """A detail that is left at its default is not claimed."""

    seat: int
    land: Colour
    turn: int
    loser: int | None
    income: int
    routed: int = 0  # the old defenders
    knight: Knight | None = None  # whose play decides it
    origin: Origin = Origin.HAND
    is_held: bool = False  # for the rest of the line, which is a round or more
    is_lost: bool = False  # later in the line
    bonus: Power | None = None  # of the land at the final scoring, if it is held


@dataclass(frozen=True)
class Saves:
    """The knight is in hand after this turn, and goes to a troop that takes the land."""

    knight: Knight
    land: Colour
    turn: int  # of the conquest
    is_last_of_colour: bool


@dataclass(frozen=True)
class Stays:
    """The land has this owner after every turn of the line."""

    land: Colour
    owner: int | None
    turn: int  # the line's last


@dataclass(frozen=True)
class Blocks:
    """This turn raises what the seat's best troop there needs."""

    seat: int
    land: Colour
    before: int
    after: int


@dataclass(frozen=True)
class Delays:
    """The seat first takes the land in that turn."""

    seat: int
    land: Colour
    turn: int


@dataclass(frozen=True)
class Follows:
    """The mover plays the knight to a troop at that land, in that later turn."""

    knight: Knight
    land: Colour
    turn: int


@dataclass(frozen=True)
class Waits:
    """One knight from hand would take the land in each of the mover's turns, up to that one."""

    land: Colour
    turn: int


@dataclass(frozen=True)
class Exposes:
    """After this turn the land is the mover's, and these knights of the rival's would take it."""

    land: Colour
    rival: int
    knights: Knights


@dataclass(frozen=True)
class Spends:
    """This turn plays a knight of the greatest strength, and leaves so many such in hand."""

    knight: Knight
    left: int


@dataclass(frozen=True)
class Reaches:
    """After that turn, one knight from hand would take any of these lands, and no other."""

    turn: int
    lands: tuple[Colour, ...]


@dataclass(frozen=True)
class Builds:
    """These knights later join the troop that this turn plays to."""

    land: Colour
    knights: Knights
    strength: int  # with them
    turn: int  # of the last


@dataclass(frozen=True)
class Ends:
    seat: int | None  # whose hand is empty; `None` at the round limit
    turn: int
    scores: tuple[int, ...] | None  # `None` while a face-down knight hides them
    is_settled: bool  # this turn does it, and no Last Stand follows
    bonus: Power | None  # the winner's, if it is worth more than their margin


@dataclass(frozen=True)
class Wins:
    """The seat can force a win."""

    seat: int


@dataclass(frozen=True)
class Races:
    """The knights in hand after that turn: the mover's, and those of the rival with the fewest."""

    turn: int
    knights: int
    rival: int
    rival_knights: int


@dataclass(frozen=True)
class Leads:
    """Over the best rival, if the game ended after that turn."""

    turn: int
    points: int


@dataclass(frozen=True)
class Rated:
    """The search's chance to win, for when the line shows nothing better."""

    chance: float


Claim = (
    Takes
    | Saves
    | Stays
    | Blocks
    | Delays
    | Follows
    | Waits
    | Exposes
    | Spends
    | Reaches
    | Builds
    | Ends
    | Wins
    | Races
    | Leads
    | Rated
)
