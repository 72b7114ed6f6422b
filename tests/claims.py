"""Checks the coach's claims and words by replaying its lines, with none of the coach's code."""

import re
from itertools import combinations, permutations

from msgspec.structs import replace

from game.opponents.saga.coach import claims
from game.saga import events
from game.saga.actions import End, Play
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


def check_conquests(told, line, other):
    for land in {each.land for each in told}:
        claimed = [each for each in told if each.land is land]
        story = line.events(events.Conquered, land=land)
        assert [(e.turn, e.seat, e.loser, e.routed) for e in claimed] == [
            (turn, e.seat, e.loser, len(e.routed)) for turn, _, e in story[: len(claimed)]
        ]
        assert not claimed[-1].is_undone or len(story) > len(claimed)
        for claim, (_, _, event) in zip(claimed, story, strict=False):
            plays = line.events(events.Played, troop=event.troop)
            assert claim.knights == tuple(each.knight for turn, _, each in plays if turn)
    for claim in told:
        turns, aim = -(-claim.turn // line.players), (other.after[0], claim.seat, claim.land)
        if claim.elsewhere is claims.Elsewhere.BARRED:
            assert not captures(*aim)
        if claim.elsewhere is claims.Elsewhere.OPEN:
            assert in_reach(*aim, turns) or captures(*aim)


def check_holds(claim, line):
    assert line.owners(claim.land) == {line.seat} and claim.turns * line.players in line.after
    assert claim.fame == claim.turns * line.start.land(claim.land).income
    if siege := claim.siege:
        plays = line.events(events.Played, seat=siege.rival, land=claim.land)
        assert siege.turn in [turn for turn, *_ in plays]
        aim = siege.rival, claim.land, siege.knights
        assert in_reach(line.after[siege.turn], *aim)
        assert not in_reach(line.after[siege.turn - 1], *aim)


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
    check_conquests(account.conquests, line, other)
    if account.holds:
        check_holds(account.holds, line)
    if account.ends:
        check_ends(account.ends, line)
    if weak := account.exposes:
        assert now.land(weak.land).owner == seat
        assert conquers(now, weak.rival, weak.land, weak.knights)
    for each in account.reaches:
        assert conquers(now, seat, each.land, [each.knight])
        assert not captures(other.after[0], seat, each.land)
        assert each.is_kept == in_reach(line.start, seat, each.land)
    plays = {turn: (e.knight, e.land) for turn, _, e in line.events(events.Played, seat=seat)}
    assert all(plays[at * line.players] == step for at, step in enumerate(account.plan, 1))
    assert not account.outlasts or (other.final.mover is None and line.turns > other.turns)


def check_point(point, line, other):
    seat, now, rather = line.seat, line.after[0], other.after[0]
    match point:
        case claims.Waits(land, when):
            turns = range(line.players, when + 1, line.players)
            assert turns and all(in_reach(line.after[each - 1], seat, land) for each in turns)
            assert rather.land(land).owner == seat
        case claims.Answers(land, rival, is_on_offer):
            taken = captures(now, rival, land)
            assert taken and all(in_reach(each, seat, land) for each in taken)
            if is_on_offer:
                assert rather.land(land).owner == seat
            else:
                assert any(not captures(e, seat, land) for e in captures(rather, rival, land))
        case claims.Denies(land, rival):
            assert captures(rather, rival, land) and not captures(now, rival, land)
        case claims.Races(knights, otherwise):
            assert (knights, otherwise) == (len(now.hands[seat]), len(rather.hands[seat]))
        case _:
            raise AssertionError(f"nothing checks {point}")


def check_comparison(found, advice, state):
    lines = advice.best, advice.other or advice.best
    best, other = (Replayed(state, each.actions) for each in lines)
    check_account(found.best, best, other)
    check_account(found.other, other, best)
    check_conquests(found.shared, best, other)
    for account, line in zip((found.best, found.other), lines, strict=True):
        assert account.winner is None or (line.is_certain and line.chances[account.winner] == 1)
    if found.point:
        check_point(found.point, best, other)


_NAME, _LAND = "|".join(NAMES), "|".join(LANDS.values())
_TURNS = {"at once": 0, "next turn": 1} | {
    f"in {word} turns": count for count, word in enumerate(("two", "three", "four", "five"), 2)
}
_SUBJECT = re.compile(rf"(?:way|expect|instead|and|[,:;]) ({_NAME}) ")
_CONQUEST = re.compile(
    rf"(?<!can )(?<!cannot )\b(?P<verb>(?:re)?take|lose|renew)s? (?:the defence of )?(?:{_LAND}|it)"
    rf"(?: to (?P<taker>{_NAME}))?(?: as (?P<actor>{_NAME}) withdraws)?"
    rf"(?: (?P<time>{'|'.join(_TURNS)}|straight after|later))?"
)


def check_sentence(sentence, line, *, is_whole=True):
    """Reads the conquests out of words that call the seats by `NAMES`.

    Those of each land must be its first in the line, in order, each by the right seat and at the
    right time. A whole account must have all those of the present turn.
    """
    sentence = re.sub(rf"\bif ({_NAME}) takes \w+ next turn", "", sentence)
    untold = {name: line.events(events.Conquered, land=land) for land, name in LANDS.items()}
    last = None
    for found in _CONQUEST.finditer(sentence):
        story = untold[re.findall(_LAND, sentence[: found.end()])[-1]]
        subjects = _SUBJECT.findall(sentence[: found.start()])
        who = NAMES.index(subjects[-1]) if subjects else line.seat
        if found["time"] == "later":
            assert any(event.loser == who for *_, event in story), sentence
            continue
        turn, _, event = story.pop(0)
        assert who == (event.loser if found["verb"] == "lose" else event.seat), sentence
        assert found["taker"] in (None, NAMES[event.seat]), sentence
        if found["time"] == "straight after":
            assert turn == last, sentence
        else:
            assert _TURNS[found["time"] or "at once"] == -(-turn // line.players), sentence
            actor = NAMES[(line.seat + turn) % line.players]
            assert not turn or actor == (found["actor"] or NAMES[event.seat]), sentence
        if found["actor"]:
            assert turn in [each[0] for each in line.events(events.Withdrew)], sentence
        last = turn
    assert not is_whole or all(turn for story in untold.values() for turn, *_ in story), sentence


def check_words(words, advice, state):
    """Of a reason or a punishment."""
    sentences = words.split(". ")
    for openings, line in (
        (("This way", "With the better move"), advice.best),
        (("If instead", "It is about as good", "With this move"), advice.other),
    ):
        if line:
            replayed = Replayed(state, line.actions)
            told = [each for each in sentences if each.startswith(openings)]
            check_sentence("".join(told), replayed)
            for each in sentences:
                if each.startswith("Either way"):
                    check_sentence(each, replayed, is_whole=False)
