"""A move in plain words, and why it is good, as far as the position shows."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.core.words import listed
from game.match.match import Seat
from game.opponents.advice import Advice
from game.saga import outlook
from game.saga.actions import Action, End, Hide, Hire, Pass, Play, Reinforce, Reveal, Take, Withdraw
from game.saga.outlook import Forecast
from game.saga.pieces import LAND_OF, Colour, Knight, Power, colours_of
from game.saga.state import Phase
from game.saga.view import View
from game.scenes.saga import words
from game.scenes.saga.words import LANDS

_MOST_REASONS = 2


class _Step(NamedTuple):
    view: View
    action: Action
    forecast: Forecast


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


def phrase(view: View, action: Action) -> str:
    """An order, in lower case."""
    colour = target_of(view, action)
    land = LANDS[colour] if colour else ""
    match action:
        case Play(knight, None):
            return f"start a troop at {land} with {the(knight)}"
        case Play(knight):
            return f"add {the(knight)} to the troop at {land}"
        case Hide(knight):
            return f"add {the(knight)} face down at {land}"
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
    return "pass" if isinstance(action, Pass) else "end the turn"


def orders(view: View, line: Sequence[Action]) -> str:
    """A sentence."""
    sentence = ", then ".join(phrase(step.view, step.action) for step in _steps(view, line))
    return f"{sentence[0].upper()}{sentence[1:]}."


def deed(view: View, action: Action) -> str:
    """A sentence in the past tense."""
    verb, _, rest = phrase(view, action).partition(" ")
    past = "Withdrew" if verb == "withdraw" else f"{verb.removesuffix('e').title()}ed"
    return f"{past} {rest}".rstrip() + "."


def drawback(view: View, action: Action, better: Sequence[Action], seats: Sequence[Seat]) -> str:
    """What a rival can do after the action and not after the better line, if anything."""
    (played,), instead = _steps(view, [action]), _steps(view, better)[-1].forecast.after
    after = played.forecast.after
    if ending := _Facts([played], seats).ending():
        return ending
    for rival, seat in enumerate(seats):
        if rival != view.turn and (after.played or after.turn != view.turn):
            for colour, knight in outlook.threats(after, rival).items():
                if colour not in outlook.threats(instead, rival):
                    return f"That lets {seat.name} take {LANDS[colour]} with {the(knight)}."
    return ""


def percent(chance: float, is_certain: bool = False) -> str:
    """Only what is certain is called 0% or 100%."""
    return f"{chance if is_certain else min(0.99, max(0.01, chance)):.0%}"


def reason(view: View, advice: Advice, seats: Sequence[Seat]) -> str:
    """One or two sentences, addressed to the mover."""
    facts = _Facts(_steps(view, advice.line), seats)
    if ending := facts.ending():
        return ending
    is_won = advice.is_certain and advice.chances[view.turn] == 1
    found = ["You can force a win from here."] * is_won + list(facts.reasons())
    return " ".join(list(dict.fromkeys(found))[:_MOST_REASONS])


def worth_telling(line: Sequence[Action]) -> tuple[Action, ...]:
    """Ending the turn goes without saying, unless it is the whole of the advice."""
    return (line[0], *(each for each in line[1:] if not isinstance(each, End)))


def _steps(view: View, line: Sequence[Action]) -> list[_Step]:
    steps = []
    for action in worth_telling(line):
        if action not in outlook.options(view):
            break  # the search guessed another face-down knight than the forecast does
        steps.append(_Step(view, action, outlook.forecast(view, action)))
        view = steps[-1].forecast.after
    return steps


def _knights(count: int) -> str:
    return "1 knight" if count == 1 else f"{count} knights"


class _Facts:
    """Each method says what is true of the line, the weightiest first."""

    def __init__(self, steps: Sequence[_Step], seats: Sequence[Seat]) -> None:
        self._steps, self._seats = steps, seats
        self._before, self._after = steps[0].view, steps[-1].forecast.after
        self._seat = self._before.turn
        self._rivals = [seat for seat in range(len(seats)) if seat != self._seat]

    def ending(self) -> str | None:
        forecast = self._steps[-1].forecast
        if not forecast.ends_game:
            return None
        mine = forecast.standings[self._seat]
        rival = max(self._rivals, key=lambda seat: forecast.standings[seat].high)
        name, theirs = self._seats[rival].name, words.score(forecast.standings[rival])
        coda = ", before the Last Stand" if forecast.after.phase is Phase.FINAL else ""
        return f"The game ends with {words.score(mine)} for you and {theirs} for {name}{coda}."

    def reasons(self) -> Iterator[str]:
        for method in (self._conquests, self._stalling, self._parries, self._threats):
            yield from method()
        for step in self._steps:
            yield self._plainly(step)

    def _conquests(self) -> Iterator[str]:
        for _, _, forecast in self._steps:
            won = forecast.conquest
            if not won:
                continue
            land, routed = self._after.land(won.land), _knights(len(won.routed))
            if won.seat != self._seat:
                name = self._seats[won.seat].name
                yield f"{LANDS[won.land]} falls to {name}, but its defenders return to your hand."
            elif won.loser is None:
                yield f"You take {LANDS[won.land]}, which pays {land.income} fame a turn."
            elif won.loser == self._seat:
                name = LANDS[won.land]
                yield f"The defence of {name} becomes {land.strength}, and you get {routed} back."
            else:
                name = self._seats[won.loser].name
                yield f"You take {LANDS[won.land]} from {name}, who must take {routed} back."

    def _stalling(self) -> Iterator[str]:
        on_last = self._before.hand_sizes[self._seat] == 1 and not self._before.played
        if on_last and any(isinstance(step.action, Hire | Withdraw) for step in self._steps):
            yield "With another knight in hand, your last one does not end the game yet."

    def _parries(self) -> Iterator[str]:
        for rival in self._rivals:
            gone = outlook.threats(self._before, rival).keys() - outlook.threats(self._after, rival)
            lands = [
                LANDS[land.colour]
                for land in self._after.lands
                if land.colour in gone and land.owner != rival
            ]
            if lands:
                name = self._seats[rival].name
                yield f"{name} can no longer take {listed(lands, 'or')} with one knight."

    def _threats(self) -> Iterator[str]:
        known = outlook.threats(self._before, self._seat)
        for colour, knight in outlook.threats(self._after, self._seat).items():
            if colour not in known:
                yield f"Next turn, {the(knight)} could take {LANDS[colour]}."
        if self._after.hand_sizes[self._seat] == 1:
            yield "With one knight left, you can end the game next turn."

    def _plainly(self, step: _Step) -> str:
        view, action, forecast = step
        after, seat = forecast.after, self._seat
        colour = target_of(view, action)
        match action:
            case Hide(knight):
                return (
                    f"Your rivals will not know that {knight.strength} more strength waits there."
                )
            case Reinforce(_, land):
                return f"The defence of {LANDS[land]} rises to {after.land(land).strength}."
            case Play() | Reveal() if colour and not forecast.conquest:
                troop = after.troop(action.troop or after.next_troop - 1)
                if after.land(colour).owner == seat:
                    return (
                        f"A troop of {troop.strength} stands ready in case {LANDS[colour]} is lost."
                    )
                lack = outlook.lack(after, troop)
                return f"The troop at {LANDS[colour]} will need {lack} more."
            case Hire() | Take() | Withdraw() if after.holder(Power.SHELTER) == seat:
                return "While you hold Shelter, a larger hand costs you nothing at the end."
            case Hire(knight) | Take(knight) if knight.colour not in colours_of(view.hands[seat]):
                return f"Your hand has no {knight.colour} knight to start a troop with."
            case Hire() | Take() | Withdraw():
                return f"That gives you {_knights(after.hand_sizes[seat])} to play with."
            case End() | Pass():
                hand = _knights(view.hand_sizes[seat])
                return f"You keep your {view.fame[seat]} fame, and have only {hand} left to play."
        return f"Your score would then be {words.score(forecast.standings[seat])}."
