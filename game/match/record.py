"""A match as the plain data of a save, and back."""

import time
from pathlib import Path
from typing import Annotated, Any

import msgspec

from game.content.decks.checks import problems
from game.core.engine import Engine
from game.core.errors import ImpossibleStateError, cause, quoted
from game.match.match import Match, Seat
from game.opponents.levels import LEVELS
from game.saga.engine import SAGA
from game.spellsaga.deck import Deck
from game.spellsaga.engine import SpellSaga
from saves import files
from saves.errors import DamagedSaveError

AnyMatch = Match[Any, Any, Any, Any]


class Record(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    game: str
    saved_at: int  # Unix time
    seats: tuple[Seat, ...]
    seed: Annotated[int, msgspec.Meta(ge=0)]
    deal: Any
    start: Any  # `None` when the log begins at the deal
    snapshot: Any
    log: list[str]
    assisted: bool
    deck: Deck | None = None  # Spell Saga's cards, so that the save outlives their files


def encode(match: AnyMatch) -> object:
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
        deck=match.engine.deck if isinstance(match.engine, SpellSaga) else None,
    )
    return msgspec.to_builtins(record)


def decode(data: object, name: str) -> AnyMatch:
    """Checks the snapshot, and replays nothing. `name` is what errors call the file."""
    try:
        return _resume(msgspec.convert(data, Record))
    except msgspec.ValidationError as error:
        raise DamagedSaveError(f"{name} is not a saved game: {cause(error)}.") from error
    except RecursionError as error:
        raise DamagedSaveError(f"{name} is damaged: it is nested too deeply.") from error
    except ImpossibleStateError as error:
        raise DamagedSaveError(f"{name} is damaged: {error}.") from error


def save(match: AnyMatch, path: Path) -> None:
    files.write(path, encode(match))


def load(path: Path) -> AnyMatch:
    return decode(files.read(path), path.name)


def _engine(record: Record) -> Engine[Any, Any, Any, Any]:
    if record.game not in (SAGA.name, SpellSaga.name):
        raise ImpossibleStateError(f"it holds an unknown game, {quoted(record.game)}")
    if (record.deck is None) != (record.game == SAGA.name):
        raise ImpossibleStateError("its cards do not match its game")
    if record.deck is None:
        return SAGA
    if found := problems(record.deck):
        raise ImpossibleStateError(f"its deck is wrong ({found[0].clause})")
    return SpellSaga(record.deck)


def _resume(record: Record) -> AnyMatch:
    engine = _engine(record)
    match = Match(engine, engine.restore(record.deal), record.seats, record.seed)
    if record.start is not None:
        match.start = engine.restore(record.start)
    match.state = engine.restore(record.snapshot)
    match.log, match.assisted = record.log, record.assisted
    if set(map(engine.seats, (match.deal, match.start, match.state))) != {len(match.seats)}:
        raise ImpossibleStateError("its seats do not match its players")
    for seat in match.seats:
        if not (seat.is_human or seat.level in LEVELS):
            raise ImpossibleStateError("a seat has an unknown level")
        if not seat.name.isprintable():
            raise ImpossibleStateError("a seat's name is not text")
    return match
