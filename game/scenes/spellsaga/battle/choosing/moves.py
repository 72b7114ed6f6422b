"""What the player can do in a battle with one click, each in a few words."""

from collections.abc import Iterator, Sequence
from enum import Enum
from typing import NamedTuple

from game.match.formalities import is_idle
from game.scenes.spellsaga.cards import odds
from game.spellsaga.cards import effects as fx
from game.spellsaga.cards.effects import Effect
from game.spellsaga.cards.faces import Card, Folk, Hero, Item, Song, Story, Use
from game.spellsaga.cards.moves import Answer, Sing
from game.spellsaga.cards.terms import Can, CardType, Change, Pile, Right, Rule
from game.spellsaga.rules.actions import Action, Verb
from game.spellsaga.rules.legality import Offer
from game.spellsaga.rules.moves import present
from game.spellsaga.rules.secrecy import View, cut_odds
from game.spellsaga.text import refusals, wording
from game.spellsaga.text.phrases import counted, signed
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
        gist = _clauses(view, card, do, spent(view, card, pay))
        if isinstance(text, Song) and is_song_wanted:
            gist.insert(0, "answers")
        cost = ", ".join(_cost(view, card, each) for each in pay)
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
            words += " It would do nothing now." * is_idle(view, use)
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
                ", ".join(_cost(view, card, each) for each in pay),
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
    return found + _clauses(view, card, answer.prize, 0) or ["no penalty"]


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


def _cost(view: View, card: str, cost: Effect) -> str:
    match cost:
        case fx.Spend():
            return f"{view.amount(cost.amount, card)} Source"
        case fx.Hurt():
            return f"{view.amount(cost.amount, card)} armor"
        case fx.Gauge():
            return f"{-view.amount(cost.amount, card)} {Wording(view.deck, view.face(card)).gauge}"
        case fx.Counters():
            return counted(abs(view.amount(cost.amount, card)), "counter")
        case fx.Cycle(cards) | fx.Banish(cards) if cards.pile is Pile.THIS:
            return "this card"
        case fx.Cycle(cards) | fx.Banish(cards):
            noun = "trophy" if cards.type is CardType.ENEMY else cards.type or "card"
            return "all of them" if cards.count == "all" else counted(cards.count, noun)
    return "a flip"


def _clauses(view: View, card: str, do: Sequence[Effect], paid: int) -> list[str]:
    found = []
    for effect in do:
        match effect:
            case fx.Attack() | fx.Block() | fx.Heal():
                verb = type(effect).__name__.lower()
                found.append(f"{verb} {max(0, view.amount(effect.amount, card))}")
            case fx.Cut():
                chance = odds.percent(cut_odds(view, effect.least, paid))
                won, *more = _clauses(view, card, effect.then, paid) or ["nothing"]
                found += [f"{chance}: {won}", *more]
                if lost := _clauses(view, card, effect.otherwise, paid):
                    found += [f"else {lost[0]}", *lost[1:]]
            case fx.If():
                branch = effect.then if view.holds(effect.needs, card) else effect.otherwise
                found += _clauses(view, card, branch, paid)
            case fx.Choose():
                found.append(f"one of {len(effect.options)} choices")
            case fx.Enact():
                found.append(_rule(view, card, effect.rule))
            case fx.Counters():
                pass
            case fx.Transform() if isinstance(folk := view.face(card), Folk) and folk.item:
                found.append(f"gain {folk.item.name}")
            case fx.Cycle() | fx.Banish() | fx.Send() | fx.Take() if fx.is_martial([effect]):
                found.append("be rid of an enemy")
            case _:
                words = Wording(view.deck, view.face(card)).effects([effect])
                found.append(words[:1].lower() + words[1:-1])
    return found


def _rule(view: View, card: str, rule: Rule) -> str:
    if isinstance(rule, Change) and rule.to is None:
        change = signed(view.amount(rule.by, card))
        return f"{rule.stat.replace('-', ' ')} {change}"
    if isinstance(rule, Can) and rule.right is Right.STRIKE_FIRST:
        return "strike first"
    return Wording(view.deck, view.face(card)).rule(rule)
