"""What the lesson may quote or claim of a position: `armor`, `hush.attack`, or a card's name."""

from collections.abc import Callable

from game.core.errors import ContentError
from game.spellsaga.cards.faces import Enemy, Hero
from game.spellsaga.cards.terms import Stat
from game.spellsaga.rules import battle
from game.spellsaga.rules.prospects import Prospects
from game.spellsaga.rules.secrecy import View, is_known

Fact = int | str


def _harm(view: View) -> int:
    odds = battle.forecast(view)
    return odds.harm([foe.card for foe in odds.foes if foe.armor <= odds.damage])


def _armor(view: View, card: str) -> int:
    face = view.face(card)
    return face.armor if isinstance(face, Hero) else battle.foe(view, card).armor


def _name(view: View, card: str | None) -> str:
    return view.face(card).name if card else "nowhere"


def _next_step(view: View, enemy: str) -> str:
    return _name(view, next(iter(Prospects(view).steps().get(enemy, ())), None))


_OF_THE_TABLE: dict[str, Callable[[View], Fact]] = {
    "turn": lambda view: view.state.turn,
    "source": lambda view: len(view.state.source),
    "source-limit": lambda view: view.source_limit,
    "armor": lambda view: len(view.state.armor),
    "armor-limit": lambda view: view.armor_limit,
    "sight": lambda view: view.sight,
    "ways": lambda view: len(view.tale.deed),
    "deed-done": lambda view: int(view.state.deed_done),
    "here": lambda view: _name(view, view.state.here),
    "heroes": lambda view: len(view.state.heroes),
    "items": lambda view: len(view.state.items),
    "trophies": lambda view: sum(isinstance(view.deck[card], Enemy) for card in view.state.hand),
    "draws": lambda view: view.figure(Stat.DRAWS, len(view.state.heroes)),
    "known-draws": lambda view: sum(map(is_known, view.state.drawn)),
    "actions": lambda view: view.figure(Stat.ACTIONS, len(view.state.heroes)),
    "action-pile": lambda view: len(view.state.action),
    "item-uses": lambda view: view.figure(Stat.ITEM_USES, 1),
    "first-strike": lambda view: int(battle.forecast(view).heroes_first),
    "damage": lambda view: battle.forecast(view).damage,
    "harm": _harm,
    "cut": lambda view: view.state.cut,
}
_OF_A_CARD: dict[str, Callable[[View, str], Fact]] = {
    "": _name,
    "cost": lambda view, card: view.deck[card].cost or 0,
    "price": View.price,
    "armor": _armor,
    "counters": lambda view, card: view.state.counters.get(card, 0),
    "wounds": lambda view, card: view.state.wounds.get(card, 0),
    "regenerates": lambda view, card: int(view.hero(card).regenerating),
    "first-use": lambda view, card: view.face(card).use[0].name,
    "last-use": lambda view, card: view.face(card).use[-1].name,
    "at": lambda view, card: _name(view, view.place_of(card)),
    "next-step": _next_step,
}


def fact(view: View, name: str) -> Fact:
    if name in _OF_THE_TABLE:
        return _OF_THE_TABLE[name](view)
    card, _, figure = name.partition(".")
    if card not in view.deck.by_id or figure not in _OF_A_CARD:
        raise ContentError(f"'{name}' is neither a card nor a fact")
    return _OF_A_CARD[figure](view, card)
