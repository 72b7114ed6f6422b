"""Playthings and fairings."""

from game.core.rng import Rng
from game.dev.art.forest.things.bench import DEAL, MOSSY, ROSY, SKY, TIN, YELLOW, stump
from game.dev.art.kit.holding import held
from game.dev.art.kit.paint import INK, fade, glow, line
from game.dev.art.kit.palette import BARK, BRASS, IVORY, LEATHER, SCARLET, WOOD
from game.dev.art.kit.plates import STILL_LIFE
from game.dev.art.kit.props.music import note
from game.dev.art.kit.scenery.sky import rays
from game.dev.art.kit.shading.inking import star
from game.dev.art.kit.shading.studio import aura, glint, rivet, rod, rope, shadow, sheen, solid
from game.dev.art.kit.shapes import oval, polar, through
from game.dev.art.kit.svg import circle, group, path, placed, rect
from game.dev.art.kit.woods import thickets
from game.dev.art.kit.woods.growth import GOLD, RUST, flower, veined_leaf


def _cups_and_string(rng: Rng) -> list[str]:
    def cup(x: float, y: float, turn: float, scale: float, band: str) -> str:
        return placed(
            x,
            y,
            rod("M-16 18C-16 42 -44 44 -42 22", TIN, 4),
            solid(
                "M0 -17Q7 0 0 17L-54 26V-26Z",
                TIN,
                line("M-14 -22q8 22 0 44M-34 -25q9 25 0 50", band, 7),
                fill=fade(TIN.mid, TIN.light, TIN.mid, TIN.dark),
                depth=2,
            ),
            solid(
                oval(-54, 0, 11, 26),
                TIN,
                path(oval(-54, 0, 8.6, 23), fade("#1c2440", TIN.dark)),
                depth=1,
            ),
            turn=turn,
            scale=scale,
        )

    string = "M92 108Q136 104 172 58"
    return [
        thickets.glade(rng, thickets.EMERALD, (150, 70)),
        thickets.bracken(rng, thickets.EMERALD),
        aura(string, "#fff0a0", 10),
        line("M92 108Q126 86 172 58M92 108Q146 118 172 58", "#fff8c8", 0.7, 0.7),
        held(
            rope(string, IVORY, 2),
            cup(92, 108, -14, 1.15, SCARLET.mid),
            cup(172, 58, 140, 0.68, SKY.mid),
            grip=(56, 124),
        ),
        note(114, 86, "#ffd860", 1.3, -10),
        note(140, 68, "#ffd860", 1.05, -16),
        note(160, 112, "#ffd860", 1.15, 8),
    ]


def _whirligig(rng: Rng) -> list[str]:
    sails = (
        placed(
            0,
            0,
            solid(
                "M0 0L0 -38L46 -46Q40 -14 0 0Z", tones, fill=fade(tones.dark, tones.mid), depth=1
            ),
            solid(
                "M0 0Q-14 -26 -2 -44Q18 -56 46 -46Q14 -38 0 0Z",
                tones,
                line("M4 -36h0M14 -45h0M0 -24h0", "#ffffff", 3.4, 0.8),
                depth=2,
            ),
            turn=i * 72 + 10,
        )
        for i, tones in enumerate((ROSY, YELLOW, SKY, SCARLET, MOSSY))
    )
    whirl = "".join(
        through([polar(120, 78, r, turn + step * 6) for step in range(11)])
        for r, start in ((72, 0), (80, 50))
        for turn in range(start, 360, 120)
    )
    return [
        thickets.canopy(rng, thickets.AMBER),
        line(whirl, "#ffffff", 1.8, 0.7),
        held(
            rod("M120 78L100 186", DEAL, 6),
            line("M111 130l-1 -4M107 150l-1 -4M103 170l-1 -4", SCARLET.mid, 5),
            placed(120, 78, *sails, rivet(0, 0, 6, BRASS)),
            grip=(103, 170),
            heading=-80,
        ),
        veined_leaf(30, 110, 18, -80),
        veined_leaf(202, 40, 18, 60, RUST),
        veined_leaf(196, 140, 16, 140),
    ]


