"""Builds the compiled search. Without a C compiler the install goes on, and Python's is used."""

import os
import subprocess
import sys
import sysconfig
from importlib.util import find_spec
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import CompileError

FOLDER = Path("ai", "saga")
# No fused multiply-add, so that a seeded search does not depend on the processor.
FLAGS = ["-O3", "-g0", "-ffp-contract=off"]
# With no target, Zig would build for the builder's own processor and no older one.
ZIG_TARGETS = {
    "win-amd64": ["-target", "x86_64-windows-gnu", "-DMS_WIN64"],
    "win-arm64": ["-target", "aarch64-windows-gnu", "-DMS_WIN64"],
    "win32": ["-target", "x86-windows-gnu"],
}


class BuildOnWindows(build_ext):
    """Windows comes with no C compiler, so pip fetches Zig's. `SAGA_ZIG` names another Zig."""

    def build_extension(self, extension: Extension) -> None:
        other = os.environ.get("SAGA_ZIG")
        zig = [other] if other else [sys.executable, "-m", "ziglang"]
        work = Path(self.build_temp).absolute()
        (translated,) = cythonize([extension], build_dir=str(work), force=True)
        built = work / Path(self.get_ext_filename(extension.name)).name
        command = [
            *(*zig, "cc", *ZIG_TARGETS[sysconfig.get_platform()]),
            *(*FLAGS, "-fwrapv", "-DNDEBUG", "-shared", "-s"),
            *("-I", str(FOLDER), "-I", sysconfig.get_path("include")),
            *translated.sources,
            str(Path(sys.base_prefix, "libs", f"python{sysconfig.get_config_var('VERSION')}.lib")),
            *("-o", str(built)),
        ]
        caches = dict.fromkeys(("ZIG_GLOBAL_CACHE_DIR", "ZIG_LOCAL_CACHE_DIR"), str(work / "zig"))
        try:
            subprocess.run(command, env=os.environ | caches, check=True)
        except (OSError, subprocess.CalledProcessError) as error:
            raise CompileError(error) from error
        # Only the module: the linker leaves an import library beside it.
        target = Path(self.get_ext_fullpath(extension.name))
        self.mkpath(str(target.parent))
        self.copy_file(str(built), str(target))


# An install with `--no-build-isolation` may have no Zig, and then it takes Visual Studio.
is_windows = sys.platform == "win32"
setup(
    cmdclass={"build_ext": BuildOnWindows} if is_windows and find_spec("ziglang") else {},
    ext_modules=[
        Extension(
            "ai.saga.native",
            [(FOLDER / "native.pyx").as_posix()],
            include_dirs=[FOLDER.as_posix()],
            depends=[path.as_posix() for kind in ("*.pxi", "*.h") for path in FOLDER.glob(kind)],
            extra_compile_args=["/O2"] if is_windows else FLAGS,
            optional=not os.environ.get("SAGA_REQUIRE_COMPILED"),
        )
    ],
)
