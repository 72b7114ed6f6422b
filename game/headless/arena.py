"""Seeded games of Saga between opponents, played on several cores."""

from collections.abc import Generator
from contextlib import ExitStack, closing
from dataclasses import dataclass, field

from ai.limit import Limit, never
from game.content.saga import components
from game.core.errors import GameError
from game.core.rng import MAX_SEED
from game.headless.arena_program import Program
from game.headless.pool import pooled
from game.opponents.asking import Cancelled
from game.opponents.saga.levels import think
from game.saga.deal import Setup, Sides, deal
from game.saga.pieces import House
from game.saga.rules import successor
from game.saga.scoring import scores
from game.saga.view import observe

PROGRAM_PREFIX = "exec:"
OWN_TIME = "@"
_PROGRAM_SECONDS = 10  # for one answer, beyond the limit's `ms`


@dataclass(frozen=True)
class Tournament:
    entrants: tuple[str, ...]  # each a level, `level@ms`, or `PROGRAM_PREFIX` and a command
    games: int
    seed: int = 0
    sides: Sides = "crown"
    limit: Limit = field(default_factory=Limit)


@dataclass(frozen=True)
class Fixture:
    """One game. Each deal is played once in every rotation of the seats, unless they are alike."""

    tournament: Tournament
    number: int

    @property
    def setup(self) -> Setup:
        entrants = self.tournament.entrants
        players, rotations = len(entrants), len(entrants) if len(set(entrants)) > 1 else 1
        seed = (self.tournament.seed + self.number // rotations) % (MAX_SEED + 1)
        return Setup(players=players, seed=seed, sides=self.tournament.sides)

    def entrant_in(self, seat: int) -> int:
        return (seat + self.number) % len(self.tournament.entrants)


@dataclass(frozen=True)
class Outcome:
    number: int
    scores: tuple[int, ...]  # by entrant, not by seat
    rounds: int
    hit_round_limit: bool
    seats: tuple[int, ...]  # each entrant's
    houses: tuple[House, ...]
    halfway: tuple[int, ...]  # the scores if the game had ended after half of its rounds


def outcomes(tournament: Tournament, jobs: int) -> Generator[Outcome, None, None]:
    fixtures = (Fixture(tournament, number) for number in range(tournament.games))
    return pooled(play, fixtures, jobs)


def play(fixture: Fixture, cancelled: Cancelled = never) -> Outcome:
    limit = fixture.tournament.limit
    state = deal(fixture.setup, components())
    seats = range(state.players)
    names = [fixture.tournament.entrants[fixture.entrant_in(seat)] for seat in seats]
    patience = _PROGRAM_SECONDS + (limit.ms or 0) / 1000
    with ExitStack() as stack:
        programs = {
            seat: stack.enter_context(closing(Program(name.removeprefix(PROGRAM_PREFIX), patience)))
            for seat, name in enumerate(names)
            if name.startswith(PROGRAM_PREFIX)
        }
        # Twins must not replay one game in every rotation, so the seed is the game's own.
        seed = fixture.tournament.seed + fixture.number
        standings: dict[int, tuple[int, ...]] = {}  # as each round began
        while (seat := state.mover) is not None:
            standings.setdefault(state.round, scores(state))
            view = observe(state, seat)
            if seat in programs:
                action = programs[seat].choose(view, cancelled)
            else:
                level, _, own_ms = names[seat].partition(OWN_TIME)
                action = think(
                    view,
                    level,
                    ms=int(own_ms) if own_ms else limit.ms,
                    nodes=limit.nodes,
                    seed=seed,
                    cancelled=cancelled,
                ).action
            if cancelled():
                raise GameError("The game was abandoned.")
            state = successor(state, action)
    seating = tuple(sorted(seats, key=fixture.entrant_in))
    totals, halfway = scores(state), standings[state.round // 2 + 1]
    return Outcome(
        number=fixture.number,
        scores=tuple(totals[seat] for seat in seating),
        rounds=state.round,
        hit_round_limit=state.round == state.max_rounds,
        seats=seating,
        houses=tuple(state.houses[seat] for seat in seating),
        halfway=tuple(halfway[seat] for seat in seating),
    )
