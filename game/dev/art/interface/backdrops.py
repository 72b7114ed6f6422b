"""The war table under every game: dark leather, tooled with an old chart."""

from collections.abc import Iterator

from game.core.rng import Rng
from game.dev.art.kit.paint import halo, inside, line, painted, sheer
from game.dev.art.kit.shapes import Point, data, oval, polar, roughened, scatter, through
from game.dev.art.kit.svg import Drawing, ellipse, group, path, placed, rect, tag

WIDTH, HEIGHT = 1920, 1080
GILT = "#d9b878"
ROSE = 1590, 800
_COASTS: list[list[Point]] = [
    [(-40, 120), (260, 60), (560, 150), (620, 340), (420, 450), (500, 660), (270, 800), (-40, 720)],
    [(1060, -40), (1180, 170), (1400, 220), (1520, 420), (1760, 390), (1960, 500), (1960, -40)],
    [(480, 1120), (600, 930), (860, 860), (1080, 950), (1220, 1120), (850, 1400)],
    [(830, 440), (980, 370), (1150, 480), (1110, 640), (900, 660)],
    [(760, 170), (850, 140), (880, 220), (790, 250)],
    [(1270, 640), (1330, 610), (1350, 690), (1290, 710)],
]


def _leather() -> str:
    def mottle(name: str, frequency: float, strength: float) -> str:
        noise = tag("feTurbulence", type="fractalNoise", baseFrequency=str(frequency), numOctaves=3)
        alpha = data("0 0 0 0 0 0 0 0 0 0 0 0 0 0 0", strength, "0 0 0", -strength * 0.3)
        stain = tag(
            "filter",
            noise,
            tag("feColorMatrix", values=alpha),
            id=name,
            x=0,
            y=0,
            width=1,
            height=1,
        )
        return stain + rect(0, 0, WIDTH, HEIGHT, "#000000", filter=f"url(#{name})")

    return mottle("wear", 0.006, 0.32) + mottle("pores", 0.3, 0.5)


def _country(rng: Rng, corners: list[Point]) -> str:
    coast = through(roughened(rng, [*corners, corners[0]], 0.24, 5)) + "Z"
    x, y = (sum(axis) / len(corners) for axis in zip(*corners, strict=True))
    hills = ""
    if len(corners) > 4:
        for step in range(-7, 8):
            left, top = x + step * 17, y - step * 7 + rng.uniform(-30, 30)
            hills += data("M", left, top, "l12 -19l13 19m-13 -19l2 9m3 -1l1 7")
        for left, top in scatter(rng, (x - 150, y + 60, x + 20, y + 120), 14):
            hills += data("M", left, top, "v-5h-5l5 -11l5 11h-5")
    return group(
        *(line(coast, GILT, width, 0.1) for width in (12, 30, 54)),
        path(coast, GILT, opacity=0.16),
        line(coast, GILT, 1.8),
        inside(coast, line(hills, GILT, 1.4, 0.8)) if hills else "",
    )


def _compass_rose() -> str:
    def point(reach: float, turn: float) -> str:
        lit, unlit = (
            data("M0 0L", side * reach * 0.13, -reach * 0.16, 0, -reach, "Z") for side in (-1, 1)
        )
        return placed(0, 0, path(lit, GILT), line(lit + unlit, GILT, 1.4), turn=turn)

    ticks = "".join(
        through([polar(0, 0, r, turn) for r in (140, 152)]) for turn in range(0, 360, 5)
    )
    return placed(
        *ROSE,
        line("".join(oval(0, 0, r, r) for r in (84, 140, 152, 160)) + ticks, GILT, 1.4),
        *(point((195, 95, 132, 95)[step % 4], step * 22.5) for step in range(16)),
    )


def _chart() -> str:
    rng = Rng(3, "chart")
    rhumbs = "".join(
        through([hub, polar(*hub, 2200, step * 22.5)])
        for hub in (ROSE, (330, 250))
        for step in range(16)
    )
    return group(
        line(rhumbs, GILT, 1.2, 0.45), *(_country(rng, coast) for coast in _COASTS), _compass_rose()
    )


def drawings() -> Iterator[Drawing]:
    candlelight = halo(*(sheer("#9c6838", 0.4 * (1 - (step / 12) ** 2) ** 3) for step in range(13)))
    body = painted(
        rect(0, 0, WIDTH, HEIGHT, "#18203c"),
        ellipse(960, 530, 1150, 720, candlelight),
        group(_chart(), opacity=0.19),
        _leather(),
        rect(-420, -260, 2760, 1600, halo("#05040c00", "#05040c00", "#05040c50", "#05040cd0")),
    )
    yield Drawing("backdrops/table", WIDTH, HEIGHT, body, zoom=1)
