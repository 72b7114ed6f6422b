"""What a card does, in the few words that fit on its face in the hand."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, assert_never

from game.core.words import capitalised
from game.spellsaga.cards import effects as fx
from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.faces import (
    Card,
    Enemy,
    Folk,
    Hero,
    Item,
    Moment,
    Place,
    Song,
    Story,
    Trigger,
    Use,
)
from game.spellsaga.cards.terms import THIS, Change, Condition, Count, Have, Rule, Stat, Tally
from game.spellsaga.text.clauses import is_implied
from game.spellsaga.text.gist import FIGURES, Gist
from game.spellsaga.text.phrases import counted

MORE = "…"
_SETBACKS = fx.Spend, fx.Hurt, fx.Cycle, fx.Gauge


class Point(NamedTuple):
    """One thing that a card does, at less and less length. Each wording is true."""

    wordings: Sequence[str]
    is_whole: bool = True  # its first wording leaves nothing out


def summary(face: Card, deck: Deck, fits: Callable[[list[str]], bool]) -> list[str]:
    """As many of its points as fit, the main one first. `MORE` ends it if any is left out.

    It is empty if not even the main one fits.
    """
    points = Summary(deck, face).points()
    told: list[str] = []
    is_whole = True
    for point in points:
        for words in point.wordings:
            stays_whole = is_whole and point.is_whole and words == point.wordings[0]
            is_all = stays_whole and point is points[-1]
            if fits([*told, words if is_all else words + MORE]):
                told, is_whole = [*told, words], stays_whole
                break
        else:
            is_whole = False
            # An enemy's points stand each by itself. Of others, a price might be passed over.
            if not (told and isinstance(face, Enemy)):
                break
    return told if is_whole or not told else [*told[:-1], told[-1] + MORE]


def main_use(face: Card, deck: Deck) -> str:
    return Summary(deck, face).points()[0].wordings[0]


def _point(*wordings: str, is_whole: bool = True) -> Point:
    return Point([capitalised(each) for each in dict.fromkeys(wordings)], is_whole)


def _is_done_by_the_player(effect: fx.Effect) -> bool:
    """Then its gist can follow the word "can"."""
    is_own = isinstance(effect, fx.Drift | fx.Attach | fx.Cycle) and effect.cards == THIS
    return not (is_own or isinstance(effect, fx.Enact | fx.If | fx.Prowl | fx.Mark | fx.Chapter))


class Summary(Gist):
    def points(self) -> list[Point]:
        face = self.face
        uses = [self._use(use) for use in face.use]
        rules = [self._rule(rule) for rule in face.lasting]
        heard = [each for each in face.trigger if each != self.recovery]
        if wear := self._wear():
            heard.remove(wear[0])
            uses.append(_point(f"gone after {counted(wear[1], 'use')}"))
        visits = [self._trigger(each) for each in heard if each.when is Moment.VISIT]
        others = [self._trigger(each) for each in heard if each.when is not Moment.VISIT]
        match face:
            case Item():
                found = uses + rules + visits + others
            case Hero():
                found = rules + uses + visits + others + list(self._figures(face))
            case Place() | Folk():
                found = visits + uses + rules + others + list(self._room())
            case Song():
                found = self._song(face) + rules + uses + visits + others
            case Story():
                found = list(self._story(face))
            case Enemy():
                printed = _point(f"attack {face.attack}, armor {face.armor}")
                found = [
                    printed,
                    *self._tactics(face),
                    *rules,
                    *visits,
                    *others,
                    *self._outcomes(face),
                ]
            case _:
                assert_never(face)
        found = found or [_point("does nothing by itself")]
        if face.pay:
            found.insert(1, _point(f"costs {self.price(face.pay)}"))
        if face.needs:
            found.append(_point(f"only {self.when(face.needs)}"))
        return found

    def _told(
        self,
        do: Sequence[fx.Effect],
        needs: Sequence[Condition] = (),
        pay: Sequence[fx.Cost] = (),
        lead: str = "",
    ) -> Point:
        """In full, then only its main effect, then without its conditions, price and moment."""
        needs = [need for need in needs if not is_implied(need, do)]
        whole, when = self.effects(do) or self._count(do), self.when(needs)
        main = max(filter(self.effect, do), key=_is_done_by_the_player, default=None)
        first = self.effect(main) if main else whole
        if isinstance(main, fx.Cut) and main.least and (won := self.effects(main.then)):
            first = f"{won} if lucky"
        verb = f"get {first}" if first[0] in "+−" else first.replace("becomes ", "become ")
        vague = f"{lead}can {verb}" if needs or pay else f"{lead}{first}"
        is_plain = not (needs or pay) and not lead.endswith(": ")
        tallies = [self._tally(each) for each in do if not self.effect(each)]
        after = "".join(f", then {each}" for each in tallies if each) if main else ""
        can_be_vague = _is_done_by_the_player(main) if main else whole.startswith("+")
        return _point(
            f"{lead}{self.bargain(whole, pay)} {when}".rstrip() + after,
            f"{lead}{self.bargain(whole, pay)} {when}".rstrip(),
            f"{lead}{self.bargain(first, pay)} {when}".rstrip(),
            *([vague, vague if is_plain else f"can {verb}"] if can_be_vague else []),
            is_whole=None not in tallies,
        )

    def _tally(self, effect: fx.Effect) -> str | None:
        """Of a card's own counters. Empty if another point tells of them; `None` if too long."""
        if not isinstance(effect, fx.Counters) or effect.cards != THIS:
            return None
        if self._wear():
            return ""
        if effect.amount == Count(Tally.COUNTERS, times=-1):
            return "loses its counters"
        if self.recovery and isinstance(effect.amount, int) and effect.amount > 0:
            return f"rests {counted(effect.amount, 'turn')}"
        return self.gain(effect.amount, "counter")

    def _wear(self) -> tuple[Trigger, int] | None:
        """Of a card whose counters only count its uses: the trigger that ends it, and when."""
        face = self.face
        counts = [
            [e for e in fx.unfolded(use.do) if isinstance(e, fx.Counters)] for use in face.use
        ]
        if not counts or any(each != [fx.Counters(1)] for each in counts):
            return None
        match face.trigger:
            case [
                Trigger(
                    Moment.COUNTER,
                    do=[fx.Cycle(cards) | fx.Banish(cards)],
                    needs=[Have(Tally.COUNTERS, int(uses), None)],
                ) as last
            ] if cards == THIS:
                return last, uses
        return None

    def _count(self, do: Sequence[fx.Effect]) -> str:
        """Of effects that only keep count."""
        counts = (each for each in fx.unfolded(do) if isinstance(each, fx.Counters))
        return ", ".join(self.gain(each.amount, "counter") for each in counts) or "nothing"

    def _use(self, use: Use) -> Point:
        face = self.face
        # An item that flips is used in only one of its ways.
        is_other = isinstance(face, Item) and use is not face.use[0]
        lead = "or " if is_other and use.flips and face.use[0].flips else ""
        return self._told(use.do, use.needs, use.pay, lead)

    def _rule(self, rule: Rule) -> Point:
        words = self.change(rule)
        wordings = [self.rule(rule), f"sometimes {words}" if rule.needs else words]
        if isinstance(rule, Change) and rule.stat in FIGURES and words.startswith("+"):
            is_quick = rule.stat is Stat.INITIATIVE
            wordings.append(
                "can help strike first" if is_quick else f"can add {FIGURES[rule.stat]}"
            )
        return _point(*wordings)

    def _trigger(self, trigger: Trigger) -> Point:
        return self._told(trigger.do, trigger.needs, lead=f"{self._moment(trigger)}: ")

    def _moment(self, trigger: Trigger) -> str:
        of = trigger.of
        match trigger.when:
            case Moment.VISIT if isinstance(self.face, Place | Folk):
                return "visit"
            case Moment.VISIT:
                return f"visit {self.such(of, 'place')}"
            case Moment.PLAY:
                return f"play {self.such(of, 'card')}"
            case Moment.TRANSFORM:
                return f"help {self.such(of, 'folk')}"
            case Moment.DEFEAT:
                return f"defeat {self.such(of, 'enemy')}"
            case Moment.DRIFT:
                return f"{self.such(of, 'place')} drifts"
            case Moment.TURN_END:
                return "each turn" if trigger.every == 1 else f"every {trigger.every} turns"
            case Moment.ENTER:
                return "at once"
            case Moment.DRAWN | Moment.CYCLED | Moment.HURT:
                return f"when {trigger.when}"
            case Moment.COUNTER:
                return "on a counter"
            case Moment.BATTLE:
                return "in its battle" if isinstance(self.face, Enemy) else "each battle"
        assert_never(trigger.when)

    def _song(self, song: Song) -> list[Point]:
        points = []
        for effect in song.do:
            if isinstance(effect, fx.Choose):
                for index, option in enumerate(each for each in effect.options if each.do):
                    points.append(
                        self._told(option.do, option.needs, option.pay, "or " * bool(index))
                    )
            elif isinstance(effect, fx.If) and not effect.otherwise:
                points.append(self._told(effect.then, effect.needs, lead="and " * bool(points)))
            elif isinstance(effect, fx.Attach) and effect.cards == THIS:
                points.append(_point(f"stays on {self.few(effect.to)}"))
            else:
                points.append(self._told([effect]))
        return points

    def _figures(self, hero: Hero) -> Iterator[Point]:
        if hero.source_limit:
            yield _point(self.gain(hero.source_limit, "Source limit", is_mass=True))
        if not hero.start:
            yield _point(f"survives {hero.armor} damage{' a turn' * hero.regenerating}")
        if hero.item_limit or hero.start:
            yield _point(f"carries {counted(hero.item_limit, 'item')}", is_whole=not hero.start)

    def _room(self) -> Iterator[Point]:
        if isinstance(face := self.face, Place) and face.room:
            yield _point(f"room {face.room} of {face.group}", f"room {face.room}")
        elif isinstance(face, Place) and face.annex:
            yield _point("adjoins a place")

    def _story(self, story: Story) -> Iterator[Point]:
        """What it takes from the player comes before what it brings."""
        if story.finale:
            yield _point("play it to win")
            return
        yield _point("next chapter, +1 armor", "next chapter")
        for trigger in story.trigger:
            for effect in trigger.do if trigger.when is Moment.ENTER else ():
                if isinstance(effect, _SETBACKS):
                    yield self._told([effect], trigger.needs)
        yield from map(self._rule, story.lasting)
        yield from map(self._use, story.use)
        yield from (self._trigger(each) for each in story.trigger if each.when is not Moment.ENTER)

    def _tactics(self, enemy: Enemy) -> Iterator[Point]:
        if enemy.move:
            yield _point(counted(len(enemy.move), "move"), is_whole=False)
        if enemy.behind:
            yield _point(f"stands behind {self.such(enemy.behind, 'enemy')}", "shielded")
        if enemy.spare:
            yield _point("may be spared")
        if enemy.between:
            yield self._told(enemy.between, lead="between exchanges: ")

    def _outcomes(self, enemy: Enemy) -> Iterator[Point]:
        for lead, do in (("prize: ", enemy.prize), ("penalty: ", enemy.penalty)):
            if do:
                point = self._told(do, lead=lead)
                yield point._replace(wordings=[w for w in point.wordings if ":" in w])
        if enemy.stage:
            yield _point(counted(len(enemy.stage), "more stage"))
