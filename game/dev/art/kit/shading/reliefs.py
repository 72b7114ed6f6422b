"""The enemies' shading: filters that raise flat outlines into one lit body."""

from hashlib import blake2b

from game.dev.art.kit.paint import INK, fade, line, mix
from game.dev.art.kit.shapes import Point
from game.dev.art.kit.svg import group, path, tag


def _uncovered(name: str, offset: Point, blur: float, colour: str, opacity: float) -> str:
    """Colours whatever a copy of the shape, moved by `offset`, leaves uncovered."""
    return (
        tag("feOffset", in_="SourceAlpha", dx=offset[0], dy=offset[1])
        + tag("feGaussianBlur", stdDeviation=blur, result="moved")
        + tag("feFlood", flood_color=colour, flood_opacity=opacity)
        + tag("feComposite", in2="moved", operator="out", result=name)
    )


def _filter(name: str, margin: float, *steps: str) -> str:
    size = 1 + 2 * margin
    region = {"x": -margin, "y": -margin, "width": size, "height": size}
    return tag("filter", *steps, id=name, color_interpolation_filters="sRGB", **region)


def _relief_filter(depth: int) -> str:
    return _filter(
        f"relief{depth}",
        0.2,
        _uncovered("shade", (-depth, -depth * 0.75), 0.5, "#1a1233", 0.44),
        _uncovered("sheen", (depth * 0.7, depth * 0.8), depth * 0.35, "#fff0d0", 0.17),
        _uncovered("glint", (0.7 + depth * 0.1, 0.7 + depth * 0.1), 0.2, "#fff0d0", 0.36),
        tag("feMerge", *(tag("feMergeNode", in_=layer) for layer in ("shade", "sheen", "glint"))),
        tag("feComposite", in2="SourceGraphic", operator="atop"),
    )


THIN, ROUND, DEEP = 2, 5, 11
RELIEFS = tag("defs", *map(_relief_filter, (THIN, ROUND, DEEP)))


def relief(colour: str, *outlines: str, marks: str = "", depth: int = ROUND) -> str:
    """The outlines fused into one solid, lit from the upper left, with `marks` painted on it."""
    whole = "".join(outlines)
    paint = fade(colour, mix(colour, "#231a3c", 0.25))
    parts = [path(outline, paint) for outline in outlines]
    if marks:
        name = "cut" + blake2b(whole.encode(), digest_size=5).hexdigest()
        clip = tag("clipPath", *map(path, outlines), id=name)
        parts.append(clip + group(marks, clip_path=f"url(#{name})"))
    inked = line(whole, mix(colour, INK, 0.85), 1.5)
    return inked + group(*parts, filter=f"url(#relief{depth})")


def rimmed(colour: str, *parts: str) -> str:
    """A light line all round the parts, which lifts them off dim scenery."""
    name = f"rim{colour[1:]}"
    grow = tag("feComponentTransfer", tag("feFuncA", type="linear", slope=7, intercept=-0.7))
    rim = _filter(
        name,
        0.08,
        tag("feFlood", flood_color=colour, flood_opacity=0.85),
        tag("feComposite", in2="SourceAlpha", operator="in"),
        tag("feGaussianBlur", stdDeviation=0.8),
        grow,
        tag("feComposite", in_="SourceGraphic"),
    )
    return rim + group(*parts, filter=f"url(#{name})")


def backlit(colour: str, figure: str) -> str:
    """The figure against a bright sky: its half tones sink, and its edges catch the light."""
    curves = (
        tag(f"feFunc{channel}", type="gamma", exponent=power, amplitude=1.08)
        for channel, power in zip("RGB", (1.5, 1.55, 1.42), strict=True)
    )
    light = _filter(
        "backlit",
        0.02,
        tag("feComponentTransfer", *curves, result="sunk"),
        _uncovered("spill", (2, 3), 2.4, colour, 0.3),
        tag("feComposite", in2="sunk", operator="atop"),
    )
    return light + group(figure, filter="url(#backlit)")
