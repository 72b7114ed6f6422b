"""Where everything on the table goes, for one view. Pure geometry, in stage units."""

import math
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from pygame import FRect

from game.saga.actions import Hide, Play, Reinforce
from game.saga.pieces import COLOURS, Colour, Knight
from game.saga.view import SeenTroop, View
from game.scenes.saga.faces import in_table_order, power_captions
from game.scenes.saga.table.camps import Camp, pitch
from game.ui import theme
from game.ui.drawing.canvas import around
from game.ui.theme import Point

BOARD = FRect(8, 80, 1052, 472)
PROMPT = FRect(220, 553, 840, 24)
REPLAY = FRect(8, 546, 1052, 36)
HAND = FRect(228, 585, 826, 132)
HOME = FRect(8, 586, 204, 126)
PURSE = FRect(18, 668, 184, 35)
HIDE_BUTTON = FRect(8, 553, 204, 30)
TOOLBAR = FRect(1068, 8, 204, 54)
SPEECH = FRect(8, 6, 316, 70)  # this and the next are free only in a game of two
STAKES = FRect(868, 6, 192, 54)
NOTICES = BOARD.centerx, 452
IDLE = FRect(1068, 68, 204, 150)
LOG = FRect(1068, 224, 204, 432)
HINT_BUTTON = FRect(1068, 662, 50, 50)
MAIN_BUTTON = FRect(1122, 662, 150, 50)

CARD = (88, 123)
DEFENDER = (46, 64)

# The painting of the realm has its strongholds and their walls here.
_COLUMN = 168
_WALL_WALK = 233
_WALL_FACE = 237

_RIVALS = {1: [(344, 516)], 2: [(8, 522), (538, 522)], 3: [(8, 346), (361, 346), (714, 346)]}
_TALLEST = ((7, 96), (13, 76))  # with up to so many troops on the table, a figure's height
_CROWDED = 68
_LARGEST_CAPTION = 1.2  # any larger, and a fourth line would crowd the camps
_LEAST_FIELD = 60  # high, however long the coach speaks
_IDLE_A_ROW = 5
_IDLE = (40, 56)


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

    @property
    def grip(self) -> Point:
        """A point of it that no neighbour covers."""
        pose = self.pose
        return pose.rect.left + 7 if self.place.zone is Zone.HAND else pose.x, pose.y


def column(colour: Colour) -> FRect:
    step = (BOARD.w - _COLUMN) / (len(COLOURS) - 1)
    return FRect(round(BOARD.x + colour.slot * step), BOARD.y, _COLUMN, BOARD.h)


def stronghold(colour: Colour) -> FRect:
    return FRect(column(colour).topleft, (_COLUMN, _WALL_WALK - BOARD.y))


def banner(colour: Colour) -> FRect:
    return FRect(column(colour).x + 2, BOARD.y + 2, 45, 72)


def battlements(colour: Colour) -> FRect:
    """Where a land's defenders stand."""
    return FRect(column(colour).x, _WALL_WALK - DEFENDER[1], _COLUMN, DEFENDER[1] + 3)


def shield(colour: Colour) -> FRect:
    """Where its defence is written."""
    return FRect(column(colour).right - 37, _WALL_WALK - 41, 38, 43)


