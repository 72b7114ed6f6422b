"""The sprites of a battle. Each is centred and faces right; the white ones are tinted in play."""

from collections.abc import Iterator

from game.dev.art.kit.borders import EDGE, GOLD, SILVER, polished
from game.dev.art.kit.paint import across, fade, glow, halo, line, painted, soft
from game.dev.art.kit.shading.inking import (
    WHITE,
    around,
    inked,
    modelled,
    petal,
    star,
    symmetric,
    umbra,
)
from game.dev.art.kit.shapes import data, polar, through
from game.dev.art.kit.svg import Drawing, circle, ellipse, group, mirrored, path, placed, rect

CLEAR = "#ffffff00"


def _lit(*shapes: str, blur: float = 2.4) -> str:
    return group(*shapes, filter=soft(blur), opacity=0.85) + group(*shapes)


def _edged(shape: str) -> str:
    """A white shape that still reads against snow."""
    ink = shape.replace(WHITE, EDGE)
    rim = [placed(*polar(0, 0, 3, turn), ink) for turn in range(0, 360, 45)]
    return group(*rim, opacity=0.8) + shape


def _slash() -> str:
    edge = "M-26 -45C30 -46 62 8 8 46C42 10 24 -32 -26 -45Z"
    wake = "M-26 -45C30 -46 62 8 8 46C22 10 12 -22 -26 -45Z"
    return path(wake, across(CLEAR, "#ffffff30", "#ffffffb0")) + _lit(path(edge, WHITE), blur=1.4)


def _claw() -> str:
    rake = "M22 -42Q12 4 -22 42Q0 -2 22 -42Z"
    marks = [placed(x, abs(x) * 0.1 + x * 0.2, path(rake, "#ff3b30")) for x in (-19, 0, 19)]
    cores = [
        placed(x, abs(x) * 0.1 + x * 0.2, path(rake, "#fff0e0"), scale=0.66) for x in (-19, 0, 19)
    ]
    return _lit(*marks) + group(*cores)


def _impact() -> str:
    reaches = 48, 13, 30, 11, 44, 14, 26, 10, 47, 13, 33, 11, 40, 12, 27, 14, 45, 11, 31, 13
    outline = through([polar(0, 0, r, 18 * step + 5) for step, r in enumerate(reaches)]) + "Z"
    return glow(0, 0, 44, WHITE, 0.7) + path(outline, halo(WHITE, WHITE, "#ffffff90"))


def _ring() -> str:
    return circle(0, 0, 49, halo(*[CLEAR] * 8, "#ffffff20", "#ffffff58", WHITE, CLEAR))


def _rays() -> str:
    beams = "".join(
        through([(0, 0), polar(0, 0, 50, turn - width), polar(0, 0, 50, turn + width)]) + "Z"
        for turn, width in zip(range(0, 360, 20), (5, 2, 3.5) * 6, strict=True)
    )
    return path(beams, halo(WHITE, "#ffffff70", CLEAR)) + glow(0, 0, 30, WHITE)


def _maul() -> str:
    """Its grip is the centre, so that turning it swings it."""
    head = "M28 -14L31 -16H43L46 -14V14L43 16H31L28 14Z"
    bands = [rect(27, y, 20, 3, GOLD.mid, stroke=EDGE, stroke_width=0.5) for y in (-11, 8)]
    return group(
        inked("M-8 -1.8H48V1.8H-8Z", fade("#c08a50", "#5c3418"), 0.6, EDGE),
        inked(head, across("#56647f", "#dfe8f6", "#8494ae", "#414c66"), 0.8, EDGE),
        *bands,
    )


def _sword() -> str:
    """Its grip is the centre, as the maul's is."""
    steel = fade("#ffffff", "#dbe6ee", "#8494ae", "#6c7a92")
    return group(
        inked("M4 -2.2L41 -1.9L48 0L41 1.9L4 2.2Z", steel, 0.5, EDGE),
        inked("M-6 -1.1H4V1.1H-6Z", "#6e432f", 0.5, EDGE),
        inked("M6.4 -7Q4 0 6.4 7L4.2 6.6Q1.8 0 4.2 -6.6Z", GOLD.mid, 0.5, EDGE),
        circle(-6.4, 0, 1.8, GOLD.mid, stroke=EDGE, stroke_width=0.5),
    )


