"""The story so far, a spread for each story card. A new story card opens on its own."""

from dataclasses import dataclass, field

from game.match.spellsaga import SpellMatch
from game.scenes.client import Client
from game.scenes.spellsaga import book, gallery
from game.spellsaga import events
from game.spellsaga.cards import Card, Folk, Story
from game.spellsaga.deck import Deck
from game.spellsaga.events import Event
from game.spellsaga.state import Zone
from game.spellsaga.wording import Wording, sentence
from game.ui.canvas import Canvas, around
from game.ui.sounds import Sound
from game.ui.tween import Tween, settle
from game.ui.widgets import Button, Controls

_DOINGS = {Zone.HERO: "Joined by", Zone.PLACE: "Found", Zone.ITEM: "Took up"}


@dataclass
class Chapter:
    story: Card
    turn: int | None  # `None` if it was told before the log begins
    doings: dict[str, list[str]] = field(default_factory=dict)

    def note(self, lead: str, name: str) -> None:
        if name not in (names := self.doings.setdefault(lead, [])):
            names.append(name)


def chapters(match: SpellMatch) -> list[Chapter]:
    history, start = match.events(0), match.engine.observe(match.start, 0)
    deck, turn = start.deck, start.state.turn
    found = [Chapter(deck[card], 1 if turn == 1 else None) for card in start.state.story]
    for event in history:
        match event:
            case events.TurnBegan():
                turn = event.turn
            case events.Moved(card=str(card), to=Zone.STORY):
                found.append(Chapter(deck[card], turn))
            case _:
                _note(found[-1], event, deck)
    return found


def _note(chapter: Chapter, event: Event, deck: Deck) -> None:
    match event:
        case events.DeedAdvanced(done=True) if isinstance(story := chapter.story, Story):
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


class Journal(book.Book):
    """At the story card that has just been `told`; or, to browse, at the newest."""

    def __init__(self, client: Client, match: SpellMatch, told: str | None = None) -> None:
        super().__init__(client)
        self._deck, self._chapters = match.view(0).deck, chapters(match)
        ids = [chapter.story.id for chapter in self._chapters]
        self.page = ids.index(told) if told else len(ids) - 1
        client.audio.play(Sound.PAGE)
        x, y = book.BOOK.centerx, book.BUTTON_LINE
        done = around((x, y), 240, 48)
        self.controls = Controls(
            Button("Go on" if told else "Close", done, client.stack.pop, primary=True)
        )
        if not told:
            self.ink.finish()
            self.controls.widgets += [
                Button(
                    "Earlier",
                    around((x - 240, y), 180, 44),
                    lambda: self._turn(-1),
                    enabled=lambda: self.page > 0,
                ),
                Button(
                    "Later",
                    around((x + 240, y), 180, 44),
                    lambda: self._turn(1),
                    enabled=lambda: self.page < len(ids) - 1,
                ),
            ]

    def _turn(self, pages: int) -> None:
        self.page += pages
        self.client.audio.play(Sound.PAGE)
        self.ink = Tween(0.4, settle)

    def draw(self, canvas: Canvas) -> None:
        chapter = self._chapters[self.page]
        story = chapter.story
        heading = f"Chapter {self.page + 1}" + (f"  ·  Turn {chapter.turn}" if chapter.turn else "")
        doings = [(f"{lead}:", ", ".join(names) + ".") for lead, names in chapter.doings.items()]
        plate, rules = gallery.picture(self._deck, story), self._rules(story)
        self.draw_spread(
            canvas, book.Spread(plate, doings, heading, story.name, story.prose, rules)
        )

    def _rules(self, story: Card) -> list[tuple[str, str]]:
        words = Wording(self._deck, story)
        lines = [("While it is the newest:", sentence(words.rule(rule))) for rule in story.lasting]
        ways = story.deed if isinstance(story, Story) else ()
        others = words.lines()[len(story.lasting) :][: len(story.trigger) + len(story.use)]
        deeds = [
            (f"{'Or' if index else 'Your deed'} — {way.name}:", words.way(way))
            for index, way in enumerate(ways)
        ]
        return [*deeds, *lines, *others]
