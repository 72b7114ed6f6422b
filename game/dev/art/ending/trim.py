"""Makes pictures cheap to bake, without changing them.

The people's brush shades a shape by cutting it out of a huge square, and resvg gives each such
square a layer of its own. A square that just holds the shape bakes several times faster.
"""

import re

_SQUARE = re.compile(r'd="M-400 -400H700V700H-400Z([^"]+)"')
_ARITY = {"m": 2, "l": 2, "t": 2, "h": 1, "v": 1, "q": 4, "s": 4, "c": 6, "a": 7}
_MARGIN = 10  # more than any shading is offset


def _frame(d: str) -> str:
    """A rectangle round the path, its control points and its arcs."""
    xs: list[float] = []
    ys: list[float] = []
    x = y = 0.0
    for letter, arguments in re.findall("([MLTHVQSCAmlthvqsca])([^A-Za-z]+)", d):
        numbers = [float(number) for number in re.findall(r"-?\d*\.?\d+", arguments)]
        kind = letter.lower()
        for start in range(0, len(numbers), _ARITY[kind]):
            step = numbers[start : start + _ARITY[kind]]
            from_x, from_y = (x, y) if letter.islower() else (0, 0)
            if kind == "h":
                step = [step[0], y - from_y]
            elif kind == "v":
                step = [x - from_x, step[0]]
            elif kind == "a":
                bulge = max(*step[:2], abs(from_x + step[5] - x), abs(from_y + step[6] - y))
                xs += x - bulge, x + bulge
                ys += y - bulge, y + bulge
                step = step[5:]
            xs += (from_x + value for value in step[::2])
            ys += (from_y + value for value in step[1::2])
            x, y = xs[-1], ys[-1]
    left, top = round(min(xs)) - _MARGIN, round(min(ys)) - _MARGIN
    return f"M{left} {top}H{round(max(xs)) + _MARGIN}V{round(max(ys)) + _MARGIN}H{left}Z"


def trimmed(body: str) -> str:
    return _SQUARE.sub(lambda found: f'd="{_frame(found[1])}{found[1]}"', body)
