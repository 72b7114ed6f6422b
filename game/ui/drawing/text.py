"""Fonts, and lines of text at their final pixel size."""

import io
from functools import cache, lru_cache
from pathlib import Path

import fontpkg_cinzel
import fontpkg_fira_sans
import pygame
import pygame.freetype

from game.core.spelling import without_joiners
from game.ui.theme import SMALLEST, Face, Style

MISSING_LETTERS = "The game's fonts have only Latin, Greek and Cyrillic letters."

_CAP_HEIGHT = 0.7  # of the size, in both families
_LINE_BOX = 1.5
_BOLD_INSTANCE = 2 << 16
_MEASURING_SIZE = 56  # large enough that hinting does not matter


def font_path(face: Face) -> Path:
    if face is Face.TITLE:
        return Path(fontpkg_cinzel.ROOT, "files", "Cinzel[wght].ttf")
    return Path(fontpkg_fira_sans.ROOT, "files", f"{face.value}.ttf")


@cache
def _file(face: Face) -> bytes:
    return font_path(face).read_bytes()  # here, because SDL cannot open every path that Python can


@lru_cache(maxsize=48)
def _text_font(face: Face, pixels: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(io.BytesIO(_file(face)), pixels)


@cache
def _outline_font(face: Face) -> pygame.freetype.Font:
    """Only `freetype` can choose the bold instance of a variable font, or tell a missing letter."""
    pygame.freetype.init()
    instance = _BOLD_INSTANCE if face is Face.TITLE else 0
    return pygame.freetype.Font(io.BytesIO(_file(face)), 16, font_index=instance)


def can_draw(words: str) -> bool:
    return words.isprintable() and all(_outline_font(Face.TEXT).get_metrics(words))


def _mended(text: str) -> str:
    """Without joiners, which these fonts do not need, or a path's bytes that SDL would refuse."""
    return without_joiners(text).encode("utf-8", "surrogateescape").decode("utf-8", "replace")


def _usable(face: Face, text: str) -> Face:
    """The title font has only Latin letters, and a player's name may have others."""
    lacks_letters = face is Face.TITLE and not all(_outline_font(face).get_metrics(text))
    return Face.BOLD if lacks_letters else face


def _glyphs(text: str, face: Face, pixels: int, colour: str) -> tuple[pygame.Surface, int]:
    """The text, and how far its baseline is from the top."""
    text = _mended(text)
    face = _usable(face, text)
    if face is Face.TITLE:
        surface, box = _outline_font(face).render(text, colour, size=pixels)
        return surface, box.top
    font = _text_font(face, pixels)
    is_seen = font.size(text)[0] > 0  # SDL refuses to draw text that has no width
    return font.render(text if is_seen else "", True, colour), font.get_ascent()


def render(text: str, style: Style, scale: float) -> pygame.Surface:
    """One line, with its capitals centred, so that any two styles align by their middles."""
    pixels = max(1, round(style.size * scale))
    glyphs, baseline = _glyphs(text, style.face, pixels, style.colour)
    line = pygame.Surface((glyphs.width, round(pixels * _LINE_BOX)), pygame.SRCALPHA)
    top = round((line.height + pixels * _CAP_HEIGHT) / 2) - baseline
    if style.shadow:
        shade, _ = _glyphs(text, style.face, pixels, "#000000")
        shade.set_alpha(190)
        line.blit(shade, (0, top + max(1, pixels // 18)))
    line.blit(glyphs, (0, top))
    return line


@lru_cache(maxsize=4096)
def width(text: str, style: Style) -> float:
    """In stage units, so that text breaks in the same places in a window of any size."""
    text = _mended(text)
    face = _usable(style.face, text)
    if face is Face.TITLE:
        pixels = _outline_font(face).get_rect(text, size=_MEASURING_SIZE).width
    else:
        pixels = _text_font(face, _MEASURING_SIZE).size(text)[0]
    return pixels * style.size / _MEASURING_SIZE


def fitted(text: str, style: Style, room: float) -> Style:
    """The style, made smaller if the text would not fit, as far as stays legible."""
    size = style.size * room / max(1, width(text, style))
    return style.sized(max(SMALLEST, min(style.size, int(size))))


def shortened(text: str, style: Style, room: float) -> str:
    if width(text, style) <= room:
        return text
    while text and width(text + "…", style) > room:
        text = text[:-1]
    return text.rstrip() + "…"


@lru_cache(maxsize=512)
def wrap(text: str, style: Style, room: float) -> tuple[str, ...]:
    lines = [""]
    for word in text.split():
        longer = f"{lines[-1]} {word}".lstrip()
        if width(longer, style) <= room:
            lines[-1] = longer
            continue
        lines.append("")
        for letter in word:  # a path can be wider than a whole line
            if width(lines[-1] + letter, style) > room:
                lines.append("")
            lines[-1] += letter
    return tuple(filter(None, lines))


def height(text: str, style: Style, room: float) -> float:
    return len(wrap(text, style, room)) * style.leading
