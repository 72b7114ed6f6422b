"""Weaves what a band did into sentences, for the journal."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.core.words import capitalised, listed

_DETERMINERS = ("a", "an", "one", "your", "my", "his", "her", "our", "their")


class Doing(Enum):
    FOUND = auto()
    MET = auto()
    JOINED = auto()
    TOOK = auto()
    GIVEN = auto()
    FELLED = auto()
    LOST = auto()
    PARTED = auto()
    CHOSE = auto()
    ENDED = auto()


class Fact(NamedTuple):
    doing: Doing
    name: str
    place: str = ""  # its name, if that is known


# They take turns. Each verb suits one name or several, and `{at}` may be empty.
_SENTENCES = {
    Doing.FOUND: (
        "You found the way to {names}.",
        "The road went on, to {names}.",
        "The country opened toward {names}.",
    ),
    Doing.MET: ("{at} you met {names}.", "{names} stood waiting {at}."),
    Doing.JOINED: ("{names} fell in beside you {at}.", "{at} {names} joined you."),
    Doing.TOOK: (
        "You took up {names}.",
        "You added {names} to what you carried.",
        "{names} came to your hand.",
    ),
    Doing.GIVEN: ("{at} you were given {names}.", "{names} passed to you {at}."),
    Doing.FELLED: (
        "{at} you felled {names}.",
        "{names} stood in your way {at}, and fell.",
        "{at} you fought {names}, and won.",
    ),
    Doing.LOST: ("{at} you lost {names}.", "{names} fell {at}, and you went on."),
    Doing.PARTED: ("{names} went another way.",),
    Doing.CHOSE: ("{at} the deed was done: {names}.", "So you came to the deed {at}: {names}."),
    Doing.ENDED: ("{at} the last of your armor gave way, and there the tale breaks off.",),
}
_COMMON_NOUNS = (Doing.MET, Doing.TOOK, Doing.GIVEN, Doing.FELLED)


class Weaver:
    """It remembers how it has put things, so as not to repeat itself."""

    def __init__(self) -> None:
        self._said: Counter[Doing] = Counter()

    def paragraph(self, facts: Sequence[Fact]) -> str:
        sentences, last_place = [], ""
        for doing in dict.fromkeys(fact.doing for fact in facts):
            alike = [fact for fact in facts if fact.doing is doing]
            forms = _SENTENCES[doing]
            form = forms[self._said[doing] % len(forms)]
            self._said[doing] += 1
            places = {fact.place for fact in alike}
            place = places.pop() if len(places) == 1 else None
            at = f"at {_lowered(place)}" if place and place != last_place else ""
            names = listed(list(dict.fromkeys(map(_named, alike))))
            words = form.format(at="along the way" if place is None else at, names=names)
            sentences.append(capitalised(_closed_up(words)))
            last_place = place or "" if "{at}" in form else last_place
        return " ".join(sentences)


def _closed_up(words: str) -> str:
    return " ".join(words.split()).replace(" .", ".").replace(" ,", ",").replace(" :", ":")


def _lowered(name: str) -> str:
    return f"the {name[4:]}" if name.startswith("The ") else name


def _named(fact: Fact) -> str:
    if fact.doing is Doing.CHOSE:
        return f"“{fact.name}”"
    first = fact.name.partition(" ")[0].lower()
    takes_article = fact.doing in _COMMON_NOUNS and first not in ("the", *_DETERMINERS)
    return f"the {fact.name}" if takes_article else _lowered(fact.name)
