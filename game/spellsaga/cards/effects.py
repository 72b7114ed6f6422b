"""The verbs of card text."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, final, get_args

from msgspec import Meta

from game.spellsaga.cards.terms import (
    THIS,
    Amount,
    Cards,
    CardType,
    Condition,
    Id,
    Number,
    Pile,
    Positive,
    Rule,
    Term,
)

if TYPE_CHECKING:
    from typing_extensions import TypeIs

Label = Annotated[str, Meta(min_length=1, max_length=32)]


@final
class Attack(Term, tag="attack"):
    amount: Amount


class Block(Term, tag="block"):
    amount: Amount


class Into(StrEnum):
    HAND = "hand"
    SOURCE = "source"
    ACTION = "action"


class Draw(Term, tag="draw"):
    amount: Amount
    to: Into = Into.HAND


@final
class Spend(Term, tag="spend"):
    """Cycles cards from Source."""

    amount: Amount


class Heal(Term, tag="heal"):
    amount: Amount


@final
class Hurt(Term, tag="hurt"):
    """The starting hero loses armor. With `band`, every hero takes the damage."""

    amount: Amount
    band: bool = False


class Peek(Term, tag="peek"):
    """Shows the top of the deck."""

    amount: Amount


@final
class Gauge(Term, tag="gauge"):
    """Fills the starting hero's gauge, or with a negative amount drains it."""

    amount: Amount


@final
class Cycle(Term, tag="cycle"):
    cards: Cards


class Take(Term, tag="take"):
    """To hand."""

    cards: Cards


class Play(Term, tag="play"):
    """Into play, unpaid and whether Acknowledged or not."""

    cards: Cards


class Stack(Term, tag="stack"):
    """On top of the deck."""

    cards: Cards


class Shuffle(Term, tag="shuffle"):
    """Into the deck."""

    cards: Cards


class Banish(Term, tag="banish"):
    """Sets aside."""

    cards: Cards


class Summon(Term, tag="summon"):
    """Adds an enemy to the Action pile, where it is never Ignored."""

    cards: Cards


class Flip(Term, tag="flip"):
    cards: Cards


class Ready(Term, tag="ready"):
    cards: Cards


class Mend(Term, tag="mend"):
    """Heals an ally fully."""

    cards: Cards


@final
class Counters(Term, tag="counters"):
    """Adds them, or with a negative amount removes them."""

    amount: Amount
    cards: Cards = THIS


class Attach(Term, tag="attach"):
    cards: Cards
    to: Cards


class Send(Term, tag="send"):
    """Stands an enemy on a place."""

    cards: Cards
    to: Cards = Cards(Pile.FARTHEST)


class Course(StrEnum):
    TOWARD = "toward"
    CLOCKWISE = "clockwise"
    ANTICLOCKWISE = "anticlockwise"


class Prowl(Term, tag="prowl"):
    """This enemy walks the map."""

    amount: Amount
    course: Course = Course.TOWARD


@final
class Drift(Term, tag="drift"):
    """A place changes its spot in the circle, with its rooms and all who stand there."""

    cards: Cards
    course: Course = Course.CLOCKWISE
    steps: Positive = 1


class Travel(Term, tag="travel"):
    """The heroes here shift to a place, without a visit."""

    to: Cards


class Chapter(Term, tag="chapter"):
    """Shuffles in the cards of a chapter."""

    number: Positive


class Span(StrEnum):
    BATTLE = "battle"
    TURN = "turn"


class Enact(Term, tag="rule"):
    """A number of turns counts from the next one, and includes the rest of this."""

    rule: Rule
    lasts: Span | Positive = Span.TURN


class Mark(Term, tag="mark"):
    """Records a choice in the story."""

    mark: Id


class Transform(Term, tag="transform"):
    """This folk becomes its item."""


class Stay(Term, tag="stay"):
    """This enemy stays for another battle."""


class Cut(Term, tag="cut"):
    least: Number
    then: "tuple[Effect, ...]" = ()
    otherwise: "tuple[Effect, ...]" = ()


class If(Term, tag="if"):
    needs: Annotated[tuple[Condition, ...], Meta(min_length=1)]
    then: "tuple[Effect, ...]" = ()
    otherwise: "tuple[Effect, ...]" = ()


Cost = Spend | Hurt | Cycle | Banish | Flip | Counters | Gauge


class Option(Term):
    name: Label
    do: "tuple[Effect, ...]" = ()
    pay: tuple[Cost, ...] = ()
    needs: tuple[Condition, ...] = ()


class Choose(Term, tag="choose"):
    """Among the options that can be paid for."""

    options: Annotated[tuple[Option, ...], Meta(min_length=2, max_length=4)]


Targeted = (
    Cycle | Take | Play | Stack | Shuffle | Banish | Summon | Flip | Ready | Mend | Counters
) | (Attach | Send | Drift)
Untargeted = (Attack | Block | Draw | Spend | Heal | Hurt | Peek | Gauge | Prowl | Travel) | (
    Chapter | Enact | Mark | Transform | Stay | Cut | If | Choose
)
Effect = Targeted | Untargeted


_TARGETED = frozenset(get_args(Targeted))


def is_targeted(effect: Effect) -> "TypeIs[Targeted]":
    return type(effect) in _TARGETED


def unfolded(effects: Iterable[Effect]) -> Iterator[Effect]:
    """The effects, and all those inside them."""
    for effect in effects:
        yield effect
        if isinstance(effect, Cut | If):
            yield from unfolded(effect.then + effect.otherwise)
        elif isinstance(effect, Choose):
            for option in effect.options:
                yield from unfolded(option.pay + option.do)


def is_martial(effects: Iterable[Effect]) -> bool:
    """Whether they attack or defend, which only a battle allows, and all that Item Lock allows."""
    return any(map(_is_martial, unfolded(effects)))


def _is_martial(effect: Effect) -> bool:
    match effect:
        case Attack() | Block() | Enact(lasts=Span.BATTLE):
            return True
        case Cycle(cards) | Banish(cards) | Send(cards) | Take(cards):
            return cards.pile is Pile.ACTION and cards.type is CardType.ENEMY
    return False
