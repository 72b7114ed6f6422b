"""Sees that a match in play is rated only for as long as it is fair."""

from collections.abc import Sequence
from typing import Any

from ai.limit import Limit
from game.match.games import kind_of
from game.match.record import AnyMatch
from game.opponents.asking import Answer, Bots, Cancelled, Question
from game.profile import statistics
from game.profile.shared_file import SharedFile
from game.profile.statistics import Statistics

_COUNTED = "This game has been counted or made unrated already, so this copy is unrated."
_OVERTAKEN = "You have played this game further than this save, so this copy is unrated."
_TOO_STRONG = "This install cannot play that rival at full strength, so the game is unrated."
_STOOD_IN = "Your rival could not think, and a stand-in moved. The game is now unrated."


class _WatchedBots(Bots[Any, Any]):
    """A game's bots, which note when the stand-in has answered for them."""

    def __init__(self, bots: Bots[Any, Any]) -> None:
        self._bots, self.has_stood_in = bots, False

    def stand_in(self, question: Question[Any, Any]) -> object:
        self.has_stood_in = True
        return self._bots.stand_in(question)

    def think(self, view: object, level: str, limit: Limit, seed: int) -> Answer[Any]:
        return self._bots.think(view, level, limit, seed)

    def choices(self, view: object) -> Sequence[Any]:
        return self._bots.choices(view)

    def seconds(self, level: str) -> float:
        return self._bots.seconds(level)

    def ponder(self, question: Question[Any, Any], cancelled: Cancelled) -> object:
        return self._bots.ponder(question, cancelled)

    def line(self, hint: object) -> tuple[Any, ...]:
        return self._bots.line(hint)


class Referee:
    def __init__(self, results: SharedFile[Statistics], match: AnyMatch) -> None:
        self._results, self._match, self._kind = results, match, kind_of(match)
        self._watched = _WatchedBots(self._kind.bots)
        self._news: str | None = None
        if self.is_rated:
            self._admit()

    @property
    def is_rated(self) -> bool:
        """Whether the rating still hangs on it."""
        return self._match.ticket is not None and not self._match.is_over

    @property
    def bots(self) -> Bots[Any, Any]:
        """Those to ask for the rival's move."""
        return self._watched if self.is_rated else self._kind.bots

    def take_news(self) -> str | None:
        """Why the game is no longer rated, once, if that was not the player's choice."""
        news, self._news = self._news, None
        return news

    def unrate(self) -> None:
        """Every saved copy of it too. A result that has been counted stands."""
        if self.is_rated and (ticket := self._match.ticket):
            self._results.change(lambda old: old.voiding(ticket))
        self._match.ticket = None

    def check_rival(self) -> None:
        """Call it before a move is made."""
        if self.is_rated and self._watched.has_stood_in:
            self.unrate()
            self._news = _STOOD_IN

    def follow(self, *, by_human: bool) -> None:
        """Call it after a move. From the player's first, the statistics know how far it has got."""
        if not self.is_rated:
            return
        stake = self._results.content.stake(self._match.ticket)
        if self._kind.summary(self._match).length > stake.length if stake else by_human:
            loss = statistics.given_up(self._match)
            self._results.change(lambda old: old.staking(loss))

    def _admit(self) -> None:
        match, ladder, results = self._match, self._kind.ladder, self._results.reread()
        summary, stake = self._kind.summary(match), results.stake(match.ticket)
        rank = ladder.rank(summary.level) if ladder else None
        is_spent = results.is_spent(match.ticket)
        if is_spent or (stake and summary.length < stake.length):
            match.ticket, match.assisted = None, True  # by hindsight
            self._news = _COUNTED if is_spent else _OVERTAKEN
        elif not (ladder and rank and rank <= ladder.highest):
            self.unrate()
            self._news = _TOO_STRONG
