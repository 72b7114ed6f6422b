"""What each term of card text must keep to, whatever else the deck holds."""

from collections.abc import Iterator

from game.content.decks.limits import MAX_DEPTH
from game.content.decks.mentions import Mention, moment_of, tag_of
from game.content.decks.move_checks import enemy_problems, move_problems
from game.content.decks.problem import Problem
from game.core.spelling import is_printable
from game.spellsaga.cards.effects import Attach, Counters, Cut, Enact, Gauge, Prowl, Stay, Transform
from game.spellsaga.cards.faces import (
    MOMENTS_WITH_IT,
    OWN_MOMENTS,
    Enemy,
    Folk,
    Item,
    Moment,
    Trigger,
    Use,
    Way,
)
from game.spellsaga.cards.moves import Move
from game.spellsaga.cards.terms import (
    CARD_STATS,
    THIS,
    At,
    Camp,
    Cards,
    Change,
    Count,
    Have,
    Near,
    Pile,
    Tally,
)

_WITH_IT = ", ".join(MOMENTS_WITH_IT)
_OFF_THE_MAP = (Pile.DECK, Pile.HAND, Pile.ACTION, Pile.ASIDE, Pile.BEYOND)


def term_problems(at: Mention) -> Iterator[Problem]:
    term = at.term
    if at.is_too_deep:
        yield at.problem(f"it is nested more than {MAX_DEPTH} levels deep")
    yield from _costs(at)
    for attribute in ("name", "prose", "group"):
        if (text := getattr(term, attribute, None)) and (message := unprintable(text)):
            yield at.problem(message, attribute)
    match term:
        case Cards():
            yield from _cards(at, term)
        case Count(of=Tally.CUT) | Have(what=Tally.CUT) if not _inside(at, Cut):
            yield at.problem("'cut' is a number only inside the 'then' or 'otherwise' of a cut")
        case Have(least=int(least), most=int(most)) if least > most:
            yield at.problem(f"nothing is at least {least} and at most {most}", "least")
        case Change():
            yield from _change(at, term)
        case Trigger(when=when, of=Cards()) if when not in MOMENTS_WITH_IT:
            yield at.problem(f"'of' goes only with the moments {_WITH_IT}", "of")
        case Trigger(when=when, every=every) if every > 1 and when is not Moment.TURN_END:
            yield at.problem("'every' counts turns, so it goes only with 'turn-end'", "every")
        case Way():
            yield from _way(at, term)
        case Use(flips=False) if not isinstance(at.face, Item):
            yield at.problem("only an item flips; any other card's use is once a turn", "flips")
        case Transform() if not (isinstance(at.face, Folk) and at.face.item):
            yield at.problem("'transform' needs a folk that has a [card.item]")
        case Enemy():
            yield from enemy_problems(at, term)
        case Move():
            yield from move_problems(at, term)
        case Stay() if at.trail[0].attribute == "move":
            yield at.problem("it stays by itself; to begin again, put 'stay' in its own penalty")
        case Stay() if at.trail[0].attribute not in ("prize", "penalty") and not _mourns(at):
            yield at.problem(
                "'stay' belongs in an enemy's prize or penalty, or its 'defeat' trigger"
            )
        case Prowl() if not isinstance(at.face, Enemy):
            yield at.problem("only an enemy can prowl")


def unprintable(text: str) -> str:
    """Why the text cannot be shown, or nothing."""
    if is_printable(text):
        return ""
    odd = next(character for character in text if not is_printable(character))
    return f"it holds the character U+{ord(odd):04X}, which cannot be printed"


def _mourns(at: Mention) -> bool:
    return isinstance(at.face, Enemy) and moment_of(at) is Moment.DEFEAT


def _inside(at: Mention, kind: type) -> bool:
    return any(isinstance(step.term, kind) for step in at.trail)


