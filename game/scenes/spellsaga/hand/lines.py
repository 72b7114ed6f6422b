"""A card's summary, broken into the few short lines that its face has room for."""

import re
from functools import lru_cache

from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.faces import Card
from game.spellsaga.text.summary import MORE, summary
from game.ui.drawing import text
from game.ui.theme import Style

UNTOLD = ("Point to", f"read{MORE}")
# A figure is read with what it counts, so a line should not break between them.
_PHRASE = re.compile(r"(?i)\(max \S+|(?:attack|block|heal|armor|room) \d\S*|[+−]?\d+ \S+|\S+")


def _by_phrases(words: str, style: Style, room: float) -> list[str]:
    found: list[str] = []
    for phrase in _PHRASE.findall(words):
        if found and text.width(f"{found[-1]} {phrase}", style) <= room:
            found[-1] += f" {phrase}"
        else:
            found += text.wrap(phrase, style, room)
    return found


def _punctuated(points: list[str]) -> list[str]:
    """So that it shows where one ends, wherever the lines break."""
    parts = points[:1]
    for point in points[1:]:
        goes_on = point.startswith(("Or ", "And "))
        parts[-1] += "," if goes_on else "."
        parts.append(point[0].lower() + point[1:] if goes_on else point)
    return parts


def _broken(points: list[str], style: Style, room: float, most: int) -> tuple[str, ...]:
    """In the most readable way that fits, with no word split. Empty if none does."""
    apart = _punctuated(points)
    whole = " ".join(apart)
    for parts in (apart, [whole]):
        for wrap in (_by_phrases, text.wrap):
            found = tuple(line for part in parts for line in wrap(part, style, room))
            if len(found) <= most and " ".join(found) == whole:
                return found
    return ()


@lru_cache(maxsize=256)
def lines(deck: Deck, face: Card, style: Style, room: float, most: int) -> tuple[str, ...]:
    """`UNTOLD` if not even its main use fits."""
    told = summary(face, deck, lambda points: bool(_broken(points, style, room, most)))
    return (told and _broken(told, style, room, most)) or UNTOLD
