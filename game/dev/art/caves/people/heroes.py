"""Each hero as a battle figure, and close up in a cave of their own."""

from collections.abc import Iterator

from game.core.rng import Rng
from game.dev.art.caves.people import band, beasts
from game.dev.art.caves.things.props import FIRELIGHT, globe_lamp
from game.dev.art.kit.cave import hollows
from game.dev.art.kit.paint import Tones, glow
from game.dev.art.kit.plates import PORTRAIT, centred, close_up, hero_figure
from game.dev.art.kit.rigging import onto
from game.dev.art.kit.scenery.sky import motes
from game.dev.art.kit.svg import Drawing, group


def _entrance(rng: Rng) -> str:
    return hollows.cavern(rng, hollows.AMBER, 104, 84)


def _incline(rng: Rng) -> str:
    """The way up is the green of the grass that he has heard about."""
    return hollows.gallery(rng, Tones("#e8f8b0", "#487c58", "#0a141c"), 186, 62)


def _roadway(rng: Rng) -> str:
    return hollows.gallery(rng, hollows.COAL, 60, 96)


def _cold(rng: Rng) -> str:
    return group(
        hollows.cavern(rng, Tones("#68b8d0", "#1c4470", "#060a1e")),
        glow(110, 96, 100, "#ff9030", 0.6),
        hollows.rubble_floor(rng, hollows.COAL, 164),
        globe_lamp(204, 100, 1.4, 0),
        motes(rng, (20, 16, 190, 130), 14, FIRELIGHT, 1.2),
    )


def _niche(rng: Rng) -> str:
    return group(
        hollows.hewn(rng, hollows.VERDIGRIS),
        hollows.niche(Tones("#ffe090", "#54683c", "#0a1c1c"), 120, 10, 72),
        motes(rng, (20, 16, 220, 160), 12, "#c8ffe0"),
    )


def drawings() -> Iterator[Drawing]:
    cast = (
        ("minstrel", band.miner(), glow(70, 102, 62, FIRELIGHT, 0.8), _entrance, (158, 68), 1.1),
        ("pit-pony", beasts.pony(), "", _incline, (234, 114), 1.12),
        ("trapper", band.trapper(), glow(148, 80, 56, FIRELIGHT, 0.8), _roadway, (136, 134), 1.1),
        (
            "salamander",
            beasts.salamander(),
            glow(170, 186, 70, "#ff8030", 0.5),
            _cold,
            (222, 168),
            1,
        ),
        (
            "fourth-cantor",
            band.fourth(),
            glow(194, 100, 56, FIRELIGHT, 0.8),
            _niche,
            (147, 72),
            1.3,
        ),
    )
    lights = {"minstrel": "dangle", "trapper": "head", "fourth-cantor": "weapon"}
    for name, body, shine, setting, head, scale in cast:
        carried = shine and onto(lights.get(name, "body"), shine)
        yield hero_figure(f"decks/caves/figures/{name}", body, carried)
        behind = setting(Rng(1, name)) + centred(shine, *head, scale, 75)
        yield PORTRAIT.drawing(f"decks/caves/pictures/{name}", behind + close_up(body, head, scale))
