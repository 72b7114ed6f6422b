"""The advised line beside its best real alternative, which is never itself in another order."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import sqrt
from statistics import fmean, pstdev

from ai.limit import Budget
from game.opponents.spellsaga.evaluation import Evaluator
from game.opponents.spellsaga.movegen import Line
from game.opponents.spellsaga.reasons.courses import Course, Trials, is_alike
from game.spellsaga.rules import circle
from game.spellsaga.rules.actions import FREE_STEPS, Action, Verb
from game.spellsaga.rules.events import Walked
from game.spellsaga.rules.legality import legal_actions
from game.spellsaga.rules.secrecy import View
from game.spellsaga.rules.state import Phase
from game.spellsaga.rules.tableau import Tableau

WORLDS = 16
_FEWEST_WORLDS = 2  # however late it is
_EVEN = 0.2  # points: a smaller lead is no reason to prefer a line
_Z_SCORE = 1.5  # nor is one within so many standard errors
_MOSTLY = 0.7  # the share of the worlds in which something is called likely


@dataclass(frozen=True)
class Comparison:
    view: View
    evaluator: Evaluator
    ours: list[Course]  # by world
    theirs: list[Course]
    other: Action | None  # what the alternative does instead; `None` if it only does without

    @property
    def action(self) -> Action:
        return self.ours[0].actions[0]

    def lead(self, measure: Callable[[Course], float]) -> float:
        return fmean(map(measure, self.ours)) - fmean(map(measure, self.theirs))

    @property
    def pairs(self) -> list[tuple[Course, Course]]:
        """World by world. A course that met no chance stands for them all."""
        worlds = range(max(len(self.ours), len(self.theirs)))
        return [(self.ours[n % len(self.ours)], self.theirs[n % len(self.theirs)]) for n in worlds]

    @property
    def is_even(self) -> bool:
        leads = [ours.value - theirs.value for ours, theirs in self.pairs]
        return fmean(leads) < max(_EVEN, _Z_SCORE * pstdev(leads) / sqrt(len(leads)))

    @property
    def is_move(self) -> bool:
        return self.action.verb in (Verb.MOVE, Verb.HOLD)

    @cached_property
    def spots(self) -> tuple[Tableau, Tableau]:
        """The map and the heroes on it, just after the action and just after the alternative."""
        deck, state = self.view.deck, self.view.state
        if self.is_move:
            return _walked(self.view, self.ours[0]), _walked(self.view, self.theirs[0])
        other = self.theirs[0].settled if state.choice else state
        return Tableau(deck, self.ours[0].settled), Tableau(deck, other)

    def steps(self, card: str) -> tuple[int, int] | None:
        """From the party to a card on the map, in each of the `spots`."""
        found = [
            circle.distances(table.deck, table.state.circle, place)[table.state.here]
            for table in self.spots
            if (place := table.place_of(card)) in table.roads
        ]
        return (found[0], found[1]) if len(found) == len(self.spots) else None


def _walked(view: View, course: Course) -> Tableau:
    """Before the visit, which may move things about."""
    walk = next(each.event for each in course.happenings if isinstance(each.event, Walked))
    state = view.state.copy()
    state.at |= dict.fromkeys(walk.cards, walk.place)
    state.here = walk.place
    return Tableau(view.deck, state)


def mostly(courses: Sequence[Course], test: Callable[[Course], object]) -> bool:
    return sum(bool(test(course)) for course in courses) >= _MOSTLY * len(courses)


def destination(line: Line) -> str | None:
    return next((action.subject for action in line if action.verb is Verb.MOVE), None)


def comparisons(trials: Trials, lines: Sequence[Line], budget: Budget) -> Iterator[Comparison]:
    """With the best alternative; then, for a free step that has a stand-in, with neither."""
    view, (line, *rivals) = trials.view, lines
    action = line[0]
    ours = [trials.play(line, 0)]
    while len(ours) < WORLDS and not ours[0].is_sure:
        if not budget.spend() and len(ours) >= _FEWEST_WORLDS:
            break
        ours.append(trials.play(line, len(ours)))

    def played(other: Line, barred: Line = ()) -> list[Course]:
        first = trials.play(other, 0, barred)
        worlds = 1 if first.is_sure else WORLDS if ours[0].is_sure else len(ours)
        rest = (n for n in range(1, worlds) if not (ours[0].is_sure and budget.is_spent))
        return [first, *(trials.play(other, world, barred) for world in rest)]

    def compared(theirs: list[Course], other: Action | None) -> Comparison:
        return Comparison(view, trials.evaluator, ours, theirs, other)

    if action.verb not in FREE_STEPS:
        other = _alternative(view, line, rivals)
        is_elsewhere = destination(other) not in (None, destination(line))
        named = Action(Verb.MOVE, destination(other) or "") if is_elsewhere else other[0]
        yield compared(played(other), named)
        return
    without = [each for each in rivals if not any(is_alike(action, step) for step in each)]
    tried = (played(each, (action,)) for each in [(), *without[:1]])
    theirs = max(tried, key=lambda courses: fmean(course.value for course in courses))
    instead = _instead(view, ours, theirs)
    yield compared(theirs, instead)
    if instead:
        theirs = played((), (action, instead))
        yield compared(theirs, _instead(view, ours, theirs))


def _alternative(view: View, line: Line, rivals: Sequence[Line]) -> Line:
    """The closest rival that differs in the decision at hand."""
    action = line[0]
    if action.verb is Verb.HOLD:
        return (Action(Verb.MOVE, destination(line) or ""),)
    lines = [*rivals, *(_walking(view, each) for each in legal_actions(view) if each != action)]
    if action.verb is Verb.MOVE:
        apt = [each for each in lines if destination(each) != action.subject]
    elif view.state.phase is Phase.SHARE and not view.state.choice:
        apt = [each for each in lines if each[0].verb is Verb.SOURCE]
    else:
        lines.sort(key=lambda each: each[0].verb in (Verb.PASS, Verb.SWAP))
        apt = [each for each in lines if not any(is_alike(each[0], step) for step in line)]
    return (apt or lines)[0]


def _walking(view: View, action: Action) -> Line:
    """Rules of thumb make no move, so a hero who waits needs one to follow."""
    if action.verb is not Verb.HOLD:
        return (action,)
    after = Tableau(view.deck, view.state.copy())
    after.state.held.append(action.subject)
    return action, legal_actions(after)[0]


def _instead(view: View, ours: list[Course], theirs: list[Course]) -> Action | None:
    """A step that is open now, which the alternative takes and the advised line does not."""
    legal = legal_actions(view)
    for step in theirs[0].actions:

        def takes(course: Course, step: Action = step) -> bool:
            return any(is_alike(step, each) for each in course.actions)

        is_open = step.verb in FREE_STEPS and step in legal
        if is_open and mostly(theirs, takes) and not any(map(takes, ours)):
            return step
    return None
