"""A finished game of Saga, weighed decision by decision.

Each is judged on what its player could know, so a guess at a face-down knight is no mistake.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import accumulate

from game.core.words import capitalised
from game.match.saga import SagaMatch, victors
from game.opponents.saga.advice import Advice, Line
from game.opponents.saga.coach import wording
from game.opponents.saga.coach.counsel import GOOD_MOVE, SMALLEST_MISTAKE
from game.opponents.saga.coach.voice import Voice
from game.saga.actions import Action
from game.saga.outlook import options
from game.saga.phrases import percent
from game.saga.view import View

SMALLEST_TURN = 0.10  # of the winner's chance; a game won by smaller steps has no turning point


@dataclass(frozen=True)
class Moment:
    done: int  # actions before it
    view: View  # the mover's
    action: Action
    advice: Advice

    @property
    def seat(self) -> int:
        return self.view.turn

    @property
    def best(self) -> Line:
        return self.advice.best

    @property
    def played(self) -> Line:
        """The action, and the play expected after it. For a mistake, that is its punishment."""
        return self.advice.line_of((self.action,))

    @property
    def loss(self) -> float:
        return self.best.chances[self.seat] - self.played.chances[self.seat]

    @property
    def gain(self) -> float:
        """Over the natural alternative, if the player found the best."""
        other = self.advice.other
        if other is None or self.played is not self.best:
            return 0.0
        return self.best.chances[self.seat] - other.chances[self.seat]

    @property
    def is_mistake(self) -> bool:
        return self.loss >= SMALLEST_MISTAKE

    @property
    def is_good(self) -> bool:
        return self.gain >= GOOD_MOVE


@dataclass(frozen=True)
class TurningPoint:
    moment: Moment
    winner: int
    before: float  # the winner's chance
    after: float
    words: str


class Review:
    """Whoever drives it asks a search each `question`, and hands the advice to `take`."""

    def __init__(self, match: SagaMatch) -> None:
        self._match = match
        turns = [
            (done, match.engine.observe(move.before, move.before.mover), move.action)
            for done, move in enumerate(match.moves)
        ]
        self._decisions = [each for each in turns if len(options(each[1])) > 1]
        self.moments: list[Moment] = []
        won = victors(match)
        self.result = tuple((seat in won) / len(won) for seat in range(len(match.seats)))
        self.rounds = [view.round for _, view, _ in self._decisions]  # of each decision
        player = match.humans[0] if len(match.humans) == 1 else None
        self._voice = Voice(tuple(seat.name for seat in match.seats), player)
        self._comments: dict[int, str] = {}  # a screen asks at every frame

    @property
    def is_done(self) -> bool:
        return len(self.moments) == len(self._decisions)

    @property
    def question(self) -> tuple[View, Action]:
        """A view to search, and the action that was taken there."""
        return self._decisions[len(self.moments)][1:]

    def take(self, advice: Advice) -> None:
        self.moments.append(Moment(*self._decisions[len(self.moments)], advice))

    def mistakes(self, seat: int) -> list[Moment]:
        """The worst first, and at most one of each turn."""
        own = (each for each in self.moments if each.seat == seat and each.is_mistake)
        return _one_a_turn(own, lambda moment: moment.loss)

    def best_moves(self, seat: int) -> list[Moment]:
        """The best first, at most one of each turn, and none of a turn with a mistake."""
        spoilt = {each.view.round for each in self.mistakes(seat)}
        own = (each for each in self.moments if each.seat == seat and each.view.round not in spoilt)
        return _one_a_turn((each for each in own if each.is_good), lambda moment: moment.gain)

    def comment(self, moment: Moment) -> str:
        """A sentence or two. Only a lone human is called "you"."""
        if moment.done not in self._comments:
            say = wording.punishment if moment.is_mistake else wording.reason
            is_notable = moment.is_mistake or moment.is_good
            words = say(moment.view, moment.advice, self._voice) if is_notable else None
            self._comments[moment.done] = words or "No move was clearly better."
        return self._comments[moment.done]

    @property
    def turning_point(self) -> TurningPoint | None:
        """The decision that most raised the level below which the winner never fell again."""
        if not (self.is_done and self.moments and 1 in self.result):
            return None
        winner = self.result.index(1)
        chances = [each.best.chances[winner] for each in self.moments]
        chances.append(self.moments[-1].played.chances[winner])  # a resignation is no move's doing
        floors = list(accumulate(reversed(chances), min))[::-1]
        at = max(range(len(self.moments)), key=lambda each: floors[each + 1] - floors[each])
        if floors[at + 1] - floors[at] < SMALLEST_TURN:
            return None
        before, after, moment = chances[at], chances[at + 1], self.moments[at]
        whose = capitalised(self._voice.whose(winner))
        rise = f"from {percent(before)} to {percent(after, after == 1)}"
        words = f"{whose} chance to win rose {rise} in round {moment.view.round}."
        return TurningPoint(moment, winner, before, after, words)

    def play_on(self, moment: Moment) -> SagaMatch:
        """A new match, from just before that decision. Hindsight makes it an assisted one."""
        match = self._match.rewound()
        for move in self._match.moves[: moment.done]:
            match.apply(move.action)
        match.forget_future()
        match.assisted = True
        return match


def _one_a_turn(moments: Iterable[Moment], size: Callable[[Moment], float]) -> list[Moment]:
    greatest: dict[int, Moment] = {}
    for moment in sorted(moments, key=size, reverse=True):
        greatest.setdefault(moment.view.round, moment)
    return list(greatest.values())
