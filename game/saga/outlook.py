"""What a player can work out from their view: the score so far, and where a move leads."""

from msgspec.structs import replace

from game.core.rng import Rng
from game.saga import legality, rules, secrecy
from game.saga.actions import Action
from game.saga.events import Conquered
from game.saga.pieces import Knights, strength_of, without
from game.saga.scoring import ScoreLine, score_lines
from game.saga.state import Phase, Record, State
from game.saga.view import SeenTroop, View, clues, observe, sample


class Standing(Record, frozen=True):
    """A seat's score if the game ended now, at worst and at best as far as the viewer knows."""

    worst: tuple[ScoreLine, ...]
    best: tuple[ScoreLine, ...]

    @property
    def low(self) -> int:
        return sum(line.points for line in self.worst)

    @property
    def high(self) -> int:
        return sum(line.points for line in self.best)


class Forecast(Record, frozen=True):
    """The result of the viewer's move. A rival's face-down knight that it turns up is a guess."""

    conquest: Conquered | None
    after: View
    standings: tuple[Standing, ...]

    @property
    def ends_game(self) -> bool:
        return self.after.phase in (Phase.FINAL, Phase.OVER)


def standings(view: View) -> tuple[Standing, ...]:
    state = _stand_in(view)
    return tuple(_standing(view, state, seat) for seat in range(view.players))


def lack(view: View, troop: SeenTroop) -> int:
    """How much more strength the troop needs to conquer its land."""
    others = [each for each in view.troops if each.land is troop.land and each.id != troop.id]
    to_beat = max([view.land(troop.land).strength, *(each.strength for each in others)])
    return max(0, to_beat + 1 - troop.strength)


def options(view: View) -> list[Action]:
    """The viewer's legal actions."""
    return legality.legal_actions(_stand_in(view)) if view.seat == view.mover else []


def objection(view: View, action: Action) -> str | None:
    return legality.objection(_stand_in(view), action)


def forecast(view: View, action: Action) -> Forecast:
    steps = rules.apply(_stand_in(view), action)
    after = steps[-1].after
    # A finished game hides nothing, which would pass the stand-in's guesses off as facts.
    veiled = observe(replace(after, phase=Phase.TURN), view.seat)
    conquest = next((step.event for step in steps if isinstance(step.event, Conquered)), None)
    return Forecast(conquest, replace(veiled, phase=after.phase), standings(veiled))


def _stand_in(view: View) -> State:
    return sample(view, Rng(0))


def _standing(view: View, state: State, seat: int) -> Standing:
    def lines(hidden: Knights) -> tuple[ScoreLine, ...]:
        hands = list(view.hands)
        for knight in hidden:
            hands[seat] = without(hands[seat], knight)
        return tuple(score_lines(replace(state, hands=tuple(hands)), seat))

    piles = secrecy.possibilities(clues(view, seat) if view.is_puzzled_by(seat) else [])
    return Standing(lines(min(piles, key=strength_of)), lines(max(piles, key=strength_of)))
