import math

import numpy as np
import pygame
import pytest
from msgspec.structs import replace

from game.content.decks import shelf
from game.dev.rigs.rehearsal import Role, acts, company, rehearse
from game.ui.drawing import pictures
from game.ui.drawing.canvas import Canvas
from game.ui.rigs.clips import Clip
from game.ui.rigs.figure import Figure
from game.ui.rigs.puppet import Puppet
from game.ui.rigs.rig import FREE, GROUND, LEGS, ROOT, Anchor
from game.ui.rigs.skeleton import rotor

RIGGED = [r for deck in shelf.BUILT_IN for r in company(deck) if len(r.figure.pictures) > 1]
GROUNDED = [r for r in RIGGED if any(layer.bone == GROUND for layer in r.figure.rig.layers)]
DEEPEST = 10  # units below the soles, of 300: the floor is seen a little from above
every_rig = pytest.mark.parametrize("role", RIGGED, ids=lambda role: role.name)


def puppet(role):
    return Puppet(role.figure, role.facing, (300, 400), 300)


def drawn(it):
    canvas = Canvas(pygame.Surface((1280, 720)))
    it.draw(canvas)
    return pygame.image.tobytes(canvas.surface, "RGB")


@every_rig
def test_feet_stay_planted_knees_keep_their_side_and_no_part_leaves_its_pivot(role):
    bones = role.figure.rig.bones
    for act in (act for act in acts(role) if not act.distance):
        it = puppet(role)
        pivots, spans = it.player.skeleton.pivots, it.player.skeleton.spans
        for _ in rehearse(it, act, 0.1):
            joints = it.player.joints
            for leg in it.player.skeleton.legs:
                thigh, shin = (rotor(joints[i].turn) * spans[i] for i in leg[:2])
                slip = joints[leg.shin].at + shin - pivots[leg.shin] - spans[leg.shin]
                is_lifted = slip.imag < -0.01 or joints[ROOT].at != pivots[ROOT]
                assert is_lifted or abs(slip) < 0.5, act.name
                side = (spans[leg.thigh] / spans[leg.shin]).imag
                assert (thigh / shin).imag * side > -1e-6, act.name
            for index, bone in enumerate(bones):
                if bone.role not in FREE:
                    parent = joints[bone.parent]
                    arm = rotor(parent.turn) * (pivots[index] - pivots[bone.parent])
                    assert abs(parent.at + arm - joints[index].at) < 0.01, (act.name, bone.name)


def outlines(figure):
    """Each layer's bone, and its farthest solid point in 16 directions, from the bone's pivot."""
    rig, ways = figure.rig, np.exp(2j * np.pi * np.arange(16) / 16)
    for layer, picture in zip(rig.layers, figure.pictures, strict=True):
        xs, ys = np.nonzero(pygame.surfarray.pixels_alpha(picture)[::3, ::3] > 150)
        if len(points := 3 * (xs + 1j * ys)):
            ends = points[np.outer(ways, points).imag.argmax(axis=1)] - complex(*picture.size) / 2
            centre = complex(*layer.centre) - complex(*rig.bones[layer.bone].pivot)
            yield layer.bone, centre + ends / rig.zoom


@every_rig
def test_no_part_goes_through_the_floor(role):
    bones, points = map(np.array, zip(*outlines(role.figure), strict=True))
    for act in acts(role):
        it = puppet(role)
        for _ in rehearse(it, act, 0.2):
            at, turn, is_shown = np.array(it.player.joints)[bones].T
            lowest = (at[:, None] + np.exp(1j * np.radians(turn.real))[:, None] * points).imag
            depths = (lowest.max(axis=1) - it.player.skeleton.pivots[ROOT].imag) * is_shown.real
            assert depths.max() < DEEPEST, (act.name, it.rig.bones[bones[depths.argmax()]].name)


