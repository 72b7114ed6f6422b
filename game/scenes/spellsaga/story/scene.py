"""A staged scene: the figures before the place's scenery, and the prose a beat at a time."""

from collections.abc import Callable
from functools import lru_cache

from pygame import FRect

from game.match.telling import Happening
from game.profile.settings import Speed
from game.scenes.client import Client
from game.scenes.spellsaga.battle.scenery.camera import Camera
from game.scenes.spellsaga.battle.scenery.setting import Scenery
from game.scenes.spellsaga.story.troupe import Troupe
from game.spellsaga.cards.passages import Occasion
from game.spellsaga.rules.secrecy import View
from game.ui import theme
from game.ui.drawing import text
from game.ui.drawing.canvas import Align, Canvas, around
from game.ui.input.inputs import Command, Input, Press, Typed
from game.ui.motion.tween import Tween, mix, settle, smooth
from game.ui.scene import Pace, Scene
from game.ui.sound.sounds import Sound
from game.ui.theme import STAGE
from game.ui.widgets.controls import Button, Controls

_TOP, _BOTTOM = 62, 548  # the edges of the picture
_SUNK = 72  # the ground lies so much lower than in a battle
_PROSE = FRect(190, _BOTTOM + 14, 900, 132)
_PROSE_STYLE = theme.Style(theme.Face.ITALIC, 24)
_GLANCE = 0.3  # seconds in which a click that was meant for the game does not pass a beat
_PAN = 34
_SOUNDS = {
    Occasion.DEED: Sound.SONG,
    Occasion.JOIN: Sound.SUCCESS,
    Occasion.TRANSFORM: Sound.SPELL,
    Occasion.FALL: Sound.FALL,
}


@lru_cache(maxsize=4)
def _even_width(words: str, style: theme.Style) -> float:
    """The narrowest that takes no more lines, so that the last is no stub."""
    lines, width = len(text.wrap(words, style, _PROSE.w)), _PROSE.w
    while lines > 1 and len(text.wrap(words, style, width - 30)) == lines:
        width -= 30
    return width


