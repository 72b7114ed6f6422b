"""The account of a line, as part of a sentence. What is not yet done is told as an expectation."""

from collections.abc import Sequence
from itertools import groupby

from game.core.words import listed
from game.opponents.saga.coach.claims import Account, Elsewhere, Holds, Reaches, Takes
from game.opponents.saga.coach.voice import Voice
from game.saga.phrases import LANDS, number, the
from game.saga.pieces import Colour, Knight
from game.saga.view import View

_Deed = tuple[int | None, str]  # who does what; `None` is the game
_COUNTS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def spelled(count: int) -> str:
    return _COUNTS[count] if count < len(_COUNTS) else str(count)


def counted(count: int, noun: str) -> str:
    return f"{spelled(count)} {noun}{'s' * (count != 1)}"


def when(turn: int, players: int) -> str:
    """In the turns of the seat that has it."""
    turns = -(-turn // players)
    return {0: "at once", 1: "next turn"}.get(turns) or f"in {counted(turns, 'turn')}"


def routed(won: Takes, voice: Voice) -> str:
    """Knights that come back matter in the race to empty the hand."""
    if won.loser is None or not won.routed:
        return ""
    return f" ({counted(won.routed, 'knight')} back to {voice.name(won.loser)})"


def _fights(conquests: Sequence[Takes]) -> list[list[Takes]]:
    return [list(each) for _, each in groupby(conquests, lambda won: (won.turn, won.land))]


class Teller:
    """Tells one account. `named` is the land that the sentence has just named."""

    def __init__(self, view: View, voice: Voice, details: int, named: Colour | None = None) -> None:
        self._voice, self._details, self._named = voice, details, named
        self._seat, self._players = view.turn, view.players
        self._lost: set[Colour] = set()  # by the mover, so far in the telling

    def tell(self, account: Account, said: Takes | None = None, rather: str = "") -> str:
        """The sentence has `said` one conquest already. `rather` names the better move."""
        facts = self._chain(self._facts(account, said), is_expected=False)
        expected = self._chain(self._expectations(account, rather), is_expected=True)
        return ", and ".join(filter(None, (facts, expected and f"I expect {expected}")))

    def _chain(self, deeds: Sequence[_Deed], *, is_expected: bool) -> str:
        """A subject is not said twice running."""
        voice, parts = self._voice, []
        for seat, group in groupby(deeds, lambda deed: deed[0]):
            told = [deed for _, deed in group]
            if not is_expected:
                told = [f"{each}s" if seat is None else voice.verb(seat, each) for each in told]
            if any(" but " in each or " and " in each for each in told[:-1]):
                told[-2] += ","
            who = "the game" if seat is None else voice.name(seat)
            parts.append(f"{who} {'to ' * is_expected}{listed(told)}")
        return ", and ".join(filter(None, (", ".join(parts[:-1]), *parts[-1:])))

    def _facts(self, account: Account, said: Takes | None) -> list[_Deed]:
        ends, seat = account.ends, self._seat
        now = [each for each in account.conquests if not each.turn and each is not said]
        deeds = [deed for fight in _fights(now) for deed in self._fight(fight)]
        if self._details > 1 and account.reaches:
            deeds += self._reaches(account.reaches)
        if (weak := account.exposes) and self._details:
            means = " and then ".join(map(the, weak.knights))
            loser = f"from {self._voice.name(seat)}"
            deeds.append((weak.rival, f"could win {self._land(weak.land)} {loser} with {means}"))
        if ends and not ends.turn:
            deeds.append((None, "end"))
            if ends.scores and ends.is_settled:
                deeds.append(self._result(ends.scores))
        elif account.winner is not None:
            likely = ""
            if ends and ends.scores:
                tally = self._result(ends.scores)[1].removeprefix("win ")
                likely = f", likely {tally} {self._when(ends.turn)}"
            deeds.append((account.winner, f"can force a win{likely}"))
        return deeds

    def _reaches(self, reaches: Sequence[Reaches]) -> list[_Deed]:
        self._named, deeds = None, []
        if lands := [LANDS[each.land] for each in reaches if not each.is_kept]:
            deeds.append(f"bring {listed(lands)} within reach")
        if kept := [each for each in reaches if each.is_kept]:
            aims = listed([LANDS[each.land] for each in kept], "or")
            deeds.append(f"keep {the(kept[0].knight)} that can take {aims}")
        return [(self._seat, each) for each in deeds]

    def _expectations(self, account: Account, rather: str) -> list[_Deed]:
        seat, ends, deeds = self._seat, account.ends, list[_Deed]()
        later = [each for each in account.conquests if each.turn]
        if account.holds:
            deeds += self._holds(account.holds, is_sole=not later)
        if account.plan and self._details > (2 if later else 1):
            deeds.append((seat, self._plan(account.plan[: self._details - 1])))
        for fight in _fights(later):
            deeds += self._fight(fight, rather, shows_means=fight[0] is later[0])
        for won in account.conquests:
            if won.is_undone and not won.turn:
                deeds.append(self._undoing(won))
        if account.outlasts:
            deeds.append((None, "go on longer"))
        if ends and not ends.is_settled and not (ends.turn and account.winner is not None):
            time = self._when(ends.turn)
            end = f"end {time}" if ends.seat is None else f"end the game {time}"
            deeds += [(ends.seat, end)] * bool(ends.turn)
            deeds += [self._result(ends.scores)] if ends.scores else []
        return deeds

    def _holds(self, held: Holds, *, is_sole: bool) -> list[_Deed]:
        siege = held.siege
        if not (siege or is_sole or self._details):
            return []
        hold = f"hold {self._land(held.land)}"
        if not siege:
            worth = f", earning {held.fame} fame in {counted(held.turns, 'turn')}"
            return [(self._seat, hold + worth * (is_sole and self._details > 1))]
        if not (is_sole or self._details):
            return [(self._seat, f"{hold} for now")]
        threat = f"come within {counted(siege.knights, 'knight')} of it {self._when(siege.turn)}"
        return [(self._seat, f"{hold} for now"), (siege.rival, threat)]

    def _plan(self, plan: Sequence[tuple[Knight, Colour]]) -> str:
        self._named = None
        steps = [f"{the(knight)} at {LANDS[land]}" for knight, land in plan]
        if len(plan) > 1 and plan[0][1] is plan[1][1]:
            steps[0] = the(plan[0][0])
        return f"follow with {' and then '.join(steps)}"

    def _fight(
        self, fight: Sequence[Takes], rather: str = "", *, shows_means: bool = False
    ) -> list[_Deed]:
        """The conquests of one land in one turn. After a withdrawal there may be two."""
        first, won = fight[0], fight[-1]
        actor, time = (self._seat + won.turn) % self._players, self._when(won.turn)
        deeds = [self._takes(each) for each in fight]
        if won.turn and first.seat != actor:
            time = f"as {self._voice.does(actor, 'withdraw')} {time}"
        elif shows_means and first.knights and self._details > 2 and first.loser != self._seat:
            time += f" with {' and then '.join(map(the, first.knights))}"
        times = [time, *["straight after"] * (len(fight) - 1)]
        if won.elsewhere is Elsewhere.OPEN:
            times[-1] += " (possible either way)"
        elif won.elsewhere is Elsewhere.BARRED and won.seat != self._seat and rather:
            times[-1] += f" (which {rather} prevents)" * bool(self._details)
        elif self._details > (0 if won.loser == self._seat or not won.turn else 2):
            times[-1] += routed(won, self._voice)
        if won.is_undone and won.turn:
            times[-1] += f" but {self._undoing(won)[1]}"
        return [(seat, f"{deed} {time}") for (seat, deed), time in zip(deeds, times, strict=True)]

    def _takes(self, won: Takes) -> _Deed:
        land = self._land(won.land)
        if won.loser == won.seat:
            return won.seat, f"renew the defence of {LANDS[won.land]}"
        if won.loser == self._seat:
            self._lost.add(won.land)
            is_plain = self._players == 2 and self._details < 2
            return won.loser, f"lose {land}" + f" to {self._voice.name(won.seat)}" * (not is_plain)
        is_again = won.seat == self._seat and won.land in self._lost
        return won.seat, f"{'retake' if is_again else 'take'} {land}"

    def _undoing(self, won: Takes) -> _Deed:
        if won.loser == self._seat != won.seat:
            return self._seat, f"regain {self._land(won.land)} later"
        return won.seat, f"lose {self._land(won.land)} later"

    def _when(self, turn: int) -> str:
        return when(turn, self._players)

    def _result(self, scores: Sequence[int]) -> tuple[int, str]:
        """Against the mover's score, or the runner-up's if the mover wins."""
        top, own = max(scores), scores[self._seat]
        if own < top:
            verb = "win" if scores.count(top) == 1 else "share the win,"
            whose = self._voice.whose(self._seat)
            return scores.index(top), f"{verb} {number(top)} to {whose} {number(own)}"
        if scores.count(top) > 1:
            return self._seat, f"tie for first at {number(top)}"
        return self._seat, f"win {number(top)} to {number(sorted(scores)[-2])}"

    def _land(self, land: Colour) -> str:
        is_named, self._named = self._named is land, land
        return "it" if is_named else LANDS[land]
