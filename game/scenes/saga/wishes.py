"""What the set-up screen lets a player choose, and the match that comes of it."""

from dataclasses import dataclass, field
from typing import Self

import msgspec
from msgspec import UNSET

from game.content.saga import components
from game.core.errors import SetupError
from game.core.rng import Rng
from game.core.spelling import is_printable
from game.match import saga
from game.match.match import MAX_NAME, Seat, fresh_seed
from game.opponents.saga.levels import RANKS, highest_rank
from game.saga.deal import MAX_PLAYERS, MIN_PLAYERS, TROOP_LIMITS, Setup
from game.saga.pieces import COLOURS, PLAYER_HOUSES, Colour, House, Side


@dataclass
class Chair:
    level: str | None  # `None` is a human
    house: House | None  # `None` is dealt from the seed
    name: str = ""


def _first_table() -> list[Chair]:
    levels = (None, *RANKS[: MAX_PLAYERS - 1])
    return [Chair(level, house) for level, house in zip(levels, PLAYER_HOUSES, strict=True)]


@dataclass
class Wishes:
    """The defaults are a first game."""

    chairs: list[Chair] = field(default_factory=_first_table)
    players: int = 3
    starter: int | None = 0  # `None` is drawn by lot
    sides: dict[Colour, Side] | None = field(  # `None` is dealt from the seed
        default_factory=lambda: dict.fromkeys(COLOURS, Side.CROWN)
    )
    first_defenders: bool = True
    troop_limit: int = 5
    seed: str = ""
    is_teaching: bool = False

    @classmethod
    def recalled(cls, stored: object) -> Self:
        """From `remembered`. What the screen could not have chosen gives the defaults."""
        try:
            wishes = msgspec.convert(stored, cls)
        except msgspec.ValidationError:
            return cls()
        if not wishes._is_possible():
            return cls()
        for chair in wishes.chairs:
            if chair.level and saga.rank(chair.level) > highest_rank():
                chair.level = RANKS[highest_rank() - 1]
        return wishes

    def remembered(self) -> object:
        """Without the seed, or every later game would have this deal."""
        return msgspec.to_builtins(self) | {"seed": ""}

    def _is_possible(self) -> bool:
        houses = [chair.house for chair in self.chairs if chair.house]
        return (
            MIN_PLAYERS <= self.players <= len(self.chairs) == MAX_PLAYERS
            and all(chair.level in (None, *RANKS) for chair in self.chairs)
            and all(len(each.name) <= MAX_NAME and is_printable(each.name) for each in self.chairs)
            and len(set(houses) & set(PLAYER_HOUSES)) == len(houses)
            and self.starter in (None, *range(self.players))
            and (self.sides is None or len(self.sides) == len(COLOURS))
            and self.troop_limit in TROOP_LIMITS
        )

    def set_players(self, players: int) -> None:
        assert MIN_PLAYERS <= players <= MAX_PLAYERS
        self.players = players
        if self.starter is not None and self.starter >= players:
            self.starter = 0

    def cycle_house(self, chair: Chair) -> None:
        """The next set. Whoever held it gets this chair's in exchange."""
        ring = [*PLAYER_HOUSES, None]
        wanted = ring[(ring.index(chair.house) + 1) % len(ring)]
        for other in self.chairs:
            if wanted and other.house is wanted:
                other.house = chair.house
        chair.house = wanted

    def flip(self, colour: Colour) -> None:
        if self.sides is None:
            self.sides = dict.fromkeys(COLOURS, Side.CROWN)
        else:
            self.sides[colour] = Side.BACK if self.sides[colour] is Side.CROWN else Side.CROWN

    def stock_names(self) -> list[str]:
        return [seat.name for seat in saga.named([c.level for c in self.chairs[: self.players]])]

    def start(self) -> saga.SagaMatch:
        """Raises `SetupError`."""
        chairs = self.chairs[: self.players]
        seats = [
            Seat(chair.name.strip() or stock, chair.level)
            for chair, stock in zip(chairs, self.stock_names(), strict=True)
        ]
        if len({seat.name for seat in seats}) < len(seats):
            raise SetupError("Two players have the same name.")
        seed = int(self.seed) if self.seed else fresh_seed()
        first = Rng(seed, "starter").below(self.players) if self.starter is None else self.starter
        setup = Setup(
            seed=seed,
            sides=self.sides or "random",
            troop_limit=self.troop_limit,
            sets=tuple(chair.house for chair in chairs[first:] + chairs[:first]),
            defenders=components().first_game if self.first_defenders else UNSET,
        )
        match = saga.start(setup, seats[first:] + seats[:first])
        if self.is_teaching:
            match.teach()
        return match
