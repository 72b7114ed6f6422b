"""Winter, under a slightly different blue: they burn the chair."""

from game.core.rng import Rng
from game.dev.art.cast import minstrel, siblings
from game.dev.art.cast.crowd import ADULTS, CHILDREN, HAY_GIRL, MILLER, RINGER, SHEPHERD
from game.dev.art.cast.old_moss import old_moss
from game.dev.art.cast.siblings import PALE, SHIFT
from game.dev.art.ending import newcomers
from game.dev.art.ending.heroes import daisies
from game.dev.art.ending.props import chair, song
from game.dev.art.kit.anatomy.profiles import LEATHER, fist, hand
from game.dev.art.kit.paint import INK, fade, glow, line
from game.dev.art.kit.props.fixtures import cottage
from game.dev.art.kit.scenery.moor import card_sky, flakes, ridge
from game.dev.art.kit.scenery.paper import PAPER_STORY, beams, piece, strand, wisps
from game.dev.art.kit.scenery.sky import motes
from game.dev.art.kit.shading.brush import form, limb, shade
from game.dev.art.kit.shapes import oval, polyline
from game.dev.art.kit.svg import circle, ellipse, flipped, group, path, placed


def _bonfire(rng: Rng) -> str:
    blaze = (
        "M-40 0Q-56 -26 -40 -52Q-40 -38 -32 -36Q-42 -72 -20 -98Q-22 -78 -12 -74"
        "Q-14 -108 8 -132Q2 -102 18 -84Q24 -92 24 -104Q44 -72 34 -42Q42 -46 44 -58Q58 -24 40 0Z"
    )
    licks = (
        "M-36 0Q-44 -18 -32 -34Q-30 -20 -22 -18Q-24 -30 -14 -42Q-12 -24 -4 -20Q-2 -32 6 -36"
        "Q6 -22 14 -18Q24 -28 24 -46Q44 -20 36 0Z"
    )
    return group(
        glow(0, -44, 110, "#ffb040", 0.85),
        path(blaze, fade("#f0482c", "#ff9030", "#ffd860")),
        placed(0, 0, path(blaze, fade("#ffc848", "#fff8c8")), scale=0.78),
        placed(0, 11, chair("#84504c", steps=False, hollowed=False), scale=0.72, turn=3),
        group(path(licks, fade("#ff7830", "#ffd050", "#fff8c8")), transform="scale(1 .66)"),
        ellipse(0, 2, 46, 5, "#54303c"),
        strand("M-42 3L-20 -5M40 3L20 -5M-24 6L-8 -3M26 6L10 -3M0 7L2 -2", "#7a4030", 4),
        flakes(rng, (-36, -2, 36, 6), 30, 1.4, "#ffb040", 1),
        motes(rng, (-40, -150, 40, -70), 12, "#ffc860", 1.2),
    )


def _not_her_turn() -> str:
    """Wren, in boots at last, sitting it out with an apple."""
    return group(
        limb("14 -10 6, 36 -32 5, 46 -8 3.6", "#58946c"),
        form("M41 -16H51L52 -6Q62 -4 61 1H42Z", LEATHER, depth=2),
        form(
            "M-12 -56Q0 -62 12 -56Q18 -40 14 -24Q24 -30 32 -36Q42 -39 44 -26Q38 -22 36 -12"
            "Q30 2 14 2H-14Q-24 -4 -18 -24Z",
            SHIFT,
            shade("M36 -28Q24 -10 6 -6Q26 -4 36 -28ZM14 -24Q4 -18 -6 -18Q6 -12 14 -24Z", 0.2),
        ),
        limb("-12 -48 5.6, -26 -26 4.6, -30 -6 3.4", "#58946c"),
        placed(-30, -4, flipped(hand(0, 0, 0, 0.55, PALE))),
        form("M-13 -57Q0 -60 13 -57L16 -26L4 -24L0 -46L-4 -20L-20 -22Z", "#58946c", depth=3),
        limb("12 -50 5.6, 26 -38 4.6, 28 -54 3.4", "#58946c"),
        fist(28, -58, -90, 0.6, PALE),
        form(oval(28, -66, 5.4, 5.2), "#e8383c", circle(22.6, -67, 2.8, "#fff4d0"), depth=1.4),
        line("M28 -71l1 -3", "#54342c", 0.9),
        placed(0, -57, minstrel.scarf(0, 0, "4 2 4, -4 18 5, 0 32 1"), scale=0.66),
        siblings.wren_face(-1, -74, -8, 0.9, "glad", "laugh"),
    )


