"""How ready the party is for the moves of an enemy that it has yet to meet."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.opponents.spellsaga import weights as w
from game.opponents.spellsaga.arms import Strength, hit_of
from game.spellsaga.cards.faces import Enemy, Song
from game.spellsaga.cards.moves import Goal, Guard, Move, Pay, Race, Sing
from game.spellsaga.cards.terms import Stat
from game.spellsaga.rules import moves
from game.spellsaga.rules.tableau import Tableau
from game.spellsaga.rules.targets import can_pay


class Bout(NamedTuple):
    """One stage of an enemy, up to the exchange in which it can be felled."""

    attack: int  # as one blow, from which the party's standing block is still to be taken
    armor: int
    lacking: float = 0.0  # the turns that its unanswered moves are worth


def songs_asked(table: Tableau, enemies: Iterable[str]) -> int:
    """By the moves that these enemies have still to announce."""
    answers = (move.answer for card in enemies for move in _unannounced(table, card))
    return sum(answer.songs for answer in answers if type(answer) is Sing)


def _unannounced(table: Tableau, card: str) -> Iterator[Move]:
    yield from moves.coming(table, card)
    for stage in table.deck.faces[card][table.state.turned.get(card, 0) + 1 :]:
        yield from _open(table, card, stage) if type(stage) is Enemy else ()


def _open(table: Tableau, card: str, stage: Enemy) -> list[Move]:
    return [move for move in stage.move if table.holds(move.needs, card)]


class Readiness:
    """For the stages of one enemy, in order: a song that answers one move is gone for the next."""

    def __init__(self, table: Tableau, card: str, strength: Strength) -> None:
        self._table, self._card, self._strength = table, card, strength
        self._songs = sum(type(table.deck[each]) is Song for each in table.state.hand)

    def bout(self, stage: Enemy) -> Bout:
        table, card, strength = self._table, self._card, self._strength
        harm, lacking, bouts = 0, 0.0, []
        for move in _open(table, card, stage):
            is_answered = self._answers(move)
            attack, armor, is_immune = move.figures(stage.attack, stage.armor, is_answered)
            harm += max(0, table.figure(Stat.ENEMY_ATTACK, attack, card) - strength.block)
            lacking += w.TO_LACK_ANSWER * bool(move.answer and not is_answered)
            shut = 0.0
            if is_immune:  # until the party has its answer, if that would open it
                _, armor, is_immune = move.figures(stage.attack, stage.armor, is_answered=True)
                shut = w.TO_FIND
            if not is_immune:
                armor = table.figure(Stat.ENEMY_ARMOR, armor, card)
                bouts.append(Bout(harm + strength.block, armor, lacking + shut))
        return min(
            bouts,
            key=lambda bout: bout.lacking + w.TO_GROW * max(0.0, bout.armor - strength.peak),
            default=Bout(
                table.figure(Stat.ENEMY_ATTACK, stage.attack, card),
                table.figure(Stat.ENEMY_ARMOR, stage.armor, card),
            ),
        )

    def _answers(self, move: Move) -> bool:
        table, strength = self._table, self._strength
        match move.answer:
            case Guard(least):
                return self._block() >= least
            case Race(int(least)):
                return strength.peak >= least
            case Race(Goal.FIRST):
                initiative = table.figure(Stat.INITIATIVE, len(table.state.source))
                return strength.first or initiative >= (table.deck[self._card].cost or 0)
            case Sing(songs) if songs <= self._songs:
                self._songs -= songs
                return True
            case Pay(costs):
                return can_pay(table, costs, self._card)
        return move.is_answered_by_felling

    def _block(self) -> int:
        """With each hero's best defence."""
        table, total = self._table, self._strength.block
        for hero in table.state.heroes:
            uses = ((card, use) for card in table.items_of(hero) for use in table.face(card).use)
            hits = (hit_of(table, use.do, card, lambda _: 1.0) for card, use in uses)
            total += max((hit.block for hit in hits), default=0)
        return total
