"""What is in the box. `game.content.saga` reads it from a data file."""

import msgspec

from game.saga.pieces import Colour, House, Knight, Knights, Power, Side

MAX_HAND = 12  # at the start of a game
MAX_INCOME = 9


class Face(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """One side of a land card."""

    income: int
    powers: tuple[Power, ...]


class Components(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    sets: dict[House, Knights]
    lands: dict[Colour, dict[Side, Face]]
    first_game: dict[Colour, tuple[Knight, Knight]]
