"""The moments of a game's story, and the passage that each tells. All follows from the log."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.core.engine import Step
from game.match.match import Move
from game.match.spellsaga import SpellMatch
from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.faces import Card, Enemy, Folk, Hero, Story, faces
from game.spellsaga.cards.passages import Occasion, Passage
from game.spellsaga.rules import events
from game.spellsaga.rules.actions import Action, Verb
from game.spellsaga.rules.events import Event
from game.spellsaga.rules.state import State, Zone
from game.spellsaga.rules.tableau import Tableau

TURNS_BETWEEN_REMARKS = 3


class Happening(NamedTuple):
    """It holds only what lies face up."""

    occasion: Occasion
    card: str
    face: Card  # as it shows just afterwards
    place: str
    way: str | None = None
    passage: Passage | None = None


class _Memory(NamedTuple):
    told: frozenset[Passage] = frozenset()
    met: frozenset[str] = frozenset()
    slain: frozenset[str] = frozenset()  # allies who will fall, and are not merely sent away
    remarked: int = -TURNS_BETWEEN_REMARKS  # the turn of the last visit that was spoken of


class _Read(NamedTuple):
    move: Move[State, Action, Event]
    steps: list[list[Happening]]
    memory: _Memory  # after it


class Teller:
    """Reads each move of a match once, and forgets those that are undone."""

    def __init__(self, match: SpellMatch) -> None:
        self._match, self._deck = match, match.view(0).deck
        self._read: list[_Read] = []
        self._passages: dict[Occasion, list[Passage]] = {occasion: [] for occasion in Occasion}
        for passage in self._deck.passages:
            self._passages[passage.when].append(passage)

    def opening(self) -> list[Happening]:
        """Of the story card that a game is dealt with, which is never played."""
        return self._begin()[0]

    def steps(self) -> Iterator[tuple[Step[Event, State], list[Happening]]]:
        for read in self._caught_up():
            yield from zip(read.move.steps, read.steps, strict=True)

    def before_the_last(self, count: int) -> list[Happening]:
        """Those of the step that has so many after it."""
        for read in reversed(self._caught_up()):
            if count < len(read.steps):
                return read.steps[-1 - count]
            count -= len(read.steps)
        return []

    def _begin(self) -> tuple[list[Happening], _Memory]:
        deck, state = self._deck, self._match.start
        memory = _Memory(met=frozenset(_on_show(deck, state)))
        if state.turn > 1 or len(state.story) > 1:
            return [], memory
        first = Happening(Occasion.CHAPTER, state.story[0], deck[state.story[0]], state.here)
        return self._tell([first], state, memory)

    def _caught_up(self) -> list[_Read]:
        moves, read = self._match.moves, self._read
        del read[len(moves) :]
        while read and read[-1].move is not moves[len(read) - 1]:
            read.pop()
        for move in moves[len(read) :]:
            memory, steps = read[-1].memory if read else self._begin()[1], []
            for step in move.steps:
                is_visit = move.action.verb is Verb.MOVE and step is move.steps[0]
                found, memory = _notice(Tableau(self._deck, step.after), step.event, memory)
                found += _visits(self._deck, step, memory) if is_visit else []
                found, memory = self._tell(found, step.after, memory)
                steps.append(found)
            read.append(_Read(move, steps, memory))
        return read

    def _tell(
        self, happenings: Sequence[Happening], state: State, memory: _Memory
    ) -> tuple[list[Happening], _Memory]:
        fits = [
            (each, passage)
            for each in happenings
            for passage in self._passages[each.occasion]
            if _fits(self._deck, passage, each, state) and passage not in memory.told
        ]
        fits.sort(key=lambda fit: fit[1].specificity, reverse=True)
        remark = next((each for each, _ in fits if each.occasion is Occasion.VISIT), None)
        told = []
        for each in happenings:
            if each is remark:
                memory = memory._replace(remarked=state.turn)
            elif each.occasion is Occasion.VISIT:
                continue  # one hero speaks for the band
            best = next((p for of, p in fits if of is each and p not in memory.told), None)
            if best:
                memory = memory._replace(told=memory.told | {best})
            told.append(each._replace(passage=best))
        return told, memory


def _on_show(deck: Deck, state: State) -> Iterator[str]:
    """The folk, allies and enemies that the heroes can see."""
    yield from (card for card in state.hand if isinstance(deck[card], Hero))
    for card in state.heroes + state.heeded + state.attached + state.roaming:
        if isinstance(deck[card], Hero | Folk | Enemy):
            yield card


def _notice(table: Tableau, event: Event, memory: _Memory) -> tuple[list[Happening], _Memory]:
    deck, state = table.deck, table.state

    def happening(occasion: Occasion, card: str, way: str | None = None) -> Happening:
        return Happening(occasion, card, table.face(card), state.here, way)

    newcomers = dict.fromkeys(card for card in _on_show(deck, state) if card not in memory.met)
    found = [happening(Occasion.MEET, card) for card in newcomers]
    if newcomers:
        memory = memory._replace(met=memory.met.union(newcomers))
    match event:
        case events.DeedAdvanced(done=True) if isinstance(story := deck[event.story], Story):
            found.append(happening(Occasion.DEED, story.id, story.deed[event.way].name))
        case events.Moved(card=str(card), to=Zone.STORY):
            found.append(happening(Occasion.CHAPTER, card))
        case events.Moved(card=str(card), to=Zone.HERO):
            found.append(happening(Occasion.JOIN, card))
            memory = memory._replace(slain=memory.slain - {card})
        case events.Harmed(hero) if state.wounds.get(hero, 0) > table.hero(hero).armor:
            memory = memory._replace(slain=memory.slain | {hero})
        case events.Moved(card=str(card), origin=Zone.HERO) if card in memory.slain:
            found.append(happening(Occasion.FALL, card))
        case events.Transformed(card):
            is_folk = isinstance(deck[card], Folk)
            found.append(happening(Occasion.TRANSFORM if is_folk else Occasion.STAGE, card))
        case events.HeroesStruck():
            ended = (card for card in event.felled if table.face(card) is faces(deck[card])[-1])
            found += [happening(Occasion.DEFEAT, card) for card in ended]
    return found, memory


def _visits(deck: Deck, step: Step[Event, State], memory: _Memory) -> list[Happening]:
    walk = step.event
    is_too_soon = step.after.turn - memory.remarked < TURNS_BETWEEN_REMARKS
    if is_too_soon or not isinstance(walk, events.Walked):
        return []
    return [Happening(Occasion.VISIT, hero, deck[hero], walk.place) for hero in walk.cards]


def _fits(deck: Deck, passage: Passage, happening: Happening, state: State) -> bool:
    def names(card: str) -> tuple[str | None, ...]:
        return None, card, deck.originals.get(card)

    is_stage = happening.occasion is Occasion.STAGE
    if passage.card not in names(happening.face.id if is_stage else happening.card):
        return False
    band = {name for hero in state.heroes for name in names(hero)}
    speaker = deck.by_face.get(passage.speaker or passage.card)
    is_present = passage.speaker in (*band, passage.card, *passage.cast)
    return (
        passage.way in (None, happening.way)
        and passage.at in names(happening.place)
        and (passage.after is None or passage.after in state.marks)
        and passage.unless not in state.marks
        and passage.ally in band
        and speaker is not None
        and (is_present or not isinstance(speaker, Hero))
    )
