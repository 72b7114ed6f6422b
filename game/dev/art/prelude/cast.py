"""The hero and his hindrances, each as a battle figure and close up in a setting of their own."""

from collections.abc import Iterator

from game.core.rng import Rng
from game.dev.art.cast import last_night
from game.dev.art.cast.minstrel import CLOAK, LINEN, RED
from game.dev.art.kit.anatomy.profiles import LEATHER, hand
from game.dev.art.kit.paint import INK, Tones, fade, glow, inside, line
from game.dev.art.kit.plates import FIGURE, PORTRAIT, centred
from game.dev.art.kit.props.lights import candle, lantern
from game.dev.art.kit.props.stonework import stone_wall
from game.dev.art.kit.scenery import moor
from game.dev.art.kit.scenery.sky import mist, moon, streaks
from game.dev.art.kit.scenery.weather import AMBER, cobbles, downpour, snow
from game.dev.art.kit.shading.brush import form, haloed, limb, lit
from game.dev.art.kit.shading.reliefs import RELIEFS
from game.dev.art.kit.shapes import CARD, arch, data
from game.dev.art.kit.strokes import dashed
from game.dev.art.kit.svg import Drawing, circle, flipped, group, path, placed
from game.dev.art.prelude import beasts, religious, townsfolk
from game.dev.art.prelude.town import PANE, abbey, drinker, house, street, window


def _leftward(body: str) -> str:
    return placed(300, 0, flipped(body))


def _close(body: str, x: float, y: float, scale: float, rim: str = "#ffe0a8") -> str:
    """With the figure's point (x, y) in the middle of the card."""
    return lit(rim, 0.8, -0.6, centred(body, x, y, scale))


def _minstrel(rng: Rng, body: str) -> str:
    return group(
        street(rng, ("#141848", "#2c4490", "#6c94d0"), 112),
        house(rng, 14, 190, 1.5, "#4c5488"),
        line("M240 22H200M240 44Q232 24 212 22", INK, 2.4),
        glow(204, 48, 90, AMBER, 0.6),
        lantern(204, 22, 1.7),
        _close(body, 160, 84, 1.16),
        downpour(rng, CARD, 110),
    )


def _yard_dog(rng: Rng, body: str) -> str:
    planks = "".join(
        data("M", x, "150V", 52 + rng.below(8), "l8 -7l8 7V150Z") for x in range(-4, 240, 18)
    )
    return group(
        street(rng, ("#0c2430", "#1c5058", "#58a094"), 40),
        path(planks, fade("#2c5458", "#10242c"), stroke="#0c1820"),
        line("M0 76H240M0 124H240", "#0c1820", 4, 0.6),
        glow(60, 80, 110, "#a8e0b8", 0.45),
        cobbles(rng, (0, 146, 240, 180), Tones("#68a0a0", "#284c54", "#0c1c24")),
        _close(body, 126, 184, 0.86),
        downpour(rng, CARD, 90),
    )


def _well_wisher(rng: Rng, body: str) -> str:
    caught = group(
        hand(62, 140, 52, 1.05),
        limb("2 92 10, 36 112 9, 58 136 6", LINEN),
        form(
            "M34 104L66 108L66 118L48 128Z",
            LINEN,
            line("M42 110L64 112M48 121L64 115", INK, 0.6, 0.5),
            depth=1,
        ),
        limb("56 133 6.4, 62 141 5.6", LEATHER),
        form("M-20 66Q14 68 18 98Q14 150 30 190H-20Z", CLOAK, depth=6),
        limb("-8 66 8, 14 72 7, 26 62 4, 40 66 1", RED),
    )
    return group(
        stone_wall(rng, "#3c2044", "#241430"),
        window(140, 14, 170, 112, drinker(86, 126, 1.5, "#c86c34")),
        caught,
        _close(body, 112, 96, 0.84),
        downpour(rng, CARD, 60),
    )


def _abbey_geese(rng: Rng, body: str) -> str:
    return group(
        moor.card_sky("#1c1c50", "#484898", "#9c90cc"),
        abbey(40, 140, 0.7, Tones("#9c9cd4", "#54549c", "#34346c")),
        moor.ridge(rng, "138 134 142 136", "#b0b4e4", "#5c60a0", 0.02),
        _close(body, 146, 176, 0.72, "#ffffff"),
        snow(rng, CARD, 70),
    )


def _second_thoughts(rng: Rng, body: str) -> str:
    """The street is upside down, as a puddle shows it."""
    houses = (house(rng, x, 0, size, "#34547c") for x, size in ((10, 1.2), (66, 0.8), (226, 1.3)))
    rings = (
        circle(128, 70, r, "none", stroke="#a8f0ff", opacity=0.5 - r / 320)
        for r in (48, 66, 90, 120)
    )
    return group(
        moor.card_sky("#081428", "#0c2444", "#16486c", horizon=180),
        group(*houses, transform="scale(1 -1) skewX(4)", opacity=0.6),
        glow(128, 66, 84, "#78e0f0", 0.75),
        *rings,
        _close(body, 130, 104, 0.98, "#d8ffff"),
        downpour(rng, CARD, 50),
    )


