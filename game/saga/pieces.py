"""Saga's vocabulary: colours, knights, houses, sides and powers."""

from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache

_LETTERS = "rygbpo"


class Colour(StrEnum):
    RED = "red"
    YELLOW = "yellow"
    GREEN = "green"
    BLUE = "blue"
    PURPLE = "purple"
    GOLD = "gold"

    def __init__(self, _name: str) -> None:
        self.slot: int = len(type(self).__members__)  # its land's place on the table


COLOURS = tuple(Colour)


class Knight(StrEnum):
    """Knights of equal colour and strength are interchangeable, so each kind is one value."""

    R1, R2, R3, R4 = "r1", "r2", "r3", "r4"
    Y1, Y2, Y3, Y4 = "y1", "y2", "y3", "y4"
    G1, G2, G3, G4 = "g1", "g2", "g3", "g4"
    B1, B2, B3, B4 = "b1", "b2", "b3", "b4"
    P1, P2, P3, P4 = "p1", "p2", "p3", "p4"
    O1, O2, O3, O4 = "o1", "o2", "o3", "o4"

    def __init__(self, notation: str) -> None:
        self.colour: Colour = COLOURS[_LETTERS.index(notation[0])]
        self.strength: int = int(notation[1])


Knights = tuple[Knight, ...]


class House(StrEnum):
    """The emblem of a set of knights. The castle's are the mercenaries."""

    EAGLE = "eagle"
    LION = "lion"
    STAG = "stag"
    WOLF = "wolf"
    CASTLE = "castle"


PLAYER_HOUSES = (House.EAGLE, House.LION, House.STAG, House.WOLF)


class Side(StrEnum):
    CROWN = "crown"
    BACK = "back"


class Power(StrEnum):
    WALLS = "walls"
    MUSTER = "muster"
    WITHDRAW = "withdraw"
    HARVEST = "harvest"
    PLENTY = "plenty"
    TRIBUTE = "tribute"
    SHELTER = "shelter"
    VANGUARD = "vanguard"
    HIDE = "hide"
    REINFORCE = "reinforce"
    LAST_STAND = "last-stand"
    SOFT = "soft"
    HOLLOW = "hollow"


# The rulebook fixes each power's land. The components say which side bears it.
LAND_OF = {
    Power.WALLS: Colour.RED,
    Power.MUSTER: Colour.RED,
    Power.WITHDRAW: Colour.YELLOW,
    Power.HARVEST: Colour.YELLOW,
    Power.PLENTY: Colour.YELLOW,
    Power.TRIBUTE: Colour.GREEN,
    Power.SHELTER: Colour.GREEN,
    Power.VANGUARD: Colour.BLUE,
    Power.HIDE: Colour.BLUE,
    Power.REINFORCE: Colour.PURPLE,
    Power.LAST_STAND: Colour.PURPLE,
    Power.SOFT: Colour.GOLD,
    Power.HOLLOW: Colour.GOLD,
}
ONCE_A_CONQUEST = frozenset({Power.HIDE, Power.REINFORCE})


# Cached because a search asks about the same few troops millions of times.
@lru_cache(maxsize=1 << 15)
def strength_of(knights: Knights) -> int:
    return sum(knight.strength for knight in knights)


@lru_cache(maxsize=1 << 15)
def colours_of(knights: Knights) -> frozenset[Colour]:
    return frozenset(knight.colour for knight in knights)


def pile(knights: Iterable[Knight]) -> Knights:
    """Knights whose order means nothing, sorted so that equal piles compare equal."""
    return tuple(sorted(knights))


def without(knights: Knights, knight: Knight) -> Knights:
    at = knights.index(knight)
    return knights[:at] + knights[at + 1 :]
