"""The oldest rooms, from the time when everybody sang."""

from game.core.rng import Rng
from game.dev.art.cast.minstrel import lute
from game.dev.art.caves.scenes import paintings
from game.dev.art.caves.scenes.paintings import CHALK, LIMESTONE, RUDDLE, SOOT, crawler, handprint
from game.dev.art.caves.scenes.props import baulk, bristles, fat_lamp
from game.dev.art.kit.cave import rock
from game.dev.art.kit.paint import Tones, fade, glow, line, mix
from game.dev.art.kit.plates import PLACE
from game.dev.art.kit.props.lights import LAMPLIGHT
from game.dev.art.kit.shapes import data, polar, polyline, roughened, scatter, sparkle
from game.dev.art.kit.strokes import dots
from game.dev.art.kit.svg import flipped, group, path, placed

CITRINE = Tones("#fffce0", "#f8cc68", "#b87848")


def _crawlway(rng: Rng) -> list[str]:
    throat = []
    for step, r in enumerate((78, 62, 47, 34, 22)):
        edge = [polar(0, 0, r, turn) for turn in range(160, 390, 24)]
        ring = roughened(
            rng, [(320 + step * 4 + x * 1.15, 204 - step * 2 + y) for x, y in edge], 0.1, 1
        )
        shades = ("#200c18", "#58201c", "#a04424", "#f09040", "#fff0b0")[step]
        throat.append(
            path(
                rock.coarse(ring) + "Z",
                shades,
                stroke=mix(shades, LAMPLIGHT, 0.5),
                stroke_width=1.6,
            )
        )
    queue = [
        placed(x, y, crawler((RUDDLE, SOOT)[at % 2]), turn=turn, scale=1.25)
        for at, (x, y, turn) in enumerate(((-232, 124, 8), (-176, 140, 22), (-126, 168, 36)))
    ]
    above = [
        placed(x, 92 + abs(x) / 9, crawler(RUDDLE), turn=x / 6, scale=1.25) for x in (-58, 0, 58)
    ]
    return [
        rock.smooth_wall(rng, Tones("#ffd098", "#d88850", "#803828")),
        placed(320, 0, *queue, flipped(*queue), *above),
        dots([polar(320, 216, 106, turn) for turn in range(200, 344, 8)], CHALK, 4.4),
        *throat,
        rock.cave_floor(rng, rock.OCHRE, 222, 8),
        glow(330, 226, 130, LAMPLIGHT, 0.7, 0.2),
        line("M290 228Q270 280 236 340M330 230Q330 290 312 346", rock.OCHRE.dark, 7, 0.22),
        lute(292, 206, 74, 0.86),
        rock.outcrop(
            rng,
            polyline("-20 100, 90 66, 220 36, 340 30, 470 44, 570 70, 660 110, 660 -30, -20 -30"),
            rock.dimmed(rock.OCHRE, 0.4),
            (320, 200),
        ),
        rock.gloom(320, 160, 420, "#d0a090", "#30203c"),
        rock.threshold(rng, rock.OCHRE.light),
    ]


def _hall_of_beasts(rng: Rng) -> list[str]:
    herd = (
        placed(x, y, paintings.aurochs(), scale=0.3)
        for x, y in ((250, 46), (300, 38), (352, 44), (402, 52))
    )
    return [
        rock.smooth_wall(rng, LIMESTONE),
        group(*herd, opacity=0.5),
        placed(166, 150, paintings.great_elk(), scale=0.82, turn=-6),
        placed(500, 112, flipped(paintings.aurochs()), scale=0.74, turn=-8),
        placed(314, 200, paintings.mammoth(), scale=1.25),
        *(
            placed(x, 204, flipped(paintings.great_auk()), scale=size)
            for x, size in ((462, 0.9), (496, 0.7), (522, 0.5))
        ),
        dots([(x, y + x % 5) for x in range(120, 210, 11) for y in (176, 188)], RUDDLE, 4.4, 0.8),
        rock.cave_floor(rng, Tones("#e0a868", "#804c34", "#2c1820")),
        rock.cave_arch(rng, rock.dimmed(rock.OCHRE, 0.5), 268, 4, 244),
        rock.gloom(320, 130, 450, "#e0b898", "#30203c"),
        *(fat_lamp(x, 232) for x in (196, 440)),
        rock.threshold(rng, rock.OCHRE.light),
    ]


