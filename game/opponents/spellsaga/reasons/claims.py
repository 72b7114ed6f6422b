"""What a hint may say, as facts that a test can check. `words` puts them into English.

A `way` counts from 0. A claim that `is_sure` rests on no unseen card.
"""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from game.spellsaga.cards.effects import Effect
from game.spellsaga.cards.faces import Trigger, Use
from game.spellsaga.cards.terms import Rule
from game.spellsaga.rules.actions import Action

Text = Use | Trigger | Rule


class Stock(NamedTuple):
    """What the player has, or a change in it."""

    armor: int = 0
    source: int = 0
    gauge: int = 0
    cards: int = 0  # in hand


class Clash(NamedTuple):
    """How a battle's exchange comes out."""

    felled: tuple[str, ...]
    standing: tuple[str, ...]
    harm: int
    is_first: bool  # the heroes strike first
    is_lethal: bool  # it takes the last armor
    is_sure: bool
    foiled: tuple[str, ...] = ()  # the names of moves


@dataclass(frozen=True)
class Forced:
    """Nothing else is legal."""


@dataclass(frozen=True)
class Wins:
    """The game is won this turn, more often than after the alternative."""

    is_direct: bool  # by the action itself
    is_likely: bool


@dataclass(frozen=True)
class Survives:
    """The alternative loses the game this turn, or risks it."""

    is_sure: bool


@dataclass(frozen=True)
class Loses:
    """Both lines lose the game this turn, in every world that was tried."""


@dataclass(frozen=True)
class Advances:
    """The deed counts once more this turn, which may finish it."""

    way: int
    is_done: bool
    is_direct: bool  # by the action itself
    is_sure: bool


@dataclass(frozen=True)
class Nears:
    """A card on the map that the deed needs, and the steps to it from either destination."""

    way: int
    goal: str
    steps: int
    other_steps: int
    beyond: str | None = None  # the room that the deed names, if `goal` is the last one before it
    hero: str | None = None  # who is that near, if not the party


class Need(Enum):
    """What a way of the deed can ask for."""

    SOURCE = auto()
    ARMOR = auto()
    GAUGE = auto()
    CARDS = auto()  # in hand
    CAMPS = auto()
    PARTY = auto()
    DEPTH = auto()
    ROOMS = auto()  # those before the one that it names
    ATTACK = auto()  # for a boss


@dataclass(frozen=True)
class Serves:
    """This way of the deed gets shorter: by more of a `need`, or else by the planner's estimate."""

    way: int
    need: Need | None


@dataclass(frozen=True)
class Tells:
    """A story card is played."""

    card: str
    sight: int | None  # if it rises
    healed: int


@dataclass(frozen=True)
class Fights:
    clash: Clash
    helpers: tuple[str, ...]  # the other cards to use first
    other: Clash | None  # the alternative's, if that is worse
    is_gamble: bool = False  # `clash` is what comes if the cut is won


@dataclass(frozen=True)
class Gives:
    """What a place, or a card attached to it, does to a visitor."""

    card: str
    effects: tuple[Effect, ...]
    steps: int = 0  # from the destination


@dataclass(frozen=True)
class Offers:
    """A use that the visit opens."""

    card: str
    use: Use
    steps: int = 0  # from the destination


@dataclass(frozen=True)
class Toll:
    """What the alternative's place does to a visitor."""

    card: str
    effects: tuple[Effect, ...]


@dataclass(frozen=True)
class Evades:
    """The steps to an enemy on the map, as it stands now, from either destination."""

    hunter: str
    steps: int
    other_steps: int
    is_met: bool  # the alternative battles it this turn


@dataclass(frozen=True)
class Surfaces:
    """The steps back to the circle, from either destination."""

    depth: int
    other_depth: int


@dataclass(frozen=True)
class Stands:
    """Where the heroes then stand makes a card's text hold."""

    card: str
    text: Text


@dataclass(frozen=True)
class Brings:
    """A card comes into play or to hand, and this is the best of its text."""

    card: str
    face: int
    text: Text | None
    to_hand: bool = False


@dataclass(frozen=True)
class Yields:
    """What the action gains, at once."""

    gain: Stock


@dataclass(frozen=True)
class Does:
    card: str
    effects: tuple[Effect, ...]


@dataclass(frozen=True)
class Saves:
    """What the alternative gives up, and the action keeps."""

    stock: Stock
    cards: tuple[str, ...]
    is_steady: bool = True  # in every world, rather than on average


@dataclass(frozen=True)
class Funds:
    """What Source is wanted for: a way of the deed, a card to buy, or else striking first."""

    price: int = 0
    way: int | None = None
    card: str | None = None


@dataclass(frozen=True)
class Draws:
    """Drawn cards go to hand. If Source is not full, that is by choice."""

    is_full: bool
    refills: bool = False  # the turn ends with as much Source anyway


@dataclass(frozen=True)
class Parts:
    """Of the cards that could be given up, this is worth the least."""

    card: str
    kept: Brings | None  # the one that the alternative gives up


@dataclass(frozen=True)
class Enables:
    """A later step of this turn that the alternative goes without."""

    step: Action


@dataclass(frozen=True)
class Spreads:
    """Items change hands so that the party can use more of them in one battle."""


@dataclass(frozen=True)
class Passes:
    """No free step is worth taking now."""


Claim = (
    (Forced | Wins | Survives | Advances | Nears | Serves | Tells | Fights | Gives | Offers)
    | (Toll | Evades | Surfaces | Stands | Brings | Yields | Does | Saves | Funds | Draws)
    | (Loses | Parts | Enables | Spreads | Passes)
)


@dataclass(frozen=True)
class Hint:
    action: Action
    claims: tuple[Claim, ...] = ()  # the weightiest first
    other: Action | None = None  # what they compare it with; `None` is to do without it
    equal: Action | None = None  # an alternative that is about as good
    is_slight: bool = False  # it is hardly better than `other`
    destination: str | None = None  # of the others, if the action makes a hero wait
