"""Where each button of a battle lies. Once it has a place, it keeps it."""

from collections import Counter
from collections.abc import Sequence
from itertools import count, groupby
from math import ceil
from typing import NamedTuple

from pygame import FRect

from game.scenes.spellsaga.battle.choosing.moves import Band, Group, Key, Move, moves, newcomers
from game.scenes.spellsaga.battle.layout import TRAY
from game.spellsaga.rules.secrecy import View

HEADER = 31
_PAD = 8
_GAP = 3
_ROWS = 3
_MOST_NEWCOMERS = 4  # that room is kept for
_DOSSIERS = 330, 512, 630  # side by side, for one enemy, two and more
_STACKED = 330, 270
_TALL, _PICTURED, _PLAIN, _LEAST = 150, 204, 150, 138  # columns, by how their tiles look


class Seat(NamedTuple):
    page: int
    column: int
    row: int


def _grid(sizes: Sequence[int], cells: int, foes: int) -> tuple[float, int, int]:
    """The panel's width, its columns and its rows. The dossiers give way before a button does."""
    roomy = _DOSSIERS[min(max(foes, 1), len(_DOSSIERS)) - 1]
    for rows, column, dossiers in (
        (1, _TALL, roomy),
        (_ROWS, _PICTURED, roomy),
        (_ROWS, _PLAIN, roomy),
        (_ROWS, _PLAIN, _STACKED[0]),
        (_ROWS, _LEAST, _STACKED[1]),
    ):
        width = TRAY.w - dossiers - 2
        most = int((width - 2 * _PAD + _GAP) // column)
        needed = max(sum(ceil(size / rows) for size in sizes), ceil(cells / rows))
        if needed <= most:
            return width, max(needed, int(width // _PICTURED)), rows
    return width, most, rows


class Seating:
    """Planned as the battle opens: columns for each hero as they stand, then songs and steps."""

    def __init__(self, opening: View) -> None:
        order: list[Group] = [*opening.state.heroes[::-1], *Band]
        first = [move for move in moves(opening) if move.is_offered]
        first.sort(key=lambda move: order.index(move.group))
        sizes = list(Counter(move.group for move in first).values())
        cells = len(first) + min(newcomers(opening), _MOST_NEWCOMERS)
        width, self.columns, self.rows = _grid(sizes, cells, len(opening.foes))
        self.rect = FRect(TRAY.topleft, (width, TRAY.h))
        self._seats: dict[Key, Seat] = {}
        self._owners: dict[tuple[int, int], Group] = {}  # of each page's columns
        self._may_mix = False  # at first a crowd takes a second page, and stays in its groups
        for move in first:
            self.seat(move)
        self._may_mix = True

    def seat(self, move: Move) -> Seat:
        if move.key not in self._seats:
            seat = self._seats[move.key] = self._free_seat(move.group)
            self._owners.setdefault(seat[:2], move.group)
        return self._seats[move.key]

    def _free_seat(self, group: Group) -> Seat:
        """In the group's own columns; else in a new one; else wherever there is room."""
        taken = set(self._seats.values())
        pages = ([seat for seat in self.seats(page) if seat not in taken] for page in count())
        choices = (
            [seat for seat in free if self._owners.get(seat[:2]) == group]
            or [seat for seat in free if seat[:2] not in self._owners]
            or (free[::-1] if self._may_mix else [])
            for free in pages
        )
        return next(filter(None, choices))[0]

    def seats(self, page: int) -> list[Seat]:
        return [Seat(page, x, y) for x in range(self.columns) for y in range(self.rows)]

    def owner(self, seat: Seat) -> Group | None:
        return self._owners.get(seat[:2])

    def place(self, seat: Seat) -> FRect:
        across = (self.rect.w - 2 * _PAD + _GAP) / self.columns
        down = (self.rect.h - HEADER - 5) / self.rows
        x, y = self.rect.x + _PAD + seat.column * across, self.rect.y + HEADER + seat.row * down
        return FRect(x, y, across - _GAP, down - _GAP)

    def headings(self, page: int) -> list[tuple[Group, FRect]]:
        """Over each run of a group's columns."""
        found = []
        tops = (Seat(page, column, 0) for column in range(self.columns))
        for group, run in groupby(tops, self.owner):
            first, *rest = map(self.place, run)
            if group:
                span = first.unionall(rest)
                found.append((group, FRect(span.x, self.rect.y + 6, span.w, HEADER - 8)))
        return found

    def dossiers(self, foes: int) -> list[FRect]:
        """Side by side if there is room, or else one above another."""
        area = FRect(self.rect.right + 4, TRAY.y, TRAY.right - self.rect.right - 4, TRAY.h)
        foes = max(1, min(foes, len(_DOSSIERS)))
        across, down = (area.w + 4) / foes, (area.h + 2) / foes
        if across >= 200:
            return [FRect(area.x + n * across, area.y, across - 4, area.h) for n in range(foes)]
        return [FRect(area.x, area.y + n * down, area.w, down - 2) for n in range(foes)]
