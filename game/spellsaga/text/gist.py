"""Effects in a few plain words, such as "Heal 1" or "+2 Source", where a sentence would not fit.

A gist may leave detail out, but it is never false: what is not certain says "maybe" or "if".
"""

from collections.abc import Iterable, Sequence
from typing import assert_never

from msgspec.structs import replace

from game.core.words import capitalised
from game.spellsaga.cards import effects as fx
from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.effects import Effect, Into, Option, Span
from game.spellsaga.cards.faces import Card, Enemy, Folk, Use
from game.spellsaga.cards.terms import (
    THIS,
    Amount,
    Cards,
    CardType,
    Change,
    Condition,
    Pile,
    Rule,
    Stat,
)
from game.spellsaga.text.moves import MoveWords
from game.spellsaga.text.phrases import Phrases, counted, plural, signed

FIGURES = {
    Stat.ATTACK: "attack",
    Stat.BLOCK: "block",
    Stat.INITIATIVE: "to strike first",
}
_OPENINGS = {
    "you are here or one step away": "here or next door",
    "you are ": "",
    "you have ": "with ",
    "they are with the party": "if with you",
    "they wait at another place": "if left in camp",
    "they wait one step from the party": "if camped next door",
}
_SHORTER = {
    "you strike": "strike",
    "you Acknowledge": "meet",
    "you draw no": "no",
    "you can leave a group of rooms from any room": "leave rooms in one step",
    "enemies have": "enemies",
    " less Source": " less",
    " drawn each turn": " a turn",
    " drawn": "",
    " in a battle": "",
    " in the battle": "",
    " in hand": "",
    " in the party": " in party",
    "step of depth": "depth",
}


def gist(effects: Iterable[Effect], face: Card, deck: Deck) -> str:
    """Of effects that are printed on `face`. It is empty if they only keep count."""
    return capitalised(Gist(deck, face).effects(effects))


def offer(option: Option | Use, face: Card, deck: Deck) -> str:
    """With its price: `Heal 2 for 1 Source`."""
    return capitalised(Gist(deck, face).option(option))


