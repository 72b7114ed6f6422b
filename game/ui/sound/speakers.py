"""Opens the mixer on the system's sound device, which may come and go at any time."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import pygame
from pygame._sdl2 import audio, sdl2

TROUBLE = (pygame.error, sdl2.error, OSError, NotImplementedError)  # the last: pygame has no mixer
_RATE = 44100
_BUFFER = 1024


class Speakers:
    def __init__(self) -> None:
        # The devices that there were when it last failed. With none, Windows takes 8 s to fail,
        # and pygame stops every thread meanwhile. Elsewhere the default may work though unlisted.
        self._failed_with: list[str] | None = [] if sys.platform == "win32" else None

    def open(self) -> bool:
        """If it cannot, SDL goes on listening, and announces any device that is plugged in."""
        with suppress(*TROUBLE), _without_chatter():
            if (devices := _listed()) == self._failed_with:
                return False
            pygame.mixer.quit()  # or pygame would take SDL's listening for an open mixer
            try:
                # SDL converts for the device as it plays, so no file is resampled in mid-frame.
                pygame.mixer.init(_RATE, -16, 2, _BUFFER, allowedchanges=0)
                return True
            except pygame.error:
                self._failed_with = devices
                _listed()
        return False

    def close(self) -> None:
        with suppress(*TROUBLE):
            pygame.mixer.quit()


def has_come(event: pygame.Event) -> bool:
    return event.type == pygame.AUDIODEVICEADDED and not event.iscapture


def has_gone(event: pygame.Event) -> bool:
    """Of the device in use. For any other, `which` is 0."""
    return event.type == pygame.AUDIODEVICEREMOVED and bool(event.which)


def _listed() -> list[str]:
    with suppress(sdl2.error):  # SDL is not listening yet
        return audio.get_audio_device_names(False)
    sdl2.init_subsystem(sdl2.INIT_AUDIO)
    return audio.get_audio_device_names(False)


@contextmanager
def _without_chatter() -> Iterator[None]:
    """Where there is no sound card, ALSA writes eight lines about it straight to the terminal."""
    if sys.platform == "linux":
        terminal, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
        os.dup2(nowhere, 2)
        try:
            yield
        finally:
            os.dup2(terminal, 2)
            os.close(terminal)
            os.close(nowhere)
    else:
        yield
