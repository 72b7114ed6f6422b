"""What happens, in the order that it happens. No event tells where an unknown card lies."""

from msgspec import Struct

from game.spellsaga.rules.state import Blow, Phase, Result, Zone


def _kebab(name: str) -> str:
    return name[0].lower() + "".join(f"-{c.lower()}" if c.isupper() else c for c in name[1:])


class _Event(Struct, frozen=True, tag=_kebab, gc=False):
    pass


class Walked(_Event, frozen=True):
    """Heroes, or an enemy, come to a place."""

    cards: tuple[str, ...]
    place: str


class Moved(_Event, frozen=True):
    card: str | None
    origin: Zone
    to: Zone
    revealed: bool = False  # the player did not know it before


class Shuffled(_Event, frozen=True):
    searched: bool = False
    cards: tuple[str, ...] = ()  # those that the search saw, sorted so as to show no order


class Peeked(_Event, frozen=True):
    cards: tuple[str, ...]


class WasCut(_Event, frozen=True, tag="cut"):
    by: str
    card: str | None
    value: int
    won: bool
    least: int = 0  # that it needed


class Ignored(_Event, frozen=True):
    card: str


class Fired(_Event, frozen=True):
    """A card's text is set off, or used."""

    card: str


class Flipped(_Event, frozen=True):
    card: str
    face_down: bool


class Counted(_Event, frozen=True):
    card: str
    by: int


class Gauged(_Event, frozen=True):
    by: int


class Drifted(_Event, frozen=True):
    place: str


class Transformed(_Event, frozen=True):
    """A folk becomes an item, or a boss its next stage."""

    card: str


class Mended(_Event, frozen=True):
    card: str


class Enacted(_Event, frozen=True):
    card: str


class Prepared(_Event, frozen=True):
    card: str
    attack: int = 0
    block: int = 0


class BattleBegan(_Event, frozen=True):
    enemies: tuple[str, ...]


class Clashed(_Event, frozen=True):
    heroes_first: bool


class Answered(_Event, frozen=True):
    """The player has sung, or paid, what the enemy's move asks."""

    card: str


class MoveMade(_Event, frozen=True):
    card: str
    name: str
    foiled: bool  # it was answered, or the enemy fell before it could strike


class HeroesStruck(_Event, frozen=True):
    blows: tuple[Blow, ...]
    damage: int
    felled: tuple[str, ...]
    standing: tuple[str, ...]


class EnemiesStruck(_Event, frozen=True):
    blows: tuple[Blow, ...]
    blocked: int
    damage: int  # to each hero


class Harmed(_Event, frozen=True):
    """For the starting hero, a `Moved` follows for each armor card."""

    hero: str
    amount: int


class BattleEnded(_Event, frozen=True):
    pass


class DeedAdvanced(_Event, frozen=True):
    story: str
    way: int
    done: bool


class TurnBegan(_Event, frozen=True):
    turn: int


class LoopStopped(_Event, frozen=True):
    """Card text set itself off without end, and the rest of it was dropped."""

    card: str
    message: str


class Waited(_Event, frozen=True):
    """The player must act."""

    phase: Phase


class GameEnded(_Event, frozen=True):
    result: Result


Event = (
    (Walked | Moved | Shuffled | Peeked | WasCut | Ignored | Fired | Flipped | Counted)
    | (Transformed | Mended | Enacted | Prepared | BattleBegan | Clashed | HeroesStruck)
    | (EnemiesStruck | Harmed | BattleEnded | DeedAdvanced | TurnBegan | LoopStopped)
    | (Gauged | Drifted | Answered | MoveMade | Waited | GameEnded)
)
