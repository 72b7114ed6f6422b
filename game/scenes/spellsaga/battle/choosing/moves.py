"""What the player can do in a battle with one click, each in a few words."""

from collections.abc import Iterator, Sequence
from enum import Enum
from typing import NamedTuple

from game.scenes.spellsaga.board import room
from game.scenes.spellsaga.cards import odds
from game.spellsaga.cards import effects as fx
from game.spellsaga.cards.effects import Effect
from game.spellsaga.cards.faces import Card, Folk, Hero, Item, Song, Story, Use
from game.spellsaga.cards.moves import Answer, Sing
from game.spellsaga.cards.terms import Amount, Count, Tally
from game.spellsaga.rules.actions import Action, Verb
from game.spellsaga.rules.legality import Offer
from game.spellsaga.rules.moves import present
from game.spellsaga.rules.secrecy import View, cut_odds
from game.spellsaga.text import refusals, wording
from game.spellsaga.text.gist import Gist
from game.spellsaga.text.wording import Wording


class Band(Enum):
    """The buttons that are no hero's."""

    ANSWERS = "Answer"
    SONGS = "Songs"
    STEPS = "Other steps"


Group = str | Band  # a hero, or the rest
Key = tuple[Action, str]  # with its face, since a folk and its item share their actions


class Move(NamedTuple):
    action: Action
    face: Card
    group: Group
    name: str
    words: str
    gist: list[str]  # clauses, the weightiest first
    cost: str
    pay: tuple[Effect, ...]
    do: tuple[Effect, ...]
    refusal: str | None
    is_offered: bool  # a song, attack or defence always is, to say why it is refused

    @property
    def card(self) -> str:
        return self.action.subject

    @property
    def key(self) -> Key:
        return self.action, self.face.id

    @property
    def is_open(self) -> bool:
        return self.refusal is None


def moves(view: View) -> list[Move]:
    """Each use of a card at hand, each song that could be sung, and each answer to pay."""
    state, offer, found = view.state, Offer(view), list(_answers(view))
    is_song_wanted = any(
        (move := present(view, stance.card))
        and isinstance(move.answer, Sing)
        and stance.given < move.answer.songs
        for stance in state.stances
    )

    def add(
        action: Action, group: Group, text: Use | Song, words: str, refusal: str | None
    ) -> None:
        card, pay, do = action.subject, text.pay, text.do
        gist = _Now(view, card).clauses(do, spent(view, card, pay))
        if isinstance(text, Song) and is_song_wanted:
            gist.insert(0, "answers")
        cost = _Now(view, card).price(pay)
        is_offered = (
            isinstance(text, Song)
            or text.is_martial
            or offer.against_using(card, int(action.target) - 1) is None
        )
        face = view.face(card)
        found.append(
            Move(action, face, group, text.name, words, gist, cost, pay, do, refusal, is_offered)
        )

    groups: dict[str, Group] = {
        card: hero for hero in state.heroes for card in (*view.items_of(hero), hero)
    }
    groups |= dict.fromkeys(state.songs, Band.SONGS)
    groups |= dict.fromkeys([state.here, *state.attached, state.story[-1]], Band.STEPS)
    for card, group in groups.items():
        for index, use in enumerate(view.face(card).use):
            words = Wording(view.deck, view.face(card)).use(use)
            words += room.caveats(view, use)
            refusal = refusals.against_using(view, card, index)
            add(Action(Verb.USE, card, str(index + 1)), group, use, words, refusal)
    for card in state.action + state.hand:
        if isinstance(song := view.deck[card], Song):
            words = wording.in_one_line(song, view.deck)
            refusal = refusals.against_playing(view, card)
            add(Action(Verb.PLAY, card), Band.SONGS, song, words, refusal)
    return found


def _answers(view: View) -> Iterator[Move]:
    for card in view.foes:
        if (move := present(view, card)) and move.answer and (pay := move.price):
            face = view.face(card)
            yield Move(
                Action(Verb.ANSWER, card),
                face,
                Band.ANSWERS,
                move.name,
                Wording(view.deck, face).moves.whole(move),
                _gains(view, card, move.answer),
                _Now(view, card).price(pay),
                pay,
                move.prize,
                refusals.against_answering(view, card),
                is_offered=True,
            )


def _gains(view: View, card: str, answer: Answer) -> list[str]:
    found = []
    if answer.attack is not None:
        found.append(f"its attack {answer.attack}" if answer.attack else "no blow")
    if answer.armor is not None:
        found.append(f"its armor {answer.armor}")
    return found + _Now(view, card).clauses(answer.prize) or ["no penalty"]


def newcomers(view: View) -> int:
    """How many more buttons the battle might bring, by buying, transforming or drawing."""
    state, offered = view.state, [move for move in moves(view) if move.is_offered]
    bought = [
        view.deck[card]
        for card in state.action + state.hand
        if isinstance(view.deck[card], Item | Hero | Folk | Song | Story)
        and view.acknowledges(card)
        and view.price(card) <= len(state.source)
    ]
    count = sum(use.is_martial or not isinstance(c, Item) for c in bought for use in c.use)
    for move in offered:
        for effect in fx.unfolded(move.do):
            if isinstance(effect, fx.Transform) and isinstance(move.face, Folk) and move.face.item:
                count += len(move.face.item.use)
            count += isinstance(effect, fx.Draw | fx.Take | fx.Play)
    return count


def spent(view: View, card: str, pay: Sequence[Effect]) -> int:
    return sum(max(0, view.amount(each.amount, card)) for each in pay if isinstance(each, fx.Spend))


class _Now(Gist):
    """With each amount, condition and chance as it stands now."""

    def __init__(self, view: View, card: str) -> None:
        super().__init__(view.deck, view.face(card))
        self._view, self._card = view, card

    def figure(self, amount: Amount, noun: str = "", *, is_mass: bool = False) -> str:
        if isinstance(amount, Count) and amount.of is not Tally.CUT:
            amount = self._view.amount(amount, self._card)
            amount = amount if noun else max(0, amount)
        return super().figure(amount, noun, is_mass=is_mass)

    def clauses(self, do: Sequence[Effect], paid: int = 0) -> list[str]:
        """`paid` is the Source that will have gone under the deck before any cut."""
        found = []
        for effect in do:
            if isinstance(effect, fx.Cut) and effect.least:
                chance = odds.percent(cut_odds(self._view, effect.least, paid))
                won, *more = self.clauses(effect.then, paid) or ["nothing"]
                found += [f"{chance}: {won}", *more]
                if lost := self.clauses(effect.otherwise, paid):
                    found += [f"else {lost[0]}", *lost[1:]]
            elif isinstance(effect, fx.If):
                holds = self._view.holds(effect.needs, self._card)
                found += self.clauses(effect.then if holds else effect.otherwise, paid)
            elif words := self.effect(effect):
                found.append(words.removesuffix(" this battle"))
        return found
