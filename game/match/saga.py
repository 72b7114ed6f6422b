"""Saga as a kind of game, and starting a match of it."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from ai.limit import Limit
from game.content import teaching
from game.content.rivals import calibration, rivals
from game.content.saga import components
from game.core.engine import Engine
from game.core.errors import ImpossibleStateError
from game.match.blunders import SagaCoach
from game.match.kind import GameKind, Summary
from game.match.ladder import Ladder
from game.match.lesson import Lesson
from game.match.match import MAX_NAME, Match, Seat, fresh_seed
from game.match.rivals import familiar, rival_of
from game.opponents.asking import HINT
from game.opponents.saga.bots import SagaBots
from game.opponents.saga.coach import wording
from game.opponents.saga.coach.voice import by_house
from game.opponents.saga.levels import COUNSELS, RANKS, advise, highest_rank, rank_of
from game.saga.actions import Action, End
from game.saga.deal import Setup, deal
from game.saga.engine import SAGA
from game.saga.events import Event
from game.saga.outlook import options
from game.saga.scoring import scores, winners
from game.saga.state import State
from game.saga.view import View

SagaMatch = Match[State, Action, Event, View]

_MOST_LETTERS = 44  # of the names in a line of the menu
_LAST_CROWN_RANK = 2  # rated games up to it keep the sides that suit a first game


def start(setup: Setup, seats: Sequence[Seat] | None = None) -> SagaMatch:
    """With no `seats`, every player is human."""
    state = deal(setup, components())
    return Match(SAGA, state, seats or named([None] * state.players), setup.seed)


def named(levels: Sequence[str | None]) -> list[Seat]:
    """Seats with distinct stock names: Player, a rival's name, or a plain method's."""
    titles = [_title(level) for level in levels]
    seen: Counter[str] = Counter()
    seats = []
    for title, level in zip(titles, levels, strict=True):
        seen[title] += 1
        number = f" {seen[title]}" if titles.count(title) > 1 else ""
        seats.append(Seat(familiar(title, MAX_NAME - len(number)) + number, level))
    return seats


def _title(level: str | None) -> str:
    rival = rival_of(level)
    return rival.name if rival else (level or "player").title()


def victors(match: SagaMatch) -> list[int]:
    """Of a finished match. Whoever resigned is not among them, whatever the score."""
    points = scores(match.state)
    seats = [seat for seat in range(len(points)) if seat != match.resigned]
    return [seats[index] for index in winners([points[seat] for seat in seats])]


def rank(level: str) -> int:
    """The plain methods come before the ranks."""
    return rank_of(level) or 0


class _Ladder(Ladder):
    @property
    def highest(self) -> int:
        return highest_rank()

    @property
    def step(self) -> float:
        return calibration().step

    def first_seat(self, rank: int) -> float:
        return calibration().rank[rank - 1].first_seat

    def rank(self, level: str) -> int | None:
        return rank_of(level)

    def level(self, rank: int) -> str:
        return RANKS[rank - 1]

    def name(self, rank: int) -> str:
        return rivals()[rank - 1].name

    def duel(self, rank: int, *, moves_first: bool) -> SagaMatch:
        seats = named([None, self.level(rank)])
        setup = Setup(seed=fresh_seed(), sides="crown" if rank <= _LAST_CROWN_RANK else "random")
        return start(setup, seats if moves_first else seats[::-1])


LADDER = _Ladder()


class _Kind(GameKind[State, Action, Event, View]):
    name, title, unit, autosave = SAGA.name, "Saga", "round", "autosave"
    bots, request, ladder, coach = SagaBots(), Setup, LADDER, SagaCoach()

    def new(self, request: Setup) -> SagaMatch:
        return start(request)

    def first_lesson(self) -> Lesson:
        script = teaching.script(self.name)
        setup = Setup(seed=script.seed, hands=script.hands, defenders=components().first_game)
        return Lesson(script, start(setup, named([None, RANKS[0]])), self.name)

    def engine(self, deck: object) -> Engine[State, Action, Event, View]:
        if deck:
            raise ImpossibleStateError("its cards do not match its game")
        return SAGA

    def formality(self, view: View) -> Action | None:
        return End() if options(view) == [End()] else None

    def position(self, view: View) -> dict[str, Any]:
        legal = sorted(map(str, options(view)))
        return {"ok": True, "mover": view.mover, "legal": legal, "view": SAGA.describe(view)}

    def advice(self, view: View, limit: Limit, seed: int) -> dict[str, Any]:
        advice = advise(view, COUNSELS[HINT] if limit == Limit() else limit)
        return {
            "action": str(advice.best.turn[0]),
            "reason": wording.reason(view, advice, by_house(view)),
            "chances": advice.best.chances,
            "line": list(map(str, advice.best.actions)),
        }

    def progress(self, match: SagaMatch) -> str:
        names = ", ".join(seat.name for seat in match.seats)
        if len(names) > _MOST_LETTERS:
            names = f"{len(match.seats)} players"
        return f"Round {match.state.round}: {names}" + " (rated)" * bool(match.ticket)

    def summary(self, match: SagaMatch) -> Summary:
        levels = [seat.level for seat in match.seats if seat.level]
        level, best = max(levels, key=rank, default=""), victors(match)
        won = not set(best).isdisjoint(match.humans)
        return Summary("", level, won, match.state.round, won and len(best) > 1)


KIND = _Kind()
