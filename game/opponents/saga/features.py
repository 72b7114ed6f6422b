"""The features of each seat's position that the written evaluation weighs."""

from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from game.saga.pieces import COLOURS, Knights, Power, colours_of, strength_of
from game.saga.scoring import scores
from game.saga.state import Land, State

Playable = tuple[int, ...]  # by `Colour.slot`, the strongest knight that a seat could play
Reach = tuple[int, ...]  # a troop's strength after one, two and three more turns, and now

_TURNS_AHEAD = 3
_SAFE = _TURNS_AHEAD + 1
_DEAREST_KNIGHT = 4
_SAFE_LEAD = 18  # with less, the end comes a turn later for every few points
_POINTS_A_TURN = 4
_LONGEST_DELAY = 6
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


class Features(NamedTuple):
    """A tuple, so that weighing is one dot product. A land's *stake* is its points and income."""

    fame: float
    lands: float  # their points, powers included, if the game ended now
    income: float  # over the turns left
    vanguard: float
    hand: float  # its strength
    stranded: float  # the penalty for the knights that there is no time to play
    surplus: float  # how many those are
    massed: float  # the strength of its best troop on each land that it could take
    struck: float  # its own stake that the seat to move can take at once
    threatened: float  # its other stakes that a rival is one knight from
    besieged: float  # and two
    safe: float  # its stakes that no rival can reach in three
    exposed: float  # its defenders that a rival could send back to its hand in two turns


class _Target(NamedTuple):
    owner: int | None
    defence: int
    defenders: int
    points: int
    income: int


class _Holdings(NamedTuple):
    """All that follows from the lands alone."""

    points: tuple[int, ...]  # by seat
    incomes: tuple[int, ...]
    targets: tuple[_Target, ...]
    vanguard: int | None
    shelter: int | None


class _Sieges(NamedTuple):
    """How the attack troops bear on the lands, by seat."""

    massed: list[int]
    stakes: list[list[int]]  # its own: struck, threatened, besieged, distant and safe
    exposed: list[int]


def features(state: State) -> tuple[int, list[Features]]:
    """The turns that the game is likely to last, and each seat's features."""
    holdings = _holdings(state.lands, state.players)
    closer, turns = _soonest_end(state)
    reaches, vanguards = _reaches(state, holdings.vanguard)
    income_turns = turns.copy()
    income_turns[state.turn] -= 1  # the mover has just been paid
    stranded, finish = [], []
    for seat, hand in enumerate(state.hands):
        stranded.append(0 if seat == holdings.shelter else _stranded(hand, turns[seat]))
        earnings = state.fame[seat] + holdings.incomes[seat] * income_turns[seat]
        finish.append(earnings + holdings.points[seat] + vanguards[seat] - stranded[seat])
    delay = _delay(finish.pop(closer) - max(finish))
    delay = max(0, min(delay, state.max_rounds - state.round - turns[closer]))
    left = turns[closer] + delay
    massed, stakes, exposed = _sieges(holdings, reaches, state.turn, left)

    result = []
    for seat, hand in enumerate(state.hands):
        struck, threatened, besieged, _, safe = stakes[seat]
        result.append(
            Features(
                state.fame[seat],
                holdings.points[seat],
                holdings.incomes[seat] * (income_turns[seat] + delay),
                vanguards[seat],
                strength_of(hand),
                stranded[seat],
                len(hand) - turns[seat],
                massed[seat],
                struck,
                threatened,
                besieged,
                safe,
                exposed[seat],
            )
        )
    return left, result


def _sieges(holdings: _Holdings, reaches: list[list[Reach]], mover: int, left: int) -> _Sieges:
    massed, exposed = [0] * len(reaches), [0] * len(reaches)
    stakes = [[0] * (_SAFE + 1) for _ in reaches]
    strike, victim = 0, None
    for slot, (owner, defence, defenders, points, income) in enumerate(holdings.targets):
        stake, nearest = points + income * left, _SAFE
        for seat, reach in enumerate(reaches):
            one, two, three, now = reach[slot]
            if three > defence and seat != owner:
                massed[seat] += now
                needed = 1 if one > defence else 2 if two > defence else 3
                if needed < nearest:
                    nearest = needed
                if needed == 1 and seat == mover and owner is not None and stake > strike:
                    strike, victim = stake, owner
        if owner is not None:
            stakes[owner][nearest] += stake
            exposed[owner] += defenders * (nearest <= 2)
    if victim is not None:  # the mover plays one knight, so it strikes only the richest
        stakes[victim][0] += strike
        stakes[victim][1] -= strike
    return _Sieges(massed, stakes, exposed)


