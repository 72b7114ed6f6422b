"""Cuts a rendered sheet at its joints, so that it is whole at rest and has no hole when bent."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter

from game.dev.rigs.reading import Claim, Knot, Name, Sheet
from game.dev.rigs.rendering import Patch, Pixels

Mask = NDArray[np.bool_]

_OVERLAP = 7  # pixels across the filter that grows a part under its neighbour
_OUTLINE = 0.9  # units of ink round a limb, beyond its radius
_INKED = 0.4


class _Slicer:
    def __init__(self, patch: Patch, zoom: float) -> None:
        self._zoom, (left, top, width, height) = zoom, patch.box
        rows, columns = np.mgrid[top : top + height, left : left + width] + 0.5
        self._corner, self._points = complex(left, top), (columns + 1j * rows) / zoom

    def inside(self, polygon: list[complex]) -> Mask:
        image = Image.new("1", self._points.shape[::-1])
        corners = [point * self._zoom - self._corner for point in polygon]
        ImageDraw.Draw(image).polygon([(each.real, each.imag) for each in corners], 1)
        return np.asarray(image)

    def _distance(self, start: complex, end: complex) -> NDArray[np.float64]:
        # Stopping short of the ends leaves no ties, so a joint is cut along its bisector.
        share = np.clip(((self._points - start) / (end - start)).real, 0.01, 0.99)
        distance: NDArray[np.float64] = np.abs(self._points - start - share * (end - start))
        return distance

    def split(self, pixels: Pixels, beyond: Mask, joint: Knot) -> tuple[Pixels, Pixels]:
        """The near side, which fades out over the joint, and the far side, with a ball under it."""
        inward = joint.radius - np.abs(self._points - joint.at)
        near = np.maximum(~beyond, np.clip((inward - 1) / (1 + 0.4 * joint.radius), 0, 1))
        grown = Image.fromarray(beyond).convert("L").filter(ImageFilter.MaxFilter(_OVERLAP))
        lap = np.asarray(grown) > 0
        far = np.maximum(lap, np.clip((inward + _OUTLINE) * self._zoom + 0.5, 0, 1))
        alpha = pixels[..., 3]
        # Where the art is sheer, the two must add up to it and no more.
        far = far * np.where(alpha > 0.8, 1, (1 - near) / np.maximum(1 - alpha * near, 0.01))
        under = (pixels * far[..., None]).astype(np.float32)
        under[~lap & (inward < 0.2), :3] *= _INKED
        return (pixels * near[..., None]).astype(np.float32), under

    def links(self, pixels: Pixels, claim: Claim) -> list[tuple[Name, Pixels]]:
        """From the tip, which lies lowest."""
        found = []
        if len(claim.bones) > 1:
            spans = pairwise(knot.at for knot in claim.knots)
            nearest = np.argmin([self._distance(*span) for span in spans], axis=0)
            for index, bone in enumerate(claim.bones[:-1]):
                link, pixels = self.split(pixels, nearest > index, claim.knots[index + 1])
                found.append((bone, link))
        return [(claim.bones[-1], pixels), *reversed(found)]


def sliced(sheet: Sheet, patch: Patch, zoom: float) -> list[tuple[Name, Patch]]:
    """Each bone's share of the sheet, from the back."""
    slicer, pixels, found = _Slicer(patch, zoom), patch.pixels, []
    for carver in sheet.carvers:
        pixels, carved = slicer.split(pixels, slicer.inside(carver.within), carver.knots[0])
        found += slicer.links(carved, carver)
    found += slicer.links(pixels, sheet.owner)
    shares = ((bone, patch._replace(pixels=each).trimmed(3)) for bone, each in found)
    return [(bone, share) for bone, share in shares if share]
