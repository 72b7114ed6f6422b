"""What happens in a game. Field names and tags are part of the JSON protocol."""

from game.saga.pieces import Colour, Knight, Knights
from game.saga.state import Record


class _Event(Record, frozen=True, tag_field="type"):
    pass


class TurnBegan(_Event, frozen=True, tag="turn"):
    seat: int
    round: int


class IncomePaid(_Event, frozen=True, tag="income"):
    seat: int
    fame: int


class Played(_Event, frozen=True, tag="play"):
    seat: int
    knight: Knight
    troop: str
    land: Colour
    new: bool


class Hid(_Event, frozen=True, tag="hide"):
    seat: int
    knight: Knight | None  # `None` for a rival
    troop: str
    land: Colour


class Revealed(_Event, frozen=True, tag="reveal"):
    seat: int
    knight: Knight
    troop: str
    land: Colour


class Reinforced(_Event, frozen=True, tag="reinforce"):
    seat: int
    knight: Knight
    land: Colour


class Hired(_Event, frozen=True, tag="hire"):
    seat: int
    knight: Knight


class Withdrew(_Event, frozen=True, tag="withdraw"):
    seat: int
    knight: Knight
    land: Colour


class Took(_Event, frozen=True, tag="take"):
    seat: int
    knight: Knight


class Passed(_Event, frozen=True, tag="pass"):
    seat: int


class Conquered(_Event, frozen=True, tag="conquest"):
    seat: int
    troop: str
    land: Colour
    loser: int | None
    routed: Knights
    turned_up: Knight | None


class MusterOffered(_Event, frozen=True, tag="muster"):
    seat: int


class LastStandOffered(_Event, frozen=True, tag="last-stand"):
    seat: int


class GameEnded(_Event, frozen=True, tag="over"):
    scores: tuple[int, ...]
    winners: tuple[int, ...]


Event = (
    TurnBegan
    | IncomePaid
    | Played
    | Hid
    | Revealed
    | Reinforced
    | Hired
    | Withdrew
    | Took
    | Passed
    | Conquered
    | MusterOffered
    | LastStandOffered
    | GameEnded
)
