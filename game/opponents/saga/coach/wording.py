"""The coach's sentences: one account of each line, and the point of the best."""

from collections.abc import Callable, Sequence

from game.core.words import capitalised, listed
from game.opponents.saga.advice import Actions, Advice, worth_telling
from game.opponents.saga.coach.claims import (
    Account,
    Answers,
    Races,
    Swaps,
    Takes,
    Transposes,
    Waits,
)
from game.opponents.saga.coach.clauses import BARE, BRIEF, DETAILS, FACTS, PLAIN, Teller, joined
from game.opponents.saga.coach.comparison import WIDE, Comparison, Verdict, compare
from game.opponents.saga.coach.voice import Voice
from game.saga import outlook
from game.saga.actions import Action, Hire, Pass, Play, Reveal, Take, Withdraw
from game.saga.phrases import LANDS, number, percent, phrase, the
from game.saga.state import Phase
from game.saga.view import View

LONGEST = 280  # characters, to fit a strip on the screen
_EXTRAS: dict[type, str] = {Hire: "hire", Withdraw: "withdrawal", Reveal: "reveal"}


def orders(view: View, turn: Sequence[Action]) -> str:
    """What to do, as a sentence."""
    told = [phrase(seen, action) for seen, action in _views(view, worth_telling(turn))]
    return f"{capitalised(', then '.join(told))}."


def reason(view: View, advice: Advice, voice: Voice) -> str:
    """What comes of the best turn, and of the alternative."""
    return _fitted(view, advice, voice, _Speaker.reason)


def punishment(view: View, advice: Advice, voice: Voice) -> str:
    """What comes of the other line, which was played, and what the best would have brought."""
    return _fitted(view, advice, voice, _Speaker.punishment)


def _fitted(
    view: View, advice: Advice, voice: Voice, say: Callable[["_Speaker"], list[str]]
) -> str:
    found = compare(view, advice)
    say = _Speaker.last_stand if view.phase is Phase.FINAL else say
    # Where even the barest words are too long, the names are to blame.
    short = Voice(tuple(house.title() for house in view.houses), voice.you)
    for speaking, details in (
        *((voice, each) for each in DETAILS),
        (short, BARE),
    ):
        sentences = say(_Speaker(view, advice, speaking, found, details))
        words = " ".join(f"{capitalised(each)}." for each in sentences if each)
        if len(words) <= LONGEST:
            break
    return words


def _views(view: View, turn: Sequence[Action]) -> list[tuple[View, Action]]:
    found = []
    for action in turn:
        found.append((view, action))
        view = outlook.forecast(view, action).after
    return found


