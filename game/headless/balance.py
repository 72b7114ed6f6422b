"""Seeded games of Spell Saga played by a bot, and what happened in each."""

import time
from collections.abc import Generator
from dataclasses import dataclass, field

from ai.limit import Limit, never
from game.content.campaign import Wishes, wished
from game.content.decks.words import fold
from game.core.errors import GameError
from game.core.rng import MAX_SEED
from game.headless.balance_battles import Battle
from game.headless.pool import pooled
from game.opponents.asking import Cancelled
from game.opponents.spellsaga.levels import think
from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.faces import Enemy
from game.spellsaga.cards.kits import EVERY_KIT
from game.spellsaga.cards.terms import Stat
from game.spellsaga.deal import deal
from game.spellsaga.engine import SpellSaga
from game.spellsaga.rules.actions import PLACINGS, Action, Verb
from game.spellsaga.rules.events import BattleBegan, DeedAdvanced, Event, Fired, Ignored, Moved
from game.spellsaga.rules.state import Result, State, Zone
from game.spellsaga.rules.tableau import Tableau

LAST_TURN = 300


@dataclass(frozen=True)
class Trial:
    deck: Deck
    level: str
    games: int
    seed: int = 0
    limit: Limit = field(default_factory=Limit)
    wishes: Wishes = Wishes()  # noqa: RUF009 (it is immutable)

    @property
    def rotates_kits(self) -> bool:
        return fold(self.wishes.kit or "") == EVERY_KIT

    def set_out(self, seed: int) -> Deck:
        """The deck of the game with this seed. Raises `SetupError`."""
        wishes, kits = self.wishes, self.deck.kits
        if self.rotates_kits:
            wishes = wishes._replace(kit=kits[seed % len(kits)].id if kits else None)
        return wished(self.deck, wishes, seed)


@dataclass(frozen=True)
class Fixture:
    trial: Trial
    number: int

    @property
    def seed(self) -> int:
        """Of the deal, and of the bot."""
        return (self.trial.seed + self.number) % (MAX_SEED + 1)


@dataclass
class Diary:
    """One game."""

    seed: int
    result: Result | None = None  # `None` if it stuck, or was stopped at `LAST_TURN`
    turns: int = 0
    battles: list[Battle] = field(default_factory=list)
    action_cards: int = 0
    ignored: int = 0
    draws: int = 0  # that steps 4 and 6 asked for
    empty_draws: int = 0
    due: set[str] = field(default_factory=set)  # the cards that its story's marks let in
    took_effect: set[str] = field(default_factory=set)
    ways: dict[str, int] = field(default_factory=dict)  # how each story card's deed was done
    seconds: float = 0.0  # of one core
    kit: str | None = None
    # Each story card and the turn in which it was played, which is 0 for the first.
    stories: list[tuple[str, int]] = field(default_factory=list)
    first_purchase: int | None = None  # its turn
    armed_in: int = 0  # the last turn in which a card was used with an enemy in the Action pile

    def note_action(self, table: Tableau, action: Action) -> None:
        deck, state = table.deck, table.state
        self.note_draws(table, action)
        if action.verb is Verb.PLAY and deck[action.subject].is_bought:
            self.first_purchase = self.first_purchase or state.turn
        is_faced = any(isinstance(deck[card], Enemy) for card in state.action)
        if is_faced and action.verb in (Verb.PLAY, Verb.USE):
            self.armed_in = state.turn

    def note_draws(self, table: Tableau, action: Action) -> None:
        """Step 5 lies between the two draws of a turn, so both can be seen from it."""
        state = table.state
        if action.verb in (Verb.SOURCE, *PLACINGS) and not state.sharing:
            for stat, there in ((Stat.DRAWS, state.drawn), (Stat.ACTIONS, state.deck)):
                wanted = table.figure(stat, len(state.heroes))
                self.draws += wanted
                self.empty_draws += max(0, wanted - len(there))

    def note(self, event: Event, state: State) -> None:
        self._note_battle(event, state.turn)
        match event:
            case Moved(card, origin, to):
                if card and to is Zone.STORY:
                    self.stories.append((card, state.turn))
                self.action_cards += (origin, to) == (Zone.DECK, Zone.ACTION)
                # An enemy that only stands on the map has done nothing yet.
                if card and card in state.arrived and to is not Zone.ROAMING:
                    self.took_effect.add(card)
            case Ignored():
                self.ignored += 1
            case Fired(card):
                self.took_effect.add(card)
            case BattleBegan(enemies):
                self.took_effect.update(enemies)
            case DeedAdvanced(story, way, done=True):
                self.ways[story] = way

    def _note_battle(self, event: Event, turn: int) -> None:
        if not (self.battles and self.battles[-1].turn == turn):
            if not isinstance(event, BattleBegan):
                return
            self.battles.append(Battle(turn))
        self.battles[-1].used_a_card = self.armed_in == turn
        self.battles[-1].note(event)


def diaries(trial: Trial, jobs: int) -> Generator[Diary, None, None]:
    fixtures = (Fixture(trial, number) for number in range(trial.games))
    return pooled(play, fixtures, jobs)


def play(fixture: Fixture, cancelled: Cancelled = never) -> Diary:
    trial, started = fixture.trial, time.process_time()
    deck = trial.set_out(fixture.seed)
    engine, state = SpellSaga(deck), deal(deck, fixture.seed)
    diary = Diary(fixture.seed, took_effect=set(state.arrived), kit=deck.setting.kit)
    diary.stories.append((deck.opening.id, 0))
    while state.turn < LAST_TURN and engine.legal_actions(state):
        action = think(
            engine.observe(state, 0),
            trial.level,
            ms=trial.limit.ms,
            nodes=trial.limit.nodes,
            seed=fixture.seed,
            cancelled=cancelled,
        ).action
        if cancelled():
            raise GameError("The game was abandoned.")
        diary.note_action(Tableau(deck, state), action)
        for step in engine.apply(state, action):
            state = step.after
            diary.note(step.event, state)
    diary.result, diary.turns = state.result, state.turn
    diary.due = {card.id for card in deck.cards if card.is_due(state.marks)}
    diary.seconds = time.process_time() - started
    return diary
