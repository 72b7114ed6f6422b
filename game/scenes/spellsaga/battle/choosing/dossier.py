"""An enemy's column: its move, its traits, its prize and its penalty."""

from pygame import FRect

from game.core.words import capitalised
from game.scenes.spellsaga.cards import faces, odds
from game.spellsaga.cards.effects import Effect
from game.spellsaga.cards.faces import Moment
from game.spellsaga.cards.faces import faces as stages_of
from game.spellsaga.rules import battle, moves
from game.spellsaga.rules.secrecy import View
from game.spellsaga.text.clauses import sentence
from game.spellsaga.text.gist import Gist
from game.spellsaga.text.wording import Wording
from game.ui import theme
from game.ui.drawing import captioned, text
from game.ui.drawing.canvas import PLAQUE, Canvas

_PAD = 12
_GAP = 3
_SPACE = 6
_FULL_HEIGHT = 150  # a lower one shares its column with others
_LOW_HEADING, _LOW_LINE = 25, 17
_NAME = theme.STRONG.coloured(theme.GOLD)
_PROSE = theme.Style(theme.Face.ITALIC, 14, theme.FAINT)
_MORE = "", "Point here for the rest.", theme.NOTE

_Paragraph = tuple[str, str, theme.Style]


def _width(paragraph: _Paragraph) -> float:
    """On one line, with a space after it."""
    lead, words, style = paragraph
    return text.width(lead, theme.SMALL_STRONG) + 5 * bool(lead) + text.width(words, style) + _SPACE


def _with_odds(view: View, card: str, do: tuple[Effect, ...]) -> str:
    words = Wording(view.deck, view.face(card)).effects(do)
    chances = ", ".join(odds.percent(chance) for _, chance in odds.cuts(view, card, do))
    return f"{words} Chance: {chances}." if chances else words


def _announced(view: View, card: str) -> list[_Paragraph]:
    """Its move, the answer, and the next."""
    if not (move := moves.present(view, card)):
        return []
    foe, words = battle.foe(view, card), Gist(view.deck, view.face(card)).moves
    threat = [f"attack {battle.foe(view, card, is_answered=False).attack}", *words.traits(move)]
    if penalty := words.effects(move.penalty):
        threat.append(f"then {penalty}")
    found = [(f"{move.name}:", sentence("; ".join(threat)), theme.SMALL)]
    if answer := move.answer:
        lead = capitalised(words.task(answer))
        style = theme.SMALL.coloured(theme.GOOD if foe.is_answered else theme.GOLD)
        found.append((f"{lead}:", sentence(words.gain(answer) or "no penalty"), style))
    if then := battle.next_foe(view, card):
        later = moves.coming(view, card)[0]
        armor = "" if later.armor is None else f", armor {then.armor}"
        task = f"; {words.task(later.answer)}" if later.answer else ""
        style = theme.SMALL.coloured(theme.MUTED)
        found.append(("Next:", f"{later.name} (attack {then.attack}{armor}{task}).", style))
    return found


