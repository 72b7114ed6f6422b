"""Tells a position that play could reach from one that would break the rules' assumptions."""

from collections import Counter
from collections.abc import Iterator

from game.core.errors import ImpossibleStateError
from game.saga import secrecy
from game.saga.components import MAX_HAND, MAX_INCOME
from game.saga.deal import MAX_PLAYERS, MAX_ROUNDS, MIN_PLAYERS, TROOP_LIMITS
from game.saga.pieces import (
    COLOURS,
    LAND_OF,
    PLAYER_HOUSES,
    Knight,
    Knights,
    Power,
    colours_of,
    pile,
)
from game.saga.rules import conqueror
from game.saga.state import Phase, State


def census(state: State) -> Counter[Knight]:
    """Every knight in the game, wherever it is."""
    places = [*state.hands, state.idle, *_ranks(state)]
    return Counter(knight for place in places for knight in place)


def _ranks(state: State) -> list[Knights]:
    return [land.knights for land in state.lands] + [troop.knights for troop in state.troops]


def check(state: State) -> None:
    for holds, fault in _claims(state):
        if not holds:
            raise ImpossibleStateError(fault)


def _claims(state: State) -> Iterator[tuple[bool, str]]:
    """Lazy, since each claim may rely on those before it."""
    yield from _seating(state)
    yield from _lands(state)
    yield from _troops(state)
    yield from _secrets(state)
    yield from _phase(state)


def _seating(state: State) -> Iterator[tuple[bool, str]]:
    players = state.players
    yield MIN_PLAYERS <= players <= MAX_PLAYERS, "the number of players is wrong"
    yield len(state.hands) == len(state.houses) == players, "a seat has no hand or no set"
    yield len(set(state.houses) & set(PLAYER_HOUSES)) == players, "the players' sets are wrong"
    yield 0 <= state.turn < players, "it is nobody's turn"
    yield state.troop_limit in TROOP_LIMITS, "the troop limit is wrong"
    yield 1 <= state.round <= state.max_rounds <= MAX_ROUNDS, "the round is out of range"
    richest = state.round * len(COLOURS) * MAX_INCOME
    yield all(0 <= fame <= richest for fame in state.fame), "fame is out of range"
    yield census(state).total() <= players * MAX_HAND + 2 * len(COLOURS), "too many knights"
    yield all(each == pile(each) for each in (*state.hands, state.idle)), "a hand is not sorted"


def _lands(state: State) -> Iterator[tuple[bool, str]]:
    yield tuple(land.colour for land in state.lands) == COLOURS, "the lands are not the six"
    for land in state.lands:
        name = f"the {land.colour} land"
        yield land.owner in (None, *range(state.players)), f"{name}'s owner is not playing"
        yield 0 <= land.income <= MAX_INCOME, f"{name}'s income is out of range"
        yield all(LAND_OF[each] is land.colour for each in land.powers), f"{name}'s power is wrong"


def _troops(state: State) -> Iterator[tuple[bool, str]]:
    ids = [0, *(troop.id for troop in state.troops), state.next_troop]
    yield ids == sorted(set(ids)), "the troops are misnumbered"
    yield state.next_troop <= state.round * state.players + 1, "there were too many troops"
    for ranks in _ranks(state):
        yield len(colours_of(ranks)) == len(ranks) <= state.troop_limit, "the troop rule is broken"
    for troop in state.troops:
        yield 0 <= troop.owner < state.players, "a troop's owner is not playing"
        yield colours_of(troop.knights[:1]) == {troop.land}, "a troop attacks the wrong land"
        yield troop.face_down in (None, *troop.knights[1:]), "a face-down knight is astray"


def _secrets(state: State) -> Iterator[tuple[bool, str]]:
    hidden = {(each.id, each.owner): each.face_down for each in state.troops if each.face_down}
    listed = [(secret.troop, secret.owner) for secret in state.secrets]
    yield sorted(listed) == sorted(hidden), "the face-down knights are miscounted"
    so_far: list[Counter[Knight]] = [Counter() for _ in range(state.players)]
    for secret in state.secrets:
        so_far[secret.owner][hidden[secret.troop, secret.owner]] += 1
        pool = Counter(secrecy.pool(state, secret.owner))
        fits = so_far[secret.owner] <= Counter(secret.suspects) <= pool
        yield fits, "a face-down knight was never in its owner's hand"


def _phase(state: State) -> Iterator[tuple[bool, str]]:
    if state.phase is Phase.OVER:
        return
    for land in state.lands:
        attackers = [troop for troop in state.troops if troop.land is land.colour]
        yield conqueror(land, attackers) is None, f"the {land.colour} land should have fallen"
    if state.phase is Phase.FINAL:
        yield state.holder(Power.LAST_STAND) == state.turn, "nobody may make a Last Stand"
        return
    mustering = state.phase is Phase.MUSTER
    yield not mustering or state.holder(Power.MUSTER) == state.turn, "nobody may Muster"
    for seat, hand in enumerate(state.hands):
        yield bool(hand) or (mustering and seat == state.turn), "an empty hand ends the game"
