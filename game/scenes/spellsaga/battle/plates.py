"""What is written by each fighter: its name, its figures, its armor and what it has readied."""

import math
from typing import NamedTuple

from pygame import FRect

from game.scenes.spellsaga.battle import intents
from game.scenes.spellsaga.battle.fighter import Fighter
from game.scenes.spellsaga.battle.layout import BADGES, HIGHEST, NAMES, chip_places
from game.scenes.spellsaga.battle.outlook import Outlook
from game.scenes.spellsaga.battle.reveals import Shout
from game.scenes.spellsaga.battle.stage import Stage, disposals
from game.scenes.spellsaga.board.controller import Piece
from game.scenes.spellsaga.cards import faces
from game.spellsaga.cards.terms import Stat
from game.spellsaga.rules import battle
from game.spellsaga.rules.felling import Foe
from game.spellsaga.rules.secrecy import View
from game.spellsaga.rules.state import Zone
from game.spellsaga.text.phrases import signed
from game.ui import theme
from game.ui.drawing import text
from game.ui.drawing.canvas import Align, Canvas, around
from game.ui.theme import Point, Style

WOUND = "#ff6a58"
_ARMOR = 24, 33
_PILL = "#0d0a14c8"
_OVER_NAME = NAMES - 42  # clear of one that takes two lines


class Chip(NamedTuple):
    """A card's part in the attack or the block."""

    card: str
    badge: str
    amount: int


def draw_label(canvas: Canvas, words: str, style: Style, at: Point, rim: str | None = None) -> None:
    pill = around(at, text.width(words, style) + 20, style.size + 9)
    canvas.box(pill, _PILL, rim, radius=pill.h / 2 - 1, line=1.5)
    canvas.text(words, style, at, Align.CENTRE)


