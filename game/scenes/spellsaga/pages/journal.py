"""The tale of a game, chapter by chapter; and the page on which a new story card opens."""

from functools import partial

from game.match.chronicle import Chapter, chapters
from game.match.spellsaga import SpellMatch
from game.scenes.client import Client
from game.scenes.spellsaga.cards import gallery
from game.scenes.spellsaga.pages import book
from game.scenes.spellsaga.pages.leaves import Block, block, leaves
from game.scenes.spellsaga.pages.volume import Frontispiece, Spread, Volume, spreads
from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.faces import Card, Story
from game.spellsaga.rules.secrecy import View
from game.spellsaga.text.clauses import sentence
from game.spellsaga.text.plain import Plain
from game.ui.drawing.canvas import Canvas, around
from game.ui.sound.sounds import Sound
from game.ui.widgets.controls import Button, Controls

Page = tuple[Deck, Chapter]

_DONE = around((book.BOOK.centerx, book.BUTTON_LINE), 240, 48)


def pages_of(match: SpellMatch) -> list[Page]:
    deck = match.view(0).deck
    return [(deck, chapter) for chapter in chapters(match)]


class StoryPage(book.Book):
    """The newest story card, with its deed. `aside` is written under its picture."""

    def __init__(self, client: Client, view: View, aside: str = "") -> None:
        super().__init__(client)
        self._view, self._aside = view, aside
        client.audio.play(Sound.PAGE)
        self.controls = Controls(Button("Go on", _DONE, client.stack.pop, primary=True))

    def draw(self, canvas: Canvas) -> None:
        deck, state, story = self._view.deck, self._view.state, self._view.tale
        plate, heading = gallery.picture(deck, story), _heading(len(state.story), state.turn)
        self.draw_spread(
            canvas,
            book.Spread(plate, self._aside, heading, story.name, story.prose, _rules(deck, story)),
        )


class Journal(Volume):
    """It opens at the chapter `page`, or at the newest."""

    def __init__(self, client: Client, pages: list[Page], page: int | None = None) -> None:
        parts = [_spreads(pages, index, client.text_size) for index in range(len(pages))]
        at = sum(map(len, parts[: -1 if page is None else page]))
        super().__init__(client, [spread for part in parts for spread in part], at)
        client.audio.play(Sound.PAGE)
        self.ink.finish()
        self.controls = Controls(Button("Close", _DONE, client.stack.pop, primary=True))
        for name, by in (("Earlier", -1), ("Later", 1)):
            rect = around((_DONE.centerx + 240 * by, _DONE.centery), 180, 44)
            turn, can_turn = partial(self.turn, by), partial(self.can_turn, by)
            self.controls.widgets.append(Button(name, rect, turn, enabled=can_turn))


def _heading(number: int, turn: int | None, *deck: str) -> str:
    return "  ·  ".join([*deck, f"Chapter {number}", *([f"Turn {turn}"] if turn else [])])


def _spreads(pages: list[Page], index: int, text_size: float) -> list[Spread]:
    deck, chapter = pages[index]
    story = deck[chapter.story]
    number = sum(each is deck for each, _ in pages[: index + 1])
    is_one_deck = pages[0][0] is pages[-1][0]
    heading = _heading(number, chapter.turn, *([] if is_one_deck else [deck.name]))
    blocks = [block(deck, paragraph) for paragraph in chapter.tale()]
    if index == len(pages) - 1 and (rules := _rules(deck, story)):
        blocks.append(Block("What the story asks", is_heading=True))
        blocks += [Block(words, lead, picture_rows=0) for lead, words in rules]
    first = Frontispiece(deck, story, heading, story.name, story.prose)
    return spreads(first, leaves(blocks, text_size))


def _rules(deck: Deck, story: Card) -> book.Lines:
    words = Plain(deck, story)
    lines = [("During this chapter:", sentence(words.rule(rule))) for rule in story.lasting]
    ways = story.deed if isinstance(story, Story) else ()
    others = words.lines()[len(story.lasting) :][: len(story.trigger) + len(story.use)]
    deeds = [
        (f"{'Or' if index else 'Your deed'} — {way.name}:", words.way(way))
        for index, way in enumerate(ways)
    ]
    return [*deeds, *lines, *others]
