"""A finished review as plain data, and back. It holds lines, and the words are made afresh."""

from typing import Annotated

import msgspec

from game.core.errors import GameError
from game.match.review import Review
from game.match.saga import SagaMatch
from game.opponents.saga.advice import Advice, Line
from game.opponents.saga.coach.guess import Guess
from game.saga import rules
from game.saga.actions import Action, parse_action
from game.saga.view import View


class _Line(msgspec.Struct, frozen=True, omit_defaults=True):
    turn: Annotated[list[str], msgspec.Meta(min_length=1)]
    sequel: list[str]
    chances: tuple[Annotated[float, msgspec.Meta(ge=0, le=1.001)], ...]  # sums of floats overshoot
    certain: bool = False
    doubtful: bool = False


class _Record(msgspec.Struct, frozen=True):
    game: str  # the id of the game that it is of
    moments: list[tuple[_Line, _Line | None]]  # each decision's best line, and the other


def encode(review: Review, game: str) -> object:
    advice = [moment.advice for moment in review.moments]
    lines = [(_plain(each.best), _plain(each.other) if each.other else None) for each in advice]
    return msgspec.to_builtins(_Record(game, lines))


def decode(data: object, match: SagaMatch, game: str) -> Review | None:
    """`None` unless it is a whole review of this game, with every line legal."""
    review = Review(match)
    try:
        record = msgspec.convert(data, _Record)
        if record.game != game or len(record.moments) != len(review.rounds):
            return None
        for best, other in record.moments:
            view, action = review.question
            review.take(_advice(view, action, best, other))
    except (msgspec.ValidationError, GameError):
        return None
    return review


def _plain(line: Line) -> _Line:
    turn, sequel = list(map(str, line.turn)), list(map(str, line.sequel))
    return _Line(turn, sequel, line.chances, line.is_certain, line.is_doubtful)


def _advice(view: View, action: Action, best: _Line, other: _Line | None) -> Advice:
    advice = Advice(_line(view, best), _line(view, other) if other else None)
    if not advice.line_of((action,)).begins((action,)):
        raise GameError("No line begins with the action that was taken.")
    return advice


def _line(view: View, stored: _Line) -> Line:
    turn, sequel = (tuple(map(parse_action, each)) for each in (stored.turn, stored.sequel))
    state = Guess(view).state
    for action in turn + sequel:
        state = rules.apply(state, action)[-1].after
    if len(stored.chances) != view.players:
        raise GameError("The chances do not match the players.")
    return Line(turn, sequel, stored.chances, stored.certain, stored.doubtful)
