"""The coach's words. Whatever follows the present turn is an expectation, and is worded as one."""

from collections.abc import Callable, Sequence
from typing import assert_never

from game.core.words import capitalised, listed
from game.opponents.saga.advice import Actions, Advice, worth_telling
from game.opponents.saga.coach import claims
from game.opponents.saga.coach.claims import Claim, Origin
from game.opponents.saga.coach.comparison import Comparison, Verdict, compare
from game.opponents.saga.coach.voice import Voice
from game.saga import outlook
from game.saga.actions import Action, Hire, Pass, Play, Reveal, Take, Withdraw
from game.saga.phrases import LANDS, number, percent, phrase, power_name, the
from game.saga.pieces import Colour
from game.saga.view import View

LONGEST = 220  # characters; past them, a reason drops its details, and at last a sentence
_SLIM = 0.03  # a smaller chance is not worth a number
_OPENINGS = {
    Verdict.BETTER: "",
    Verdict.CLOSE: "It is about even: this way",
    Verdict.AHEAD: "Either move should win: this way",
    Verdict.BEHIND: "Neither move offers much hope: this way",
}
_EXTRAS: dict[type, str] = {Hire: "hire", Withdraw: "withdrawal", Reveal: "reveal"}
_COUNTS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def orders(view: View, turn: Sequence[Action]) -> str:
    """What to do, as a sentence."""
    told = [phrase(seen, action) for seen, action in _views(view, worth_telling(turn))]
    return f"{capitalised(', then '.join(told))}."


def reason(view: View, advice: Advice, voice: Voice) -> str:
    """Why the best turn is the best, or what the choice is between."""
    found = compare(view, advice)
    return _fitted(view, voice, lambda speaker: speaker.reason(advice, found))


def punishment(view: View, advice: Advice, voice: Voice) -> str:
    """What comes of the other line, which was played, and what the best would have done."""
    found = compare(view, advice)
    return _fitted(view, voice, lambda speaker: speaker.punishment(advice, found))


def _fitted(view: View, voice: Voice, say: Callable[["_Speaker"], str]) -> str:
    tries = [say(_Speaker(view, voice, details)) for details in (2, 1, 0)]
    tries.append(f"{tries[-1].rpartition('. ')[0] or tries[-1].removesuffix('.')}.")
    return next((each for each in tries if len(each) <= LONGEST), tries[-1])


def _views(view: View, turn: Sequence[Action]) -> list[tuple[View, Action]]:
    found = []
    for action in turn:
        found.append((view, action))
        view = outlook.forecast(view, action).after
    return found


def _count(count: int, noun: str) -> str:
    return f"{_COUNTS[count] if count < len(_COUNTS) else count} {noun}{'s' * (count != 1)}"


