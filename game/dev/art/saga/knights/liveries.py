"""The miniatures' paints: louder than the cards', so that the colour is read before the knight."""

from typing import NamedTuple

from game.dev.art.kit.materials import OUTLINE
from game.dev.art.kit.paint import mix
from game.dev.art.kit.shading.inking import BRASS
from game.dev.art.kit.svg import linear, tag
from game.dev.art.saga.knights.orders import WOOD
from game.scenes.saga.heraldry import LANDS

Ramp = tuple[str, str, str]  # from light to dark

EDGED = "url(#edged)"  # parts a head or a shield from the body behind it
CAST = "url(#cast)"  # lights and outlines the whole figure


class Livery(NamedTuple):
    cloth: Ramp
    lining: Ramp
    steel: Ramp
    enamel: Ramp  # the champion's armour
    visage: Ramp  # the champion's helm, which would be lost in more of the same enamel
    trim: Ramp = ("#fff6dc", "#ecd08c", "#a88648")
    linen: Ramp = ("#ffffff", "#f4eee0", "#b8b0b0")
    leather: Ramp = ("#6c4c3c", "#48302a", "#281a1c")
    wood: str = WOOD
    shade: str = "#1a1238"


LIVERIES = {
    "red": Livery(
        ("#ff5c54", "#dc2032", "#9c1028"),
        ("#c41c30", "#961226", "#5c0a1c"),
        ("#ffffff", "#c4bcc4", "#5c3c4c"),
        ("#ff8478", "#d02434", "#600c1e"),
        ("#c8a8ac", "#70404c", "#28141e"),
    ),
    # Lemon and white against burnt orange and bronze: they differ in lightness as well as in hue.
    "yellow": Livery(
        ("#ffff9c", "#fcf23a", "#e4dc20"),
        ("#ffffc8", "#f8f470", "#d4d440"),
        ("#ffffff", "#f4f5dc", "#a4aa98"),
        ("#ffffc8", "#fcf348", "#c8c428"),
        ("#ffffff", "#f0f2f0", "#8c94a0"),
        trim=("#ffffff", "#ffffff", "#d0d4d8"),
        linen=("#ffffff", "#ffffff", "#d0d4d8"),
        leather=("#74767c", "#4c4e56", "#2c2c34"),
        wood="#d4d4c8",
        shade="#646c14",
    ),
    "green": Livery(
        ("#70e070", "#2aac48", "#147436"),
        ("#249444", "#187036", "#0c4426"),
        ("#f4fff0", "#a4ccb0", "#2c5c48"),
        ("#b0f4a4", "#30a04c", "#0c4028"),
        ("#f0ffe4", "#88c498", "#1c4c38"),
    ),
    "blue": Livery(
        ("#68b8ff", "#2474ec", "#1848b0"),
        ("#2460d0", "#1a46a4", "#102868"),
        ("#f4fbff", "#a0c0ec", "#2c4480"),
        ("#b4dcff", "#3078e4", "#102868"),
        ("#c8e4ff", "#4c80d0", "#142860"),
        trim=("#ffffff", "#e8e4d4", "#9898a4"),
    ),
    "purple": Livery(
        ("#d08cff", "#9c40e0", "#6824a8"),
        ("#8034c4", "#602498", "#3a1464"),
        ("#fbf4ff", "#c0a8e0", "#4c347c"),
        ("#e0b8ff", "#8c3cd0", "#30125c"),
        ("#d8c4f8", "#68489c", "#201440"),
        trim=("#ffffff", "#e8e0d8", "#a094a8"),
    ),
    "gold": Livery(
        ("#ff9830", "#e6720c", "#ac4c08"),
        ("#c05c0c", "#94420a", "#5c280a"),
        ("#fcc080", "#c07430", "#54280e"),
        ("#ffb058", "#d86c10", "#5c280a"),
        ("#d09460", "#74401c", "#2c160a"),
        trim=("#ffc488", "#d88c48", "#7c441c"),
        linen=("#fff0dc", "#f8cca0", "#c08450"),
        shade="#301008",
    ),
}
_PEWTER = ("#d8dce4", "#8c94a4", "#3a4052")
SLATE = Livery(
    ("#98a2b4", "#687286", "#424a5c"),
    ("#50586c", "#3a4052", "#242836"),
    _PEWTER,
    _PEWTER,
    _PEWTER,
    trim=("#e8ecf0", "#b0b8c4", "#6c7484"),
)


def _flooded(colour: str, opacity: float, shape: str, result: str) -> str:
    flood = tag("feFlood", flood_color=colour, flood_opacity=opacity)
    return flood + tag("feComposite", in2=shape, operator="in", result=result)


def _lip(dx: float, dy: float, colour: str, opacity: float, result: str) -> str:
    """The edge that the shape leaves bare when it is moved by (dx, dy)."""
    return "".join(
        (
            tag("feOffset", in_="SourceAlpha", dx=dx, dy=dy),
            tag("feGaussianBlur", stdDeviation=1.2, result="moved"),
            tag("feComposite", in_="SourceAlpha", in2="moved", operator="out", result="lip"),
            _flooded(colour, opacity, "lip", result),
        )
    )


def _outlining(name: str, spread: float, shade: str = "") -> str:
    # A blur cut at a threshold has round corners, which feMorphology's box has not.
    steps = [
        tag("feGaussianBlur", in_="SourceAlpha", stdDeviation=spread),
        tag("feComponentTransfer", tag("feFuncA", type="linear", slope=10, intercept=-0.4)),
        tag("feOffset", dy=spread / 4, result="grown"),
        _flooded(OUTLINE, 1, "grown", "ink"),
    ]
    layers = ["ink", "SourceGraphic"]
    if shade:
        steps += [_lip(4, 5, "#ffffff", 0.24, "lit"), _lip(-7, -4, shade, 0.26, "dim")]
        layers += ["lit", "dim"]
    merge = tag("feMerge", *(tag("feMergeNode", in_=layer) for layer in layers))
    room = {"x": "-12%", "y": "-12%", "width": "124%", "height": "124%"}
    return tag("filter", *steps, merge, id=name, color_interpolation_filters="sRGB", **room)


def in_livery(livery: Livery, drawn: str, *, champion: bool = False) -> str:
    """`drawn` with its paints defined, and the flat colours of the cards' parts exchanged."""
    bright, metal, dull = livery.visage if champion else livery.steel
    turning = mix(metal, dull, 0.45)
    exchanges = {
        BRASS: livery.trim[1],
        WOOD: livery.wood,
        "#1a1238": livery.shade,
        "#fffbd8": livery.cloth[1],  # the sun behind the yellow champion's helm
        LANDS["yellow"].main: LIVERIES["yellow"].cloth[1],
    }
    for flat, own in exchanges.items():
        drawn = drawn.replace(flat, own)
    ramps = {
        "cloth": livery.cloth,
        "lining": livery.lining,
        "plate": livery.enamel if champion else (bright, metal, turning),
        "gilt": livery.trim,
        "gold": livery.trim,
        "ivory": livery.linen,
        "leather": livery.leather,
    }
    paints = tag(
        "defs",
        *(linear(name, *ramp, towards=(0.7, 1)) for name, ramp in ramps.items()),
        linear("armour", metal, bright, metal, metal, turning, towards=(1, 0.1)),
        tag("filter", tag("feGaussianBlur", stdDeviation=3), id="blur", y="-50%", height="200%"),
        _outlining("edged", 1.5),
        _outlining("cast", 3, livery.shade),
    )
    return paints + drawn
