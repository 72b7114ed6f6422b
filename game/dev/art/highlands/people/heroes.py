"""Each hero as a battle figure, and close up under a sky of their own."""

from collections.abc import Iterator

from game.core.rng import Rng
from game.dev.art.cast import minstrel
from game.dev.art.cast.old_moss import old_moss
from game.dev.art.highlands.people import companions
from game.dev.art.highlands.people.tallow import tallow
from game.dev.art.highlands.people.vigil import vigil
from game.dev.art.kit.paint import glow
from game.dev.art.kit.plates import PORTRAIT, close_up, hero_figure
from game.dev.art.kit.rigging import onto
from game.dev.art.kit.scenery.moor import card_sky, ranges
from game.dev.art.kit.scenery.plants import treeline
from game.dev.art.kit.scenery.sky import cloud, mist, moon, rain, rays, streaks, sun
from game.dev.art.kit.svg import Drawing, circle, group


def _dawn(rng: Rng) -> str:
    return group(
        card_sky("#c9603c", "#f2a044", "#ffe09a"),
        sun(168, 92, 17, "#ffe6a0"),
        rays(rng, 168, 92, 170, "#fff2c0", 0.3),
        streaks(rng, (0, 14, 240, 80), 5, 110, "#ffe2a8"),
        ranges(rng, 126, "#ffcf8a", "#7a3560"),
    )


def _storm(rng: Rng) -> str:
    return group(
        card_sky("#16285c", "#3566b0", "#a9cdec"),
        glow(140, 70, 100, "#bfe0ff", 0.5),
        streaks(rng, (0, 30, 90, 100), 4, 110, "#a9c6ec"),
        cloud(rng, 214, 70, 130, "#c9def6", "#426aac"),
        ranges(rng, 124, "#9cc0e4", "#1a2a54"),
        rain(rng, (0, 0, 240, 170), 70, "#ffffff"),
    )


def _forest(rng: Rng) -> str:
    return group(
        card_sky("#1c5a44", "#6cb46c", "#e2f0a8"),
        moon(138, 66, 46, "#e6f6b0"),
        treeline(rng, [(-10, 108), (120, 140), (250, 104)], 50, "#5a9a68"),
        mist((0, 100, 240, 180), "#c8e6a0", 0.8),
        treeline(rng, [(-10, 160), (120, 190), (250, 162)], 64, "#1c4a3c"),
    )


def _dusk(rng: Rng) -> str:
    return group(
        card_sky("#a03c68", "#ec7f88", "#ffd0b4"),
        circle(124, 76, 62, "#ffe4cc", opacity=0.55),
        streaks(rng, (0, 14, 240, 90), 6, 110, "#ffd8cc"),
        ranges(rng, 124, "#f6b0a8", "#5c2c60"),
    )


def _mist(rng: Rng) -> str:
    return group(
        card_sky("#2c7480", "#86c4c0", "#e6f2e0"),
        sun(176, 84, 13, "#f4f8dc"),
        ranges(rng, 118, "#cfe3e0", "#24485a"),
    )


def drawings() -> Iterator[Drawing]:
    cast = (
        ("minstrel", minstrel.fighting(), _dawn, (158, 62), 1.42),
        ("brannoch", companions.brannoch(), _storm, (153, 68), 1.35),
        ("isla", companions.isla(), _forest, (145, 69), 1.55),
        ("tallow", tallow(), vigil, (148, 132), 0.9),
        ("old-moss", old_moss(), _dusk, (224, 132), 1.3),
    )
    for name, body, setting, head, scale in cast:
        shine = onto("hair", glow(145, 80, 66, "#ffb13c", 0.6)) if name == "tallow" else ""
        yield hero_figure(f"decks/highlands/figures/{name}", body, shine)
        scene = setting(Rng(1, name)) + close_up(body, head, scale)
        yield PORTRAIT.drawing(f"decks/highlands/pictures/{name}", scene)
    stranger = companions.traveller()
    yield hero_figure("spell/figure-hero", stranger)
    scene = _mist(Rng(1, "hero")) + close_up(stranger, (152, 68), 1.3)
    yield PORTRAIT.drawing("spell/picture-hero", scene)