class _Speaker:
    """Says one comparison, with so many details."""

    def __init__(
        self, view: View, advice: Advice, voice: Voice, found: Comparison, details: int
    ) -> None:
        self._view, self._advice, self._voice = view, advice, voice
        self._found, self._details, self._seat = found, details, view.turn

    def reason(self) -> list[str]:
        advice = self._advice
        best = self._tell(self._found.best, advice.best.turn)
        point = self._point()
        if not best and isinstance(self._found.point, Races):
            best, point = point, ""
        sentences = [self._outlook(), best and f"this way {best}", point]
        if advice.other:
            return sentences + self._alternative(advice.best.turn, advice.other.turn)
        return sentences if best else [self._rated(advice.best.chances)]

    def punishment(self) -> list[str]:
        found, advice = self._found, self._advice
        assert advice.other
        played = self._tell(found.other, advice.other.turn) or self._rated(advice.other.chances)
        best = self._tell(found.best, advice.best.turn)
        better = "; ".join(filter(None, (best, self._point())))
        if not better:
            rather = percent(advice.other.chances[self._seat])
            better = f"{self._rated(advice.best.chances)} rather than {rather}"
        sentences = [f"with this move, {played}", f"with the better move, {better}"]
        if found.verdict is Verdict.BETTER and not found.is_explained and self._details > BARE:
            sentences.append("it wins more often, but I see no short reason")
        return sentences

    def last_stand(self) -> list[str]:
        voice, seat, ends = self._voice, self._seat, self._found.best.ends
        if not (ends and ends.scores):
            return ["Last Stand: one more knight may count for the score, but it conquers nothing"]
        own, top = ends.scores[seat], max(ends.scores)
        winners = [each for each, score in enumerate(ends.scores) if score == top]
        names = listed([voice.name(each) for each in winners])
        has = "has" if len(winners) == 1 and voice.you not in winners else "have"
        result = f"{names} {has} won"
        if own == top:
            result = f"{voice.name(seat)} can {'win' if len(winners) == 1 else 'share the win'}"
        is_gain = own > outlook.standings(self._view)[seat].low
        change = "lifts {} score to" if is_gain else "leaves {} score at"
        told = f"the best move {change.format(voice.whose(seat))} {number(own)}"
        rather = self._found.other.ends
        if self._advice.other and rather and rather.scores and self._details > BARE:
            deed = voice.verb(seat, phrase(self._view, self._advice.other.turn[0]))
            told += f"; it is {number(rather.scores[seat])} if {voice.name(seat)} {deed}"
        return [f"Last Stand: {result}", told]

    def _tell(self, account: Account, turn: Actions) -> str:
        clauses = Teller(self._view, self._voice, self._details).tell(account)
        cost = sum(each.knight.strength for each in turn if isinstance(each, Hire))
        if cost and (clauses or account is self._found.other) and self._details > BARE:
            pays, who = self._voice.does(self._seat, "pay"), f"{self._voice.name(self._seat)} "
            is_own = clauses and clauses[0].startswith(who)
            then = f" and {clauses.pop(0).removeprefix(who)}" if is_own else ""
            clauses.insert(0, f"{pays} {cost} fame{then}")
        return joined(clauses)

    def _rated(self, chances: Sequence[float]) -> str:
        return f"{self._voice.whose(self._seat)} chance to win is {percent(chances[self._seat])}"

    def _outlook(self) -> str:
        verdict, best = self._found.verdict, self._advice.best
        if self._details < PLAIN or verdict in (Verdict.BETTER, Verdict.EVEN):
            return ""
        if verdict is Verdict.WON:
            return "" if self._found.best.winner is not None else self._rated(best.chances)
        is_sure = best.is_certain and not best.chances[self._seat]
        return "the game is lost against best play" if is_sure else "the game is all but lost"

    def _point(self) -> str:
        voice, who = self._voice, self._voice.name(self._seat)
        match self._found.point if self._details > FACTS else None:
            case Waits(land) if self._details > BRIEF:
                is_neutral = self._view.land(land).owner is None
                why = "no rival can take it" if is_neutral else "it should still be in reach"
                return f"taking {LANDS[land]} can wait: {why} next turn"
            case Answers(land, rivals, is_on_offer) if self._details > BRIEF or not is_on_offer:
                takes = voice.does(rivals[0], "take") if len(rivals) == 1 else "a rival takes"
                loser = "you" if rivals == (voice.you,) else "them"
                back = f"{who} can take it from {loser}"
                if is_on_offer:
                    return f"taking {LANDS[land]} can wait: if {takes} it next turn, {back}"
                return f"if {takes} {LANDS[land]} next turn, {back}"
            case Races():
                return f"{voice.does(self._seat, 'lead')} the race to empty the hand"
        return ""

    def _alternative(self, best: Actions, other: Actions) -> list[str]:
        found, voice, seat = self._found, self._voice, self._seat
        deeds, said = self._apart(best, other)
        named = said.land if said and deeds[-1].startswith("take ") else None
        clauses = Teller(self._view, voice, self._details, named).tell(found.other, said)
        if self._details == BARE:
            told = joined(Teller(self._view, voice, BARE).tell(found.other))
            return [told and f"with the other move, {told}"]
        match found.point if self._details > FACTS else None:
            case Answers(land, is_on_offer=False):
                clauses.append(f"{voice.name(seat)} may have no such answer at {LANDS[land]}")
            case Races():
                clauses.append(f"{voice.does(seat, 'give')} up that lead")
            case Transposes():
                clauses.append(f"{voice.name(seat)} will likely play both, in either order")
            case Swaps():
                clauses.append(f"{voice.name(seat)} will likely get both lands in either order")
        rest = joined(clauses)
        rather = f"{voice.name(seat)} {listed([voice.verb(seat, each) for each in deeds])}"
        if found.other.ends and not found.other.conquests and found.other == found.best:
            return [f"it comes to the same if {rather}"]
        is_order = isinstance(found.point, Swaps | Transposes)
        is_level = found.verdict is not Verdict.BETTER and (
            found.other.plan or is_order or not rest
        )
        if is_level or found.verdict is Verdict.EVEN:
            verdict = "about as good" if found.verdict is not Verdict.LOST else "no better"
            rest = rest or self._kept(best, other)
            return [f"it is {verdict} to {listed(deeds)}" + f": {rest}" * bool(rest)]
        condition = f"if instead {rather}"
        is_plain = found.other.winner is not None or (
            found.other.ends and not found.other.ends.turn
        )
        if rest and (is_plain or found.verdict is not Verdict.BETTER):
            return [f"{condition}, {rest}"]
        assert self._advice.other
        ours, theirs = (each.chances[seat] for each in (self._advice.best, self._advice.other))
        odds = f"{percent(theirs)} against {percent(ours, self._advice.best.is_certain)}"
        odds = odds if self._details > BRIEF else percent(theirs)
        worse = f"that wins {'far ' * (ours - theirs >= WIDE)}less often ({odds})"
        worse += "; I see no short reason" * (not found.is_explained)
        if rest:
            return [f"{condition}, {rest}", worse]
        if not found.is_explained:
            return [f"it looks as good to {listed(deeds)}, but {worse}"]
        return [f"{voice.name(seat)} could {listed(deeds)} instead, but {worse}"]

    def _kept(self, best: Actions, other: Actions) -> str:
        """What the choice is between, where the lines show nothing."""
        ours, theirs = ([e.knight for e in turn if isinstance(e, Play)] for turn in (best, other))
        gains = [sum(isinstance(each, Hire | Withdraw) for each in turn) for turn in (best, other)]
        if gains[0] < gains[1] and ours == theirs:
            return "that is one more knight to use, but also to get rid of"
        if not (ours and theirs) or ours == theirs or ours[0] not in self._view.hands[self._seat]:
            return ""
        return f"that keeps {the(ours[0])} in hand rather than {the(theirs[0])}"

    def _apart(self, best: Actions, other: Actions) -> tuple[list[str], Takes | None]:
        """What the other turn does and the best does not, and the conquest that this names."""
        told = _views(self._view, worth_telling(other))
        apart = [(view, action) for view, action in told if action not in best]
        extras = [
            _EXTRAS[type(each)] for each in best if each not in other and type(each) in _EXTRAS
        ]
        if extras and not apart:
            return [f"skip the {extra}" for extra in extras], None
        chief = [each for each in apart if not isinstance(each[1], Take | Pass)] or apart or told
        deeds = [
            phrase(view, action)
            + (f" for {action.knight.strength} fame" if isinstance(action, Hire) else "")
            for view, action in chief
        ]
        taken = {(each.land, each.turn) for each in self._found.best.conquests}
        knights = {each.knight for each in best if isinstance(each, Play)}
        for at, (view, action) in enumerate(chief):
            won = outlook.forecast(view, action).conquest
            there = [each for each in self._found.other.conquests if won and each.land is won.land]
            now = [each for each in there if not each.turn]
            if isinstance(action, Play) and len(now) == 1 and now[0].loser != self._seat:
                if action.knight in knights and (now[0].land, 0) in taken:
                    break  # only the troop tells the two moves apart
                is_hired = Hire(action.knight) in [each for _, each in chief[:at]]
                means = "" if is_hired else f" with {the(action.knight)}"
                deeds[at] = f"take {LANDS[now[0].land]}{means}"
                return deeds, now[0]
        return deeds, None
