"""The shape of the map: slots in a ring, and rooms in a chain behind their entrance."""

from collections import deque
from functools import lru_cache

from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.faces import Place
from game.spellsaga.rules.state import Circle


def room_of(deck: Deck, place: str) -> int | None:
    card = deck[place]
    return card.room if isinstance(card, Place) else None


def group_of(deck: Deck, place: str) -> str | None:
    card = deck[place]
    return card.group if isinstance(card, Place) else None


def slot_of(circle: Circle, place: str) -> int:
    return next(index for index, slot in enumerate(circle) if place in slot)


def chain(deck: Deck, slot: tuple[str, ...]) -> list[str]:
    """The rooms that can be walked: unbroken from the entrance, then those that text attached."""
    printed = [place for place in slot if room_of(deck, place)]
    unbroken = [place for n, place in enumerate(printed, 1) if room_of(deck, place) == n]
    if printed and not unbroken:
        return []
    return unbroken + [place for place in slot if place not in printed]


@lru_cache(maxsize=256)
def entrances(deck: Deck, circle: Circle) -> tuple[str, ...]:
    """The ring that heroes walk. A group without its entrance is passed over."""
    return tuple(rooms[0] for slot in circle if (rooms := chain(deck, slot)))


@lru_cache(maxsize=256)
def roads(deck: Deck, circle: Circle) -> dict[str, tuple[str, ...]]:
    """Each place that can be visited, and its neighbours, the clockwise one first."""
    ring = entrances(deck, circle)
    found = {}
    for slot in circle:
        rooms = chain(deck, slot)
        for depth, place in enumerate(rooms):
            if depth:
                outward = [rooms[depth - 1]]
            else:
                index = ring.index(place)
                outward = [ring[(index + 1) % len(ring)], ring[index - 1]]
            others = (each for each in outward + rooms[depth + 1 : depth + 2] if each != place)
            found[place] = tuple(dict.fromkeys(others))
    return found


@lru_cache(maxsize=1024)
def distances(deck: Deck, circle: Circle, origin: str) -> dict[str, int]:
    ways, found, frontier = roads(deck, circle), {origin: 0}, deque([origin])
    while frontier:
        place = frontier.popleft()
        for neighbour in ways[place]:
            if neighbour not in found:
                found[neighbour] = found[place] + 1
                frontier.append(neighbour)
    return found


def entrance_of(deck: Deck, circle: Circle, place: str) -> str:
    return chain(deck, circle[slot_of(circle, place)])[0]


@lru_cache(maxsize=1024)
def depth(deck: Deck, circle: Circle, place: str) -> int:
    return chain(deck, circle[slot_of(circle, place)]).index(place)


def farthest(deck: Deck, circle: Circle, place: str) -> str:
    """Across the ring; of two, the one that is nearer clockwise."""
    ring = entrances(deck, circle)
    return ring[(ring.index(entrance_of(deck, circle, place)) + len(ring) // 2) % len(ring)]


def group_slot(deck: Deck, circle: Circle, place: str) -> int | None:
    """The slot that already holds a room of this place's group."""
    group = group_of(deck, place)
    if group is None:
        return None
    held = (n for n, slot in enumerate(circle) if any(group_of(deck, p) == group for p in slot))
    return next(held, None)


def inserted(circle: Circle, place: str, after: str) -> Circle:
    index = slot_of(circle, after) + 1
    return (*circle[:index], (place,), *circle[index:])


def joined(deck: Deck, circle: Circle, place: str, index: int) -> Circle:
    """Printed rooms keep to their numbers, and attached places follow them."""
    slot = sorted((*circle[index], place), key=lambda each: room_of(deck, each) or float("inf"))
    return (*circle[:index], tuple(slot), *circle[index + 1 :])


def drifted(circle: Circle, place: str, steps: int) -> Circle:
    """The place's slot trades spots with its neighbour so many times; clockwise if positive."""
    slots, index = list(circle), slot_of(circle, place)
    for _ in range(abs(steps)):
        onward = (index + (1 if steps > 0 else -1)) % len(slots)
        slots[index], slots[onward], index = slots[onward], slots[index], onward
    return tuple(slots)


def steps_to_beside(circle: Circle, place: str, other: str) -> int:
    """The shortest drift that makes them neighbours; clockwise if positive."""
    ahead = (slot_of(circle, other) - slot_of(circle, place)) % len(circle)
    return max(0, ahead - 1) if 2 * ahead <= len(circle) else ahead - len(circle) + 1


def without(circle: Circle, places: list[str]) -> Circle:
    slots = (tuple(place for place in slot if place not in places) for slot in circle)
    return tuple(filter(None, slots))


def with_its_rooms(deck: Deck, circle: Circle, place: str) -> list[str]:
    """The place, and the rooms attached to it one behind another."""
    slot = circle[slot_of(circle, place)]
    found = [place]
    for room in slot[slot.index(place) + 1 :]:
        number = room_of(deck, room)
        if number is None or number - 1 == room_of(deck, found[-1]):
            found.append(room)
    return found


def refuge(deck: Deck, before: Circle, after: Circle, place: str) -> str:
    """Where those on a lost place go: toward the entrance, or else clockwise."""
    index, open_places = slot_of(before, place), roads(deck, after)
    slot = before[index]
    inward = reversed(slot[: slot.index(place)])
    onward = (each for later in before[index + 1 :] + before[: index + 1] for each in later)
    return next(each for each in (*inward, *onward) if each in open_places)
