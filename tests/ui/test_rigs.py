import math

import pygame
import pytest

from game.content.decks import shelf
from game.dev.rigs.rehearsal import Role, acts, company, rehearse
from game.ui.drawing import pictures
from game.ui.drawing.canvas import Canvas
from game.ui.rigs.clips import Clip
from game.ui.rigs.figure import Figure
from game.ui.rigs.puppet import Puppet
from game.ui.rigs.rig import FREE, LEGS, ROOT, Anchor
from game.ui.rigs.skeleton import rotor

RIGGED = [r for deck in shelf.BUILT_IN for r in company(deck) if len(r.figure.pictures) > 1]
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
    it.hold(pictures.original("spell/fx-sword"), 260)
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
