"""The story so far, a spread for each story card. A new story card opens on its own."""

from game.match.chronicle import Chapter, chapters
from game.match.spellsaga import SpellMatch
from game.scenes.client import Client
from game.scenes.spellsaga.cards import gallery
from game.scenes.spellsaga.pages import book
from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.faces import Card, Story
from game.spellsaga.text.wording import Wording, sentence
from game.ui.drawing.canvas import Canvas, around
from game.ui.motion.tween import Tween, settle
from game.ui.sound.sounds import Sound
from game.ui.widgets.controls import Button, Controls

Page = tuple[Deck, Chapter]


def pages_of(match: SpellMatch) -> list[Page]:
    deck = match.view(0).deck
    return [(deck, chapter) for chapter in chapters(match)]


class Journal(book.Book):
    """At the story card that has just been `told`; or, to browse, at `page` or the newest."""

    def __init__(
        self, client: Client, pages: list[Page], told: str | None = None, page: int | None = None
    ) -> None:
        super().__init__(client)
        self._pages = pages
        ids = [chapter.story for _, chapter in pages]
        self.page = ids.index(told) if told else len(ids) - 1 if page is None else page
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
        deck, chapter = self._pages[self.page]
        story = deck[chapter.story]
        number = sum(each is deck for each, _ in self._pages[: self.page + 1])
        is_one_deck = self._pages[0][0] is self._pages[-1][0]
        parts = [] if is_one_deck else [deck.name]
        parts += [f"Chapter {number}", *([f"Turn {chapter.turn}"] if chapter.turn else [])]
        heading = "  ·  ".join(parts)
        doings = [(f"{lead}:", ", ".join(names) + ".") for lead, names in chapter.doings.items()]
        plate, rules = gallery.picture(deck, story), self._rules(deck, story)
        self.draw_spread(
            canvas, book.Spread(plate, doings, heading, story.name, story.prose, rules)
        )

    def _rules(self, deck: Deck, story: Card) -> list[tuple[str, str]]:
        words = Wording(deck, story)
        lines = [("While it is the newest:", sentence(words.rule(rule))) for rule in story.lasting]
        ways = story.deed if isinstance(story, Story) else ()
        others = words.lines()[len(story.lasting) :][: len(story.trigger) + len(story.use)]
        deeds = [
            (f"{'Or' if index else 'Your deed'} — {way.name}:", words.way(way))
            for index, way in enumerate(ways)
        ]
        return [*deeds, *lines, *others]
