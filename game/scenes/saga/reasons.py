"""Why a line of play is good or bad, as far as the position shows."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.core.words import capitalised, listed
from game.match.match import Seat
from game.opponents.saga.advice import Advice, worth_telling
from game.saga import outlook
from game.saga.actions import Action, Hide, Hire, Pass, Play, Reinforce, Reveal, Take, Withdraw
from game.saga.outlook import Forecast
from game.saga.pieces import LAND_OF, Knight, Power, colours_of
from game.saga.state import Phase
from game.saga.view import View
from game.scenes.saga import words
from game.scenes.saga.phrases import phrase, the
from game.scenes.saga.words import LANDS

_MOST_REASONS = 2


class _Step(NamedTuple):
    view: View
    action: Action
    forecast: Forecast


def orders(view: View, line: Sequence[Action]) -> str:
    """A sentence."""
    sentence = ", then ".join(phrase(step.view, step.action) for step in _steps(view, line))
    return f"{capitalised(sentence)}."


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
                    means = _held(after, rival, knight)
                    return f"That lets {seat.name} take {LANDS[colour]} with {means}."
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


def _steps(view: View, line: Sequence[Action]) -> list[_Step]:
    steps = []
    for action in worth_telling(line):
        if action not in outlook.options(view):
            break  # the search guessed another face-down knight than the forecast does
        steps.append(_Step(view, action, outlook.forecast(view, action)))
        view = steps[-1].forecast.after
    return steps


def _held(view: View, seat: int, knight: Knight) -> str:
    return (
        the(knight) if knight in view.hands[seat] else f"the idle {knight.colour} {knight.strength}"
    )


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
        plain = [each for each in map(self._plainly, self._steps) if each]
        score = words.score(self._steps[-1].forecast.standings[self._seat])
        yield from plain or [f"Your score is then {score}."]

    def _conquests(self) -> Iterator[str]:
        for _, _, forecast in self._steps:
            if not (won := forecast.conquest):
                continue
            land, title = forecast.after.land(won.land), LANDS[won.land]
            routed = won.routed and _knights(len(won.routed))
            if won.seat != self._seat:
                solace = f", but you get {routed} back" if routed else ""
                yield f"{title} falls to {self._seats[won.seat].name}{solace}."
            elif won.loser is None:
                yield f"You take {title}, which pays {land.income} fame a turn."
            elif won.loser == self._seat:
                gain = f", and you get {routed} back" if routed else ""
                yield f"The defence of {title} becomes {land.strength}{gain}."
            else:
                burden = f", who must take {routed} back" if routed else ""
                yield f"You take {title} from {self._seats[won.loser].name}{burden}."

    def _stalling(self) -> Iterator[str]:
        on_last = self._before.hand_sizes[self._seat] == 1 and not self._before.played
        if on_last and any(isinstance(step.action, Hire | Withdraw) for step in self._steps):
            yield "With another knight in hand, your last one does not end the game yet."

    def _parries(self) -> Iterator[str]:
        for rival in self._rivals:
            gone = outlook.threats(self._before, rival).keys() - outlook.threats(self._after, rival)
            own = [troop for troop in self._after.troops if troop.owner == rival]
            gone -= {troop.land for troop in own if troop.face_down is not None}
            lands = [
                LANDS[land.colour]
                for land in self._after.lands
                if land.colour in gone and land.owner != rival
            ]
            if lands:
                name = self._seats[rival].name
                yield f"{name} can no longer take {listed(lands, 'or')} with one knight."

    def _threats(self) -> Iterator[str]:
        after, seat = self._after, self._seat
        is_later = after.played or after.turn != seat
        if is_later and self._before.round == after.max_rounds:
            return
        known, when = outlook.threats(self._before, seat), "Next turn" if is_later else "Now"
        for colour, knight in outlook.threats(after, seat).items():
            if colour not in known:
                yield f"{when}, {_held(after, seat, knight)} could take {LANDS[colour]}."
        if is_later and after.hand_sizes[seat] == 1:
            yield "With one knight left, you can end the game next turn."

    def _plainly(self, step: _Step) -> str | None:
        """What is left of this step once the whole line is played."""
        view, action, after, seat = step.view, step.action, self._after, self._seat
        hand = _knights(after.hand_sizes[seat])
        match action:
            case Reinforce(_, land):
                return f"The defence of {LANDS[land]} rises to {after.land(land).strength}."
            case Play() | Hide() | Reveal():
                return self._standing(action.troop or view.next_troop)
            case Hire() | Take() | Withdraw() if after.holder(Power.SHELTER) == seat:
                return "While you hold Shelter, a larger hand costs you nothing at the end."
            case Hire(knight) | Take(knight) if knight.colour not in colours_of(view.hands[seat]):
                return f"Your hand has no {knight.colour} knight to start a troop with."
            case Hire() | Take() | Withdraw():
                return f"That leaves you {hand} to play with."
            case Pass():
                return f"You stay at {hand} in hand."
        return self._restraint(view)

    def _standing(self, troop_id: int) -> str | None:
        after = self._after
        troop = next((each for each in after.troops if each.id == troop_id), None)
        if troop is None:
            return None  # it has conquered
        title, lack = LANDS[troop.land], outlook.lack(after, troop)
        if troop.face_down is not None and (hidden := troop.knights[troop.face_down]):
            if hidden.strength >= lack:
                return f"Revealing {the(hidden)} would take {title}, as things stand."
            lack -= hidden.strength
            return f"With {the(hidden)} revealed, the troop at {title} needs {lack} more."
        if len(troop.knights) == after.troop_limit:
            return f"The troop at {title} is then full, with a strength of {troop.strength}."
        if after.land(troop.land).owner == self._seat:
            return f"A troop of {troop.strength} stands ready in case {title} is lost."
        return f"The troop at {title} will need {lack} more."

    def _restraint(self, view: View) -> str:
        """Why to end the turn: by what else could be done."""
        kinds = {type(action) for action in outlook.options(view)}
        if Hire in kinds:
            return f"You keep your {view.fame[self._seat]} fame, each of which is a point."
        if Withdraw in kinds:
            land = view.land(LAND_OF[Power.WITHDRAW])
            return f"{LANDS[land.colour]} keeps its defence of {land.strength}."
        return (
            "Your face-down knight stays hidden." if Reveal in kinds else "Nothing is left to do."
        )