def _arrow() -> str:
    vane = inked("M-46 -6H-36L-28 0H-41Z", "#e0473c", 0.6, EDGE)
    return group(
        inked("M-43 -1H36V1H-43Z", "#d9b075", 0.5, EDGE),
        vane,
        group(vane, transform="scale(1 -1)"),
        inked("M32 -5L48 0L32 5L35 0Z", polished(SILVER), 0.6, EDGE),
    )


def _streak() -> str:
    return path("M-49 0L42 -2.6Q52 0 42 2.6Z", across(CLEAR, "#ffffff80", WHITE))


def _rock() -> str:
    return modelled(
        "M-38 -12L-20 -36L14 -40L38 -18L42 12L20 38L-16 40L-40 18Z",
        "#8d8a92",
        path("M-38 -12L-20 -36L14 -40L20 -14L-10 2Z", "#c9c5c4"),
        umbra("M-40 18L-10 2L18 12L42 12L20 38L-16 40Z", 0.4),
        umbra("M20 -14L38 -18L42 12L18 12Z", 0.18),
        width=3,
    )


def _spike() -> str:
    """It stands on the centre."""
    crag = modelled(
        "M-13 0L-9 -20L-4 -26L3 -49L9 -27L12 -20L14 0Q0 3 -13 0Z",
        fade("#d2b48c", "#7a5c44"),
        umbra("M3 -49L2 -24L6 -14L2 4H16V-30Z", 0.42),
        line("M-9 -20L-3 -14L-5 -4", "#4a3426", 0.6),
        width=0.8,
    )
    return group(
        placed(-13, 0, crag, scale=0.5, turn=-22), placed(13, 0, crag, scale=0.6, turn=20), crag
    )


def _flame() -> str:
    tongue = "M4 -46C8 -24 30 -14 28 14C27 34 12 42 0 42C-16 42 -29 30 -28 12C-27 0 -20 -6 -18 -18"
    tongue += "C-12 -14 -10 -10 -9 -6C-10 -22 -6 -34 4 -46Z"
    return group(
        path(tongue, fade("#c81e0a", "#ff6a14"), filter=soft(2.4)),
        placed(0, 11, path(tongue, fade("#ff8a1e", "#ffc83c"), filter=soft(2)), scale=0.68),
        placed(0, 23, path(tongue, "#fff6c8", filter=soft(3)), scale=0.36),
    )


def _puff() -> str:
    lobes = (-20, 6, 19), (-6, -12, 21), (16, -5, 19), (21, 12, 15), (0, 12, 21)
    paint = fade(WHITE, "#d0d0d8")
    return group(*(circle(x, y, r, paint) for x, y, r in lobes), filter=soft(4), opacity=0.85)


def _jaw() -> str:
    """The upper one."""
    fangs = (6, 9, -21), (17, 11, -19), (29, 30, -14), (39, 14, -6)
    teeth = [
        inked(
            data("M", x - 6, y, "q1", n * 0.7, 5, n + 6, "q6", -n * 0.4, 7, -n - 3, "Z"),
            fade("#d8c8a8", WHITE),
            0.9,
            EDGE,
        )
        for x, n, y in fangs
    ]
    ridge = symmetric("M0 -24Q14 -24 26 -21L44 -34L38 -15Q44 -9 47 -1Q30 -19 0 -19")
    menace = path(ridge, "#ff3020", filter=soft(2.6))
    return menace + mirrored(*teeth) + inked(ridge, fade("#1c0a18", "#50101c"), 0.8, EDGE)


def _skull() -> str:
    bone = symmetric("M0 -36C20 -36 31 -22 30 -5Q30 8 24 14Q16 16 16 22L14 36L0 38")
    hollows = path("M5 2Q8 -8 23 -11Q26 6 12 7Z", "#14041e") + line("M6 26V36", "#14041e", 2)
    nose = path("M0 9L5 19H-5Z", "#14041e")
    return _lit(path(bone, fade(WHITE, WHITE, "#ffffff70")), blur=4) + mirrored(hollows) + nose


def _sigil() -> str:
    points = through([polar(0, 0, 36, -90 + 3 * 360 / 7 * step) for step in range(8)])
    rune = line("M-2 -43L0 -38.5L2 -43M5 -42.6V-38", WHITE, 0.7)
    rings = [circle(0, 0, r, "none", stroke=WHITE, stroke_width=0.9) for r in (45, 36, 13)]
    return _lit(*rings, line(points, WHITE, 0.8), around(14, rune), blur=1.2)


