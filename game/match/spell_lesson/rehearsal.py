"""Plays the script through before the player does, to check its claims and fill in its figures."""

import operator
import re
from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from game.content.teaching import FirstLesson, Step
from game.core.errors import ContentError, GameError
from game.match.lesson import Lesson
from game.match.match import Match, Seat
from game.match.spell_lesson.facts import Fact, fact
from game.match.spell_lesson.opening import set_out
from game.spellsaga.cards.deck import Deck
from game.spellsaga.engine import SpellSaga
from game.spellsaga.rules.actions import Action
from game.spellsaga.rules.events import Event
from game.spellsaga.rules.secrecy import View
from game.spellsaga.rules.state import State

_Match = Match[State, Action, Event, View]
Unasked = Callable[[_Match, State], Action | None]

QUOTED = re.compile(r"<([\w.-]+)>")
_THEN = "then."
_SIGNS = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    ">": operator.gt,
    ">=": operator.ge,
}
_MOST_SEEDS = 24


class _Positions(NamedTuple):
    """As a step begins, and once its actions have been taken."""

    now: View
    then: View

    def value(self, name: str) -> Fact:
        if name.isdigit():
            return int(name)
        return fact(self.then if name.startswith(_THEN) else self.now, name.removeprefix(_THEN))


def rehearsed(script: FirstLesson, deck: Deck, unasked: Unasked) -> Lesson:
    """A cut is left to chance, so it takes the first seed with which every claim holds."""
    assert script.opening
    faults: list[tuple[int, str]] = []
    for seed in range(_MOST_SEEDS):
        steps: list[Step] = []
        try:
            opening = set_out(deck, script.opening, seed)
            match = Match(SpellSaga(deck), opening, [Seat("Player")], seed)
            steps.extend(_rehearse(match, step, unasked) for step in script.step)
        except GameError as error:
            where = f"step '{script.step[len(steps)].title}'" if steps else "its opening"
            faults.append((len(steps), f"at {where}, {error}"))
        else:
            return Lesson(replace(script, step=tuple(steps)), match.rematch(), SpellSaga.name)
    raise ContentError(f"The lesson no longer fits {deck.name}: {max(faults)[1].rstrip('.')}.")


def _rehearse(match: _Match, step: Step, unasked: Unasked) -> Step:
    now = match.view(0)
    for words in step.do:
        try:
            match.apply(match.engine.parse_action(words))
        except GameError as error:
            raise ContentError(f"'{words}' is refused: {error}") from error
        while formality := unasked(match, match.state):
            match.apply(formality)
    positions = _Positions(now, match.view(0))
    for claim in step.claims:
        left, sign, right = claim.split()
        figures = positions.value(left), positions.value(right)
        if not _SIGNS[sign](*figures):
            raise ContentError(f"it claims '{claim}', and finds {figures[0]} and {figures[1]}")
    return replace(step, say=QUOTED.sub(lambda found: str(positions.value(found[1])), step.say))
