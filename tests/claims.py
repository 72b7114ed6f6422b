"""Checks the coach's claims and words by replaying its lines, with none of the coach's code."""

import re
from itertools import combinations, permutations, takewhile

from msgspec.structs import replace

from game.opponents.saga.coach import claims
from game.saga import events
from game.saga.actions import End, Hire, Play
from game.saga.engine import SAGA
from game.saga.phrases import LANDS
from game.saga.rules import successor
from game.saga.scoring import scores
from game.saga.state import Phase

NAMES = ("Ann", "Bob", "Cat", "Dan")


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


def in_reach(state, seat, land, most=1):
    hands = (combinations(set(state.hands[seat]), count + 1) for count in range(most))
    return any(conquers(state, seat, land, knights) for each in hands for knights in each)


def captures(state, seat, land):
    """Every position of the seat's next turn in which it owns the land, if the others pass."""
    state = successor(state, End())
    while state.turn != seat and state.phase is Phase.TURN:
        state = successor(state, End())
    waiting = [state] * (state.phase is Phase.TURN)
    seen = set(waiting)
    while waiting:
        state = waiting.pop()
        actions = () if state.phase is Phase.FINAL else SAGA.legal_actions(state)
        found = {successor(state, each) for each in actions if each != End()} - seen
        seen |= found
        waiting += found
    return [each for each in seen if each.land(land).owner == seat]


def takers(state, land):
    rivals = set(range(state.players)) - {state.turn, state.land(land).owner}
    return {each for each in rivals if captures(state, each, land)}


def check_conquests(told, line):
    for land in {each.land for each in told}:
        claimed = [each for each in told if each.land is land]
        story = line.events(events.Conquered, land=land)
        assert [(e.turn, e.seat, e.loser, e.routed) for e in claimed] == [
            (turn, e.seat, e.loser, len(e.routed)) for turn, _, e in story[: len(claimed)]
        ]
        for claim, (_, _, event) in zip(claimed, story, strict=False):
            plays = line.events(events.Played, troop=event.troop)
            assert claim.knights == tuple(each.knight for turn, _, each in plays if turn)
            earlier = takewhile(lambda each, won=event: each[2].event is not won, line.log)
            assert set(claim.steps) <= {action for _, action, _ in earlier}


def check_threat(claim, now):
    rivals = takers(now, claim.land)
    if claim.turns == 2:
        assert not rivals and in_reach(now, claim.rival, claim.land, 2)
    elif claim.is_sure:
        assert claim.rival in rivals
        assert (claim.needs is None) == in_reach(now, claim.rival, claim.land)
        assert (claim.needs is Hire) != bool(
            captures(replace(now, idle=()), claim.rival, claim.land)
        )
    assert not claim.routed or now.land(claim.land).owner == now.turn


def check_ends(claim, line):
    assert line.final.mover is None and claim.turn == line.turns
    assert claim.scores in (None, scores(line.final))
    ended = [each for each in line.log if each[2].after.phase in (Phase.FINAL, Phase.OVER)]
    if claim.seat is not None:
        assert not ended[0][2].after.hands[claim.seat] and not isinstance(ended[0][1], End)
    if claim.is_settled:
        assert claim.turn == 0 and not line.events(events.LastStandOffered)


def check_account(account, line, other):
    seat, now = line.seat, line.after[0]
    check_conquests(account.conquests, line)
    assert account.forecasts <= 2
    if account.ends:
        check_ends(account.ends, line)
    if account.threat:
        check_threat(account.threat, now)
    if safe := account.safe:
        assert not takers(now, safe.land)
        rivals = set(range(line.players)) - {seat}
        assert not any(in_reach(now, each, safe.land, safe.turns) for each in rivals)
    if siege := account.siege:
        assert line.events(events.Played, seat=siege.rival, land=siege.land)
        assert in_reach(now, siege.rival, siege.land, 3)
    if reach := account.reaches:
        assert conquers(now, seat, reach.land, [reach.knight]) and not takers(now, reach.land)
        assert not captures(other.after[0], seat, reach.land)
        assert reach.is_kept == in_reach(line.start, seat, reach.land)
    if land := account.delays:
        late, soon = (e.events(events.Conquered, seat=seat, land=land)[0][0] for e in (line, other))
        assert late > soon
    plays = {turn: (e.knight, e.land) for turn, _, e in line.events(events.Played, seat=seat)}
    if account.unused:
        assert line.events(events.Hired, seat=seat, knight=account.unused)[0][0] == 0
        assert account.unused in line.after[2 * line.players].hands[seat]
    assert account.plan in (None, plays.get(line.players))
    assert not account.outlasts or line.turns > other.turns


