"""What each effect does. A compulsory one does as much as it can."""

from typing import assert_never

from msgspec.structs import replace

from game.spellsaga.cards import effects
from game.spellsaga.cards.effects import Course, Into, Span, Targeted, Untargeted
from game.spellsaga.cards.faces import Moment, Place
from game.spellsaga.cards.terms import Amount, Cards, Right
from game.spellsaga.rules import battle, circle, piles, targets
from game.spellsaga.rules.agenda import Dispose, Enter, Hand, Question, Resolve
from game.spellsaga.rules.events import (
    Counted,
    Drifted,
    Enacted,
    Flipped,
    Gauged,
    Mended,
    Moved,
    Peeked,
    Prepared,
    Walked,
    WasCut,
)
from game.spellsaga.rules.game import Game
from game.spellsaga.rules.state import Blow, Edict, Zone

_REMOVALS = (effects.Cycle, effects.Take, effects.Banish, effects.Stack, effects.Shuffle)
_ZONES = {into: Zone(into) for into in Into}
_TARGET = Question.TARGET


def resolve(game: Game, task: Resolve) -> None:
    if effects.is_targeted(effect := task.effect):
        _target(game, effect, task)
    else:
        _apply(game, effect, task.card, task.it)


def _apply(game: Game, effect: Untargeted, card: str, it: str | None) -> None:
    state = game.state

    def amount(of: Amount) -> int:
        return max(0, game.amount(of, card, it))

    match effect:
        case effects.Attack():
            state.strikes.append(blow := Blow(card, amount(effect.amount)))
            game.emit(Prepared(card, attack=blow.amount))
        case effects.If():
            holds = game.holds(effect.needs, card, it)
            game.resolve(effect.then if holds else effect.otherwise, card, it)
        case effects.Draw():
            count = amount(effect.amount)
            if effect.to is Into.SOURCE:
                count = min(count, game.source_room)
            piles.draw(game, count, _ZONES[effect.to])
        case effects.Spend():
            piles.spend(game, amount(effect.amount))
        case effects.Heal():
            if game.may(Right.HEAL):
                room = game.armor_limit - len(state.armor)
                piles.draw(game, min(amount(effect.amount), room), Zone.ARMOR)
        case effects.Block():
            state.guards.append(blow := Blow(card, amount(effect.amount)))
            game.emit(Prepared(card, block=blow.amount))
        case effects.Hurt():
            damage = amount(effect.amount)
            for hero in state.heroes[: None if effect.band else 1]:
                piles.harm(game, hero, damage)
            piles.bury(game)
        case effects.Peek():
            _peek(game, amount(effect.amount))
        case effects.Gauge():
            _fill(game, game.amount(effect.amount, card, it))
        case effects.Cut():
            won = _cut(game, card, effect.least)
            game.resolve(effect.then if won else effect.otherwise, card, it)
        case effects.Choose():
            _choose(game, effect, card, it)
        case effects.Prowl():
            _prowl(game, card, amount(effect.amount), effect.course)
        case effects.Travel():
            _travel(game, effect.to, card, it)
        case effects.Chapter():
            _open_chapter(game, effect.number)
        case effects.Enact():
            turns = 0 if isinstance(effect.lasts, Span) else effect.lasts
            until = None if effect.lasts is Span.BATTLE else state.turn + turns
            state.edicts.append(Edict(card, effect.rule, game.next_serial(), until))
            game.emit(Enacted(card))
        case effects.Mark():
            if effect.mark not in state.marks:
                state.marks.append(effect.mark)
        case effects.Transform():
            game.then(Hand(card))
        case effects.Stay():
            # At another's defeat, only an enemy that was left standing can stay.
            can_stay = it is None or Dispose(card, felled=False) in state.agenda
            if can_stay and card in state.action and card not in state.staying:
                state.staying.append(card)
        case _:
            assert_never(effect)


def _peek(game: Game, count: int) -> None:
    top = game.state.deck[:count]
    if news := tuple(card for card in top if card in game.state.unknown):
        for card in news:
            del game.state.unknown[card]
        game.emit(Peeked(news))