def _all_join_in(rng: Rng) -> str:
    wreath = daisies(*((x, -17 + x**2 / 34) for x in range(-14, 15, 7)))
    far = (
        (54, ADULTS[0], "up out"),
        (71, ADULTS[1], "out up"),
        (88, ADULTS[4], "up up"),
        (165, ADULTS[2], "up out"),
        (182, ADULTS[3], "out out"),
        (199, ADULTS[6], "out up"),
    )
    near = (
        (88, 173, 0, "up out", -12),
        (109, 177, 1, "out out", 10),
        (132, 177, 2, "out up", -8),
        (154, 174, 3, "out up", 12),
    )
    standing = [(x, y) for x, y, *_ in near] + polyline(
        "62 150, 80 146, 171 146, 230 142, 215 144, 192 178, 222 177"
    )
    tunes = (
        ([(78, 98), (60, 70), (84, 46), (56, 20), (-8, 30)], "#ff6c98"),
        ([(96, 96), (88, 62), (108, 34), (90, 10), (96, -10)], "#ffd040"),
        ([(158, 96), (168, 66), (146, 40), (158, 14), (146, -10)], "#a0f070"),
        ([(176, 98), (198, 76), (174, 44), (204, 14), (248, 20)], "#c890ff"),
    )
    return group(
        card_sky("#0c68a8", "#18a8c0", "#80e4d0", "#fff4c0", horizon=112),
        beams(rng, 126, 100, 190, "#fffbe0", 0.6),
        wisps(rng, (0, 40, 240, 90), 6, 80, "#ffffff", 0.5),
        ridge(rng, "86 72 96 102 100 80 92", "#7c8cd0", "#d8e8f0"),
        newcomers.steeple_sheep(26, 118, 0.62),
        ridge(rng, "108 114 112 106", "#ffffff", "#b8c8ec", 0.02),
        *(
            placed(x, y, cottage("#f0b880", "#ffffff"), scale=0.4)
            for x, y in ((212, 108), (230, 105))
        ),
        glow(126, 146, 120, "#ffc060", 0.9, 0.34),
        *(song(bends, colour, 0.8, 6, 4) for bends, colour in tunes),
        newcomers.sky_fish(206, 52, 0.52, "#ff8c58"),
        newcomers.sky_fish(222, 70, 0.3, "#ffc848"),
        *(placed(x, 126, who.drawn(arms, tilt=(x % 5 - 2) * 6), scale=0.3) for x, who, arms in far),
        path("".join(oval(x, y, 10, 1.8) for x, y in standing), "#6c5c98", fill_opacity=0.35),
        placed(126, 131, _bonfire(rng), scale=0.7),
        placed(62, 150, RINGER.drawn("clasp clasp", tilt=8), scale=0.4),
        placed(80, 146, HAY_GIRL.drawn("out up", tilt=-8, crown=wreath), scale=0.38),
        placed(230, 142, SHEPHERD.drawn("out down", "laugh", -12, "glad"), scale=0.38),
        placed(171, 146, MILLER.drawn("up clasp", tilt=-8), scale=0.4),
        placed(202, 118, old_moss(), scale=0.09),
        *(
            placed(
                x,
                y,
                CHILDREN[at].drawn(arms, "sing" if at % 2 else "laugh", tilt, "glad"),
                scale=0.56,
                turn=tilt / 2,
            )
            for x, y, at, arms, tilt in near
        ),
        placed(192, 178, flipped(siblings.playing()), scale=0.25),
        newcomers.moth_hare(222, 177, 0.4),
        piece("M-4 168Q30 162 68 168Q73 176 68 184H-4Z", "#7a4c34"),
        line("M0 174h30M24 178h36", INK, 0.6, 0.5),
        placed(28, 168, _not_her_turn(), scale=0.66),
        flakes(rng, (0, 0, 240, 170), 50, 0.9, "#ffffff"),
    )


drawings = PAPER_STORY.series("ending", _all_join_in)
