"""Caves that nobody dug: under the forest, under the sky, and inside a stone."""

from game.core.rng import Rng
from game.dev.art.caves.scenes.props import cave_fern, roots
from game.dev.art.kit.cave import rock
from game.dev.art.kit.paint import INK, Tones, fade, glow, inside, line, mix
from game.dev.art.kit.plates import PLACE
from game.dev.art.kit.props.lights import LAMPLIGHT, small_flame
from game.dev.art.kit.scenery.sky import motes, rays
from game.dev.art.kit.scenery.stage import beam, tufts
from game.dev.art.kit.shading.brush import form
from game.dev.art.kit.shapes import oval, polar, polyline, roughened, scatter, sparkle
from game.dev.art.kit.strokes import dots
from game.dev.art.kit.svg import ellipse, group, path, placed, rect

BARK = Tones("#f0e0a0", "#a87c48", "#40281f")


def glowing_leaf(x: float, y: float, turn: float, colour: str, scale: float = 1) -> str:
    """It still has the forest's light in it."""
    blade = path("M0 9C-10 3-5-7 0-12C5-7 10 3 0 9Z", fade(mix(colour, "#ffffff", 0.6), colour))
    veins = line("M0 13V-7M0 4l-3-4M0 0l3-4", mix(colour, INK, 0.5), 0.7)
    return placed(x, y, glow(0, 0, 30, colour, 0.6), blade, veins, turn=turn, scale=scale)


def _root_hall(rng: Rng) -> list[str]:
    far, middling = Tones("#4ca888", "#28745c", "#143c38"), Tones("#88b070", "#40583c", "#142420")
    spread = (-60, 172, 200), (60, 8, 200), (-50, 146, 200), (52, 34, 200), (-34, 124, 190)
    spread_in = (34, 56, 190), (-16, 104, 170), (14, 76, 176)
    leaves = (262, 176, -50, "#ff90b8"), (384, 166, 40, "#80f090"), (330, 196, 110, "#ffd860")
    return [
        rect(0, 0, 640, 240, fade("#0c2028", "#185448", "#389878")),
        glow(320, 170, 250, "#b8f8a0", 0.75, 0.5),
        *(roots(rng, (x, -10), 90, rng.uniform(170, 270), 9, far) for x in range(30, 640, 58)),
        rock.cave_floor(rng, Tones("#90b868", "#485034", "#181a1c")),
        *(roots(rng, (x, -10), 84, 256, 22, middling) for x in (60, 134, 512, 588)),
        *(roots(rng, (320 + dx * 0.8, 26), turn, far_, 15, BARK) for dx, turn, far_ in spread),
        *(roots(rng, (320 + dx, 20), turn, far_, 17, BARK) for dx, turn, far_ in spread_in),
        path(
            "M250 0Q262 40 284 56L296 44L312 70L326 46L346 62Q384 40 392 0Z",
            fade(BARK.dark, BARK.mid),
        ),
        line(
            "M280 6Q284 30 272 44M304 6Q310 30 302 52M332 6Q328 30 338 52M360 6Q356 26 368 40",
            BARK.dark,
            1.4,
        ),
        rock.outcrop(
            rng,
            polyline("-20 70, 90 30, 220 16, 320 8, 420 16, 560 34, 660 76, 660 -200, -20 -200"),
            rock.dimmed(rock.UMBER, 0.45),
        ),
        tufts(rng, (120, 222, 520, 238), 14, 10, "#78b858"),
        rock.gloom(320, 130, 440, "#b0c8b0", "#243444"),
        *(glowing_leaf(*fall, 1.15) for fall in leaves),
        *(
            glowing_leaf(x, y, x * 7 % 360, rng.choice(leaves)[3], 0.5)
            for x, y in scatter(rng, (110, 90, 530, 250), 11)
        ),
        motes(rng, (100, 60, 540, 220), 14, "#f0f090", 1.2),
    ]


