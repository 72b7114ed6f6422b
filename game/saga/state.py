"""A position in a game of Saga. Everything here is immutable and hashable."""

from enum import StrEnum

import msgspec

from game.saga.pieces import LAND_OF, Colour, House, Knight, Knights, Power, Side, strength_of


class Record(msgspec.Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    """The base of Saga's immutable records."""


class Phase(StrEnum):
    TURN = "turn"
    MUSTER = "muster"
    FINAL = "final"  # Last Stand
    OVER = "over"


class Land(Record, frozen=True, cache_hash=True):
    colour: Colour
    side: Side
    income: int
    powers: tuple[Power, ...]
    knights: Knights
    owner: int | None = None
    ready: bool = False  # its once-a-conquest power is unused

    @property
    def strength(self) -> int:
        powers = self.powers
        return strength_of(self.knights) + (Power.WALLS in powers) - (Power.SOFT in powers)


class Troop(Record, frozen=True, cache_hash=True):
    """An attack troop. Colours never repeat in it, so `face_down` names exactly one knight."""

    id: int
    owner: int
    land: Colour
    knights: Knights
    face_down: Knight | None = None

    @property
    def strength(self) -> int:
        return strength_of(self.knights) - (self.face_down.strength if self.face_down else 0)


class Secret(Record, frozen=True):
    """What everybody knows of the face-down knight in a troop.

    It and its owner's older face-down knights are all among the `suspects`.
    """

    troop: int
    owner: int
    suspects: Knights


class PublicState(Record, frozen=True, kw_only=True):
    """The part of a position that is the same for every viewer."""

    troop_limit: int
    max_rounds: int
    houses: tuple[House, ...]
    lands: tuple[Land, ...]  # by `Colour.slot`
    fame: tuple[int, ...]
    idle: Knights = ()
    secrets: tuple[Secret, ...] = ()  # oldest first
    round: int = 1
    phase: Phase = Phase.TURN
    turn: int = 0  # the seat that is acting, or acted last
    played: bool = False
    hired: bool = False
    withdrew: bool = False
    next_troop: int = 1

    @property
    def players(self) -> int:
        return len(self.fame)

    @property
    def mover(self) -> int | None:
        return None if self.phase is Phase.OVER else self.turn

    def land(self, colour: Colour) -> Land:
        return self.lands[colour.slot]

    def holder(self, power: Power) -> int | None:
        """The seat that has this power, if it is in the game and its land is not neutral."""
        land = self.lands[LAND_OF[power].slot]
        return land.owner if power in land.powers else None

    def is_ready(self, power: Power, seat: int) -> bool:
        """Whether the seat has a once-a-conquest power and has not used it."""
        land = self.lands[LAND_OF[power].slot]
        return land.ready and land.owner == seat and power in land.powers

    def income(self, seat: int) -> int:
        return sum([land.income for land in self.lands if land.owner == seat])


class State(PublicState, frozen=True, kw_only=True):
    hands: tuple[Knights, ...]
    troops: tuple[Troop, ...] = ()  # oldest first

    def troop(self, troop_id: int) -> Troop | None:
        for troop in self.troops:
            if troop.id == troop_id:
                return troop
        return None
