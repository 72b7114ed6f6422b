"""What one turn makes possible and the other does not, by the rules and not by the lines."""

from msgspec.structs import replace

from game.opponents.saga.coach.claims import (
    Answers,
    Races,
    Reaches,
    Safe,
    Siege,
    Swaps,
    Takes,
    Threat,
    Transposes,
    Waits,
)
from game.opponents.saga.coach.course import Course
from game.opponents.saga.coach.reach import can_retake, can_take, means
from game.saga.actions import Hire, Withdraw
from game.saga.pieces import Colour
from game.saga.state import State

_RACE_BEGINS = 7  # knights in hand


def allows(other: Course, won: Takes) -> bool:
    """Whether that conquest could be made as soon after the other turn, for all the mover knows."""
    state, turns = other.states[0], -(-won.turn // other.players)
    if not other.is_open or other.view.is_puzzled_by(won.seat):
        return True
    if state.land(won.land).owner == won.seat:
        return True
    return bool(means(state, won.seat, won.land, turns)) or can_take(state, won.seat, won.land)


def reaches(course: Course, other: Course) -> Reaches | None:
    """Of a land that is still there for the mover's next turn."""
    seat, state, rather = course.seat, course.states[0], other.states[0]
    for land in Colour:
        knights = means(state, seat, land, most=1)
        is_moot = any(each.turn < course.players for each in course.story(land))
        if knights and not (is_moot or course.takers(land) or can_take(rather, seat, land)):
            was_in_reach = bool(means(course.start, seat, land, most=1))
            if not (was_in_reach and knights[0] in rather.hands[seat]):
                return Reaches(land, knights[0], was_in_reach)
    return None


def grip(course: Course, land: Colour) -> Threat | Safe:
    """The nearest threat to the land, among all the rivals."""
    state = course.states[0]
    routed = len(state.land(land).knights) * (state.land(land).owner == course.seat)
    if takers := course.takers(land):
        known = [each for each in takers if not course.view.is_puzzled_by(each)]
        if not known:
            return Threat(land, takers[0], 1, routed, is_sure=False)
        if ready := [each for each in known if means(state, each, land, most=1)]:
            return Threat(land, ready[0], 1, routed)
        unpaid = [each for each in known if can_take(replace(state, idle=()), each, land)]
        return Threat(land, (unpaid or known)[0], 1, routed, Withdraw if unpaid else Hire)
    troops = sorted(state.troops, key=lambda troop: -troop.strength)
    for rival in [each.owner for each in troops if each.land is land] + course.rivals:
        is_known = rival != course.seat and not course.view.is_puzzled_by(rival)
        if is_known and means(state, rival, land, most=2):
            return Threat(land, rival, 2, routed)
    is_far = not any(means(_with_hires(state, each), each, land, most=2) for each in course.rivals)
    return Safe(land, 2 if is_far and not course.view.is_puzzled else 1)


def siege(course: Course, land: Colour) -> Siege | None:
    for rival in course.attackers(land):
        if not course.view.is_puzzled_by(rival) and means(course.states[0], rival, land, most=3):
            return Siege(land, rival)
    return None


def denials(course: Course, other: Course) -> list[Threat]:
    """What a rival can take next turn after the other turn, and none can after this one."""
    return [
        found
        for land in Colour
        if land is not other.prize and other.takers(land) and not course.takers(land)
        if course.states[0].land(land).owner in (course.seat, other.states[0].land(land).owner)
        if isinstance(found := grip(other, land), Threat) and found.is_sure
    ]


def guards(best: Course, other: Course) -> list[Answers]:
    """Lands that a rival could take after either turn, and keep only after the other."""
    return [
        Answers(land, best.takers(land), is_on_offer=False)
        for land in Colour
        if other.states[0].land(land).owner == best.states[0].land(land).owner
        and other.takers(land)
        and _is_answered(best, land)
        and not can_retake(other.states[0], other.rivals, land, may_hire=True)
    ]


def leaves(best: Course, land: Colour) -> Answers | Waits | None:
    """Why the land that the other turn takes is safe to leave."""
    if best.takers(land):
        is_safe = _is_answered(best, land)
        return Answers(land, best.takers(land), is_on_offer=True) if is_safe else None
    is_kept = all(each.seat == best.seat for each in best.story(land))
    is_near = all(means(each, best.seat, land, most=1) for each in best.states[: best.players])
    return Waits(land) if is_kept and is_near else None


def races(best: Course, other: Course) -> Races | None:
    def is_first(course: Course) -> bool:
        hands = course.states[0].hands
        return all(len(hands[course.seat]) < len(hands[each]) for each in course.rivals)

    is_near = len(best.states[0].hands[best.seat]) <= _RACE_BEGINS
    return Races() if is_near and is_first(best) and not is_first(other) else None


def swaps(best: Course, other: Course) -> Swaps | Transposes | None:
    """Whether only the order differs."""
    if not (best.prize or other.prize):
        plays = best.opening(), other.opening()
        is_swapped = all(plays) and plays[0] != plays[1] and plays == (other.plan(), best.plan())
        return Transposes() if is_swapped else None
    lands = best.prize, other.prize
    is_both = all(
        land and course.states[-1].land(land).owner == best.seat
        for land in lands
        for course in (best, other)
    )
    return Swaps() if is_both and best.prize is not other.prize else None


def _with_hires(state: State, seat: int) -> State:
    """As if the seat held each idle knight that it could pay for in two turns."""
    fame = state.fame[seat] + 2 * sum(each.income for each in state.lands if each.owner == seat)
    hands = list(state.hands)
    hands[seat] += tuple(each for each in state.idle if each.strength <= fame)
    return replace(state, hands=tuple(hands))


def _is_answered(course: Course, land: Colour) -> bool:
    """A line in which a rival comes to keep the land belies it."""
    is_belied = any(each.seat != course.seat for each in course.story(land)[-1:])
    if course.view.is_puzzled or is_belied or not course.takers(land):
        return False
    return can_retake(course.states[0], course.rivals, land, may_hire=False)