def _skipping_rope(rng: Rng) -> list[str]:
    handle = solid(
        "M-4 0H4L5 6Q11 26 6 36Q10 46 0 46Q-10 46 -6 36Q-11 26 -5 6Z",
        SCARLET,
        line("M-9 12H9M-9 32H9", YELLOW.mid, 3),
        depth=3,
    )
    loop = "M68 112C20 -10 220 -10 172 112"
    foot = path(
        oval(0, 0, 5, 9) + oval(-3, -12, 2, 2.2) + oval(1, -13, 1.4, 1.6) + oval(4, -11, 1.2, 1.4),
        "#fff4c0",
    )
    prints = group(
        placed(-9, 0, foot, turn=-8),
        placed(9, 0, group(foot, transform="scale(-1 1)"), turn=8),
        transform="translate(120 158) scale(1.2 .7)",
    )
    return [
        thickets.glade(rng, thickets.MIDNIGHT, ground=138),
        glow(120, 156, 60, "#ffd870", 0.7, 0.3),
        prints,
        line("M68 112C40 16 200 16 172 112", "#d8f4ff", 3, 0.35),
        line("M68 112C60 46 180 46 172 112", "#d8f4ff", 3, 0.18),
        aura(loop, "#ffe090", 12, 0.6),
        held(
            rope(loop, IVORY, 5),
            placed(68, 108, handle, turn=38, scale=1.2),
            placed(172, 108, handle, turn=-38, scale=1.2),
            grip=(56, 124),
            heading=-70,
        ),
        veined_leaf(104, 132, 13, -110, GOLD),
        veined_leaf(134, 118, 13, -60, RUST),
        thickets.bracken(rng, thickets.MIDNIGHT),
    ]


def _paper_crown(rng: Rng) -> list[str]:
    back = "M-46 0L-44 -58L-30 -36L-16 -66L0 -40L18 -66L30 -36L46 -58L46 0Z"
    front = (
        "M-48 0L-60 -56L-38 -28L-30 -58L-13 -26L2 -62L15 -26L32 -56L39 -28"
        "L52 -44L66 -38L54 -36L48 0Q0 18 -48 0Z"
    )
    creases = path(
        "M-38 -28L-32 10H-24L-30 -58ZM-13 -26L-11 12H1L2 -62ZM15 -26L13 12H27L32 -56Z",
        YELLOW.dark,
        opacity=0.22,
    )
    crayon = group(
        line("M-48 -5l8 6l7 -4l8 7l8 -5l8 6l9 -6l8 6l8 -7l8 5l8 -7l8 2l7 -6", ROSY.dark, 1.5),
        placed(1, -18, path(star(5, 10, 4.4), SCARLET.mid)),
        line(oval(-28, -17, 3.4, 4) + oval(29, -17, 3.4, 4), "#2c84c8", 3.4),
    )
    teacup = (
        rod("M12 -14q12 -2 8 6q-3 5 -10 4", IVORY, 2)
        + solid(oval(0, 0, 21, 4), IVORY, depth=1)
        + solid(
            "M-15 -19H15Q14 -2 6 0H-6Q-14 -2 -15 -19Z",
            IVORY,
            line("M-15 -12H15", SKY.mid, 3),
            depth=2,
        )
        + path(oval(0, -19, 14, 2.6), "#8c4820")
    )
    return [
        thickets.glade(rng, thickets.VIOLET),
        rays(rng, 112, 84, 150, "#ffe8b0", 0.35),
        stump(120, 134, 1.6),
        shadow(108, 134, 62),
        held(
            placed(
                106,
                124,
                solid(back, YELLOW, fill=fade(YELLOW.mid, YELLOW.dark, YELLOW.dark), depth=1),
                solid(front, YELLOW, creases, crayon, depth=2),
                turn=-4,
                scale=1.15,
            ),
            grip=(106, 134),
        ),
        placed(182, 142, teacup),
        line("M182 118q-5 -7 0 -13t0 -13", "#ffffff", 2, 0.45),
        thickets.bracken(rng, thickets.VIOLET),
    ]


