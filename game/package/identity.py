"""How the executable presents itself to Windows and macOS: its icon, name and version."""

import re
from pathlib import Path

from PIL import Image

import assets
from game import __version__
from game.ui.window import TITLE

BUNDLE_IDENTIFIER = "game.two-sagas"
# Those that Windows draws, at each scale from 100% to 400%.
ICON_SIDES = (16, 20, 24, 32, 40, 48, 64, 96, 128, 256)
_US_ENGLISH, _UNICODE = 0x0409, 1200


def icon(file: Path) -> str:
    """Writes it in the format that the suffix names."""
    with Image.open(assets.FOLDER / "art" / "icon.webp") as image:
        image.save(file, sizes=[(side, side) for side in ICON_SIDES])
    return str(file)


def windows_details(file_name: str) -> object:
    """What a file's Properties show."""
    from PyInstaller.utils.win32 import versioninfo as info  # which needs Windows

    numbers = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)
    details = {
        "ProductName": TITLE,
        "FileDescription": TITLE,  # Task Manager's name for it
        "ProductVersion": __version__,
        "FileVersion": __version__,
        "InternalName": Path(file_name).stem,
        "OriginalFilename": file_name,
        "Comments": "An unofficial fan edition of Saga and Spell Saga",
    }
    strings = [info.StringStruct(*detail) for detail in details.items()]
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [
            info.StringFileInfo([info.StringTable(f"{_US_ENGLISH:04X}{_UNICODE:04X}", strings)]),
            info.VarFileInfo([info.VarStruct("Translation", [_US_ENGLISH, _UNICODE])]),
        ],
    )
