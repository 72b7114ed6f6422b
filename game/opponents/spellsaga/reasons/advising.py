"""The hint: the planner's action, and the terms of its evaluation that put it ahead."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from statistics import fmean

from ai.limit import Budget, Limit, never
from game.core.rng import Rng
from game.opponents.spellsaga import levels
from game.opponents.spellsaga.methods import best_lines
from game.opponents.spellsaga.movegen import Line
from game.opponents.spellsaga.reasons import country, goods, story
from game.opponents.spellsaga.reasons.claims import (
    Claim,
    Fights,
    Forced,
    Funds,
    Hint,
    Loses,
    Serves,
    Survives,
    Wins,
)
from game.opponents.spellsaga.reasons.comparison import Comparison, comparisons, destination, mostly
from game.opponents.spellsaga.reasons.courses import Course, Trials
from game.spellsaga.rules.actions import FREE_STEPS, Verb
from game.spellsaga.rules.secrecy import View
from game.spellsaga.rules.state import Result

_SEARCH_SHARE = 0.8  # of the time; the rest is for the reason
_MATTERS = 0.4  # the share of the weightiest term that another must have to be told
_TRIFLE = 0.05  # points
_A_CHANCE = 0.1  # of winning or losing this turn, which outweighs all else
_MOST_CLAIMS = 2


def advise(view: View, limit: Limit, seed: int, cancelled: Callable[[], bool] = never) -> Hint:
    """With an empty limit, the hint's own holds."""
    actions = levels.choices(view)
    if len(actions) == 1:
        return Hint(actions[0], (Forced(),))
    limit = levels.HINT.limit if limit == Limit() else limit
    whole = Budget(limit, cancelled)
    search = replace(limit, ms=limit.ms and max(1, limit.ms * int(100 * _SEARCH_SHARE) // 100))
    rng = Rng(seed, f"think {view.state.turn} {view.state.actions}")
    return explain(view, best_lines(view, Budget(search, cancelled), rng), whole, rng)


def explain(view: View, lines: Sequence[Line], budget: Budget, rng: Rng) -> Hint:
    """Of the first line. The others are its rivals, the best first."""
    pairs = comparisons(Trials(view, rng), lines, budget)
    pair = next(pairs)
    equal = pair.other if pair.is_even else None
    if equal and pair.action.verb in FREE_STEPS:
        pair = next(pairs)  # what either of them is for
    onward = destination(lines[0]) if pair.action.verb is Verb.HOLD else None
    return Hint(pair.action, tuple(_claims(pair)), pair.other, equal, pair.is_even, onward)


def _claims(pair: Comparison) -> list[Claim]:
    def has_lost(course: Course) -> bool:
        return course.end.result is Result.LOST

    def has_won(course: Course) -> bool:
        return course.end.result is Result.WON

    is_direct = all(course.settled.result is Result.WON for course in pair.ours)
    if is_direct or pair.lead(has_won) > _A_CHANCE:
        return [Wins(is_direct, mostly(pair.ours, has_won))]
    if tells := story.telling(pair):
        return [tells]
    found = _weightiest(pair)
    if all(map(has_lost, pair.ours + pair.theirs)):
        return [*found[:1], Loses()]
    is_told = any(isinstance(c, Fights) and c.other and c.other.is_lethal for c in found)
    if pair.lead(has_lost) < -_A_CHANCE and not is_told:
        return [*found[:1], Survives(pair.theirs[0].is_sure)]
    return found


def _weightiest(pair: Comparison) -> list[Claim]:
    """The claims of the terms in which the advised line gains most."""

    def means(courses: list[Course]) -> list[float]:
        terms = (pair.evaluator.prospects(course.end) for course in courses)
        return [fmean(term) for term in zip(*terms, strict=True)]

    deed, pull, push, camps = (
        ours - theirs for ours, theirs in zip(means(pair.ours), means(pair.theirs), strict=True)
    )
    rest = pair.lead(lambda course: course.value) - deed - pull - push - camps
    terms: list[tuple[float, Sequence[Claim | None]]] = [
        (deed, [story.deed(pair)] if deed > _TRIFLE else []),
        (push, [country.evading(pair)]),
        (pull, [country.prospect(pair)]),
        (camps, [country.standing(pair)]),
    ]
    visit = country.visiting(pair) or goods.enabling(pair) if pair.is_move else []
    terms.append((rest, visit or [country.standing(pair)] * pair.is_move))
    terms.sort(key=lambda term: -term[0])
    least = max(_TRIFLE, _MATTERS * terms[0][0])
    found = [claim for lead, claims in terms if lead >= least for claim in claims if claim]
    if pair.action.verb is Verb.DEED and (paid := story.advancing(pair)):
        return [paid, *(goods.goods(pair) if pair.other else [])]
    if not pair.is_move:  # what it does is always told, and the rest says what that is for
        done, found = goods.goods(pair), found or [*filter(None, [story.digging(pair)])]
        return [each for each in done if not (found and isinstance(each, Funds))] + found[:1]
    if found and isinstance(found[0], Serves):  # more of what the deed needs, and where from
        found = [*visit[:1], *found]
    if pair.is_even and not found:
        found = visit[:1]
    return list(dict.fromkeys(found))[:_MOST_CLAIMS]