def _lay_brother(rng: Rng, body: str) -> str:
    bays = "".join(arch(x, 150, 60, 134) for x in (40, 120, 200))
    return group(
        stone_wall(rng, "#40242c", "#241420"),
        inside(bays, moor.card_sky("#141840", "#2c3878", "#6070b0"), snow(rng, CARD, 110)),
        dashed(bays, "#70484c", 5, 9),
        glow(44, 70, 120, "#ff9c3c", 0.6),
        _close(body, 160, 100, 1.04),
    )


def _night_watch(rng: Rng, body: str) -> str:
    return group(
        street(rng, ("#101c2c", "#385068", "#98b4bc"), 128),
        path("M26 180V44H22L48 -4L74 44H70V180Z", fade("#24344c", "#1c2840")),
        glow(48, 62, 36, "#ffe8b0", 0.6),
        circle(48, 62, 15, PANE, stroke=INK, stroke_width=2),
        circle(48, 62, 11.5, "none", stroke=INK, stroke_width=2.4, stroke_dasharray="1 5.02"),
        line("M48 52V62L55 65", INK, 1.6),
        _close(body, 138, 96, 0.98),
        downpour(rng, CARD, 120),
    )


def _prioress(rng: Rng, body: str) -> str:
    door = arch(128, 184, 130, 186)
    return group(
        stone_wall(rng, "#281430", "#180c20"),
        path(door, fade("#a83c48", "#f09850", "#ffd890")),
        glow(124, 56, 70, "#ffe8b0", 0.8),
        dashed(door, "#583450", 9, 13),
        *(candle(x, 182, h) for x, h in ((14, 50), (30, 34), (212, 40), (228, 60))),
        _close(body, 136, 96, 0.98),
    )


def _fallen_prioress(rng: Rng, body: str) -> str:
    return group(
        moor.card_sky("#0c2428", "#2c6460", "#a8d4b4"),
        moon(150, 56, 48, "#c8f0d8"),
        streaks(rng, (0, 20, 240, 100), 5, 120, "#c8f0d8", 0.3),
        moor.ranges(rng, 128, "#88b8a4", "#14282c"),
        moor.heather(rng, (0, 176, 240, 188), 30, 26),
        _close(body, 160, 126, 0.76, "#d8fff0"),
        mist((0, 150, 240, 210), "#88b8a4", 0.4),
    )


def _door_guard(rng: Rng) -> str:
    door = arch(40, 184, 110, 180)
    return group(
        stone_wall(rng, "#283860", "#141c38"),
        glow(140, 60, 110, "#88b0f0", 0.6),
        form(door, "#5c3830", line("M8 0V180M28 0V180M48 0V180M68 0V180", INK, 1, 0.6)),
        line("M0 70H84M0 150H84", "#242038", 6),
        dashed(door, "#586890", 8, 12),
        glow(34, 108, 34, AMBER),
        path("M31 108a5 5 0 1 1 6 0l2 11H29Z", "#fff4c8"),
        _close(townsfolk.door_guard(), 146, 104, 1.02),
        snow(rng, CARD, 40),
    )


def drawings() -> Iterator[Drawing]:
    cast = (
        ("minstrel", last_night.busking(), _minstrel),
        ("yard-dog", beasts.yard_dog(), _yard_dog),
        ("well-wisher", _leftward(townsfolk.well_wisher()), _well_wisher),
        ("abbey-geese", beasts.abbey_geese(), _abbey_geese),
        ("second-thoughts", _leftward(townsfolk.second_thoughts()), _second_thoughts),
        ("lay-brother", _leftward(religious.lay_brother()), _lay_brother),
        ("night-watch", _leftward(townsfolk.night_watch()), _night_watch),
        ("prioress", _leftward(religious.prioress()), _prioress),
        ("fallen-prioress", _leftward(religious.fallen_prioress()), _fallen_prioress),
    )
    for name, body, scene in cast:
        # She is met in The Highlands, by one who struck her down here.
        deck = "decks/highlands" if name == "fallen-prioress" else "decks/prelude"
        yield FIGURE.drawing(
            f"{deck}/figures/{name}", RELIEFS, haloed("#ffe9c4", body, glowing=True)
        )
        yield PORTRAIT.drawing(f"{deck}/pictures/{name}", RELIEFS + scene(Rng(1, name), body))
    yield PORTRAIT.paint("decks/prelude/pictures/door-guard", _door_guard)
