"""Sharing out the heroes' pooled damage."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple

from game.spellsaga.rules.agenda import NONE

_MOST_WEIGHED = 10  # enemies; past that there are too many ways to share out the damage


class Foe(NamedTuple):
    card: str
    attack: int
    armor: int
    behind: tuple[str, ...] = ()  # the enemies that must fall before it can
    may_be_spared: bool = False
    is_immune: bool = False
    is_answered: bool = False  # of its move; one that asks to be felled is not, until it is


def _next(foes: Sequence[Foe], damage: int, felled: Collection[str]) -> tuple[list[str], list[str]]:
    """Those who now fall without a question; or else what the player picks from."""
    damage -= sum(foe.armor for foe in foes if foe.card in felled)
    weak = [f for f in foes if f.armor <= damage and not f.is_immune and f.card not in felled]
    reach = [foe for foe in weak if not foe.behind or all(card in felled for card in foe.behind)]
    due = [foe.card for foe in reach if not foe.may_be_spared]
    if not reach or (due and (len(reach) == 1 or sum(foe.armor for foe in weak) <= damage)):
        return due, []
    return [], [foe.card for foe in reach] + [NONE] * (not due)


def share_out(foes: Sequence[Foe], damage: int, pick: Callable[[list[str]], str]) -> list[str]:
    """The enemies that fall, in the order drawn. Picking `NONE` spares the rest."""
    felled: list[str] = []
    while len(felled) < len(foes):
        due, options = _next(foes, damage, felled)
        if not due and (not options or (due := [pick(options)]) == [NONE]):
            break
        felled += due
    return [foe.card for foe in foes if foe.card in felled]


def so_far(foes: Sequence[Foe], damage: int, picks: Iterable[str]) -> list[str]:
    """Those who have fallen, while the player is still picking."""
    left = iter(picks)
    return share_out(foes, damage, lambda _: next(left, NONE))


def outcomes(foes: Sequence[Foe], damage: int, felled: Iterable[str] = ()) -> set[frozenset[str]]:
    """Each set of enemies that the player could end up felling."""
    found, frontier = set(), {frozenset(felled)}
    while frontier:
        onward = set()
        for fallen in frontier:
            due, options = _next(foes, damage, fallen)
            if due:
                onward.add(fallen.union(due))
            elif not options or NONE in options:
                found.add(fallen)
            picks = options[: 1 if len(foes) > _MOST_WEIGHED else None]
            onward |= {fallen | {card} for card in picks if card != NONE}
        frontier = onward
    return found
