"""What is still to happen, as plain data, so that a game can be saved in mid-effect."""

from enum import StrEnum

from msgspec import Struct

from game.spellsaga.cards.effects import Effect


class Stage(StrEnum):
    """The parts of a turn that the engine runs between the player's decisions."""

    READY = "ready"
    VISIT = "visit"
    DRAW = "draw"
    DRAW_ACTIONS = "draw-actions"
    OFFER_STORY = "offer-story"
    ACKNOWLEDGE = "acknowledge"
    SETTLE = "settle"  # a battle, if an enemy waits; else the turn's close
    WATCH = "watch"  # the battle goes on, if an enemy is left in it
    EXCHANGE = "exchange"
    AFTERMATH = "aftermath"
    DUSK = "dusk"  # after the turn-end triggers
    NIGHT = "night"  # claims and cycling
    DAWN = "dawn"
    SHED = "shed"  # an ally or an item that a fallen limit no longer allows
    WIN = "win"


class _Task(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, gc=False):
    pass


class Run(_Task, frozen=True, tag="run"):
    stage: Stage


class Resolve(_Task, frozen=True, tag="resolve"):
    effect: Effect
    card: str  # whose text it is
    it: str | None = None
    searched: bool = False


class Enter(_Task, frozen=True, tag="enter"):
    """The card enters play, at or with `spot` if that is settled."""

    card: str
    spot: str = ""
    drawn: bool = False  # only if it is still in the Action pile


class Hand(_Task, frozen=True, tag="hand"):
    """An item changes hands, or a folk becomes one."""

    card: str
    hero: str = ""


class Dispose(_Task, frozen=True, tag="dispose"):
    """An enemy leaves the battle, after its prize or penalty."""

    card: str
    felled: bool


class Claim(_Task, frozen=True, tag="claim"):
    card: str  # the fallen ally


class Advance(_Task, frozen=True, tag="advance"):
    card: str  # the story card
    way: int


Task = Run | Resolve | Enter | Hand | Dispose | Claim | Advance


class Question(StrEnum):
    TARGET = "target"  # a card for the effect
    DESTINATION = "destination"  # where the effect puts it
    OPTION = "option"  # by number, from 1
    REFILL = "refill"  # a card of the hand, for a deck that cannot cover the draws
    SPOT = "spot"  # the place that a new one follows or joins
    BEARER = "bearer"  # the hero for an item
    DROP = "drop"
    DISMISS = "dismiss"
    CLAIM = "claim"
    FOLLOW = "follow"  # whether an attached card moves with its host
    FELL = "fell"  # the next enemy to spend damage on


NONE, KEEP, LEAVE = "none", "keep", "leave"


class Choice(Struct, frozen=True, forbid_unknown_fields=True):
    """What the agenda's next task needs to know. It runs afresh with each answer."""

    question: Question
    card: str | None  # the one that it is about
    options: tuple[str, ...]
    answers: tuple[str, ...] = ()  # to that task's earlier questions
