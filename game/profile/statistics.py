"""The results of the games that the player has finished."""

import hashlib
import time
from collections import defaultdict
from collections.abc import Iterable
from typing import Annotated, NamedTuple, Self

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.core.errors import cause
from game.match.games import GAMES, kind_of
from game.match.record import AnyMatch, Id, Moment
from saves.errors import DamagedSaveError

_Words = Annotated[str, Meta(pattern=r"^[^\x00-\x1f]{0,80}\Z")]


class Finished(Struct, frozen=True, omit_defaults=True):
    id: Id  # also the name of its replay's file
    game: _Words
    ended_at: Moment
    deck: _Words  # this and the rest are as in `Summary`
    level: _Words
    won: bool
    assisted: bool
    length: Annotated[int, Meta(ge=0)]
    tied: bool = False
    resigned: bool = False
    rated: bool | None = None  # `None` if it was stored by a release that had no rating
    ticket: Id | None = None  # a rated game's
    moved_first: bool = False  # the player did, in a rated game


class Tally(NamedTuple):
    deck: str
    level: str
    played: int
    won: int  # without assistance
    assisted: int  # games, won or lost
    shortest: int | None  # of the wins without assistance

    @property
    def win_rate(self) -> float | None:
        """An assisted game counts neither for it nor against it."""
        counted = self.played - self.assisted
        return self.won / counted if counted else None


class Statistics(Struct, frozen=True, omit_defaults=True):
    games: tuple[Finished, ...] = ()  # the oldest first
    stakes: tuple[Finished, ...] = ()  # each rated game under way, as the loss of giving it up
    voided: tuple[Id, ...] = ()  # the tickets of the games that were made unrated

    def of(self, game: str) -> tuple[Finished, ...]:
        return tuple(each for each in self.games if each.game == game)

    def including(self, game: Finished) -> Self:
        """The same game, undone and redone, counts once. So does a ticket, however it ends."""
        if any(each.id == game.id for each in self.games):
            return self.voiding(game.ticket) if game.ticket else self
        if game.ticket and self.is_spent(game.ticket):
            game = replace(game, assisted=True, rated=False, ticket=None)
        return replace(self, games=(*self.games, game), stakes=self._stakes_but(game.ticket))

    def is_spent(self, ticket: str | None) -> bool:
        return ticket in self.voided or any(each.ticket == ticket for each in self.games)

    def stake(self, ticket: str | None) -> Finished | None:
        return next((each for each in self.stakes if each.ticket == ticket), None)

    def staking(self, loss: Finished) -> Self:
        if self.is_spent(loss.ticket):
            return self
        return replace(self, stakes=(*self._stakes_but(loss.ticket), loss))

    def forfeiting(self, loss: Finished) -> Self:
        """Unless another running copy has finished that game meanwhile."""
        return self if self.is_spent(loss.ticket) else self.including(loss)

    def voiding(self, ticket: str) -> Self:
        if self.is_spent(ticket):
            return self
        return replace(self, stakes=self._stakes_but(ticket), voided=(*self.voided, ticket))

    def _stakes_but(self, ticket: str | None) -> tuple[Finished, ...]:
        return tuple(each for each in self.stakes if each.ticket != ticket)

    def tallies(self, game: str) -> list[Tally]:
        """A rank has one, under whichever of its names it was played."""
        ladder = GAMES[game].ladder
        groups: defaultdict[tuple[str, str], list[Finished]] = defaultdict(list)
        for each in self.of(game):
            rank = ladder.rank(each.level) if ladder else None
            groups[each.deck, ladder.level(rank) if ladder and rank else each.level].append(each)
        return [tally(*key, games) for key, games in groups.items()]


def tally(deck: str, level: str, games: Iterable[Finished]) -> Tally:
    played = list(games)
    clean = [each.length for each in played if each.won and not each.assisted]
    helped = sum(each.assisted for each in played)
    return Tally(deck, level, len(played), len(clean), helped, min(clean, default=None))


def finished(match: AnyMatch) -> Finished:
    story = msgspec.json.encode([match.deal, match.seats, match.log, match.state])
    kind = kind_of(match)
    summary = kind.summary(match)
    return Finished(
        id=hashlib.sha256(story).hexdigest()[:16],
        game=kind.name,
        ended_at=int(time.time()),
        assisted=match.assisted,
        resigned=match.resigned is not None,
        rated=match.ticket is not None,
        ticket=match.ticket,
        moved_first=match.ticket is not None and match.seats[0].is_human,
        **summary._asdict(),
    )


def given_up(match: AnyMatch) -> Finished:
    """What a rated game under way would come to, if the player resigned now."""
    assert match.ticket
    return replace(finished(match), id=match.ticket, won=False, tied=False, resigned=True)


def decode(data: object, name: str) -> Statistics:
    try:
        return msgspec.convert(data, Statistics)
    except msgspec.ValidationError as error:
        raise DamagedSaveError(f"{name} is damaged: {cause(error)}.") from error
