"""Mistakes that a user can make. Each message is one sentence, fit to show as it is."""

import msgspec

_QUOTE_LIMIT = 40


class GameError(Exception):
    """Something was refused, and nothing changed."""


class MalformedActionError(GameError):
    """The text is not an action in the game's notation."""


class IllegalActionError(GameError):
    """The action is well formed, but the rules forbid it now."""


class SetupError(GameError):
    """No game can start like this."""


class ContentError(GameError):
    """A data file is wrong."""


class ImpossibleStateError(GameError):
    """No game could have reached this state. The message is a clause that says why."""


def quoted(text: str) -> str:
    """The user's own words for an error message, on one line and cut short."""
    return repr(text if len(text) <= _QUOTE_LIMIT else text[:_QUOTE_LIMIT] + "...")


def cause(error: msgspec.ValidationError) -> str:
    """A failed conversion as a clause that names the field."""
    problem, _, field = str(error).replace("`", "").partition(" - at ")
    problem = " ".join(problem.replace("Object contains ", "").replace("enum ", "").split())[:160]
    field = field.replace("$.", "").replace("[...]", "").replace("key in ", "")
    return problem[0].lower() + problem[1:] + (f" (in {field})" if field else "")
