"""Reads and checks Saga's puzzles: two-player positions that the mover wins by force."""

from enum import StrEnum
from functools import cache
from hashlib import blake2b
from typing import Annotated

from msgspec import Meta, Struct

from game.content.saga import components
from game.content.tables import read
from game.core.errors import ContentError, GameError
from game.saga.actions import Action, parse_action
from game.saga.deal import Setup, deal
from game.saga.rules import apply
from game.saga.state import State

FILE = "saga/puzzles.toml"
MOST_TURNS = 4
LOWEST_RATING, HIGHEST_RATING = 100, 1600

PuzzleId = Annotated[str, Meta(pattern=r"^[0-9a-f]{8}\Z")]
PuzzleRating = Annotated[int, Meta(ge=LOWEST_RATING, le=HIGHEST_RATING)]


class Theme(StrEnum):
    LAST_KNIGHT = "last-knight"
    CONQUEST = "conquest"
    RESTRAINT = "restraint"
    HIRE = "hire"
    WITHDRAWAL = "withdrawal"
    TIE = "tie"
    SACRIFICE = "sacrifice"
    OWN_LAND = "own-land"
    REINFORCE = "reinforce"


class Puzzle(Struct, frozen=True, forbid_unknown_fields=True):
    id: PuzzleId
    theme: Theme
    rating: PuzzleRating
    turns: Annotated[int, Meta(ge=1, le=MOST_TURNS)]
    new: Setup
    actions: str  # this and the next are joined by commas, which is far quicker to read
    solution: str


class _Puzzles(Struct, frozen=True, forbid_unknown_fields=True):
    puzzle: Annotated[tuple[Puzzle, ...], Meta(min_length=7)]  # one for each day of the week


@cache
def puzzles() -> tuple[Puzzle, ...]:
    """The easiest first."""
    found = read(FILE, _Puzzles).puzzle
    if len({each.id for each in found}) < len(found):
        raise ContentError(f"{FILE} is wrong: two puzzles have one id.")
    return tuple(sorted(found, key=lambda each: (each.rating, each.id)))


def line(notation: str) -> tuple[Action, ...]:
    return tuple(map(parse_action, notation.split(",")))


def position(puzzle: Puzzle) -> State:
    """Raises `ContentError` unless it is the very position that was proved."""
    try:
        state = _after(deal(puzzle.new, components()), puzzle.actions)
        _after(state, puzzle.solution)
    except GameError as error:
        raise _misfit(puzzle) from error
    if id_of(state) != puzzle.id:
        raise _misfit(puzzle)
    return state


def id_of(state: State) -> str:
    """A digest of all that a proof rests on, so a position has one id however it was mined."""
    facts: list[object] = [state.turn, state.round, state.max_rounds, state.troop_limit]
    facts += [*state.fame, "".join(state.idle), *map("".join, state.hands)]
    for land in state.lands:
        facts += [land.owner, land.income, land.ready, *land.powers, "".join(land.knights)]
    for troop in state.troops:
        facts += [troop.owner, troop.land, "".join(troop.knights)]
    return blake2b(" ".join(map(str, facts)).encode(), digest_size=4).hexdigest()


def _after(state: State, notation: str) -> State:
    for action in line(notation):
        state = apply(state, action)[-1].after
    return state


def _misfit(puzzle: Puzzle) -> ContentError:
    return ContentError(f"Puzzle {puzzle.id} does not fit these components, so it is not proved.")