class Plates:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._foes: dict[str, Foe] = {}
        self._spent: set[tuple[str, str]] = set()
        self._drained: dict[str, int] = {}  # armor that blows have left, ahead of the view
        self._is_fought = bool(disposals(stage.view))
        self.is_clashing = False  # the moves are being made, and need announcing no longer
        self.follow(stage.view)

    def follow(self, view: View) -> None:
        before, self._view = self._foes, view
        self._foes = {card: battle.foe(view, card) for card in view.foes}
        self._intents = {card: intents.intent(view, card) for card in self._foes}
        self._armor_limit = view.armor_limit
        totals: dict[tuple[str, str], int] = {}
        for stat, badge in ((Stat.ATTACK, "attack"), (Stat.BLOCK, "armor")):
            for blow in battle.blows(view, stat):
                totals[blow.card, badge] = totals.get((blow.card, badge), 0) + blow.amount
        self._chips = [Chip(*key, amount) for key, amount in totals.items() if amount > 0]
        for foe in self._stage.side(-1):
            if not self._is_fought and foe.card in before and foe.card in self._foes:
                self._tell_change(foe, before[foe.card], self._foes[foe.card])

    def _tell_change(self, fighter: Fighter, old: Foe, new: Foe) -> None:
        changes = {"attack": new.attack - old.attack, "armor": new.armor - old.armor}
        for row, (what, change) in enumerate(changes.items()):
            if change:
                at, colour = (
                    (fighter.slot.x, 400 - 30 * row),
                    theme.BAD if change > 0 else theme.GOOD,
                )
                self._stage.above.add(Shout(f"{signed(change)} {what}", at, colour, 24))

    def spend(self, card: str) -> None:
        self._spent.add((card, "attack"))

    def armor_of(self, fighter: Fighter) -> int:
        """As its badge shows it."""
        view, card = self._view, fighter.card
        if fighter.facing < 0:
            armor = self._foes[card].armor
        elif fighter is self._stage.hero:
            armor = len(view.state.armor)
        else:
            armor = view.hero(card).armor - view.state.wounds.get(card, 0)
        return max(0, min(armor, self._drained.get(card, armor)))

    def drain(self, fighter: Fighter, amount: int) -> None:
        self.drain_to(fighter, self.armor_of(fighter) - amount)

    def drain_to(self, fighter: Fighter, left: int) -> None:
        self._drained[fighter.card] = left

    def restore(self, fighter: Fighter) -> None:
        self._drained.pop(fighter.card, None)

    def lower_guards(self) -> None:
        self._spent |= {(chip.card, chip.badge) for chip in self._chips if chip.badge == "armor"}

    def clear(self) -> None:
        """The exchange is over, and nothing more is readied until the next battle."""
        self._is_fought = True
        self._drained = {card: 0 for card in self._foes if self._drained.get(card) == 0}

    def renew(self) -> None:
        self._spent, self._drained, self._is_fought = set(), {}, False
        self.is_clashing = False

    def _placed_chips(self) -> list[tuple[Chip, FRect]]:
        found = []
        for hero in () if self._is_fought else self._stage.side(1):
            chips = [chip for chip in self._chips if self._stage.bearer(chip.card) is hero]
            over, room = (hero.x.value, hero.home.top), hero.slot.room
            for chip, rect in zip(chips, chip_places(len(chips), over, room), strict=True):
                if (chip.card, chip.badge) not in self._spent:
                    found.append((chip, rect))
        return found

    def pieces(self) -> list[Piece]:
        chips = self._placed_chips()
        return [
            Piece(chip.card, rect) for chip, rect in chips if chip.card not in self._stage.fighters
        ]

    def _armor_cards(self) -> list[FRect]:
        hero, count = self._stage.hero, max(1, self._armor_limit, len(self._view.state.armor))
        step = min(_ARMOR[0] + 3, (hero.slot.room - 36 - _ARMOR[0]) / max(1, count - 1))
        left = hero.x.value + 18 - step * (count - 1) / 2
        return [around((left + step * index, BADGES), *_ARMOR) for index in range(count)]

    @property
    def top_armor(self) -> FRect:
        return self._armor_cards()[max(0, len(self._view.state.armor) - 1)]

    @property
    def armor_row(self) -> FRect:
        cards = self._armor_cards()
        return cards[0].move(-36, 0).union(cards[-1])

    def draw(self, canvas: Canvas, outlook: Outlook | None) -> None:
        """With an `outlook`, each also shows what the fight would do to it."""
        stage, view = self._stage, self._view
        for fighter in stage.standing:
            if fighter.alpha.value < 1:
                continue
            _draw_name(canvas, fighter)
            if fighter is stage.hero:
                self._draw_armor(canvas, outlook.armor_lost if outlook else 0)
            elif fighter.card in self._foes:
                self._draw_foe(canvas, fighter, outlook)
            elif fighter.facing > 0:
                self._draw_ally(canvas, fighter, outlook.least if outlook else 0)
        for chip, place in self._placed_chips():
            rect = place.move(0, 2.5 * math.sin(stage.clock * 2.6 + place.x))
            canvas.halo(rect, theme.GOLD if chip.badge == "attack" else "#70b8ff", 9, 0.8)
            faces.draw_square(canvas, view.deck, view.face(chip.card), rect)
            faces.draw_badge(canvas, chip.badge, chip.amount, (rect.right - 5, rect.bottom - 3), 28)

    def _draw_armor(self, canvas: Canvas, at_stake: int) -> None:
        cards, count = self._armor_cards(), self.armor_of(self._stage.hero)
        for rect in cards[count:]:
            canvas.box(rect, "#0d0a1490", "#8d849970", radius=3)
        for rect in cards[count : len(self._view.state.armor)]:
            canvas.box(rect, "#e0201860", WOUND, radius=3, line=1.5)
        for index, rect in enumerate(cards[:count]):
            faces.draw_back(canvas, rect, Zone.ARMOR)
            if index >= count - at_stake:
                pulse = 0.8 + 0.2 * math.sin(self._stage.clock * 5)
                canvas.box(rect, "#e0201890", "#ff8070", radius=3, line=1.5, alpha=pulse)
            else:
                canvas.box(rect, None, faces.STEEL, radius=3)
        at = cards[0].x - 19, BADGES
        faces.draw_badge(canvas, "armor", count, at, 36, theme.BAD if at_stake >= count else "")

    def _draw_ally(self, canvas: Canvas, ally: Fighter, harm: int) -> None:
        left = self.armor_of(ally)
        words, colour = (
            (f"Can take {left}", theme.CREAM) if harm <= left else ("Would fall", theme.BAD)
        )
        style, x = theme.SMALL.coloured(colour), ally.x.value
        if ally.slot.room > 130:
            draw_label(canvas, words, style, (x + 16, BADGES))
            x -= text.width(words, style) / 2 + 8
        faces.draw_badge(canvas, "armor", left, (x, BADGES), 34, colour)

    def _draw_foe(self, canvas: Canvas, fighter: Fighter, outlook: Outlook | None) -> None:
        foe, printed, x = self._foes[fighter.card], self._view.enemy(fighter.card), fighter.x.value
        scale = min(1, max(0.6, fighter.slot.room / 104))  # so that pairs stay apart in a throng
        figures = (
            ("attack", foe.attack, printed.attack, -22, 42),
            ("armor", self.armor_of(fighter), printed.armor, 22, 38),
        )
        for badge, value, usual, across, size in figures:
            colour = "" if value == usual else theme.GOOD if value < usual else "#ffd060"
            at: Point = x + across * scale, BADGES + 1
            if badge == "armor" and foe.is_immune:
                faces.draw_badge(canvas, badge, "", at, round(size * scale))
                faces.draw_icon(canvas, "lock", at, 18 * scale)
                continue
            if badge == "armor" and fighter.card in self._drained:
                canvas.picture("ui/glow", around(at, 96 * scale), WOUND)
                colour, size = theme.CREAM, 46
            faces.draw_badge(canvas, badge, value, at, round(size * scale), colour)
        intent = self._intents[foe.card]
        if intent and not (self._is_fought or self.is_clashing):
            is_answered = foe.card in outlook.answered if outlook else foe.is_answered
            intents.draw(canvas, intent, fighter, is_answered)
        if outlook and fighter.slot.room > 100:
            words, colour = _verdict(outlook, foe)
            above = fighter.home.top - 18
            at = x, _OVER_NAME if intent or above < HIGHEST - 16 else max(HIGHEST - 10, above)
            draw_label(canvas, words, theme.SMALL_STRONG.coloured(colour), at, colour)


