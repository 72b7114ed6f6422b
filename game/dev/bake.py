"""Bakes the assets: `python -m game.dev.bake [PREFIX...]` remakes every stale picture and sound.

Each WebP carries the digest of the SVG that it was baked from, so staleness needs no manifest.
A rigged figure's WebP is an atlas of its parts, and its rig lies beside it.
"""

import argparse
import hashlib
import importlib
import pkgutil
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import msgspec
from PIL import Image

import assets
from game.dev import art
from game.dev.art.kit import rigging
from game.dev.art.kit.svg import Drawing
from game.dev.rigs.assembly import assembled
from game.dev.rigs.rendering import rendered

ASSETS = Path(assets.__file__).parent
QUALITY = 90
_ATLAS_ALPHA_QUALITY = 70  # an atlas is mostly edges, and exact alpha would be half its bytes
_COUNTRY = re.compile(r"/(landmarks|props)/|/map(-late)?$")  # many, and seen small or from afar
_COUNTRY_QUALITIES = 82, 73  # of colour, and of alpha, with less of which a glow shows rings
_GUESTS = {"decks/highlands/figures/fallen-prioress", "decks/highlands/pictures/fallen-prioress"}


def _subjects(prefix: str) -> set[str]:
    """The folders of `game.dev.art` that may draw a name which starts so."""
    match prefix.split("/"):
        case ["decks", deck, _, *_]:  # she is drawn with the Prelude's cast
            return {deck, *["prelude"] * any(name.startswith(prefix) for name in _GUESTS)}
    return {found.name for found in pkgutil.iter_modules(art.__path__)}


def drawings(prefixes: Sequence[str] = ("",)) -> Iterator[Drawing]:
    """What the `drawings()` functions in `game.dev.art` yield, of the names that start so."""
    for subject in sorted({subject for prefix in prefixes for subject in _subjects(prefix)}):
        folders = [str(Path(folder, subject)) for folder in art.__path__]
        for found in pkgutil.walk_packages(folders, f"{art.__name__}.{subject}."):
            module = importlib.import_module(found.name)
            if hasattr(module, "drawings"):
                yield from (it for it in module.drawings() if it.name.startswith(tuple(prefixes)))


def _is_rig(drawing: Drawing) -> bool:
    return "/figures/" in drawing.name and rigging.is_rigged(drawing.body)


def _digest(drawing: Drawing) -> bytes:
    source = drawing.svg + (drawing.body if _is_rig(drawing) else "")
    digest = hashlib.sha256(source.encode()).hexdigest()
    return f'<x:xmpmeta xmlns:x="adobe:ns:meta/" source="{digest}"/>'.encode()


def file_of(drawing: Drawing, folder: Path = ASSETS) -> Path:
    """A deck keeps its pictures in its own folder."""
    shelf = folder if drawing.name.startswith("decks/") else folder / "art"
    return shelf / f"{drawing.name}.webp"


def _files_of(drawing: Drawing, folder: Path) -> list[Path]:
    baked = file_of(drawing, folder)
    return [baked, *[baked.with_suffix(".rig")] * _is_rig(drawing)]


def is_stale(drawing: Drawing, folder: Path = ASSETS) -> bool:
    if not all(file.exists() for file in _files_of(drawing, folder)):
        return True
    with Image.open(file_of(drawing, folder)) as image:
        return image.info.get("xmp") != _digest(drawing)


def orphans(drawn: Iterable[Drawing], folder: Path = ASSETS) -> set[Path]:
    """The baked pictures and rigs that none of the drawings accounts for."""
    baked = {*folder.rglob("*.webp"), *folder.rglob("*.rig")}
    return baked - {file for drawing in drawn for file in _files_of(drawing, folder)}


def bake(drawing: Drawing, folder: Path = ASSETS) -> None:
    baked = file_of(drawing, folder)
    baked.parent.mkdir(parents=True, exist_ok=True)
    if _is_rig(drawing):
        rig, atlas = assembled(drawing)
        baked.with_suffix(".rig").write_bytes(msgspec.json.encode(rig) + b"\n")
        atlas.save(baked, quality=QUALITY, alpha_quality=_ATLAS_ALPHA_QUALITY, xmp=_digest(drawing))
    else:
        baked.with_suffix(".rig").unlink(missing_ok=True)
        quality, alpha = _COUNTRY_QUALITIES if _COUNTRY.search(drawing.name) else (QUALITY, 100)
        picture = rendered(drawing.svg)
        picture.save(baked, quality=quality, alpha_quality=alpha, xmp=_digest(drawing))


def bake_pictures(prefixes: Sequence[str]) -> None:
    for drawing in filter(is_stale, drawings(prefixes)):
        bake(drawing)
        print("baked", drawing.name)


def _bake_sounds(prefixes: Sequence[str]) -> None:
    from game.dev.sound import ogg, studio  # here, since they are slow to import

    for file, render in studio.recordings().items():
        if file.startswith(tuple(prefixes)) and not ogg.holds(wave := render(), ASSETS / file):
            ogg.write(wave, ASSETS / file)
            print("baked", file)


def write_svg(drawing: Drawing, folder: Path) -> Path:
    file = folder / f"{drawing.name}.svg"
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(drawing.svg, "utf-8", newline="\n")
    return file


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Bake the stale pictures and sounds in assets/.")
    parser.add_argument("prefixes", nargs="*", default=[""], help="only names that start so")
    parser.add_argument(
        "--svg", type=Path, metavar="FOLDER", help="write the pictures' SVG here, and bake nothing"
    )
    options = parser.parse_args(arguments)
    if options.svg:
        for drawing in drawings(options.prefixes):
            print("wrote", write_svg(drawing, options.svg))
        return
    bake_pictures(options.prefixes)
    if not all(prefix.startswith("decks/") for prefix in options.prefixes):
        _bake_sounds(options.prefixes)


if __name__ == "__main__":
    main()
