"""Builds the standalone executable: `python -m game.package` writes `dist/saga`.

On Windows that is `saga.exe`, with no console. On macOS it is `Two Sagas.app`.
"""

import argparse
import pkgutil
import sys
import tempfile
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

import fontpkg_cinzel
import fontpkg_fira_sans
from PIL import Image
from PyInstaller.__main__ import run as pyinstaller
from PyInstaller.utils.hooks import collect_submodules

import assets
from ai.saga import is_compiled
from game import __version__, cli
from game.ui.drawing.text import font_path
from game.ui.theme import Face

MOST_MIB = 80
ROOT = Path(__file__).parents[1]
_ASSETS = Path(assets.__file__).parent
_SHIPPED = (".ogg", ".rig", ".toml", ".webp", ".weights")
_LIBRARIES = (
    *("pygame-ce", "pymunk", "cffi", "msgpack", "msgspec", "openskill"),
    *("filelock", "platformdirs", "pytweening", "tqdm", "charset-normalizer", "imagesize"),
)
# For development only; or optional to a library, and found only because it happens to be installed.
_LEFT_OUT = (
    *("game.dev", "game.package", "PIL", "resvg_py", "numpy", "setuptools", "pkg_resources"),
    *("tkinter", "pytest", "rich", "ssl", "_ssl", "readline", "pygame.examples", "pygame.tests"),
    *("soundfile", "_soundfile", "_soundfile_data", "scipy", "game.drive.bench.peer", "pyspiel"),
)
# A bundled copy would be loaded in place of the one that the player's graphics driver needs.
_SYSTEM_LIBRARIES = ("libstdc++", "libgcc_s", "libX", "libxcb", "libGL", "libEGL", "libdrm")

_ANALYSIS = """\
found = Analysis([{entry!r}], pathex=[{root!r}], datas={data!r}, hiddenimports={hidden!r},
                 excludes={left_out!r})
found.binaries = [each for each in found.binaries if not each[0].startswith({system!r})]
code = PYZ(found.pure)
"""
_ONE_FILE = """\
EXE(code, found.scripts, found.binaries, found.datas, name="saga", console={console}, icon={icon!r})
"""
_APP_BUNDLE = """\
program = EXE(code, found.scripts, exclude_binaries=True, name="saga", console=False)
BUNDLE(COLLECT(program, found.binaries, found.datas, name="saga"), name="Two Sagas.app",
       icon={icon!r}, version={version!r}, info_plist={{"NSHighResolutionCapable": True}})
"""


def data_files() -> Iterator[tuple[Path, str]]:
    """Each file, and its folder inside the executable."""
    for path in sorted(_ASSETS.rglob("*")):
        if path.suffix in _SHIPPED:
            yield path, path.parent.relative_to(_ASSETS.parent).as_posix()
    for font in map(font_path, Face):
        yield font, f"{font.parents[1].name}/files"
    for family in (fontpkg_cinzel, fontpkg_fira_sans):
        yield family.ROOT / "LICENSE", f"licences/{family.FAMILY}"
    for library in _LIBRARIES:
        for file in metadata.files(library) or ():
            if file.name.upper().startswith(("LICEN", "COPYING", "LGPL")):
                yield Path(str(file.locate())), f"licences/{library}"


def _openskill_modules() -> list[str]:
    """Its wheels are compiled by mypyc, into a library whose name changes with each build."""
    names = (file.name.partition(".")[0] for file in metadata.files("openskill") or ())
    return [*collect_submodules("openskill"), *(name for name in names if name.endswith("__mypyc"))]


def _spec(work: Path) -> str:
    icon = work / {"win32": "icon.ico", "darwin": "icon.icns"}.get(sys.platform, "icon.png")
    with Image.open(_ASSETS / "art" / "icon.webp") as image:
        image.save(icon)
    commands = [found.name for found in pkgutil.iter_modules(cli.__path__, "game.cli.")]
    analysis = _ANALYSIS.format(
        entry=str(ROOT / "game" / "__main__.py"),
        root=str(ROOT),
        data=[(str(path), folder) for path, folder in data_files()],
        # These are imported by name, or from C, where PyInstaller cannot see it.
        hidden=[*commands, "ai.saga.native", "ai.saga.plain", *_openskill_modules()],
        left_out=list(_LEFT_OUT),
        system=_SYSTEM_LIBRARIES,
    )
    if sys.platform == "darwin":
        return analysis + _APP_BUNDLE.format(icon=str(icon), version=__version__)
    is_windows = sys.platform == "win32"  # a Linux file has no icon; its window has
    return analysis + _ONE_FILE.format(
        console=not is_windows, icon=str(icon) if is_windows else None
    )


def build(dist: Path) -> Path:
    with tempfile.TemporaryDirectory() as folder:
        spec = Path(folder, "saga.spec")
        spec.write_text(_spec(spec.parent), "utf-8")
        options = ["--noconfirm", "--log-level=WARN", f"--distpath={dist}", f"--workpath={folder}"]
        pyinstaller([*options, str(spec)])
    return dist / {"win32": "saga.exe", "darwin": "Two Sagas.app"}.get(sys.platform, "saga")


def main() -> int:
    parser = argparse.ArgumentParser(description="Build the standalone executable.")
    parser.add_argument("--dist", type=Path, default=ROOT / "dist", help="default: dist")
    dist = parser.parse_args().dist
    if not is_compiled():
        parser.error("the executable needs the compiled search; install again with a C compiler")
    built = build(dist)
    if built.is_dir():  # a bundle is not compressed, so its size says little
        print(f"Built {built}.")
        return 0
    size = built.stat().st_size / 2**20
    print(f"Built {built}: {size:.1f} MiB, of the {MOST_MIB} that it may have.")
    return int(size > MOST_MIB)


if __name__ == "__main__":
    raise SystemExit(main())
