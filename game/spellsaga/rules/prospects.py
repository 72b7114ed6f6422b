"""What a player could work out before moving: what a visit gives, and where enemies will step.

Each answer comes from playing the rules on a guess at the unseen cards, and tells nothing that
depends on the guess.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import takewhile
from math import isclose
from typing import NamedTuple

from game.core.engine import Step
from game.core.rng import Rng
from game.spellsaga.cards import effects as fx
from game.spellsaga.cards.effects import Effect
from game.spellsaga.cards.faces import Moment
from game.spellsaga.cards.terms import At, Camp, Condition, Either, Near
from game.spellsaga.rules import flow, targets
from game.spellsaga.rules.actions import END
from game.spellsaga.rules.agenda import Resolve
from game.spellsaga.rules.events import Event, Walked, WasCut
from game.spellsaga.rules.game import Game, Undecided
from game.spellsaga.rules.legality import destinations
from game.spellsaga.rules.resolve import resolve
from game.spellsaga.rules.secrecy import View, chances, is_known, observe, sample
from game.spellsaga.rules.state import FACE_DOWN, Phase, State, Zone

_MOST_EFFECTS = 60  # text can set itself off without end


class Gain(NamedTuple):
    card: str  # whose text it is
    effect: Effect  # with the amount that it would really come to
    is_sure: bool = True  # a search may be for cards that lie in Source or Armor


class Visit(NamedTuple):
    gains: tuple[Gain, ...]
    enemies: tuple[str, ...]  # that stand there, or will have stepped there


class Prospects:
    def __init__(self, view: View) -> None:
        self._deck = view.deck
        self._now = sample(view, Rng(0, "prospects"))
        self._now.agenda, self._now.choice = [], None
        self._morning = self._now
        if view.state.phase is Phase.CLOSE and not view.state.choice:
            flow.perform(game := Game(self._deck, self._now.copy()), END)
            self._morning = game.state

    def visit(self, place: str) -> Visit:
        """On the next move, which after step 8 comes when the turn has ended."""
        if place not in self._morning.places:
            return Visit((), ())
        game = self._arrived(self._morning, place)
        state = game.state
        enemies = tuple(enemy for enemy in state.roaming if state.at[enemy] == place)
        state.flipped = []
        game.fire(Moment.VISIT, place)
        gains: list[Gain] = []
        for _ in range(_MOST_EFFECTS):
            game.finish_task()
            if not state.agenda:
                break
            if isinstance(task := state.agenda.pop(), Resolve) and (gain := _outcome(game, task)):
                found = would_find(observe(self._deck, state), gain, task.card)
                gains += [Gain(task.card, gain, is_sure=bool(found))] * (found is not False)
        return Visit(tuple(gains), enemies)

    def steps(self, place: str | None = None) -> dict[str, list[str]]:
        """The places that each enemy will walk through as this turn ends.

        With a `place`, if the party moves there first.
        """
        state = self._arrived(self._now, place).state if place else self._now.copy()
        if state.dusk or not state.roaming:
            return {}
        taken: list[Step[Event, State]] = []
        game = Game(self._deck, state, taken)
        game.fire(Moment.TURN_END)
        game.finish_task()
        flow.run(game)
        found: dict[str, list[str]] = {}
        for event in takewhile(lambda e: not isinstance(e, WasCut), (s.event for s in taken)):
            if isinstance(event, Walked) and event.cards[0] in self._now.roaming:
                found.setdefault(event.cards[0], []).append(event.place)
        return found

    def _arrived(self, before: State, place: str) -> Game:
        game = Game(self._deck, state := before.copy())
        willing = (hero for hero in state.heroes if hero not in state.held)
        party = [hero for hero in willing if place in destinations(game, hero)]
        state.at |= dict.fromkeys(party, place)
        state.here, state.visiting, state.agenda, state.choice = place, True, [], None
        return game


def _outcome(game: Game, task: Resolve) -> Effect | None:
    """Whatever waits on a choice, a search or a cut is left as it is printed."""
    effect, state = task.effect, game.state
    before = state.copy()

    def change(zone: Zone) -> int:
        return len(state.pile(zone)) - len(before.pile(zone))

    if isinstance(effect, fx.Mend | fx.Ready):
        return effect if targets.candidates(game, effect, task.card, task.it) else None
    if not isinstance(
        effect, fx.If | fx.Counters | fx.Draw | fx.Spend | fx.Heal | fx.Hurt | fx.Gauge
    ):
        return effect
    with suppress(Undecided):
        resolve(game, task)
    match effect:
        case fx.Draw(to=to) if drawn := change(Zone(to)):
            return fx.Draw(drawn, to)
        case fx.Spend() if spent := -change(Zone.SOURCE):
            return fx.Spend(spent)
        case fx.Heal() if healed := change(Zone.ARMOR):
            return fx.Heal(healed)
        case fx.Hurt() if (harm := game.amount(effect.amount, task.card, task.it)) > 0:
            return fx.Hurt(harm, effect.band)
        case fx.Gauge() if filled := state.gauge - before.gauge:
            return fx.Gauge(filled)
    return None


def would_find(view: View, effect: Effect, this: str) -> bool | None:
    """Whether a search would find a card, or `None` if the player cannot tell. All else does."""
    if not (isinstance(effect, fx.Targeted) and targets.is_search(view, effect.cards)):
        return True
    state = view.state
    likely = chances(view, state.deck)
    fitting = view.among(likely, effect.cards, this)
    found = [likely[card] for card in fitting if targets.suits(view, effect, card)]
    elsewhere = sum(not is_known(card) for zone in FACE_DOWN for card in state.pile(zone))
    elsewhere -= sum(not is_known(card) for card in state.deck)
    if not found:
        return False
    return True if len(found) > elsewhere or isclose(max(found), 1) else None


def deed_places(view: View) -> set[str]:
    """Where the current deed asks the party to be, or where its quarry stands."""
    tale, found = view.tale, set()
    for way in () if view.state.deed_done else tale.deed:
        for need in _about_places(way.needs):
            found.update(view.whereabouts(need.place, tale.id))
        if way.of and way.when in (Moment.VISIT, Moment.TRANSFORM):
            found.update(view.whereabouts(way.of, tale.id))
    quarry = (enemy for enemy in view.state.roaming if view.is_quarry(enemy))
    return found | {view.state.at[enemy] for enemy in quarry}


def _about_places(needs: Iterable[Condition]) -> Iterator[At | Near | Camp]:
    for need in needs:
        if isinstance(need, At | Near | Camp):
            yield need
        elif isinstance(need, Either):
            yield from _about_places(need.conditions)
