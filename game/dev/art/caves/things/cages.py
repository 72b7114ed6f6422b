"""Two birds that are kept to sing: one behind an open door, and one behind a tied one."""

from game.core.rng import Rng
from game.dev.art.caves.things.props import ribbon_knot, wren
from game.dev.art.kit.cave import hollows
from game.dev.art.kit.holding import held
from game.dev.art.kit.paint import INK, Tones, glow, line
from game.dev.art.kit.palette import BRASS, IRON, WOOD
from game.dev.art.kit.plates import STILL_LIFE
from game.dev.art.kit.props.music import note
from game.dev.art.kit.shading.studio import rod, rope, shadow, solid
from game.dev.art.kit.shapes import data
from game.dev.art.kit.svg import circle, group, placed, rect


def _canary(rng: Rng) -> list[str]:
    yellow = Tones("#fffcc8", "#ffd828", "#c07814")
    bird = group(
        rod("M0 -14L2 0M8 -14L9 0", Tones("#ffd8c0", "#e09078", "#804038"), 1.2),
        solid("M-14 -26L-46 2L-38 1L-37 8L-4 -16Z", yellow, depth=2),
        solid(
            "M24 -62L36 -67L28 -59L37 -56L25 -54Z", Tones("#ffe0c0", "#f09050", "#904020"), depth=1
        ),
        solid(
            "M0 -54C0 -74 26 -72 27 -56C34 -34 22 -10 0 -11Q-12 -12 -20 -18Q-14 -40 0 -54Z",
            yellow,
            glow(20, -38, 18, yellow.light),
            depth=3,
        ),
        solid(
            "M8 -44C-4 -52 -18 -30 -28 -12C-8 -16 14 -28 8 -44Z",
            Tones("#fff4a0", "#e8b020", "#946010"),
            line("M-24 -15L-2 -34M-16 -17L3 -31M-20 -22L-6 -37", "#946010", 0.7),
            depth=1.6,
        ),
        circle(18, -60, 2.3, INK),
        circle(17.3, -60.8, 0.8, "#ffffff"),
    )
    back = "".join(data("M", x, "46V148") for x in range(52, 160, 11))
    door = "".join(data("M", 152 + i * 11, 62 + i * 3, "V", 142 + i * 4) for i in range(5))
    return [
        hollows.gallery(rng, hollows.SLATE, 196, 84),
        hollows.rubble_floor(rng, hollows.SLATE, 152),
        shadow(106, 164, 84),
        rect(42, 46, 116, 104, "#0c1424", opacity=0.7),
        held(line(back, "#54647c", 1.2), grip=(99, 12)),
        glow(110, 96, 64, "#ffd860", 0.6),
        held(
            rod("M44 132H156", WOOD, 3.6),
            placed(108, 131, bird, scale=1.04),
            rod("M52 46V148M62 46V148M72 46V58M88 46V58M104 46V58M120 46V58M136 46V58", IRON, 1.6),
            rod("M62 58H156", IRON, 2),
            rod("M41 44V150M156 44V150", WOOD, 6),
            rod("M84 28C82 6 116 6 114 28", BRASS, 3),
            solid("M32 48L52 26H146L166 48Z", WOOD, line("M44 37H156", WOOD.dark, 0.7), depth=3),
            solid("M34 146H164V162H34Z", WOOD, line("M42 154H120", WOOD.dark, 0.7), depth=3),
            placed(8, 0, rod(door + "M152 62L196 74M152 142L196 158", BRASS, 1.8)),
        ),
        note(184, 52, "#ffe060", 1.1, 8),
        note(208, 36, "#ffe060", 0.9, 14),
    ]


def _wicker_cage(rng: Rng) -> list[str]:
    def ribs(*feet: float) -> str:
        return "".join(
            data("M0 -64C", x * 0.9, -60, x * 1.16, -10, x, 52 - abs(x) * 0.14) for x in feet
        )

    weave = (
        rope(data("M", -half, y, "Q0", y + 16, half, y), WOOD, 4.4)
        for half, y in ((51, 38), (50, 43), (49, 48), (47, 53), (30, -52), (35, -47))
    )
    cage = group(
        line(ribs(-42, -26, -8, 8, 26, 42), "#54282c", 1.8),
        solid("M-50 42Q0 26 50 42Q0 60 -50 42Z", WOOD, fill=WOOD.dark),
        glow(0, 4, 56, "#ffd078", 0.9),
        wren(-1, 42, 0.94, singing=True),
        rod(ribs(-50, -38, -18, 4, 36, 50), WOOD, 2),
        *weave,
        rope("M0 -64C-18 -72 -10 -88 0 -88C10 -88 18 -72 0 -64", WOOD, 3.4),
        ribbon_knot(0, -63, 0.8),
    )
    return [
        hollows.tunnel(rng, hollows.PLUM, 116, 96, 44),
        line("M44 76q-10 26 2 52M33 80q-8 22 1 42M176 128q-4 18 -20 30", "#ffe0d8", 1.5, 0.7),
        placed(114, 96, cage, turn=13),
        note(186, 82, "#ffd078", 1.3, 10),
        note(208, 56, "#ffd078", 1, 24),
        note(204, 114, "#ffd078", 0.8, 40),
    ]


drawings = STILL_LIFE.series("caves", _canary, _wicker_cage)