def _cards(at: Mention, cards: Cards) -> Iterator[Problem]:
    if cards.other and (cards.card or cards.pile in (Pile.THIS, Pile.IT)):
        yield at.problem("it leaves this card out of several, so it cannot go with one", "other")
    if at.role == "behind":
        if cards.pile:
            yield at.problem("it looks in the battle; narrow it by card, type, tag or cost", "pile")
    elif cards.pile is Pile.IT and (message := _against_it(at)):
        yield at.problem(message)
    elif isinstance(at.parent, Trigger | Way | Change):
        if cards.pile not in (None, Pile.THIS):
            yield at.problem("'of' narrows by card, type, tag or cost; its only pile is 'this'")
    elif isinstance(at.parent, Count | Have):
        if cards.pile is Pile.DECK and cards != Cards(Pile.DECK, count=cards.count):
            yield at.problem("counting some of the deck's cards would peek; count them all")
    elif at.role != "cards":  # a place, or what a card is attached to
        is_foe = isinstance(at.parent, Attach) and cards.pile is Pile.ACTION
        if cards.pile in _OFF_THE_MAP and not is_foe:
            hint = "; did you mean 'have'?" if isinstance(at.parent, At | Near | Camp) else ""
            yield at.problem(f"the pile '{cards.pile}' is not on the map{hint}")
    elif cards.pile is None and cards.card is None and at.trail[-2].attribute != "pay":
        yield at.problem("an effect must say where its cards are; give a 'pile' or a 'card'")
    if at.role != "cards" and cards.count not in (1, "all"):
        hint = "; did you mean 'least'?" if isinstance(at.parent, Have) else ""
        yield at.problem(f"it counts only for the cards that an effect acts on{hint}", "count")


def _against_it(at: Mention) -> str:
    if moment_of(at) not in MOMENTS_WITH_IT:
        return f"'it' names a card only at the moments {_WITH_IT}"
    if _inside(at, Enact):
        return "a rule outlasts the moment, so 'it' names no card there"
    if any(isinstance(step.term, Way) and step.attribute == "do" for step in at.trail):
        return "in a deed, 'it' names a card only in 'needs'"
    return ""


def _costs(at: Mention) -> Iterator[Problem]:
    if at.role != "pay":
        return
    cost = at.term
    first = next(other for other in getattr(at.parent, at.role) if type(other) is type(cost))
    if first is not cost:
        yield at.problem(f"'{tag_of(cost)}' is in this list twice; a cost has each kind once")
    if isinstance(cost, Counters | Gauge):
        amount = cost.amount
        if not (amount < 0 if isinstance(amount, int) else amount.times < 0 >= amount.plus):
            how = "counters are removed" if isinstance(cost, Counters) else "the gauge is drained"
            yield at.problem(f"as a cost, {how}; make it negative", "amount")
        if isinstance(cost, Counters) and cost.cards != THIS:
            yield at.problem("as a cost, counters come off this card alone", "cards")
    elif isinstance(cards := getattr(cost, "cards", None), Cards):
        if cards.pile is None:
            yield at.problem("a cost must name the pile that pays it, such as 'hand'", "cards")
        elif cards.pile is Pile.DECK:
            yield at.problem("a cost cannot come from the deck, which is hidden", "cards")


def _change(at: Mention, change: Change) -> Iterator[Problem]:
    if change.by == 0 and change.to is None:
        yield at.problem("it changes nothing; give 'by' or 'to'")
    if change.of and change.stat not in CARD_STATS:
        yield at.problem(f"'of' goes only with {', '.join(CARD_STATS)}", "of")


def _way(at: Mention, way: Way) -> Iterator[Problem]:
    if way.when is None:
        if not (way.needs or way.pay):
            yield at.problem("a way to do a deed needs 'when', 'needs' or 'pay'")
        if way.of:
            yield at.problem("'of' goes only with 'when'", "of")
        if way.times != 1:
            yield at.problem("'times' goes only with 'when'", "times")
        return
    if way.pay:
        yield at.problem("a way has 'when' or 'pay', and never both", "pay")
    if way.when in OWN_MOMENTS:
        yield at.problem(f"a deed cannot wait for '{way.when}', the card's own moment", "when")
    elif way.of and way.when not in MOMENTS_WITH_IT:
        yield at.problem(f"'of' goes only with the moments {_WITH_IT}", "of")
