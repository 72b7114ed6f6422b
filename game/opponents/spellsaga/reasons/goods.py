"""What a line wins or saves in armor, Source and cards, within the turn."""

from collections import Counter
from itertools import starmap

from game.opponents.spellsaga import arms
from game.opponents.spellsaga import weights as w
from game.opponents.spellsaga.reasons import claims
from game.opponents.spellsaga.reasons.claims import Claim, Clash, Stock, Text
from game.opponents.spellsaga.reasons.comparison import Comparison, mostly
from game.opponents.spellsaga.reasons.courses import Course, is_alike, surplus
from game.opponents.spellsaga.reasons.story import source_price
from game.opponents.spellsaga.worth import TypicalAppraiser, rule_worth
from game.spellsaga.cards import effects as fx
from game.spellsaga.cards.faces import Folk, Song, Use, faces
from game.spellsaga.cards.terms import THIS
from game.spellsaga.rules.actions import FREE_STEPS, Action, Verb
from game.spellsaga.rules.agenda import Question
from game.spellsaga.rules.secrecy import View
from game.spellsaga.rules.state import Phase, State
from game.spellsaga.text import prompts

_OFTEN = 0.7  # an average lead of so much is a lead of one in most worlds
_COUNTED = (fx.Heal, fx.Draw, fx.Gauge)


def goods(pair: Comparison) -> list[Claim]:
    """For any action but a move."""
    state, action = pair.view.state, pair.action
    is_fighting = state.choice.question is Question.FELL if state.choice else False
    if is_fighting or (state.phase is Phase.BATTLE and not state.choice):
        return _battle(pair)
    match action.verb:
        case Verb.SOURCE | Verb.BANK:
            return _sharing(pair)
        case Verb.PASS | Verb.SWAP:
            return [claims.Spreads()] if _is_better_armed(pair) else enabling(pair)
        case Verb.END | Verb.PROCEED:
            return _saving(pair) or [claims.Passes()]
        case Verb.CHOOSE:
            return _choosing(pair)
    _, effects = effects_of(pair.view, action)
    is_gain = any(isinstance(each, _COUNTED) for each in fx.unfolded(effects))
    return _doing(pair) + ([] if is_gain and not pair.other else _saving(pair))


def effects_of(view: View, action: Action) -> tuple[str, tuple[fx.Effect, ...]]:
    """The card whose text the action sets off, and that text."""
    card = action.subject
    if action.verb is Verb.USE:
        return card, view.face(card).use[int(action.target) - 1].do
    if action.verb is Verb.PLAY and isinstance(song := view.deck[card], Song):
        return card, song.do
    if (choice := view.state.choice) and (option := prompts.option_of(view, card)):
        return choice.card or "", option.do
    return card, ()


def _battle(pair: Comparison) -> list[Claim]:
    card, effects = effects_of(pair.view, pair.action)
    is_gamble = arms.hit_of(pair.view, effects, card, pair.evaluator.odds).chance < 1
    fought = list(filter(None, (course.clash for course in pair.ours)))
    others = Counter(each[0] for each in filter(None, (course.clash for course in pair.theirs)))
    if not fought:
        return _doing(pair)
    if is_gamble:
        clash, steps = max(fought, key=lambda each: (len(each[0].felled), -each[0].harm))
    else:
        clash, steps = Counter(fought).most_common(1)[0][0]
    other = next((each for each, _ in others.most_common() if _is_better(clash, each)), None)
    if other is None and pair.action.verb in FREE_STEPS and not fx.is_martial(effects):
        return _doing(pair)  # the exchange is not what it is for
    used = (step for step in steps[1:] if step.verb in FREE_STEPS and step.verb is not Verb.ANSWER)
    helpers = dict.fromkeys(step.subject for step in used)
    fights = claims.Fights(clash, tuple(each for each in helpers if each != card), other, is_gamble)
    if other and pair.action.verb in FREE_STEPS and not fx.is_martial(effects):
        return [*_doing(pair), fights]  # how a card that strikes no blow changes the exchange
    return [fights] if other else [fights, *_saving(pair)]


def _is_better(clash: Clash, other: Clash) -> bool:
    does_more = set(clash.felled) - set(other.felled) or set(clash.foiled) - set(other.foiled)
    return clash.harm < other.harm or bool(does_more)


def _sharing(pair: Comparison) -> list[Claim]:
    if pair.lead(lambda course: len(course.settled.source)) > 0 and pair.action.subject != "0":
        return [_funding(pair)]
    if pair.action.verb is Verb.SOURCE and not pair.view.source_room:
        return [claims.Draws(is_full=True)]
    kept = [card for card in pair.view.state.drawn if card in pair.view.deck.by_id]
    kept = [card for card in kept if card in pair.ours[0].settled.hand]
    kept = [card for card in kept if card not in pair.theirs[0].settled.hand]
    if kept:
        return [_bringing(pair, max(kept, key=pair.evaluator.held))]
    is_drawing = pair.lead(lambda course: len(course.settled.hand)) > 0
    refills = pair.lead(lambda course: len(course.end.source)) > _OFTEN - 1
    if not refills and (enables := enabling(pair)):
        return enables
    return [claims.Draws(is_full=False, refills=refills)] if is_drawing else []


