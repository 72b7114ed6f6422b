"""Unpacks msgpack that nobody vouches for, and gives up early on what no game could have saved."""

from collections.abc import Sized
from typing import TypeVar

import msgpack

from saves.errors import DamagedSaveError

MAX_BYTES = 16 * 2**20
MAX_VALUES = 500_000
MAX_DEPTH = 64

S = TypeVar("S", bound=Sized)


def check_size(size: int, name: str) -> None:
    if size > MAX_BYTES:
        raise DamagedSaveError(f"{name} is too large: the limit is {MAX_BYTES >> 20} MiB.")


def unpack(packed: bytes, name: str) -> object:
    """`name` is what error messages call the file."""
    values = 0

    def count(container: S) -> S:
        nonlocal values
        values += len(container) or 1
        if values > MAX_VALUES:
            raise _crowded(name)
        return container

    try:
        data = msgpack.unpackb(
            packed,
            list_hook=count,
            object_hook=count,
            max_array_len=MAX_VALUES,
            max_map_len=MAX_VALUES,
            max_ext_len=0,
        )
    except msgpack.StackError as error:
        raise _deep(name) from error
    except (ValueError, TypeError, msgpack.UnpackException) as error:
        raise unreadable(name) from error
    _check_depth(data, name)
    return data


def _check_depth(data: object, name: str) -> None:
    level = [data]
    for _ in range(MAX_DEPTH + 1):
        containers = [each for each in level if isinstance(each, list | dict)]
        if not containers:
            return
        level = [
            value
            for each in containers
            for value in (each.values() if isinstance(each, dict) else each)
        ]
    raise _deep(name)


def unreadable(name: str) -> DamagedSaveError:
    return DamagedSaveError(f"{name} is damaged, or is not a Two Sagas file.")


def _crowded(name: str) -> DamagedSaveError:
    return DamagedSaveError(f"{name} holds too much: the limit is {MAX_VALUES:,} values.")


def _deep(name: str) -> DamagedSaveError:
    return DamagedSaveError(f"{name} is nested too deeply: the limit is {MAX_DEPTH} levels.")
