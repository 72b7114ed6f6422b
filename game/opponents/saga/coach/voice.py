"""Whom the coach is speaking to."""

from dataclasses import dataclass

from game.saga.view import View


@dataclass(frozen=True)
class Voice:
    """What each seat is called, and which of them, if any, is spoken to."""

    names: tuple[str, ...]
    you: int | None

    def name(self, seat: int) -> str:
        return "you" if seat == self.you else self.names[seat]

    def whose(self, seat: int) -> str:
        return "your" if seat == self.you else f"{self.names[seat]}’s"

    def verb(self, seat: int, plain: str) -> str:
        """The first word agrees with the seat."""
        word, space, rest = plain.partition(" ")
        if seat != self.you:
            word = "passes" if word == "pass" else f"{word}s"
        return word + space + rest

    def does(self, seat: int, plain: str) -> str:
        return f"{self.name(seat)} {self.verb(seat, plain)}"


def by_house(view: View) -> Voice:
    return Voice(tuple(f"the {house.title()}" for house in view.houses), view.seat)
