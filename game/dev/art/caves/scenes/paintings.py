"""What the first singers put on the walls: hands, one another, and beasts."""

from game.core.rng import Rng
from game.dev.art.kit.paint import Tones, fade, glow, line
from game.dev.art.kit.shapes import data
from game.dev.art.kit.svg import ellipse, group, path, placed

RUDDLE = "#a82818"
SOOT = "#301820"
CHALK = "#ffecc8"
LIMESTONE = Tones("#fff0c8", "#e4b47c", "#94583c")

_HAND = (
    "M-4 11L-5 6L-12-1Q-11-4-9-2L-5 1L-8-11Q-6-14-5-11L-2-3L-2-14Q0-16 1-14L2-3L5-13Q7-14 8-12"
    "L5-2L10-7Q12-8 12-5L6 4L4 11Z"
)


def handprint(x: float, y: float, scale: float, turn: float, colour: str, blown: bool) -> str:
    """Pressed on, or else left bare in a cloud of blown colour."""
    mark = glow(0, -1, 30, colour) + path(_HAND, CHALK) if blown else path(_HAND, colour)
    return placed(round(x), round(y), mark, scale=round(scale, 2), turn=round(turn))


def person(limbs: str, colour: str) -> str:
    """About 44 tall. `limbs` are strokes about the body."""
    body = ellipse(0, -37.5, 4.6, 5.6, colour) + path("M-5-31H5L2-16H-2Z", colour)
    return body + line(limbs, colour, 2.4)


def singer(rng: Rng, colour: str) -> str:
    """Open-mouthed, with both hands out for the neighbours'."""
    knee = rng.below(5)
    legs = data("M-1-17L", -4 - knee, "-9-6 0M1-17L", 3 + knee, -9, 7 - knee, 0)
    return person("M-15-29L-9-24-4-30H4L9-24 15-29" + legs, colour) + ellipse(
        0, -36, 1.8, 2.4, CHALK
    )


def crawler(colour: str) -> str:
    body = path("M10-21L-10-17V-11L9-12Z", colour) + ellipse(16, -23, 5, 5.4, colour)
    body += line("M15-22q2 3 5 0M17-25h.1", CHALK, 1.1)
    return body + line("M8-15L10-7 15 0M6-14L4 0M-8-13L-5 0H-16M-9-13L-13-3-22-7", colour, 2.6)


def _beast(outline: str, coat: str, *marks: str) -> str:
    hide = path(
        outline,
        fade(SOOT, coat, coat, "#e8b060"),
        stroke=SOOT,
        stroke_width=2.2,
        stroke_linejoin="round",
    )
    return group(hide, *marks, opacity=0.92)


def mammoth() -> str:
    outline = (
        "M-64 0L-66-34Q-76-66-46-84Q-14-108 12-102Q20-98 24-100Q40-120 56-100Q68-80 68-50"
        "Q68-24 78-20Q84-22 84-28Q92-16 78-11Q58-12 55-54L42-58L36-38L40 0H22L16-28L10-22L6 0H-8"
        "L-8-28L-14-22L-18-29L-25-22L-28-30L-26 0H-40L-44-26L-49 0Z"
    )
    tusk = path(
        "M48-62Q72-32 98-52Q108-64 100-80Q102-62 90-56Q72-48 54-68Z",
        CHALK,
        stroke=SOOT,
        stroke_width=1.4,
    )
    fur = "".join(data("M", x, -52 - x % 9, "q-3 8 -2 16") for x in range(-54, 30, 8))
    marks = line(fur + "M32-90Q18-84 28-68M-68-58Q-80-52-78-36", SOOT, 1.6)
    return _beast(outline, RUDDLE, marks, tusk, ellipse(50, -82, 2.2, 2.2, CHALK))


def great_elk() -> str:
    outline = (
        "M-44-52Q-20-62 8-62Q22-64 30-82L42-86L62-74L60-69L42-69Q38-50 28-38L46-24L40-6L37-7L39-22"
        "L20-30L18 0H14L11-30Q-8-26-24-33L-32-18L-28 0H-32L-39-18L-37-28L-50-16L-56 0L-60-1L-55-20"
        "Q-42-34-48-46L-54-50Z"
    )
    antlers = (
        "M34-84Q4-88-16-116L-2-106L-4-124L8-106L10-124L18-102L24-116Q24-96 37-86"
        "Q48-96 46-114L54-102L62-122L63-104L76-118L72-100L86-108Q70-84 40-84Z"
    )
    return _beast(outline, "#c86820", path(antlers, SOOT), ellipse(46, -78, 1.6, 1.6, CHALK))


def aurochs() -> str:
    outline = (
        "M-52-54Q-24-56 0-66Q20-76 36-60L52-58L66-36L60-30L44-36Q38-26 30-24L44-8L40-3L20-20L14 0H8"
        "L6-20Q-14-16-30-24L-36-12L-30 0H-37L-45-14L-44-22L-64-4L-69-7L-56-28Z"
    )
    horns = line("M46-58Q44-76 62-78M51-58Q62-62 70-72M-52-53Q-68-56-72-36", SOOT, 2.6)
    spots = line("M-30-42h.1M-18-46h.1M-6-48h.1M-22-35h.1M-9-37h.1M4-41h.1M53-48h.1", CHALK, 3)
    return _beast(outline, "#583030", horns, spots)


def great_auk() -> str:
    outline = "M-16 0Q-14-28-4-42Q-6-56 6-55L22-50L20-46L8-45Q18-26 8-4L14 0Z"
    breast = path("M6-40Q15-24 6-5H-2Q-2-26 6-40Z", CHALK)
    return _beast(outline, SOOT, breast, ellipse(6, -51, 2, 1.4, CHALK))
