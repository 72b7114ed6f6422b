"""A card's rules text, generated from its effects so that the two cannot disagree."""

from typing import NamedTuple

from msgspec.structs import replace

from game.spellsaga.cards.deck import Deck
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
    Condition,
    Have,
    Marked,
    Not,
    Rule,
    Tally,
)
from game.spellsaga.text.clauses import Clauses, sentence
from game.spellsaga.text.moves import MoveWords
from game.spellsaga.text.phrases import counted, ordinal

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


class Line(NamedTuple):
    lead: str  # set in bold; it may be empty
    words: str


def rules(face: Card, deck: Deck) -> list[Line]:
    return Wording(deck, face).lines()


def added_to_hero(deck: Deck, lasting: tuple[Rule, ...], trigger: tuple[Trigger, ...]) -> list[str]:
    """What a kit or a twist prints on the starting hero, by itself."""
    blank = Item(id=deck.hero.id, name=deck.hero.name, lasting=lasting, trigger=trigger)
    return [" ".join(line).strip() for line in rules(blank, deck)]


def in_one_line(face: Card, deck: Deck) -> str:
    return " ".join(" ".join(line).strip() for line in rules(face, deck))


class Wording(Clauses):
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
