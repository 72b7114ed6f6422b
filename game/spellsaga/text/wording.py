"""A card's rules text, generated from its effects so that the two cannot disagree."""

from collections.abc import Iterable
from typing import NamedTuple, assert_never

from msgspec.structs import replace

from game.core.words import capitalised, listed
from game.spellsaga.cards import effects as fx
from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.effects import Course, Effect, Into, Option, Span
from game.spellsaga.cards.faces import (
    Card,
    Enemy,
    Folk,
    Hero,
    Item,
    Moment,
    Place,
    Song,
    Story,
    Trigger,
    Use,
    Way,
)
from game.spellsaga.cards.terms import (
    THIS,
    Amount,
    Cards,
    Condition,
    Count,
    Have,
    Marked,
    Not,
    Pile,
    Rule,
    Tally,
)
from game.spellsaga.text.moves import MoveWords
from game.spellsaga.text.phrases import Phrases, counted, ordinal, without_repeats

_PLAIN_MOMENTS = {
    Moment.ENTER: "When played",
    Moment.DRAWN: "When drawn as an Action card",
    Moment.CYCLED: "When cycled",
    Moment.COUNTER: "When it gains a counter",
    Moment.BATTLE: "As a battle begins",
    Moment.HURT: "When you lose armor",
    Moment.TURN_END: "End of turn",
}
# The verb, and what it is done to.
_DOINGS = {
    Moment.VISIT: ("visit", "place"),
    Moment.PLAY: ("play", "card"),
    Moment.TRANSFORM: ("transform", "folk"),
    Moment.DEFEAT: ("defeat", "enemy"),
}
_REPEATS = {
    Moment.DRIFT: "see a place drift {} time",
    Moment.BATTLE: "begin {} battle",
    Moment.HURT: "lose armor {} time",
    Moment.TURN_END: "end {} turn",
}
_COURSES = {
    Course.TOWARD: "toward you",
    Course.CLOCKWISE: "clockwise",
    Course.ANTICLOCKWISE: "anticlockwise",
}


class Line(NamedTuple):
    lead: str  # set in bold; it may be empty
    words: str


def sentence(words: str) -> str:
    return f"{capitalised(words)}." if words else ""


def rules(face: Card, deck: Deck) -> list[Line]:
    return Wording(deck, face).lines()


def added_to_hero(deck: Deck, lasting: tuple[Rule, ...], trigger: tuple[Trigger, ...]) -> list[str]:
    """What a kit or a twist prints on the starting hero, by itself."""
    blank = Item(id=deck.hero.id, name=deck.hero.name, lasting=lasting, trigger=trigger)
    return [" ".join(line).strip() for line in rules(blank, deck)]


def in_one_line(face: Card, deck: Deck) -> str:
    return " ".join(" ".join(line).strip() for line in rules(face, deck))


