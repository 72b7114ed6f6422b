"""Names the idea of a puzzle, by a fact about its solution."""

from collections.abc import Iterator

from game.content.puzzles import Theme
from game.dev.puzzles.mining import Find
from game.opponents.saga.proof.turns import Turn, whole_turns
from game.saga.actions import Hire, Play, Reinforce, Withdraw
from game.saga.events import Conquered
from game.saga.legality import legal_actions
from game.saga.pieces import LAND_OF, Power
from game.saga.rules import apply
from game.saga.state import Phase, State


def theme_of(find: Find) -> Theme | None:
    return next(themes(find.state, find.solution, find.turns), None)


def themes(state: State, solution: Turn, turns: int) -> Iterator[Theme]:
    """All that hold, the most particular first."""
    seat, kinds = state.turn, {type(action) for action in solution}
    conquests, after = _outcome(state, solution)
    if Withdraw in kinds and _is_held_by_a_tie(after):
        yield Theme.TIE
    if any(each.seat != seat for each in conquests) or _leaves_a_land_open(state, after):
        yield Theme.SACRIFICE
    if Reinforce in kinds:
        yield Theme.REINFORCE
    if any(each.seat == each.loser for each in conquests):
        yield Theme.OWN_LAND
    if Withdraw in kinds:
        yield Theme.WITHDRAWAL
    if len(state.hands[seat]) == 1 and turns > 1:
        yield Theme.LAST_KNIGHT
    if Hire in kinds:
        yield Theme.HIRE
    if not conquests and _draws_level(state, after):
        yield Theme.TIE
    if conquests:
        yield Theme.CONQUEST
    elif _can_conquer(state):
        yield Theme.RESTRAINT


def _outcome(state: State, turn: Turn) -> tuple[list[Conquered], State]:
    conquests = []
    for action in turn:
        steps = apply(state, action)
        conquests += [step.event for step in steps if isinstance(step.event, Conquered)]
        state = steps[-1].after
    return conquests, state


def _can_conquer(state: State) -> bool:
    plays = (action for action in legal_actions(state) if isinstance(action, Play))
    return any(_outcome(state, (play,))[0] for play in plays)


def _is_held_by_a_tie(state: State) -> bool:
    """An attacker beats the defence, so only its equal keeps it out."""
    land = state.land(LAND_OF[Power.WITHDRAW])
    return any(each.land is land.colour and each.strength > land.strength for each in state.troops)


def _draws_level(before: State, after: State) -> bool:
    """A troop has grown to just the strength of the defence, in a game that goes on."""
    grown = (troop for troop in after.troops if troop not in before.troops)
    is_level = any(troop.strength == after.land(troop.land).strength for troop in grown)
    return is_level and after.phase is Phase.TURN


def _leaves_a_land_open(state: State, after: State) -> bool:
    """The rival can now take one of the mover's lands, which another turn would have prevented."""

    def is_open(position: State) -> bool:
        if position.phase is not Phase.TURN:
            return False
        plays = (action for action in legal_actions(position) if isinstance(action, Play))
        conquests = (each for play in plays for each in _outcome(position, (play,))[0])
        return any(each.loser == state.turn for each in conquests)

    others = (position for _, position in whole_turns(state) if position.phase is Phase.TURN)
    return is_open(after) and not all(map(is_open, others))
