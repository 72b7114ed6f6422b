"""Runs inside the executable, before the game: takes all the modules' code into memory.

PyInstaller would open the executable again by name for each import, and end the game if the file
had been moved or replaced. It has no setting for this, so `.ci/test_executable.py` checks that
these private names still do the job.
"""

import io
import sys
from pathlib import Path


def _hold_modules() -> None:
    archive = sys.modules["pyimod02_importers"].pyz_archive
    with Path(archive._filename).open("rb") as executable:
        executable.seek(archive._start_offset)
        code = executable.read(max(start + size for _, start, size in archive.toc.values()))
    archive._start_offset = 0
    vars(sys.modules["pyimod01_archive"])["open"] = lambda *_: io.BytesIO(code)


if __name__ == "__main__":
    _hold_modules()
