"""Colours, moods and paints.

A paint's id spells out its recipe, so a part can use one without declaring it: `painted` finds the
ids in a finished picture and defines each once.
"""

import re
from hashlib import blake2b
from typing import NamedTuple

from game.dev.art.kit.materials import MATERIALS
from game.dev.art.kit.svg import circle, ellipse, group, linear, num, path, radial, tag

_RECIPE = re.compile(r"url\(#((?:fade|across|halo|soft)_[\w.]+)\)")
_CLIP = re.compile(r"<clipPath id=\"cut\w+\">.*?</clipPath>", re.DOTALL)
_ROOMY: dict[str, str | float] = {"x": "-30%", "y": "-80%", "width": "160%", "height": "260%"}
INK = "#140f22"


def mix(one: str, other: str, share: float) -> str:
    """`share` of the way from one `#rrggbb` colour to the other."""
    channels = zip(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in channels).hex()


def sheer(colour: str, opacity: float = 0) -> str:
    return f"{colour}{round(opacity * 255):02x}"


class Tones(NamedTuple):
    """One material in light, half light and shadow."""

    light: str
    mid: str
    dark: str


class Mood(NamedTuple):
    """An hour and a weather, so that one scene can be painted in several."""

    sky: tuple[str, ...]  # from the zenith to the horizon
    light: str
    shadow: str
    haze: str
    gloom: float = 0  # how far things sink into `shadow`
    lamp: str = "#ffd978"

    def tones(self, colour: str, distance: float = 0) -> Tones:
        mid = mix(colour, self.shadow, self.gloom)
        near = mix(mid, self.light, 0.45), mid, mix(mid, self.shadow, 0.66)
        return Tones(*(mix(tone, self.haze, distance) for tone in near))


def _paint(kind: str, *recipe: str) -> str:
    return f"url(#{kind}_{'_'.join(part.lstrip('#') for part in recipe)})"


def fade(*colours: str) -> str:
    """A gradient from top to bottom."""
    return _paint("fade", *colours)


def across(*colours: str) -> str:
    """A gradient from left to right."""
    return _paint("across", *colours)


def halo(*colours: str) -> str:
    """A gradient from the centre outwards."""
    return _paint("halo", *colours)


def soft(radius: float) -> str:
    """A blurring filter."""
    return _paint("soft", num(radius))


def _definition(name: str) -> str:
    kind, *recipe = name.split("_")
    if kind == "soft":
        blur = tag("feGaussianBlur", stdDeviation=recipe[0])
        return tag("filter", blur, id=name, color_interpolation_filters="sRGB", **_ROOMY)
    colours = [f"#{part}" for part in recipe]
    if kind == "halo":
        return radial(name, *colours)
    return linear(name, *colours, towards=(0, 1) if kind == "fade" else (1, 0))


def painted(*parts: str) -> str:
    """The body of a picture, with the materials and every paint and clip that it uses."""
    body = "\n".join(parts)
    paints = [_definition(name) for name in dict.fromkeys(_RECIPE.findall(body))]
    clips = dict.fromkeys(_CLIP.findall(body))
    return MATERIALS + tag("defs", *paints, *clips) + _CLIP.sub("", body)


def inside(outline: str, *children: str) -> str:
    """The children, cut to the path data `outline`."""
    name = "cut" + blake2b(outline.encode(), digest_size=4).hexdigest()
    return tag("clipPath", path(outline), id=name) + group(*children, clip_path=f"url(#{name})")


def line(d: str, colour: str, width: float = 1, opacity: float = 1) -> str:
    return path(
        d,
        stroke=colour,
        stroke_width=width,
        stroke_opacity=opacity,
        stroke_linecap="round",
        stroke_linejoin="round",
    )


def glow(x: float, y: float, r: float, colour: str, strength: float = 1, squash: float = 1) -> str:
    falloff = (sheer(colour, share) for share in (1, 0.62, 0.3, 0.11, 0.03, 0))
    return ellipse(x, y, r, r * squash, halo(*falloff), opacity=strength)


def lamp(x: float, y: float, r: float, colour: str) -> str:
    """A point of light with its glow."""
    return glow(x, y, r * 6, colour, 0.75) + circle(x, y, r, mix(colour, "#ffffff", 0.55))
