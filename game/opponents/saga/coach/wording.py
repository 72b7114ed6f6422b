"""The coach's sentences: one account of each line, and the point of the best."""

from collections.abc import Callable, Sequence

from game.core.words import capitalised, listed
from game.opponents.saga.advice import Actions, Advice, worth_telling
from game.opponents.saga.coach.claims import Account, Answers, Denies, Point, Races, Takes, Waits
from game.opponents.saga.coach.clauses import Teller, counted, routed, spelled, when
from game.opponents.saga.coach.comparison import Comparison, Verdict, comparisons
from game.opponents.saga.coach.voice import Voice
from game.saga import outlook
from game.saga.actions import Action, Hire, Pass, Play, Reveal, Take, Withdraw
from game.saga.phrases import LANDS, percent, phrase, the
from game.saga.view import View

LONGEST = 275  # characters; past them, it drops details, and then looks less far ahead
_MOST_SENTENCES = 3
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
    for found in comparisons(view, advice):
        for details in (3, 2, 1) if found.is_whole else (3, 2, 1, 0):
            sentences = say(_Speaker(view, advice, voice, found, details))
            words = " ".join(f"{capitalised(each)}." for each in sentences)
            if len(words) <= LONGEST:
                return words
    return words


def _views(view: View, turn: Sequence[Action]) -> list[tuple[View, Action]]:
    found = []
    for action in turn:
        found.append((view, action))
        view = outlook.forecast(view, action).after
    return found


def _is_on_offer(point: Point | None) -> bool:
    """Whether it tells why the other turn's conquest can wait."""
    return isinstance(point, Waits) or (isinstance(point, Answers) and point.is_on_offer)


def _has_setback(account: Account, seat: int) -> bool:
    is_threatened = account.exposes or (account.holds and account.holds.siege)
    losses = (each.seat != seat or each.is_undone for each in account.conquests)
    return bool(is_threatened or account.ends or account.outlasts) or any(losses)


