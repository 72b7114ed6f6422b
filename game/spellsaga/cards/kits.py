"""A starting kit: one of the ways in which a deck can be set out."""

from typing import Annotated

from msgspec import Meta

from game.spellsaga.cards.effects import Label
from game.spellsaga.cards.faces import Trigger
from game.spellsaga.cards.terms import Id, Rule, Term

MAX_KITS = 4
EVERY_KIT = "each"  # the arena's word, so no kit's id

Pitch = Annotated[str, Meta(min_length=1, max_length=140)]
_Few = Annotated[tuple[Id, ...], Meta(max_length=3)]


class Kit(Term):
    id: Id
    name: Label
    blurb: Pitch  # how it plays
    item: Id | None = None  # starts in play, in place of the deck's starting item
    play: _Few = ()
    hand: _Few = ()
    only: Annotated[tuple[Id, ...], Meta(max_length=40)] = ()  # left out with any other kit
    lasting: Annotated[tuple[Rule, ...], Meta(max_length=3)] = ()  # printed on the starting hero
    trigger: Annotated[tuple[Trigger, ...], Meta(max_length=2)] = ()  # likewise
    cover: Id | None = None  # the card whose picture stands for it

    @property
    def dealt(self) -> tuple[str, ...]:
        """The cards that it sets out."""
        return (*filter(None, [self.item]), *self.play, *self.hand)
