"""Card text as part of a hint's sentence. It is the cards' own wording, so the two agree."""

from game.core.words import listed
from game.opponents.spellsaga.reasons.claims import Text
from game.spellsaga.cards import effects as fx
from game.spellsaga.cards.faces import Item, Moment, Trigger, Use, faces
from game.spellsaga.rules.secrecy import View
from game.spellsaga.text.wording import Wording

_NO_ORDERS = (fx.Enact, fx.If, fx.Prowl, fx.Stay, fx.Hurt, fx.Choose, fx.Cut)  # after "lets you"


def _inline(sentences: str) -> str:
    parts = sentences.removesuffix(".").split(". ")
    return "; ".join(part[:1].lower() + part[1:] for part in parts)


def _is_gain(effect: fx.Effect) -> bool:
    if isinstance(effect, fx.Gauge):
        return isinstance(effect.amount, int) and effect.amount > 0
    return isinstance(effect, fx.Draw) and effect.to is fx.Into.SOURCE


class Quoter:
    def __init__(self, view: View) -> None:
        self.view = view

    def name(self, card: str) -> str:
        return self.view.face(card).name

    def task(self, way: int) -> str:
        tale = self.view.tale
        return _inline(Wording(self.view.deck, tale).way(tale.deed[way]))

    def clause(self, card: str, effects: tuple[fx.Effect, ...], face: int | None = None) -> str:
        wording = self._wording(card, face)
        return listed([_inline(words) for each in effects if (words := wording.effects([each]))])

    def grant(self, card: str, effects: tuple[fx.Effect, ...], face: int | None = None) -> str:
        """With the card as its subject: `lets you heal 2 armor`."""
        words = self.clause(card, effects, face)
        is_order = not any(isinstance(each, _NO_ORDERS) for each in effects)
        if all(map(_is_gain, effects)):
            return f"gives you {words.replace('gain ', '')}"
        return f"lets you {words}" if is_order else f"grants “{words}”"

    def text(self, card: str, text: Text, face: int | None = None) -> str:
        """With the card as its subject."""
        wording = self._wording(card, face)
        if isinstance(text, Use):
            if text.pay or text.needs:
                is_order = text.pay or not isinstance(text.do[0], _NO_ORDERS)
                words = _inline(wording.option(text)).replace("; only if", ", if")
                return f"lets you {words}" if is_order else f"grants “{words}”"
            return self.grant(card, text.do, face) + " in battle" * text.is_martial
        if not isinstance(text, Trigger):
            return f"grants “{wording.rule(text)}”"
        if text.when is Moment.VISIT and not (text.needs or text.of):
            return f"{self.grant(card, text.do, face)} on each visit"
        alone = Item(id=card, name=wording.face.name, trigger=(text,))
        lead, words = Wording(self.view.deck, alone).lines()[0][:2]
        return f"grants “{_inline(lead)} {_inline(words)}”"

    def _wording(self, card: str, face: int | None) -> Wording:
        view = self.view
        return Wording(view.deck, view.face(card) if face is None else faces(view.deck[card])[face])
