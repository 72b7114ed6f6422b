"""The scores of the tales of the day. Each change can be made twice without effect."""

from datetime import date
from typing import Annotated, Self

import msgspec
from msgspec import Meta, Struct

from game.core.days import Day, streak
from game.core.errors import cause
from game.match.spellsaga import SpellMatch
from game.spellsaga.cards.faces import Story
from game.spellsaga.rules.state import Result
from saves.errors import DamagedSaveError

STORY_POINTS = 500  # for all of it
WIN_POINTS = 500
ARMOR_POINTS = 20  # each, after a win
TURN_POINTS = 10  # each under par, likewise

_Name = Annotated[str, Meta(pattern=r"^[^\x00-\x1f]{1,80}\Z")]
_Count = Annotated[int, Meta(ge=0, le=2**40)]


class Score(Struct, frozen=True):
    day: Day  # the tale's, whenever it was finished
    deck: _Name  # the names, so that a later calendar changes no history
    twist: _Name
    won: bool
    turns: _Count
    points: _Count


def score(match: SpellMatch) -> Score | None:
    """Of a finished tale of the day, assisted or not."""
    deck, state = match.view(0).deck, match.state
    daily = deck.setting.daily
    if not (daily and daily.seed == match.seed and state.result):
        return None
    won = state.result is Result.WON
    if won:
        points = STORY_POINTS + WIN_POINTS + ARMOR_POINTS * len(state.armor)
        points += TURN_POINTS * max(0, daily.par - state.turn)
    else:
        chapters = sum(isinstance(card, Story) and not card.finale for card in deck.cards)
        points = STORY_POINTS * (len(state.story) - 1) // chapters
    return Score(daily.day, deck.name, daily.twist, won, state.turn, points)


class Scores(Struct, frozen=True):
    days: tuple[Score, ...] = ()  # in the order finished

    def on(self, day: date) -> Score | None:
        return next((each for each in self.days if each.day == day.toordinal()), None)

    def including(self, new: Score) -> Self:
        """Only a day's first counts."""
        return self if self.on(date.fromordinal(new.day)) else type(self)((*self.days, new))

    @property
    def best(self) -> Score | None:
        return max(self.days, key=lambda each: each.points, default=None)

    def streak(self, today: date) -> int:
        return streak({each.day for each in self.days}, today.toordinal())


def decode(data: object, name: str) -> Scores:
    try:
        return msgspec.convert(data, Scores)
    except msgspec.ValidationError as error:
        raise DamagedSaveError(f"{name} is damaged: {cause(error)}.") from error
