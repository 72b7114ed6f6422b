"""The JSON-lines engine protocol: one request in, one reply out."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, BinaryIO, TypeVar

import msgspec
from msgspec import UNSET, Meta, UnsetType

from ai.limit import Limit
from game.core.errors import GameError, cause, quoted
from game.core.rng import MAX_SEED
from game.core.spelling import escaped
from game.core.words import listed
from game.headless import catalogue
from game.match import record
from game.match.games import GAMES, kind_of
from saves.errors import SaveError

MAX_LINE = 2**20
_HINTS = {
    "sides": 'give crown, back, random, or an object such as {"red": "back"}',
    "sets": "give eagle, lion, stag, wolf or null for each seat",
    "hands": "give each seat a list of 1 to 12 knights such as r4",
    "defenders": "give each of the six colours a list of two knights such as r4",
}

T = TypeVar("T")
Fields = dict[str, Any]
Positive = Annotated[int, Meta(gt=0)]
Seed = Annotated[int, Meta(ge=0, le=MAX_SEED)]
PathText = Annotated[str, Meta(min_length=1, max_length=4096)]


class RequestError(GameError):
    """The request is malformed, or comes at the wrong time."""


class _Request(msgspec.Struct, forbid_unknown_fields=True):
    pass


class _Apply(_Request):
    action: str


class _View(_Request):
    seat: int | UnsetType = UNSET


class _Advise(_Request):
    ms: Positive | UnsetType = UNSET
    nodes: Positive | UnsetType = UNSET


class _Think(_Advise, kw_only=True):
    level: str
    seed: Seed | UnsetType = UNSET


class _Card(_Request):
    id: str


class _File(_Request):
    path: PathText


class Conversation:
    def __init__(self) -> None:
        self._current: record.AnyMatch | None = None
        self._commands = {
            "new": self._new,
            "apply": self._apply,
            "view": self._view,
            "undo": self._undo,
            "think": self._think,
            "advise": self._advise,
            "card": self._card,
            "save": self._save,
            "load": self._load,
        }

    def answer(self, line: bytes) -> Fields:
        try:
            fields = _parse(line)
            command = fields.pop("cmd", None)
            if not isinstance(command, str) or command not in self._commands:
                raise RequestError(f"The cmd must be one of: {', '.join(self._commands)}.")
            return {"ok": True} | self._commands[command](fields)
        except (GameError, SaveError) as error:
            return {"ok": False, "error": escaped(str(error))}

    @property
    def _match(self) -> record.AnyMatch:
        if self._current is None:
            raise RequestError("There is no game yet: send new or load first.")
        return self._current

    def _position(self, seat: int | None) -> Fields:
        return kind_of(self._match).position(self._match.view(seat))

    def _new(self, fields: Fields) -> Fields:
        game = fields.pop("game", None)
        if not (isinstance(game, str) and (kind := GAMES.get(game))):
            unknown = f"There is no game {quoted(game)}" if isinstance(game, str) else "Name a game"
            names = listed(list(map(repr, GAMES)), "or")
            raise RequestError(f"{unknown}: the field game must be {names}.")
        self._current = kind.new(_read(fields, kind.request))
        return self._position(self._current.mover)

    def _apply(self, fields: Fields) -> Fields:
        request, match = _read(fields, _Apply), self._match
        move = match.apply(match.engine.parse_action(request.action))
        events = [step.event for step in move.steps]
        if not match.is_over:
            events = [match.engine.witness(event, match.mover) for event in events]
        return self._position(match.mover) | {"events": msgspec.to_builtins(events)}

    def _view(self, fields: Fields) -> Fields:
        seat, match = _read(fields, _View).seat, self._match
        if seat is UNSET:
            return self._position(match.mover)
        if not 0 <= seat < len(match.seats):
            raise RequestError(f"The seat must be from 0 to {len(match.seats) - 1}.")
        return self._position(seat)

    def _undo(self, fields: Fields) -> Fields:
        _read(fields, _Request)
        self._match.undo()
        return self._position(self._match.mover)

    def _think(self, fields: Fields) -> Fields:
        request, match = _read(fields, _Think), self._match
        limit = Limit(request.ms or None, request.nodes or None)
        seed = len(match.log) if request.seed is UNSET else request.seed
        answer = kind_of(match).bots.think(match.view(match.mover), request.level, limit, seed)
        return {"action": str(answer.action), "nodes": answer.nodes}

    def _advise(self, fields: Fields) -> Fields:
        request, match = _read(fields, _Advise), self._match
        limit = Limit(request.ms or None, request.nodes or None)
        return kind_of(match).advice(match.view(match.mover), limit, len(match.log))

    def _card(self, fields: Fields) -> Fields:
        request, kind = _read(fields, _Card), kind_of(self._match)
        deck = kind.deck(self._match)
        if deck is None:
            raise RequestError(f"{kind.title} has no cards to look up: card is for Spell Saga.")
        return catalogue.entry(deck, request.id)

    def _save(self, fields: Fields) -> Fields:
        path = _read(fields, _File).path
        if path.endswith(("/", os.sep)):
            raise RequestError(f"The path {quoted(path)} names a folder, not a file.")
        record.save(self._match, Path(path))
        return {}

    def _load(self, fields: Fields) -> Fields:
        self._current = record.load(Path(_read(fields, _File).path))
        self._current.ticket = self._current.resigned = None  # a program has only the position
        return self._position(self._current.mover)


def serve(requests: BinaryIO, replies: BinaryIO) -> None:
    conversation = Conversation()
    for line in _lines(requests):
        if len(line) > MAX_LINE or line.strip():
            replies.write(msgspec.json.encode(conversation.answer(line)) + b"\n")
            replies.flush()


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Each line without its ending. One that is too long is cut, so that it takes no memory."""
    room = MAX_LINE + len(b"\r\n")
    while line := stream.readline(room):
        rest = line
        while len(rest) == room and not rest.endswith(b"\n"):
            rest = stream.readline(room)
        yield line.removesuffix(b"\n").removesuffix(b"\r")


def _parse(line: bytes) -> Fields:
    if len(line) > MAX_LINE:
        raise RequestError(f"The line is longer than {MAX_LINE:,} bytes.")
    try:
        fields = msgspec.json.decode(line.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        raise RequestError("The line is not UTF-8.") from error
    except RecursionError as error:
        raise RequestError("The line's JSON is nested too deeply.") from error
    except msgspec.DecodeError as error:
        detail = str(error).removeprefix("JSON is malformed: ").partition(" - at ")[0]
        raise RequestError(f"The line is not valid JSON: {detail}.") from error
    if not isinstance(fields, dict):
        raise RequestError("A request must be a JSON object.")
    return fields


def _read(fields: Fields, form: type[T]) -> T:
    try:
        return msgspec.convert(fields, form)
    except msgspec.ValidationError as error:
        advice = "".join(
            f"; {hint}" for field, hint in _HINTS.items() if f"$.{field}" in str(error)
        )
        raise RequestError(f"The request is wrong: {cause(error)}{advice}.") from error
