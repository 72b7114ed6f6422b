"""Surfaces, in pixels: the baked art and the few shapes that are drawn at run time."""

import io
from collections.abc import Set
from functools import lru_cache

import pygame
from pygame import FRect, Rect, Surface

import assets

Focus = tuple[float, float, float, float]  # a part of a picture, in shares of its size
WHOLE = (0.0, 0.0, 1.0, 1.0)

Size = tuple[int, int]

_SUPERSAMPLE = 4

_kept: dict[str, Surface] = {}


def load(name: str) -> Surface:
    return pygame.image.load(io.BytesIO(assets.read(f"art/{name}.webp")), "art.webp")


def keep(names: Set[str]) -> None:
    """In place of those kept so far, so that no later frame waits for one. Any thread may ask."""
    for name in _kept.keys() - names:
        _kept.pop(name, None)
    for name in names - _kept.keys():
        _kept[name] = read(name)


def original(name: str) -> Surface:
    return _kept.get(name) or _recent(name)


def read(name: str) -> Surface:
    return decoded(assets.read(f"art/{name}.webp"))


_recent = lru_cache(maxsize=32)(read)


def decoded(data: bytes, longest: int | None = None) -> Surface:
    """In the format that draws fastest, and with no side over `longest`. Any thread may ask."""
    surface = _converted(pygame.image.load(io.BytesIO(data)))
    if longest is None or max(surface.size) <= longest:
        return surface
    fitted = surface.get_rect().fit((0, 0, longest, longest))
    return pygame.transform.smoothscale(surface, (fitted.w or 1, fitted.h or 1))


def _converted(loaded: Surface) -> Surface:
    surface = blank(loaded.size)
    surface.blit(loaded, (0, 0))
    return surface


def blank(size: Size) -> Surface:
    return Surface(size, pygame.SRCALPHA)


def scaled(name: str, size: Size, tint: str | None = None) -> Surface:
    surface = pygame.transform.smoothscale(original(name), size)
    if tint:
        surface.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
    return surface


def packed(surface: Surface) -> Surface:
    """Run-length encoded, so that its solid parts are copied and not blended."""
    surface.set_alpha(255, pygame.RLEACCEL)
    return surface


def stretched(source: Surface, corner: int, size: Size, new_corner: int) -> Surface:
    """Nine-slice scaling: the corners keep their shape, and the rest stretches."""
    result = blank(size)
    new_corner = min(new_corner, size[0] // 2, size[1] // 2)

    def bands(length: int, edge: int) -> list[tuple[int, int]]:
        return [(0, edge), (edge, length - 2 * edge), (length - edge, edge)]

    columns = list(zip(bands(source.width, corner), bands(size[0], new_corner), strict=True))
    rows = list(zip(bands(source.height, corner), bands(size[1], new_corner), strict=True))
    for (x, w), (to_x, to_w) in columns:
        for (y, h), (to_y, to_h) in rows:
            if to_w and to_h:
                piece = result.subsurface(to_x, to_y, to_w, to_h)
                pygame.transform.smoothscale(source.subsurface(x, y, w, h), piece.size, piece)
    return result


def rounded(size: Size, radius: int, fill: str | None, rim: str | None, line: float) -> Surface:
    """A box with smooth corners, which pygame's own has not."""
    corner = max(radius, round(line)) + 1
    side = 2 * corner + 2
    large = blank((side * _SUPERSAMPLE, side * _SUPERSAMPLE))
    large.fill((*pygame.Color(rim or fill or "black")[:3], 0))
    curve = radius * _SUPERSAMPLE
    if fill:
        pygame.draw.rect(large, fill, large.get_rect(), border_radius=curve)
    if rim:
        thickness = max(1, round(line * _SUPERSAMPLE))
        pygame.draw.rect(large, rim, large.get_rect(), thickness, border_radius=curve)
    return stretched(pygame.transform.smoothscale(large, (side, side)), corner, size, corner)


def halo(size: Size, reach: int, colour: str) -> Surface:
    """A soft light, or shadow, round a box that is `reach` smaller on every side."""
    corner = 2 * reach + 2
    return stretched(_smallest_halo(corner, reach, colour), corner, size, corner)


@lru_cache(maxsize=64)
def _smallest_halo(corner: int, reach: int, colour: str) -> Surface:
    source = blank((2 * corner + 2, 2 * corner + 2))
    source.fill((*pygame.Color(colour)[:3], 0))
    lit = Rect(source.get_rect()).inflate(-reach * 1.6, -reach * 1.6)
    pygame.draw.rect(source, colour, lit, border_radius=reach)
    return pygame.transform.gaussian_blur(source, reach // 2)


def frosted(surface: Surface, shade: str) -> Surface:
    """Blurred and dimmed, to stand behind a dialog."""
    small = pygame.transform.smoothscale(surface, (480, 270))
    small = pygame.transform.box_blur(small, 2)
    small.fill(shade, special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.smoothscale(small, surface.size)


def covering(source: Surface, size: tuple[int, int], focus: Focus = WHOLE) -> Surface:
    """The middle of the focus, at the largest crop that has this shape."""
    x, y, w, h = focus
    area = FRect(x * source.width, y * source.height, w * source.width, h * source.height)
    crop = pygame.Rect(FRect((0, 0), size).fit(area)).clip(source.get_rect())
    return pygame.transform.smoothscale(source.subsurface(crop) if crop else source, size)
