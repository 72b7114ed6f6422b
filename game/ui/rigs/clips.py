"""The notation of clips, and which one a figure plays. `assets/clips.toml` has each plan's."""

import tomllib
from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum
from functools import cache
from typing import NamedTuple

import pytweening

import assets
from game.ui.motion import tween
from game.ui.rigs.rig import Acting, Manner


class Clip(StrEnum):
    REST = "rest"
    ENTER = "enter"
    WIND_UP = "wind-up"
    STRIKE = "strike"
    GUARD = "guard"
    REEL = "reel"
    SHUDDER = "shudder"
    FALL = "fall"
    SING = "sing"
    REJOICE = "rejoice"


class Overlay(StrEnum):
    """Added to whatever is playing."""

    IDLE = "idle"
    FLUTTER = "flutter"  # a second loop, for cloth and wings
    STRIDE = "stride"  # one pose, for as long as the figure is being moved
    WALK = "walk"  # two paces on the map, from feet that are under the hips


class Channel(StrEnum):
    X = "x"
    Y = "y"
    SINK = "sink"
    TURN = "turn"
    AIM = "aim"
    HOLD = "hold"
    OPEN = "open"
    SHOW = "show"
    LEAN = "lean"
    SQUASH = "squash"


Pose = Mapping[str, Mapping[Channel, float]]  # by a bone's role or name

_EASINGS: dict[str, tween.Easing] = {
    "linear": tween.linear,
    "smooth": tween.smooth,
    "settle": tween.settle,
    "overshoot": tween.overshoot,
    "rush": pytweening.easeInQuad,
}
_FROM_AFAR = Manner.SHOOT, Manner.SONG


class Key(NamedTuple):
    seconds: float  # from the key before
    easing: tween.Easing
    is_hit: bool
    pose: Pose


@cache
def read_pose(text: str) -> Pose:
    """Reads "body x 20 turn 16, arm aim 5"."""
    return {
        bone: {Channel(name): float(n) for name, n in zip(rest[::2], rest[1::2], strict=True)}
        for bone, *rest in filter(None, map(str.split, text.split(",")))
    }


@cache
def read_key(text: str) -> Key:
    """Reads "0.1 rush hit: POSE"."""
    timing, _, pose = text.partition(":")
    seconds, easing, *flags = timing.split()
    if easing not in _EASINGS or flags not in ([], ["hit"]):
        raise ValueError(f"{timing!r} is not seconds, one of {', '.join(_EASINGS)}, and maybe hit")
    return Key(float(seconds), _EASINGS[easing], bool(flags), read_pose(pose))


@cache
def _plans() -> dict[str, dict[str, Sequence[str]]]:
    return tomllib.loads(assets.read("clips.toml").decode())


def _repertoires(acting: Acting) -> Iterator[Mapping[str, Sequence[str]]]:
    yield acting.clips
    plan = _plans()[acting.plan]
    yield plan
    yield from (_plans()[other] for other in plan.get("like", ()))


def keys_of(acting: Acting, clip: Clip | Overlay, manner: Manner | None = None) -> list[Key]:
    """The figure's own, else its plan's, else those of a plan that it is like."""
    if manner is None or (manner is Manner.SIGNATURE and not has_signature(acting)):
        manner = acting.manner
    names = f"{clip}-{manner}", *[f"{clip}-{Manner.CAST}"] * (manner in _FROM_AFAR), clip
    written = next(each[name] for each in _repertoires(acting) for name in names if name in each)
    return [read_key(key) for key in written]


def has_signature(acting: Acting) -> bool:
    return f"{Clip.STRIKE}-{Manner.SIGNATURE}" in acting.clips
