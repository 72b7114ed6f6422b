"""Starting a match of Saga, describing it, and stepping through it as a player counts steps."""

import secrets
from collections import Counter
from collections.abc import Sequence
from typing import Any

from game.content.saga import components
from game.match.match import Match, Seat
from game.saga.actions import Action, End
from game.saga.deal import Setup, deal
from game.saga.engine import SAGA
from game.saga.events import Event
from game.saga.outlook import options
from game.saga.state import State
from game.saga.view import View

SagaMatch = Match[State, Action, Event, View]

_EASY_SEEDS = 1_000_000  # short enough to pass to a friend


def fresh_seed() -> int:
    return secrets.randbelow(_EASY_SEEDS)


def start(setup: Setup, seats: Sequence[Seat] | None = None) -> SagaMatch:
    """With no `seats`, every player is human."""
    state = deal(setup, components())
    return Match(SAGA, state, seats or named([None] * state.players), setup.seed)


def named(levels: Sequence[str | None]) -> list[Seat]:
    """Seats with distinct stock names: a human is a Player, a computer goes by its level."""
    titles = [(level or "player").title() for level in levels]
    seen: Counter[str] = Counter()
    seats = []
    for title, level in zip(titles, levels, strict=True):
        seen[title] += 1
        seats.append(Seat(f"{title} {seen[title]}" if titles.count(title) > 1 else title, level))
    return seats


def position(view: View) -> dict[str, Any]:
    """What the engine protocol, and the arena, tell a program about the game."""
    legal = sorted(map(str, options(view)))
    return {"ok": True, "mover": view.mover, "legal": legal, "view": SAGA.describe(view)}


def is_formality(state: State) -> bool:
    """Whether ending the turn is all that is left, which the client does by itself."""
    return SAGA.legal_actions(state) == [End()]


def can_take_back(match: SagaMatch) -> bool:
    return any(_is_decision(match, move.before) for move in reversed(match.moves))


def take_back(match: SagaMatch) -> None:
    """Undoes the last thing that a human chose, and all that followed from it."""
    match.undo()
    while match.moves and not _is_decision(match, match.state):
        match.undo()


def put_back(match: SagaMatch) -> None:
    """The reverse of `take_back`."""
    match.redo()
    while match.can_redo and not _is_decision(match, match.state):
        match.redo()


def _is_decision(match: SagaMatch, state: State) -> bool:
    return state.mover in match.humans and not is_formality(state)
