"""Paints the land as the story has left it, the roads across it, and what grows between them."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache, partial

import pygame
from pygame import Color, FRect, Surface

from game.content.decks import shelf
from game.core.rng import Rng
from game.scenes.spellsaga.cards import gallery
from game.scenes.spellsaga.map.country.ring import NAME_HEIGHT
from game.scenes.spellsaga.map.country.roads import Country, Road
from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.faces import Story
from game.ui.drawing import pictures
from game.ui.drawing.canvas import Canvas, around
from game.ui.motion.tween import clamp, mix
from game.ui.theme import Point

_DIRT = "#dcc08c"
_FRONT = 0.5  # how much of the land is changing at once
_MASK = 32, 18
_WOODS = FRect(-240, 150, 1760, 440)  # wider than the stage, for wide windows
_THICKETS = 46
_PROP, _PROP_FOOT = 60, 54
_LATE = "late-"
_GRADUAL, _SUDDEN = "map-late", "map-last"  # the pictures of the land as the story ends

_Prop = tuple[Point, str, float]  # its foot, its name and its size


@lru_cache(maxsize=4)
def _ending(deck: Deck) -> str:
    return _SUDDEN if shelf.picture(deck, "pictures", _SUDDEN) else _GRADUAL


def lateness(deck: Deck, chapter: int) -> float:
    """From 0 in the first chapter to 1 in the last before the finale."""
    chapters = sum(isinstance(card, Story) and not card.finale for card in deck.cards)
    if _ending(deck) == _SUDDEN:
        return float(chapter >= chapters)
    return clamp((chapter - 1) / max(1, chapters - 1))


def landscape(canvas: Canvas, deck: Deck, late: float) -> Surface:
    def make() -> Surface:
        after = gallery.scenery(deck, "pictures", _ending(deck)) if late else None
        if after and late == 1:
            return pictures.covering(after, canvas.size).convert()
        land = gallery.scenery(deck, "pictures", "map") or pictures.load("spell/picture-map")
        land = land.convert()
        if after:
            after = after if after.size == land.size else pictures.covering(after, land.size)
            after.blit(_spread(late, land.size), (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
            land.blit(after, (0, 0))
        return pictures.covering(land, canvas.size)

    return canvas.cached((deck, "landscape", late), make)


def _spread(late: float, size: tuple[int, int]) -> Surface:
    """The change comes over the horizon and in from the sides, with a ragged front."""
    mask = pictures.blank(_MASK)
    for x in range(_MASK[0]):
        for y in range(_MASK[1]):
            near = 1 - math.hypot(x / _MASK[0] - 0.5, y / _MASK[1] - 0.75) / 0.9
            due = clamp(near + 0.07 * math.sin(x * 0.9 + 2 * math.sin(y)))
            share = clamp((late * (1 + _FRONT) - due) / _FRONT)
            mask.set_at((x, y), (255, 255, 255, round(255 * share)))
    return pygame.transform.smoothscale(mask, size)


def paint(
    canvas: Canvas, deck: Deck, late: float, country: Country, shifts: Mapping[str, Point]
) -> None:
    """`shifts` are how far from their sites the places are, while the ring opens."""
    land = landscape(canvas, deck, late)
    canvas.surface.blit(land, (0, 0))
    middle = land.get_rect().scale_by(0.5, 0.02)
    soil = Color(pygame.transform.average_color(land, middle)[:3])
    _paint_roads(canvas, country, shifts, soil)
    for (x, y), name, size in _props(deck, late, country):
        pixels = canvas.pixels(size)
        picture = canvas.cached((deck, "prop", name, pixels), partial(_prop, deck, name, pixels))
        canvas.stamp(picture, (x, y - size * (_PROP_FOOT / _PROP - 0.5)))


def _paint_roads(
    canvas: Canvas, country: Country, shifts: Mapping[str, Point], soil: Color
) -> None:
    """In dabs of a soft brush: a dark verge, the track, a worn crown, and stones."""
    dirt = soil.lerp(_DIRT, 0.5 + 0.2 * soil.grayscale().r / 255)
    coats = (1.5, soil.lerp("#000000", 0.5), 60, 2), (1, dirt, 235, 1)
    courses = [(road, _shifted(canvas, road, shifts)) for road in country.roads]
    breadth = (9 + 13 * country.ring.scale) * canvas.scale
    court = _dab(canvas.pixels(230 * country.ring.scale), (*dirt[:3], 16))  # ties rooms together
    yards = (at for road, points in courses if road.is_lane for at in points[::4])
    canvas.surface.fblits([(court, court.get_rect(center=at).topleft) for at in yards])
    for share, colour, alpha, every in (*coats, (0.45, dirt.lerp("#fff4d8", 0.3), 70, 1)):
        for road, points in courses:
            width = breadth * share * (0.78 if road.is_lane else 1)
            dabs = [_dab(round(width * each), (*colour[:3], alpha)) for each in (0.9, 1, 1.12)]
            worn = (dabs[round(1 + math.sin(n * 0.23) * math.cos(n * 0.61))] for n in range(9999))
            canvas.surface.fblits(
                [
                    (dab, (x - dab.width / 2, y - dab.height / 2))
                    for dab, (x, y) in zip(worn, points[::every], strict=False)
                ]
            )
    shades = dirt.lerp("#000000", 0.4), dirt.lerp("#ffffff", 0.25), soil
    stones = [_dab(round(breadth * 0.2), (*shade[:3], 220)) for shade in shades]
    for _, points in courses:
        canvas.surface.fblits(
            [
                (
                    stones[n % 3],
                    (x + breadth * 0.4 * math.sin(n * 5), y + breadth * 0.36 * math.sin(n * n)),
                )
                for n, (x, y) in enumerate(points[::3])
            ]
        )


def _shifted(canvas: Canvas, road: Road, shifts: Mapping[str, Point]) -> Sequence[Point]:
    """In pixels, with each end at its place."""
    (x0, y0), (x1, y1) = shifts.get(road.start, (0, 0)), shifts.get(road.end, (0, 0))
    (left, top), scale, last = canvas.to_pixels((x0, y0)), canvas.scale, len(road.points) - 1
    across, down = (x1 - x0) / last, (y1 - y0) / last
    return [
        (left + (x + across * n) * scale, top + (y + down * n) * scale)
        for n, (x, y) in enumerate(road.points)
    ]


@lru_cache(maxsize=64)
def _dab(width: int, colour: tuple[int, int, int, int]) -> Surface:
    """Flattened, as the ground is seen from aslant."""
    large = pictures.blank((48, 48))
    large.fill((*colour[:3], 0))
    for radius, share in ((24, 0.3), (21, 0.65), (18, 1)):
        pygame.draw.circle(large, (*colour[:3], round(colour[3] * share)), (24, 24), radius)
    return pygame.transform.smoothscale(large, (max(2, width), max(2, round(width * 0.72))))


def _props(deck: Deck, late: float, country: Country) -> Iterator[_Prop]:
    """Each has a spot of its own for the whole game, and gives way to a road or a place."""
    ring = country.ring
    taken = [site.rect.inflate(44, 0) for site in ring.sites.values()]
    taken += [rect.move(0, NAME_HEIGHT) for rect in taken]
    taken += [around(at, 12) for road in country.roads for at in road.points[::3]]
    for (x, y), name, size in _scattered(deck, late):
        size = round(size * (0.5 + 0.4 * ring.scale) / 4) * 4
        if FRect(x - size * 0.35, y - size * 0.7, size * 0.7, size * 0.8).collidelist(taken) < 0:
            yield (x, y), name, size


@lru_cache(maxsize=4)
def _scattered(deck: Deck, late: float) -> list[_Prop]:
    """In thickets, from the back. Late ones come in, and take the place of some of the others."""
    names, rng, found = shelf.props(deck), Rng(0, deck.name), []
    early = [name for name in names if not name.startswith(_LATE)]
    later = [name for name in names if name.startswith(_LATE)] or early
    for _ in range(_THICKETS if early else 0):
        x, y = rng.uniform(_WOODS.left, _WOODS.right), rng.uniform(_WOODS.top, _WOODS.bottom)
        kind = rng.choice(early)
        for _ in range(1 + rng.below(4)):
            at = x + rng.uniform(-46, 46), y + rng.uniform(-16, 16)
            first = kind if rng.below(3) else rng.choice(early)
            last, due = rng.choice(later), rng.uniform(0.05, 1.9)
            size = _PROP * mix(0.75, 1.15, (y - _WOODS.top) / _WOODS.h)
            found.append((at, last if late >= due else first, size))
    return sorted(found, key=lambda prop: prop[0][1])


def _prop(deck: Deck, name: str, pixels: int) -> Surface:
    return pygame.transform.smoothscale(_original(deck, name), (pixels, pixels))


@lru_cache(maxsize=16)
def _original(deck: Deck, name: str) -> Surface:
    return gallery.scenery(deck, "props", name) or pictures.blank((1, 1))
