"""Reading and writing one file, so that a failure at any point leaves the old one whole."""

import contextlib
import itertools
import os
import secrets
import stat
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from saves.envelope import seal, unseal
from saves.errors import DamagedSaveError, MissingSaveError, SaveError, UnavailableSaveError
from saves.limits import MAX_BYTES, check_size
from saves.sharing import retried
from saves.timeout import within

_DRAFT = ".two-sagas-{}.tmp"
_ABANDONED_SECONDS = 3600


def read_sealed(path: Path, timeout: float | None = None) -> bytes:
    if timeout is not None:
        return within(timeout, read_sealed, path)
    with explained("read", path, UnavailableSaveError):
        _refuse_special(path)
        try:
            sealed = retried(partial(_bytes_of, path))
        except (FileNotFoundError, NotADirectoryError) as error:
            raise MissingSaveError(f"There is no file {path}.") from error
    check_size(len(sealed), path.name)
    return sealed


def read(path: Path, timeout: float | None = None) -> object:
    return unseal(read_sealed(path, timeout), path.name)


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
            with retried(lambda: draft.open("xb")) as file:
                file.write(sealed)
                file.flush()
                _sync(file.fileno())
            if make_way:
                make_way()
            move(draft, target)
        except BaseException:
            with contextlib.suppress(OSError):
                remove(draft)
            raise
    _sync_folder(target.parent)
    return sealed


def move(path: Path, target: Path, *, missing_ok: bool = False) -> None:
    try:
        retried(lambda: path.replace(target))
    except FileNotFoundError:
        if not missing_ok:
            raise


def remove(path: Path) -> None:
    retried(lambda: path.unlink(missing_ok=True))


def make_folder(folder: Path) -> None:
    with explained("create", folder):
        folder.mkdir(parents=True, exist_ok=True)


def names(folder: Path) -> list[str]:
    with explained("read", folder, UnavailableSaveError):
        try:
            return [path.name for path in folder.iterdir()]
        except (FileNotFoundError, NotADirectoryError):
            return []


def unused(path: Path, label: str) -> Path:
    """The first free name of the form `stem-label-1.suffix` beside the file."""
    taken = names(path.parent)  # `exists` may answer no for a file that it cannot reach
    paths = (path.with_stem(f"{path.stem}-{label}-{number}") for number in itertools.count(1))
    return next(each for each in paths if each.name not in taken)


def sweep(folder: Path) -> None:
    """Removes the drafts that killed processes left. A young one may be another window's."""
    with contextlib.suppress(OSError):
        for draft in folder.glob(_DRAFT.format("*")):
            if time.time() - draft.stat().st_mtime > _ABANDONED_SECONDS:
                draft.unlink()


@contextlib.contextmanager
def explained(verb: str, path: Path, kind: type[SaveError] = SaveError) -> Iterator[None]:
    """Turns the system's refusal into a `SaveError`."""
    try:
        yield
    except OSError as error:
        raise kind(f"Could not {verb} {path}: {error.strerror or error}.") from error
    except ValueError as error:
        raise SaveError(f"Could not {verb} {str(path)!r}: it is not a valid file name.") from error


def _bytes_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)


def _sync(handle: int) -> None:
    if sys.platform == "darwin":  # whose `fsync` stops at the drive's cache
        import fcntl

        with contextlib.suppress(OSError):  # not every file system has it
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)
            return
    os.fsync(handle)


def _sync_folder(folder: Path) -> None:
    """So that the rename outlasts a power cut. Not every system has this call."""
    with contextlib.suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            _sync(handle)
        finally:
            os.close(handle)


def _refuse_special(path: Path) -> None:
    with contextlib.suppress(FileNotFoundError, NotADirectoryError):
        if not stat.S_ISREG(retried(path.stat).st_mode):
            raise SaveError(f"{path} is a folder or a device, not a file.")
