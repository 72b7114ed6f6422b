"""The results of the games that the player has finished."""

import hashlib
import time
from collections import defaultdict
from collections.abc import Iterable
from typing import Annotated, NamedTuple, Self

import msgspec
from msgspec import Meta, Struct

from game.core.errors import cause
from game.match.games import kind_of
from game.match.record import AnyMatch, Moment
from saves.errors import DamagedSaveError

_Words = Annotated[str, Meta(pattern=r"^[^\x00-\x1f]{0,80}\Z")]


class Finished(Struct, frozen=True):
    id: Annotated[str, Meta(pattern=r"^[0-9a-f]{16}\Z")]  # also the name of its replay's file
    game: _Words
    ended_at: Moment
    deck: _Words  # this and the rest are as in `Summary`
    level: _Words
    won: bool
    assisted: bool
    length: Annotated[int, Meta(ge=0)]


class Tally(NamedTuple):
    deck: str
    level: str
    played: int
    won: int  # without assistance
    assisted: int  # wins
    shortest: int | None  # of the wins without assistance

    @property
    def win_rate(self) -> float | None:
        """An assisted win counts neither for it nor against it."""
        counted = self.played - self.assisted
        return self.won / counted if counted else None


class Statistics(Struct, frozen=True):
    games: tuple[Finished, ...] = ()  # the oldest first

    def including(self, game: Finished) -> Self:
        """The same game, undone and redone, counts once."""
        is_known = any(each.id == game.id for each in self.games)
        return self if is_known else type(self)((*self.games, game))

    def tallies(self, game: str) -> list[Tally]:
        groups: defaultdict[tuple[str, str], list[Finished]] = defaultdict(list)
        for each in self.games:
            if each.game == game:
                groups[each.deck, each.level].append(each)
        return [tally(*key, games) for key, games in groups.items()]


def tally(deck: str, level: str, games: Iterable[Finished]) -> Tally:
    played = list(games)
    clean = [each.length for each in played if each.won and not each.assisted]
    helped = sum(each.won and each.assisted for each in played)
    return Tally(deck, level, len(played), len(clean), helped, min(clean, default=None))


def finished(match: AnyMatch) -> Finished:
    story = msgspec.json.encode([match.deal, match.seats, match.log, match.state])
    name, kind = hashlib.sha256(story).hexdigest()[:16], kind_of(match)
    deck, level, won, length = kind.summary(match)
    return Finished(name, kind.name, int(time.time()), deck, level, won, match.assisted, length)


def decode(data: object, name: str) -> Statistics:
    try:
        return msgspec.convert(data, Statistics)
    except msgspec.ValidationError as error:
        raise DamagedSaveError(f"{name} is damaged: {cause(error)}.") from error
