"""Renders each sheet of a figure by itself."""

import io
from collections.abc import Collection
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import numpy as np
import resvg_py
from numpy.typing import NDArray
from PIL import Image
from pygame import Color
from scipy.ndimage import gaussian_filter

from game.dev.art.kit.svg import tag
from game.dev.rigs.reading import Reading, Sheet
from game.ui.rigs.rig import SQUARE

Pixels = NDArray[np.float32]

_MARGIN = 20  # units beyond the square, for what only a battle shows
_RIM_ROOM = 8  # pixels
_RIMS = "url(#rim", "url(#haloed"


class Patch(NamedTuple):
    """Premultiplied pixels from 0 to 1, and where their corner is in the whole figure's."""

    pixels: Pixels
    left: int
    top: int

    @property
    def box(self) -> tuple[int, int, int, int]:
        return self.left, self.top, self.pixels.shape[1], self.pixels.shape[0]

    def trimmed(self, margin: int, least: float = 2 / 255) -> "Patch | None":
        rows, columns = np.nonzero(self.pixels[..., 3] >= least)
        if not len(rows):
            return None
        top, left = int(rows.min()), int(columns.min())
        kept = self.pixels[top : rows.max() + 1, left : columns.max() + 1]
        padded = np.pad(kept, ((margin, margin), (margin, margin), (0, 0)))
        return Patch(padded, self.left + left - margin, self.top + top - margin)

    def alpha_over(self, other: "Patch") -> Pixels:
        """This one's alpha, in the other's frame."""
        x, y, w, h = other.box
        x, y = x - self.left, y - self.top
        alpha = Image.fromarray(np.ascontiguousarray(self.pixels[..., 3]))
        return np.asarray(alpha.crop((x, y, x + w, y + h)))


def rendered(svg: str) -> Image.Image:
    return Image.open(io.BytesIO(resvg_py.svg_to_bytes(svg_string=svg, skip_system_fonts=True)))


class Renderer:
    def __init__(self, reading: Reading, zoom: float) -> None:
        self._tree, self._zoom = reading.tree, zoom
        self._leaves = {leaf for sheet in reading.sheets for leaf in sheet.leaves}
        filters = {f"url(#{each.get('id')})": each for each in self._tree.iter("filter")}
        self._rims = {  # the filter that puts a light line round each leaf
            leaf: filters[group.attrib["filter"]]
            for group in self._tree.iter("g")
            if group.get("filter", "").startswith(_RIMS)
            for leaf in group.iter()
        }

    def bare(self, sheet: Sheet) -> Patch | None:
        """Without the light line that runs round the whole figure."""
        return self._patch_of(sheet.leaves)

    def rimmed(self, sheet: Sheet, bare: Patch, others: Collection[Patch]) -> Patch:
        """With that line only where no other sheet lies, or it would cross the body at a joint."""
        within = [leaf for leaf in sheet.leaves if leaf in self._rims]
        shape = bare if len(within) == len(sheet.leaves) else within and self._patch_of(within)
        if not shape:
            return bare
        covered = np.zeros(bare.pixels.shape[:2], np.float32)
        for other in others:
            covered = np.maximum(covered, other.alpha_over(bare))
        share = np.clip(2.5 - 2.5 * covered, 0, 1)[..., None]  # a glow covers nothing
        rim = _rim(self._rims[within[0]], shape.alpha_over(bare), self._zoom)
        return bare._replace(pixels=bare.pixels + rim * share * (1 - bare.pixels[..., 3:]))

    def _patch_of(self, leaves: Collection[Element]) -> Patch | None:
        margin, side = (round(n * self._zoom) for n in (_MARGIN, SQUARE + 2 * _MARGIN))
        body = ElementTree.tostring(self._only(self._tree, leaves), "unicode")
        view = " ".join(f"{n / self._zoom:.4f}" for n in (-margin, -margin, side, side))
        xmlns = "http://www.w3.org/2000/svg"
        image = rendered(tag("svg", body, xmlns=xmlns, viewBox=view, width=side, height=side))
        if not (box := image.getbbox()):
            return None
        return _patch(image.crop(box), box[0] - margin, box[1] - margin).trimmed(_RIM_ROOM)

    def _only(self, element: Element, leaves: Collection[Element]) -> Element:
        if element in self._leaves:
            if element in leaves:
                return element
            unseen = Element("defs")  # other sheets may refer to what it defines
            unseen.extend([element] if any("id" in each.attrib for each in element.iter()) else [])
            return unseen
        if element.tag != "g":
            return element
        copy = Element("g", element.attrib)
        copy.extend([self._only(child, leaves) for child in element])
        is_empty = not any(each in leaves for each in element.iter())
        if is_empty or copy.get("filter", "").startswith(_RIMS):
            copy.attrib.pop("filter", None)
        return copy


def _rim(effect: Element, alpha: Pixels, zoom: float) -> Pixels:
    """What the filter lays under a shape. Rendering it for each sheet would treble the bake."""
    colour = (1.0, 1.0, 1.0)
    for step in effect.iter():
        if step.tag == "feFlood":
            colour = Color(step.attrib["flood-color"]).normalized[:3]
            alpha = alpha * float(step.attrib["flood-opacity"])
        elif step.tag == "feGaussianBlur":
            alpha = gaussian_filter(alpha, float(step.attrib["stdDeviation"]) * zoom)
        elif step.tag == "feFuncA":
            slope, intercept = (float(step.get(name, 0)) for name in ("slope", "intercept"))
            alpha = np.clip(alpha * slope + intercept, 0, 1)
    rim: Pixels = alpha[..., None] * np.array([*colour, 1], np.float32)
    return rim


def _patch(image: Image.Image, left: int, top: int) -> Patch:
    return Patch((np.asarray(image.convert("RGBa")) / 255).astype(np.float32), left, top)
