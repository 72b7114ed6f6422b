"""Which puzzle comes next."""

from collections.abc import Sequence
from datetime import date

from game.content.puzzles import Puzzle, Theme, puzzles
from game.profile.puzzles.progress import Progress
from game.profile.puzzles.rating import rating

_WEEK = 7


def daily(day: date) -> Puzzle:
    """The same for everybody. Monday's is from the easiest seventh, Sunday's from the hardest."""
    every, weekday = puzzles(), day.weekday()
    band = every[len(every) * weekday // _WEEK : len(every) * (weekday + 1) // _WEEK]
    return sorted(band, key=lambda each: each.id)[day.toordinal() // _WEEK % len(band)]


def nearest(
    progress: Progress, today: date, theme: Theme | None = None, shown: Sequence[Puzzle] = ()
) -> Puzzle:
    """To the player's rating: one never tried, or else one not solved, or else any.

    Those just `shown` come after all others, the latest last. Today's is left for its own button.
    """
    points, tried = rating(progress.attempts), {each.puzzle for each in progress.attempts}
    choices = [each for each in puzzles() if theme in (None, each.theme)] or [*puzzles()]
    recency, todays = {each.id: at for at, each in enumerate(shown, 1)}, daily(today)

    def distance(puzzle: Puzzle) -> tuple[int, ...]:
        worn = puzzle.id in progress.solved, puzzle.id in tried, puzzle is todays
        return recency.get(puzzle.id, 0), *worn, abs(puzzle.rating - points)

    return min(choices, key=distance)
