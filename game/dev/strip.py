"""Draws figures' clips as strips, to be looked at: `python -m game.dev.strip highlands/isla`."""

import argparse
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path

import pygame
from pygame import Surface

from game.dev import bake
from game.dev.rigs.rehearsal import Act, Role, acts, company, rehearse
from game.ui.drawing import pictures
from game.ui.drawing.canvas import Canvas
from game.ui.rigs.clips import Clip, has_signature
from game.ui.rigs.puppet import Puppet
from game.ui.rigs.rig import Anchor, Manner
from game.ui.theme import STAGE

_FRAMES = 8
_CELL = 1.12, 1.2  # of a figure's square
_FLOOR = 0.94  # of a cell
_SWORD = 260


def _puppet(role: Role, size: int) -> Puppet:
    return Puppet(role.figure, role.facing, (size * _CELL[0] / 2, size * _CELL[1] * _FLOOR), size)


def _moments(role: Role, act: Act) -> list[float]:
    """Every key, and the middles of the longest waits between them."""
    puppet, times = _puppet(role, 1), [0.0]
    for clip in act.clips:
        puppet.play(clip, act.manner)
        times += [times[-1] + time for time in puppet.player.key_times]
    times = times[1:] if act.clips else [0, act.seconds]
    while len(times) < _FRAMES:
        start, end = max(pairwise([0, *times]), key=lambda gap: gap[1] - gap[0])
        times = sorted([*times, (start + end) / 2])
    return times[:_FRAMES]


def _frames(role: Role, act: Act, moments: Sequence[float], size: int) -> Iterator[Surface]:
    puppet, (width, height) = _puppet(role, size), (round(size * side) for side in _CELL)
    if role.facing > 0 and act.manner in (Manner.SWING, Manner.THRUST):
        puppet.outfit.hold(pictures.original("spell/fx-sword"), _SWORD)
    canvas, font = Canvas(Surface(STAGE.size, pygame.SRCALPHA)), pygame.Font(None, 17)
    skeleton, home = puppet.player.skeleton, puppet.home
    ankles = [(skeleton.pivots[leg.shin] + skeleton.spans[leg.shin]).real for leg in skeleton.legs]
    marks = [(x - skeleton.pivots[0].real) * size / 300 for x in ankles] or [0]
    waiting = list(moments)
    for time, offset in rehearse(puppet, act):
        while waiting and time >= waiting[0] - 1e-6:
            waiting.pop(0)
            puppet.home = home[0] + width / 2 - offset, home[1]
            canvas.surface.fill(0)
            puppet.draw(canvas)
            frame = pictures.blank((2 * width, height))
            for x in () if offset else marks:
                top = width - offset + x, home[1]
                pygame.draw.line(frame, "#ffd060", top, (top[0], height))
            frame.blit(canvas.surface, (0, 0), special_flags=pygame.BLEND_PREMULTIPLIED)
            for anchor in (Anchor.HAND, Anchor.MOUTH) if time == 0 else ():
                pygame.draw.circle(frame, "#40ff80", puppet.socket(anchor), 2)
            label = font.render(f"{act.name} {time:.2f}", True, "#c8c8d8").premul_alpha()
            frame.blit(label, (width // 2 + 4, 2), special_flags=pygame.BLEND_PREMULTIPLIED)
            puppet.home = home
            yield frame


def _strip(role: Role, size: int, chosen: Sequence[str]) -> list[list[Surface]]:
    played = [act for act in acts(role) if not chosen or act.name in chosen]
    return [list(_frames(role, act, _moments(role, act), size)) for act in played]


def _extremes(role: Role, size: int) -> list[Surface]:
    """One row: at rest, wound up, at the hit, and the farthest pose of the other clips."""
    acting, puppet = role.figure.rig.acting, _puppet(role, 1)
    manner = Manner.SIGNATURE if has_signature(acting) else acting.manner
    row = list(_frames(role, Act(role.name.partition("/")[2], seconds=0.1), [0], size))
    for each in manner, Manner.SWING if manner is Manner.CAST else Manner.CAST:
        wound = puppet.play(Clip.WIND_UP, each)
        moments = [wound] * (each is manner) + [wound + puppet.play(Clip.STRIKE, each)]
        row += _frames(role, Act(each, (Clip.WIND_UP, Clip.STRIKE), each), moments, size)
    row += _frames(role, Act("leap", seconds=0.4, distance=300), [0.2], size)
    for clip, key in (Clip.GUARD, -1), (Clip.REEL, 0), (Clip.FALL, -1):
        puppet.play(clip)
        row += _frames(role, Act(clip, (clip,)), [puppet.player.key_times[key]], size)
    return row


def _sheet(rows: Sequence[Sequence[Surface]]) -> Surface:
    """Frames are twice as wide as their cells, so that a lunge is not cut off."""
    width, height = rows[0][0].width // 2, rows[0][0].height
    sheet = Surface((width * max(map(len, rows)) + width // 2, height * len(rows)))
    sheet.fill("#3c3c50")
    for y, row in enumerate(rows):
        sheet.fill("#8888a0", (0, (y + _FLOOR) * height, sheet.width, 1))
        for x, frame in enumerate(row):
            sheet.blit(frame, ((x - 0.25) * width, y * height), None, pygame.BLEND_PREMULTIPLIED)
    return sheet


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        description="Draw one figure's clips, a row for each; or several figures, a row for each."
    )
    parser.add_argument("names", nargs="+", metavar="DECK[/FIGURE]")
    parser.add_argument("-o", "--out", type=Path, default=Path("strip.png"))
    parser.add_argument("--clips", nargs="+", default=[], help="only these rows, such as swing")
    parser.add_argument("--size", type=int, default=170, help="of a figure's square, up to 560")
    options = parser.parse_args(arguments)
    places = [name.partition("/") for name in options.names]
    bake.bake_pictures([f"decks/{deck}/figures/{figure}" for deck, _, figure in places])
    pygame.font.init()
    roles = [role for deck, _, name in places for role in company(deck, name)]
    if not roles:
        parser.error("no hero or enemy has such a picture")
    if len(roles) == 1 or options.clips:
        rows = [row for role in roles for row in _strip(role, options.size, options.clips)]
    else:
        rows = [_extremes(role, options.size) for role in roles]
    if not rows:
        parser.error(f"the clips are {', '.join(act.name for act in acts(roles[0]))}")
    pygame.image.save(_sheet(rows), options.out)
    print("wrote", options.out)


if __name__ == "__main__":
    main()
