"""Whole sentences without the rulebook's terms, for deeds, prompts and captions."""

from game.spellsaga.cards import effects as fx
from game.spellsaga.cards.faces import Moment
from game.spellsaga.cards.terms import Pile, Rule
from game.spellsaga.rules.events import WasCut
from game.spellsaga.text.wording import Wording

_TERMS = {
    "initiative": "toward striking first",
    "you Acknowledge": "you meet",
}


def luck(cut: WasCut) -> str:
    if not cut.least:
        return f"Drew {cut.value}"
    return f"Drew {cut.value}, needed {cut.least}: {'success' if cut.won else 'a miss'}"


class Plain(Wording):
    doings = Wording.doings | {Moment.TRANSFORM: ("help", "folk")}

    def rule(self, rule: Rule) -> str:
        words = super().rule(rule)
        for term, plainly in _TERMS.items():
            words = words.replace(term, plainly)
        return words

    def targeted(self, effect: fx.Targeted) -> tuple[str, str]:
        if isinstance(effect, fx.Cycle):
            verb = "drive off" if effect.cards.pile in (Pile.ACTION, Pile.ROAMING) else "give up"
            return f"{verb} {self.cards(effect.cards)}", f"to {verb}"
        return super().targeted(effect)
