"""Waits out a sharing violation: Windows' refusal to touch a file that another program has open."""

import sys
import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

_CODES = (5, 32, 33)  # access denied, sharing violation, lock violation
PAUSES = (0.005,) * 20 + (0.05,) * 58  # 3 s in all; a virus scanner mostly lets go at once


def retried(operation: Callable[[], T]) -> T:
    for pause in PAUSES:
        try:
            return operation()
        except PermissionError as error:
            # `open` goes through the C library, which drops Windows' own code.
            if getattr(error, "winerror", None) not in _CODES and sys.platform != "win32":
                raise
        time.sleep(pause)
    return operation()
