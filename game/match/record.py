"""A match as the plain data of a save, and back."""

import os
import re
import sys
import time
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec.structs import replace

from game.core.errors import ImpossibleStateError, cause, quoted
from game.core.spelling import is_printable
from game.match.games import GAMES, kind_of
from game.match.match import Match, Seat
from game.spellsaga.cards.deck import Deck
from saves import files
from saves.envelope import unwrap
from saves.errors import DamagedSaveError, SaveError
from saves.migrations import VERSION

AnyMatch = Match[Any, Any, Any, Any]

MAX_SAVE_NAME = 40
_LATEST = 32_000_000_000  # about the year 3000, past which Windows cannot show a date
RECEIPT = r"^[0-9]{19}-[0-9a-f]{16}\Z"  # when a game ended, in nanoseconds, and its id

Moment = Annotated[int, msgspec.Meta(ge=0, le=_LATEST)]  # Unix time
Id = Annotated[str, msgspec.Meta(pattern=r"^[0-9a-f]{16}\Z")]

T = TypeVar("T")


class Label(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, msgspec.Meta(max_length=MAX_SAVE_NAME)]  # empty until the player names it
    progress: Annotated[str, msgspec.Meta(max_length=400)]
    finished: bool


class Heading(msgspec.Struct, frozen=True):
    """What the list of saves shows. It is read without checking the game below it."""

    game: str
    saved_at: Moment
    label: Label
    assisted: bool


class Record(Heading, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    seats: tuple[Seat, ...]
    seed: Annotated[int, msgspec.Meta(ge=0)]
    deal: Any
    start: Any  # `None` when the log begins at the deal
    snapshot: Any
    log: list[str]
    deck: Deck | None = None  # Spell Saga's cards, so that the save outlives their files
    receipt: str | None = None  # on an autosave whose finished game may not be counted yet
    ticket: Id | None = None
    resigned: int | None = None
    teaching: bool = False


def encode(match: AnyMatch, name: str = "") -> object:
    kind = kind_of(match)
    record = Record(
        game=kind.name,
        saved_at=int(time.time()),
        label=Label(name, kind.progress(match), match.is_over),
        seats=match.seats,
        seed=match.seed,
        deal=match.deal,
        start=None if match.start == match.deal else match.start,
        snapshot=match.state,
        log=match.log,
        assisted=match.assisted,
        deck=kind.deck(match),
        ticket=match.ticket,
        resigned=match.resigned if match.is_over else None,  # a replay may not be there yet
        teaching=match.is_teaching,
    )
    return _plain(record)


def decode(data: object, name: str) -> AnyMatch:
    """Checks the snapshot, and replays nothing. `name` is what errors call the file."""
    try:
        return _resume(_convert(data, Record, name))
    except msgspec.ValidationError as error:
        raise _not_a_game(name, error) from error
    except ImpossibleStateError as error:
        raise DamagedSaveError(f"{name} is damaged: {error}.") from error


def heading(data: object, name: str) -> Heading:
    return _readable(_convert(data, Heading, name))


def skimmed(path: Path) -> Heading | None:
    """The heading of a sound file in today's format, without unpacking the game below it."""
    try:
        version, body = unwrap(files.read_sealed(path), path.name)
        return _readable(msgspec.msgpack.decode(body, type=Heading)) if version == VERSION else None
    except (SaveError, msgspec.DecodeError, ValueError, RecursionError):
        return None


def with_receipt(data: Any, receipt: str) -> object:  # noqa: ANN401
    return data | {"receipt": receipt}


def without_receipt(data: object) -> tuple[str | None, object]:
    """The receipt, if there is one, and the rest."""
    match data:
        case {"receipt": str(receipt), **rest} if re.match(RECEIPT, receipt):
            return receipt, rest
    return None, data


def _readable(found: Heading) -> Heading:
    label = Label(_legible(found.label.name), _legible(found.label.progress), found.label.finished)
    return replace(found, label=label)


def checked(data: object, name: str) -> Record:
    """The record itself, if it is of a game that could be played on."""
    decode(data, name)
    return _convert(data, Record, name)


def renamed(record: Record, name: str) -> object:
    return _plain(replace(record, label=replace(record.label, name=name)))


def save(match: AnyMatch, path: Path) -> None:
    files.write(path, encode(match))


def load(path: Path, timeout: float | None = None) -> AnyMatch:
    return decode(files.read(path, timeout), path.name)


def _legible(words: str) -> str:
    return "".join(letter if is_printable(letter) else " " for letter in words)


def _plain(record: Record) -> object:
    data = msgspec.to_builtins(record)
    if record.deck and not record.deck.origin.isprintable():
        # A folder's name need not be UTF-8, and msgpack's strings must.
        data["deck"]["origin"] = os.fsencode(record.deck.origin)
    return data


def _convert(data: object, form: type[T], name: str) -> T:
    match data:
        case {"deck": {"origin": bytes(origin), **deck}, **rest}:
            folder = origin.decode(sys.getfilesystemencoding(), "surrogateescape")
            data = {**rest, "deck": {**deck, "origin": folder}}
    try:
        return msgspec.convert(data, form)
    except msgspec.ValidationError as error:
        raise _not_a_game(name, error) from error


def _not_a_game(name: str, error: msgspec.ValidationError) -> DamagedSaveError:
    return DamagedSaveError(f"{name} is not a saved game: {cause(error)}.")


def _resume(record: Record) -> AnyMatch:
    if not (kind := GAMES.get(record.game)):
        raise ImpossibleStateError(f"it holds an unknown game, {quoted(record.game)}")
    engine = kind.engine(record.deck)
    match = Match(engine, engine.restore(record.deal), record.seats, record.seed)
    if record.start is not None:
        match.start = engine.restore(record.start)
    match.state = engine.restore(record.snapshot)
    match.log, match.assisted = record.log, record.assisted
    if set(map(engine.seats, (match.deal, match.start, match.state))) != {len(match.seats)}:
        raise ImpossibleStateError("its seats do not match its players")
    for seat in match.seats:
        if not (seat.is_human or seat.level in kind.bots.levels):
            raise ImpossibleStateError("a seat has an unknown level")
        if not is_printable(seat.name):
            raise ImpossibleStateError("a seat's name is not text")
    if record.ticket and not (kind.ladder and (len(match.seats), len(match.humans)) == (2, 1)):
        raise ImpossibleStateError("it is rated, but is not between one player and one rival")
    if record.resigned is not None and not (
        kind.ladder and match.humans == [record.resigned] and not match.is_over
    ):
        raise ImpossibleStateError("it was resigned by a seat that could not resign")
    if record.teaching:
        if not kind.coach:
            raise ImpossibleStateError("it is a teaching game, but its game has no coach")
        match.teach()
    match.ticket, match.resigned = record.ticket, record.resigned
    return match
