"""Plays clips on a skeleton. The same calls always give the same poses."""

import cmath
import math
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from game.ui.motion.tween import clamp
from game.ui.rigs.clips import Clip, Key, Overlay, keys_of
from game.ui.rigs.rig import ROOT, SPRUNG, SUPPLE, Manner, Rig
from game.ui.rigs.skeleton import Joint, Move, Skeleton, rotor

_HELD = Clip.REST, Clip.WIND_UP, Clip.GUARD, Clip.FALL  # the others return to rest
_LAG = 0.045  # seconds between one member of a group and the next
_SPRING = complex(-5.5, 13)  # its decay and its frequency
_MOST_SWAY = 24
_STRIDING = 160  # units a second at which the feet have wholly left the ground
_STILL = Move()


class _Track:
    """Keys that are fitted to a skeleton."""

    def __init__(self, keys: Sequence[Key], poses: Sequence[Sequence[Move]], pace: float) -> None:
        """There is one more pose than keys: the first is where it starts."""
        self._keys, self._poses, self.end = keys, poses, poses[-1]
        self.times = [0.0, *accumulate(key.seconds / pace for key in keys)]
        self.seconds = self.times[-1]
        self._eased = math.nan, 0.0
        self.moved = [i for i, moves in enumerate(zip(*poses, strict=True)) if any(map(any, moves))]

    def at(self, bone: int, time: float) -> Move:
        index = bisect_right(self.times, time) or 1
        if index == len(self.times):
            return self.end[bone]
        start, end = self._poses[index - 1][bone], self._poses[index][bone]
        if start == end:
            return end
        if time != self._eased[0]:  # most bones ask about the same instant
            began, ends = self.times[index - 1 : index + 1]
            self._eased = time, self._keys[index - 1].easing(clamp((time - began) / (ends - began)))
        share = self._eased[1]
        return Move._make([a + (b - a) * share for a, b in zip(start, end, strict=True)])


def _plus(move: Move, more: Move, share: float) -> Move:
    x, y, turn, lean, squash, show = move
    return Move(
        x + more.x * share,
        y + more.y * share,
        turn + more.turn * share,
        lean + more.lean * share,
        squash + more.squash * share,
        show,
    )


