"""Fits a pose to one rig's bones, and finds where they then lie. Points are complex numbers."""

import cmath
import math
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.ui.motion.tween import clamp
from game.ui.rigs.clips import Channel, Pose, read_pose
from game.ui.rigs.rig import GROUND, LEGS, ROOT, SUPPLE, Bone, Plan, Rig

_STANDING = Plan.WALKER, Plan.HULK, Plan.BEAST
_USUAL_SIZE = 260  # of the figure for which clips are written
_SETTLING_ROUNDS = 40


class Move(NamedTuple):
    """One bone's departure from how it was drawn: forward, up, and degrees of pitching forward."""

    x: float = 0
    y: float = 0
    turn: float = 0
    lean: float = 0
    squash: float = 0
    show: float = 0


class Joint(NamedTuple):
    at: complex
    turn: float  # clockwise, in degrees
    is_shown: bool


class Leg(NamedTuple):
    thigh: int
    shin: int
    foot: int | None
    body: int  # the bone that gives way when the foot is out of reach


def rotor(degrees: float) -> complex:
    return cmath.rect(1, math.radians(degrees))


def _angle(vector: complex) -> float:
    return math.degrees(cmath.phase(vector))


class Skeleton:
    def __init__(self, rig: Rig, facing: int) -> None:
        self.rig, self.facing = rig, facing
        bones = rig.bones
        self.pivots = [complex(*bone.pivot) for bone in bones]
        self.spans = [complex(*bone.tip) - complex(*bone.pivot) for bone in bones]
        self.legs = [
            self._leg(index)
            for index, bone in enumerate(bones)
            if bone.role in LEGS and bone.link == 2
        ]
        self._unit = min(1, max(rig.bounds[2:]) / _USUAL_SIZE)
        self._links = Counter(self._chain(index) for index in range(len(bones)))
        self._is_robed = rig.acting.plan in _STANDING and not self.legs
        self._has_skirt = any(layer.bone == ROOT for layer in rig.layers)
        drawn = [Move(show=not bone.hidden) for bone in bones]
        self.stance = self.fit(read_pose(rig.acting.stance), drawn)

    def _chain(self, index: int) -> int:
        bone = self.rig.bones[index]
        return index if bone.link == 1 else self._chain(bone.parent)

    def _leg(self, shin: int) -> Leg:
        bones = self.rig.bones
        feet = (i for i, bone in enumerate(bones) if bone.parent == shin and bone.link == 3)
        body = thigh = bones[shin].parent
        while bones[body].parent != ROOT:
            body = bones[body].parent
        return Leg(thigh, shin, next(feet, None), body)

    def heading(self, index: int) -> float:
        """As drawn: 0 is forward, 90 down and -90 up."""
        span = self.spans[index]
        return (_angle(complex(span.real * self.facing, span.imag)) + 160) % 360 - 160

    def fit(self, pose: Pose, base: Sequence[Move], force: float = 1) -> list[Move]:
        """The pose, added to `base`. Roles that the rig lacks are passed over."""
        if not pose:
            return list(base)
        pose, acting = self._robed(pose) if self._is_robed else pose, self.rig.acting
        moves: list[Move] = []
        turns: list[float] = []  # with those of the ancestors
        for index, (bone, old) in enumerate(zip(self.rig.bones, base, strict=True)):
            given, gain = _channels(pose, bone), bone.gain * force
            above = turns[bone.parent] if index else 0
            turn = given.get(Channel.TURN, 0)
            if bone.role in SUPPLE:
                turn /= math.sqrt(self._links[self._chain(index)])
            if Channel.AIM in given:
                turn = given[Channel.AIM] - self.heading(index) - above - old.turn
            elif Channel.HOLD in given:
                turn = given[Channel.HOLD] - above - old.turn
            elif Channel.OPEN in given:
                turn = given[Channel.OPEN] - bone.gape - old.turn
            height = (self.pivots[ROOT] - self.pivots[index]).imag
            rise = given.get(Channel.Y, 0) * self._unit / acting.weight
            move = Move(
                old.x + gain * given.get(Channel.X, 0) * self._unit * acting.reach,
                old.y + gain * (rise - given.get(Channel.SINK, 0) * height),
                old.turn + gain * turn,
                old.lean + gain * given.get(Channel.LEAN, 0) * acting.reach,
                old.squash + gain * given.get(Channel.SQUASH, 0),
                given.get(Channel.SHOW, old.show),
            )
            moves.append(move)
            turns.append(above + move.turn)
        return moves

    def _robed(self, pose: Pose) -> Pose:
        """With no knees to bend, the whole figure leans and squashes, and its hem stays down."""
        body, root = pose.get("body", {}), dict(pose.get("root", {}))
        turn = body.get(Channel.TURN, 0)
        lean = 1.2 * body.get(Channel.X, 0) + (0 if self._has_skirt else 1.6 * turn)
        root[Channel.LEAN] = root.get(Channel.LEAN, 0) + lean
        root[Channel.SQUASH] = root.get(Channel.SQUASH, 0) + 0.4 * body.get(Channel.SINK, 0)
        return {**pose, "root": root, "body": {Channel.TURN: 0.6 * turn * self._has_skirt}}

    def solve(self, moves: Sequence[Move], travel: complex) -> list[Joint]:
        """`travel` moves all but the ground. The feet keep their places under the root."""
        shifts = [complex(move.x * self.facing, -move.y) for move in moves]
        turns = [move.turn * self.facing for move in moves]
        shifts[ROOT] += travel
        root, tilt = self.pivots[ROOT] + shifts[ROOT], rotor(turns[ROOT])
        ankles = []
        for leg in self.legs:  # a leg's shift is that of its foot
            drawn = self.pivots[leg.shin] + self.spans[leg.shin]
            ankles.append(root + tilt * (drawn + shifts[leg.thigh] - self.pivots[ROOT]))
            shifts[leg.thigh] = 0
        joints = self._hang(moves, shifts, turns)
        if not self.legs:
            return joints
        pulls = self._pulls(joints, ankles)
        for body, pull in pulls.items():
            shifts[body] += pull / tilt
        for leg, ankle in zip(self.legs, ankles, strict=True):
            thigh, shin = self._bend(leg, ankle - joints[leg.thigh].at - pulls[leg.body])
            turns[leg.thigh] = thigh - joints[self.rig.bones[leg.thigh].parent].turn
            turns[leg.shin] = shin - thigh
            if leg.foot is not None:
                turns[leg.foot] += turns[ROOT] - shin
        return self._hang(moves, shifts, turns)

    def _hang(
        self, moves: Sequence[Move], shifts: Sequence[complex], turns: Sequence[float]
    ) -> list[Joint]:
        """Forward kinematics."""
        pivots, bones = self.pivots, self.rig.bones
        joints = [Joint(pivots[ROOT] + shifts[ROOT], turns[ROOT], True)]
        joints.append(Joint(pivots[GROUND], 0, True))
        for index in range(len(joints), len(bones)):
            parent = bones[index].parent
            at, turn, is_shown = joints[parent]
            at += rotor(turn) * (pivots[index] - pivots[parent] + shifts[index])
            joints.append(Joint(at, turn + turns[index], is_shown and moves[index].show > 0.5))
        return joints

    def _pulls(self, joints: Sequence[Joint], ankles: Sequence[complex]) -> dict[int, complex]:
        """How far each body must give way for every one of its feet to reach its place."""
        pulls = {leg.body: 0j for leg in self.legs}
        for _ in range(_SETTLING_ROUNDS):
            is_settled = True
            for leg, ankle in zip(self.legs, ankles, strict=True):
                gap = ankle - joints[leg.thigh].at - pulls[leg.body]
                thigh, shin = abs(self.spans[leg.thigh]), abs(self.spans[leg.shin])
                excess = abs(gap) - clamp(abs(gap), abs(thigh - shin), thigh + shin)
                if abs(excess) > 0.01:
                    pulls[leg.body] += cmath.rect(excess, cmath.phase(gap))
                    is_settled = False
            if is_settled:
                break
        return pulls

    def _bend(self, leg: Leg, gap: complex) -> tuple[float, float]:
        """Two-bone inverse kinematics. The knee stays on the side on which it was drawn."""
        thigh, shin = self.spans[leg.thigh], self.spans[leg.shin]
        cosine = (abs(thigh) ** 2 + abs(gap) ** 2 - abs(shin) ** 2) / (2 * abs(thigh * gap) or 1)
        opening = math.copysign(math.acos(clamp(cosine, -1, 1)), (thigh / shin).imag)
        knee = cmath.rect(abs(thigh), cmath.phase(gap) + opening)
        return _angle(knee / thigh), _angle((gap - knee) / shin)


def _channels(pose: Pose, bone: Bone) -> Mapping[Channel, float]:
    whole = bone.link == 1 or bone.role in SUPPLE
    names = bone.name, f"{bone.role}.{bone.link}", *[bone.role] * whole
    return next((pose[name] for name in names if name in pose), {})
