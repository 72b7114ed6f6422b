"""Marks that cut an item out of its card, for a hero to hold. The card ignores them.

`on_card` and `in_battle`, of `rigging`, work inside `held` too.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from game.dev.art.kit.shapes import Point
from game.dev.art.kit.svg import group, placed

WIDTH, HEIGHT, ZOOM = 420, 320, 1.6
UP = -90

_HELD = re.compile(r'<mark held="([^"]*)">(.*?)<mark end=""></mark>', re.DOTALL)
_CARD = re.compile(r"<card>.*?</card>", re.DOTALL)
_LOADED = re.compile(r'<mark loaded="">.*?</mark>', re.DOTALL)
_SLACK = re.compile(r"<slack>.*?</slack>", re.DOTALL)
_SHOWN = re.compile(r"</?(?:battle|slack)>")


class Cutout(NamedTuple):
    suffix: str  # after the card's name
    art: str  # pointing right, with its grip in the middle


def held(
    *parts: str,
    grip: Point | None = None,
    heading: float = UP,
    loaded_heading: float | None = None,
    mirror: bool = False,
) -> str:
    """The item, or with no `grip` more of it. It is taken out of any group that it lies in.

    `heading` is the way that leaves the top of the fist, in degrees clockwise from the right.
    What lies clockwise of that faces the enemy, unless it is to `mirror`.
    """
    headings = heading, heading if loaded_heading is None else loaded_heading
    how = " ".join(map(str, (*grip, *headings, -1 if mirror else 1))) if grip else ""
    return f'<mark held="{how}">' + "\n".join(parts) + '<mark end=""></mark>'


def loaded(*parts: str) -> str:
    """On the card, and in the hand only while a shot is aimed."""
    return '<mark loaded="">' + "\n".join(parts) + "</mark>"


def slack(*parts: str) -> str:
    """In the hand, except while a shot is aimed."""
    return "<battle><slack>" + "\n".join(parts) + "</slack></battle>"


def cutouts(card: str) -> Iterator[Cutout]:
    if not (marks := _HELD.findall(card)):
        return
    x, y, heading, loaded_heading, side = map(float, "".join(how for how, _ in marks).split())
    art = _CARD.sub("", "\n".join(part for _, part in marks))

    def posed(shown: str, turn: float) -> str:
        level = placed(0, 0, placed(-x, -y, _SHOWN.sub("", shown)), turn=-turn)
        return placed(WIDTH / 2, HEIGHT / 2, group(level, transform=f"scale(1 {side:g})"))

    yield Cutout("", posed(_LOADED.sub("", art), heading))
    if _LOADED.search(art):
        yield Cutout("-loaded", posed(_SLACK.sub("", art), loaded_heading))
