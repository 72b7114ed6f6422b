"""The account of a line, as clauses: what the rules allow "can" be, and the rest is "likely"."""

from collections.abc import Sequence

from game.core.words import listed
from game.opponents.saga.coach.claims import Account, Ends, Reaches, Safe, Takes, Threat
from game.opponents.saga.coach.voice import Voice
from game.saga.actions import Hire, Withdraw
from game.saga.phrases import LANDS, number, the
from game.saga.pieces import Colour
from game.saga.view import View

# How much is told. Each step down saves room.
FULL, SHORT, PLAIN, BRIEF, FACTS, BARE = DETAILS = range(5, -1, -1)
_STEPS: dict[type, str] = {Hire: "a hire", Withdraw: "a withdrawal"}
_COUNTS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def _counted(count: int, noun: str) -> str:
    return f"{_COUNTS[count] if count < len(_COUNTS) else count} {noun}{'s' * (count != 1)}"


def _sent_back(count: int, seat: int | None, voice: Voice) -> str:
    """Knights that come back matter in the race to empty the hand."""
    if seat is None or not count:
        return ""
    return f" ({_counted(count, 'knight')} back to {voice.whose(seat)} hand)"


def joined(clauses: Sequence[str]) -> str:
    is_pair = len(clauses) == 2 and not any("," in each for each in clauses)
    words = (", and " if is_pair else "; ").join(clauses)
    return words.replace(", and but ", ", but ").replace("; but ", ", but ")


