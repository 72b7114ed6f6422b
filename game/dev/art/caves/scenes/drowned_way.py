"""The river of salt, and the caves that it has made."""

from game.core.rng import Rng
from game.dev.art.caves.scenes.props import baulk, footprints, rings
from game.dev.art.kit.cave import rock
from game.dev.art.kit.paint import Tones, fade, glow, lamp, line
from game.dev.art.kit.plates import PLACE
from game.dev.art.kit.props.fixtures import icicles
from game.dev.art.kit.props.lights import lantern
from game.dev.art.kit.scenery.sky import mist, motes
from game.dev.art.kit.scenery.stage import beam
from game.dev.art.kit.scenery.water import ripples, spray
from game.dev.art.kit.shading.brush import form
from game.dev.art.kit.shapes import data, oval, polar, polyline, scatter, sparkle
from game.dev.art.kit.strokes import dots
from game.dev.art.kit.svg import circle, group, path, placed, rect

SALT = Tones("#ffffff", "#c4e8f0", "#5c94b8")
CYAN = "#6cf0f0"


def rowing_boat() -> str:
    hull = "M-76 -42Q-66 -24 0 -22Q52 -22 70 -32Q68 -6 52 0H-46Q-70 -8 -76 -42Z"
    strakes = line("M-74 -28Q-50 -12 0 -14T70 -22M-68 -16Q-40 -5 0 -7T66 -12", "#50242c", 1)
    return group(
        form(
            "M-72 -36Q0 -40 70 -32L50 -16H-50Z",
            "#58341f",
            line("M-24 -36v14M26 -36v14", "#d0a068", 6),
        ),
        baulk((-6, -26), (66, -52), 3),
        form("M58 -52L84 -63L87 -55L60 -47Z", rock.WOOD.light, depth=1),
        form(hull, "#c06c40", strakes, depth=5),
        line("M-77 -46Q-68 -24 0 -22Q52 -22 70 -32", "#fff0d0", 2.6),
    )


def _landing(rng: Rng) -> list[str]:
    boat = rowing_boat()
    jetty = "M262 250L290 204H362L392 250Z"
    boards = "".join(data("M250", y, "h150") for y in (209, 215, 222, 230, 239))
    return [
        rock.broken_wall(rng, rock.BRINE, (260, 90), (34, 44)),
        path(
            "M404 150L410 104L428 92L436 66L462 58L486 84L502 98L508 150Z",
            fade("#040814", "#0c2038"),
            stroke=rock.BRINE.light,
            stroke_opacity=0.5,
        ),
        rect(0, 148, 640, 100, fade("#14485c", "#060e20", "#0c2438")),
        path("M110 152L150 134L290 128L390 140L404 152Z", fade(SALT.mid, SALT.dark)),
        icicles(rng, 120, 400, 150, 6, SALT.mid),
        ripples(rng, (40, 156, 600, 236), 46, 50, CYAN, 0.4),
        group(boat, transform="translate(336 170) scale(1 -.6)", opacity=0.25),
        baulk((226, 146), (226, 62), 9),
        baulk((222, 66), (256, 66), 5),
        placed(336, 170, boat),
        line(
            "M260 128Q244 142 230 120M220 114l12 3M220 119l12 3M220 124l12 -9M224 122q-6 10 -2 20",
            "#fff0c8",
            2,
        ),
        rings(336, 171, (70, 90, 116), 0.08, CYAN),
        rock.cave_floor(rng, rock.dimmed(rock.BRINE, 0.3), 238, 8),
        *(baulk((x, y), (x, y - 28), 7) for x, y in ((288, 218), (364, 218))),
        form(jetty, "#8c6448", line(boards, "#33202a", 1.2), depth=2),
        *(baulk((x, 256), (x, 218), 10) for x in (260, 394)),
        rock.cave_arch(rng, rock.dimmed(rock.BRINE, 0.55), 262, 10, 246),
        rock.dripstones(rng, (60, -4, 580, 4), 16, 100, rock.dimmed(rock.BRINE, 0.4)),
        rock.gloom(310, 130, 420, "#a0b8cc", "#243058"),
        lantern(250, 66, 1.4),
        ripples(rng, (234, 156, 266, 204), 10, 22, "#ffd890", 0.8),
        rock.threshold(rng, CYAN),
    ]


