"""Warns of what a purchase would push out, before it is paid for."""

from game.match.formalities import is_idle
from game.spellsaga.cards.effects import Transform, unfolded
from game.spellsaga.cards.faces import Hero, Item, Use
from game.spellsaga.rules.entering import bearers
from game.spellsaga.rules.secrecy import View


def is_laden(view: View, hero: str) -> bool:
    """Whether one more item would make them drop another."""
    return len(view.items_of(hero)) >= view.item_limit(hero)


def _are_all_laden(view: View) -> bool:
    return all(is_laden(view, hero) for hero in bearers(view))


def of_playing(view: View, card: str) -> str:
    """In words that fit on its picture. Empty if it has room."""
    printed = view.deck[card]
    if isinstance(printed, Item) and _are_all_laden(view):
        return "Replaces an item"
    if isinstance(printed, Hero) and len(view.state.heroes) >= view.hero_limit:
        return "Replaces an ally"
    return ""


def caveats(view: View, use: Use) -> str:
    """As `of_using`, after saying so if it would do nothing."""
    return " It would do nothing now." * is_idle(view, use) + of_using(view, use)


def of_using(view: View, use: Use) -> str:
    """A sentence to follow its words, with the space before it."""
    is_gift = any(isinstance(each, Transform) for each in unfolded(use.do))
    return " You will have to drop an item." * (is_gift and _are_all_laden(view))
