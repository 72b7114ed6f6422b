"""What each seat has going for it, measured in the terms that the evaluation weighs."""

from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from game.saga.pieces import COLOURS, Knights, Power, colours_of, strength_of
from game.saga.scoring import scores
from game.saga.state import Land, State

Arsenal = tuple[int, ...]  # by `Colour.slot`, the strongest knight that a seat could play
Reach = tuple[int, ...]  # a troop's strength after one, two and three more turns

_TURNS_AHEAD = 3
_DEAREST_KNIGHT = 4
_CACHE = 1 << 14
# Roughly what a power adds to the points at stake in its land.
_POWER_POINTS = {
    Power.HARVEST: 5,
    Power.PLENTY: 20,
    Power.TRIBUTE: 4,
    Power.SHELTER: 4,
    Power.VANGUARD: 3,
    Power.HOLLOW: -6,
}


class Prospects(NamedTuple):
    """A tuple, so that weighing is one dot product. A land's *stake* is its points and income."""

    fame: float
    lands: float  # their points, powers included, if the game ended now
    income: float  # over the turns left
    vanguard: float
    hand: float  # its strength
    stranded: float  # the penalty for the knights that there is no time to play
    surplus: float  # how many those are
    closer: float  # 1 for the seat that can end the game first
    tempo: float  # 1 for the seat to move
    strike: float  # the best stake that the seat to move can take at once
    threat: float  # the other stakes that are one knight away
    siege: float  # the stakes that are two knights away
    ambition: float  # and three
    struck: float  # its own stake that the seat to move can take at once
    threatened: float  # its other stakes that a rival is one knight from
    besieged: float  # and two
    safe: float  # its stakes that no rival can reach in three


class _Realm(NamedTuple):
    """All that follows from the lands alone."""

    points: tuple[int, ...]  # by seat
    incomes: tuple[int, ...]
    targets: tuple[tuple[int | None, int, int, int], ...]  # owner, defence, points, income
    vanguard: int | None
    shelter: int | None


def prospects(state: State) -> tuple[int, list[Prospects]]:
    """The turns until the game can end, and each seat's prospects."""
    players, mover, hands = len(state.fame), state.turn, state.hands
    realm = _realm(state.lands, players)
    # Counted in single turns from now, when each seat would play its last knight.
    last = min(
        [(len(hand) - 1) * players + (seat - mover) % players for seat, hand in enumerate(hands)]
    )
    last = max(0, min(last, (state.max_rounds - state.round + 1) * players - mover - 1))
    left = last // players + 1
    reaches, vanguard = _reaches(state, realm.vanguard)

    attack = [[0.0] * _TURNS_AHEAD for _ in hands]  # by seat and distance
    defence = [[0.0] * (_TURNS_AHEAD + 1) for _ in hands]
    strike, victim = 0.0, None
    for slot, (owner, bar, points, income) in enumerate(realm.targets):
        stake, nearest = points + income * left, _TURNS_AHEAD
        for seat, reach in enumerate(reaches):
            one, two, three = reach[slot]
            if three > bar and seat != owner:
                distance = 0 if one > bar else 1 if two > bar else 2
                attack[seat][distance] += stake
                if distance < nearest:
                    nearest = distance
                if not distance and seat == mover and stake > strike:
                    strike, victim = stake, owner
        if owner is not None:
            defence[owner][nearest] += stake

    result = []
    for seat, hand in enumerate(hands):
        wait = (seat - mover) % players
        turns = (last - wait) // players + 1
        threat, siege, ambition = attack[seat]
        threatened, besieged, _, safe = defence[seat]
        strikes, struck = 0.0 if wait else strike, strike if seat == victim else 0.0
        result.append(
            Prospects(
                state.fame[seat],
                realm.points[seat],
                realm.incomes[seat] * (turns - (not wait)),  # the mover has just been paid
                vanguard if seat == realm.vanguard else 0,
                strength_of(hand),
                0 if seat == realm.shelter else _stranded(hand, turns),
                len(hand) - turns,
                wait == last % players,
                not wait,
                strikes,
                threat - strikes,
                siege,
                ambition,
                struck,
                threatened - struck,
                besieged,
                safe,
            )
        )
    return left, result


def stake_points(land: Land) -> int:
    return land.strength + sum([_POWER_POINTS.get(power, 0) for power in land.powers])


def _reaches(state: State, vanguard: int | None) -> tuple[list[list[Reach]], int]:
    """By seat and land, the reach of the best troop; and the Vanguard's strength."""
    arsenals = [
        _arsenal(hand, state.idle, min(fame, _DEAREST_KNIGHT))
        for hand, fame in zip(state.hands, state.fame, strict=True)
    ]
    reaches = [list(_new_troops(arsenal)) for arsenal in arsenals]
    strongest = 0
    for troop in state.troops:
        owner, slot = troop.owner, troop.land.slot
        reach = _reach(troop.knights, arsenals[owner], state.troop_limit)
        if reach > reaches[owner][slot]:
            reaches[owner][slot] = reach
        if owner == vanguard:
            strongest = max(strongest, troop.strength)
    return reaches, strongest


@lru_cache(maxsize=_CACHE)
def _realm(lands: tuple[Land, ...], players: int) -> _Realm:
    # With no fame, hands or troops, the engine's score is that of the lands.
    bare = State(
        troop_limit=0,
        max_rounds=0,
        houses=(),
        lands=lands,
        fame=(0,) * players,
        hands=((),) * players,
    )
    return _Realm(
        scores(bare),
        tuple([bare.income(seat) for seat in range(players)]),
        tuple([_target(land) for land in lands]),
        bare.holder(Power.VANGUARD),
        bare.holder(Power.SHELTER),
    )


@lru_cache(maxsize=_CACHE)
def _target(land: Land) -> tuple[int | None, int, int, int]:
    return land.owner, land.strength, stake_points(land), land.income


@lru_cache(maxsize=_CACHE)
def _arsenal(hand: Knights, idle: Knights, purse: int) -> Arsenal:
    best = [0] * len(COLOURS)
    for knight in (*hand, *[knight for knight in idle if knight.strength <= purse]):
        if knight.strength > best[knight.colour.slot]:
            best[knight.colour.slot] = knight.strength
    return tuple(best)


@lru_cache(maxsize=_CACHE)
def _new_troops(arsenal: Arsenal) -> tuple[Reach, ...]:
    reaches = []
    for slot, leader in enumerate(arsenal):
        *_, second, first = sorted(arsenal[:slot] + arsenal[slot + 1 :])
        reaches.append((leader, leader + first, leader + first + second) if leader else (0, 0, 0))
    return tuple(reaches)


@lru_cache(maxsize=_CACHE * 4)
def _reach(ranks: Knights, arsenal: Arsenal, troop_limit: int) -> Reach:
    taken = colours_of(ranks)
    recruits = sorted([arsenal[each.slot] for each in COLOURS if each not in taken], reverse=True)
    gains = recruits[: troop_limit - len(ranks)] + [0] * _TURNS_AHEAD
    return tuple(accumulate(gains[:_TURNS_AHEAD], initial=strength_of(ranks)))[1:]


@lru_cache(maxsize=_CACHE)
def _stranded(hand: Knights, turns: int) -> int:
    return sum(sorted([knight.strength for knight in hand], reverse=True)[turns:])
