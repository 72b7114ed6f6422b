"""What a line does for the deed and the story."""

from collections.abc import Callable, Iterable, Iterator
from statistics import fmean

from game.opponents.spellsaga import weights as w
from game.opponents.spellsaga.arms import strength_of
from game.opponents.spellsaga.deed_distance import DeedDistance
from game.opponents.spellsaga.reasons.claims import Advances, Claim, Nears, Need, Serves, Tells
from game.opponents.spellsaga.reasons.comparison import Comparison, mostly
from game.opponents.spellsaga.reasons.courses import Course, Happening, surplus
from game.spellsaga.cards import effects as fx
from game.spellsaga.cards import wants
from game.spellsaga.cards.faces import Folk, Moment, Story, Way
from game.spellsaga.cards.terms import At, Cards, Condition, Either, Have, Near, Pile, Tally
from game.spellsaga.rules import circle
from game.spellsaga.rules.actions import Verb
from game.spellsaga.rules.events import DeedAdvanced
from game.spellsaga.rules.secrecy import View
from game.spellsaga.rules.tableau import Tableau

_CLEARLY = 0.6  # more of something, on average
_TALLIES = {
    Tally.SOURCE: Need.SOURCE,
    Tally.ARMOR: Need.ARMOR,
    Tally.GAUGE: Need.GAUGE,
    Tally.CAMPS: Need.CAMPS,
    Tally.PARTY: Need.PARTY,
    Tally.DEPTH: Need.DEPTH,
}


def telling(pair: Comparison) -> Tells | None:
    view, action, after = pair.view, pair.action, pair.ours[0].settled
    if action.verb is not Verb.PLAY or not isinstance(view.deck[action.subject], Story):
        return None
    sight = Tableau(view.deck, after).sight
    healed = min(surplus(course.settled, view.state).armor for course in pair.ours)
    return Tells(action.subject, sight if sight > view.sight else None, healed)


def deed(pair: Comparison) -> Claim | None:
    view = pair.view
    if view.state.deed_done or not view.tale.deed:
        return None
    if advances := advancing(pair):
        return advances
    index = _shortened(pair)
    if index is None:
        return None
    if nears := _nearing(pair, index):
        return nears
    leads = {need: pair.lead(measure) for need, measure in _needs(pair, view.tale.deed[index])}
    need = max(leads, key=leads.__getitem__, default=None)
    if need and leads[need] >= _CLEARLY:
        return Serves(index, need)

    def story(course: Course) -> float:
        return pair.evaluator.prospects(course.end)[0]

    is_steady = all(story(ours) > story(theirs) + _CLEARLY for ours, theirs in pair.pairs)
    return Serves(index, None) if is_steady else None


def _needs(pair: Comparison, way: Way) -> Iterator[tuple[Need, Callable[[Course], float]]]:
    """What it asks for, and how much of that a course ends with."""
    deck, story = pair.view.deck, pair.view.tale.id

    def having(what: Tally | Cards, enough: int) -> Callable[[Course], float]:
        return lambda course: min(enough, Tableau(deck, course.end).tally(what, story))

    def attack(course: Course) -> float:
        return strength_of(Tableau(deck, course.end), pair.evaluator.odds).peak

    for term in (*way.needs, *way.pay):
        match term:
            case Have(Tally() as what) if what in _TALLIES and term.floor:
                yield _TALLIES[what], having(what, term.floor)
            case Have(Cards(Pile.HAND) as cards) if term.floor:
                yield Need.CARDS, having(cards, term.floor)
            case fx.Cycle(Cards(Pile.HAND, count=int(count)) as cards):
                yield Need.CARDS, having(cards, count)
            case fx.Spend(int(count)):
                yield Need.SOURCE, having(Tally.SOURCE, count)
            case fx.Hurt(int(count)):
                yield Need.ARMOR, having(Tally.ARMOR, count + w.ARMOR_KEPT)
            case fx.Gauge(int(count)):
                yield Need.GAUGE, having(Tally.GAUGE, -count)
    if way.when is Moment.DEFEAT and way.of and way.of.card:
        yield Need.ATTACK, attack
        yield Need.ARMOR, having(Tally.ARMOR, pair.view.armor_limit)