def _hall_of_hands(rng: Rng) -> list[str]:
    spots = [
        (320 + side * (out + rng.uniform(-6, 6)), y + rng.uniform(-7, 7))
        for y, first, last in (
            (4, 92, 170),
            (36, 104, 200),
            (68, 112, 230),
            (100, 112, 240),
            (132, 100, 250),
            (164, 76, 260),
            (198, 18, 260),
        )
        for out in range(first, last, 37)
        for side in (-1, 1)
    ]
    hands = (
        handprint(
            x,
            y,
            rng.uniform(1, 1.25),
            (320 - x) / 12 + rng.uniform(-16, 16),
            rng.choice((SOOT, "#701810", "#f0b050")),
            rng.below(5) < 2,
        )
        for x, y in spots
    )
    return [
        rock.smooth_wall(rng, Tones("#e88050", "#b44428", "#601c20")),
        glow(320, 96, 150, "#ffd8a0"),
        glow(320, 96, 90, "#fff0d0"),
        *hands,
        handprint(320, 98, 0.95, 4, RUDDLE, False),
        rock.cave_floor(rng, rock.dimmed(rock.OCHRE, 0.15), 224, 6),
        *(
            rock.outcrop(
                rng,
                [
                    (320 + side * a, y)
                    for a, y in (
                        (170, -20),
                        (232, 70),
                        (270, 170),
                        (264, 240),
                        (340, 260),
                        (340, -20),
                    )
                ],
                rock.dimmed(rock.OCHRE, 0.6),
            )
            for side in (-1, 1)
        ),
        rock.gloom(320, 140, 420, "#d8a8a0", "#301c38"),
        *(fat_lamp(x, 236 - abs(x - 320) / 40, 0.8) for x in (150, 236, 320, 404, 490)),
    ]


def haycock(rng: Rng, x: float, base: float, size: float) -> str:
    heap = "M-36 0L-33 -24L-18 -48L0 -60L19 -47L32 -25L37 0L14 5L-14 5Z"
    stalks = "".join(
        data("M", a * 2, "-56L", a * 5.4, -26, a * 7, rng.below(5)) for a in range(-4, 5)
    )
    return placed(
        x,
        base,
        glow(0, -20, 76, LAMPLIGHT, 0.6),
        path(heap, CITRINE.mid, stroke=CITRINE.dark),
        path("M0 -60L-18 -48L-33 -24L-36 0L-20 -28L-14 5L-4 -30Z", CITRINE.light),
        path("M0 -60L19 -47L32 -25L37 0L14 5L18 -28L8 -18Z", CITRINE.dark, opacity=0.7),
        line(stalks, CITRINE.dark, 0.6, 0.7),
        *(rock.crystal(turn / 14, -54, 15, turn, CITRINE) for turn in (-40, 36, 0)),
        scale=size,
    )


def hay_rake(x: float, y: float, turn: float) -> str:
    tines = line(
        "".join(data("M", 56 + at * 4, at * 5, "l9 -5") for at in range(-3, 4)), "#ffe8c0", 1.8
    )
    return placed(
        x, y, baulk((-56, 0), (56, 0), 3.4), tines, baulk((43, -16), (69, 16), 4), turn=turn
    )


def _hay_meadow(rng: Rng) -> list[str]:
    stalks = []
    for row, colour in enumerate(("#9870b0", "#d898a0", CITRINE.mid, CITRINE.light)):
        stems, ears = "", ""
        for x, y in scatter(
            rng, (20, 178 + row * 13, 350 - row * 20, 186 + row * 13), 58 - row * 6
        ):
            h, lean = round(rng.uniform(44, 66) + row * 7), rng.below(17) - 5
            stems += data("M", round(x), round(y), "l", lean, -h)
            ears += data("M", round(x) + lean, round(y) - h, "l-3 -6 4 -11 2 11z")
        stalks += [
            line(stems, colour, 1.2),
            path(ears, colour, stroke=CITRINE.dark, stroke_width=0.5),
        ]
    violet = Tones("#b898d0", "#5c4484", "#241c44")
    glints = "".join(
        sparkle(round(x), round(y), 3 + rng.below(5))
        for x, y in scatter(rng, (80, 100, 560, 220), 18)
    )
    return [
        rock.broken_wall(rng, violet, (320, 200), (70, 40), 0, 0.25),
        glow(320, 170, 330, "#ffb888", 0.9, 0.4),
        # The roof still looks like rain.
        rock.dripstones(rng, (20, -4, 620, 0), 20, 130, rock.dimmed(violet, 0.45)),
        path(
            "M0 176Q200 156 380 170Q520 160 640 174V360H0Z", fade("#e8b078", "#70484c", "#241830")
        ),
        haycock(rng, 438, 176, 0.5),
        haycock(rng, 566, 182, 0.7),
        bristles(rng, (280, 178, 640, 232), 170, (2, 7), CITRINE.mid),
        bristles(rng, (0, 232, 640, 320), 130, (2, 8), "#b08868"),
        *stalks,
        haycock(rng, 492, 208, 0.95),
        haycock(rng, 364, 212, 1.6),
        hay_rake(256, 242, -5),
        hay_rake(440, 234, 6),
        rock.gloom(330, 160, 460, "#d0b8c8", "#2c2448"),
        path(glints, "#ffffff"),
    ]


drawings = PLACE.series("caves", _crawlway, _hall_of_beasts, _hall_of_hands, _hay_meadow)
