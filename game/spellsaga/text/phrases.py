"""The terms of card text in English: cards, amounts, conditions and rule changes."""

from collections.abc import Iterable
from typing import assert_never

from game.core.words import listed
from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.effects import Counters
from game.spellsaga.cards.faces import Card, Enemy, Hero, Moment, Place, Trigger
from game.spellsaga.cards.terms import (
    Amount,
    At,
    Camp,
    Can,
    Cannot,
    Cards,
    CardType,
    Change,
    Condition,
    Count,
    Either,
    Have,
    Marked,
    Near,
    Not,
    Pile,
    Right,
    Rule,
    Stat,
    Tally,
)

_PLURALS = {"enemy": "enemies", "trophy": "trophies", "ally": "allies", "hero": "heroes"}
_UNCOUNTED = ("Source", "armor", "damage", "folk")
_NOUNS = {
    Pile.ITEMS: "item",
    Pile.ALLIES: "ally",
    Pile.MAP: "place",
    Pile.BESIDE: "place",
    Pile.HERE: "place",
    Pile.ROAMING: "enemy",
}
# Where such cards are, and where an effect takes them from.
_WHERE = {
    Pile.HAND: (" in hand", " from hand"),
    Pile.ACTION: (" in the Action pile", " from the Action pile"),
    Pile.DECK: (" in the deck", " from the deck"),
    Pile.ASIDE: (" set aside", " from those set aside"),
    Pile.MAP: (" on the map", ""),
    Pile.BESIDE: (" next to you", " next to you"),
    Pile.ATTACHED: (" attached here", " attached here"),
    Pile.ROAMING: (" on the map", ""),
    None: (" in play", ""),
}
_RECOVERY = Trigger(Moment.TURN_END, (Counters(-1),), needs=(Have(Tally.COUNTERS),))


def plural(noun: str) -> str:
    head, _, last = noun.rpartition(" ")
    many = last if last in _UNCOUNTED else _PLURALS.get(last, f"{last}s")
    return f"{head} {many}".lstrip()


def counted(number: int, noun: str) -> str:
    return f"{number} {noun if number == 1 else plural(noun)}"


def ordinal(number: int) -> str:
    is_teen = number % 100 in (11, 12, 13)
    return f"{number}{'th' if is_teen else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def without_repeats(parts: list[str], opening: str) -> list[str]:
    """If all the parts have this opening, only the first keeps it."""
    if not all(part.startswith(opening) for part in parts):
        return parts
    return parts[:1] + [part.removeprefix(opening) for part in parts[1:]]


def _a(noun: str) -> str:
    if noun.startswith("other "):
        return f"an{noun}"
    return f"an {noun}" if noun[0] in "aeiou" else f"a {noun}"


