"""What turns up in more than one picture. Things that stand have their origin on the ground."""

from collections.abc import Sequence

from game.dev.art.kit.paint import INK, fade, glow, line, mix, sheer
from game.dev.art.kit.props.music import note
from game.dev.art.kit.scenery.paper import piece
from game.dev.art.kit.shading.brush import form, shade
from game.dev.art.kit.shapes import Point, arch, data, oval, rounded, through
from game.dev.art.kit.svg import circle, group, mirrored, path, placed

STONE = "#b0a6a4"


def chair(stone: str = STONE, steps: bool = True, hollowed: bool = True) -> str:
    """The Cantor's chair, 158 tall with its steps. The seat is 50 up."""
    cut = mix(stone, "#281c44", 0.58)
    hollow = path(
        "M-14 -54Q-18 -84 -8 -96Q-12 -114 0 -116Q12 -114 8 -96Q18 -84 14 -54Z",
        fade(sheer("#fff4d8", 0.8), sheer("#fff4d8", 0.15)),
    )
    carving = line(arch(0, -52, 36, 88), cut, 1) + line(
        "M0 -132l4 5l-4 5l-4 -5ZM20 -120l-6 6l2 8l-4 5", cut, 0.7
    )
    arm = form(
        "M19 -70Q25 -76 31 -70L36 -60V-18H23V-58Z",
        stone,
        line("M23 -58H36M29 -52v28", cut, 0.8),
        depth=3,
    )
    dais = form(
        "M-58 0V-9H-46V-18H46V-9H58V0Z",
        mix(stone, cut, 0.5),
        line("M-46 -9H46M-16 -18v9M26 -9v9", INK, 0.7, 0.6),
        depth=2,
    )
    return group(
        dais if steps else "",
        form(
            "M-25 -46V-128L-28 -140L-21 -134Q-14 -148 0 -158Q14 -148 21 -134L28 -140L25 -128V-46Z",
            stone,
            hollow if hollowed else "",
            carving,
            depth=5,
        ),
        form(
            "M-24 -44H24V-18H-24Z",
            mix(stone, cut, 0.7),
            line("M-16 -27l8 -6l16 12l8 -6l-8 -6l-16 12Z", stone, 1),
        ),
        form(
            "M-20 -54Q0 -50 20 -54L26 -45V-37H-26V-45Z",
            mix(stone, "#fff0d0", 0.5),
            shade("M-26 -45Q0 -38 26 -45V-37H-26Z", 0.25),
            depth=2,
        ),
        mirrored(arm),
    )


def far_abbey(colour: str, window: str) -> str:
    """Far off, 100 wide."""
    walls = (
        "M-50 0V-16H-42V-24H-30V-50L-22 -70L-14 -50V-40L0 -56L14 -40V-46H18V-42H22V-46H28V-24"
        "H38V-14H50V0Z"
    )
    lights = (
        arch(0, 0, 12, 26)
        + arch(-22, -34, 4, 10)
        + arch(21, -26, 4, 10)
        + oval(0, -37, 4, 4)
        + arch(-37, -7, 4, 9)
        + arch(34, -7, 4, 9)
    )
    return (
        piece(walls, colour, 0.5)
        + line("M-14 -40V0M14 -40V0M-30 -50H-14M-30 -24V0M28 -24V0", INK, 0.7, 0.4)
        + path(lights, window)
    )


def goose(x: float, y: float, scale: float, colour: str, beat: int = 0, turn: float = 0) -> str:
    """Flying right. `beat` is 0 for wings up, 1 for wings down and 2 for afloat."""
    body = "M-18 0Q-8 -5 4 -3Q10 -2 19 -4.6Q23 -6 24 -3.6L28 -2.4L23 -1.6Q14 -.6 8 3Q-4 8 -18 0Z"
    wings = (
        "M4 -2Q6 -16 -12 -27L-11 -22L-15 -22L-11 -17L-14 -16L-9 -11Q-9 -6 -7 -2Z",
        "M4 0Q4 12 -12 21L-11 16L-14 15L-10 11L-12 9Q-8 5 -8 0Z",
        "M5 -4Q-4 -9 -14 -6Q-4 0 5 -4Z",
    )
    far = path("M6 -2Q14 -12 6 -24Q0 -12 -3 -2Z", mix(colour, INK, 0.3)) if beat == 0 else ""
    if beat == 2:
        body = (
            "M-17 -8Q-8 -5 0 -7Q6 -7 7 -9Q4 -21 10 -22Q13 -22 14 -19.6L18 -18L11 -17"
            "Q10 -13 13 -6Q14 -1 10 1H-9Q-14 -2 -17 -8Z"
        )
    return placed(
        x, y, far, piece(body, colour, 0.4), piece(wings[beat], colour, 0.4), scale=scale, turn=turn
    )


