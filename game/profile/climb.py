"""A player's way up one game's ladder: their rating, and the rated games that they start."""

import secrets

from game.match.kind import AnyKind
from game.match.record import AnyMatch
from game.profile.rating import Rating, rate
from game.profile.statistics import Finished
from game.profile.storage import Storage


class Climb:
    def __init__(self, storage: Storage, kind: AnyKind) -> None:
        assert kind.ladder
        self._storage, self._game, self._ladder = storage, kind.name, kind.ladder

    @property
    def rating(self) -> Rating:
        return rate(self._ladder, self._storage.statistics.content.of(self._game))

    @property
    def stakes(self) -> list[Finished]:
        """The rated games that are under way, each as the loss that giving it up would be."""
        return [each for each in self._storage.statistics.content.stakes if each.game == self._game]

    def begin(self, rank: int | None = None) -> AnyMatch:
        """Against the nearest rank, unless told. It resigns any rated game that is under way."""
        for stake in self.stakes:
            self._give_up(stake)
        rating = self.rating
        match = self._ladder.duel(rank or rating.next_rank, moves_first=rating.moves_first)
        match.ticket = secrets.token_hex(8)
        return match

    def practise(self, rank: int | None = None) -> AnyMatch:
        """A teaching game, dealt as a rated one would be. A rated game that is under way waits."""
        rating = self.rating
        match = self._ladder.duel(rank or rating.next_rank, moves_first=rating.moves_first)
        match.teach()
        return match

    def _give_up(self, stake: Finished) -> None:
        match = self._storage.unfinished(self._game).content
        if match and match.ticket == stake.ticket:
            match.resign(match.humans[0])
            self._storage.conclude(match)
        else:  # put aside or deleted, which is no way out of a loss
            self._storage.statistics.change(lambda old: old.forfeiting(stake))
