"""Small solids for landmarks and props, seen from above and to the right, and lit from the left."""

import math
from itertools import pairwise

from game.core.rng import Rng
from game.dev.art.kit.paint import INK, Tones, across, fade, glow, inside, line, mix, sheer
from game.dev.art.kit.props.fixtures import masonry
from game.dev.art.kit.scenery.plants import foliage
from game.dev.art.kit.shading.studio import solid
from game.dev.art.kit.shapes import Box, bounds, data, oval, polyline, roughened, scatter, through
from game.dev.art.kit.strokes import dashed, dots
from game.dev.art.kit.svg import ellipse, group, path, placed, polygon

RISE = 0.55  # how far a thing's back is lifted, for each unit that it is moved to the right
LAMP = "#ffc45e"
SNOW = Tones("#ffffff", "#dbe6f8", "#8798c4")
TURF = Tones("#a8bc62", "#6f9048", "#3a5638")
GRANITE = Tones("#efe6d8", "#9a9cac", "#45486a")


def cast_shadow(x: float, y: float, half: float) -> str:
    """Of something that wide, standing at (x, y)."""
    return glow(x + half * 0.35, y, half * 1.6, INK, 0.9, 0.3)


def flanks(corners: str, depth: float, tones: Tones, top: str = "") -> str:
    """The top and the side of a solid whose front has these corners, clockwise."""
    points, faces = polyline(corners), []
    for (x, y), (x2, y2) in sorted(pairwise(points), key=lambda e: sum(a - b for a, b in e)):
        out, up = y2 - y, x2 - x
        if out + up * RISE > 0:
            light = max(0, min(1, (up - out * 0.5) / math.hypot(out, up)))
            colour = mix(mix(tones.dark, tones.mid, 0.3), top or tones.light, light)
            back = [(x2 + depth, y2 - depth * RISE), (x + depth, y - depth * RISE)]
            faces.append(([(x, y), (x2, y2), *back], colour))
    return group(
        line("".join(through(face) + "Z" for face, _ in faces), mix(tones.dark, INK, 0.6), 1.8),
        *(polygon(face, colour, stroke=colour, stroke_width=0.4) for face, colour in faces),
    )


def block(corners: str, depth: float, tones: Tones, *details: str, top: str = "") -> str:
    front = solid(through(polyline(corners)) + "Z", tones, *details, depth=1)
    return flanks(corners, depth, tones, top) + front


def wall(rng: Rng, corners: str, depth: float, tones: Tones, top: str = "", course: int = 7) -> str:
    """A block of coursed stone."""
    front = through(polyline(corners)) + "Z"
    return group(
        flanks(corners, depth, tones, top),
        line(front, mix(tones.dark, INK, 0.6), 1.6),
        masonry(rng, front, bounds(front, 1), tones, course),
        path(front, across(sheer(tones.light, 0.3), sheer(tones.light))),
    )


def drum(rng: Rng, x: float, base: float, r: float, h: float, tones: Tones, top: str) -> str:
    """A round wall."""
    side = data("M", x - r, base - h, "v", h, "a", r, r * 0.34, "0 0 0", 2 * r, "0v", -h, "Z")
    light, _, dark = tones
    return group(
        line(side, mix(dark, INK, 0.6), 1.6),
        masonry(rng, side, (x - r, base - h, x + r, base + r / 2), tones, 7),
        path(side, across(sheer(light, 0.5), sheer(light), sheer(dark, 0.75))),
        path(oval(x, base - h, r, r * 0.34), top, stroke=dark, stroke_width=0.8),
    )


def roof(corners: str, tones: Tones) -> str:
    """A tiled slope."""
    outline = through(polyline(corners)) + "Z"
    left, top, right, bottom = bounds(outline, 0)
    rows = [data("M", left - y % 7, y, "H", right) for y in range(round(top), round(bottom), 6)]
    tiles = group(dashed("".join(rows), tones.light, 3.6, 6, 1.2), opacity=0.25)
    return solid(outline, tones, line("".join(rows), tones.dark, 0.7, 0.5), tiles, depth=2)


def window(x: float, y: float, w: float, h: float, frame: str = "#3a2028") -> str:
    """A lit casement, centred on (x, y)."""
    pane = data("M", x - w / 2, y - h / 2, "h", w, "v", h, "h", -w, "Z")
    bars = data("M", x, y - h / 2, "v", h, "M", x - w / 2, y, "h", w)
    light = glow(x, y, w + h, LAMP, 0.55) + path(pane, fade("#fff6cc", "#ffa838"))
    return light + line(pane + bars, frame, 1.2)


def stone(rng: Rng, x: float, base: float, w: float, h: float, tones: Tones = GRANITE) -> str:
    """A boulder, or if it is tall a standing stone."""

    def at(corners: str) -> str:
        points = [(x + a * w, base - b * h) for a, b in polyline(corners)]
        return through(roughened(rng, points, 0.07, 1))

    outline = at("-.5 0, -.48 .55, -.26 .96, .14 1, .42 .74, .52 0")
    outline += data("Q", x, base + w * 0.22, x - w / 2, base, "Z")
    lee = path(at(".6 1, .1 .72, .2 .3, .08 -.4, .7 -.4"), tones.dark, opacity=0.6)
    cap = path(at("-.6 .55, -.2 .66, .1 .72, .4 .9, -.3 1.2"), tones.light, opacity=0.7)
    lichen = dots(scatter(rng, (x - w / 2, base - h / 2, x, base), 4), "#c4c878", w / 10, 0.6)
    return cast_shadow(x, base + 1, w * 0.55) + solid(outline, tones, lee, cap, lichen, depth=1)


