"""Sound, or silence on a machine that has none."""

import io
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import pygame

import assets
from game.ui.sound.music import DECKS, Music
from game.ui.sound.sounds import Sound, Tune, melody_file
from game.ui.sound.speakers import TROUBLE, Speakers, has_come, has_gone

# A sound takes the first free voice. All four at `sounds.PEAK` and the music fit in full scale.
VOICES = (1.0, 0.6, 0.4, 0.3)
_REPEAT_GAP = 0.06  # seconds; any sooner, a sound only doubles itself
_BURST_GAP = 0.25
_TAPER = 1.5  # the ear hears ratios, so a straight slider would do little in its upper half


class Audio:
    """After `start`, the device is opened when there is any volume, and again if one comes."""

    def __init__(self, volume: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._speakers = Speakers()
        self._is_started = False
        self._is_due = False  # the device is worth a try
        self._voices: list[pygame.mixer.Channel] = []
        self._ends = [0.0] * len(VOICES)
        self._decoded: dict[str, pygame.mixer.Sound] = {}
        self._began: dict[Sound, float] = {}
        self._held: list[Sound] | None = None
        self.music: Music | None = None
        self.volume = volume

    def start(self) -> None:
        self._is_started = self._is_due = True
        self.volume = self._volume

    def notice(self, event: pygame.Event) -> None:
        """Follows the devices as they come and go."""
        if self.works and has_gone(event):
            self._shut()
            self.start()
        elif self._is_started and not self.works and has_come(event):
            self.start()

    @property
    def works(self) -> bool:
        return bool(self._voices)

    @property
    def volume(self) -> float:
        return self._volume

    @volume.setter
    def volume(self, volume: float) -> None:
        self._volume = volume
        with self._or_silence():
            if volume and self._is_due:
                self._open()
            for index, voice in enumerate(self._voices):
                voice.set_volume(self._gain(index))

    def play(self, sound: Sound) -> None:
        if self._held is not None:
            self._held.append(sound)
        elif self.works and self._volume and self._since(sound) >= _REPEAT_GAP:
            with self._or_silence():
                self._start(sound)

    def sing(self, song: str) -> None:
        """Plays a spell-song's melody."""
        if self._held is not None:
            self.play(Sound.SONG)
        elif self.works and self._volume:
            with self._or_silence():
                self._start(Sound.SONG, melody_file(song))

    def accompany(self, seconds: float, tune: Tune | None, volume: float) -> None:
        """Moves the music on toward this tune."""
        with self._or_silence():
            if volume and self._is_due:
                self._open()
            if self.music:
                self.music.update(seconds, tune, volume**_TAPER)

    @contextmanager
    def hushed(self) -> Iterator[list[Sound]]:
        """Meanwhile nothing is heard. Gives the list of what would have been."""
        outer, self._held = self._held, []
        try:
            yield self._held
        finally:
            self._held = outer

    @contextmanager
    def burst(self) -> Iterator[None]:
        """For many events in one frame: the weightiest speaks for all, and not on every frame."""
        with self.hushed() as held:
            yield
        if held:
            pick = max(held)
            if all(self._since(each) >= _BURST_GAP for each in self._began if each >= pick):
                self.play(pick)

    def close(self) -> None:
        """Lets go of the device."""
        self._is_started = self._is_due = False
        self._shut()

    def _shut(self) -> None:
        self._voices = []
        self._decoded.clear()
        if self.music:
            self.music.close()
            self.music = None
        self._speakers.close()

    @contextmanager
    def _or_silence(self) -> Iterator[None]:
        try:
            yield
        except TROUBLE:
            self.close()

    def _open(self) -> None:
        self._is_due = False
        if self._speakers.open():
            channels = [pygame.mixer.Channel(index) for index in range(len(VOICES) + DECKS)]
            self._voices, self.music = channels[:-DECKS], Music(channels[-DECKS:])

    def _gain(self, index: int) -> float:
        return float(self._volume**_TAPER * VOICES[index])

    def _since(self, sound: Sound) -> float:
        return self._clock() - self._began.get(sound, -float("inf"))

    def _start(self, sound: Sound, file: str = "") -> None:
        file = file or sound.file
        if file not in self._decoded:
            self._decoded[file] = pygame.mixer.Sound(io.BytesIO(assets.read(file)))
        decoded, now = self._decoded[file], self._clock()
        # With no voice free, the one that is nearest its end gives way.
        index = min(range(len(VOICES)), key=lambda each: max(now, self._ends[each]))
        self._voices[index].play(decoded)
        self._voices[index].set_volume(self._gain(index))  # `play` may have reset it
        self._began[sound], self._ends[index] = now, now + decoded.get_length()
