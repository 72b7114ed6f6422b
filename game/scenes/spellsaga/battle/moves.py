"""What the player can do in a battle with one click, each in a few words."""

from collections.abc import Sequence
from typing import NamedTuple

from game.scenes.spellsaga.board.controller import Controller
from game.scenes.spellsaga.board.popup import Entry
from game.scenes.spellsaga.cards import odds
from game.spellsaga.cards import effects as fx
from game.spellsaga.cards.effects import Effect
from game.spellsaga.cards.faces import Folk, Song
from game.spellsaga.cards.terms import Can, CardType, Change, Pile, Right, Rule
from game.spellsaga.rules.actions import Action, Verb
from game.spellsaga.rules.secrecy import View, cut_odds
from game.spellsaga.text import refusals, wording
from game.spellsaga.text.phrases import counted, signed
from game.spellsaga.text.wording import Wording


class Move(NamedTuple):
    entry: Entry
    card: str
    name: str
    gist: list[str]  # clauses, the weightiest first
    cost: str
    pay: tuple[Effect, ...]
    do: tuple[Effect, ...]

    @property
    def is_open(self) -> bool:
        return self.entry.refusal is None


def moves(view: View, controller: Controller) -> list[Move]:
    """Those that attack or defend are listed even when they are refused, to say why."""
    state, found = view.state, []

    def add(
        entry: Entry, card: str, name: str, pay: tuple[Effect, ...], do: tuple[Effect, ...]
    ) -> None:
        if entry.refusal is None or fx.is_martial(do):
            gist = _clauses(view, card, do, spent(view, card, pay))
            cost = ", ".join(_cost(view, card, each) for each in pay)
            found.append(Move(entry, card, name, gist, cost, pay, do))

    carried = [card for hero in state.heroes for card in (*view.items_of(hero), hero)]
    for card in dict.fromkeys(
        [*carried, state.here, *state.attached, *state.songs, state.story[-1]]
    ):
        for use, entry in zip(view.face(card).use, controller.uses(card), strict=False):
            add(entry, card, use.name, use.pay, use.do)
    for card in state.action + state.hand:
        if isinstance(song := view.deck[card], Song):
            words = wording.in_one_line(song, view.deck)
            refusal = refusals.against_playing(view, card)
            entry = controller.entry(Action(Verb.PLAY, card), words=words, refusal=refusal)
            add(entry, card, song.name, song.pay, song.do)
    return found


def spent(view: View, card: str, pay: Sequence[Effect]) -> int:
    return sum(max(0, view.amount(each.amount, card)) for each in pay if isinstance(each, fx.Spend))


def _cost(view: View, card: str, cost: Effect) -> str:
    match cost:
        case fx.Spend():
            return f"{view.amount(cost.amount, card)} Source"
        case fx.Hurt():
            return f"{view.amount(cost.amount, card)} armor"
        case fx.Gauge():
            return f"{-view.amount(cost.amount, card)} {Wording(view.deck, view.face(card)).gauge}"
        case fx.Counters():
            return counted(abs(view.amount(cost.amount, card)), "counter")
        case fx.Cycle(cards) | fx.Banish(cards) if cards.pile is Pile.THIS:
            return "this card"
        case fx.Cycle(cards) | fx.Banish(cards):
            noun = "trophy" if cards.type is CardType.ENEMY else cards.type or "card"
            return "all of them" if cards.count == "all" else counted(cards.count, noun)
    return "a flip"


def _clauses(view: View, card: str, do: Sequence[Effect], paid: int) -> list[str]:
    found = []
    for effect in do:
        match effect:
            case fx.Attack() | fx.Block() | fx.Heal():
                verb = type(effect).__name__.lower()
                found.append(f"{verb} {max(0, view.amount(effect.amount, card))}")
            case fx.Cut():
                chance = odds.percent(cut_odds(view, effect.least, paid))
                won, *more = _clauses(view, card, effect.then, paid) or ["nothing"]
                found += [f"{chance}: {won}", *more]
                if lost := _clauses(view, card, effect.otherwise, paid):
                    found += [f"else {lost[0]}", *lost[1:]]
            case fx.If():
                branch = effect.then if view.holds(effect.needs, card) else effect.otherwise
                found += _clauses(view, card, branch, paid)
            case fx.Choose():
                found.append(f"one of {len(effect.options)} choices")
            case fx.Enact():
                found.append(_rule(view, card, effect.rule))
            case fx.Counters():
                pass
            case fx.Transform() if isinstance(folk := view.face(card), Folk) and folk.item:
                found.append(f"gain {folk.item.name}")
            case fx.Cycle() | fx.Banish() | fx.Send() | fx.Take() if fx.is_martial([effect]):
                found.append("be rid of an enemy")
            case _:
                words = Wording(view.deck, view.face(card)).effects([effect])
                found.append(words[:1].lower() + words[1:-1])
    return found


def _rule(view: View, card: str, rule: Rule) -> str:
    if isinstance(rule, Change) and rule.to is None:
        change = signed(view.amount(rule.by, card))
        return f"{rule.stat.replace('-', ' ')} {change}"
    if isinstance(rule, Can) and rule.right is Right.STRIKE_FIRST:
        return "strike first"
    return Wording(view.deck, view.face(card)).rule(rule)
