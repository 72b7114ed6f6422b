"""Saga's levels, and its hints and reviews, behind the interface that both games share."""

from collections.abc import Sequence

from ai.limit import Limit
from game.opponents.asking import STAND_IN_MS, Answer, Bots, Cancelled, Question, level_among
from game.opponents.saga import levels
from game.opponents.saga.advice import Advice, worth_telling
from game.opponents.saga.backends import BACKEND, PYTHON, are_weights_refused
from game.opponents.saga.levels import Level
from game.opponents.saga.methods import Minimax
from game.saga.actions import Action
from game.saga.view import View

# In Python, since a fault of the compiled search must not reach the window's process.
_STAND_IN = Level("", Minimax(turns=1), None)
REFUSED = (
    "The rivals’ data is damaged or out of date, so the strongest are missing and hints are "
    "weaker. Install the game again."
)


class SagaBots(Bots[View, Action]):
    """The answer to each of `levels.COUNSELS` is `Advice`."""

    levels = levels.LEVELS

    def think(self, view: View, level: str, limit: Limit, seed: int) -> Answer[Action]:
        return levels.think(view, level, ms=limit.ms, nodes=limit.nodes, seed=seed)

    def choices(self, view: View) -> Sequence[Action]:
        return levels.choices(view)

    def seconds(self, level: str) -> float:
        counsel = levels.COUNSELS.get(level)
        return ((counsel.ms if counsel else levels.level_named(level).turn_ms) or 0) / 1000

    def gives_action(self, level: str) -> bool:
        return level not in levels.COUNSELS

    def ponder(self, question: Question[View, Action], cancelled: Cancelled) -> Action | Advice:
        view, level = question.view, question.level
        backend = PYTHON if are_weights_refused() else BACKEND
        backend.load(view.players)  # off the clock, or a slow machine's first answer is a guess
        if counsel := levels.COUNSELS.get(level):
            return levels.advise(view, counsel, level, question.played, cancelled, backend)
        opponent = level_among(levels.levels_of(backend), level)
        return levels.consult(view, opponent, Limit(), question.seed, cancelled).action

    def trouble(self) -> str | None:
        return REFUSED if are_weights_refused() else None

    def stand_in(self, question: Question[View, Action]) -> Action | Advice:
        view, seed, limit = question.view, question.seed, Limit(ms=STAND_IN_MS)
        if self.gives_action(question.level):
            return levels.consult(view, _STAND_IN, limit, seed).action
        return levels.advise(view, limit, question.level, question.played, backend=PYTHON)

    def line(self, hint: Advice) -> tuple[Action, ...]:
        return worth_telling(hint.best.turn)
