"""Where the Cantors are buried, with what was theirs."""

from game.core.rng import Rng
from game.dev.art.caves.scenes.props import baulk, footprints
from game.dev.art.caves.scenes.toys import rocking_horse, small_toys
from game.dev.art.kit.cave.rock import (
    BONE,
    VERDIGRIS,
    WOOD,
    broken_wall,
    dimmed,
    gloom,
    outcrop,
    rubble,
)
from game.dev.art.kit.paint import INK, Tones, across, fade, glow, line, mix
from game.dev.art.kit.plates import PLACE
from game.dev.art.kit.props.fixtures import masonry
from game.dev.art.kit.props.lights import LAMP_BRASS, LAMPLIGHT, candle
from game.dev.art.kit.scenery.sky import motes
from game.dev.art.kit.scenery.stage import beam, flagstones
from game.dev.art.kit.shading.brush import form, shade
from game.dev.art.kit.shapes import arch, data, sparkle
from game.dev.art.kit.strokes import dashed, dots
from game.dev.art.kit.svg import circle, ellipse, group, path, placed, rect

PAVING = Tones("#a8a488", "#485854", "#161c28")
PATINA = "#58b098"
_WALL = "M-9 -9H649V230H-9Z", (0, 0, 640, 230)


def burial_niche(x: float, base: float, w: float, h: float, *depths: str) -> str:
    opening = arch(x, base, w, h)
    return group(
        line(opening, INK, w / 6 + 3, 0.6),
        path(opening, fade(*depths)),
        line(opening, BONE.dark, w / 7),
        dashed(opening, mix(BONE.mid, BONE.light, 0.4), w / 8, w / 6),
    )


def cantor(sash: str, bow: float = 0) -> str:
    """Shrouded, seated and facing us, 84 tall, with the jaw tied up in a bow of linen."""
    linen = "#ece0c4"
    robe = (
        "M-7 -58Q-16 -56 -17 -44L-19 -28Q-22 -24 -19 -16L-17 0H17L19 -16Q22 -24 19 -28"
        "L17 -44Q16 -56 7 -58Z"
    )
    folds = shade("M-19 -22Q0 -16 19 -22L16 0H10L9 -16L3 0H-3L-9 -16L-10 0H-16Z", 0.2)
    stole = line("M-7 -58L-5 -30M7 -58L5 -30", sash, 4)
    head = group(
        line("M1 -24Q12 -28 15 -12M1 -24Q16 -30 19 -17", "#d8d4c8", 2),
        path(
            "M0 -24C16 -24 14 1 0 2C-14 1 -16 -24 0 -24Z",
            "#f8f4e8",
            stroke=BONE.dark,
            stroke_width=0.6,
        ),
        circle(1, -24, 2.4, "#ffffff", stroke=BONE.dark, stroke_width=0.6),
        path(
            "M0 -21C11 -21 10 -1 0 -1.4C-10 -1 -11 -21 0 -21Z",
            fade("#a89070", "#e0cca4", "#d0b890"),
        ),
        line("M-6 -11q2 2.4 4 0M2 -11q2 2.4 4 0M-1.4 -5h2.8", "#54403c", 0.9),
    )
    return group(
        path(robe, across(BONE.mid, linen, BONE.light, BONE.mid), stroke=BONE.dark),
        folds,
        stole,
        line("M-12 -48Q-15 -32 -4 -29M12 -48Q15 -32 4 -29", BONE.dark, 0.8),
        ellipse(0, -29, 6, 3.6, "#d8c49c", stroke=BONE.dark, stroke_width=0.6),
        dots([(-5, 1), (5, 1)], "#d8c49c", 6),
        placed(0, -56, head, turn=bow),
    )