class Gist(Phrases):
    @property
    def moves(self) -> MoveWords:
        return MoveWords(self, self.effects, lambda costs: f"pay {self.price(costs)}")

    def effects(self, effects: Iterable[Effect]) -> str:
        return ", ".join(filter(None, map(self.effect, effects)))

    def option(self, option: Option | Use) -> str:
        gain = self.effects(option.do)
        return self.bargain(gain, option.pay) if gain else self.effects(option.pay)

    def bargain(self, gain: str, costs: Sequence[fx.Cost]) -> str:
        """The price goes first where it could seem to be that of the last gain alone."""
        if not costs:
            return gain
        price = self.price(costs)
        return f"pay {price}: {gain}" if ", " in gain else f"{gain} for {price}"

    def price(self, costs: Iterable[fx.Cost]) -> str:
        return " and ".join(map(self._cost, costs))

    def _cost(self, cost: fx.Cost) -> str:
        match cost:
            case fx.Spend():
                return self.figure(cost.amount, "Source")
            case fx.Hurt():
                return self.figure(cost.amount, "damage each" if cost.band else "armor")
            case fx.Gauge():
                return self.figure(cost.amount, self.gauge).lstrip("−")
            case fx.Counters():
                return self.figure(cost.amount, "counter").lstrip("−")
            case fx.Cycle() | fx.Banish():
                return self.few(cost.cards)
            case fx.Flip():
                return f"flipping {self.few(cost.cards)}"
        assert_never(cost)

    def when(self, needs: Sequence[Condition]) -> str:
        """`here`, `with no light` or `if a hero camps here`. Of no conditions, nothing."""
        words = self.conditions(needs)
        is_simple = len(needs) == 1 and words.count("you ") + words.count("they ") == 1
        if is_simple and not isinstance(self.face, Enemy):
            for opening, shorter in _OPENINGS.items():
                if words.startswith(opening) and " or a " not in words:
                    return shorter + words.removeprefix(opening)
        return words and f"if {words}"

    def rule(self, rule: Rule) -> str:
        return f"{self.change(rule)} {self.when(rule.needs)}".rstrip()

    def change(self, rule: Rule) -> str:
        """The rule without its conditions. An enemy's must say whose it is, so it is not cut."""
        if isinstance(self.face, Enemy):
            words = super().rule(replace(rule, needs=()))
            return words.replace(Stat.INITIATIVE, FIGURES[Stat.INITIATIVE])
        if isinstance(rule, Change) and rule.stat in FIGURES and rule.to is None:
            return self.gain(rule.by, FIGURES[rule.stat], is_mass=True)
        match rule:
            case Change(Stat.SIGHT, by=int(more), to=None) if more > 0:
                return f"unlocks cards that cost {more} more"
            case Change(Stat.ACTIONS, by=0, to=0):
                return "no new foes or finds"
        words = super().rule(replace(rule, needs=()))
        for long, short in _SHORTER.items():
            words = words.replace(long, short)
        return words

    def figure(self, amount: Amount, noun: str = "", *, is_mass: bool = False) -> str:
        """`2 cards`, or of one that varies, `1 per camp` or `2, +1 per camp`."""
        number = amount if isinstance(amount, int) else amount.plus or amount.times
        unit = noun if is_mass or abs(number) == 1 or noun in ("", self.gauge) else plural(noun)
        words = f"{signed(number).lstrip('+')} {unit}".rstrip()
        if isinstance(amount, int):
            return words
        each = self._unit(amount.of, many=amount.per > 1)
        for long, short in _SHORTER.items():
            each = each.replace(long, short)
        each = f"{amount.per} {each}" if amount.per > 1 else each
        rate = f", {signed(amount.times)}" if amount.plus else ""
        return f"{words}{rate} per {each}" + (
            "" if amount.most is None else f" (max {amount.most})"
        )

    def gain(self, amount: Amount, noun: str, *, is_mass: bool = False) -> str:
        words = self.figure(amount, noun, is_mass=is_mass)
        return words if words.startswith("−") else f"+{words}"

    def few(self, cards: Cards) -> str:
        """Without where they are, or the most that they may cost."""
        if cards.pile is Pile.THIS:
            return "this card"
        if named := self._named(cards):
            return named
        cheap = f"cheap-{cards.tag or ''}".rstrip("-") if cards.cost is not None else cards.tag
        cards = replace(cards, cost=None, tag=cheap)
        if cards.count == "all":
            return f"all {self.such(cards, 'card', None)}"
        return self.such(cards, "card", cards.count)

    def effect(self, effect: Effect) -> str:
        match effect:
            case fx.Attack():
                return f"attack {self.figure(effect.amount)}"
            case fx.Block():
                return f"block {self.figure(effect.amount)}"
            case fx.Draw(to=Into.SOURCE):
                return self.gain(effect.amount, "Source")
            case fx.Draw():
                noun = "card" if effect.to is Into.HAND else "Action card"
                return f"draw {self.figure(effect.amount, noun)}"
            case fx.Spend():
                return f"lose {self.figure(effect.amount, 'Source')}"
            case fx.Heal():
                return f"heal {self.figure(effect.amount)}"
            case fx.Hurt(band=True):
                return f"all take {self.figure(effect.amount, 'damage')}"
            case fx.Hurt():
                return f"lose {self.figure(effect.amount, 'armor')}"
            case fx.Peek():
                return f"peek at {self.figure(effect.amount, 'card')}"
            case fx.Gauge():
                return self.gain(effect.amount, self.gauge)
            case fx.Prowl():
                return f"walks {self.figure(effect.amount, 'step')}"
            case fx.Travel():
                return f"jump to {self.few(effect.to)}"
            case fx.Chapter():
                return "a new chapter"
            case fx.Enact():
                return f"{self.rule(effect.rule)} {_span(effect.lasts)}"
            case fx.Mark():
                return "it is remembered"
            case fx.Transform():
                item = self.face.item if isinstance(self.face, Folk) else None
                return f"becomes {item.name if item else 'an item'}"
            case fx.Stay():
                return "fights again"
            case fx.Cut(least=0):
                return self.effects(effect.then)
            case fx.Cut() | fx.If():
                return self._branches(effect)
            case fx.Choose():
                return " or ".join(self.option(each) or "decline" for each in effect.options)
            case _ if isinstance(effect, fx.Targeted):
                return self._targeted(effect)
        assert_never(effect)

    def _branches(self, effect: fx.Cut | fx.If) -> str:
        then, otherwise = self.effects(effect.then), self.effects(effect.otherwise)
        if then and otherwise:
            return f"maybe {then}, else {otherwise}"
        if isinstance(effect, fx.Cut) and then:
            return f"{then} if lucky"
        return f"maybe {then or otherwise}" if then or otherwise else ""

    def _targeted(self, effect: fx.Targeted) -> str:
        cards, pile = self.few(effect.cards), effect.cards.pile
        match effect:
            case fx.Cycle() | fx.Banish():
                if pile is Pile.ACTION and effect.cards.type is CardType.ENEMY:
                    return f"drive off {cards}"
                return f"{'discard' if pile is Pile.HAND else 'lose'} {cards}"
            case fx.Take():
                is_in_play = pile in (Pile.ITEMS, Pile.ALLIES, Pile.MAP)
                return f"{cards} back to hand" if is_in_play else f"find {cards}"
            case fx.Play():
                return "open the next room" if pile is Pile.BEYOND else f"play {cards} free"
            case fx.Stack():
                return f"put {cards} on the deck"
            case fx.Shuffle():
                return f"shuffle {cards} away"
            case fx.Summon():
                return f"battle {cards}"
            case fx.Flip():
                return f"flip {cards}"
            case fx.Ready():
                return f"ready {cards}"
            case fx.Mend():
                return f"heal {cards}"
            case fx.Counters():
                return ""
            case fx.Attach():
                if effect.cards == THIS:
                    return f"goes to {self.few(effect.to)}"
                return f"{cards} joins {self.few(effect.to)}"
            case fx.Send():
                return f"send {cards} to {self.few(effect.to)}"
            case fx.Drift():
                return "this place moves" if effect.cards == THIS else f"move {cards}"
        assert_never(effect)


def _span(lasts: Span | int) -> str:
    return f"this {lasts}" if isinstance(lasts, Span) else f"for {counted(lasts, 'turn')}"
