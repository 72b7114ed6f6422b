"""A game of Saga being reviewed: read back if its review was kept, and else worked out and kept."""

from game.match import review_record
from game.match.review import Review
from game.match.saga import KIND, SagaMatch
from game.opponents.asking import Question
from game.opponents.process.worker import Thinker
from game.opponents.saga.levels import REVIEW
from game.profile import statistics
from game.profile.storage import Storage


class Reviewing:
    def __init__(self, storage: Storage, thinker: Thinker, match: SagaMatch) -> None:
        self._reviews, self._thinker, self._position = storage.reviews, thinker, match.revision
        self._game = statistics.finished(match).id
        kept = self._reviews.find(self._game)
        found = review_record.decode(kept, match, self._game) if kept else None
        self.review = found or Review(match)
        self._is_asked = False
        self._is_rough = False  # a stand-in answered, so it is better worked out again next time

    def poll(self) -> bool:
        """Call it at every frame. It says whether the review has gained a moment."""
        review, thinker = self.review, self._thinker
        advice = thinker.answer(self._position) if self._is_asked else None
        if advice:
            review.take(advice)
            self._is_asked = False
            self._is_rough |= thinker.stood_in
            if review.is_done and not self._is_rough:
                self._reviews.keep(self._game, review_record.encode(review, self._game))
        if not (self._is_asked or review.is_done):
            view, action = review.question
            thinker.ask(Question(KIND.bots, self._position, view, REVIEW, 0, (action,)))
            self._is_asked = True
        return bool(advice)

    def rest(self) -> None:
        """Stops the thinking. `poll` carries on with it."""
        self._thinker.cancel()
        self._is_asked = False
