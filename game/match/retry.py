"""Trying a lost game of Spell Saga again, from the start of its last chapter."""

from game.match.spellsaga import SpellMatch
from game.spellsaga.rules.state import Phase, Result


def chapter_start(match: SpellMatch) -> int | None:
    """How many of a lost game's actions a retry keeps; `None` if there can be no retry.

    A chapter starts with the first turn after its story card, since the rest of the turn that
    played it may be past saving. If the log has been lost, only what is left of it counts.
    """
    if match.state.result is not Result.LOST:
        return None
    starts: dict[int, int] = {}
    for done, move in enumerate(match.moves):
        if move.before.phase is Phase.MOVE and not move.before.choice:
            starts.setdefault(len(move.before.story), done)
    return max(starts.values(), default=None)


def retry(match: SpellMatch) -> SpellMatch | None:
    """A new match, so the lost one stays as it was counted.

    The cards lie as they did: a new shuffle would make the tracker wrong, and the log could not
    be replayed. The player has seen what is coming, so the game is assisted.
    """
    done = chapter_start(match)
    if done is None:
        return None
    again = match.up_to(done)
    again.assisted = True
    return again
