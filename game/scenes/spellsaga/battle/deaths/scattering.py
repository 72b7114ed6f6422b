"""A swarm that breaks up."""

from pygame import Vector2

from game.core.rng import Rng
from game.scenes.spellsaga.battle.debris import Remains
from game.ui.drawing.canvas import Canvas
from game.ui.rigs.puppet import Puppet

_FAN = 130  # degrees
_FLIGHT = 520


class Scattering(Remains):
    """Each member flees its own way, still on the wing."""

    seconds = 1.1

    def __init__(self, puppet: Puppet, rng: Rng) -> None:
        super().__init__()
        self._puppet = puppet
        members = sorted(puppet.members.items(), key=lambda each: each[1][0])
        self._ways = {
            bone: Vector2(0, -_FLIGHT * rng.uniform(0.7, 1)).rotate(
                _FAN * ((index + 0.5) / len(members) - 0.5) - 15 * puppet.facing
            )
            for index, (bone, _) in enumerate(members)
        }

    def update(self, seconds: float) -> None:
        super().update(seconds)
        share = self.tween.progress * (1 + self.tween.progress) / 2
        self._puppet.strays = {
            bone: (way.x * share, way.y * share) for bone, way in self._ways.items()
        }

    def draw(self, canvas: Canvas) -> None:
        """Its fighter draws it."""
