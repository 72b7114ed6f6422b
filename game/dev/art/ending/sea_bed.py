"""What the Hush left when it ate the sea."""

from itertools import pairwise

from game.core.rng import Rng
from game.dev.art.kit.paint import Tones, fade, inside, line
from game.dev.art.kit.scenery.paper import PAPER, piece
from game.dev.art.kit.scenery.water import ship
from game.dev.art.kit.shading.brush import form, shade
from game.dev.art.kit.shapes import Point, roughened, through
from game.dev.art.kit.svg import ellipse, group, path, placed, rect


def mud(rng: Rng, horizon: float) -> str:
    """Dried into slabs, which grow as they come nearer."""

    def corner(across_by: float, rank: float) -> Point:
        near = (rank / 11) ** 2
        return 110 + across_by * (9 + near * 30), horizon + near * 84

    grid = [
        [
            corner(at + rng.uniform(-0.3, 0.3), rank + rng.uniform(-0.32, 0.32))
            for at in range(-13, 15)
        ]
        for rank in range(2, 12)
    ]
    cracks = "".join(
        through([far[at], far[at + 1], near[at + rank % 2]])
        for rank, (far, near) in enumerate(pairwise(grid))
        for at in range(len(far) - 1)
        if -40 < far[at][0] < 250
    )
    return group(
        rect(0, horizon, 240, 180 - horizon, fade("#fff0d0", "#e8b890", "#a87078")),
        placed(0, 0.6, line(cracks, "#fff4dc", 0.6, 0.6)),
        path(cracks, stroke=fade("#a8707830", "#54305c"), stroke_width=0.6),
    )


def stranded_ship() -> str:
    """Down to the keel, which the sea used to hide."""
    timber = Tones("#a87c58", "#6c4838", "#2c2030")
    afloat = ship(timber, Tones("#fff8e8", "#e0d0c8", "#9c88a0"), "#c8583c", "#6c4838")
    return group(
        inside("M-50 -80H44V-8L26 -4H-50Z", afloat),  # cut above its wake
        form(
            "M-28 -6Q0 0 29 -7L27 4L31 5V13H-12Q-25 8 -28 -6Z",
            "#70503c",
            path("M-30 3Q0 9 44 2V15H-30Z", "#4c7468"),
            line("M-28 -2Q0 4 30 -3M-26 3Q0 9 30 2M-20 7Q0 12 30 7M26 4v9", timber.dark, 0.5),
            line("M-14 7h0M-11 9h0M2 9h0M14 7h0M17 9h0M20 7h0", PAPER, 1.1),
            depth=2,
        ),
    )


def skerry(rng: Rng) -> str:
    """An island with no water round it. Its turf is at the origin."""
    crest = [(-48, 24), (-36, 17), (-31, 7), (-25, 0), (25, 0), (29, 10), (38, 14), (47, 24)]
    rock = through(roughened(rng, crest, 0.2, 2)) + "L30 27L12 26L-6 29L-26 26Z"
    crags = "M-25 0L-29 17L-38 28H-22L-20 15L-15 9L-14 0ZM-3 0L-8 12L-5 18L-9 30H4L1 19L4 11Z"
    crags += "M17 0L14 13L21 19L19 29H30L25 16L20 11Z"
    return group(
        ellipse(8, 26, 54, 4, "#54305c", fill_opacity=0.3),
        form(
            rock,
            "#b88088",
            shade(crags, 0.3),
            line("M-38 19l14 -2l9 3M2 21l12 -2M-12 14l9 1M24 21l13 -2", "#54305c", 0.5, 0.7),
            # The weed still marks where the tide came to.
            path("M-34 7Q0 11 34 7v4" + "l-2 3l-1.6 -3l-1.4 1.6l-2 -1.6" * 10 + "Z", "#4c7468"),
            depth=3,
        ),
        piece("M-27 2Q-24 -4 0 -4T27 2Q0 7 -27 2Z", "#b8b860"),
        piece("M-44 30l4 -6l6 1l3 5ZM22 31l3 -4l5 1l2 3Z", "#986878", 0.5),
    )
