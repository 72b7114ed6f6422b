"""Metals, parchment and filters that every picture may refer to by id."""

from game.dev.art.kit.svg import linear, tag

OUTLINE = "#1b1422"
GOLD = "url(#gold)"
PARCHMENT = "url(#parchment)"
SHADOW = "url(#shadow)"
BLUR = "url(#blur)"
GRAIN = "url(#grain)"  # as the filter of a shape laid over the picture

_ROOMY: dict[str, str | float] = {"x": "-50%", "y": "-100%", "width": "200%", "height": "300%"}

MATERIALS = tag(
    "defs",
    linear("gold", "#fff2b8", "#d9a441", "#8a5a1c", "#e8c26a", towards=(0.4, 1)),
    linear("steel", "#6c7a92", "#f6f3ea", "#b9c3d2", "#57627c", "#272c42", towards=(1, 0.12)),
    linear("parchment", "#f8edcf", "#e3cb98"),
    tag(
        "filter",
        tag("feDropShadow", dx=0, dy=2, stdDeviation=2, flood_opacity=0.6),
        id="shadow",
        **_ROOMY,
    ),
    tag("filter", tag("feGaussianBlur", stdDeviation=3), id="blur", **_ROOMY),
    tag(
        "filter",
        tag("feTurbulence", type="fractalNoise", baseFrequency=0.55, numOctaves=2),
        tag("feColorMatrix", values="0 0 0 0 .2 0 0 0 0 .1 0 0 0 0 0 0 0 0 .24 -.07"),
        id="grain",
        x=0,
        y=0,
        width=1,
        height=1,
    ),
)
