"""What differs between two lines, and speaks for the better."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from game.opponents.saga.advice import Advice
from game.opponents.saga.coach import causes
from game.opponents.saga.coach.claims import (
    Account,
    Answers,
    Point,
    Races,
    Safe,
    Swaps,
    Takes,
    Threat,
)
from game.opponents.saga.coach.course import Course
from game.opponents.saga.proof.turns import lead
from game.saga.pieces import Colour
from game.saga.view import View

EVEN = 0.04  # a smaller difference in the chance to win is told as none
WIDE = 0.25  # a knight more in hand, or a distant threat, does not explain so great a one
MOST_FORECASTS = 2  # for each move; more are not taken in at one reading
_DECIDED = 0.95  # at such a chance, or its opposite, all moves look alike

_Fight = tuple[Takes, ...]  # the conquests of one land after the present turn, from the first


class Verdict(Enum):
    BETTER = auto()
    EVEN = auto()
    WON = auto()  # with either move
    LOST = auto()


@dataclass(frozen=True)
class Comparison:
    verdict: Verdict
    best: Account
    other: Account
    point: Point | None = None
    is_explained: bool = True  # something told favours the best turn, and is that turn's doing


def compare(view: View, advice: Advice) -> Comparison:
    best = Course(view, advice.best)
    if not advice.other:
        alone = _with_prize(_outcome(best), best, None)
        alone = replace(alone, plan=best.plan()) if _is_blank(alone) else alone
        return Comparison(Verdict.BETTER, alone, Account())
    other = Course(view, advice.other)
    verdict = _verdict(best, other)
    first, second = _outcomes(best, other, verdict)
    first, second = _with_prize(first, best, other), _with_prize(second, other, best)
    first, second = _with_gains(first, second, best, other)
    point = None
    if verdict is Verdict.EVEN:
        second, first = _with_gains(second, first, other, best)
        if first.safe and second.safe:
            first, second = replace(first, safe=None), replace(second, safe=None)
        second = replace(second, safe=None) if first.threat else second
    else:
        second = replace(second, safe=None)
    if other.prize and other.is_open and not best.prize and _is_blank(second):
        second = replace(second, siege=causes.siege(other, other.prize))
    if _is_blank(second) and not _is_settled(first) and not other.prize and not best.unused():
        second = replace(second, unused=other.unused())
    is_alike = best.prize is other.prize and first.threat and second.threat
    if is_alike and _turns_held(first, best) == _turns_held(second, other) == 2:
        first, second = replace(first, threat=None), replace(second, threat=None)
    if _turns_held(second, other) == 1 and first.threat and first.threat.turns > 1:
        first = replace(first, threat=None, safe=Safe(first.threat.land, 1))
    is_explained = _favours(first, second, best, other)
    if best.is_open and other.is_open and not (first.ends or second.ends):
        point = _point(best, other, verdict, is_explained=is_explained)
    is_cause = isinstance(point, Races) or (isinstance(point, Answers) and not point.is_on_offer)
    if is_cause:
        first = replace(first, reaches=None)
    if (is_cause or isinstance(point, Swaps)) and _turns_held(second, other) == 2:
        second = replace(second, threat=None)
    if point:
        first = replace(first, delays=None, threat=first.threat if best.prize else None)
    elif first == Account() and _is_blank(second) and best.plan() not in (None, other.plan()):
        first = replace(first, plan=best.plan())
        second = replace(second, plan=None if verdict is Verdict.BETTER else other.plan())
    elif first == Account() and verdict is Verdict.EVEN and not _is_blank(second):
        first = replace(first, plan=best.plan())
    return Comparison(verdict, first, second, point, is_explained or is_cause)


def has_contrast(view: View, advice: Advice) -> bool:
    """Whether the other turn is a tempting one, or the lines show what the choice is."""
    assert advice.other
    return bool(Course(view, advice.other).prize) or compare(view, advice).is_explained


def loses_by_less(view: View, advice: Advice) -> bool:
    """Whether both lines lose, and the other by fewer points and no sooner."""
    assert advice.other
    best, other = Course(view, advice.best), Course(view, advice.other)
    if view.is_puzzled or not (best.ends() and other.ends() and other.rounds >= best.rounds):
        return False
    is_closer = lead(other.states[-1], view.turn) > lead(best.states[-1], view.turn)
    return is_closer and _verdict(best, other) is Verdict.LOST


def _verdict(best: Course, other: Course) -> Verdict:
    if min(best.chance, other.chance) >= _DECIDED:
        return Verdict.WON
    if max(best.chance, other.chance) <= 1 - _DECIDED:
        return Verdict.LOST
    is_forced = best.winner is not None or other.winner is not None
    return Verdict.BETTER if best.chance - other.chance >= EVEN or is_forced else Verdict.EVEN


def _outcome(course: Course) -> Account:
    now = tuple(each for each in course.conquests if not each.turn)
    ends = course.ends()
    is_told = ends and (ends.scores or not ends.turn)
    return Account(now, ends=ends if is_told else None, winner=course.winner)


def _outcomes(best: Course, other: Course, verdict: Verdict) -> tuple[Account, Account]:
    """An ending that speaks for the worse move is an accident of its line."""
    first, second = _outcome(best), _outcome(other)
    ours, theirs = (lead(each.states[-1], best.seat) for each in (best, other))
    is_belied = first.ends and second.ends and theirs > ours
    if verdict is not Verdict.LOST:
        if first.ends and first.ends.turn and ours < 0 and (is_belied or not second.ends):
            first = replace(first, ends=None)
        if second.ends and second.ends.turn and (is_belied or (theirs >= 0 and not first.ends)):
            second = replace(second, ends=None)
    is_longer = best.rounds > other.rounds
    if verdict is Verdict.LOST and is_belied and is_longer:
        first = replace(first, ends=None, outlasts=True)
    if second.ends and not best.ends() and best.last > second.ends.turn:
        first = replace(first, outlasts=True)
    return first, second


def _is_settled(account: Account) -> bool:
    """The result of a line says more than the way to it."""
    return bool(account.ends) or account.winner is not None


def _fight(course: Course, land: Colour) -> _Fight:
    """Its next conquest, and the one after if that lasts. A withdrawal is a choice, so no loss."""
    later = [each for each in course.story(land) if each.turn]
    if not later or later[0].is_yielded or later[0].loser == later[0].seat:
        return ()
    if later[-1].seat == later[0].seat or later[1].is_yielded:
        return (later[0],)
    return tuple(later[:2]) if later[1].seat == later[-1].seat else (later[0],)


def _with_fight(account: Account, fight: _Fight) -> Account:
    if _is_settled(account) or any(each in account.conquests for each in fight):
        return account
    more = replace(account, conquests=account.conquests + fight)
    return more if more.forecasts <= MOST_FORECASTS else account


def _with_prize(account: Account, course: Course, other: Course | None) -> Account:
    """What becomes of the land that the present turn gains, unless it is lost in both lines."""
    land = course.prize
    if not land or not course.is_open or _is_settled(account):
        return account
    grip, fight = causes.grip(course, land), _fight(course, land)
    is_at_once = isinstance(grip, Threat) and grip.turns == 1
    is_shared = other and any(each.loser == course.seat for each in other.story(land))
    if fight and not is_shared and (fight[0].turn < course.players or not is_at_once):
        return _with_fight(account, fight)
    if isinstance(grip, Threat):
        return replace(account, threat=grip)
    return account if fight else replace(account, safe=grip)


def _with_gains(
    ours: Account, theirs: Account, course: Course, other: Course
) -> tuple[Account, Account]:
    """Adds what speaks for one turn and against the other."""
    if not (course.is_open and other.is_open):
        return ours, theirs
    for add in (_with_wins, _with_losses, _with_denial):
        ours, theirs = add(ours, theirs, course, other)
    prize = course.prize
    first = other.story(prize)[:1] if prize and not other.prize else []
    if _is_blank(theirs) and any(each.seat == course.seat and each.turn for each in first):
        theirs = replace(theirs, delays=prize)
    if not (ours.conquests or _is_settled(ours)):
        ours = replace(ours, reaches=causes.reaches(course, other))
    return ours, theirs


def _with_wins(
    ours: Account, theirs: Account, course: Course, other: Course
) -> tuple[Account, Account]:
    """The mover's later conquests that this turn prepares, and the other does not allow."""
    for land in Colour:
        fight = _fight(course, land)
        won = next((each for each in fight if each.seat == course.seat), None)
        rather = next((each for each in other.story(land) if each.seat == course.seat), None)
        if not won or (rather and rather.turn <= won.turn):
            continue
        is_prepared = won.troop in course.troops_played or won.turn == course.players
        if is_prepared and not causes.allows(other, won):
            ours = _with_fight(ours, fight)
        is_free = not _is_settled(theirs) and theirs.forecasts < MOST_FORECASTS
        if rather and is_free and won in ours.conquests:
            theirs = replace(theirs, delays=land)
    return ours, theirs


