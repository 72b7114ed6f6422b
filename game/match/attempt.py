"""One position of a lesson in strategy, in progress: the player's tries, and what answers them."""

from collections import deque

from game.content import strategy
from game.content.puzzles import line
from game.content.strategy import Variation
from game.match import saga
from game.match.lesson import Lesson
from game.match.match import Match
from game.opponents.saga.levels import RANKS
from game.opponents.saga.proof.turns import after, is_same_turn
from game.saga.actions import Action, parse_action
from game.saga.engine import SAGA
from game.saga.state import State


class Attempt(Lesson):
    """At the question any turn is allowed, until the player asks to be shown the answer."""

    def __init__(self, topic: str, number: int) -> None:
        exercises = strategy.lesson(topic).exercise
        self.topic, self.number, self.exercise = topic, number, exercises[number]
        self.is_final = number == len(exercises) - 1
        state = strategy.state_of(self.exercise.position)
        match = Match(SAGA, state, saga.named([None, RANKS[0]]), seed=0)
        super().__init__(self.exercise, match, name_of(topic) if self.is_final else None)
        self.variation: Variation | None = None  # that the player's turn has led into
        self._line: deque[str] = deque()
        self._is_marked = False

    @property
    def is_searching(self) -> bool:
        """Whether the player is looking for the turn, with no mark to follow."""
        return self._is_unmarked and self.variation is None

    @property
    def _is_unmarked(self) -> bool:
        return self.step is self.exercise.question and not self._is_marked

    @property
    def awaited(self) -> tuple[str, ...]:
        return () if self._is_unmarked else super().awaited

    def witness(self, action: object) -> None:
        if not self._is_unmarked:
            super().witness(action)
        elif self.is_searching and not is_same_turn(self.match.deal, self.match.state):
            self._judge(self.match.state)

    def _judge(self, reached: State) -> None:
        """By where the turn led, since the order of a hire and a play may not matter."""
        exercise = self.exercise

        def is_played(turn: str) -> bool:
            return after(self.match.deal, line(turn)) == reached

        if is_played(",".join(exercise.question.do)):
            self.turn_page()
            return
        named = (each for each in exercise.variation if any(map(is_played, each.turns)))
        self.variation = next(named, exercise.otherwise)
        self._line = deque(self.variation.line)

    @property
    def is_answered(self) -> bool:
        """Whether a variation has been played out, and its words are due."""
        return self.variation is not None and not self._line

    def demonstrate(self) -> Action | None:
        """The variation's next action."""
        return parse_action(self._line.popleft()) if self._line else None

    def try_again(self, *, is_marked: bool = False) -> None:
        self.match.restart()
        self.variation, self._is_marked = None, is_marked

    def sum_up(self) -> None:
        """After a variation that wins, only the last step still applies."""
        self.variation, self.index = None, len(self.script.step) - 1


def name_of(topic: str) -> str:
    """As the settings remember a finished lesson."""
    return f"{SAGA.name}-{topic}"
