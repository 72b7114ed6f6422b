"""The steps of PyInstaller's build. Its spec file only calls `assemble`."""

import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE

from game import __version__
from game.package import ROOT, Entry, contents, identity, notices

BUILT = {"win32": "saga.exe", "darwin": "Two Sagas.app"}.get(sys.platform, "saga")
# Data is left as it is, because copying it out is many times as quick as inflating it.
_COMPRESSED = dict.fromkeys(("BINARY", "EXTENSION"), True)


def assemble(folder: str) -> None:
    work = Path(folder)
    found = Analysis(
        [str(ROOT / "game" / "__main__.py")],
        pathex=[str(ROOT)],
        datas=contents.fonts(),
        hiddenimports=contents.hidden_imports(),
        excludes=list(contents.UNUSED_MODULES),
        runtime_hooks=[str(Path(__file__).with_name("hold_modules.py"))],
    )
    libraries: list[Entry] = list(filter(contents.is_used, found.binaries))
    data: list[Entry] = list(filter(contents.is_used, found.datas))
    gathered = notices.gather([*found.scripts, *found.pure, *libraries, *data])
    data.append(contents.archived_assets(gathered, work))
    code = PYZ(found.pure), found.scripts
    if sys.platform == "darwin":
        program = EXE(*code, exclude_binaries=True, name="saga", console=False)
        BUNDLE(
            COLLECT(program, libraries, data, name="saga"),
            name=BUILT,
            icon=identity.icon(work / "icon.icns"),
            bundle_identifier=identity.BUNDLE_IDENTIFIER,
            version=__version__,
            info_plist={"NSHighResolutionCapable": True},
        )
    elif sys.platform == "win32":
        EXE(
            *code,
            libraries,
            data,
            name=BUILT,
            cdict=_COMPRESSED,
            console=False,
            icon=identity.icon(work / "icon.ico"),
            version=identity.windows_details(BUILT),
        )
    else:  # a Linux file has no icon; its window has
        libraries = [contents.stripped(library, work) for library in libraries]
        EXE(*code, libraries, data, name=BUILT, cdict=_COMPRESSED)
