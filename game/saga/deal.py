"""From the players' wishes to the opening position."""

from collections.abc import Mapping
from typing import Annotated, Literal

import msgspec
from msgspec import UNSET, Meta, UnsetType

from game.core.errors import SetupError
from game.core.rng import MAX_SEED, Rng
from game.saga.components import MAX_HAND, Components
from game.saga.pieces import COLOURS, PLAYER_HOUSES, Colour, House, Knight, Knights, Side, pile
from game.saga.state import Land, State

MIN_PLAYERS, MAX_PLAYERS = 2, 4
TROOP_LIMITS = (5, 6)
MAX_ROUNDS = 1000

Defenders = dict[Colour, tuple[Knight, Knight]]
Hand = Annotated[Knights, Meta(min_length=1, max_length=MAX_HAND)]
Sides = Literal["crown", "back", "random"] | dict[Colour, Side]


class Setup(msgspec.Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """The fields of the protocol's `new`. What is unset is dealt from the seed."""

    players: int | UnsetType = UNSET
    seed: int = 0
    sides: Sides = "crown"
    troop_limit: int = 5
    max_rounds: int = 100
    sets: tuple[House | None, ...] | UnsetType = UNSET
    hands: tuple[Hand, ...] | UnsetType = UNSET
    defenders: Defenders | UnsetType = UNSET


def deal(setup: Setup, box: Components) -> State:
    """The opening position. Raises `SetupError`.

    Each part has its own stream, so that fixing one leaves the others as the seed dealt them.
    """
    _check_limits(setup)
    houses = _houses(setup, _players(setup), Rng(setup.seed, "sets"))
    hands = [box.sets[house] for house in houses] if setup.hands is UNSET else setup.hands
    sides = _sides(setup.sides, Rng(setup.seed, "sides"))
    defenders = setup.defenders
    if defenders is UNSET:
        defenders = _mercenaries(box.sets[House.CASTLE], Rng(setup.seed, "defenders"))
    check_defenders(defenders)
    lands = []
    for colour, side in sides.items():
        face = box.lands[colour][side]
        lands.append(Land(colour, side, face.income, face.powers, defenders[colour]))
    return State(
        troop_limit=setup.troop_limit,
        max_rounds=setup.max_rounds,
        houses=houses,
        lands=tuple(lands),
        fame=(0,) * len(houses),
        hands=tuple(pile(hand) for hand in hands),
    )


def check_defenders(defenders: Mapping[Colour, tuple[Knight, Knight]]) -> None:
    for colour in COLOURS:
        if colour not in defenders:
            raise SetupError(f"The defenders of the {colour} land are missing.")
        first, second = defenders[colour]
        if first.colour is not colour or second.colour is colour:
            raise SetupError(
                f"The {colour} land needs a {colour} defender and then one of another colour, "
                f"not {first} and {second}."
            )


def _check_limits(setup: Setup) -> None:
    if not 0 <= setup.seed <= MAX_SEED:
        raise SetupError(f"The seed must be a whole number from 0 to {MAX_SEED}.")
    if setup.troop_limit not in TROOP_LIMITS:
        raise SetupError("The troop_limit must be 5 or 6.")
    if not 1 <= setup.max_rounds <= MAX_ROUNDS:
        raise SetupError(f"The max_rounds must be from 1 to {MAX_ROUNDS}.")


def _players(setup: Setup) -> int:
    counts = {len(each) for each in (setup.hands, setup.sets) if each is not UNSET}
    if setup.players is not UNSET:
        counts.add(setup.players)
    if len(counts) > 1:
        raise SetupError("The number of players must agree with the hands and sets given.")
    players = counts.pop() if counts else MIN_PLAYERS
    if not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise SetupError(f"Saga is for {MIN_PLAYERS} to {MAX_PLAYERS} players.")
    return players


def _houses(setup: Setup, players: int, rng: Rng) -> tuple[House, ...]:
    wishes = (None,) * players if setup.sets is UNSET else setup.sets
    chosen = [house for house in wishes if house]
    if House.CASTLE in chosen or len(set(chosen)) < len(chosen):
        raise SetupError("Each player needs a different set: eagle, lion, stag or wolf.")
    spare = (house for house in rng.shuffled(PLAYER_HOUSES) if house not in chosen)
    return tuple(house or next(spare) for house in wishes)


def _sides(wish: Sides, rng: Rng) -> dict[Colour, Side]:
    if isinstance(wish, dict):
        return {colour: wish.get(colour, Side.CROWN) for colour in COLOURS}
    if wish == "random":
        return {colour: rng.choice(tuple(Side)) for colour in COLOURS}
    return dict.fromkeys(COLOURS, Side(wish))


def _mercenaries(castle: Knights, rng: Rng) -> Defenders:
    while True:
        rest = rng.shuffled(pile(castle))
        firsts = [next(knight for knight in rest if knight.colour is colour) for colour in COLOURS]
        for knight in firsts:
            rest.remove(knight)
        pairs = list(zip(firsts, rest, strict=True))
        if all(first.colour is not second.colour for first, second in pairs):
            return dict(zip(COLOURS, pairs, strict=True))
