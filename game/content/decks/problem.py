"""What is wrong with a deck, and where."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from game.core.errors import ContentError
from game.core.spelling import escaped
from game.core.words import capitalised

MAX_PROBLEMS = 200


class Problem(NamedTuple):
    message: str  # a clause
    file: str = ""
    card: str = ""
    field: str = ""  # such as `use[2].do[1].draw`, counting from 1
    line: int = 0
    passage: int = 0  # its number, from 1; `card` is then what it is about
    kit: str = ""  # the one that it is in, or that it shows with

    @property
    def clause(self) -> str:
        line, card = f"line {self.line}" if self.line else "", self.card and f"card '{self.card}'"
        if self.passage:
            card = f"passage {self.passage}" + (self.card and f" about '{self.card}'")
        kit = self.kit and f"kit '{self.kit}'"
        where = ", ".join(filter(None, (self.file, line, kit, card, self.field)))
        text = f"{where}: {self.message}" if where else self.message
        # File names and keys are the author's, and may hold what a terminal would obey.
        return escaped(text)

    def __str__(self) -> str:
        return self.sentence("" if self.message.endswith("?") else ".")

    def sentence(self, end: str) -> str:
        clause = self.clause  # a file's name keeps its case
        return (clause if self.file else capitalised(clause)) + end


class DeckError(ContentError):
    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = capped(problems)
        super().__init__(self.problems)  # so that it can cross to another process

    def __str__(self) -> str:
        first, more = self.problems[0], len(self.problems) - 1
        if not more:
            return str(first)
        count = f"at least {more}" if more == MAX_PROBLEMS else more
        rest = "1 more problem" if more == 1 else f"{count} more problems"
        return first.sentence(f" (and {rest}; 'saga check-deck' lists them).")


def capped(problems: Iterable[Problem]) -> list[Problem]:
    """Each suggestion takes time, so a file of nothing but mistakes is not read to its end."""
    found = list(islice(problems, MAX_PROBLEMS + 1))
    if len(found) > MAX_PROBLEMS:
        found[-1] = Problem(f"there are more problems, but the list stops at {MAX_PROBLEMS}")
    return found


def refusal(message: str, file: str = "", field: str = "", line: int = 0) -> DeckError:
    return DeckError([Problem(message, file, field=field, line=line)])


def below(field: str, key: str) -> str:
    return f"{field}.{key}" if field else key
