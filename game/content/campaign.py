"""The campaign's order and difficulties, and a deck as the earlier ones have left it."""

import tomllib
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

import assets
from game.content.decks import checks, kits, shelf
from game.content.decks.problem import DeckError
from game.content.decks.shapes import Reader, type_of
from game.content.decks.words import advice, fold, guess
from game.core.errors import SetupError, quoted
from game.core.rng import Rng
from game.spellsaga.cards.deck import STANDARD, Deck, Setting
from game.spellsaga.cards.effects import Label, Mark, unfolded
from game.spellsaga.cards.faces import Card, Folk, Hero, Item, Prose, Story, Way
from game.spellsaga.cards.passages import MAX_PASSAGES, Occasion, Passage
from game.spellsaga.cards.terms import Id, Rule, Term

FILE = "campaign.toml"
NOTHING = "none"

T = TypeVar("T", bound=Term)


class Leg(Term):
    deck: Id
    title: Label
    optional: bool = False
    carry: Id | None = None


class Difficulty(Term):
    id: Id
    name: Label
    blurb: Prose
    lasting: tuple[Rule, ...] = ()


class Ending(Term):
    card: Id  # a finale of the last deck
    hint: Prose


class Plan(Term):
    leg: tuple[Leg, ...]
    difficulty: tuple[Difficulty, ...]
    ending: tuple[Ending, ...]


class Wishes(NamedTuple):
    """A setting as it is asked for. `None` is the deck's default."""

    difficulty: str | None = None
    carry: str | None = None
    marks: Sequence[str] | None = None
    kit: str | None = None


@cache
def plan() -> Plan:
    return read_asset(FILE, Plan)


def read_asset(file: str, shape: type[T]) -> T:
    """A file of ours that is written in the cards' vocabulary."""
    reader = Reader()
    found: T = reader.read(tomllib.loads(assets.read(file).decode()), type_of(shape), "")
    if reader.problems:
        raise DeckError([problem._replace(file=file) for problem in reader.problems])
    return found


def leg_of(deck: str) -> Leg | None:
    return next((leg for leg in plan().leg if leg.deck == deck), None)


def legs_before(deck: str) -> tuple[Leg, ...]:
    """A player's own deck comes after them all."""
    leg = leg_of(deck)
    return plan().leg[: plan().leg.index(leg)] if leg else plan().leg


def difficulty(name: str) -> Difficulty:
    known = {each.id: each for each in plan().difficulty}
    if fold(name) not in known:
        raise SetupError(f"There is no difficulty {quoted(name)}{advice(fold(name), known)}.")
    return known[fold(name)]


@cache
def keepsakes(deck: str) -> dict[str, Hero | Item]:
    """The allies and items of the decks before this one, as cards that stand alone."""
    cards = [card for leg in legs_before(deck) for card in shelf.load(leg.deck).cards]
    return {each.id: each for card in cards if (each := _keepsake(card))}


def _keepsake(card: Card) -> Hero | Item | None:
    if isinstance(card, Folk) and card.item:
        return replace(card.item, cost=card.cost)
    if isinstance(card, Hero | Item) and not card.start:
        return replace(card, aside=False, chapter=1, after=None, unless=None)
    return None


def marks_of(story: Story) -> list[list[str]]:
    """Those that each way of its deed makes."""
    return [[e.mark for e in unfolded(way.do) if isinstance(e, Mark)] for way in story.deed]


def _stories(legs: Iterable[Leg]) -> list[Story]:
    cards = (card for leg in legs for card in shelf.load(leg.deck).cards)
    return [card for card in cards if isinstance(card, Story) and card.deed]


def ways_by_mark(legs: Iterable[Leg]) -> dict[str, Way]:
    """Each mark that these decks can make, and the way of a deed that makes it."""
    return {
        mark: way
        for story in _stories(legs)
        for way, marks in zip(story.deed, marks_of(story), strict=True)
        for mark in marks
    }


def some_past(deck: Deck, seed: int) -> tuple[str, ...]:
    """The marks of one way through each earlier deed, for a deck that is played by itself."""
    if not deck.recalls:
        return ()
    rng = Rng(seed, "past")
    stories = _stories(leg for leg in legs_before(deck.origin) if not leg.optional)
    return tuple(mark for story in stories for mark in rng.choice(marks_of(story)))


def wished(deck: Deck, wishes: Wishes, seed: int) -> Deck:
    leg = leg_of(deck.origin)
    carry = fold(wishes.carry) if wishes.carry is not None else leg.carry if leg else None
    marks = some_past(deck, seed) if wishes.marks is None else _known_marks(deck, wishes.marks)
    level = difficulty(STANDARD if wishes.difficulty is None else wishes.difficulty)
    carry = None if carry == NOTHING else carry
    return prepared(deck, Setting(level.id, marks, carry, kit=wishes.kit))


def _known_marks(deck: Deck, marks: Sequence[str]) -> tuple[str, ...]:
    known = {*ways_by_mark(legs_before(deck.origin)), *deck.recalls}
    for mark in map(fold, marks):
        if mark not in known:
            raise SetupError(f"No earlier deck makes the mark {quoted(mark)}{guess(mark, known)}.")
    return tuple(dict.fromkeys(map(fold, marks)))


def prepared(deck: Deck, setting: Setting) -> Deck:
    """Raises `SetupError` if the setting does not suit the deck. No kit means the first."""
    whole, deck = deck, kits.kitted(deck, setting.kit)
    setting = replace(setting, kit=deck.setting.kit)
    if setting == deck.setting:
        return deck
    cards = deck.with_hero_text(difficulty(setting.difficulty).lasting).cards
    passages = deck.passages
    if setting.carry is not None:
        if hindrance := against_carrying(whole, setting.carry):
            raise SetupError(hindrance)
        cards += (keepsakes(deck.origin)[setting.carry],)
        passages += _passages_of(setting.carry, deck.origin)
    return replace(deck, cards=cards, setting=setting, passages=passages[:MAX_PASSAGES])


def _passages_of(ally: str, deck: str) -> tuple[Passage, ...]:
    """Those of its fall that lean on nothing else in the deck that it comes from."""
    return tuple(
        replace(passage, cast=())
        for leg in legs_before(deck)
        for passage in shelf.load(leg.deck).passages
        if (passage.when, passage.card) == (Occasion.FALL, ally)
        and passage.speaker in (None, ally)
        and not (passage.at or passage.after or passage.unless or passage.ally)
    )


@lru_cache(maxsize=256)
def against_carrying(deck: Deck, card: str) -> str | None:
    known = keepsakes(deck.origin)
    if card not in known:
        hint = guess(card, known) or f"; give its id, or {NOTHING}"
        return f"No deck before {deck.name} has an ally or item {quoted(card)}{hint}."
    keepsake = known[card]
    if isinstance(keepsake, Hero) and deck.hero.hero_limit < 2:
        return f"{deck.name} allows no ally."
    if checks.problems(replace(deck, cards=(*deck.cards, keepsake))):
        return f"{keepsake.name} cannot come, as its text does not fit {deck.name}."
    return None
