"""The shared grey pieces, at a size and in a place's colour."""

import pygame
from pygame import Surface

from game.ui.drawing import pictures
from game.ui.drawing.canvas import Canvas


def tinted(name: str, size: pictures.Size, colour: str, strength: float = 1) -> Surface:
    source = pictures.original(f"scenery/{name}").copy()
    # Blitting multiplies several times faster than filling does.
    paint = pictures.blank(source.size)
    paint.fill((*pygame.Color(colour)[:3], round(255 * strength)))
    source.blit(paint, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return pygame.transform.smoothscale(source, size)


def trimmed(surface: Surface) -> Surface:
    """Without its clear edges, which cost as much to blend as the rest."""
    return surface.subsurface(surface.get_bounding_rect(3)).copy()


def veil(
    canvas: Canvas, name: str, size: tuple[float, float], colour: str, strength: float = 1
) -> Surface:
    pixels = canvas.pixels(size[0]), canvas.pixels(size[1])
    key = "veil", name, pixels, colour, strength
    return canvas.cached(key, lambda: trimmed(tinted(name, pixels, colour, strength)))


def cut_out(
    canvas: Canvas, name: str, size: tuple[float, float], colour: str, is_flipped: bool
) -> Surface:
    """Mostly solid or clear, so that it is copied and not blended."""
    pixels = canvas.pixels(size[0]), canvas.pixels(size[1])

    def make() -> Surface:
        made = tinted(name, pixels, colour)
        return pictures.packed(pygame.transform.flip(made, True, False) if is_flipped else made)

    return canvas.cached(("cut-out", name, pixels, colour, is_flipped), make)
