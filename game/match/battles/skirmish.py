"""A battle that is won unhurt as it stands, with nothing worth doing first."""

from collections import Counter
from collections.abc import Hashable, Sequence

from game.match.battles.jobs import Work
from game.match.battles.trials import Trial, extremes
from game.spellsaga.cards import effects as fx
from game.spellsaga.cards.deck import subject
from game.spellsaga.cards.faces import Card, Item, Song, faces
from game.spellsaga.cards.terms import Pile, Right, Stat
from game.spellsaga.rules import battle, felling
from game.spellsaga.rules.actions import FIGHT, Action, Verb
from game.spellsaga.rules.legality import legal_actions
from game.spellsaga.rules.secrecy import View
from game.spellsaga.rules.state import Phase

_DEEPEST = 3  # steps that each open the next: a deed, its story card, what that lets one buy
_OF_THE_EXCHANGE = (
    *(Stat.ATTACK, Stat.BLOCK, Stat.INITIATIVE, Stat.ENEMY_ATTACK, Stat.ENEMY_ARMOR),
    *(Stat.ITEM_USES, Right.STRIKE_FIRST, Right.DEFEND),
)


def is_won_unhurt(view: View) -> bool:
    """Whether a fight now would fell every enemy, at no harm."""
    if FIGHT not in legal_actions(view):
        return False
    odds = battle.forecast(view)
    ends = felling.outcomes(odds.foes, odds.damage)
    return ends == {frozenset(view.foes)} and not odds.harm(view.foes)


def is_skirmish(view: View) -> Work[bool]:
    """A boss is never one, nor is a fight whose prize hurts or starts another battle."""
    if view.state.stances:  # a move is there to be read
        return False
    if not is_won_unhurt(view) or any(len(faces(view.deck[foe])) > 1 for foe in view.foes):
        return False
    for start in (yield from extremes(view)):
        yield
        fought = list(start.after(FIGHT))
        if not all(_is_at_peace(start, each) for each in fought):
            return False
        if (yield from _is_worth_waiting(view, start, fought, (), _DEEPEST)):
            return False
    return True


def _is_at_peace(start: Trial, end: Trial) -> bool:
    return end.state.phase is Phase.CLOSE and len(end.state.armor) >= len(start.state.armor)


def _is_worth_waiting(
    view: View, now: Trial, fought: list[Trial], weighed: Sequence[Action], depth: int
) -> Work[bool]:
    """Whether some step, taken before the fight, gives anything that fighting first would not."""
    steps = now.free_steps()
    fresh = [step for step in steps if step not in weighed]
    afterwards = [(each, legal_actions(each)) for each in fought] if fresh else []
    for step in fresh:
        if not depth:
            return True
        yield
        effects = _text(now, step)
        if not fx.is_martial(effects):
            later = [end for each, legal in afterwards if step in legal for end in each.after(step)]
        elif _only_fights(now, step):
            later = fought
        else:
            return True
        had = [_holdings(view, each) for each in later]
        for first in now.after(step):
            yield
            if not first.can_fight:
                return True
            for end in first.after(FIGHT):
                has = _holdings(view, end)
                if not any(has <= each for each in had):
                    return True
            if (yield from _is_worth_waiting(view, first, later, [*weighed, *steps], depth - 1)):
                return True
    return False


def _text(table: Trial, step: Action) -> tuple[fx.Effect, ...]:
    if step.verb is Verb.USE:
        return table.face(step.subject).use[int(step.target) - 1].do
    card = table.deck[step.subject] if step.verb is Verb.PLAY else None
    return card.do if isinstance(card, Song) else ()


def _only_fights(table: Trial, step: Action) -> bool:
    """Whether all that it can do is to help in this exchange, which needs no help."""
    card = table.face(step.subject)
    if step.verb is Verb.PLAY and (card.use or card.trigger or card.lasting):
        return False
    effects = fx.unfolded(_text(table, step))
    return all(_is_of_the_exchange(each) or _wears(card, each) for each in effects)


def _wears(card: Card, effect: fx.Effect) -> bool:
    """An item that uses itself up. Any gain in this shows when the holdings are compared."""
    is_its_own = isinstance(effect, fx.Counters | fx.Cycle) and effect.cards.pile is Pile.THIS
    return isinstance(effect, fx.Gauge) or (is_its_own and isinstance(card, Item))


def _is_of_the_exchange(effect: fx.Effect) -> bool:
    if isinstance(effect, fx.Enact):
        return effect.lasts is fx.Span.BATTLE and subject(effect.rule) in _OF_THE_EXCHANGE
    return isinstance(
        effect, fx.Attack | fx.Block | fx.Cut | fx.If | fx.Choose | fx.Hurt | fx.Spend
    )


def _holdings(view: View, table: Trial) -> Counter[Hashable]:
    """All that a player might be glad to have. An unseen card is as good as any other."""
    state = table.state
    found = Counter[Hashable](
        {"source": len(state.source), "armor": len(state.armor), "hand": len(state.hand)}
    )
    found["gauge"], found["peace"] = state.gauge, not table.foes
    found.update(("hand", card) for card in state.hand if card not in view.state.unknown)
    # Under a thin deck, a card that is paid from the hand comes round with the next turn.
    draws = sum(table.figure(stat, len(state.heroes)) for stat in (Stat.DRAWS, Stat.ACTIONS))
    found.update(("next", card) for card in state.deck[:draws] if card in view.state.hand)
    found.update(("in play", card) for card in state.arrived if card not in state.songs)
    found.update(("ready", card) for card in state.items if card not in state.flipped)
    found.update(("aside", card) for card in state.aside)
    found.update(("at", *each) for each in state.at.items())
    found.update(("mark", mark) for mark in state.marks)
    found.update(("rule", each.rule, each.until) for each in state.edicts)
    found.update({("counters", card): count for card, count in state.counters.items()})
    found.update({("deed", state.story[-1], way): n for way, n in enumerate(state.progress)})
    for ally in state.heroes[1:]:
        found["health", ally] = table.hero(ally).armor - state.wounds.get(ally, 0)
    return found
