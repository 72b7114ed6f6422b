"""Spell Saga's levels, and its hints, behind the interface that both games share."""

from collections.abc import Sequence

from ai.limit import Budget, Limit
from game.opponents.asking import HINT, STAND_IN_MS, Answer, Bots, Cancelled, Question
from game.opponents.spellsaga import levels
from game.opponents.spellsaga.reasons.advising import advise
from game.opponents.spellsaga.reasons.claims import Hint
from game.spellsaga.rules.actions import Action
from game.spellsaga.rules.secrecy import View


def _level(name: str) -> levels.Level:
    return levels.HINT if name == HINT else levels.level_named(name)


class SpellBots(Bots[View, Action]):
    levels = levels.LEVELS

    def think(self, view: View, level: str, limit: Limit, seed: int) -> Answer[Action]:
        return levels.think(view, level, ms=limit.ms, nodes=limit.nodes, seed=seed)

    def choices(self, view: View) -> Sequence[Action]:
        return levels.choices(view)

    def seconds(self, level: str) -> float:
        return (_level(level).limit.ms or 0) / 1000

    def gives_action(self, level: str) -> bool:
        return level != HINT

    def ponder(self, question: Question[View, Action], cancelled: Cancelled) -> Action | Hint:
        if question.level == HINT:
            return advise(question.view, Limit(), question.seed, cancelled)
        bot = _level(question.level)
        budget = Budget(bot.limit, cancelled)
        return levels.consult(question.view, bot, budget, question.seed).action

    def stand_in(self, question: Question[View, Action]) -> Action | Hint:
        hint = advise(question.view, Limit(ms=STAND_IN_MS), question.seed)
        return hint if question.level == HINT else hint.action

    def line(self, hint: Hint) -> tuple[Action, ...]:
        return (hint.action,)
