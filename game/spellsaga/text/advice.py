"""An action that is advised, in words."""

from game.spellsaga.cards.faces import Item, Place
from game.spellsaga.rules import moves
from game.spellsaga.rules.actions import Action, Verb
from game.spellsaga.rules.secrecy import View
from game.spellsaga.text import prompts
from game.spellsaga.text.gist import Gist
from game.spellsaga.text.phrases import counted


def sharing(view: View, to_source: int) -> str:
    rest = len(view.state.drawn) - to_source
    if not (rest and to_source):
        return f"put {counted(rest or to_source, 'card')} into {'your hand' if rest else 'Source'}"
    first = counted(to_source, "card") if to_source > 1 else "card"
    return f"put the first {first} into Source and {rest} into your hand"


def advice(view: View, action: Action) -> str:
    """The action as a clause."""
    card, target = action.subject, action.target

    def name(each: str) -> str:
        return view.face(each).name

    match action.verb:
        case Verb.MOVE:
            return f"visit {name(card)}"
        case Verb.HOLD:
            return f"make {name(card)} wait"
        case Verb.SOURCE:
            return sharing(view, int(card))
        case Verb.BANK:
            return f"put {name(card)} into Source"
        case Verb.KEEP:
            return f"put {name(card)} into your hand"
        case Verb.PLAY if isinstance(view.deck[card], Item):
            return f"buy {name(card)} for {name(target)}"
        case Verb.PLAY if isinstance(view.deck[card], Place) and target:
            return f"lay {name(card)} beside {name(target)}"
        case Verb.PLAY:
            return f"play {name(card)}"
        case Verb.USE:
            return f"use {name(card)}: {view.face(card).use[int(target) - 1].name}"
        case Verb.PASS:
            return f"pass {name(card)} to {name(target)}"
        case Verb.SWAP:
            return f"swap {name(card)} for {name(target)}"
        case Verb.DEED:
            return f"do the deed: {view.tale.deed[int(card) - 1].name}"
        case Verb.ANSWER if move := moves.present(view, card):
            return (
                f"{Gist(view.deck, view.face(card)).moves.costs(move.price)} to answer {move.name}"
            )
        case Verb.CHOOSE:
            return f"choose {prompts.label(view, card).partition(':')[0]}"
        case Verb.END:
            return "end the turn"
    return action.verb.value
