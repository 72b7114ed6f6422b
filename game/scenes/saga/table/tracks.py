"""What the rivals have done since a player's last turn, as things to mark on the table."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile, takewhile
from typing import NamedTuple

from game.match.saga import SagaMatch
from game.saga import events
from game.saga.actions import troop_name
from game.saga.pieces import Colour, Knight
from game.scenes.saga.table.layout import Layout, Slot, Zone


class Tracks(NamedTuple):
    arrivals: frozenset[Slot]  # knights that were played or turned up
    conquests: frozenset[Colour]
    recruits: frozenset[tuple[int, Knight]]  # hired, mustered or withdrawn, with the seat


def history(match: SagaMatch, done: int | None = None) -> list[events.Event]:
    """As anyone could see it, up to so many actions."""
    steps = (step for move in match.moves[:done] for step in move.steps)
    start = events.TurnBegan(match.start.turn, match.start.round)
    return [start, *(match.engine.witness(step.event, None) for step in steps)]


def tracks(past: Sequence[events.Event], table: Layout) -> Tracks:
    deeds = list(_rivals_deeds(past, table.home))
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


def _rivals_deeds(past: Sequence[events.Event], seat: int) -> Iterator[events.Event]:
    """The latest first. They stay through the seat's own turn."""
    turns: list[tuple[int, list[events.Event]]] = []
    for event in past:
        if isinstance(event, events.TurnBegan):
            turns.append((event.seat, []))
        elif turns:
            turns[-1][1].append(event)
    before = dropwhile(lambda turn: turn[0] == seat, reversed(turns))
    for _, deeds in takewhile(lambda turn: turn[0] != seat, before):
        yield from reversed(deeds)
