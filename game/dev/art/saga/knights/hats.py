"""What squires and archers wear on their heads, and who is under it."""

from typing import NamedTuple

from game.dev.art.kit.materials import OUTLINE
from game.dev.art.kit.shading.inking import BRASS, cord, inked, modelled, pen, petal, stud, umbra
from game.dev.art.kit.svg import group, path, placed
from game.dev.art.saga.knights import faces
from game.dev.art.saga.knights.faces import Looks
from game.dev.art.saga.knights.orders import ARMOUR, CLOTH, GILT, IVORY, LINING, PLATE


class Hat(NamedTuple):
    front: str
    back: str = ""


def _hat_feather(x: float, y: float, turn: float, length: float = 52) -> str:
    barbs = pen("M0 -2V-44M0 -16L6 -24M0 -26L5 -33M0 -20L-6 -28", "#9a8c80", 0.9)
    return placed(x, y, inked(petal(52, 15), IVORY, 1.2), barbs, turn=turn, scale=length / 52)


_BERET = Hat(
    _hat_feather(-26, -40, -26, 46)
    + modelled(
        "M-33 -26C-56 -36 -34 -64 4 -64C40 -66 58 -42 32 -30Z",
        CLOTH,
        umbra("M-50 -38Q0 -54 56 -44V-20H-50Z"),
        pen("M-8 -42Q-8 -54 -2 -62M14 -42Q20 -52 20 -60", OUTLINE, 1, 0.35),
    )
    + inked("M-35 -20Q0 -37 34 -25L33 -34Q0 -46 -35 -29Z", LINING)
    + stud(-20, -32, 5.5, GILT)
)
_BYCOCKET = Hat(
    modelled(
        "M-34 -24Q-28 -56 -8 -68Q22 -62 34 -30Z", CLOTH, umbra("M-8 -68Q8 -50 4 -20H40V-70Z", 0.2)
    )
    + _hat_feather(-18, -34, -24, 58)
    + inked("M-42 -14L-42 -44Q-6 -32 54 -32Q28 -20 6 -24Q-22 -26 -42 -14Z", LINING)
    + pen("M-40 -41Q-6 -30 46 -31", BRASS, 1.6)
)
_HOOD = Hat(
    modelled(
        "M2 -62C-34 -60 -52 -22 -47 16Q-44 48 3 64Q44 48 46 14C50 -22 36 -54 2 -62Z"
        "M5 -38C22 -32 36 -14 35 12Q32 40 3 55Q-33 38 -35 12C-36 -16 -16 -34 5 -38Z",
        CLOTH,
        pen("M5 -38C22 -32 36 -14 35 12Q32 40 3 55Q-33 38 -35 12C-36 -16 -16 -34 5 -38", BRASS, 6),
        pen("M-6 -54Q-38 -38 -43 0M14 -52Q38 -36 42 -6", OUTLINE, 1.2, 0.35),
    ),
    path("M2 -56C-50 -50 -56 50 3 60C54 50 50 -50 2 -56Z", "#1c1220"),
)
_KETTLE = Hat(
    modelled(
        "M-33 -28C-34 -72 34 -72 33 -28Z", ARMOUR, path("M-40 -36Q0 -50 40 -36V-20H-40Z", CLOTH)
    )
    + cord("M3 -62Q6 -54 5 -45", BRASS, 3)
    + inked("M-56 -12Q-44 -26 -33 -30Q0 -42 33 -30Q46 -26 57 -14Q0 -32 -56 -12Z", PLATE)
    + pen("M-52 -14.5Q0 -33 53 -16", BRASS, 1.8),
    inked("M-56 -12Q0 -36 57 -14Q50 0 0 2Q-50 0 -56 -12Z", "#2c3048"),
)
_SPANGENHELM = Hat(
    inked(
        "M1 -70C-8 -92 -40 -92 -56 -58Q-44 -66 -38 -64Q-46 -54 -46 -44C-32 -68 -14 -72 1 -66Z",
        CLOTH,
    )
    + inked("M-34 -20C-36 -48 -12 -58 1 -74C14 -58 36 -48 34 -20Z", ARMOUR)
    + cord("M1 -70Q7 -50 5 -30", BRASS, 3.5)
    + inked("M-35 -14Q2 -28 35 -16V-25Q2 -37 -35 -23Z", GILT)
    + group(*(stud(x, y, 1.8, PLATE) for x, y in ((-25, -22), (-11, -25), (21, -24))))
    + stud(5, -26, 4.5, CLOTH)
)
_TURBAN = Hat(
    inked("M-22 -48Q-12 -68 1 -72L2 -84L5 -72Q18 -66 25 -48Z", ARMOUR)
    + modelled(
        "M-33 -8C-50 -30 -36 -56 2 -56C38 -56 48 -30 32 -10Q22 -22 5 -27Q-18 -22 -33 -8Z",
        CLOTH,
        path("M-44 -22Q-14 -44 28 -52L36 -44Q-8 -38 -40 -12Z", IVORY),
        pen("M-44 -22Q-14 -44 28 -52M36 -44Q-8 -38 -40 -12M-40 -36Q-22 -50 4 -55", OUTLINE, 1, 0.6),
        pen("M8 -36Q28 -32 38 -20M20 -40Q34 -38 42 -30", OUTLINE, 1, 0.6),
    )
    + stud(5, -33, 5.5, GILT),
    inked("M-34 -20Q-56 14 -50 56L-28 50L-20 0Z", LINING),
)
_HEADBAND = Hat(
    inked("M-36 -16Q0 -36 35 -20L34 -29Q0 -45 -36 -25Z", CLOTH, 1.3) + stud(5, -31, 4, GILT),
    inked("M-34 -24Q-54 -30 -70 -14Q-54 -18 -44 -17Q-58 -8 -60 8Q-48 -8 -34 -16Z", CLOTH, 1.3),
)
_CIRCLET = Hat(
    cord("M-35 -20Q-14 -34 5 -25Q20 -34 35 -23", BRASS, 3)
    + stud(5, -24, 4.5, CLOTH)
    + cord("M-31 14a5 6 0 1 0 1 0", BRASS, 1.4)
)

