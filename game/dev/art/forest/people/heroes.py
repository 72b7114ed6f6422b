"""Each hero as a battle figure, and close up in a light of their own."""

from collections.abc import Iterator

from game.core.rng import Rng
from game.dev.art.forest.acting import allies
from game.dev.art.forest.people import children, elders, guardians
from game.dev.art.kit.anatomy.child import FAIR, MOP, TAN, child_face, hair
from game.dev.art.kit.paint import fade, glow, line
from game.dev.art.kit.plates import STILL_LIFE, close_up, hero_figure
from game.dev.art.kit.rigging import rigged
from game.dev.art.kit.scenery.sky import motes, rays
from game.dev.art.kit.shading.brush import limb
from game.dev.art.kit.svg import Drawing, flipped, group, path, placed
from game.dev.art.kit.woods import thickets
from game.dev.art.kit.woods.growth import toadstool


def _standing(name: str, body: str, x: float, sole: float, scale: float) -> Drawing:
    """`sole` is how far the ground is below the face."""
    acting, hips = allies.HEROES[name]
    body = rigged(acting, hips, body)
    return hero_figure(
        f"decks/forest/figures/{name}", placed(x, 292 - sole * scale, body, scale=scale)
    )


def _portrait(name: str, setting: str, body: str, scale: float, before: str = "") -> Drawing:
    """Without grain, which the trunks and leaves hide but the WebP would pay for."""
    close = close_up(body, (0, 0), scale)
    return STILL_LIFE.drawing(f"decks/forest/pictures/{name}", setting, close, before)


def _counted() -> str:
    first = child_face(FAIR, "#4a7c3c", "smile", "easy") + hair(MOP, "#e06a24")
    second = (
        limb("0 26 13, 0 60 18", "#58b038")
        + child_face(TAN, "#5a3018", "round", "anxious")
        + hair(MOP, "#3c2c34")
    )
    return placed(220, 150, flipped(second), turn=14, scale=0.8) + placed(
        190, 170, flipped(first), turn=18, scale=0.8
    )


def _echoes() -> str:
    """Her call, and the shapes of her that it leaves behind."""
    hood = (
        "M22 16Q33 -10 16 -26Q8 -31 -4 -31Q-16 -56 -46 -52L-36 -38Q-54 -36 -66 -14L-28 -18"
        "Q-34 4 -18 22L-38 90H28Z"
    )
    shapes = (
        placed(
            120 - step * 36,
            75 + step * 9,
            path(hood, "#e8d8ff", opacity=0.3 / step),
            scale=1.7 - step * 0.25,
        )
        for step in (2, 1)
    )
    rings = (
        line(
            f"M{186 + i * 12} {84 - i * 11}q{8 + i * 5} {14 + i * 11} 0 {28 + i * 22}",
            "#fff0ff",
            2.6,
            0.9 - i * 0.2,
        )
        for i in range(4)
    )
    return group(*shapes, *rings)


def drawings() -> Iterator[Drawing]:
    rng = Rng(1, "forest heroes")
    pim, twins, echo = children.pim(), children.hob_and_nob(), children.echo()
    marigold, tam, sorrel = elders.marigold(), elders.long_tam(), elders.sorrel()
    bear = guardians.button_bear()

    yield _standing("minstrel", guardians.counting_minstrel(4), 148, 228, 1)
    yield _standing("pim", pim, 144, 94, 1.3)
    yield _standing("hob-and-nob", twins, 140, 126, 1.3)
    yield _standing("echo", echo, 154, 124, 1.28)
    yield _standing("marigold", marigold, 142, 148, 1.3)
    yield _standing("long-tam", elders.tams_tree() + tam, 152, 76, 1.3)
    yield _standing("sorrel", sorrel, 152, 140, 1.3)
    yield _standing("button-bear", bear, 136, 214, 1.06)

    beam = path("M202 40L-10 -20V44Z", fade("#fff4c080", "#fff4c020"))
    flash = glow(202, 40, 70, "#fff0b0", 0.7) + rays(rng, 202, 40, 130, "#fff4c0", 0.4) + beam
    hiding = thickets.bark(rng, thickets.MIDNIGHT) + glow(120, 80, 110, "#78c8e0", 0.7)
    hiding += toadstool(36, 186, 2.6, "#58b8d8", -8) + toadstool(214, 184, 1.6, "#58b8d8", 10)
    hiding += motes(rng, (20, 16, 220, 110), 10, "#ffe070", 1.6)
    dusk = thickets.Haze("#9868d8", "#38206c", "#0c0824")
    noon = thickets.Haze("#f0fcff", "#58b4d8", "#0c4434")
    fair = thickets.glade(rng, thickets.PINK, ground=180) + thickets.card_bunting(16, 30, 12)
    yield _portrait(
        "minstrel",
        thickets.glade(rng, thickets.TEAL, (160, 70)),
        guardians.counting_minstrel(14, bust=True),
        1.25,
        _counted(),
    )
    yield _portrait("pim", hiding, pim, 1.6, thickets.bracken(rng, thickets.TEAL))
    yield _portrait("hob-and-nob", thickets.glade(rng, thickets.MOSS, ground=160), twins, 1.42)
    yield _portrait("echo", thickets.glade(rng, dusk, (190, 90)) + _echoes(), echo, 1.6)
    yield _portrait("marigold", thickets.glade(rng, thickets.EMERALD, ground=170), marigold, 1.62)
    yield _portrait("long-tam", thickets.canopy(rng, noon), tam, 1.5)
    yield _portrait(
        "sorrel", thickets.glade(rng, thickets.MIDNIGHT, (190, 50)) + flash, sorrel, 1.6
    )
    yield _portrait("button-bear", fair, bear, 1.15)