def _soonest_end(state: State) -> tuple[int, list[int]]:
    """The seat that can end the game first, and how many turns each seat has until then."""
    players, mover = len(state.hands), state.turn
    waits = [(seat - mover) % players for seat in range(players)]
    last = min([(len(hand) - 1) * players + waits[seat] for seat, hand in enumerate(state.hands)])
    last = max(0, min(last, (state.max_rounds - state.round + 1) * players - mover - 1))
    return (mover + last) % players, [(last - wait) // players + 1 for wait in waits]


def _delay(lead: int) -> int:
    """The turns by which the end is put off, since nobody ends a game that they would lose."""
    return max(0, min(_LONGEST_DELAY, (_SAFE_LEAD - lead) // _POINTS_A_TURN))


def stake_points(land: Land) -> int:
    return land.strength + sum([_POWER_POINTS.get(power, 0) for power in land.powers])


def _reaches(state: State, vanguard: int | None) -> tuple[list[list[Reach]], list[int]]:
    """By seat and land, the reach of the best troop; and by seat, what Vanguard scores."""
    playables = [
        _playable(hand, state.idle, min(fame, _DEAREST_KNIGHT))
        for hand, fame in zip(state.hands, state.fame, strict=True)
    ]
    reaches = [list(_new_troops(playable)) for playable in playables]
    vanguards = [0] * len(playables)
    for troop in state.troops:
        owner, slot = troop.owner, troop.land.slot
        reach = _reach(troop.knights, playables[owner], state.troop_limit)
        if reach > reaches[owner][slot]:
            reaches[owner][slot] = reach
        if owner == vanguard:
            vanguards[owner] = max(vanguards[owner], troop.strength)
    return reaches, vanguards


@lru_cache(maxsize=_CACHE)
def _holdings(lands: tuple[Land, ...], players: int) -> _Holdings:
    # With no fame, hands or troops, the engine's score is that of the lands.
    bare = State(
        troop_limit=0,
        max_rounds=0,
        houses=(),
        lands=lands,
        fame=(0,) * players,
        hands=((),) * players,
    )
    return _Holdings(
        scores(bare),
        tuple([bare.income(seat) for seat in range(players)]),
        tuple([_target(land) for land in lands]),
        bare.holder(Power.VANGUARD),
        bare.holder(Power.SHELTER),
    )


@lru_cache(maxsize=_CACHE)
def _target(land: Land) -> _Target:
    return _Target(land.owner, land.strength, len(land.knights), stake_points(land), land.income)


@lru_cache(maxsize=_CACHE)
def _playable(hand: Knights, idle: Knights, fame: int) -> Playable:
    best = [0] * len(COLOURS)
    for knight in (*hand, *[knight for knight in idle if knight.strength <= fame]):
        if knight.strength > best[knight.colour.slot]:
            best[knight.colour.slot] = knight.strength
    return tuple(best)


@lru_cache(maxsize=_CACHE)
def _new_troops(playable: Playable) -> tuple[Reach, ...]:
    reaches = []
    for slot, leader in enumerate(playable):
        *_, second, first = sorted(playable[:slot] + playable[slot + 1 :])
        growth = (leader, leader + first, leader + first + second) if leader else (0, 0, 0)
        reaches.append((*growth, 0))
    return tuple(reaches)


@lru_cache(maxsize=_CACHE * 4)
def _reach(ranks: Knights, playable: Playable, troop_limit: int) -> Reach:
    taken = colours_of(ranks)
    recruits = sorted([playable[each.slot] for each in COLOURS if each not in taken], reverse=True)
    gains = recruits[: troop_limit - len(ranks)] + [0] * _TURNS_AHEAD
    now, *growth = accumulate(gains[:_TURNS_AHEAD], initial=strength_of(ranks))
    return (*growth, now)


@lru_cache(maxsize=_CACHE)
def _stranded(hand: Knights, turns: int) -> int:
    return sum(sorted([knight.strength for knight in hand], reverse=True)[turns:])
