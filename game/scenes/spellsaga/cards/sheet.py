"""A card enlarged: its picture, its rules, its prose, and how it stands now."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace
from pygame import FRect

from game.content.teaching import rulebook
from game.scenes.spellsaga import narration
from game.scenes.spellsaga.cards import faces, gallery, odds
from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.faces import Enemy, Folk, Hero, Place, Song
from game.spellsaga.deal import deal
from game.spellsaga.rules import battle, moves
from game.spellsaga.rules.secrecy import View
from game.spellsaga.rules.state import State
from game.spellsaga.text import refusals, wording
from game.spellsaga.text.phrases import Phrases, counted
from game.ui import theme
from game.ui.drawing import captioned
from game.ui.drawing.canvas import Align, Canvas, Skin
from game.ui.widgets.tooltip import clear_of

_WIDTHS = 300, 440, 640, 900, 1260  # a homemade card can say a great deal
_PAD = 18
_PICTURE = 168
_HEADING = 50
_RULES = theme.SMALL.sized(15).coloured(theme.INK)
_GLOSS = theme.SMALL.coloured(theme.FADED_INK)
_UNPAID = (
    "is not paid. It only sets the chapter from which you can play it.",
    "with as much Source, you strike first.",
)
_PROSE = theme.Style(theme.Face.ITALIC, 14, theme.FADED_INK)


class _Paragraph(NamedTuple):
    lead: str
    words: str
    style: theme.Style = _RULES


def _height(paragraphs: list[_Paragraph], width: float) -> float:
    return sum(captioned.height(*each, width - 2 * _PAD) + 5 for each in paragraphs) + _HEADING + 26


@lru_cache(maxsize=32)
def _glosses(rules: str) -> tuple[_Paragraph, ...]:
    terms = (term for term in rulebook().term if term.gloss and term.printed)
    used = (term.gloss.partition(": ") for term in terms if re.search(term.printed or "", rules))
    return tuple(_Paragraph(f"{name}:", meaning, _GLOSS) for name, _, meaning in used)


def _in_battle(view: View, enemy: str) -> View:
    """As if a roaming enemy had joined the Action pile, where its own rules hold."""
    state = view.state.copy()
    if enemy in state.roaming:
        state.roaming.remove(enemy)
        state.action.append(enemy)
    return View(view.deck, state)


@lru_cache(maxsize=8)
def _set_out(deck: Deck) -> State:
    return deal(deck, 0)


def printed(subject: FRect, deck: Deck, card: str, turned: int = 0) -> "Sheet":
    """Of a card that is in no game."""
    state = replace(_set_out(deck), turned={card: turned})
    return Sheet(subject, View(deck, state), card, is_in_game=False)


@dataclass(frozen=True)
class Sheet:
    subject: FRect  # what it must not cover
    view: View
    card: str
    delay: float = 0.3
    is_in_game: bool = True

    def draw(self, canvas: Canvas, spared: FRect | None = None) -> None:
        """One that is too large to leave `spared` clear at the player's text size is smaller."""
        for page in (canvas.lens, canvas):
            paragraphs = self._paragraphs()
            plate, picture = self._place(page, paragraphs)
            plate = clear_of(spared, plate, self.subject, page)
            if not (spared and plate.colliderect(page.within(spared))):
                break
        self._paint(page, plate, picture, paragraphs)

    def _place(self, canvas: Canvas, paragraphs: list[_Paragraph]) -> tuple[FRect, float]:
        """Its plate and its picture's height. Paragraphs that cannot fit are dropped."""
        whole = self.subject
        stage, subject = canvas.stage.inflate(-8, -8), canvas.within(whole)
        fitting = (each for each in _WIDTHS if _height(paragraphs, each) <= stage.h)
        width = min(stage.w, next(fitting, _WIDTHS[-1]))
        while (body := _height(paragraphs, width)) > stage.h:
            paragraphs.pop()
        picture = min(_PICTURE, stage.h - body)
        picture = picture if picture >= 70 else 0
        plate = FRect(0, 0, width, body + picture)
        plate.midleft = subject.right + 10, subject.centery
        if plate.right > stage.right:
            plate.right = subject.left - 10
        if whole.top > 530:  # in the hand
            plate.midbottom = subject.centerx, subject.top - 12
        elif whole.bottom < 80:
            plate.topleft = subject.x, subject.bottom + 6
        return plate.clamp(stage), picture

    def _paint(
        self, canvas: Canvas, plate: FRect, picture: float, paragraphs: list[_Paragraph]
    ) -> None:
        face, width = self.view.face(self.card), plate.w
        canvas.halo(plate.move(0, 5), "#000000e0", 18)
        canvas.skin(Skin(f"spell/sheet-{face.kind}", 20), plate)
        if picture:
            self._draw_picture(canvas, FRect(plate.x + 10, plate.y + 10, width - 20, picture))
        column = FRect(plate.x + _PAD, plate.y + 12 + picture, width - 2 * _PAD, 0)
        title = theme.LABEL.sized(19).coloured(theme.INK)
        canvas.text(face.name, title, (plate.centerx, column.y + 15), Align.CENTRE, room=column.w)
        kind = theme.SMALL.coloured(theme.RED_INK)
        canvas.text(self._kind(), kind, (plate.centerx, column.y + 36), Align.CENTRE, room=column.w)
        column.y += _HEADING
        for paragraph in paragraphs:
            column.y = captioned.draw(canvas, *paragraph, column) + 5

    def _draw_picture(self, canvas: Canvas, rect: FRect) -> None:
        view, face = self.view, self.view.face(self.card)
        focus = (0.1, 0.0, 0.8, 0.8) if isinstance(face, Place) else (0.0, 0.0, 1.0, 0.92)
        gallery.draw(canvas, view.deck, face, rect, focus=focus, radius=5)
        if self._shows_cost:
            faces.draw_cost(canvas, view.deck[self.card], (rect.x + 22, rect.y + 22), 38)
        if isinstance(face, Enemy):
            foe = battle.foe(_in_battle(view, self.card), self.card)
            is_live = self.card in view.foes + view.state.roaming
            attack, armor = (foe.attack, foe.armor) if is_live else (face.attack, face.armor)
            faces.draw_badge(canvas, "attack", attack, (rect.x + 24, rect.bottom - 24), 44)
            faces.draw_badge(canvas, "armor", armor, (rect.right - 24, rect.bottom - 24), 42)

    @property
    def _shows_cost(self) -> bool:
        """One that nobody pays shows while it bars the card, or decides who strikes first."""
        view, printed = self.view, self.view.deck[self.card]
        if isinstance(printed, Enemy):
            return self.card not in view.state.hand
        return printed.is_bought or not view.acknowledges(self.card)

    def _kind(self) -> str:
        face = self.view.face(self.card)
        is_trophy = isinstance(face, Enemy) and self.card in self.view.state.hand
        tags = dict.fromkeys(self.view.deck[self.card].tags + face.tags)
        return "  ·  ".join(["Trophy" if is_trophy else face.kind.title(), *tags])

    def _paragraphs(self) -> list[_Paragraph]:
        view, face = self.view, self.view.face(self.card)
        found = [_Paragraph(*line) for line in wording.rules(face, view.deck)]
        if isinstance(face, Folk) and face.item:
            text = wording.in_one_line(face.item, view.deck)
            found.append(_Paragraph(f"{face.item.name} —", text, _RULES.sized(14)))
        glosses = _glosses(" ".join(f"{each.lead} {each.words}" for each in found))
        good, bad = _RULES.coloured(theme.GREEN_INK), _RULES.coloured(theme.RED_INK)
        found += [_Paragraph(note, "", good) for note in self._notes() if self.is_in_game]
        if self.card in view.state.hand + view.state.action and self.card not in view.foes:
            reason = refusals.against_playing(view, self.card)
            found += [_Paragraph(reason, "", bad)] if reason else []
        found += [_Paragraph("", face.prose, _PROSE)] if face.prose else []
        if self._shows_cost and view.deck[self.card].cost and not view.deck[self.card].is_bought:
            found.append(_Paragraph("Its cost:", _UNPAID[isinstance(face, Enemy)], _GLOSS))
        return [*found, *glosses]

    def _notes(self) -> list[str]:
        view, card, state = self.view, self.card, self.view.state
        face, notes = view.face(card), []
        texts = [use.pay + use.do for use in face.use] + [each.do for each in face.trigger]
        texts += [face.pay + face.do] if isinstance(face, Song) else []
        if isinstance(face, Enemy):
            texts += [face.prize, face.penalty, face.between]
            texts += [move.penalty + move.prize for move in face.move]
            if move := moves.present(view, card):
                notes.append(f"Its move now is {move.name}.")
        for text in texts:
            for cut, chance in odds.cuts(view, card, text):
                notes.append(f"A cut of {cut.least} or more: {odds.percent(chance)} now.")
        if card in state.counters:
            count, rests = state.counters[card], Phrases(view.deck, face).recovery
            rest = f"It rests for {counted(count, 'more turn')}."
            notes.append(rest if rests else f"It has {counted(count, 'counter')}.")
        if card in state.flipped:
            notes.append("Flipped until you next move.")
        if isinstance(face, Hero) and card in state.wounds:
            notes.append(f"Has taken {state.wounds[card]} damage.")
        if isinstance(face, Place) and card in state.arrived and card not in view.roads:
            notes.append(narration.CUT_OFF)
        if card in state.roaming:
            notes.append("You battle it if you visit its place.")
        if card in state.attached:
            notes.append(f"Attached to {view.face(state.host[card]).name}.")
        words = wording.Wording(view.deck, face)
        for edict in state.edicts:
            if edict.card == card:
                end = "this battle" if edict.until is None else f"through turn {edict.until}"
                notes.append(f"In force {end}: {words.rule(edict.rule)}.")
        return notes
