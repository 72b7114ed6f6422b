"""Sees that a match in play is rated only for as long as it is fair."""

from game.match.games import kind_of
from game.match.record import AnyMatch
from game.profile import statistics
from game.profile.shared_file import SharedFile
from game.profile.statistics import Statistics

_COUNTED = "This game has been counted or made unrated already, so this copy is unrated."
_OVERTAKEN = "You have played this game further than this save, so this copy is unrated."
_TOO_STRONG = "This install cannot play that rival at full strength, so the game is unrated."
_STOOD_IN = "Your rival could not think, and a stand-in moved. The game is now unrated."


class Referee:
    def __init__(self, results: SharedFile[Statistics], match: AnyMatch) -> None:
        self._results, self._match, self._kind = results, match, kind_of(match)
        self._news: str | None = None
        if self.is_rated:
            self._admit()

    @property
    def is_rated(self) -> bool:
        """Whether the rating still hangs on it."""
        return self._match.ticket is not None and not self._match.is_over

    def take_news(self) -> str | None:
        """Why the game is no longer rated, once, if that was not the player's choice."""
        news, self._news = self._news, None
        return news

    def unrate(self) -> None:
        """Every saved copy of it too. A result that has been counted stands."""
        if self.is_rated and (ticket := self._match.ticket):
            self._results.change(lambda old: old.voiding(ticket))
        self._match.ticket = None

    def note_stand_in(self) -> None:
        """Call it before the stand-in's move is made."""
        if self.is_rated:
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
