"""The town's common under the map: on the last wet night, and on the morning after it."""

from collections.abc import Iterator
from itertools import pairwise

from game.core.rng import Rng
from game.dev.art.kit.diorama import LAMP, dwelling
from game.dev.art.kit.paint import Tones, fade, glow, line, mix, sheer
from game.dev.art.kit.scenery.downs import LAND, Season, downs, far_peaks, heavens
from game.dev.art.kit.scenery.sky import moon, stars, sun
from game.dev.art.kit.scenery.weather import downpour
from game.dev.art.kit.shapes import data, polar, scatter, through
from game.dev.art.kit.svg import Drawing, copy, group, original, path
from game.dev.art.prelude.country.furniture import PLASTER, SLATES, TILES
from game.dev.art.prelude.town import abbey

_NIGHT = Season(
    sky=("#161c50", "#343e88", "#8488c8"),
    haze="#545c9c",
    light="#a0c0e8",
    shadow="#121838",
    turf=("#3e6468", "#4c5c78", "#447060"),
    scrub=("#2c5860", "#485c94"),
    flowers=("#ffd88c", "#a8c0f0"),
)
_MORNING = Season(
    sky=("#5888c0", "#d8b8c0", "#ffdca0"),
    haze="#b0a0b0",
    light="#ffe098",
    shadow="#283048",
    turf=("#647c48", "#887c48", "#547850"),
    scrub=("#487044", "#a88c40"),
    flowers=("#fff4d8", "#f06850"),
)


def _allotments(rng: Rng, season: Season) -> str:
    """Strips of dug ground, which run away towards the abbey."""
    strips: list[str] = []
    for top, bottom in pairwise((104, 126, 156, 196, 248, 314, 396, 496, 600)):
        for lane in range(-7, 7):
            tones = season.tones(rng.choice((*season.turf, *season.scrub)), top)
            if rng.below(3):
                continue
            furrows = "".join(
                through(
                    [
                        (480 + (lane + at / 9) * (y + 150) * 0.27 + (y - top) * 0.5, y)
                        for y in (top + 3, bottom - 3)
                    ]
                )
                for at in range(1, 9)
            )
            strips += (
                line(furrows, tones.light, top / 45 + 3, 0.13),
                line(furrows, tones.dark, top / 220 + 0.6, 0.35),
            )
    return group(*strips)


def _cobbles(rng: Rng, season: Season) -> str:
    """Old paving, where it shows through the grass."""
    patches: list[str] = []
    for x, y in scatter(rng, (0, 130, 960, 540), 11):
        size, tones = 1.5 + y / 130, season.tones(mix(season.haze, season.turf[0], 0.45), y)
        spots = (polar(0, 0, 6 * rng.random() ** 0.7, rng.uniform(0, 360)) for _ in range(60))
        cells = sorted({(round(dx), round(dy * 0.6)) for dx, dy in spots})
        setts = "".join(
            data("M", x + (column * 2 + row % 2) * size, y + row * size * 0.9, "h", size)
            for column, row in cells
        )
        joints = group(line(setts, tones.dark, size * 0.9, 0.5), transform="translate(.4 .8)")
        patches += glow(x, y, size * 18, tones.mid, 0.5, 0.35), joints
        patches.append(line(setts, mix(tones.mid, tones.light, 0.15), size * 0.66, 0.75))
    return group(*patches)


def _town(rng: Rng, season: Season, gloom: float) -> str:
    """Along the horizon, below the abbey."""

    def dimmed(tones: Tones) -> Tones:
        return Tones(*(mix(tone, mix(season.haze, season.shadow, gloom), 0.6) for tone in tones))

    kinds = (
        original(f"house{kind}", dwelling(0, 0, 1, dimmed(PLASTER), dimmed(tiles)))
        for kind, tiles in enumerate((TILES, SLATES))
    )
    houses = (
        copy(f"house{rng.below(2)}", x + rng.below(12), y + rng.below(5), y / 200)
        for y, gap in ((72, 26), (79, 22), (87, 30))
        for x in range(0, 980, gap)
        if abs(x - 474) > 300 - y * 3.2 and rng.below(7)
    )
    return group(
        *kinds,
        path(
            "M330 98Q410 84 432 62Q480 54 528 62Q550 84 630 98Z",
            fade(mix(season.haze, season.light, 0.5), season.haze, sheer(season.haze)),
        ),
        abbey(480, 64, 0.4, dimmed(Tones("#ffffff", "#9890b8", "#34305c"))),
        *houses,
    )


def _common(name: str, season: Season, gloom: float, above: str, weather: str) -> Drawing:
    rng = Rng(5, "map")
    return LAND.drawing(
        f"decks/prelude/pictures/{name}",
        heavens(rng, season),
        above,
        far_peaks(rng, season, [(90, 30), (720, 34), (880, 26)]),
        downs(rng, season, scrub=20, relief=0.4),
        _allotments(rng, season),
        _cobbles(rng, season),
        _town(rng, season, gloom),
        weather,
    )


def drawings() -> Iterator[Drawing]:
    rng = Rng(1, "weather")
    night = stars(rng, (0, 0, 960, 50), 50) + moon(300, 26, 10, "#dce4ff")
    rain = group(downpour(rng, (0, 0, 980, 540), 150, length=14), opacity=0.45)
    yield _common("map", _NIGHT, 0.45, night, glow(480, 90, 520, LAMP, 0.2, 0.14) + rain)
    day = glow(300, 90, 560, "#ffd888", 0.25, 0.5)
    yield _common("map-last", _MORNING, 0, sun(300, 36, 10, "#ffe0a0"), day)
