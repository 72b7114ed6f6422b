"""Keeps what is worked out from a view, for the many frames that show the same one."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


def until_changed(work: Callable[P, T]) -> Callable[P, T]:
    """The last result stands while the arguments are the very same objects. A view has no hash."""
    last: list[tuple[tuple[object, ...], T]] = []

    @wraps(work)
    def remembered(*given: P.args, **named: P.kwargs) -> T:
        key = (*given, *named.values())
        if not last or list(map(id, key)) != list(map(id, last[0][0])):
            last[:] = [(key, work(*given, **named))]
        return last[0][1]

    return remembered
