"""Turns each event of a battle into a script for the stage."""

from functools import partial

from game.scenes.spellsaga.battle import layout, set_pieces
from game.scenes.spellsaga.battle.attacks.music import Serenade
from game.scenes.spellsaga.battle.debris import Blast, flat
from game.scenes.spellsaga.battle.exchange import Exchange, wound
from game.scenes.spellsaga.battle.fighter import Fighter
from game.scenes.spellsaga.battle.plates import Plates
from game.scenes.spellsaga.battle.reveals import Notice, Reveal, Shout, card_picture
from game.scenes.spellsaga.battle.sprites import Particle, Sprite, burst
from game.scenes.spellsaga.battle.stage import Stage
from game.scenes.spellsaga.board.presenter import SeenStep
from game.scenes.spellsaga.board.sounds import sound
from game.scenes.spellsaga.cards import faces
from game.spellsaga.cards.faces import Card, Song
from game.spellsaga.rules import battle, events, moves
from game.spellsaga.rules.secrecy import View
from game.spellsaga.rules.state import Result, Zone
from game.spellsaga.text.wording import Wording
from game.ui import theme
from game.ui.drawing.canvas import around
from game.ui.motion.effects import Proclamation
from game.ui.motion.tween import Script, settle, smooth
from game.ui.rigs.clips import Clip
from game.ui.sound.sounds import Sound
from game.ui.theme import STAGE, Point

_PURSES = {Zone.SOURCE: layout.SOURCE.center, Zone.HAND: layout.HAND.center}
_BACKS = {Zone.SOURCE: "spell/back-source", Zone.ARMOR: "spell/back-armor"}
_MOST_NOTICES = 4


def _is_armor_lost(event: events.Moved) -> bool:
    return event.origin is Zone.ARMOR and event.to is Zone.DECK


def _sounds_later(event: events.Event) -> bool:
    """Whether its script has a moment of its own for the sound."""
    if isinstance(event, events.Moved):
        return _is_armor_lost(event)
    return isinstance(event, events.WasCut | events.Harmed)


