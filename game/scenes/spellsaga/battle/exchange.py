"""The blows of an exchange, as scripts."""

from collections.abc import Sequence

from game.scenes.spellsaga.battle.attacks import ATTACKS, look_of
from game.scenes.spellsaga.battle.attacks.attack import Attack
from game.scenes.spellsaga.battle.attacks.music import Serenade
from game.scenes.spellsaga.battle.deaths import die
from game.scenes.spellsaga.battle.fighter import Fighter
from game.scenes.spellsaga.battle.guards import Shield, raise_guard
from game.scenes.spellsaga.battle.plates import WOUND, Plates
from game.scenes.spellsaga.battle.reveals import Shout
from game.scenes.spellsaga.battle.sprites import Gloom, Particle, Sprite, burst
from game.scenes.spellsaga.battle.stage import Stage, has_next_stage
from game.scenes.spellsaga.cards import faces
from game.spellsaga.cards.faces import Look, Song
from game.spellsaga.rules import battle
from game.spellsaga.rules.events import EnemiesStruck, Event, HeroesStruck, MoveMade
from game.spellsaga.rules.state import Blow
from game.ui import theme
from game.ui.motion.tween import Script, settle
from game.ui.rigs.clips import Clip
from game.ui.rigs.rig import Manner
from game.ui.sound.sounds import Sound
from game.ui.theme import Point

_FREEZE = 0.07
_CALLED = 300  # how high a move's name is shouted, below the damage


def commentary(event: Event) -> str:
    if isinstance(event, HeroesStruck):
        return f"You strike for {event.damage}." if event.damage else "You have no attack."
    if isinstance(event, EnemiesStruck):
        blocked = f", and you block {event.blocked}" if event.blocked else ""
        return f"The enemy strikes for {event.damage + event.blocked}{blocked}."
    if isinstance(event, MoveMade):
        return f"{event.name} {'is foiled' if event.foiled else 'lands'}."
    return ""


def crown(fighter: Fighter) -> Point:
    return fighter.home.centerx, fighter.home.top + 10


def wound(stage: Stage, hero: Fighter, amount: int) -> None:
    hero.flinch(min(1.3, 0.8 + 0.1 * amount))
    stage.above.add(Shout(f"−{amount}", (hero.home.centerx, hero.home.top + 10), WOUND, 58))


def _shares(blows: Sequence[Blow], total: int) -> list[Blow]:
    """The blows that are worth showing, made to add up after any rule that lowers the total."""
    found = []
    for blow in blows:
        if (amount := min(blow.amount, total)) > 0:
            found.append(Blow(blow.card, amount))
            total -= amount
    return found


