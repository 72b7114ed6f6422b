"""The score, line by line."""

from collections.abc import Iterator, Sequence
from enum import StrEnum

from game.saga.pieces import Colour, Power, strength_of
from game.saga.state import Land, Record, State

HARVEST_POINTS = 5
PLENTY_POINTS = 15
TRIBUTE_POINTS = 2


class Source(StrEnum):
    FAME = "fame"
    DEFENCE = "defence"
    HAND = "hand"
    BONUS = "bonus"


class ScoreLine(Record, frozen=True):
    source: Source
    points: int
    land: Colour | None = None
    power: Power | None = None  # the power that made or changed this line


def score_lines(state: State, seat: int) -> Iterator[ScoreLine]:
    """What the seat would score if the game ended now."""
    yield ScoreLine(Source.FAME, state.fame[seat])
    for land in state.lands:
        if land.owner == seat:
            yield _defence_line(state, land)
    if state.holder(Power.SHELTER) == seat:
        yield ScoreLine(Source.HAND, 0, power=Power.SHELTER)
    else:
        yield ScoreLine(Source.HAND, -strength_of(state.hands[seat]))
    if state.holder(Power.HARVEST) == seat:
        yield ScoreLine(Source.BONUS, HARVEST_POINTS, power=Power.HARVEST)
    if state.holder(Power.VANGUARD) == seat:
        best = max((troop.strength for troop in state.troops if troop.owner == seat), default=0)
        yield ScoreLine(Source.BONUS, best, power=Power.VANGUARD)
    if (collector := state.holder(Power.TRIBUTE)) is not None:
        shares = state.players - 1 if collector == seat else -1
        yield ScoreLine(Source.BONUS, shares * TRIBUTE_POINTS, power=Power.TRIBUTE)


def _defence_line(state: State, land: Land) -> ScoreLine:
    if Power.HOLLOW in land.powers:
        return ScoreLine(Source.DEFENCE, 0, land.colour, Power.HOLLOW)
    if state.holder(Power.PLENTY) == land.owner:
        return ScoreLine(Source.DEFENCE, PLENTY_POINTS, land.colour, Power.PLENTY)
    for power in (Power.WALLS, Power.SOFT):
        if power in land.powers:
            return ScoreLine(Source.DEFENCE, land.strength, land.colour, power)
    return ScoreLine(Source.DEFENCE, land.strength, land.colour)


def score(state: State, seat: int) -> int:
    return sum([line.points for line in score_lines(state, seat)])


def scores(state: State) -> tuple[int, ...]:
    return tuple([score(state, seat) for seat in range(state.players)])


def winners(totals: Sequence[int]) -> tuple[int, ...]:
    best = max(totals)
    return tuple(seat for seat, total in enumerate(totals) if total == best)
