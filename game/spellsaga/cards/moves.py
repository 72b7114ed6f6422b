"""What an enemy announces for an exchange, and the four ways to answer it."""

from enum import StrEnum
from typing import Annotated, final

from msgspec import Meta

from game.spellsaga.cards.effects import Cost, Effect, Label
from game.spellsaga.cards.terms import Condition, Number, Positive, Rule, Term


class _Answer(Term, kw_only=True):
    """Any answer foils the move's penalty. Its numbers take the place of the move's."""

    attack: Number | None = None  # 0 cancels the blow, whatever rules would add
    armor: Number | None = None
    prize: tuple[Effect, ...] = ()


@final
class Guard(_Answer, tag="guard"):
    block: Positive


class Goal(StrEnum):
    FIRST = "first"
    FELL = "fell"


@final
class Race(_Answer, tag="race"):
    goal: Positive | Goal  # a number is of damage


@final
class Sing(_Answer, tag="sing"):
    songs: Positive


@final
class Pay(_Answer, tag="pay"):
    pay: Annotated[tuple[Cost, ...], Meta(min_length=1)]


Answer = Guard | Race | Sing | Pay


class Move(Term):
    name: Label
    needs: tuple[Condition, ...] = ()  # or it is passed over
    attack: Number | None = None  # in place of the enemy's
    armor: Number | None = None
    immune: bool = False  # it cannot be felled, unless an answer gives it an armor
    lasting: tuple[Rule, ...] = ()
    penalty: tuple[Effect, ...] = ()  # if it is left standing and unanswered
    answer: Answer | None = None

    @property
    def is_answered_by_felling(self) -> bool:
        return isinstance(self.answer, Race) and self.answer.goal is Goal.FELL

    @property
    def price(self) -> tuple[Cost, ...]:
        return self.answer.pay if isinstance(self.answer, Pay) else ()

    @property
    def prize(self) -> tuple[Effect, ...]:
        return self.answer.prize if self.answer else ()

    def figures(self, attack: int, armor: int, is_answered: bool) -> tuple[int, int, bool]:
        """The attack and armor of an enemy that has these printed, and whether it is immune."""
        attack = attack if self.attack is None else self.attack
        armor = armor if self.armor is None else self.armor
        if not (is_answered and (answer := self.answer)):
            return attack, armor, self.immune
        attack = attack if answer.attack is None else answer.attack
        if answer.armor is None:
            return attack, armor, self.immune
        return attack, answer.armor, False
