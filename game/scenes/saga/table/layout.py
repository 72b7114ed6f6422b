"""Where everything on the table goes, for one view. Pure geometry, in stage units."""

import math
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from pygame import FRect

from game.saga.actions import Hide, Play, Reinforce
from game.saga.pieces import COLOURS, Colour, Knight
from game.saga.view import SeenTroop, View
from game.scenes.saga.faces import ASPECT, LAND_SIZE, SMALLEST_TOKEN, in_table_order
from game.ui.drawing.canvas import around
from game.ui.theme import Point

BOARD = FRect(8, 68, 1052, 482)
PROMPT = FRect(220, 553, 840, 24)
REPLAY = FRect(8, 546, 1052, 36)
HAND = FRect(228, 585, 826, 132)
HOME = FRect(8, 586, 204, 126)
HIDE_BUTTON = FRect(8, 553, 204, 30)
TOOLBAR = FRect(1068, 8, 204, 54)
SPEECH = FRect(8, 8, 328, 54)  # this and the next are free only in a game of two
STAKES = FRect(868, 8, 192, 54)
NOTICES = BOARD.centerx, 480
IDLE = FRect(1068, 68, 204, 150)
LOG = FRect(1068, 224, 204, 432)
HINT_BUTTON = FRect(1068, 662, 50, 50)
MAIN_BUTTON = FRect(1122, 662, 150, 50)

TOKEN = (38, 53)
CARD = (88, 123)
TWO_LINES = 34  # the row height from which strength and need stand one above the other

_RIVAL = (346, 54)
_RACK_HEIGHT = 59
_TALLEST_ROW = 58
_MOST_ROWS = 11  # the sets hold at most 11 knights of a colour, so only custom hands need more
_IDLE_A_ROW = 6


class Zone(Enum):
    HAND = auto()
    IDLE = auto()
    LAND = auto()
    TROOP = auto()
    ROUTED = auto()


class Place(NamedTuple):
    zone: Zone
    key: int = 0  # a seat, a land's slot or a troop's id


class Pose(NamedTuple):
    x: float
    y: float
    w: float
    h: float
    turn: float = 0

    @property
    def rect(self) -> FRect:
        return around((self.x, self.y), self.w, self.h)


class Slot(NamedTuple):
    place: Place
    knight: Knight | None  # `None` shows a back
    pose: Pose
    veiled: bool = False


class Panel(NamedTuple):
    rect: FRect
    tray: FRect  # where the coins pile up


def column(colour: Colour) -> FRect:
    step = (BOARD.w - LAND_SIZE[0]) / (len(COLOURS) - 1)
    return FRect(round(BOARD.x + colour.slot * step), BOARD.y, LAND_SIZE[0], BOARD.h)


def land_card(colour: Colour) -> FRect:
    return FRect(column(colour).topleft, LAND_SIZE)


def banner(colour: Colour) -> FRect:
    return FRect(column(colour).x + 7, BOARD.y - 3, 45, 72)


def rack(colour: Colour) -> FRect:
    """Where a land's defenders stand."""
    return FRect(column(colour).x, land_card(colour).bottom, LAND_SIZE[0], _RACK_HEIGHT)


def rampart(colour: Colour) -> FRect:
    """The rack with its battlements."""
    return FRect(rack(colour).topleft, (LAND_SIZE[0], _RACK_HEIGHT + 7))


def field(colour: Colour) -> FRect:
    """Where a land's attackers stand."""
    top = rampart(colour).bottom + 4
    return FRect(column(colour).x, top, LAND_SIZE[0], BOARD.bottom - top)


def is_narrow(row: FRect) -> bool:
    return row.w < LAND_SIZE[0]


