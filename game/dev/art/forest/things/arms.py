"""What there is to fight with in a child's dream."""

from game.core.rng import Rng
from game.dev.art.forest.things.bench import DEAL, MOSSY
from game.dev.art.kit.holding import held
from game.dev.art.kit.paint import INK, Tones, across, fade, glow, halo, line
from game.dev.art.kit.palette import BARK, IVORY, SCARLET, WOOD
from game.dev.art.kit.plates import STILL_LIFE
from game.dev.art.kit.rigging import on_card
from game.dev.art.kit.scenery.sky import rays
from game.dev.art.kit.shading.inking import star
from game.dev.art.kit.shading.studio import aura, glint, rod, rope, shadow, solid
from game.dev.art.kit.shapes import oval
from game.dev.art.kit.strokes import tapered
from game.dev.art.kit.svg import circle, group, path, placed
from game.dev.art.kit.woods import thickets
from game.dev.art.kit.woods.growth import berries, leaf_blade, loose_leaves, toadstool, veined_leaf


def _swish(d: str, opacity: float = 0.6) -> str:
    return path(d, across("#ffffff00", "#fffbe0"), opacity=opacity)


def _hazel_switch(rng: Rng) -> list[str]:
    catkin = Tones("#fffcc0", "#e8d050", "#8c7420")
    nut = solid(oval(0, 8, 6, 7.6), WOOD, depth=2) + solid(
        "M-7 8L-6 0Q0 -4 6 0L7 8L3 4L0 8L-3 4Z", MOSSY, depth=1
    )
    return [
        thickets.glade(rng, thickets.TEAL, (130, 76)),
        thickets.bracken(rng, thickets.TEAL),
        _swish("M44 50Q110 -6 194 40Q116 12 44 50ZM56 74Q96 38 150 46Q100 48 56 74Z"),
        held(
            solid(
                tapered([(50, 160), (88, 92), (144, 52), (204, 52)], 6, 1.4),
                WOOD,
                line("M66 130l5 2M88 98l4 3M104 84l3 3M124 70l2 3", IVORY.light, 1.2),
                depth=2,
            ),
            rope("M47 153l12 6M50 147l12 6M53 141l12 6M56 135l12 6", IVORY, 3.6),
            rod("M116 76Q132 82 136 96M164 56v8M176 54l2 8", WOOD, 1.6),
            rope("M164 64q-3 14 1 28M178 62q4 10 2 22", catkin, 5),
            veined_leaf(200, 52, 26, 30),
            veined_leaf(186, 52, 26, -46, "#9cd04c"),
            veined_leaf(134, 62, 30, -84),
            veined_leaf(126, 82, 24, 6, "#9cd04c"),
            placed(134, 96, nut, turn=30),
            placed(138, 96, nut, turn=-36),
            grip=(56, 148),
            heading=-52,
        ),
    ]


def _conker(rng: Rng) -> list[str]:
    chestnut = Tones("#ffb070", "#a8401c", "#3c1014")
    tally = "".join(
        f"M{x} {y}l-1 13m5 -13l-1 13m5 -13l-1 13m5 -13l-1 13m-15 -3l19 -7"
        for x, y in ((-16, 2), (8, 6))
    )
    nut = solid(
        "M0 -36C26 -38 42 -18 40 4C38 30 18 38 -2 38C-26 38 -42 22 -40 -2C-38 -24 -22 -35 0 -36Z",
        chestnut,
        glow(-14, -12, 34, "#f88038", 0.8),
        path("M-32 -30Q0 -50 32 -30Q28 -8 2 -9Q-26 -8 -32 -30Z", "#e8c898"),
        line("M-29 12Q-34 2 -31 -8", "#ffffff", 4, 0.85),
        line(tally, "#ffe4b0", 1.4),
        depth=7,
    )
    husk = solid(star(15, 27, 20), MOSSY, depth=2) + solid(
        oval(0, -3, 17, 13), IVORY, path(oval(1, -1, 12, 9), "#b8a078"), depth=2
    )
    return [
        thickets.glade(rng, thickets.MOSS, (140, 90)),
        _swish("M14 96Q56 150 128 134L112 76Q60 106 14 96Z", 0.5),
        held(
            placed(
                140,
                96,
                rope("M0 34v12l-5 10M0 46l6 9", IVORY, 3),
                nut,
                circle(0, -27, 3.4, INK),
                rope("M0 -27V-130", IVORY, 3),
                circle(0, 42, 4, IVORY.mid, stroke=INK, stroke_width=0.8),
                turn=-28,
                scale=1.12,
            ),
            grip=(76, -25),
            heading=-118,
        ),
        placed(44, 162, husk, turn=-14),
        placed(208, 168, husk, turn=20, scale=0.8),
    ]


