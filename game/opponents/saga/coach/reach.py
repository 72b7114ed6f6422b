"""How a seat could take a land after the present turn, if nobody interferes."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from msgspec.structs import replace

from game.saga.actions import Action, End, Hide, Hire, Play, Reinforce
from game.saga.legality import legal_actions
from game.saga.pieces import Colour, Knights, colours_of, strength_of
from game.saga.rules import successor
from game.saga.state import Phase, State, Troop


def means(state: State, seat: int, land: Colour, most: int) -> Knights:
    """The fewest knights from hand that would take a land that the seat lacks, in order."""
    if state.land(land).owner == seat:
        return ()
    hand = sorted(dict.fromkeys(state.hands[seat]), key=lambda knight: knight.strength)
    own = [each for each in state.troops if each.land is land and each.owner == seat]
    for count in range(1, most + 1):
        for troop in (*own, Troop(0, seat, land, ())):
            lack = _lack(state, troop)
            for knights in combinations(hand, count):
                ranks = troop.knights + knights
                fits = len(colours_of(ranks)) == len(ranks) <= state.troop_limit
                can_start = bool(troop.knights) or land in colours_of(knights)
                if fits and can_start and strength_of(knights) >= lack:
                    return tuple(sorted(knights, key=lambda knight: knight.colour is not land))
    return ()


def captures(state: State, seat: int, land: Colour) -> Iterator[State]:
    """Each way to hold the land in the seat's next turn, with any hire, withdrawal or reveal."""
    state = successor(state, End())
    while state.turn != seat and state.phase is Phase.TURN:
        state = successor(state, End())
    waiting, seen = [state] * (state.phase is Phase.TURN), {state}
    while waiting:
        state = waiting.pop()
        if state.land(land).owner == seat:
            yield state
        for action in () if state.phase is Phase.FINAL else legal_actions(state):
            if _bears_on(state, action, land) and (after := successor(state, action)) not in seen:
                seen.add(after)
                waiting.append(after)


def can_take(state: State, seat: int, land: Colour) -> bool:
    return next(captures(state, seat, land), None) is not None


def can_retake(state: State, rivals: Sequence[int], land: Colour, *, may_hire: bool) -> bool:
    """Whether the mover can take the land from whichever rivals take it, one after another."""
    seat, starts = state.turn, [state]
    for rival in rivals:
        taken = {}
        for start in starts:
            for each in captures(start, rival, land) if start.land(land).owner != rival else ():
                if not each.hands[rival]:
                    return False
                taken[each.land(land), each.hands[seat]] = replace(each, phase=Phase.TURN)
        for each in taken.values():
            if not (can_take(each, seat, land) if may_hire else means(each, seat, land, most=1)):
                return False
        starts += taken.values()
    return True


def _bears_on(state: State, action: Action, land: Colour) -> bool:
    match action:
        case Play(knight, number):
            troop = state.troop(number) if number else None
            return (troop.land if troop else knight.colour) is land
        case Reinforce():
            return action.land is land
        case Hire():
            return not state.played
    return not isinstance(action, Hide | End)


def _lack(state: State, troop: Troop) -> int:
    others = [each.strength for each in state.troops if each.land is troop.land and each != troop]
    return max([state.land(troop.land).strength, *others]) + 1 - troop.strength
