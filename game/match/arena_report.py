"""A tournament's results, as figures and as a table."""

from collections.abc import Sequence
from statistics import fmean, median

import msgspec

from ai.ratings import elo_ratings, wilson_interval
from game.match.arena import Outcome, Tournament
from game.saga.deal import Sides
from game.saga.scoring import winners


class SeatReport(msgspec.Struct, frozen=True):
    name: str
    wins: float  # a shared win is split
    win_rate: float
    interval: tuple[float, float]  # 95%
    elo: int
    mean_score: float


class Length(msgspec.Struct, frozen=True):
    mean: float
    median: float
    longest: int


class Report(msgspec.Struct, frozen=True):
    game: str
    games: int
    seed: int
    sides: Sides
    ms: int | None
    nodes: int | None
    seats: tuple[SeatReport, ...]  # in the order entered
    rounds: Length
    round_limit_hits: int


def report(tournament: Tournament, outcomes: Sequence[Outcome]) -> Report:
    outcomes = sorted(outcomes, key=lambda outcome: outcome.number)  # for repeatable sums
    ratings = elo_ratings([outcome.scores for outcome in outcomes], len(tournament.entrants))
    rounds = [outcome.rounds for outcome in outcomes]
    return Report(
        game="saga",
        games=len(outcomes),
        seed=tournament.seed,
        sides=tournament.sides,
        ms=tournament.limit.ms,
        nodes=tournament.limit.nodes,
        seats=tuple(
            _seat(name, entrant, ratings[entrant], outcomes)
            for entrant, name in enumerate(tournament.entrants)
        ),
        rounds=Length(round(fmean(rounds), 1), median(rounds), max(rounds)),
        round_limit_hits=sum(outcome.hit_round_limit for outcome in outcomes),
    )


def table(results: Report) -> str:
    width = max(len("Seat"), *(len(seat.name) for seat in results.seats))
    lines = [f"{'Seat':<{width}}     Wins  Win rate      95% interval    Elo  Mean score"]
    for seat in results.seats:
        interval = "{:.1%} to {:.1%}".format(*seat.interval)
        lines.append(
            f"{seat.name:<{width}}  {seat.wins:7.1f}  {seat.win_rate:8.1%}  {interval:>16}"
            f"  {seat.elo:+5d}  {seat.mean_score:10.1f}"
        )
    rounds = results.rounds
    lines += [
        "",
        f"Games: {results.games}, of which {results.round_limit_hits} reached the round limit.",
        f"Rounds: mean {rounds.mean:g}, median {rounds.median:g}, longest {rounds.longest}.",
    ]
    return "\n".join(lines)


def _seat(name: str, entrant: int, elo: float, outcomes: Sequence[Outcome]) -> SeatReport:
    podiums = [winners(outcome.scores) for outcome in outcomes]
    wins = sum((entrant in podium) / len(podium) for podium in podiums)
    low, high = wilson_interval(wins, len(outcomes))
    return SeatReport(
        name=name,
        wins=round(wins, 4),
        win_rate=round(wins / len(outcomes), 4),
        interval=(round(low, 4), round(high, 4)),
        elo=round(elo),
        mean_score=round(fmean(outcome.scores[entrant] for outcome in outcomes), 1),
    )