def skein(x: float, y: float, scale: float, colour: str, count: int = 7) -> str:
    """Led from (x, y)."""
    ranks = (((at + 1) // 2, 1 if at % 2 else -0.8, at // 2 % 2) for at in range(count))
    return group(
        *(
            goose(x - rank * 46 * scale, y + rank * side * 22 * scale, scale, colour, beat, -6)
            for rank, side, beat in ranks
        )
    )


def song(bends: Sequence[Point], colour: str, start: float, end: float, notes: int) -> str:
    """A luminous stave that widens from one half width to another."""
    course = rounded(bends, 3)
    last = len(course) - 1
    rules: list[list[Point]] = [[] for _ in range(5)]
    for at, (x, y) in enumerate(course):
        (ax, ay), (bx, by) = course[max(at - 1, 0)], course[min(at + 1, last)]
        step = (start + (end - start) * at / last) / 2 / (abs(complex(bx - ax, by - ay)) or 1)
        for row, rule in enumerate(rules):
            rule.append((x - (by - ay) * step * (row - 2), y + (bx - ax) * step * (row - 2)))
    places = (round(last * (at + 1.2) / (notes + 1)) for at in range(notes))
    return group(
        path(through(rules[0] + rules[4][::-1]), colour, fill_opacity=0.42),
        line("".join(map(through, rules)), mix(colour, "#ffffff", 0.6), 0.55),
        *(
            note(
                *rules[2 + count * 2 % 3][at],
                colour,
                0.3 + (start + (end - start) * at / last) / 20,
            )
            for count, at in enumerate(places)
        ),
    )


def songbird(x: float, y: float, scale: float) -> str:
    """The wren that has her voice, singing to the left."""
    bars = line("M2 -3l1 4M5 -3l1 4M8 -3l1 3M11 -9l3 1M12 -12l3 1", "#4a2c1c", 0.5)
    return placed(
        x,
        y,
        line("M-1 6v5M3 6v5", "#54342c", 0.7),
        path("M-8 -10L-15 -14L-10 -8L-16 -8L-8 -6Z", "#54342c"),
        form(
            "M-10 -7Q-9 -13 -3 -11Q0 -9 2 -6L8 -5L11 -16L16 -14L12 -2Q10 8 0 8Q-10 6 -10 -7Z",
            "#dc9850",
            glow(-6, 2, 9, "#fff0d0"),
            path("M-2 -3Q6 -6 11 -1Q4 5 -2 -3Z", "#8a5028"),
            bars,
            depth=1.2,
        ),
        circle(-5.6, -7.6, 0.9, INK),
        line("M-8 -9.4q3 -1.4 6 1", "#fff0d0", 0.6),
        scale=scale,
    )


def cage() -> str:
    """56 tall, with the wren inside."""
    wires = (
        "".join(data("M", x, "-3V-28Q", x, "-46 0 -48") for x in (-19, -15, 15, 19))
        + "M-19 -28H19"
        + oval(0, -52, 3.6, 3.6)
    )
    return group(
        path("M-19 -3V-28Q-19 -46 0 -48Q19 -46 19 -28V-3Z", "#30182c", fill_opacity=0.8),
        line("M-19 -10H19", "#6e432f", 1.2),
        line("M-8 -3V-28Q-8 -46 0 -48Q8 -46 8 -28V-3M0 -3V-48", "#d8a048", 0.7),
        songbird(0, -20, 0.92),
        line(wires, "#7a4c1c", 1.4),
        line(wires, "#ffe090", 0.7),
        piece("M-21 -4H21L22 0H-22Z", "#f2b84c", 0.5),
    )


def raised_finger(x: float, y: float, scale: float, skin: str, turn: float = 0) -> str:
    """A closed hand from the front, with the forefinger lifted."""
    crease = mix(skin, INK, 0.55)
    closed = (
        "M-4.6 -11.6Q-3.2 -14 -1.8 -11.6L-1.4 -3.6Q0 -5.4 1.2 -3.4Q2.6 -4.6 3.6 -2.6"
        "Q5.6 -3.2 5.8 -1Q6 5 2 6H-2Q-6.6 3.6 -6 0L-4.6 -2Z"
    )
    fingers = line(
        "M-1.4 -3.6V0M1.2 -3.4V1M3.6 -2.6V1.2M-5 -.6Q-2 -1 .2 1Q0 2.6 -3 2.4", crease, 0.45
    )
    return placed(
        x,
        y,
        form(closed, skin, fingers, depth=0.9),
        scale=scale,
        turn=turn,
    )
