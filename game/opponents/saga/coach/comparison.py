"""What differs between the best line and the other, and which of it is worth saying."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from game.opponents.saga.advice import Advice
from game.opponents.saga.coach.claims import Claim, Delays, Ends, Origin, Stays, Takes, Waits, Wins
from game.opponents.saga.coach.course import Course
from game.saga.pieces import Colour, Power
from game.saga.view import View

CLOSE = 0.02  # a smaller difference in the chance to win is no difference
_DECIDED = 0.93  # at such a chance, or its opposite, all moves look close
_DOUBT = 0.72  # what a round of waiting leaves of a difference's weight
_RACE_BEGINS = 5  # knights in the shortest hand
_TELLING = 0.45  # between equal moves, a difference of less weight is a chance of the line
_AS_WEIGHTY = 0.5  # a second difference is told if it has this share of the first one's weight


class Verdict(Enum):
    BETTER = auto()
    CLOSE = auto()
    AHEAD = auto()  # close, because either line all but wins
    BEHIND = auto()


@dataclass(frozen=True)
class Comparison:
    verdict: Verdict
    best: Claim  # true of the best line
    other: Claim | None = None  # true of the other line. It is `best` itself if they agree
    waits: Waits | None = None  # true of the best line, about the land that the other takes now
    forced: Wins | None = None  # true of the best line
    other_forced: Wins | None = None


class _Contrast(NamedTuple):
    """A way in which one line is better than another."""

    weight: float  # 1 is about a land taken now
    merit: Claim | None  # of the better line
    fault: Claim | None  # of the worse
    is_fault: bool = False  # the fault is the news, and the merit only its absence
    is_measure: bool = False  # neither half means much without the other


def compare(view: View, advice: Advice) -> Comparison:
    best = Course(view, advice.best)
    if advice.other is None:
        return Comparison(Verdict.BETTER, _plan(best), forced=best.wins())
    other = Course(view, advice.other)
    verdict, tempting = _verdict(best, other), _taken_now(other)
    contested = {each.land for each in best.conquests if each.seat != best.seat}
    waits = best.waits(tempting.land) if tempting and tempting.land not in contested else None
    if verdict is Verdict.CLOSE:
        merit, fault = _choice(best, other)
    else:
        merit, fault = _weightiest(_contrasts(best, other))
    if other.wins():
        merit, fault = merit or best.rated(), other.ends() or fault
    if forced := best.wins():
        merit = best.ends() or merit
        is_won_anyway = forced.seat == best.seat and other.rated().chance >= _DECIDED
        if is_won_anyway or (other.wins() and merit == fault):  # there is nothing to choose
            return Comparison(verdict, merit or forced, forced=forced)
    merit = merit or waits or _plan(best)
    return Comparison(verdict, merit, fault or other.rated(), waits, best.wins(), other.wins())


def has_contrast(view: View, advice: Advice) -> bool:
    """Whether the lines show a difference that fits their chances."""
    assert advice.other
    best, other = Course(view, advice.best), Course(view, advice.other)
    if _verdict(best, other) is Verdict.CLOSE:
        return not _swapped(best, other) and bool(_offer(best, other) or _offer(other, best))
    return bool(_contrasts(best, other) or _taken_now(other) or other.wins())


def _verdict(best: Course, other: Course) -> Verdict:
    chance, others = best.rated().chance, other.rated().chance
    if chance - others >= CLOSE or best.wins() or other.wins():
        return Verdict.BETTER
    if min(chance, others) >= _DECIDED:
        return Verdict.AHEAD
    return Verdict.BEHIND if max(chance, others) <= 1 - _DECIDED else Verdict.CLOSE


def _taken_now(course: Course) -> Takes | None:
    own = (each for each in course.conquests if each.seat == course.seat != each.loser)
    return next((each for each in own if each.turn == 0), None)


def _weightiest(contrasts: list[_Contrast]) -> tuple[Claim | None, Claim | None]:
    """The chief difference. Its lesser half gives way to news of about its weight."""
    if not contrasts:
        return None, None
    chief = contrasts[0]
    foil = chief.merit if chief.is_fault else chief.fault
    is_faint = foil is None or (isinstance(foil, Stays) and not chief.is_fault)
    for each in () if chief.is_measure else contrasts[1:]:
        is_news = is_faint or each.weight >= chief.weight * _AS_WEIGHTY
        if is_news and each.is_fault != chief.is_fault and not each.is_measure:
            foil = each.fault if each.is_fault else each.merit
            break
    return (foil, chief.fault) if chief.is_fault else (chief.merit, foil)


def _choice(best: Course, other: Course) -> tuple[Claim | None, Claim | None]:
    """Of two lines that are about equal: what each offers, or else what comes in both."""
    ours, theirs = _offer(best, other), _offer(other, best)
    if not (ours or theirs):
        others = list(map(_bare, other.conquests))
        for each in map(_bare, best.conquests):
            if each in others and each.turn and _is_plain(each, best):
                return each, each
    if swapped := _swapped(best, other):
        return swapped
    if _taken_now(other):  # what that offers is plain to see, so tell what it risks
        risks = [each for each in _contrasts(best, other) if each.is_fault]
        theirs = next((each.fault for each in risks if each.weight >= _TELLING), theirs)
    return ours, theirs or _plan(other)


def _swapped(best: Course, other: Course) -> tuple[Claim, Claim] | None:
    """Each line plays the other's knight later, and no conquest hangs on the order."""
    ours, theirs = best.follows(other), other.follows(best)
    is_quiet = not (_taken_now(best) or _taken_now(other))
    return (ours, theirs) if ours and theirs and is_quiet else None