def _pedlars_tray(rng: Rng) -> list[str]:
    awning = (
        path(f"M{120 + i * 12} -40l12 0L{144 + i * 30} 190h-30Z", "#f8d8c8" if i % 2 else "#c83c74")
        for i in range(-9, 9)
    )
    thimble = solid(
        "M-7 0L-5 -14Q0 -20 5 -14L7 0Q0 3 -7 0Z",
        BRASS,
        line("M-3 -12h0M1 -13h0M-4 -8h0M0 -8h0M3 -9h0", BRASS.dark, 1.2),
        line("M-7 -3q7 3 14 0", BRASS.dark, 0.8),
        fill=sheen(BRASS),
        depth=1,
    )
    tips = [polar(0, 0, 30, turn) for turn in range(-150, -20, 24)]
    cushion = group(
        line("".join(through([(0, 0), tip]) for tip in tips), "#ffffff", 1),
        *(rivet(*tip, 2.6, (SKY, YELLOW, MOSSY)[i % 3]) for i, tip in enumerate(tips)),
        solid(
            oval(0, 0, 20, 15),
            SCARLET,
            line("M0 -15q-14 14 -6 30M0 -15q14 14 6 30", SCARLET.dark, 0.9),
        ),
    )
    fish = solid(
        "M-38 0Q-14 -26 22 -4L40 -16L35 0L40 16L22 4Q-14 24 -38 0Z",
        TIN,
        path("M-40 -20H42V-5Q0 -10 -40 -3Z", SKY.mid),
        line(
            "M-20 -11q7 11 0 22M-8 -6q4 3 0 6q4 3 0 6M1 -6q4 3 0 6q4 3 0 6M10 -3q4 3 0 6",
            TIN.dark,
            0.9,
        ),
        rivet(-27, -2, 3, BRASS),
        circle(-27, -2, 1.3, INK),
        depth=2,
    )
    reels = (
        solid(f"M{x} 84h16v22h-16Z", tones, depth=2)
        + rod(f"M{x - 2} 84h20M{x - 2} 106h20", DEAL, 3)
        for x, tones in ((130, MOSSY), (156, ROSY))
    )
    return [
        *awning,
        rect(0, 0, 240, 180, fade("#2a144070", "#2a1440e0")),
        glow(120, 80, 130, "#ffd890", 0.7),
        held(
            rod("M32 124C50 -24 190 -24 208 124", LEATHER, 6),
            solid(
                "M50 84H190L214 142H26Z", WOOD, path("M55 90H185L204 138H36Z", "#1c5c64"), depth=2
            ),
            *reels,
            placed(78, 100, cushion, scale=1.1),
            placed(142, 120, fish, turn=-8, scale=1.1),
            placed(54, 136, thimble, scale=1.1),
            placed(84, 138, thimble, turn=14),
            solid(
                "M26 140H214L210 162H30Z",
                WOOD,
                line("M30 151H210", ROSY.dark, 9),
                *(flower(x, 151, 6, "#fff0dc", petals=5) for x in range(48, 200, 29)),
                depth=2,
            ),
            grip=(120, 14),
        ),
        glint(124, 110, 8),
    ]


def _ball_of_wool(rng: Rng) -> list[str]:
    def winding(turn: float, shift: float, count: int) -> str:
        strands = "".join(f"M{shift + i * 5.4:g} -48q{12 + i:g} 48 0 96" for i in range(count))
        return placed(
            0,
            0,
            line(strands, ROSY.dark, 6.4),
            line(strands, ROSY.mid, 4),
            path(strands, stroke=ROSY.light, stroke_width=1.2, stroke_dasharray="3 2"),
            turn=turn,
        )

    thread = "M104 150C150 176 214 160 182 138S128 124 160 112S200 104 186 84"
    gate = rod("M192 80h30M192 90h30M192 100h30M192 100l28 -20M220 76v30", WOOD, 2) + rod(
        "M187 68V108", BARK, 7
    )
    return [
        thickets.glade(rng, thickets.TEAL, (186, 80), 112),
        glow(196, 88, 50, "#fff4c0"),
        gate,
        aura(thread, "#ff9cc4", 7, 0.6),
        rod(thread + "M182 83h10M182 86h10", ROSY, 2.2),
        shadow(80, 158, 60),
        held(
            placed(
                76,
                112,
                solid(
                    oval(0, 0, 45, 45),
                    ROSY,
                    winding(20, -52, 18),
                    winding(-56, -22, 7),
                    winding(76, -2, 5),
                    glow(24, 28, 50, "#401040", 0.6),
                    depth=6,
                ),
            ),
            grip=(76, 140),
        ),
        thickets.bracken(rng, thickets.TEAL),
    ]


drawings = STILL_LIFE.series(
    "forest",
    _cups_and_string,
    _whirligig,
    _skipping_rope,
    _paper_crown,
    _pedlars_tray,
    _ball_of_wool,
)
