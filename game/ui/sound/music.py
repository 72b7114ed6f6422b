"""The background music. One tune fades into the next, and is taken up again where it was left."""

import io
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass

import pygame

import assets
from game.ui.motion.tween import clamp
from game.ui.sound.sounds import Tune

DECKS = 2  # the tune that plays, and the one before it
_FADE_SECONDS = 0.9


@dataclass
class _Playing:
    tune: Tune
    channel: pygame.mixer.Channel
    decoding: Future[pygame.mixer.Sound] | None
    level: float = 0


def _decode(tune: Tune) -> pygame.mixer.Sound:
    """Whole, so that it loops to the sample."""
    return pygame.mixer.Sound(io.BytesIO(assets.read(tune.file)))


class Music:
    def __init__(self, channels: list[pygame.mixer.Channel]) -> None:
        self._channels = channels
        self._playing: list[_Playing] = []  # the newest last
        self._decoder = ThreadPoolExecutor(max_workers=1, thread_name_prefix="music")
        self.is_changing = False

    @property
    def heard(self) -> list[Tune]:
        return [each.tune for each in self._playing if each.level]

    def update(self, seconds: float, tune: Tune | None, gain: float) -> None:
        wanted = tune if gain else None
        if wanted and (not self._playing or self._playing[-1].tune is not wanted):
            self._cue(wanted)
        self.is_changing, room = False, 1.0
        for each in self._playing:
            goal = float(each.tune is wanted)
            if each.decoding and each.decoding.done():
                each.channel.set_volume(0)  # and again below, since `play` may reset it
                each.channel.play(each.decoding.result(), loops=-1)
                each.decoding = None
            if not each.decoding:
                step = seconds / _FADE_SECONDS
                # Together the two are never louder than one.
                each.level = min(room, clamp(goal, each.level - step, each.level + step))
                each.channel.set_volume(gain * each.level)
                (each.channel.unpause if each.level else each.channel.pause)()
            room -= each.level
            self.is_changing |= each.level != goal

    def close(self) -> None:
        self._decoder.shutdown(cancel_futures=True)
        self._playing.clear()

    def _cue(self, tune: Tune) -> None:
        known = next((each for each in self._playing if each.tune is tune), None)
        if known:
            self._playing.remove(known)
        else:
            is_full = len(self._playing) == DECKS
            channel = (
                self._playing.pop(0).channel if is_full else self._channels[len(self._playing)]
            )
            channel.stop()
            known = _Playing(tune, channel, self._decoder.submit(_decode, tune))
        self._playing.append(known)
