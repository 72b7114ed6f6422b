"""Builds the compiled search. Without a C compiler the install goes on, and Python's is used."""

import os
import sys
from pathlib import Path

from setuptools import Extension, setup

FOLDER = Path("ai", "saga")
# No fused multiply-add, so that a seeded search does not depend on the processor.
FLAGS = ["/O2"] if sys.platform == "win32" else ["-O3", "-g0", "-ffp-contract=off"]

setup(
    ext_modules=[
        Extension(
            "ai.saga.native",
            [(FOLDER / "native.pyx").as_posix()],
            include_dirs=[FOLDER.as_posix()],
            depends=[path.as_posix() for kind in ("*.pxi", "*.h") for path in FOLDER.glob(kind)],
            extra_compile_args=FLAGS,
            optional=not os.environ.get("SAGA_REQUIRE_COMPILED"),
        )
    ]
)
