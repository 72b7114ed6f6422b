"""Rules of thumb: they order the actions for the search, and play out its simulations."""

from functools import cache
from typing import assert_never

from game.opponents.spellsaga import weights as w
from game.opponents.spellsaga.evaluation import Evaluator
from game.opponents.spellsaga.tactics import Stakes
from game.opponents.spellsaga.worth import Appraiser
from game.spellsaga.cards import effects as fx
from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.faces import Enemy, Hero, Place, Song, Story
from game.spellsaga.rules import circle, entering
from game.spellsaga.rules.actions import FIGHT, Action, Verb
from game.spellsaga.rules.agenda import LEAVE, NONE, Choice, Question
from game.spellsaga.rules.legality import Offer, placings, ways_on
from game.spellsaga.rules.state import Phase
from game.spellsaga.rules.tableau import Tableau
from game.spellsaga.text import prompts


class Policy:
    """It looks at no card that the player has not seen, even in a sampled state."""

    def __init__(self, deck: Deck, evaluator: Evaluator) -> None:
        self._deck = deck
        self._evaluator = evaluator
        self._is_wanted = cache(self._wants)
        self._uses = cache(self._find_uses)

    def action(self, table: Tableau) -> Action:
        """Within a turn: at any decision but the move."""
        state = table.state
        if state.choice:
            return self._answers(table, state.choice)[0]
        if state.phase is Phase.SHARE and (table.source_room or state.sharing):
            return self._shares(table)[0]  # the free steps can wait until the cards are seen
        return self._pick(table)

    def options(self, table: Tableau) -> list[Action]:
        """Its own action, and then the others that are worth a simulation."""
        state = table.state
        if state.choice:
            return self._answers(table, state.choice)[: w.OPTIONS]
        free = [] if state.sharing else Offer(table).steps()
        steps = [each for each in free if self._is_apt(table, each)]
        appraiser = Appraiser(table, self._evaluator.odds)
        steps.sort(key=lambda step: -self._gain(table, appraiser, step))
        most = w.EARLY_OPTIONS if state.phase in (Phase.SHARE, Phase.ACKNOWLEDGE) else w.OPTIONS
        found = [self.action(table), *ways_on(table), *self._keeps(table), *steps[:most]]
        return list(dict.fromkeys(found))

    def _pick(self, table: Tableau) -> Action:
        phase, evaluator = table.state.phase, self._evaluator
        if phase is Phase.BATTLE:
            steps = self._steps(table, martial=True)
            return (steps and Stakes(table, evaluator.odds).best(steps, evaluator.held)) or FIGHT
        appraiser = Appraiser(table, evaluator.odds)
        best, most = None, w.URGENT if phase is Phase.ACKNOWLEDGE else w.WORTH_DOING
        for step in self._steps(table, martial=False):
            if (gain := self._gain(table, appraiser, step)) > most:
                best, most = step, gain
        return best or (self._shares(table) if phase is Phase.SHARE else ways_on(table))[0]

    def _steps(self, table: Tableau, *, martial: bool) -> list[Action]:
        """Some of the legal free steps. Listing them all would take most of a simulation."""
        state, offer, by_id = table.state, Offer(table), table.deck.by_id
        found = []
        for card in state.action + state.hand:
            printed = by_id[card]
            if (
                self._is_wanted(card)
                and (type(printed) is Song and printed.is_martial) == martial
                and offer.against_playing(card) is None
            ):
                spots = entering.spots(table, card)
                if isinstance(printed, Place):
                    spots = [max(spots, key=_spots(table)[0].__eq__)]
                found += [Action(Verb.PLAY, card, spot) for spot in spots]
        users = (*state.items, *state.heroes, state.here, *state.attached, *state.songs)
        for card in (*users, state.story[-1]):
            if card in state.flipped:
                continue
            for index in self._uses(card, state.turned.get(card, 0), martial):
                if offer.against_using(card, index) is None:
                    found.append(Action(Verb.USE, card, str(index + 1)))
        for index, way in enumerate(() if martial else table.tale.deed):
            if way.pay and offer.against_deed(index) is None:
                found.append(Action(Verb.DEED, str(index + 1)))
        return found

    def _find_uses(self, card: str, turned: int, martial: bool) -> list[int]:
        uses = self._deck.faces[card][turned].use
        return [index for index, use in enumerate(uses) if use.is_martial == martial]

    def _wants(self, card: str) -> bool:
        """It passes over what was not worth its price when the search began."""
        printed = self._deck[card]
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
        if step.verb is Verb.DEED:
            way = table.tale.deed[int(card) - 1]
            return w.DEED_GAIN + appraiser.effects(way.pay, table.tale.id)
        if step.verb is Verb.USE:
            use = table.face(card).use[int(step.target) - 1]
            if fx.Transform() in use.do:
                heroes = entering.bearers(table)
                gain = max((evaluator.purchase(table, card, hero) for hero in heroes), default=0.0)
                return gain - evaluator.standing(card, 0) + appraiser.effects(use.pay, card)
            return appraiser.use(use, card) + w.MARTIAL_GAIN * use.is_martial
        if step.verb is not Verb.PLAY:
            return w.EXCHANGE_GAIN
        printed = table.deck[card]
        if isinstance(printed, Story):
            return w.STORY_GAIN
        gain = appraiser.effects(printed.pay, card)
        gain -= evaluator.held(card) if card in state.hand else 0
        if isinstance(printed, Song):
            return gain + appraiser.effects(printed.do, card) + w.MARTIAL_GAIN * printed.is_martial
        if isinstance(printed, Hero) and len(state.heroes) >= table.hero_limit:
            gain -= min(evaluator.keeping(table, ally) for ally in state.heroes[1:])
        bearer = "" if isinstance(printed, Place) else step.target
        return gain + evaluator.purchase(table, card, bearer) - w.SOURCE * table.price(card)

    def _answers(self, table: Tableau, choice: Choice) -> list[Action]:
        ranked = sorted(choice.options, key=lambda option: -self._liking(table, choice, option))
        return [Action(Verb.CHOOSE, option) for option in ranked]

    def _liking(self, table: Tableau, choice: Choice, option: str) -> float:
        evaluator, card = self._evaluator, choice.card or ""
        match choice.question:
            case Question.OPTION:
                picked = prompts.option_of(table, option)
                return Appraiser(table, evaluator.odds).use(picked, card) if picked else 0.0
            case Question.BEARER:
                return evaluator.purchase(table, card, option)
            case Question.FELL:
                return table.enemy(option).attack + w.BOSS_FIRST * (option in table.state.at)
            case Question.SPOT:
                return option in _spots(table)
            case Question.DESTINATION:
                return 0.0
            case Question.FOLLOW | Question.CLAIM:
                return option not in (LEAVE, NONE)
        if option in table.state.action and isinstance(table.deck[option], Enemy):
            return table.enemy(option).attack
        in_play = option in table.state.arrived
        worth = evaluator.keeping(table, option) if in_play else evaluator.held(option)
        if isinstance(table.deck[option], Story):
            worth = w.STORY_CARD
        effect = prompts.asking(table) if choice.question is Question.TARGET else None
        return worth if isinstance(effect, fx.Targeted) and _is_gain(effect, in_play) else -worth


def _is_gain(effect: fx.Targeted, in_play: bool) -> bool:
    """Whether its target should be the best card, rather than the worst."""
    match effect:
        case fx.Take():
            return not in_play
        case fx.Play() | fx.Ready() | fx.Mend() | fx.Attach() | fx.Stack():
            return True
        case fx.Cycle() | fx.Shuffle() | fx.Banish() | fx.Flip() | fx.Counters():
            return False
        case fx.Summon() | fx.Send() | fx.Drift():
            return False
    assert_never(effect)


def _spots(table: Tableau) -> tuple[str, ...]:
    """A new place goes on either side of the party, or out of its way."""
    state = table.state
    slot = circle.slot_of(state.circle, state.here)
    across = (slot + len(state.circle) // 2) % len(state.circle)
    return state.circle[slot][0], state.circle[slot - 1][0], state.circle[across][0]
