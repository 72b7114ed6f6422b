"""A battle on paper against enemies that announce moves, shield each other, or may be spared."""

from collections.abc import Callable, Iterable, Iterator
from itertools import combinations, islice
from typing import NamedTuple

from game.opponents.spellsaga import weights as w
from game.opponents.spellsaga.arms import Hit
from game.opponents.spellsaga.readiness import songs_asked
from game.opponents.spellsaga.tactics import Option, Stakes
from game.opponents.spellsaga.worth import Odds
from game.spellsaga.cards import effects as fx
from game.spellsaga.cards.faces import Song
from game.spellsaga.cards.moves import Move, Sing
from game.spellsaga.cards.terms import Right
from game.spellsaga.rules import battle, felling, moves
from game.spellsaga.rules.actions import Action, Verb
from game.spellsaga.rules.felling import Foe
from game.spellsaga.rules.tableau import Tableau


def stakes_of(table: Tableau, odds: Odds) -> Stakes:
    return Answering(table, odds) if is_tactical(table) else Stakes(table, odds)


def is_tactical(table: Tableau) -> bool:
    return not table.deck.tacticians.isdisjoint(table.state.action)


class _Threat(NamedTuple):
    """One enemy, and what each thing that could become of it is worth."""

    unanswered: Foe
    answered: Foe
    move: Move | None
    given: int
    felled: float
    standing: float
    landed: float  # its move's penalty
    foiled: float  # its answer's prize


class _Offering(NamedTuple):
    """Songs or a payment, as an answer."""

    steps: tuple[Action, ...] = ()
    price: float = 0.0
    hit: Hit = Hit()
    songs: int = 0
    paid: str = ""  # the enemy
    spent: int = 0  # in Source, which may cost the first strike


class Answering(Stakes):
    def __init__(self, table: Tableau, odds: Odds) -> None:
        super().__init__(table, odds)
        self._offering = _Offering()
        self._threats = [self._threat(*each) for each in self._foes]
        self._is_last = not any(moves.coming(table, each.card) for each in table.state.stances)

    def _threat(self, foe: Foe, prize: float, penalty: float) -> _Threat:
        table, card, effects = self._table, foe.card, self._appraiser.effects
        if not (move := moves.present(table, card)):
            return _Threat(foe, foe, None, 0, prize, penalty, 0.0, 0.0)
        if coming := moves.coming(table, card):
            attack, _, _ = coming[0].figures(table.enemy(card).attack, 0, is_answered=False)
            penalty = w.SOMETIMES * penalty - w.NEXT_MOVE * attack
        return _Threat(
            battle.foe(table, card, is_answered=False),
            battle.foe(table, card, is_answered=True),
            move,
            moves.given(table.state, card),
            prize,
            penalty,
            effects(move.penalty, card),
            effects(move.prize, card),
        )

    def best(self, actions: Iterable[Action], held: Callable[[str], float]) -> Action | None:
        """Also of the songs and payments that answer a move. It keeps weapons for the next."""
        actions = list(actions)
        options = [option for action in actions if (option := self._option(action, held))]
        kept = self._kept_songs()
        weapons = [
            each._replace(price=each.price + w.SONG_KEPT) if each.hand in kept else each
            for each in options
        ]
        most, opener = self._plan(weapons)
        step = opener.action if opener else self._free_swing(weapons) if self._is_last else None
        for offering in self._offerings(actions, held):
            self._offering = offering  # which `_outcome` counts as made
            worth, _ = self._plan([each for each in weapons if each.action not in offering.steps])
            if (worth := worth - offering.price - w.FLIP) > most:
                most, step = worth, offering.steps[0]
        self._offering = _Offering()
        return step

    def _kept_songs(self) -> list[str]:
        """Those of the hand, if the moves to come ask for them all."""
        table = self._table
        songs = [card for card in table.state.hand if type(table.deck[card]) is Song]
        return songs if len(songs) <= songs_asked(table, table.foes) else []

    def _offerings(
        self, actions: list[Action], held: Callable[[str], float]
    ) -> Iterator[_Offering]:
        table = self._table
        for step in (each for each in actions if each.verb is Verb.ANSWER):
            card, move = step.subject, moves.present(table, step.subject)
            costs = move.price if move else ()
            spent = sum(table.amount(c.amount, card) for c in costs if type(c) is fx.Spend)
            yield _Offering((step,), -self._appraiser.effects(costs, card), paid=card, spent=spent)
        lacking = {
            answer.songs - each.given
            for each in self._threats
            if each.move and type(answer := each.move.answer) is Sing and each.given < answer.songs
        }
        songs = sorted(self._songs(actions, held), key=lambda o: o.price) if lacking else []
        for count in sorted(lacking):
            for sung in islice(combinations(songs, count), w.OPTIONS):
                hits = [each.hit for each in sung if each.hit.chance == 1]
                attack, block = sum(h.attack for h in hits), sum(h.block for h in hits)
                hit = Hit(attack, block, any(each.first for each in hits))
                steps = tuple(each.action for each in sung)
                yield _Offering(steps, sum(each.price for each in sung), hit, songs=count)

    def _songs(self, actions: list[Action], held: Callable[[str], float]) -> Iterator[Option]:
        for step in (each for each in actions if each.verb is Verb.PLAY):
            card, song = step.subject, self._table.deck[step.subject]
            if option := self._option(step, held):
                yield option
            elif type(song) is Song:
                price = held(card) if card in self._table.state.hand else 0.0
                price -= self._appraiser.effects(song.pay + song.do, card)
                yield Option(step, Hit(), price, card)

    def to_fell(self, picks: Iterable[str]) -> frozenset[str]:
        """The best share of the damage that is still open after these picks."""
        odds = self._forecast
        ends = felling.outcomes(
            odds.foes, odds.damage, felling.so_far(odds.foes, odds.damage, picks)
        )
        by_card = {foe.card: foe for foe in odds.foes}
        foes = [by_card[each.answered.card] for each in self._threats]
        return max(
            sorted(ends, key=sorted),
            key=lambda felled: self._worth(foes, felled, odds.block, odds.heroes_first),
        )

    def _outcome(self, attack: int, block: int, first: bool) -> float:
        odds, offering = self._forecast, self._offering
        damage = odds.damage + attack + offering.hit.attack
        block = odds.block + (block + offering.hit.block) * self._defends
        is_quick = odds.heroes_first
        if offering.spent:
            is_quick = odds.initiative - offering.spent >= odds.highest_cost
            is_quick = self._table.may(Right.STRIKE_FIRST, usually=is_quick)
        first = first or offering.hit.first or is_quick
        foes = []
        for each in self._threats:
            answer = each.move.answer if each.move else None
            more = offering.songs if type(answer) is Sing else offering.paid == each.answered.card
            is_met = moves.meets(answer, each.given + more, damage, block, first)
            foes.append(each.answered if is_met else each.unanswered)
        return max(self._worth(foes, end, block, first) for end in felling.outcomes(foes, damage))

    def _worth(self, foes: list[Foe], felled: frozenset[str], block: int, first: bool) -> float:
        total, harm = 0.0, -block
        for foe, threat in zip(foes, self._threats, strict=True):
            falls = foe.card in felled
            total += threat.felled if falls else threat.standing
            if foe.is_answered or (falls and threat.move and threat.move.is_answered_by_felling):
                total += threat.foiled
            elif not falls:
                total += threat.landed
            harm += 0 if falls and first else foe.attack
        return self._after_harm(total, harm)
