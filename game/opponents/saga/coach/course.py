"""A line played out, and what happens in it."""

from functools import cached_property
from typing import NamedTuple

from game.opponents.saga.advice import Line
from game.opponents.saga.coach.claims import Ends, Takes
from game.opponents.saga.coach.guess import Guess
from game.opponents.saga.coach.reach import can_take
from game.saga import events, rules, threats
from game.saga.actions import Action, End, Hire, Withdraw
from game.saga.pieces import LAND_OF, Colour, Knight, Power
from game.saga.scoring import scores, winners
from game.saga.state import Phase, State
from game.saga.view import View, observe

_LIKELY = 0.5  # a result with a smaller chance than this is an accident of the line


class _Move(NamedTuple):
    turn: int
    before: State
    action: Action
    events: list[events.Event]


class Course:
    def __init__(self, view: View, line: Line) -> None:
        self.view, self.line, self.seat, self.players = view, line, view.turn, view.players
        self.start, self.chance = Guess(view).state, line.chances[view.turn]
        self._moves: list[_Move] = []
        self.states: list[State] = []  # as each turn is about to end; a Last Stand is part of one
        state = self.start
        for action in line.turn if line.is_doubtful else line.actions:
            steps = rules.apply(state, action)
            self._moves.append(_Move(len(self.states), state, action, [s.event for s in steps]))
            if isinstance(action, End) and steps[-1].after.phase is Phase.TURN:
                self.states.append(state)
            state = steps[-1].after
        if not isinstance(action, End) or state.phase is not Phase.TURN:
            self.states.append(state)
        self.last = len(self.states) - 1
        self._takers: dict[Colour, tuple[int, ...]] = {}
        self.conquests = [
            self._takes(self._moves[: at + 1], event)
            for at, move in enumerate(self._moves)
            for event in move.events
            if isinstance(event, events.Conquered)
        ]

    @property
    def lands_played(self) -> set[Colour]:
        """Where the present turn puts a knight."""
        return {
            event.land
            for move in self._moves
            for event in move.events
            if move.turn == 0 and isinstance(event, events.Played | events.Hid | events.Reinforced)
        }

    @property
    def troops_played(self) -> set[str]:
        return {play.troop for turn, play in self._plays() if not turn}

    @property
    def rivals(self) -> list[int]:
        """In the order of play."""
        return [(self.seat + ahead) % self.players for ahead in range(1, self.players)]

    @property
    def is_open(self) -> bool:
        """Whether the game goes on from a known position after the present turn."""
        return isinstance(self.line.turn[-1], End) and (self.last > 0 or not self.ends())

    @property
    def rounds(self) -> int:
        """Begun after the present turn."""
        return -(-self.last // self.players)

    @property
    def prize(self) -> Colour | None:
        """The land that the present turn gains."""
        gained = (each.colour for each in self.states[0].lands if each.owner == self.seat)
        return next((each for each in gained if self.start.land(each).owner != self.seat), None)

    @property
    def winner(self) -> int | None:
        """Who can force a win."""
        chances = self.line.chances
        return chances.index(1) if self.line.is_certain and 1 in chances else None

    def story(self, land: Colour) -> list[Takes]:
        return [each for each in self.conquests if each.land is land]

    def takers(self, land: Colour) -> tuple[int, ...]:
        """The rivals who could take it next turn, with any knight that they may have face down."""
        if land not in self._takers:
            state = self.states[0]
            self._takers[land] = tuple(
                each
                for each in self.rivals
                if state.land(land).owner != each
                and (
                    land in self._in_secret_reach[each]
                    if each in self._in_secret_reach
                    else can_take(state, each, land)
                )
            )
        return self._takers[land]

    def attackers(self, land: Colour) -> list[int]:
        """The rival who plays each knight there, in order."""
        seats = (each.seat for _, each in self._plays() if each.land is land)
        return [each for each in seats if each != self.seat]

    def opening(self) -> tuple[Knight, Colour] | None:
        """The present turn's play."""
        return next(((play.knight, play.land) for turn, play in self._plays() if not turn), None)

    def unused(self) -> Knight | None:
        """The knight hired in the present turn, if it stays in hand for two rounds and more."""
        hired = next((each.knight for each in self.line.turn if isinstance(each, Hire)), None)
        is_kept = all(hired in state.hands[self.seat] for state in self.states)
        is_spare = hired not in self.start.hands[self.seat]
        return hired if is_kept and is_spare and self.last >= 2 * self.players else None

    def plan(self) -> tuple[Knight, Colour] | None:
        """The mover's next play, unless it needs a hire or a withdrawal."""
        play = dict(self._plays()).get(self.players)
        is_held = play and play.knight in self.states[0].hands[self.seat]
        return (play.knight, play.land) if play and is_held else None

    def ends(self) -> Ends | None:
        final = self.states[-1]
        if final.phase is not Phase.OVER:
            return None
        last = next(
            (each for each in self._moves[::-1] if each.before.phase is not Phase.FINAL), None
        )
        seat = None if last is None or isinstance(last.action, End) else last.before.turn
        totals = scores(final)
        likelihood = sum(self.line.chances[each] for each in winners(totals))
        is_told = not self.view.is_puzzled and (likelihood >= _LIKELY or not self.last)
        is_settled = not (self.last or self.line.sequel)
        return Ends(seat, self.last, totals if is_told else None, is_settled)

    @cached_property
    def _in_secret_reach(self) -> dict[int, set[Colour]]:
        view = observe(self.states[0], self.view.seat)
        puzzling = filter(self.view.is_puzzled_by, self.rivals)
        return {each: threats.lands_in_reach(view, each) for each in puzzling}

    def _plays(self) -> list[tuple[int, events.Played]]:
        """By turn, but for a Last Stand."""
        return [
            (move.turn, event)
            for move in self._moves
            if isinstance(event := move.events[0], events.Played)
            and move.before.phase is Phase.TURN
        ]

    def _takes(self, so_far: list[_Move], won: events.Conquered) -> Takes:
        knights, steps, is_yielded = [], [], False
        fetched: dict[Knight, Hire | Withdraw] = {}
        for _, before, action, (event, *_) in (each for each in so_far if each.turn):
            if isinstance(action, Withdraw) and won.land is LAND_OF[Power.WITHDRAW]:
                is_yielded |= before.turn == won.loser
            if before.turn != won.seat:
                continue
            if isinstance(action, Hire | Withdraw) and action.knight not in before.hands[won.seat]:
                fetched[action.knight] = action
            if isinstance(event, events.Played):
                step = fetched.pop(event.knight, None)
                if event.troop == won.troop:
                    knights.append(event.knight)
                    steps += [step] if step else []
        deed = won.seat, won.land, so_far[-1].turn, won.loser, len(won.routed), won.troop
        return Takes(*deed, tuple(knights), tuple(steps), is_yielded)
