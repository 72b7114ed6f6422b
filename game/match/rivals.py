"""Which of Saga's characters plays a level, and what they are called at the table."""

from game.content.rivals import Rival, rivals
from game.opponents.saga.levels import rank_of


def rival_of(level: str | None) -> Rival | None:
    """A human has none, and nor has a plain method."""
    rank = rank_of(level) if level else None
    return rivals()[rank - 1] if rank else None


def familiar(name: str, letters: int) -> str:
    """A name that is too long loses its epithet, and then its titles."""
    if len(name) > letters:
        name = name.partition(" the ")[0]
    while len(name) > letters and " " in name:
        name = name.partition(" ")[2]
    return name[:letters]
