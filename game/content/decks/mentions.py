"""Lists every term printed on a card, with the field that an author would know it by."""

from collections.abc import Iterator
from typing import NamedTuple

from game.content.decks.limits import MAX_DEPTH
from game.content.decks.problem import Problem, below
from game.spellsaga.cards.faces import Card, Face, Moment, Trigger, Way
from game.spellsaga.cards.terms import Term

_HOLDERS = (Term, tuple)


class Step(NamedTuple):
    term: Term
    attribute: str


class Mention(NamedTuple):
    card: Card
    face: Face
    term: Term
    field: str
    trail: tuple[Step, ...]  # from the face down to the term

    @property
    def parent(self) -> Term | None:
        return self.trail[-1].term if self.trail else None

    @property
    def role(self) -> str:
        """The attribute of the parent that holds the term."""
        return self.trail[-1].attribute if self.trail else ""

    @property
    def is_too_deep(self) -> bool:
        """Deeper than any file could be, shorthands and all. Only a save's deck can be."""
        return self.field.count(".") > MAX_DEPTH + 2

    def problem(self, message: str, attribute: str = "") -> Problem:
        field = below(self.field, _key(self.term, attribute)) if attribute else self.field
        return Problem(message, card=self.card.id, field=field)


def mentions(card: Card) -> Iterator[Mention]:
    return _within(Mention(card, card, card, "", ()))


def _within(mention: Mention) -> Iterator[Mention]:
    yield mention
    if mention.is_too_deep:
        return
    term = mention.term
    for attribute in term.__struct_fields__:
        value = getattr(term, attribute)
        if not isinstance(value, _HOLDERS):
            continue
        for number, part in enumerate(value, 1) if isinstance(value, tuple) else [(0, value)]:
            if isinstance(part, Term):
                field = below(mention.field, _key(term, attribute))
                field += f"[{number}]" if number else ""
                if isinstance(part, Face):
                    yield from _within(Mention(mention.card, part, part, field, ()))
                else:
                    trail = (*mention.trail, Step(term, attribute))
                    yield from _within(Mention(mention.card, mention.face, part, field, trail))


def moment_of(at: Mention) -> Moment | None:
    """That of the trigger or deed whose text the term is."""
    return next((step.term.when for step in at.trail if isinstance(step.term, Trigger | Way)), None)


def tag_of(term: Term | None) -> str:
    return str(term.__struct_config__.tag or "") if term else ""


def _key(term: Term, attribute: str) -> str:
    is_verb = attribute == term.__struct_fields__[0] and not isinstance(term, Face)
    return (is_verb and tag_of(term)) or attribute