class Layout:
    """`home` is the seat at the bottom of the table. No camp reaches below `floor`."""

    def __init__(
        self, view: View, home: int, text_size: float = 1, floor: float = BOARD.bottom
    ) -> None:
        self.view, self.home, self.text_size, self.floor = view, home, text_size, floor
        self.caption = caption = theme.SMALL.times(min(text_size, _LARGEST_CAPTION))
        lines = max(len(power_captions(land, caption, _COLUMN)) for land in view.lands)
        self._wall_height = round(25 * text_size + max(2, lines) * (caption.size + 3))
        self.panels = dict(self._panels())
        self.camps: dict[int, Camp] = {}
        self.openings: dict[Colour, Camp] = {}  # room for a new troop, unless the field is full
        for colour in COLOURS:
            self._pitch_camps(colour)
        self.hand = list(self._hand())
        self.slots = [*self._defenders(), *self._attackers(), *self._idle(), *self.hand]
        self._reach = [(slot, slot.pose.rect) for slot in reversed(self.slots)]

    @property
    def is_cramped(self) -> bool:
        """Whether something stands just above the hand."""
        return self.floor < BOARD.bottom

    def wall(self, colour: Colour) -> FRect:
        """Where a land's name and power are written."""
        return FRect(column(colour).x, _WALL_FACE, _COLUMN, self._wall_height)

    def ribbon(self, colour: Colour) -> FRect:
        """Where it says who could take the land."""
        wall = self.wall(colour)
        return FRect(wall.x - 2, wall.bottom, wall.w + 4, round(19 * self.text_size))

    def field(self, colour: Colour) -> FRect:
        """Where a land's attackers camp."""
        ribbon = self.ribbon(colour)
        top = ribbon.bottom + 3
        return FRect(ribbon.x + 4, top, ribbon.w - 8, max(_LEAST_FIELD, self.floor - top))

    def till(self, seat: int) -> FRect:
        """Where a rival's fame lies."""
        panel = self.panels[seat]
        return around((panel.x + 77, panel.y + 49), 18)

    def slot_at(self, point: Point) -> Slot | None:
        """The top card of the hand; or, as figures have empty corners, the nearest of them."""
        under = [slot for slot, rect in self._reach if rect.collidepoint(point)]
        if under and under[0].place.zone is Zone.HAND:
            return under[0]
        return min(under, key=lambda slot: abs(slot.pose.x - point[0]), default=None)

    def troop_at(self, point: Point) -> SeenTroop | None:
        under = (each for each in self.view.troops if self.camps[each.id].rect.collidepoint(point))
        return next(under, None)

    def site(self, action: Play | Hide | Reinforce) -> tuple[FRect, Colour]:
        """Where the knight would go, and at which land."""
        if isinstance(action, Reinforce):
            return battlements(action.land), action.land
        if action.troop is None:
            land = action.knight.colour
            return self.openings[land].rect if land in self.openings else self.wall(land), land
        return self.camps[action.troop].rect, self.view.troop(action.troop).land

    def _panels(self) -> Iterator[tuple[int, FRect]]:
        yield self.home, HOME
        players = self.view.players
        for step, (x, width) in enumerate(_RIVALS[players - 1], 1):
            yield (self.home + step) % players, FRect(x, 3, width, 75)

    def _pitch_camps(self, colour: Colour) -> None:
        troops = [troop for troop in self.view.troops if troop.land is colour]
        troops.sort(key=lambda troop: troop.owner)
        tallest = next((each for most, each in _TALLEST if len(self.view.troops) <= most), _CROWDED)
        sizes = [len(troop.knights) for troop in troops]
        camps, opening = pitch(sizes, self.field(colour), tallest, self.text_size)
        self.camps.update(zip((troop.id for troop in troops), camps, strict=True))
        if opening:
            self.openings[colour] = opening

    def _defenders(self) -> Iterator[Slot]:
        for land in self.view.lands:
            area = battlements(land.colour)
            line = FRect(area.x - 8, area.y + 1, area.w - 17, DEFENDER[1])
            poses = _file(line, len(land.knights), DEFENDER)
            for knight, pose in zip(land.knights, poses, strict=True):
                yield Slot(Place(Zone.LAND, land.colour.slot), knight, pose)

    def _attackers(self) -> Iterator[Slot]:
        for troop in self.view.troops:
            places = self.camps[troop.id].knights
            for index, (knight, rect) in enumerate(zip(troop.knights, places, strict=True)):
                veiled = knight is not None and index == troop.face_down
                pose = Pose(*rect.center, *rect.size)
                yield Slot(Place(Zone.TROOP, troop.id), knight, pose, veiled)

    def _idle(self) -> Iterator[Slot]:
        idle = in_table_order(self.view.idle)
        a_row = max(_IDLE_A_ROW, math.ceil(len(idle) / 2))
        for rank in range(2):
            knights = idle[rank * a_row :][:a_row]
            line = FRect(IDLE.x + 4, IDLE.y + 30 + rank * 56, IDLE.w - 8, 56)
            for knight, pose in zip(knights, _file(line, len(knights), _IDLE), strict=True):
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


def _file(line: FRect, count: int, size: Point) -> list[Pose]:
    """Shoulder to shoulder in the middle, and closer if they must."""
    step = min(size[0] * 0.8, (line.w - size[0]) / max(1, count - 1))
    offsets = ((index - (count - 1) / 2) * step for index in range(count))
    return [Pose(line.centerx + offset, line.centery, *size) for offset in offsets]
