"""The moments for which a battle stops: a cut, a boss's change, and a hero's fall."""

from game.scenes.spellsaga.battle import layout
from game.scenes.spellsaga.battle.attacks.music import Serenade
from game.scenes.spellsaga.battle.deaths import die, raise_dust
from game.scenes.spellsaga.battle.debris import Blast
from game.scenes.spellsaga.battle.fighter import Fighter
from game.scenes.spellsaga.battle.plates import Plates
from game.scenes.spellsaga.battle.reveals import TURNING, Reveal, Shout
from game.scenes.spellsaga.battle.sprites import Gloom, Particle, Sprite, burst
from game.scenes.spellsaga.battle.stage import Stage
from game.spellsaga.rules.events import WasCut
from game.spellsaga.rules.secrecy import View
from game.spellsaga.text.plain import luck
from game.ui import theme
from game.ui.drawing.canvas import around
from game.ui.motion.effects import Proclamation
from game.ui.motion.tween import Script, linear, settle
from game.ui.rigs.clips import Clip
from game.ui.rigs.rig import Manner
from game.ui.sound.sounds import Sound

_SUSPENSE = 0.65
_SHOWN = 0.8


def cut(stage: Stage, event: WasCut) -> Script:
    """Until the card has turned, all is the same whether it wins or not."""
    rect, deck, colour = layout.CUT, stage.view.deck, theme.GOOD if event.won else theme.BAD
    stage.above.drop(Proclamation)
    stage.lean(rect.centerx, stage.bearer(event.by))
    stage.audio.play(Sound.SHUFFLE)
    if event.card:
        start, seconds = around((rect.centerx, layout.GROUND), 40, 55), _SUSPENSE + TURNING + _SHOWN
        face, value = deck[event.card], event.value
        stage.above.add(
            Reveal(deck, face, start, rect, seconds, glow=colour, value=value, suspense=_SUSPENSE)
        )
    yield _SUSPENSE
    stage.audio.play(Sound.FLIP)
    yield TURNING
    stage.audio.play(Sound.SUCCESS if event.won else Sound.FAILURE)
    stage.above.add(Shout(luck(event), (rect.centerx, rect.bottom + 56), colour, 28))
    if event.won:
        rays = Sprite("rays", theme.GOLD)
        stage.add(Particle(rays, rect.center, rect.center, (560, 560), _SHOWN, fade=(0.1, 0.5)))
    yield _SHOWN / 2
    stage.framing.release()
    yield _SHOWN / 2


def change_stage(stage: Stage, plates: Plates, boss: Fighter, after: View) -> Script:
    """It drags itself up, its old shape bursts, and the new one shows what it can do."""
    at, face = boss.home.center, after.face(boss.card)
    stage.lean(at[0], boss)
    stage.behind.add(Gloom("#e098a0", 2.2))
    stage.audio.play(Sound.QUAKE)
    boss.flash.go((0, 0.3, linear), (1, 0.6, linear))
    seconds = boss.puppet.play(Clip.SHUDDER, seconds=0.9)
    for step in range(4):
        ring = Sprite("ring", "#ffb070")
        stage.add(Particle(ring, at, at, (420, 60), 0.3, fade=(0.5, 0)))
        stage.shake(3 + 2 * step)
        yield seconds / 4
    yield stage.freeze(0.12, at)
    stage.remains.append(Blast(boss.puppet.likeness, 0, 5, stage.rng))
    stage.behind.add(Particle(Sprite("rays", "#ffe0a0"), at, at, (620, 620), 1.1, fade=(0, 0.7)))
    wave = Particle(Sprite("ring", "#ffd8a0"), at, at, (200, 560), 0.4, easing=settle, fade=(0, 1))
    stage.add(wave, *burst(Sprite("ui/spark", theme.GOLD), at, stage.rng, 18, 260, 30))
    stage.shake(20)
    stage.audio.play(Sound.MENACE)
    boss.wear(face)
    plates.restore(boss)
    plates.follow(after)
    boss.blink(0.5)
    boss.puppet.play(Clip.WIND_UP, Manner.SIGNATURE, seconds=0.55)
    for hero in stage.side(1):
        hero.puppet.play(Clip.GUARD)
    stage.above.add(Proclamation(face.name, layout.RIBBON, 1.5))
    yield 0.9
    for each in (boss, *stage.side(1)):
        each.puppet.play(Clip.REST)
    stage.framing.release()


def allies_fall(stage: Stage, allies: list[Fighter]) -> Script:
    stage.above.drop(Shout)
    stage.lean(allies[0].slot.x, *allies)
    for ally in allies:
        stage.above.add(Shout(f"{ally.face.name} falls", ally.home.midtop, theme.BAD))
        die(stage, ally)
    yield 0.7
    stage.framing.release()


def last_fall(stage: Stage) -> Script:
    """He sings one more line, and cannot finish it."""
    hero = stage.hero
    stage.lean(hero.slot.x, hero)
    stage.behind.add(Gloom("#b8c0e8", 60))
    stage.add(Serenade(hero.card, hero))
    hero.puppet.play(Clip.SING)
    yield 0.8
    seconds = hero.puppet.play(Clip.FALL, seconds=1.2)
    raise_dust(stage, hero, seconds * 0.65)
    yield seconds * 0.65
    stage.audio.play(Sound.FALL)
    stage.shake(6)
    stage.above.add(Proclamation(f"{hero.face.name} falls", layout.RIBBON, 1.8))
    yield 1.4
