"""Whether a fight would take the last armor, and what could still prevent that."""

import heapq
from collections.abc import Hashable
from itertools import count
from typing import NamedTuple

from game.match.battles.jobs import Work
from game.match.battles.trials import Trial, extremes
from game.spellsaga.rules import battle
from game.spellsaga.rules.actions import FIGHT, Action, Verb
from game.spellsaga.rules.legality import legal_actions
from game.spellsaga.rules.secrecy import View
from game.spellsaga.text.advice import advice

_MOST_TRIED = 1500  # positions in a search, so that the question comes soon

Line = tuple[Action, ...]


class Rescue(NamedTuple):
    steps: list[str]  # in words; none if there were too many ways to try them all
    needs_luck: bool
    is_doomed: bool  # without it, even the best cuts leave no armor


def is_safe(view: View) -> Work[bool]:
    """Whether a fight now would leave some armor, however the cuts fell."""
    for world in (yield from extremes(view)):
        yield
        if not _survives(world):
            return False
    return True


def rescue(view: View) -> Work[Rescue | None]:
    """`None` if the fight is safe, or nothing can help. A sure way comes before a gamble."""
    worst, best = yield from extremes(view)
    outcomes = []
    for world in (worst, best):
        yield
        outcomes.append(_survives(world))
    if all(outcomes):
        return None
    is_doomed = not any(outcomes)
    is_complete = True
    for worlds in ([worst, best], [best], [worst]) if is_doomed else ([worst, best],):
        line, has_ended = yield from _search(view, worlds)
        if line:
            line = yield from _shortest(line, worlds)
            return Rescue((yield from _worded(line, worlds[0])), len(worlds) == 1, is_doomed)
        is_complete &= has_ended
        if worlds == [best] and not has_ended:
            break
    return None if is_complete else Rescue([], True, is_doomed)


def _survives(table: Trial) -> bool:
    ends = table.after(FIGHT) if table.can_fight else [table]
    return any(end.state.armor for end in ends)


def _saves(line: Line, table: Trial) -> Work[bool]:
    yield
    if not line:
        return _survives(table)
    return line[0] in legal_actions(table) and (yield from _onward(line, table)) is not None


def _onward(line: Line, table: Trial) -> Work[Trial | None]:
    """Where its first step leads, by answers that let the rest of it save."""
    for each in table.after(line[0]):
        if (yield from _saves(line[1:], each)):
            return each
    return None


def _saves_all(line: Line, worlds: list[Trial]) -> Work[bool]:
    for world in worlds:
        if not (yield from _saves(line, world)):
            return False
    return True


def _shortest(line: Line, worlds: list[Trial]) -> Work[Line]:
    for index in range(len(line)):
        rest = line[:index] + line[index + 1 :]
        if (yield from _saves_all(rest, worlds)):
            return (yield from _shortest(rest, worlds))
    return line


def _worded(line: Line, table: Trial) -> Work[list[str]]:
    """Each step as it reads when its turn comes, since a folk may be an item by then."""
    if not line:
        return []
    onward = yield from _onward(line, table)
    assert onward
    step, words = line[0], advice(View(table.deck, table.state), line[0])
    if step.verb is Verb.USE:
        face = table.face(step.subject)
        words = f"{face.use[int(step.target) - 1].name} ({face.name})"
    return [words, *(yield from _worded(line[1:], onward))]


def _danger(table: Trial) -> tuple[int, int]:
    odds = battle.forecast(table)
    threat = odds.harm([]) - len(table.state.armor)
    return threat - odds.damage * odds.heroes_first, -odds.damage


def _search(view: View, worlds: list[Trial]) -> Work[tuple[Line, bool]]:
    """A line that saves in every world, most promising first; and whether the search ended."""
    start, *others = worlds
    order, tried = count(), 0
    seen: set[Hashable] = set()
    waiting: list[tuple[tuple[int, int], int, Line, Trial]] = [((0, 0), next(order), (), start)]
    while waiting and tried < _MOST_TRIED:
        yield
        _, _, line, table = heapq.heappop(waiting)
        for step in table.free_steps():
            if step.verb is not Verb.DEED and _is_unseen(view, step.subject):
                continue
            longer = (*line, step)
            for end in table.after(step):
                yield
                tried += 1
                danger = _danger(end)
                key = frozenset(longer), len(longer), danger, len(end.state.source)
                if key in seen:
                    continue
                seen.add(key)
                if _survives(end) and (yield from _saves_all(longer, others)):
                    return longer, True
                if end.can_fight:
                    heapq.heappush(waiting, (danger, next(order), longer, end))
    return (), not waiting


def _is_unseen(view: View, card: str) -> bool:
    """A card that only this world's guess would bring. A deed brings its story card for sure."""
    return card in view.state.unknown and card != view.tale.next