class Phrases:
    """For the text of one card, which it can then call by name."""

    def __init__(self, deck: Deck, face: Card) -> None:
        self.deck = deck
        self.face = face

    def name(self, card: str) -> str:
        return self.deck[card].name if card in self.deck.by_id else card

    @property
    def gauge(self) -> str:
        """What the deck calls it. It is a mass noun: `3 light`."""
        return meter.name if (meter := self.deck.hero.gauge) else "gauge"

    @property
    def recovery(self) -> Trigger | None:
        """If it sheds a counter each turn, then its counters are turns of rest, and read so."""
        return _RECOVERY if _RECOVERY in self.face.trigger else None

    def _named(self, cards: Cards) -> str | None:
        if cards.card:
            return self.name(cards.card)
        if cards.pile is Pile.HERE and not cards.tag:
            return "your place"
        fixed = {
            Pile.THIS: self.face.name,
            Pile.IT: "it",
            Pile.FARTHEST: "the farthest place",
            Pile.BEYOND: "the next room",
        }
        return fixed.get(cards.pile) if cards.pile else None

    def _kind(self, cards: Cards, *, many: bool, usual: str = "card") -> str:
        noun = cards.type or (_NOUNS.get(cards.pile, usual) if cards.pile else usual)
        if cards.type is CardType.ENEMY and cards.pile is Pile.HAND:
            noun = "trophy"
        elif cards.type is CardType.STORY:
            noun = "story card"
        if cards.compass:
            noun = f"{cards.compass} room"
        words = f"{cards.tag.replace('-', ' ')} {noun}" if cards.tag else str(noun)
        cost = "" if cards.cost is None else f" of cost {cards.cost} or less"
        return "other " * cards.other + (plural(words) if many else words) + cost

    def _where(self, cards: Cards, *, taken: bool) -> str:
        if taken and cards.pile is Pile.HAND and cards.type is CardType.ENEMY:
            return ""  # a trophy is always in hand
        is_enemy = isinstance(self.deck.by_id.get(cards.card or ""), Enemy)
        if cards.pile is Pile.ACTION and (is_enemy or cards.type is CardType.ENEMY):
            return " in the battle"
        return _WHERE.get(cards.pile, ("", ""))[taken]

    def cards(self, cards: Cards) -> str:
        """As an effect takes them: `2 cards from hand`."""
        if named := self._named(cards):
            return named
        kind = self._kind(cards, many=cards.count != 1)
        return (_a(kind) if cards.count == 1 else f"{cards.count} {kind}") + self._where(
            cards, taken=True
        )

    def such(self, cards: Cards | None, usual: str, count: int | None = 1) -> str:
        """As a filter: `a beast enemy`, `3 songs`, or with no count, `places`."""
        cards = cards or Cards()
        if named := self._named(cards):
            return named + (f" {count} times" if count and count > 1 else "")
        kind = self._kind(cards, many=count != 1, usual=usual)
        return kind if count is None else _a(kind) if count == 1 else f"{count} {kind}"

    def _unit(self, what: Tally | Cards, *, many: bool) -> str:
        if isinstance(what, Cards):
            noun = self._named(what) or self._kind(what, many=many)
            return noun + self._where(what, taken=False)
        match what:
            case Tally.GAUGE:
                return self.gauge
            case Tally.STORY:
                noun, rest = "story card", ""
            case Tally.SOURCE:
                noun, rest = "Source", ""
            case Tally.HEROES | Tally.PARTY:
                noun, rest = "hero", " in the party" * (what is Tally.PARTY)
            case Tally.DEPTH:
                noun, rest = "step", " of depth"
            case Tally.CUT:
                noun, rest = "point", " of the cut"
            case Tally.ARMOR | Tally.CAMPS | Tally.TURN | Tally.COUNTERS:
                noun, rest = what.removesuffix("s"), ""
            case _:
                assert_never(what)
        return (plural(noun) if many else noun) + rest

    def amount(self, amount: Amount, noun: str = "", after: str = "", *, sign: bool = False) -> str:
        """`2 cards`, or `+1 attack for every 2 trophies in hand (at most 3)`."""

        def figure(number: int) -> str:
            unit = noun if abs(number) == 1 or sign or noun in ("", self.gauge) else plural(noun)
            return f"{signed(number) if sign else number} {unit} {after}".rstrip()

        if isinstance(amount, int):
            return figure(amount)
        each = self._unit(amount.of, many=amount.per > 1)
        rate = f"for every {amount.per} {each}" if amount.per > 1 else f"for each {each}"
        if amount.plus:
            more = f"{abs(amount.times)} {'less' if amount.times < 0 else 'more'}"
            words = f"{figure(amount.plus)}, and {more} {rate}"
        else:
            words = f"{figure(amount.times)} {rate}"
        return words + ("" if amount.most is None else f" (at most {amount.most})")

    def conditions(self, needs: Iterable[Condition]) -> str:
        return listed(without_repeats([self.condition(need) for need in needs], "you have "))

    def condition(self, need: Condition) -> str:
        if isinstance(need, Have):
            return self._have(need)
        if isinstance(need, At | Near):
            if self._is_own_place(need):
                return "they are with the party"
            if need.place.pile is Pile.THIS and isinstance(self.face, Hero):
                return "they wait one step from the party"
            return f"you are {self._position(need)}"
        if isinstance(need, Camp):
            return f"a hero camps {self._position(At(need.place))}"
        if isinstance(need, Marked):
            return f"your story is marked “{need.mark.replace('-', ' ')}”"
        if isinstance(need, Either):
            first, *rest = map(self.condition, need.conditions)
            if first.startswith("you are "):
                rest = [each.removeprefix("you are ") for each in rest]
            return listed([first, *rest], "or")
        if not isinstance(need, Not):
            assert_never(need)
        if isinstance(need.condition, At | Near):
            if self._is_own_place(need.condition):
                return "they wait at another place"
            return f"you are not {self._position(need.condition)}"
        if isinstance(need.condition, Marked):
            return self.condition(need.condition).replace(" is ", " is not ", 1)
        return f"it is not so that {self.condition(need.condition)}"

    def _is_own_place(self, need: At | Near) -> bool:
        """Whether a hero's text asks if that hero is at the visited place."""
        return isinstance(need, At) and need.place.pile is Pile.THIS and isinstance(self.face, Hero)

    def _position(self, need: At | Near) -> str:
        is_at = isinstance(need, At)
        if need.place.pile is Pile.THIS:
            if isinstance(self.face, Enemy):
                return "at its place" if is_at else "next to it"
            return "here" if is_at else "one step away"
        is_place = not need.place.card or isinstance(self.deck.by_id.get(need.place.card), Place)
        word = "next to" if not is_at else "at" if is_place else "with"
        return f"{word} {self.such(need.place, 'place')}"

    def _have(self, need: Have) -> str:
        least, most, what = need.floor, need.most, need.what
        if what in (Tally.TURN, Tally.CUT):
            subject = "it is turn" if what is Tally.TURN else "the cut is"
            if most is None:
                return f"{subject} {least} or {'later' if what is Tally.TURN else 'more'}"
            return f"{subject} {most}" if least == most else f"{subject} {least} to {most}"
        if what is Tally.COUNTERS and self.recovery and (least, most) in ((0, 0), (1, None)):
            return "it is resting" if least else "it is rested"
        if what is Tally.HEROES and most == 1 >= least:
            return "you have no allies"
        if what is Tally.DEPTH:
            return f"you are {_depth(least, most)}"
        if what is Tally.PARTY and most == 1 >= least:
            return "you have only one hero in the party"
        if isinstance(what, Cards) and what.pile is Pile.BEYOND:
            return f"the next room is {'not ' * (most == 0)}set aside"
        if isinstance(what, Cards) and (named := self._named(what)):
            verb = "is not" if most == 0 else "is"
            return f"{named} {verb}{self._where(what, taken=False) or ' in play'}"
        many = (least if most is None else most) != 1
        unit = self._unit(what, many=many)
        if most is None:
            is_one = least == 1 and unit not in (*_UNCOUNTED, self.gauge)
            words = _a(unit) if is_one else f"{least} or more {unit}"
        elif most == 0:
            words = f"no {unit}"
        elif least == most:
            words = f"exactly {most} {unit}"
        else:
            words = f"{least} to {most} {unit}" if least else f"at most {most} {unit}"
        if isinstance(what, Cards) and what.pile in (Pile.ACTION, Pile.DECK, Pile.ROAMING):
            return f"there {'are' if many else 'is'} {words}"
        return f"{'it has' if what is Tally.COUNTERS else 'you have'} {words}"

    def rule(self, rule: Rule) -> str:
        if isinstance(rule, Change):
            words = self._change(rule)
        elif isinstance(rule, Can) and rule.right is Right.STRIKE_FIRST:
            words = "you strike first"
        elif isinstance(rule, Can | Cannot):
            words = f"you {'can' if isinstance(rule, Can) else 'cannot'} {_right(rule.right)}"
        else:
            assert_never(rule)
        return words + (f" while {self.conditions(rule.needs)}" if rule.needs else "")

    def _change(self, rule: Change) -> str:
        stat, owner = _stat(rule.stat, many=isinstance(rule.by, int) and abs(rule.by) > 1)
        parts = [] if rule.to is None else [_setting(rule.stat, rule.to)]
        if isinstance(rule.by, Count) or rule.by:
            parts.append(self.amount(rule.by, stat, sign=True))
        words = listed(parts)
        if rule.stat is Stat.SIGHT and rule.to is None and isinstance(rule.by, int) and rule.by > 0:
            return f"you Acknowledge cards that cost {rule.by} more"
        if rule.of and rule.of.pile is Pile.THIS:
            return f"it has {words}"
        if not owner:
            is_unclear = isinstance(self.face, Enemy) and rule.to is None
            return f"you have {words}" if is_unclear else words
        verb = "has" if rule.of and rule.of.card else "have"
        if rule.stat is Stat.PRICE and rule.to is None and isinstance(rule.by, int):
            verb = "costs" if verb == "has" else "cost"
            words = f"{abs(rule.by)} {'less' if rule.by < 0 else 'more'} Source"
        return f"{self.such(rule.of, owner, None)} {verb} {words}"