def check_point(point, line, other):
    seat, now, rather = line.seat, line.after[0], other.after[0]
    match point:
        case claims.Waits(land):
            assert in_reach(now, seat, land) and not takers(now, land)
            assert rather.land(land).owner == seat
        case claims.Answers(land, rivals, is_on_offer):
            assert set(rivals) == takers(now, land) != set()
            taken = [state for each in rivals for state in captures(now, each, land)]
            assert all(in_reach(each, seat, land) for each in taken)
            assert rather.land(land).owner == seat if is_on_offer else takers(rather, land)
        case claims.Races():
            sizes = [[len(hand) for hand in each.hands] for each in (now, rather)]
            assert [each.pop(seat) < min(each) for each in sizes] == [True, False]
        case claims.Transposes():
            ours, theirs = (
                [(e.knight, e.land) for *_, e in each.events(events.Played, seat=seat)[:2]]
                for each in (line, other)
            )
            assert ours == theirs[::-1]
        case claims.Swaps():
            lands = {e.events(events.Conquered, seat=seat)[0][2].land for e in (line, other)}
            assert len(lands) == 2
            assert {e.final.land(land).owner for e in (line, other) for land in lands} == {seat}
        case _:
            raise AssertionError(f"nothing checks {point}")


def check_comparison(found, advice, state):
    lines = advice.best, advice.other or advice.best
    best, other = (Replayed(state, each.actions) for each in lines)
    check_account(found.best, best, other)
    check_account(found.other, other, best)
    for account, line in zip((found.best, found.other), lines, strict=True):
        assert account.winner is None or (line.is_certain and line.chances[account.winner] == 1)
    if found.point:
        check_point(found.point, best, other)


_NAME, _LAND = "|".join(NAMES), "|".join(LANDS.values())
_TURNS = {None: 0, "next turn": 1} | {
    f"in {word} turns": count for count, word in enumerate(("two", "three", "four", "five"), 2)
}
_POSSIBILITY = re.compile(rf"\b(?:can|(?:able|knights) to|if (?:{_NAME}|a rival)) takes?", re.I)
_CONQUEST = re.compile(
    rf"(?:(?P<who>{_NAME}) (?:pays \d fame and )?)?(?:will likely )?"
    rf"(?:takes?|renews the defence of|chooses to give) (?P<land>{_LAND}|it)"
    rf"(?: up to (?P<taker>{_NAME}))?(?: from (?P<loser>{_NAME}))?"
    rf"(?: (?P<time>{'|'.join(filter(None, _TURNS))}))?"
)


def check_sentence(sentence, line):
    """Reads the conquests out of words that call the seats by `NAMES`.

    Those of each land must be its first in the line, in order, each by the right seat and at the
    right time. All those of the present turn must be there.
    """
    sentence = _POSSIBILITY.sub("", sentence)
    untold = {name: line.events(events.Conquered, land=land) for land, name in LANDS.items()}
    for found in _CONQUEST.finditer(sentence):
        turn, _, event = untold[re.findall(_LAND, sentence[: found.end("land")])[-1]].pop(0)
        assert NAMES[event.seat] == (found["taker"] or found["who"] or NAMES[line.seat]), sentence
        assert not found["loser"] or NAMES.index(found["loser"]) == event.loser, sentence
        if not sentence[: found.start()].endswith(("and then ", "and later ")):
            assert _TURNS[found["time"]] == -(-turn // line.players), sentence
    assert all(turn for story in untold.values() for turn, *_ in story), sentence


def check_words(words, advice, state):
    """Of a reason or a punishment."""
    if state.phase is Phase.FINAL:
        assert words.startswith("Last Stand: ")
        return
    others = "If instead", "It ", "With this move", "With the other", f"{NAMES[state.turn]} could"
    for openings, line in (
        (("This way", "With the better move"), advice.best),
        (others, advice.other),
    ):
        if line:
            told = [each for each in words.split(". ") if each.startswith(openings)]
            check_sentence(". ".join(told), Replayed(state, line.actions))
