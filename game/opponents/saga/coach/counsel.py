"""The coach's three questions, and how each shares its budget among the searches."""

from itertools import islice

from game.opponents.saga.advice import Actions, Advice, Line, Option
from game.opponents.saga.coach.alternatives import alternatives, is_same_result
from game.opponents.saga.coach.analysis import LEAST_NODES, Analysis
from game.opponents.saga.coach.comparison import has_contrast, loses_by_less

# Each is a difference in the chance to win.
SMALLEST_MISTAKE = 0.05  # less is within the search's own doubt
GOOD_MOVE = 0.10  # over the natural alternative
BLUNDER = 0.20  # so a game that was already lost has none
STILL_WINNING = 0.65  # the chance above which a turn is no blunder, whatever it cost

_CLOSE = 0.02  # an alternative must be better by more, to become the hint
_MOST_ALTERNATIVES = 3


def hint(analysis: Analysis) -> Advice:
    """The best turn, and the first natural alternative that leads to something different."""
    view, budget, state = analysis.view, analysis.budget, analysis.guess.state
    with budget.portion(0.45):
        options = analysis.options()
    with budget.portion(0.2):
        best = analysis.follow(options[0])
    advice = Advice(best)
    for opening in islice(alternatives(analysis.guess, best.turn, options), _MOST_ALTERNATIVES):
        with budget.portion(0.7):
            with budget.portion(0.65):
                option = analysis.option(opening)
            other = analysis.follow(option)
        if not is_same_result(state, best.turn, other.turn):
            is_believed = option.is_solved or option.visits >= LEAST_NODES
            if is_believed and _gap(analysis, other, best) > _CLOSE:
                return Advice(other, best)  # a closer look has shown it to be the better
            if _gap(analysis, best, other) <= _CLOSE and loses_by_less(view, Advice(best, other)):
                return Advice(other, best)
            if has_contrast(view, Advice(best, other)):
                return Advice(best, other)
            advice = advice if advice.other else Advice(best, other)
        if budget.is_spent:
            break
    return advice


def weigh(analysis: Analysis, played: Actions) -> Advice:
    """The best turn and what was played; or, if that was the best, its natural alternative.

    Only the lines of a mistake or a good move are followed to the horizon. With nothing played,
    it is the best turn alone.
    """
    budget, state = analysis.budget, analysis.guess.state
    with budget.portion(0.4):
        options = analysis.options()
    own = top = options[0]
    if top.line[: len(played)] != played:
        with budget.portion(2 / 3):
            own = analysis.option(played)
    if (loss := _gap(analysis, top, own)) > 0:
        line, worse = _both(analysis, top, own, is_deep=loss >= SMALLEST_MISTAKE)
        return (
            Advice(worse) if is_same_result(state, line.turn, worse.turn) else Advice(line, worse)
        )
    best = analysis.follow(own, is_deep=False)
    opening = next(alternatives(analysis.guess, best.turn, options), None)
    if opening and opening[: len(played)] != played:
        rough = next(each for each in options if each.line[0] == opening[0])
        if _gap(analysis, own, rough) >= GOOD_MOVE:
            with budget.portion(0.5):
                other = analysis.option(opening)
            if _gap(analysis, own, other) >= GOOD_MOVE:
                line, worse = _both(analysis, own, other, is_deep=True)
                if not is_same_result(state, line.turn, worse.turn):
                    return Advice(line, worse)
    return Advice(best)


def check(analysis: Analysis, played: Actions) -> Advice:
    """`weigh`, for a whole turn. What looks like a blunder gets a second, longer look."""
    with analysis.budget.portion(0.3):
        advice = weigh(analysis, played)
    return weigh(analysis, played) if is_blunder(advice, analysis.view.turn, played) else advice


def is_blunder(advice: Advice, seat: int, played: Actions) -> bool:
    chance = advice.line_of(played).chances[seat]
    return advice.best.chances[seat] - chance >= BLUNDER and chance <= STILL_WINNING


def _gap(analysis: Analysis, one: Option | Line, other: Option | Line) -> float:
    seat = analysis.view.turn
    return one.chances[seat] - other.chances[seat]


def _both(analysis: Analysis, best: Option, other: Option, *, is_deep: bool) -> tuple[Line, Line]:
    with analysis.budget.portion(0.5):
        line = analysis.follow(best, is_deep=is_deep)
    return line, analysis.follow(other, is_deep=is_deep)
