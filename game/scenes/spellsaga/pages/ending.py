"""The last page, of a story finished or broken off."""

from collections.abc import Callable
from functools import partial

from game.content import campaign
from game.match.match import fresh_seed
from game.match.retry import retry as retry_chapter
from game.match.spellsaga import SpellMatch
from game.scenes.client import Client
from game.scenes.spellsaga.cards import gallery
from game.scenes.spellsaga.pages import book
from game.scenes.spellsaga.pages.journal import Journal, pages_of
from game.spellsaga.cards.faces import Story
from game.spellsaga.rules import events
from game.spellsaga.rules.state import Result
from game.spellsaga.text.phrases import counted
from game.ui.drawing.canvas import Canvas, around
from game.ui.sound.sounds import Sound
from game.ui.widgets.controls import Button, Controls


class Ending(book.Book):
    def __init__(
        self,
        client: Client,
        match: SpellMatch,
        retry: Callable[[int], None],
        go_on: Callable[[], None],
        watch: Callable[[], None],
        play: Callable[[SpellMatch], None],
    ) -> None:
        super().__init__(client)
        self._view = match.view(0)
        self._won = self._view.state.result is Result.WON
        client.audio.play(Sound.VICTORY if self._won else Sound.DEFEAT)
        self._record = self._tally(match)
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

    def _tally(self, match: SpellMatch) -> list[tuple[str, str]]:
        view, state, history = self._view, self._view.state, match.events(0)
        strikes = [event for event in history if isinstance(event, events.HeroesStruck)]
        felled = counted(sum(len(strike.felled) for strike in strikes), "enemy")
        stories = 1 + sum(isinstance(c, Story) and not c.finale for c in view.deck.cards)
        allies = ", ".join(view.deck[hero].name for hero in state.heroes[1:]) or "Nobody"
        return [
            ("Story:", f"{len(state.story)} of {stories} cards, in {counted(state.turn, 'turn')}."),
            ("Battles:", f"{len(strikes)}, with {felled} felled."),
            ("The map:", f"{counted(len(state.places), 'place')}."),
            ("With you at the end:", f"{allies}."),
            (
                "Seed:",
                f"{match.seed}, played {'with' if match.assisted else 'without'} assistance.",
            ),
        ]

    def draw(self, canvas: Canvas) -> None:
        view, deck = self._view, self._view.deck
        if self._won:
            plate, words = gallery.picture(deck, view.tale), ("Victory", view.tale.name)
            is_last = deck.origin == campaign.plan().leg[-1].deck
            prose, closing = view.tale.prose, f"Here ends {'the saga' if is_last else deck.name}."
        else:
            plate, words = gallery.extra(deck, "fallen", "story"), ("Defeat", "Left Unfinished")
            cause = "the last of your armor gives way, and nothing comes to mend it"
            if deck.hero.gauge and not view.state.gauge:
                cause = f"you have no {deck.hero.gauge.name} left, and then no armor"
            prose = (
                f"At {deck[view.state.here].name} {cause}. "
                f"The story gets no further than “{view.tale.name}”."
            )
            closing = "It can be told again, from the same deal or a new one."
            if self._retried:
                turn = self._retried.state.turn
                closing = f"Retry the chapter from turn {turn}, as an assisted game, or start anew."
        self.draw_spread(canvas, book.Spread(plate, self._record, *words, prose, [(closing, "")]))