class _Speaker:
    """Says one thing, with so many details."""

    def __init__(self, view: View, voice: Voice, details: int) -> None:
        self._view, self._voice, self._details, self._seat = view, voice, details, view.turn
        self._named: Colour | None = None  # the land that "it" would mean
        self._taken: Colour | None = None  # the land that the other turn is said to take

    def reason(self, advice: Advice, found: Comparison) -> str:
        if not (advice.other and found.other):
            return f"{capitalised(self._forced(found.forced, found.best))}."
        turns = advice.best.turn, advice.other.turn
        if found.other is found.best or isinstance(found.other, claims.Follows):
            deeds, extra = self._apart(*turns)
            rather = " and ".join(deeds) or f"do without the {extra}"
            return f"It is about as good to {rather}. {self._either_way(found.best, found.other)}."
        opening = _OPENINGS[found.verdict]
        if isinstance(found.best, claims.Waits):
            opening = opening.replace(": this way", ", and")
        has_point = not isinstance(found.best, claims.Waits | claims.Rated)
        if found.waits and has_point and self._details and not (opening or found.forced):
            opening = f"{self._land(found.waits.land)} can wait, and"
        first = f"{opening} {self._forced(found.forced, found.best)}".lstrip()
        deeds, extra = self._apart(*turns)
        rather = " and ".join(self._voice.verb(self._seat, each) for each in deeds)
        condition = f"If {self._voice.name(self._seat)} {rather} instead"
        second = self._forced(found.other_forced, found.other, found.best)
        if found.forced and found.forced == found.other_forced:
            second = second.replace("can force", "can still force")
        return f"{capitalised(first)}. {condition if deeds else f'Without the {extra}'}, {second}."

    def _either_way(self, ours: Claim, theirs: Claim) -> str:
        if not (isinstance(ours, claims.Follows) and isinstance(theirs, claims.Follows)):
            return f"Either way, {self._clause(ours, None)}"
        soon = self._when(max(ours.turn, theirs.turn)).replace("in ", "within ")
        return f"The choice is one of order: whichever comes first, the other should follow {soon}"

    def punishment(self, advice: Advice, found: Comparison) -> str:
        assert advice.other
        other = found.other or claims.Rated(advice.other.chances[self._seat])
        if isinstance(other, claims.Reaches | claims.Stays):  # it only says what fails to happen
            better = self._forced(found.forced, found.best)
            worse = self._forced(found.other_forced, other, found.best)
            return f"With the better move, {better}. After the one played, {worse}."
        first = self._forced(found.other_forced, other)
        second = self._forced(found.forced, found.best, other)
        return f"After this, {first}. With the better move, {second}."

    def _apart(self, best: Actions, other: Actions) -> tuple[list[str], str]:
        """What the other turn does and the best does not; or else what it leaves out."""
        self._named = self._taken = None
        told = _views(self._view, worth_telling(other))
        apart = [(view, action) for view, action in told if action not in best]
        extras = [
            _EXTRAS[type(each)] for each in best if each not in other and type(each) in _EXTRAS
        ]
        if extras and not apart:
            return [], extras[0]
        chief = [each for each in apart if not isinstance(each[1], Take | Pass)]
        deeds = [self._deed(*each) for each in chief or apart or told]
        if len(deeds) > 1 and deeds[0].startswith("hire "):
            deeds[1] = deeds[1].replace(deeds[0].removeprefix("hire "), "it")
        return deeds, ""

    def _deed(self, view: View, action: Action) -> str:
        won = outlook.forecast(view, action).conquest
        if isinstance(action, Play) and won and won.loser != self._seat:
            self._named = self._taken = won.land
            return f"take {LANDS[won.land]} with {the(action.knight)}"
        self._named = None
        return phrase(view, action)

    def _forced(self, wins: claims.Wins | None, claim: Claim, foil: Claim | None = None) -> str:
        is_settled = isinstance(claim, claims.Ends) and claim.is_settled
        if not wins or is_settled:
            return self._clause(claim, foil)
        win = f"{self._voice.name(wins.seat)} can force a win"
        if not (isinstance(claim, claims.Ends) and claim.scores):
            return win
        if not claim.turn:
            winner, tally = self._voice.name(wins.seat), self._tally(claim.scores, wins.seat)
            return f"the game ends, and {winner} should win {tally}"
        tally = f", {self._tally(claim.scores, wins.seat)}" * bool(self._details)
        return f"{win}: the game should end {self._when(claim.turn)}{tally}"

    def _clause(self, claim: Claim, foil: Claim | None) -> str:
        """`foil` is what has just been said of the other line."""
        voice, seat = self._voice, self._seat
        name, whose, likely = voice.name(seat), voice.whose(seat), voice.does(seat, "are likely to")
        is_echo = type(foil) is type(claim)
        match claim:
            case claims.Takes():
                return self._takes(claim, foil)
            case claims.Saves(knight, land, turn, is_last):
                aim = f"{self._land(land, may_be_it=False)}, which should fall {self._when(turn)}"
                if knight not in self._view.hands[seat]:
                    return f"{the(knight)} is for {aim}"
                only = f"{whose} only {knight.colour} knight"
                kept = only if is_last and self._details > 1 else the(knight)
                return f"{voice.does(seat, 'keep')} {kept} for {aim}"
            case claims.Stays(land, owner, turn):
                held = "neutral" if owner is None else voice.whose(owner)
                held = "yours" if held == "your" else held
                return f"{self._land(land)} is likely to stay {held} {self._span(turn)}"
            case claims.Blocks(rival, land, before, after):
                troop = f"{voice.whose(rival)} troop at {self._land(land, may_be_it=False)}"
                return f"{troop} is blocked: its need rises from {before} to {after}"
            case claims.Waits(land, turn):
                still = f"{name} should still be able to take it {self._when(turn)}"
                return f"{self._land(land)} can wait" + f": {still}" * bool(self._details)
            case claims.Delays(rival, land, turn):
                turns = _count(-(-turn // self._view.players), "turn")
                return (
                    f"{voice.does(rival, 'are')} likely to need {turns} to take {self._land(land)}"
                )
            case claims.Follows(knight, land, turn):
                return f"{the(knight)} should follow at {LANDS[land]} {self._when(turn)}"
            case claims.Exposes(land, rival, knights):
                means = listed(list(map(the, knights)))
                means = means if self._details > 1 else _count(len(knights), "knight")
                needs = f"{voice.does(rival, 'need')} only {means}"
                return f"{needs} to take {self._land(land)}" + " from you" * (seat == voice.you)
            case claims.Spends(knight, left):
                if left:
                    return f"only {_count(left, str(knight.strength))} is left in {whose} hand"
                return f"{voice.does(seat, 'spend')} the last {knight.strength} in {whose} hand"
            case claims.Reaches(turn, lands):
                return self._reaches(turn, lands, foil)
            case claims.Builds(land, knights, strength, turn):
                means = (
                    listed(list(map(the, knights))) if len(knights) < 3 else "three more knights"
                )
                troop = f"the troop at {self._land(land, may_be_it=False)}"
                return f"{means} should bring {troop} to {strength} {self._when(turn)}"
            case claims.Ends():
                return self._ends(claim)
            case claims.Wins(winner):
                return f"{voice.name(winner)} can force a win"
            case claims.Races(turn, knights, rival, theirs):
                held = f"{knights} knight{'s' * (knights != 1)} to {voice.whose(rival)} {theirs}"
                return f"{likely} hold {held} {'by then' if is_echo else self._when(turn)}"
            case claims.Leads(turn, points):
                stand = (
                    f"{abs(points)} {'ahead' if points > 0 else 'behind'}" if points else "level"
                )
                return f"{likely} be {stand} on points {'by then' if is_echo else self._when(turn)}"
            case claims.Rated(chance):
                if chance < _SLIM:
                    return f"{voice.does(seat, 'are')} left with a slim chance"
                return f"{whose} chance to win is about {percent(chance)}"
            case _:
                assert_never(claim)

    def _reaches(self, turn: int, lands: Sequence[Colour], foil: Claim | None) -> str:
        names = listed([LANDS[land] for land in lands]) or "no land"
        if isinstance(foil, claims.Reaches) and foil.turn == turn and len(lands) < len(foil.lands):
            hand = f"{self._voice.whose(self._seat)} hand"
            only, when = "only " * bool(lands), " by then" * bool(turn)
            return f"a knight from {hand} would take {only}{names}{when}"
        self._named = None
        names = f"both {names}" if len(lands) == 2 else names
        if not turn:
            return f"{self._voice.does(self._seat, 'are')} left one knight away from {names}"
        who = self._voice.name(self._seat)
        return f"{who} should be one knight away from {names} {self._when(turn)}"

    def _takes(self, won: claims.Takes, foil: Claim | None) -> str:
        voice, seat, when = self._voice, won.seat, self._when(won.turn)
        is_own, spoils = seat == self._seat, self._spoils(won)
        if is_own and won.turn == 0 and self._taken is won.land:
            if won.loser is not None and won.routed:
                return f"{voice.does(won.loser, 'get')} {_count(won.routed, 'knight')} back"
            return f"it pays {won.income} fame a round while {voice.does(seat, 'hold')} it"
        land = self._land(won.land)
        if won.turn == 0:
            hold = " and should hold it" * (won.is_held and is_own)
            return f"{voice.does(seat, 'take')} {land} at once{hold}{spoils}"
        earlier = foil if isinstance(foil, claims.Takes | claims.Saves) else won
        is_same = earlier.land is won.land and earlier.turn % self._view.players == 0
        if is_own and is_same and earlier.turn < won.turn:
            late = (won.turn - earlier.turn) // self._view.players
            later = f"{voice.does(seat, 'are')} likely to take {land} {_count(late, 'turn')} later"
            is_held = won.is_held and isinstance(earlier, claims.Takes) and earlier.is_held
            return later + f", missing {late * won.income} fame of its income" * is_held
        # "Can" would suggest that the other line makes it impossible.
        is_prevented = isinstance(foil, claims.Takes | claims.Blocks) and foil.land is won.land
        is_open = won.turn == 1 and (foil is None or is_prevented)
        can = "can" if is_open else voice.verb(seat, "are likely to")
        who = voice.name(seat)
        if won.knight and won.origin is Origin.HIRED:
            return f"{who} {can} hire {the(won.knight)} and take {land} {when}{spoils}"
        if won.knight and won.origin is Origin.HANDED_BACK:
            back = f"{voice.does(seat, 'get')} {the(won.knight)} back"
            return f"{back} and {can} take {land} with that knight {when}"
        if won.knight and is_own:
            knight = f"{voice.whose(seat)} {won.knight.colour} {won.knight.strength}"
            return f"{knight} should take {land} {when}{spoils}"
        return f"{who} {can} take {land} {when}{spoils}"

    def _spoils(self, won: claims.Takes) -> str:
        if won.is_lost and won.seat == self._seat:
            return ", if only for a while"
        if not self._details:
            return ""
        if won.loser is not None and won.routed:
            hand = f"{self._voice.whose(won.loser)} hand"
            return f", sending {_count(won.routed, 'knight')} back to {hand}"
        if won.bonus:
            return f", with its {power_name(won.bonus)} bonus"
        return f", for {won.income} fame a round" * (won.income > 1)

    def _ends(self, ends: claims.Ends) -> str:
        voice, when = self._voice, self._when(ends.turn)
        if ends.turn == 0:
            end = "the game ends"
        elif ends.seat is None:
            end = f"the game should end {when}"
        else:
            end = f"{voice.does(ends.seat, 'are')} likely to end the game {when}"
        if not ends.scores:
            return end
        if ends.scores.count(top := max(ends.scores)) > 1:
            likely = "" if ends.is_settled or ends.turn else " likely"
            return f"{end},{likely} in a tie for first at {number(top)}"
        winner = ends.scores.index(top)
        if ends.is_settled:
            wins = f" and {voice.does(winner, 'win')}"
        elif ends.turn and ends.seat == winner:
            wins = " and win"
        else:
            wins = f", and {voice.name(winner)} should win"
        thanks = f", thanks to {power_name(ends.bonus)}" if ends.bonus and self._details else ""
        return f"{end}{wins} {self._tally(ends.scores, winner)}{thanks}"

    def _tally(self, scores: Sequence[int], winner: int) -> str:
        """Against the mover's score, or the runner-up's if the mover wins."""
        if winner == self._seat:
            return f"{number(scores[winner])} to {number(sorted(scores)[-2])}"
        whose = f"{self._voice.whose(self._seat)} " * (len(scores) > 2)
        return f"{number(scores[winner])} to {whose}{number(scores[self._seat])}"

    def _land(self, land: Colour, *, may_be_it: bool = True) -> str:
        is_named, self._named = self._named is land, land
        return "it" if is_named and may_be_it else LANDS[land]

    def _when(self, turn: int) -> str:
        """In the turns of the seat that has it."""
        turns = -(-turn // self._view.players)
        return {0: "now", 1: "next turn"}.get(turns) or f"in {_count(turns, 'turn')}"

    def _span(self, turn: int) -> str:
        rounds = turn // self._view.players
        return f"for the next {_count(rounds, 'round') if rounds > 1 else 'round'}"