def bush(rng: Rng, x: float, base: float, r: float, tones: Tones, bloom: str = "") -> str:
    crown = x - r * 0.65, base - r * 0.75, x + r * 0.65, base - r * 0.25
    blossom = scatter(rng, (x - r * 0.8, base - r, x + r * 0.7, base - r * 0.2), round(r))
    return group(
        cast_shadow(x, base, r * 0.9),
        foliage(rng, crown, 7, r * 0.58, tones),
        dots(blossom, bloom, 1.8) if bloom else "",
    )


def crown(rng: Rng, x: float, y: float, r: float, tones: Tones) -> str:
    """A tree's leaves, in three heaps that lighten towards the sun."""
    light, mid, dark = tones
    heaps = (
        (0.1, 0.22, 0.72, Tones(mid, mix(mid, dark, 0.55), dark)),
        (-0.1, -0.05, 0.6, tones),
        (-0.12, -0.4, 0.34, Tones(light, mix(mid, light, 0.3), mid)),
    )
    parts = [ellipse(x, y, r * 0.75, r * 0.5, dark)]
    for dx, dy, half, shades in heaps:
        box = x + (dx - half) * r, y + (dy - 0.18) * r, x + (dx + half) * r, y + (dy + 0.18) * r
        parts.append(foliage(rng, box, round(half * 15), r * 0.36, shades))
    return group(*parts)


def fir(x: float, base: float, h: float, tones: Tones) -> str:
    skirt = "M0 -20Q-5 -8 -14 -1L-8 -1L-7 2L-2 0L1 3L5 0L9 2L9 -1L14 -1Q5 -8 0 -20Z"
    tier = solid(skirt, tones, path("M0 -20L3 4H16Z", tones.dark, opacity=0.55), depth=1)
    tiers = (placed(0, -7 - 9 * step, tier, scale=1 - step * 0.18) for step in range(4))
    trunk = line("M0 0V-8", "#40282a", 3.4)
    return placed(x, base, cast_shadow(0, 0, 11), trunk, *tiers, scale=h / 44)


def pool(rng: Rng, outline: str, water: Tones, *details: str) -> str:
    """Water that lies below its bank."""
    glints = "".join(
        data("M", round(x), round(y), "h", 3 + rng.below(8))
        for x, y in scatter(rng, bounds(outline, 0), 26)
    )
    bank = group(line(outline, INK, 4, 0.45), transform="translate(0 1)")
    surface = path(outline, fade(*water[::-1])), line(glints, "#ffffff", 0.8, 0.6), *details
    return line(outline, "#c8c49c", 3.4, 0.8) + inside(outline, *surface, bank)


def sward(rng: Rng, tones: Tones, box: Box = (30, 120, 170, 146), count: int = 14) -> str:
    """Tufts of grass, by default over a plot."""
    spots = [data("M", round(x), round(y)) for x, y in scatter(rng, box, count)]
    shade = line("".join(f"{at}l-2 -3m3 3v-5m1 5l2 -3" for at in spots), tones.dark, 1, 0.7)
    return shade + line("".join(f"{at}m0 -1l-1 -3m2 3l2 -4" for at in spots), tones.light, 0.8)


def floor(tones: Tones) -> str:
    """Of a cut-away room, whose back wall stands on y = 116 between x = 40 and 170."""
    joints = "".join(f"M{x} 116l-22 28" for x in range(52, 190, 16)) + "M0 124H200M0 133H200"
    shade = path("M0 112H200V132H0Z", fade(sheer(INK, 0.55), sheer(INK)))
    return solid("M18 142H158L180 114V119L159 147H18Z", Tones(tones.mid, tones.dark, INK)) + solid(
        "M40 114H180L158 142H18Z", tones, line(joints, tones.dark, 0.8, 0.5), shade, depth=0.5
    )


def knoll(crest: str, tones: Tones, *details: str) -> str:
    """A rise of turf under that line, whose foot melts into the plot."""
    outline = crest + "C176 152 24 152 20 130Z"
    turf = fade(mix(tones.light, tones.mid, 0.3), tones.mid, tones.mid, sheer(tones.mid, 0.2))
    return path(outline, turf) + inside(outline, line(crest, tones.light, 2.4, 0.7), *details)


def dwelling(x: float, base: float, scale: float, plaster: Tones, tiles: Tones) -> str:
    """Timber framed, and 46 wide."""
    frame = line("M-22 -17H4M-9 -17V-34M-21 0V-18M3 0V-18", "#3a2830", 1.4)
    return placed(
        x,
        base,
        cast_shadow(0, 0, 19),
        block("-22 0, -22 -18, -9 -34, 4 -18, 4 0", 18, plaster, frame),
        roof("-9 -36, 9 -45, 25 -26, 7 -16", tiles),
        line("M-24 -16L-9 -36", tiles.dark, 2.6),
        block("8 -36, 8 -47, 12 -47, 12 -33", 2.5, GRANITE),
        path("M-7 0V-12h7V0Z", "#54303c"),
        window(-14, -9, 6, 6),
        scale=scale,
    )