class Layout:
    """`home` is the seat at the bottom of the table."""

    def __init__(self, view: View, home: int) -> None:
        self.view = view
        self.home = home
        self.panels = dict(self._panels())
        self.rows: dict[int, FRect] = {}
        self.openings: dict[Colour, FRect] = {}  # room for a new troop, unless the field is full
        for colour in COLOURS:
            self._form_rows(colour)
        self.hand = list(self._hand())
        self.slots = [*self._defenders(), *self._attackers(), *self._idle(), *self.hand]

    def slot_at(self, point: Point) -> Slot | None:
        under = (slot for slot in reversed(self.slots) if slot.pose.rect.collidepoint(point))
        return next(under, None)

    def troop_at(self, point: Point) -> SeenTroop | None:
        troops = self.view.troops
        return next((each for each in troops if self.rows[each.id].collidepoint(point)), None)

    def site(self, action: Play | Hide | Reinforce) -> tuple[FRect, Colour]:
        """Where the knight would go, and at which land."""
        if isinstance(action, Reinforce):
            return rack(action.land), action.land
        if action.troop is None:
            land = action.knight.colour
            return self.openings.get(land) or land_card(land), land
        return self.rows[action.troop], self.view.troop(action.troop).land

    def _panels(self) -> Iterator[tuple[int, Panel]]:
        yield self.home, Panel(HOME, FRect(HOME.x + 10, HOME.bottom - 44, HOME.w - 20, 35))
        rivals = self.view.players - 1
        width, height = _RIVAL
        step = (BOARD.w - width) / 2
        for index in range(rivals):
            x = BOARD.centerx - width / 2 + (index - (rivals - 1) / 2) * step
            panel = Panel(FRect(x, 8, width, height), FRect(x + 202, 17, 56, 37))
            yield (self.home + 1 + index) % self.view.players, panel

    def _form_rows(self, colour: Colour) -> None:
        troops = [troop for troop in self.view.troops if troop.land is colour]
        troops.sort(key=lambda troop: troop.owner)
        area = field(colour)
        files = max(1, math.ceil(len(troops) / _MOST_ROWS))
        depth = min(_MOST_ROWS, math.ceil((len(troops) + 1) / files))
        width, step = (area.w + 2) / files, min(_TALLEST_ROW, area.h // depth)

        def cell(index: int) -> FRect:
            rank, file = divmod(index, files)
            return FRect(area.x + file * width, area.y + rank * step, width - 2, step - 2)

        self.rows.update((troop.id, cell(index)) for index, troop in enumerate(troops))
        if len(troops) < files * depth:
            self.openings[colour] = cell(len(troops))

    def _defenders(self) -> Iterator[Slot]:
        for land in self.view.lands:
            area = rack(land.colour)
            line = FRect(area.x + 3, area.y, area.w - 46, area.h)
            for knight, pose in zip(land.knights, _file(line, len(land.knights)), strict=True):
                yield Slot(Place(Zone.LAND, land.colour.slot), knight, pose)

    def _attackers(self) -> Iterator[Slot]:
        for troop in self.view.troops:
            poses = _troop_poses(self.rows[troop.id], len(troop.knights))
            for index, (knight, pose) in enumerate(zip(troop.knights, poses, strict=True)):
                veiled = knight is not None and index == troop.face_down
                yield Slot(Place(Zone.TROOP, troop.id), knight, pose, veiled)

    def _idle(self) -> Iterator[Slot]:
        idle = in_table_order(self.view.idle)
        a_row = max(_IDLE_A_ROW - 1, math.ceil(len(idle) / 2))
        for rank in range(2):
            knights = idle[rank * a_row :][:a_row]
            line = FRect(IDLE.x + 9, IDLE.y + 32 + rank * 56, IDLE.w - 18, 55)
            for knight, pose in zip(knights, _file(line, len(knights)), strict=True):
                yield Slot(Place(Zone.IDLE), knight, pose)

    def _hand(self) -> Iterator[Slot]:
        view, home = self.view, self.home
        knights: list[Knight | None] = [None] * view.hand_sizes[home]
        if not view.is_puzzled_by(home):
            knights[:] = in_table_order(view.hands[home])
        step = min(CARD[0] + 4, (HAND.w - CARD[0]) / max(1, len(knights) - 1))
        for index, knight in enumerate(knights):
            offset = (index - (len(knights) - 1) / 2) * step
            lean = offset / (HAND.w / 2)
            y = HAND.y + CARD[1] / 2 + 8 * lean * lean
            pose = Pose(HAND.centerx + offset, y, *CARD, round(lean * 8) / 2)
            yield Slot(Place(Zone.HAND, home), knight, pose)


def _file(line: FRect, count: int, size: Point = TOKEN) -> list[Pose]:
    """Side by side from the left, overlapping only if they must."""
    step = min(size[0] + 1, (line.w - size[0]) / max(1, count - 1))
    return [
        Pose(line.x + size[0] / 2 + index * step, line.centery, *size) for index in range(count)
    ]


def _troop_poses(row: FRect, count: int) -> list[Pose]:
    figures = 20 if is_narrow(row) else 54 if row.h >= TWO_LINES else 72
    crest = 25 if row.h >= TWO_LINES else 20
    line = FRect(row.x + crest, row.y, row.w - crest - figures, row.h)
    height = min(TOKEN[1], row.h - 3)
    # Tokens may overlap until only their numbers show. Chips cannot overlap, so they get thinner.
    if height >= SMALLEST_TOKEN:
        height = max(SMALLEST_TOKEN, min(height, line.w / ASPECT / (1 + 0.44 * (count - 1))))
        return _file(line, count, (round(height * ASPECT), round(height)))
    return _file(line, count, (max(10, min(26, line.w // count - 1)), height))