def _draw_name(canvas: Canvas, fighter: Fighter) -> None:
    """A long one climbs over the feet. In a throng there is room for none."""
    style, x = theme.SMALL_STRONG, fighter.x.value
    lines = text.wrap(fighter.face.name, style, max(20, fighter.slot.room - 16))
    if fighter.slot.room < 90 or not 0 < len(lines) <= 2:
        return
    pill = FRect(0, 0, max(text.width(line, style) for line in lines) + 18, 7 + 16 * len(lines))
    pill.midbottom = x, NAMES + 11.5
    canvas.box(pill, _PILL, radius=10)
    for row, line in enumerate(reversed(lines)):
        canvas.text(line, style, (x, NAMES - 16 * row), Align.CENTRE)


def _verdict(outlook: Outlook, foe: Foe) -> tuple[str, str]:
    if foe.card in outlook.doomed:
        return "Will fall", theme.GOOD
    if foe.card in outlook.in_reach:
        return "Can fall", theme.GOLD
    if foe.is_immune:
        return "Cannot fall", theme.CREAM
    if not outlook.doomed.issuperset(foe.behind):
        return "Shielded", theme.CREAM
    taken = sum(each.armor for each in outlook.odds.foes if each.card in outlook.doomed)
    return f"Needs {foe.armor + taken - outlook.odds.damage} more", theme.CREAM
