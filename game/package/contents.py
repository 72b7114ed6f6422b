"""What goes into the executable beyond what the game imports, and what stays out."""

import pkgutil
import subprocess
from collections.abc import Sequence
from fnmatch import fnmatch
from importlib import metadata
from pathlib import Path
from zipfile import ZipFile, ZipInfo

import msgspec
from PyInstaller.utils.hooks import collect_submodules

import assets
from game import cli
from game.content.licences import GATHERED
from game.content.licences.notice import Notice
from game.package import Entry
from game.ui.drawing.text import font_path
from game.ui.theme import Face

UNUSED_MODULES = (
    # For development only.
    *("game.dev", "game.package", "game.drive.bench.peer", "pygame.examples", "pygame.tests"),
    *("PIL", "resvg_py", "numpy", "scipy", "soundfile", "_soundfile", "_soundfile_data"),
    *("pytest", "pyspiel", "setuptools", "pkg_resources"),
    # Optional to whatever imports them. Most would bring a C library to unpack at every start.
    *("tkinter", "rich", "ssl", "_ssl", "_hashlib", "readline", "sqlite3", "bz2", "lzma", "_uuid"),
)
_UNUSED_FILES = (
    # A bundled copy would be loaded in place of the one that the player's graphics driver needs.
    *("libstdc++*", "libgcc_s*", "libX*", "libxcb*", "libGL*", "libEGL*", "libdrm*"),
    *("ucrtbase.dll", "api-ms-win-*"),  # part of Windows since Windows 10
    *("freesansbold.ttf", "portmidi.dll"),  # pygame's hook adds them whether or not they are used
)
_ASSET_KINDS = (".ogg", ".rig", ".toml", ".webp", ".weights")


def hidden_imports() -> list[str]:
    """Imported by name, or from C, where PyInstaller cannot see it."""
    commands = [found.name for found in pkgutil.iter_modules(cli.__path__, "game.cli.")]
    # openskill's wheels are compiled by mypyc, into a library whose name changes with each build.
    names = (file.name.partition(".")[0] for file in metadata.files("openskill") or ())
    ratings = [*collect_submodules("openskill"), *(n for n in names if n.endswith("__mypyc"))]
    return [*commands, "ai.saga.native", "ai.saga.plain", *ratings]


def fonts() -> list[tuple[str, str]]:
    """Each file, and its folder inside the executable."""
    return [(str(font), f"{font.parents[1].name}/files") for font in map(font_path, Face)]


def is_used(entry: Entry) -> bool:
    return not any(fnmatch(Path(entry[0]).name, pattern) for pattern in _UNUSED_FILES)


def shipped_assets() -> list[str]:
    files = (path for path in assets.FOLDER.rglob("*") if path.suffix in _ASSET_KINDS)
    return sorted(path.relative_to(assets.FOLDER).as_posix() for path in files)


def archived_assets(notices: Sequence[Notice], work: Path) -> Entry:
    """Stored as they are, since the pictures and sounds are compressed already."""
    with ZipFile(work / assets.ARCHIVE, "w") as archive:
        for name in shipped_assets():
            archive.writestr(ZipInfo(name), assets.read(name))
        archive.writestr(ZipInfo(GATHERED), msgspec.json.encode(notices))
    return assets.ARCHIVE, str(work / assets.ARCHIVE), "DATA"


def stripped(entry: Entry, work: Path) -> Entry:
    """A Linux library without its debugging symbols, which can be three quarters of it."""
    name, source, kind = entry
    if kind == "SYMLINK" or name.startswith("pygame"):  # `strip` can break what patchelf rewrote
        return entry
    copy = work / "stripped" / name
    copy.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(["strip", "--strip-unneeded", "-o", copy, source], check=True)
    return name, str(copy), kind
