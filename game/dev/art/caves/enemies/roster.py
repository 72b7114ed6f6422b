"""Every enemy's battle figure, and how its card frames it."""

from collections.abc import Iterator

from game.dev.art.caves.enemies import (
    ancients,
    boys,
    damps,
    darknesses,
    drowned,
    first,
    props,
    tombs,
    vermin,
    workings,
)
from game.dev.art.caves.enemies import settings as at
from game.dev.art.kit.roster import Enemy, roster
from game.dev.art.kit.scenery import sky
from game.dev.art.kit.scenery.layers import Air, fog, sparks
from game.dev.art.kit.shapes import CARD
from game.dev.art.kit.svg import Drawing

ENEMIES = {
    "roost": Enemy(
        vermin.roost,
        (148, 144, 0.86),
        Air("#141434", "#3c4488", "#a8c0f0"),
        (at.mouths(116, 96), props.sleepers),
        sparks,
        shines=True,
    ),
    "knocker": Enemy(
        workings.knocker,
        (136, 158, 0.98),
        Air("#20141c", "#6c4028", "#f8b860"),
        (at.timbers(170, 90),),
        sparks,
    ),
    "wick-thief": Enemy(
        vermin.wick_thief,
        (144, 166, 1.12),
        Air("#0c1028", "#20285c", "#8c6878"),
        (at.bedded_rock(40, 100),),
        sparks,
        shines=True,
    ),
    "cave-cricket": Enemy(
        vermin.cave_cricket,
        (146, 176, 0.72),
        Air("#101c1c", "#30503c", "#a8c078"),
        (at.mouths(96, 80, 1.2), at.ground_at(158)),
        at.stalagmites,
    ),
    "firedamp": Enemy(
        damps.firedamp,
        (148, 124, 0.84),
        Air("#0c0c20", "#1c2450", "#4868b8"),
        (at.timbers(120, 100),),
        sparks,
        shines=True,
    ),
    "loose-roof": Enemy(
        workings.loose_roof,
        (148, 124, 0.76),
        Air("#1c1428", "#584058", "#e8b090"),
        (at.timbers(90, 140),),
        fog,
    ),
    "runaway-tub": Enemy(
        workings.runaway_tub,
        (150, 182, 0.8),
        Air("#141c28", "#38546c", "#c8d8d0"),
        (at.timbers(216, 64), props.rushing),
        sparks,
    ),
    "night-shift": Enemy(
        workings.night_shift,
        (156, 130, 0.94),
        Air("#101820", "#2c4c54", "#98c8b8"),
        (at.timbers(130, 80),),
        fog,
    ),
    "hush-shard": Enemy(
        darknesses.hush_shard,
        (158, 148, 0.74),
        Air("#201820", "#5c5058", "#e0e8d8"),
        (at.bedded_rock(130, 70), at.shaft(150, -50), props.hanging_roots),
        fog,
        shines=True,
    ),
    "blackdamp": Enemy(
        damps.blackdamp,
        (146, 204, 0.84),
        Air("#1c1c18", "#5c5c38", "#d8d088"),
        (at.bedded_rock(110, 60), at.ground_at(150)),
        fog,
        shines=True,
    ),
    "stone-lily": Enemy(
        drowned.stone_lily,
        (122, 124, 0.8),
        Air("#1c1024", "#582c44", "#c87860"),
        (at.bedded_rock(20, 140),),
        props.your_lamp,
        shines=True,
    ),
    "salt-bride": Enemy(
        drowned.salt_bride,
        (146, 98, 0.98),
        Air("#0c1c38", "#20588c", "#90d8f0"),
        (at.mouths(112, 70, 0.9), at.pool_at(146)),
        props.salt,
        shines=True,
    ),
    "angler": Enemy(
        drowned.angler,
        (150, 156, 0.74),
        Air("#040c1c", "#0c2c44", "#2c7888"),
        (at.mouths(44, 56, 1.5),),
        props.bubbles,
        shines=True,
    ),
    "pallbearers": Enemy(
        tombs.pallbearers,
        (150, 118, 0.84),
        Air("#1c1c18", "#68603c", "#f8e8b0"),
        (at.vault(120),),
        fog,
    ),
    "the-seventh": Enemy(
        tombs.the_seventh,
        (136, 98, 1.04),
        Air("#081c1c", "#184840", "#58a080"),
        (at.niches, at.burst(130, 66)),
        sparks,
        shines=True,
    ),
    "tongueless-bell": Enemy(
        tombs.tongueless_bell,
        (146, 184, 0.78),
        Air("#141028", "#40386c", "#b0a8d0"),
        (at.vault(190), at.ground_at(156)),
        fog,
    ),
    "broken-fork": Enemy(
        tombs.broken_fork,
        (146, 160, 0.84),
        Air("#100c28", "#302468", "#7868c8"),
        (at.mouths(196, 44, 1.3), at.burst(24, 119)),
        at.stalagmites,
        shines=True,
    ),
    "lamp-shadow": Enemy(
        darknesses.lamp_shadow,
        (132, 106, 0.88),
        Air("#381818", "#b06028", "#ffd880"),
        (at.burst(20, 164), at.pool_of_light),
        props.lamp_bearer,
        shines=True,
    ),
    "ochre-bull": Enemy(
        ancients.ochre_bull,
        (150, 180, 0.74),
        Air("#502818", "#c08850", "#ffe8b8"),
        (at.bedded_rock(100, 100), props.handprints),
        sparks,
        shines=True,
    ),
    "cave-bear": Enemy(
        ancients.cave_bear,
        (132, 142, 0.9),
        Air("#141c30", "#40587c", "#c0d8e8"),
        (at.mouths(70, 80, 1.2),),
        at.stalagmites,
    ),
    "the-weight": Enemy(
        ancients.the_weight,
        (150, 164, 0.66),
        Air("#180c20", "#542444", "#d87868"),
        (at.bedded_rock(120, 170), at.burst(122, 162), at.dunes),
        sparks,
        shines=True,
    ),
    "olm": Enemy(
        drowned.olm,
        (146, 116, 0.92),
        Air("#041c24", "#0c4850", "#38a8a0"),
        (at.mouths(70, 100, 1.2), props.worm_threads),
        at.pool_at(158),
        shines=True,
    ),
    "boy-who-hid": Enemy(
        boys.boy_who_hid,
        (146, 104, 1.32),
        Air("#140c20", "#38284c", "#9080a8"),
        (at.bedded_rock(30, 60), at.shaft(10, 40)),
        fog,
        shines=True,
    ),
    "boy-who-hid-2": Enemy(
        boys.good_brother,
        (146, 88, 1.08),
        Air("#1c0c10", "#54281c", "#b87038"),
        (at.door, at.burst(130, 60)),
        sparks,
        shines=True,
    ),
    "the-first": Enemy(
        first.the_first,
        (140, 112, 1.08),
        Air("#14182c", "#384468", "#a8b0c8"),
        (at.mouths(130, 80, 1.1),),
        at.stalagmites,
        shines=True,
    ),
    "the-first-2": Enemy(
        first.girl_in_the_hay,
        (136, 108, 1.08),
        Air("#38284c", "#b87858", "#ffe8a8"),
        (at.burst(140, 80), at.pool_of_light, props.crystal_hay),
        sparks,
        shines=True,
    ),
    "old-dark": Enemy(
        darknesses.old_dark,
        (140, 168, 0.66),
        Air("#301430", "#a05068", "#f8b8a0"),
        (at.mouths(110, 100, 1.3), at.dunes),
        props.sleeper,
        shines=True,
    ),
}


def drawings() -> Iterator[Drawing]:
    return roster(
        "caves", ENEMIES, lambda _, air: sky.wash(CARD, air.high, air.middle, air.middle, air.high)
    )