def _bark_shield(rng: Rng) -> list[str]:
    juice = "#6c1c64"
    slab = (
        "M-50 -58L-30 -64L-18 -58L2 -66L22 -59L34 -64L52 -56Q58 -10 46 22"
        "Q30 54 0 70Q-34 52 -48 20Q-58 -16 -50 -58Z"
    )
    lion = group(
        placed(-12, -22, path(star(11, 24, 15), juice)),
        circle(-12, -22, 12, DEAL.mid),
        line("M-17 -25h0M-7 -25h0", juice, 3.4),
        line("M-12 -21v3q-3 4 -6 0m6 0q3 4 6 0", juice, 1.6),
        line("M-6 2L18 12", juice, 19),
        line("M-10 4L-30 2l-4 -5M-8 10L-24 22l-5 -1M14 18L4 34l-7 1M22 16L22 34l-6 3", juice, 5.4),
        line("M24 8Q40 0 30 -14Q24 -24 32 -30", juice, 3),
        path(leaf_blade(30, -28, 15, -60), juice),
        line("M-24 24v11M4 36v12M-31 4v7", juice, 1.2),
    )
    grain = line(
        "M-34 -60q-6 50 4 100M-8 -60q-4 60 2 124M18 -60q4 60 -2 116M38 -60q4 40 -2 86",
        DEAL.dark,
        0.7,
        0.4,
    )
    bramble = (
        veined_leaf(x, y, 22, turn, "#3c9450")
        for x, y, turn in ((26, 150, -120), (40, 152, -50), (200, 152, -130), (214, 148, -50))
    )
    return [
        thickets.glade(rng, thickets.EMERALD),
        shadow(122, 166, 70),
        held(
            placed(
                120,
                90,
                solid(
                    slab,
                    BARK,
                    path(slab, stroke=BARK.dark, stroke_width=16, stroke_dasharray="1.4 6"),
                ),
                placed(0, -1, solid(slab, DEAL, grain), scale=0.86),
                lion,
                turn=7,
                scale=1.1,
            ),
            grip=(120, 90),
        ),
        thickets.bracken(rng, thickets.EMERALD),
        *bramble,
        berries("#8c3c9c", 3, (36, 158), (54, 167), (204, 158), (186, 168)),
    ]


def _wooden_sword(rng: Rng) -> list[str]:
    grain = line(
        "M-5 -8q3 -30 -1 -50t2 -50M4 -8q-2 -20 1 -36M4 -66q-2 -20 0 -44" + oval(4, -55, 2, 6),
        DEAL.dark,
        0.7,
        0.8,
    )
    flask = solid(
        "M-4 -34H4V-24C22 -18 20 0 10 0H-10C-20 0 -22 -18 -4 -24Z",
        Tones("#f0ffe0", "#78b898", "#285048"),
        path("M-20 -15H20V2H-20Z", halo("#ffe070", "#d88c1c")),
        line("M-11 -8q-1 -8 5 -12", "#ffffff", 1.6),
        depth=2,
    )
    return [
        thickets.bark(rng, thickets.TEAL),
        rays(rng, 130, 70, 150, "#ffe8a0", 0.3),
        solid(
            "M-6 150Q40 136 90 154Q170 140 246 152V186H-6Z",
            MOSSY,
            loose_leaves(rng, (0, 150, 240, 180), 40, 8, MOSSY.light, 0.4),
            fill=fade(MOSSY.mid, MOSSY.dark),
        ),
        toadstool(26, 158, 0.7, turn=-8),
        shadow(80, 164, 40),
        held(
            placed(
                92,
                122,
                on_card(aura("M0 0V-120", "#ffd870", 30, 0.6)),
                solid("M-6 0H6V34Q12 46 0 48Q-12 46 -6 34Z", WOOD, depth=2),
                rope("M-6 12l12 2M-6 17l12 2M-6 22l12 2M-6 27l12 2", SCARLET, 3.6),
                solid(
                    "M-11 0V-108L0 -128L11 -108V0Z",
                    DEAL,
                    grain,
                    path("M0 0V-128H12V0Z", DEAL.dark, opacity=0.25),
                    line("M-7 -70v-34", "#ffffff", 2.4, 0.8),
                    depth=2,
                ),
                solid(
                    "M-31 -8L31 -6V6L-31 5Z",
                    WOOD,
                    line("M-28 -2h16M12 2h16", WOOD.dark, 0.6),
                    depth=2,
                ),
                rope("M-9 -9L9 8M9 -9L-9 8", IVORY, 2.6),
                on_card(glint(-6, -100, 10)),
                turn=36,
            ),
            grip=(80, 138),
            heading=-54,
        ),
        shadow(182, 164, 36),
        solid(
            "M138 166Q146 150 160 154L176 168L160 173L152 168Z",
            IVORY,
            glow(156, 162, 9, "#c88c28"),
            depth=2,
        ),
        placed(188, 164, solid("M-3 -41H3V-33H-3Z", WOOD, depth=1), flask, scale=1.2),
    ]


drawings = STILL_LIFE.series("forest", _hazel_switch, _conker, _bark_shield, _wooden_sword)
