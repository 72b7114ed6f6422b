"""Pictures that fill the whole window, whatever its shape."""

from concurrent.futures import Future, ThreadPoolExecutor

import pygame
from pygame import Surface

from game.ui.drawing import pictures
from game.ui.drawing.canvas import Canvas
from game.ui.theme import STAGE

_BAKED = (1920, 1080)
_PANORAMA = ("sky", "far", "mid", "near")
_SWAY = 0.012  # of the window's width: how far the nearest layer slides
_CLOUD_SPEED = 0.006  # window widths a second

_read_ahead: dict[str, Future[Surface]] = {}


def read_panorama_ahead() -> None:
    """Decodes it on another core, while this one gets the rest of the first frame ready."""
    reader = ThreadPoolExecutor(1, "panorama")
    for name in (*_PANORAMA, "clouds"):
        _read_ahead[f"menu-{name}"] = reader.submit(pictures.read, f"backdrops/menu-{name}")
    reader.shutdown(wait=False)


def _zoom(canvas: Canvas, overscan: float) -> float:
    return max(canvas.size[0] / _BAKED[0], canvas.size[1] / _BAKED[1]) * overscan


def _sized(name: str, zoom: float) -> Surface:
    ahead = _read_ahead.pop(name, None)
    painting = ahead.result() if ahead else pictures.load(f"backdrops/{name}").convert_alpha()
    return pygame.transform.smoothscale_by(painting, zoom)


def draw_on_stage(canvas: Canvas, name: str) -> None:
    """A picture that fits the stage exactly. A blur of it fills the rest of the window."""

    def make() -> Surface:
        painting, size = pictures.load(f"backdrops/{name}").convert(), STAGE.size
        fitted = pygame.transform.smoothscale(painting, [canvas.pixels(side) for side in size])
        if fitted.size == canvas.size:
            return fitted
        whole = pictures.frosted(pygame.transform.scale(fitted, canvas.size), "#484450")
        whole.blit(fitted, canvas.to_pixels(STAGE.topleft))
        return whole

    canvas.surface.blit(canvas.cached(("on stage", name), make), (0, 0))


def draw_panorama(canvas: Canvas, seconds: float = 0, lean: float = 0) -> None:
    """The menu's landscape. `lean`, from -1 to 1, slides the nearer layers further."""
    zoom = _zoom(canvas, 1 + 2.2 * _SWAY)
    width, height = canvas.size
    left, bottom = (width - _BAKED[0] * zoom) / 2, (height + _BAKED[1] * zoom) / 2
    for depth, name in enumerate(_PANORAMA):
        layer = _layer(canvas, name, zoom)
        slide = _SWAY * width * depth / (len(_PANORAMA) - 1)
        at = left - lean * slide, bottom - layer.height
        canvas.surface.blit(layer, at)
        if name == "sky":
            clouds = canvas.cached("clouds", lambda: _sized("menu-clouds", zoom))
            drift = round(seconds * _CLOUD_SPEED * width) % clouds.width
            for x in (drift - clouds.width, drift):
                canvas.surface.blit(clouds, (x, at[1]))


def draw_dim_panorama(canvas: Canvas) -> None:
    def make() -> Surface:
        draw_panorama(canvas)
        return pictures.frosted(canvas.surface, "#80788c")

    canvas.surface.blit(canvas.cached("dim panorama", make), (0, 0))


def _layer(canvas: Canvas, name: str, zoom: float) -> Surface:
    def make() -> Surface:
        whole = _sized(f"menu-{name}", zoom)
        if name == "sky":
            return whole.convert()
        # Blending the empty sky above a layer would cost most of a frame.
        top = whole.get_bounding_rect().top
        return pictures.packed(whole.subsurface(0, top, whole.width, whole.height - top).copy())

    return canvas.cached(("panorama", name), make)
