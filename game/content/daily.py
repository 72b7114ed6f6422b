"""The tale of the day: a deck, a kit, a seed and a twist, all chosen by the date."""

from datetime import date
from functools import cache, lru_cache
from typing import Annotated, NamedTuple

from msgspec import Meta
from msgspec.structs import replace

from game.content import campaign
from game.content.decks import shelf
from game.core.rng import Rng
from game.spellsaga.cards.deck import Daily, Deck
from game.spellsaga.cards.effects import Label
from game.spellsaga.cards.faces import Trigger
from game.spellsaga.cards.kits import Pitch
from game.spellsaga.cards.terms import Id, Positive, Rule, Term

FILE = "daily.toml"
_SEEDS = 10**9


class Twist(Term):
    name: Label
    blurb: Pitch
    lasting: tuple[Rule, ...] = ()
    trigger: tuple[Trigger, ...] = ()


class Course(Term):
    id: Id  # of a built-in deck
    par: Positive


class Calendar(Term):
    deck: Annotated[tuple[Course, ...], Meta(min_length=1)]
    twist: Annotated[tuple[Twist, ...], Meta(min_length=1)]


class Tale(NamedTuple):
    deck: Deck  # set out, with its kit and twist
    twist: Twist
    daily: Daily


@cache
def calendar() -> Calendar:
    return campaign.read_asset(FILE, Calendar)


@lru_cache(maxsize=2)
def tale_of(today: date) -> Tale:
    """The decks take turns, and each goes through all the twists before it repeats one."""
    day, (courses, twists) = today.toordinal(), (calendar().deck, calendar().twist)
    visit, index = divmod(day, len(courses))
    twist = twists[(visit + index * len(twists) // len(courses)) % len(twists)]
    course, rng = courses[index], Rng(day, "tale")
    seed, whole = rng.below(_SEEDS), shelf.load(course.id)
    kit = rng.choice(whole.kits).id if whole.kits else None
    deck = campaign.wished(whole, campaign.Wishes(kit=kit), seed)
    deck = deck.with_hero_text(twist.lasting, twist.trigger)
    daily = Daily(day, seed, twist.name, course.par)
    return Tale(replace(deck, setting=replace(deck.setting, daily=daily)), twist, daily)
