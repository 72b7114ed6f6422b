"""What the coach may say.

A `turn` counts every seat's, from 0 for the present one. A claim that names no seat is about the
seat that is to move.
"""

from dataclasses import dataclass

from game.saga.actions import Hire, Withdraw
from game.saga.pieces import Colour, Knight, Knights


@dataclass(frozen=True)
class Takes:
    seat: int
    land: Colour
    turn: int
    loser: int | None
    routed: int  # the old defenders
    troop: str
    knights: Knights  # played to the troop after the present turn, in order
    steps: tuple[Hire | Withdraw, ...]  # that bring those knights to hand
    is_yielded: bool  # its owner weakened it by a withdrawal after the present turn


@dataclass(frozen=True)
class Threat:
    """After the present turn the rival can take the land in so many turns, and none sooner."""

    land: Colour
    rival: int
    turns: int
    routed: int = 0  # the mover's defenders
    needs: type[Hire | Withdraw] | None = None
    is_sure: bool = True  # or else it hangs on a face-down knight


@dataclass(frozen=True)
class Safe:
    """No rival can take the land next turn; nor, if `turns` is 2, with any two knights."""

    land: Colour
    turns: int


@dataclass(frozen=True)
class Siege:
    """The rival attacks the land in the line, and three knights from hand would take it."""

    land: Colour
    rival: int


@dataclass(frozen=True)
class Reaches:
    """The knight can take the land next turn, and no rival first. After the other turn none can."""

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
    threat: Threat | None = None
    safe: Safe | None = None
    siege: Siege | None = None
    reaches: Reaches | None = None
    delays: Colour | None = None  # the mover takes it later than in the other line
    unused: Knight | None = None  # hired now, and not played in two further turns or more
    ends: Ends | None = None
    outlasts: bool = False  # it goes on after the turn in which the other line ends
    winner: int | None = None  # who can force a win
    plan: tuple[Knight, Colour] | None = None  # the mover's next play, and where

    @property
    def forecasts(self) -> int:
        """How much it tells that rests on the line, and not on the rules alone."""
        later = sum(each.turn > 0 for each in self.conquests)
        is_ending = bool(self.ends and self.ends.turn)
        others = is_ending, self.outlasts, self.siege, self.delays, self.unused, self.plan
        return later + sum(map(bool, others))


@dataclass(frozen=True)
class Waits:
    """After the best turn no rival can take the land, and one knight of the mover's still can."""

    land: Colour


@dataclass(frozen=True)
class Answers:
    """After the best turn, however the rivals take the land next turn, one knight retakes it."""

    land: Colour
    rivals: tuple[int, ...]  # all who can
    is_on_offer: bool  # the other turn takes it; or else it leaves no such answer


@dataclass(frozen=True)
class Races:
    """The mover has the smallest hand after the best turn, and not after the other."""


@dataclass(frozen=True)
class Swaps:
    """Each line goes on to take the land that the other takes now, and keeps both."""


@dataclass(frozen=True)
class Transposes:
    """Each line plays next turn the knight that the other plays now, at the same land."""


Point = Waits | Answers | Races | Swaps | Transposes