def _with_losses(
    ours: Account, theirs: Account, course: Course, other: Course
) -> tuple[Account, Account]:
    """The rivals' lasting conquests in the other line that this turn does not allow."""
    seat = course.seat
    for land in Colour:
        fight = _fight(other, land)
        if not fight or seat in (fight[0].seat, fight[-1].seat):
            continue
        is_shared = any(each.seat != seat for each in course.story(land))
        is_at_stake = fight[0].loser == seat or land in course.lands_played
        if is_at_stake and not is_shared and not causes.allows(course, fight[0]):
            theirs = _with_fight(theirs, fight)
            if _is_blank(ours) and _falls(other, land) and not course.takers(land):
                ours = replace(ours, safe=Safe(land, 1))
    return ours, theirs


def _with_denial(
    ours: Account, theirs: Account, course: Course, other: Course
) -> tuple[Account, Account]:
    """A threat that only this turn wards off, for want of a nearer drawback."""
    is_pressed = theirs.threat and theirs.threat.is_sure and theirs.threat.turns == 1
    if is_pressed or theirs.forecasts or _is_settled(theirs):
        return ours, theirs
    found = [each for each in causes.denials(course, other) if not _falls(course, each.land)]
    if not found or causes.denials(other, course):
        return ours, theirs
    safe = replace(ours, safe=Safe(found[0].land, 1))
    return safe if _is_blank(ours) else ours, replace(theirs, threat=found[0])