def digging(pair: Comparison) -> Serves | None:
    """The action lays a room that the deed names, or one before it."""
    view = pair.view
    room = view.deck.next_rooms.get(view.state.here)
    if view.state.deed_done or room in view.roads or room not in pair.spots[0].roads:
        return None
    for index, way in enumerate(view.tale.deed):
        if any(goal == view.state.here and beyond for goal, beyond in _goals(view, way)):
            return Serves(index, Need.ROOMS)
    return None


def advancing(pair: Comparison) -> Advances | None:
    def counts(course: Course) -> list[tuple[DeedAdvanced, Happening]]:
        return [
            (each.event, each)
            for each in course.happenings
            if isinstance(each.event, DeedAdvanced) and each.event.story == pair.view.tale.id
        ]

    def progress(course: Course) -> int:
        return sum(1 + event.done for event, _ in counts(course))

    is_paid = pair.action.verb is Verb.DEED  # then it counts, whatever the alternative does
    if not mostly(pair.ours, counts) or not (is_paid or pair.lead(progress) >= 0.5):
        return None
    event, when = min((counts(c)[-1] for c in pair.ours if counts(c)), key=lambda e: e[0].done)
    return Advances(event.way, event.done, when.step == 0, when.is_sure)


def source_price(way: Way) -> int:
    """The Source that it asks the player to pay or to have."""
    paid = [c.amount for c in way.pay if isinstance(c, fx.Spend) and isinstance(c.amount, int)]
    held = [n.floor for n in way.needs if isinstance(n, Have) and n.what is Tally.SOURCE]
    return max(paid + held, default=0)


def _shortened(pair: Comparison) -> int | None:
    """The nearest of the ways that the advised line brings nearer than the other does."""

    def lengths(courses: list[Course]) -> list[float]:
        ends = (each.end for each in courses if each.end.story == pair.view.state.story)
        tables = [Tableau(pair.view.deck, end) for end in ends if not end.deed_done]
        found = [DeedDistance(t, strength_of(t, pair.evaluator.odds)).ways() for t in tables]
        return [fmean(way) for way in zip(*found, strict=True)]

    both = list(zip(lengths(pair.ours), lengths(pair.theirs), strict=False))
    most = max((theirs - ours for ours, theirs in both), default=0.0)
    gains = [(ours, n) for n, (ours, theirs) in enumerate(both) if theirs - ours > most / 3 > 0]
    return min(gains)[1] if gains else None


def _nearing(pair: Comparison, index: int) -> Nears | None:
    found = []
    for goal, beyond in _goals(pair.view, pair.view.tale.deed[index]):
        ours, theirs = (_nearest(table, goal) for table in pair.spots)
        if ours and theirs and ours[0] < theirs[0]:
            found.append(Nears(index, goal, ours[0], theirs[0], beyond, ours[1]))
    return min(found, key=lambda each: each.steps, default=None)


def _nearest(table: Tableau, goal: str) -> tuple[int, str | None] | None:
    """The fewest steps to it, and whose they are, if not the party's."""
    state, place = table.state, table.place_of(goal)
    if place is None or place not in table.roads:
        return None
    steps = circle.distances(table.deck, state.circle, place)
    hero = min(state.heroes, key=lambda each: (steps[state.at[each]], state.at[each] != state.here))
    return steps[state.at[hero]], None if state.at[hero] == state.here else hero


def _goals(view: View, way: Way) -> Iterator[tuple[str, str | None]]:
    """The cards to walk to. A room that is not laid yet follows the last one on the way to it."""
    sought = list(_places(way.needs))
    if way.of and way.when in (Moment.VISIT, Moment.DEFEAT):
        sought.append(way.of)
    if way.when is Moment.TRANSFORM:
        folk = (view.deck[card] for card in view.state.attached)
        yield from ((each.id, None) for each in folk if isinstance(each, Folk) and each.item)
    for cards in sought:
        for card in wants.fitting(view.deck, cards) if cards.card or cards.tag else ():
            if view.place_of(card.id):
                yield card.id, None
            elif group := circle.group_of(view.deck, card.id):
                laid = [each for each in view.roads if circle.group_of(view.deck, each) == group]
                yield from ((room, card.id) for room in laid[-1:])


def _places(needs: Iterable[Condition]) -> Iterator[Cards]:
    for need in needs:
        if isinstance(need, At | Near):
            yield need.place
        elif isinstance(need, Either):
            yield from _places(need.conditions)
