"""Bakes the assets: `python -m game.dev.bake [PREFIX]` remakes every stale picture and sound.

Each WebP carries the digest of the SVG that it was baked from, so staleness needs no manifest.
"""

import argparse
import hashlib
import importlib
import io
import pkgutil
from collections.abc import Iterator
from pathlib import Path

import resvg_py
from PIL import Image

import assets
from game.dev import art
from game.dev.art.svg import Drawing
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


def source_of(drawing: Drawing, folder: Path = ASSETS) -> Path:
    """A deck keeps its pictures in its own folder."""
    shelf = folder if drawing.name.startswith("decks/") else folder / "art"
    return shelf / f"{drawing.name}.svg"


def is_stale(drawing: Drawing, folder: Path = ASSETS) -> bool:
    source = source_of(drawing, folder)
    baked = source.with_suffix(".webp")
    if not (source.exists() and baked.exists()) or source.read_text("utf-8") != drawing.svg:
        return True
    with Image.open(baked) as image:
        return image.info.get("xmp") != _digest(drawing)


def bake(drawing: Drawing, folder: Path = ASSETS) -> None:
    source = source_of(drawing, folder)
    source.parent.mkdir(parents=True, exist_ok=True)
    source.write_text(drawing.svg, "utf-8", newline="\n")
    png = resvg_py.svg_to_bytes(svg_string=drawing.svg, skip_system_fonts=True)
    with Image.open(io.BytesIO(png)) as image:
        image.save(source.with_suffix(".webp"), quality=QUALITY, xmp=_digest(drawing))


def main() -> None:
    parser = argparse.ArgumentParser(description="Bake the stale pictures and sounds in assets/.")
    parser.add_argument("prefix", nargs="?", default="", help="only names that start with this")
    prefix = parser.parse_args().prefix
    for drawing in drawings():
        if drawing.name.startswith(prefix) and is_stale(drawing):
            bake(drawing)
            print("baked", drawing.name)
    for file, render in studio.recordings().items():
        if file.startswith(prefix) and not ogg.holds(wave := render(), ASSETS / file):
            ogg.write(wave, ASSETS / file)
            print("baked", file)


if __name__ == "__main__":
    main()
