"""A mistake of the player's own being tried again. The review's search judges the new turn."""

from functools import partial

from game.match.match import Match
from game.opponents.asking import Question
from game.opponents.process.worker import Thinker
from game.opponents.saga.advice import Actions, Advice, Line, worth_telling
from game.opponents.saga.coach.counsel import SMALLEST_MISTAKE
from game.opponents.saga.levels import REVIEW
from game.opponents.saga.proof.turns import is_same_turn
from game.profile.puzzles.progress import Mistake
from game.profile.puzzles.trial import Inquiry, Outcome, Trial
from game.profile.storage import Storage
from game.saga.actions import Action, parse_action
from game.saga.engine import SAGA
from game.saga.legality import legal_actions
from game.saga.state import State
from game.saga.view import View


class Retrying(Trial):
    """A turn that fails is answered by the next seat's."""

    def __init__(self, storage: Storage, thinker: Thinker, mistake: Mistake) -> None:
        super().__init__(storage, thinker, Match(SAGA, mistake.state, mistake.seating(), 0))
        self.mistake, self.played = mistake, parse_action(mistake.action)
        self.best: Line | None = None
        self.tried: Line | None = None  # what the search makes of this try

    @property
    def is_repeated(self) -> bool:
        return self.match.log[:1] == [self.mistake.action]

    @property
    def _turns_played(self) -> int:
        return sum(not is_same_turn(move.before, move.steps[-1].after) for move in self.moves)

    @property
    def is_stopped(self) -> bool:
        if self.outcome is Outcome.FAILED:
            return self.match.mover in (None, self.seat) or self._turns_played > 1
        return self.outcome is Outcome.SOLVED

    @property
    def awaits_player(self) -> bool:
        return super().awaits_player and not self._turns_played

    def try_again(self) -> None:
        super().try_again()
        self.tried = None

    def ask_hint(self) -> None:
        self.try_again()
        if self.best:
            self._marked = worth_telling(self.best.turn)
        else:
            self.awaits_hint = True

    def _inquiry(self) -> Inquiry | None:
        if self.best is None:
            return self._question(self.start), self._take_best
        if self.is_stopped or not self._turns_played:
            return None
        if self.outcome is Outcome.FAILED:
            return self._question(self.match.state), self._answer
        decisions = [move for move in self.moves if len(legal_actions(move.before)) > 1]
        move = self.moves[0] if self.is_repeated or not decisions else decisions[-1]
        return self._question(move.before, (move.action,)), partial(self._judge, (move.action,))

    def _question(self, state: State, played: Actions = ()) -> Question[View, Action]:
        view = SAGA.observe(state, state.turn)
        return Question(self.kind.bots, self.match.revision, view, REVIEW, 0, played)

    def _take_best(self, advice: Advice) -> None:
        self.best = advice.best
        if self.awaits_hint:
            self._marked, self.awaits_hint = worth_telling(advice.best.turn), False

    def _judge(self, played: Actions, advice: Advice) -> None:
        assert self.best
        self.tried = advice.line_of(played)
        loss = self.best.chances[self.seat] - self.tried.chances[self.seat]
        # A second look at the search's own turn may rate it lower, but it is still the best known.
        is_best = tuple(move.action for move in self.moves) == self.best.turn
        is_good = is_best or loss < SMALLEST_MISTAKE
        self.outcome = Outcome.SOLVED if is_good and not self.is_repeated else Outcome.FAILED

    def _answer(self, advice: Advice) -> None:
        self._reply.append(advice.best.turn[0])