@pytest.mark.parametrize("role", GROUNDED, ids=lambda role: role.name)
def test_the_ground_keeps_still_while_the_figure_leans_and_squashes(role):
    layers = zip(role.figure.rig.layers, role.figure.pictures, strict=True)
    only_ground = tuple(
        p if layer.bone == GROUND else pictures.blank((1, 1)) for layer, p in layers
    )
    figure = Figure(replace(role.figure.rig, cords=()), only_ground)
    it, canvas = puppet(role._replace(figure=figure)), Canvas(pygame.Surface((320, 180)))

    def seen():
        canvas.surface.fill("black")
        it.draw(canvas)
        picture, area = it.likeness(canvas)
        likeness = picture.get_bounding_rect().move(canvas.to_pixels(area.topleft))
        centres = [piece.centre for piece in it.pieces() if piece.bone == GROUND]
        return pygame.mask.from_threshold(canvas.surface, "black", (9, 9, 9)), likeness, centres

    before, *places = seen()
    it.player.lean, it.player.squash = 50, 0.4
    after, *later = seen()
    assert before.count() == after.count() == before.overlap_area(after, (0, 0)) < 320 * 180
    assert places == later


@every_rig
def test_each_part_and_what_it_hangs_on_both_cover_their_joint(role):
    rig = role.figure.rig
    ball = pygame.Mask((44, 44), fill=True)

    def covers(bones, point):
        for layer, picture in zip(rig.layers, role.figure.pictures, strict=True):
            ends = zip(point, layer.centre, picture.size, strict=True)
            at = [round((a - b) * rig.zoom + side / 2 - 22) for a, b, side in ends]
            if layer.bone in bones and pygame.mask.from_surface(picture, 40).overlap(ball, at):
                return True
        return False

    for index in {layer.bone for layer in rig.layers}:
        bone, above = rig.bones[index], [rig.bones[index].parent]
        while above[-1] != ROOT:
            above.append(rig.bones[above[-1]].parent)
        if bone.role not in FREE:
            assert covers([index], bone.pivot) and covers(above, bone.pivot), bone.name
        assert bone.role not in LEGS or bone.link <= 3


def test_a_clip_blends_from_the_present_pose_and_plays_the_same_each_time():
    (role,) = company("highlands", "minstrel")
    first, second = puppet(role), puppet(role)
    for it in (first, second):
        it.update(it.play(Clip.WIND_UP))
        before = it.socket(Anchor.HAND)
        it.play(Clip.FALL)
        it.update(1e-4)
        assert math.dist(before, it.socket(Anchor.HAND)) < 1
        it.update(0.3)
    assert drawn(first) == drawn(second) != drawn(puppet(role))


@pytest.mark.parametrize("is_calm", [False, True])
def test_it_idles_unless_motion_is_reduced(is_calm):
    it = puppet(*company("highlands", "grey-wolf"))
    it.player.is_calm, before = is_calm, drawn(it)
    it.update(0.7)
    assert (drawn(it) == before) == is_calm and not it.player.busy


def test_what_is_held_takes_the_place_of_a_heros_own_weapon():
    it = puppet(*company("highlands", "isla"))
    it.outfit.hold(pictures.original("spell/fx-sword"), 260)
    roles = [it.rig.bones[piece.bone].role for piece in it.pieces()]
    assert "weapon" not in roles and roles.count("hand") == 2


@pytest.mark.parametrize("size", [(1, 1), (1024, 1), (3, 900), (200, 200)])
def test_any_flat_picture_acts_as_one_part(size):
    picture = pictures.blank(size)
    picture.fill("red")
    role = Role("flat", Figure.flat(picture, -1), -1)
    it, seen = puppet(role), set()
    for act in acts(role):
        for _ in rehearse(it, act, 1):
            seen.add((it.player.lean, it.player.squash))
        it.draw(Canvas(pygame.Surface((320, 180))))
    assert len(it.pieces()) == 1 and len(seen) > 10
