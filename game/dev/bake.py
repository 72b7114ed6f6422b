"""Bakes the assets: `python -m game.dev.bake [PREFIX]` remakes every stale picture and sound.

Each WebP carries the digest of the SVG that it was baked from, so staleness needs no manifest.
"""

import argparse
import hashlib
import importlib
import io
import pkgutil
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import resvg_py
from PIL import Image

import assets
from game.dev import art
from game.dev.art.kit.svg import Drawing
from game.dev.sound import ogg, studio

ASSETS = Path(assets.__file__).parent
QUALITY = 90


def drawings() -> Iterator[Drawing]:
    """Everything that a `drawings()` function in `game.dev.art` yields."""
    for found in pkgutil.walk_packages(art.__path__, f"{art.__name__}."):
        module = importlib.import_module(found.name)
        if hasattr(module, "drawings"):
            yield from module.drawings()


def _digest(drawing: Drawing) -> bytes:
    digest = hashlib.sha256(drawing.svg.encode()).hexdigest()
    return f'<x:xmpmeta xmlns:x="adobe:ns:meta/" source="{digest}"/>'.encode()


def file_of(drawing: Drawing, folder: Path = ASSETS) -> Path:
    """A deck keeps its pictures in its own folder."""
    shelf = folder if drawing.name.startswith("decks/") else folder / "art"
    return shelf / f"{drawing.name}.webp"


def is_stale(drawing: Drawing, folder: Path = ASSETS) -> bool:
    baked = file_of(drawing, folder)
    if not baked.exists():
        return True
    with Image.open(baked) as image:
        return image.info.get("xmp") != _digest(drawing)


def orphans(drawn: Iterable[Drawing], folder: Path = ASSETS) -> set[Path]:
    """The baked pictures that none of the drawings accounts for."""
    return set(folder.rglob("*.webp")) - {file_of(drawing, folder) for drawing in drawn}


def bake(drawing: Drawing, folder: Path = ASSETS) -> None:
    baked = file_of(drawing, folder)
    baked.parent.mkdir(parents=True, exist_ok=True)
    png = resvg_py.svg_to_bytes(svg_string=drawing.svg, skip_system_fonts=True)
    with Image.open(io.BytesIO(png)) as image:
        image.save(baked, quality=QUALITY, xmp=_digest(drawing))


def write_svg(drawing: Drawing, folder: Path) -> Path:
    file = folder / f"{drawing.name}.svg"
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(drawing.svg, "utf-8", newline="\n")
    return file


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Bake the stale pictures and sounds in assets/.")
    parser.add_argument("prefix", nargs="?", default="", help="only names that start with this")
    parser.add_argument(
        "--svg", type=Path, metavar="FOLDER", help="write the pictures' SVG here, and bake nothing"
    )
    options = parser.parse_args(arguments)
    prefix = options.prefix
    chosen = (drawing for drawing in drawings() if drawing.name.startswith(prefix))
    if options.svg:
        for drawing in chosen:
            print("wrote", write_svg(drawing, options.svg))
        return
    for drawing in filter(is_stale, chosen):
        bake(drawing)
        print("baked", drawing.name)
    for file, render in studio.recordings().items():
        if file.startswith(prefix) and not ogg.holds(wave := render(), ASSETS / file):
            ogg.write(wave, ASSETS / file)
            print("baked", file)


if __name__ == "__main__":
    main()