def _lych_stair(rng: Rng) -> list[str]:
    steps, candles = [], []
    y = 84.0
    for at in range(13):
        half, rise, x = 26 + at * 4.4 + at**2 * 0.24, 7 + at * 0.8, 356 - at * 6.4 + at**2 * 0.27
        tones = dimmed(BONE, at / 50)
        steps += [
            rect(
                x - half,
                y,
                half * 2,
                rise + 1,
                across(tones.dark, tones.mid, tones.mid, tones.dark),
            ),
            rect(x - half, y + rise * 0.4, half * 2, 1.6, INK, opacity=0.35),
            rect(
                x - half - 1, y, half * 2 + 2, rise * 0.4, across(tones.mid, tones.light, tones.mid)
            ),
        ]
        if at % 2:
            candles += [
                candle(x + side * (half - 7), y + 2, 7 + rng.below(9), 0.6 + at / 18)
                for side in (-1, 1)
            ]
        y += rise
    piers = (
        masonry(rng, data("M", x, "-9h50V246h-50Z"), (x, 0, x + 50, 246), dimmed(BONE, 0.4), 20)
        for x in (70, 530)
    )
    return [
        masonry(rng, *_WALL, VERDIGRIS, 16),
        path(arch(336, 232, 270, 330), fade("#0c1820", "#142c30")),
        dashed(arch(336, 232, 270, 330), VERDIGRIS.light, 9, 18, 2),
        flagstones(rng, PAVING, 228),
        glow(356, 56, 120, "#ff98b0", 0.55),
        burial_niche(356, 86, 46, 74, "#b860a8", "#ffb8a0", "#fff4d0"),
        path("M340 86V68H337V63H375V68H372V86ZM346 63V48h2V63ZM364 63V48h2V63Z", "#703860"),
        *steps,
        *piers,
        gloom(330, 130, 420, "#b0c0b0", "#202c40"),
        beam("M336 84H376L400 236H240Z", "#ffd0c0", 0.4),
        *candles,
    ]


def _toy_gallery(rng: Rng) -> list[str]:
    spots = (192, 96), (448, 96), (192, 190), (448, 190), (108, 96), (532, 96), (108, 190)
    plum = Tones("#c8a090", "#785860", "#2c2034")
    return [
        masonry(rng, *_WALL, plum, 16),
        flagstones(rng, Tones("#c0a080", "#5c4448", "#1c1828"), 222),
        *(
            burial_niche(x, y, 60, 74, "#102830", "#286058", "#68b898")
            for x, y in (*spots, (532, 190))
        ),
        *(
            placed(x, y - 4, toy, scale=1.1)
            for (x, y), toy in zip(spots, small_toys(), strict=True)
        ),
        burial_niche(320, 222, 156, 204, "#102830", "#1c5050", "#58a890"),
        glow(320, 140, 100, "#e8f8b8", 0.5),
        form("M226 236V226H236V216H404V226H414V236Z", BONE.mid, line("M236 226H404", BONE.dark)),
        placed(322, 215, rocking_horse(), scale=1.05),
        gloom(320, 140, 460, "#d8c0b0", "#282444"),
        *(candle(x, 234, h) for x, h in ((212, 18), (200, 10), (430, 22), (442, 12))),
        candle(532, 186, 14),
        motes(rng, (240, 50, 400, 200), 10, LAMPLIGHT),
    ]