class Dossier:
    def __init__(self, view: View, card: str, rect: FRect) -> None:
        self.card, self.rect = card, rect
        enemy, self._cost = view.enemy(card), view.deck[card].cost
        self._name, self._room = enemy.name, rect.w - 2 * _PAD
        self._heading = max(28, text.height(enemy.name, _NAME, self._room - 32) + 6)
        words, stages = Wording(view.deck, enemy), len(stages_of(view.deck[card]))
        announced = _announced(view, card)
        traits = [("", each, theme.SMALL) for each in words.standing(enemy)]
        traits += [("", sentence(words.rule(rule)), theme.SMALL) for rule in enemy.lasting]
        traits += [
            ("As a battle begins:", _with_odds(view, card, trigger.do), theme.SMALL)
            for trigger in enemy.trigger
            if trigger.when is Moment.BATTLE
        ]
        if enemy.between:
            traits.append(("Between exchanges:", words.effects(enemy.between), theme.SMALL))
        if stages > 1:
            stage = view.state.turned.get(card, 0) + 1
            traits.insert(0, ("Boss:", f"Stage {stage} of {stages}.", theme.SMALL))
        outcomes = [
            (
                lead,
                _with_odds(view, card, do) or "None.",
                theme.SMALL.coloured(colour if do else theme.FAINT),
            )
            for lead, do, colour in (
                ("Prize:", enemy.prize, theme.GOOD),
                ("Penalty:", enemy.penalty, theme.BAD),
            )
            if do or not announced
        ]
        if moves.coming(view, card):  # its own penalty is still far off
            outcomes = [each for each in outcomes if each[0] != "Penalty:"]
        self._brief = self._in_brief(announced + traits, outcomes) if rect.h < _FULL_HEIGHT else []
        if self._brief:
            self._paragraphs = [each for line in self._brief for each in line]
            return
        self._paragraphs = announced + traits + outcomes
        while self._height(self._paragraphs) > rect.h - self._heading - 16:
            (traits or outcomes or announced).pop()
            self._paragraphs = [*announced, *traits, *outcomes, _MORE]
        told = [*self._paragraphs, ("", enemy.prose, _PROSE)]
        if _MORE not in told and self._height(told) <= rect.h - self._heading - 16:
            self._paragraphs = told

    def _in_brief(
        self, traits: list[_Paragraph], outcomes: list[_Paragraph]
    ) -> list[list[_Paragraph]]:
        """Lines of paragraphs. An ellipsis says that its card has more."""
        told = [each for each in outcomes if each[1] != "None."] or outcomes
        count = int((self.rect.h - _LOW_HEADING - 5) // _LOW_LINE)
        lines = [[each] for each in traits + told]
        if told and len(lines) > count and sum(map(_width, told)) <= self._room:
            lines[len(traits) :] = [told]
        for index, (*before, (lead, words, style)) in enumerate(lines[:count]):
            room = self._room - sum(map(_width, before)) - _width((lead, "", style)) + _SPACE
            more = " …" if index == count - 1 and lines[count:] else ""
            lines[index][-1] = lead, text.shortened(words + more, style, room), style
        return lines[:count]

    def _paint_low(self, canvas: Canvas) -> None:
        x, y = self.rect.x + _PAD, self.rect.y
        canvas.text(
            self._name, text.fitted(self._name, _NAME.sized(15), self._room - 28), (x, y + 16)
        )
        if self._cost is not None:
            faces.draw_rank(canvas, self._cost, (x + self._room - 9, y + 17), 23)
        for row, line in enumerate(self._brief):
            column = FRect(x, y + _LOW_HEADING + row * _LOW_LINE, self._room + _SPACE, 0)
            for paragraph in line:
                captioned.draw(canvas, *paragraph, column)
                column.x += _width(paragraph)

    def _height(self, paragraphs: list[_Paragraph]) -> float:
        return sum(captioned.height(*each, self._room) + _GAP for each in paragraphs)

    def draw(self, canvas: Canvas, drop: float, lit: bool) -> None:
        with canvas.lowered(drop):
            look = "dossier", self._name, self._cost, *self._paragraphs
            canvas.composite(look, self.rect, lambda: self._paint(canvas))
            if lit:
                canvas.box(self.rect, None, theme.GOLD, radius=8, line=2)

    def _paint(self, canvas: Canvas) -> None:
        rect = self.rect
        canvas.skin(PLAQUE, rect)
        if self._brief:
            self._paint_low(canvas)
            return
        column = FRect(rect.x + _PAD, rect.y + 9, self._room, 0)
        canvas.paragraph(self._name, _NAME, FRect(column.x, column.y, column.w - 32, 0))
        if self._cost is not None:
            faces.draw_rank(canvas, self._cost, (column.right - 11, column.y + 11), 25)
        column.y += self._heading
        canvas.box(FRect(column.x, column.y - 3, column.w, 1), theme.OLD_GOLD, radius=0)
        for paragraph in self._paragraphs:
            column.y = captioned.draw(canvas, *paragraph, column) + _GAP
