"""Has Windows end a child when its parent ends.

There a child that is starting fetches its pipes from its parent, before any code of ours runs.
If the parent has gone by then, the child prints a traceback.
"""

import sys
from functools import cache
from multiprocessing.process import BaseProcess

if sys.platform == "win32":
    import ctypes

    _EXTENDED_LIMITS, _KILL_ON_JOB_CLOSE = 9, 0x2000

    class _BasicLimits(ctypes.Structure):
        _fields_ = (
            ("times", ctypes.c_int64 * 2),
            ("flags", ctypes.c_uint32),
            ("memory_and_processors", ctypes.c_size_t * 4),
            ("priorities", ctypes.c_uint32 * 2),
        )

    class _Limits(ctypes.Structure):  # JOBOBJECT_EXTENDED_LIMIT_INFORMATION
        _fields_ = (
            ("basic", _BasicLimits),
            ("traffic", ctypes.c_uint64 * 6),
            ("memory", ctypes.c_size_t * 4),
        )

    @cache
    def _job() -> ctypes.c_void_p:
        """Only this process holds it, so it closes however this process ends."""
        kernel = ctypes.windll.kernel32
        kernel.CreateJobObjectW.restype = ctypes.c_void_p
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        limits = _Limits(_BasicLimits(flags=_KILL_ON_JOB_CLOSE))
        kernel.SetInformationJobObject(
            job, _EXTENDED_LIMITS, ctypes.byref(limits), ctypes.sizeof(limits)
        )
        return job


def tether(child: BaseProcess) -> None:
    """If Windows refuses, the child still follows its parent once it has started."""
    if sys.platform == "win32":
        ctypes.windll.kernel32.AssignProcessToJobObject(_job(), ctypes.c_void_p(child.sentinel))
