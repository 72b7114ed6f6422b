"""Each order's homeland, in shades of its own colour so that the card reads from afar."""

from game.core.rng import Rng
from game.dev.art.kit.materials import BLUR
from game.dev.art.kit.paint import mix
from game.dev.art.kit.shading.inking import WHITE, around, pen, petal, symmetric, twinkle
from game.dev.art.kit.svg import circle, ellipse, group, path, placed, polygon, rect
from game.dev.art.saga.knights.orders import GLOW, ORDERS, SKY
from game.scenes.saga.heraldry import LANDS

_LAMP = "#ffe9a0"


def _peaks(rng: Rng, y: float, height: float, fill: str) -> str:
    tops = [
        (25.0 * i, y - height * (i % 2) * rng.uniform(0.4, 1) - rng.uniform(0, 8))
        for i in range(13)
    ]
    return polygon([(0, 420), *tops, (300, 420)], fill)


def _hills(y: float, swell: float, fill: str) -> str:
    return path(f"M0 {y}Q50 {y - swell} 130 {y}T300 {y - swell}V420H0Z", fill)


def _far_tower(x: float, height: float, roof: str, fill: str) -> str:
    body = rect(-8, 0, 16, height + 40, fill) + path(symmetric(roof), fill)
    return placed(x, -height, body, path("M-2 16V10Q0 6 2 10V16Z", _LAMP))


def _citadel(roof: str, fill: str) -> str:
    towers = (_far_tower(x, height, roof, fill) for x, height in ((-22, 30), (0, 56), (21, 38)))
    return rect(-30, -14, 60, 54, fill) + group(*towers)


def _landmark(colour: str, fill: str) -> str:
    """Standing on the origin."""
    fir = path(symmetric("M0 -84L11 -58L6 -59L18 -34L10 -36L24 -8L3 -10L3 30L0 30"), fill)
    sails = around(4, path("M-1 0V-36H9V-9H1V0Z", fill), start=25)
    lava = path("M-9 -62H9L12 -46L5 -52L7 -20L-1 -48L-10 -34L-6 -52L-13 -48Z", "#ffb648")
    return {
        "red": circle(0, -66, 34, GLOW)
        + path("M-70 30Q-22 -14 -9 -62H9Q22 -14 70 30Z", fill)
        + lava,
        "yellow": path("M-15 30L-9 -38L0 -50L9 -38L15 30Z", fill) + placed(0, -40, sails),
        "green": placed(-20, 6, fir, scale=0.8) + fir + placed(24, 10, fir, scale=0.7),
        "blue": circle(0, -48, 30, GLOW)
        + _far_tower(0, 60, "M0 -14L11 0L0 0", fill)
        + path("M-50 40L-24 2L-10 -6H14L30 14L44 40Z", fill),
        "purple": _citadel("M0 -34Q3 -12 11 1L0 1", fill),
        "gold": _citadel("M0 -28Q1 -19 8 -15Q17 -6 8 1L0 1", fill),
    }[colour]


def _ground(colour: str, rng: Rng, y: float, fill: str) -> str:
    if colour in ("red", "purple"):
        return _peaks(rng, y, 26, fill)
    if colour == "blue":
        swell = f"M{-rng.below(30)} {y}" + "q20 8 32 -9q2 11 10 9" * 9
        return path(swell + "V420H0Z", fill) + pen(swell, WHITE, 1.4, 0.6)
    return _hills(y, 14 + rng.below(16), fill)


def _mote(colour: str, rng: Rng) -> str:
    x, y, size = rng.uniform(20, 280), rng.uniform(24, 270), rng.uniform(0.6, 1.3)
    if colour == "green":
        leaf = path(petal(10, 5), "#d6f59a", opacity=0.7)
        return placed(x, y, leaf, scale=size, turn=rng.uniform(40, 160))
    if colour == "purple":
        return twinkle(x, y, 4 * size)
    return circle(x, y, 4 * size, GLOW) + circle(x, y, size, "#fff6d8")


def order_sky(colour: str, rank: int, x: float, y: float) -> str:
    """Brightest round (x, y), to set off the head."""
    ray = path("M0 0L-26 -330H26Z", "#fffbe0", opacity=0.5 if colour == "yellow" else 0.2)
    rings = circle(0, 0, 98, "none", stroke="#fff6d8", stroke_width=2, opacity=0.6)
    splendour = placed(x, y - 10, around(18, ray), rings) if rank == 4 else ""
    return rect(0, 0, 300, 300, SKY) + circle(x, y, 80 + 18 * rank, GLOW) + splendour


def homeland(colour: str, rank: int) -> str:
    rng = Rng(rank, f"homeland/{colour}")
    _, main, dark, _ = LANDS[colour]
    haze = ORDERS[colour].sky[3]
    far, middle, near = mix(main, haze, 0.4), mix(main, dark, 0.35), mix(main, dark, 0.8)
    clouds = (
        ellipse(rng.uniform(0, 300), rng.uniform(40, 200), rng.uniform(26, 56), 4, haze)
        for _ in range(8)
    )
    horizon = _hills(252, 26, far) if colour in ("yellow", "gold") else _peaks(rng, 256, 44, far)
    return group(
        group(*clouds, filter=BLUR, opacity=0.45),
        horizon,
        placed(272, 250, _landmark(colour, mix(far, middle, 0.6)), scale=0.5),
        placed(44, 258, _landmark(colour, middle), scale=0.95),
        _ground(colour, rng, 286, mix(middle, near, 0.4)),
        _ground(colour, rng, 318, near),
        *(_mote(colour, rng) for _ in range(16)),
    )
