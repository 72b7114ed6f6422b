"""A line played out, and the claims that are true of it."""

from typing import NamedTuple

from game.opponents.saga.advice import Line
from game.opponents.saga.coach import claims
from game.opponents.saga.coach.claims import Origin
from game.opponents.saga.coach.guess import Guess
from game.opponents.saga.coach.reach import means, need
from game.opponents.saga.proof.turns import lead
from game.saga import events, rules
from game.saga.actions import Action, End, Hire, Play, troop_name
from game.saga.pieces import Colour, Knight, Power
from game.saga.scoring import Source, score_lines, scores, winners
from game.saga.state import Phase, State
from game.saga.view import View

_STRONGEST = max(knight.strength for knight in Knight)
_FINAL_BONUSES = (Power.HARVEST, Power.PLENTY, Power.TRIBUTE, Power.SHELTER, Power.VANGUARD)


class _Move(NamedTuple):
    turn: int
    before: State
    action: Action
    events: list[events.Event]


class Course:
    def __init__(self, view: View, line: Line) -> None:
        self.line, self.seat, self.players = line, view.turn, view.players
        self._view, self._start = view, Guess(view).state
        self._moves: list[_Move] = []
        self.states: list[State] = []  # as each turn is about to end; a Last Stand is part of one
        state = self._start
        for action in line.turn if line.is_doubtful else line.actions:
            steps = rules.apply(state, action)
            self._moves.append(_Move(len(self.states), state, action, [s.event for s in steps]))
            if isinstance(action, End) and steps[-1].after.phase is Phase.TURN:
                self.states.append(state)
            state = steps[-1].after
        if not isinstance(action, End) or state.phase is not Phase.TURN:
            self.states.append(state)
        self.conquests = [
            self._takes(move, event)
            for move in self._moves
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

    def owner(self, land: Colour, turn: int) -> int | None:
        return self.states[turn].land(land).owner

    def stays(self, land: Colour) -> claims.Stays | None:
        owners = {state.land(land).owner for state in self.states}
        is_told = len(owners) == 1 and len(self.states) > self.players
        return claims.Stays(land, owners.pop(), len(self.states) - 1) if is_told else None

    def saves(self, conquest: claims.Takes, other: "Course") -> claims.Saves | None:
        """A knight of that conquest which the other line's turn does not leave in hand."""
        hand, others = self.states[0].hands[self.seat], other.states[0].hands[self.seat]
        troop = next(
            event.troop
            for move in self._moves
            for event in move.events
            if isinstance(event, events.Conquered)
            and (move.turn, event.land) == (conquest.turn, conquest.land)
        )
        for move, event in self._plays():
            knight = event.knight
            if move.turn and event.troop == troop and knight in hand and knight not in others:
                is_last = [each.colour for each in hand].count(knight.colour) == 1
                return claims.Saves(knight, conquest.land, conquest.turn, is_last)
        return None

    def blocks(self, seat: int, land: Colour) -> claims.Blocks | None:
        before, after = (need(state, seat, land) for state in (self._start, self.states[0]))
        return claims.Blocks(seat, land, before, after) if 0 < before < after else None

    def waits(self, land: Colour) -> claims.Waits | None:
        last = 0
        for turn in range(self.players, len(self.states), self.players):
            if not means(self.states[turn - 1], self.seat, land, most=1):
                break
            last = turn
        return claims.Waits(land, last) if last else None

    def exposes(self, land: Colour) -> claims.Exposes | None:
        state = self.states[0]
        rivals = [each for each in range(self.players) if each != self.seat]
        ways = [
            (knights, rival)
            for rival in rivals
            if not self._view.is_puzzled_by(rival)
            and (knights := means(state, rival, land, most=2))
        ]
        if not ways or state.mover is None or state.land(land).owner != self.seat:
            return None
        knights, rival = min(ways, key=lambda way: len(way[0]))
        return claims.Exposes(land, rival, knights)

    def spends(self) -> claims.Spends | None:
        hand = self.states[0].hands[self.seat]
        for move, event in self._plays():
            knight = event.knight
            is_own = knight in self._start.hands[self.seat]  # and not hired for the purpose
            if move.turn == 0 and is_own and knight.strength == _STRONGEST:
                return claims.Spends(knight, sum(each.strength == _STRONGEST for each in hand))
        return None

    def reaches(self, turn: int) -> claims.Reaches:
        state = self.states[turn]
        lands = [each for each in Colour if means(state, self.seat, each, most=1)]
        return claims.Reaches(turn, tuple(lands))

    def follows(self, other: "Course") -> claims.Follows | None:
        """The knight of the other line's turn, where this line plays it alike but later."""
        now = [(each.knight, each.land) for move, each in other._plays() if move.turn == 0]
        for move, event in self._plays():
            if move.turn and (event.knight, event.land) in now:
                return claims.Follows(event.knight, event.land, move.turn)
        return None

    def builds(self) -> claims.Builds | None:
        plays = self._plays()
        if not plays or plays[0][0].turn:
            return None
        later = [(move, event) for move, event in plays[1:] if event.troop == plays[0][1].troop]
        if not later:
            return None
        move, event = later[-1]
        troop = next(each for each in move.before.troops if troop_name(each.id) == event.troop)
        knights = tuple(each.knight for _, each in later)
        return claims.Builds(event.land, knights, troop.strength + event.knight.strength, move.turn)

    def ends(self) -> claims.Ends | None:
        final = self.states[-1]
        if final.phase is not Phase.OVER:
            return None
        last = next(
            (each for each in self._moves[::-1] if each.before.phase is not Phase.FINAL), None
        )
        seat = None if last is None or isinstance(last.action, End) else last.before.turn
        turn = len(self.states) - 1
        is_settled = turn == 0 and not self.line.sequel
        if self._view.is_puzzled:
            return claims.Ends(seat, turn, None, is_settled, None)
        return claims.Ends(seat, turn, scores(final), is_settled, _deciding_bonus(final))

    def wins(self) -> claims.Wins | None:
        chances = self.line.chances
        return claims.Wins(chances.index(1)) if self.line.is_certain and 1 in chances else None

    def races(self, turn: int) -> claims.Races:
        sizes = [len(hand) for hand in self.states[turn].hands]
        rival = min(
            (each for each in range(self.players) if each != self.seat), key=sizes.__getitem__
        )
        return claims.Races(turn, sizes[self.seat], rival, sizes[rival])

    def leads(self, turn: int) -> claims.Leads | None:
        return (
            None
            if self._view.is_puzzled
            else claims.Leads(turn, lead(self.states[turn], self.seat))
        )

    def rated(self) -> claims.Rated:
        return claims.Rated(self.line.chances[self.seat])

    def _plays(self) -> list[tuple[_Move, events.Played]]:
        """The mover's, but for a Last Stand."""
        return [
            (move, event)
            for move in self._moves
            if isinstance(event := move.events[0], events.Played)
            and (event.seat, move.before.phase) == (self.seat, Phase.TURN)
        ]

    def _takes(self, move: _Move, won: events.Conquered) -> claims.Takes:
        land, later = move.before.land(won.land), self.states[move.turn :]
        is_lost = any(state.land(won.land).owner != won.seat for state in later)
        is_held = len(later) >= self.players and not is_lost and self.states[-1].mover is not None
        bonus = next((each for each in land.powers if each in _FINAL_BONUSES and is_held), None)
        knight = move.action.knight if isinstance(move.action, Play) else None
        return claims.Takes(
            won.seat,
            won.land,
            move.turn,
            won.loser,
            land.income,
            len(won.routed),
            knight,
            self._origin(move, knight) if knight else Origin.HAND,
            is_held=is_held,
            is_lost=is_lost,
            bonus=bonus,
        )

    def _origin(self, play: _Move, knight: Knight) -> Origin:
        seat, earlier = play.before.turn, self._moves[: self._moves.index(play)]
        if any(move.turn == play.turn and move.action == Hire(knight) for move in earlier):
            return Origin.HIRED
        is_returned = any(
            isinstance(event, events.Conquered) and event.loser == seat and knight in event.routed
            for move in earlier
            for event in move.events
            if move.turn == 0
        )
        hidden = [troop.face_down for troop in self._start.troops if troop.owner == seat]
        is_new = knight not in (*self._start.hands[seat], *hidden)
        return Origin.HANDED_BACK if is_returned and is_new else Origin.HAND


def _deciding_bonus(final: State) -> Power | None:
    winner = winners(scores(final))[0]
    margin = lead(final, winner)
    bonuses = [each for each in score_lines(final, winner) if each.source is Source.BONUS]
    return next((each.power for each in bonuses if each.points > margin > 0), None)
