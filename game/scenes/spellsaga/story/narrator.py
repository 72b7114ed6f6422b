"""Decides how each passage reaches the player, and when."""

from collections import deque
from hashlib import sha256
from typing import NamedTuple

from game.match.telling import Happening, Teller
from game.profile.session import Session
from game.profile.settings import Telling
from game.scenes.client import Client
from game.scenes.spellsaga.pages.journal import StoryPage
from game.scenes.spellsaga.story.lines import Line, Lines
from game.scenes.spellsaga.story.scene import StagedScene
from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.faces import Story
from game.spellsaga.cards.passages import Occasion, Passage
from game.spellsaga.rules.actions import Action
from game.spellsaga.rules.events import Event
from game.spellsaga.rules.secrecy import View
from game.spellsaga.rules.state import State
from game.ui.scene import Scene

# Scenes of these cannot wait for the end of a battle.
_URGENT = Occasion.MEET, Occasion.STAGE, Occasion.JOIN, Occasion.CHAPTER


class _Due(NamedTuple):
    happening: Happening
    view: View  # from just after it
    is_page: bool = False  # the story card itself


def fingerprint(passage: Passage) -> str:
    """What the settings keep of a scene that was seen. One that is rewritten is new again."""
    return sha256("\n".join([passage.card, *passage.prose]).encode()).hexdigest()[:10]


def _line(happening: Happening, passage: Passage, deck: Deck) -> Line:
    words, speaker = passage.prose[0], passage.speaker
    if speaker is None:
        return Line(deck, words, None if isinstance(happening.face, Story) else happening.face)
    is_own = speaker == passage.card  # which may be a copy, or a boss's stage
    return Line(deck, words, deck.by_face[speaker], happening.card if is_own else speaker)


class Narrator:
    """The map and the battle share one. A replay stages no scene.

    A lesson has no lines, which would compete with its notes.
    """

    def __init__(self, client: Client, session: Session[State, Action, Event, View]) -> None:
        self._client, self._session, match = client, session, session.match
        self._teller = Teller(match)
        self._due: deque[_Due] = deque()
        self._is_flowing = False  # the last thing on the screen was a scene
        self.lines = Lines()
        if not match.log:
            for happening in self._teller.opening():
                self._tell(happening, match.view(0))

    def forget(self) -> None:
        """The game has jumped to another position."""
        self._due.clear()
        self.lines = Lines()

    def happenings(self, later_steps: int) -> list[Happening]:
        """Of the step that has so many still to be shown after it."""
        return self._teller.before_the_last(later_steps)

    def hear(self, happenings: list[Happening], view: View) -> None:
        """Their step has been shown."""
        for happening in happenings:
            if happening.occasion is Occasion.CHAPTER:
                is_last = view.tale.finale  # whose page is the ending
                self._due += [] if is_last else [_Due(happening, view, is_page=True)]
                if not self._is_staged(happening.passage):
                    continue  # the page has its words
            self._tell(happening, view)

    def _is_staged(self, passage: Passage | None) -> bool:
        settings = self._client.settings
        if not (passage and passage.scene) or self._session.replay:
            return False
        return settings.telling is Telling.SCENES and fingerprint(passage) not in settings.seen

    @property
    def _has_lines(self) -> bool:
        return self._client.settings.telling is not Telling.JOURNAL and not self._session.lesson

    def _tell(self, happening: Happening, view: View) -> None:
        passage = happening.passage
        if self._is_staged(passage):
            self._due.append(_Due(happening, view))
        elif passage and self._has_lines:
            self.lines.add(_line(happening, passage, view.deck))

    def interruption(self, *, in_battle: bool, before_a_page: bool) -> Scene | None:
        """What should stop play now, if anything.

        Scenes wait for the blows to end, and for a story card that is about to be played, so that
        all of them and its page come in one run.
        """
        is_urgent = any(due.happening.occasion in _URGENT for due in self._due)
        if not self._due or (not is_urgent and (in_battle or before_a_page)):
            self._is_flowing = False
            return None
        happening, view, is_page = self._due.popleft()
        was_flowing, self._is_flowing = self._is_flowing, not is_page
        passage = happening.passage
        if is_page:
            aside = "" if self._is_next(happening) or not passage else passage.prose[0]
            return StoryPage(self._client, view, aside)
        self._mark_seen(happening)
        return StagedScene(self._client, happening, view, self._skip, is_joined=was_flowing)

    def _is_next(self, happening: Happening) -> bool:
        return bool(self._due) and self._due[0].happening is happening

    def _mark_seen(self, happening: Happening) -> None:
        assert happening.passage
        self._client.change(seen=(*self._client.settings.seen, fingerprint(happening.passage)))

    def _skip(self) -> None:
        """The whole run of scenes. A story card's page still opens, as it sets the deed."""
        for due in self._due:
            if not due.is_page:
                self._mark_seen(due.happening)
        self._due = deque(due for due in self._due if due.is_page)