def _glow_grotto(rng: Rng) -> list[str]:
    drift = [
        (x, 150 - x * 0.19 + rng.uniform(-1, 1) * rng.uniform(0, 46))
        for x, _ in scatter(rng, (50, 0, 590, 1), 260)
    ]
    moon = [
        polar(320 + inset * 5, 84 - inset, 42 - inset * 1.2, turn)
        for inset in range(5)
        for turn in range(52 + inset * 6, 292 - inset * 4, 7)
    ]
    figures = (
        polyline("132 132, 158 112, 184 116, 204 96, 232 104, 236 76, 208 72, 204 96"),
        [(408, 60), (428, 100), (452, 78), (474, 122), (506, 104)],
    )
    hung = scatter(rng, (90, 30, 550, 120), 44)
    threads = "".join(data("M", round(x), round(y), "v", 20 + rng.below(50)) for x, y in hung)
    return [
        rect(0, 0, 640, 240, fade("#080c2c", "#122c68", "#1c6c98")),
        glow(320, 90, 260, "#2c98d8", 0.6, 0.5),
        dots(drift, "#a8f8ff", 1.2, 0.8),
        dots(scatter(rng, (30, 10, 610, 180), 170), "#78f0d0", 1.9),
        path(threads, stroke=CYAN, stroke_dasharray="1.5 2.5", stroke_width=0.9, opacity=0.6),
        glow(304, 88, 84, "#a8ffe8", 0.6),
        dots(moon, CYAN, 7, 0.4),
        dots(moon, "#f0fff0", 3.2),
        *(line(rock.coarse(stars), CYAN, 0.7, 0.7) for stars in figures),
        *(lamp(x, y, 2.2, CYAN) for stars in figures for x, y in stars),
        rock.dripstones(rng, (40, 186, 600, 190), 22, -70, Tones("#3c98c0", "#143c68", "#102450")),
        rect(0, 186, 640, 50, fade("#3cb0d0", "#103868")),
        dots(scatter(rng, (90, 190, 550, 228), 90), "#c8ffff", 1.3, 0.8),
        ripples(rng, (280, 190, 340, 226), 16, 44, "#f0fff0", 0.8),
        rock.cave_floor(rng, Tones("#3c84ac", "#183058", "#0a1028"), 228),
        rock.cave_arch(rng, Tones("#3474a8", "#101c40", "#080a20"), 276, 8, 244),
        motes(rng, (0, 10, 640, 60), 16, CYAN, 1.4),
        rock.threshold(rng, CYAN),
    ]


def salt_curtain(rng: Rng, x: float, top: float, half: float, drop: float) -> str:
    """A dome of salt that hangs in flutes."""
    flutes = []
    for share in (-1, 1, -0.8, 0.8, -0.6, 0.6, -0.4, 0.4, -0.2, 0.2, 0):
        at, w, end = (
            round(x + share * half),
            round(half / 7),
            round(top + drop * rng.uniform(0.8, 1.2)),
        )
        source, knee = round(x + share * half * 0.5), round(top + drop * 0.45)
        d = data("M", source - w, top, "Q", at - w, top + 2, at - w, knee, "Q", at - w, end - 9, at)
        d += " " + data(
            end, "Q", at + w, end - 9, at + w, knee, "Q", at + w, top + 2, source + w, top
        )
        flutes.append(path(d, fade(*SALT[:2], "#8cc8e0"), stroke=SALT.dark, stroke_width=0.8))
    crown = path(oval(x, top + 1, half * 0.66, 4), SALT.light)
    return glow(x, top + drop, half * 1.4, "#2878c0", 0.7, 0.3) + group(*flutes, crown)


