"""Where the focus can rest on the table, and what a lesson can light."""

from collections.abc import Iterator

from pygame import FRect

from game.saga.actions import Action
from game.saga.pieces import COLOURS, Colour
from game.saga.state import Phase
from game.scenes.saga.table import hint, layout
from game.scenes.saga.table.controller import Controller, lifted
from game.scenes.saga.table.layout import Layout, Slot, Zone
from game.ui.input.cursor import Spot
from game.ui.theme import Point


def spots(table: Layout, controller: Controller, advised: Action | None) -> list[Spot]:
    """The likeliest first. With a knight picked up, only where it may go."""
    if controller.picked:
        targets = sorted(
            controller.targets.items(),
            key=lambda each: (each[0] != advised, not each[1].forecast.conquest),
        )
        return [Spot(action, target.rect) for action, target in targets]
    first = advised and hint.knight_slot(table, advised)
    knights = sorted(
        filter(lambda slot: _is_wanted(slot, controller), table.slots),
        key=lambda slot: (
            slot != first,
            slot.place.zone is not (Zone.IDLE if table.view.phase is Phase.MUSTER else Zone.HAND),
        ),
    )
    return [*(_knight(table, slot) for slot in knights), *_readings(table)]


def _is_wanted(slot: Slot, controller: Controller) -> bool:
    if slot.place.zone is Zone.LAND:
        return controller.action_for(slot) in controller.options
    return slot.place.zone is not Zone.TROOP and slot.knight is not None


def _knight(table: Layout, slot: Slot) -> Spot:
    ring = lifted(table, slot).rect if slot.place.zone is Zone.HAND else None
    return Spot(slot, slot.pose.rect, ring=ring)


def _readings(table: Layout) -> Iterator[Spot]:
    for troop in table.view.troops:
        reveals = table.view.hides_in(troop)
        yield Spot(("troop", troop.id), table.camps[troop.id].rect, is_inert=not reveals)
    for colour in COLOURS:
        yield Spot(colour, table.wall(colour), is_inert=True)
    for seat, panel in table.panels.items():
        yield Spot(("seat", seat), panel, is_inert=True)


def aim(spot: Spot) -> Point:
    return spot.name.grip if isinstance(spot.name, Slot) else spot.rect.center


def scenery(table: Layout) -> list[FRect]:
    """What a lesson's task should rather not cover."""
    return [
        area(table, "lands"),
        layout.IDLE,
        layout.LOG,
        layout.HAND,
        *(each.rect for each in _readings(table)),
    ]


def area(table: Layout, name: str) -> FRect:
    if name in COLOURS:
        return layout.stronghold(Colour(name)).union(table.wall(Colour(name)))
    parts = {
        "lands": [area(table, colour) for colour in COLOURS],
        "hand": [slot.pose.rect for slot in table.hand],
        "you": [layout.HOME],
        "rivals": [panel for seat, panel in table.panels.items() if seat != table.home],
    }[name]
    return parts[0].unionall(parts)