class Animator:
    def __init__(self, stage: Stage, plates: Plates) -> None:
        self._stage, self._plates = stage, plates
        self._exchange = Exchange(stage, plates)
        self._outcome: events.HeroesStruck | None = None  # of this battle, once it is fought
        self._owed: list[tuple[str, str, str]] = []  # prizes and penalties, still to be announced
        self._struck: set[str] = set()  # heroes whose harm was shown with the blow
        self._slain: set[str] = set()  # allies who will fall, and are not merely sent away
        self._armor_lost = 0
        self._used = ""  # an item that flips by being used needs no remark

    def script(self, step: SeenStep) -> Script:
        stage, event, after = self._stage, step.event, step.after
        if self._outcome and not self._is_fighting(event):
            self._plates.clear()
            yield from self._announce()
        if fallen := sorted(self._slain - set(after.state.heroes)):
            self._slain -= set(fallen)
            yield from set_pieces.allies_fall(stage, [stage.fighters[ally] for ally in fallen])
        stage.armoury.notice(event)
        yield from self._show(event, after)
        came = stage.follow(after)
        self._plates.follow(after)
        if came:
            yield 0.5

    def _show(self, event: events.Event, after: View) -> Script:
        stage = self._stage
        if not _sounds_later(event):
            sound(stage.audio, event, after)
        if isinstance(event, events.Harmed):
            self._note_harm(event.hero, after)
        match event:
            case events.BattleBegan():
                self._begin()
            case events.Prepared():
                self._sparkle(stage.bearer(event.card), theme.GOLD if event.attack else faces.STEEL)
                stage.bearer(event.card).hop(14, 0.2)
            case events.Enacted():
                self._sparkle(stage.bearer(event.card), faces.SOURCE)
            case events.Fired() if event.card in stage.view.foes:
                stage.bearer(event.card).blink(0.4)
                stage.bearer(event.card).hop(18, 0.25)
                yield 0.4
            case events.Fired():
                self._used = event.card
            case events.Flipped() if event.card != self._used or not event.face_down:
                words = (
                    f"{after.face(event.card).name} is {'flipped' if event.face_down else 'ready'}"
                )
                colour = theme.BAD if event.face_down else theme.GOOD
                stage.above.add(Shout(words, stage.bearer(event.card).chest, colour, 22))
                yield 0.3
            case events.WasCut():
                yield from set_pieces.cut(stage, event)
            case events.Clashed():
                stage.above.drop(Proclamation)
                self._plates.is_clashing = True
                yield 0.12
            case events.Answered():
                self._sparkle(stage.bearer(event.card), theme.GOOD)
            case events.MoveMade():
                yield from self._exchange.call_move(event)
            case events.HeroesStruck():
                self._reckon(event)
                yield 0.3 * bool(self._armor_lost)  # or its cards would hide the blow
                yield from self._exchange.heroes_strike(event)
            case events.EnemiesStruck():
                self._struck = set(after.state.heroes) if event.damage else set()
                yield from self._exchange.enemies_strike(event)
            case events.Harmed() if event.hero in self._struck:
                self._struck.remove(event.hero)
            case events.Harmed():
                wound(stage, stage.bearer(event.hero), event.amount)
                stage.audio.play(Sound.HURT)
                stage.shake(8)
                yield 0.25
            case events.Mended():
                self._sparkle(stage.bearer(event.card), theme.GOOD)
            case events.Moved():
                yield from self._move(event, after)
            case events.Transformed() if event.card in stage.fighters:
                boss = stage.fighters[event.card]
                yield from set_pieces.change_stage(stage, self._plates, boss, after)
            case events.GameEnded(result=Result.LOST):
                self._plates.clear()
                yield from set_pieces.last_fall(stage)
            case events.BattleEnded():
                yield from self._end(after)
            case events.Waited():
                stage.close_ranks()

    def _note_harm(self, hero: str, after: View) -> None:
        if after.state.wounds.get(hero, 0) > after.hero(hero).armor:
            self._slain.add(hero)

    def _begin(self) -> None:
        stage = self._stage
        if not stage.side(-1):
            words = f"Battle at {stage.place.name}"
            stage.above.add(Proclamation(words, layout.RIBBON, 1.3))
        for foe in stage.fighters.values():
            if foe.broken:
                foe.enter()
        self._outcome, self._armor_lost, self._used = None, 0, ""
        self._plates.renew()

    def _end(self, after: View) -> Script:
        if after.foes:
            yield 0.5
            self._stage.above.drop(Notice)
            return
        won = self._outcome and not self._outcome.standing and after.state.armor
        words = "Victory" if won else "The battle is over"
        self._stage.above.add(Proclamation(words, layout.RIBBON, 1.6))
        if won:
            self._stage.audio.play(Sound.TRIUMPH)
        for hero in self._stage.side(1) if won else ():
            hero.puppet.play(Clip.REJOICE)
            yield 0.07
        if not after.state.armor:
            self._stage.hero.puppet.play(Clip.FALL)  # he may yet heal before the turn ends
        yield 0.9 if won or not after.state.armor else 0.6

    def _reckon(self, event: events.HeroesStruck) -> None:
        view, self._outcome = self._stage.view, event
        answered = battle.answered(view, battle.forecast(view).foes, event.felled)
        for card in event.felled + event.standing:
            enemy, fell, move = view.enemy(card), card in event.felled, moves.present(view, card)
            wording = Wording(view.deck, enemy)
            if move and move.prize and card in answered:
                self._owed.append(
                    (f"Answered: {move.name}", wording.effects(move.prize), theme.GOOD)
                )
            owed = enemy.prize if fell else moves.penalties(view, card, card in answered)
            if words := wording.effects(owed):
                title = f"{'Prize' if fell else 'Penalty'}: {enemy.name}"
                self._owed.append((title, words, theme.GOOD if fell else theme.BAD))

    def _is_fighting(self, event: events.Event) -> bool:
        """Whether it is still part of the exchange. No event marks where the prizes begin."""
        if isinstance(event, events.Moved):
            return event.origin in (Zone.ARMOR, Zone.HERO) or event.to is Zone.FALLEN
        if isinstance(event, events.Harmed):
            return event.hero in self._struck
        return isinstance(event, events.EnemiesStruck | events.Fired | events.MoveMade)

    def _announce(self) -> Script:
        owed, self._owed = self._owed[:_MOST_NOTICES], []
        step = min(400, STAGE.w / max(1, len(owed)) - 4)
        for index, notice in enumerate(owed):
            at = STAGE.centerx + step * (index - (len(owed) - 1) / 2), layout.NOTICES
            self._stage.above.add(Notice(*notice, at, step - 16))
            yield 0.3

    def _move(self, event: events.Moved, after: View) -> Script:
        stage, card = self._stage, event.card
        fighter = stage.fighters.get(card or "")
        if card and _is_armor_lost(event):
            yield from self._lose_armor(after.deck[card], after)
        elif event.origin is Zone.HERO:
            stage.follow(after)
            yield 0.3
        elif fighter and event.to is Zone.HAND:
            at, away = (fighter.slot.x, 270), around(stage.beneath(layout.HAND.center), 28, 38)
            start, rect = around((at[0], layout.GROUND - 30), 30, 41), around(at, 110, 150)
            stage.above.add(
                Reveal(after.deck, after.deck[fighter.card], start, rect, 1.05, away=away)
            )
            stage.above.add(Shout("Trophy", (at[0], rect.bottom + 44), theme.GOLD, 22, 0.75))
            yield 0.15
        elif card and isinstance(after.deck[card], Song) and event.to is Zone.SONG:
            stage.add(Serenade(card, stage.hero))
            stage.hero.puppet.play(Clip.SING)
            yield 0.2
        elif event.to is Zone.ARMOR:
            self._sparkle(stage.hero, theme.GOOD)
            self._deal(event.to, layout.CUT.center, self._plates.top_armor.center)
            yield 0.2
        elif event.to in _PURSES:
            self._deal(event.to, layout.CUT.center, stage.beneath(_PURSES[event.to]))
            yield 0.1
        elif event.origin in _PURSES:
            self._deal(event.origin, stage.beneath(_PURSES[event.origin]), stage.hero.chest)
            yield 0.06

    def _deal(self, zone: Zone, start: Point, end: Point) -> None:
        back = Sprite(_BACKS.get(zone, "spell/back"))
        self._stage.above.add(
            Particle(back, start, end, (50, 32), 0.45, arc=40, easing=smooth, fade=(0.2, 0.2))
        )

    def _lose_armor(self, face: Card, after: View) -> Script:
        stage, deck = self._stage, after.deck
        x = stage.hero.slot.x + 130 + 104 * (self._armor_lost % 4)
        rect, start = around((x, 270), 98, 134), self._plates.top_armor
        self._armor_lost += 1
        then = partial(self._shatter, face, rect.center)
        stage.above.add(
            Reveal(
                deck, face, start, rect, 0.66, back=_BACKS[Zone.ARMOR], glow=theme.BAD, then=then
            )
        )
        self._plates.follow(after)
        stage.audio.play(Sound.FLIP)
        yield 0.24

    def _shatter(self, face: Card, at: Point) -> None:
        stage = self._stage
        whole = flat(card_picture(stage.view.deck, face), around(at, 98, 134))
        stage.remains.append(Blast(whole, 0, 3, stage.rng))
        stage.add(Particle(Sprite("impact"), at, at, (150, 110), 0.14))
        stage.audio.play(Sound.SHATTER)
        stage.shake(5)

    def _sparkle(self, fighter: Fighter, colour: str) -> None:
        stage, feet = self._stage, (fighter.slot.x, layout.GROUND)
        ring = Sprite("ring", colour, squash=0.22)
        stage.behind.add(Particle(ring, feet, feet, (120, 320), 0.5, easing=settle))
        stage.add(*burst(Sprite("ui/spark", colour), fighter.chest, stage.rng, 12, 140, 26))