class _Speaker:
    """Says one comparison, with so many details."""

    def __init__(
        self, view: View, advice: Advice, voice: Voice, found: Comparison, details: int
    ) -> None:
        self._view, self._advice, self._voice = view, advice, voice
        self._found, self._details, self._seat = found, details, view.turn

    def reason(self) -> list[str]:
        found, advice = self._found, self._advice
        best, point = self._tell(found.best), self._point()
        if point and not _is_on_offer(found.point):
            best, point = "; ".join(filter(None, (point, best))), ""
        sentences = [
            self._outlook(),
            point,
            best and f"this way{',' * best.startswith('if ')} {best}",
        ]
        if advice.other:
            sentences.append(self._alternative(advice.best.turn, advice.other.turn))
        elif not best:
            sentences.append(self._rated(advice.best.chances))
        return self._closed(sentences)

    def punishment(self) -> list[str]:
        found, advice = self._found, self._advice
        assert advice.other
        played = self._tell(found.other, self._called("the better move")) or self._rated(
            advice.other.chances
        )
        best, point = self._tell(found.best), self._point()
        best = best or ("" if point else self._rated(advice.best.chances))
        better = "; ".join(filter(None, (point, best)))
        return self._closed([f"with this move, {played}", f"with the better move, {better}"])

    def _tell(self, account: Account, rather: str = "") -> str:
        return Teller(self._view, self._voice, self._details).tell(account, rather=rather)

    def _called(self, name: str) -> str:
        """The best move, for saying what it prevents, unless the point has said so."""
        return "" if isinstance(self._found.point, Denies) else name

    def _closed(self, sentences: list[str]) -> list[str]:
        """With what both lines bring, or why they stop short, if there is room."""
        told, shared = list(filter(None, sentences)), self._found.shared
        if shared and len(told) < _MOST_SENTENCES and self._details:
            both = Teller(self._view, self._voice, 0).tell(Account(shared))
            told.append(f"either way {both}")
        lines = filter(None, (self._advice.best, self._advice.other))
        if any(each.is_doubtful for each in lines) and len(told) < _MOST_SENTENCES:
            told += ["a face-down knight hides what may follow"] * (self._details > 1)
        return told

    def _rated(self, chances: Sequence[float]) -> str:
        return (
            f"I put {self._voice.whose(self._seat)} chance to win at {percent(chances[self._seat])}"
        )

    def _outlook(self) -> str:
        best, other = self._found.best.ends, self._found.other.ends
        if self._found.verdict is Verdict.WON:
            return "either move should win"
        if self._found.verdict is not Verdict.LOST:
            return ""
        is_longer, players = self._found.best.outlasts, self._view.players
        if best and other:
            is_longer = -best.turn // players < -other.turn // players
        is_sure = None not in (self._found.best.winner, self._found.other.winner)
        lost = "the game is lost against best play" if is_sure else "the game is all but lost"
        return lost + ", so play on and hope for a slip" * bool(is_longer)

    def _point(self) -> str:
        voice, seat = self._voice, self._seat
        if _is_on_offer(self._found.point) and not self._details:
            return ""
        match self._found.point:
            case Waits(land, turn):
                time = when(turn, self._view.players)
                return f"{LANDS[land]} can wait: it should still be there to take {time}"
            case Answers(land, rival, is_on_offer):
                takes, back = voice.does(rival, "take"), f"{voice.name(seat)} can take it from them"
                if is_on_offer:
                    return f"{LANDS[land]} can wait: if {takes} it next turn, {back}"
                return f"if {takes} {LANDS[land]} next turn, {back}"
            case Denies(land, rival):
                return f"{voice.name(rival)} cannot take {LANDS[land]} next turn"
            case Races(knights, otherwise):
                held = f"{voice.does(seat, 'hold')} {counted(knights, 'knight')}"
                held += f" rather than {spelled(otherwise)}"
                if knights < otherwise:
                    return f"{held}, which counts in the race to empty the hand"
                return f"{held}, which puts off the end while {voice.does(seat, 'trail')}"
        return ""

    def _alternative(self, best: Actions, other: Actions) -> str:
        found, voice, seat = self._found, self._voice, self._seat
        assert self._advice.other
        deeds, said = self._apart(best, other)
        named = said.land if said and deeds[-1].startswith("take ") else None
        rest = Teller(self._view, voice, self._details, named).tell(
            found.other, said, self._called("my move")
        )
        rather = listed([voice.verb(seat, each) for each in deeds])
        is_quiet = all(each.turn for each in found.other.conquests)
        if (
            rest
            and rest == self._tell(found.best)
            and is_quiet
            and found.verdict is not Verdict.BETTER
        ):
            return f"it comes to the same if {voice.name(seat)} {rather}"
        if found.verdict is Verdict.EVEN:
            return f"it is about as good to {listed(deeds)}" + f": {rest}" * bool(rest)
        condition = f"if instead {voice.name(seat)} {rather}"
        chances, ends = self._advice.other.chances, found.other.ends
        if not rest:
            return f"{condition}, {self._rated(chances)}"
        is_plain = found.other.winner is not None or (ends and ends.scores)
        if is_plain or found.verdict is not Verdict.BETTER:
            return f"{condition}, {rest}"
        chance = f"{percent(chances[seat])} to win"
        if _has_setback(found.other, seat):
            return f"{condition}, {rest}; that is {chance}"
        return f"{condition}, {rest}, yet that is only {chance}"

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
        deeds = [phrase(*each) for each in chief]
        taken = {(each.land, each.turn) for each in self._found.best.conquests}
        knights = {each.knight for each in best if isinstance(each, Play)}
        for at, (view, action) in enumerate(chief):
            won = outlook.forecast(view, action).conquest
            there = [each for each in self._found.other.conquests if won and each.land is won.land]
            now = [each for each in there if not each.turn]
            if isinstance(action, Play) and len(now) == 1 and now[0].loser != self._seat:
                if action.knight in knights and (now[0].land, 0) in taken:
                    break  # only the troop tells the two moves apart
                knight = "it" if f"hire {the(action.knight)}" in deeds[:at] else the(action.knight)
                back = routed(now[0], self._voice) * bool(self._details)
                is_clear = len(deeds) == 1 and all(each.turn for each in self._found.best.conquests)
                means = f" with {knight}" * bool(self._details or not is_clear)
                deeds[at] = f"take {LANDS[now[0].land]}{means}{back}"
                return deeds, now[0]
        return deeds, None
