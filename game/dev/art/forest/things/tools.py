"""Tools that grown people left lying about."""

from game.core.rng import Rng
from game.dev.art.forest.things.bench import DEAL, MOSSY
from game.dev.art.kit.holding import held
from game.dev.art.kit.paint import INK, Tones, across, fade, glow, line
from game.dev.art.kit.palette import BARK, BRASS, IRON, STEEL, WOOD
from game.dev.art.kit.plates import STILL_LIFE
from game.dev.art.kit.rigging import on_card
from game.dev.art.kit.scenery.sky import rays
from game.dev.art.kit.shading import studio
from game.dev.art.kit.shapes import data, polar, through
from game.dev.art.kit.svg import circle, path, placed
from game.dev.art.kit.woods import thickets
from game.dev.art.kit.woods.growth import GOLD, GREEN, RUST, loose_leaves, veined_leaf

_TOFFEE = Tones("#ffd888", "#c87020", "#5c2410")


def _birch_besom(rng: Rng) -> list[str]:
    def twigs(count: int) -> str:
        ends = (rng.uniform(-1, 1) for _ in range(count))
        return "".join(
            data(
                "M",
                round(end * 7),
                "6q",
                round(end * 14),
                30,
                round(end * 28 - 8),
                round(rng.uniform(52, 70)),
            )
            for end in ends
        )

    track = (
        "M0 184L0 160C70 150 170 156 192 118C206 90 166 84 168 60C170 42 200 36 216 44"
        "C196 42 182 50 184 60C186 76 232 88 220 126C208 164 160 180 130 184Z"
    )
    birch = Tones("#ffffff", "#e8e4dc", "#7c7488")
    return [
        thickets.glade(rng, thickets.VIOLET),
        studio.aura(track, "#ffd880", 8, 0.5),
        studio.solid(
            track,
            DEAL,
            line(
                "M30 170h14M70 166h10M150 160l12 -4M196 140l6 -7M206 104l-3 -7", DEAL.dark, 2, 0.6
            ),
            depth=3,
        ),
        held(
            placed(
                112,
                94,
                studio.rod("M0 10L2 -50L-1 -96", birch, 7),
                line("M-2 -14h3M1 -30h4M-2 -46h4M0 -62h4M-3 -80h3", INK, 1.4),
                path("M-9 2H9Q24 30 24 58L-32 60Q-24 30 -9 2Z", "#44242c"),
                line(twigs(26), "#3c2028", 2.6),
                line(twigs(26), "#b06c40", 1.4),
                line(twigs(14), "#f8c888", 0.9),
                studio.rod("M-10 5H10M-11 11H11M-13 20Q0 23 13 20", MOSSY, 3),
                turn=-32,
            ),
            grip=(80, 28),
            heading=62,
        ),
        *(
            veined_leaf(x, y, 15, turn, colour)
            for x, y, turn, colour in (
                (168, 118, -50, GOLD),
                (150, 90, -100, RUST),
                (186, 96, -30, GREEN),
                (146, 56, -70, GOLD),
                (70, 150, -150, RUST),
            )
        ),
    ]