class Exchange:
    def __init__(self, stage: Stage, plates: Plates) -> None:
        self._stage, self._plates = stage, plates

    def heroes_strike(self, event: HeroesStruck) -> Script:
        stage = self._stage
        blows = _shares(event.blows, event.damage)
        if not blows and event.felled:
            blows = [Blow(stage.hero.card, event.damage)]
        if not blows:
            stage.above.add(Shout("No attack", crown(stage.hero), theme.MUTED))
            yield 0.2
        yield from self._briskly(self._volley(event, blows), len(blows))

    def enemies_strike(self, event: EnemiesStruck) -> Script:
        yield from self._briskly(self._onslaught(event), len(event.blows))

    def call_move(self, event: MoveMade) -> Script:
        stage, foe = self._stage, self._stage.fighters.get(event.card)
        at = foe.slot.x if foe else theme.STAGE.centerx, _CALLED
        words = f"{event.name} foiled" if event.foiled else f"{event.name}!"
        stage.above.add(Shout(words, at, theme.GOOD if event.foiled else WOUND, 36, 1.1))
        stage.audio.play(Sound.SUCCESS if event.foiled else Sound.MENACE)
        if foe and not foe.broken and foe in stage.standing:
            foe.blink(0.3)
        yield 0.7

    def _briskly(self, script: Script, blows: int) -> Script:
        """The more blows, the quicker each."""
        self._stage.haste = haste = min(1.8, 1 + 0.14 * max(0, blows - 1))
        for wait in script:
            yield wait / haste
        self._stage.haste = 1
        self._stage.framing.release()

    def _volley(self, event: HeroesStruck, blows: list[Blow]) -> Script:
        """The damage is pooled, so it is shown going to each felled enemy until that has enough."""
        stage, view, pooled = self._stage, self._stage.view, 0
        doomed = [stage.fighters[card] for card in event.felled]
        spare = stage.fighters[(event.standing or event.felled)[0]] if blows else stage.hero
        for number, blow in enumerate(blows, 1):
            target, is_last = doomed[0] if doomed else spare, number == len(blows)
            self._plates.spend(blow.card)
            attack = self._attack(blow.card, target.chest, target)
            yield from attack.deliver()
            pooled, falling, glances = pooled + blow.amount, [], not doomed
            # With nobody left for later blows to hit, the last enemy stays up to take them.
            while doomed and (is_last or len(doomed) > 1 or event.standing):
                armor = battle.foe(view, doomed[0].card).armor
                if armor > pooled and not is_last:
                    break
                pooled -= armor
                falling.append(doomed.pop(0))
            for each in falling:
                self._plates.drain_to(each, 0)
            if (next_up := doomed[0] if doomed else spare if event.standing else None) and pooled:
                foe = battle.foe(view, next_up.card)
                if doomed or (pooled < foe.armor and not (foe.is_immune or foe.behind)):
                    self._plates.drain_to(next_up, max(1, foe.armor - pooled))
            if glances:
                self._glance(target, blow.amount, is_last)
            else:
                x, y = crown(target)
                at = x + (36 if number % 2 else -36) * (len(blows) > 1), y
                stage.above.add(Shout(str(blow.amount), at, "#ffe27a", 64))
                for each in {target, *falling}:
                    each.flinch(min(1.3, 0.8 + 0.08 * blow.amount))
            stage.audio.play(Sound.BLOCK if glances else attack.sound)
            force = 1 if glances else blow.amount + 2 * len(falling)
            yield from self._impact(attack, force, is_fatal=bool(falling))
            yield 0.14  # they reel before they die
            for each in falling:
                self._fell(each)
            yield (0.7 if falling else 0.25) if is_last else (0.35 if falling else 0.1)

    def _glance(self, target: Fighter, amount: int, is_last: bool) -> None:
        stage, (x, y) = self._stage, crown(target)
        target.blink(0.1)
        target.puppet.play(Clip.REEL, force=0.25)
        stage.above.add(Shout(str(amount), (x, y), faces.STEEL, 42))
        stage.add(*burst(Sprite("streak", "#ffd890"), target.hand, stage.rng, 10, 150, 44, 120))
        armor = Sprite("spell/badge-armor")
        stage.add(Particle(armor, target.hand, target.hand, (84, 110), 0.5, easing=settle))
        if is_last:
            stage.above.add(Shout("Glances off", (x, max(y, 160) + 42), faces.STEEL))

    def _fell(self, foe: Fighter) -> None:
        if has_next_stage(self._stage.view, foe.card):
            foe.puppet.play(Clip.FALL)  # it bursts only once its prize is paid
        else:
            die(self._stage, foe)
            self._stage.shake(9)

    def _onslaught(self, event: EnemiesStruck) -> Script:
        stage, block = self._stage, event.blocked
        hero = stage.hero
        shield = raise_guard(stage) if block else None
        if shield:
            self._plates.lower_guards()
            stage.above.add(shield)
            for each in stage.side(1):
                each.puppet.play(Clip.GUARD)
        for number, blow in enumerate(event.blows):
            stopped = min(block, blow.amount)
            block, through = block - stopped, blow.amount - stopped
            attack = self._attack(
                blow.card, shield.front if shield and stopped else hero.chest, *stage.side(1)
            )
            yield from attack.deliver()
            if shield and stopped:
                at = shield.at[0] + 70, shield.at[1] - 110 - 44 * (number % 2)
                stage.above.add(Shout(f"Blocked {stopped}", at, "#9fd4ff", 30))
                attack.ripple(shield.at, "#9fd4ff", 320)
            elif not through:
                stage.above.add(Shout("No harm", crown(hero), theme.MUTED))
            for each in stage.side(1) if through else ():
                wound(stage, each, through)
                self._plates.drain(each, through)
            stage.audio.play(attack.sound if through else Sound.BLOCK)
            is_fatal = through > 0 and not self._plates.armor_of(hero)
            yield from self._impact(attack, through, is_fatal=is_fatal)
            if shield and stopped and not block:
                self._drop(shield, breaks=event.damage > 0)
            yield 0.25

    def _drop(self, shield: Shield, *, breaks: bool) -> None:
        stage = self._stage
        stage.above.drop(Shield)
        for hero in stage.side(1):
            if hero.puppet.player.clip is Clip.GUARD:
                hero.puppet.play(Clip.REST)
        if breaks:
            shield.shatter(stage)
        else:
            shield.lower(stage)

    def _attack(self, card: str, at: Point, *targets: Fighter) -> Attack:
        stage = self._stage
        face, actor = stage.view.face(card), stage.bearer(card)
        if isinstance(face, Song) and look_of(face) is not Look.SONG:
            stage.add(Serenade(card, actor))
        stage.audio.play(Sound.SWING)
        stage.lean(at[0], actor, *targets)
        attack = ATTACKS[look_of(face)](stage, actor, at, card)
        if attack.manner is Manner.SIGNATURE:
            self._herald(attack)
        return attack

    def _herald(self, attack: Attack) -> None:
        """A boss gathers itself for its own move."""
        stage, at = self._stage, attack.actor.chest
        rays = Sprite("rays", attack.colour)
        stage.behind.add(Gloom("#d0b0b8", 1.1))
        stage.behind.add(Particle(rays, at, at, (520, 520), 0.8, fade=(0.5, 0.3)))
        stage.audio.play(Sound.MENACE)
        attack.weight *= 1.4

    def _impact(self, attack: Attack, force: int, *, is_fatal: bool) -> Script:
        stage, at, size = self._stage, attack.at, min(300, 150 + 22 * force)
        stage.add(Particle(Sprite("impact", attack.colour), at, at, (size, size * 0.7), 0.14))
        attack.land()
        stage.shake(min(18, (4 + 1.4 * force) * attack.weight))
        is_close = is_fatal or attack.manner is Manner.SIGNATURE
        seconds = _FREEZE + min(0.06, 0.01 * force) + 0.05 * is_close
        yield stage.freeze(seconds, at if is_close else None)
        attack.actor.recover()
