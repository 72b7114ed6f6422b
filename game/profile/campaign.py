"""A player's way through Spell Saga's decks. Each change gives a new `Campaign`."""

from collections.abc import Callable, Iterable
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from game.content import campaign as content
from game.content.decks import shelf
from game.match.chronicle import Chapter, chapters
from game.match.spellsaga import SpellMatch
from game.spellsaga.cards.deck import STANDARD, Deck, Setting
from game.spellsaga.rules.state import Result, State
from game.spellsaga.rules.tableau import Tableau


class Outcome(Struct, frozen=True):
    """What a finished game has to tell the campaign."""

    deck: str
    setting: Setting
    won: bool
    marks: tuple[str, ...]
    kept: tuple[str, ...]  # the allies and items in play at the end
    journal: tuple[Chapter, ...]


def outcome(match: SpellMatch) -> Outcome:
    view = match.view(0)
    deck, state = view.deck, view.state
    kept = tuple(view.face(card).id for card in state.heroes[1:] + state.items)
    won = state.result is Result.WON
    return Outcome(deck.origin, deck.setting, won, tuple(state.marks), kept, tuple(chapters(match)))


class Checkpoint(Struct, frozen=True):
    """How the story stood as a deck began."""

    deck: str
    marks: tuple[str, ...] = ()
    kept: tuple[str, ...] = ()  # from the deck before; one may be carried
    carry: str | None = None
    defeats: int = 0
    journal: tuple[Chapter, ...] = ()  # empty until it is won

    @property
    def is_won(self) -> bool:
        return bool(self.journal)

    @property
    def keepsakes(self) -> list[str]:
        """Those that can be carried into this deck."""
        deck = shelf.load(self.deck)
        return [card for card in self.kept if content.against_carrying(deck, card) is None]

    def setting(self, difficulty: str) -> Setting:
        return Setting(difficulty, self.marks, self.carry if self.carry in self.keepsakes else None)


class Campaign(Struct, frozen=True):
    """`reached`, `met`, `endings`, `kits_won` and `counted` outlast a return to a checkpoint."""

    checkpoints: tuple[Checkpoint, ...]
    difficulty: str = STANDARD
    reached: tuple[str, ...] = ()
    met: dict[str, tuple[str, ...]] = {}  # the faces seen, by deck
    endings: tuple[str, ...] = ()
    counted: tuple[str, ...] = ()  # the receipts of the campaign's finished games
    kits: dict[str, str] = {}  # the one last chosen, by deck
    kits_won: dict[str, tuple[str, ...]] = {}  # in any game, by deck

    @classmethod
    def new(cls) -> Self:
        return cls((Checkpoint(content.plan().leg[0].deck),))

    @property
    def current(self) -> Checkpoint:
        """The deck to play next; or the last one, won, once the story is told."""
        return self.checkpoints[-1]

    def checkpoint(self, deck: str) -> Checkpoint | None:
        return next((each for each in self.checkpoints if each.deck == deck), None)

    def has_reached(self, deck: str) -> bool:
        is_open = all(leg.optional for leg in content.legs_before(deck))
        return is_open or deck in self.reached

    def next_deck(self) -> Deck:
        setting = replace(self.current.setting(self.difficulty), in_campaign=True)
        setting = replace(setting, kit=self.kit(shelf.load(self.current.deck)))
        return content.prepared(shelf.load(self.current.deck), setting)

    def kit(self, deck: Deck) -> str | None:
        """The one last chosen, if the deck still has it."""
        chosen = self.kits.get(deck.origin)
        return chosen if any(kit.id == chosen for kit in deck.kits) else None

    def with_kit(self, deck: str, kit: str) -> Self:
        return replace(self, kits=self.kits | {deck: kit})

    def awaits(self, deck: str, setting: Setting) -> bool:
        """Whether a game is a try at the current checkpoint. Any other is free play."""
        at = self.current
        return (
            setting.in_campaign and (deck, setting.marks) == (at.deck, at.marks) and not at.is_won
        )

    def at_difficulty(self, difficulty: str) -> Self:
        return replace(self, difficulty=difficulty)

    def carrying(self, card: str | None) -> Self:
        return self._with_current(replace(self.current, carry=card))

    def skipping(self, deck: str) -> Self:
        """Passes over an optional deck."""
        return self._onward(self.current.marks, ()) if self.current.deck == deck else self

    def back_at(self, deck: str) -> Self:
        """The decks after it are unplayed again."""
        decks = [each.deck for each in self.checkpoints]
        if deck not in decks:
            return self
        *earlier, at = self.checkpoints[: decks.index(deck) + 1]
        return replace(self, checkpoints=(*earlier, replace(at, journal=(), defeats=0)))

    def meeting(self, deck: str, faces: Iterable[str]) -> Self:
        return replace(self, met=self.met | {deck: _joined(self.met.get(deck, ()), faces)})

    def counting(self, receipt: str, game: Outcome) -> Self:
        """`after`, but once only. Free play needs no receipt: it only adds an ending or a kit."""
        if receipt in self.counted:
            return self
        counted = (*self.counted, receipt) if game.setting.in_campaign else self.counted
        return replace(self.after(game), counted=counted)

    def after(self, game: Outcome) -> Self:
        campaign, at = self, self.current
        if game.won and game.deck == content.plan().leg[-1].deck:
            campaign = replace(self, endings=_joined(self.endings, [game.journal[-1].story]))
        if game.won and game.setting.kit and game.deck in shelf.BUILT_IN:
            kits = _joined(self.kits_won.get(game.deck, ()), [game.setting.kit])
            campaign = replace(campaign, kits_won=self.kits_won | {game.deck: kits})
        if not self.awaits(game.deck, game.setting):
            return campaign
        if not game.won:
            return campaign._with_current(replace(at, defeats=at.defeats + 1))
        won = replace(at, carry=game.setting.carry, journal=game.journal)
        return campaign._with_current(won)._onward(game.marks, game.kept)

    def _with_current(self, checkpoint: Checkpoint) -> Self:
        return replace(self, checkpoints=(*self.checkpoints[:-1], checkpoint))

    def _onward(self, marks: tuple[str, ...], kept: tuple[str, ...]) -> Self:
        legs = content.plan().leg[len(content.legs_before(self.current.deck)) + 1 :]
        if not legs:
            return self
        at = Checkpoint(legs[0].deck, marks, kept)
        at = replace(at, carry=next(iter(at.keepsakes), None))
        reached = _joined(self.reached, [at.deck])
        return replace(self, checkpoints=(*self.checkpoints, at), reached=reached)


Change = Callable[[Campaign], Campaign]


def meeting(deck: Deck, states: Iterable[State]) -> Change | None:
    """Adds the faces that show in these positions to the gallery, which is of our own decks."""
    if deck.origin not in shelf.BUILT_IN:
        return None
    faces = {
        Tableau(deck, state).face(card).id
        for state in states
        for card in (*state.arrived, *state.hand, *state.action)
        if card != deck.setting.carry
    }
    return lambda campaign: campaign.meeting(deck.origin, sorted(faces))


def _joined(old: Iterable[str], new: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys([*old, *new]))
