"""Whether a fight would take the last armor, and what could still prevent that."""

import heapq
from collections.abc import Hashable
from itertools import count
from typing import NamedTuple

from game.match.battles.trials import Luck, Trial, trial
from game.spellsaga.rules import battle
from game.spellsaga.rules.actions import FIGHT, Action, Verb
from game.spellsaga.rules.legality import legal_actions
from game.spellsaga.rules.secrecy import View
from game.spellsaga.text.advice import advice

_MOST_TRIED = 1500  # positions in a search, so that the question comes at once

Line = tuple[Action, ...]


class Rescue(NamedTuple):
    steps: list[str]  # in words; none if there were too many ways to try them all
    needs_luck: bool
    is_doomed: bool  # without it, even the best cuts leave no armor


def is_safe(view: View) -> bool:
    """Whether a fight now would leave some armor, however the cuts fell."""
    return all(_survives(trial(view, luck)) for luck in Luck)


def rescue(view: View) -> Rescue | None:
    """`None` if the fight is safe, or nothing can help. A sure way comes before a gamble."""
    worst, best = trial(view, Luck.WORST), trial(view, Luck.BEST)
    if _survives(worst) and _survives(best):
        return None
    is_doomed = not (_survives(worst) or _survives(best))
    is_complete = True
    for worlds in ([worst, best], [best], [worst]) if is_doomed else ([worst, best],):
        line, has_ended = _search(view, worlds)
        if line:
            return Rescue(_worded(_shortest(line, worlds), worlds[0]), len(worlds) == 1, is_doomed)
        is_complete &= has_ended
        if worlds == [best] and not has_ended:
            break
    return None if is_complete else Rescue([], True, is_doomed)


def _survives(table: Trial) -> bool:
    ends = table.after(FIGHT) if FIGHT in legal_actions(table) else [table]
    return any(end.state.armor for end in ends)


def _saves(line: Line, table: Trial) -> bool:
    if not line:
        return _survives(table)
    is_legal = line[0] in legal_actions(table)
    return is_legal and any(_saves(line[1:], each) for each in table.after(line[0]))


def _shortest(line: Line, worlds: list[Trial]) -> Line:
    for index in range(len(line)):
        rest = line[:index] + line[index + 1 :]
        if all(_saves(rest, each) for each in worlds):
            return _shortest(rest, worlds)
    return line


def _worded(line: Line, table: Trial) -> list[str]:
    """Each step as it reads when its turn comes, since a folk may be an item by then."""
    if not line:
        return []
    onward = next(each for each in table.after(line[0]) if _saves(line[1:], each))
    step, words = line[0], advice(View(table.deck, table.state), line[0])
    if step.verb is Verb.USE:
        face = table.face(step.subject)
        words = f"{face.use[int(step.target) - 1].name} ({face.name})"
    return [words, *_worded(line[1:], onward)]


def _danger(table: Trial) -> tuple[int, int]:
    odds = battle.forecast(table)
    threat = odds.harm([]) - len(table.state.armor)
    return threat - odds.damage * odds.heroes_first, -odds.damage


def _search(view: View, worlds: list[Trial]) -> tuple[Line, bool]:
    """A line that saves in every world, most promising first; and whether the search ended."""
    start, *others = worlds
    order, tried = count(), 0
    seen: set[Hashable] = set()
    waiting: list[tuple[tuple[int, int], int, Line, Trial]] = [((0, 0), next(order), (), start)]
    while waiting and tried < _MOST_TRIED:
        _, _, line, table = heapq.heappop(waiting)
        for step in table.free_steps():
            if step.verb is not Verb.DEED and _is_unseen(view, step.subject):
                continue
            longer = (*line, step)
            for end in table.after(step):
                tried += 1
                danger = _danger(end)
                key = frozenset(longer), len(longer), danger, len(end.state.source)
                if key in seen:
                    continue
                seen.add(key)
                if _survives(end) and all(_saves(longer, each) for each in others):
                    return longer, True
                if FIGHT in legal_actions(end):
                    heapq.heappush(waiting, (danger, next(order), longer, end))
    return (), not waiting


def _is_unseen(view: View, card: str) -> bool:
    """A card that only this world's guess would bring. A deed brings its story card for sure."""
    return card in view.state.unknown and card != view.tale.next
