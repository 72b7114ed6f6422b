"""Finds where a figure would carry or wear a thing, from the parts that it has."""

from game.ui.rigs.rig import BODY, Anchor, Rig, Socket

_BROW = 0.36  # how far down a head a hat's band lies, as a share
_EYES = 9, 13  # behind the mouth, and above it


def sockets_of(rig: Rig, facing: int) -> dict[Anchor, Socket]:
    """Those that it marks, and those that follow from its bones."""
    return _on_off_arm(rig) | _on_head(rig, facing) | rig.sockets


def is_upside_down(rig: Rig) -> bool:
    mouth = rig.sockets.get(Anchor.MOUTH)
    return bool(mouth and mouth.at[1] > rig.bones[BODY].pivot[1] + rig.bounds[3] / 4)


def _on_off_arm(rig: Rig) -> dict[Anchor, Socket]:
    links = [index for index, bone in enumerate(rig.bones) if bone.role == "off-arm"]
    if not links:
        return {}
    return {Anchor.OFF_HAND: Socket(links[-1], rig.bones[links[-1]].tip, len(rig.layers))}


def _on_head(rig: Rig, facing: int) -> dict[Anchor, Socket]:
    layers = [layer for layer in rig.layers if rig.bones[layer.bone].name == "head"]
    if not (layers and (mouth := rig.sockets.get(Anchor.MOUTH))):
        return {}
    head, front = max(layers, key=lambda layer: layer.area[2] * layer.area[3]), len(rig.layers)
    (x, y), height = head.centre, head.area[3] / rig.zoom
    down = -1 if is_upside_down(rig) else 1
    eyes = mouth.at[0] - facing * _EYES[0], mouth.at[1] - down * _EYES[1]
    return {
        Anchor.CROWN: Socket(head.bone, (x, y + down * height * (_BROW - 0.5)), front),
        Anchor.FACE: Socket(head.bone, eyes, front),
        Anchor.NECK: Socket(BODY, rig.bones[head.bone].pivot, front),
    }
