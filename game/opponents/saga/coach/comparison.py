"""The accounts of two lines, over the same turns and the same lands."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from itertools import product

from game.opponents.saga.advice import Advice
from game.opponents.saga.coach import causes
from game.opponents.saga.coach.claims import (
    Account,
    Answers,
    Denies,
    Elsewhere,
    Point,
    Takes,
    Waits,
)
from game.opponents.saga.coach.course import Course
from game.opponents.saga.proof.turns import lead
from game.saga.pieces import Colour
from game.saga.view import View

EVEN = 0.04  # a smaller difference in the chance to win is told as none
_DECIDED = 0.95  # at such a chance, or its opposite, all moves look alike
_MOST_FIGHTS = 3  # after the present turn; more are not taken in at one reading


class Verdict(Enum):
    BETTER = auto()
    EVEN = auto()
    WON = auto()  # with either move
    LOST = auto()


_UNDECIDED = (Verdict.BETTER, Verdict.EVEN)


@dataclass(frozen=True)
class Comparison:
    verdict: Verdict
    best: Account
    other: Account
    shared: tuple[Takes, ...] = ()  # in both lines, at lands that the accounts leave out
    point: Point | None = None
    is_whole: bool = False  # it tells even the late conquests that either move would allow
    is_explained: bool = True  # something told favours the best turn, and is that turn's doing


def comparisons(view: View, advice: Advice) -> Iterator[Comparison]:
    """The fullest first. Each looks less far ahead than the last, down to one round."""
    best = Course(view, advice.best)
    other = Course(view, advice.other) if advice.other else None
    pair = _Pair(best, other) if other else None
    # The result of a decided line says more than the way to it.
    last = min((each.last for each in (best, other) if each and not each.is_decided), default=0)
    if other and _verdict(best, other) not in _UNDECIDED:
        last *= not (best.is_decided or other.is_decided)
    rounds = range(last // view.players * view.players, 0, -view.players)
    horizons = list(dict.fromkeys([last, *rounds]))
    for horizon, is_whole in product(horizons, (True, False)):
        found = pair.until(horizon, is_whole=is_whole) if pair else _alone(best, horizon)
        is_least = horizon == horizons[-1] and not is_whole
        if is_least or max(map(_fights, (found.best, found.other))) <= _MOST_FIGHTS:
            yield found


def has_contrast(view: View, advice: Advice) -> bool:
    """Whether the other turn is a tempting one, or the lines show what the choice is."""
    assert advice.other
    return bool(Course(view, advice.other).prize) or next(comparisons(view, advice)).is_explained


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


def _fights(account: Account) -> int:
    return len({(each.land, each.turn) for each in account.conquests if each.turn})


def _alone(course: Course, horizon: int) -> Comparison:
    told = [each for each in course.conquests if each.turn <= horizon]
    return Comparison(Verdict.BETTER, _account(course, told), Account())


def _account(course: Course, told: list[Takes]) -> Account:
    if course.is_decided:
        return Account(tuple(told), ends=course.ends(), winner=course.winner)
    ends = course.ends()
    conquests = tuple(_marked(course, each, told) for each in told)
    return Account(conquests, holds=None if ends else course.holds(), ends=ends)


def _marked(course: Course, won: Takes, told: list[Takes]) -> Takes:
    if won is not [each for each in told if each.land is won.land][-1]:
        return won
    owners = {state.land(won.land).owner for state in course.states[won.turn :]}
    is_loss = won.loser == course.seat != won.seat
    return replace(won, is_undone=course.seat in owners if is_loss else owners != {won.seat})


def _unscored(account: Account) -> Account:
    ends = account.ends
    return replace(account, ends=replace(ends, scores=None)) if ends and ends.turn else account


def _deed(won: Takes) -> tuple[int, Colour, int, int | None]:
    return won.seat, won.land, won.turn, won.loser


class _Pair:
    def __init__(self, best: Course, other: Course) -> None:
        self._best, self._other, self._seat = best, other, best.seat
        self._verdict = _verdict(best, other)
        both = (best, other), (other, best)
        self._elsewhere = {
            (course, _deed(won)): causes.elsewhere(won, course, rather)
            for course, rather in both
            for won in course.conquests
        }
        is_over = any(each.is_decided or each.ends() for each in (best, other))
        self._is_open = self._verdict in _UNDECIDED and not is_over
        self._reaches = {
            course: causes.reaches(course, rather) if self._is_open else ()
            for course, rather in both
        }

    @cached_property
    def _defence(self) -> Answers | Denies | None:
        """What the best turn wards off, unless the other wards off something too."""
        best, other = self._best, self._other
        for find in (causes.denials, causes.guards) if self._is_open else ():
            found = [
                each
                for each in find(best, other)
                if not any(won.turn < best.players for won in best.story(each.land))
            ]
            if found and not find(other, best):
                return max(found, key=self._comes_true)
        return None

    @cached_property
    def _leaves(self) -> Answers | Waits | None:
        land = self._other.prize
        return causes.leaves(self._best, land) if land and self._is_open else None

    def _comes_true(self, threat: Answers | Denies) -> bool:
        story = self._other.story(threat.land)
        return any(won.seat == threat.rival and won.turn < self._best.players for won in story)

    def until(self, horizon: int, *, is_whole: bool) -> Comparison:
        best, other = self._best, self._other
        lands, shared = set[Colour](), []
        for land in Colour:
            ours, theirs = (
                [won for won in each.story(land) if won.turn <= horizon] for each in (best, other)
            )
            if not self._matters(land, ours, theirs) or (not is_whole and self._is_accident(land)):
                continue
            is_same = list(map(_deed, best.story(land))) == list(map(_deed, other.story(land)))
            if is_same and ours[0].turn and self._is_open:
                shared += [_marked(best, each, ours) for each in ours]
            else:
                lands.add(land)
        first = self._told(best, other, lands, horizon)
        second = replace(self._told(other, best, lands, horizon), exposes=causes.exposes(other))
        if second.exposes:
            first = replace(first, exposes=causes.exposes(best))
        if first.ends and second.ends and not (first.ends.scores and second.ends.scores):
            first, second = _unscored(first), _unscored(second)  # like is compared with like
        cause = self._cause(first, second)
        first = replace(first, reaches=()) if cause else first
        if not (first.ends or any(each.seat == self._seat for each in first.conquests)):
            first = replace(first, plan=best.plan())
        shared.sort(key=lambda won: won.turn)
        is_explained = bool(cause or first.reaches) or self._shows_gain(first, second)
        point = cause or self._leaves
        return Comparison(
            self._verdict, first, second, tuple(shared), point, is_whole, is_explained
        )

    def _cause(self, best: Account, other: Account) -> Point | None:
        """A threat that the other line never carries out is told for want of a plainer gain."""
        found = self._defence
        if found and self._comes_true(found):
            return found
        if self._shows_gain(best, other) or not self._is_open:
            return None
        return found or causes.races(self._best, self._other)

    def _matters(self, land: Colour, ours: list[Takes], theirs: list[Takes]) -> bool:
        """Among several rivals, their conquests matter only where either turn has a part."""
        best, other = self._best, self._other
        is_played = self._is_open and land in best.lands_played | other.lands_played
        is_at_stake = best.players == 2 or is_played
        return any(
            is_at_stake
            or not won.turn
            or self._seat in (won.seat, won.loser)
            or self._elsewhere[course, _deed(won)] is Elsewhere.BARRED
            for course, story in ((best, ours), (other, theirs))
            for won in story
        )

    def _is_accident(self, land: Colour) -> bool:
        """Whether it first falls after the coming round, and could as well in the other line."""
        return all(
            won.turn > course.players and self._elsewhere[course, _deed(won)] is Elsewhere.OPEN
            for course in (self._best, self._other)
            for won in course.story(land)[:1]
        )

    def _told(self, course: Course, rather: Course, lands: set[Colour], horizon: int) -> Account:
        """Past the horizon, it tells what undoes this turn, or comes sooner in the other line."""
        sooner = {(each.seat, each.land) for each in rather.conquests if each.turn <= horizon}
        sooner, reach = (set(), 0) if course.is_decided else (sooner, horizon)

        turns = dict.fromkeys(lands, reach)
        for land in lands if horizon else ():
            story = course.story(land)
            if won := next((each for each in story if each.turn > reach), None):
                is_quiet = not any(0 < each.turn <= reach for each in story)
                if is_quiet and (land is course.prize or (won.seat, land) in sooner):
                    turns[land] = won.turn
        told = [each for each in course.conquests if each.turn <= turns.get(each.land, -1)]
        account, ends = _account(course, told), rather.ends()
        conquests = [
            replace(won, elsewhere=self._elsewhere[course, _deed(won)]) for won in account.conquests
        ]
        named = {each.land for each in told}
        return replace(
            account,
            conquests=tuple(conquests),
            holds=account.holds if self._verdict in _UNDECIDED else None,
            reaches=tuple(each for each in self._reaches[course] if each.land not in named),
            outlasts=bool(ends and not account.ends and course.last > ends.turn),
        )

    def _shows_gain(self, best: Account, other: Account) -> bool:
        seat = self._seat

        def only(account: Account, rather: Account) -> list[Takes]:
            real = (
                each
                for each in account.conquests
                if each.elsewhere is not Elsewhere.OPEN
                and (not each.turn or (seat + each.turn) % self._best.players == each.seat)
            )
            return [
                won
                for won in real
                if not any(
                    (each.seat, each.land, each.loser) == (won.seat, won.land, won.loser)
                    and each.turn <= won.turn
                    for each in rather.conquests
                )
            ]

        gains = any(each.seat == seat for each in only(best, other))
        losses = any(each.seat != seat for each in only(other, best))
        return bool(gains or losses or best.ends or other.ends or best.winner != other.winner)