def _stat(stat: Stat, *, many: bool = False) -> tuple[str, str]:
    """Its name, and the kind of card whose figure it is, unless it is the player's."""
    name, s = stat.replace("-", " "), "s" * many
    match stat:
        case Stat.ATTACK | Stat.BLOCK | Stat.INITIATIVE | Stat.HERO_LIMIT | Stat.ARMOR_LIMIT:
            return name, ""
        case Stat.ENEMY_ATTACK | Stat.ENEMY_ARMOR:
            return name.removeprefix("enemy "), "enemy"
        case Stat.ITEM_LIMIT:
            return name, "hero"
        case Stat.ITEM_USES:
            return f"item use{s} in a battle", "hero"
        case Stat.PRICE:
            return name, "card"
        case Stat.SIGHT:
            return "to the cost that you Acknowledge", ""
        case Stat.DRAWS:
            return f"card{s} drawn each turn", ""
        case Stat.ACTIONS:
            return f"Action card{s} drawn", ""
        case Stat.SOURCE_LIMIT:
            return "Source limit", ""
    assert_never(stat)


def _right(right: Right) -> str:
    match right:
        case Right.STRIKE_FIRST | Right.USE_ITEMS | Right.HEAL:
            return right.replace("-", " ")
        case Right.SING:
            return "play songs"
        case Right.BUY:
            return "buy cards"
        case Right.DEFEND:
            return "block"
        case Right.WALK:
            return "leave your place"
        case Right.LEAVE_ROOMS:
            return "leave a group of rooms from any room"
    assert_never(right)


def _depth(least: int, most: int | None) -> str:
    if most is None:
        return "off the circle" if least == 1 else f"at depth {least} or more"
    if most == 0:
        return "on the circle"
    return f"at depth {most}" if least == most else f"at depth {least} to {most}"


def _setting(stat: Stat, value: int) -> str:
    if stat in (Stat.DRAWS, Stat.ACTIONS):
        noun = "card" if stat is Stat.DRAWS else "Action card"
        number = counted(value, noun) if value else f"no {plural(noun)}"
        return f"you draw {number}" + (" a turn" if stat is Stat.DRAWS else "")
    if stat is Stat.SIGHT:
        return f"you Acknowledge costs up to {value}"
    return f"{_stat(stat)[0]} set to {value}"
