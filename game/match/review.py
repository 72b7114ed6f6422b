"""A finished game of Saga, weighed decision by decision.

Each is judged on what its player could know, so a guess at a face-down knight is no mistake.
"""

from dataclasses import dataclass

from game.match.saga import SagaMatch, victors
from game.opponents.saga.advice import Advice
from game.saga.actions import Action
from game.saga.outlook import options
from game.saga.view import View

SMALLEST_MISTAKE = 0.05  # of the chance to win; less is within the search's own doubt


@dataclass(frozen=True)
class Moment:
    done: int  # actions before it
    view: View  # the mover's
    action: Action
    best: Advice
    played: Advice

    @property
    def seat(self) -> int:
        return self.view.turn

    @property
    def loss(self) -> float:
        return self.best.chances[self.seat] - self.played.chances[self.seat]


class Review:
    """Whoever drives it asks a search each `question`, and hands the advice to `take`."""

    def __init__(self, match: SagaMatch) -> None:
        self._match = match
        turns = [
            (done, match.engine.observe(move.before, move.before.mover), move.action)
            for done, move in enumerate(match.moves)
        ]
        self._decisions = [each for each in turns if len(options(each[1])) > 1]
        self._best: Advice | None = None
        self.moments: list[Moment] = []
        won = victors(match)
        self.result = tuple((seat in won) / len(won) for seat in range(len(match.seats)))
        self.rounds = [view.round for _, view, _ in self._decisions]  # of each decision

    @property
    def is_done(self) -> bool:
        return len(self.moments) == len(self._decisions)

    @property
    def question(self) -> tuple[View, Action | None]:
        """A view to search, and the one action to try there, if not all."""
        _, view, action = self._decisions[len(self.moments)]
        return view, action if self._best else None

    def take(self, advice: Advice) -> None:
        done, view, action = self._decisions[len(self.moments)]
        if self._best is None and advice.line[0] != action:
            self._best = advice
            return
        best, self._best = self._best or advice, None
        if advice.chances[view.turn] > best.chances[view.turn]:
            best = advice  # a closer look has shown the player to be right
        self.moments.append(Moment(done, view, action, best, advice))

    def mistakes(self, seat: int) -> list[Moment]:
        """The worst first, and at most one of each turn."""
        own = [each for each in self.moments if each.seat == seat and each.loss >= SMALLEST_MISTAKE]
        own.sort(key=lambda moment: moment.loss, reverse=True)
        worst: dict[int, Moment] = {}
        for moment in own:
            worst.setdefault(moment.view.round, moment)
        return list(worst.values())

    def play_on(self, moment: Moment) -> SagaMatch:
        """A new match, from just before that decision. Hindsight makes it an assisted one."""
        match = self._match.rewound()
        for move in self._match.moves[: moment.done]:
            match.apply(move.action)
        match.forget_future()
        match.assisted = True
        return match
