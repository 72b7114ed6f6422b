"""Houses, the abbey above them, and the small lights of both."""

from game.core.rng import Rng
from game.dev.art.kit.paint import INK, Tones, across, fade, glow, inside, line, mix, sheer
from game.dev.art.kit.scenery.sky import wash
from game.dev.art.kit.scenery.weather import AMBER, SNOW
from game.dev.art.kit.shading.brush import form
from game.dev.art.kit.shapes import arch, data
from game.dev.art.kit.svg import circle, group, path, placed, rect

PANE = fade("#ffe9a8", "#ffa03c")
OAK = "#241828"


def window(x: float, y: float, w: float, h: float, *within: str, alight: bool = True) -> str:
    """Centred on x, with its head at y."""
    left = x - w / 2
    bars = data("M", left, y, "h", w, "v", h, "h", -w, "ZM", x, y, "v", h, "M", left, y + h * 0.4)
    return group(
        glow(x, y + h / 2, max(w, h) * 1.5, AMBER, 0.5) if alight else "",
        rect(left, y, w, h, PANE if alight else "#1c2448"),
        *within,
        line(bars + data("h", w), OAK, min(2, w / 8)),
    )


def house(rng: Rng, x: float, base: float, scale: float, plaster: str) -> str:
    """Timber framed, with its gable to the street. It is 68 wide and about 110 tall."""
    eave = -62 - rng.below(14)
    peak = eave - 34 - rng.below(12)
    front = f"M-27 0V-32H-31V{eave}L0 {peak}L31 {eave}V-32H27V0Z"
    frame = (
        f"M-31 {eave}H31M-31 -40H31M-21 -32V{eave - 10}M21 -32V{eave - 10}M0 -32V{peak}"
        f"M-31 -42L-21 {eave}M31 -42L21 {eave}M-26 0V-32M26 0V-32M0 0V-32"
        "M-21 -32l10 -8l11 8l11 -8l10 8"
    )
    roof = f"M-36 {eave + 5}Q-16 {eave - 14} 0 {peak}Q16 {eave - 14} 36 {eave + 5}"
    side = rng.choice((-13, 13))
    return placed(
        x,
        base,
        path(f"M{side} {eave}V{peak + 2}h-1v-3h10v3h-1V{eave}Z", mix(plaster, INK, 0.6)),
        path(front, fade(plaster, mix(plaster, INK, 0.45))),
        inside(front, line(frame, OAK, 2, 0.85), line(roof, INK, 16, 0.3)),
        rect(-27, -32, 54, 6, INK, opacity=0.4),
        line("M-31 -32H31", OAK, 3.4),
        path(arch(side, 0, 14, 24), OAK),
        window(-side, -23, 13, 12, alight=rng.below(4) > 0),
        *(window(at, eave + 6, 10, 14, alight=rng.below(3) > 0) for at in (-10.5, 10.5)),
        window(0, eave - 17, 8, 10, alight=rng.below(2) > 0),
        line(roof, "#161832", 6),
        placed(0, -2.6, line(roof, "#93a8dc", 1, 0.8)),
        scale=scale,
        turn=rng.uniform(-1.2, 1.2),
    )


def roofs(rng: Rng, right: float, y: float, size: int, colour: str, lamp: str = AMBER) -> str:
    """A far row of gables whose eaves are about y."""
    x, outline, panes = -rng.below(size), "", ""
    while x < right:
        half, eave = size // 2 + rng.below(size // 3 + 1), round(y) + rng.below(size) - size // 2
        rise = half + rng.below(half)
        outline += f"M{x} {y + size * 4:g}V{eave}l{half} {-rise} {half} {rise}V{y + size * 4:g}z"
        outline += f"M{x + 2} {eave}v{-rise}h{size / 6:.1f}v{rise}z"
        for _ in range(rng.below(3)):
            panes += f"M{x + half // 2 + rng.below(half)} {eave + rng.below(size)}v{size / 6:.1f}"
        x += half * 2 - 1
    return path(outline, colour) + path(panes, stroke=lamp, stroke_width=size / 8, opacity=0.85)


