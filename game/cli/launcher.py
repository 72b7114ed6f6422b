"""The one-file executable is two processes: a launcher that unpacks the game, and the game."""

import signal
import sys

_SET_PARENT_DEATH_SIGNAL = 1


def follow_launcher() -> None:
    """The launcher passes signals on, but cannot pass on being killed outright."""
    if sys.platform == "linux" and getattr(sys, "frozen", False):
        import ctypes

        ctypes.CDLL(None).prctl(_SET_PARENT_DEATH_SIGNAL, int(signal.SIGTERM), 0, 0, 0)
