"""What a deck's balance should be."""

from collections.abc import Iterator
from typing import NamedTuple

from game.headless.balance import Trial
from game.spellsaga.cards.deck import STANDARD

_PRELUDE, _ENDING = "prelude", "ending"


class Target(NamedTuple):
    words: str
    least: float = 0
    most: float = float("inf")
    is_strict: bool = False  # `most` itself misses it

    def is_met(self, value: float) -> bool:
        return self.least <= value <= self.most and not (self.is_strict and value == self.most)


def _under(percent: int) -> Target:
    return Target(f"under {percent}%", most=percent / 100, is_strict=True)


def _between(least: int, most: int) -> Target:
    return Target(f"{least}% to {most}%", least / 100, most / 100)


def _at_least(percent: int) -> Target:
    return Target(f"at least {percent}%", percent / 100)


_NONE = Target("none", most=0)


def targets(trial: Trial, difficulty: str) -> Iterator[tuple[str, Target]]:
    """By the report's keys. A player's own deck is held to those of a full deck."""
    deck = trial.deck.origin
    is_full = deck not in (_PRELUDE, _ENDING)
    yield "unfinished", _NONE
    if difficulty == STANDARD and trial.level == "random":
        yield "win_rate", _under(5)
    if difficulty != STANDARD or trial.level != "mcts":
        return
    yield "win_rate", _between(30, 60) if deck == _PRELUDE else _between(60, 85)
    yield "won_turns", Target("35 to 60", 35, 60) if is_full else Target("12 to 35", 12, 35)
    if deck != _PRELUDE:
        yield "dead_by_turn_10", _under(3)
    yield "ignored", _between(10, 30)
    yield "battles_per_turn", Target("at least 0.2", 0.2)
    yield "empty_draws", _under(2)
    yield "unused_cards", _NONE
    if is_full:
        yield "first_chapter_turns", Target("at most 4", most=4)
        yield "short_chapters", _at_least(95)
        yield "rich_battles", _at_least(40)
    yield "free_battles", _under(8)
    yield "deeds", _at_least(20)
    yield "kits", _between(55, 85)