def _air_shaft(rng: Rng) -> list[str]:
    stone = Tones("#c0c8d0", "#68708c", "#242844")
    chimney = [
        rock.outcrop(
            rng,
            [
                (320 + side * a, y)
                for a, y in (
                    (26, -20),
                    (44, 40),
                    (84, 92),
                    (150, 130),
                    (196, 190),
                    (236, 238),
                    (350, 252),
                    (350, -20),
                )
            ],
            rock.dimmed(stone, 0.7),
            (320, 200),
        )
        for side in (-1, 1)
    ]
    return [
        rock.broken_wall(rng, stone, (320, 0), (24, 50), 0.02),
        rock.cave_floor(rng, rock.SLATE, 204),
        *chimney,
        rock.gloom(320, 130, 380, "#9098b8", "#24284c", 0.85),
        glow(320, 0, 80, "#d8f0ff"),
        path("M300 -6H340L382 222H258Z", "#ffe8c0", opacity=0.26),
        beam("M306 -6H334L372 224H268Z", "#fffbe8", 0.95),
        glow(320, 222, 170, "#ffd890", 0.8, 0.24),
        ellipse(320, 222, 62, 13, fade("#fffef0", "#ffe090")),
        ellipse(320, 222, 66, 15, "none", stroke="#ffd070", opacity=0.6),
        *(
            cave_fern(x, 224, size, turn, curl, green)
            for x, size, turn, curl, green in (
                (238, 52, -110, -4, "#28704c"),
                (240, 68, -92, 4, "#78d070"),
                (404, 46, -66, 4, "#28704c"),
                (402, 56, -90, -4, "#78d070"),
            )
        ),
        rock.rubble(rng, (214, 224, 250, 230), 4, 10, stone),
        rock.rubble(rng, (392, 224, 430, 230), 4, 10, stone),
        line("M326 222Q330 210 325 198M327 215l6 -5", "#389850", 1.4),
        dots([polar(325, 195, 4, turn) for turn in range(0, 360, 60)], "#ffffff", 3.8),
        dots([(325, 195)], "#f8b020", 4),
        dots(scatter(rng, (282, 20, 358, 200), 44), "#ffffff", 1.3, 0.8),
        rock.dripstones(rng, (0, 366, 70, 368), 3, -110, rock.dimmed(rock.SLATE, 0.8)),
        rock.dripstones(rng, (570, 366, 640, 368), 3, -110, rock.dimmed(rock.SLATE, 0.8)),
    ]


def _geode(rng: Rng) -> list[str]:
    amethyst = Tones("#f8d0ff", "#a860e0", "#4c2490")
    linings = [
        rock.crystal(
            320 + (x - 320) * 1.3,
            y,
            size * rng.uniform(0.75, 1.25),
            turn - 90 + rng.uniform(-14, 14),
            rock.dimmed(amethyst, share, tint),
        )
        for r, size, step, share, tint in (
            (70, 30, 18, 0.6, "#ffd0a0"),
            (108, 46, 15, 0.3, "#ff98c0"),
            (156, 66, 12, 0, INK),
            (210, 84, 11, 0.3, "#281460"),
        )
        for turn in range(140, 402, step)
        for x, y in [polar(320, 146, r, turn)]
    ]
    rind = rock.coarse(
        roughened(rng, [polar(0, 0, 206, turn) for turn in range(120, 430, 15)], 0.08, 1)
    )
    shell = group(
        *(
            line(rind, colour, width)
            for colour, width in (
                (INK, 150),
                ("#283060", 56),
                ("#8898c8", 34),
                ("#403880", 27),
                ("#e0d8f8", 12),
            )
        ),
        transform="translate(320 146) scale(1.44 1.14)",
    )
    glints = "".join(
        sparkle(round(x), round(y), 2 + rng.below(6))
        for x, y in scatter(rng, (90, 6, 550, 226), 34)
    )
    return [
        rect(0, 0, 640, 360, "#30186c"),
        inside("M0 0H640V240H0Z", shell),
        path(oval(320, 146, 286, 224), "#30186c"),
        glow(320, 150, 270, "#e878c8", 1, 0.8),
        glow(320, 150, 120, "#fff0c0"),
        *linings,
        rock.cave_floor(rng, Tones("#c888d8", "#503080", "#1c1238"), 226, 0),
        *(
            rock.crystal(x + turn / 3, 236, 54 - abs(turn) / 2, turn + lean, amethyst)
            for x, lean in ((110, 16), (530, -16))
            for turn in (-42, 36, -16, 8)
        ),
        rock.gloom(320, 140, 460, "#d0b0e0", "#302458"),
        rays(rng, 320, 160, 150, "#fff4d0", 0.5),
        *(
            rock.crystal(320 + turn / 2, 232, 44 - abs(turn) / 3, turn, amethyst)
            for turn in (-56, 50, -26, 24)
        ),
        form(
            "M308 234L306 190L320 184L334 190L332 234Z",
            "#8848c8",
            path("M306 190L316 194V234H306Z", amethyst.light, opacity=0.5),
        ),
        path("M320 187C298 178 312 158 322 136C324 158 342 178 320 187Z", "#f06c28"),
        small_flame(320, 186, 40),
        path(glints, "#fff0c0"),
        motes(rng, (120, 20, 520, 220), 20, LAMPLIGHT, 1.6),
        rock.threshold(rng, amethyst.mid),
    ]


drawings = PLACE.series("caves", _root_hall, _air_shaft, _geode)
