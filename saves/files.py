"""Reading and writing one file, so that a failure at any point leaves the old one whole."""

import contextlib
import os
import secrets
import stat
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from saves.envelope import seal, unseal
from saves.errors import DamagedSaveError, MissingSaveError, SaveError
from saves.limits import MAX_BYTES, check_size

_DRAFT = ".two-sagas-{}.tmp"
_ABANDONED_SECONDS = 3600


def read_sealed(path: Path) -> bytes:
    with explained("read", path):
        _refuse_special(path)
        try:
            with path.open("rb") as file:
                sealed = file.read(MAX_BYTES + 1)
        except (FileNotFoundError, NotADirectoryError) as error:
            raise MissingSaveError(f"There is no file {path}.") from error
    check_size(len(sealed), path.name)
    return sealed


def read(path: Path) -> object:
    return unseal(read_sealed(path), path.name)


def write(path: Path, data: object, make_way: Callable[[], None] | None = None) -> bytes:
    """`make_way` runs once the new data is safely on disk, just before it takes the name."""
    sealed = seal(data)
    try:  # msgpack writes things that it cannot read
        check_size(len(sealed), "it")
        unseal(sealed, "it")
    except DamagedSaveError as error:
        raise SaveError(f"Could not write {path}, as it would not open again ({error})") from error
    with explained("write", path):
        _refuse_special(path)
        target = Path(os.path.realpath(path))
        draft = target.with_name(_DRAFT.format(secrets.token_hex(8)))
        try:
            with draft.open("xb") as file:
                file.write(sealed)
                file.flush()
                os.fsync(file.fileno())
            if make_way:
                make_way()
            draft.replace(target)
        finally:
            with contextlib.suppress(OSError):
                draft.unlink()
    _sync_folder(target.parent)
    return sealed


def sweep(folder: Path) -> None:
    """Removes the drafts that killed processes left. A young one may be another window's."""
    with contextlib.suppress(OSError):
        for draft in folder.glob(_DRAFT.format("*")):
            if time.time() - draft.stat().st_mtime > _ABANDONED_SECONDS:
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


def _sync_folder(folder: Path) -> None:
    """So that the rename outlasts a power cut. Not every system has this call."""
    with contextlib.suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def _refuse_special(path: Path) -> None:
    with contextlib.suppress(FileNotFoundError, NotADirectoryError):
        if not stat.S_ISREG(path.stat().st_mode):
            raise SaveError(f"{path} is a folder or a device, not a file.")