def _fill(game: Game, by: int) -> None:
    state, before = game.state, game.state.gauge
    state.gauge = max(0, min(before + by, game.gauge_limit))
    if state.gauge != before:
        game.emit(Gauged(state.gauge - before))


def _cut(game: Game, by: str, least: int) -> bool:
    state = game.state
    card = game.chance().choice(state.deck) if state.deck else None
    state.cut = (game.deck[card].cost or 0) if card else 0
    if card:
        state.unknown.pop(card, None)
    game.emit(WasCut(by, card, state.cut, won := state.cut >= least, least))
    return won


def _choose(game: Game, effect: effects.Choose, card: str, it: str | None) -> None:
    open_options = [
        str(number)
        for number, option in enumerate(effect.options, 1)
        if game.holds(option.needs, card, it) and targets.can_pay(game, option.pay, card, it)
    ]
    if open_options:
        option = effect.options[int(game.ask(Question.OPTION, card, open_options)) - 1]
        game.resolve(option.pay + option.do, card, it)


def _prowl(game: Game, enemy: str, steps: int, course: Course) -> None:
    state = game.state
    if enemy not in state.roaming:
        return
    ring = circle.entrances(game.deck, state.circle)
    remoteness = circle.distances(game.deck, state.circle, state.here)
    for _ in range(min(steps, len(game.roads))):
        place = state.at[enemy]
        if course is Course.TOWARD:
            onward = min((place, *game.roads[place]), key=remoteness.__getitem__)
        elif place in ring:
            turn = 1 if course is Course.CLOCKWISE else -1
            onward = ring[(ring.index(place) + turn) % len(ring)]
        else:
            onward = game.roads[place][0]  # out of a room
        if onward == place:
            return
        state.at[enemy] = onward
        game.emit(Walked((enemy,), onward))


def _drift(game: Game, place: str, effect: effects.Drift) -> None:
    state = game.state
    steps = min(effect.steps, len(state.circle) - 2)  # one more would bring it full circle
    if effect.course is Course.TOWARD:
        steps = max(-steps, min(steps, circle.steps_to_beside(state.circle, place, state.here)))
    elif effect.course is Course.ANTICLOCKWISE:
        steps = -steps
    if steps:
        state.circle = circle.drifted(state.circle, place, steps)
        game.emit(Drifted(place))
        game.fire(Moment.DRIFT, place)


def _travel(game: Game, to: Cards, card: str, it: str | None) -> None:
    state = game.state
    places = [each for each in dict.fromkeys(game.whereabouts(to, card, it)) if each != state.here]
    party = tuple(hero for hero in state.heroes if state.at[hero] == state.here)
    if places and party:
        piles.leave_early(state, game.ask(Question.DESTINATION, card, places))
        state.at |= dict.fromkeys(party, state.here)
        game.emit(Walked(party, state.here))


def _open_chapter(game: Game, number: int) -> None:
    aside = map(game.deck.by_id.__getitem__, game.state.aside)
    marks = game.state.marks
    cards = [c.id for c in aside if c.chapter == number and not c.aside and c.is_due(marks)]
    for card in cards:
        game.emit(piles.shift(game, card, Zone.ASIDE, Zone.DECK))
    if cards:
        piles.shuffle(game)


def _target(game: Game, effect: Targeted, task: Resolve) -> None:
    this, it = task.card, task.it
    if not task.searched and targets.is_search(game, effect.cards):
        # Shuffling first and choosing by name comes to the same, and shows no order.
        piles.shuffle(game, searched=True)
        game.then(replace(task, searched=True))
        return
    options = targets.candidates(game, effect, this, it)
    count = len(options) if effect.cards.count == "all" else effect.cards.count
    spared = game.earned if type(effect) in _REMOVALS else ()
    chosen = game.pick(_TARGET, this, options, count, spared)
    ends = {card: _destination(game, effect, card, task) for card in chosen}
    for card, end in ends.items():
        if end is not None and targets.suits(game, effect, card):  # the last may have changed it
            _act_on(game, effect, card, end, task)
    if type(effect) is effects.Shuffle and chosen:
        piles.shuffle(game)


