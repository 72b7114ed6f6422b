"""Reads what teaches the games: each one's first lesson, and the rules to look up."""

from functools import cache
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.content.tables import read
from game.saga.deal import Hand


class Step(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    say: str
    show: tuple[str, ...] = ()  # parts of the screen
    do: tuple[str, ...] = ()  # the player's actions, in order


class Script(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    step: Annotated[tuple[Step, ...], Meta(min_length=1)]
    replies: tuple[str, ...] = ()  # the rival's actions, in order
    teaches: tuple[str, ...] = ()  # terms and powers that need no explaining afterwards


class FirstLesson(Script, frozen=True, kw_only=True):
    """Saga's has `hands`, and Spell Saga's a `deck`."""

    title: str
    pitch: str
    hands: tuple[Hand, ...] = ()
    deck: str = ""
    seed: int = 0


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


class Rulebook(Struct, frozen=True, forbid_unknown_fields=True):
    chapter: tuple[Chapter, ...]
    term: tuple[Term, ...]


@cache
def script(game: str) -> FirstLesson:
    return read(f"lessons/{game}.toml", FirstLesson)


@cache
def rulebook() -> Rulebook:
    return read("rules.toml", Rulebook)
