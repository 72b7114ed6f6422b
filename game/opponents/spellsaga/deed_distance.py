"""How many turns of work the newest story card's deed still looks like."""

import math
from collections.abc import Iterable

from game.opponents.spellsaga import weights as w
from game.opponents.spellsaga.arms import Strength
from game.opponents.spellsaga.readiness import Readiness
from game.spellsaga.cards import effects as fx
from game.spellsaga.cards import terms
from game.spellsaga.cards.faces import Card, Enemy, Folk, Moment, Place, Way, faces
from game.spellsaga.cards.terms import At, Cards, CardType, Condition, Have, Near, Pile, Stat, Tally
from game.spellsaga.rules import battle, circle
from game.spellsaga.rules.tableau import Tableau

_IN_PLAY: dict[Pile | None, Cards] = {
    Pile.MAP: Cards(type=CardType.PLACE),
    Pile.ITEMS: Cards(type=CardType.ITEM),
    Pile.ALLIES: Cards(type=CardType.HERO),
}


class DeedDistance:
    """A way's length is a walk, and a wait for what it needs; the two can overlap."""

    def __init__(self, table: Tableau, strength: Strength) -> None:
        self._table = table
        self._state = table.state
        self._strength = strength
        self._story = table.tale

    def ways(self) -> list[float]:
        ways = zip(self._story.deed, self._state.progress, strict=True)
        return [self._way(way, done) for way, done in ways]

    def turns(self) -> float:
        lengths = self.ways()
        if not lengths:
            return 0.0
        if self._state.turn >= w.STALLED:
            return lengths[self._state.turn // w.TURNS_A_WAY % len(lengths)]
        least = min(lengths)
        shares = sum(math.exp((least - each) / w.TEMPERATURE) for each in lengths) / len(lengths)
        return least - w.TEMPERATURE * math.log(shares)

    def _way(self, way: Way, done: int) -> float:
        left = way.times - done
        parts = [self._need(need, self._story.id) for need in way.needs]
        parts.append((0.0, self._saving(way.pay, self._story.id)))
        if way.when:
            parts.append(self._event(way, left))
        walk = max(walk for walk, _ in parts)
        return _overlapped(walk + self._detour(way, walk), sum(wait for _, wait in parts))

    def _detour(self, way: Way, walk: float) -> float:
        """The further steps to a place that fills the gauge, if the way would find it too low."""
        table, story = self._table, self._story.id
        price = sum(-table.amount(c.amount, story) for c in way.pay if isinstance(c, fx.Gauge))
        goals = [need.place for need in way.needs if isinstance(need, At)]
        places = table.whereabouts(goals[0], story) if price and goals else []
        if not places or places[0] not in table.roads:
            return 0.0
        steps = circle.distances(table.deck, self._state.circle, places[0])
        burnt = min(walk, circle.depth(table.deck, self._state.circle, places[0])) - 1
        if self._state.gauge >= price + max(0, burnt):
            return 0.0
        refills = [place for place in steps if _fills_gauge(table.deck[place])]
        return min((self._walk(refill) + steps[refill] - walk for refill in refills), default=0.0)

    def _event(self, way: Way, left: int) -> tuple[float, float]:
        table, state, story = self._table, self._state, self._story.id
        match way.when:
            case Moment.DEFEAT:
                standing = [card for card in state.at if isinstance(table.deck[card], Enemy)]
                quarry = [card for card in standing if way.of and table.fits(card, way.of, story)]
                if quarry and left == 1 and way.of and way.of.card:
                    return self._walk(state.at[quarry[0]]), self._arming(quarry[0])
                return 0.0, left * w.TO_FIND * (w.FOE_RARITY if way.of else w.ANY_FOE_RARITY)
            case Moment.PLAY:
                return 0.0, self._gathering(way.of, left)
            case Moment.TRANSFORM:
                soonest = sorted(map(self._transforming, state.attached + state.hand))[:left]
                waits = [min(wait, w.TO_FIND_ONE) for wait in soonest]
                return 0.0, sum(waits) + (left - len(waits)) * w.TO_FIND_ONE
            case Moment.VISIT if way.of:
                walk, wait = self._reach(way.of, story)
                return walk, wait + w.TO_VISIT * left
            case Moment.VISIT | Moment.TURN_END:  # every turn has one
                return 0.0, left
        return 0.0, left * w.TO_FIND

    def _need(self, need: Condition, card: str) -> tuple[float, float]:
        if isinstance(need, At | Near):
            walk, wait = self._reach(need.place, card)
            return abs(walk - isinstance(need, Near)), wait
        if isinstance(need, terms.Either):
            return min((self._need(each, card) for each in need.conditions), key=sum)
        if self._table.is_met(need, card):
            return 0.0, 0.0
        if not isinstance(need, Have):
            return 0.0, w.TO_FIND_ONE
        lacking = need.floor - self._table.tally(need.what, card)
        if need.what in (Tally.PARTY, Tally.CAMPS):
            return 0.0, self._mustering(need, lacking)
        if lacking <= 0:
            return 0.0, w.TO_FIND
        if need.what is Tally.DEPTH:
            return self._descent(need.floor)
        if need.what is Tally.SOURCE:
            return 0.0, self._source(need.floor)
        if need.what is Tally.HEROES:
            return 0.0, self._recruiting(lacking)
        if not isinstance(need.what, Cards):
            return 0.0, lacking * w.TO_HEAL
        if need.what.pile is Pile.HAND:
            return 0.0, lacking * _rarity(need.what)
        return 0.0, self._gathering(_IN_PLAY.get(need.what.pile, need.what), lacking)

    def _mustering(self, need: Have, lacking: int) -> float:
        """Until the heroes are gathered, or spread out."""
        state = self._state
        if lacking <= 0:
            return w.TO_PLAY
        wanted = need.floor + (need.what is Tally.CAMPS)
        turns = self._recruiting(max(0, wanted - len(state.heroes)))
        if need.what is Tally.CAMPS:
            return turns + w.TO_CAMP * lacking
        steps = circle.distances(self._table.deck, state.circle, state.here)
        return turns + sum(sorted(steps[state.at[hero]] for hero in state.heroes)[:wanted])

    def _recruiting(self, count: int) -> float:
        return w.HERO_RARITY * self._gathering(_IN_PLAY[Pile.ALLIES], count)

    def _descent(self, depth: int) -> tuple[float, float]:
        deck, story = self._table.deck, self._story.id
        groups = {circle.group_of(deck, place) for place in self._state.places} - {None}
        rooms = [c for c in deck.cards if isinstance(c, Place) and c.group in groups]
        trips = (self._reach(Cards(card=c.id), story) for c in rooms if c.room == depth + 1)
        return min(trips, key=sum, default=(w.UNKNOWN_WALK, w.TO_FIND_ONE))

    def _saving(self, costs: Iterable[fx.Cost], card: str) -> float:
        """A price counts even when it can be met, so that paying it is a step forward."""
        table, turns = self._table, 0.0
        for cost in costs:
            if isinstance(cost, fx.Spend):
                price = table.amount(cost.amount, card)
                turns += w.TO_SPEND * price + self._source(price)
            elif isinstance(cost, fx.Hurt):
                price = table.amount(cost.amount, card)
                lacking = max(0, price + w.ARMOR_KEPT - len(self._state.armor))
                turns += w.TO_HURT * price + w.TO_HEAL * lacking
            elif isinstance(cost, fx.Gauge):
                price = -table.amount(cost.amount, card)
                turns += w.TO_DRAIN * price + w.TO_PLAY * max(0, price - self._state.gauge)
            elif not isinstance(cost, fx.Counters) and cost.cards.count != "all":
                lacking = max(0, cost.cards.count - len(table.select(cost.cards, card)))
                each = w.TO_DISCARD if cost.cards.pile is Pile.HAND else w.TO_GIVE_UP
                turns += each * cost.cards.count + lacking * _rarity(cost.cards)
        return turns

    def _source(self, price: int) -> float:
        lacking = price - len(self._state.source)
        if lacking <= 0:
            return 0.0
        return w.TO_SAVE * lacking + w.TO_FIND * max(0, price - self._table.source_limit)

    def _gathering(self, cards: Cards | None, count: int) -> float:
        """Until so many more such cards have been played."""
        table, story = self._table, self._story.id
        held = [card for card in self._state.hand if table.fits(card, cards, story)]
        waits = sorted(map(self._playing, held))[:count]
        return sum(min(wait, w.TO_FIND) for wait in waits) + (count - len(waits)) * w.TO_FIND

    def _playing(self, card: str) -> float:
        printed = self._table.deck[card]
        if not self._table.acknowledges(card):
            return w.TO_FIND_ONE
        price = (printed.cost or 0) if printed.is_bought else 0
        turns = w.TO_PLAY + (w.TO_SPEND * price if price else w.TO_PLAY_FREE)
        return turns + w.PLAY_SAVING * self._source(price)

    def _transforming(self, card: str) -> float:
        """Until this card, if it is a folk, has become an item."""
        folk = self._table.deck[card]
        if not isinstance(folk, Folk) or not folk.item:
            return math.inf
        uses = [use for use in folk.use if fx.Transform() in fx.unfolded(use.do)]
        wait = min((self._saving(use.pay, card) for use in uses), default=w.TO_FIND)
        place = self._table.place_of(card)
        return 1 + _overlapped(self._walk(place) if place else w.FOLK_WALK, wait)

    def _reach(self, cards: Cards, card: str) -> tuple[float, float]:
        table, deck = self._table, self._table.deck
        if places := table.whereabouts(cards, card):
            return min(map(self._walk, places)), 0.0
        wanted = deck[cards.card] if cards.card else None
        if not isinstance(wanted, Place):
            return w.UNKNOWN_WALK, w.TO_FIND_ONE
        rooms = [wanted.id]
        if wanted.room:
            group = (c for c in deck.cards if isinstance(c, Place) and c.group == wanted.group)
            rooms = [each.id for each in group if (each.room or 0) <= wanted.room]
        missing = [room for room in rooms if room not in self._state.arrived]
        laid = [room for room in rooms if room in table.roads]
        if laid and all(room in self._state.aside for room in missing) and _digs(deck.hero):
            deepest = max(laid, key=lambda room: circle.room_of(deck, room) or 0)
            return self._walk(deepest) + len(missing), w.TO_DIG * len(missing)
        waits = (self._playing(r) if r in self._state.hand else w.TO_FIND_ONE for r in missing)
        return max((self._walk(room) + 1 for room in laid), default=len(rooms) + 1), sum(waits)

    def _walk(self, place: str) -> float:
        table = self._table
        if place not in table.roads:
            return w.TO_FIND_ONE
        steps = circle.distances(table.deck, self._state.circle, place)
        return min(steps[self._state.at[hero]] for hero in self._state.heroes)

    def _arming(self, card: str) -> float:
        """Until the party can fell each stage that is left of this enemy, and live."""
        table, strength = self._table, self._strength
        stages = faces(table.deck[card])[self._state.turned.get(card, 0) + 1 :]
        later, lacking = [stage for stage in stages if isinstance(stage, Enemy)], 0.0
        if card in table.deck.tacticians:
            bouts = list(map(Readiness(table, card, strength).bout, [table.enemy(card), *later]))
            foes, lacking = [bout[:2] for bout in bouts], sum(bout.lacking for bout in bouts)
        else:
            foes = [battle.foe(table, card)[1:3], *((each.attack, each.armor) for each in later)]
        weakness = max(0.0, max(armor for _, armor in foes) - strength.peak)
        harm = sum(max(0, attack - strength.block) for attack, _ in foes)
        slowness = (table.deck[card].cost or 0) - table.figure(Stat.INITIATIVE, 0)
        slowness = max(0, slowness - len(self._state.source))
        landed = harm * (w.IF_SLOWER if slowness else w.IF_FASTER)
        frailty = max(0.0, landed + 1 - len(self._state.armor))
        turns = w.TO_FELL * len(foes) + w.TO_GROW * weakness + lacking
        return turns + w.TO_OUTPACE * slowness + w.TO_ENDURE * frailty


def _overlapped(walk: float, wait: float) -> float:
    saved = min(w.OVERLAP_MOST * walk, w.OVERLAP * max(0.0, wait - w.OVERLAP_AFTER))
    return wait + w.TO_STEP * walk - saved


def _digs(hero: Card) -> bool:
    return any(fx.Play(Cards(Pile.BEYOND)) in use.do for use in hero.use)


def _fills_gauge(place: Card) -> bool:
    texts = [trigger.do for trigger in place.trigger] + [use.do for use in place.use]
    effects = (effect for text in texts for effect in text if isinstance(effect, fx.Gauge))
    return any(isinstance(effect.amount, int) and effect.amount > 0 for effect in effects)


def _rarity(cards: Cards) -> float:
    return w.TO_HOLD if cards.type or cards.tag or cards.card else w.TO_HOLD_ANY
