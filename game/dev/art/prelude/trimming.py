"""Makes drawings quick to bake.

`form` shades a shape with a huge sheet that has the shape cut out of it, and resvg allocates a
layer for the whole sheet. A sheet just bigger than the shape gives the same picture.
"""

import re

from game.dev.art.svg import Drawing

_SHEET = re.compile(r'M-400 -400H700V700H-400Z([^"]+)')
_MARGIN = 14  # more than any sheet is shifted by


def _fitted(sheet: re.Match[str]) -> str:
    outline = sheet[1]
    if re.search("[a-z]", outline):  # relative steps are rare, and not worth following
        return sheet[0]
    xs: list[float] = []
    ys: list[float] = []
    for letter, arguments in re.findall("([A-Y])([^A-Z]+)", outline):
        numbers = [float(number) for number in arguments.split()]
        if letter in "HV":
            (xs if letter == "H" else ys).extend(numbers)
        else:
            points = numbers[-2:] if letter == "A" else numbers
            xs += points[::2]
            ys += points[1::2]
    margin = _MARGIN * (2 if "A" in outline else 1)  # a round cap bulges past its ends
    left, top = round(min(xs)) - margin, round(min(ys)) - margin
    return f"M{left} {top}H{round(max(xs)) + margin}V{round(max(ys)) + margin}H{left}Z{outline}"


def trimmed(drawing: Drawing) -> Drawing:
    return drawing._replace(body=_SHEET.sub(_fitted, drawing.body))
