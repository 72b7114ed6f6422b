"""Checks the coach's claims by replaying a line on the engine, with none of the coach's code."""

from itertools import permutations

from msgspec.structs import replace

from game.opponents.saga.coach import claims
from game.saga import events
from game.saga.actions import End, Hire, Play, troop_name
from game.saga.engine import SAGA
from game.saga.pieces import Colour
from game.saga.scoring import score_lines, scores
from game.saga.state import Phase


class Replayed:
    """Raises if the line is illegal."""

    def __init__(self, state, actions):
        self.start, self.seat, self.players = state, state.turn, state.players
        self.log, self.after = [], {}  # (turn, action, step); and by turn, the state that it left
        turn = 0
        for action in actions:
            steps = SAGA.apply(state, action)
            self.log += [(turn, action, step) for step in steps]
            is_next = isinstance(steps[0].event, events.TurnBegan)
            self.after[turn] = state if is_next else steps[-1].after
            turn, state = turn + is_next, steps[-1].after
        self.final, self.turns = state, turn

    def events(self, kind, **fields):
        return [
            (turn, action, step.event)
            for turn, action, step in self.log
            if isinstance(step.event, kind)
            and all(getattr(step.event, name) == value for name, value in fields.items())
        ]

    def owners(self, land, since=0):
        return {state.land(land).owner for turn, state in self.after.items() if turn >= since}


def conquers(state, seat, land, knights):
    """Whether the seat, playing these in some order to one troop and unopposed, takes the land."""
    troops = [each.id for each in state.troops if (each.owner, each.land) == (seat, land)]
    for troop in (*troops, None):
        for order in permutations(knights):
            now, target = state, troop
            for knight in order:
                now = replace(now, turn=seat, phase=Phase.TURN, played=False)
                if Play(knight, target) not in SAGA.legal_actions(now):
                    break
                number = now.next_troop
                now, target = SAGA.apply(now, Play(knight, target))[-1].after, target or number
            if now.land(land).owner == seat != state.land(land).owner:
                return True
    return False


def in_reach(state, seat, land):
    return any(conquers(state, seat, land, [knight]) for knight in set(state.hands[seat]))


def need(state, seat, land):
    there = [each for each in state.troops if each.land is land]
    return min(
        max([state.land(land).strength] + [each.strength for each in there if each != troop])
        - troop.strength
        + 1
        for troop in there
        if troop.owner == seat and len(troop.knights) < state.troop_limit
    )


def check_takes(claim, line):
    found = [
        (action, event)
        for turn, action, event in line.events(events.Conquered, seat=claim.seat, land=claim.land)
        if turn == claim.turn and event.loser == claim.loser
    ]
    assert any(
        claim.routed in (0, len(event.routed))
        and claim.knight in (None, getattr(action, "knight", None))
        for action, event in found
    )
    assert line.start.land(claim.land).income == claim.income
    is_kept = line.owners(claim.land, claim.turn) == {claim.seat}
    assert not (claim.is_held and not is_kept) and not (claim.is_lost and is_kept)
    assert not claim.bonus or line.final.holder(claim.bonus) == claim.seat
    if claim.origin is claims.Origin.HIRED:
        assert (claim.turn, Hire(claim.knight)) in [each[:2] for each in line.log]
    if claim.origin is claims.Origin.HANDED_BACK:
        assert claim.knight not in line.start.hands[claim.seat]
        routs = line.events(events.Conquered, loser=claim.seat)
        assert any(turn == 0 and claim.knight in event.routed for turn, _, event in routs)


def check_ends(claim, line):
    assert line.final.mover is None and claim.turn == line.turns
    assert claim.scores in (None, scores(line.final))
    ended = [each for each in line.log if each[2].after.phase in (Phase.FINAL, Phase.OVER)]
    if claim.seat is not None:
        assert not ended[0][2].after.hands[claim.seat] and not isinstance(ended[0][1], End)
    if claim.is_settled:
        assert claim.turn == 0 and not line.events(events.LastStandOffered)
    if claim.bonus:
        *_, second, first = sorted(claim.scores)
        lines = score_lines(line.final, claim.scores.index(first))
        assert sum(each.points for each in lines if each.power is claim.bonus) > first - second


def check(claim, line, expected):
    """`line` is `expected`, replayed."""
    seat, now = line.seat, line.after[0]
    plays = line.events(events.Played, seat=seat)
    match claim:
        case claims.Takes():
            check_takes(claim, line)
        case claims.Ends():
            check_ends(claim, line)
        case claims.Saves(knight, land, when, is_last):
            won = line.events(events.Conquered, seat=seat, land=land)
            troops = [event.troop for turn, _, event in won if turn == when]
            assert knight in now.hands[seat]
            assert any(turn and e.knight is knight and e.troop in troops for turn, _, e in plays)
            assert is_last == (sum(each.colour is knight.colour for each in now.hands[seat]) == 1)
        case claims.Stays(land, owner, when):
            assert line.owners(land) == {owner} and when in line.after
        case claims.Blocks(rival, land, before, after):
            assert (need(line.start, rival, land), need(now, rival, land)) == (before, after)
        case claims.Delays(rival, land, when):
            assert line.events(events.Conquered, seat=rival, land=land)[0][0] == when
        case claims.Follows(knight, land, when):
            assert (when, knight, land) in [(turn, e.knight, e.land) for turn, _, e in plays]
        case claims.Waits(land, when):
            turns = range(line.players, when + 1, line.players)
            assert turns and all(in_reach(line.after[each - 1], seat, land) for each in turns)
        case claims.Exposes(land, rival, knights):
            assert now.land(land).owner == seat and conquers(now, rival, land, knights)
        case claims.Spends(knight, left):
            assert (plays[0][0], plays[0][2].knight, knight.strength) == (0, knight, 4)
            assert left == sum(each.strength == 4 for each in now.hands[seat])
        case claims.Reaches(when, lands):
            assert set(lands) == {each for each in Colour if in_reach(line.after[when], seat, each)}
        case claims.Builds(land, knights, strength, when):
            later = [(turn, e) for turn, _, e in plays[1:] if e.troop == plays[0][2].troop]
            assert [(e.knight, e.land) for _, e in later[: len(knights)]] == [
                (knight, land) for knight in knights
            ]
            last = later[len(knights) - 1]
            step = next(each for turn, _, each in line.log if (turn, each.event) == last)
            troop = next(each for each in step.after.troops if troop_name(each.id) == last[1].troop)
            assert (troop.strength, last[0]) == (strength, when)
        case claims.Races(when, knights, rival, theirs):
            sizes = list(map(len, line.after[when].hands))
            assert sizes[rival] == theirs and sizes.pop(seat) == knights and min(sizes) == theirs
        case claims.Leads(when, points):
            totals = list(scores(line.after[when]))
            assert totals.pop(seat) - max(totals) == points
        case claims.Wins(winner):
            assert expected.is_certain and expected.chances[winner] == 1
        case claims.Rated(chance):
            assert chance == expected.chances[seat]
        case _:
            raise AssertionError(f"nothing checks {claim}")


def check_comparison(found, advice, state):
    """Returns the claims that were made."""
    said = [(each, advice.best) for each in (found.best, found.waits, found.forced) if each]
    said += [(each, advice.other) for each in (found.other, found.other_forced) if each]
    for claim, line in said:
        check(claim, Replayed(state, line.actions), line)
    return [claim for claim, _ in said]