def _billhook(rng: Rng) -> list[str]:
    hook = "M-9 0L-14 -66C-16 -104 34 -112 46 -74Q26 -88 17 -68Q12 -50 16 -8L8 0Z"
    edge = line("M46 -74Q26 -88 17 -68Q12 -50 16 -8", "#ffffff", 8, 0.9)
    pleachers = "".join(f"M{x} 186q10 -30 70 -58" for x in range(-60, 240, 24))
    return [
        thickets.glade(rng, thickets.WAKING, ground=160),
        loose_leaves(rng, (0, 124, 240, 180), 60, 16, "#1c3c30"),
        studio.rod("".join(f"M{x} 184V108" for x in (24, 66, 176, 218)), WOOD, 5),
        studio.rod(pleachers, BARK, 5),
        studio.rope("M-4 120q30 -8 60 0t60 2t60 -2t70 0", WOOD, 4),
        loose_leaves(rng, (0, 116, 70, 176), 20, 13, "#5c9048"),
        loose_leaves(rng, (170, 116, 240, 176), 20, 13, "#5c9048"),
        held(
            placed(
                104,
                120,
                studio.solid(
                    "M-7 2Q-11 24 -7 40L-11 50H11L7 40Q10 24 7 2Z",
                    DEAL,
                    line("M-2 8v36M3 12v24", DEAL.dark, 0.6),
                    depth=3,
                ),
                studio.solid(
                    hook,
                    STEEL,
                    edge,
                    glow(-10, -24, 16, "#8c4c2c", 0.6),
                    line("M-4 -12L-7 -66", STEEL.dark, 0.8),
                    fill=across(IRON.mid, STEEL.mid, STEEL.light),
                    depth=1,
                ),
                studio.solid("M-9 -2H9V7H-9Z", BRASS, depth=1.4),
                on_card(studio.glint(45, -76, 12)),
                turn=12,
            ),
            grip=(99, 144),
            heading=-78,
        ),
    ]


def _toffee_hammer(rng: Rng) -> list[str]:
    cracks = "".join(
        through([(96, 134), polar(96, 134, 16, turn + 14), (x, y)])
        for turn, x, y in (
            (180, 34, 138),
            (130, 60, 156),
            (60, 130, 156),
            (0, 190, 134),
            (-20, 150, 120),
        )
    )
    shard = studio.solid(
        "M-10 -6L4 -11L12 3L-3 10Z",
        _TOFFEE,
        path("M-10 -6L4 -11L1 0Z", _TOFFEE.light, opacity=0.6),
        depth=2,
    )
    flying = (
        (36, 96, 20, 1.1),
        (52, 62, 80, 0.7),
        (150, 110, 140, 0.9),
        (184, 104, 40, 0.7),
        (20, 124, 200, 0.6),
    )
    head = "M-16 -22L-5 -50H5L16 -22V18L12 22L19 28V42H-19V28L-12 22L-16 18Z"
    return [
        thickets.glade(rng, thickets.PINK, (96, 110)),
        rays(rng, 96, 130, 170, "#fff0c0", 0.4),
        thickets.card_bunting(12, 10, 16, 0.8),
        studio.shadow(116, 166, 110),
        studio.solid("M24 150H204V164H24Z", _TOFFEE, fill=fade(_TOFFEE.mid, _TOFFEE.dark), depth=2),
        studio.solid(
            "M54 118H182L204 150H24Z",
            _TOFFEE,
            line("M60 124h22M150 144h36", "#fff4d0", 2, 0.7),
            line(cracks, INK, 3.4),
            line(cracks, "#ffe890", 1.2),
            depth=1,
        ),
        studio.struck_sparks(rng, 96, 132, 66, (-190, 10)),
        held(
            placed(
                90,
                88,
                studio.solid(
                    "M10 -6L96 -5Q124 -14 126 0Q124 14 96 5L10 6Z",
                    BRASS,
                    line("M30 -6l5 12M38 -6l5 12M46 -6l5 12", BRASS.dark, 1),
                    circle(114, 0, 3.4, "#4c1840"),
                    fill=fade(*BRASS),
                    depth=1.6,
                ),
                studio.solid(
                    head,
                    STEEL,
                    line("M-16 -20H16M-16 17H16M-19 29H19", STEEL.dark, 1.2),
                    fill=across(STEEL.mid, STEEL.light, STEEL.mid, STEEL.dark),
                ),
                studio.rivet(0, 0, 5, BRASS),
                turn=-14,
                scale=1.08,
            ),
            grip=(186, 58),
            heading=163,
            mirror=True,
        ),
        *(placed(x, y, shard, turn=turn, scale=size) for x, y, turn, size in flying),
    ]


drawings = STILL_LIFE.series("forest", _birch_besom, _billhook, _toffee_hammer)