def abbey(x: float, base: float, scale: float, stone: Tones) -> str:
    """Whole, under snow, with the Cantor's window alight. It is 190 wide and 150 tall."""
    wall, roof = fade(stone.mid, stone.dark), fade(SNOW, stone.light)
    turned = across(stone.light, stone.mid, stone.mid, stone.dark)
    lancets = "".join(arch(at, -12, 6, 20) for at in (-66, -50, -34, 44, 60))
    turret = group(
        path("M-8 0V-62H8V0Z", turned),
        path("M-11 -61L0 -92L11 -61Z", across(SNOW, stone.light, stone.mid)),
        path(arch(0, -42, 4, 12), stone.dark),
    )
    return placed(
        x,
        base,
        path("M-82 0V-40H82V0Z", wall),
        path("M-84 -39L-74 -58H74L84 -39Z", roof),
        line("M-58 0V-36M-42 0V-36M52 0V-36M68 0V-36", stone.dark, 2.4),
        path(lancets, AMBER, opacity=0.55),
        path("M-16 -40V-106H16V-40Z", turned),
        path("M-20 -104L-17 -118L-12 -108L0 -152L12 -108L17 -118L20 -104Z", roof),
        path("M0 -152L12 -108L17 -118L20 -104H2Z", stone.mid, opacity=0.6),
        path(arch(-6, -84, 6, 16) + arch(6, -84, 6, 16), stone.dark),
        path("M-26 0V-52L0 -80L26 -52V0Z", wall),
        line("M-28 -51L0 -81L28 -51", SNOW, 2.6),
        placed(-86, 0, turret),
        placed(86, 0, turret, scale=0.86),
        glow(0, -46, 50, AMBER, 0.8),
        circle(0, -46, 12, PANE, stroke=stone.dark, stroke_width=2),
        line("M-12 -46h24M0 -58v24M-8 -54l16 16M8 -54l-16 16", stone.dark, 1),
        circle(0, -46, 4, "#fff6d8", stroke=stone.dark),
        path(arch(0, 0, 16, 24), stone.dark),
        scale=scale,
    )


def tankard(x: float, y: float, turn: float, scale: float = 1, colour: str = "#a8b0c4") -> str:
    """Its handle, at (x, y), is to the left of it."""
    froth = "M5 -13Q2 -22 11 -21Q15 -28 22 -22Q32 -23 30 -13Q31 -4 27 -5L25 -12Q16 -8 5 -13Z"
    hoops = line("M4 -6Q17 -3 30 -6M4 11Q17 14 31 11", mix(colour, INK, 0.55), 1.8)
    return placed(
        x,
        y,
        line("M7 -8Q-3 -10 -2 1Q-2 10 7 10", mix(colour, INK, 0.7), 4.6),
        line("M7 -8Q-3 -10 -2 1Q-2 10 7 10", colour, 2.8),
        form("M7 -14H28L30 17Q17 21 5 17Z", colour, hoops, line("M23 -1v9", "#ffffff", 2, 0.5)),
        form(froth, "#fff8e4", depth=1.4),
        turn=turn,
        scale=scale,
    )


def drinker(x: float, base: float, scale: float, colour: str, facing: int = 1) -> str:
    """Head and shoulders against the light, with a pot raised."""
    shape = (
        "M-15 0Q-16 -20 -5 -23Q-10 -28 -8 -34L-12 -35L-6 -38Q0 -46 6 -38L12 -36L7 -34L10 -29L7 -28"
        "Q7 -24 4 -23L17 -22L20 -31H19V-42H29V-31H25L21 -15L11 -13L12 0Z"
    )
    return placed(x, base, path(shape, colour, transform=f"scale({facing} 1)"), scale=scale)


def street(rng: Rng, sky: tuple[str, str, str], y: float = 118) -> str:
    """The town behind a card's subject, under a sky that runs from zenith to horizon."""
    high, _, low = sky
    return group(
        wash((0, 0, 240, 181), *sky, low),
        glow(120, 70, 120, low, 0.6),
        roofs(rng, 240, y, 14, mix(low, high, 0.45)),
        wash((0, y - 10, 240, 181), sheer(low), sheer(low, 0.5)),
        roofs(rng, 240, y + 30, 22, mix(low, high, 0.85)),
    )
