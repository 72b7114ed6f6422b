"""Plays the engine's events one after another. It shows the past, and never touches the match."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.core.engine import Step
from game.core.rng import Rng
from game.match.match import Seat
from game.saga import events, outlook
from game.saga.pieces import Colour
from game.saga.view import View
from game.scenes.saga import words
from game.scenes.saga.heraldry import LANDS
from game.scenes.saga.table import layout
from game.scenes.saga.table.chronicle import Chronicle
from game.scenes.saga.table.drawing.purse import Purse
from game.scenes.saga.table.drawing.sprites import Sprite, Sprites
from game.scenes.saga.table.layout import Layout, Place, Pose, Zone
from game.scenes.saga.table.narration import narrate
from game.scenes.saga.table.speech import Bubble, Remark
from game.scenes.saga.table.tracks import tracks
from game.ui import theme
from game.ui.drawing.canvas import around
from game.ui.motion.effects import Effects, Flash, Proclamation, RisingText, Sparks, Toss
from game.ui.motion.physics import Pit
from game.ui.motion.tween import Script, Timeline, Tween, overshoot, settle, wind_up
from game.ui.sound.audio import Audio
from game.ui.sound.sounds import Sound

_RIBBON_SECONDS = 1.6
_CHARGE_SECONDS = 0.65
_GAIN = theme.NUMBER.sized(24).coloured(theme.GOLD).shadowed()


class Animator:
    def __init__(self, seats: Sequence[Seat], view: View, home: int, audio: Audio) -> None:
        self._seats, self._audio = seats, audio
        self._rng = Rng(0, "visuals")
        self._timeline = Timeline()
        self._rout = Pit(layout.BOARD, bounce=0.45)
        self.sprites = Sprites()
        self.effects = Effects()
        self.chronicle = Chronicle(seats)
        self.bubble = Bubble()
        self.unfurling: dict[Colour, Tween] = {}
        self.narration = ""
        self._is_storming = False  # the sprites are not where the layout has them
        self.is_calm = False  # beaten knights walk off, and are not thrown
        self.is_deliberate = False  # even a human's moves are slow enough to be read
        self.purse = Purse(layout.PURSE, self._rng)
        self._history: list[events.Event] = []
        self.layout: Layout = Layout(view, home)
        self._show(view, home)
        self._count_coins()

    @property
    def view(self) -> View:
        return self.layout.view

    @property
    def playing(self) -> bool:
        """Whether the table is still behind the match."""
        return self._timeline.busy

    @property
    def moving(self) -> bool:
        parts = self.sprites.busy, self.effects.busy, self.unfurling, self.playing
        return any(parts) or self.purse.busy

    def play(self, steps: Sequence[Step[events.Event, View]]) -> None:
        for step in steps:
            self._timeline.add(self._script(step.event, step.after))

    def deal(self) -> None:
        """Flies the opening knights in from the middle of the table."""
        self._audio.play(Sound.SHUFFLE)
        deck = Pose(layout.BOARD.centerx, 430, *layout.DEFENDER)
        for index, sprite in enumerate(self.sprites.all):
            sprite.pose, sprite.was_card = deck, sprite.slot.place.zone is Zone.HAND
            sprite.fly(0.45, delay=0.2 + index * 0.035)

    def proclaim(self, cry: str) -> None:
        self.effects.drop(Proclamation)
        at = layout.BOARD.centerx, self.layout.floor - 52
        self.effects.add(Proclamation(cry, at, _RIBBON_SECONDS))

    def hurry(self) -> None:
        """Catches up with the match. Knights in the air still land, so the eye can follow."""
        if self.playing:
            with self._audio.burst():
                self._timeline.finish()
            self.effects.drop()
            self._count_coins()

    def skip(self) -> None:
        self.hurry()
        self.effects.drop()
        self.sprites.settle()
        self.unfurling.clear()

    def jump(self, view: View, home: int) -> None:
        """Shows a position that no event leads to, as after an undo."""
        with self._audio.hushed():
            self.hurry()
        for sprite in self._show(view, home):
            sprite.fly(0.3, arc=10)
        self._count_coins()
        self.bubble.hush()
        self.narration = ""

    def retell(self, history: Sequence[events.Event]) -> None:
        """Takes all that led to the position that it has jumped to."""
        self._history = list(history)
        self.chronicle.rewrite(history)
        self.tracks = tracks(history, self.layout)

    def fit(self, text_size: float, floor: float) -> None:
        """Makes room for larger labels, or for something that covers the table below `floor`."""
        table = self.layout
        if (table.text_size, table.floor) != (text_size, floor) and not self._is_storming:
            self.layout = Layout(table.view, table.home, text_size, floor)
            self.chronicle.resize(text_size)
            self._advance(table.view)

    def update(self, seconds: float) -> None:
        self._timeline.update(seconds)
        for part in (self._rout, self.sprites, self.effects, self.purse):
            part.update(seconds)
        for tween in self.unfurling.values():
            tween.update(seconds)
        self.unfurling = {land: tween for land, tween in self.unfurling.items() if not tween.done}

    def _show(self, view: View, home: int, door: int | None = None) -> list[Sprite]:
        """Lays the table for a view. Knights may pass through the panel of the seat `door`."""
        is_reseated, table = home != self.layout.home, self.layout
        self.layout = Layout(view, home, table.text_size, table.floor)
        self.standings = outlook.standings(view)
        self.tracks = tracks(self._history, self.layout)
        if is_reseated:
            self.sprites.all.clear()
        gate = None
        if door is not None:
            panel = self.layout.panels[door]
            gate = Pose(panel.centerx, panel.y + 49, 29, 40)
        return self.sprites.arrange(self.layout.slots, gate)

    def _advance(self, view: View, door: int | None = None) -> list[Sprite]:
        return self._show(view, self.layout.home, door)

    def _count_coins(self) -> None:
        self.purse.fill(self.view.fame[self.layout.home])

    def _coffer(self, seat: int) -> FRect:
        """Where the seat's coins come and go."""
        return self.purse.mouth() if seat == self.layout.home else self.layout.till(seat)

    def _script(self, event: events.Event, after: View) -> Script:
        self._history.append(event)
        remark = self.chronicle.add(event)
        self.narration = narrate(event, self._seats) or self.narration
        match event:
            case events.Conquered():
                yield from self._conquest(event, after, remark)
            case events.IncomePaid():
                yield from self._income(event, after)
            case events.Revealed():
                yield from self._reveal(after)
            case events.TurnBegan():
                self._advance(after)
                if self._seats[event.seat].is_human:
                    self._audio.play(Sound.TURN)
                yield 0.2
            case events.LastStandOffered() | events.GameEnded():
                self._advance(after)
                ended = isinstance(event, events.GameEnded)
                self.proclaim("The saga is told" if ended else "Last Stand")
                self._audio.play(Sound.PAGE if ended else Sound.DRUMS)
                yield _RIBBON_SECONDS
            case events.Passed() | events.MusterOffered():
                self._advance(after)
                self._audio.play(Sound.KNOCK if isinstance(event, events.Passed) else Sound.TICK)
                yield 0.3
            case events.Hired(seat, knight):
                self._pay(seat, knight.strength, after)
                yield from self._march(seat, after)
            case _:
                yield from self._march(event.seat, after)

    def _march(self, seat: int, after: View) -> Script:
        """One knight changes place. A computer's is slower and larger, to be read on the way."""
        is_human = self._seats[seat].is_human and not self.is_deliberate
        seconds = 0.38 if is_human else 0.85
        for sprite in self._advance(after, seat):
            descends = sprite.pose.y < layout.BOARD.top
            sprite.fly(seconds, arc=-30 if descends else 40, swell=12 if is_human else 100)
        self._audio.play(Sound.SLIDE)
        yield seconds
        self._audio.play(Sound.LAND)
        yield 0 if is_human else 0.2

    def _reveal(self, after: View) -> Script:
        hidden = [each for each in self.sprites.all if each.slot.veiled or each.slot.knight is None]
        self._advance(after)
        for sprite in hidden:
            if sprite.slot.knight and not sprite.slot.veiled:
                sprite.fly(0.8, arc=20, swell=90)
                self.effects.add(Sparks(sprite.pose[:2], theme.CREAM, self._rng, 12, 70))
        self._audio.play(Sound.FLIP)
        yield 0.8
        self._audio.play(Sound.LAND)
        yield 0.1

    def _pay(self, seat: int, price: int, after: View) -> None:
        self.purse.fill(after.fame[self.layout.home])
        self._audio.play(Sound.PAY)
        for coin in range(price):
            till = around(layout.IDLE.center, 16)
            self.effects.add(Toss("saga/coin", self._coffer(seat), till, coin * 0.06))

    def _income(self, event: events.IncomePaid, after: View) -> Script:
        delay = 0.0
        for land in after.lands:
            if land.owner == event.seat:
                keep = layout.stronghold(land.colour)
                self.effects.add(RisingText(f"+{land.income}", _GAIN, (keep.centerx, keep.y + 60)))
                for _ in range(land.income):
                    mint, mouth = (
                        around((keep.right - 13, keep.y + 14), 28),
                        self._coffer(event.seat),
                    )
                    landing = partial(self._pocket, event.seat, mouth)
                    self.effects.add(Toss("saga/coin", mint, mouth, delay, landing))
                    delay += 0.07
        yield delay + 0.55
        self._advance(after)

    def _pocket(self, seat: int, mouth: FRect) -> None:
        if seat == self.layout.home:
            self.purse.drop(mouth)
        self._audio.play(Sound.COIN)

    def _conquest(self, event: events.Conquered, after: View, remark: Remark | None) -> Script:
        land, wall = Place(Zone.LAND, event.land.slot), layout.battlements(event.land)
        defenders = self.sprites.at(land)
        (troop_id,) = {each.id for each in self.view.troops} - {each.id for each in after.troops}
        chargers = self.sprites.at(Place(Zone.TROOP, troop_id))
        posts = [slot for slot in Layout(after, self.layout.home).slots if slot.place == land]
        self._is_storming = True
        for sprite, post in zip(chargers, posts, strict=True):
            sprite.slot, sprite.is_charging = post, True
            sprite.fly(_CHARGE_SECONDS, arc=0, swell=34, easing=wind_up)
        self._audio.play(Sound.GALLOP)
        yield _CHARGE_SECONDS - 0.02

        self._is_storming = False
        self._strike(event)
        if remark:
            self.bubble.say(remark.line)
        for sprite in defenders:
            sprite.slot = sprite.slot._replace(place=Place(Zone.ROUTED))
        self._advance(after, event.loser)
        for index, sprite in enumerate(() if self.is_calm else defenders):
            spread = (index - (len(defenders) - 1) / 2) * 190 + self._rng.uniform(-90, 90)
            speed = spread + (layout.BOARD.centerx - wall.centerx) / 4, -self._rng.uniform(380, 560)
            sprite.flight = None
            sprite.body = self._rout.add_card(sprite.pose.rect, speed, self._rng.uniform(-11, 11))
        yield 0 if self.is_calm else 1.35

        for sprite in chargers:
            sprite.is_charging = False
        for piece in list(self._rout.pieces):
            self._rout.remove(piece)
        for index, sprite in enumerate(defenders):
            sprite.fly(0.5, easing=settle, delay=index * 0.05)
        if defenders:
            self._audio.play(Sound.SLIDE)
        yield 0.45

    def _strike(self, event: events.Conquered) -> None:
        colour = event.land
        impact, light = layout.battlements(colour).center, LANDS[colour].light
        self._audio.play(Sound.HORN)
        self.effects.add(Flash(around(impact, 460, 380), light))
        self.effects.add(Sparks(impact, theme.GOLD, self._rng, 22, 170))
        self.effects.add(Sparks(layout.banner(colour).center, light, self._rng, 12, 80))
        self.proclaim(f"{words.LANDS[colour]} falls to {self._seats[event.seat].name}")
        self.unfurling[colour] = Tween(0.6, overshoot)
