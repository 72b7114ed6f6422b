"""Runs under Wine in place of `zig.exe`, and hands its arguments to the Zig that `LINUX_ZIG` names.

Wine 8 cannot run `zig.exe`, which locks its cache with a form of `NtLockFile` that Wine lacks.
"""

import os
import re
import shlex
import subprocess
import sys
import tempfile
import time
from pathlib import Path


def on_linux(argument: str | Path) -> str:
    if re.match(r"[A-Za-z]:", str(argument)):
        return subprocess.check_output(["winepath", "-u", argument], encoding="utf-8").strip()
    return str(argument).replace("\\", "/")


with tempfile.TemporaryDirectory() as folder:
    script, output, status = (Path(folder, name) for name in ("script", "output", "status"))
    lines = [
        shlex.join(["cd", on_linux(Path.cwd())]),
        "unset ZIG_GLOBAL_CACHE_DIR ZIG_LOCAL_CACHE_DIR",
        shlex.join([os.environ["LINUX_ZIG"], *map(on_linux, sys.argv[1:])]) + ' >"$1" 2>&1',
        'echo $? >"$2"',
    ]
    script.write_text("\n".join(lines), "utf-8", newline="\n")
    # Wine can start a Linux program, but can neither wait for it nor read from it.
    files = map(on_linux, (script, output, status))
    subprocess.run(["start", "/unix", "/bin/sh", *files], check=True)
    while not (status.exists() and status.stat().st_size):
        time.sleep(0.2)
    sys.stderr.buffer.write(output.read_bytes())
    sys.exit(int(status.read_text("utf-8")))
