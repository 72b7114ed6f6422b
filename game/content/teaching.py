"""Reads what teaches the games: each one's first lesson, and the rules to look up."""

from functools import cache
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.content.tables import read
from game.saga.deal import Hand


class Step(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    say: str
    show: tuple[str, ...] = ()  # parts of the screen, or cards
    do: tuple[str, ...] = ()  # the player's actions, in order
    claims: tuple[str, ...] = ()  # that Spell Saga's rehearsal checks, as "then.sight > sight"


class Script(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    step: Annotated[tuple[Step, ...], Meta(min_length=1)]
    replies: tuple[str, ...] = ()  # the rival's actions, in order
    teaches: tuple[str, ...] = ()  # terms and powers that need no explaining afterwards


class Roamer(Struct, frozen=True, forbid_unknown_fields=True):
    card: str
    at: str
    counters: int = 0


class Opening(Struct, frozen=True, forbid_unknown_fields=True):
    circle: Annotated[tuple[str, ...], Meta(min_length=1)]  # clockwise, from where the hero stands
    order: tuple[str, ...]  # of the top of the deck
    roaming: tuple[Roamer, ...] = ()


class FirstLesson(Script, frozen=True, kw_only=True):
    """Saga's has `hands` and a `seed`, and Spell Saga's a `deck` and an `opening`."""

    title: str
    pitch: str
    hands: tuple[Hand, ...] = ()
    seed: int = 0
    deck: str = ""
    opening: Opening | None = None


class Chapter(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    title: str
    pictures: tuple[str, str]
    text: tuple[str, ...]
    game: str | None = None  # without one, it is about both
    lists: Literal["powers", "terms"] | None = None


class Term(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    title: str
    say: str
    printed: str | None = None
    gloss: str = ""  # a line under a card that prints it


class Rulebook(Struct, frozen=True, forbid_unknown_fields=True):
    chapter: tuple[Chapter, ...]
    term: tuple[Term, ...]


@cache
def script(game: str) -> FirstLesson:
    return read(f"lessons/{game}.toml", FirstLesson)


@cache
def rulebook() -> Rulebook:
    return read("rules.toml", Rulebook)