def _offer(good: Course, bad: Course) -> Claim | None:
    for each in _contrasts(good, bad):
        is_faint = isinstance(each.merit, Stays) and each.merit.owner is None
        if each.merit and each.weight >= _TELLING and not (each.is_measure or is_faint):
            return each.merit
    return None


def _bare(won: Takes) -> Takes:
    return Takes(won.seat, won.land, won.turn, won.loser, won.income)


def _plan(course: Course) -> Claim:
    """What the line is for, with nothing to set it against."""
    ends, last = course.ends(), (len(course.states) - 1) // course.players * course.players
    if ends and (ends.turn <= course.players or course.wins()):
        return ends
    own = [
        each for each in course.conquests if each.seat == course.seat and _is_plain(each, course)
    ]
    here = [each for each in own if each.land in course.lands_played]
    builds, reach = course.builds(), course.reaches(last)
    is_soon = builds and builds.turn <= len(builds.knights) * course.players
    found = [*here, builds if is_soon else None, *own, ends, reach if reach.lands else builds]
    return next(filter(None, found), course.rated())


def _contrasts(good: Course, bad: Course) -> list[_Contrast]:
    """The weightiest first. Both lines are read to the same turn."""
    turns = min(len(good.states), len(bad.states))
    found = [
        *_endings(good, bad),
        *_gains(good, bad, turns),
        *_losses(good, bad, turns),
        *_costs(good, bad),
        *_measures(good, bad, turns),
    ]
    return sorted(found, key=lambda contrast: contrast.weight, reverse=True)


def _endings(good: Course, bad: Course) -> Iterator[_Contrast]:
    def margin(ends: Ends | None) -> int | None:
        if not (ends and ends.scores):
            return None
        rivals = list(ends.scores)
        return rivals.pop(good.seat) - max(rivals)

    def weight(course: Course, ends: Ends) -> float:
        return 5 if course.line.is_certain else 3 * _DOUBT ** (ends.turn / good.players)

    ours, theirs = good.ends(), bad.ends()
    won, lost = margin(ours), margin(theirs)
    if ours and theirs and won is not None and lost is not None:
        if (won > 0, won >= 0) > (lost > 0, lost >= 0):
            yield _Contrast(weight(good, ours) + weight(bad, theirs), ours, theirs)
        elif won > lost or (won > 0 and ours.turn < theirs.turn):
            yield _Contrast(weight(good, ours) if won > 0 else 0.5, ours, theirs)
        return
    if ours and not theirs and (ours.seat == good.seat if won is None else won > 0):
        yield _Contrast(weight(good, ours), ours, None)
    if theirs and not ours and (theirs.turn <= good.players if lost is None else lost <= 0):
        yield _Contrast(weight(bad, theirs), None, theirs, is_fault=True)


def _gains(good: Course, bad: Course, turns: int) -> Iterator[_Contrast]:
    """The mover's conquests that the worse line lacks, or makes later."""
    seat = good.seat
    for won in good.conquests:
        if won.seat != seat or won.loser == seat or won.turn >= turns or won.turn % good.players:
            continue
        there = [each for each in bad.conquests if each.land is won.land]
        is_matched = any(each.seat == seat and each.turn <= won.turn for each in there)
        if is_matched or bad.owner(won.land, won.turn) == seat:
            continue
        instead = next((each for each in there if _is_plain(each, bad)), None)
        weight = _worth(won, good, bad) * (0.6 if instead and instead.seat == seat else 1)
        weight *= 0.4 if won.is_lost else 1
        saves = good.saves(won, bad) if won.turn else None
        yield _Contrast(
            weight * (1.3 if saves else 1), saves or won, instead or bad.stays(won.land)
        )