class Player:
    def __init__(self, rig: Rig, facing: int, phase: float = 0) -> None:
        """`phase` is where in its idling it starts, so that no two breathe together."""
        self.rig, self.skeleton = rig, Skeleton(rig, facing)
        self.clip = Clip.REST
        self.is_calm = False  # no idling, and no springs
        self.velocity = 0j
        self._track = _Track([], [self.skeleton.stance], 1)
        self._loops = [self._overlay(Overlay.IDLE), self._overlay(Overlay.FLUTTER)]
        self._stride = self._overlay(Overlay.STRIDE)
        self._last = _LAG * max(bone.lag for bone in rig.bones)
        self._time, self._clock = self._last, phase
        self._life = self._striding = 0.0
        self._travel = 0j
        self._springs = {i: 0j for i, bone in enumerate(rig.bones) if bone.role in SPRUNG}
        self._wheels = [i for i, bone in enumerate(rig.bones) if bone.role == "wheel"]
        self._pose()

    def _overlay(self, name: Overlay) -> _Track:
        keys, still = keys_of(self.rig.acting, name), [_STILL] * len(self.rig.bones)
        poses = [self.skeleton.fit(key.pose, still) for key in keys]
        return _Track(keys, [poses[-1], *poses], self.rig.acting.tempo)

    @property
    def busy(self) -> bool:
        """Whether a clip is under way. Idling does not count, nor does a pose that is held."""
        return self._time < self._track.seconds + self._last

    @property
    def key_times(self) -> list[float]:
        return self._track.times[1:]

    def play(
        self,
        clip: Clip,
        manner: Manner | None = None,
        *,
        seconds: float | None = None,
        force: float = 1,
    ) -> float:
        """Blends in from the present pose.

        Returns the time until its hit, or else its last key. `seconds` sets that time.
        """
        acting, skeleton = self.rig.acting, self.skeleton
        keys = keys_of(acting, clip, manner)
        hit = next((count for count, key in enumerate(keys, 1) if key.is_hit), len(keys))
        written = sum(key.seconds for key in keys[:hit])
        seconds = seconds or written / acting.tempo
        keys[:hit] = [key._replace(seconds=key.seconds * seconds / written) for key in keys[:hit]]
        keys += [] if clip in _HELD else keys_of(acting, Clip.REST)
        keys[hit:] = [key._replace(seconds=key.seconds / acting.tempo) for key in keys[hit:]]
        force /= acting.weight if clip is Clip.REEL else 1
        poses = [skeleton.fit(key.pose, skeleton.stance, force) for key in keys]
        self._track = _Track(keys, [self._played(), *poses], 1)
        self.clip, self._time = clip, 0
        return seconds

    def foresee(self, manner: Manner) -> tuple[list[Joint], float]:
        """Its joints at home, and its lean, at the moment when such a strike hits."""
        keys, skeleton = keys_of(self.rig.acting, Clip.STRIKE, manner), self.skeleton
        hit = next((key for key in keys if key.is_hit), keys[-1])
        moves = skeleton.fit(hit.pose, skeleton.stance)
        return skeleton.solve(moves, 0j), moves[ROOT].lean * skeleton.facing

    def place(self, travel: complex) -> None:
        """Puts it there, with no stride and nothing set swinging."""
        self._travel = travel
        self._pose()

    def pose_at(self, loop: Overlay, share: float) -> None:
        """Stands it so far through a loop, for a figure whose frames are drawn once and kept."""
        bones, skeleton = self.rig.bones, self.skeleton
        moves = list(skeleton.stance)
        for track in (self._overlay(loop), self._loops[-1]):
            for index in track.moved:
                time = (share + bones[index].lag / 2) % 1 * track.seconds
                moves[index] = _plus(moves[index], track.at(index, time), 1)
        hips = [skeleton.pivots[leg.thigh].real for leg in skeleton.legs]
        for leg, hip in zip(skeleton.legs, hips, strict=True) if loop is Overlay.WALK else ():
            ankle = (skeleton.pivots[leg.shin] + skeleton.spans[leg.shin]).real
            under = sum(hips) / 2 if len(hips) == 2 else hip  # so that two feet pass each other
            moves[leg.thigh] = _plus(moves[leg.thigh], Move(x=under - ankle), skeleton.facing)
        self.lean, self.squash = moves[ROOT].lean * skeleton.facing, moves[ROOT].squash
        self.joints = skeleton.solve(moves, 0j)

    def update(self, seconds: float, travel: complex = 0j) -> None:
        """`travel` is how far from home the figure has been moved."""
        if seconds <= 0:
            return
        self._time += seconds
        self._clock += seconds
        self.velocity, self._travel = (travel - self._travel) / seconds, travel
        striding = clamp(abs(self.velocity) / _STRIDING)
        self._striding += clamp(striding - self._striding, -14 * seconds, 20 * seconds)
        life = self._life + 3 * seconds * (-1 if self.clip is Clip.FALL else 1)
        self._life = 0 if self.is_calm else clamp(life)
        decay = 0 if self.is_calm else cmath.exp(_SPRING * seconds)
        self._springs = {index: swing * decay for index, swing in self._springs.items()}
        before = self.joints
        self._pose()
        self._drag(before)

    def _played(self) -> list[Move]:
        if not self.busy:
            return list(self._track.end)
        bones = enumerate(self.rig.bones)
        return [self._track.at(index, self._time - _LAG * bone.lag) for index, bone in bones]

    def _pose(self) -> None:
        bones, skeleton, moves = self.rig.bones, self.skeleton, self._played()
        for loop in self._loops if self._life else ():
            for index in loop.moved:
                bone = bones[index]
                # Each link follows the one before, so that a wave runs down a chain.
                late = 0.29 * bone.lag + (0.16 if bone.role in SUPPLE else 0.08) * (bone.link - 1)
                time = (self._clock - late * loop.seconds) % loop.seconds
                moves[index] = _plus(moves[index], loop.at(index, time), self._life)
        for index in self._stride.moved if self._striding else ():
            moves[index] = _plus(moves[index], self._stride.at(index, 0), self._striding)
        for index, swing in self._springs.items():
            sway = _MOST_SWAY * math.tanh(swing.real / _MOST_SWAY) * bones[index].gain
            moves[index] = _plus(moves[index], Move(turn=sway), skeleton.facing)
        rolled = moves[ROOT].x + self._travel.real * skeleton.facing
        for index in self._wheels:
            roll = math.degrees(rolled / (abs(skeleton.spans[index]) or math.inf))
            moves[index] = _plus(moves[index], Move(turn=roll), 1)
        self.lean, self.squash = moves[ROOT].lean * skeleton.facing, moves[ROOT].squash
        self.joints = skeleton.solve(moves, self._travel)

    def _drag(self, before: Sequence[Joint]) -> None:
        """What hangs loose is left behind as its parent turns and moves."""
        for index, swing in self._springs.items():
            parent, joint = self.rig.bones[index].parent, self.joints[index]
            along = rotor(joint.turn + math.degrees(cmath.phase(self.skeleton.spans[index])))
            across = ((joint.at - before[index].at) / along).imag
            swing -= 0.45 * (self.joints[parent].turn - before[parent].turn) + 0.45 * across
            self._springs[index] = swing / max(1, abs(swing) / (2 * _MOST_SWAY))
