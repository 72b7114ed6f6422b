"""A match as the plain data of a save, and back."""

import time
from pathlib import Path
from typing import Annotated, Any

import msgspec

from game.core.errors import ImpossibleStateError, cause, quoted
from game.match.match import Match, Seat
from game.match.saga import SagaMatch
from game.opponents.levels import LEVELS
from game.saga.engine import SAGA
from saves import files
from saves.errors import DamagedSaveError


class Record(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    game: str
    saved_at: int  # Unix time
    seats: tuple[Seat, ...]
    seed: Annotated[int, msgspec.Meta(ge=0)]
    deal: Any
    start: Any  # `None` when the log begins at the deal
    snapshot: Any
    log: list[str]
    assisted: bool


def encode(match: SagaMatch) -> object:
    record = Record(
        game=match.engine.name,
        saved_at=int(time.time()),
        seats=match.seats,
        seed=match.seed,
        deal=match.deal,
        start=None if match.start == match.deal else match.start,
        snapshot=match.state,
        log=match.log,
        assisted=match.assisted,
    )
    return msgspec.to_builtins(record)


def decode(data: object, name: str) -> SagaMatch:
    """Checks the snapshot, and replays nothing. `name` is what errors call the file."""
    try:
        return _resume(msgspec.convert(data, Record))
    except msgspec.ValidationError as error:
        raise DamagedSaveError(f"{name} is not a saved game: {cause(error)}.") from error
    except ImpossibleStateError as error:
        raise DamagedSaveError(f"{name} is damaged: {error}.") from error


def save(match: SagaMatch, path: Path) -> None:
    files.write(path, encode(match))


def load(path: Path) -> SagaMatch:
    return decode(files.read(path), path.name)


def _resume(record: Record) -> SagaMatch:
    if record.game != SAGA.name:
        raise ImpossibleStateError(f"it holds an unknown game, {quoted(record.game)}")
    match = Match(SAGA, SAGA.restore(record.deal), record.seats, record.seed)
    if record.start is not None:
        match.start = SAGA.restore(record.start)
    match.state = SAGA.restore(record.snapshot)
    match.log, match.assisted = record.log, record.assisted
    if {SAGA.seats(each) for each in (match.deal, match.start, match.state)} != {len(match.seats)}:
        raise ImpossibleStateError("its seats do not match its players")
    for seat in match.seats:
        if not (seat.is_human or seat.level in LEVELS):
            raise ImpossibleStateError("a seat has an unknown level")
        if not seat.name.isprintable():
            raise ImpossibleStateError("a seat's name is not text")
    return match
