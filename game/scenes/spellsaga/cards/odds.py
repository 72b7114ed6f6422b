"""Chances, from what the player could know."""

from collections.abc import Iterable

from game.spellsaga.cards import effects
from game.spellsaga.cards.effects import Effect
from game.spellsaga.cards.faces import Enemy
from game.spellsaga.rules import secrecy
from game.spellsaga.rules.secrecy import View


def percent(chance: float) -> str:
    """Never 0% or 100% unless it is so."""
    is_sure = min(chance, 1 - chance) < 1e-9
    return f"{round(100 * chance) if is_sure else min(99, max(1, round(100 * chance)))}%"


def cuts(view: View, card: str, text: Iterable[Effect]) -> list[tuple[effects.Cut, float]]:
    """Each cut in the text, with its chance once the Source that the text spends has cycled."""
    found, spent = [], 0
    for effect in effects.unfolded(text):
        if isinstance(effect, effects.Spend):
            spent += max(0, view.amount(effect.amount, card))
        elif isinstance(effect, effects.Cut) and effect.least:
            found.append((effect, secrecy.cut_odds(view, effect.least, spent)))
    return found


def menace(view: View, positions: list[str]) -> float:
    """How many enemies that would be Acknowledged these face-down cards hold, on average."""
    return sum(
        chance
        for card, chance in secrecy.chances(view, positions).items()
        if isinstance(view.deck[card], Enemy) and view.acknowledges(card)
    )
