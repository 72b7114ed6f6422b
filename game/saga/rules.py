"""What each action does. Legality is `game.saga.legality`'s job."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec.structs import replace

from game.core.engine import Step
from game.core.errors import IllegalActionError
from game.saga import events, secrecy
from game.saga.actions import (
    Action,
    End,
    Hide,
    Hire,
    Pass,
    Play,
    Reinforce,
    Reveal,
    Take,
    Withdraw,
    troop_name,
)
from game.saga.legality import objection
from game.saga.pieces import LAND_OF, ONCE_A_CONQUEST, Colour, Knight, Knights, Power, pile, without
from game.saga.scoring import scores, winners
from game.saga.state import Land, Phase, Secret, State, Troop

T = TypeVar("T")
Steps = list[Step[events.Event, State]]


def apply(state: State, action: Action) -> Steps:
    """All that follows from an action. The last step holds the new state."""
    if refusal := objection(state, action):
        raise IllegalActionError(refusal)
    return _resolve(state, action)


def successor(state: State, action: Action) -> State:
    """The new state, for a search that already knows the action to be legal."""
    return _resolve(state, action)[-1].after


def conqueror(land: Land, attackers: Sequence[Troop]) -> Troop | None:
    """The troop that takes the land now. A tie for strongest leaves it where it is."""
    strongest, to_beat = None, land.strength
    for troop in attackers:
        strength = troop.strength
        if strength > to_beat:
            strongest, to_beat = troop, strength
        elif strength == to_beat:
            strongest = None
    return strongest


def _resolve(state: State, action: Action) -> Steps:
    if isinstance(action, End):
        return _end_turn(state)
    step, contested = _act(state, action)
    steps = [step]
    if state.phase is Phase.FINAL:
        return [step, _game_over(step.after)]
    if contested:
        steps += _contest(step.after, contested)
    state = steps[-1].after
    if state.phase is Phase.TURN and not state.hands[state.turn]:
        steps.append(_finish(state))
    return steps


def _act(state: State, action: Action) -> tuple[Step[events.Event, State], Colour | None]:
    """The action itself, and the land whose balance it may have tipped."""
    seat = state.turn
    match action:
        case Play(knight, None):
            troop = Troop(state.next_troop, seat, knight.colour, (knight,))
            state = replace(state, troops=(*state.troops, troop), next_troop=troop.id + 1)
            played = events.Played(seat, knight, troop_name(troop.id), troop.land, new=True)
            return Step(played, _play_from_hand(state, knight)), troop.land
        case Play(knight, int(troop_id)):
            state, troop = _join(state, troop_id, knight)
            played = events.Played(seat, knight, troop_name(troop.id), troop.land, new=False)
            return Step(played, _play_from_hand(state, knight)), troop.land
        case Hire(knight):
            fame = _put(state.fame, seat, state.fame[seat] - knight.strength)
            state = _recruit(replace(state, fame=fame, hired=True), knight)
            return Step(events.Hired(seat, knight), state), None
        case Withdraw(knight):
            land = state.land(LAND_OF[Power.WITHDRAW])
            state = _with_land(state, replace(land, knights=without(land.knights, knight)))
            state = _give(replace(state, withdrew=True), seat, (knight,))
            return Step(events.Withdrew(seat, knight, land.colour), state), land.colour
        case Reinforce(knight, colour):
            return _reinforce(state, knight, state.land(colour)), None
        case Hide(knight, troop_id):
            return _hide(state, knight, troop_id), None
        case Reveal(troop_id):
            revealed, state = _reveal(state, troop_id)
            return Step(revealed, state), revealed.land
        case Take(knight):
            state = _recruit(replace(state, phase=Phase.TURN), knight)
            return Step(events.Took(seat, knight), state), None
        case Pass() if state.phase is Phase.MUSTER:
            return Step(events.Passed(seat), replace(state, phase=Phase.TURN)), None
    return Step(events.Passed(seat), state), None


def _reinforce(state: State, knight: Knight, land: Land) -> Step[events.Event, State]:
    ready = land.ready and state.phase is Phase.FINAL
    state = _with_land(state, replace(land, knights=(*land.knights, knight), ready=ready))
    return Step(events.Reinforced(state.turn, knight, land.colour), _play_from_hand(state, knight))


def _hide(state: State, knight: Knight, troop_id: int) -> Step[events.Event, State]:
    seat = state.turn
    secrets = (*state.secrets, Secret(troop_id, seat, secrecy.pool(state, seat)))
    state, troop = _join(state, troop_id, knight)
    state = _with_troop(state, replace(troop, face_down=knight))
    state = _with_land(state, replace(state.land(LAND_OF[Power.HIDE]), ready=False))
    state = _play_from_hand(replace(state, secrets=secrets), knight)
    return Step(events.Hid(seat, knight, troop_name(troop_id), troop.land), state)


def _reveal(state: State, troop_id: int) -> tuple[events.Revealed, State]:
    troop = state.troop(troop_id)
    assert troop and troop.face_down
    secrets = secrecy.disclosed(state.secrets, troop_id, troop.face_down)
    state = _with_troop(replace(state, secrets=secrets), replace(troop, face_down=None))
    return events.Revealed(troop.owner, troop.face_down, troop_name(troop_id), troop.land), state


def _contest(state: State, colour: Colour) -> Steps:
    land = state.land(colour)
    victor = conqueror(land, [troop for troop in state.troops if troop.land is colour])
    if victor is None:
        return []
    if victor.face_down:
        _, state = _reveal(state, victor.id)
    state = replace(state, troops=tuple([each for each in state.troops if each.id != victor.id]))
    ready = not ONCE_A_CONQUEST.isdisjoint(land.powers)
    state = _with_land(
        state, replace(land, owner=victor.owner, knights=victor.knights, ready=ready)
    )
    if land.owner is None:
        state = replace(state, idle=pile(state.idle + land.knights))
    else:
        state = _give(state, land.owner, land.knights)
    conquest = events.Conquered(
        victor.owner, troop_name(victor.id), colour, land.owner, land.knights, victor.face_down
    )
    steps: Steps = [Step(conquest, state)]
    if Power.MUSTER in land.powers and state.idle:
        steps.append(Step(events.MusterOffered(victor.owner), replace(state, phase=Phase.MUSTER)))
    return steps


def _end_turn(state: State) -> Steps:
    seat = (state.turn + 1) % state.players
    if seat == 0 and state.round == state.max_rounds:
        return [_finish(state)]
    state = _begin_turn(replace(state, round=state.round + (seat == 0)), seat, Phase.TURN)
    steps: Steps = [Step(events.TurnBegan(seat, state.round), state)]
    if income := state.income(seat):
        state = replace(state, fame=_put(state.fame, seat, state.fame[seat] + income))
        steps.append(Step(events.IncomePaid(seat, income), state))
    return steps


def _begin_turn(state: State, seat: int, phase: Phase) -> State:
    return replace(state, turn=seat, phase=phase, played=False, hired=False, withdrew=False)


def _finish(state: State) -> Step[events.Event, State]:
    seat = state.holder(Power.LAST_STAND)
    if seat is not None and state.hands[seat]:
        return Step(events.LastStandOffered(seat), _begin_turn(state, seat, Phase.FINAL))
    return _game_over(state)


def _game_over(state: State) -> Step[events.Event, State]:
    totals = scores(state)
    return Step(events.GameEnded(totals, winners(totals)), replace(state, phase=Phase.OVER))


def _play_from_hand(state: State, knight: Knight) -> State:
    """Call it once the knight stands in its new place, so that the pool is right."""
    seat = state.turn
    hands = _put(state.hands, seat, without(state.hands[seat], knight))
    state = replace(state, hands=hands, played=True)
    if state.secrets:
        secrets = secrecy.narrowed(state.secrets, seat, secrecy.pool(state, seat))
        state = replace(state, secrets=secrets)
    return state


def _join(state: State, troop_id: int, knight: Knight) -> tuple[State, Troop]:
    troop = state.troop(troop_id)
    assert troop
    troop = replace(troop, knights=(*troop.knights, knight))
    return _with_troop(state, troop), troop


def _recruit(state: State, knight: Knight) -> State:
    return _give(replace(state, idle=without(state.idle, knight)), state.turn, (knight,))


def _give(state: State, seat: int, knights: Knights) -> State:
    return replace(state, hands=_put(state.hands, seat, pile(state.hands[seat] + knights)))


def _with_land(state: State, land: Land) -> State:
    return replace(state, lands=_put(state.lands, land.colour.slot, land))


def _with_troop(state: State, troop: Troop) -> State:
    troops = tuple([troop if each.id == troop.id else each for each in state.troops])
    return replace(state, troops=troops)


def _put(items: tuple[T, ...], at: int, item: T) -> tuple[T, ...]:
    return (*items[:at], item, *items[at + 1 :])
