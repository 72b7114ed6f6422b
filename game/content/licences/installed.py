"""Reads the notices that were installed with Python and with its packages."""

import platform
import re
import sys
import sysconfig
from importlib import metadata
from importlib.metadata import Distribution
from pathlib import Path

from game.content.licences.notice import Notice

# As in pyproject.toml. A checkout that was never installed has no record of its own to ask.
REQUIRED = (
    *("charset-normalizer", "filelock", "fontpkg-cinzel", "fontpkg-fira-sans", "imagesize"),
    *("msgpack", "msgspec", "openskill", "platformdirs", "pygame-ce", "pymunk", "pytweening"),
    "tqdm",
)
_FONTS = {"fontpkg-cinzel": "Cinzel", "fontpkg-fira-sans": "Fira Sans"}
_LICENCE = re.compile(r"(LICEN[CS]E|COPYING|NOTICE|AUTHORS|LGPL)([-.]\w+)?(?<!\.py)")
_SOURCE_LABELS = ("source", "source code", "repository", "homepage")


def dependencies() -> list[Distribution]:
    """Those that the game names, and those of theirs that this system needs."""
    found: dict[str, Distribution] = {}
    wanted = list(REQUIRED)
    while wanted:
        package = next(iter(metadata.distributions(name=wanted.pop())), None)
        if package and package.name not in found:
            found[package.name] = package
            needs = (need for need in package.requires or () if "extra ==" not in need)
            wanted += (re.split(r"[^\w.-]", need)[0] for need in needs)
    return list(found.values())


def of_package(package: Distribution) -> Notice:
    files = (Path(str(file.locate())) for file in package.files or ())
    licences = (file for file in files if _LICENCE.fullmatch(file.name) and file.is_file())
    texts = list(dict.fromkeys(map(read, sorted(licences, key=lambda file: "AUTH" in file.name))))
    if texts and (address := _source(package)):
        texts.insert(0, f"Source: {address}")
    return Notice(_FONTS.get(package.name, package.name), "\n\n".join(texts), package.version)


def of_python() -> Notice:
    # Where CPython puts it on Linux and macOS, where it does on Windows, and where conda does.
    places = (
        Path(sysconfig.get_path("stdlib"), "LICENSE.txt"),
        Path(sys.base_prefix, "LICENSE.txt"),
        Path(sys.base_prefix, "LICENSE_PYTHON.txt"),
    )
    text = next((read(place) for place in places if place.is_file()), "")
    return Notice("Python", text, platform.python_version())


def read(licence: Path) -> str:
    return licence.read_text("utf-8", "replace").strip()


def _source(package: Distribution) -> str:
    listed = (each.partition(",") for each in package.metadata.get_all("Project-URL") or ())
    addresses = {label.lower(): address.strip() for label, _, address in listed}
    return next((addresses[label] for label in _SOURCE_LABELS if label in addresses), "")
