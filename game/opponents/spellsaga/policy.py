"""Rules of thumb: they order the actions for the search, and play out its simulations."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from typing import NamedTuple, assert_never

from game.opponents.spellsaga import weights as w
from game.opponents.spellsaga.answering import Answering, is_tactical
from game.opponents.spellsaga.evaluation import Evaluator
from game.opponents.spellsaga.readiness import songs_asked
from game.opponents.spellsaga.tactics import Stakes
from game.opponents.spellsaga.worth import Appraiser
from game.spellsaga.cards import effects as fx
from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.faces import Card, Enemy, Hero, Place, Song, Story
from game.spellsaga.rules import circle, entering
from game.spellsaga.rules.actions import FIGHT, Action, Verb
from game.spellsaga.rules.agenda import LEAVE, NONE, Choice, Question
from game.spellsaga.rules.legality import Offer, placings, ways_on
from game.spellsaga.rules.secrecy import position_key
from game.spellsaga.rules.state import Phase
from game.spellsaga.rules.tableau import Tableau
from game.spellsaga.text import prompts

_PLAY, _USE, _DEED, _CHOOSE = Verb.PLAY, Verb.USE, Verb.DEED, Verb.CHOOSE
_SHARE, _ACKNOWLEDGE, _BATTLE = Phase.SHARE, Phase.ACKNOWLEDGE, Phase.BATTLE
_TRANSFORM = fx.Transform()


class Policy:
    """It looks at no card that the player has not seen, even in a sampled state."""

    def __init__(self, deck: Deck, evaluator: Evaluator) -> None:
        self._deck = deck
        self._evaluator = evaluator
        self._actions: dict[bytes, Action] = {}
        self._is_wanted = {
            martial: cache(partial(self._wants, martial=martial)) for martial in (False, True)
        }
        self._uses = cache(self._find_uses)

    def action(self, table: Tableau) -> Action:
        """Within a turn: at any decision but the move."""
        key = position_key(table.state)
        if key not in self._actions:
            self._actions[key] = self._decide(table)
        return self._actions[key]

    def _decide(self, table: Tableau) -> Action:
        state = table.state
        if state.choice:
            return Action(_CHOOSE, max(state.choice.options, key=self._liking(table, state.choice)))
        if state.phase is _SHARE and (table.source_room or state.sharing):
            return self._shares(table)[0]  # the free steps can wait until the cards are seen
        return self._pick(table)

    def options(self, table: Tableau) -> list[Action]:
        """Its own action, and then the others that are worth a simulation."""
        state = table.state
        if state.choice:
            liked = sorted(
                state.choice.options, key=self._liking(table, state.choice), reverse=True
            )
            return [Action(_CHOOSE, option) for option in liked[: w.OPTIONS]]
        free = [] if state.sharing else Offer(table).steps()
        steps = [each for each in free if self._is_apt(table, each)]
        appraiser = Appraiser(table, self._evaluator.odds)
        steps.sort(key=lambda step: -self._gain(table, appraiser, step))
        most = w.EARLY_OPTIONS if state.phase in (Phase.SHARE, Phase.ACKNOWLEDGE) else w.OPTIONS
        found = [self.action(table), *ways_on(table), *self._keeps(table), *steps[:most]]
        return list(dict.fromkeys(found))

    def _pick(self, table: Tableau) -> Action:
        phase, evaluator = table.state.phase, self._evaluator
        if phase is _BATTLE:
            steps = self._steps(table, martial=True)
            if is_tactical(table):
                return Answering(table, evaluator.odds).best(steps, evaluator.held) or FIGHT
            return (steps and Stakes(table, evaluator.odds).best(steps, evaluator.held)) or FIGHT
        appraiser = Appraiser(table, evaluator.odds)
        best, most = None, w.URGENT if phase is _ACKNOWLEDGE else w.WORTH_DOING
        for step in self._steps(table, martial=False):
            if (gain := self._gain(table, appraiser, step)) > most:
                best, most = step, gain
        return best or (self._shares(table) if phase is _SHARE else ways_on(table))[0]

    def _steps(self, table: Tableau, *, martial: bool) -> list[Action]:
        """Some of the legal free steps. Listing them all would take most of a simulation."""
        state, offer, by_id = table.state, Offer(table), table.deck.by_id
        found = []
        for card in filter(self._is_wanted[martial], state.action + state.hand):
            if offer.against_playing(card) is None:
                spots = entering.spots(table, card)
                if type(by_id[card]) is Place:
                    spots = [max(spots, key=_spots(table)[0].__eq__)]
                found += [Action(_PLAY, card, spot) for spot in spots]
        users = (*state.items, *state.heroes, state.here, *state.attached, *state.songs)
        for card in filter(_users(self._deck, martial).__contains__, (*users, state.story[-1])):
            if card in state.flipped:
                continue
            for index in self._uses(card, state.turned.get(card, 0), martial):
                if offer.against_using(card, index) is None:
                    found.append(Action(_USE, card, str(index + 1)))
        if martial and state.stances:  # any song may answer a move
            songs = (card for card in state.action + state.hand if _is_peaceful_song(by_id[card]))
            found += [Action(_PLAY, card) for card in songs if not offer.against_playing(card)]
            found += offer.answers()
        for index, way in enumerate(() if martial else table.tale.deed):
            if way.pay and offer.against_deed(index) is None:
                found.append(Action(Verb.DEED, str(index + 1)))
        return found

    def _find_uses(self, card: str, turned: int, martial: bool) -> list[int]:
        uses = self._deck.faces[card][turned].use
        return [index for index, use in enumerate(uses) if use.is_martial == martial]

    def _wants(self, card: str, *, martial: bool) -> bool:
        """It passes over what was not worth its price when the search began."""
        printed = self._deck[card]
        if (isinstance(printed, Song) and printed.is_martial) != martial:
            return False
        if printed.is_bought:
            return self._evaluator.held(card) > w.CARD or isinstance(printed, Place)
        return not isinstance(printed, Enemy)

    def _shares(self, table: Tableau) -> list[Action]:
        """Source first, unless the hand would get a card that is known to be better."""
        worths = self._drawn_worths(table)
        return sorted(
            ways_on(table),
            key=lambda share: -w.SOURCE * int(share.subject) - sum(worths[int(share.subject) :]),
        )

    def _keeps(self, table: Tableau) -> list[Action]:
        """The best known card of the draw, if a count from the left would bank it first."""
        worths = dict(zip(table.state.drawn, self._drawn_worths(table), strict=True))
        keeps = [each for each in placings(table) if each.verb is Verb.KEEP]
        best = max(keeps, key=lambda each: worths[each.subject], default=None)
        is_better = best and worths[best.subject] > worths[table.state.drawn[-1]] + w.CARD
        return [best] if best and is_better else []

    def _drawn_worths(self, table: Tableau) -> list[float]:
        state = table.state
        return [
            w.DRAW if card in state.unknown else self._evaluator.held(card) for card in state.drawn
        ]

    def _is_apt(self, table: Tableau, step: Action) -> bool:
        """Prunes the many placements and exchanges to those that could matter."""
        state = table.state
        if step.verb in (Verb.PASS, Verb.SWAP):
            return state.phase is Phase.CLOSE and self._spreads_arms(table, step)
        if step.verb is Verb.PLAY and step.target and isinstance(table.deck[step.subject], Place):
            return step.target in _spots(table)
        return True

    def _spreads_arms(self, table: Tableau, step: Action) -> bool:
        """Each hero uses one item a battle, so a spare weapon belongs with the worst armed."""
        state, item = table.state, step.subject

        def strength(card: str) -> float:
            return self._evaluator.weapon(card, state.turned.get(card, 0))

        def arms(host: dict[str, str]) -> float:
            held = ([strength(i) for i in state.items if host[i] == h] for h in state.heroes)
            return sum(max(each, default=0.0) for each in held)

        if step.verb is Verb.PASS:
            after = {item: step.target}
        else:
            after = {item: state.host[step.target], step.target: state.host[item]}
        return arms(state.host | after) > arms(state.host) + w.WORTH_DOING

    def _gain(self, table: Tableau, appraiser: Appraiser, step: Action) -> float:
        evaluator, state, card = self._evaluator, table.state, step.subject
        if step.verb is _DEED:
            way = table.tale.deed[int(card) - 1]
            return w.DEED_GAIN + appraiser.effects(way.pay, table.tale.id)
        if step.verb is _USE:
            use = table.face(card).use[int(step.target) - 1]
            if _TRANSFORM in use.do:
                heroes = entering.bearers(table)
                gain = max((evaluator.purchase(table, card, hero) for hero in heroes), default=0.0)
                return gain - evaluator.standing(card, 0) + appraiser.effects(use.pay, card)
            return appraiser.use(use, card) + w.MARTIAL_GAIN * use.is_martial
        if step.verb is not _PLAY:
            return w.ANSWER_GAIN if step.verb is Verb.ANSWER else w.EXCHANGE_GAIN
        printed = table.deck.by_id[card]
        if type(printed) is Story:
            return w.STORY_GAIN
        gain = appraiser.effects(printed.pay, card)
        gain -= evaluator.held(card) if card in state.hand else 0
        if type(printed) is Song:
            if card in state.hand and self._is_song_kept(table):
                gain -= w.SONG_KEPT
            return gain + appraiser.effects(printed.do, card) + w.MARTIAL_GAIN * printed.is_martial
        if type(printed) is Hero and len(state.heroes) >= table.hero_limit:
            gain -= min(evaluator.keeping(table, ally) for ally in state.heroes[1:])
        bearer = "" if type(printed) is Place else step.target
        return gain + evaluator.purchase(table, card, bearer) - w.SOURCE * table.price(card)

    def _is_song_kept(self, table: Tableau) -> bool:
        """Whether the enemies on the map will ask for every song of the hand."""
        state = table.state
        if self._deck.tacticians.isdisjoint(state.roaming):
            return False
        held = sum(type(self._deck[card]) is Song for card in state.hand)
        return held <= songs_asked(table, state.roaming)

    def _liking(self, table: Tableau, choice: Choice) -> Callable[[str], float]:
        """A score for each answer."""
        evaluator, card = self._evaluator, choice.card or ""
        match choice.question:
            case Question.TARGET:
                return partial(self._liking_of_card, table, _wants_best(prompts.asking(table)))
            case Question.OPTION:
                return partial(self._liking_of_option, table, card)
            case Question.BEARER:
                return partial(evaluator.purchase, table, card)
            case Question.FELL if is_tactical(table):
                best = Answering(table, evaluator.odds).to_fell(choice.answers)
                return lambda foe: foe in best if foe != NONE else 0.5
            case Question.FELL:
                return lambda foe: table.enemy(foe).attack + w.BOSS_FIRST * (foe in table.state.at)
            case Question.SPOT:
                return _spots(table).__contains__
            case Question.DESTINATION:
                return lambda _: 0.0
            case Question.FOLLOW | Question.CLAIM:
                return lambda option: option not in (LEAVE, NONE)
        return partial(self._liking_of_card, table, _Best(in_play=False, out_of_play=False))

    def _liking_of_option(self, table: Tableau, card: str, answer: str) -> float:
        picked = prompts.option_of(table, answer)
        return Appraiser(table, self._evaluator.odds).use(picked, card) if picked else 0.0

    def _liking_of_card(self, table: Tableau, best: "_Best", card: str) -> float:
        evaluator, kind = self._evaluator, type(self._deck.by_id[card])
        if kind is Enemy and card in table.state.action:
            return table.enemy(card).attack
        in_play = card in table.state.arrived
        if kind is Story:
            worth = w.STORY_CARD
        else:
            worth = evaluator.keeping(table, card) if in_play else evaluator.held(card)
        return worth if (best.in_play if in_play else best.out_of_play) else -worth


class _Best(NamedTuple):
    """Whether a target should be the best card, rather than the worst."""

    in_play: bool
    out_of_play: bool


def _wants_best(effect: fx.Effect | None) -> _Best:
    assert effect and fx.is_targeted(effect)
    match effect:
        case fx.Cycle() | fx.Shuffle() | fx.Banish() | fx.Flip() | fx.Counters():
            return _Best(in_play=False, out_of_play=False)
        case fx.Take():
            return _Best(in_play=False, out_of_play=True)
        case fx.Play() | fx.Ready() | fx.Mend() | fx.Attach() | fx.Stack():
            return _Best(in_play=True, out_of_play=True)
        case fx.Summon() | fx.Send() | fx.Drift():
            return _Best(in_play=False, out_of_play=False)
    assert_never(effect)


@lru_cache(maxsize=16)
def _users(deck: Deck, martial: bool) -> frozenset[str]:
    """The cards that have such a use, on any face."""
    uses = ((card, use) for card in deck.faces for face in deck.faces[card] for use in face.use)
    return frozenset(card for card, use in uses if use.is_martial == martial)


def _is_peaceful_song(card: Card) -> bool:
    return type(card) is Song and not card.is_martial


def _spots(table: Tableau) -> tuple[str, ...]:
    """A new place goes on either side of the party, or out of its way."""
    state = table.state
    slot = circle.slot_of(state.circle, state.here)
    across = (slot + len(state.circle) // 2) % len(state.circle)
    return state.circle[slot][0], state.circle[slot - 1][0], state.circle[across][0]
