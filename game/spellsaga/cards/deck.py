"""A deck's cards, indexed for the rules."""

from collections.abc import Callable
from functools import cache, cached_property
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.core.days import Day
from game.core.rng import MAX_SEED
from game.spellsaga.cards.effects import Label
from game.spellsaga.cards.faces import (
    Card,
    Enemy,
    Hero,
    Item,
    Moment,
    Place,
    Prose,
    Story,
    Trigger,
    faces,
)
from game.spellsaga.cards.kits import MAX_KITS, Kit
from game.spellsaga.cards.passages import MAX_PASSAGES, Passage
from game.spellsaga.cards.terms import Cards, Change, Compass, Id, Positive, Right, Rule, Stat, Term

MAX_CARDS = 2000
MAX_MARKS = 200
STANDARD = "standard"


class Printed(Struct, frozen=True):
    """A lasting rule, and where it is printed."""

    card: str
    face: int  # of the card's faces
    rule: Rule


class Listener(Struct, frozen=True):
    card: str
    face: Card
    trigger: Trigger


class Daily(Term):
    """What makes a game a tale of the day."""

    day: Day
    seed: Annotated[int, Meta(ge=0, le=MAX_SEED)]  # with any other, the game has no score
    twist: Label  # its name; its text is printed on the starting hero
    par: Positive  # turns


class Setting(Term):
    """What a game of a deck begins with. The deck's cards have been changed to suit it."""

    difficulty: Id = STANDARD
    marks: Annotated[tuple[Id, ...], Meta(max_length=MAX_MARKS)] = ()  # made in earlier decks
    carry: Id | None = None  # the ally or item that has come along, and starts in play
    in_campaign: bool = False
    kit: Id | None = None
    daily: Daily | None = None


class Deck(Term, eq=False, dict=True):
    """Compared by identity, so that it is cheap as the key of a cache."""

    name: Label
    cards: Annotated[tuple[Card, ...], Meta(max_length=MAX_CARDS)]
    blurb: Prose = ""
    origin: Annotated[str, Meta(max_length=4096)] = ""  # a built-in deck's id, or a folder
    recalls: Annotated[tuple[Id, ...], Meta(max_length=MAX_MARKS)] = ()  # marks of earlier decks
    setting: Setting = Setting()
    passages: Annotated[tuple[Passage, ...], Meta(max_length=MAX_PASSAGES)] = ()
    # Allies of earlier decks whom passages may name, in case one is carried over.
    guests: Annotated[tuple[Id, ...], Meta(max_length=MAX_MARKS)] = ()
    kits: Annotated[tuple[Kit, ...], Meta(max_length=MAX_KITS)] = ()  # once set out, only its own

    def __getitem__(self, card: str) -> Card:
        return self.by_id[card]

    def with_hero_text(
        self, lasting: tuple[Rule, ...], trigger: tuple[Trigger, ...] = ()
    ) -> "Deck":
        """With these printed on the starting hero, after its own."""
        old = self.hero
        hero = replace(old, lasting=old.lasting + lasting, trigger=old.trigger + trigger)
        return replace(self, cards=tuple(hero if card is old else card for card in self.cards))

    @cached_property
    def by_id(self) -> dict[str, Card]:
        return {card.id: card for card in self.cards}

    @cached_property
    def by_face(self) -> dict[str, Card]:
        """Every card and every further face. Where they share an id, it is the card's."""
        return {face.id: face for card in self.cards for face in faces(card)} | self.by_id

    @cached_property
    def stages(self) -> frozenset[str]:
        bosses = (card for card in self.cards if isinstance(card, Enemy))
        return frozenset(face.id for boss in bosses for face in boss.stage)

    @cached_property
    def tacticians(self) -> frozenset[str]:
        """The enemies that have moves, stand behind others or may be spared, in any stage."""
        return frozenset(
            card.id
            for card in self.cards
            for face in faces(card)
            if isinstance(face, Enemy) and (face.move or face.behind or face.spare)
        )

    @cached_property
    def originals(self) -> dict[str, str]:
        """For each of a card's `copies` but the first, the first."""
        found = {}
        for card in self.cards:
            stem, _, number = card.id.rpartition("-")
            first = self.by_id.get(stem) if number.isdigit() else None
            if first and replace(first, id=card.id, picture=first.picture or stem) == card:
                found[card.id] = stem
        return found

    @cached_property
    def copied(self) -> frozenset[str]:
        """The cards that have copies."""
        return frozenset(self.originals.values())

    @cached_property
    def stories(self) -> frozenset[str]:
        return frozenset(card.id for card in self.cards if isinstance(card, Story))

    @cached_property
    def hero(self) -> Hero:
        """The starting hero."""
        return next(card for card in self.cards if isinstance(card, Hero) and card.start)

    @cached_property
    def item(self) -> Item:
        """The starting item."""
        return next(card for card in self.cards if isinstance(card, Item) and card.start)

    @property
    def kit(self) -> Kit | None:
        """The one that it is set out with."""
        return next((kit for kit in self.kits if kit.id == self.setting.kit), None)

    @cached_property
    def opening(self) -> Story:
        """The starting story card."""
        return next(card for card in self.cards if isinstance(card, Story) and card.start)

    @cached_property
    def next_rooms(self) -> dict[str, str]:
        places = [card for card in self.cards if isinstance(card, Place)]
        rooms = {(place.group, place.room): place.id for place in places if place.room}
        return {
            room: rooms[group, number + 1]
            for (group, number), room in rooms.items()
            if (group, number + 1) in rooms
        }

    def compass(self, card: str) -> Compass | None:
        """Only a room that leads on has one."""
        place = self.by_id[card]
        return place.compass if isinstance(place, Place) and card in self.next_rooms else None

    @cached_property
    def faces(self) -> dict[str, tuple[Card, ...]]:
        return {card.id: faces(card) for card in self.cards}

    def shows(self, card: str, face: Card, cards: Cards) -> bool:
        """Whether the card, with that face, is of the kind that the filter asks for."""
        printed = self.by_id[card]
        return (
            (cards.type is None or face.kind is cards.type)
            and (cards.tag is None or cards.tag in face.tags or cards.tag in printed.tags)
            and (cards.cost is None or (printed.cost or 0) <= cards.cost)
            and (cards.compass is None or self.compass(card) is cards.compass)
        )

    @cached_property
    def as_printed(self) -> Callable[[Cards], frozenset[str]]:
        """The cards that `shows` lets through while they show their first faces."""
        return cache(
            lambda cards: frozenset(c.id for c in self.cards if self.shows(c.id, c, cards))
        )

    @cached_property
    def rules(self) -> dict[Stat | Right, list[Printed]]:
        index: dict[Stat | Right, list[Printed]] = {about: [] for about in (*Stat, *Right)}
        for card in self.cards:
            for face, shown in enumerate(faces(card)):
                for rule in shown.lasting:
                    index[subject(rule)].append(Printed(card.id, face, rule))
        return index

    @cached_property
    def listeners(self) -> dict[Moment, list[Listener]]:
        index: dict[Moment, list[Listener]] = {moment: [] for moment in Moment}
        for card in self.cards:
            for face in faces(card):
                for trigger in face.trigger:
                    index[trigger.when].append(Listener(card.id, face, trigger))
        return index


def subject(rule: Rule) -> Stat | Right:
    return rule.stat if type(rule) is Change else rule.right