def _losses(good: Course, bad: Course, turns: int) -> Iterator[_Contrast]:
    """The rivals' conquests that the better line prevents, or puts off."""
    seat = good.seat
    for lost in bad.conquests:
        if lost.seat == seat or lost.loser not in (None, seat) or lost.turn >= turns:
            continue
        there = [
            each for each in good.conquests if each.land is lost.land and _is_plain(each, good)
        ]
        rivals = [each for each in good.conquests if each.land is lost.land and each.seat != seat]
        alike = [each for each in rivals if each.loser == seat or lost.loser != seat]
        if not _is_plain(lost, bad) or any(each.turn <= lost.turn for each in alike):
            continue
        weight = _worth(lost, good, bad) * (0.6 if alike else 1)
        weight *= 1.3 if lost.loser == seat else 1 / (good.players - 1) ** 0.5
        weight *= 1.3 if lost.origin is Origin.HANDED_BACK else 1
        stays = good.stays(lost.land)
        merit = (
            good.blocks(lost.seat, lost.land)
            or next((each for each in there if each.seat == seat and each.is_held), None)
            or (stays if stays and stays.owner in (None, seat) else None)
            or _delays(lost, good)
        )
        yield _Contrast(weight, merit, lost, is_fault=True)


def _delays(lost: Takes, good: Course) -> Delays | None:
    same = (each for each in good.conquests if (each.seat, each.land) == (lost.seat, lost.land))
    first = next(same, None)
    is_later = first and first.turn > lost.turn and _is_plain(first, good)
    return Delays(lost.seat, lost.land, first.turn) if first and is_later else None


def _costs(good: Course, bad: Course) -> Iterator[_Contrast]:
    """What the worse turn itself gives up, though no rival makes use of it within the line."""
    if bad.states[0].mover is None:
        return
    won, ours = _taken_now(bad), _taken_now(good)
    if won and (weak := bad.exposes(won.land)):
        is_alike = ours and good.exposes(ours.land)
        if not is_alike:
            yield _Contrast(0.7 / len(weak.knights) ** 0.5, None, weak, is_fault=True)
    if (spent := bad.spends()) and spent.left <= 1 and not good.spends():
        yield _Contrast(0.3 if spent.left else 0.55, None, spent, is_fault=True)


def _is_plain(conquest: Takes, course: Course) -> bool:
    """It changes the owner, and comes now or in the conqueror's own turn, so it can be dated."""
    is_own_turn = (course.seat + conquest.turn) % course.players == conquest.seat
    return conquest.seat != conquest.loser and (is_own_turn or conquest.turn == 0)


def _worth(conquest: Takes, good: Course, bad: Course) -> float:
    """A land at which either turn plays is likelier to be the point than a chance of the line."""
    land: Colour = conquest.land
    worth = 0.7 + 0.3 * conquest.income + (0.5 if conquest.bonus is Power.PLENTY else 0)
    worth += 0.1 * conquest.routed if conquest.loser is not None else 0
    worth *= 1.5 if land in good.lands_played | bad.lands_played else 1
    return float(worth * _DOUBT ** (conquest.turn / good.players))


def _measures(good: Course, bad: Course, turns: int) -> Iterator[_Contrast]:
    """After the last of the mover's turns that both lines reach."""
    turn = (turns - 1) // good.players * good.players
    if not turn or any(each.states[turn].mover is None for each in (good, bad)):
        return
    ours, theirs = good.races(turn), bad.races(turn)
    gained = (ours.rival_knights - ours.knights) - (theirs.rival_knights - theirs.knights)
    if gained >= 2:
        is_on = min(ours.knights, theirs.rival_knights) <= _RACE_BEGINS
        weight = min(0.7, gained * (0.2 if is_on else 0.08))
        yield _Contrast(weight, ours, theirs, is_measure=True)
    lead, other = good.leads(turn), bad.leads(turn)
    if lead and other and (more := lead.points - other.points) >= 3:
        yield _Contrast(min(0.3, 0.03 * more), lead, other, is_measure=True)
    for when in range(0, turn + 1, good.players):
        reach, shorter = good.reaches(when), bad.reaches(when)
        owned = [land for land in reach.lands if bad.owner(land, when) == good.seat]
        if len(reach.lands) - len(owned) > len(shorter.lands):
            yield _Contrast(0.5 * _DOUBT ** (when / good.players / 2), reach, shorter)
            break
