"""Saga as a kind of game, and starting a match of it."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from game.content.saga import components
from game.content.teaching import Script
from game.core.engine import Engine
from game.core.errors import ImpossibleStateError
from game.match.kind import GameKind, Summary
from game.match.match import Match, Seat
from game.opponents.saga.bots import SagaBots
from game.opponents.saga.levels import rank_of
from game.saga.actions import Action, End
from game.saga.deal import Setup, deal
from game.saga.engine import SAGA
from game.saga.events import Event
from game.saga.outlook import options
from game.saga.scoring import scores, winners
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


def rank(level: str) -> int:
    """The plain methods come before the ranks."""
    return rank_of(level) or 0


class _Kind(GameKind[State, Action, Event, View]):
    name, title, unit, autosave = SAGA.name, "Saga", "round", "autosave"
    bots, request = SagaBots(), Setup

    def new(self, request: Setup) -> SagaMatch:
        return start(request)

    def lesson(self, script: Script) -> SagaMatch:
        setup = Setup(seed=script.seed, hands=script.hands, defenders=components().first_game)
        return start(setup, [Seat("Player"), Seat("Rival", "novice")])

    def engine(self, deck: object) -> Engine[State, Action, Event, View]:
        if deck:
            raise ImpossibleStateError("its cards do not match its game")
        return SAGA

    def formality(self, view: View) -> Action | None:
        return End() if options(view) == [End()] else None

    def position(self, view: View) -> dict[str, Any]:
        legal = sorted(map(str, options(view)))
        return {"ok": True, "mover": view.mover, "legal": legal, "view": SAGA.describe(view)}

    def progress(self, match: SagaMatch) -> str:
        return f"Round {match.state.round}: {', '.join(seat.name for seat in match.seats)}"

    def summary(self, match: SagaMatch) -> Summary:
        levels = [seat.level for seat in match.seats if seat.level]
        won = not set(winners(scores(match.state))).isdisjoint(match.humans)
        return Summary("", max(levels, key=rank, default=""), won, match.state.round)


KIND = _Kind()
