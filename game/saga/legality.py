"""Which actions are legal, and why the others are not."""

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
from game.saga.pieces import LAND_OF, Colour, Knight, Knights, Power, colours_of
from game.saga.state import Phase, State

_WITHDRAW_FROM = LAND_OF[Power.WITHDRAW]


def legal_actions(state: State) -> list[Action]:
    """Each legal action once."""
    phase = state.phase
    if phase is Phase.TURN:
        return _turn_actions(state)
    if phase is Phase.MUSTER:
        return [*map(Take, _kinds(state.idle)), Pass()]
    if phase is Phase.FINAL:
        return _last_stand_actions(state)
    return []


def _turn_actions(state: State) -> list[Action]:
    seat = state.turn
    actions: list[Action] = [End()] if state.played else _placements(state)
    if not state.hired:
        fame = state.fame[seat]
        actions += [Hire(knight) for knight in _kinds(state.idle) if knight.strength <= fame]
    if not state.withdrew and state.holder(Power.WITHDRAW) == seat:
        actions += map(Withdraw, state.land(_WITHDRAW_FROM).knights)
    if state.secrets:
        actions += [Reveal(secret.troop) for secret in state.secrets if secret.owner == seat]
    return actions


def _placements(state: State) -> list[Action]:
    seat = state.turn
    hand = _kinds(state.hands[seat])
    actions: list[Action] = [Play(knight, None) for knight in hand]
    may_hide = state.is_ready(Power.HIDE, seat)
    for troop in state.troops:
        if troop.owner == seat:
            recruits = _recruits(state, hand, troop.knights)
            actions += [Play(knight, troop.id) for knight in recruits]
            if may_hide and not troop.face_down:
                actions += [Hide(knight, troop.id) for knight in recruits]
    if state.is_ready(Power.REINFORCE, seat):
        land = state.land(LAND_OF[Power.REINFORCE])
        actions += [Reinforce(each, land.colour) for each in _recruits(state, hand, land.knights)]
    return actions


def _last_stand_actions(state: State) -> list[Action]:
    seat = state.turn
    hand = _kinds(state.hands[seat])
    actions: list[Action] = []
    for troop in state.troops:
        if troop.owner == seat:
            actions += [Play(knight, troop.id) for knight in _recruits(state, hand, troop.knights)]
    for land in state.lands:
        if land.owner == seat:
            recruits = _recruits(state, hand, land.knights)
            actions += [Reinforce(knight, land.colour) for knight in recruits]
    return [*actions, Pass()]


def _kinds(knights: Knights) -> list[Knight]:
    return list(dict.fromkeys(knights))


def _recruits(state: State, hand: list[Knight], ranks: Knights) -> list[Knight]:
    """The troop rule: the knights that may join these ranks."""
    if len(ranks) >= state.troop_limit:
        return []
    taken = colours_of(ranks)
    return [knight for knight in hand if knight.colour not in taken]


def objection(state: State, action: Action) -> str | None:
    """Why the mover may not do this, in one sentence; `None` if they may."""
    if state.phase is Phase.OVER:
        return "The game is over."
    if state.phase is Phase.MUSTER and not isinstance(action, Take | Pass):
        return "Muster comes first: take an idle knight, or pass."
    if state.phase is Phase.FINAL and not isinstance(action, Play | Reinforce | Pass):
        return "In the Last Stand you may only add one knight face up, or pass."
    match action:
        case Play(knight, troop):
            return _against_placing(state, knight) or _against_joining(state, knight, troop)
        case Hide(knight, troop):
            return _against_placing(state, knight) or _against_hiding(state, knight, troop)
        case Reinforce(knight, land):
            return _against_placing(state, knight) or _against_reinforcing(state, knight, land)
        case Reveal(troop):
            return _against_commanding(state, troop) or _against_revealing(state, troop)
        case Hire(knight):
            return _against_recruiting(state, knight) or _against_hiring(state, knight)
        case Withdraw(knight):
            return _against_power(state, Power.WITHDRAW) or _against_withdrawing(state, knight)
        case Take() | Pass() if state.phase is Phase.TURN:
            return "No Muster or Last Stand is on offer."
        case Take(knight):
            return _against_recruiting(state, knight)
        case End() if not state.played:
            return "You must play a knight before you end your turn."
    return None


def _against_placing(state: State, knight: Knight) -> str | None:
    if state.played and state.phase is Phase.TURN:
        return "You have already played a knight this turn."
    if knight not in state.hands[state.turn]:
        return f"You have no {knight} in your hand."
    return None


def _against_commanding(state: State, troop_id: int) -> str | None:
    troop = state.troop(troop_id)
    if troop is None:
        return f"There is no troop {troop_name(troop_id)}."
    return None if troop.owner == state.turn else "That troop is a rival's."


def _against_joining(state: State, knight: Knight, troop_id: int | None) -> str | None:
    if troop_id is None:
        return "The Last Stand cannot start a new troop." if state.phase is Phase.FINAL else None
    troop = state.troop(troop_id)
    ranks = troop.knights if troop else ()
    return _against_commanding(state, troop_id) or _against_ranks(state, knight, ranks)


def _against_ranks(state: State, knight: Knight, ranks: Knights) -> str | None:
    if len(ranks) >= state.troop_limit:
        return f"A troop holds at most {state.troop_limit} knights."
    if knight.colour in colours_of(ranks):
        return f"That troop already has a {knight.colour} knight."
    return None


def _against_power(state: State, power: Power) -> str | None:
    land = state.land(LAND_OF[power])
    if power not in land.powers:
        return f"{power.title()} is not in this game."
    if land.owner != state.turn:
        return f"Only the owner of the {land.colour} land may {power}."
    if power is not Power.WITHDRAW and not land.ready:
        return f"{power.title()} is spent until the {land.colour} land is conquered again."
    return None


def _has_secret(state: State, troop_id: int) -> bool:
    return any(secret.troop == troop_id for secret in state.secrets)


def _against_hiding(state: State, knight: Knight, troop_id: int) -> str | None:
    refusal = _against_power(state, Power.HIDE) or _against_joining(state, knight, troop_id)
    if not refusal and _has_secret(state, troop_id):
        return "That troop already has a face-down knight."
    return refusal


def _against_revealing(state: State, troop_id: int) -> str | None:
    return None if _has_secret(state, troop_id) else "That troop has no face-down knight."


def _against_reinforcing(state: State, knight: Knight, colour: Colour) -> str | None:
    land = state.land(colour)
    if state.phase is Phase.TURN:
        if colour is not LAND_OF[Power.REINFORCE]:
            return f"The {colour} land's defence cannot be reinforced."
        if refusal := _against_power(state, Power.REINFORCE):
            return refusal
    elif land.owner != state.turn:
        return f"The {colour} land is not yours."
    return _against_ranks(state, knight, land.knights)


def _against_recruiting(state: State, knight: Knight) -> str | None:
    return None if knight in state.idle else f"No {knight} is idle."


def _against_hiring(state: State, knight: Knight) -> str | None:
    if state.hired:
        return "You have already hired a knight this turn."
    if (fame := state.fame[state.turn]) < knight.strength:
        return f"That knight costs {knight.strength} fame, and you have {fame}."
    return None


def _against_withdrawing(state: State, knight: Knight) -> str | None:
    if state.withdrew:
        return "You have already withdrawn a knight this turn."
    if knight not in state.land(_WITHDRAW_FROM).knights:
        return f"No {knight} defends the {_WITHDRAW_FROM} land."
    return None
