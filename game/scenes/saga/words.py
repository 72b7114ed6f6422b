"""What things are called, and what the powers do, in plain words."""

from typing import NamedTuple

from game.saga.outlook import Standing
from game.saga.phrases import LANDS as LANDS
from game.saga.phrases import number as number
from game.saga.phrases import power_name as power_name
from game.saga.pieces import Knight, Power
from game.saga.scoring import HARVEST_POINTS, PLENTY_POINTS, TRIBUTE_POINTS, ScoreLine, Source

RANKS = {1: "Squire", 2: "Archer", 3: "Paladin", 4: "Champion"}


class PowerText(NamedTuple):
    gist: str  # begins with its name, and fits on a land
    full: str


POWERS = {
    Power.WALLS: PowerText(
        "Walls: its defence is stronger by 1",
        "This land's defence is 1 stronger than its knights, in scoring too.",
    ),
    Power.MUSTER: PowerText(
        "Muster: its conqueror gets a free idle knight",
        "Whoever conquers this land may at once take one idle knight for free.",
    ),
    Power.WITHDRAW: PowerText(
        "Withdraw a defender",
        "Once a turn, the owner may take one of its defenders back to hand. "
        "The weakened land may fall at once.",
    ),
    Power.HARVEST: PowerText(
        f"Harvest: {HARVEST_POINTS} points",
        f"At the end, the owner scores {HARVEST_POINTS} more.",
    ),
    Power.PLENTY: PowerText(
        f"Plenty: each land you hold scores {PLENTY_POINTS} points",
        f"At the end, each of the owner's lands scores {PLENTY_POINTS} in place of its defence.",
    ),
    Power.TRIBUTE: PowerText(
        f"Tribute: take {TRIBUTE_POINTS} points from every rival",
        f"At the end, the owner takes {TRIBUTE_POINTS} points from each rival.",
    ),
    Power.SHELTER: PowerText(
        "Shelter: knights left in hand cost no points",
        "At the end, the knights left in the owner's hand cost nothing.",
    ),
    Power.VANGUARD: PowerText(
        "Vanguard: score your strongest troop too",
        "At the end, the owner scores the strength of their strongest attack troop.",
    ),
    Power.HIDE: PowerText(
        "Hide one knight face down in a troop",
        "Once for each conquest of this land, the owner may add their knight to a troop face "
        "down. It counts 0 until they choose the troop to reveal it, in any turn of theirs.",
    ),
    Power.REINFORCE: PowerText(
        "Reinforce its defence with one more knight",
        "Once for each conquest of this land, the owner may play their knight onto its defenders.",
    ),
    Power.LAST_STAND: PowerText(
        "Last Stand: play one more knight at the end",
        "When the game ends, the owner may add one more knight to any of their troops or "
        "defences. It conquers nothing.",
    ),
    Power.SOFT: PowerText(
        "Soft: its defence is weaker by 1",
        "This land's defence is 1 weaker than its knights, in scoring too.",
    ),
    Power.HOLLOW: PowerText(
        "Hollow: its defence scores no points",
        "At the end, this land's defence scores nothing, even with Plenty.",
    ),
}


def knight_title(knight: Knight) -> str:
    return f"{knight.colour.title()} {RANKS[knight.strength]}"


def a_knight(knight: Knight) -> str:
    return f"a {knight.colour} {knight.strength}"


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
