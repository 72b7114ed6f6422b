"""The player's puzzle rating. It is never stored: it follows from the first tries."""

from functools import lru_cache

from game.content.puzzles import LOWEST_RATING
from game.profile.puzzles.progress import Attempt

START = 200
_FIRST_SIGMA = 400  # so that a strong player is soon past the easy ones
_PUZZLE_SIGMA = 100  # a puzzle's rating is an estimate too
_BETA = 120
_TAU = 15  # the doubt that each try adds, since people improve


@lru_cache(maxsize=4)
def rating(attempts: tuple[Attempt, ...]) -> int:
    """Each is a game between the player and the puzzle."""
    if not attempts:
        return START
    from openskill.models import BradleyTerryFull  # late, to keep start-up quick

    model = BradleyTerryFull(beta=_BETA, tau=_TAU)
    player = model.rating(START, _FIRST_SIGMA)
    for attempt in attempts:
        puzzle = model.rating(attempt.rating, _PUZZLE_SIGMA)
        places = [1.0, 2.0] if attempt.solved else [2.0, 1.0]
        (player,), _ = model.rate([[player], [puzzle]], ranks=places)
        player.mu = max(LOWEST_RATING, player.mu)
    return round(player.mu)
