"""Marks that make a drawing a rig. Cards ignore them. "Rigs" in the development guide has more.

Points are written "x y" or "x y radius", in the coordinates of the art beside them.
"""

from urllib.parse import quote, unquote

import msgspec
from msgspec import Struct

from game.dev.art.kit.paint import line
from game.dev.art.kit.shapes import through
from game.ui.rigs.rig import Acting, Anchor


class Rigged(Struct, tag=True):
    acting: Acting
    hips: str


class Member(Struct, tag=True):
    number: int
    hips: str


class Part(Struct, tag=True, omit_defaults=True):
    name: str
    course: str
    is_chain: bool = False
    on: str = ""
    within: str = ""
    gain: float = 1
    gape: float = 0
    hidden: bool = False


class Onto(Struct, tag=True):
    name: str


class Place(Struct, tag=True):
    anchor: Anchor
    at: str
    on: str


class Twine(Struct, tag=True):
    pins: list[tuple[str, float, float]]
    colour: str
    width: float


Mark = Rigged | Member | Part | Onto | Place | Twine


def read_mark(data: str) -> Mark:
    mark: Mark = msgspec.json.decode(unquote(data), type=Mark)
    return mark


def is_rigged(art: str) -> bool:
    return quote(f'"type":"{Rigged.__name__}"') in art


def _marked(mark: Mark, *art: str) -> str:
    opening = f'<mark data="{quote(msgspec.json.encode(mark))}"'
    return opening + (">" + "\n".join(art) + "</mark>" if art else "/>")


def rigged(acting: Acting, hips: str, *art: str) -> str:
    """A whole figure. Whatever in it is not marked is its body, which turns about `hips`."""
    return _marked(Rigged(acting, hips), *art)


def member(number: int, hips: str, *art: str) -> str:
    """One of a group, counted from 1: a body of its own, with its own parts inside it."""
    return _marked(Member(number, hips), *art)


def part(
    name: str,
    pivot: str,
    *art: str,
    on: str = "",
    within: str = "",
    gain: float = 1,
    gape: float = 0,
    hidden: bool = False,
) -> str:
    """A stiff part. A second point after the pivot is its tip, by which it is aimed.

    It hangs `on` the part that it is written inside, unless told. With a polygon `within`, only so
    much of the art is carved out for it, and a ball of the pivot's radius fills the joint.
    """
    return _marked(Part(name, pivot, False, on, within, gain, gape, hidden), *art)


def chain(
    name: str, course: str, *art: str, on: str = "", within: str = "", gain: float = 1
) -> str:
    """Art that is drawn whole, and sliced at each inner knot into `name`, `name.2` and so on.

    A ball of the knot's radius fills each joint, so give half the width of the art there.
    """
    return _marked(Part(name, course, True, on, within, gain), *art)


def onto(name: str, *art: str) -> str:
    """More of a part, at another depth. `root` does not bend, and `ground` does not move at all."""
    return _marked(Onto(name), *art)


def socket(anchor: Anchor, at: str, on: str = "") -> str:
    """What a hand holds is drawn at this depth, so write it just before the fist."""
    return _marked(Place(anchor, at, on))


def cord(pins: str, colour: str, width: float) -> str:
    """A string through "part x y, part x y", which passes over the pins of hidden parts."""
    read = [(name, float(x), float(y)) for name, x, y in map(str.split, pins.split(","))]
    drawn = line(through([(x, y) for _, x, y in read]), colour, width)
    return _marked(Twine(read, colour, width), on_card(drawn))


def on_card(*art: str) -> str:
    """Left out of the rig."""
    return "<card>" + "\n".join(art) + "</card>"


def in_battle(*art: str) -> str:
    """Left out of the cards: a maw behind a jaw, or a flank behind an arm."""
    return "<battle>" + "\n".join(art) + "</battle>"