class Teller:
    """Tells one account. `named` is the land that the sentence has just named."""

    def __init__(self, view: View, voice: Voice, details: int, named: Colour | None = None) -> None:
        self._voice, self._details, self._named = voice, details, named
        self._seat, self._players, self._hand = view.turn, view.players, view.hands[view.turn]

    def tell(self, account: Account, said: Takes | None = None) -> list[str]:
        """The sentence has `said` one conquest already."""
        now = [each for each in account.conquests if not each.turn and each is not said]
        told = [self._deed(each) for each in now]
        if self._details > FACTS:
            prospects = self._prospects(account)
            later = next((each for each in account.conquests if each.turn), None)
            if now and (
                account.threat or (not account.safe and later and later.seat != self._seat)
            ):
                prospects[0] = f"but {prospects[0]}"
            told += prospects
        return told + self._ending(account)

    def _prospects(self, account: Account) -> list[str]:
        who, told = self._voice.name(self._seat), []
        if account.threat:
            told.append(self._threat(account.threat))
        if account.safe and self._details > BRIEF:
            told.append(self._safety(account.safe))
        if siege := account.siege:
            attack = f"{self._voice.name(siege.rival)} will likely attack {self._land(siege.land)}"
            told.append(f"{attack}, and can take it with three knights")
        if account.reaches and self._details > BRIEF:
            told.append(self._reach(account.reaches))
        later = [each for each in account.conquests if each.turn]
        for land in dict.fromkeys(each.land for each in later):
            told.append(self._fight(*(each for each in later if each.land is land)))
        if account.delays:
            told.append(f"{who} will likely get {self._land(account.delays)} only later")
        if account.unused:
            told.append(f"{the(account.unused)} will likely sit unused for the next two turns")
        if account.outlasts:
            told.append("the game should last longer")
        if account.plan and self._details > BRIEF:
            knight, land = account.plan
            told.append(f"{who} will likely follow with {the(knight)} at {LANDS[land]}")
        return told

    def _deed(self, won: Takes) -> str:
        voice = self._voice
        if won.seat != self._seat:
            gift = f"to give {self._land(won.land)} up to {voice.name(won.seat)}"
            return f"{voice.does(self._seat, 'choose')} {gift}"
        if won.loser == won.seat:
            self._named = won.land
            return f"{voice.does(won.seat, 'renew')} the defence of {LANDS[won.land]}"
        is_again = self._named is won.land
        back = _sent_back(won.routed, won.loser, voice) * (self._details == FULL)
        return f"{voice.does(won.seat, 'take')} {self._land(won.land)}{' back' * is_again}{back}"

    def _threat(self, threat: Threat) -> str:
        voice = self._voice
        take = f"take {self._land(threat.land)}"
        take += f" from {voice.name(self._seat)}" * bool(threat.routed)
        back = _sent_back(threat.routed, self._seat, voice) * (self._details > PLAIN)
        if threat.turns > 1:
            return f"{voice.does(threat.rival, 'need')} only two knights to {take}{back}"
        can = "can" if threat.is_sure else "may be able to"
        step = f" with {_STEPS[threat.needs]}" if threat.needs else ""
        return f"{voice.name(threat.rival)} {can} {take} next turn{step}{back}"

    def _safety(self, safe: Safe) -> str:
        land = self._land(safe.land)
        if safe.turns > 1:
            return f"no rival is within two knights of taking {land}"
        return f"no rival can take {land} next turn"

    def _reach(self, reach: Reaches) -> str:
        land = self._land(reach.land)
        told = f"come within one knight of taking {land}"
        if reach.is_kept:
            told = f"keep {the(reach.knight)} that can take {land}"
        return self._voice.does(self._seat, told)

    def _fight(self, won: Takes, then: Takes | None = None) -> str:
        voice, is_loss = self._voice, won.loser == self._seat
        told = f"{voice.name(won.seat)} will likely take {self._land(won.land)}"
        told += f" from {voice.name(self._seat)}" * is_loss + f" {self._when(won.turn)}"
        told += self._means(won)
        if then:
            loser = voice.name(won.seat) if won.seat in (self._seat, voice.you) else "them"
            time = "then" if then.turn - won.turn < self._players else "later"
            return f"{told}, and {time} {voice.does(then.seat, 'take')} it from {loser}" + (
                self._means(then) * bool(then.steps)
            )
        return told + _sent_back(won.routed, won.loser, voice) * (is_loss and self._details > PLAIN)

    def _means(self, won: Takes) -> str:
        """A hire or a withdrawal that the conquest needs is never dropped."""
        if won.steps and self._details <= BRIEF:
            kinds = (_STEPS[type(each)] for each in won.steps)
            return f" after {listed(list(dict.fromkeys(kinds)))}"
        if won.steps:
            return " after " + listed(
                [
                    f"{'hiring' if isinstance(each, Hire) else 'withdrawing'} {the(each.knight)}"
                    for each in won.steps
                ]
            )
        is_held = all(each in self._hand for each in won.knights)
        if won.seat == self._seat and won.knights and is_held and self._details > PLAIN:
            return f" with {listed([the(each) for each in won.knights])}"
        return ""

    def _ending(self, account: Account) -> list[str]:
        ends, voice = account.ends, self._voice
        if ends and not ends.turn:
            return [self._end(ends)]
        if account.winner is not None:
            told = f"{voice.name(account.winner)} can force a win"
            if ends and ends.scores and self._details > FACTS:
                told += f", likely {self._tally(ends.scores)} {self._when(ends.turn)}"
            return [told]
        return [self._end(ends)] if ends and self._details > FACTS else []

    def _end(self, ends: Ends) -> str:
        if not ends.scores:
            return "the game ends"
        top = max(ends.scores)
        winner = self._seat if ends.scores[self._seat] == top else ends.scores.index(top)
        wins = "win" if ends.scores.count(top) == 1 else "share the win,"
        wins += f" {self._tally(ends.scores)}"
        if ends.is_settled:
            return f"the game ends, and {self._voice.does(winner, wins)}"
        likely = f"{self._voice.name(winner)} will likely {wins}"
        return f"{likely} {self._when(ends.turn)}" if ends.turn else f"the game ends, and {likely}"

    def _tally(self, scores: Sequence[int]) -> str:
        """Against the mover's score, or the runner-up's if the mover wins."""
        top, own = max(scores), scores[self._seat]
        if own < top:
            return f"{number(top)} to {self._voice.whose(self._seat)} {number(own)}"
        return f"{number(top)} to {number(sorted(scores)[-2])}"

    def _when(self, turn: int) -> str:
        """In the turns of the seat that has it."""
        turns = -(-turn // self._players)
        return "next turn" if turns == 1 else f"in {_counted(turns, 'turn')}"

    def _land(self, land: Colour) -> str:
        is_named, self._named = self._named is land, land
        return "it" if is_named else LANDS[land]