_FAIR, _ROSY, _OLIVE, _TAN, _BROWN, _DEEP = (
    "#f8d8bc",
    "#f2c29e",
    "#e2b080",
    "#cc9264",
    "#aa6e48",
    "#8c5638",
)


class Person(NamedTuple):
    looks: Looks
    hat: Hat
    tilt: float = 3  # of the head, in degrees


SQUIRES = {
    "red": Person(Looks(_ROSY, "#4c2a1c", "#4a7a3a", faces.TOUSLED), _BERET, -4),
    "yellow": Person(Looks(_BROWN, "#2a1c22", "#5a3418", faces.CURLY), _HEADBAND, -3),
    "green": Person(
        Looks(_FAIR, "#c8561e", "#3c8a4c", faces.BRAID, woman=True, freckled=True), _BERET
    ),
    "blue": Person(Looks(_FAIR, "#e6b850", "#3474c4", faces.TOUSLED, freckled=True), _BYCOCKET, -5),
    "purple": Person(Looks(_OLIVE, "#241e36", "#5a3a2a", faces.BOB, woman=True), _HOOD),
    "gold": Person(Looks(_TAN, "#3a2018", "#6a4418", faces.FLOWING, woman=True), _CIRCLET, -3),
}
ARCHERS = {
    "red": Person(Looks(_TAN, "#2a1a20", "#6a3a1c", faces.BRAID, woman=True), _SPANGENHELM),
    "yellow": Person(Looks(_ROSY, "#8a4a22", "#3a78a8", faces.FLOWING, woman=True), _KETTLE),
    "green": Person(Looks(_OLIVE, "#5a3620", "#4c7a34", faces.TOUSLED, bearded=True), _HOOD),
    "blue": Person(Looks(_DEEP, "#201a26", "#5a3418", faces.BRAID, woman=True), _KETTLE),
    "purple": Person(Looks(_FAIR, "#d8d4e6", "#7a4cc0", faces.FLOWING), _BYCOCKET),
    "gold": Person(Looks(_BROWN, "#281a1c", "#7a4c1c", faces.BOB, bearded=True), _TURBAN),
}


def behind_shoulders(person: Person) -> str:
    return person.hat.back + ("" if person.hat is _HOOD else faces.back_hair(person.looks))


def hatted_head(person: Person) -> str:
    looks = person.looks
    return group(
        faces.braid(looks), faces.knight_face(looks), faces.forelock(looks), person.hat.front
    )
