"""A game as a tale, with a chapter for each story card. The campaign stores these."""

from msgspec import Struct

from game.match.spellsaga import SpellMatch
from game.match.telling import Happening, Teller
from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.faces import Folk, Item, Story
from game.spellsaga.cards.passages import Occasion, Passage
from game.spellsaga.rules import events
from game.spellsaga.rules.events import Event
from game.spellsaga.rules.state import Result, Zone
from game.spellsaga.text.tale import Doing, Fact, Weaver

_LONGEST_STRETCH = 7  # facts in a paragraph
_CHOSE = "You chose"
_LEADS = {
    "Found": Doing.FOUND,
    "Met": Doing.MET,
    "Joined by": Doing.JOINED,
    "Took up": Doing.TOOK,
    "Felled": Doing.FELLED,
    "Lost": Doing.LOST,
    _CHOSE: Doing.CHOSE,
}
_DOINGS = {
    Occasion.JOIN: Doing.JOINED,
    Occasion.TRANSFORM: Doing.GIVEN,
    Occasion.FALL: Doing.LOST,
    Occasion.DEFEAT: Doing.FELLED,
}
# A paragraph has the picture of the first of these that it tells of.
_WEIGHTIEST = [Doing.ENDED, Doing.LOST, Doing.JOINED, Doing.MET, Doing.GIVEN, Doing.FELLED]
_WEIGHTIEST += [doing for doing in Doing if doing not in _WEIGHTIEST]


class Paragraph(Struct, frozen=True, omit_defaults=True):
    words: str
    picture: str = ""  # the id of a face
    speaker: str = ""  # their name
    is_passage: bool = False


class Chapter(Struct, omit_defaults=True):
    story: str
    turn: int | None  # `None` if it was told before the log begins
    # Names under a lead such as "Felled": all that the first releases stored of a chapter.
    doings: dict[str, list[str]] | None = None
    paragraphs: list[Paragraph] = []
    recalls: list[Paragraph] = []

    def tale(self) -> list[Paragraph]:
        stored = self.doings or {}
        facts = [Fact(doing, n) for lead, doing in _LEADS.items() for n in stored.get(lead, ())]
        return [Paragraph(Weaver().paragraph(facts))] if facts else self.paragraphs

    def choices(self, deck: Deck) -> list[Paragraph]:
        """What the ending recalls."""
        ways = (self.doings or {}).get(_CHOSE, ())
        return self.recalls or [each for way in ways for each in _choice(deck, self.story, way)]


def _choice(deck: Deck, card: str, way: str) -> list[Paragraph]:
    """For a deed that has no words of its own. One with a single way was no choice."""
    story = deck[card]
    if not isinstance(story, Story) or len(story.deed) < 2:
        return []
    return [Paragraph(f"In “{story.name}” you chose “{way}”.", card)]


def chapters(match: SpellMatch) -> list[Chapter]:
    teller, deck = Teller(match), match.view(0).deck
    steps = list(teller.steps())  # first, as reading the log may move the start
    start = match.start
    scribe = _Scribe(deck, [Chapter(card, 1 if start.turn == 1 else None) for card in start.story])
    for happening in teller.opening():
        scribe.tell(happening)
    for step, happenings in steps:
        scribe.watch(step.event, step.after.turn, step.after.here)
        for happening in happenings:
            scribe.tell(happening)
    scribe.end_paragraph()
    return scribe.chapters


class _Scribe:
    def __init__(self, deck: Deck, chapters: list[Chapter]) -> None:
        self._deck, self.chapters, self._weaver = deck, chapters, Weaver()
        self._stretch: dict[Fact, str] = {}  # not yet written, each with its picture
        self._known: set[tuple[Doing, str]] = set()  # a chapter says each thing once

    def watch(self, event: Event, turn: int, here: str) -> None:
        """Notes what no passage can be about."""
        deck = self._deck
        match event:
            case events.Moved(card=str(card), to=Zone.STORY):
                self.end_paragraph()
                self.chapters.append(Chapter(card, turn))
                self._known = set()
            case events.Moved(card=str(card), to=Zone.PLACE) if event.origin is not Zone.PLACE:
                self._note(Fact(Doing.FOUND, deck[card].name), card)
            case events.Moved(card=str(card), to=Zone.ITEM) if isinstance(deck[card], Item):
                if event.origin not in (Zone.ITEM, Zone.FALLEN):
                    self._note(Fact(Doing.TOOK, deck[card].name), card)
            case events.Moved(card=str(card), origin=Zone.HERO):
                self._stretch[Fact(Doing.PARTED, deck[card].name)] = card
            case events.GameEnded(result=Result.LOST):
                self.end_paragraph()
                self._note(Fact(Doing.ENDED, "", deck[here].name), here)

    def tell(self, happening: Happening) -> None:
        occasion, face, passage = happening.occasion, happening.face, happening.passage
        place, chapter = self._deck[happening.place].name, self.chapters[-1]
        if occasion is Occasion.FALL:
            self._stretch.pop(Fact(Doing.PARTED, face.name), None)
        picture = happening.place if occasion in (Occasion.DEED, Occasion.VISIT) else face.id
        if passage and passage.recall:
            chapter.recalls.append(Paragraph(passage.recall, face.id))
        elif happening.way:
            chapter.recalls += _choice(self._deck, happening.card, happening.way)
        if passage:
            self.end_paragraph()
            chapter.paragraphs.append(self._quoted(passage, picture))
        elif happening.way:
            self._note(Fact(Doing.CHOSE, happening.way, place), picture)
        elif occasion in _DOINGS:
            self._note(Fact(_DOINGS[occasion], face.name, place), picture)
        elif occasion is Occasion.MEET and isinstance(face, Folk):
            self._note(Fact(Doing.MET, face.name, place), picture)

    def _quoted(self, passage: Passage, picture: str) -> Paragraph:
        speaker = self._deck.by_face[passage.speaker].name if passage.speaker else ""
        if passage.when is Occasion.CHAPTER:
            picture = next(iter(passage.cast), "")  # the story card's is on the page already
        if passage.speaker and passage.when is not Occasion.VISIT:
            picture = passage.speaker
        return Paragraph(" ".join(passage.prose), picture, speaker, is_passage=True)

    def _note(self, fact: Fact, picture: str) -> None:
        if (fact.doing, fact.name) not in self._known:
            self._known.add((fact.doing, fact.name))
            if len(self._stretch) >= _LONGEST_STRETCH:
                self.end_paragraph()
            self._stretch[fact] = picture

    def end_paragraph(self) -> None:
        facts, self._stretch = self._stretch, {}
        if facts:
            picture = facts[min(facts, key=lambda fact: _WEIGHTIEST.index(fact.doing))]
            self.chapters[-1].paragraphs.append(
                Paragraph(self._weaver.paragraph(list(facts)), picture)
            )
