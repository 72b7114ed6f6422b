"""The colours of Saga's lands and knights, shared by the baked art and the live table."""

from typing import NamedTuple


class Tincture(NamedTuple):
    light: str
    main: str
    dark: str
    ink: str  # legible on `main`


# Keyed by colour name. Yellow is pale and gold is burnt, so that the two never look alike.
LANDS = {
    "red": Tincture("#f0705c", "#bd2430", "#540c1a", "#fff6e0"),
    "yellow": Tincture("#fff7ae", "#f3dc3e", "#8f7a12", "#2b2008"),
    "green": Tincture("#7fd07a", "#27823f", "#0e3620", "#fff6e0"),
    "blue": Tincture("#79b2f5", "#2460c4", "#10235c", "#fff6e0"),
    "purple": Tincture("#bf8ef0", "#7a38b4", "#2f1252", "#fff6e0"),
    "gold": Tincture("#f7b85c", "#c26f14", "#5a2c08", "#fff6e0"),
}

SLATE = Tincture("#9aa3bd", "#33374a", "#12131c", "#f0f3fa")  # of a face-down knight
