"""The nouns of card text: which cards, how many, on what condition, and which rule changes."""

from enum import StrEnum
from typing import Annotated, Literal, dataclass_transform, final

from msgspec import Meta, Struct

Id = Annotated[str, Meta(pattern=r"^[^\W_]+(-[^\W_]+)*\Z", max_length=40)]
Number = Annotated[int, Meta(ge=0, le=999)]
Signed = Annotated[int, Meta(ge=-999, le=999)]
Positive = Annotated[int, Meta(ge=1, le=999)]


@dataclass_transform(frozen_default=True)  # tells type checkers what msgspec already passes on
class Term(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """In a deck file, a tagged term is a table whose tag is the key of its first field."""


class CardType(StrEnum):
    HERO = "hero"
    ITEM = "item"
    PLACE = "place"
    FOLK = "folk"
    SONG = "song"
    STORY = "story"
    ENEMY = "enemy"


class Pile(StrEnum):
    """Where card text looks for cards."""

    THIS = "this"  # the card whose text it is
    IT = "it"  # the card that set off the trigger
    HAND = "hand"
    ACTION = "action"
    DECK = "deck"  # a search, which shuffles
    ASIDE = "aside"
    ITEMS = "items"
    ALLIES = "allies"
    MAP = "map"
    HERE = "here"
    BESIDE = "beside"  # the neighbours of here
    FARTHEST = "farthest"  # the place of the circle that is farthest from here
    BEYOND = "beyond"  # the next room of here's group, while it is set aside
    ATTACHED = "attached"  # to here
    ROAMING = "roaming"  # enemies that stand on the map


class Compass(StrEnum):
    NORTH = "north"
    EAST = "east"
    SOUTH = "south"
    WEST = "west"


@final
class Cards(Term, cache_hash=True):
    """With no `pile`: for an effect, `card` wherever it is; for a count, the cards in play."""

    pile: Pile | None = None
    card: Id | None = None
    type: CardType | None = None
    tag: Id | None = None
    cost: Number | None = None  # printed, at most
    count: Positive | Literal["all"] = 1  # how many an effect takes; the player picks them
    compass: Compass | None = None  # a room whose next room lies that way
    other: bool = False  # not the card whose text it is


THIS = Cards(Pile.THIS)


class Tally(StrEnum):
    STORY = "story"
    SOURCE = "source"
    ARMOR = "armor"
    HEROES = "heroes"
    PARTY = "party"  # the heroes who are here
    CAMPS = "camps"  # the other places where a hero stands
    DEPTH = "depth"  # the steps from here to the circle
    GAUGE = "gauge"
    TURN = "turn"
    COUNTERS = "counters"  # on this card
    CUT = "cut"  # the cost that the last cut showed


class Count(Term):
    """`of // per * times + plus`, and no more than `most`."""

    of: Tally | Cards
    per: Positive = 1
    times: Signed = 1
    plus: Signed = 0
    most: Number | None = None


Amount = Signed | Count


@final
class Have(Term, tag="have"):
    """With neither bound, at least 1."""

    what: Tally | Cards
    least: Number | None = None
    most: Number | None = None

    @property
    def floor(self) -> int:
        return int(self.most is None) if self.least is None else self.least


@final
class At(Term, tag="at"):
    """The party is at such a place, or at the place where such a card is."""

    place: Cards


@final
class Near(Term, tag="near"):
    """As `At`, for a neighbour of the party's place."""

    place: Cards


@final
class Camp(Term, tag="camp"):
    """As `At`, for a place other than the party's where a hero stands."""

    place: Cards


@final
class Marked(Term, tag="marked"):
    mark: Id


@final
class Either(Term, tag="either"):
    conditions: Annotated["tuple[Condition, ...]", Meta(min_length=2)]


@final
class Not(Term, tag="not"):
    condition: "Condition"


Condition = Have | At | Near | Camp | Marked | Either | Not


class Stat(StrEnum):
    ATTACK = "attack"
    BLOCK = "block"
    INITIATIVE = "initiative"  # Source, as it is compared in a battle
    ENEMY_ATTACK = "enemy-attack"
    ENEMY_ARMOR = "enemy-armor"
    ITEM_USES = "item-uses"  # of a hero, under Item Lock
    PRICE = "price"
    SIGHT = "sight"  # the highest cost that is Acknowledged
    DRAWS = "draws"  # at step 4
    ACTIONS = "actions"  # at step 6
    SOURCE_LIMIT = "source-limit"
    ITEM_LIMIT = "item-limit"
    HERO_LIMIT = "hero-limit"
    ARMOR_LIMIT = "armor-limit"


# The figures that belong to a card, so that `Change.of` can narrow them.
CARD_STATS = (Stat.ENEMY_ATTACK, Stat.ENEMY_ARMOR, Stat.ITEM_USES, Stat.PRICE, Stat.ITEM_LIMIT)


class Right(StrEnum):
    STRIKE_FIRST = "strike-first"
    USE_ITEMS = "use-items"
    SING = "sing"
    BUY = "buy"
    HEAL = "heal"
    DEFEND = "defend"  # blocks count
    WALK = "walk"
    LEAVE_ROOMS = "leave-rooms"  # from any room, as if from the entrance


@final
class Change(Term, tag="change"):
    """The newest `to` sets the figure, and then every `by` is added."""

    stat: Stat
    by: Amount = 0
    to: Number | None = None
    of: Cards | None = None
    needs: tuple[Condition, ...] = ()


class Can(Term, tag="can"):
    right: Right
    needs: tuple[Condition, ...] = ()


class Cannot(Term, tag="cannot"):
    right: Right
    needs: tuple[Condition, ...] = ()


Rule = Change | Can | Cannot
