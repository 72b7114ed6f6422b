"""The last page, of a story finished or broken off."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.content import campaign
from game.content.decks import shelf
from game.match.chronicle import Chapter, chapters
from game.match.match import fresh_seed
from game.match.retry import retry as retry_chapter
from game.match.spellsaga import SpellMatch
from game.profile import daily
from game.scenes.client import Client
from game.scenes.spellsaga.pages import book
from game.scenes.spellsaga.pages.journal import Journal, pages_of
from game.scenes.spellsaga.pages.leaves import Block, block, leaves
from game.scenes.spellsaga.pages.volume import Frontispiece, Volume, spreads
from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.faces import Story
from game.spellsaga.cards.passages import MAX_LINE
from game.spellsaga.rules import events
from game.spellsaga.rules.state import Result
from game.spellsaga.text.phrases import counted
from game.ui.drawing.canvas import around
from game.ui.sound.sounds import Sound
from game.ui.widgets.controls import Button, Controls


class Ending(Volume):
    def __init__(
        self,
        client: Client,
        match: SpellMatch,
        retry: Callable[[int], None],
        go_on: Callable[[], None],
        watch: Callable[[], None],
        play: Callable[[SpellMatch], None],
    ) -> None:
        self._view = match.view(0)
        self._won = self._view.state.result is Result.WON
        client.audio.play(Sound.VICTORY if self._won else Sound.DEFEAT)
        stack, in_campaign = client.stack, self._view.deck.setting.in_campaign
        acts: list[tuple[str, Callable[[], None]]] = [
            ("Look back", stack.pop),
            ("Journal", lambda: stack.push(Journal(client, pages_of(match)))),
            *([("Replay", watch)] if match.moves else []),
        ]
        again: list[tuple[str, Callable[[], None]]] = [
            ("Same seed", lambda: retry(match.seed)),
            ("New seed", lambda: retry(fresh_seed())),
        ]
        self._retried = retry_chapter(match)
        if self._retried:
            again.append(("Retry chapter", partial(play, self._retried)))
        leave = ("Campaign", go_on) if in_campaign else ("Main menu", stack.home)
        acts += [leave] if self._won and in_campaign else [*again, leave]
        first, middle = leave if self._won else again[-1], (len(acts) - 1) / 2
        blocks = [*_recollection(client, match), Block("The reckoning", is_heading=True)]
        blocks += [Block(f"{lead} {words}", picture_rows=0) for lead, words in self._tally(match)]
        super().__init__(client, spreads(self._last_page(), leaves(blocks, client.text_size)))
        self.controls = Controls(
            *(
                Button(
                    act[0],
                    around((book.BOOK.centerx + 178 * (place - middle), book.BUTTON_LINE), 172, 46),
                    act[1],
                    primary=act is first,
                )
                for place, act in enumerate(acts)
            )
        )
        for name, by, x in (("Earlier", -1, book.LEFT.x), ("Read on", 1, book.RIGHT.right - 110)):
            rect = FRect(x, book.RIGHT.bottom - 20, 110, 30)
            shown = partial(self.can_turn, by)
            self.controls.widgets.append(Button(name, rect, partial(self.turn, by), visible=shown))

    def _tally(self, match: SpellMatch) -> list[tuple[str, str]]:
        view, state, history = self._view, self._view.state, match.events(0)
        strikes = [event for event in history if isinstance(event, events.HeroesStruck)]
        felled = counted(sum(len(strike.felled) for strike in strikes), "enemy")
        stories = 1 + sum(isinstance(c, Story) and not c.finale for c in view.deck.cards)
        allies = ", ".join(view.deck[hero].name for hero in state.heroes[1:]) or "Nobody"
        return [
            *_daily_score(match),
            ("Story:", f"{len(state.story)} of {stories} cards, in {counted(state.turn, 'turn')}."),
            ("Battles:", f"{len(strikes)}, with {felled} felled."),
            ("The map:", f"{counted(len(state.places), 'place')}."),
            ("With you at the end:", f"{allies}."),
            (
                "Seed:",
                f"{match.seed}, played {'with' if match.assisted else 'without'} assistance.",
            ),
        ]

    def _last_page(self) -> Frontispiece:
        view, deck = self._view, self._view.deck
        if self._won:
            closing = f"Here ends {'the saga' if _is_last(deck) else deck.name}."
            prose = f"{view.tale.prose} {closing}"
            return Frontispiece(deck, view.tale, "Victory", view.tale.name, prose)
        cause = "the last of your armor gives way, and nothing comes to mend it"
        if deck.hero.gauge and not view.state.gauge:
            cause = f"you have no {deck.hero.gauge.name} left, and then no armor"
        closing = "It can be told again, from the same deal or a new one."
        if self._retried:
            turn = self._retried.state.turn
            closing = f"Retry the chapter from turn {turn}, as an assisted game, or start anew."
        prose = (
            f"At {deck[view.state.here].name} {cause}. "
            f"The story gets no further than “{view.tale.name}”. {closing}"
        )
        return Frontispiece(deck, None, "Defeat", "Left Unfinished", prose)


def _daily_score(match: SpellMatch) -> list[tuple[str, str]]:
    if not (score := daily.score(match)):
        return []
    aside = " An assisted game is not kept." if match.assisted else ""
    return [("Tale of the day:", f"{counted(score.points, 'point')}.{aside}")]


def _is_last(deck: Deck) -> bool:
    return deck.origin == campaign.plan().leg[-1].deck


def _recollection(client: Client, match: SpellMatch) -> list[Block]:
    """What the player chose; at the end of the campaign, in its earlier decks too."""
    deck, told = match.view(0).deck, chapters(match)
    journals: list[tuple[str, Deck, Sequence[Chapter]]] = [("What you chose", deck, told)]
    if deck.setting.in_campaign and _is_last(deck):
        for at in client.storage.campaign.content.checkpoints:
            if at.deck != deck.origin:
                earlier = shelf.load(at.deck)
                journals.append((f"In {earlier.name}", earlier, at.journal))
    # A finale has no page of its own to carry its line.
    last = told[-1].paragraphs if match.view(0).tale.finale else []
    blocks = [block(deck, each) for each in last if len(each.words) <= MAX_LINE]
    for heading, source, journal in journals:
        if choices := [each for chapter in journal for each in chapter.choices(source)]:
            blocks.append(Block(heading, is_heading=True))
            blocks += [block(source, each, picture_rows=2) for each in choices]
    return blocks
