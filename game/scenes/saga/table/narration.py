"""In a sentence: what just happened, what the player may do, or what a move would do."""

from collections.abc import Sequence

from game.core.words import listed
from game.match.match import Seat
from game.saga import events
from game.saga.actions import Action, Hire, Reinforce, Reveal, Withdraw
from game.saga.outlook import Forecast, Standing
from game.saga.state import Phase
from game.saga.view import View
from game.scenes.saga import words
from game.scenes.saga.words import LANDS, a_knight


def narrate(event: events.Event, seats: Sequence[Seat]) -> str | None:
    if isinstance(event, events.GameEnded):
        return "The game is over."
    deed = _deed(event)
    return deed and f"{seats[event.seat].name} {deed}."


def _deed(event: events.Event) -> str | None:
    match event:
        case events.IncomePaid(fame=fame):
            return f"gains {fame} fame"
        case events.Played(knight=knight, land=land, new=True):
            return f"sends {a_knight(knight)} against {LANDS[land]}"
        case events.Played(knight=knight, land=land):
            return f"adds {a_knight(knight)} to the attack on {LANDS[land]}"
        case events.Hid(land=land):
            return f"adds a face-down knight to the attack on {LANDS[land]}"
        case events.Revealed(knight=knight, land=land):
            return f"reveals {a_knight(knight)} at {LANDS[land]}"
        case events.Reinforced(knight=knight, land=land):
            return f"adds {a_knight(knight)} to the defence of {LANDS[land]}"
        case events.Hired(knight=knight):
            return f"hires {a_knight(knight)}"
        case events.Withdrew(knight=knight, land=land):
            return f"withdraws {a_knight(knight)} from {LANDS[land]}"
        case events.Took(knight=knight):
            return f"musters {a_knight(knight)} for free"
        case events.Passed():
            return "passes"
        case events.Conquered(land=land):
            return f"conquers {LANDS[land]}"
        case events.LastStandOffered():
            return "may make a Last Stand"
    return None


def invitation(view: View, options: Sequence[Action]) -> str:
    """What the player may do, with no knight picked up."""
    if view.phase is Phase.MUSTER:
        return "Muster: take one idle knight for free, or pass."
    if view.phase is Phase.FINAL:
        return "Last Stand: add one knight to a troop or a defence of yours, or pass."
    kinds = {type(action) for action in options}
    offers = {
        Hire: "hire an idle knight",
        Withdraw: "withdraw a defender",
        Reveal: "reveal your hidden knight",
        Reinforce: "reinforce Purplemoor",
    }
    extras = listed([offer for kind, offer in offers.items() if kind in kinds][:3], "or")
    if view.played:
        return f"End your turn, or first {extras}." if extras else ""
    if view.round == 1:
        return (
            "Conquer lands to score. Pick a knight from your hand, or press {help} for the rules."
        )
    return "Pick a knight from your hand." + (f" You may also {extras}." if extras else "")


def prospect(forecast: Forecast, now: Standing, seat: int) -> str:
    """What a move would do."""
    parts = [f"You conquer {LANDS[forecast.conquest.land]}!"] if forecast.conquest else []
    before, after = words.score(now), words.score(forecast.standings[seat])
    parts.append(
        f"Your score stays {after}."
        if before == after
        else f"Your score goes from {before} to {after}."
    )
    if forecast.ends_game:
        parts.append("This ends the game.")
    return " ".join(parts)
