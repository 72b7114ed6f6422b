"""Every enemy of The Forest, and how its card frames it."""

from collections.abc import Iterator

from game.dev.art.forest.enemies import (
    ashes,
    beasts,
    birds,
    crawlers,
    cuckoo,
    fair,
    finder,
    growths,
    household,
    seekers,
    trees,
)
from game.dev.art.forest.enemies import settings as at
from game.dev.art.forest.enemies.parts import FIREFLY, MOSS, RIBBON
from game.dev.art.kit.palette import AMBER, MIST
from game.dev.art.kit.roster import Enemy, roster
from game.dev.art.kit.scenery import sky
from game.dev.art.kit.scenery.layers import Air, fog
from game.dev.art.kit.shapes import CARD
from game.dev.art.kit.svg import Drawing

ENEMIES = {
    "thistledown": Enemy(
        growths.thistledown,
        (142, 122, 0.86),
        Air("#101c38", "#204c68", "#58a0a0"),
        (at.wood((226, 26)), at.shafts(40, 60)),
        at.ferns,
        shines=True,
    ),
    "gall-wasps": Enemy(
        crawlers.gall_wasps,
        (150, 126, 0.74),
        Air("#1c4838", "#68a050", "#f0f0a0"),
        (at.light(90, 70), at.boughs, at.leaf_roof),
        at.glimmers,
    ),
    "trip-root": Enemy(
        growths.trip_root,
        (146, 186, 0.82),
        Air("#102c30", "#2c7860", "#b8e8a0"),
        (at.light(120, 120), at.wood((236, 44)), at.shafts(70, -40)),
        at.updraught(AMBER),
    ),
    "one-magpie": Enemy(
        birds.one_magpie,
        (134, 134, 0.8),
        Air("#38406c", "#8898b8", "#e8ecf0"),
        (at.light(80, 70), at.wood(floor=176), at.leaf_roof),
        at.drizzle,
        shines=True,
    ),
    "dancing-stoat": Enemy(
        beasts.dancing_stoat,
        (150, 148, 0.7),
        Air("#0c2428", "#185c50", "#c8e890"),
        (at.wood((6, 30), (236, 26)), at.shafts(120, 0)),
        at.leverets,
        shines=True,
    ),
    "toadstool-men": Enemy(
        growths.toadstool_men,
        (150, 158, 0.8),
        Air("#181438", "#403878", "#70c0a8"),
        (at.light(60, 90), at.wood((10, 34))),
        fog,
        shines=True,
    ),
    "wrong-turning": Enemy(
        growths.wrong_turning,
        (150, 124, 0.8),
        Air("#181038", "#402c70", "#9868b0"),
        (at.light(120, 70), at.wood(floor=112), at.crossways, at.leaf_roof),
        at.glimmers,
        shines=True,
    ),
    "brindled-boar": Enemy(
        beasts.brindled_boar,
        (128, 178, 0.92),
        Air("#1c3830", "#78a058", "#fff0a8"),
        (at.sunburst(60, 60), at.wood((232, 30))),
        at.updraught(MOSS),
        shines=True,
    ),
    "page-ash": Enemy(
        ashes.burnt_page,
        (154, 128, 0.76),
        Air("#140c1c", "#382030", "#984830"),
        (at.wood((8, 24), (234, 28)),),
        at.embers,
        shines=True,
    ),
    "woodwose": Enemy(
        seekers.woodwose,
        (138, 106, 0.98),
        Air("#241c44", "#585890", "#d0d8c0"),
        (at.light(110, 60), at.wood(), at.shafts(190, -70)),
        fog,
    ),
    "almost-mother": Enemy(
        household.almost_mother,
        (140, 110, 0.9),
        Air("#0c2030", "#1c4858", "#588890"),
        (at.wood((4, 26)), at.doorway),
        at.glimmers,
        shines=True,
    ),
    "lymer": Enemy(
        beasts.lymer,
        (122, 198, 0.94),
        Air("#0c1c34", "#285078", "#90c8d8"),
        (at.light(60, 70), at.wood((20, 22), floor=136), at.shafts(150, -60)),
        fog,
    ),
    "beaters": Enemy(
        seekers.beaters,
        (152, 128, 0.88),
        Air("#0c0c20", "#1c1c3c", "#584878"),
        (at.light(130, 50), at.wood(floor=160)),
        fog,
        shines=True,
    ),
    "sugar-mouse": Enemy(
        fair.sugar_mouse,
        (148, 184, 0.76),
        Air("#102c40", "#207078", "#88d8c8"),
        (at.wood(floor=132), at.tents),
        at.glimmers,
        shines=True,
    ),
    "galloper": Enemy(
        fair.galloper,
        (148, 134, 0.76),
        Air("#301038", "#782860", "#f09880"),
        (at.light(120, 100), at.wood(), at.roundabout),
        at.glimmers,
        shines=True,
    ),
    "booth-puppet": Enemy(
        fair.booth_puppet,
        (142, 110, 0.84),
        Air("#1c1030", "#402860", "#f0b860"),
        (at.light(120, 110), at.starlight),
        at.booth,
        shines=True,
    ),
    "mocking-jay": Enemy(
        birds.mocking_jay,
        (136, 108, 0.88),
        Air("#0c3030", "#187058", "#78c880"),
        (at.light(130, 90), at.boughs),
        at.updraught(FIREFLY),
        shines=True,
    ),
    "cradle-spider": Enemy(
        crawlers.cradle_spider,
        (142, 158, 0.8),
        Air("#101430", "#283868", "#88b0c8"),
        (at.light(150, 60), at.leaf_roof, at.web),
        at.glimmers,
        shines=True,
    ),
    "widow-elm": Enemy(
        trees.widow_elm,
        (142, 112, 0.86),
        Air("#383058", "#88a0a0", "#f0f0d0"),
        (at.light(110, 90), at.wood(floor=166)),
        at.updraught("#54407c"),
    ),
    "morning": Enemy(
        household.morning,
        (134, 104, 0.88),
        Air("#28585c", "#d89868", "#fff0b0"),
        (at.wood((4, 34), (240, 30), floor=164), at.sunburst(148, 54)),
        at.ferns,
        shines=True,
    ),
    "finder": Enemy(
        finder.finder,
        (132, 98, 0.94),
        Air("#0c2830", "#286868", "#e0d898"),
        (at.light(150, 60), at.wood((2, 36), (238, 26), floor=160)),
        at.hiders,
        shines=True,
    ),
    "finder-2": Enemy(
        finder.fork,
        (150, 176, 0.72),
        Air("#0c1028", "#1c2c60", "#5890d0"),
        (at.wood((232, 28)), at.rings_at(64, 38)),
        at.hiders,
        shines=True,
    ),
    "briar-king": Enemy(
        trees.briar_king,
        (150, 98, 0.96),
        Air("#30102c", "#903858", "#ffb8a0"),
        (at.sunburst(128, 56), at.thicket),
        at.glimmers,
    ),
    "cuckoo": Enemy(
        cuckoo.cuckoo,
        (150, 156, 0.64),
        Air("#284028", "#909840", "#fff0a8"),
        (at.light(60, 40), at.boughs, at.shafts(30, 70)),
        at.updraught(RIBBON),
    ),
    "cuckoo-2": Enemy(
        cuckoo.gape,
        (140, 138, 0.86),
        Air("#1c0c24", "#481c40", "#a04850"),
        (at.light(120, 90, 170), at.boughs),
        at.embers,
        shines=True,
    ),
    "moon-owl": Enemy(
        birds.moon_owl,
        (150, 112, 0.86),
        Air("#080c24", "#182050", "#485898"),
        (at.starlight, at.wood((4, 24), floor=190), at.leaf_roof),
        at.glimmers,
        shines=True,
    ),
    "moon-owl-2": Enemy(
        birds.owl_stooping,
        (148, 156, 0.7),
        Air("#103040", "#286878", "#a0e0d8"),
        (at.light(130, 76), at.starlight, at.overhead),
        at.updraught(MIST),
        shines=True,
    ),
}


def drawings() -> Iterator[Drawing]:
    return roster("forest", ENEMIES, lambda _, air: sky.wash(CARD, *air, air.middle))
