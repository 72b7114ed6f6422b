"""Lands, knights, numbers and actions in plain words."""

from game.core.words import listed
from game.saga.actions import Action, Hide, Hire, Pass, Play, Reinforce, Reveal, Take, Withdraw
from game.saga.pieces import LAND_OF, Colour, Knight, Power
from game.saga.state import Phase
from game.saga.view import View

LANDS = {
    Colour.RED: "Redkeep",
    Colour.YELLOW: "Yellowmead",
    Colour.GREEN: "Greenwood",
    Colour.BLUE: "Bluehaven",
    Colour.PURPLE: "Purplemoor",
    Colour.GOLD: "Goldspire",
}
_IRREGULAR = {"withdraw": "Withdrew", "hide": "Hid", "take": "Took"}


def power_name(power: Power) -> str:
    return power.replace("-", " ").title()


def number(value: int) -> str:
    return str(value).replace("-", "−")


def percent(chance: float, is_certain: bool = False) -> str:
    """Only what is certain is called 0% or 100%."""
    return f"{chance if is_certain else min(0.99, max(0.01, chance)):.0%}"


def the(knight: Knight) -> str:
    return f"the {knight.colour} {knight.strength}"


def target_of(view: View, action: Action) -> Colour | None:
    """The land that the action concerns."""
    match action:
        case Play(knight, None):
            return knight.colour
        case Play(_, int(troop)) | Hide(_, troop) | Reveal(troop):
            return view.troop(troop).land
        case Reinforce(_, land):
            return land
        case Withdraw():
            return LAND_OF[Power.WITHDRAW]
    return None


def _troop(view: View, troop_id: int) -> str:
    """Its knights tell it from the owner's others at that land."""
    troop = view.troop(troop_id)
    there = [each for each in view.troops if (each.owner, each.land) == (troop.owner, troop.land)]
    names = [the(each).removeprefix("the ") for each in troop.knights if each]
    which = f"lone {names[0]}" if len(troop.knights) == 1 else f"troop of {listed(names)}"
    return f"the {which if len(there) > 1 else 'troop'} at {LANDS[troop.land]}"


def phrase(view: View, action: Action) -> str:
    """An order, in lower case."""
    colour = target_of(view, action)
    land = LANDS[colour] if colour else ""
    match action:
        case Play(knight, None):
            return f"start a troop at {land} with {the(knight)}"
        case Play(knight, int(troop)):
            return f"add {the(knight)} to {_troop(view, troop)}"
        case Hide(knight, troop):
            return f"hide {the(knight)} in {_troop(view, troop)}"
        case Reinforce(knight):
            return f"add {the(knight)} to the defence of {land}"
        case Reveal():
            return f"reveal the knight at {land}"
        case Hire(knight):
            return f"hire {the(knight)}"
        case Take(knight):
            return f"muster {the(knight)}"
        case Withdraw(knight):
            return f"withdraw {the(knight)} from {land}"
        case Pass() if view.phase is Phase.MUSTER:
            return "take no free knight"
    return "pass" if isinstance(action, Pass) else "end the turn"


def deed(view: View, action: Action) -> str:
    """A sentence in the past tense."""
    verb, _, rest = phrase(view, action).partition(" ")
    past = _IRREGULAR.get(verb, f"{verb.removesuffix('e').title()}ed")
    return f"{past} {rest}".rstrip() + "."
