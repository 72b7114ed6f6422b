"""The same cold dawn: she listens to herself under the wall."""

from game.core.rng import Rng
from game.dev.art.cast import siblings
from game.dev.art.cast.siblings import PALE, SHIFT, bare_foot
from game.dev.art.ending.props import cage, chair
from game.dev.art.kit.anatomy.profiles import fist
from game.dev.art.kit.paint import INK, Tones, fade, glow, inside, line, sheer
from game.dev.art.kit.props.fixtures import cottage, masonry
from game.dev.art.kit.scenery.moor import card_sky, flakes, ridge
from game.dev.art.kit.scenery.paper import PAPER_STORY, piece, strand
from game.dev.art.kit.scenery.plants import treeline
from game.dev.art.kit.scenery.sky import mist
from game.dev.art.kit.shading.brush import form, limb, lit, shade
from game.dev.art.kit.shapes import arch, oval, polar
from game.dev.art.kit.strokes import dashed
from game.dev.art.kit.svg import circle, ellipse, group, path, placed, rect


def _old_wren() -> str:
    shawl = "#647c7c"
    age = line(
        "M11 6Q7 8 7.4 13M3 2.4Q6 4.4 9 3M1 0l-2 -1M1.4 1.6l-2 1M3 8q0 4 2 6", "#9a6454", 0.5
    )
    return group(
        bare_foot(4, -8, 0, 0.9),
        bare_foot(-14, -8, 0, 0.9),
        form(
            "M-14 -120H14Q22 -70 24 -10Q-4 -4 -32 -10Q-28 -70 -14 -120Z",
            SHIFT,
            shade("M-10 -80L-20 -8H-12ZM8 -80L8 -8H14Z", 0.22),
        ),
        strand("M44 0L40 -84q0 -8 -8 -7", "#7a5438", 2.6),
        limb("8 -108 6, 18 -86 5, 32 -88 3.4", SHIFT),
        fist(38, -88, 0, 0.7, PALE),
        siblings.wren_profile(11, -144, -26, 1, hair="#d4d4dc", marks=age),
        form(
            "M-6 -132Q8 -124 20 -128Q26 -108 18 -94Q4 -84 -6 -62L-14 -54Q-38 -80 -30 -106"
            "Q-24 -126 -6 -132Z",
            shawl,
            line("M20 -100Q0 -90 -13 -62Q-32 -84 -28 -100", "#c8d8d0", 1.2),
            shade("M14 -124Q-6 -112 -18 -84Q-12 -116 14 -124Z", 0.25),
        ),
        line("M16 -92v6M10 -87v6M5 -80v6M0 -73v6M-5 -64v6M-11 -57v6", shawl, 1.2),
    )


def _da_capo(rng: Rng) -> str:
    window, face_of_wall = arch(172, 104, 64, 98), "M100 -4H244V170H72V126L86 108V62L100 44Z"
    rings = (
        circle(
            172, 66, r, "none", stroke="#ffe8a8", stroke_width=0.45, stroke_opacity=0.9 - r / 130
        )
        for r in (52, 55, 58, 61, 64)
    )
    # The same note all the way round, and more tired each time.
    notes = (
        placed(
            *polar(172, 66, 58, 200 + at * 30),
            ellipse(0, 0, 2.4, 1.7, sheer("#fff4d0", 1 - at / 15)),
            line("M2.1 -.4V-8", "#fff4d0", 0.6, 1 - at / 15),
            turn=at * 7,
        )
        for at in range(12)
    )
    cell = group(
        rect(130, 0, 90, 110, fade("#1c1428", "#48282c")),
        glow(172, 66, 60, "#f8a840", 0.9),
        placed(172, 126, chair("#6c5458"), scale=0.74),
        glow(172, 68, 24, "#ffc860", 0.6),
        placed(172, 92, cage(), scale=0.88),
    )
    steps = "".join(
        oval(
            50 - at * 6 + at % 2 * 5 + at**2 * 0.3,
            160 - at * 4.8 + at**2 * 0.14,
            2.6 - at * 0.17,
            0.9 - at * 0.05,
        )
        for at in range(11)
    )
    return group(
        card_sky("#384c68", "#7c9ca8", "#d8dcd0", "#f8dcc0", horizon=116),
        dashed("M14 96Q44 52 100 34", "#fff8e8", 0.4, 1, 2),
        *(
            circle(
                14 + at * 13 + at**2,
                96 - at * 18 + at**2 * 1.1,
                5,
                "#fff8e8",
                fill_opacity=0.95 - at * 0.18,
            )
            for at in range(5)
        ),
        glow(14, 96, 50, "#fff0d0", 0.7),
        ridge(rng, "106 94 104 100 100 100", "#8c9cb4", "#c8d0d8"),
        treeline(rng, [(50, 120), (110, 118)], 15, "#647c90"),
        rect(0, 118, 240, 62, fade("#e8ecec", "#a8b8cc", "#687c9c")),
        *(placed(x, 122, cottage("#a8b0c0", "#f0f4f4"), scale=0.3) for x in (10, 26, 42)),
        mist((0, 104, 240, 128), "#e8ece8", 0.6),
        path(steps, "#7c90ac"),
        masonry(rng, face_of_wall, (66, -4, 244, 170), Tones("#a8bcc4", "#54667c", "#20283c"), 11),
        path("M100 44V170H112V-4H100Z", INK, fill_opacity=0.3),
        line("M72 126L86 108M86 62L100 44", "#f0f8f8", 2.6),
        line("M112 128H244", "#20283c", 4, 0.6),
        line("M112 125.6H244", "#d8e4ec", 1.4),
        glow(172, 70, 84, "#ffc060", 0.4),
        line(window, "#242c40", 11),
        dashed(window, "#9ca8b0", 9, 9, 0.8),
        inside(window, cell),
        piece("M132 103H212V110H132Z", "#8c98a8"),
        path(
            "M130 104q4 -5 14 -3t26 0t26 0t18 3l-4 2l-2 9l-2 -9h-14l-2 6l-2 -6h-36l-2 11l-2 -11Z",
            "#f0f8f8",
        ),
        *rings,
        *notes,
        *(
            placed(x, y, piece("M0 0Q-3 -4 0 -9Q3 -4 0 0Z", "#dc9850", 0.3), turn=turn)
            for x, y, turn in ((186, 101, 80), (146, 122, -50), (128, 140, 40))
        ),
        path("M40 180Q54 160 80 160Q170 152 240 160V180Z", fade("#d0dce8", "#687c9c")),
        ellipse(94, 175, 28, 3.4, "#48587c", fill_opacity=0.6),
        lit("#ffe8b8", 0.7, -0.6, placed(92, 175, _old_wren(), scale=0.6), tint="#e4e8f4"),
        flakes(rng, (0, 0, 240, 180), 90, 0.8, "#ffffff"),
    )


drawings = PAPER_STORY.series("ending", _da_capo)
