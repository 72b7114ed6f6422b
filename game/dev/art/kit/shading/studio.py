"""The shading of things: wood, metal and cord, each in three tones."""

from game.core.rng import Rng
from game.dev.art.kit.paint import INK, Tones, across, glow, inside, line, mix, soft
from game.dev.art.kit.shapes import polar, sparkle, through
from game.dev.art.kit.svg import circle, group, path


def sheen(tones: Tones) -> str:
    """The banded reflections of round metal."""
    light, mid, dark = tones
    return across(mix(mid, dark, 0.4), mid, light, mid, mix(mid, dark, 0.5), dark, mid)


def solid(d: str, tones: Tones, *details: str, fill: str = "", depth: float = 4) -> str:
    """A solid lit from the upper left. Its details may be loose, as they are cut to it."""
    body = fill or across(mix(tones.mid, tones.light, 0.35), tones.mid, tones.mid)
    shade = line(d, tones.dark, depth * 2, 0.6)
    return group(
        line(d, mix(tones.dark, INK, 0.65), 1.8),
        path(d, body),
        inside(
            d,
            *details,
            group(shade, transform=f"translate({-depth * 0.7:.1f} {-depth * 0.5:.1f})"),
            group(line(d, tones.light, 1.3, 0.9), transform="translate(.7 .7)"),
        ),
    )


def rod(d: str, tones: Tones, width: float) -> str:
    """Anything round and of even thickness: a shaft, a cord or a wire."""

    def lit(colour: str, share: float, shift: float) -> str:
        move = f"translate({-width * shift:.2f} {-width * shift:.2f})"
        return group(line(d, colour, width * share), transform=move)

    return group(
        line(d, mix(tones.dark, INK, 0.65), width + 1.5),
        line(d, mix(tones.mid, tones.dark, 0.65), width),
        lit(tones.mid, 0.66, 0.11),
        lit(tones.light, 0.2, 0.23),
    )


def rope(d: str, tones: Tones, width: float) -> str:
    twist = path(d, stroke=tones.dark, stroke_width=width, stroke_dasharray=f".7 {width * 0.7:.1f}")
    return rod(d, tones, width) + group(twist, opacity=0.6)


def rivet(x: float, y: float, r: float, metal: Tones) -> str:
    head = circle(x, y, r, metal.mid, stroke=metal.dark, stroke_width=r / 3)
    return head + circle(x - r / 4, y - r / 4, r / 2.6, metal.light)


def glint(x: float, y: float, r: float, colour: str = "#fff0c8") -> str:
    return glow(x, y, r * 1.3, colour, 0.9) + path(sparkle(x, y, r), "#ffffff")


def aura(d: str, colour: str, width: float, strength: float = 0.7) -> str:
    return group(line(d, colour, width, strength), filter=soft(min(4, width / 3)))


def shadow(x: float, y: float, r: float) -> str:
    return glow(x, y, r, INK, 1, 0.2) * 2


def struck_sparks(rng: Rng, x: float, y: float, reach: float, fan: tuple[float, float]) -> str:
    """Struck from a point, between two angles."""
    trails = ""
    for _ in range(26):
        turn, far = rng.uniform(*fan), reach * rng.uniform(0.3, 1)
        trails += through([polar(x, y, far * 0.72, turn), polar(x, y, far, turn)])
    flash = glow(x, y, reach * 0.8, "#ff9c3c", 0.8)
    return group(flash, line(trails, "#ff9c3c", 2.4, 0.5), line(trails, "#fff4c0", 0.9))
