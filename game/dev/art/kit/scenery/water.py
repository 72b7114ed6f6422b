"""Seas, falls and ships."""

from game.core.rng import Rng
from game.dev.art.kit.paint import Tones, across, fade, glow, lamp, line, sheer, soft
from game.dev.art.kit.shapes import Box, data, oval, scatter, sliver
from game.dev.art.kit.svg import group, path


def ripples(rng: Rng, box: Box, count: int, w: float, colour: str, opacity: float = 0.6) -> str:
    """Glints on level water, which grow towards the viewer."""
    _, top, _, bottom = box
    glints = ""
    for x, y in scatter(rng, box, count):
        size = w * (0.3 + (y - top) / (bottom - top)) * rng.uniform(0.5, 1.1)
        glints += sliver(x, y, size, size * 0.06)
    return path(glints, colour, opacity=opacity)


def swell(rng: Rng, box: Box, height: float, tones: Tones) -> str:
    """One row of crested waves along the top of the box."""
    left, y, right, bottom = box
    x = left - rng.uniform(0, 30)
    crest, foam = data("M", x, y), ""
    while x < right:
        w, rise = rng.uniform(26, 52), height * rng.uniform(0.5, 1.2)
        tip = x + w * 0.62, y - rise
        climb, fall = data("Q", x + w * 0.4, y, *tip), data("Q", x + w * 0.7, y, x + w, y)
        crest += climb + fall
        foam += data(
            "M", x, y, climb, fall, "Q", x + w * 0.72, y + 1.5, x + w * 0.6, y - rise * 0.4
        )
        foam += data("l-3 3l-1 -1.6l-5 2.4l1 -1.6Z")
        x += w
    body = path(crest + data("V", bottom, "H", left, "Z"), fade(tones.mid, tones.dark))
    return body + path(foam, tones.light, opacity=0.85)


def spray(rng: Rng, box: Box, count: int, r: float, colour: str) -> str:
    left, top, right, bottom = box
    puffs = "".join(
        oval(x, y, r * 1.6, r * rng.uniform(0.4, 1)) for x, y in scatter(rng, box, count)
    )
    drops = "".join(
        oval(x, y, 0.5, 0.5) for x, y in scatter(rng, (left, top - r * 2, right, bottom), count * 2)
    )
    return path(puffs, fade(colour, sheer(colour, 0.5)), filter=soft(r / 5)) + path(
        drops, colour, opacity=0.7
    )


def waterfall(rng: Rng, box: Box, tones: Tones) -> str:
    left, top, right, bottom = box
    h, w = bottom - top, right - left
    sheet = data("M", left + 2, top, "q-3 4 -4", h, "h", w + 4, "q-1", 4 - h, -4, -h, "Z")
    threads = [
        line(data("M", x, y, "v", h * rng.uniform(0.2, 0.45)), colour, rng.uniform(0.5, 1.3), 0.75)
        for colour in (tones.dark, tones.light, "#ffffff")
        for x, y in scatter(rng, (left + 2, top + 1, right - 2, top + h * 0.55), round(w / 3))
    ]
    return group(
        path(sheet, fade(tones.light, tones.mid, tones.light)),
        *threads,
        glow(left + w / 2, bottom, w * 1.8, tones.light, 0.8, 0.5),
        spray(rng, (left - 3, bottom - 2, right + 3, bottom + 1), 9, 3, "#f4fff8"),
    )


def ship(wood: Tones, canvas: Tones, device: str, lantern: str) -> str:
    """A two-masted ship about 70 long, heading left, with its waterline at the origin."""
    cloth = across(canvas.light, canvas.light, canvas.mid, canvas.dark)
    rigging = "M-42 -22L-2 -62L30 -20M-2 -50L-14 -11M-2 -50L10 -11M20 -46L31 -20"
    return group(
        line(rigging, wood.dark, 0.5),
        line("M-2 -8V-68M20 -14V-48M-26 -14L-43 -22", wood.dark, 1.5),
        path("M-39 -22Q-30 -40 -8 -56Q-20 -36 -21 -20Z", cloth),
        path("M-16 -52H13Q6 -35 13 -18Q-3 -23 -19 -17Q-26 -35 -16 -52Z", cloth),
        path("M-11 -52h6Q-14 -35 -6 -20L-13 -19Q-21 -35 -11 -52Z", device),
        path("M1 -52h6Q-1 -35 7 -19.5L0 -20.3Q-8 -35 1 -52Z", device),
        path("M-11 -64H8Q5 -59 8 -54H-13Q-15 -59 -11 -64Z", cloth),
        path("M20 -46Q34 -36 35 -24L16 -22Q15 -34 20 -46Z", cloth),
        path("M-2 -69q-6 -3 -15 1q8 -1 15 3Z", device),
        path("M-32 -17H-20L-18 -11Q0 -8 15 -12L17 -19H32L25 2H-20Q-28 -5 -32 -17Z", fade(*wood)),
        line("M-28 -10Q0 -2 28 -11", "#e8c26a", 1),
        line("M-24 -4Q0 1 26 -5", wood.dark, 0.7),
        lamp(31, -22, 1.1, lantern),
        line("M-30 1q6 -3 12 1t14 0t14 0t14 0t14 0", canvas.light, 1.4, 0.85),
    )
