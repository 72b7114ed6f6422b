"""What a fight would come to, if it were fought now."""

from game.match.battles.jobs import Job, Work
from game.match.battles.rescue import is_safe
from game.scenes.spellsaga import narration
from game.spellsaga.cards import effects
from game.spellsaga.cards.terms import Cannot, Right
from game.spellsaga.rules import battle, felling, moves
from game.spellsaga.rules.secrecy import View
from game.spellsaga.text.phrases import signed


class Outlook:
    def __init__(self, view: View) -> None:
        self.view, self.odds = view, battle.forecast(view)
        choice = view.state.choice
        foes, damage = self.odds.foes, self.odds.damage
        self.chosen = frozenset(felling.so_far(foes, damage, choice.answers) if choice else ())
        outcomes = felling.outcomes(foes, damage, self.chosen)
        self.doomed = frozenset.intersection(*outcomes)
        self.in_reach = frozenset.union(*outcomes)
        self.answered = battle.answered(view, foes, self.doomed)
        harms = [self.odds.harm(list(each)) for each in outcomes]
        self.least, self.most = min(harms), max(harms)
        losses = [self.odds.harm(list(each)) + self._penalty(each) for each in outcomes]
        self.armor_lost, self.armor_at_risk = min(losses), max(losses)
        self._safety = Job(is_safe(view))

    def _penalty(self, felled: frozenset[str]) -> int:
        """The armor that the survivors' penalties are sure to take."""
        return sum(
            max(0, self.view.amount(effect.amount, foe.card))
            for foe in self.odds.foes
            if foe.card not in felled
            for effect in moves.penalties(self.view, foe.card, foe.is_answered)
            if isinstance(effect, effects.Hurt)
        )

    @property
    def is_lethal(self) -> bool:
        return self.armor_lost >= len(self.view.state.armor)

    @property
    def may_be_lethal(self) -> bool:
        return self.armor_at_risk >= len(self.view.state.armor)

    def weigh(self) -> Work[None]:
        """Does beforehand what `warning` would have to."""
        while self.is_lethal and not self.view.state.choice and not self._safety.is_done:
            self._safety.advance(0)
            yield

    @property
    def _is_saved(self) -> bool:
        """By a prize, or by text that answers the harm."""
        return not self.view.state.choice and self._safety.result()

    def initiative(self) -> str:
        """Why one side strikes first."""
        view, odds = self.view, self.odds
        for _, card, rule in view.in_force(Right.STRIKE_FIRST):
            if isinstance(rule, Cannot) != odds.heroes_first:
                return f"Because of {view.face(card).name}"
        source = len(view.state.source)
        change = signed(odds.initiative - source) * (odds.initiative != source)
        return f"Source {source}{change} against cost {odds.highest_cost}"

    def felling(self) -> str:
        view, doomed = self.view, self.doomed
        if self.in_reach != doomed:
            return "You choose who falls"
        if not doomed:
            return "No enemy falls"
        if len(doomed) > 1 and len(doomed) == len(self.odds.foes):
            return "Every enemy falls"
        names = [view.face(foe.card).name for foe in self.odds.foes if foe.card in doomed]
        who = narration.foes(names)
        return f"{who} {'falls' if len(names) == 1 else 'fall'}"

    def fates(self) -> list[tuple[str, bool]]:
        """What comes of each announced move, and whether that is good news."""
        found = []
        for foe in self.odds.foes:
            if move := moves.present(self.view, foe.card):
                is_quicker = self.odds.heroes_first and foe.card in self.in_reach
                if foe.card in self.answered:
                    found.append((f"{move.name} is answered", True))
                elif is_quicker and foe.card in self.doomed:
                    found.append((f"{move.name} is foiled", True))
                else:
                    found.append((f"{move.name} {'may land' if is_quicker else 'lands'}", False))
        return found

    def harm(self) -> str:
        is_band = len(self.view.state.heroes) > 1
        if not self.most:
            return "No hero is hurt" if is_band else "You take no damage"
        who = "Each hero takes" if is_band else "You take"
        span = f"{self.least} to {self.most}" if self.least < self.most else self.most
        return f"{who} {span} damage"

    def warning(self) -> str:
        if not self.view.state.armor:
            return "You have no armor"
        if self.is_lethal and self._is_saved:
            return "A card will save you"
        if self.is_lethal:
            return "Lethal: no armor left"
        return "A wrong choice is lethal" if self.may_be_lethal else ""
