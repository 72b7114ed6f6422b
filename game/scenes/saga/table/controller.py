"""Turns clicks and drags on the table into actions."""

import math
from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.saga import outlook
from game.saga.actions import Action, Hide, Hire, Play, Reinforce, Reveal, Take, Withdraw
from game.saga.outlook import Forecast
from game.saga.pieces import COLOURS, Colour, Knight, Power
from game.saga.state import Phase
from game.scenes.saga.table import layout
from game.scenes.saga.table.layout import Layout, Pose, Slot, Zone
from game.scenes.saga.words import LANDS
from game.ui.input.inputs import NOWHERE, Hover, Press, Release
from game.ui.theme import Point

_DRAG_FROM = 10
_LIFTED = (126, 176)
_PICKED = (96, 134)
_DRAGGED = (66, 92)

Placement = Play | Hide | Reinforce


class Target(NamedTuple):
    """A place where the picked knight may go."""

    rect: FRect
    land: Colour
    forecast: Forecast


def lifted(table: Layout, slot: Slot) -> Pose:
    """Of a knight in hand that is pointed at."""
    size = _PICKED if table.is_cramped else _LIFTED
    return Pose(slot.pose.x, layout.HAND.bottom - size[1] / 2, *size)


class Controller:
    """Works on the layout that is showing. `propose` gets legal actions, `refuse` the reasons."""

    def __init__(
        self, table: Layout, propose: Callable[[Action], None], refuse: Callable[[str], None]
    ) -> None:
        self._propose, self._refuse = propose, refuse
        self.pointer = NOWHERE
        self.options: list[Action] = []
        self.picked: Slot | None = None
        self.targets: dict[Placement, Target] = {}
        self.hiding = False
        self._table = table
        self._live = False
        self._advised: Action | None = None
        self._grip: Point | None = None  # where the button went down on the picked knight
        self._dragging = False
        self._was_picked = False

    def follow(self, table: Layout, live: bool) -> None:
        """`live` says that the viewer may act on this layout now."""
        if table is not self._table or live != self._live:
            self._table, self._live = table, live
            self.options = outlook.options(table.view) if live else []
            self.hiding = self.hiding and self.may_hide()
            self.drop()

    def heed(self, advised: Action | None) -> None:
        """Turns the knights the way up that the marked move needs, so its arrow can be followed."""
        if advised != self._advised and isinstance(advised, Placement):
            self.hiding = isinstance(advised, Hide)
            self.drop()
        self._advised = advised

    def may_hide(self) -> bool:
        return any(isinstance(action, Hide) for action in self.options)

    def toggle_hiding(self) -> None:
        self.hiding = not self.hiding
        if self.picked:
            self._pick(self.picked)

    def drop(self) -> None:
        self.picked, self.targets, self._grip, self._dragging = None, {}, None, False

    def let_go(self) -> None:
        if self._grip:
            self.drop()

    @property
    def grasp(self) -> dict[Slot, Pose]:
        """The cards that the player is lifting, and where to."""
        poses = {}
        slot = self._table.slot_at(self.pointer)
        if slot and slot.place.zone is Zone.HAND and slot.knight and not self._dragging:
            poses[slot] = lifted(self._table, slot)
        if self.picked and self._dragging:
            poses[self.picked] = Pose(self.pointer[0] + 6, self.pointer[1] + 58, *_DRAGGED, -6)
        elif self.picked:
            poses[self.picked] = Pose(self.picked.pose.x, layout.HAND.centery - 5, *_PICKED)
        return poses

    @property
    def aimed(self) -> Placement | None:
        """The legal placement under the pointer."""
        action = self._placement_at(self.pointer)
        return action if action in self.targets else None

    def action_for(self, slot: Slot) -> Action | None:
        """What a click on a knight that is not in hand would mean, legal or not."""
        view, (zone, key), knight = self._table.view, slot.place, slot.knight
        if knight and zone is Zone.IDLE:
            return Take(knight) if view.phase is Phase.MUSTER else Hire(knight)
        if knight and zone is Zone.LAND and Power.WITHDRAW in view.lands[key].powers:
            return Withdraw(knight)
        return Reveal(key) if slot.veiled else None

    def handle(self, given: Hover | Press | Release) -> None:
        self.pointer = given.at
        if isinstance(given, Hover):
            if self._grip and math.dist(self._grip, given.at) > _DRAG_FROM:
                self._dragging = True
        elif self._live:
            (self._press if isinstance(given, Press) else self._release)(given.at)

    def _press(self, at: Point) -> None:
        slot, troop = self._table.slot_at(at), self._table.troop_at(at)
        if slot and slot.place.zone is Zone.HAND:
            self._was_picked = slot == self.picked
            if self._pick(slot):
                self._grip = at
        elif self.picked and layout.BOARD.collidepoint(at):
            self._place(at)
        elif troop and self._table.view.hides_in(troop):
            self._attempt(Reveal(troop.id))
        elif slot and (action := self.action_for(slot)):
            self._attempt(action)
        else:
            self.drop()

    def _release(self, at: Point) -> None:
        gripped, dragged = self._grip is not None, self._dragging
        self._grip, self._dragging = None, False
        if dragged and layout.BOARD.collidepoint(at):
            self._place(at)
        elif gripped and self._was_picked:
            self.drop()

    def _pick(self, slot: Slot) -> bool:
        assert slot.knight, "the viewer's own hand is never hidden"
        view, knight = self._table.view, slot.knight
        placements = [
            action
            for action in self.options
            if isinstance(action, Placement) and action.knight is knight
        ]
        if not placements:
            self.drop()
            reason = outlook.objection(view, Play(knight, None))
            is_final = view.phase is Phase.FINAL
            self._refuse("No troop or defence of yours can take it." if is_final else str(reason))
            return False
        self.picked = slot
        self.targets = {
            action: Target(*self._table.site(action), outlook.forecast(view, action))
            for action in placements
            if isinstance(action, Hide) == self.hiding
        }
        return True

    def _placement_at(self, at: Point) -> Placement | None:
        """What dropping the picked knight here would mean, legal or not."""
        land = next((each for each in COLOURS if layout.column(each).collidepoint(at)), None)
        if not (land and self.picked and self.picked.knight):
            return None
        knight: Knight = self.picked.knight
        if troop := self._table.troop_at(at):
            return Hide(knight, troop.id) if self.hiding else Play(knight, troop.id)
        here = [action for action, target in self.targets.items() if target.land is land]
        view = self._table.view
        if layout.battlements(land).collidepoint(at) and view.land(land).owner == view.seat:
            return None if self.hiding else Reinforce(knight, land)
        if Play(knight, None) in here:
            return Play(knight, None)
        return here[0] if len(here) == 1 else None

    def _place(self, at: Point) -> None:
        assert self.picked and self.picked.knight
        colour = self.picked.knight.colour
        if action := self._placement_at(at):
            self._attempt(action)
        elif self.hiding:
            self._refuse("A face-down knight must join one of your troops.")
        elif self._table.view.phase is Phase.FINAL:
            self._refuse("Choose one of the lit troops or defences.")
        else:
            self._refuse(
                f"Choose a lit place. A {colour} knight can start a troop only at {LANDS[colour]}."
            )

    def _attempt(self, action: Action) -> None:
        if reason := outlook.objection(self._table.view, action):
            self._refuse(reason)
        else:
            self._propose(action)
