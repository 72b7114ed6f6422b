"""Brings the data of an older format up to date, one numbered step at a time.

A step is never edited once released: it describes the past. It gets the body of any stored file.
"""

from collections.abc import Callable
from typing import Any

from saves.errors import DamagedSaveError


def _label_games(body: Any) -> Any:  # noqa: ANN401
    """Format 2 adds the label that the list of saves shows."""
    if not (isinstance(body, dict) and "game" in body):
        return body
    snapshot = body["snapshot"]
    if "deck" in body:
        progress = f"Turn {snapshot.get('turn', 1):d} of {body['deck']['name']:s}"
    else:
        names = ", ".join(seat["name"] for seat in body["seats"])
        progress = f"Round {snapshot['round']:d}: {names}"
    finished = snapshot.get("phase") == "over" or bool(snapshot.get("result"))
    return body | {"label": {"name": "", "progress": progress, "finished": finished}}


# By the version that each step starts from.
STEPS: dict[int, Callable[[Any], Any]] = {1: _label_games}
VERSION = max(STEPS) + 1


def migrate(body: object, version: int, name: str) -> object:
    try:
        for older in range(version, VERSION):
            body = STEPS[older](body)
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise DamagedSaveError(f"{name} is damaged: it does not fit format {version}.") from error
    return body
