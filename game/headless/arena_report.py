"""A tournament's results, as figures and as a table."""

from collections.abc import Sequence
from statistics import fmean, median

import msgspec

from ai.ratings import elo_ratings, wilson_interval
from ai.saga import backend
from game.headless.arena import Outcome, Tournament
from game.saga.deal import Sides
from game.saga.pieces import PLAYER_HOUSES
from game.saga.scoring import winners


class SeatReport(msgspec.Struct, frozen=True):
    name: str
    wins: float  # a shared win is split
    win_rate: float
    interval: tuple[float, float]  # 95%
    elo: int
    mean_score: float


class Share(msgspec.Struct, frozen=True):
    games: int
    win_rate: float
    interval: tuple[float, float]  # 95%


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
    backend: str
    by_turn_order: tuple[Share, ...]
    by_set: dict[str, Share]
    halfway_leader: Share | None  # of the games in which one player led


def report(tournament: Tournament, outcomes: Sequence[Outcome]) -> Report:
    outcomes = sorted(outcomes, key=lambda outcome: outcome.number)  # for repeatable sums
    ratings = elo_ratings([outcome.scores for outcome in outcomes], len(tournament.entrants))
    rounds = [outcome.rounds for outcome in outcomes]
    ahead = [(outcome, winners(outcome.halfway)) for outcome in outcomes]
    leaders = [(outcome, front[0]) for outcome, front in ahead if len(front) == 1]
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
        backend=backend(),
        by_turn_order=tuple(
            _share([(each, each.seats.index(seat)) for each in outcomes])
            for seat in range(len(tournament.entrants))
        ),
        by_set={
            house: _share(held)
            for house in PLAYER_HOUSES
            if (held := [(e, e.houses.index(house)) for e in outcomes if house in e.houses])
        },
        halfway_leader=_share(leaders) if leaders else None,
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
        f"Wins by turn order: {', '.join(f'{e.win_rate:.0%}' for e in results.by_turn_order)}.",
        f"Wins by set: {', '.join(f'{k} {v.win_rate:.0%}' for k, v in results.by_set.items())}.",
    ]
    if leader := results.halfway_leader:
        lines.append(f"The leader at halfway won {leader.win_rate:.0%} of {leader.games} games.")
    lines.append(f"Search backend: {results.backend}.")
    return "\n".join(lines)


def _wins(players: Sequence[tuple[Outcome, int]]) -> float:
    """Of these entrants, each in its game. A shared win is split."""
    podiums = [(winners(outcome.scores), entrant) for outcome, entrant in players]
    return sum((entrant in podium) / len(podium) for podium, entrant in podiums)


def _share(players: Sequence[tuple[Outcome, int]]) -> Share:
    wins = _wins(players)
    low, high = wilson_interval(wins, len(players))
    return Share(len(players), round(wins / len(players), 4), (round(low, 4), round(high, 4)))


def _seat(name: str, entrant: int, elo: float, outcomes: Sequence[Outcome]) -> SeatReport:
    games = [(outcome, entrant) for outcome in outcomes]
    share = _share(games)
    return SeatReport(
        name=name,
        wins=round(_wins(games), 4),
        win_rate=share.win_rate,
        interval=share.interval,
        elo=round(elo),
        mean_score=round(fmean(outcome.scores[entrant] for outcome in outcomes), 1),
    )
