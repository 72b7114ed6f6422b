"""The place's picture: a far layer, and a ground that slides in perspective."""

import math

import pygame
from pygame import FRect, Surface

from game.content.atmospheres import Atmosphere
from game.scenes.spellsaga.battle import layout
from game.scenes.spellsaga.battle.scenery import pieces
from game.scenes.spellsaga.battle.scenery.camera import FAR, Shot
from game.scenes.spellsaga.cards import gallery
from game.spellsaga.cards.deck import Deck
from game.spellsaga.cards.faces import Card
from game.ui.drawing import pictures
from game.ui.theme import STAGE, Point

_SKY = 0.63  # the share of a place's picture that lies above its ground
_DIMMED = "#d2ccd4"
_MARGIN = 90  # at each side, for the camera
_NEAREST = 1.2  # the depth from which the ground moves as one
_JOLT = 13  # above and below, for a shake
_BANDS = 36
_ALIGNMENT = 4  # pixels; rows that begin on a multiple are copied a third sooner
_FOCUS = 0.62  # shrinking and enlarging blurs it, far sooner than a blur would


def _extent(shot: Shot) -> FRect:
    """What is painted, which has sky to spare for the stage to sink."""
    spare = layout.TILT + _JOLT
    window = shot.window
    return FRect(window.x, shot.level_top - spare, window.w, window.h + spare + _JOLT)


def _picture(shot: Shot) -> FRect:
    """Where the whole picture would lie."""
    tall = max(shot.window.w * 9 / 16, (layout.HORIZON - _extent(shot).y) / _SKY) + 2
    return FRect(STAGE.centerx - tall * 8 / 9, layout.HORIZON - tall * _SKY, tall * 16 / 9, tall)


def locate(shot: Shot, shares: Point) -> Point:
    """Where a point of the picture is seen."""
    area = _picture(shot)
    return area.x + area.w * shares[0] + shot.picture_slide(FAR), area.y + area.h * shares[1]


def draw(shot: Shot, deck: Deck, place: Card, air: Atmosphere) -> None:
    canvas = shot.canvas
    key = deck, "battleground", place.id
    painting = canvas.cached(key, lambda: _painted(shot, gallery.picture(deck, place), air))
    top, margin = canvas.to_pixels((0, _extent(shot).y))[1], canvas.pixels(_MARGIN)
    start = 0
    for band in range(_BANDS + 1):
        depth = FAR + (_NEAREST - FAR) * band / _BANDS
        y = layout.HORIZON + (layout.GROUND - layout.HORIZON) * (depth - FAR) / (1 - FAR)
        end = canvas.size[1] if band == _BANDS else canvas.to_pixels((0, y))[1]
        left = margin - round(shot.picture_slide(depth) * canvas.scale)
        left -= left % _ALIGNMENT if shot.is_large else 0
        canvas.surface.blit(painting, (0, start), (left, start - top, canvas.size[0], end - start))
        start = end


def _painted(shot: Shot, source: Surface, air: Atmosphere) -> Surface:
    """Made at a pixel to the unit, which is quick, and soft enough for the figures to stand out."""
    canvas, extent, area = shot.canvas, _extent(shot), _picture(shot)
    width, height = math.ceil(extent.w), math.ceil(extent.h)
    horizon, tall = round(layout.HORIZON - extent.y), math.ceil(area.h)
    picture, sky = pictures.covering(source, (width, tall)), round(tall * _SKY)
    view = Surface((width, height)).convert()
    view.blit(picture, (0, horizon - sky))
    # The ground is stretched to the window's foot, so that the horizon can sit behind the feet.
    ground = picture.subsurface(0, sky, width, tall - sky)
    reach = width, max(ground.height, height - horizon)
    view.blit(pygame.transform.smoothscale(ground, reach), (0, horizon))
    dimmer = Surface(view.size).convert()
    dimmer.fill(_DIMMED)
    view.blit(dimmer, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    pool = pieces.tinted("glow", (1300, 190), air.glow, 0.3)  # where the fighters stand
    view.blit(pool, pool.get_rect(center=(width / 2, layout.GROUND - extent.y)))
    view.blit(pictures.scaled("spell/fx-vignette", view.size), (0, 0))
    wide, mirrored = (
        Surface((width + 2 * _MARGIN, height), 0, view),
        pygame.transform.flip(view, True, False),
    )
    wide.blits([(mirrored, (_MARGIN - width, 0)), (view, (_MARGIN, 0))])
    wide.blit(mirrored, (_MARGIN + width, 0))
    across = canvas.size[0] + 2 * canvas.pixels(_MARGIN)
    size = across + -across % _ALIGNMENT, canvas.pixels(extent.h) + 1
    soft = pygame.transform.smoothscale_by(wide, _FOCUS)
    return pygame.transform.smoothscale(soft, size)
