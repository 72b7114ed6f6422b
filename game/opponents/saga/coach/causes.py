"""What one turn makes possible and the other does not, by the rules and not by the lines."""

from itertools import product

from msgspec.structs import replace

from game.opponents.saga.coach.claims import (
    Answers,
    Denies,
    Elsewhere,
    Exposes,
    Races,
    Reaches,
    Takes,
    Waits,
)
from game.opponents.saga.coach.course import Course
from game.opponents.saga.coach.reach import can_take, captures, means
from game.opponents.saga.proof.turns import lead
from game.saga.pieces import Colour
from game.saga.state import Phase

_RACE_BEGINS = 7  # knights in hand


def elsewhere(won: Takes, course: Course, other: Course) -> Elsewhere:
    """Only of a land's first conquest, in the conqueror's own turn, from the same owner."""
    state, seat, land = other.states[0], won.seat, won.land
    is_own_turn = (course.seat + won.turn) % course.players == seat
    is_alike = state.land(land).owner == won.loser != seat and won == course.story(land)[0]
    is_matched = any(each.seat == seat and each.turn <= won.turn for each in other.story(land))
    if not (won.turn and other.last and is_own_turn and is_alike) or is_matched:
        return Elsewhere.UNTOLD
    turns = -(-won.turn // course.players)
    if course.view.is_puzzled_by(seat):  # only the knights of the line are surely in that hand
        hands = list(state.hands)
        hands[seat] = tuple(each for each in won.knights if each in hands[seat])
        is_open = means(replace(state, hands=tuple(hands)), seat, land, turns)
        return Elsewhere.OPEN if is_open else Elsewhere.UNTOLD
    if means(state, seat, land, turns) or can_take(state, seat, land):
        return Elsewhere.OPEN
    is_cause = turns == 1 and can_take(course.states[0], seat, land)
    return Elsewhere.BARRED if is_cause else Elsewhere.UNTOLD


def reaches(course: Course, other: Course) -> tuple[Reaches, ...]:
    """Of lands that are still there for the mover's next turn, and are not taken in it."""
    seat, state, rather = course.seat, course.states[0], other.states[0]
    if state.phase is not Phase.TURN or rather.phase is not Phase.TURN:
        return ()
    found = []
    for land in Colour:
        knights = means(state, seat, land, most=1)
        is_moot = any(each.turn <= course.players for each in course.story(land))
        if knights and not is_moot and not can_take(rather, seat, land):
            was_in_reach = bool(means(course.start, seat, land, most=1))
            if not (was_in_reach and knights[0] in rather.hands[seat]):
                found.append(Reaches(land, knights[0], was_in_reach))
    return tuple(found)


def exposes(course: Course) -> Exposes | None:
    land, state = course.prize, course.states[0]
    if not land or course.last >= course.players or course.story(land)[-1].turn or course.ends():
        return None
    ways = [Exposes(land, each, means(state, each, land, most=2)) for each in course.rivals]
    found = [each for each in ways if each.knights]
    return min(found, key=lambda way: len(way.knights), default=None)


def guards(best: Course, other: Course) -> list[Answers]:
    """Lands that a rival could take after either turn, and keep only after the other."""
    seat, found = best.seat, []
    for rival, land in product(best.rivals, Colour):
        if other.states[0].land(land).owner != best.states[0].land(land).owner:
            continue
        if _is_answered(best, rival, land):
            taken = captures(other.states[0], rival, land)
            if any(not can_take(each, seat, land) for each in taken):
                found.append(Answers(land, rival, is_on_offer=False))
    return found


def leaves(best: Course, land: Colour) -> Answers | Waits | None:
    """Why the land that the other turn takes is safe to leave."""
    if best.states[0].land(land).owner == best.seat:
        return None
    takers = [each for each in best.rivals if can_take(best.states[0], each, land)]
    is_safe = all(_is_answered(best, each, land) for each in takers)
    if takers and is_safe and not best.story(land) and not best.view.is_puzzled:
        return Answers(land, takers[0], is_on_offer=True)
    return best.waits(land)


def denials(course: Course, other: Course) -> list[Denies]:
    state, rather = course.states[0], other.states[0]
    return [
        Denies(land, rival)
        for rival, land in product(course.rivals, Colour)
        if state.land(land).owner == rather.land(land).owner != rival
        and can_take(rather, rival, land)
        and not can_take(state, rival, land)
    ]


def races(best: Course, other: Course) -> Races | None:
    ours, theirs = (len(each.states[0].hands[best.seat]) for each in (best, other))
    is_behind = not best.view.is_puzzled and lead(other.states[0], best.seat) < 0
    is_wanted = ours < theirs or (ours > theirs and is_behind)
    return Races(ours, theirs) if is_wanted and min(ours, theirs) <= _RACE_BEGINS else None


def _is_answered(course: Course, rival: int, land: Colour) -> bool:
    """The rival could take the land next turn, and the mover could always take it from them."""
    state, seat = course.states[0], course.seat
    taken = [] if state.land(land).owner == rival else list(captures(state, rival, land))
    answered = (each.hands[rival] and means(each, seat, land, most=1) for each in taken)
    return bool(taken) and all(answered)