class StagedScene(Scene):
    """Any input goes on. One that `is_joined` to the last finds the bars already closed."""

    has_way_on = True

    def __init__(
        self,
        client: Client,
        happening: Happening,
        view: View,
        skip: Callable[[], None],
        *,
        is_joined: bool = False,
    ) -> None:
        assert happening.passage
        self._client, self._happening, self._on_skip = client, happening, skip
        self.passage, self._deck = happening.passage, view.deck
        self._scenery = Scenery(view.deck, view.deck[happening.place])
        self._troupe = Troupe(happening, self.passage, view, self._scenery.light)
        self._is_calm = client.settings.reduced_motion
        is_brisk = self._is_calm or client.settings.speed is Speed.INSTANT
        self._bars = Tween(0 if is_brisk or is_joined else 0.6, settle)
        self._pan = Tween(0 if self._is_calm else 2.4, smooth)
        self._clock, self.beat = 0.0, 0
        if not is_brisk:
            self._troupe.enter()
        self._begin_beat(delay=0 if self._bars.done else 0.35)
        self.controls = Controls(
            Button("Go on", FRect(1120, 656, 140, 44), self._go_on, primary=True),
            Button("Skip", FRect(1160, 14, 100, 34), self._skip, shortcut=Command.BACK),
        )

    @property
    def is_ready(self) -> bool:
        return self._glance.done

    @property
    def _is_last(self) -> bool:
        return self.beat == len(self.passage.prose) - 1

    def _begin_beat(self, delay: float = 0) -> None:
        self._ink, self._glance = Tween(0.5, smooth, delay), Tween(_GLANCE + delay)
        # A scene of one beat is seen for a moment before anything comes to pass in it.
        self._cue = Tween(0.2 if self.beat else 1.4) if self._is_last else None
        if not self._is_calm:
            self._troupe.speak()

    def _go_on(self) -> None:
        if not self.is_ready:
            return
        if self._is_last:
            self._client.stack.pop()
        else:
            self.beat += 1
            self._client.audio.play(Sound.TICK)
            self._begin_beat()

    def _skip(self) -> None:
        self._on_skip()
        self._client.stack.pop()

    def handle(self, given: Input) -> None:
        if not self.controls.handle(given) and isinstance(given, Press | Command | Typed):
            self._go_on()

    @property
    def pace(self) -> Pace:
        waits = self._cue or not (self._ink.done and self._glance.done and self._pan.done)
        return Pace.BUSY if waits or self._troupe.busy else self._client.stack.scenery_pace

    def update(self, seconds: float) -> None:
        self._clock += 0 if self._is_calm else seconds
        for tween in filter(None, (self._bars, self._pan, self._ink, self._glance, self._cue)):
            tween.update(seconds)
        if self._cue and self._cue.done:
            self._cue = None
            self._troupe.close()
            if sound := _SOUNDS.get(self._happening.occasion):
                self._client.audio.play(sound)
        self._troupe.update(seconds, is_calm=self._is_calm)

    def draw(self, canvas: Canvas) -> None:
        speaker = self._troupe.speaker
        toward = 1 if speaker and speaker.slot.x < STAGE.centerx else -1
        camera = Camera(toward * _PAN * (self._pan.value - 1))
        with canvas.lowered(_SUNK):
            self._scenery.draw_behind(canvas, self._clock, camera)
            with canvas.lowered(0, camera.shift):
                self._troupe.draw(canvas, self._clock)
            self._scenery.draw_before(canvas, self._clock, camera)
        self._draw_bars(canvas)
        if self._bars.value > 0.9:
            self._draw_title(canvas)
            self.controls.draw(canvas)
        self._draw_prose(canvas)

    def _draw_bars(self, canvas: Canvas) -> None:
        (width, height), closed = canvas.size, self._bars.value
        top = round(mix(0, canvas.to_pixels((0, _TOP))[1], closed))
        bottom = round(mix(height, canvas.to_pixels((0, _BOTTOM))[1], closed))
        canvas.surface.fill(theme.NIGHT, (0, 0, width, top))
        canvas.surface.fill(theme.NIGHT, (0, bottom, width, height - bottom))
        for edge in (top, bottom):
            canvas.surface.fill(theme.OLD_GOLD, (0, edge, width, canvas.pixels(1)))

    def _draw_title(self, canvas: Canvas) -> None:
        happening = self._happening
        is_folk = happening.occasion is Occasion.TRANSFORM
        title = happening.way or (self._deck[happening.card] if is_folk else happening.face).name
        canvas.text(title, theme.HEADING.sized(24), (STAGE.centerx, _TOP / 2), Align.CENTRE)
        place = theme.LABEL.coloured(theme.MUTED)
        canvas.text(self._scenery.place.name, place, (24, _TOP / 2), room=330)
        count = len(self.passage.prose)
        for beat in range(count if count > 1 else 0):
            dot = around((STAGE.centerx + 18 * (beat - (count - 1) / 2), STAGE.bottom - 14), 7)
            canvas.box(dot, theme.GOLD if beat <= self.beat else "#4a4356", radius=3.5)

    def _draw_prose(self, canvas: Canvas) -> None:
        speaker, words = self.passage.speaker, self.passage.prose[self.beat]
        words, named = (f"“{words}”", 26) if speaker else (words, 0)
        style = _PROSE_STYLE.times(canvas.text_size)
        while named + text.height(words, style, _PROSE.w) > _PROSE.h:
            style = style.sized(style.size - 1)
        top = _PROSE.centery - (named + text.height(words, style, _PROSE.w)) / 2
        if speaker:
            name, alpha = self._deck.by_face[speaker].name, 1 if self.beat else self._ink.value
            canvas.text(name, theme.LABEL, (_PROSE.centerx, top + 10), Align.CENTRE, alpha=alpha)
        width = _even_width(words, style)
        column = FRect(_PROSE.centerx - width / 2, top + named, width, 0)
        canvas.paragraph(words, style, column, Align.CENTRE, self._ink.value)
