"""Finishes a card or a figure, in a form that bakes quickly."""

import re

from game.dev.art.highlands.people.brush import haloed
from game.dev.art.highlands.things.studio import picture
from game.dev.art.paint import painted
from game.dev.art.svg import Drawing

_SHEET = re.compile(r'M-400 -400H700V700H-400Z([^"]+)')
_STRIDES = {"h": 1, "v": 1, "m": 2, "l": 2, "t": 2, "q": 4, "s": 4, "c": 6, "a": 7}
_MARGIN = 24  # more than the deepest shading is shifted by


def _fitted(found: re.Match[str]) -> str:
    x = y = 0.0
    xs, ys = [], []
    for command, arguments in re.findall(r"([A-Ya-y])([^A-Za-z]*)", found[1]):
        numbers, kind = [float(word) for word in arguments.split()], command.lower()
        for start in range(0, len(numbers), _STRIDES[kind]):
            step = numbers[start : start + _STRIDES[kind]]
            left, top = (x, y) if command == kind else (0, 0)
            bulge = max(step[:2]) if kind == "a" else 0
            pairs = {"h": [step[0], y - top], "v": [x - left, step[0]], "a": step[5:]}.get(
                kind, step
            )
            for dx, dy in zip(pairs[::2], pairs[1::2], strict=True):
                x, y = left + dx, top + dy
                xs += [x - bulge, x + bulge]
                ys += [y - bulge, y + bulge]
    west, east = round(min(xs)) - _MARGIN, round(max(xs)) + _MARGIN
    north, south = round(min(ys)) - _MARGIN, round(max(ys)) + _MARGIN
    return f"M{west} {north}H{east}V{south}H{west}Z{found[1]}"


def _trimmed(body: str) -> str:
    """The brush shades a shape with a huge sheet, and resvg makes a layer that size for each."""
    return _SHEET.sub(_fitted, body)


def card(name: str, *parts: str) -> Drawing:
    """Without grain, which the trunks and leaves hide but the WebP would pay for."""
    return picture(f"decks/forest/pictures/{name}", lambda _: [_trimmed("".join(parts))])


def figure(name: str, body: str) -> Drawing:
    outlined = painted(haloed("#ffe9c4", _trimmed(body)))
    return Drawing(f"decks/forest/figures/{name}", 300, 300, outlined, 2.2)
