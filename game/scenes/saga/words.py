"""What things are called, and what the powers do, in plain words."""

from typing import NamedTuple

from game.saga.outlook import Standing
from game.saga.pieces import Colour, Knight, Power
from game.saga.scoring import HARVEST_POINTS, PLENTY_POINTS, TRIBUTE_POINTS, ScoreLine, Source

LANDS = {
    Colour.RED: "Redkeep",
    Colour.YELLOW: "Yellowmead",
    Colour.GREEN: "Greenwood",
    Colour.BLUE: "Bluehaven",
    Colour.PURPLE: "Purplemoor",
    Colour.GOLD: "Goldspire",
}
RANKS = {1: "Squire", 2: "Archer", 3: "Paladin", 4: "Champion"}


class PowerText(NamedTuple):
    gist: str  # fits on a land card
    brief: str  # fits beside another power's
    full: str


POWERS = {
    Power.WALLS: PowerText(
        "Defence is 1 stronger",
        "defence +1",
        "This land's defence is 1 stronger than its knights, in scoring too.",
    ),
    Power.MUSTER: PowerText(
        "Free idle knight if won",
        "free knight",
        "Whoever conquers this land may at once take one idle knight for free.",
    ),
    Power.WITHDRAW: PowerText(
        "Take a defender back",
        "one back",
        "Once a turn, the owner may take one of its defenders back to hand. "
        "The weakened land may fall at once.",
    ),
    Power.HARVEST: PowerText(
        f"End: score {HARVEST_POINTS}",
        f"+{HARVEST_POINTS} at end",
        f"At the end, the owner scores {HARVEST_POINTS} more.",
    ),
    Power.PLENTY: PowerText(
        f"End: {PLENTY_POINTS} for each land",
        f"lands {PLENTY_POINTS}",
        f"At the end, each of the owner's lands scores {PLENTY_POINTS} in place of its defence.",
    ),
    Power.TRIBUTE: PowerText(
        f"End: {TRIBUTE_POINTS} from each rival",
        f"rivals pay {TRIBUTE_POINTS}",
        f"At the end, the owner takes {TRIBUTE_POINTS} points from each rival.",
    ),
    Power.SHELTER: PowerText(
        "End: your hand is free",
        "free hand",
        "At the end, the knights left in the owner's hand cost nothing.",
    ),
    Power.VANGUARD: PowerText(
        "End: best troop scores",
        "troop scores",
        "At the end, the owner scores the strength of their strongest attack troop.",
    ),
    Power.HIDE: PowerText(
        "Play one face down",
        "hide one",
        "Once for each conquest of this land, the owner may add their knight to a troop face "
        "down. It counts 0 until they choose the troop to reveal it, in any turn of theirs.",
    ),
    Power.REINFORCE: PowerText(
        "Add one defender",
        "add one",
        "Once for each conquest of this land, the owner may play their knight onto its defenders.",
    ),
    Power.LAST_STAND: PowerText(
        "End: one more knight",
        "last knight",
        "When the game ends, the owner may add one more knight to any of their troops or "
        "defences. It conquers nothing.",
    ),
    Power.SOFT: PowerText(
        "Defence is 1 weaker",
        "defence −1",
        "This land's defence is 1 weaker than its knights, in scoring too.",
    ),
    Power.HOLLOW: PowerText(
        "End: defence scores 0",
        "scores 0",
        "At the end, this land's defence scores nothing, even with Plenty.",
    ),
}


def power_name(power: Power) -> str:
    return power.replace("-", " ").title()


def powers_gist(powers: tuple[Power, ...]) -> str:
    if len(powers) == 1:
        return POWERS[powers[0]].gist
    return ", ".join(POWERS[power].brief for power in powers).capitalize()


def knight_title(knight: Knight) -> str:
    return f"{knight.colour.title()} {RANKS[knight.strength]}"


def a_knight(knight: Knight) -> str:
    return f"a {knight.colour} {knight.strength}"


def number(value: int) -> str:
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else number(value)


def span(low: int, high: int) -> str:
    return number(low) if low == high else f"{number(low)} to {number(high)}"


def score(standing: Standing) -> str:
    return span(standing.low, standing.high)


def score_title(line: ScoreLine) -> str:
    if line.land:
        return LANDS[line.land]
    if line.source is Source.BONUS and line.power:
        return power_name(line.power)
    return "Fame" if line.source is Source.FAME else "Hand"
