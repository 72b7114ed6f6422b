"""Every enemy's battle figure, and how its card frames it."""

from collections.abc import Iterator

from game.core.rng import Rng
from game.dev.art.highlands.enemies import (
    belfry,
    effigies,
    hags,
    hoofed,
    hounds,
    mill,
    musicians,
    revenants,
    spirits,
    stand_in,
    stones,
    wildlife,
)
from game.dev.art.highlands.enemies import settings as at
from game.dev.art.kit.roster import Enemy, roster
from game.dev.art.kit.scenery import sky
from game.dev.art.kit.scenery.layers import Air, fog, sparks
from game.dev.art.kit.shapes import CARD
from game.dev.art.kit.svg import Drawing

ENEMIES = {
    "ash-crows": Enemy(
        wildlife.ash_crows,
        (146, 152, 0.8),
        Air("#5c3040", "#d86c48", "#ffd090"),
        (at.sun_at(96, 110, 22), at.moor, at.dead_tree),
        sparks,
    ),
    "starved-fox": Enemy(
        hounds.starved_fox,
        (138, 214, 1.02),
        Air("#243458", "#6888ac", "#dcecf0"),
        (at.moon_at(140, 50, 22), at.forest),
        at.snowfall,
    ),
    "tatterman": Enemy(
        effigies.tatterman,
        (138, 104, 0.92),
        Air("#7c4048", "#e89450", "#ffe8a0"),
        (at.sun_at(170, 116, 20), at.moor),
        at.barley,
    ),
    "bog-light": Enemy(
        spirits.bog_light,
        (140, 150, 0.92),
        Air("#0c1428", "#16384c", "#3c8080"),
        (at.moon_at(204, 34, 8), at.lochside, at.dead_tree),
        at.reeds,
        shines=True,
    ),
    "moor-adder": Enemy(
        wildlife.moor_adder,
        (142, 184, 1.05),
        Air("#402860", "#a85888", "#ffc0a0"),
        (at.sun_at(70, 116, 14), at.moor),
        at.ling,
    ),
    "lost-flock": Enemy(
        hoofed.lost_flock,
        (146, 180, 0.86),
        Air("#1c1c48", "#484c88", "#a0a8d8"),
        (at.moon_at(200, 36, 14), at.moor, at.stones),
        fog,
        shines=True,
    ),
    "milestone": Enemy(
        stones.milestone,
        (150, 200, 0.92),
        Air("#386878", "#a0bc98", "#fff0b0"),
        (at.sun_at(200, 96, 12), at.moor, at.road),
        at.ling,
    ),
    "grey-wolf": Enemy(
        hounds.grey_wolf,
        (122, 200, 1.0),
        Air("#101c3c", "#2c5480", "#b0d8ec"),
        (at.moon_at(122, 66, 54), at.forest),
        at.snowfall,
    ),
    "toll-keeper": Enemy(
        revenants.toll_keeper,
        (138, 92, 1.05),
        Air("#482c58", "#c86870", "#ffd098"),
        (at.sun_at(70, 104, 16), at.far_peaks, at.road),
        fog,
    ),
    "kelpie": Enemy(
        hoofed.kelpie,
        (136, 112, 0.84),
        Air("#28486c", "#78b4b4", "#f4f4d0"),
        (at.moon_at(176, 54, 30), at.lochside),
        at.reeds,
    ),
    "peat-man": Enemy(
        effigies.peat_man,
        (124, 124, 1.05),
        Air("#30402c", "#909c50", "#f0e8a0"),
        (at.sun_at(190, 84, 12), at.lochside),
        at.reeds,
    ),
    "moth-swarm": Enemy(
        spirits.moth_swarm,
        (140, 116, 0.86),
        Air("#140f2c", "#38285c", "#84609c"),
        (at.moon_at(196, 40, 12), at.forest),
        sparks,
        shines=True,
    ),
    "deserter": Enemy(
        revenants.deserter,
        (122, 106, 1.08),
        Air("#4c4058", "#b88870", "#f8dcb0"),
        (at.storm, at.moor, at.dead_tree),
        fog,
    ),
    "washer": Enemy(
        hags.washer,
        (132, 196, 0.98),
        Air("#1c3048", "#507c90", "#d8e8e0"),
        (at.moon_at(108, 52, 36), at.lochside),
        at.reeds,
    ),
    "cairn-giant": Enemy(
        stones.cairn_giant,
        (150, 118, 0.76),
        Air("#384c88", "#d890a0", "#ffe0b8"),
        (at.sun_at(96, 120, 16), at.far_peaks),
        fog,
    ),
    "bone-stag": Enemy(
        hoofed.bone_stag,
        (122, 110, 0.88),
        Air("#0c1820", "#1c4040", "#588870"),
        (at.moon_at(206, 36, 9), at.forest),
        sparks,
        shines=True,
    ),
    "hollow-piper": Enemy(
        musicians.hollow_piper,
        (156, 108, 0.9),
        Air("#30245c", "#8860a8", "#f8c0c0"),
        (at.moon_at(104, 62, 44), at.far_peaks, at.moor),
        at.ling,
    ),
    "mute-choir": Enemy(
        musicians.mute_choir,
        (148, 114, 0.86),
        Air("#28405c", "#6c98b0", "#e0f0e8"),
        (at.sun_at(120, 40, 14), at.cloister),
        fog,
    ),
    "gargoyle": Enemy(
        stones.gargoyle,
        (142, 134, 0.88),
        Air("#2c2048", "#a04c6c", "#ffb078"),
        (at.moon_at(120, 84, 50), at.spires),
        sparks,
    ),
    "storm-hag": Enemy(
        hags.storm_hag,
        (134, 128, 0.78),
        Air("#14282c", "#40705c", "#c0dc98"),
        (at.storm, at.far_peaks),
        fog,
    ),
    "black-dog": Enemy(
        hounds.black_dog,
        (126, 128, 0.8),
        Air("#200c20", "#701c30", "#e85840"),
        (at.blood_moon, at.moor, at.stones),
        sparks,
    ),
    "miller": Enemy(
        mill.miller,
        (156, 106, 0.86),
        Air("#201420", "#603028", "#d08848"),
        (at.sun_at(70, 70, 14), at.moor, at.mill),
        at.snowfall,
        shines=True,
    ),
    "miller-2": Enemy(
        mill.miller_wheel,
        (152, 146, 0.72),
        Air("#101c34", "#28546c", "#80c0c8"),
        (at.storm, at.lochside),
        fog,
        shines=True,
    ),
    "bellwarden": Enemy(
        belfry.bellwarden,
        (134, 92, 0.98),
        Air("#583878", "#d08088", "#ffd8a0"),
        (at.sun_at(130, 60, 10), at.cloister),
        fog,
    ),
    "bellwarden-2": Enemy(
        belfry.bellwarden_cracked,
        (148, 98, 0.86),
        Air("#280c1c", "#8c2830", "#f88848"),
        (at.storm, at.spires),
        sparks,
    ),
    "bellwarden-3": Enemy(
        belfry.bellwarden_broken,
        (150, 122, 0.74),
        Air("#0c0c28", "#2c2858", "#9878a0"),
        (at.moon_at(214, 22, 5), at.spires),
        sparks,
        shines=True,
    ),
}
# For the enemies of a deck that has no pictures.
STAND_IN = Enemy(
    stand_in.shadow_beast,
    (134, 132, 0.9),
    Air("#2c2450", "#8068a8", "#e8d0e8"),
    (at.moon_at(130, 70, 48), at.far_peaks, at.moor),
    fog,
)


def _open_sky(rng: Rng, air: Air) -> str:
    clouds = sky.streaks(rng, (0, 20, 240, 100), 5, 130, air.low, 0.3)
    return sky.wash(CARD, *air, air.low) + "\n" + clouds


def drawings() -> Iterator[Drawing]:
    yield from roster("highlands", ENEMIES, _open_sky, seed="decks/highlands/pictures/")
    picture = "spell/picture-enemy"
    yield from STAND_IN.drawn("spell/figure-enemy", picture, _open_sky, seed=picture)
