"""A puzzle being solved: the judge's replies, and what comes of it for the player."""

from datetime import date

from game.content import puzzles
from game.content.puzzles import Puzzle
from game.match import saga
from game.match.match import Seat
from game.opponents.asking import HINT, Question
from game.opponents.process.worker import Thinker
from game.opponents.saga.proof.judge import Judge, Verdict
from game.opponents.saga.proof.turns import after, is_same_turn, lead
from game.profile.puzzles.progress import Attempt
from game.profile.puzzles.rating import rating
from game.profile.puzzles.serving import daily
from game.profile.puzzles.trial import Inquiry, Outcome, SagaMove, Trial
from game.profile.storage import Storage
from game.saga.actions import Action, End
from game.saga.state import Phase


class Solving(Trial):
    """After a wrong turn the player may play on while turns remain, to see that nothing helps."""

    def __init__(self, storage: Storage, thinker: Thinker, puzzle: Puzzle, today: date) -> None:
        start = puzzles.position(puzzle)
        seats = [Seat("Rival", "minimax")] * 2  # a plain method, as no character plays here
        seats[start.turn] = Seat("Player")
        match = saga.start(puzzle.new, seats)
        for action in puzzles.line(puzzle.actions):
            match.apply(action)
        super().__init__(storage, thinker, match)
        self.puzzle = puzzle
        self.day = today if puzzle == daily(today) else None
        self.change: int | None = None  # of the rating, if it was decided here
        self._solution = puzzles.line(puzzle.solution)
        self._after_solution = after(start, self._solution)
        self._turns = 2 * puzzle.turns  # that are left to both seats, this one included

    @property
    def turns_left(self) -> int:
        """The player's own, with any that has begun."""
        return self._turns // 2

    @property
    def is_stopped(self) -> bool:
        state = self.match.state
        if state.phase is Phase.OVER:
            return True
        is_new_turn = state.turn == self.seat and not (
            state.played or state.hired or state.withdrew
        )
        if state.phase is not Phase.TURN or not is_new_turn or self.outcome is not Outcome.FAILED:
            return False
        rounds = state.max_rounds - state.round + 1
        return min(len(state.hands[self.seat]), rounds) > self.turns_left

    def act(self, action: Action) -> SagaMove:
        move = super().act(action)
        is_first_turn = self._turns == 2 * self.puzzle.turns and move.before.turn == self.seat
        self._turns -= action == End()
        state = self.match.state
        # Known at once, so that leaving before the rival's answer does not undo it.
        if is_first_turn and not is_same_turn(self.start, state) and state != self._after_solution:
            self._fail()
        if state.phase is Phase.OVER and lead(state, self.seat) > 0:
            self._succeed()
        elif state.phase is Phase.OVER or (state.phase is Phase.TURN and not self._turns):
            self._fail()
        return move

    def try_again(self) -> None:
        super().try_again()
        self._turns = 2 * self.puzzle.turns

    def ask_hint(self) -> None:
        """Marks the winning turn, from the start of this one. That is no first-try solution."""
        if self.outcome is not Outcome.OPEN:
            self.try_again()
        if self.match.mover != self.seat:
            return
        while self.can_undo():
            self.undo()
        self._count(solved=False)
        if self.match.state == self.start:
            self._marked = self._solution
        else:
            self.awaits_hint = True

    def _inquiry(self) -> Inquiry | None:
        match = self.match
        if match.is_over or (match.mover == self.seat and not self.awaits_hint):
            return None
        judge = Judge(self.seat, self._turns, is_won=match.state == self._after_solution)
        question = Question(judge, match.revision, match.view(match.mover), HINT, 0)
        return question, self._mark if self.awaits_hint else self._answer

    def _mark(self, verdict: Verdict) -> None:
        self._marked, self.awaits_hint = verdict.turn, False

    def _answer(self, verdict: Verdict) -> None:
        self._reply.extend(verdict.turn)
        if verdict.wins is False:
            self._fail()

    def _fail(self) -> None:
        self.outcome = Outcome.FAILED
        self._count(solved=False)

    def _succeed(self) -> None:
        if self.outcome is Outcome.OPEN:
            self.outcome = Outcome.SOLVED
            self._count(solved=True)
            self._storage.puzzles.change(lambda old: old.solving(self.puzzle.id, self.day))

    def _count(self, *, solved: bool) -> None:
        file, attempt = self._storage.puzzles, Attempt(self.puzzle.id, self.puzzle.rating, solved)
        if not (before := file.content).has_tried(attempt.puzzle):
            file.change(lambda old: old.trying(attempt))
            self.change = rating(file.content.attempts) - rating(before.attempts)
