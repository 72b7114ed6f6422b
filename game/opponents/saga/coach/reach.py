"""How far a seat is from taking a land, if nobody interferes."""

from itertools import combinations

from game.saga.pieces import Colour, Knights, colours_of, strength_of
from game.saga.state import State, Troop


def need(state: State, seat: int, land: Colour) -> int:
    """What the seat's strongest troop there lacks, or 0 if it has none that can grow."""
    own = [each for each in _own(state, seat, land) if len(each.knights) < state.troop_limit]
    return min((_lack(state, troop) for troop in own), default=0)


def means(state: State, seat: int, land: Colour, most: int) -> Knights:
    """The fewest knights from hand that would take a land that the seat lacks; or none."""
    if state.land(land).owner == seat:
        return ()
    hand = sorted(dict.fromkeys(state.hands[seat]), key=lambda knight: knight.strength)
    troops = [*_own(state, seat, land), Troop(0, seat, land, ())]
    for count in range(1, most + 1):
        for troop in troops:
            lack = _lack(state, troop)
            for knights in combinations(hand, count):
                ranks = troop.knights + knights
                fits = len(colours_of(ranks)) == len(ranks) <= state.troop_limit
                can_start = bool(troop.knights) or land in colours_of(knights)
                if fits and can_start and strength_of(knights) >= lack:
                    return knights
    return ()


def _own(state: State, seat: int, land: Colour) -> list[Troop]:
    return [each for each in state.troops if each.land is land and each.owner == seat]


def _lack(state: State, troop: Troop) -> int:
    others = [each.strength for each in state.troops if each.land is troop.land and each != troop]
    return max([state.land(troop.land).strength, *others]) + 1 - troop.strength
