"""The coach of a teaching game of Saga."""

from game.match.coach import Blunder, Coach, Turn
from game.match.match import Match
from game.opponents.saga.advice import Advice
from game.opponents.saga.coach import wording
from game.opponents.saga.coach.counsel import is_blunder
from game.opponents.saga.coach.voice import Voice
from game.opponents.saga.levels import CHECK
from game.opponents.saga.proof.turns import is_same_turn
from game.saga.actions import Action
from game.saga.events import Conquered, Event
from game.saga.legality import legal_actions
from game.saga.state import State
from game.saga.view import View, observe

_Match = Match[State, Action, Event, View]


class SagaCoach(Coach[State, Action, Event, View]):
    level = CHECK

    def finished_turn(self, match: _Match) -> Turn[Action, View] | None:
        moves, done = match.moves, len(match.moves) - 1
        if is_same_turn(moves[done].before, match.state):
            return None
        while done and is_same_turn(moves[done - 1].before, moves[done].before):
            done -= 1
        turn, seat = moves[done:], moves[done].before.turn
        # The rest of such a turn rests on what the player did not know as it began.
        has_learnt = any(
            isinstance(step.event, Conquered) and step.event.turned_up and step.event.seat != seat
            for move in turn
            for step in move.steps
        )
        if has_learnt or all(len(legal_actions(move.before)) == 1 for move in turn):
            return None
        return Turn(done, observe(turn[0].before, seat), tuple(move.action for move in turn))

    def blunder(
        self, match: _Match, turn: Turn[Action, View], answer: Advice
    ) -> Blunder[Action, View] | None:
        seat = turn.view.turn
        if not is_blunder(answer, seat, turn.played):
            return None
        voice = Voice(tuple(each.name for each in match.seats), seat)
        words = wording.punishment(turn.view, answer, voice)
        return Blunder(turn, answer.line_of(turn.played).sequel, answer.best.turn, words, answer)