def _destination(game: Game, effect: Targeted, card: str, task: Resolve) -> str | None:
    """Empty if the effect needs none, and `None` if it can find none."""
    if type(effect) is effects.Attach:
        options = targets.hosts(game, card, effect.to, task.card, task.it)
    elif type(effect) is effects.Send:
        options = list(dict.fromkeys(game.whereabouts(effect.to, task.card, task.it)))
    else:
        return ""
    return game.ask(Question.DESTINATION, card, options) if options else None


def _act_on(game: Game, effect: Targeted, card: str, end: str, task: Resolve) -> None:
    state = game.state
    state.unknown.pop(card, None)  # found by a search
    match effect:
        case _ if _is_spared(game, effect, card, task):
            if card in state.action:
                battle.withdraw(game, card)
        case effects.Cycle():
            piles.cycle(game, card)
        case effects.Counters():
            _count(game, card, game.amount(effect.amount, task.card, task.it))
        case effects.Take():
            piles.remove(game, card, Zone.HAND)
        case effects.Banish():
            piles.remove(game, card, Zone.ASIDE)
        case effects.Stack() | effects.Shuffle():
            piles.remove(game, card, Zone.DECK, on_top=True)
        case effects.Play():
            game.then(Enter(card))
        case effects.Summon():
            summon(game, card)
        case effects.Send():
            send(game, card, end)
        case effects.Flip():
            state.flipped.append(card)
            game.emit(Flipped(card, face_down=True))
        case effects.Ready():
            state.flipped.remove(card)
            game.emit(Flipped(card, face_down=False))
        case effects.Mend():
            del state.wounds[card]
            game.emit(Mended(card))
        case effects.Drift():
            _drift(game, card, effect)
        case effects.Attach():
            if end in targets.hosts(game, card, effect.to, task.card, task.it):
                _attach(game, card, end)
        case _:
            assert_never(effect)


def _is_spared(game: Game, effect: Targeted, card: str, task: Resolve) -> bool:
    """Text cannot be rid of an unfelled enemy that the deed needs; it only ends their battle."""
    state = game.state
    return (
        (card in state.action or card in state.roaming)
        and isinstance(effect, _REMOVALS if card in state.at else (effects.Take, effects.Banish))
        and task.card != state.story[-1]
        and game.is_quarry(card)
        and Dispose(card, felled=True) not in state.agenda
    )


def send(game: Game, enemy: str, place: str) -> None:
    state = game.state
    state.at[enemy] = place
    if enemy in state.met:
        state.met.remove(enemy)
    _bring(game, enemy, Zone.ROAMING)


def summon(game: Game, enemy: str) -> None:
    _bring(game, enemy, Zone.ACTION)
    game.state.heeded.append(enemy)


def _bring(game: Game, card: str, zone: Zone) -> None:
    state = game.state
    if card not in state.arrived:
        state.arrived[card] = game.next_serial()
    game.emit(piles.shift(game, card, state.zone_of(card), zone))


def _count(game: Game, card: str, by: int) -> None:
    counters = game.state.counters
    before = counters.pop(card, 0)
    if after := max(0, before + by):
        counters[card] = after
    if after != before:
        game.emit(Counted(card, after - before))
    if after > before:
        game.fire_own(Moment.COUNTER, card)


def _attach(game: Game, card: str, host: str) -> None:
    state = game.state
    if isinstance(game.deck[card], Place):
        rest = circle.without(state.circle, [card])
        state.circle = circle.joined(game.deck, rest, card, circle.slot_of(rest, host))
        game.emit(Moved(card, Zone.PLACE, Zone.PLACE))
    else:
        state.host[card] = host
        if card in state.flipped:
            state.flipped.remove(card)
        _bring(game, card, Zone.ATTACHED)
