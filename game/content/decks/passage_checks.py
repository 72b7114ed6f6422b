"""Checks that a passage names what the deck has, and that its moment can come."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.content.decks.problem import Problem
from game.content.decks.term_checks import unprintable
from game.content.decks.words import advice, fold, guess
from game.core.errors import quoted
from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.faces import Card, Enemy, Folk, Hero, Place, Story
from game.spellsaga.cards.passages import MAX_LINE, Occasion, Passage

_Fault = tuple[str, str]  # a field, and what is wrong with it

_ABOUT = {
    Occasion.DEED: "a story card with a deed",
    Occasion.CHAPTER: "a story card",
    Occasion.MEET: "a folk, an ally or an enemy",
    Occasion.JOIN: "an ally",
    Occasion.TRANSFORM: "a folk with an item",
    Occasion.FALL: "an ally",
    Occasion.STAGE: "a later stage of a boss, by that stage's id",
    Occasion.DEFEAT: "an enemy, by the id of its first stage",
    Occasion.VISIT: "a hero",
}


def respelled(passage: Passage, cards: Sequence[Card]) -> Passage:
    """With its way named exactly as the story card names it."""
    if passage.way is None:
        return passage
    stories = (card for card in cards if isinstance(card, Story) and card.id == passage.card)
    ways = {fold(way.name): way.name for story in stories for way in story.deed}
    return replace(passage, way=ways.get(fold(passage.way), passage.way))


def problems(deck: Deck, marks: set[str]) -> Iterator[Problem]:
    for number, passage in enumerate(deck.passages, 1):
        for faults in (_prose(passage), _names(passage, deck), _marks(passage, marks)):
            for field, message in faults:
                yield Problem(message, card=passage.card, field=field, passage=number)


def _prose(passage: Passage) -> Iterator[_Fault]:
    beats = {f"prose[{number}]": beat for number, beat in enumerate(passage.prose, 1)}
    for field, text in {**beats, "recall": passage.recall}.items():
        if message := unprintable(text):
            yield field, message
    if passage.scene:
        return
    if len(passage.prose) > 1:
        yield "prose", f"a line has one string, and this has {len(beats)}; or add scene = true"
    elif (length := len(passage.prose[0])) > MAX_LINE:
        yield "prose", f"it has {length} characters, and the limit for a line is {MAX_LINE}"
    if passage.cast:
        yield "cast", "only a scene has a cast; add scene = true"


def _marks(passage: Passage, marks: set[str]) -> Iterator[_Fault]:
    for field, mark in (("after", passage.after), ("unless", passage.unless)):
        if mark and mark not in marks:
            hint = guess(mark, marks) or "; list an earlier deck's under 'recalls'"
            yield field, f"nothing sets the mark '{mark}'{hint}"
    if passage.after and passage.after == passage.unless:
        yield "unless", "it is the same mark as 'after', so the passage could never be told"


def _names(passage: Passage, deck: Deck) -> Iterator[_Fault]:
    named = {"card": passage.card, "at": passage.at, "with": passage.ally}
    named |= {"speaker": passage.speaker}
    named |= {f"cast[{number}]": each for number, each in enumerate(passage.cast, 1)}
    for field, name in named.items():
        if name is None:
            continue
        if name not in deck.by_face and name not in deck.guests:
            hint = guess(name, [*deck.by_face, *deck.guests])
            if not hint and field != "at":
                hint = "; list an earlier deck's ally under 'guests'"
            yield field, f"no card has the id '{name}'{hint}"
        elif wanted := _unsuited(field, name, passage.when, deck):
            yield field, f"'{name}' is not {wanted}"
    if passage.when is Occasion.VISIT and passage.at is None:
        yield "at", "it is missing; a visit needs its place"
    if passage.way and passage.when is not Occasion.DEED:
        yield "way", 'it goes only with when = "deed"'
    elif passage.way and isinstance(story := deck.by_id.get(passage.card), Story) and story.deed:
        ways = [way.name for way in story.deed]
        if passage.way not in ways:
            yield "way", f"the deed has no way {quoted(passage.way)}{advice(passage.way, ways)}"


def _unsuited(field: str, name: str, when: Occasion, deck: Deck) -> str:
    """What the field should name, if it does not."""
    card = deck.by_id.get(name)
    is_ally = name in deck.guests or (isinstance(card, Hero) and not card.start)
    if field == "at":
        return "" if isinstance(card, Place) else "a place"
    if field == "with":
        return "" if is_ally else "an ally"
    if field != "card":
        return ""
    suits = {
        Occasion.DEED: isinstance(card, Story) and bool(card.deed),
        Occasion.CHAPTER: isinstance(card, Story),
        Occasion.MEET: is_ally or isinstance(card, Folk | Enemy),
        Occasion.JOIN: is_ally,
        Occasion.TRANSFORM: isinstance(card, Folk) and card.item is not None,
        Occasion.FALL: is_ally,
        Occasion.STAGE: name in deck.stages,
        Occasion.DEFEAT: isinstance(card, Enemy),
        Occasion.VISIT: is_ally or isinstance(card, Hero),
    }
    return "" if suits[when] else f'{_ABOUT[when]}, as when = "{when}" needs'
