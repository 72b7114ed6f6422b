"""The people's shading: a crescent of shadow and one of light on each shape, and rim light."""

from game.dev.art.kit.paint import INK, fade, inside, line, mix
from game.dev.art.kit.shapes import bounds
from game.dev.art.kit.strokes import taper
from game.dev.art.kit.svg import group, num, path, tag

_LIGHT = "#fff0d0"
_SHADE = "#1d1238"
_MARGIN = 24  # more than the deepest shading is shifted by


def form(d: str, colour: str, *details: str, depth: float = 4) -> str:
    """A solid, lit from the upper right. `details` are painted on it and cut to its outline."""

    # resvg makes a layer as large as this sheet, so a snug one bakes several times faster.
    left, top, right, bottom = (round(side) for side in bounds(d, _MARGIN))
    around = f"M{left} {top}H{right}V{bottom}H{left}Z{d}"

    def crescent(dx: float, dy: float, fill: str, opacity: float) -> str:
        shift = f"translate({num(dx)} {num(dy)})"
        return path(around, fill, fill_rule="evenodd", transform=shift, fill_opacity=opacity)

    edge = line(d, mix(colour, INK, 0.72), min(1.3, 0.5 + depth * 0.2))
    return edge + inside(
        d,
        path(d, fade(mix(colour, _LIGHT, 0.08), mix(colour, _SHADE, 0.2))),
        *details,
        crescent(depth, -depth * 0.55, _SHADE, 0.4),
        crescent(-depth * 0.3, depth * 0.25, mix(colour, _LIGHT, 0.6), 0.6),
    )


def shade(d: str, opacity: float = 0.35) -> str:
    """A fold, or a shadow cast on whatever lies beneath."""
    return path(d, _SHADE, fill_opacity=opacity)


def limb(course: str, colour: str, *details: str, depth: float = 3) -> str:
    return form(taper(course, 0.34), colour, *details, depth=depth)


def lit(rim: str, dx: float, dy: float, *children: str, tint: str = "#ffffff") -> str:
    """The children multiplied by `tint`, with a rim on the side that (dx, dy) points to."""
    name = f"lit{rim[1:]}{tint[1:]}_{num(dx)}_{num(dy)}"
    red, green, blue = (num(channel / 255) for channel in bytes.fromhex(tint[1:]))
    matrix = f"{red} 0 0 0 0 0 {green} 0 0 0 0 0 {blue} 0 0 0 0 0 1 0"
    effect = tag(
        "filter",
        tag("feColorMatrix", values=matrix, result="body"),
        tag("feOffset", in_="SourceAlpha", dx=-dx, dy=-dy, result="core"),
        tag("feFlood", flood_color=rim, flood_opacity=0.9),
        tag("feComposite", in2="core", operator="out"),
        tag("feComposite", in2="body", operator="atop"),
        id=name,
        color_interpolation_filters="sRGB",
    )
    return effect + group(*children, filter=f"url(#{name})")


def haloed(colour: str, *children: str, glowing: bool = False) -> str:
    """A thin light all round, to lift a figure off dim scenery.

    A figure that is `glowing` has it only round what is opaque, or its glows would turn solid.
    """
    opaque = tag("feFuncA", type="linear", slope=20, intercept=-19)
    blurred = (
        tag("feComponentTransfer", opaque, in_="SourceAlpha")
        + tag("feGaussianBlur", stdDeviation=0.8)
        if glowing
        else tag("feGaussianBlur", in_="SourceAlpha", stdDeviation=0.7)
    )
    effect = tag(
        "filter",
        blurred,
        tag("feComponentTransfer", tag("feFuncA", type="linear", slope=5), result="grown"),
        tag("feFlood", flood_color=colour, flood_opacity=0.8),
        tag("feComposite", in2="grown", operator="in"),
        tag("feComposite", in_="SourceGraphic"),
        id="haloed",
    )
    return effect + group(*children, filter="url(#haloed)")