def _wave() -> str:
    body = "M-49 40C-24 34 -22 -34 16 -36C36 -37 46 -20 40 -8C34 -20 16 -18 14 2C13 22 28 36 46 40Z"
    foam = (-4, -28, 4), (4, -33, 5), (13, -36, 6), (23, -35, 6), (32, -31, 6), (39, -23, 5.4)
    return group(
        path(body, fade("#7fe6f0", "#2a9ad8", "#1656a8e0", "#1656a840")),
        line(
            "M-30 32C-14 18 -14 -20 14 -26M-14 34C-4 20 -6 -10 12 -19M4 34Q-1 18 5 0",
            "#c8f6ff",
            1.2,
            0.6,
        ),
        *(
            circle(x, y, r, fade(WHITE, "#c8f0ff"))
            for x, y, r in (*foam, (42, -15, 4), (41, -8, 2.6))
        ),
        *(
            circle(x, y, 1.3, WHITE)
            for x, y in ((47, -28), (38, -41), (46, -3), (20, -45), (-9, -36))
        ),
    )


def _drop() -> str:
    body = "M-44 0Q0 -20 20 -18A18 18 0 0 1 20 18Q0 20 -44 0Z"
    return path(body, across("#58b8f040", "#9fe4ff")) + ellipse(22, -6, 8, 5, WHITE)


def _shield() -> str:
    heater = "M0 -44Q18 -35 36 -36C38 6 26 30 0 45C-26 30 -38 6 -36 -36Q-18 -35 0 -44Z"
    return group(
        path(heater, "#8fd0ff", filter=soft(2.2)),
        inked(heater, polished(SILVER), 1, EDGE),
        placed(0, 0, inked(heater, fade("#4f8fe0", "#1c3678"), 1, "#182034"), scale=0.84),
        path("M0 -37Q-15 -29 -30 -30C-32 5 -22 25 0 38Z", WHITE, opacity=0.14),
        placed(0, -3, inked(star(8, 21, 8), polished(GOLD), 0.7, EDGE)),
    )


def _note_head(x: float, y: float) -> str:
    return placed(x, y, ellipse(0, 0, 13, 9.5, WHITE), turn=-22)


def _music() -> dict[str, str]:
    sharp = "M-8 -30V34M8 -34V30M-19 -7L19 -17M-19 17L19 7"
    clef = "M-10 34Q4 44 5 26L-3 -26Q0 -44 8 -36Q12 -24 -8 -8C-26 8 -10 24 6 20C22 14 12 -6 -2 4"
    motifs = {
        "quaver": _note_head(-10, 26)
        + path("M-2 24V-38H3C6 -22 28 -20 20 4C19 -12 10 -15 3 -17V24Z", WHITE),
        "beam": _note_head(-23, 28)
        + _note_head(18, 19)
        + path("M-15 26V-27L31 -38V17H26V-23L-10 -14V26Z", WHITE),
        "clef": line(clef, WHITE, 5),
        "sharp": line(sharp, WHITE, 5.5),
        "leaf": placed(-20, 28, path(petal(70, 30), WHITE), turn=36),
        "star": path(star(5, 34, 15), WHITE),
    }
    return {name: _edged(motif) for name, motif in motifs.items()}


def drawings() -> Iterator[Drawing]:
    large = {
        "slash": _slash(),
        "claw": _claw(),
        "impact": _impact(),
        "ring": _ring(),
        "rays": _rays(),
        "maul": _maul(),
        "sword": _sword(),
        "spike": _spike(),
        "jaw": _jaw(),
        "sigil": _sigil(),
        "wave": _wave(),
        "shield": _shield(),
    }
    small = {
        "arrow": _arrow(),
        "streak": _streak(),
        "rock": _rock(),
        "flame": _flame(),
        "puff": _puff(),
        "skull": _skull(),
        "drop": _drop(),
        "vignette": circle(
            0, 0, 72, halo(*["#06040c00"] * 3, "#06040c30", "#06040c90", "#06040cf0")
        ),
    }
    for zoom, sprites in ((5, large), (2.4, small), (1.2, _music())):
        for name, sprite in sprites.items():
            yield Drawing(f"spell/fx-{name}", 100, 100, painted(placed(50, 50, sprite)), zoom)
