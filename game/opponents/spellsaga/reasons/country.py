"""What a move gains and avoids on the map."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.opponents.spellsaga import weights as w
from game.opponents.spellsaga.arms import strength_of
from game.opponents.spellsaga.reasons.claims import (
    Claim,
    Evades,
    Gives,
    Offers,
    Stands,
    Surfaces,
    Text,
    Toll,
)
from game.opponents.spellsaga.reasons.comparison import Comparison, mostly
from game.opponents.spellsaga.reasons.courses import Course
from game.opponents.spellsaga.worth import Appraiser, TypicalAppraiser, rule_worth
from game.spellsaga.cards.effects import Effect
from game.spellsaga.cards.faces import Moment
from game.spellsaga.cards.terms import Tally
from game.spellsaga.rules.actions import Action, Verb
from game.spellsaga.rules.events import BattleBegan
from game.spellsaga.rules.tableau import Tableau

_NOTABLE = 0.2  # points
_EACH_TURN = (Moment.TURN_END, Moment.BATTLE)


def _greetings(pair: Comparison, place: str) -> Iterator[tuple[float, str, tuple[Effect, ...]]]:
    """What each card there does to a visitor, after its worth as things stand."""
    table = Tableau(pair.view.deck, replace(pair.spots[0].state, here=place))
    appraiser = Appraiser(table, pair.evaluator.odds)
    for card in (place, *table.attached_to(place)):
        for trigger in table.face(card).trigger:
            if trigger.when is Moment.VISIT and table.holds(trigger.needs, card):
                yield appraiser.trigger(trigger, card), card, trigger.do


def visiting(pair: Comparison) -> list[Claim]:
    """What the place gives, and what the other would take."""
    view, (ours, theirs) = pair.view, (table.state.here for table in pair.spots)
    if ours == theirs:
        return []
    found: list[tuple[float, Claim]] = []
    if (hunter := evading(pair)) and hunter.is_met:
        found.append((w.BOSS, hunter))
    if stands := standing(pair):
        a, b = (strength_of(table, pair.evaluator.odds) for table in pair.spots)
        gain = a.steady - b.steady + w.BLOCK * (a.block - b.block) + w.FIRST * (a.first - b.first)
        found.append((gain, stands))
    found += [(worth, Gives(card, do)) for worth, card, do in _greetings(pair, ours)]
    found += [(-worth, Toll(card, do)) for worth, card, do in _greetings(pair, theirs)]
    appraiser = Appraiser(pair.spots[0], pair.evaluator.odds)
    for card in (ours, *view.attached_to(ours)):
        for number, use in enumerate(view.face(card).use, 1):
            step = Action(Verb.USE, card, str(number))
            share = sum(step in course.actions for course in pair.ours) / len(pair.ours)
            worth = appraiser.use(use, card)
            if worth > 0 or share > 0.5:  # a heal that only luck calls for is no reason
                found.append((share * max(w.SOURCE, worth), Offers(card, use)))
    found.sort(key=lambda each: -each[0])
    return [claim for worth, claim in found if worth > max(_NOTABLE, found[0][0] / 2)]


def evading(pair: Comparison) -> Evades | None:
    view, found = pair.view, []
    for hunter in view.state.roaming:

        def meets(course: Course, hunter: str = hunter) -> bool:
            events = (each.event for each in course.happenings)
            return any(isinstance(e, BattleBegan) and hunter in e.enemies for e in events)

        if (steps := pair.steps(hunter)) and not mostly(pair.ours, meets):
            is_met = all(map(meets, pair.theirs))
            if is_met or (steps[0] > steps[1] and view.face(hunter).trigger):
                found.append(Evades(hunter, *steps, is_met))
    return min(found, key=lambda each: (not each.is_met, each.other_steps), default=None)


def prospect(pair: Comparison) -> Claim | None:
    """The best visit that lies nearer after this move than after the other."""
    view = pair.view
    found: list[tuple[float, Claim]] = []
    appraiser = Appraiser(view, pair.evaluator.odds)
    for place in view.roads:
        steps, other_steps = pair.steps(place) or (0, 0)
        if 0 < steps < (other_steps or 2):  # to visit a place again, one must leave and come back
            share = w.NEARBY**steps
            gifts = _greetings(pair, place)
            found += [(share * worth, Gives(card, do, steps)) for worth, card, do in gifts]
            for card in (place, *view.attached_to(place)):
                uses = (use for use in view.face(card).use if view.holds(use.needs, card))
                found += [(share * appraiser.use(u, card), Offers(card, u, steps)) for u in uses]
    worth, claim = max(found, key=lambda each: each[0], default=(0.0, None))
    return claim if worth > _NOTABLE else None


def standing(pair: Comparison) -> Claim | None:
    """What comes of where the heroes stand: text that then holds, or less depth."""
    view, (ours, theirs) = pair.view, pair.spots
    appraiser, found = TypicalAppraiser(view, pair.evaluator.odds), []
    for card in filter(view.is_active, sorted(view.state.arrived)):
        face = view.face(card)
        texts: list[tuple[float, Text]] = [(rule_worth(rule), rule) for rule in face.lasting]
        texts += [(appraiser.trigger(t, card), t) for t in face.trigger if t.when in _EACH_TURN]
        for worth, text in texts:
            if worth > 0 and ours.holds(text.needs, card) and not theirs.holds(text.needs, card):
                found.append((worth, Stands(card, text)))
    if found:
        return max(found, key=lambda each: each[0])[1]
    depths = [table.tally(Tally.DEPTH, view.tale.id) for table in pair.spots]
    tolls = (t for t in view.deck.hero.trigger if t.when is Moment.TURN_END)
    is_dear = any(
        Appraiser(theirs, pair.evaluator.odds).trigger(t, view.deck.hero.id) < 0 for t in tolls
    )
    return Surfaces(*depths) if is_dear and depths[0] < depths[1] else None
