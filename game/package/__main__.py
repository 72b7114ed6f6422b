"""`python -m game.package` writes `dist/saga`.

On Windows that is `saga.exe`, with no console. On macOS it is `Two Sagas.app`.
"""

import argparse
import sys
import tempfile
from pathlib import Path

from PyInstaller.__main__ import run as pyinstaller

from ai.saga import is_compiled
from game.package import ROOT, BuildError
from game.package.spec import BUILT

MOST_MIB = 80
_SPEC = "from game.package.spec import assemble\nassemble(workpath)\n"


def build(dist: Path) -> Path:
    with tempfile.TemporaryDirectory() as folder:
        spec = Path(folder, "saga.spec")
        spec.write_text(_SPEC, "utf-8")
        options = ["--noconfirm", "--log-level=WARN", f"--distpath={dist}", f"--workpath={folder}"]
        pyinstaller([*options, str(spec)])
    return dist / BUILT


def main() -> int:
    parser = argparse.ArgumentParser(description="Build the standalone executable.")
    parser.add_argument("--dist", type=Path, default=ROOT / "dist", help="default: dist")
    dist = parser.parse_args().dist
    if not is_compiled():
        parser.error("the executable needs the compiled search; install again with a C compiler")
    try:
        built = build(dist)
    except BuildError as error:
        print(error, file=sys.stderr)
        return 1
    if built.is_dir():  # a bundle is not compressed, so its size says little
        print(f"Built {built}.")
        return 0
    size = built.stat().st_size / 2**20
    print(f"Built {built}: {size:.1f} MiB, of the {MOST_MIB} that it may have.")
    return int(size > MOST_MIB)


if __name__ == "__main__":
    raise SystemExit(main())
