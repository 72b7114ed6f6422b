"""Plates that are seen among the stars."""

import math
from collections.abc import Iterator

from game.core.rng import Rng
from game.dev.art.highlands.people.folk_indoors import open_book
from game.dev.art.kit.paint import fade, glow, halo, inside, line, sheer
from game.dev.art.kit.plates import STORY
from game.dev.art.kit.scenery.moor import card_sky, heather, ranges, ridge
from game.dev.art.kit.scenery.plants import treeline
from game.dev.art.kit.scenery.sky import crescent, motes, rays, stars, sun
from game.dev.art.kit.shading.brush import lit
from game.dev.art.kit.shapes import Point, oval, through
from game.dev.art.kit.strokes import taper
from game.dev.art.kit.svg import Drawing, circle, ellipse, group, path, placed

_SINGERS = 11


def _on_ring(share: float, reach: float = 1) -> tuple[float, float, float]:
    """Where a singer stands, and how large: the near side of the ring is lower and larger."""
    # A quarter step round, so that the far singers show between the near ones.
    angle = math.tau * (share - 0.25 / _SINGERS)
    near = math.sin(angle)
    return 120 + 94 * reach * math.cos(angle), 146 + 30 * near, 0.8 + 0.22 * near


def _singer(index: int, colour: str) -> str:
    x, y, size = _on_ring((index + 0.5) / _SINGERS)
    robe = "M-2 -45Q-7 -43 -7 -38L-4.4 -28Q-7 -12 -13 -1Q0 3 11 0Q7 -14 4.4 -28L7 -38Q7 -43 2 -45Z"
    upturned = (
        "M-2 -43L-3 -47Q-7 -52 -3 -56Q0 -58 3 -56L5.4 -56L5 -54L3 -52.4L5.6 -52Q5 -48 2 -47V-43Z"
    )
    hair = ("M-3 -56Q-9 -52 -10 -38Q-4 -42 -2 -48Z", oval(-6, -52, 2.6, 2.6), "")[index % 3]
    arms = ""
    for side in 0, 1:
        hand_x, hand_y, hand_size = _on_ring((index + side) / _SINGERS)
        top = hand_y - 58 * hand_size
        shoulder = x + math.copysign(4 * size, hand_x - x)
        elbow = f"{(shoulder + hand_x * 2) / 3} {y - 44 * size} {1.9 * size}"
        arms += path(
            taper(f"{shoulder} {y - 40 * size} {2.8 * size}, {elbow}, {hand_x} {top} 1.1"), colour
        )
    facing = "scale(-1 1)" if x > 120 else "scale(1)"
    body = group(
        *(path(d, colour) for d in (robe, upturned, hair) if d),
        line("M-4 -28h8M-1 -25Q-2 -10 -5 -1", "#f2b35c", 0.6, 0.6),
        transform=facing,
    )
    return arms + placed(x, y, body, scale=size)


def _held_stave(rng: Rng, start: float) -> str:
    """Half of the stave that rests on their hands."""

    def point(share: float, lift: float) -> Point:
        x, y, size = _on_ring(share)
        return x, y - (59 + lift) * size + 1.2 * math.sin(share * math.tau * 6)

    shares = [start + step / 72 for step in range(37)]
    rules = [[point(share, lift) for share in shares] for lift in (0, 3, 6, 9, 12)]
    note = ellipse(0, 0, 2.2, 1.6, "#ffffff") + line("M1.9 0V-7q1 2 3 3", "#ffffff", 0.6)
    return group(
        path(through(rules[0] + rules[-1][::-1]), "#e8883c", opacity=0.6),
        line("".join(through(rule) for rule in rules), "#ffe8a8", 0.55),
        *(placed(*point(share, rng.uniform(0, 8)), note) for share in shares[4:-2:2]),
    )


def _the_round(rng: Rng) -> str:
    globe = oval(120, 56, 42, 42)
    world = inside(
        globe,
        card_sky("#4c8cc0", "#ffe0a0", horizon=62),
        sun(130, 46, 6, "#fff0b0"),
        ridge(rng, "60 60 60 60 58 38 56 52 42 60 60 60 60", "#8c6ca8", "#8c6ca8"),
        treeline(rng, [(76, 62), (116, 70)], 10, "#2c6454"),
        ridge(rng, "60 58 68 60 60", "#4c9464", "#143c44", 0.04),
        path("M126 66q-14 6 -2 11t-14 22h22q14 -16 -2 -23t-2 -10Z", "#d8f4f0"),
    )
    half = 6
    return group(
        card_sky("#0e0c2c", "#302068", "#7c3c84", horizon=180),
        stars(rng, (0, 0, 240, 170), 90),
        glow(120, 70, 130, "#f2a05c", 0.7),
        rays(rng, 120, 56, 150, "#ffe0a0", 0.3),
        glow(120, 128, 150, "#ffd088", 1, 0.4),
        ellipse(120, 146, 94, 30, "#ffd088", opacity=0.3),
        *(_singer(index, "#5c2c68") for index in range(half, _SINGERS)),
        _held_stave(rng, 0.5),
        glow(120, 56, 70, "#fff0c0"),
        placed(
            0,
            -6,
            world,
            path(globe, halo(*[sheer("#fff0c0")] * 4, sheer("#fff0c0", 0.6))),
            line(globe, "#fff4d0", 1.2),
        ),
        _held_stave(rng, 0),
        lit("#ffe0a0", 0, -0.7, *(_singer(index, "#20143c") for index in range(half))),
    )


def _book_under_stars(rng: Rng) -> str:
    return group(
        card_sky("#0c1030", "#243474", "#6c64a8"),
        stars(rng, (0, 0, 240, 130), 130, 1.2),
        crescent(196, 36, 12, "#e4ecff"),
        ranges(rng, 116, "#6460a4", "#181838"),
        ridge(rng, "160 148 148 160", "#201838", "#100c20", 0.03),
        path(
            "M70 110L40 0H200L170 110Z",
            fade(sheer("#ffd890"), sheer("#ffd890", 0.06), sheer("#ffd890", 0.35)),
        ),
        glow(120, 112, 100, "#ffc870", 0.7),
        open_book(120, 152, 1.45),
        path("M120 150l5 0q-2 10 4 20l-5 -2l-3 4q-4 -12 -1 -22Z", "#e5333c"),
        motes(rng, (84, 30, 156, 104), 22, "#ffd890", 1.4),
        circle(120, 60, 1.6, "#ffffff"),
        heather(rng, (0, 174, 240, 190), 50, 20),
    )


def drawings() -> Iterator[Drawing]:
    yield STORY.paint("decks/highlands/pictures/the-round", _the_round)
    yield STORY.drawing("spell/picture-story", _book_under_stars(Rng(1, "story")))
