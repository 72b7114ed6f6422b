"""Makes the ways that people type one word equal, and suggests the word that they meant."""

import re
import unicodedata
from collections.abc import Collection
from difflib import SequenceMatcher, get_close_matches
from functools import lru_cache
from heapq import nlargest

from game.core.spelling import without_joiners, without_stray_joiners

# Soft hyphens and direction marks come along with pasted text.
_UNSEEN = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))
_GAPS = re.compile(r"[\s_\-\u2010-\u2015]+")
_LISTED = 14
_COMPARED = 40
_SEARCHED = 2500


def tidy(text: str) -> str:
    """A name or prose as the game keeps it."""
    spelled = without_stray_joiners(text.translate(_UNSEEN))
    return " ".join(unicodedata.normalize("NFC", spelled).split())


@lru_cache(maxsize=4096)  # a deck spells the same few words thousands of times
def fold(text: str) -> str:
    """An id, tag or mark as the game spells it: `Tinker's  Cart` is `tinkers-cart`."""
    narrow = unicodedata.normalize("NFKC", tidy(without_joiners(text)))
    lower = unicodedata.normalize("NFC", narrow.casefold())
    if not lower.isascii():
        # An id cannot hold a mark that has no composed form.
        lower = "".join(c for c in lower if unicodedata.category(c)[0] != "M")
    return _GAPS.sub("-", lower.replace("'", "").replace("’", "")).strip("-")


def keyword(text: str) -> str:
    """As `fold`, without accents: no word of the vocabulary has one."""
    word = fold(text)
    if word.isascii():
        return word
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))


def slug(name: str) -> str:
    """The id of a card that gives only its name."""
    return "-".join(re.findall(r"[^\W_]+", fold(name)))[:40].rstrip("-")


def guess(word: str, known: Collection[str]) -> str:
    """The end of a message that names the nearest word, or nothing."""
    near = get_close_matches(word[:60], _shortlist(word[:60], known), n=2)
    if len({SequenceMatcher(None, each, word[:60]).ratio() for each in near}) > 1:
        del near[1]  # and if they are equally near, both are named
    return f"; did you mean {' or '.join(repr(str(each)) for each in near)}?" if near else ""


def advice(word: str, known: Collection[str]) -> str:
    """As `guess`, but failing that it lists the words."""
    if len(known) > _LISTED:
        return guess(word, known) or "; the guide to decks lists those there are"
    return guess(word, known) or f"; choose from {', '.join(known)}"


def _shortlist(word: str, known: Collection[str]) -> Collection[str]:
    """difflib would take seconds over the ids of a large deck."""
    if not _COMPARED < len(known) <= _SEARCHED:
        return known if len(known) <= _COMPARED else ()
    pairs = _pairs(word)
    return nlargest(_COMPARED, known, key=lambda other: (-len(pairs ^ _pairs(other)), other))


@lru_cache(maxsize=2 * _SEARCHED)
def _pairs(word: str) -> frozenset[str]:
    return frozenset(f" {word} "[index : index + 2] for index in range(len(word) + 1))