def _salt_falls(rng: Rng) -> list[str]:
    tiers = (
        *((320, 150, 84, 66), (212, 166, 52, 50), (432, 158, 56, 58)),
        *((268, 104, 50, 64), (374, 94, 52, 70), (320, 44, 56, 74)),
    )
    glints = "".join(
        sparkle(round(x), round(y), 6) for x, y in scatter(rng, (200, 40, 450, 200), 8)
    )
    return [
        rock.broken_wall(rng, Tones("#88b8dc", "#38588c", "#161c40"), size=(26, 60), tilt=0),
        glow(320, 120, 230, "#b8f0ff", 0.6),
        rect(0, 206, 640, 40, fade("#a8f0f4", "#3890b8")),
        *(salt_curtain(rng, *tier) for tier in tiers),
        beam("M304 -4H336L344 48H296Z", "#ffffff", 1),
        *(
            beam(data("M", x, y, "h9l4", 260 - y, "h-17Z"), "#ffffff", 0.9)
            for x, y in ((314, 0), (240, 110), (400, 100))
        ),
        spray(rng, (170, 212, 480, 220), 24, 7, "#f4ffff"),
        rock.cave_floor(rng, Tones("#a8d4e8", "#40648c", "#161c3c"), 228, 8),
        rock.cave_arch(rng, rock.dimmed(rock.SLATE, 0.3), 258, -14, 242),
        rock.dripstones(rng, (30, -4, 220, 0), 7, 130, SALT),
        rock.dripstones(rng, (430, -4, 610, 0), 7, 130, SALT),
        *(
            rock.crystal(x + turn / 3, 238, 40 - abs(turn) / 2, turn, SALT)
            for x in (128, 520)
            for turn in (-42, 36, -16, 8)
        ),
        rock.gloom(320, 120, 440, "#a8c0dc", "#283060"),
        path(glints, "#ffffff"),
        dots(scatter(rng, (120, 10, 520, 240), 70), "#ffffff", 1.5, 0.7),
    ]


def _the_sump(rng: Rng) -> list[str]:
    deep = Tones("#80f0d0", "#288080", "#0a2030")
    roofs = [
        rock.outcrop(
            rng,
            [
                (-30, 190),
                (320 - half, 182),
                (320 - half * 0.6, top + sag),
                (320, top),
                (320 + half * 0.6, top + sag),
                (320 + half, 182),
                (670, 190),
                (670, ceiling),
                (-30, ceiling),
            ],
            rock.dimmed(deep, share),
            (320, 220),
        )
        for half, top, sag, ceiling, share in (
            (100, 152, 8, 70, 0),
            (210, 104, 22, -60, 0.3),
            (330, 44, 40, -160, 0.55),
        )
    ]
    bubbles = (
        circle(x, y, rng.uniform(1.4, 3.6), "#ffffff55", stroke="#ffffff", stroke_width=0.7)
        for x, y in scatter(rng, (300, 172, 344, 204), 9)
    )
    caustics = "".join(
        data("M", round(x), round(y), "q7 -5 14 0t14 0")
        for x, y in scatter(rng, (220, 112, 400, 146), 12)
    )
    return [
        rect(0, 0, 640, 180, fade(deep.mid, deep.mid, "#04141c", "#04141c")),
        glow(320, 178, 90, "#a0ffe8", 1, 0.3),
        *roofs,
        rock.dripstones(rng, (80, -8, 560, -2), 12, 170, rock.dimmed(deep, 0.35)),
        line(caustics, "#a0ffe8", 1, 0.35),
        rect(0, 174, 640, 80, fade("#146070", "#0c3048")),
        glow(320, 188, 240, "#40f0d0", 1, 0.24),
        glow(320, 180, 90, "#f0fff8", 0.9, 0.24),
        rings(320, 198, (20, 42, 70, 104, 146, 196), 0.16, "#e0fff8"),
        *bubbles,
        rock.cave_floor(rng, Tones("#60b0a4", "#28505c", "#0e1828"), 234, 6),
        rock.rubble(rng, (0, 220, 90, 246), 5, 36, rock.dimmed(deep, 0.4)),
        rock.rubble(rng, (540, 220, 640, 246), 5, 36, rock.dimmed(deep, 0.4)),
        rock.rubble(rng, (130, 238, 220, 246), 6, 14, deep),
        footprints([(268, 340), (300, 280), (330, 252), (320, 238)], "#b8f8e8", 1.5, 0.7),
        rock.gloom(320, 170, 430, "#a0c8c8", "#203050"),
        mist((0, 160, 640, 190), CYAN, 0.12),
    ]


drawings = PLACE.series("caves", _landing, _glow_grotto, _salt_falls, _the_sump)
