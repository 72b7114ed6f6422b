"""The places of the Close, where it snows."""

from game.core.rng import Rng
from game.dev.art.kit.paint import INK, Tones, fade, glow, inside, line, sheer, soft
from game.dev.art.kit.plates import PLACE
from game.dev.art.kit.props.fixtures import icicles, masonry
from game.dev.art.kit.props.lights import candle, lantern
from game.dev.art.kit.scenery.plants import foliage, oak
from game.dev.art.kit.scenery.stage import flagstones, ground, tufts, wide_sky
from game.dev.art.kit.scenery.weather import AMBER, SNOW, downpour, snow
from game.dev.art.kit.shading.brush import form
from game.dev.art.kit.shapes import arch, data, scatter
from game.dev.art.kit.strokes import dashed, dots
from game.dev.art.kit.svg import circle, ellipse, group, path, placed, rect
from game.dev.art.prelude.town import abbey

STONE = Tones("#b0b4e0", "#60649c", "#242448")
LEAVES = Tones("#6cb078", "#2c6850", "#10302c")


def _abbey_wall(rng: Rng) -> list[str]:
    wall = "M-4 228V160H130V148H510V160H644V228Z"
    buttresses = (
        masonry(
            rng,
            f"M{x - 14} 232L{x - 9} 166H{x + 9}L{x + 14} 232Z",
            (x - 14, 166, x + 14, 232),
            STONE,
            8,
        )
        + line(f"M{x - 9} 165h18", SNOW, 4)
        for x in (140, 240, 400, 500)
    )
    rings = (
        circle(320, 98, r, "none", stroke="#ffe8c0", opacity=0.42 - r / 700)
        for r in (70, 104, 146, 196)
    )
    prints = "".join(
        data("M", 320 - at * at * 0.7 + at % 2 * (5 + at), 234 + at * 3 + at * at * 0.4, "h", 4)
        for at in range(12)
    )
    return [
        wide_sky("#141038", "#383478", "#8478b8"),
        glow(320, 100, 220, "#d8d0ff", 0.55),
        *rings,
        abbey(320, 150, 0.96, Tones("#b8b8e8", "#6868a8", "#38386c")),
        ground(rng, Tones("#2c5450", "#1c3440", "#0c1424"), 224),
        masonry(rng, wall, (-4, 148, 644, 228), Tones("#8c90c0", "#484c80", "#1c1c3c"), 9),
        icicles(rng, 128, 512, 148, 12, SNOW),
        glow(320, 246, 330, "#a8acdc", 1, 0.26),
        path(
            "M96 232Q150 216 210 225T320 222T440 225T544 232Q470 262 320 266T96 232Z",
            fade("#e0e4ff", sheer("#9c9cd4", 0.7), sheer("#9c9cd4")),
        ),
        *buttresses,
        line("M312 226Q300 200 318 182T316 150M318 182q16 -4 24 -24", "#30202c", 3),
        *(foliage(rng, box, 9, 7, LEAVES) for box in ((292, 190, 330, 218), (304, 156, 348, 186))),
        dots(scatter(rng, (296, 154, 346, 214), 14), "#f07890", 3.6),
        lantern(372, 168, 0.9) + line("M372 168h10", INK, 1.6),
        line(prints, "#383868", 2.4, 0.6),
        oak(rng, 44, 244, 170, LEAVES),
        oak(rng, 602, 244, 156, LEAVES),
        tufts(rng, (0, 240, 110, 350), 14, 14, "#2c6050")
        + tufts(rng, (530, 240, 640, 350), 14, 14, "#2c6050"),
        dots(
            scatter(rng, (0, 240, 100, 320), 14) + scatter(rng, (540, 240, 640, 320), 14),
            "#e8c878",
            2.4,
            0.8,
        ),
        downpour(rng, (0, 0, 150, 360), 110) + downpour(rng, (500, 0, 650, 360), 110),
        snow(rng, (130, 0, 510, 280), 330),
    ]


def _stand(x: float) -> str:
    iron = line("M0 0V-70M-12 0L0 -12L12 0M-18 -74Q0 -52 18 -74", INK, 2.6)
    return placed(
        x,
        232,
        glow(0, -90, 90, AMBER, 0.4),
        iron,
        candle(-18, -74, 12),
        candle(0, -70, 24),
        candle(18, -74, 15),
    )


def _chair_door(rng: Rng) -> list[str]:
    stone = Tones("#9c88a8", "#54466c", "#1c162c")
    door = arch(320, 212, 104, 164)
    planks = "".join(data("M", x, "40V212") for x in range(281, 372, 13))
    straps = "".join(
        f"M268 {y}H346l6 -4l8 4l-8 4l-6 -4M270 {y - 12}q16 0 22 12q-6 12 -22 12" for y in (108, 188)
    )
    lights = arch(96, 170, 54, 120) + arch(544, 170, 54, 120)
    step = "M252 228V212H284Q298 223 314 212H326Q342 223 356 212H388V228Z"
    return [
        masonry(rng, "M-4 -4H644V226H-4Z", (-4, -4, 644, 226), stone, 16),
        inside(
            lights,
            rect(0, 40, 640, 140, fade("#182050", "#6878c0")),
            snow(rng, (68, 50, 124, 170), 40),
            snow(rng, (516, 50, 572, 170), 40),
        ),
        line(lights + "M96 52V170M544 52V170", "#2c2444", 4),
        line("M70 170h52M518 170h52", SNOW, 3.4),
        flagstones(rng, Tones("#54466c", "#2c2444", "#120e20"), 224),
        *(
            path(arch(320, 224, w, h), colour, stroke=stone.dark, stroke_width=2)
            for w, h, colour in (
                (190, 220, "#8c789c"),
                (160, 204, "#6c5880"),
                (132, 190, "#483860"),
            )
        ),
        dashed(arch(320, 224, 175, 212), stone.dark, 14, 1, 13),
        dashed(arch(320, 224, 146, 197), "#b8a0b8", 4, 4, 4),
        line(door, AMBER, 3),
        form(door, "#7c4430", line(planks, INK, 1, 0.55), line(straps, "#201c30", 3.6), depth=7),
        glow(320, 150, 60, AMBER, 0.7),
        form("M320 130L334 150L320 172L306 150Z", "#38344c", depth=1.5),
        glow(320, 150, 20, "#ffe0a0"),
        path("M318 149a4.2 4.2 0 1 1 4 0l2 10h-8Z", "#fffbe8"),
        circle(352, 152, 7, "none", stroke="#201c30", stroke_width=2.6),
        rect(268, 208, 104, 14, "#2c1820") + line("M269 208H371", "#ffd080", 1.6),
        form("M236 238V226H404V238Z", "#74648c"),
        form(
            step,
            "#b4a0b0",
            line("M284 213Q298 224 314 213M326 213Q342 224 356 213", "#fff0d0", 3),
            depth=2,
        ),
        path(
            "M318 152H322L356 276H284Z",
            fade(sheer("#ffe8b0", 0.4), sheer("#ffe8b0", 0.03)),
            filter=soft(1.2),
        ),
        group(
            ellipse(320, 268, 20, 6, AMBER),
            path("M312 272h16l14 22h-44Z", AMBER),
            opacity=0.3,
            filter=soft(1.2),
        ),
        _stand(186),
        _stand(454),
    ]


drawings = PLACE.series("prelude", _abbey_wall, _chair_door)
