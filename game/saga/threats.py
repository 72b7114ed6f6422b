"""What a player could do in their next turn, as far as the viewer can tell."""

from collections.abc import Iterator
from itertools import islice

from msgspec.structs import replace

from game.saga.actions import End, Hide, Play, Reinforce
from game.saga.legality import legal_actions
from game.saga.pieces import Colour
from game.saga.rules import successor
from game.saga.state import Phase, State
from game.saga.view import View, suppositions

_MOST_WORLDS = 150  # all, for two face-down knights; many more would stall a frame


def lands_in_reach(view: View, seat: int) -> set[Colour]:
    """Those that the seat lacks and could take: in this turn, if it is theirs."""
    held = {land.colour for land in view.lands if land.owner == seat}
    return {land for start in _next_turns(view, seat) for land in _lands_won(start)} - held


def can_end_game(view: View, seat: int) -> bool:
    """By playing their last knight. One that is bound to bring others back does not end it."""
    return view.hand_sizes[seat] == 1 and any(
        not successor(start, action).hands[seat]
        for start in _next_turns(view, seat)
        for action in legal_actions(start)
        if isinstance(action, Play | Hide | Reinforce)
    )


def _next_turns(view: View, seat: int) -> Iterator[State]:
    """If nobody moved until then, for each knight that the seat may have face down."""
    is_last_round = view.round == view.max_rounds
    if view.phase in (Phase.FINAL, Phase.OVER) or (is_last_round and seat < view.turn):
        return
    for world in islice(suppositions(view, seat), _MOST_WORLDS):
        state = world if seat == view.turn else replace(world, phase=Phase.TURN)
        while state.turn != seat:
            state = successor(state, End())
        yield state


def _lands_won(start: State) -> set[Colour]:
    """Hiring, withdrawing and revealing may each prepare a conquest, in any order."""
    seat, won = start.turn, set[Colour]()
    waiting, seen = [start], {start}
    while waiting:
        state = waiting.pop()
        won |= {land.colour for land in state.lands if land.owner == seat}
        for action in legal_actions(state) if state.phase is not Phase.FINAL else ():
            if isinstance(action, Play):
                won |= _taken_by(state, action)
            elif not isinstance(action, Hide | Reinforce | End):
                after = successor(state, action)
                if after not in seen:
                    seen.add(after)
                    waiting.append(after)
    return won


def _taken_by(state: State, play: Play) -> set[Colour]:
    troop = state.troop(play.troop) if play.troop else None
    land = troop.land if troop else play.knight.colour
    strength = play.knight.strength + (troop.strength if troop else 0)
    is_taken = strength > state.land(land).strength and all(
        strength > other.strength for other in state.troops if other.land is land
    )
    return {land} if is_taken else set()
