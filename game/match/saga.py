"""Starting a match of Saga, describing it, and stepping through it as a player counts steps."""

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


def is_decision(match: SagaMatch, state: State) -> bool:
    """Whether undo should stop here."""
    return state.mover in match.humans and not is_formality(state)
