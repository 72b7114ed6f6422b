"""Why a visit to a place would give nothing just now."""

from game.spellsaga.cards import effects as fx
from game.spellsaga.cards.faces import Card, Trigger
from game.spellsaga.rules import targets
from game.spellsaga.rules.secrecy import View
from game.spellsaga.text.gist import Gist, gist


def in_vain(view: View, place: Card, trigger: Trigger) -> str:
    """What it gives at other times, and what stands in the way. Empty if it only keeps count."""
    gain = gist(trigger.do, place, view.deck)
    if not gain:
        return ""
    reasons = [_obstacle(view, each) for each in trigger.do if gist([each], place, view.deck)]
    if all(reasons):
        return f"{gain}, but {reasons[0] if len(reasons) == 1 else 'you lack nothing'}"
    if trigger.needs:
        return f"{gain}, only {Gist(view.deck, place).when(trigger.needs)}"
    return f"{gain}, but not now"


def _obstacle(view: View, effect: fx.Effect) -> str:
    state = view.state
    match effect:
        case fx.Heal() if len(state.armor) >= view.armor_limit:
            return "armor is full"
        case fx.Draw(to=fx.Into.SOURCE) if not view.source_room:
            return "Source is full"
        case fx.Gauge() if state.gauge >= view.gauge_limit:
            return "it is full"
        case fx.Mend():
            return "no ally is hurt"
        case fx.Ready():
            return "all are ready"
        case _ if isinstance(effect, fx.Targeted) and targets.is_search(view, effect.cards):
            return "the deck has none"
    return ""
