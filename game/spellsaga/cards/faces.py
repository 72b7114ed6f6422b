"""The seven types of card."""

from collections.abc import Container
from enum import StrEnum
from functools import cached_property
from typing import Annotated, ClassVar

from msgspec import Meta

from game.spellsaga.cards.effects import Cost, Effect, Label, is_martial
from game.spellsaga.cards.moves import Move
from game.spellsaga.cards.terms import (
    Amount,
    Cards,
    CardType,
    Compass,
    Condition,
    Id,
    Number,
    Positive,
    Rule,
    Term,
)

Prose = Annotated[str, Meta(max_length=700)]
Limit = Annotated[int, Meta(ge=0, le=6)]


class Look(StrEnum):
    """How an attack is shown. It changes no rule."""

    BLADE = "blade"
    BLUNT = "blunt"
    ARROW = "arrow"
    STONE = "stone"
    FIRE = "fire"
    STORM = "storm"
    SONG = "song"
    BITE = "bite"
    CLAW = "claw"
    SWARM = "swarm"
    BIRDS = "birds"
    BEES = "bees"
    CURSE = "curse"
    WATER = "water"
    QUAKE = "quake"


class Moment(StrEnum):
    ENTER = "enter"  # this card enters play
    DRAWN = "drawn"  # this card is drawn into the Action pile
    CYCLED = "cycled"  # this card is cycled out of play
    COUNTER = "counter"  # this card gains counters
    VISIT = "visit"  # step 3; a place, or a card attached to one, hears only of its own
    PLAY = "play"  # another card enters play
    TRANSFORM = "transform"  # a folk becomes an item
    BATTLE = "battle"  # a battle begins; an enemy hears only of its own
    DEFEAT = "defeat"  # an enemy is defeated
    DRIFT = "drift"  # a place drifts
    HURT = "hurt"  # the starting hero loses armor
    TURN_END = "turn-end"


OWN_MOMENTS = (Moment.ENTER, Moment.DRAWN, Moment.CYCLED, Moment.COUNTER)
# Those about another card, which `of` can narrow and the pile `it` names.
MOMENTS_WITH_IT = (Moment.VISIT, Moment.PLAY, Moment.TRANSFORM, Moment.DEFEAT, Moment.DRIFT)


class Trigger(Term):
    when: Moment
    do: Annotated[tuple[Effect, ...], Meta(min_length=1)]
    of: Cards | None = None
    needs: tuple[Condition, ...] = ()
    every: Positive = 1  # at the end of a turn: only if its number is a multiple of this


class Use(Term, dict=True):
    """A free step. It flips an item if `flips`; any other use is once a turn."""

    name: Label
    do: Annotated[tuple[Effect, ...], Meta(min_length=1)]
    pay: tuple[Cost, ...] = ()
    needs: tuple[Condition, ...] = ()
    flips: bool = True

    @cached_property
    def is_martial(self) -> bool:
        return is_martial(self.do)


class Face(Term, kw_only=True):
    """What a card shows. A folk's item and a boss's later stages are faces of the same card."""

    kind: ClassVar[CardType]
    is_bought: ClassVar[bool] = False

    id: Id  # of a further face, only the name of its picture
    name: Label
    cost: Number | None = None  # `None` is blank
    prose: Prose = ""
    tags: tuple[Id, ...] = ()
    picture: Id | None = None  # if not its id
    look: Look | None = None
    start: bool = False
    aside: bool = False
    chapter: Positive = 1  # later chapters start aside
    after: Id | None = None  # it is shuffled in only if the story has this mark
    unless: Id | None = None  # or lacks this one
    pay: tuple[Cost, ...] = ()  # to play it, besides any price
    needs: tuple[Condition, ...] = ()
    use: Annotated[tuple[Use, ...], Meta(max_length=4)] = ()
    trigger: tuple[Trigger, ...] = ()
    lasting: tuple[Rule, ...] = ()

    def is_due(self, marks: Container[str]) -> bool:
        return (self.after is None or self.after in marks) and self.unless not in marks


class Meter(Term):
    """A deck's own resource, such as time or light."""

    name: Label
    start: Number
    most: Positive


class Hero(Face, kw_only=True, tag="hero"):
    kind = CardType.HERO
    is_bought = True

    armor: Number = 0  # an ally's armor number; the starting hero's bonus
    regenerating: bool = False
    item_limit: Limit = 0
    source_limit: Amount = 0
    hero_limit: Limit = 0  # only the starting hero's counts
    gauge: Meter | None = None  # likewise


class Item(Face, kw_only=True, tag="item"):
    kind = CardType.ITEM
    is_bought = True


class Place(Face, kw_only=True, tag="place"):
    kind = CardType.PLACE
    is_bought = True

    group: Label | None = None
    room: Positive | None = None  # Room 1 is the entrance
    compass: Compass = Compass.NORTH  # where the next room lies
    annex: bool = False  # it enters play as a room of another place


class Folk(Face, kw_only=True, tag="folk"):
    kind = CardType.FOLK

    item: Item | None = None


class Song(Face, kw_only=True, dict=True, tag="song"):
    kind = CardType.SONG

    do: tuple[Effect, ...] = ()

    @cached_property
    def is_martial(self) -> bool:
        return is_martial(self.do)


class Way(Term):
    """One way to do a deed.

    With `when`, it is done once that has happened `times` times. Otherwise the player does it by
    paying, or, with nothing to pay, it is done as soon as its `needs` hold.
    """

    name: Label
    when: Moment | None = None
    of: Cards | None = None
    times: Positive = 1
    needs: tuple[Condition, ...] = ()
    pay: tuple[Cost, ...] = ()
    do: tuple[Effect, ...] = ()


class Story(Face, kw_only=True, tag="story"):
    kind = CardType.STORY

    finale: bool = False
    next: Id | None = None  # the card that the deed brings to hand
    deed: Annotated[tuple[Way, ...], Meta(max_length=3)] = ()


class Enemy(Face, kw_only=True, tag="enemy"):
    kind = CardType.ENEMY

    attack: Number
    armor: Number
    prize: tuple[Effect, ...] = ()
    penalty: tuple[Effect, ...] = ()  # with moves, only after the last
    move: Annotated[tuple[Move, ...], Meta(max_length=8)] = ()  # one an exchange, in turn
    between: tuple[Effect, ...] = ()  # when it stays for another exchange, or turns to a stage
    behind: Cards | None = None  # such enemies must fall before it can
    spare: bool = False  # the player may decline to fell it
    stage: "tuple[Enemy, ...]" = ()  # what a boss becomes each time that it is felled


Card = Hero | Item | Place | Folk | Song | Story | Enemy


def faces(card: Card) -> tuple[Card, ...]:
    if isinstance(card, Enemy):
        return (card, *card.stage)
    if isinstance(card, Folk) and card.item:
        return card, card.item
    return (card,)
