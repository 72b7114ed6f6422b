"""What a player can do, and how it is written."""

import unicodedata
from enum import StrEnum

from msgspec import Struct

from game.core.errors import MalformedActionError, quoted


class Verb(StrEnum):
    MOVE = "move"
    HOLD = "hold"
    SOURCE = "source"
    BANK = "bank"
    KEEP = "keep"
    PROCEED = "proceed"
    FIGHT = "fight"
    END = "end"
    PLAY = "play"
    USE = "use"
    PASS = "pass"
    SWAP = "swap"
    DEED = "deed"
    ANSWER = "answer"
    CHOOSE = "choose"


PLACINGS = (Verb.BANK, Verb.KEEP)  # of a drawn card by name: to Source, and to hand
FREE_STEPS = (Verb.PLAY, Verb.USE, Verb.PASS, Verb.SWAP, Verb.DEED, Verb.ANSWER)

_FORMS = {
    Verb.MOVE: "PLACE",
    Verb.HOLD: "HERO",
    Verb.SOURCE: "NUMBER",
    Verb.BANK: "CARD",
    Verb.KEEP: "CARD",
    Verb.PLAY: "CARD [HERO-OR-PLACE]",
    Verb.USE: "CARD NUMBER",
    Verb.PASS: "ITEM HERO",
    Verb.SWAP: "ITEM ITEM",
    Verb.DEED: "NUMBER",
    Verb.ANSWER: "ENEMY",
    Verb.CHOOSE: "OPTION",
}


class Action(Struct, frozen=True, gc=False):
    verb: Verb
    subject: str = ""
    target: str = ""

    def __str__(self) -> str:
        return f"{self.verb} {self.subject} {self.target}".rstrip()


PROCEED, FIGHT, END = Action(Verb.PROCEED), Action(Verb.FIGHT), Action(Verb.END)


def parse(text: str) -> Action:
    word, *rest = unicodedata.normalize("NFC", text.casefold()).split() or [""]
    if word not in tuple(Verb):
        raise MalformedActionError(
            f"{quoted(text)} is not an action; each starts with one of: {', '.join(Verb)}."
        )
    verb = Verb(word)
    form = _FORMS.get(verb, "").split()
    if not sum("[" not in part for part in form) <= len(rest) <= len(form):
        raise MalformedActionError(f"{quoted(text)} should read: {' '.join([verb, *form])}.")
    return Action(verb, *rest)