def _ossuary(rng: Rng) -> list[str]:
    sashes = "#c84848", PATINA, LAMP_BRASS, "#6080c8", "#a868b0", "#d88040", "#80a850", "#d878a0"
    seats = []
    for rank, (out, base, size) in enumerate(
        ((27, 186, 1), (82, 194, 1.08), (142, 210, 1.2), (210, 234, 1.36))
    ):
        for side in (-1, 1):
            child = placed(
                0,
                -8,
                cantor(sashes[rank * 2 + (side > 0)], rng.uniform(-13, 13)),
                scale=rng.uniform(0.86, 1),
            )
            seat = group(
                burial_niche(0, -4, 47, 116, "#0c2028", "#1c4c48", "#2c6c5c"),
                glow(0, -74, 26, LAMP_BRASS, 0.8),
                rect(-23, -32, 46, 28, fade(BONE.mid, BONE.dark)),
                rect(-28, -7, 56, 9, fade(*BONE)),
                child,
            )
            seats.append(placed(320 + side * out, base, seat, scale=size))
    ribs = "".join(
        data("M320 -30Q", 320 + out * 0.9, -10, 320 + out, 110)
        for out in (-250, -176, -112, -54, 0, 54, 112, 176, 250)
    )
    return [
        masonry(rng, "M-9 -9H649V300H-9Z", (0, 0, 640, 300), dimmed(VERDIGRIS, 0.2), 26),
        glow(320, 70, 230, LAMP_BRASS, 0.45, 0.4),
        line(ribs, INK, 7, 0.5),
        line(ribs, LAMP_BRASS, 3),
        dots(
            [(x, y + (x - 320) ** 2 // 3000) for x in range(104, 560, 27) for y in (22, 42)],
            "#ffe8a0",
            2.2,
        ),
        path("M0 290Q130 184 320 184Q510 184 640 290V360H0Z", fade("#c8bc94", *PAVING[1:])),
        *(
            ellipse(320, 250, r, r / 4.4, "none", stroke=LAMP_BRASS, stroke_width=w, opacity=0.5)
            for r, w in ((56, 2), (110, 1), (166, 3))
        ),
        line(
            "M320 186V360M150 214L560 300M490 214L80 300M260 188L440 360M380 188L200 360",
            PAVING.dark,
            0.8,
            0.35,
        ),
        *seats,
        gloom(320, 150, 470, "#c0c8b0", "#202c40", 0.6),
        glow(320, 240, 110, LAMPLIGHT, 0.5, 0.25),
        candle(320, 240, 14, 1.3),
    ]


def unfinished_slab() -> str:
    whorl = (
        ellipse(
            0, 0, r * 0.72, r, "none", stroke="#1c5878", stroke_width=1.1, stroke_dasharray="13 1.5"
        )
        for r in (2, 4.6, 7.2, 9.8, 12.4)
    )
    return form(
        "M-44 0V-118Q-42 -146 0 -148Q42 -146 44 -118V0Z",
        "#e8dcbc",
        line("M-35 -8V-116Q-34 -138 0 -139Q20 -138 28 -132", BONE.mid, 1.6),
        line("M-26 -116H26M-26 -58H26", BONE.mid, 0.7),
        path("M-4 -115L20 -58", stroke=BONE.mid, stroke_dasharray="2 3"),
        path("M-8 -116H2L-16 -62L-11 -58H-31L-25 -62Z", "#40343c"),
        line("M2 -115L-16 -62", "#ffffff", 1),
        glow(-12, -88, 22, "#78d8f8", 0.9),
        placed(-12, -88, *whorl, turn=18, scale=0.85),
        path(sparkle(-3, -96, 6), "#ffffff"),
        line("M-26 -42H26M-26 -32H26", BONE.mid, 0.7),
        path("M-46 0V-22L-30 -26L-14 -18L4 -24L22 -16L46 -24V0Z", "#a89c88"),
        line("M-34 -18l4 9m8 -9l4 9m10 -8l4 9m10 -10l4 9m10 -6l4 9", BONE.dark, 0.9),
        depth=5,
    )


def _ninth_grave(rng: Rng) -> list[str]:
    raw = Tones("#a8b0b8", "#586474", "#202438")
    scores = "".join(
        data("M", x, y + x % 7, "l5 8") for x in range(250, 300, 9) for y in range(84, 170, 17)
    )
    slab = unfinished_slab()
    mallet = baulk((0, 0), (40, 3), 4) + form("M-16 -11Q-6 -14 2 -10V8Q-6 12 -16 8Z", WOOD.mid)
    return [
        broken_wall(rng, raw, (330, 170), (50, 40), 0.06),
        flagstones(rng, Tones("#98a0a0", "#444c5c", "#161828"), 224, 5),
        burial_niche(272, 224, 100, 200, "#080818", "#1c2840", "#506888"),
        line(scores, "#405068", 1, 0.6),
        form(
            "M232 222V186L238 176H306L312 186V222Z", "#586474", shade("M230 186H314V224H230Z", 0.25)
        ),
        path("M350 228L372 84H430L446 228Z", INK, opacity=0.35),
        placed(372, 232, slab, turn=4, scale=1.14),
        outcrop(
            rng,
            [(-20, -20), (170, -20), (110, 70), (96, 170), (130, 240), (-20, 262)],
            dimmed(raw, 0.5),
        ),
        outcrop(
            rng,
            [(660, -20), (470, -20), (540, 80), (548, 180), (520, 242), (660, 262)],
            dimmed(raw, 0.5),
        ),
        rubble(rng, (200, 228, 450, 244), 18, 5, BONE),
        placed(226, 240, mallet),
        line("M440 244l30 -5", "#d0dcec", 3),
        footprints([(250, 340), (300, 290), (340, 262), (350, 244)], "#182030", 1.4, 0.8),
        gloom(340, 140, 400, "#a8b0c0", "#202444"),
        candle(312, 238, 12, 1.2),
    ]


drawings = PLACE.series("caves", _lych_stair, _toy_gallery, _ossuary, _ninth_grave)
