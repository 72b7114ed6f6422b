"""Spell Saga as a kind of game, and starting a match of it."""

from collections import deque
from itertools import dropwhile
from typing import Annotated, Any

from msgspec import Meta, Struct

from ai.limit import Limit
from game.content import teaching
from game.content.campaign import Wishes, wished
from game.content.decks import shelf
from game.content.decks.checks import problems
from game.content.decks.kits import kitted
from game.core.errors import ImpossibleStateError
from game.core.rng import MAX_SEED
from game.match import formalities
from game.match.battles.choices import begins_battle
from game.match.battles.jobs import Job
from game.match.battles.skirmish import is_skirmish
from game.match.kind import GameKind, Summary
from game.match.lesson import Lesson
from game.match.match import Match, Move, Seat
from game.match.spell_lesson.rehearsal import rehearsed
from game.opponents.spellsaga.bots import SpellBots
from game.opponents.spellsaga.reasons.advising import advise
from game.opponents.spellsaga.reasons.words import in_full
from game.spellsaga.cards.deck import Deck
from game.spellsaga.deal import deal
from game.spellsaga.engine import SpellSaga
from game.spellsaga.rules.actions import END, FIGHT, Action
from game.spellsaga.rules.events import Event
from game.spellsaga.rules.legality import legal_actions
from game.spellsaga.rules.secrecy import View
from game.spellsaga.rules.state import Phase, Result, State
from game.spellsaga.text import report
from saves.home import decks_folder

SpellMatch = Match[State, Action, Event, View]

DEFAULT_DECK = "highlands"
DAILY_LEVEL = "daily"  # in the statistics, since a twist changes the odds

# The screen, the session and Undo all ask about the same few openings.
_judged: deque[tuple[Move[State, Action, Event], Job[bool]]] = deque(maxlen=8)


def start(deck: Deck, seed: int) -> SpellMatch:
    deck = kitted(deck)
    return Match(SpellSaga(deck), deal(deck, seed), [Seat("Player")], seed)


def opens_skirmish(match: SpellMatch, state: State) -> bool:
    """Whether a battle has just begun here that needs no click. After one, the player fights."""
    verdict = judging(match, state)
    return verdict is not None and verdict.result()


def judging(match: SpellMatch, state: State) -> Job[bool] | None:
    """The work behind `opens_skirmish`, which can take two frames. None if no battle begins."""
    if state.phase is not Phase.BATTLE:
        return None
    last = next((move for move in reversed(match.moves) if move.steps[-1].after == state), None)
    if last is None or not begins_battle(last):
        return None
    verdict = next((verdict for move, verdict in _judged if move is last), None)
    if verdict is None:
        verdict = Job(is_skirmish(match.engine.observe(state, 0)))
        _judged.append((last, verdict))
    return verdict


def _closing(match: SpellMatch, state: State) -> View | None:
    """Of a draw, the position in which the last turn was ended, unless a card has shown since."""
    if state.phase is not Phase.SHARE:
        return None
    for move in dropwhile(lambda move: move.steps[-1].after != state, reversed(match.moves)):
        if any(map(match.engine.tells_secret, move.steps)):
            return None
        if move.action == END:
            return match.engine.observe(move.before, 0)
    return None


class Request(Struct, forbid_unknown_fields=True):
    deck: Annotated[str, Meta(min_length=1, max_length=4096)] = DEFAULT_DECK
    difficulty: str | None = None
    carry: str | None = None
    marks: list[str] | None = None
    kit: str | None = None
    seed: Annotated[int, Meta(ge=0, le=MAX_SEED)] = 0


class _Kind(GameKind[State, Action, Event, View]):
    name, title, unit, autosave = SpellSaga.name, "Spell Saga", "turn", "spell-autosave"
    bots, request = SpellBots(), Request
    has_campaign = True

    def new(self, request: Request) -> SpellMatch:
        wishes = Wishes(request.difficulty, request.carry, request.marks, request.kit)
        deck = wished(shelf.load(request.deck, decks_folder()), wishes, request.seed)
        return start(deck, request.seed)

    def first_lesson(self) -> Lesson:
        script = teaching.script(self.name)
        return rehearsed(script, kitted(shelf.load(script.deck)), self.unasked)

    def engine(self, deck: Deck | None) -> SpellSaga:
        if deck is None:
            raise ImpossibleStateError("its cards do not match its game")
        if found := problems(deck):
            raise ImpossibleStateError(f"its deck is wrong ({found[0].clause})")
        return SpellSaga(deck)

    def deck(self, match: SpellMatch) -> Deck:
        assert isinstance(match.engine, SpellSaga)
        return match.engine.deck

    def formality(self, view: View) -> Action | None:
        return formalities.formality(view)

    def unasked(self, match: SpellMatch, state: State) -> Action | None:
        if opens_skirmish(match, state):
            return FIGHT
        return formalities.formality(match.engine.observe(state, 0), _closing(match, state))

    def position(self, view: View) -> dict[str, Any]:
        mover, legal = None if view.state.result else 0, list(map(str, legal_actions(view)))
        return {"ok": True, "mover": mover, "legal": legal, "view": report.describe(view)}

    def advice(self, view: View, limit: Limit, seed: int) -> dict[str, Any]:
        hint = advise(view, limit, seed)
        return {"action": str(hint.action), "reason": in_full(view, hint)}

    def progress(self, match: SpellMatch) -> str:
        deck, state = self.deck(match), match.state
        return f"Turn {state.turn} of {deck.name}: {deck[state.story[-1]].name}"

    def summary(self, match: SpellMatch) -> Summary:
        deck, state = self.deck(match), match.state
        name = " ".join(deck.name.split())
        level = DAILY_LEVEL if deck.setting.daily else deck.setting.difficulty
        return Summary(name, level, state.result is Result.WON, state.turn)


KIND = _Kind()
