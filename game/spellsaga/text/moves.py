"""An enemy's moves in words, in full or in brief."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, assert_never

from game.core.words import capitalised, listed
from game.spellsaga.cards.effects import Cost, Effect
from game.spellsaga.cards.moves import Answer, Goal, Guard, Move, Pay, Race, Sing
from game.spellsaga.text.phrases import Phrases, counted


def kind(answer: Answer) -> str:
    """`Guard`, `Race`, `Sing` or `Pay`."""
    return str(answer.__struct_config__.tag).title()


class MoveWords(NamedTuple):
    """`Wording` and `Gist` each give one, with their own clauses for effects and for costs."""

    phrases: Phrases
    effects: Callable[[Sequence[Effect]], str]
    costs: Callable[[Sequence[Cost]], str]

    def whole(self, move: Move) -> str:
        parts = [f"only if {self.phrases.conditions(move.needs)}"] if move.needs else []
        figures = {"attack": move.attack, "armor": move.armor}
        parts.append(", ".join(f"{what} {n}" for what, n in figures.items() if n is not None))
        parts += self.traits(move)
        if penalty := self.effects(move.penalty):
            parts.append(f"if it stands{' unanswered' * bool(move.answer)}, {penalty}")
        if answer := move.answer:
            gain = self.gain(answer)
            parts.append(f"to answer, {self.task(answer)}{': ' * bool(gain)}{gain}")
        return " ".join(f"{capitalised(part)}." for part in parts if part) or "It attacks as usual."

    def traits(self, move: Move) -> list[str]:
        return ["it cannot be felled"] * move.immune + list(map(self.phrases.rule, move.lasting))

    def task(self, answer: Answer) -> str:
        match answer:
            case Guard():
                return f"block {answer.block}"
            case Race(int(damage)):
                return f"deal {damage} damage"
            case Race():
                return "strike first" if answer.goal is Goal.FIRST else "fell it"
            case Sing():
                return f"play {'a song' if answer.songs == 1 else counted(answer.songs, 'song')}"
            case Pay():
                return self.costs(answer.pay)
        assert_never(answer)

    def gain(self, answer: Answer) -> str:
        """What comes of it, besides foiling the penalty."""
        parts = []
        if answer.attack is not None:
            parts.append(
                f"its attack is {answer.attack}" if answer.attack else "it does not strike"
            )
        if answer.armor is not None:
            parts.append(f"its armor is {answer.armor}")
        return "; then ".join(
            filter(None, [listed(parts) if parts else "", self.effects(answer.prize)])
        )
