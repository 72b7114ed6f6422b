"""Puts a figure's bones in order and packs its layers into one picture."""

import math
from collections.abc import Sequence
from itertools import accumulate

import numpy as np
from PIL import Image

from game.dev.art.kit.svg import Drawing
from game.dev.rigs.reading import Draft, Name, Pin, Reading
from game.dev.rigs.rendering import Patch, Renderer
from game.dev.rigs.slicing import sliced
from game.ui.rigs import clips
from game.ui.rigs.rig import ROLES, SOLE, SOLID, SQUARE, Bone, Cord, Layer, Point, Rig, Socket

_ROOT, _GROUND, _BODY = (Name(0, name) for name in ("root", "ground", "body"))


def _point(at: complex) -> Point:
    return round(at.real, 2), round(at.imag, 2)


class _Bones:
    """Each comes after its parent."""

    def __init__(self, reading: Reading) -> None:
        self._drafts, self._order = reading.drafts, [_ROOT, _GROUND, _BODY]
        acting = reading.acting
        poses = [clips.read_key(key).pose for keys in acting.clips.values() for key in keys]
        posed = {name for pose in (*poses, clips.read_pose(acting.stance)) for name in pose}
        for name, draft in self._drafts.items():
            if draft.role not in ROLES | posed:
                raise ValueError(f"no clip moves {name}; the roles are {', '.join(sorted(ROLES))}")
            self.index(name)

    def index(self, name: Name) -> int:
        """A name that a member does not have is the whole figure's."""
        name = name if name in self._drafts else Name(0, name.written)
        if name not in self._order:
            if name not in self._drafts:
                raise ValueError(f"no part is named {name}")
            self.index(self._drafts[name].parent)
            self._order.append(name)
        return self._order.index(name)

    def is_hidden(self, name: Name) -> bool:
        draft = self._drafts.get(self._order[self.index(name)])
        return draft is not None and (draft.mark.hidden or self.is_hidden(draft.parent))

    def standing_on(self, feet: complex) -> tuple[Bone, ...]:
        drafts = {name: Draft(name.written, _ROOT, feet, feet) for name in (_ROOT, _GROUND)}
        drafts |= self._drafts
        return tuple(self._bone(name, drafts[name]) for name in self._order)

    def _bone(self, name: Name, draft: Draft) -> Bone:
        pivot, tip, mark = _point(draft.pivot), _point(draft.tip), draft.mark
        habits = draft.link, draft.lag, mark.gain, mark.gape, mark.hidden
        return Bone(str(name), draft.role, self.index(draft.parent), pivot, tip, *habits)


def _bounds(patches: Sequence[Patch], zoom: float) -> tuple[float, float, float, float]:
    boxes = np.array([solid.box for each in patches if (solid := each.trimmed(0, SOLID / 255))])
    corner = boxes[:, :2].min(axis=0)
    size = (boxes[:, :2] + boxes[:, 2:]).max(axis=0) - corner
    return *_point(complex(*corner) / zoom), *_point(complex(*size) / zoom)


def _packed(patches: Sequence[Patch]) -> tuple[Image.Image, list[tuple[int, int, int, int]]]:
    """On shelves, the tallest first."""
    sizes = [patch.box[2:] for patch in patches]
    width = max(round(1.1 * math.sqrt(sum(w * h for w, h in sizes))), *(w for w, _ in sizes))
    areas, x, y, bottom = {}, 0, 0, 0
    for index, (w, h) in sorted(enumerate(sizes), key=lambda each: -each[1][1]):
        if x + w > width:
            x, y = 0, bottom
        areas[index], x, bottom = (x, y, w, h), x + w, max(bottom, y + h)
    atlas = Image.new("RGBa", (width, bottom))
    for index, patch in enumerate(patches):
        data = np.clip(patch.pixels * 255 + 0.5, 0, 255).astype(np.uint8).tobytes()
        atlas.paste(Image.frombytes("RGBa", sizes[index], data), areas[index][:2])
    return atlas.convert("RGBA"), [areas[index] for index in range(len(patches))]


def assembled(drawing: Drawing) -> tuple[Rig, Image.Image]:
    """The rig and its atlas. Raises `ValueError` for marks that make no sense."""
    reading, zoom = Reading(drawing.body), drawing.zoom
    bones, renderer = _Bones(reading), Renderer(reading, zoom)
    bare = [(sheet, renderer.bare(sheet)) for sheet in reading.sheets]
    shown = [patch for sheet, patch in bare if patch and not bones.is_hidden(sheet.owner.bones[0])]
    shares = []
    for sheet, patch in bare:
        others = [other for other in shown if other is not patch]
        shares.append(sliced(sheet, renderer.rimmed(sheet, patch, others), zoom) if patch else [])
    depths = [0, *accumulate(map(len, shares))]
    owned = [each for share in shares for each in share]
    atlas, areas = _packed([patch for _, patch in owned])

    def layer(name: Name, patch: Patch, area: tuple[int, int, int, int]) -> Layer:
        x, y, w, h = patch.box
        return Layer(bones.index(name), area, _point(complex(x + w / 2, y + h / 2) / zoom))

    def socket(pin: Pin) -> Socket:
        return Socket(bones.index(pin.bone), _point(pin.at), depths[pin.sheets])

    bounds = _bounds(shown, zoom)
    rig = Rig(
        reading.acting,
        zoom,
        bounds,
        bones.standing_on(complex(bounds[0] + bounds[2] / 2, SOLE * SQUARE)),
        tuple(layer(*each, area) for each, area in zip(owned, areas, strict=True)),
        {anchor: socket(pin) for anchor, pin in reading.sockets.items()},
        tuple(Cord(it.colour, it.width, tuple(map(socket, pins))) for it, pins in reading.cords),
    )
    return rig, atlas
