"""A death for each kind of creature."""

from collections.abc import Callable
from itertools import takewhile

from game.scenes.spellsaga.battle.deaths.plinth import Plinth
from game.scenes.spellsaga.battle.deaths.ragdoll import Ragdoll
from game.scenes.spellsaga.battle.deaths.scattering import Scattering
from game.scenes.spellsaga.battle.deaths.warps import Burning, Slumping, Thinning
from game.scenes.spellsaga.battle.debris import Debris, Flurry, Likeness, Remains, Rubble
from game.scenes.spellsaga.battle.fighter import Fighter, Glide
from game.scenes.spellsaga.battle.layout import GROUND
from game.scenes.spellsaga.battle.sprites import Particle, Sprite, burst
from game.scenes.spellsaga.battle.stage import Stage
from game.ui.motion.tween import linear, mix, settle
from game.ui.rigs import rig
from game.ui.rigs.clips import Clip
from game.ui.rigs.rig import ROLES, Death
from game.ui.sound.sounds import Sound

_DUST = Sprite("puff", "#ddd0bc")
_DROPPED = frozenset({"head", "weapon", "float", "instrument", "wheel"})


def die(stage: Stage, fighter: Fighter) -> None:
    """With reduced motion everyone simply falls, as does a hero who is one flat picture."""
    fighter.broken, puppet = True, fighter.puppet
    fighter.step.go()  # it dies where the blow drove it, and does not hop home
    fighter.flash = Glide()  # whitening it too would make this the dearest frame
    is_plain = stage.is_calm or (fighter.facing > 0 and len(puppet.rig.layers) == 1)
    stage.audio.play(Sound.FALL)
    _DEATHS[Death.FLESH if is_plain else puppet.rig.acting.death](stage, fighter)


def raise_dust(stage: Stage, fighter: Fighter, delay: float, sprite: Sprite = _DUST) -> None:
    rect = fighter.rect
    for step in range(6):
        x = mix(rect.left, rect.right, (step + 0.5) / 6)
        end = x + (x - rect.centerx) * 0.7, GROUND - stage.rng.uniform(14, 40)
        stage.add(
            Particle(
                sprite,
                (x, GROUND),
                end,
                (50, 104),
                0.7,
                delay=delay + 0.03 * step,
                easing=settle,
                fade=(0.1, 0.8),
                alpha=0.5,
            )
        )


def _give_off(stage: Stage, fighter: Fighter, sprite: Sprite, size: tuple[float, float]) -> None:
    """From the foot up."""
    rect, rng = fighter.rect, stage.rng
    for step in range(14):
        x, y = rect.centerx + rect.w * rng.uniform(-0.35, 0.35), rect.bottom - rect.h * step / 15
        end = x + rng.uniform(-40, 40), y - rng.uniform(50, 110)
        stage.add(
            Particle(sprite, (x, y), end, size, 0.6, delay=0.06 * step, fade=(0.25, 0.6), alpha=0.6)
        )


def _likeness(fighter: Fighter) -> Likeness:
    return fighter.puppet.off_the_ground().likeness


def _replace(stage: Stage, fighter: Fighter, remains: Remains) -> None:
    pieces = fighter.puppet.pieces()
    behind = list(takewhile(lambda piece: piece.bone == rig.GROUND, pieces))
    before = [piece for piece in pieces[len(behind) :] if piece.bone == rig.GROUND]
    stage.remains += [Plinth(behind, remains.seconds)] if behind else []
    stage.remains.append(remains)
    stage.remains += [Plinth(before, remains.seconds)] if before else []
    fighter.vanish()


def _fall(stage: Stage, fighter: Fighter) -> None:
    raise_dust(stage, fighter, fighter.collapse() * 0.7)


def _fall_apart(stage: Stage, fighter: Fighter) -> None:
    _replace(stage, fighter, Ragdoll(fighter.puppet.off_the_ground(), ROLES - {"jaw"}, stage.rng))
    raise_dust(stage, fighter, 0.5)


def _topple(stage: Stage, fighter: Fighter) -> None:
    _replace(stage, fighter, Ragdoll(fighter.puppet.off_the_ground(), _DROPPED, stage.rng))
    stage.add(*burst(Sprite("streak", "#ffd890"), fighter.chest, stage.rng, 10, 170, 44, 150))
    raise_dust(stage, fighter, 0.45)


def _crumble(stage: Stage, fighter: Fighter) -> None:
    _replace(stage, fighter, Rubble(_likeness(fighter), -fighter.facing * 70, 6, stage.rng))
    raise_dust(stage, fighter, 0.35)
    raise_dust(stage, fighter, 0.65)


def _splinter(stage: Stage, fighter: Fighter) -> None:
    _replace(stage, fighter, Debris(_likeness(fighter), -fighter.facing * 110, 5, stage.rng))
    stage.add(*burst(Sprite("leaf", "#b8a060"), fighter.chest, stage.rng, 10, 190, 34, 150))


def _crumple(stage: Stage, fighter: Fighter) -> None:
    _replace(stage, fighter, Slumping(_likeness(fighter), 0.2))
    raise_dust(stage, fighter, 0.45)


def _scatter(stage: Stage, fighter: Fighter) -> None:
    if len(fighter.puppet.members) == 1:  # the swarm is drawn as one body
        _replace(stage, fighter, Flurry(_likeness(fighter), -fighter.facing * 40, 8, stage.rng))
        return
    fighter.puppet.play(Clip.REEL)
    fighter.alpha.go((1, Scattering.seconds - 0.4, linear), (0, 0.4, linear))
    stage.remains.append(Scattering(fighter.puppet, stage.rng))
    stage.add(*burst(Sprite("leaf", "#8880a0"), fighter.chest, stage.rng, 12, 150, 26, 130))


def _thin(stage: Stage, fighter: Fighter) -> None:
    _replace(stage, fighter, Thinning(_likeness(fighter)))
    _give_off(stage, fighter, Sprite("puff", "#d0dcf0"), (60, 120))


def _burn_out(stage: Stage, fighter: Fighter) -> None:
    _replace(stage, fighter, Burning(_likeness(fighter)))
    _give_off(stage, fighter, Sprite("flame"), (80, 24))


def _melt(stage: Stage, fighter: Fighter) -> None:
    _replace(stage, fighter, Slumping(_likeness(fighter), 0.05))
    feet, ring = (fighter.rect.centerx, GROUND), Sprite("ring", "#a8ecff", squash=0.2)
    stage.behind.add(Particle(ring, feet, feet, (120, 380), 0.8, delay=0.3, easing=settle))
    stage.add(*burst(Sprite("drop"), fighter.chest, stage.rng, 16, 170, 34, 150))
    raise_dust(stage, fighter, 0.35, Sprite("puff", "#d8f6ff"))


_DEATHS: dict[Death, Callable[[Stage, Fighter], None]] = {
    Death.FLESH: _fall,
    Death.BONES: _fall_apart,
    Death.ARMOUR: _topple,
    Death.STONE: _crumble,
    Death.WOOD: _splinter,
    Death.CLOTH: _crumple,
    Death.SWARM: _scatter,
    Death.MIST: _thin,
    Death.FIRE: _burn_out,
    Death.WATER: _melt,
}