def _falls(course: Course, land: Colour) -> bool:
    """To a rival, in the coming round."""
    return any(won.seat != course.seat and won.turn < course.players for won in course.story(land))


def _is_blank(account: Account) -> bool:
    """Whether it says nothing of what is to come."""
    return account == Account(tuple(each for each in account.conquests if not each.turn))


def _turns_held(account: Account, course: Course) -> float:
    """Until a rival can take the land that the present turn gains, as told."""
    if account.threat and account.threat.land is course.prize:
        return account.threat.turns
    losses = (each for each in account.conquests if each.turn and each.land is course.prize)
    return next((-(-each.turn // course.players) for each in losses), float("inf"))


def _favours(first: Account, second: Account, best: Course, other: Course) -> bool:
    def fate(account: Account) -> dict[Colour, bool]:
        return {each.land: each.seat == best.seat for each in account.conquests}

    if _is_settled(first) or _is_settled(second):
        return True
    if _turns_held(second, other) < _turns_held(first, best):
        return True
    if (second.siege or second.unused) and best.chance - other.chance < WIDE:
        return True
    losses = [land for land, is_own in fate(second).items() if not is_own]
    losses += [second.threat.land] if second.threat else []
    gains = [land for land, is_own in fate(first).items() if is_own and land is not best.prize]
    if gains or second.delays or any(land is not other.prize for land in losses):
        return True
    is_kept = best.prize and fate(first)[best.prize] and _turns_held(first, best) > 1
    return not other.prize and bool(is_kept or first.reaches)


def _point(best: Course, other: Course, verdict: Verdict, *, is_explained: bool) -> Point | None:
    if verdict is not Verdict.BETTER and (both := causes.swaps(best, other)):
        return both
    guards = causes.guards(best, other)
    if felt := [each for each in guards if _falls(other, each.land)]:
        return felt[0]
    if other.prize and (left := causes.leaves(best, other.prize)):
        return left
    if is_explained:
        return None
    if guards and not causes.guards(other, best):
        return guards[0]
    return causes.races(best, other) if best.chance - other.chance < WIDE else None
