"""Just enough to write SVG as Python expressions."""

import re
from typing import NamedTuple

_MARKS = re.compile(
    r"<battle>.*?</battle>\n?|<mark [^>]*/>\n?|<mark [^>]*>|</mark>|</?card>", re.DOTALL
)


def unmarked(art: str) -> str:
    """As a card shows it, without the marks of `rigging`."""
    return _MARKS.sub("", art)


class Drawing(NamedTuple):
    """One picture. `name` is its path below `assets/art`, or `decks/...`, without an ending."""

    name: str
    width: int
    height: int
    body: str
    zoom: float = 2.0  # baked pixels for each SVG unit

    @property
    def svg(self) -> str:
        document = tag(
            "svg",
            unmarked(self.body),
            xmlns="http://www.w3.org/2000/svg",
            viewBox=f"0 0 {self.width} {self.height}",
            width=round(self.width * self.zoom),
            height=round(self.height * self.zoom),
        )
        return document + "\n"


def num(value: float) -> str:
    """Rounded, so that the last bits of a platform's sine never make a picture stale."""
    return f"{round(value, 2) + 0.0:g}"


def tag(name: str, /, *children: str, **attributes: str | float) -> str:
    """An element. `stroke_width=2` becomes `stroke-width="2"`, and `in_` becomes `in`."""
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{value if isinstance(value, str) else num(value)}"'
        for key, value in attributes.items()
    )
    if not children:
        return f"<{name}{written}/>"
    return f"<{name}{written}>\n" + "\n".join(children) + f"\n</{name}>"


def group(*children: str, **attributes: str | float) -> str:
    return tag("g", *children, **attributes)


def placed(x: float, y: float, *children: str, scale: float = 1, turn: float = 0) -> str:
    """The children with their origin moved to (x, y), turned clockwise in degrees, and scaled."""
    transform = f"translate({num(x)} {num(y)}) rotate({num(turn)}) scale({scale:.4g})"
    return group(*children, transform=transform)


def mirrored(*children: str) -> str:
    """The children, and their reflection in the line x = 0."""
    return group(*children, group(*children, transform="scale(-1 1)"))


def path(d: str, fill: str = "none", **attributes: str | float) -> str:
    return tag("path", d=d, fill=fill, **attributes)


def polygon(points: list[tuple[float, float]], fill: str, **attributes: str | float) -> str:
    return path("M" + "L".join(f"{num(x)} {num(y)}" for x, y in points) + "Z", fill, **attributes)


def rect(x: float, y: float, w: float, h: float, fill: str, **attributes: str | float) -> str:
    return tag("rect", x=x, y=y, width=w, height=h, fill=fill, **attributes)


def circle(x: float, y: float, r: float, fill: str, **attributes: str | float) -> str:
    return tag("circle", cx=x, cy=y, r=r, fill=fill, **attributes)


def ellipse(x: float, y: float, rx: float, ry: float, fill: str, **attributes: str | float) -> str:
    return tag("ellipse", cx=x, cy=y, rx=rx, ry=ry, fill=fill, **attributes)


def _stops(colours: tuple[str, ...]) -> list[str]:
    last = len(colours) - 1
    return [tag("stop", offset=i / last, stop_color=colour) for i, colour in enumerate(colours)]


def linear(name: str, *colours: str, towards: tuple[float, float] = (0, 1)) -> str:
    """A gradient with even stops, used as `url(#name)`. Colours may be `#rrggbbaa`."""
    x, y = towards
    return tag("linearGradient", *_stops(colours), id=name, x1=0, y1=0, x2=x, y2=y)


def radial(name: str, *colours: str) -> str:
    return tag("radialGradient", *_stops(colours), id=name)


def clipped(name: str, outline: str, *children: str) -> str:
    """The children, cut to the `outline` element."""
    return tag("clipPath", outline, id=name) + group(*children, clip_path=f"url(#{name})")


def flipped(*children: str) -> str:
    return group(*children, transform="scale(-1 1)")


def original(name: str, *parts: str) -> str:
    """Parts that are written once, however many times `copy` draws them."""
    return tag("defs", group(*parts, id=name))


def copy(name: str, x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    return placed(x, y, tag("use", href=f"#{name}"), scale=scale, turn=turn)
