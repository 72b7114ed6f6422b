"""The player's rating on a game's ladder. It is never stored: it follows from the results."""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from game.content.rivals import POINTS_A_RANK
from game.match.ladder import Ladder
from game.profile.statistics import Finished

START = POINTS_A_RANK  # so that a first game is against the first rank
_FLOOR = START / 2  # so that early losses leave no hole to climb out of
_FIRST_SIGMA = 650  # wide enough to climb the whole ladder in ten games
_TAU = 12  # the doubt that each game adds, since people improve
_RIVAL_SIGMA = 1  # a rank's strength is measured
_SIGMA_AFTER_OLD_RESULTS = 300  # at least, as they lack their seat and their other players
_MOST_LEAD = 4 * POINTS_A_RANK  # over a rival, that beating them can show


class Change(NamedTuple):
    game: Finished
    rank: int  # the rival's
    before: int
    after: int

    @property
    def points(self) -> int:
        return self.after - self.before


@dataclass(frozen=True)
class Rating:
    ladder: Ladder
    history: tuple[Change, ...]  # the oldest first

    @property
    def points(self) -> int:
        return self.history[-1].after if self.history else START

    @property
    def next_rank(self) -> int:
        """The nearest in strength."""
        return max(1, min(self.ladder.highest, math.floor(self.points / POINTS_A_RANK + 0.5)))

    @property
    def moves_first(self) -> bool:
        """In the next rated game."""
        rated = (each.game for each in reversed(self.history) if each.game.rated)
        return next((not game.moved_first for game in rated), True)

    def record(self, rank: int) -> tuple[int, int]:
        """The games won outright against it, and the games played."""
        games = [each.game for each in self.history if each.rank == rank]
        return sum(game.won and not game.tied for game in games), len(games)

    def chance(self, rank: int) -> float:
        """Of winning the next rated game, if it is against this rank."""
        lead = self.points - _standing(self.ladder, rank, self.moves_first)
        return 1 / (1 + math.exp(-lead / _scale(self.ladder)))

    def change(self, game_id: str) -> Change | None:
        return next((each for each in reversed(self.history) if each.game.id == game_id), None)


@lru_cache(maxsize=2)
def rate(ladder: Ladder, games: tuple[Finished, ...]) -> Rating:
    """From the results of the ladder's game, the oldest first."""
    counted = [(game, rank) for game in games if (rank := _counted_rank(ladder, game))]
    if not counted:
        return Rating(ladder, ())
    from openskill.models import BradleyTerryFull  # late, to keep start-up quick

    model = BradleyTerryFull(beta=_scale(ladder) / math.sqrt(2), tau=_TAU)
    player = model.rating(START, _FIRST_SIGMA)
    history: list[Change] = []
    for game, rank in counted:
        own = rank * POINTS_A_RANK
        # An old result gets no allowance: its usual table gave the first seat, but two rivals.
        standing = _standing(ladder, rank, game.moved_first) if game.rated else own
        rival = model.rating(standing, _RIVAL_SIGMA)
        if game.rated and history and not history[-1].game.rated:
            player.sigma = max(player.sigma, _SIGMA_AFTER_OLD_RESULTS)
        places = [1.0, 1.0] if game.tied else [1.0, 2.0] if game.won else [2.0, 1.0]
        before = round(player.mu)
        (player,), _ = model.rate([[player], [rival]], ranks=places)
        player.mu = max(_FLOOR, min(player.mu, max(before, own + _MOST_LEAD)))
        history.append(Change(game, rank, before, round(player.mu)))
    return Rating(ladder, tuple(history))


def _counted_rank(ladder: Ladder, game: Finished) -> int | None:
    rank = ladder.rank(game.level)
    if not rank or game.assisted or game.rated is False:
        return None
    # A result that does not say is taken to have been played on this install.
    return rank if game.rated or rank <= ladder.highest else None


def _standing(ladder: Ladder, rank: int, player_moves_first: bool) -> float:
    """A rank's points, with what its seat is worth."""
    first_seat = _scale(ladder) * _log_odds(ladder.first_seat(rank))
    return rank * POINTS_A_RANK + (-first_seat if player_moves_first else first_seat)


def _scale(ladder: Ladder) -> float:
    """The lead in points that multiplies the odds by e."""
    return POINTS_A_RANK / _log_odds(ladder.step)


def _log_odds(share: float) -> float:
    return math.log(share / (1 - share))
