"""A deck's prose for the moments of its story. It changes no rule."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, field

from game.spellsaga.cards.effects import Label
from game.spellsaga.cards.terms import Id, Term

MAX_PASSAGES = 2000
MAX_LINE = 140  # characters, of a passage that is no scene

Beat = Annotated[str, Meta(min_length=1, max_length=220)]


class Occasion(StrEnum):
    DEED = "deed"  # a way of this story card's deed is done
    CHAPTER = "chapter"  # this story card is played
    MEET = "meet"  # this folk, ally or enemy first shows itself
    JOIN = "join"  # this ally is recruited
    TRANSFORM = "transform"  # this folk becomes its item
    FALL = "fall"  # this ally falls
    STAGE = "stage"  # a boss turns to this face
    DEFEAT = "defeat"  # this enemy is felled; a boss, in its last stage
    VISIT = "visit"  # a place is visited with this hero in the band


class Passage(Term):
    when: Occasion
    card: Id
    prose: Annotated[tuple[Beat, ...], Meta(min_length=1, max_length=4)]
    way: Label | None = None
    at: Id | None = None
    after: Id | None = None
    unless: Id | None = None
    ally: Id | None = field(default=None, name="with")
    speaker: Id | None = None
    scene: bool = False
    cast: Annotated[tuple[Id, ...], Meta(max_length=3)] = ()
    recall: Annotated[str, Meta(max_length=160)] = ""

    @property
    def specificity(self) -> tuple[int, bool, bool]:
        """Of the passages that fit one event, that with the highest is told."""
        conditions = (self.way, self.at, self.after, self.unless, self.ally)
        return sum(map(bool, conditions)), bool(self.way), bool(self.after)
