"""What a player can do, and its notation: `str(action)` and `parse_action`."""

import re

from game.core.errors import MalformedActionError, quoted
from game.saga.pieces import Colour, Knight
from game.saga.state import Record


class Play(Record, frozen=True):
    knight: Knight
    troop: int | None  # `None` starts a new one

    def __str__(self) -> str:
        return f"play {self.knight} {'new' if self.troop is None else troop_name(self.troop)}"


class Hide(Record, frozen=True):
    knight: Knight
    troop: int

    def __str__(self) -> str:
        return f"hide {self.knight} {troop_name(self.troop)}"


class Reinforce(Record, frozen=True):
    knight: Knight
    land: Colour

    def __str__(self) -> str:
        return f"reinforce {self.knight} {self.land}"


class Reveal(Record, frozen=True):
    troop: int

    def __str__(self) -> str:
        return f"reveal {troop_name(self.troop)}"


class Hire(Record, frozen=True):
    knight: Knight

    def __str__(self) -> str:
        return f"hire {self.knight}"


class Withdraw(Record, frozen=True):
    knight: Knight

    def __str__(self) -> str:
        return f"withdraw {self.knight}"


class Take(Record, frozen=True):
    knight: Knight

    def __str__(self) -> str:
        return f"take {self.knight}"


class Pass(Record, frozen=True):
    def __str__(self) -> str:
        return "pass"


class End(Record, frozen=True):
    def __str__(self) -> str:
        return "end"


Action = Play | Hide | Reinforce | Reveal | Hire | Withdraw | Take | Pass | End

_FORMS = {
    "play": "play r4 new' or 'play r4 t3",
    "hide": "hide r4 t3",
    "reinforce": "reinforce r4 purple",
    "reveal": "reveal t3",
    "hire": "hire g3",
    "withdraw": "withdraw y4",
    "take": "take g3",
    "pass": "pass",
    "end": "end",
}


def troop_name(troop_id: int) -> str:
    return f"t{troop_id}"


def parse_action(text: str) -> Action:
    words = text.split()
    match words:
        case ["play", knight, troop]:
            return Play(_knight(knight), None if troop == "new" else _troop(troop))
        case ["hide", knight, troop]:
            return Hide(_knight(knight), _troop(troop))
        case ["reinforce", knight, land]:
            return Reinforce(_knight(knight), _land(land))
        case ["reveal", troop]:
            return Reveal(_troop(troop))
        case ["hire", knight]:
            return Hire(_knight(knight))
        case ["withdraw", knight]:
            return Withdraw(_knight(knight))
        case ["take", knight]:
            return Take(_knight(knight))
        case ["pass"]:
            return Pass()
        case ["end"]:
            return End()
        case [verb, *_] if verb in _FORMS:
            raise MalformedActionError(f"{quoted(text)} should look like '{_FORMS[verb]}'.")
    raise MalformedActionError(
        f"{quoted(text)} is not an action, which starts with one of: {', '.join(_FORMS)}."
    )


def _knight(word: str) -> Knight:
    try:
        return Knight(word)
    except ValueError:
        raise MalformedActionError(
            f"{quoted(word)} is not a knight, which is r, y, g, b, p or o and a value from 1 to 4."
        ) from None


def _land(word: str) -> Colour:
    try:
        return Colour(word)
    except ValueError:
        raise MalformedActionError(
            f"{quoted(word)} is not one of the lands: {', '.join(Colour)}."
        ) from None


def _troop(word: str) -> int:
    if not re.fullmatch(r"t[1-9][0-9]{0,8}", word):
        raise MalformedActionError(f"{quoted(word)} is not a troop, which looks like t3.")
    return int(word[1:])
