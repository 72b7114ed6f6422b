"""Finds a licence notice for every file that PyInstaller has collected, or stops the build."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from functools import cache
from importlib import metadata
from pathlib import Path

import msgspec
from msgspec import Struct

from game.content.licences import installed
from game.content.licences.notice import Notice
from game.package import ROOT, BuildError, Entry

TABLE = Path(__file__).with_name("libraries.toml")
_OUR_FOLDERS = ("ai", "assets", "game", "saves")


class Terms(Struct, frozen=True, forbid_unknown_fields=True):
    """A licence's text, as a passage of an installed package's notice."""

    package: str
    first: str
    last: str

    def text(self) -> str:
        """The whole lines from its first words to its last."""
        first, last = (r"\s+".join(map(re.escape, end.split())) for end in (self.first, self.last))
        found = re.search(rf"(?m)^.*{first}(?s:.*?){last}.*", _of_package(self.package).text)
        if not found:
            raise BuildError(f"{self.package}'s notice no longer holds '{self.first}'.")
        return found[0]


class Library(Struct, frozen=True, forbid_unknown_fields=True):
    """One that comes inside Python or a wheel, with no notice of its own."""

    files: list[str]
    credit: str
    terms: list[str]
    inside: list[str] = []  # files that hold it among other things, and need their own notice too


class Table(Struct, frozen=True, forbid_unknown_fields=True):
    python: list[str]
    terms: dict[str, Terms]
    libraries: dict[str, Library]

    def notice(self, name: str) -> Notice:
        library = self.libraries[name]
        texts = (self.terms[licence].text() for licence in library.terms)
        return Notice(name, "\n\n".join([library.credit.strip(), *texts]))


@cache
def table() -> Table:
    return msgspec.convert(tomllib.loads(TABLE.read_text("utf-8")), Table)


def gather(entries: Iterable[Entry]) -> list[Notice]:
    """One for each piece of software, and for PyInstaller, whose bootloader starts them all."""
    found = {_of_package("pyinstaller")}
    listed, unknown = set(), []
    for name, source, kind in entries:
        if kind == "SYMLINK" or _is_ours(source):
            continue
        file = Path(name).name
        libraries = table().libraries.items()
        own = {each for each, library in libraries if _matches(file, library.files)}
        listed |= own | {each for each, library in libraries if _matches(file, library.inside)}
        if (notice := _notice(name, source, kind, is_listed=bool(own))) and notice.text:
            found.add(notice)
        elif notice or not own:
            unknown.append(source)
    if unknown:
        raise BuildError(
            f"No licence notice was found for these. Leave them out, or add them to {TABLE}:\n"
            + "\n".join(sorted(unknown))
        )
    return list(_joined([*found, *map(table().notice, listed)]))


def _notice(name: str, source: str, kind: str, *, is_listed: bool) -> Notice | None:
    """The one that was installed with the file."""
    if package := _packages().get(_spelling(source)):
        # A wheel's licence does not speak for the shared libraries that were copied into it.
        return None if kind == "BINARY" else _of_package(package)
    module = Path(name).name.partition(".")[0]
    is_standard = kind in ("PYMODULE", "EXTENSION") and module in sys.stdlib_module_names
    if is_standard or _matches(Path(name).as_posix(), table().python):
        return _of_python()
    return _of_debian(source) if kind == "BINARY" and not is_listed else None


def _of_debian(library: str) -> Notice | None:
    """With the common licences that it refers to."""
    if not shutil.which("dpkg-query"):
        return None
    # Debian may list under /lib what is really under /usr/lib.
    query = ["dpkg-query", "--search", "*" + os.path.realpath(library).removeprefix("/usr")]
    package = subprocess.run(query, capture_output=True, text=True).stdout.partition(":")[0]
    copyright_file = Path("/usr/share/doc", package, "copyright")
    if not copyright_file.is_file():
        return None
    text = installed.read(copyright_file)
    common = sorted(set(re.findall(r"/usr/share/common-licenses/[\w.-]*\w", text)))
    return Notice(package, "\n\n".join([text, *(installed.read(Path(each)) for each in common)]))


def _joined(notices: list[Notice]) -> Iterator[Notice]:
    """The table may add to a package's own notice."""
    for name in sorted({notice.name for notice in notices}):
        parts = [notice for notice in notices if notice.name == name]
        yield Notice(name, "\n\n".join(part.text for part in parts), parts[0].version)


def _is_ours(source: str) -> bool:
    return any(Path(source).resolve().is_relative_to(ROOT / folder) for folder in _OUR_FOLDERS)


def _matches(name: str, patterns: list[str]) -> bool:
    return any(fnmatchcase(name.lower(), pattern.lower()) for pattern in patterns)


def _spelling(path: str) -> str:
    return os.path.normcase(os.path.normpath(path))


@cache
def _packages() -> dict[str, str]:
    """The name of the one that installed each file."""
    found: dict[str, str] = {}
    for package in metadata.distributions():
        name, folder = package.name, Path(str(package.locate_file("")))
        for spelt in {folder, folder.resolve()}:
            found |= {_spelling(f"{spelt}/{file}"): name for file in package.files or ()}
    return found


@cache
def _of_package(name: str) -> Notice:
    return installed.of_package(metadata.distribution(name))


_of_python = cache(installed.of_python)
