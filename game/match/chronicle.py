"""What happened under each story card of a game, for the journal."""

from msgspec import Struct

from game.match.spellsaga import SpellMatch
from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.faces import Folk, Story
from game.spellsaga.rules import events
from game.spellsaga.rules.events import Event
from game.spellsaga.rules.state import Zone

_DOINGS = {Zone.HERO: "Joined by", Zone.PLACE: "Found", Zone.ITEM: "Took up"}


class Chapter(Struct):
    story: str
    turn: int | None  # `None` if it was told before the log begins
    doings: dict[str, list[str]] = {}  # names, under a lead such as "Felled"

    def note(self, lead: str, name: str) -> None:
        if name not in (names := self.doings.setdefault(lead, [])):
            names.append(name)


def chapters(match: SpellMatch) -> list[Chapter]:
    history, start = match.events(0), match.engine.observe(match.start, 0)
    deck, turn = start.deck, start.state.turn
    found = [Chapter(card, 1 if turn == 1 else None) for card in start.state.story]
    for event in history:
        match event:
            case events.TurnBegan():
                turn = event.turn
            case events.Moved(card=str(card), to=Zone.STORY):
                found.append(Chapter(card, turn))
            case _:
                _note(found[-1], event, deck)
    return found


def _note(chapter: Chapter, event: Event, deck: Deck) -> None:
    match event:
        case events.DeedAdvanced(done=True) if isinstance(story := deck[chapter.story], Story):
            chapter.doings = {"You chose": [story.deed[event.way].name]} | chapter.doings
        case events.HeroesStruck():
            for enemy in event.felled:
                chapter.note("Felled", deck[enemy].name)
        case events.Moved(card=str(card), origin=Zone.HERO):
            chapter.note("Lost", deck[card].name)
        case events.Moved(card=str(card), to=Zone.ATTACHED) if isinstance(deck[card], Folk):
            chapter.note("Met", deck[card].name)
        case events.Moved(card=str(card)) if event.to in _DOINGS and event.to is not event.origin:
            face = deck[card]
            name = face.item.name if isinstance(face, Folk) and face.item else face.name
            chapter.note(_DOINGS[event.to], name)