def _funding(pair: Comparison) -> claims.Funds:
    """What the Source that the alternative lacks would go to."""
    view = pair.view
    short = min(len(course.end.source) for course in pair.theirs)
    wares = [card for card in view.state.hand if view.price(card) and view.acknowledges(card)]

    def bought(courses: list[Course], card: str) -> bool:
        return mostly(courses, lambda course: card in course.end.arrived)

    wares = [card for card in wares if not bought(pair.theirs, card)]
    if card := next((each for each in wares if bought(pair.ours, each)), None):
        return claims.Funds(view.price(card), card=card)
    for index, way in enumerate(() if view.state.deed_done else view.tale.deed):
        if short < source_price(way) <= view.source_limit:
            return claims.Funds(source_price(way), way=index)
    wares = [card for card in wares if short < view.price(card) <= view.source_limit]
    best = max(wares, key=pair.evaluator.held, default=None)
    is_wanted = best and pair.evaluator.held(best) > w.CARD
    return claims.Funds(view.price(best), card=best) if best and is_wanted else claims.Funds()


def _saving(pair: Comparison) -> list[Claim]:
    """What is kept in every world; failing that, Source that usually is."""
    ends = [(ours.end, theirs.end) for ours, theirs in pair.pairs]
    kept = Stock(*map(min, zip(*starmap(surplus, ends), strict=True)))
    cards = [
        card
        for card in _owned(pair.view.state)
        if all(card in _owned(ours) and card not in _owned(theirs) for ours, theirs in ends)
    ]
    if len(cards) == 1 >= kept.cards:
        kept = kept._replace(cards=0)
    else:
        cards = [card for card in cards if card not in pair.view.state.hand]
    if not (any(kept) or cards):
        source = pair.lead(lambda course: len(course.end.source))
        return [claims.Saves(Stock(source=round(source)), (), False)] if source > _OFTEN else []
    funds = _funding(pair) if kept.source else claims.Funds()
    return [claims.Saves(kept, tuple(cards)), *([funds] if funds.price else [])]


def _owned(state: State) -> list[str]:
    return state.hand + state.items + state.heroes + state.attached + state.places


def _doing(pair: Comparison) -> list[Claim]:
    view, action = pair.view, pair.action
    card, effects = effects_of(view, action)
    if fx.Transform() in effects:
        return [_bringing(pair, card, face=1)]
    match effects, pair.ours[0].actions[1:2]:
        case (fx.Choose(options),), (Action(Verb.CHOOSE, pick),) if pick.isdigit():
            effects = options[int(pick) - 1].do
        case (fx.Attach(cards),), _ if cards == THIS:
            return [_bringing(pair, card)]
    if not effects:
        return [_bringing(pair, card)] if action.verb in (Verb.PLAY, Verb.KEEP) else []
    gains = {surplus(course.settled, view.state) for course in pair.ours}
    is_plain = (
        all(isinstance(each, _COUNTED) for each in effects) and action.verb is not Verb.CHOOSE
    )
    if is_plain and len(gains) == 1 and not any(isinstance(each, fx.Draw) for each in effects):
        gain = gains.pop()._replace(cards=0)
        if any(gain):
            return [claims.Yields(gain)]
    return [claims.Does(card, effects)]


def _choosing(pair: Comparison) -> list[Claim]:
    view, card, after = pair.view, pair.action.subject, pair.ours[0].settled
    if prompts.option_of(view, card):
        return _doing(pair) + _saving(pair)
    if card in _owned(view.state) and card not in _owned(after):
        other = pair.other.subject if pair.other else ""
        is_kept = other in _owned(after) and other not in _owned(pair.theirs[0].settled)
        face = view.state.turned.get(other, 0)
        return [claims.Parts(card, _bringing(pair, other, face) if is_kept else None)]
    is_gained = card in _owned(after) and card not in _owned(view.state)
    if is_gained or (card in after.arrived and card not in view.state.arrived):
        return [_bringing(pair, card)]
    return (
        [claims.Spreads()]
        if card in view.state.heroes and _is_better_armed(pair)
        else _saving(pair)
    )


def _is_better_armed(pair: Comparison) -> bool:
    ours, theirs = (arms.strength_of(each, pair.evaluator.odds).steady for each in pair.spots)
    return ours > theirs + w.WORTH_DOING


def enabling(pair: Comparison) -> list[Claim]:
    """A later step, with a card that the player already has, which the alternative seldom takes."""
    state = pair.view.state
    for step in pair.ours[0].actions[1:]:

        def takes(course: Course, step: Action = step) -> bool:
            return any(is_alike(step, each) for each in course.actions)

        is_owned = step.subject in _owned(state) and step.target not in state.unknown
        is_plain = (
            step.verb is Verb.PLAY
            or not pair.ours[0].end.turned.get(step.subject)
            or step.subject in state.turned
        )
        if (
            step.verb in (Verb.PLAY, Verb.USE)
            and is_owned
            and is_plain
            and pair.lead(takes) > _OFTEN
        ):
            return [claims.Enables(step)]
    return []


def _bringing(pair: Comparison, card: str, face: int = 0) -> claims.Brings:
    view, odds = pair.view, pair.evaluator.odds
    shown, typical = faces(view.deck[card])[face], TypicalAppraiser(view, odds)
    texts: list[tuple[float, Text]] = [(rule_worth(rule), rule) for rule in shown.lasting]
    texts += [(typical.trigger(each, card), each) for each in shown.trigger]
    for use in shown.use:
        weapon = arms.weapon(view, [use], card, odds)[0]
        is_gift = isinstance(shown, Folk) and fx.Transform() in use.do
        texts.append((w.TRANSFORM if is_gift else weapon or typical.use(use, card), use))
    if isinstance(shown, Song) and shown.do and not texts:
        texts = [(0.0, Use(shown.name, shown.do))]
    text = max(texts, key=lambda each: each[0])[1] if texts else None
    return claims.Brings(card, face, text, card in pair.ours[0].settled.hand)
