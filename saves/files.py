"""Reading and writing one file, so that a failure at any point leaves the old one whole."""

import contextlib
import os
import secrets
from collections.abc import Callable, Iterator
from pathlib import Path

from saves.envelope import seal, unseal
from saves.errors import DamagedSaveError, MissingSaveError, SaveError

MAX_BYTES = 16 * 2**20


def read(path: Path) -> object:
    with explained("read", path):
        if not path.exists():
            raise MissingSaveError(f"There is no file {path}.")
        _refuse_special(path)
        with path.open("rb") as file:
            sealed = file.read(MAX_BYTES + 1)
    if len(sealed) > MAX_BYTES:
        raise DamagedSaveError(f"{path.name} is too large to be a Two Sagas file.")
    return unseal(sealed, path.name)


def write(path: Path, data: object, make_way: Callable[[], None] | None = None) -> None:
    """`make_way` runs once the new data is safely on disk, just before it takes the name."""
    with explained("write", path):
        _refuse_special(path)
        target = Path(os.path.realpath(path))
        draft = target.with_name(f".{secrets.token_hex(8)}.tmp")
        try:
            with draft.open("xb") as file:
                file.write(seal(data))
                file.flush()
                os.fsync(file.fileno())
            if make_way:
                make_way()
            draft.replace(target)
        finally:
            with contextlib.suppress(OSError):
                draft.unlink()


@contextlib.contextmanager
def explained(verb: str, path: Path) -> Iterator[None]:
    """Turns the system's refusal into a `SaveError`."""
    try:
        yield
    except OSError as error:
        raise SaveError(f"Could not {verb} {path}: {error.strerror or error}.") from error
    except ValueError as error:
        raise SaveError(f"Could not {verb} {str(path)!r}: it is not a valid file name.") from error


def _refuse_special(path: Path) -> None:
    if path.exists() and not path.is_file():
        raise SaveError(f"{path} is a folder or a device, not a file.")