class Wording(Phrases):
    doings = _DOINGS

    def lines(self) -> list[Line]:
        face, lines = self.face, self._printed()
        if face.needs:
            lines.append(Line("", f"Play only if {self.conditions(face.needs)}."))
        if face.pay:
            lines.append(Line("To play:", sentence(self.costs(face.pay))))
        if isinstance(face, Song) and face.do:
            lines.append(Line("", self.effects(face.do)))
        lines += [Line("", sentence(self.rule(rule))) for rule in face.lasting]
        lines += [self._trigger(each) for each in face.trigger if each != self.recovery]
        once = " (once a visit)" if isinstance(face, Place | Folk) else ""
        lines += [Line(f"{use.name}{once}:", self.use(use)) for use in face.use]
        return lines + self._outcomes() + self._cause()

    def _trigger(self, trigger: Trigger) -> Line:
        match trigger:
            case Trigger(Moment.TURN_END, needs=[Have(Tally.TURN, int(first), last)], every=1) if (
                first == last
            ):
                return Line(f"End of turn {first}:", self.effects(trigger.do))
            case Trigger(Moment.COUNTER, needs=[Have(Tally.COUNTERS, int(least), None)]):
                return Line(
                    f"When it reaches {counted(least, 'counter')}:", self.effects(trigger.do)
                )
            case Trigger(needs=[]):
                return Line(self._moment(trigger), self.effects(trigger.do))
        words = f"if {self.conditions(trigger.needs)}, {self._clause(trigger.do)}"
        return Line(self._moment(trigger), sentence(words))

    def _cause(self) -> list[Line]:
        face = self.face
        needs: list[Condition] = [Marked(face.after)] if face.after else []
        needs += [Not(Marked(face.unless))] if face.unless else []
        return [Line("", f"Here because {self.conditions(needs)}.")] if needs else []

    def _printed(self) -> list[Line]:
        face = self.face
        if isinstance(face, Hero):
            limits = [
                f"carries {counted(face.item_limit, 'item') if face.item_limit else 'no items'}"
            ]
            if face.source_limit:
                limits.append(self.amount(face.source_limit, "Source limit", sign=True))
            if face.start:
                limits.append(f"at most {counted(face.hero_limit, 'hero')}")
                limits += [f"+{face.armor} armor"] if face.armor else []
                if meter := face.gauge:
                    limits.append(f"starts with {meter.start} {meter.name}, of {meter.most}")
            else:
                limits.append(f"survives up to {face.armor} damage")
                limits += ["regenerates each turn"] if face.regenerating else []
            return [Line("", " ".join(map(sentence, limits)))]
        if isinstance(face, Place) and face.room:
            entrance = ", the entrance" if face.room == 1 else ""
            leads_on = face.id in self.deck.next_rooms
            compass = f" The next lies {face.compass}." if leads_on else ""
            return [Line(f"{face.group}:", f"Room {face.room}{entrance}.{compass}")]
        if isinstance(face, Place) and face.annex:
            return [Line("", "Enters play as a room of another place.")]
        return []

    @property
    def moves(self) -> MoveWords:
        return MoveWords(self, self._clause, self.costs)

    def standing(self, enemy: Enemy) -> list[str]:
        """What it says about being felled."""
        found = ["You may spare it."] * enemy.spare
        if enemy.behind:
            shield = self.such(replace(enemy.behind, other=True), "enemy")
            found.insert(0, f"It cannot be felled while {shield} stands.")
        return found

    def _outcomes(self) -> list[Line]:
        face = self.face
        if isinstance(face, Enemy):
            lines = [Line("", words) for words in self.standing(face)]
            for number, move in enumerate(face.move, 1):
                lines.append(Line(f"Move {number}, {move.name}:", self.moves.whole(move)))
            outcomes = (
                ("Between exchanges:", face.between),
                ("Prize:", face.prize),
                ("Penalty, after its last move:" if face.move else "Penalty:", face.penalty),
            )
            lines += [Line(lead, self.effects(do)) for lead, do in outcomes if do]
            if face.stage:
                stages = counted(len(face.stage), "more stage")
                lines.append(Line("Boss:", f"It has {stages}, each a new battle."))
            return lines
        if isinstance(face, Story):
            if face.finale:
                return [Line("Finale:", "You win.")]
            return [Line(f"{way.name}:", self.way(way, whole=True)) for way in face.deed]
        return []

    def _moment(self, trigger: Trigger) -> str:
        when, of = trigger.when, trigger.of
        if trigger.every > 1:
            return f"End of every {ordinal(trigger.every)} turn:"
        if when is Moment.DRIFT:
            return f"When {self.such(of, 'place')} drifts:"
        if when is Moment.VISIT and isinstance(self.face, Place | Folk):
            return "On a visit:"
        if when in self.doings:
            verb, usual = self.doings[when]
            return f"When you {verb} {self.such(of, usual)}:"
        return f"{_PLAIN_MOMENTS[when]}:"

    def use(self, use: Use) -> str:
        once = " Once a turn, without flipping." if isinstance(self.face, Item) else ""
        return self.option(use) + ("" if use.flips else once)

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

    def way(self, way: Way, *, whole: bool = False) -> str:
        """What it asks for; if `whole`, also what comes of it."""
        needs = self.conditions(way.needs)
        if way.when in self.doings:
            verb, usual = self.doings[way.when]
            task = f"{verb} {self.such(way.of, usual, way.times)}"
        elif way.when:
            task = _REPEATS.get(way.when, "").format(way.times) + "s" * (way.times > 1)
        else:
            task = self.costs(way.pay)
        if not task:
            words = needs.replace("you have ", "have ").replace("you are ", "be ")
        elif needs.startswith("you are "):
            words = f"{needs.removeprefix('you are ').replace(' and you have', ' with')}, {task}"
        else:
            words = task + (f" while {needs}" if needs else "")
        reward = self._clause(way.do) if whole else ""
        return sentence(words) + (f" Then {reward}." if reward else "")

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
