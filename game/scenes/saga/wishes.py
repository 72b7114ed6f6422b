"""What the set-up screen lets a player choose, and the match that comes of it."""

from dataclasses import dataclass, field

from msgspec import UNSET

from game.content.saga import components
from game.core.errors import SetupError
from game.core.rng import Rng
from game.match import saga
from game.match.match import Seat, fresh_seed
from game.saga.deal import MAX_PLAYERS, MIN_PLAYERS, Setup
from game.saga.pieces import COLOURS, PLAYER_HOUSES, Colour, House, Side


@dataclass
class Chair:
    level: str | None  # `None` is a human
    house: House | None  # `None` is dealt from the seed
    name: str = ""


def _first_table() -> list[Chair]:
    levels = (None, "novice", "novice", "adept")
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
        return saga.start(setup, seats[first:] + seats[:first])
