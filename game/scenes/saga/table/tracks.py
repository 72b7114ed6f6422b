"""What the rivals have done since a player's last turn, as things to mark on the table."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile, takewhile
from typing import NamedTuple

from game.saga import events
from game.saga.actions import troop_name
from game.saga.pieces import Colour, Knight
from game.scenes.saga.table.layout import Layout, Slot, Zone


class Tracks(NamedTuple):
    arrivals: frozenset[Slot]  # knights that were played or turned up
    conquests: frozenset[Colour]
    recruits: frozenset[tuple[int, Knight]]  # hired, mustered or withdrawn, with the seat


def tracks(history: Sequence[events.Event], table: Layout) -> Tracks:
    deeds = list(_rivals_deeds(history, table.home))
    # A troop that has conquered since is now the defence.
    posts = {each.troop: each.land for each in deeds if isinstance(each, events.Conquered)}
    placed: set[tuple[str, Knight | None]] = set()
    recruits = set()
    for deed in deeds:
        match deed:
            case events.Played() | events.Hid() | events.Revealed():
                placed.add((posts.get(deed.troop, deed.troop), deed.knight))
            case events.Reinforced():
                placed.add((deed.land, deed.knight))
            case events.Hired() | events.Took() | events.Withdrew():
                recruits.add((deed.seat, deed.knight))
    taken = frozenset(land for land in posts.values() if table.view.land(land).owner != table.home)
    arrivals = (slot for slot in table.slots if (_post(slot, table), slot.knight) in placed)
    return Tracks(frozenset(arrivals), taken, frozenset(recruits))


def _post(slot: Slot, table: Layout) -> str | None:
    """The name of the troop, or the colour of the land, where the knight is a rival's."""
    zone, key = slot.place
    if zone is Zone.LAND and table.view.lands[key].owner != table.home:
        return table.view.lands[key].colour
    return troop_name(key) if zone is Zone.TROOP else None


def _rivals_deeds(history: Sequence[events.Event], seat: int) -> Iterator[events.Event]:
    """The latest first. They stay through the seat's own turn."""
    turns: list[tuple[int, list[events.Event]]] = []
    for event in history:
        if isinstance(event, events.TurnBegan):
            turns.append((event.seat, []))
        elif turns:
            turns[-1][1].append(event)
    before = dropwhile(lambda turn: turn[0] == seat, reversed(turns))
    for _, deeds in takewhile(lambda turn: turn[0] != seat, before):
        yield from reversed(deeds)
