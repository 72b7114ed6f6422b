"""The compiled Saga search. `native` is missing from an install that had no C compiler."""

import importlib
import os
from functools import cache


@cache
def is_compiled() -> bool:
    """`SAGA_SEARCH=python` pretends that it is not."""
    if os.environ.get("SAGA_SEARCH") == "python":
        return False
    try:
        importlib.import_module("ai.saga.native")
    except ImportError:
        return False
    return True


def backend() -> str:
    return "compiled" if is_compiled() else "python"
