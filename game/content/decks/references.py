"""Checks that the ids, tags and marks in card text name something, and the right kind of thing."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from game.content.decks.mentions import Mention, moment_of, tag_of
from game.content.decks.problem import Problem
from game.content.decks.words import guess
from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.effects import (
    Attach,
    Drift,
    Flip,
    Gauge,
    Mark,
    Mend,
    Play,
    Ready,
    Send,
    Summon,
)
from game.spellsaga.cards.faces import Card, Face, Hero, Moment, Story, faces
from game.spellsaga.cards.terms import Cards, CardType, Count, Have, Marked, Pile, Tally

_HELD = {
    Pile.ITEMS: {CardType.ITEM},
    Pile.ALLIES: {CardType.HERO},
    Pile.ROAMING: {CardType.ENEMY},
    Pile.ATTACHED: {CardType.FOLK, CardType.ITEM, CardType.SONG},
    **{
        pile: {CardType.PLACE}
        for pile in (Pile.MAP, Pile.HERE, Pile.BESIDE, Pile.FARTHEST, Pile.BEYOND)
    },
}
_ACTS_ON: dict[type, set[CardType]] = {
    Flip: {CardType.ITEM},
    Ready: {CardType.ITEM},
    Mend: {CardType.HERO},
    Drift: {CardType.PLACE},
    Attach: {CardType.FOLK, CardType.ITEM, CardType.SONG, CardType.PLACE},
}


def dangling_ids(text: Sequence[Mention], ids: Collection[str]) -> Iterator[Problem]:
    further = {at.face.id: at.card.id for at in text if at.face is not at.card}
    tags = {tag for at in text if at.term is at.face for tag in at.face.tags}
    for at in text:
        match at.term:
            case Story(next=str(word)) | Cards(card=str(word)) if word not in ids:
                if word in further:
                    hint = f"; it is a face of '{further[word]}', so name that"
                elif isinstance(at.term, Story):
                    hint = guess(word, ids)
                elif word in list(CardType) or word in tags:
                    hint = f'; did you mean {{ {"tag" if word in tags else "type"} = "{word}" }}?'
                else:
                    hint = guess(word, [*ids, *_bare_words(at)])
                key = "next" if isinstance(at.term, Story) else ""
                yield at.problem(f"no card has the id '{word}'{hint}", key)


def _bare_words(at: Mention) -> list[str]:
    """A misspelt pile or tally is read as an id."""
    assert isinstance(at.term, Cards)
    if at.term != Cards(card=at.term.card):
        return []
    return [*Pile, *(Tally if isinstance(at.parent, Count | Have) else ())]


def known_marks(text: Sequence[Mention], deck: Deck) -> set[str]:
    return {at.term.mark for at in text if isinstance(at.term, Mark)} | set(deck.recalls)


def dangling_words(text: Sequence[Mention], deck: Deck) -> Iterator[Problem]:
    cards = deck.cards
    has_gauge = any(isinstance(card, Hero) and card.start and card.gauge for card in cards)
    tags = {tag for card in cards for face in faces(card) for tag in face.tags}
    marks = known_marks(text, deck)
    for at in text:
        match at.term:
            case Cards(tag=str(tag)) if tag not in tags:
                yield at.problem(f"no card has the tag '{tag}'{guess(tag, tags)}", "tag")
            case Marked(mark) if mark not in marks:
                yield at.problem(f"nothing sets the mark '{mark}'{guess(mark, marks)}", "mark")
            case Gauge() | Count(of=Tally.GAUGE) | Have(what=Tally.GAUGE) if not has_gauge:
                yield at.problem("the deck has no gauge; give the starting hero one")
            case Face() as face:
                for key, due in (("after", face.after), ("unless", face.unless)):
                    if due and due not in marks:
                        hint = guess(due, marks) or "; list an earlier deck's under 'recalls'"
                        yield at.problem(f"nothing sets the mark '{due}'{hint}", key)


def wrong_kinds(text: Sequence[Mention], cards: Sequence[Card]) -> Iterator[Problem]:
    by_id = {card.id: {face.kind for face in faces(card)} for card in cards}
    by_tag: dict[str, set[CardType]] = defaultdict(set)
    for card in cards:
        for face in faces(card):
            for tag in face.tags:  # a card keeps its own tags on its further faces
                by_tag[tag] |= by_id[card.id] if face is card else {face.kind}
    for at in text:
        if not isinstance(named := at.term, Cards):
            continue
        if (named.card and named.card not in by_id) or (named.tag and named.tag not in by_tag):
            continue  # which has its own problem
        held = by_id[at.card.id] if named.pile is Pile.THIS else _kinds_in_pile(at, named.pile)
        kinds = held & ({named.type} if named.type else held)
        kinds &= {CardType.PLACE} if named.compass else kinds
        kinds &= by_id[named.card] if named.card else kinds
        kinds &= by_tag[named.tag] if named.tag else kinds
        if not kinds:
            yield at.problem("no card fits all of this")
        elif at.role != "cards":
            continue
        elif isinstance(at.parent, Summon | Send) and kinds != {CardType.ENEMY}:
            verb = tag_of(at.parent)
            yield at.problem(f"'{verb}' is for enemies; name one, or add type = \"enemy\"")
        elif isinstance(at.parent, Play) and kinds == {CardType.ENEMY}:
            yield at.problem("an enemy cannot be played; did you mean 'summon' or 'send'?")
        elif not kinds & (suited := _ACTS_ON.get(type(at.parent), kinds)):
            names = ", ".join(sorted(suited))
            yield at.problem(f"'{tag_of(at.parent)}' acts only on cards of type {names}")


def _kinds_in_pile(at: Mention, pile: Pile | None) -> set[CardType]:
    if at.role == "behind" or (pile is Pile.IT and moment_of(at) is Moment.DEFEAT):
        return {CardType.ENEMY}
    return _HELD[pile] if pile in _HELD else set(CardType)
