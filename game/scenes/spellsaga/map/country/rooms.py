"""The floor plan of one slot of the ring: its rooms on a grid, with north up the screen."""

from functools import lru_cache
from itertools import count
from typing import NamedTuple

from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.faces import Place
from game.spellsaga.cards.terms import Compass
from game.spellsaga.rules import circle

Cell = tuple[int, int]  # east and south of the entrance

ENTRANCE = 0, 0
HEADINGS = {
    Compass.NORTH: (0, -1),
    Compass.EAST: (1, 0),
    Compass.WEST: (-1, 0),
    Compass.SOUTH: (0, 1),
}


class FloorPlan(NamedTuple):
    cells: dict[str, Cell]
    west: int
    east: int
    north: int
    south: int

    @property
    def columns(self) -> int:
        return self.east - self.west + 1

    @property
    def rows(self) -> int:
        return self.south - self.north + 1


@lru_cache(maxsize=128)
def floor_plan(deck: Deck, slot: tuple[str, ...]) -> FloorPlan:
    """A room that is cut off lies where it will once those before it are laid."""
    printed = _printed(deck, circle.group_of(deck, slot[0]))
    cells: dict[str, Cell] = {}
    for place in slot:
        if (cell := printed.get(circle.room_of(deck, place) or 0)) and cell not in cells.values():
            cells[place] = cell
    chain = circle.chain(deck, slot)
    for place in (each for each in slot if each not in cells):
        before = chain[: chain.index(place)] if place in chain else list(cells)
        host = next((cells[each] for each in reversed(before) if each in cells), ENTRANCE)
        cells[place] = _beside(host, [ENTRANCE, *cells.values()]) if cells else ENTRANCE
    return _bounded(cells)


def _bounded(cells: dict[str, Cell]) -> FloorPlan:
    across, down = zip(ENTRANCE, *cells.values(), strict=True)
    return FloorPlan(cells, min(across), max(across), min(down), max(down))


def _printed(deck: Deck, group: str | None) -> dict[int, Cell]:
    """By room number. A compass that points back at an earlier room leads on past it."""
    places = (card for card in deck.cards if isinstance(card, Place))
    compasses = {each.room: each.compass for each in places if each.room and each.group == group}
    cells: dict[int, Cell] = {}
    cell = ENTRANCE
    for number in sorted(compasses):
        cells[number] = cell
        cell = _first_free(cell, HEADINGS[compasses[number]], list(cells.values()))
    return cells


def _first_free(start: Cell, heading: Cell, taken: list[Cell]) -> Cell:
    onward = ((start[0] + heading[0] * n, start[1] + heading[1] * n) for n in count(1))
    return next(cell for cell in onward if cell not in taken)


def _beside(host: Cell, taken: list[Cell]) -> Cell:
    """For an annex, which no compass points to: next door, and where it needs least room."""

    def cost(cell: Cell) -> tuple[int, int]:
        plan = _bounded({str(each): each for each in (*taken, cell)})
        return abs(cell[0] - host[0]) + abs(cell[1] - host[1]), max(2, plan.rows) * 2 + plan.columns

    return min((_first_free(host, heading, taken) for heading in HEADINGS.values()), key=cost)
