"""Effects, costs and options in the rulebook's words, of which a card's lines are made."""

from collections.abc import Iterable
from typing import assert_never

from msgspec.structs import replace

from game.core.words import capitalised, listed
from game.spellsaga.cards import effects as fx
from game.spellsaga.cards.effects import Course, Effect, Into, Option, Span
from game.spellsaga.cards.faces import (
    Enemy,
    Folk,
    Moment,
    Use,
)
from game.spellsaga.cards.terms import (
    THIS,
    Amount,
    Cards,
    Condition,
    Count,
    Have,
    Pile,
    Tally,
)
from game.spellsaga.text.phrases import Phrases, without_repeats

_COURSES = {
    Course.TOWARD: "toward you",
    Course.CLOCKWISE: "clockwise",
    Course.ANTICLOCKWISE: "anticlockwise",
}


def sentence(words: str) -> str:
    return f"{capitalised(words)}." if words else ""


class Clauses(Phrases):
    def option(self, option: Option | Use) -> str:
        costs = sentence(self.costs(option.pay))
        if not option.do:
            words = costs or self._declining(option)
        elif costs:
            words = f"{costs[:-1]}{',' * (', and ' in costs)} to {self._clause(option.do)}."
        else:
            words = self.effects(option.do)
        needs = [need for need in option.needs if not is_implied(need, option.do)]
        return words + (f" Only if {self.conditions(needs)}." if needs else "")

    def _declining(self, option: Option | Use) -> str:
        """What it means to take an option that neither costs nor does anything."""
        openings = (each.do for each in self.face.trigger if each.when is Moment.BATTLE)
        choices = (each for do in openings for each in fx.unfolded(do))
        if any(isinstance(each, fx.Choose) and option in each.options for each in choices):
            return "Pay nothing, and go on with the battle."
        return "Leave things as they are."

    def _choice(self, choice: fx.Choose) -> str:
        real = [each for each in choice.options if each.do or each.pay]
        options = []
        for option in real:
            is_plain = not (option.pay or option.needs)
            words = self._clause(option.do) if is_plain else self.option(option)[:-1]
            options.append(words[:1].lower() + words[1:].replace(". Only if", ", only if"))
        opening = "choose: " if len(real) == len(choice.options) else "you may "
        return opening + "; or ".join(options) if real else ""

    def costs(self, costs: Iterable[Effect]) -> str:
        """What is spent comes first, under one verb."""
        spent, others = [], []
        for cost in costs:
            words = self._effect(cost)
            if isinstance(cost, fx.Spend | fx.Gauge) and words.startswith("lose "):
                spent.append(words.removeprefix("lose "))
            else:
                others.append(words)
        if len(spent) > 1 and others:
            return f"spend {listed(spent)}, and {listed(others)}"
        return listed([f"spend {listed(spent)}"] * bool(spent) + others)

    def effects(self, effects: Iterable[Effect]) -> str:
        return " ".join(sentence(words) for each in effects if (words := self._effect(each)))

    def _clause(self, effects: Iterable[Effect]) -> str:
        parts = [words for each in effects if (words := self._effect(each))]
        is_long = any(", " in part or ":" in part for part in parts)
        if is_long or any(part.startswith("it needs ") for part in parts):
            return "; then ".join(parts)
        return listed(without_repeats(parts, "gain "))

    def _effect(self, effect: Effect) -> str:
        match effect:
            case fx.Attack():
                return f"attack {self.amount(effect.amount)}"
            case fx.Block():
                return f"block {self.amount(effect.amount)}"
            case fx.Draw():
                noun = {Into.HAND: "card", Into.SOURCE: "Source", Into.ACTION: "Action card"}
                verb = "gain" if effect.to is Into.SOURCE else "draw"
                return f"{verb} {self.amount(effect.amount, noun[effect.to])}"
            case fx.Spend():
                return f"lose {self.amount(effect.amount, 'Source')}"
            case fx.Heal():
                return f"heal {self.amount(effect.amount, 'armor')}"
            case fx.Hurt(band=True):
                return f"each hero takes {self.amount(effect.amount, 'damage')}"
            case fx.Hurt():
                return f"lose {self.amount(effect.amount, 'armor')}"
            case fx.Peek(amount=1):
                return "see the top card of the deck"
            case fx.Peek(amount=int(count)):
                return f"see the top {count} cards of the deck"
            case fx.Peek():
                return f"see {self.amount(effect.amount, 'card', 'from the top of the deck')}"
            case fx.Gauge():
                is_loss, size = self._size(effect.amount, self.gauge)
                return f"{'lose' if is_loss else 'gain'} {size}"
            case fx.Prowl():
                return f"it walks {self.amount(effect.amount, 'step', _COURSES[effect.course])}"
            case fx.Travel():
                return f"shift to {self.cards(effect.to)}, without a visit"
            case fx.Chapter():
                return f"shuffle chapter {effect.number} into the deck"
            case fx.Enact():
                return f"{self.rule(effect.rule)} {_span(effect.lasts)}"
            case fx.Mark():
                return f"mark your story “{effect.mark.replace('-', ' ')}”"
            case fx.Transform():
                item = self.face.item if isinstance(self.face, Folk) else None
                return f"turn them into {item.name if item else 'an item'}"
            case fx.Stay():
                is_again = isinstance(self.face, Enemy) and self.face.move
                return "it stays, and begins again" if is_again else "it stays for another battle"
            case fx.Cut():
                if not effect.least:
                    return f"cut the deck: {self._clause(effect.then)}"
                return self._cut(effect)
            case fx.If(then=[]):
                return f"unless {self.conditions(effect.needs)}, {self._clause(effect.otherwise)}"
            case fx.If():
                return self._branches(f"if {self.conditions(effect.needs)}", effect)
            case fx.Choose():
                return self._choice(effect)
            case fx.Play(Cards(pile=Pile.BEYOND)):
                return "open the next room"
            case fx.Take(Cards(pile=Pile.DECK, card=None) as cards):
                return f"search the deck for {self.cards(replace(cards, pile=None))}"
            case _ if isinstance(effect, fx.Targeted):
                return self.targeted(effect)[0]
        assert_never(effect)

    def targeted(self, effect: fx.Targeted) -> tuple[str, str]:
        """Its words on the card, and those that follow "choose a card" in its prompt."""
        cards = self.cards(effect.cards)
        match effect:
            case fx.Cycle():
                return f"cycle {cards}", "to cycle"
            case fx.Take():
                return f"take {cards} into your hand", "to take into your hand"
            case fx.Play():
                return f"put {cards} into play for free", "to put into play"
            case fx.Stack():
                return f"put {cards} on top of the deck", "to put on top of the deck"
            case fx.Shuffle():
                return f"shuffle {cards} into the deck", "to shuffle into the deck"
            case fx.Banish():
                return f"set aside {cards}", "to set aside"
            case fx.Summon() if isinstance(self.face, Enemy) and effect.cards != THIS:
                return f"bring {cards} into the battle", "to join the battle"
            case fx.Summon():
                return f"battle {cards}", "to battle"
            case fx.Flip():
                return f"flip {cards}", "to flip"
            case fx.Ready():
                return f"ready {cards}", "to ready"
            case fx.Mend():
                return f"fully heal {cards}", "to heal"
            case fx.Counters():
                return self._counters(effect), "for the counters"
            case fx.Attach():
                return f"attach {cards} to {self.cards(effect.to)}", "to attach"
            case fx.Send():
                return f"send {cards} to {self.cards(effect.to)}", "to stand on the map"
            case fx.Drift():
                steps = self.amount(effect.steps, "step", _COURSES[effect.course])
                return f"drift {cards} {steps}", "to drift"
        assert_never(effect)

    def _cut(self, cut: fx.Cut) -> str:
        if cut.otherwise and not cut.then:
            return f"cut the deck: on less than {cut.least}, {self._clause(cut.otherwise)}"
        return self._branches(f"cut the deck: on {cut.least} or more", cut)

    def _branches(self, test: str, effect: fx.Cut | fx.If) -> str:
        otherwise = f"; if not, {self._clause(effect.otherwise)}" if effect.otherwise else ""
        return f"{test}, {self._clause(effect.then) or 'nothing'}{otherwise}"

    def _counters(self, effect: fx.Counters) -> str:
        amount = effect.amount
        if amount == Count(Tally.COUNTERS, times=-1) and effect.cards == THIS:
            return "remove its counters"
        if self.recovery and effect.cards == THIS and isinstance(amount, int) and amount > 0:
            return "it needs a turn’s rest" if amount == 1 else f"it needs {amount} turns’ rest"
        is_loss, size = self._size(amount, "counter")
        verb, word = ("remove", "from") if is_loss else ("add", "to")
        whose = "" if effect.cards == THIS else f" {word} {self.cards(effect.cards)}"
        return f"{verb} {size}{whose}"

    def _size(self, amount: Amount, noun: str) -> tuple[bool, str]:
        """Whether it is a loss, and how much without its sign."""
        if isinstance(amount, int):
            return amount < 0, self.amount(abs(amount), noun)
        is_loss = amount.times < 0 and not amount.plus
        return is_loss, self.amount(
            replace(amount, times=-amount.times) if is_loss else amount, noun
        )


def _span(lasts: Span | int) -> str:
    if isinstance(lasts, Span):
        return f"this {lasts}"
    return "until the end of next turn" if lasts == 1 else f"for {lasts} more turns"


def is_implied(need: Condition, effects: Iterable[Effect]) -> bool:
    """Whether the condition only says that an effect has something to act on."""
    return any(isinstance(each, fx.Targeted) and need == Have(each.cards) for each in effects)
